import { expect, test } from 'vitest';
import { addPilot } from '../../src/kit/store/pilots/pilots.ts';
import { saveReport } from '../../src/kit/store/scores/runs.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { MAX_RUNS } from '../../src/shooter/sim/index.ts';
import { emptyDatabase, report } from './store-support.ts';

test('the largest report takes one transaction for scores and one for achievements, within 50 queries and 100 parameters', async () => {
  const db = await emptyDatabase();
  const runs = Array.from({ length: MAX_RUNS }, (_, run) => ({ pilotId: `P${run}`, score: run }));
  for (const { pilotId: id } of runs) await addPilot(db, { id, name: id, bot: false }, id);

  // D1 itself refuses a statement with over 100 parameters.
  const batches = [];
  const queries = [];
  const counted = {
    prepare(sql) {
      queries.push(sql);
      return db.prepare(sql);
    },
    batch(statements) {
      batches.push(queries.slice(-statements.length).join());
      return db.batch(statements);
    },
  };
  const standings = await saveReport(counted, hostedShooter, report('MATCH', runs));
  expect(standings.map(({ allTimeRank }) => allTimeRank)).toEqual(
    runs.map(({ score }) => MAX_RUNS - score),
  );
  const written = (sql) => new Set(sql.match(/(?<=INTO )(runs|bests|careers|achievements)\b/g));
  expect(batches.map(written)).toEqual([
    new Set(['careers', 'runs', 'bests']),
    new Set(['achievements']),
  ]);
  expect(queries.length).toBeLessThanOrEqual(50);
});
