import { expect, test } from 'vitest';
import {
  button,
  createRoom,
  eventually,
  refuseStorage,
  replaceToken,
  seatedName,
  useSite,
} from '../support/browser.ts';
import { DOWNLOAD_BUDGET, weighVisit } from '../support/download.ts';

const site = useSite();

const emptyRoom = async () => site.server.newRoom((await site.server.newPilot()).token);

test('the lobby works on under 100 kB, and a match on under 350 kB', async () => {
  const { lobby, play } = await weighVisit(await site.newPage(), (await emptyRoom()).url);
  expect(lobby).toBeLessThan(DOWNLOAD_BUDGET.lobby);
  expect(play).toBeLessThan(DOWNLOAD_BUDGET.play);
});

test('an invite link is served under a policy that admits nothing inline or external', async () => {
  const policy = (await fetch((await emptyRoom()).url)).headers.get('Content-Security-Policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test.each(['/r/ABC234', '/r/oops'])('%s says that there is no such room', async (path) => {
  const page = await site.newPage();
  await page.goto(path);
  await eventually(() => page.getByRole('heading').textContent()).toBe('Room not found');
});

test('a name that is too long is refused with the reason', async () => {
  const page = await site.newPage();
  await page.goto('/');
  await page.getByLabel('Pilot name').fill('x'.repeat(25));
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').innerText()).toBe(
    'Your name must be at most 24 characters.',
  );
});

test('a reload returns to the same seat as the same pilot', async () => {
  const page = await site.newPage();
  await createRoom(page, 'Ada');
  await page.reload();
  expect(await seatedName(page)).toBe('Ada');
  expect(await page.getByText('Open seat').count()).toBe(3);
});

test('a browser that refuses storage still gets a seat', async () => {
  const page = await site.newPage();
  await refuseStorage(page);
  await createRoom(page, 'Ada');
  expect(await seatedName(page)).toBe('Ada');
});

test('the leaderboard says when it cannot load, and when it is empty', async () => {
  const page = await site.newPage();
  await page.route('**/api/leaderboard*', (route) => route.abort());
  await page.goto('/leaderboard');
  await eventually(() => page.getByRole('status').innerText()).toContain('cannot be reached');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByLabel('Squad').check();
  await eventually(() => page.getByRole('status').innerText()).toContain('No scores here yet');
  expect(new URL(page.url()).search).toBe('?players=4');
  await page.reload();
  expect(await page.getByLabel('Squad').isChecked()).toBe(true);
});

test('a second tab takes the seat, and the first is told and can take it back', async () => {
  const first = await site.newPage();
  await createRoom(first, 'Ada');
  const second = await first.context().newPage();
  await second.goto(first.url());
  expect(await seatedName(second)).toBe('Ada');
  await button(first, 'Join again').click();
  expect(await seatedName(first)).toBe('Ada');
  await eventually(() => second.getByRole('heading').textContent()).toBe('Disconnected');
});

test('a tab in a room follows a token that another tab replaced, and keeps its pilot', async () => {
  const inRoom = await site.newPage();
  await createRoom(inRoom, 'Ada');
  const other = await inRoom.context().newPage();
  await other.goto('/');
  await other.getByRole('link', { name: 'Profile' }).click();
  const saved = () => other.evaluate(() => localStorage.getItem('edgewing.pilot.v1'));
  const before = await saved();
  const rejoined = inRoom.waitForEvent('websocket', (socket) => socket.url().includes('/rooms/'));
  await replaceToken(other);
  await eventually(saved).not.toBe(before);
  const replaced = await saved();

  await inRoom.bringToFront();
  await rejoined;
  await button(inRoom, 'Start').click();
  await inRoom.locator('.hud-gauges').getByText('Lives').waitFor();
  expect(await inRoom.locator('.hud-pilot').count()).toBe(1);
  expect(await saved()).toBe(replaced);
});
