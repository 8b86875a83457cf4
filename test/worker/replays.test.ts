import { afterAll, beforeAll, expect, test } from 'vitest';
import { matchInfo } from '../../src/kit/api/replays.ts';
import { decodeReplay, MAX_REPLAY_BYTES, verifyReplay } from '../../src/kit/match/replay.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { shooter } from '../../src/shooter/game.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { startServer } from '../support/server.ts';
import { eventually, launch, leave, openLobby, shootUntilScored } from './room-support.ts';
import { NOON, report } from './store-support.ts';

let server;
let ada;
beforeAll(async () => {
  server = await startServer();
  ada = await server.newPilot('Ada');
});
afterAll(() => server?.stop());

const save = (...parts) => d1Records(server.db, hostedShooter).saveReport(report(...parts));
const refusal = (status, code) => ({ status, body: { error: { code } } });

async function download(matchId) {
  const response = await fetch(`${server.url}/api/replays/${matchId}`);
  expect(response.status).toBe(200);
  return { file: Buffer.from(await response.arrayBuffer()), headers: response.headers };
}

test('a played match has no replay until it ends, and then one that gives its board’s scores', async () => {
  const { crew } = await openLobby(server, ['Cy', 'Di']);
  await launch(crew);
  const { matchId } = crew[0].latest('RoomState');
  const running = refusal(409, 'match_running');
  await eventually(async () =>
    expect(await server.api(`/api/replays/${matchId}`)).toMatchObject(running),
  );
  await Promise.all(crew.map(shootUntilScored));

  await leave(crew[0]);
  await eventually(async () => {
    const { body } = await server.api(`/api/matches/${matchId}`);
    expect(body).toMatchObject({ finishedAt: null, hasReplay: false, runs: [{ name: 'Cy' }] });
  });
  expect(await server.api(`/api/replays/${matchId}`)).toMatchObject(running);

  await leave(crew[1]);
  const { file, headers } = await eventually(() => download(matchId));
  expect(headers.get('Access-Control-Allow-Origin')).toBe('*');
  const verdict = verifyReplay(shooter, decodeReplay(shooter, file));
  expect(verdict.matches).toBe(true);
  expect(verdict.runs).toHaveLength(2);
  for (const { pilotId, rerun } of verdict.runs) {
    const { you } = (await server.api(`/api/leaderboard?players=2&pilot=${pilotId}`)).body;
    expect(rerun).toBeGreaterThan(0);
    expect(you).toMatchObject({ matchId, score: rerun, hasReplay: true });
  }
});

test.each(['012', '021', '102', '120', '201', '210'])(
  'the start, a departure and the end give one result in the order %s, twice over',
  async (order) => {
    const matchId = `PARTSMXED${[...order].map((index) => 'ABC'[index]).join('')}`;
    const run = (score) => [{ pilotId: ada.id, score }];
    const parts = [
      [[], { tick: 0, finishedAt: NOON - 9000 }],
      [run(10), { tick: 100, finishedAt: NOON - 4000 }],
      [run(30), { tick: 180, replay: Uint8Array.of(0, 255, 7) }],
    ];
    for (const index of order + order) await save(matchId, ...parts[index]);
    expect(matchInfo.parse((await server.api(`/api/matches/${matchId}`)).body)).toEqual({
      matchId,
      mode: 'classic',
      speedPercent: 100,
      finishedAt: NOON / 1000,
      hasReplay: true,
      runs: [{ pilotId: ada.id, name: 'Ada', score: 30, wave: 3, kills: 7, ranked: true }],
    });
    expect([...(await download(matchId.toLowerCase())).file]).toEqual([0, 255, 7]);
  },
);

test('the largest possible file is stored and comes back byte for byte', async () => {
  const replay = Uint8Array.from(
    { length: MAX_REPLAY_BYTES },
    (_, index) => index * 31 + (index >> 9),
  );
  await save('HUGEHUGEHUGE', [{ pilotId: ada.id, score: 1 }], { replay });
  expect((await download('HUGEHUGEHUGE')).file.equals(replay)).toBe(true);
});

test.each([
  ['/api/replays/AAAAAAAAAAAA', 404, 'replay_not_found'],
  ['/api/replays/000000000000', 404, 'replay_not_found'],
  ['/api/replays/short', 400, 'invalid_request'],
  ['/api/matches/AAAAAAAAAAAA', 404, 'match_not_found'],
])('%s is refused with %i %s', async (path, status, code) => {
  expect(await server.api(path)).toMatchObject(refusal(status, code));
});
