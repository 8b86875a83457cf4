// Options, a minimum of players, lowest-first boards and older versions, on workerd and D1.
import { Validator } from '@seriousme/openapi-schema-validator';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { nodePorts } from '../../src/kit/cli/bots/node-ports.ts';
import { RoomClient } from '../../src/kit/client/index.ts';
import { SocialClient } from '../../src/kit/client/social/social-client.ts';
import { toHostedGame } from '../../src/kit/define/to-hosted-game.ts';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { DAY_MS } from '../../src/kit/store/database/periods.ts';
import { removeScore, setBanned } from '../../src/kit/store/moderation.ts';
import { addPilot } from '../../src/kit/store/pilots/pilots.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { sweep } from '../../src/kit/store/scores/retention.ts';
import laps from '../define/laps.ts';
import { startGameServer } from '../support/game-site.ts';
import { eventually } from './room-support.ts';
import { emptyDatabase, NOON } from './store-support.ts';

const game = toHostedGame(laps);
const mode = 'laps_v1.0';
const DEFAULTS = { laps: 3, walls: false, track: 'Oval' };

let server;
beforeAll(async () => {
  server = await startGameServer('test/define/laps.ts');
});
afterAll(() => server.stop());

const get = async (path) => (await server.api(path)).body;
const scores = async (query, pilot) =>
  (await get(`/api/leaderboard?pilot=${pilot.id}&${query}`)).entries.map(({ score }) => score);

let matches = 0;
async function race(runs, changes = {}, db = server.db) {
  const matchId = `MATCH${String(++matches).padStart(7, '0')}`;
  const usual = { duration: 9, players: 16, ranked: true, achievements: [] };
  const standings = await d1Records(db, game).saveReport({
    ...{ matchId, mode, ruleset: laps.id, speedPercent: 100, tick: 9, finishedAt: Date.now() },
    runs: runs.map(([{ id }, score, more]) => ({ ...usual, pilotId: id, score, ...more })),
    final: true,
    replay: null,
    ...changes,
  });
  return standings.map((standing) => ({ ...standing, matchId }));
}

test('a new room takes options as people type them, and shows them with its minimum', async () => {
  const { token } = await server.newPilot();
  const options = { ' Laps ': '2.50', WALLS: 'On', track: ' c++' };
  const { code } = await server.newRoom(token, { mode: laps.id, options });
  expect(await get(`/api/rooms/${code}`)).toMatchObject({
    mode,
    options: { laps: 2.5, walls: true, track: 'C++' },
    minPlayers: 2,
    playersNeeded: 2,
  });
  const document = await get('/api/openapi.json');
  expect(JSON.stringify(document.paths['/api/rooms'].post)).toContain('"enum":[3,5,2.5]');
  expect(await new Validator().validate(document)).toEqual({ valid: true });
});

test.each([
  [{ options: { laps: 4 } }, 'The option laps must be one of: 3, 5, 2.5.'],
  [{ options: { constructor: 1 } }, 'Each option must be one of: laps, walls, track.'],
  [{ options: { laps: 3, LAPS: 5 } }, 'The option laps is given twice, with different values.'],
  [{ options: { laps: [3] } }, 'The options.laps must be text, a number, true or false.'],
  [{ options: 'laps:5' }, 'The options must be a JSON object of names and values.'],
  [
    { mode: 'laps_v0.9' },
    'The mode laps_v0.9 is an older version. Use laps_v1.0, or give a challenge or a match to beat.',
  ],
])('a room with %j is refused', async (body, message) => {
  const { token } = await server.newPilot();
  const refusal = await server.api('/api/rooms', { token, body });
  expect([refusal.status, refusal.body.error.message]).toEqual([400, message]);
});

test('quick join keeps to the options that it is given', async () => {
  const join = async (options) => {
    const { token } = await server.newPilot();
    return (await server.api('/api/rooms/quick-join', { token, body: { options } })).body.code;
  };
  const long = await join({ laps: 5 });
  expect(await join({ laps: 3 })).not.toBe(long);
  expect(await join({ laps: '5' })).toBe(long);
  expect((await get(`/api/rooms/${long}`)).options).toEqual({ ...DEFAULTS, laps: 5 });
});

test("a match under the host's picks reaches their board, and no other", async () => {
  const pilots = [await server.newPilot(), await server.newPilot()];
  const [winner] = pilots;
  const { code } = await server.newRoom(winner.token);
  const clients = [];
  for (const { token } of pilots) {
    const client = new RoomClient(game, nodePorts(server.url), { code, token, skin: 1 });
    onTestFinished(() => client.close());
    await eventually(() => expect(client.view.options).toEqual(DEFAULTS));
    clients.push(client);
  }
  const [host, guest] = clients;
  const options = { laps: 5, walls: true, track: 'C++' };
  host.setOptions(options);
  await eventually(() => expect(guest.view.options).toEqual(options));
  for (const client of clients) client.send({ type: 'Rematch', payload: { want: true } });
  await eventually(() => expect(host.view.room.phase).toBe('playing'));
  const { matchId } = host.view.room;
  host.setKeys(1);
  await eventually(() => expect(host.confirmed.world.at[1]).toBe(20));
  guest.setKeys(1);
  await eventually(() =>
    expect(host.view.gameOver).toMatchObject({ allTimeRank: 1, newBestScore: true }),
  );

  const times = host.view.results.runs.map(({ score }) => score);
  expect(times[0]).toBeLessThan(times[1]);
  expect(await scores('options=TRACK:@4, walls:true,laps:5&players=2', winner)).toEqual(times);
  expect(await scores('options=track:c,walls:true,laps:5', winner)).toEqual([]);
  expect(await scores('players=2', winner)).toEqual([]);
  expect(await get(`/api/matches/${matchId}`)).toMatchObject({
    mode,
    options,
    runs: times.map((score) => ({ score })),
  });

  const social = new SocialClient(game, nodePorts(server.url), winner, { changed() {}, news() {} });
  onTestFinished(() => social.close());
  const board = { period: 1, players: 0, mode };
  expect(await social.fetchBoard(board, options)).toMatchObject([{ score: times[0] }]);
  expect(await social.fetchBoard(board)).toEqual([]);

  const file = await (await fetch(`${server.url}/api/replays/${matchId}`)).arrayBuffer();
  expect(verifyReplay(game, decodeReplay(game, new Uint8Array(file))).matches).toBe(true);
});

test('the lowest score leads every board, through records, removals and bans', async () => {
  const [ada, bo] = [await server.newPilot(), await server.newPilot()];
  expect(
    await race([
      [ada, 50],
      [bo, 40],
    ]),
  ).toMatchObject([
    { allTimeRank: 2, weekRank: 2, monthRank: 2, newBestScore: true },
    { allTimeRank: 1, weekRank: 1, monthRank: 1, newBestScore: true },
  ]);
  expect(await race([[ada, 60]])).toMatchObject([{ newBestScore: false }]);
  expect(await race([[ada, 1, { ranked: false }]])).toMatchObject([
    { allTimeRank: 0, newBestScore: false },
  ]);
  const record = await race([[ada, 30]], { options: DEFAULTS });
  expect(record[0]).toMatchObject({ allTimeRank: 1, newBestScore: true });
  expect(await race([[ada, 90]], { options: { ...DEFAULTS, laps: 5 } })).toMatchObject([
    { newBestScore: true },
  ]);
  for (const query of ['', 'period=week&players=16', 'period=month&options=laps:3']) {
    expect(await scores(query, ada)).toEqual([30, 40]);
  }
  expect((await get(`/api/leaderboard?limit=1&pilot=${bo.id}`)).you).toMatchObject({
    rank: 2,
    score: 40,
  });
  const { stats, bests, history } = await get(`/api/pilots/${ada.id}`);
  expect(stats.bestScore).toBe(30);
  expect(bests).toEqual([
    { mode, options: { ...DEFAULTS, laps: 5 }, score: 90 },
    { mode, options: DEFAULTS, score: 30 },
  ]);
  expect(history[0]).toMatchObject(bests[0]);

  await removeScore(server.db, game, ada.id, record[0].matchId);
  expect(await scores('', ada)).toEqual([40, 50]);
  expect((await get(`/api/pilots/${ada.id}`)).stats.bestScore).toBe(50);
  await setBanned(server.db, ada.id, true);
  expect([await scores('', bo), await scores('options=laps:5', bo)]).toEqual([[40], []]);
  await setBanned(server.db, ada.id, false);
  expect([await scores('', bo), await scores('options=laps:5', bo)]).toEqual([[40, 50], [90]]);
});

test("an older version's board stays readable, in its own order", async () => {
  const [ada, bo] = [await server.newPilot(), await server.newPilot()];
  await race(
    [
      [ada, 5, { players: 1 }],
      [bo, 7, { players: 1 }],
    ],
    { mode: 'laps_v0.9' },
  );
  expect(await scores('mode=Laps_v0.9&players=1', ada)).toEqual([7, 5]);
  const { error } = await get('/api/leaderboard?mode=laps_v0.9&options=laps:5');
  expect(error.message).toBe('The mode laps_v0.9 has no options.');
});

test('a replay outlives its 30 days while it is at the top of any board', async () => {
  const db = await emptyDatabase();
  const ada = { id: 'A', name: 'Ada', bot: false };
  await addPilot(db, ada, '#A');
  const old = { replay: new Uint8Array(9), finishedAt: NOON - 40 * DAY_MS };
  const boards = [{}, { options: { laps: 5 } }, { options: { walls: true, track: 'C' } }];
  const best = [];
  for (const board of boards) {
    best.push((await race([[ada, 10]], { ...old, ...board }, db))[0].matchId);
    await race([[ada, 20]], { ...old, ...board }, db);
  }
  best.push((await race([[ada, 1, { players: 1 }]], { ...old, mode: 'laps_v0.9' }, db))[0].matchId);
  await sweep(db, game, NOON, 1e9);
  expect((await db.prepare('SELECT match_id FROM replays ORDER BY 1').raw()).flat()).toEqual(best);
});
