import { joinRoom } from 'edgewing/client';
import { expect, test } from 'vitest';
import { originOf } from '../../src/kit/client/join/server.ts';
import dash from '../define/dash.ts';
import { definedRig } from './defined-rig.ts';

test('Start waits for a Ready that is still on its way', async () => {
  const { enter, clock } = definedRig(dash);
  const host = await enter({ delay: 5 });
  const guest = await enter({ delay: 200 });
  expect([host.seat, guest.seat, guest.phase, guest.confirmed]).toEqual([1, 2, 'lobby', null]);
  guest.ready();
  host.ready();
  host.start();
  await clock.until(() => guest.phase === 'playing');
  expect(guest.players.map(({ id, seat }) => [id, seat])).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test('a Ready that is lost with its link is said again', async () => {
  const { enter, clock } = definedRig(dash);
  const [host, guest] = [await enter(), await enter()];
  guest.ready();
  guest.network.drop();
  await clock.until(() => host.players[1].ready);
  expect(guest.status.state).toBe('joined');
});

test.each(['inputs', 'relay'])('on %s, everyone keeps the same final world', async (stream) => {
  const { match, clock } = definedRig(dash);
  const [host, guest] = await match(2, () => ({ stream, jitter: 10 }));
  host.setInput({ x: 7 });
  host.setInput({ boost: true });
  guest.setInput({ x: 0.501 });
  await clock.until(() => host.phase === 'results' && guest.phase === 'results');
  expect(host.confirmed).toEqual(guest.confirmed);
  expect(host.predicted).toEqual(host.confirmed);
  const { at, goal } = host.confirmed.world;
  expect(at[host.id]).toBeGreaterThanOrEqual(goal);
  expect(at[guest.id] % 0.5).toBe(0);

  guest.rematch();
  host.rematch();
  await clock.until(() => host.phase === 'playing' && host.confirmed.tick > 10);
  expect(host.confirmed.world.at[host.id]).toBeGreaterThan(20);
  expect([host.stats.desyncs, guest.stats.desyncs]).toEqual([0, 0]);
});

test('a snapshot is the caller’s own, and the prediction is a round trip ahead', async () => {
  const { match, clock } = definedRig(dash);
  const [room] = await match(1, () => ({ delay: 100 }));
  room.setInput({ x: 1 });
  await clock.until(() => room.confirmed.tick > 30);
  const kept = room.confirmed;
  const before = structuredClone(kept);
  room.confirmed.world.at[1] = -5;
  room.predicted.world.goal = 0;
  await clock.until(() => room.confirmed.tick > 80);
  expect(kept).toEqual(before);
  expect(room.predicted.tick - room.confirmed.tick).toBeGreaterThanOrEqual(4);
  expect(room.predicted.tick - room.confirmed.tick).toBeLessThanOrEqual(7);
  expect(room.stats.desyncs).toBe(0);
  expect(() => room.setInput({ y: 1 })).toThrow('There is no input "y". The game has x, boost.');
});

test('a refusal rejects with its reason, and holds no seat', async () => {
  const { enter, clock } = definedRig(dash);
  await expect(enter({ token: 'f'.repeat(64) })).rejects.toThrow('Token not recognised');
  await expect(enter({ offline: true })).rejects.toThrow('Could not connect to the server');
  await expect(enter({ offline: true, isGone: true })).rejects.toThrow('There is no room');
  await expect(enter({ game: { ...dash, id: 'dash-2' } })).rejects.toThrow('dash-1, not dash-2');
  const room = await enter();
  await clock.until(() => room.players.length === 1);
});

test('a room with other seats under the same id is left, not tried for ever', async () => {
  const { enter, clock } = definedRig(dash);
  const host = await enter();
  await expect(enter({ game: { ...dash, seats: 1 } })).rejects.toThrow('other seats or inputs');
  const guest = await enter({ game: { ...dash, seats: 2 } });
  guest.ready();
  host.start();
  await clock.until(() => guest.status.state === 'closed', 10_000);
  expect(guest.status.reason).toContain('other seats or inputs');
});

test.each([
  [{ tickRate: 30 }, '20 ticks a second, not 30'],
  [{ seats: 2 }, '8 seats, not 2'],
  [{ input: { x: dash.input.x } }, '8 bits of input, not 7'],
])('a game that differs from the room’s by %j is refused at the door', async (change, cause) => {
  const { enter, clock } = definedRig(dash, { revision: 'first' });
  const host = await enter();
  await expect(enter({ game: { ...dash, ...change } })).rejects.toThrow(cause);
  await clock.run(500);
  expect(host.players).toHaveLength(1);
});

test('what cannot be joined with is named before any socket is opened', async () => {
  const good = { game: dash, server: 'localhost:1', code: 'abc234', token: 'f'.repeat(64) };
  await expect(joinRoom({ ...good, game: undefined })).rejects.toThrow('defineGame()');
  await expect(joinRoom({ ...good, code: 'no' })).rejects.toThrow('not a code or an invite');
  await expect(joinRoom({ ...good, server: undefined })).rejects.toThrow('must be an address');
  await expect(joinRoom({ ...good, token: 'x' })).rejects.toThrow('64 hex digits');
});

test.each([
  ['http://localhost:8787/', 'http://localhost:8787'],
  [' WS://localhost:8787 ', 'http://localhost:8787'],
  ['wss://game.example/r/ABC234', 'https://game.example'],
  ['localhost:8787', 'http://localhost:8787'],
  ['game.example', 'https://game.example'],
  ['ftp://game.example', null],
])('the server %j is %j', (typed, origin) => expect(originOf(typed)).toBe(origin));
