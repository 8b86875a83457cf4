// What the client hands a defined game's page: events, and under `dev` the cause of a desync.
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { button, eventually, launchBrowser } from '../support/browser.ts';
import { gameFolder } from '../support/game-folder.ts';
import { startGameServer } from '../support/game-site.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());

const GAME = `import { button, defineGame } from 'edgewing/kit';
export default defineGame({
  id: 'drift-1', seats: 1, tickRate: 20, view: './view.js',
  input: { stop: button({ key: 'KeyE' }) },
  create: () => ({ ball: { x: 0 } }),
  step(world, { tick, players, emit, end }) {
    if (tick === 1) emit('first');
    if (globalThis.drifts) world.ball.x = 5;
    if (!players[0]?.input.stop) return;
    emit('last', { confirmed: true });
    end();
  },
  score: () => 0,
});`;
const VIEW = `window.heard = [];
export default { create: () => ({ events, tick }) => {
  window.tick = tick;
  window.heard.push(...events);
} };`;

test('a desync is told in three places, and the first and last ticks’ events once', async () => {
  const { file } = gameFolder({ 'game.js': GAME, 'view.js': VIEW });
  const server = await startGameServer(file, { dev: true });
  const page = await browser.newPage();
  onTestFinished(() => page.close().finally(server.stop));
  const printed = [];
  page.on('console', (message) => printed.push(message.text()));
  await page.goto((await server.newRoom((await server.newPilot()).token)).url);
  await button(page, 'Start').click();
  await page.waitForFunction(() => window.tick > 10);
  await page.evaluate(() => Object.assign(window, { drifts: true }));

  const cause = 'world.ball.x is 5 here, and 0 in the room';
  await page.getByRole('alert').getByText(cause).waitFor();
  expect(printed.join()).toContain(cause);
  await eventually(() => server.logs.find(({ event }) => event === 'desync')?.error).toContain(
    cause,
  );

  await page.keyboard.press('KeyE');
  await eventually(() => page.evaluate(() => window.heard)).toEqual(['first', 'last']);
});
