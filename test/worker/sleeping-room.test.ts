import { afterAll, beforeAll, expect, test } from 'vitest';
import { nodePorts } from '../../src/kit/cli/bots/node-ports.ts';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { RoomClient } from '../../src/shooter/client/room-client.ts';
import { shooter } from '../../src/shooter/game.ts';
import { Key, shipAt } from '../../src/shooter/sim/index.ts';
import { startServer } from '../support/server.ts';
import { eventually, joinAs, leave, openLobby, storedRuns } from './room-support.ts';

/** The real Worker, which also says how many timers it has set. */
const COUNTING_TIMERS = `
  import worker from './index.js';
  export * from './index.js';
  let timers = 0;
  const real = globalThis.setTimeout;
  globalThis.setTimeout = (...values) => (timers++, real(...values));
  export default {
    fetch: (request, env, context) =>
      request.url.endsWith('/api/timers') ? Response.json(timers) : worker.fetch(request, env, context),
  };`;

let server;
beforeAll(async () => {
  server = await startServer({ wrapper: COUNTING_TIMERS });
});
afterAll(() => server?.stop());

const timers = async () => (await server.api('/api/timers')).body;

async function fly(count) {
  const { code } = await openLobby(server, []);
  const clients = [];
  while (clients.length < count) {
    const { token } = await server.newPilot();
    const client = new RoomClient(nodePorts(server.url), { code, token, skin: 1, stream: 'relay' });
    await eventually(() => expect(client.view.room).not.toBeNull());
    client.send({ type: 'SetReady', payload: { ready: true } });
    clients.push(client);
  }
  const [host] = clients;
  await eventually(() =>
    expect(host.view.room.seats.filter(({ ready }) => ready)).toHaveLength(count),
  );
  host.send({ type: 'StartGame', payload: {} });
  await eventually(() => expect(host.confirmed?.tick).toBeGreaterThan(10));
  return { code, clients, matchId: host.view.room.matchId };
}

const playOn = (client, ticks) => {
  const until = client.confirmed.tick + ticks;
  return eventually(() => expect(client.confirmed.tick).toBeGreaterThan(until));
};

test('a match on the relay stream sets no timer but for a thin visitor, and its replay holds', async () => {
  const { code, clients, matchId } = await fly(2);
  const [host, friend] = clients;
  const before = await timers();
  friend.setKeys(Key.fire);
  await eventually(() => expect(shipAt(host.confirmed, 2).tally.score).toBeGreaterThan(0));
  await playOn(host, 40);
  expect(await timers()).toBe(before);

  const thin = await joinAs(server, code, 'Thin');
  await thin.until(() => thin.all('Snapshot').length > 20);
  await leave(thin);
  await playOn(host, 20);
  const after = await timers();
  expect(after).toBeGreaterThan(before + 15);
  await playOn(host, 40);
  expect(await timers()).toBe(after);

  expect(clients.map(({ stats }) => stats.desyncs)).toEqual([0, 0]);
  for (const client of clients) client.leave();
  await eventually(async () => expect(await storedRuns(server, matchId)).toHaveLength(3));
  await eventually(async () => {
    const file = await (await fetch(`${server.url}/api/replays/${matchId}`)).arrayBuffer();
    expect(verifyReplay(shooter, decodeReplay(shooter, new Uint8Array(file))).matches).toBe(true);
  });
});

test('the alarm alone plays on and pauses when the pilot falls silent', async () => {
  const { code } = await openLobby(server, []);
  const pilot = await joinAs(server, code, 'Quiet', { stream: 'relay' });
  clearInterval(pilot.keepAlive);
  pilot.send('StartGame');
  await pilot.until(() => pilot.latest('RoomState').phase === 'paused');
  expect(pilot.messages.findLast(({ type }) => /Relay/.test(type)).sequence).toBe(60);
  await leave(pilot);
});
