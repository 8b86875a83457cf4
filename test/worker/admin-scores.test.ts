import { expect, test } from 'vitest';
import { removeScore, setBanned } from '../../src/kit/store/moderation.ts';
import { addPilot } from '../../src/kit/store/pilots/pilots.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { readProfile } from '../../src/kit/store/scores/profiles.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { emptyDatabase, NOON, report } from './store-support.ts';

const run = (matchId, score, changes) => report(matchId, [{ pilotId: 'A', score }], changes);
const onSixBoards = (score) => Array(6).fill(score);

async function pilotWithRuns() {
  const db = await emptyDatabase();
  await addPilot(db, { id: 'A', name: 'Ada', bot: false }, '#A');
  const { saveReport } = d1Records(db, hostedShooter, () => NOON);
  for (const each of [run('LOW', 100), run('TOP', 900), run('MID', 500)]) await saveReport(each);
  const sql = "SELECT -minus_score FROM bests WHERE pilot_id = 'A'";
  return { db, saveReport, bests: async () => (await db.prepare(sql).raw()).flat() };
}

test('the next best takes the place of a removed score, which no report brings back', async () => {
  const { db, saveReport, bests } = await pilotWithRuns();
  expect(await removeScore(db, hostedShooter, 'A', 'TOP')).toBe(900);
  expect(await bests()).toEqual(onSixBoards(500));
  for (const again of [run('TOP', 900), run('TOP', 950, { tick: 2400 })]) {
    expect(await saveReport(again)).toMatchObject([{ allTimeRank: 0 }]);
    expect(await bests()).toEqual(onSixBoards(500));
  }
  expect(await removeScore(db, hostedShooter, 'A', 'NONE')).toBeNull();
});

test('a banned pilot is on no board, and comes back with their best run that still counts', async () => {
  const { db, saveReport, bests } = await pilotWithRuns();
  await removeScore(db, hostedShooter, 'A', 'TOP');
  await setBanned(db, 'A', true);
  expect(await bests()).toEqual([]);
  await saveReport(run('LATE', 700));
  expect(await bests()).toEqual([]);
  await setBanned(db, 'A', false);
  expect(await bests()).toEqual(onSixBoards(700));
});

test("a removed run leaves the pilot's totals and records, and no report brings it back", async () => {
  const { db, saveReport } = await pilotWithRuns();
  const stats = async () => (await readProfile(db, hostedShooter, 'A')).stats;
  const honest = await stats();
  const cheat = { pilotId: 'A', score: 9000, wave: 40, bossKills: 3 };
  await saveReport(report('CHEAT', [cheat]));
  await removeScore(db, hostedShooter, 'A', 'CHEAT');
  expect(await stats()).toEqual(honest);
  await removeScore(db, hostedShooter, 'A', 'CHEAT');
  await saveReport(report('CHEAT', [{ ...cheat, score: 9500 }], { tick: 2400 }));
  expect(await stats()).toEqual(honest);

  const practice = report('SLOW', [{ pilotId: 'A', score: 50, ranked: false }]);
  expect(await saveReport(practice)).toMatchObject([{ newBestScore: true, newBestWave: true }]);
  for (const matchId of ['LOW', 'TOP', 'MID', 'SLOW'])
    await removeScore(db, hostedShooter, 'A', matchId);
  expect(await stats()).toMatchObject({ matches: 0, totalScore: 0, bestScore: 0, bestWave: 0 });
});
