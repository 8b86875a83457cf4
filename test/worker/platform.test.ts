import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { socketPort, storagePort } from '../../src/kit/worker/objects/platform-ports.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import { encode } from '../../src/shooter/wire/protocol.ts';
import { startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import { eventually, launch, leave, OBSERVED_ROOMS, observe, openLobby } from './room-support.ts';

let server;
beforeAll(async () => {
  server = await startServer({ wrapper: OBSERVED_ROOMS });
});
afterAll(async () => {
  await server?.stop();
  expect(server.logs.filter((log) => 'error' in log)).toEqual([]);
});

const dial = (code) => new WebSocket(`${server.url}/api/rooms/${code}/socket`);
const guestSeat = (host) => host.latest('RoomState').seats[1];

/** A lobby whose guest is a bare socket, which sends `bodies` hard on the heels of its JoinGame. */
async function lobbyWithBareGuest(...bodies) {
  const {
    code,
    crew: [host],
  } = await openLobby(server, ['Ada']);
  const { token } = await server.newPilot('Bo');
  const socket = dial(code);
  await once(socket, 'open');
  for (const body of [
    { type: 'JoinGame', payload: { token, skin: 1, roomCode: code } },
    ...bodies,
  ]) {
    socket.send(encode({ ...body, sequence: 0, timestamp: 0 }));
  }
  await host.until(() => guestSeat(host));
  return { host, socket, room: await observe(server, code) };
}

describe.concurrent('alarms', () => {
  test('a reset drops the sockets, the constructor sets no alarm, and the match resumes', async () => {
    const { code, crew } = await openLobby(server, ['Cy']);
    const [before] = crew;
    const room = await observe(server, code);
    await launch(crew);
    await expect(async () => await room.stub().reset()).rejects.toThrow();
    await before.until(() => before.closed);

    const after = await ThinClient.join(server.url, { code, token: before.pilot.token });
    await after.next('Snapshot');
    expect(after.latest('RoomState').matchId).toBe(before.latest('RoomState').matchId);
    expect(room.count('woke')).toBeGreaterThan(1);
    expect(new Set(room.all('armed').map(({ constructing }) => constructing))).toEqual(
      new Set([false]),
    );
    await leave(after);
  });

  test('inputs are heard while the alarm handler awaits its timers, and no alarm holds up a send', async () => {
    const { code, crew } = await openLobby(server, ['Di']);
    const [pilot] = crew;
    const room = await observe(server, code);
    await launch(crew);
    const alarms = room.count('alarm');
    for (const keys of [Key.up, Key.down, Key.up, Key.down, 0]) {
      const sequence = pilot.hold(keys);
      await pilot.until(() => pilot.ship.lastInputSequence === sequence);
    }
    expect(room.count('alarm') - alarms).toBeLessThan(4);
    expect(new Set(room.all('armed').map(({ allowUnconfirmed }) => allowUnconfirmed))).toEqual(
      new Set([true]),
    );
    await leave(pilot);
  });

  test('a lazy write takes the one path that leaves the output gate open', () => {
    const writes = [];
    storagePort({ put: (...write) => writes.push(write) }).putLazily('key', 1);
    expect(writes).toEqual([['key', 1, { allowUnconfirmed: true }]]);
  });
});

describe.concurrent('sockets', () => {
  test.each([
    { what: 'its own code', code: 4321, seen: 4321 },
    { what: 'no code (1005)', seen: 1005 },
  ])('a close with $what is answered', async ({ code, seen }) => {
    const { host, socket, room } = await lobbyWithBareGuest();
    socket.close(code);
    expect((await once(socket, 'close'))[0]).toBe(CloseCode.normal);
    await host.until(() => guestSeat(host).away);
    await eventually(() => expect(room.all('closed')).toMatchObject([{ code: seen }]));
    await leave(host);
  });

  test('a link that is cut with no close frame (1006) leaves its pilot away', async () => {
    const { host, socket, room } = await lobbyWithBareGuest();
    socket.terminate();
    await host.until(() => guestSeat(host).away);
    await eventually(() => expect(room.all('closed')).toMatchObject([{ code: 1006 }]));
    await leave(host);
  });

  test('a reason is cut to 123 bytes between characters, and a closing socket is safe to use', async () => {
    const {
      code,
      crew: [pilot],
    } = await openLobby(server, ['Eve']);
    const room = await observe(server, code);
    await room.stub().closeThenUse(CloseCode.refused, '🚀'.repeat(40));
    expect(await pilot.until(() => pilot.closed)).toEqual({
      code: CloseCode.refused,
      reason: '🚀'.repeat(30),
    });
  });

  test('a message of megabytes closes its own socket only', async () => {
    const { host, socket } = await lobbyWithBareGuest();
    socket.send(new Uint8Array(4 * 1024 * 1024));
    const [code, reason] = await once(socket, 'close');
    expect([code, String(reason)]).toEqual([
      CloseCode.tooLarge,
      'A message may be at most 1024 bytes',
    ]);
    await host.until(() => guestSeat(host).away);
    await leave(host);
  });

  test('a message whose handler overlaps the join waits for it', async () => {
    const { host, socket } = await lobbyWithBareGuest({
      type: 'SetReady',
      payload: { ready: true },
    });
    await host.until(() => guestSeat(host).ready);
    expect(socket.readyState).toBe(WebSocket.OPEN);
    socket.close();
    await leave(host);
  });

  test('the backlog is read where the runtime reports it', () => {
    expect(socketPort({}, { bufferedAmount: 700 }).backlog()).toBe(700);
    expect(socketPort({}, {}).backlog()).toBe(0);
  });

  test('asking for a room that does not exist stores nothing and sets no alarm', async () => {
    const code = 'ZZZZZZ';
    expect((await server.api(`/api/rooms/${code}`)).status).toBe(404);
    expect((await once(dial(code), 'error'))[0].message).toMatch(/404/);
    const room = await observe(server, code);
    expect(await room.stored()).toEqual({ alarm: null, keys: [] });
  });
});
