import { expect, test } from 'vitest';
import { button, eventually, MATCH_MS, onSent, useSite } from '../support/browser.ts';
import { DOWNLOAD_BUDGET, weighVisit } from '../support/download.ts';
import { layoutFaults } from '../support/layout.ts';

const site = useSite();

const score = async (page) =>
  Number((await page.locator('.hud-crew-score').textContent()).replace(/\D/g, ''));
const prompt = (page) => page.locator('.prompts').textContent();

test('one button starts an expedition, which a friend joins by phone and a reload returns to', async () => {
  const { page, problems } = await site.visit();
  await page.goto('/');
  await button(page, 'Fly now').click();
  await page.getByRole('list', { name: 'Route: sector 1 of 6' }).waitFor();
  await page
    .locator('.banner[data-tone="chapter"]')
    .getByText('Outpost')
    .waitFor({ state: 'attached' });
  expect(await page.locator('.hud').textContent()).not.toMatch(/Wave|Combo|Spread/);

  await eventually(() => prompt(page)).toContain('Fly');
  await page.keyboard.press('KeyD');
  await eventually(() => prompt(page)).toContain('Fire');
  await page.keyboard.down('Space');
  await eventually(() => score(page)).toBeGreaterThan(0);
  await page.keyboard.up('Space');
  await page.keyboard.press('KeyE');
  await page.getByText('Pod tail').waitFor();

  await button(page, 'Invite').click();
  await button(page, 'Copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());

  // The friend's rules come only after the room's keyframe, as on a slow link.
  const phone = await site.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  phone.on('pageerror', (error) => problems.push(error.message));
  const sent = [];
  onSent(phone, ({ type }) => sent.push(type));
  await phone.route('**/assets/game-*.js', async (route) => {
    await eventually(() => sent).toContain('HeartBeat');
    await route.continue();
  });
  await phone.goto(link);
  await phone.getByText('Pod nose').waitFor();
  expect(sent).toContain('KeyframeRequest');
  expect(await score(phone)).toBeGreaterThan(0);
  expect(await phone.locator('.touch-buttons button').allTextContents()).toEqual([
    'Charge',
    'Turn',
    'Force',
  ]);
  await button(phone, 'Turn').tap();
  await phone.getByText('Pod tail').waitFor();
  expect(await layoutFaults(phone)).toEqual([]);

  const before = await score(page);
  await page.reload();
  await eventually(() =>
    page.locator('.hud-pilot[data-state="Flying"], .hud-pilot[data-state="Low"]').count(),
  ).toBe(2);
  expect(await score(page)).toBeGreaterThanOrEqual(before);
  expect(await prompt(page)).not.toMatch(/Fly|Fire/);
  expect(problems).toEqual([]);
});

test('a lost expedition ends in its story, its route and its pilot', async () => {
  const { server } = site;
  const terms = { mode: 'expedition', speedPercent: 200, options: { difficulty: 'hard' } };
  const { url } = await server.newRoom((await server.newPilot()).token, terms);
  const { page, problems } = await site.visit();
  await page.goto(url);
  await button(page, 'Start').click();
  await eventually(() => prompt(page)).toContain('Fly');
  // Along the ground and unarmed, which is the quickest way to lose.
  await page.keyboard.down('KeyS');
  await page.keyboard.down('KeyD');
  await page.getByText(/^The expedition fell .* sector 1 of 6\.$/).waitFor({ timeout: MATCH_MS });

  await page.getByRole('heading', { name: 'Game over' }).waitFor();
  const route = page.getByRole('region', { name: 'Route' });
  expect(await route.locator('[data-state="ended"]').textContent()).toBe('Outpost');
  expect(await route.getByRole('img', { name: 'Not reached' }).count()).toBe(5);
  expect(await page.locator('.recap-pilots > li').count()).toBe(1);
  expect(await page.locator('.totals').textContent()).toContain('Hard');
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await layoutFaults(page)).toEqual([]);
  expect(problems).toEqual([]);
});

test('an expedition is flown on under 400 kB', async () => {
  const { server } = site;
  const { url } = await server.newRoom((await server.newPilot()).token, { mode: 'expedition' });
  const { lobby, play } = await weighVisit(await site.newPage(), url, 'expedition');
  expect(lobby).toBeLessThan(DOWNLOAD_BUDGET.lobby);
  expect(play).toBeLessThan(DOWNLOAD_BUDGET.expedition);
});
