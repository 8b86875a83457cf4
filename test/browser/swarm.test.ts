import { expect, test } from 'vitest';
import { button, createRoom, eventually, useSite } from '../support/browser.ts';

const site = useSite();

test("a run in swarm, chosen in the lobby, is on swarm's board and not on classic's", async () => {
  const { page, problems } = await site.visit();
  await createRoom(page, 'Ada');
  await page.getByLabel('Swarm').click();
  await page.getByText('Swarm · 100% speed').waitFor();
  await button(page, 'Start').click();

  await page.getByText('Your Force pod stops enemy fire').waitFor();
  await page.keyboard.down('Space');
  await eventually(() => page.locator('.hud-score').textContent()).toMatch(/[1-9]/);
  await page.keyboard.up('Space');
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Leave' }).click();

  const board = async () => (await site.server.api('/api/leaderboard?mode=swarm')).body.entries;
  await eventually(board).toHaveLength(1);
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await page.getByLabel('Classic').check();
  await page.getByText('No scores here yet').waitFor();
  await page.getByLabel('Swarm').check();
  await page.getByRole('row', { name: 'Ada' }).getByRole('link', { name: 'Ada' }).click();
  await page.getByRole('rowheader', { name: 'Swarm' }).waitFor();
  expect(problems).toEqual([]);
});
