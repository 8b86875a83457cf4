import { afterAll, beforeAll, expect, test } from 'vitest';
import { button, launchBrowser, newVisitor, PATIENCE_MS } from '../support/browser.ts';
import { startServer } from '../support/server.ts';

let server;
let browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

test('lag from the address shows in the overlay, and too much holds the picture with a reason', async () => {
  const { page, problems } = await newVisitor(browser, server.url);
  const room = await server.newRoom((await server.newPilot()).token);
  await page.goto(`${room.url}?lag=150&jitter=30`);
  expect(await page.getByLabel('Invite link').inputValue()).toBe(room.url);
  await button(page, 'Start').click();

  const overlay = page.getByRole('region', { name: 'Network' });
  const roundTrip = async () =>
    Number.parseInt(await overlay.locator('dd').first().innerText(), 10);
  await expect.poll(roundTrip, { timeout: PATIENCE_MS }).toBeGreaterThan(100);
  await page.keyboard.press('F3');
  await overlay.waitFor({ state: 'detached' });
  await button(page, 'Network figures').click();

  await overlay.getByLabel('Added lag').fill('1000');
  await page.getByText('Waiting for the network').waitFor();
  expect(problems).toEqual([]);
});
