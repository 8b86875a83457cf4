import { expect, onTestFinished, test } from 'vitest';
import { nodePorts } from '../../src/kit/cli/bots/node-ports.ts';
import { RoomClient } from '../../src/kit/client/index.ts';
import { toGame } from '../../src/kit/define/to-game.ts';
import laps from '../define/laps.ts';
import { button, codeOf, eventually, launchBrowser, PATIENCE_MS } from '../support/browser.ts';
import { startGameServer } from '../support/game-site.ts';

test("a host picks options, waits for enough players, and finds the winner on those picks' board", async () => {
  const [server, browser] = await Promise.all([
    startGameServer('test/define/laps.ts'),
    launchBrowser(),
  ]);
  onTestFinished(() => Promise.all([browser.close(), server.stop()]));
  const page = await browser.newPage({ baseURL: server.url, reducedMotion: 'reduce' });
  page.setDefaultTimeout(PATIENCE_MS);
  const choose = (legend, label) =>
    page.getByRole('group', { name: legend }).getByLabel(label, { exact: true }).click();

  await page.goto('/');
  await button(page, 'Create room').click();
  await page.getByText('1 more player is needed to start.').waitFor();
  expect(await button(page, 'Start').isDisabled()).toBe(true);
  await button(page, 'Fill with bots').waitFor();
  await button(page, 'Room settings').click();
  await choose('Laps', '5');
  await choose('Solid walls', 'On');
  await page.getByText('Laps: 5 · Solid walls: on').waitFor();
  await button(page, 'Done').click();

  const guests = [];
  for (const name of ['Hare', 'Quitter']) {
    const { token } = await server.newPilot(name);
    const guest = new RoomClient(toGame(laps), nodePorts(server.url), {
      code: codeOf(page),
      token,
      skin: 1,
    });
    onTestFinished(() => guest.close());
    await eventually(() => guest.view.options.laps).toBe(5);
    guest.send({ type: 'SetReady', payload: { ready: true } });
    guests.push(guest);
  }
  const [hare, quitter] = guests;
  await page.getByText('Everyone is ready.').waitFor();
  await button(page, 'Start').click();
  await eventually(() => hare.confirmed?.tick > 5 && hare.confirmed.present.length).toBe(3);
  quitter.leave();
  hare.setKeys(1);
  await eventually(() => Object.values(hare.confirmed.world.at)).toContain(20);
  await page.keyboard.down('Space');
  await page.getByRole('heading', { name: /Hare.* wins/ }).waitFor();
  await page.keyboard.up('Space');
  expect(await page.locator('.run').last().innerText()).toMatch(/Quitter.*Did not finish/is);
  await page.getByText('#2 of all time').waitFor();

  await button(page, 'Leaderboard').click();
  await page.locator('[data-rank="1"]').getByText('Hare').waitFor();
  expect(await page.locator('[data-rank]').count()).toBe(2);
  await choose('Laps', '3');
  await page.getByText('No scores here yet').waitFor();
  await choose('Version', 'laps_v0.9');
  await page.getByText('This version can no longer be played.').waitFor();
});
