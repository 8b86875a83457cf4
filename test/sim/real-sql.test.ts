// The simulator, with the real store and a real SQLite in place of the fake database.
import { expect, test } from 'vitest';
import { supersedes } from '../../src/kit/store/scores/profiles.ts';
import { GAMES } from './rig.ts';
import { simulate } from './simulate.ts';
import { withRealSql } from './sql-database.ts';

const SEEDS = [21, 22, 23, 24];

const simulateOnSql = (seed, name, rewrite?) =>
  withRealSql((newDatabase) => simulate(seed, { game: GAMES[name], newDatabase }), rewrite);

test.each(SEEDS.flatMap((seed) => Object.keys(GAMES).map((name) => [seed, name])))(
  'seed %i of the %s stores what was flown',
  async (seed, name) => {
    expect((await simulateOnSql(seed, name)).runs).toBeGreaterThan(0);
  },
);

test.each([
  [
    'keeps the first report of a run',
    [`AND NOT ${supersedes('runs')})`, ')'],
    /not the runs that were flown/,
  ],
  [
    'adds a run to a career each time it is reported',
    [' - coalesce(old.score, 0)', ''],
    /not the sum of its runs/,
  ],
  ['drops every new replay', ['(SELECT bytes - ?1 ', '(SELECT bytes + ?1 '], /a replay disagrees/],
  [
    "keeps a pilot's worst run on the board",
    ['< (minus_score, finished_at, match_id)', '> (minus_score, finished_at, match_id)'],
    /does not have a pilot's best run/,
  ],
])('the simulator finds a query that %s', async (_, [right, wrong], symptom) => {
  const search = async () => {
    for (let seed = 1; seed <= 30; seed++) {
      await simulateOnSql(seed, 'toy', (sql) => sql.replaceAll(right, wrong));
    }
  };
  await expect(search()).rejects.toThrow(symptom);
});
