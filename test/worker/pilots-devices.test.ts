import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MAX_TOKENS } from '../../src/kit/api/pilots.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import { asAdmin, SECRET } from './admin-support.ts';
import { eventually, joinAs, leave, openLobby } from './room-support.ts';
import { befriend, logIn, online } from './social-support.ts';

/** Each room fails the first call that tells it of a change to a pilot named Flaky. */
const FLAKY_ROOMS = `
  import worker, { RoomObject as Room } from './index.js';
  export * from './index.js';
  export default worker;
  export class RoomObject extends Room {
    updatePilot(id, change) {
      const flaky = this.info()?.players.some(({ name }) => name === 'Flaky');
      if (flaky && !this.failed) {
        this.failed = true;
        return Promise.reject(new Error('Lost on purpose'));
      }
      return super.updatePilot(id, change);
    }
  }`;

let server;
beforeAll(async () => {
  server = await startServer({ vars: { ADMIN_SECRET: SECRET }, wrapper: FLAKY_ROOMS });
});
afterAll(() => server.stop());

const JSON_TYPE = { 'Content-Type': 'application/json' };
const call = (method, path, { token, body = {}, headers = JSON_TYPE } = {}) =>
  fetch(`${server.url}/api/pilots${path}`, {
    method,
    headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
const own = async (pilot, method, path = '', body = {}) => {
  const response = await call(method, `/${pilot.id}${path}`, { token: pilot.token, body });
  expect(response.ok).toBe(true);
  return response.json().catch(() => null);
};
const recover = async (body) => (await call('POST', '/recover', { body })).json();
const enter = (code, { token }) => ThinClient.join(server.url, { code, token });
const closeCode = async (client) => (await client.until(() => client.closed)).code;
const seated = (client) => client.latest('RoomState').seats.map(({ name }) => name);
const visits = async ({ id }) =>
  (await server.db.prepare('SELECT * FROM room_visits WHERE pilot_id = ?').bind(id).all()).results;

describe('access to rooms', () => {
  test('a replaced token is put out of every room, seated or watching', async () => {
    const full = await openLobby(server, ['A', 'B', 'C', 'D']);
    const { crew } = await openLobby(server, ['Ada']);
    const watching = await enter(full.code, crew[0].pilot);
    await own(crew[0].pilot, 'POST', '/token');
    expect(await closeCode(crew[0])).toBe(CloseCode.unknownToken);
    expect(await closeCode(watching)).toBe(CloseCode.unknownToken);
    await leave(...full.crew);
  });

  test('a deleted pilot loses their socket and their seat, though a first call fails', async () => {
    const { crew } = await openLobby(server, ['Flaky', 'Bo']);
    const [flaky, bo] = crew;
    await own(flaky.pilot, 'DELETE');
    expect(await closeCode(flaky)).toBe(CloseCode.unknownToken);
    await eventually(() => expect(seated(bo)).toEqual(['Bo']));
    expect(await visits(flaky.pilot)).toEqual([]);
    await leave(bo);
  });

  test('a recovery puts out only the device whose token it ends', async () => {
    const { crew } = await openLobby(server, ['Ada']);
    const code = await own(crew[0].pilot, 'POST', '/recovery-code');
    const oldest = await enter((await openLobby(server, [])).code, await recover(code));
    for (let devices = 2; devices < MAX_TOKENS; devices++) await recover(code);
    expect(oldest.closed).toBeNull();
    await recover(code);
    expect(await closeCode(oldest)).toBe(CloseCode.unknownToken);
    crew[0].send('HeartBeat');
    await crew[0].next('HeartBeatAck');
    await leave(...crew);
  });

  test('a ban reaches a spectator in a room where nobody is seated', async () => {
    const { code, crew } = await openLobby(server, ['A', 'B', 'C', 'D']);
    const spectator = await joinAs(server, code, 'Eve');
    await leave(...crew);
    expect((await server.api(`/api/rooms/${code}`)).body.players).toEqual([]);
    const { body } = await asAdmin(server, 'PUT', `/pilots/${spectator.pilot.id}/ban`);
    expect(body.removedFrom).toEqual([code]);
    expect(await closeCode(spectator)).toBe(CloseCode.refused);
  });

  test('a visit is written once, refreshed when a day old, and swept after a week', async () => {
    const { code, crew } = await openLobby(server, ['Ada']);
    const { pilot } = crew[0];
    const age = (days) =>
      server.db
        .prepare('UPDATE room_visits SET seen_at = seen_at - ? WHERE pilot_id = ?')
        .bind(days * 86_400_000, pilot.id)
        .run();
    const sweep = async () => (await server.miniflare.getWorker()).scheduled();
    const first = await visits(pilot);
    await enter(code, pilot);
    expect(await visits(pilot)).toEqual(first);
    await age(2);
    await leave(await enter(code, pilot));
    expect((await visits(pilot))[0].seen_at).toBeGreaterThan(first[0].seen_at);
    await age(6);
    await sweep();
    expect(await visits(pilot)).toHaveLength(1);
    await age(2);
    await sweep();
    expect(await visits(pilot)).toEqual([]);
  });

  test('a visit that cannot be written does not refuse the join', async () => {
    const refuse = "BEFORE INSERT ON room_visits BEGIN SELECT RAISE(FAIL, 'full'); END";
    await server.db.prepare(`CREATE TRIGGER no_writes ${refuse}`).run();
    const { crew } = await openLobby(server, ['Ada']);
    await server.db.prepare('DROP TRIGGER no_writes').run();
    expect([crew[0].playerId, await visits(crew[0].pilot)]).toEqual([1, []]);
    await leave(...crew);
  });
});

test.for(['pilot', 'operator'])(
  "a rename by the %s reaches the room, online friends and the pilot's devices",
  async (who) => {
    const { crew } = await openLobby(server, ['Ada', 'Bo']);
    const { pilot } = crew[0];
    const [device, friend] = [await logIn(server, pilot), ...(await online(server, 'Cy'))];
    await befriend(device, friend);
    if (who === 'pilot') await own(pilot, 'PATCH', '', { name: 'Zoë' });
    else await asAdmin(server, 'PATCH', `/pilots/${pilot.id}`, { name: 'Zoë' });
    await eventually(() => {
      expect(seated(crew[1])).toEqual(['Zoë', 'Bo']);
      expect(friend.latest('FriendList').friends).toMatchObject([{ name: 'Zoë' }]);
      expect(device.latest('PilotChanged')).toEqual({ name: 'Zoë', skin: 1 });
    });
    await Promise.all([leave(...crew), device.close(), friend.close()]);
  },
);

describe('the cookie', () => {
  const cookieOf = (response) => response.headers.get('Set-Cookie')?.split(';')[0];
  const checkIn = (Cookie, { headers, ...rest } = {}) =>
    call('POST', '/check-in', { ...rest, headers: { ...JSON_TYPE, Cookie, ...headers } });
  const whoIs = async (...request) => (await checkIn(...request)).json();
  async function browserPilot() {
    const response = await call('POST', '', { body: { name: 'Ada' } });
    return { pilot: await response.json(), cookie: cookieOf(response) };
  }

  test('is given to a pilot who has none, hidden from scripts, and renewed', async () => {
    const pilot = await server.newPilot('Ada');
    const given = await checkIn('', { token: pilot.token });
    const attributes = (response) => response.headers.get('Set-Cookie').split('; ').slice(1);
    const usual = ['Max-Age=34560000', 'Path=/api/pilots/check-in', 'HttpOnly', 'SameSite=Strict'];
    expect(attributes(given)).toEqual(usual);
    const again = await checkIn(cookieOf(given), { headers: { Origin: 'https://game.example' } });
    expect(attributes(again).sort()).toEqual([...usual, 'Secure'].sort());
    expect(again.headers.get('Cache-Control')).toBe('no-store');
    expect(await again.json()).toEqual({ pilot: { ...pilot, skin: 1 }, lost: null });
    expect(JSON.stringify(server.logs)).not.toContain(pilot.token);
  });

  test('follows a replacement, a recovery and a deletion', async () => {
    const { pilot, cookie } = await browserPilot();
    const replaced = await call('POST', `/${pilot.id}/token`, pilot);
    const renewed = { ...pilot, ...(await replaced.json()) };
    expect(await whoIs(cookie)).toEqual({ pilot: null, lost: 'replaced' });
    const stale = { token: pilot.token, body: { id: pilot.id } };
    expect((await whoIs(cookieOf(replaced), stale)).pilot).toMatchObject(renewed);
    const body = await own(renewed, 'POST', '/recovery-code');
    const recovered = await call('POST', '/recover', { body });
    expect((await whoIs(cookieOf(recovered))).pilot).toEqual(await recovered.json());
    expect(cookieOf(await call('DELETE', `/${pilot.id}`, renewed))).toBe('edgewing_pilot=');
    expect(await whoIs(cookieOf(recovered))).toEqual({ pilot: null, lost: 'deleted' });
  });

  test('authorises no other route, and is neither read nor set for another site', async () => {
    const { pilot, cookie } = await browserPilot();
    const headers = { ...JSON_TYPE, Cookie: cookie };
    expect((await call('DELETE', `/${pilot.id}`, { headers })).status).toBe(401);
    const nobody = { pilot: null, lost: null };
    expect(await whoIs('edgewing_pilot=damaged')).toEqual(nobody);
    for (const foreign of [{ 'Sec-Fetch-Site': 'same-site' }, { 'Content-Type': 'text/plain' }]) {
      expect(await whoIs(cookie, { headers: foreign })).toEqual(nobody);
      const made = await call('POST', '', { headers: { ...JSON_TYPE, ...foreign } });
      expect(cookieOf(made)).toBeUndefined();
    }
    expect((await checkIn(cookie)).headers.get('Access-Control-Allow-Origin')).toBeNull();
  });
});
