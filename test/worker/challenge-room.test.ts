// From an operator's challenge to its board, through real rooms and D1.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { nodePorts } from '../../src/kit/cli/bots/node-ports.ts';
import { decodeReplay } from '../../src/kit/match/replay.ts';
import { RoomClient } from '../../src/shooter/client/room-client.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import { eventually } from './room-support.ts';

const SECRET = 'a-secret-that-is-long-enough-for-an-operator';

let server;
beforeAll(async () => {
  server = await startServer({ vars: { ADMIN_SECRET: SECRET } });
});
afterAll(() => server.stop());

const get = async (path) => (await server.api(path)).body;

async function put(id, terms) {
  const body = { name: 'The Cup', mode: 'classic', ...terms };
  const { status } = await server.api(`/api/admin/challenges/${id}`, {
    method: 'PUT',
    token: SECRET,
    body,
  });
  expect(status).toBeLessThan(300);
}

async function enter({ token }, request) {
  const { code } = await server.newRoom(token, request);
  const client = new RoomClient(nodePorts(server.url), { code, token, skin: 1 });
  onTestFinished(() => client.close());
  await eventually(() => expect(client.view.room).toBeTruthy());
  return { client, code };
}

async function start(client) {
  client.send({ type: 'StartAtOnce', payload: {} });
  await eventually(() => expect(client.view.room.phase).toBe('playing'));
  return client.view.room.matchId;
}

async function replayAfterLeaving(client) {
  const { matchId } = client.view.room;
  client.leave();
  await eventually(async () => expect((await get(`/api/matches/${matchId}`)).hasReplay).toBe(true));
  const file = await (await fetch(`${server.url}/api/replays/${matchId}`)).arrayBuffer();
  return decodeReplay(hostedShooter, new Uint8Array(file));
}

test('of two rooms that start at once on one attempt, one run reaches the board', async () => {
  await put('cup', { seed: 4242, attempts: 1 });
  const pilot = await server.newPilot();
  const rooms = [
    await enter(pilot, { challenge: ' Cup ' }),
    await enter(pilot, { challenge: 'cup' }),
  ];
  const clients = rooms.map(({ client }) => client);
  const matchIds = await Promise.all(clients.map(start));
  const rankings = clients.map(({ view }) => view.challenge.ranking);
  expect(rankings.toSorted()).toEqual(['noAttempts', 'ranked']);
  const matchId = matchIds[rankings.indexOf('ranked')];
  for (const client of clients) expect((await replayAfterLeaving(client)).setup.seed).toBe(4242);

  expect((await get('/api/leaderboard?challenge=cup')).entries).toMatchObject([
    { pilotId: pilot.id, matchId },
  ]);
  expect((await get('/api/leaderboard')).entries).toEqual([]);

  const rival = await server.newPilot();
  const { code } = await server.newRoom(rival.token, { beat: matchId.toLowerCase() });
  const info = await get(`/api/rooms/${code}`);
  expect(info).toMatchObject({ challenge: { id: 'cup', name: 'The Cup' }, beat: matchId });
  expect(JSON.stringify(info)).not.toContain('4242');
  const old = await ThinClient.join(server.url, { code, token: rival.token });
  onTestFinished(() => old.close());
  old.send('GetLeaderboard', { period: 1, limit: 10, players: 0 });
  expect((await old.next('LeaderboardData')).entries).toMatchObject([
    { rank: 1, name: pilot.name },
  ]);
  expect(old.latest('RoomChallenge')).toBeUndefined();
});

test('a match to beat gives its seed, mode and speed, and nothing is ranked', async () => {
  const pilot = await server.newPilot();
  const first = await enter(pilot, { mode: 'swarm', speedPercent: 150 });
  const beat = await start(first.client);
  const early = await server.api('/api/rooms', { token: pilot.token, body: { beat } });
  expect(early.body.error.code).toBe('match_running');
  const { setup } = await replayAfterLeaving(first.client);

  const { client } = await enter(pilot, { beat });
  const matchId = await start(client);
  expect(client.view.challenge).toMatchObject({ id: '', beat, ranking: 'noChallenge' });
  expect(await replayAfterLeaving(client)).toMatchObject({ mode: 'swarm', setup });
  expect((await get(`/api/matches/${matchId}`)).runs).toMatchObject([{ ranked: false }]);
});

test('a room is refused with the reason, and quick join leads nobody into one', async () => {
  await put('later', { opensAt: 4_102_444_800 });
  await put('open', {});
  const pilot = await server.newPilot();
  const refusal = async (body) => {
    const { status, body: answer } = await server.api('/api/rooms', { token: pilot.token, body });
    return `${status} ${answer.error?.message}`;
  };
  expect(await refusal({ challenge: 'later' })).toMatch(/^409 .*2100/);
  expect(await refusal({ challenge: 'never' })).toMatch(/^404 No challenge/);
  expect(await refusal({ challenge: 7 })).toBe('400 The challenge must be text.');
  expect(await refusal({ beat: 'ABCDEFGHJKMN' })).toMatch(/^404 No match/);
  expect(await refusal({ challenge: 'open', mode: 'swarm' })).toMatch(/^400 .* the mode classic/);
  expect(await refusal({ challenge: 'open', speedPercent: 50 })).toMatch(/^400 .* speed of 100%/);
  expect(await refusal({ challenge: 'open', options: { laps: 3 } })).toMatch(/^400 .*option/);

  const { code } = await enter(pilot, { challenge: 'open', mode: 'Classic', public: true });
  await eventually(async () =>
    expect((await get('/api/rooms')).rooms).toMatchObject([{ code, challenge: { id: 'open' } }]),
  );
  const { token } = await server.newPilot();
  const placed = await server.api('/api/rooms/quick-join', { token, body: {} });
  expect([placed.status, placed.body.code === code]).toEqual([200, false]);
});

test('a room opens for a challenge that closes later than any alarm can be set', async () => {
  await put('forever', { closesAt: '9999-12-31' });
  const { client } = await enter(await server.newPilot(), { challenge: 'forever' });
  expect(client.view.challenge.closesAt).toBe(Date.UTC(9999, 11, 31) / 1000);
  await start(client);
  expect(JSON.stringify(server.logs)).not.toContain('2189');
});
