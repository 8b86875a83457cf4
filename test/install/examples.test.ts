// Each example, copied out beside the packed package, from its check to a verified replay.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { DIRECTIONS, SIZE, slide, solve } from '../../examples/ice-golf/rink.ts';
import { button, launchBrowser, PATIENCE_MS } from '../support/browser.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { eventually, run, start } from './programs.ts';

const home = mkdtempSync(join(tmpdir(), 'edgewing examples '));
const bin = join(home, 'node_modules/.bin/edgewing');
let browser;

beforeAll(async () => {
  writeFileSync(join(home, 'package.json'), '{}');
  await run(home, 'npm', 'install', '--prefer-offline', inject('tarball'));
  browser = await launchBrowser();
});

afterAll(async () => {
  await browser?.close();
  rmSync(home, { recursive: true });
});

/** Checks and serves the example by its own scripts. */
async function serve(name) {
  const folder = join(home, name);
  cpSync(join(PROJECT_ROOT, 'examples', name), folder, { recursive: true });
  expect(await run(folder, 'npm', 'run', 'check')).toContain('fit to host');
  // The script's own command, since npm would not pass on the signal that stops it.
  const { scripts } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const [, ...args] = `${scripts.start} --ip 127.0.0.1 --port 0 --inspector-port 0`.split(' ');
  const server = start(folder, bin, ...args);
  onTestFinished(() => server.stop());
  const [url] = await server.says(/(?<=Ready on )http:\/\/127\.0\.0\.1:\d+/);
  const problems = [];

  async function visit(address) {
    const context = await browser.newContext({ viewport: { width: 800, height: 600 } });
    onTestFinished(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await page.goto(address);
    return page;
  }

  /** Opens a room, and picks 1 for the option. */
  async function host(option) {
    const page = await visit(url);
    await page.getByLabel(/^\w+ name$/).fill('Maple');
    await button(page, 'Create room').click();
    await button(page, 'Room settings').click();
    await page.getByRole('group', { name: option }).getByLabel('1', { exact: true }).click();
    await button(page, 'Done').click();
    await page.getByText(`${option}: 1`).waitFor();
    return page;
  }

  /** Gives the board for those picks, once the replay of its best run has been verified. */
  async function verifiedBoard(page, picks) {
    const entries = await eventually(async () => {
      const board = await (await fetch(`${url}/api/leaderboard?options=${picks}`)).json();
      expect(board.entries[0]?.hasReplay).toBe(true);
      return board.entries;
    });
    await page.goto(`${url}/replays/${entries[0].matchId}`);
    await page.getByRole('heading', { name: 'Verified' }).waitFor();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ]);
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    expect(await run(folder, bin, 'verify', '--game', 'game.ts', file)).toContain('Verified');
    expect(problems).toEqual([]);
    return entries;
  }

  return { visit, host, verifiedBoard };
}

async function startMatch(page) {
  await button(page, 'Start').click();
  await page.locator('.view-stage').waitFor();
  // The view is up before the countdown is, and the hints only after it.
  await page.locator('.hints').waitFor({ state: 'attached' });
}

test('two browsers wrestle a round of sumo, to the board and a verified replay', async () => {
  const site = await serve('sumo');
  const page = await site.host('Rounds');
  const guest = await site.visit(page.url());
  await button(guest, 'Ready').click();
  await startMatch(page);
  // Two who stood still would fall together, with no points. Whoever runs settles the round.
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('Space');
  await guest.getByRole('link', { name: 'Watch replay' }).waitFor();
  const [winner] = await site.verifiedBoard(guest, 'rounds:1');
  expect(winner).toMatchObject({ rank: 1, players: 2 });
  expect(winner.score).toBeGreaterThanOrEqual(4);
});

test('a hole of ice golf is read off the screen and played in par, to the board and a verified replay', async () => {
  const site = await serve('ice-golf');
  const page = await site.host('Holes');
  await startMatch(page);
  await page.getByText('Plan a way').waitFor();
  const ice = await page.locator('.ice').boundingBox();
  async function cellsOf(kind) {
    const shapes = await page.locator(`.view-stage .${kind}`).all();
    const boxes = await Promise.all(shapes.map((shape) => shape.boundingBox()));
    const index = (offset) => Math.floor((SIZE * offset) / ice.width);
    return boxes.map(
      ({ x, y, width, height }) =>
        SIZE * index(y + height / 2 - ice.y) + index(x + width / 2 - ice.x),
    );
  }
  const [rocks, [cup], [tee]] = await Promise.all(['rock', 'cup', 'puck'].map(cellsOf));
  const left = solve({ rocks, cup });
  const par = left.get(tee);
  await page.getByText(`Par ${par}`).waitFor();
  for (let [at, strokes] = [tee, 1]; at !== cup; strokes++) {
    const way = DIRECTIONS.find((way) => left.get(slide({ rocks, cup }, at, way)) < left.get(at));
    at = slide({ rocks, cup }, at, way);
    await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    if (at === cup) break;
    await page.getByText(`Strokes: ${strokes}`).waitFor();
    // A tick plays one stroke, and the timer shortens with each tick.
    const timer = () => page.locator('.view-stage .timer').getAttribute('width');
    const before = await timer();
    await eventually(async () => expect(await timer()).not.toBe(before));
  }
  await page.getByRole('link', { name: 'Watch replay' }).waitFor();
  const board = await site.verifiedBoard(page, 'holes:1');
  expect(board).toMatchObject([{ rank: 1, name: 'Maple', score: par }]);
});
