// Usage: npm run simulate -- [--seeds 10000] [--from 1], or --seed N to trace one.
import { parseArgs } from 'node:util';
import { simulate } from './simulate.ts';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '10000' },
    from: { type: 'string', default: '1' },
    seed: { type: 'string' },
  },
});
const first = Number(values.seed ?? values.from);
const count = values.seed ? 1 : Number(values.seeds);
if (!Number.isInteger(first) || !Number.isInteger(count) || count < 1) {
  console.error('--seed, --seeds and --from take whole numbers.');
  process.exit(2);
}

const total = { runs: 0, wakes: 0, failed: 0 };
for (let done = 1; done <= count; done++) {
  const seed = first + done - 1;
  try {
    const { runs, wakes } = await simulate(seed, values.seed ? console.log : undefined);
    total.runs += runs;
    total.wakes += wakes;
  } catch (error) {
    total.failed++;
    console.error(`Seed ${seed}:`, values.seed ? error : error.message.split('\n')[0]);
  }
  if (done % 500 === 0 || done === count) {
    console.log(`${done} seeds: ${total.runs} runs, ${total.wakes} wakes, ${total.failed} failed`);
  }
}
process.exitCode = total.failed > 0 ? 1 : 0;
