// The page of a defined game, as `deploy --game` builds it.
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { button, createRoom, eventually, launchBrowser, PATIENCE_MS } from '../support/browser.ts';
import { startGameServer } from '../support/game-site.ts';
import { layoutFaults, resize } from '../support/layout.ts';

const SHOOTER_WORDS =
  /\b(edgewing|fl(y|ies|ying|own|ight)|launch|crew|wingm[ae]n|pilot|wreck|revive|ship|star|wave|squad|team|game over|achievement|autofire)s?\b/i;
const PHONES = ['320x568', '568x320'];

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function visit(file: string, options = {}) {
  const server = await startGameServer(file);
  const context = await browser.newContext({
    baseURL: server.url,
    viewport: { width: 1000, height: 600 },
    reducedMotion: 'reduce',
    ...options,
  });
  onTestFinished(() => context.close().finally(server.stop));
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
  return { page, problems };
}

/** Reads all that a player or a screen reader would. */
async function expectNeutral(page) {
  const labels = await page
    .locator('[aria-label], [title], [placeholder]')
    .evaluateAll((parts) =>
      parts.flatMap((part) => [part.ariaLabel, part.title, part.placeholder]),
    );
  const text = [await page.title(), await page.locator('body').innerText(), ...labels].join('\n');
  expect(text.match(SHOOTER_WORDS)?.[0], text).toBeUndefined();
}

async function lookIn(page, opener: string, awaited: string) {
  await button(page, opener).click();
  await page.getByRole('dialog').getByText(awaited).first().waitFor();
  await expectNeutral(page);
  const text = await page.getByRole('dialog').innerText();
  await page.keyboard.press('Escape');
  return text;
}

async function start(page) {
  await button(page, 'Start').click();
  await page.getByText('You are player 1').waitFor();
  await expectNeutral(page);
  await page.locator('.countdown').waitFor({ state: 'detached' });
}

async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 500, y: 300 });
  await touch('touchEnd');
  await page.locator('.touch').waitFor();
  return touch;
}

async function middleOf(locator, id) {
  const { x, y, width, height } = await locator.boundingBox();
  return { id, x: x + width / 2, y: y + height / 2 };
}

async function expectFitsPhones(page) {
  for (const size of PHONES) {
    await resize(page, size);
    expect(await layoutFaults(page), size).toEqual([]);
  }
}

test('a game with no view shows its world as data, and has every screen in its own words', async () => {
  const { page, problems } = await visit('test/define/page/maze.ts');
  await page.goto('/');
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('Café <迷路>');
  await page.getByRole('region', { name: 'Public rooms' }).scrollIntoViewIfNeeded();
  await page.getByText('No public room is open').waitFor();
  await expectNeutral(page);
  expect(await page.getByRole('radio').count()).toBe(0);
  expect(await lookIn(page, 'Settings', 'Shout')).not.toMatch(/music|sound|palette|prompts/i);
  await lookIn(page, 'Friends', 'Get my player id');

  await createRoom(page, 'Ada');
  await page.getByText('13 open seats').waitFor();
  await button(page, 'Room settings').click();
  await page.getByLabel('15', { exact: true }).click();
  await page.getByText('Bot Papa').waitFor();
  await expectNeutral(page);
  await button(page, 'Done').click();
  await start(page);

  const world = page.getByRole('region', { name: 'World' });
  await world.getByText('"<img src=x onerror=alert(1)>"').waitFor();
  await world.getByText('1975 more').click();
  await world.getByText('1950 more').waitFor();
  await page.keyboard.down('Space');
  await page.getByRole('region', { name: 'Inputs' }).getByText('Ada (you) shout').waitFor();
  await page.keyboard.up('Space');
  await page.getByRole('region', { name: 'Events' }).getByText('shouted').first().waitFor();
  const scores = page.getByRole('list', { name: 'Scores' });
  expect(await scores.getByRole('listitem').count()).toBe(16);
  expect(await scores.locator('[aria-current=true]').innerText()).toMatch(/^Ada\s+0$/);
  await lookIn(page, 'Menu', 'Paused');
  await page.locator('.countdown').waitFor();
  await page.locator('.countdown').waitFor({ state: 'detached' });

  const touch = await touchScreen(page);
  await expectFitsPhones(page);
  await touch('touchStart', await middleOf(button(page, 'Right'), 0));
  await page.getByRole('heading', { name: 'You win' }).waitFor();
  await touch('touchEnd');
  await resize(page, '1000x600');
  expect(await page.locator('.place').allInnerTexts()).toEqual(['1', ...Array(15).fill('2')]);
  await expectNeutral(page);

  await page.goto(await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href'));
  await page.getByRole('heading', { name: 'Verified' }).waitFor();
  await page.getByRole('region', { name: 'Inputs' }).getByText('Bot Papa').waitFor();
  await expectNeutral(page);
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await page.getByText('No scores here yet').waitFor();
  await expectNeutral(page);
  await page.getByRole('link', { name: 'Profile' }).click();
  await page.getByText('Time played').waitFor();
  await lookIn(page, 'Delete player', 'This deletes');
  // The replay may be asked for a moment before it is stored.
  expect(problems.filter((problem) => !problem.includes('409'))).toEqual([]);
});

test('a view is drawn sharp, and played by keyboard, pad and touch, even while it throws', async () => {
  const { page, problems } = await visit('test/define/page/turrets.ts', { deviceScaleFactor: 2 });
  const seen = () => page.evaluate('seen');
  const input = () => eventually(async () => (await seen()).players[0]?.input);
  const canvas = () =>
    page.locator('.playfield canvas').evaluate((part) => {
      const { width, height } = part.getBoundingClientRect();
      const field = part.closest('.playfield').getBoundingClientRect();
      const off = (one, other) => Math.abs(one - other) > 1;
      return {
        stretched: off(width, height),
        small: off(width, Math.min(field.width, field.height)),
        blurred: off(part.width, width * devicePixelRatio),
      };
    });
  const SOUND = { stretched: false, small: false, blurred: false };

  await createRoom(page, 'Ada');
  expect(await lookIn(page, 'Room settings', 'Who can join')).not.toMatch(/bots|mode/i);
  await start(page);
  await eventually(seen).toMatchObject({ me: 1, players: [{ name: 'Ada', colour: '#4da3ff' }] });
  expect(await canvas()).toEqual(SOUND);

  for (const key of ['KeyD', 'ArrowUp', 'KeyJ']) await page.keyboard.down(key);
  await input().toMatchObject({ x: 1, y: -1, aimX: -1, aimY: 0 });
  await page.keyboard.down('KeyA');
  await input().toMatchObject({ x: 0, y: -1 });
  for (const key of ['KeyD', 'ArrowUp', 'KeyJ', 'KeyA']) await page.keyboard.up(key);
  await page.keyboard.press('Space');
  await eventually(seen).toMatchObject({ events: [{ shot: 1 }] });

  await page.evaluate(() => {
    window.pad = { id: 'Xbox', mapping: 'standard', axes: [0.575, 0, 0, -1], buttons: [] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await input().toMatchObject({ x: 0.5, y: 0, aimX: 0, aimY: -1 });
  await page.evaluate('pad.axes = [0.1, 0.1, 0, 0]; pad.buttons[14] = { pressed: true }');
  await input().toMatchObject({ x: -1, y: 0, aimY: 0 });
  expect(await page.locator('.ping-bubble').count()).toBe(0);
  await page.evaluate('navigator.getGamepads = () => []');
  await input().toMatchObject({ x: 0 });

  const touch = await touchScreen(page);
  await expectFitsPhones(page);
  await eventually(canvas).toEqual(SOUND);
  const move = await middleOf(page.locator('[data-stick=left]'), 0);
  const aim = await middleOf(page.locator('[data-stick=right]'), 1);
  await touch('touchStart', move, aim);
  await touch('touchMove', { ...move, y: move.y - 60 }, { ...aim, x: aim.x - 23.54 });
  await input().toMatchObject({ x: 0, y: -1, aimX: -0.5, aimY: 0 });
  await touch('touchCancel');
  await input().toMatchObject({ y: 0, aimX: 0 });

  await page.evaluate('seen.broken = true');
  await page.getByRole('alert').getByText('The picture could not be drawn').waitFor();
  await touch('touchStart', await middleOf(button(page, 'Fire'), 0));
  await touch('touchEnd');
  await page.getByRole('list', { name: 'Scores' }).getByText('2', { exact: true }).waitFor();
  await page.evaluate('seen.broken = false');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  expect((await seen()).created).toBe(1);

  await touch('touchStart', await middleOf(button(page, 'Give in'), 0));
  await page.getByRole('heading', { name: 'Match over' }).waitFor();
  await touch('touchEnd');
  await page.getByText('New best score').waitFor();
  await expectNeutral(page);

  await page.goto(await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href'));
  await eventually(() => page.evaluate('globalThis.seen')).toMatchObject({
    me: 0,
    players: [{ name: 'Ada' }],
    events: expect.arrayContaining([{ shot: 1 }]),
  });
  const { created } = await seen();
  await page.keyboard.press('0');
  await eventually(async () => (await seen()).created).toBeGreaterThan(created);
  expect(problems.filter((problem) => !problem.includes('409'))).toEqual([
    expect.stringContaining('Out of paint'),
  ]);
});
