// The Worker, its objects and D1, hosting a game that is not the shooter.
import { Validator } from '@seriousme/openapi-schema-validator';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { answersWith } from '../../src/kit/api/figures.ts';
import { nodePorts } from '../../src/kit/cli/bots/node-ports.ts';
import { RoomClient } from '../../src/kit/client/index.ts';
import { SocialClient } from '../../src/kit/client/social/social-client.ts';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { addPilot } from '../../src/kit/store/pilots/pilots.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { readProfile } from '../../src/kit/store/scores/profiles.ts';
import { BOOST, THROTTLE, toy } from '../toy/game.ts';
import { startToyServer } from '../toy/server.ts';
import { eventually } from './room-support.ts';
import { emptyDatabase, NOON } from './store-support.ts';

let server;
beforeAll(async () => {
  server = await startToyServer();
});
afterAll(() => server.stop());

const get = async (path) => (await server.api(path)).body;

test("the toy's Worker holds nothing of the shooter, and describes the toy", async () => {
  expect(server.sources).toContain('src/kit/worker/router.ts');
  expect(server.sources.filter((file) => file.includes('shooter'))).toEqual([]);
  const document = await get('/api/openapi.json');
  expect(JSON.stringify(document)).toContain('"enum":["dash","marathon"]');
  expect(JSON.stringify(document)).not.toMatch(/wave|kills|classic/i);
  expect(await new Validator().validate(document)).toEqual({ valid: true });
});

test("requests are held to the toy's modes and seats", async () => {
  const { token } = await server.newPilot();
  const refused = await server.api('/api/rooms', { token, body: { mode: 'classic' } });
  expect(refused.body.error.message).toBe('The mode must be one of: dash, marathon.');
  const { error } = await get('/api/leaderboard?players=7');
  expect(error.message).toBe('The players must be a whole number from 0 to 6.');
  const { code } = await server.newRoom(token);
  expect((await get(`/api/rooms/${code}`)).mode).toBe('dash');
  expect(await (await fetch(`${server.url}/r/${code}`)).text()).toContain('6 of 6 seats are free');
});

test('six pilots quick-join one room, and their race reaches a board, a profile and a replay', async () => {
  const pilots = await Promise.all(Array.from({ length: 7 }, () => server.newPilot()));
  const codes = [];
  for (const { token } of pilots) {
    codes.push((await server.api('/api/rooms/quick-join', { token, body: {} })).body.code);
  }
  const [code] = codes;
  expect(codes.map((each) => each === code)).toEqual([true, true, true, true, true, true, false]);

  const clients = [];
  for (const { token } of pilots.slice(0, toy.seats)) {
    const client = new RoomClient(toy, nodePorts(server.url), { code, token, skin: 1 });
    onTestFinished(() => client.close());
    await eventually(() => expect(client.view.seat).toBe(clients.length + 1));
    client.send({ type: 'SetReady', payload: { ready: true } });
    clients.push(client);
  }
  const [host] = clients;
  await eventually(() => expect(host.view.room.seats.every((seat) => seat.ready)).toBe(true));
  if (host.view.room.phase === 'lobby') host.send({ type: 'StartGame', payload: {} });
  await eventually(() => expect(host.view.room.phase).toBe('playing'));
  const { matchId } = host.view.room;
  host.setKeys(THROTTLE | BOOST);
  await eventually(() => expect(host.view.room.phase).toBe('results'));

  const [winner] = pilots;
  const entries = await eventually(async () => {
    const board = await get(`/api/leaderboard?players=6&pilot=${winner.id}`);
    expect(board.entries).toHaveLength(6);
    return board.entries;
  });
  const { score, duration, finishedAt } = entries[0];
  const run = { score, duration, players: 6, finishedAt, matchId, hasReplay: true };
  expect(score).toBeGreaterThanOrEqual(4000);
  expect(entries[0]).toEqual({ rank: 1, pilotId: winner.id, name: winner.name, ...run });

  const { stats, history } = await get(`/api/pilots/${winner.id}`);
  expect(stats).toEqual({
    matches: 1,
    secondsFlown: duration,
    totalScore: score,
    bestScore: score,
  });
  expect(history).toEqual([{ ...run, mode: 'dash', ranked: true }]);

  const social = new SocialClient(toy, nodePorts(server.url), winner, { changed() {}, news() {} });
  onTestFinished(() => social.close());
  expect(await social.fetchBoard({ period: 0, players: 6, mode: 'dash' })).toMatchObject([run]);

  const file = await (await fetch(`${server.url}/api/replays/${matchId}`)).arrayBuffer();
  const { matches, runs } = verifyReplay(toy, decodeReplay(toy, new Uint8Array(file)));
  expect(matches).toBe(true);
  expect(Object.fromEntries(runs.map(({ pilotId, rerun }) => [pilotId, rerun]))).toEqual(
    Object.fromEntries(entries.map((entry) => [entry.pilotId, entry.score])),
  );
});

test("a game's own figures reach its standings, boards, profiles and achievements", async () => {
  const breakdown = { name: 'passes', kinds: ['inside', 'outside'] };
  const figures = { progress: 'lap', totals: ['boosts'], breakdown };
  const game = {
    ...toy,
    figures,
    earnedInCareer: ({ passes }) => (passes.outside >= 4 ? [7] : []),
  };
  const db = await emptyDatabase();
  await addPilot(db, { id: 'A', name: 'Ada', bot: false }, '#A');
  const records = d1Records(db, game, () => NOON);
  const match = { mode: 'dash', ruleset: 'dash-1', speedPercent: 100, tick: 9, finishedAt: NOON };
  const usual = { pilotId: 'A', duration: 9, players: 5, ranked: true, achievements: [] };
  const race = (matchId, score, lap) =>
    records.saveReport({
      ...match,
      matchId,
      runs: [{ ...usual, score, lap, boosts: 3, passes: [1, 2] }],
    });

  expect(await race('M1', 50, 4)).toMatchObject([{ newBestLap: true, achievements: [] }]);
  expect(await race('M2', 60, 3)).toMatchObject([{ newBestLap: false, achievements: [7] }]);
  const board = await records.leaderboard(
    { mode: 'dash', period: 'all', players: 5, limit: 9 },
    'A',
  );
  expect(board.entries).toMatchObject([{ score: 60, lap: 3, boosts: 3 }]);
  const profile = await readProfile(db, game, 'A');
  expect(profile.stats).toMatchObject({ boosts: 6, bestLap: 4, passes: { inside: 2, outside: 4 } });
  expect(answersWith(figures).pilotProfile.parse(profile)).toEqual(profile);
});
