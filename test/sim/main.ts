import { between } from '../../src/kit/cli/arguments.ts';
import { npmScript } from '../support/script.ts';
import { GAMES } from './rig.ts';
import { simulate } from './simulate.ts';
import { withRealSql } from './sql-database.ts';

/** Two seeds in each ten, one of each game, run the real SQL. */
const runsSql = (seed: number) => seed % 10 < 2;

const seeds = (least: number) => between(least, 2 ** 32 - 1);
const values = npmScript('simulate', 'Plays seeded rooms under faults, and checks the invariants.')
  .option('--seeds <count>', 'how many seeds', seeds(1), 10_000)
  .option('--from <seed>', 'the first of them', seeds(0), 1)
  .option('--seed <seed>', 'trace this one alone', seeds(0))
  .parse()
  .opts();
const tracing = values.seed !== undefined;
const first = values.seed ?? values.from;
const count = tracing ? 1 : values.seeds;

const total = { runs: 0, wakes: 0, failed: 0 };
for (let done = 1; done <= count; done++) {
  const seed = first + done - 1;
  try {
    const game = seed % 2 ? GAMES.shooter : GAMES.toy;
    const play = (newDatabase?) =>
      simulate(seed, { game, newDatabase, trace: tracing ? console.log : undefined });
    const { runs, wakes } = await (runsSql(seed) ? withRealSql(play) : play());
    total.runs += runs;
    total.wakes += wakes;
  } catch (error) {
    total.failed++;
    console.error(`Seed ${seed}:`, tracing ? error : error.message.split('\n')[0]);
  }
  if (done % 500 === 0 || done === count) {
    console.log(`${done} seeds: ${total.runs} runs, ${total.wakes} wakes, ${total.failed} failed`);
  }
}
process.exitCode = total.failed > 0 ? 1 : 0;
