// `joinRoom` over real sockets, against the Worker that `deploy --game` builds.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { joinRoom } from 'edgewing/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import crowd from '../define/crowd.ts';
import dash from '../define/dash.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { startGameServer } from '../support/game-site.ts';
import { eventually } from './room-support.ts';

let server;
beforeAll(async () => {
  server = await startGameServer('test/define/crowd.ts');
});
afterAll(() => server.stop());

async function newRoom() {
  const { token } = await server.newPilot();
  const { code, url } = await server.newRoom(token);
  return { game: crowd, server: server.url, code, url, token, WebSocket };
}

test('sixteen programs play at 60 Hz with moving sticks, and end with one world', async () => {
  const options = await newRoom();
  const sockets = [];
  class Counted extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
    }
  }
  const join = async ({ token }) => {
    const room = await joinRoom({ ...options, token, WebSocket: Counted });
    onTestFinished(() => room.leave());
    return room;
  };
  const host = await join(options);
  const guests = Array.from({ length: 15 }, () => server.newPilot().then(join));
  const rooms = [host, ...(await Promise.all(guests))];
  expect(new Set(rooms.map(({ seat }) => seat)).size).toBe(16);
  for (const room of rooms) room.ready();
  host.start();

  const wiggling = setInterval(() => {
    const at = performance.now() / 150;
    for (const room of rooms) room.setInput({ x: Math.sin(at + room.seat), y: Math.cos(at) });
  }, 4);
  onTestFinished(() => clearInterval(wiggling));
  await eventually(() => expect(host.confirmed?.tick).toBeGreaterThan(120));
  sockets[5].terminate();
  await eventually(() => expect(host.confirmed.tick).toBeGreaterThan(360));
  await eventually(() => expect(rooms.every(({ status }) => status.state === 'joined')).toBe(true));
  host.setInput({ stop: true });
  host.setInput({ stop: false });
  await eventually(() => expect(rooms.every(({ phase }) => phase === 'results')).toBe(true));

  expect(Object.keys(host.confirmed.world.at)).toHaveLength(16);
  for (const room of rooms) {
    expect(room.confirmed).toEqual(host.confirmed);
    expect(room.stats.desyncs).toBe(0);
  }
  // Nobody but the one who was cut off had to connect again.
  expect(sockets).toHaveLength(17);
});

test('each refusal names its cause', async () => {
  const options = await newRoom();
  const refusal = (changes) => expect(joinRoom({ ...options, ...changes })).rejects;
  await refusal({ token: 'f'.repeat(64) }).toThrow('Token not recognised');
  await refusal({ code: 'zzzzzz' }).toThrow('There is no room with the code ZZZZZZ');
  await refusal({ game: dash }).toThrow('crowd-1, not dash-1');
  await eventually(async () => {
    expect((await server.api(`/api/rooms/${options.code}`)).body.players).toEqual([]);
  });
});

test('a process that joins by an invite link and leaves frees its seat, and exits', async () => {
  const { code, url, token } = await newRoom();
  const program = `
    import { joinRoom } from './src/public/client.ts';
    import game from './test/define/crowd.ts';
    import WebSocket from 'ws';
    const room = await joinRoom({ game, WebSocket, ...${JSON.stringify({ code: url, token })} });
    room.on('event', () => {});
    console.log(room.seat, room.phase);
    room.leave();`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', program];
  const settings = {
    cwd: PROJECT_ROOT,
    timeout: 25_000,
    env: { ...process.env, FORCE_COLOR: '0' },
  };
  const { stdout } = await promisify(execFile)(process.execPath, flags, settings);
  expect(stdout).toBe('1 lobby\n');
  expect((await server.api(`/api/rooms/${code}`)).body.players).toEqual([]);
});
