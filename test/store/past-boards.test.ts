import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS, periodsAt } from '../../src/kit/store/database/periods.ts';
import { removeScore, setBanned } from '../../src/kit/store/moderation.ts';
import { deletePilot } from '../../src/kit/store/pilots/pilots.ts';
import { readKeptPeriods } from '../../src/kit/store/scores/past-boards.ts';
import { hostedShooter as game } from '../../src/shooter/hosted-game.ts';
import { readFixture } from '../formats/files.ts';
import { openSqlite } from '../sim/sqlite.ts';
import { NOON } from '../worker/store-support.ts';
import { openStore } from './support.ts';

const LATER = NOON + 60 * DAY_MS;
const WEEK = { period: 'week', date: NOON, now: LATER };
const SIZES = 'SELECT count(*) FROM bests WHERE team = 0 GROUP BY period ORDER BY period';

/** Pn is in place n + 1. */
async function withCrowd() {
  const store = await openStore(game, 120);
  const scores = Array.from({ length: 120 }, (_, n) => [`P${n}`, 1000 - n]);
  await store.fly(null, 'M', Object.fromEntries(scores), { run: { players: 1 } });
  return store;
}

test('a week and a month are trimmed to their top hundred a day after they end', async () => {
  const { db, sweep, column, read } = await withCrowd();
  const before = await read({ ...WEEK, pilot: 'P100' });
  expect(before).toMatchObject({ more: false, you: null, entries: { length: 100 } });
  const sizesAfter = async (time) => (await sweep(Date.parse(time))) && column(SIZES);
  expect(await sizesAfter('2026-12-21T23:00Z')).toEqual([120, 120, 120]);
  expect(await sizesAfter('2026-12-22')).toEqual([120, 100, 120]);
  expect(await sizesAfter('2027-01-02')).toEqual([100, 100, 120]);
  expect(await read({ ...WEEK, pilot: 'P100' })).toEqual(before);
  expect(await read({ ...WEEK, offset: 100 })).toEqual({ entries: [], more: false });
  expect(await readKeptPeriods(db)).toEqual({ weeks: ['2026-12-14'], months: ['2026-12'] });
});

test('removal, bans and deletion reach a past board, and bring in nobody who was trimmed', async () => {
  const { db, fly, sweep, board } = await withCrowd();
  await fly(null, 'BETTER', { P1: 5000, P119: 4000 });
  await setBanned(db, 'P0', true);
  await sweep(LATER);
  await removeScore(db, game, 'P1', 'BETTER');
  await removeScore(db, game, 'P119', 'BETTER');
  await deletePilot(db, 'P2');
  await setBanned(db, 'P3', true);
  for (const id of ['P0', 'P110']) await setBanned(db, id, false);
  const entries = await board(WEEK);
  expect(entries.slice(0, 3)).toEqual(['P0 1000', 'P1 999', 'P4 996']);
  expect([entries.length, entries.at(-1)]).toEqual([98, 'P99 901']);
});

test('a week that an earlier version cleared is not brought back with one pilot in it', async () => {
  const { db, column, board } = await withCrowd();
  await column("DELETE FROM bests WHERE period = '2026-12-14'");
  await column("DELETE FROM periods WHERE name = '2026-12-14'");
  await setBanned(db, 'P50', false);
  expect(await board(WEEK)).toEqual([]);
});

test('a hundred crews are kept, and each of their members still finds theirs', async () => {
  const { db, fly, sweep, read, column } = await openStore(game, 204);
  for (let n = 0; n < 102; n++) {
    const crew = [`P${2 * n}`, `P${2 * n + 1}`];
    const scores = Object.fromEntries(crew.map((id) => [id, 1000 - n]));
    await fly(null, `M${n}`, scores, { mode: 'expedition', crew, replay: null });
  }
  await sweep(LATER);
  await setBanned(db, 'P203', false);
  expect(await column(SIZES.replace('bests', 'crew_bests'))).toEqual([100, 100, 102]);
  const { you } = await read({ ...WEEK, mode: 'expedition', limit: 1, pilot: 'P199' });
  expect(you.rank).toBe(100);
});

test("a pilot banned under 0.1.0 gets back this week's and month's places, even if alone in them", async () => {
  const db = openSqlite(() => {});
  onTestFinished(db.close);
  const { week, month } = periodsAt(Date.now());
  const old = [
    ...readFixture('0.1.0', 'database').dump,
    `UPDATE runs SET week = '${week}', month = '${month}'`,
    'UPDATE pilots SET banned = 1',
    'DELETE FROM bests',
  ];
  await db.batch(old.map((sql) => db.prepare(sql)));
  const { id } = await db.prepare('SELECT pilot_id AS id FROM runs WHERE ranked').first();
  await setBanned(db, id, false);
  const { results } = await db.prepare('SELECT period FROM bests WHERE team = 0').all();
  expect(results.map(({ period }) => period).sort()).toEqual([week, month, 'all'].sort());
});
