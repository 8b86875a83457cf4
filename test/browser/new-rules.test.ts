// What open pages do when the game under them is replaced.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { button, eventually, launchBrowser, PATIENCE_MS } from '../support/browser.ts';
import { startGameServer } from '../support/game-site.ts';

const rules = (step) => `import { defineGame } from 'edgewing/kit';
export default defineGame({
  id: 'count-1', seats: 2, tickRate: 20, input: {},
  create: () => ({ points: 0 }),
  step(world, { tick, end }) { ${step} },
  score: (world) => world.points,
});`;

/** A site that can be given other rules at the same address, and a page in one of its rooms. */
async function openRoom(source, dev) {
  const folder = await mkdtemp(join(tmpdir(), 'edgewing-rules-'));
  let server;
  let builds = 0;
  async function replace(next) {
    const port = server && Number(new URL(server.url).port);
    const file = join(folder, `game${builds++}.js`);
    await writeFile(file, next);
    await server?.stop();
    server = await startGameServer(file, { persist: join(folder, 'state'), port, dev });
  }
  const [browser] = await Promise.all([launchBrowser(), replace(source)]);
  onTestFinished(async () => {
    await Promise.all([browser.close(), server.stop()]);
    await rm(folder, { recursive: true, force: true });
  });
  async function open(path) {
    const page = await browser.newPage({ baseURL: server.url, reducedMotion: 'reduce' });
    page.setDefaultTimeout(PATIENCE_MS);
    const seen = { loads: 0, errors: [] };
    page.on('load', () => seen.loads++);
    page.on('pageerror', (error) => seen.errors.push(error.message));
    await page.goto(path);
    return { page, seen };
  }
  const { code } = await server.newRoom((await server.newPilot()).token);
  return { replace, open, ...(await open(`/r/${code}`)) };
}

test('after a deploy a room reloads once, and a replay says that its rules have changed', async () => {
  const { page, seen, replace, open } = await openRoom(
    rules('if (++world.points === 40) end();'),
    false,
  );
  await button(page, 'Start').click();
  const replay = await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href');
  await page.getByText('#1 of all time').waitFor();
  await button(page, 'Back to lobby').click();

  await replace(rules('world.points += 2; if (tick === 30) throw new Error("planted");'));
  await eventually(() => seen.loads).toBe(2);
  await button(page, 'Start').click();
  await page.getByText('could not carry on').waitFor();
  await page.getByRole('link', { name: 'Watch replay' }).waitFor();
  expect(seen).toEqual({ loads: 2, errors: [] });

  const viewer = await open(replay);
  await viewer.page.getByRole('alert').getByText('the rules have changed').waitFor();
  await viewer.page.getByText('End of replay').waitFor();
  expect(viewer.seen.errors).toEqual([]);
});

test('under dev a save reloads every page, and a match goes back to its lobby', async () => {
  const { page, replace, open } = await openRoom(rules('world.points++;'), true);
  await button(page, 'Start').click();
  await page.locator('.match').waitFor();
  const home = await open('/');
  await replace(rules('world.points += 2;'));
  await page.getByText('The rules have changed').waitFor();
  await button(page, 'Start').waitFor();
  await eventually(() => home.seen.loads).toBe(2);
});

test('a daily that was started is played to its close with the controls and seats of its own version', async () => {
  const head = "import { axis, button, defineGame } from 'edgewing/kit';";
  const version = (parts, pressed, points) => `defineGame({
    ${parts}, create: () => ({ points: 0 }), score: (world) => world.points,
    step(world, { players, end }) {
      if (players.some(({ input }) => ${pressed})) { world.points = ${points}; end(); }
    },
  })`;
  const first = version(
    "id: 'count-1', seats: 3, tickRate: 10, input: { hop: button() }",
    'input.hop',
    111,
  );
  const second = "id: 'count-2', seats: 2, tickRate: 30, input: { x: axis() }";
  const { page, seen, replace, open } = await openRoom(`${head} export default ${first};`, false);
  async function play(screen, key) {
    await button(screen, 'Start').click();
    await screen.locator('.match').waitFor();
    await screen.keyboard.down(key);
    await screen.getByRole('link', { name: 'Watch replay' }).waitFor();
    await screen.keyboard.up(key);
  }
  await page.goto('/c/daily');
  await play(page, 'Space');
  const replay = await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href');
  await button(page, 'Back to lobby').click();

  const newer = version(`${second}, previous: [${first}]`, 'input.x > 0', 222);
  await replace(`${head} export default ${newer};`);
  await eventually(() => seen.loads).toBe(3);
  await play(page, 'Space');

  const late = await open('/');
  await late.page.getByText('111').first().waitFor();
  await button(late.page, 'Play it').click();
  await late.page.getByText('Hop').first().waitFor();
  await eventually(() => late.page.locator('.seat').count()).toBe(3);
  await play(late.page, 'Space');
  await late.page.getByText('#2').first().waitFor();

  // Without a reload, the same tab goes on to the newer version.
  await late.page.goBack();
  await button(late.page, 'Create room').waitFor();
  expect(await late.page.getByText('Hop').count()).toBe(0);
  await button(late.page, 'Create room').click();
  await eventually(() => late.page.locator('.seat').count()).toBe(2);
  await play(late.page, 'KeyD');
  await late.page.getByText('222').first().waitFor();
  expect([seen.errors, late.seen]).toEqual([[], { loads: 1, errors: [] }]);

  // A replay of the older version is taken over with its controls, and only for that long.
  await page.goto(replay);
  await button(page, 'Take over').click();
  await page.locator('.takeover .reminder').getByText('Hop').waitFor();
  await page.keyboard.down('Space');
  await page.getByText('Level with the replay').waitFor();
  await page.keyboard.up('Space');
  await button(page, 'Back to replay').click();
  const boards = page.getByRole('link', { name: 'Leaderboard' });
  expect(await boards.getAttribute('href')).toBe('/leaderboard?mode=count-1');
  expect(seen.errors).toEqual([]);
});
