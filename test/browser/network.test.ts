import { expect, test } from 'vitest';
import { button, PATIENCE_MS, useSite } from '../support/browser.ts';

const site = useSite();

test('lag from the address shows in the overlay, and too much holds the picture with a reason', async () => {
  const { page, problems } = await site.visit();
  const room = await site.server.newRoom((await site.server.newPilot()).token);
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
