import { expect, test } from 'vitest';
import { addPilot } from '../../src/kit/store/pilots/pilots.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { readProfile } from '../../src/kit/store/scores/profiles.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { emptyDatabase, NOON, report } from './store-support.ts';

const ALL = { period: 'all', players: 0, mode: 'classic', limit: 50 };
const WEEK_MS = 7 * 86_400_000;

async function setUp() {
  const db = await emptyDatabase();
  for (const id of 'ABC')
    await addPilot(db, { id, name: `Pilot ${id}`, bot: id === 'C' }, `#${id}`);
  const records = d1Records(db, hostedShooter, () => NOON);
  return {
    db,
    records,
    save: (...parts) => records.saveReport(report(...parts)),
    async board(query = {}, now = NOON) {
      const { entries } = await d1Records(db, hostedShooter, () => now).leaderboard(
        { ...ALL, ...query },
        'A',
      );
      return entries.map((entry) => `${entry.pilotId} ${entry.score}`);
    },
  };
}

const run = (pilotId, score, more = {}) => ({ pilotId, score, ...more });

test('a pilot is found by the hash of the token, and a taken id is not overwritten', async () => {
  const { db, records } = await setUp();
  expect(await addPilot(db, { id: 'C', name: 'Other', bot: false }, '#other')).toBe(false);
  expect(await records.findPilot('#C')).toEqual({ id: 'C', name: 'Pilot C', bot: true });
  expect(await records.findPilot('#other')).toBeNull();
});

test('a board has each pilot’s best ranked run, by team size and mode', async () => {
  const { save, board } = await setUp();
  await save('M1', [run('A', 500), run('B', 700)]);
  await save('M2', [run('A', 900)]);
  await save('M3', [run('A', 100)]);
  await save('M4', [run('B', 9000, { ranked: false })]);
  await save('M5', [run('C', 50)], { mode: 'swarm' });
  expect(await board()).toEqual(['A 900', 'B 700']);
  expect(await board({ limit: 1 })).toEqual(['A 900']);
  expect(await board({ players: 1 })).toEqual(['A 900']);
  expect(await board({ players: 2 })).toEqual(['B 700', 'A 500']);
  expect(await board({ mode: 'swarm' })).toEqual(['C 50']);
});

test('ties go to the earlier finish and then the id, in the list and in your rank', async () => {
  const { records, save, board } = await setUp();
  const standings = await save('M1', [run('B', 500), run('A', 500)]);
  expect(standings.map((standing) => standing.allTimeRank)).toEqual([2, 1]);
  await save('M2', [run('C', 500)], { finishedAt: NOON - 1 });
  await save('M3', [run('C', 500)], { finishedAt: NOON + 1 });
  expect(await board()).toEqual(['C 500', 'A 500', 'B 500']);
  const answers = await Promise.all([...'CABZ'].map((id) => records.leaderboard(ALL, id)));
  expect(answers.map((answer) => answer.yourRank)).toEqual([1, 2, 3, 0]);
});

test('a week starts on Monday and a month on the first, in UTC', async () => {
  const { save, board } = await setUp();
  const [newYear, monday] = ['2027-01-01', '2027-01-04'].map(Date.parse);
  await save('M1', [run('A', 300)], { finishedAt: newYear - 1 });
  await save('M2', [run('B', 200)], { finishedAt: monday - 1 });
  await save('M3', [run('C', 100)], { finishedAt: monday });
  expect(await board({ period: 'week' }, newYear)).toEqual(['A 300', 'B 200']);
  expect(await board({ period: 'week' }, monday)).toEqual(['C 100']);
  expect(await board({ period: 'month' }, newYear - 1)).toEqual(['A 300']);
  expect(await board({ period: 'month' }, newYear)).toEqual(['B 200', 'C 100']);
});

test('a standing has the pilot’s places and the records that the run broke', async () => {
  const { save } = await setUp();
  await save('M1', [run('B', 900)], { finishedAt: NOON - WEEK_MS });
  await save('M2', [run('C', 800)], { finishedAt: NOON - 5 * WEEK_MS });
  const places = { pilotId: 'A', allTimeRank: 3, weekRank: 1, monthRank: 2, achievements: [] };
  expect(await save('M3', [run('A', 500)])).toEqual([
    { ...places, newBestScore: true, newBestWave: true },
  ]);
  expect(await save('M4', [run('A', 500, { wave: 4 })])).toEqual([
    { ...places, newBestScore: false, newBestWave: true },
  ]);
  expect(await save('M5', [run('A', 9000, { ranked: false }), run('Z', 1)])).toMatchObject([
    { pilotId: 'A', allTimeRank: 0, weekRank: 0, monthRank: 0 },
    { pilotId: 'Z', allTimeRank: 0, newBestScore: false },
  ]);
});

test('a report delivered again counts once and gets the same standing', async () => {
  const { db, save } = await setUp();
  const first = await save('M1', [run('A', 500)]);
  await save('M2', [run('A', 600), run('B', 900)]);
  expect(await save('M1', [run('A', 500)])).toEqual(first);
  expect((await readProfile(db, hostedShooter, 'A')).stats).toMatchObject({
    matches: 2,
    totalScore: 1100,
  });
});

test('a pilot who comes back has one run, whichever report arrives last', async () => {
  const { db, save, board } = await setUp();
  await save('M1', [run('A', 200)], { tick: 100 });
  const [standing] = await save('M1', [run('A', 800)], { tick: 900 });
  await save('M1', [run('A', 500)], { tick: 500 });
  expect(standing.newBestScore).toBe(true);
  expect(await board()).toEqual(['A 800']);
  expect((await readProfile(db, hostedShooter, 'A')).history).toMatchObject([
    { matchId: 'M1', score: 800 },
  ]);
});

test('a pilot who leaves early is on the board at once, and stays when the match ends', async () => {
  const { records, save, board } = await setUp();
  await save('M1', [run('A', 200, { players: 2, wave: 1, duration: 5 })], { tick: 100 });
  expect(await board({ players: 2 })).toEqual(['A 200']);
  await save('M1', [run('B', 900, { players: 2 })], { replay: Uint8Array.of(1) });
  expect((await records.leaderboard({ ...ALL, players: 2 }, 'A')).entries).toMatchObject([
    { pilotId: 'B', score: 900, wave: 3, duration: 60, hasReplay: true },
    { pilotId: 'A', score: 200, wave: 1, duration: 5, hasReplay: true },
  ]);
});

test('an entry shows the figures of the run that it stands for', async () => {
  const { records, save } = await setUp();
  const entries = async () => (await records.leaderboard(ALL, 'A')).entries;
  await save('M1', [run('A', 100, { wave: 1, kills: 1 })]);
  await save('M2', [run('A', 200, { wave: 2, kills: 2 })], { tick: 100 });
  await save('M2', [run('A', 200, { wave: 4, kills: 2 })], { tick: 200 });
  expect(await entries()).toMatchObject([{ matchId: 'M2', wave: 4, kills: 2 }]);
  await save('M2', [run('A', 200, { ranked: false })], { tick: 300 });
  expect(await entries()).toMatchObject([{ matchId: 'M1', wave: 1, kills: 1 }]);
});

test('a run that changes team size, week or ranking gives its old boards back', async () => {
  const { save, board } = await setUp();
  await save('M1', [run('A', 100)]);
  await save('M2', [run('A', 200)], { tick: 100 });
  await save('M2', [run('A', 300, { players: 2 })], { tick: 200, finishedAt: NOON + WEEK_MS });
  expect(await board()).toEqual(['A 300']);
  expect(await board({ players: 1 })).toEqual(['A 100']);
  expect(await board({ period: 'week' })).toEqual(['A 100']);
  await save('M2', [run('A', 400, { players: 2, ranked: false })], { tick: 300 });
  expect(await board()).toEqual(['A 100']);
  expect(await board({ players: 2 })).toEqual([]);
});

/** The database, adding up D1's own count of the rows that each call reads. */
function metered(db) {
  const meter = { rows: 0 };
  const counted = (result) => {
    meter.rows += result.meta.rows_read;
    return result;
  };
  const wrap = (inner) => ({
    inner,
    bind: (...values) => wrap(inner.bind(...values)),
    run: () => inner.run(),
    all: () => inner.all().then(counted),
    first: async (column) => counted(await inner.all()).results[0][column],
  });
  const batch = async (statements) => (await db.batch(statements.map((s) => s.inner))).map(counted);
  return {
    meter,
    records: d1Records(
      { prepare: (sql) => wrap(db.prepare(sql)), batch },
      hostedShooter,
      () => NOON,
    ),
  };
}

async function addCrowd(db, records, from, to) {
  const ids = Array.from({ length: to - from }, (_, index) => `P${from + index}`);
  await db
    .prepare(
      `INSERT INTO pilots (id, token_hash, name, bot, created_at) SELECT value, value, value, 0, 0 FROM json_each(?)`,
    )
    .bind(JSON.stringify(ids))
    .run();
  for (let start = 0; start < ids.length; start += 100) {
    const runs = ids.slice(start, start + 100).map((id) => run(id, 10, { players: 1 }));
    await records.saveReport(report(`CROWD${from + start}`, runs));
  }
}

test('ten times the pilots costs a board and a save no more rows', async () => {
  const { db, records: plain } = await setUp();
  const { meter, records } = metered(db);
  async function costs(pilotId, score) {
    meter.rows = 0;
    await records.saveReport(report(`BY${pilotId}`, [run(pilotId, score)]));
    const save = meter.rows;
    expect((await records.leaderboard(ALL, pilotId)).entries).toHaveLength(50);
    return { save, board: meter.rows - save };
  }
  await addCrowd(db, plain, 0, 200);
  const few = await costs('A', 100);
  await addCrowd(db, plain, 200, 2000);
  const many = await costs('B', 200);
  expect(few.board).toBeLessThanOrEqual(200);
  expect(many.board).toBeLessThanOrEqual(few.board);
  expect(many.save).toBeLessThanOrEqual(few.save + 10);

  const [last] = await plain.saveReport(report('LAST', [run('C', 1)]));
  expect(last.allTimeRank).toBe(1001);
});
