import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { button, createRoom, launchBrowser, PATIENCE_MS } from '../support/browser.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { startToyServer } from '../toy/server.ts';

const SHOOTER_WORDS =
  /\b(boss|enem(y|ies)|weapon|wave|kill|combo|ship|wreck|classic|swarm)(e?s)?\b/i;

async function buildPage() {
  const folder = mkdtempSync(join(tmpdir(), 'edgewing-toy-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await promisify(execFile)(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', 'test/toy/page', '--config', 'vite.config.ts'],
    {
      cwd: PROJECT_ROOT,
      env: { ...process.env, EDGEWING_PAGE_DIR: folder, NODE_ENV: 'production' },
    },
  );
  return folder;
}

test('a game with no optional part gets a lobby, a match, a profile and a replay of its own', async () => {
  const folder = await buildPage();
  for (const file of readdirSync(join(folder, 'assets'))) {
    expect(
      readFileSync(join(folder, 'assets', file), 'utf8').match(SHOOTER_WORDS)?.[0],
      file,
    ).toBeUndefined();
  }

  const [server, browser] = await Promise.all([startToyServer({ page: folder }), launchBrowser()]);
  onTestFinished(() => Promise.all([browser.close(), server.stop()]));
  const page = await browser.newPage({ baseURL: server.url, reducedMotion: 'reduce' });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));

  await createRoom(page, 'Hare');
  expect(await page.title()).toMatch(/^Room \w+ · Dash$/);
  expect(await page.locator('.seat > bdi').allTextContents()).toEqual([
    'Hare',
    'Open seat',
    'Open seat',
    '3 open seats',
  ]);
  await page.getByLabel('marathon').waitFor();

  await button(page, 'Start').click();
  await page.getByText('You are player 1').waitFor();
  await page.locator('.countdown').waitFor({ state: 'detached' });
  await page.locator('.hud-gauges').getByText('Ping').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'Paused' }).waitFor();
  await page.getByRole('link', { name: 'Leave' }).click();

  await page.getByRole('link', { name: 'Profile' }).waitFor();
  const watch = page.getByRole('link', { name: /^Watch the replay/ });
  await expect
    .poll(async () => (await server.api('/api/leaderboard')).body.entries[0]?.hasReplay, {
      timeout: PATIENCE_MS,
    })
    .toBe(true);
  await page.getByRole('link', { name: 'Profile' }).click();
  await watch.click();
  await page.getByRole('heading', { name: 'Verified' }).waitFor();
  expect(errors).toEqual([]);
});
