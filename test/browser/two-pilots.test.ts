import { expect, test } from 'vitest';
import {
  button,
  createRoom,
  MATCH_MS,
  onSent,
  PATIENCE_MS,
  seatedName,
  useSite,
} from '../support/browser.ts';

/** Long enough to rake most of the field, wherever the waves come in. */
const SWEEP_MS = 2000;

const site = useSite();

const figure = async (locator) => Number((await locator.textContent()).replaceAll(',', ''));
const hudScore = (page) => figure(page.locator('.hud-pilot[aria-current=true] .hud-score'));

/** Weaves up and down with the gun held until the HUD shows a score. */
async function flyUntilScoring(page, keys) {
  let turns = 0;
  async function weave() {
    await page.keyboard.up(keys[turns % 2]);
    await page.keyboard.down(keys[++turns % 2]);
    return hudScore(page);
  }
  await page.keyboard.down('Space');
  await expect.poll(weave, { interval: SWEEP_MS, timeout: MATCH_MS }).toBeGreaterThan(0);
  for (const key of ['Space', ...keys]) await page.keyboard.up(key);
}

test('two friends go from a link to a lost match to the leaderboard', {
  timeout: MATCH_MS,
}, async () => {
  const visitors = [await site.visit(), await site.visit()];
  const [host, friend] = visitors.map(({ page }) => page);
  const hostName = '<b>Zoë</b> 🚀';

  await createRoom(host, hostName);
  await button(host, 'Copy link').click();
  await host.getByText('Copied').waitFor();
  const link = await host.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(host.url());

  await friend.goto(link);
  const friendName = await seatedName(friend);
  await host.getByRole('list', { name: 'Seats' }).getByText(friendName).waitFor();
  expect(await button(host, 'Start').isDisabled()).toBe(true);
  await button(friend, 'Ready').click();
  await button(host, 'Start').click();

  await Promise.all([host, friend].map((page) => page.locator('.playfield canvas').waitFor()));
  await Promise.all([
    flyUntilScoring(host, ['ArrowUp', 'ArrowDown']),
    flyUntilScoring(friend, ['KeyS', 'KeyW']),
  ]);

  const scores = new Map();
  for (const name of [hostName, friendName]) {
    await host.getByRole('heading', { name: 'Game over' }).waitFor({ timeout: MATCH_MS });
    const score = (page) => figure(page.locator('.run', { hasText: name }).locator('dd').last());
    scores.set(name, await score(host));
    expect(scores.get(name)).toBeGreaterThan(0);
    expect(await score(friend)).toBe(scores.get(name));
  }

  await friend.getByText(/#\d of all time/).waitFor();
  expect(await host.locator('.distinction').count()).toBe(2);
  await friend.goto('/leaderboard');
  await button(host, 'Leaderboard').click();
  for (const page of [host, friend]) {
    for (const [name, score] of scores) {
      const row = page.getByRole('row').filter({ hasText: name });
      expect(await figure(row.getByRole('cell').nth(1))).toBe(score);
    }
  }

  await button(host, 'Close').click();
  await button(host, 'Back to lobby').click();
  expect(await seatedName(host)).toBe(hostName);
  expect(host.url()).toBe(link);
  // The friend has gone, and an absent pilot holds nobody up.
  await expect.poll(() => button(host, 'Start').isEnabled(), { timeout: PATIENCE_MS }).toBe(true);
  expect(visitors.flatMap(({ problems }) => problems)).toEqual([]);
});

test('the host sets the speed, and a rematch takes one tap each until the terms change', {
  timeout: MATCH_MS,
}, async () => {
  const { page: host } = await site.visit();
  const { page: friend } = await site.visit();
  const speeds = [];
  onSent(
    host,
    ({ type, payload }) => type === 'SetRoomConfig' && speeds.push(payload.speedPercent),
  );
  await createRoom(host, 'Ada');
  await friend.goto(host.url());

  await button(host, 'Room settings').click();
  const slider = await host.getByRole('slider', { name: 'Game speed' }).elementHandle();
  await slider.hover();
  const { x, y, width, height } = await slider.boundingBox();
  await host.mouse.down();
  await host.mouse.move(x + width, y + height / 2, { steps: 10 });
  await host.mouse.up();
  await friend.getByText('Unranked: not at 100% speed').waitFor();
  expect(speeds).toEqual([200]);
  expect(await button(friend, 'Room settings').count()).toBe(0);
  await button(host, 'Done').click();

  await button(friend, 'Ready').click();
  await button(host, 'Start').click();
  await button(host, 'Rematch').click({ timeout: MATCH_MS });
  await friend.getByText(/Ada. wants a rematch/).waitFor();
  expect(await button(host, 'Rematch').getAttribute('aria-pressed')).toBe('true');
  await button(friend, 'Rematch').click();
  for (const page of [host, friend]) await page.locator('.playfield canvas').waitFor();
  expect(await hudScore(host)).toBe(0);

  // This time the host thinks again and changes the terms. The friend sees them, and is asked anew.
  await button(host, 'Rematch').click({ timeout: MATCH_MS });
  await friend.getByText(/Ada. wants a rematch/).waitFor();
  await button(host, 'Back to lobby').click();
  await friend.getByText('One more run?').waitFor();
  await button(friend, 'Rematch').click();
  await friend.getByText(/Waiting for the host, .Ada/).waitFor();
  await button(host, 'Add a wingman').click();
  await friend.locator('.next-terms', { hasText: 'wingmen are flying' }).waitFor();
  await friend.getByRole('button', { name: 'Rematch', pressed: false }).click();
  await button(host, 'Start').click();
  await friend.locator('.playfield canvas').waitFor();
});
