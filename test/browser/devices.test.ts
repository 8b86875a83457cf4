import { expect, onTestFinished, test } from 'vitest';
import { decode } from '../../src/shooter/wire/protocol.ts';
import { button, createRoom, eventually, seatedName, useSite } from '../support/browser.ts';
import { befriend, logIn, online, textsOf } from '../worker/social-support.ts';

const site = useSite();

const KEY = 'edgewing.pilot.v1';
const savedPilot = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);
const homeName = (page) => page.getByLabel('Pilot name').inputValue();
const asPilot = ({ id, token }, method, path = '', body = {}) =>
  fetch(`${site.server.url}/api/pilots/${id}${path}`, {
    method,
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  }).then((response) => response.json().catch(() => null));

/** A browser that has only the pilot's stored token, and no cookie yet. */
async function deviceOf(pilot) {
  const origin = site.server.url;
  const localStorage = [{ name: KEY, value: JSON.stringify(pilot) }];
  return site.newPage({ storageState: { cookies: [], origins: [{ origin, localStorage }] } });
}

async function friendOf(pilot) {
  const [own, friend] = [await logIn(site.server, pilot), ...(await online(site.server, 'Bo'))];
  await befriend(own, friend);
  await own.close();
  onTestFinished(() => friend.socket.close());
  return friend;
}

async function useCode(page, { recoveryCode }) {
  await page.getByRole('textbox', { name: 'Recovery code' }).fill(recoveryCode);
  await button(page, 'Recover').click();
}

test('a pilot survives erased storage, at home and by a link', async () => {
  const pilot = await site.server.newPilot('Ada');
  const { url } = await site.server.newRoom(pilot.token);
  const page = await deviceOf(pilot);
  await page.goto('/');
  await eventually(() => page.context().cookies()).toHaveLength(1);
  async function eraseAndOpen(address) {
    await page.goto('/api/health');
    await page.evaluate(() => localStorage.clear());
    await page.goto(address);
  }
  await eraseAndOpen('/');
  await eventually(() => homeName(page)).toBe('Ada');
  await eraseAndOpen(url);
  expect(await seatedName(page)).toBe('Ada');
  expect(await savedPilot(page)).toEqual(pilot);

  // A check-in that fails must not make a new pilot, whose cookie would replace the old one.
  await page.route('**/check-in', (route) => route.abort());
  await eraseAndOpen(url);
  await button(page, 'Join again').waitFor();
  await page.unrouteAll();
  await button(page, 'Join again').click();
  expect(await seatedName(page)).toBe('Ada');
});

test('a rename elsewhere shows at once, keeps a chat draft and is not written over', async () => {
  const page = await site.newPage({ viewport: { width: 1280, height: 720 } });
  await createRoom(page, 'Ada');
  const pilot = await savedPilot(page);
  await page.getByLabel('Chat message').fill('half a thought');
  await button(page, 'Rename').click();
  await asPilot(pilot, 'PATCH', '', { name: 'Bea' });
  await eventually(() => page.getByLabel('Pilot name').inputValue()).toBe('Bea');
  await button(page, 'Save').click();
  await button(page, 'Rename').click();
  expect(await seatedName(page)).toBe('Bea');
  await page.getByLabel('Pilot name').fill('Cleo');
  await button(page, 'Save').click();
  await eventually(() => seatedName(page)).toBe('Cleo');
  expect(await page.getByLabel('Chat message').inputValue()).toBe('half a thought');
});

test('a device in a room is told of a replaced token, and recovers into its seat', async () => {
  const page = await site.newPage();
  await createRoom(page, 'Ada');
  const pilot = await savedPilot(page);
  const elsewhere = { ...pilot, ...(await asPilot(pilot, 'POST', '/token')) };
  await page.getByRole('dialog', { name: 'Signed out' }).getByText('Ada').waitFor();
  await button(page, 'Recover a pilot').click();
  await useCode(page, await asPilot(elsewhere, 'POST', '/recovery-code'));
  expect(await seatedName(page)).toBe('Ada');
  expect((await savedPilot(page)).id).toBe(pilot.id);
});

test.for(['home', 'link'])('a deleted pilot is told so (%s), and starts afresh', async (way) => {
  const pilot = await site.server.newPilot('Ada');
  const { url } = await site.server.newRoom(pilot.token);
  const page = await deviceOf(pilot);
  if (way === 'home') await page.goto('/');
  await asPilot(pilot, 'DELETE');
  if (way === 'link') await page.goto(url);
  const notice = page.getByRole('dialog', { name: 'Pilot deleted' });
  if (way === 'link') await page.getByText('Join again').waitFor({ state: 'attached' });
  await button(notice, 'Close').click();
  await button(page, way === 'home' ? 'Create room' : 'Join again').click();
  await notice.getByLabel('Or name a new pilot').fill('Newt');
  expect(await savedPilot(page)).toEqual(pilot);
  await button(notice, 'Start afresh').click();
  await eventually(() => (way === 'home' ? homeName(page) : seatedName(page))).toBe('Newt');
  expect(await notice.count()).toBe(0);
});

test('a device that was offline when its pilot was deleted is told on its return', async () => {
  const pilot = await site.server.newPilot('Ada');
  const page = await deviceOf(pilot);
  await page.goto('/');
  await eventually(() => page.context().cookies()).toHaveLength(1);
  await page.routeWebSocket(/pilots/, (socket) => socket.close({ code: 1012 }));
  await page.route('**/check-in', (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), page.reload()]);
  await asPilot(pilot, 'DELETE');
  await page.unroute('**/check-in');
  await page.getByRole('dialog', { name: 'Pilot deleted' }).getByText('Ada').waitFor();
});

test('recovery warns before it replaces a pilot who has only a friend', async () => {
  const [pilot, other] = [await site.server.newPilot('Ada'), await site.server.newPilot('Cy')];
  await friendOf(pilot);
  const page = await deviceOf(pilot);
  await page.goto('/');
  await button(page, 'Use a recovery code').click();
  await useCode(page, await asPilot(other, 'POST', '/recovery-code'));
  expect(await page.getByRole('alert').innerText()).toContain('Ada, who has 1 friend.');
  await button(page, 'Replace pilot').click();
  await page.waitForURL(`/pilots/${other.id}`);
});

test("a stranger's profile offers a block, and lifts it", async () => {
  const { id } = await site.server.newPilot('Eve');
  const page = await site.newPage();
  await page.goto(`/pilots/${id}`);
  await button(page, 'Block').click();
  await button(page, 'Block pilot').click();
  await button(page, 'Unblock').click();
  await button(page, 'Add friend: Eve').waitFor();
});

test('quick messages stay apart, and ones whose answers are lost show as delivered', async () => {
  const pilot = await site.server.newPilot('Ada');
  const friend = await friendOf(pilot);
  const page = await deviceOf(pilot);
  let drop;
  await page.routeWebSocket(/pilots/, (socket) => {
    drop = () => socket.close({ code: 1012 });
    socket.connectToServer().onMessage((data) => {
      const type = typeof data === 'string' ? '' : decode(data).type;
      if (type !== 'PrivateMessageSent' && type !== 'SendPrivateMessageAck') socket.send(data);
    });
  });
  await page.goto('/');
  await page.getByRole('button', { name: /^Friends/ }).click();
  await button(page, 'Message Bo').click();
  await page.getByText('No messages yet').waitFor();
  await page.getByLabel('Message to Bo').pressSequentially('one\ntwo\n');
  await eventually(() => textsOf(friend.all('PrivateMessageReceived'))).toEqual(['one', 'two']);
  expect(await page.getByText('Sending…').count()).toBe(2);
  await drop();
  await eventually(() => page.locator('.bubble[data-state]').count()).toBe(0);
  expect(await page.locator('.bubble p').allInnerTexts()).toEqual(['one', 'two']);
});
