import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CACHED_MS, UNCACHED_BURST } from '../../src/kit/directory/list-cache.ts';
import { startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import { eventually, leave, openLobby } from './room-support.ts';

async function start(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

const QUICK_JOIN = '/api/rooms/quick-join';
const quickJoin = (server, { token }, body) =>
  server.api(QUICK_JOIN, { method: 'POST', token, body });
const listed = async (server) => (await server.api('/api/rooms')).body.rooms;

test.each([
  [8, [4, 4]],
  [9, [1, 4, 4]],
])('%i pilots who ask at once are seated as %j', async (length, crews) => {
  const server = await start();
  const pilots = await Promise.all(Array.from({ length }, () => server.newPilot()));
  const ask = () => Promise.all(pilots.map(async (pilot) => (await quickJoin(server, pilot)).body));
  const rooms = await ask();
  expect(await ask()).toEqual(rooms);
  expect(rooms[0].url).toBe(`${server.url}/r/${rooms[0].code}`);
  const clients = await Promise.all(
    pilots.map(({ token }, n) => ThinClient.join(server.url, { code: rooms[n].code, token })),
  );
  const codes = [...new Set(rooms.map(({ code }) => code))];
  const infos = await Promise.all(codes.map((code) => server.api(`/api/rooms/${code}`)));
  expect(infos.map(({ body }) => body.players.length).sort()).toEqual(crews);
  await leave(...clients);
});

test('a room is listed while it is public and has someone in it', async () => {
  const server = await start();
  const { code, crew } = await openLobby(server, ['Ada'], { name: 'Night shift' });
  expect(await listed(server)).toEqual([]);
  crew[0].send('SetRoomAccess', { public: true });
  const listing = { code, name: 'Night shift', phase: 'lobby', players: 1, freeSeats: 3 };
  await eventually(async () => expect(await listed(server)).toMatchObject([listing]));
  await leave(...crew);
  await eventually(async () => expect(await listed(server)).toEqual([]));
});

test('a person is sent to the waiting lobby, and a bot is not', async () => {
  const server = await start();
  const { code, crew } = await openLobby(server, ['Ada'], { public: true });
  await eventually(async () => expect(await listed(server)).toHaveLength(1));
  const bot = await quickJoin(server, await server.newPilot('Tin', { bot: true }));
  expect([bot.status, bot.body.code === code]).toEqual([200, false]);
  const bea = await server.newPilot('Bea');
  expect((await quickJoin(server, bea, { mode: 'chess' })).body.error.message).toContain('mode');
  expect((await quickJoin(server, bea, { mode: 'classic' })).body.code).toBe(code);
  await leave(...crew);
});

test('the list and its held seats outlive a restart', async () => {
  const persist = await mkdtemp(join(tmpdir(), 'edgewing-directory-'));
  onTestFinished(() => rm(persist, { recursive: true, force: true }));
  const before = await startServer({ persist });
  const ada = await before.newPilot();
  const { code } = (await quickJoin(before, ada)).body;
  await before.stop();
  const server = await start({ persist });
  expect(await listed(server)).toMatchObject([{ code, freeSeats: 3 }]);
  expect((await quickJoin(server, ada)).body.code).toBe(code);
});

test('an address that is out of new rooms can take a seat, but cannot open a room', async () => {
  const wrapper = `
    import worker from './index.js';
    export * from './index.js';
    const spent = { limit: async () => ({ success: false }) };
    export default {
      fetch: (request, env) =>
        worker.fetch(request, { ...env, [new URL(request.url).searchParams.get('spent')]: spent }),
    };`;
  const server = await start({ wrapper });
  const { token } = await server.newPilot();
  const outOf = (limit) => server.api(`${QUICK_JOIN}?spent=${limit}`, { token, body: {} });
  const refusal = (what) => ({
    status: 429,
    body: { error: { message: expect.stringContaining(what) } },
  });
  expect(await outOf('NEW_ROOMS_PER_MINUTE')).toMatchObject(refusal('new rooms'));
  expect(await listed(server)).toEqual([]);
  const { body } = await quickJoin(server, await server.newPilot());
  expect(await outOf('QUICK_JOINS_PER_MINUTE')).toMatchObject(refusal('quick joins'));
  expect((await outOf('NEW_ROOMS_PER_MINUTE')).body).toEqual(body);
});

test('a block keeps two pilots apart, whichever of them asks first', async () => {
  const server = await start();
  const [ada, bea, cy] = await Promise.all([1, 2, 3].map(() => server.newPilot()));
  const block = server.db.prepare('INSERT INTO blocks VALUES (?, ?)');
  await server.db.batch([
    block.bind(ada.id, bea.id),
    block.bind(cy.id, ada.id),
    block.bind(cy.id, bea.id),
  ]);
  const codes = new Set();
  for (const pilot of [ada, bea, cy]) codes.add((await quickJoin(server, pilot)).body.code);
  expect(codes.size).toBe(3);
  expect((await listed(server)).map(({ freeSeats }) => freeSeats)).toEqual([3, 3, 3]);
});

test('quick join skips the room that a pilot has just left, and sends others there', async () => {
  const server = await start();
  const { code } = await openLobby(server, ['Ada'], { public: true });
  await eventually(async () => expect(await listed(server)).toHaveLength(1));
  const bea = await server.newPilot();
  expect((await quickJoin(server, bea)).body.code).toBe(code);
  await leave(await ThinClient.join(server.url, { code, token: bea.token }));
  await eventually(async () => expect(await listed(server)).toMatchObject([{ freeSeats: 3 }]));
  expect((await quickJoin(server, bea)).body.code).not.toBe(code);
  expect((await quickJoin(server, await server.newPilot())).body.code).toBe(code);
});

test('a full room is listed only for those who ask', async () => {
  const server = await start();
  const { code } = await openLobby(server, ['Ada', 'Bea', 'Cy', 'Di'], { public: true });
  const all = async () => (await server.api('/api/rooms?include=full')).body.rooms;
  await eventually(async () => expect(await all()).toMatchObject([{ code, freeSeats: 0 }]));
  expect(await listed(server)).toEqual([]);
});

test('the operator is not shown an empty room whose last words were lost', async () => {
  const token = 'a secret for this test';
  const server = await start({ vars: { ADMIN_SECRET: token } });
  const { code } = await openLobby(server, []);
  const directories = await server.miniflare.getDurableObjectNamespace('DIRECTORY');
  const directory = directories.get(directories.idFromName('directory'));
  await directory.claimSlot(code, { matchId: 'ABCDEFGHJKMN', address: '' });
  await directory.occupy(code, true);
  expect((await server.api('/api/admin/rooms', { token })).body.rooms).toEqual([]);
});

/** The real Worker, whose callers say where they are. The directory logs each read of its list. */
const WORLDWIDE = `
  import worker, { DirectoryObject as Directory } from './index.js';
  export * from './index.js';
  export class DirectoryObject extends Directory {
    browse(withFull) {
      console.log(JSON.stringify({ event: 'browsed' }));
      return super.browse(withFull);
    }
  }
  export default {
    fetch(request, env, context) {
      const cf = { continent: new URL(request.url).searchParams.get('from') };
      return worker.fetch(new Request(request, { cf }), env, context);
    },
  };`;

test('a crowd on two continents reads the directory no more often than two caches do', async () => {
  const server = await start({ wrapper: WORLDWIDE });
  const { code } = (await quickJoin(server, await server.newPilot())).body;
  const startedAt = Date.now();
  const read = (_, n) => server.api(`/api/rooms?from=${n % 2 ? 'EU' : 'OC'}`);
  const answers = await Promise.all(Array.from({ length: 100 }, read));
  for (const { body } of answers) expect(body.rooms).toMatchObject([{ code }]);
  const reads = () => server.logs.filter(({ event }) => event === 'browsed').length;
  await eventually(() => expect(reads()).toBeGreaterThanOrEqual(2));
  expect(reads()).toBeLessThanOrEqual(2 * (UNCACHED_BURST + (Date.now() - startedAt) / CACHED_MS));
});

test('quick join goes by where a room was opened, though it was made public later', async () => {
  const server = await start({ wrapper: WORLDWIDE });
  const from = async (continent, path, token) =>
    (await server.api(`${path}?from=${continent}`, { token, body: {} })).body.code;
  const codes = {};
  for (const continent of ['EU', 'OC']) {
    const { token } = await server.newPilot();
    codes[continent] = await from(continent, '/api/rooms', token);
    const host = await ThinClient.join(server.url, { code: codes[continent], token });
    host.send('SetRoomAccess', { public: true });
  }
  await eventually(async () => expect(await listed(server)).toHaveLength(2));
  const seatFrom = async (place) => from(place, QUICK_JOIN, (await server.newPilot()).token);
  expect([await seatFrom('OC'), await seatFrom('EU')]).toEqual([codes.OC, codes.EU]);
  expect(Object.values(codes)).toContain(await seatFrom('AF'));
});
