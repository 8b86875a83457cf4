import { expect, onTestFinished, test } from 'vitest';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';
import { scratchFolder } from '../scripts/scratch.ts';
import {
  button,
  createRoom,
  eventually,
  onSent,
  seatedName,
  setHidden,
  useSite,
} from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { joinAs, launch, leave, openLobby } from '../worker/room-support.ts';

const site = useSite();

const ownCard = (page) => page.locator('.hud-pilot[aria-current=true]');
const hudSeat = async (page) => Number(await ownCard(page).locator('b').textContent());
const hudScore = async (page) =>
  Number((await ownCard(page).locator('.hud-score').textContent()).replaceAll(',', ''));

/** A page that counts its loads, and keeps what each of its sockets received. */
async function watchedVisitor(url) {
  const { page } = await site.visit(url);
  const visitor = { page, loads: 0, sockets: [] };
  page.on('load', () => visitor.loads++);
  page.on('websocket', (socket) => {
    const received = [];
    visitor.sockets.push(received);
    socket.on('framereceived', ({ payload }) => {
      if (typeof payload !== 'string') received.push(decode(payload));
    });
  });
  return visitor;
}

const ofType = (messages, pattern) => messages.filter(({ type }) => pattern.test(type));
const ticksIn = (messages) => ofType(messages, /Relay$/).map(({ sequence }) => sequence);

test('after SIGKILL two pages reconnect by themselves, to the same seats, at most 2 s back', async ({
  annotate,
}) => {
  const persist = scratchFolder({});
  let running = await startServer({ persist });
  onTestFinished(() => running.stop());
  const visitors = [await watchedVisitor(running.url), await watchedVisitor(running.url)];
  const [host, friend] = visitors.map(({ page }) => page);
  await createRoom(host, 'Ada');
  await friend.goto(host.url());
  await button(friend, 'Ready').click();
  await button(host, 'Start').click();
  // Just past a save. Just before one, the room could save ticks that no page has heard of yet.
  await eventually(() => ticksIn(visitors[0].sockets.flat()).at(-1) ?? 0).toBeGreaterThan(80);

  await running.kill();
  await running.stop();
  for (const page of [host, friend]) await page.getByText('Connection lost').waitFor();
  const before = visitors.flatMap(({ sockets }) => sockets.flatMap((socket) => socket.splice(0)));
  running = await startServer({ persist, port: Number(new URL(running.url).port) });

  const after = () => visitors.map(({ sockets }) => sockets.flat());
  await eventually(() =>
    after().every((messages) => Math.max(...ticksIn(messages)) > Math.max(...ticksIn(before))),
  ).toBe(true);
  const lost = Math.max(...ticksIn(before)) - ofType(after().flat(), /Keyframe/)[0].sequence;
  await annotate(`${lost} ticks lost`);
  expect(lost).toBeGreaterThanOrEqual(0);
  expect(lost).toBeLessThanOrEqual(40);
  const counted = ofType(after().flat(), /GameStarting/).map(({ payload }) => payload.seconds);
  expect(new Set(counted)).toEqual(new Set([3, 2, 1, 0]));
  const lastState = (messages) => ofType(messages, /RoomState/).at(-1).payload;
  for (const [index, { page, loads }] of visitors.entries()) {
    expect(lastState(after()[index])).toEqual(lastState(before));
    expect([loads, await hudSeat(page)]).toEqual([1, index + 1]);
    await page.getByText('Connection lost').waitFor({ state: 'detached' });
  }
});

test('a reload mid-match keeps the seat and score, and a hidden tab returns to the present', async () => {
  const { code, crew } = await openLobby(site.server, ['Bo'], { speedPercent: 50 });
  const [mate] = crew;
  const { page } = await site.visit();
  // An input is stamped with the tick that the page is showing.
  const stamps = [];
  onSent(page, ({ type, payload }) => type === 'TimedInput' && stamps.push(payload.tick));
  const ship = () => mate.latest('Snapshot').players.find(({ id }) => id === 2);
  await page.goto(`/r/${code}`);
  await button(page, 'Ready').click();
  await launch(crew);
  await ownCard(page).waitFor();
  await page.keyboard.down('Space');
  await mate.until(() => ship()?.score > 0);
  const { score } = ship();

  await page.reload();
  expect(await hudSeat(page)).toBe(2);
  // Shots that were in the air may have added to it.
  await eventually(async () => (await hudScore(page)) - ship()?.score).toBe(0);
  expect(await hudScore(page)).toBeGreaterThanOrEqual(score);

  await setHidden(page, true);
  await mate.until(() => !ship());
  const present = mate.all('Snapshot').at(-1).sequence;
  const sent = stamps.length;
  await setHidden(page, false);
  await mate.until(() => ship());
  await eventually(() => stamps.length).toBeGreaterThan(sent);
  // Hiding took 60 ticks to be noticed. A busy page may trail by a few, but not by those.
  expect(stamps[sent]).toBeGreaterThan(present - 20);
  expect(await hudScore(page)).toBeGreaterThanOrEqual(score);
  await leave(mate);
});

test('a page and a room of different versions meet again in the same seat, one reload an update', async () => {
  const { code, crew } = await openLobby(site.server, ['Cy']);
  const visitor = await watchedVisitor(site.server.url);
  const { page } = visitor;
  let mismatches = 0;
  let drop;
  await page.routeWebSocket(/socket/, (socket) => {
    drop = () => socket.close({ code: 1012 });
    socket.connectToServer().onMessage((data) => {
      const message = typeof data === 'string' ? null : decode(data);
      if (message?.type !== 'RoomVersion' || mismatches === 0) return socket.send(data);
      mismatches--;
      message.payload.protocol++;
      socket.send(Buffer.from(encode(message)));
    });
  });
  await page.goto(`/r/${code}`);
  const name = await seatedName(page);
  crew.push(await joinAs(site.server, code, 'Di'));

  // An old tab meets a new room, and the reloaded page matches it.
  mismatches = 1;
  await drop();
  await eventually(() => visitor.loads).toBe(2);
  expect(await seatedName(page)).toBe(name);

  // At the next update the room is the old one, and still is after the reload.
  mismatches = 2;
  await drop();
  await eventually(() => mismatches).toBe(0);
  await page.getByRole('heading', { name: 'Game updated' }).waitFor();
  expect(await seatedName(page)).toBe(name);
  expect(visitor.loads).toBe(3);
  const { players } = (await site.server.api(`/api/rooms/${code}`)).body;
  expect(players.map((player) => player.name)).toEqual(['Cy', name, 'Di']);
  expect(crew[0].all('PlayerLeave')).toEqual([]);
  await leave(...crew);
});
