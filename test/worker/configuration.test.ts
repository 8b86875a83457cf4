import { expect, onTestFinished, test } from 'vitest';
import { MATCH_CAPS } from '../../src/kit/api/limits.ts';
import { REGIONS } from '../../src/kit/api/rooms.ts';
import { startServer } from '../support/server.ts';
import { eventually, launch, leave, openLobby } from './room-support.ts';

async function serve(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return { ...server, events: (name) => server.logs.filter(({ event }) => event === name) };
}

/** The real Worker, whose callers are where the last request to /api/from said. It logs each hint. */
const TRAVELLING = `
  import worker, { DirectoryObject as Directory } from './index.js';
  export * from './index.js';
  const hinting = (env) => ({ ...env, ROOMS: {
    idFromName: (name) => env.ROOMS.idFromName(name),
    get(id, { locationHint }) {
      if (locationHint) console.log(JSON.stringify({ event: 'hint', locationHint }));
      return env.ROOMS.get(id, { locationHint });
    },
  } });
  export class DirectoryObject extends Directory {
    constructor(state, env) { super(state, hinting(env)); }
  }
  let from = {};
  export default {
    async fetch(request, env, context) {
      if (request.url.endsWith('/api/from')) return Response.json((from = await request.json()));
      const moved = new Request(request, { cf: from });
      if (from.address) moved.headers.set('CF-Connecting-IP', from.address);
      return worker.fetch(moved, hinting(env), context);
    },
  };`;

test('the caps count matches by /64 and in all, and an ended match makes room', async () => {
  const vars = { MAX_MATCHES: '2', MAX_MATCHES_PER_ADDRESS: '1' };
  const server = await serve({ vars, wrapper: TRAVELLING });
  const lobbies = [];
  for (const address of ['2001:db8::1', '2001:db8::2', '2001:db8:0:1::1', '192.0.2.1']) {
    await server.api('/api/from', { body: { address } });
    lobbies.push(await openLobby(server, ['Ada']));
  }
  const [first, neighbour, second, third] = lobbies.map(({ crew }) => crew[0]);
  const refusal = (host) => {
    host.send('StartGame');
    return host.until(() => host.latest('Notice')).then(() => host.latest('Notice').text);
  };
  await launch([first]);
  expect(await refusal(neighbour)).toBe(MATCH_CAPS.MAX_MATCHES_PER_ADDRESS);
  await launch([second]);
  expect(await refusal(third)).toBe(MATCH_CAPS.MAX_MATCHES);

  const directories = await server.miniflare.getDurableObjectNamespace('DIRECTORY');
  const directory = directories.get(directories.idFromName('directory'));
  const live = async () => [...(await directory.liveRooms())].sort();
  const codes = lobbies.map(({ code }) => code);
  expect(await live()).toEqual(codes.toSorted());
  await leave(first);
  await eventually(async () => expect(await live()).toEqual(codes.slice(1).sort()));
  await launch([neighbour]);
  await leave(neighbour, second, third);
});

test("a room is hinted to its region, the default, or a quick joiner's continent", async () => {
  const server = await serve({ vars: { DEFAULT_REGION: ' Weur' }, wrapper: TRAVELLING });
  const { token } = await server.newPilot();
  await server.newRoom(token, { region: ' APAC ' });
  await server.newRoom(token);
  for (const region of ['sam', 'afr', 'me']) await server.newRoom(token, { region });
  await server.api('/api/from', { body: { continent: 'SA' } });
  await server.api('/api/rooms/quick-join', { token, body: {} });
  const hints = () => server.events('hint').map(({ locationHint }) => locationHint);
  await eventually(() => expect(hints()).toEqual(['apac', 'weur', 'enam', 'weur', 'eeur', 'enam']));

  const { status, body } = await server.api('/api/rooms', { token, body: { region: 'mars' } });
  const message = `The region must be one of: ${REGIONS.join(', ')}.`;
  expect([status, body.error.message]).toEqual([400, message]);
});

test('a bad variable is named in every answer, and logged once', async () => {
  const server = await serve({ vars: { SEAT_HOLD_SECONDS: 'a minute' } });
  for (const path of ['/api/rooms', '/api/leaderboard', '/']) {
    const { status, body } = await server.api(path);
    expect([status, body.error.message]).toEqual([
      503,
      'This server is set up wrongly. SEAT_HOLD_SECONDS must be a whole number from 1 to 3600.',
    ]);
  }
  await eventually(() => expect(server.logs).toMatchObject([{ event: 'bad_configuration' }]));
});
