import { expect, test } from 'vitest';
import { removeScore, renamePilot, setBanned } from '../../src/kit/store/moderation.ts';
import { addPilot, changePilot, deletePilot } from '../../src/kit/store/pilots/pilots.ts';
import { readBoard, readFriendsBoard } from '../../src/kit/store/scores/boards.ts';
import { readMatch } from '../../src/kit/store/scores/matches.ts';
import { readProfile } from '../../src/kit/store/scores/profiles.ts';
import { DEFAULT_REPLAY_BUDGET, sweep } from '../../src/kit/store/scores/retention.ts';
import { saveReport } from '../../src/kit/store/scores/runs.ts';
import { hostedShooter as game } from '../../src/shooter/hosted-game.ts';
import { emptyDatabase, NOON, report } from './store-support.ts';

const ALL = { period: 'all', players: 0, mode: 'expedition', limit: 50, offset: 0 };
const DAY_MS = 86_400_000;
const line = ({ crew, score }) => `${crew.map(({ name }) => name).join('+')} ${score}`;

async function setUp() {
  const db = await emptyDatabase();
  for (const id of 'ABCD') await addPilot(db, { id, name: id, bot: false }, `#${id}`);
  const send = (matchId, runs, changes) =>
    saveReport(db, game, report(matchId, runs, { mode: 'expedition', ...changes }), 1e9);
  const read = (query = {}) => readBoard(db, game, { ...ALL, ...query }, NOON);
  return {
    db,
    send,
    read,
    board: async (query) => (await read(query)).entries.map(line),
    fly(matchId, ids, score, { won = 0, guests = [], ...changes } = {}) {
      const crew = [...ids];
      const runs = [
        ...crew.map((pilotId) => ({ pilotId, score, won, players: crew.length })),
        ...guests.map((pilotId) => ({ pilotId, score: 0, ranked: false })),
      ];
      return send(matchId, runs, { crew, final: true, ...changes });
    },
  };
}

test('a board has each crew once, by size, period and difficulty, and ties go to the earlier', async () => {
  const { db, fly, board, read } = await setUp();
  await fly('M1', 'AB', 500);
  await fly('M2', 'AB', 900, { won: 1, guests: ['D'] });
  await fly('M3', 'ABC', 700, { finishedAt: NOON - 8 * DAY_MS });
  await fly('M4', 'A', 700);
  await fly('M5', 'CD', 100, { options: { difficulty: 'hard' } });
  const standings = await fly('M6', 'ABC', 600);
  expect(await board()).toEqual(['A+B 900', 'A+B+C 700', 'A 700']);
  expect(await board({ period: 'week' })).toEqual(['A+B 900', 'A 700', 'A+B+C 600']);
  expect(await board({ players: 2 })).toEqual(['A+B 900']);
  expect(await board({ options: { difficulty: 'hard' } })).toEqual(['C+D 100']);
  expect(standings[0]).toMatchObject({ allTimeRank: 2, weekRank: 3, newBestScore: false });

  const top = { rank: 1, pilotId: 'A', name: 'A', matchId: 'M2', won: true, wave: 3, kills: 7 };
  expect((await read({ pilot: 'B' })).you).toMatchObject(top);
  expect((await read({ pilot: 'A', offset: 2 })).you).toMatchObject(top);
  expect((await read({ pilot: 'C', limit: 1 })).you).toMatchObject({ rank: 2, won: false });
  expect((await read({ pilot: 'D' })).you).toBeNull();
  const match = await readMatch(db, game, 'M2');
  expect([line({ ...match, score: match.runs.length }), match.won]).toEqual(['A+B 3', true]);

  await db.exec(
    "INSERT INTO friends (pilot_id, friend_id) VALUES ('B','C'), ('C','B'), ('B','A'), ('A','B')",
  );
  const friends = await readFriendsBoard(db, game, ALL, 'B', NOON);
  expect(friends.map(line)).toEqual(['A+B 900', 'A+B+C 700']);
});

test("the crew's result replaces a leaver's, in any order and on the same tick, and counts once", async () => {
  const { db, send, fly, board } = await setUp();
  const leave = () => send('M1', [{ pilotId: 'A', score: 300, ranked: false }]);
  await leave();
  expect(await board()).toEqual([]);
  for (const step of [() => fly('M1', 'AB', 500, { won: 1 }), leave, () => fly('M1', 'AB', 500)]) {
    await step();
    expect(await board()).toEqual(['A+B 500']);
  }
  expect(await readProfile(db, game, 'A')).toMatchObject({
    stats: { matches: 1, totalScore: 500, kills: 7, bestWave: 0 },
    bests: [{ mode: 'expedition', score: 500 }],
    history: [{ score: 500, ranked: true, won: true }],
  });
});

test('an entry follows its members through renames, bans and deletion', async () => {
  const { db, fly, board, read } = await setUp();
  await fly('M1', 'AB', 500);
  await fly('M2', 'B', 100);
  await changePilot(db, '#A', { name: 'Ada' });
  await renamePilot(db, 'B', 'Bo');
  expect(await board()).toEqual(['Ada+Bo 500', 'Bo 100']);
  await setBanned(db, 'B', true);
  expect(await board()).toEqual(['Ada 500']);
  await setBanned(db, 'B', false);
  expect(await board()).toEqual(['Ada+Bo 500', 'Bo 100']);
  await deletePilot(db, '#A');
  expect(await board()).toEqual(['Bo 500', 'Bo 100']);
  expect((await read()).entries[0]).toMatchObject({ pilotId: 'B', name: 'Bo', players: 2 });
  await deletePilot(db, '#B');
  for (const table of ['crews', 'crew_bests'])
    expect(await db.prepare(`SELECT * FROM ${table}`).raw()).toEqual([]);
});

test("removing a member's score removes the crew's, and removing a guest's does not", async () => {
  const { db, send, fly, board, read } = await setUp();
  await fly('M1', 'AB', 500);
  await fly('M2', 'AB', 900, { guests: ['C'] });
  await removeScore(db, game, 'C', 'M2');
  expect(await board()).toEqual(['A+B 900']);
  expect(await removeScore(db, game, 'B', 'M2')).toBe(900);
  expect((await read({ pilot: 'A', offset: 1 })).you.score).toBe(500);
  expect((await readProfile(db, game, 'A')).stats).toMatchObject({ bestScore: 500, bestWave: 0 });

  await send('M3', [{ pilotId: 'A', score: 800, ranked: false }]);
  await removeScore(db, game, 'A', 'M3');
  await fly('M3', 'AB', 9000);
  expect(await board()).toEqual(['A+B 500']);
});

test("the sweep keeps the replay of each crew's entry, and its past weeks", async () => {
  const { db, fly } = await setUp();
  const replay = new Uint8Array(9);
  await fly('M1', 'AB', 500, { replay });
  await fly('M2', 'AB', 900, { replay });
  await fly('M3', 'CD', 800, { replay });
  // Neither pilot's own best, on any board.
  await fly('M4', 'AC', 100, { replay });
  await sweep(db, game, NOON + 60 * DAY_MS, DEFAULT_REPLAY_BUDGET);
  const column = async (sql) => (await db.prepare(sql).raw()).flat();
  expect(await column('SELECT match_id FROM replays ORDER BY 1')).toEqual(['M2', 'M3', 'M4']);
  expect(await column('SELECT DISTINCT period FROM crew_bests ORDER BY 1')).toEqual([
    '2026-12',
    '2026-12-14',
    'all',
  ]);
});
