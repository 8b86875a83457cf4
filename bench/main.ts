import { cpus } from 'node:os';

type Measure = () => Promise<{ default: () => Promise<void> }>;

/** Each measure prints its own Markdown tables. These run when none is named. */
const DEFAULT: Record<string, Measure> = {
  bytes: () => import('./bytes.ts'),
  frames: () => import('./frames.ts'),
  download: () => import('./download.ts'),
  'tick-time': () => import('./tick-time.ts'),
  capacity: () => import('./capacity.ts'),
  collisions: () => import('./collisions.ts'),
};

/** These are slow, and run only by name. */
const ON_REQUEST: Record<string, Measure> = {
  bill: () => import('./bill.ts'),
  memory: () => import('./memory.ts'),
  overload: () => import('./overload.ts'),
  feel: async () => ({ default: (await import('./feel.ts')).printFeel }),
  rows: async () => ({ default: (await import('./board-rows.ts')).printBoardRows }),
};

const MEASURES = new Map(Object.entries({ ...DEFAULT, ...ON_REQUEST }));

// A flag, written as --name=value, is for the measures to read.
const named = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const chosen = (named.length > 0 ? named : Object.keys(DEFAULT)).map((name) => {
  const load = MEASURES.get(name);
  if (load) return { name, load };
  console.error(`There is no measure "${name}". Choose from: ${[...MEASURES.keys()].join(', ')}.`);
  return process.exit(2);
});

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const { name, load } of chosen) {
  console.log(`\n## ${name}\n`);
  await (await load()).default();
}
