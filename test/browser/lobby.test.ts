import { expect, test } from 'vitest';
import {
  button,
  codeOf,
  createRoom,
  eventually,
  onSent,
  seatedName,
  useSite,
} from '../support/browser.ts';
import { ThinClient } from '../support/thin-client.ts';
import { leave } from '../worker/room-support.ts';

const site = useSite();

const names = (page) => page.locator('.seat > bdi').allInnerTexts();

async function atHome(name) {
  const page = await site.newPage();
  await page.goto('/');
  await page.getByLabel('Pilot name').fill(name);
  return page;
}

async function hosting() {
  const page = await site.newPage();
  await createRoom(page, 'Ada');
  return page;
}

async function guestOf(host) {
  const page = await site.newPage();
  await page.goto(host.url());
  await page.getByRole('list', { name: 'Seats' }).waitFor();
  return page;
}

test('a typed code joins its room, and a wrong one is told what is wrong', async () => {
  const host = await hosting();
  const guest = await atHome('Bea');
  async function submit(text) {
    await guest.getByLabel('Room code or link').fill(text);
    await button(guest, 'Join').click();
  }
  for (const [typed, cause] of [
    [' ', 'Type a room code'],
    ['abc 23', 'this has 5'],
    ['abc-230', 'never has 0'],
    ['ABCD2345', 'pilot id'],
    [`${site.server.url}/r/ABC`, 'not a whole invite link'],
    ['abc234', 'No open room has the code ABC234'],
  ]) {
    await submit(typed);
    await eventually(() => guest.getByRole('alert').innerText()).toContain(cause);
  }
  await submit(` ${codeOf(host).toLowerCase().replace(/.../, '$& ')}.`);
  await eventually(() => names(host)).toEqual(['Ada', 'Bea', 'Open seat', 'Open seat']);
});

test('quick join and the room browser bring strangers together, and skip private rooms', async () => {
  await hosting();
  const first = await atHome('Bea');
  const rooms = (page) => page.getByRole('region', { name: 'Public rooms' });
  await rooms(first).scrollIntoViewIfNeeded();
  await first.getByText('No public room is open').waitFor();
  await button(first, 'Quick join').click();
  await first.getByText('Public room', { exact: true }).waitFor();

  const second = await atHome('Cleo');
  await button(second, 'Quick join').click();
  await seatedName(second);

  const third = await site.newPage();
  await third.route('**/api/rooms?*', (route) => route.abort());
  await third.goto('/');
  await third.getByLabel('Pilot name').fill('Dee');
  await rooms(third).scrollIntoViewIfNeeded();
  await rooms(third).getByText('cannot be reached').waitFor();
  await third.unrouteAll();
  await button(third, 'Try again').click();
  await rooms(third)
    .getByRole('button', { name: /^Join / })
    .click();
  await eventually(() => names(first)).toEqual(['Bea', 'Cleo', 'Dee', 'Open seat']);
});

test('the host hands over the room, and a kicked pilot is told and stays out', async () => {
  const founder = await hosting();
  const heir = await guestOf(founder);
  await founder.getByRole('button', { name: /^Manage/ }).click();
  await button(founder, 'Make host').click();
  await button(heir, 'Manage Ada').click();
  await button(heir, 'Kick').click();
  await button(heir, 'Cancel').click();
  expect(await seatedName(founder)).toBe('Ada');
  await button(heir, 'Kick').click();
  await button(heir, 'Yes, kick').click();
  await founder.getByText('The host removed you').waitFor();
  await founder.reload();
  await founder.getByText('The host removed you').waitFor();
  expect(await names(heir)).not.toContain('Ada');
});

test('a ship picked in the lobby is sent to the room and remembered', async () => {
  const page = await site.newPage();
  const skins = [];
  onSent(page, ({ type, payload }) => 'skin' in payload && skins.push([type, payload.skin]));
  await createRoom(page, 'Ada');
  const picked = (skins[0][1] % 6) + 1;
  await button(page, 'Ship').click();
  const radio = page
    .getByRole('dialog')
    .getByRole('radio')
    .nth(picked - 1);
  await radio.click();
  await eventually(() => skins.at(-1)).toEqual(['SetSkin', picked]);
  await page.reload();
  await eventually(() => skins.at(-1)).toEqual(['JoinGame', picked]);
});

test('wingmen unrank the match, fly in it, and have no vote on a pause', async () => {
  const { page, problems } = await site.visit();
  await createRoom(page, 'Ada');
  await button(page, 'Add a wingman').click();
  await page.getByText('Unranked: wingmen').waitFor();
  expect(await names(page)).toEqual(['Ada', 'Open seat', 'Open seat', 'Wingman Delta']);
  await button(page, 'Start').click();
  await page.locator('.hud-pilot[data-wingman="true"][data-state="Flying"]').waitFor();
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('heading', { name: 'Paused' }).waitFor();
  expect(problems).toEqual([]);
});

test('a spectator watches live, and takes the seat that a kick frees', async () => {
  const host = await hosting();
  const guests = [await guestOf(host), await guestOf(host), await guestOf(host)];
  const watcher = await guestOf(host);
  await watcher.getByText('You are watching').waitFor();
  expect(await button(watcher, 'Ready').or(button(watcher, 'Take a seat')).count()).toBe(0);
  // Their seats are held for them, and three fewer playfields are drawn.
  for (const guest of guests) await guest.close();
  await button(host, 'Start').click();
  await watcher.locator('.hud-pilot[data-state="Flying"]', { hasText: 'Ada' }).waitFor();
  await watcher.locator('.playfield canvas').waitFor();

  await button(host, 'Menu').click();
  await button(host, 'Pilots').click();
  await button(host, 'Kick').first().click();
  await button(host, 'Yes, kick').click();
  await button(watcher, 'Take a seat').click();
  await watcher.locator('.hud-pilot[aria-current="true"]').waitFor();
  expect(await watcher.getByText('Watching', { exact: true }).count()).toBe(0);
});

test('the lobby says that a declared bot unranks the match, for as long as it stays', async () => {
  const page = await site.newPage();
  await createRoom(page, 'Ada');
  const { token } = await site.server.newPilot('Robot', { bot: true });
  const bot = await ThinClient.join(site.server.url, { code: codeOf(page), token });
  const terms = () => page.locator('.terms small').innerText();
  await eventually(terms).toBe('Unranked: a bot is flying');
  await leave(bot);
  await eventually(terms).toBe('Ranked');
});
