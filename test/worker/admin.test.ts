import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { adminRoutes } from '../../src/kit/worker/routes/admin.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import { asAdmin, edgewing, SECRET } from './admin-support.ts';
import {
  eventually,
  launch,
  leave,
  OBSERVED_ROOMS,
  observe,
  openLobby,
  shootUntilScored,
  storedRuns,
} from './room-support.ts';
import { logIn, SocialTab } from './social-support.ts';

const vars = { ADMIN_SECRET: SECRET };
let server;
beforeAll(async () => {
  server = await startServer({ vars, wrapper: OBSERVED_ROOMS });
});
afterAll(() => server.stop());

const call = (...request) => asAdmin(server, ...request);
const admin = (...args) => edgewing(['admin', ...args, '--server', server.url]);
const logged = (line) => eventually(() => expect(server.logs).toContainEqual(line));
const placeOf = async ({ id }) => (await server.api(`/api/leaderboard?pilot=${id}`)).body.you;

const ADMIN_ROUTES = adminRoutes(hostedShooter).map(({ method, path }) => [method, path]);

async function flying(names) {
  const { code, crew } = await openLobby(server, names);
  await launch(crew);
  await Promise.all(crew.map(shootUntilScored));
  return { code, crew, matchId: crew[0].latest('RoomState').matchId };
}

test('with no secret set, every admin route is 404', async () => {
  const off = await startServer();
  onTestFinished(off.stop);
  expect(ADMIN_ROUTES).toHaveLength(6);
  for (const [method, path] of [...ADMIN_ROUTES, ['POST', '/api/admin/rooms']]) {
    for (const token of [undefined, '', 'undefined', SECRET]) {
      const { status, body } = await off.api(path, { method, token });
      expect([status, body.error.code]).toEqual([404, 'not_found']);
    }
  }
});

test("every admin route refuses a wrong secret, and a pilot's token", async () => {
  const pilot = await server.newPilot();
  for (const [method, path] of ADMIN_ROUTES) {
    for (const token of [undefined, SECRET.slice(0, -1), SECRET.toUpperCase(), pilot.token]) {
      expect((await server.api(path, { method, token })).status).toBe(401);
    }
  }
  await logged({ event: 'admin_refused' });
});

test('past the limit on guesses, the right secret is refused like any other', async () => {
  const limited = await startServer({ vars, addressLimits: true });
  onTestFinished(limited.stop);
  const statusWith = async (token) => (await limited.api('/api/admin/rooms', { token })).status;
  // Tried again if the minute turns.
  await eventually(async () => {
    for (let guess = 0; guess < 30; guess++) await statusWith('wrong');
    expect([await statusWith('wrong'), await statusWith(SECRET)]).toEqual([429, 429]);
  });
});

test('the operator can make more calls in a minute than anyone can make guesses', async () => {
  const limited = await startServer({ vars, addressLimits: true });
  onTestFinished(limited.stop);
  const calls = Array.from({ length: 60 }, () => asAdmin(limited, 'GET', '/words'));
  expect((await Promise.all(calls)).filter(({ status }) => status !== 200)).toEqual([]);
});

describe.concurrent('the operator', () => {
  test('closes a listed room: its pilots are told, their runs kept, and it is erased', async () => {
    const { code, crew, matchId } = await flying(['Ada', 'Bo']);
    expect((await admin('rooms')).stdout).toMatch(
      new RegExp(`${code} +playing +classic +private .*\n  ${crew[0].pilot.id}  Ada`),
    );
    const link = `<${server.url}/r/${code.toLowerCase()}>`;
    expect(await admin('close', link, '--reason', 'Back at noon')).toMatchObject({ status: 0 });
    for (const each of crew) {
      expect(await each.until(() => each.closed)).toEqual({
        code: CloseCode.roomClosed,
        reason: 'The operator closed this room: Back at noon',
      });
    }
    await logged({ event: 'admin_closed_room', room: code });
    await logged({ event: 'room_deleted', room: code });
    const runs = await storedRuns(server, matchId);
    expect(runs.filter(({ score, ranked }) => score > 0 && ranked)).toHaveLength(2);
    expect((await fetch(`${server.url}/api/replays/${matchId}`)).status).toBe(200);
    expect((await (await observe(server, code)).stored()).keys).toEqual([]);
    expect((await call('GET', '/rooms')).body.rooms.map((room) => room.code)).not.toContain(code);
  });

  test('closes a room while D1 is down: it is gone at once, and its runs arrive later', async () => {
    const { code, matchId } = await flying(['Cy']);
    const room = await observe(server, code);
    await room.stub().setDatabase('down');
    expect((await call('POST', `/rooms/${code}/close`)).body.phase).toBe('playing');
    await room.stored();
    await expect(room.stub().reset()).rejects.toThrow();
    expect((await server.api(`/api/rooms/${code}`)).status).toBe(404);
    expect((await call('POST', `/rooms/${code}/close`)).status).toBe(404);
    expect(await storedRuns(server, matchId)).toEqual([]);
    await room.stub().setDatabase('up');
    await logged({ event: 'room_deleted', room: code });
    expect(await storedRuns(server, matchId)).toHaveLength(1);
  });

  test('bans a pilot from everything, and gives it all back', async () => {
    const { code, crew, matchId } = await flying(['Di', 'Ed']);
    const [cheat, other] = crew;
    const { id, token } = cheat.pilot;
    const path = `/api/pilots/${id}/recovery-code`;
    const { body: recovery } = await server.api(path, { token, method: 'POST' });
    const tab = await logIn(server, cheat.pilot);

    const { stdout } = await admin('ban', `"${id.toLowerCase()}",`);
    expect(stdout).toBe(`Banned ${id} (Di).\nRemoved them from room ${code}.\n`);
    const reason = expect.stringContaining('banned');
    expect(await cheat.until(() => cheat.closed)).toEqual({ code: CloseCode.refused, reason });
    expect(await tab.until(() => tab.closed)).toMatchObject({ reason });
    await other.until(() => other.latest('RoomState').seats.length === 1);
    await expect(ThinClient.join(server.url, { code, token })).rejects.toThrow('banned');
    expect(await (await SocialTab.open(server, id)).ask('Login', { token })).toBe('banned');
    const refused = { status: 403, body: { error: { code: 'banned', message: reason } } };
    expect(await server.api('/api/rooms', { token, body: {} })).toMatchObject(refused);
    expect(await server.api('/api/pilots/recover', { body: recovery })).toMatchObject(refused);
    await leave(other);
    await eventually(async () => expect(await storedRuns(server, matchId)).toHaveLength(2));
    expect(await placeOf(cheat.pilot)).toBeNull();
    expect(await placeOf(other.pilot)).toMatchObject({ matchId });

    expect((await admin('unban', id)).stdout).toBe(`Unbanned ${id} (Di).\n`);
    expect(await placeOf(cheat.pilot)).toMatchObject({ matchId });
    expect((await server.api('/api/pilots/recover', { body: recovery })).status).toBe(200);
    await leave(await ThinClient.join(server.url, { code, token }));
    await logged({ event: 'admin_banned_pilot', pilotId: id });
    await logged({ event: 'admin_unbanned_pilot', pilotId: id });
  });

  test('renames a pilot and removes their score', async () => {
    const { crew, matchId } = await flying(['Flo']);
    const [{ pilot }] = crew;
    await leave(...crew);
    const { score } = await eventually(async () => ({ score: (await placeOf(pilot)).score }));
    await admin('rename', pilot.id, 'Plain', 'Name');
    expect(await placeOf(pilot)).toMatchObject({ name: 'Plain Name' });
    const { stdout } = await admin('remove-score', pilot.id, `${server.url}/replays/${matchId}`);
    expect(stdout).toContain(`Removed the score of ${score}`);
    expect(await placeOf(pilot)).toBeNull();
    await logged({ event: 'admin_renamed_pilot', pilotId: pilot.id });
    await logged({ event: 'admin_removed_score', pilotId: pilot.id, match: matchId, score });
  });
});

test('a mistaken command names the cause, and never prints the secret', async () => {
  const at = ['--server', server.url];
  for (const [args, secret, cause] of [
    [['rooms'], SECRET, "'--server <url>' not specified"],
    [['rooms', ...at], '', 'Set EDGEWING_ADMIN_SECRET'],
    [['rooms', ...at], `${SECRET}\nmore`, 'one line of ASCII'],
    [['rooms', ...at], `${SECRET}!`, "not this server's ADMIN_SECRET"],
    [['ban', 'Ada', ...at], SECRET, 'must be a pilot id'],
    [['ban', 'ABCDEFGH', ...at], SECRET, 'No pilot has the id ABCDEFGH'],
    [['remove-score', 'ABCDEFGH', 'ABCDEFGHJKMN', ...at], SECRET, 'no recorded run'],
    [['close', 'ABCDEF', '--reason', 'é'.repeat(46), ...at], SECRET, 'at most 90 bytes'],
  ]) {
    const { status, stderr } = await edgewing(['admin', ...args], secret);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(stderr).not.toContain(SECRET);
  }
});
