import { cpus } from 'node:os';
import { Argument } from 'commander';
import { between } from '../src/kit/cli/arguments.ts';
import { npmScript } from '../test/support/script.ts';
import { importSqlAsText } from '../test/support/sql-modules.ts';

type Measure = () => Promise<{ default: () => Promise<void> }>;

/** Each measure prints its own Markdown tables. These run when none is named. */
const DEFAULT: Record<string, Measure> = {
  bytes: () => import('./bytes.ts'),
  frames: () => import('./frames.ts'),
  download: () => import('./download.ts'),
  'tick-time': () => import('./tick-time.ts'),
  capacity: () => import('./capacity.ts'),
  collisions: () => import('./collisions.ts'),
  'plain-data': () => import('./plain-data.ts'),
};

/** These are slow, and run only by name. */
const ON_REQUEST: Record<string, Measure> = {
  bill: () => import('./bill.ts'),
  'own-game': () => import('./own-game.ts'),
  'first-flight': () => import('./first-flight.ts'),
  directory: () => import('./directory.ts'),
  'request-cpu': () => import('./request-cpu.ts'),
  memory: () => import('./memory.ts'),
  overload: () => import('./overload.ts'),
  feel: async () => ({ default: (await import('./feel.ts')).printFeel }),
  rows: async () => ({ default: (await import('./board-rows.ts')).printBoardRows }),
  kept: async () => {
    importSqlAsText();
    return { default: (await import('./kept-bytes.ts')).printKeptBytes };
  },
};

const MEASURES = new Map(Object.entries({ ...DEFAULT, ...ON_REQUEST }));

const count = between(1, 100_000);

// The flags are only checked here. Each measure reads its own.
const { args: named } = npmScript(
  'bench',
  `Measures Edgewing. By default: ${Object.keys(DEFAULT).join(', ')}.`,
)
  .addArgument(new Argument('[measures...]', 'what to measure').choices([...MEASURES.keys()]))
  .option('--laps <count>', 'tick-time: how often each match is played', count)
  .option('--rooms <count>', 'capacity, memory: how many rooms', count)
  .option('--pilots <count>', 'capacity: only this size of crew', between(1, 4))
  .option('--rounds <count>', 'capacity: how many turns each server takes', count)
  .option('--window <seconds>', 'capacity: how long each turn is watched', count)
  .option('--sizes <list>', 'overload: numbers of rooms, such as 2,4', (list) =>
    list.split(',').map(between(1, 1000)),
  )
  .parse();
const chosen = named.length > 0 ? named : Object.keys(DEFAULT);

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n## ${name}\n`);
  await (await MEASURES.get(name)?.())?.default();
}
