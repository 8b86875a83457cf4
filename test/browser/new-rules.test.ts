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
async function openRoom(step, dev) {
  const folder = await mkdtemp(join(tmpdir(), 'edgewing-rules-'));
  let server;
  let builds = 0;
  async function replace(next) {
    const port = server && Number(new URL(server.url).port);
    const file = join(folder, `game${builds++}.js`);
    await writeFile(file, rules(next));
    await server?.stop();
    server = await startGameServer(file, { persist: join(folder, 'state'), port, dev });
  }
  const [browser] = await Promise.all([launchBrowser(), replace(step)]);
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
  const { page, seen, replace, open } = await openRoom('if (++world.points === 40) end();', false);
  await button(page, 'Start').click();
  const replay = await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href');
  await page.getByText('#1 of all time').waitFor();
  await button(page, 'Back to lobby').click();

  await replace('world.points += 2; if (tick === 30) throw new Error("planted");');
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
  const { page, replace, open } = await openRoom('world.points++;', true);
  await button(page, 'Start').click();
  await page.locator('.match').waitFor();
  const home = await open('/');
  await replace('world.points += 2;');
  await page.getByText('The rules have changed').waitFor();
  await button(page, 'Start').waitFor();
  await eventually(() => home.seen.loads).toBe(2);
});
