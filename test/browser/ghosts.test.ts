// Ghosts and taking over, on a defined game, whose view has no code for either but reads `ghost`.
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  button,
  createRoom,
  eventually,
  launchBrowser,
  PATIENCE_MS,
  setHidden,
} from '../support/browser.ts';
import { startGameServer } from '../support/game-site.ts';
import { layoutFaults } from '../support/layout.ts';
import { asAdmin, SECRET } from '../worker/admin-support.ts';

let browser: Browser;
let server: Awaited<ReturnType<typeof startGameServer>>;
beforeAll(async () => {
  [browser, server] = await Promise.all([
    launchBrowser(),
    startGameServer('test/define/page/stroll.ts', { vars: { ADMIN_SECRET: SECRET } }),
  ]);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

test('a daily run is taken over, becomes the ghost of the next, and gives a link to beat it', async () => {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width: 320, height: 568 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const see = (text) => page.getByText(text).first().waitFor();
  const view = (name) => page.locator('[data-me]').getAttribute(`data-${name}`);

  await page.goto('/c/daily');
  await see('No ghost yet');
  await asAdmin(server, 'POST', '/notice', { text: 'Back at six' });
  await see('Back at six');
  await button(page, 'Start').click();
  await page.locator('.countdown').waitFor();
  await page.keyboard.down('Space');
  expect(await page.locator('.hud-invite').count()).toBe(0);
  const lastSeconds = button(page, 'Take over your last ten seconds');
  await lastSeconds.waitFor();
  await page.keyboard.up('Space');
  const replayPath = await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href');

  // Standing still is worse than the replay, and nothing is asked of the server meanwhile.
  await lastSeconds.click();
  await page.locator('.takeover .countdown').waitFor();
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  await see('Unranked');
  await eventually(() => view('me')).toBe('1');
  await see(/^\d+ points worse than the replay$/);
  expect(await layoutFaults(page)).toEqual([]);
  expect(asked).toEqual([]);
  expect(await page.locator('.announcement').isVisible()).toBe(false);
  await button(page, 'Back to results').click();
  await button(page, 'Got it').click();

  await button(page, 'Back to lobby').click();
  await see('You play against the ghost of');
  const ghostLine = await page.getByText('You play against the ghost of').boundingBox();
  const bar = await page.locator('.launch').boundingBox();
  expect(ghostLine.y + ghostLine.height).toBeLessThan(bar.y);
  await button(page, 'Change ghost').click();
  expect(await page.getByLabel(/^Your best/).isChecked()).toBe(true);
  await page.getByLabel(/^Leader:/).check();
  await page.reload();
  await see('You play against the ghost of');
  await button(page, 'Change ghost').click();
  expect(await page.getByLabel(/^Leader:/).isChecked()).toBe(true);
  expect(await layoutFaults(page)).toEqual([]);
  await button(page, 'Done').click();
  expect(await layoutFaults(page)).toEqual([]);
  await button(page, 'Start').click();
  await eventually(() => view('ghost')).not.toBe('');
  await page.locator('.ghost-lead[data-sign="-1"]').waitFor();
  await see(/^\d+ behind the ghost of/);
  await page.reload();
  await see(/^\d+ behind the ghost of/);

  await page.goto(`${replayPath}?t=1`);
  await see(/Ranked in/);
  await button(page, 'Copy the link to beat it').click();
  await see('Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(new RegExp(`/beat/${replayPath.split('/').at(-1)}\\?pilot=\\w+$`));

  await page.keyboard.press(',');
  await page.getByLabel('Timeline').fill('30');
  await page.keyboard.press('t');
  await page.locator('.takeover .countdown').waitFor();
  await setHidden(page, true);
  await setHidden(page, false);
  await button(page, 'Resume').click();
  await eventually(async () => Number(await view('tick'))).toBeGreaterThan(35);
  await page.keyboard.press('r');
  await eventually(() => view('tick')).toBe('30');
  await page.keyboard.press('Escape');
  await button(page, 'Back to replay').click();
  await eventually(() => page.getByLabel('Timeline').inputValue()).toBe('30');

  await page.evaluate(() => {
    window.pad = { id: 'pad', mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const hold = (...held) =>
    page.evaluate((held) => {
      window.pad.buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: held.includes(at) }));
    }, held);
  const [a, y, select] = [0, 3, 8];
  await hold(y);
  await page.locator('.takeover .countdown').waitFor();
  await hold(a);
  await see('Level with the replay');
  await hold(select);
  await eventually(() => view('tick')).toBe('30');

  // A ghost whose replay is gone is left out, and the match goes ahead.
  await page.route('**/api/replays/*', (route) =>
    route.fulfill({ status: 410, json: { error: { code: 'replay_expired', message: 'Gone.' } } }),
  );
  await page.goto(link);
  await see('That replay is gone');
  await button(page, 'Start').click();
  await eventually(async () => Number(await view('tick'))).toBeGreaterThan(5);
  expect(errors).toEqual([]);
});

test('a link to beat a match names the ghost that it leads to, even while a bot is followed', async () => {
  const page = await browser.newPage({ baseURL: server.url, reducedMotion: 'reduce' });
  page.setDefaultTimeout(PATIENCE_MS);
  await createRoom(page, 'Ada');
  await button(page, 'Add a bot').click();
  await button(page, 'Start').click();
  await page.goto(await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href'));
  await page.getByLabel(/^Follow Bot/).check();
  const offer = await page
    .getByText('The same seed, against the ghost of')
    .locator('bdi')
    .innerText();
  await page.getByRole('link', { name: 'Beat this' }).click();
  expect(await page.getByText('You play against the ghost of').innerText()).toContain(offer);
});
