import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';

/** In gzipped bytes. */
export const DOWNLOAD_BUDGET = {
  lobby: 100_000,
  play: 350_000,
  expedition: 400_000,
  starterLobby: 80_000,
};

/**
 * Follows an invite link on a first visit. `lobby` is the gzipped size of every response up to a
 * lobby that works. Nothing more arrives until `open` is called.
 */
export async function weighLobby(page: Page, invite: string) {
  // By address, because a chunk is fetched and then imported, and routing turns off the cache.
  const bodies = new Map<string, Promise<Buffer>>();
  const weigh = async () =>
    (await Promise.all(bodies.values())).reduce((sum, body) => sum + gzipSync(body).length, 0);
  page.on('response', (response) => bodies.set(response.url(), response.body()));

  // All that is asked for once the room is reached is a head start on the match. It is held back,
  // so the lobby has to work without it.
  let gate = Promise.resolve();
  let open = () => {};
  page.once('websocket', () => {
    gate = new Promise((resolve) => {
      open = resolve;
    });
  });
  await page.route('**/assets/*.{js,css}', (route) => gate.then(() => route.continue()));
  const headStart = page.waitForRequest('**/assets/playfield-*');
  await page.goto(invite);
  const start = page.getByRole('button', { name: 'Start', exact: true });
  await Promise.all([start.waitFor(), headStart]);
  return { lobby: await weigh(), weigh, start, open: () => open() };
}

/** As `weighLobby`, and then up to the shooter's playfield with its scenery and sound. */
export async function weighVisit(page: Page, invite: string, mode = 'classic') {
  const { lobby, weigh, start, open } = await weighLobby(page, invite);
  open();
  await Promise.all([
    page.waitForResponse('**/assets/soundtrack-*'),
    mode === 'classic' && page.waitForResponse('**/assets/scenery-worker-*'),
    start.click(),
  ]);
  await page.locator('.playfield canvas').waitFor();
  await page.locator('.hud-gauges').getByText('Lives').waitFor();
  await page.locator('.banner.countdown').waitFor({ state: 'detached' });
  return { lobby, play: await weigh() };
}
