// The two steps of a request that come nearest to a free Worker's 10 ms. Each sample is a new
// process, since what counts is the first call.
import { execFileSync } from 'node:child_process';
import { printTable, quantile } from './figures.ts';

const SAMPLES = 3;

const FILTER = `const { isOffensive, warmUpFilter } = await import('./src/api/name-filter.ts');`;
const replay = (bytes: number) => `
  const { fromHex, toHex } = await import('./src/store/hex.ts');
  const file = (await import('node:crypto')).randomBytes(${bytes});
  const numbers = JSON.stringify([...file]), hex = JSON.stringify(file.toString('hex'));`;

type Step = [name: string, prepare: string, work: string];

const STEPS: Step[] = [
  ['First name, cold filter', FILTER, `isOffensive('Cobalt Heron')`],
  [
    'First name, filter warmed at start',
    `${FILTER} warmUpFilter();`,
    `isOffensive('Cobalt Heron')`,
  ],
  ['Warming the filter', FILTER, 'warmUpFilter()'],
  ...[200_000, 1_900_000].flatMap((bytes): Step[] => [
    [
      `Read ${bytes / 1000} kB as numbers`,
      replay(bytes),
      'new Uint8Array(Array.from(JSON.parse(numbers)))',
    ],
    [`Read ${bytes / 1000} kB as hex`, replay(bytes), 'fromHex(JSON.parse(hex))'],
    [`Write ${bytes / 1000} kB as numbers`, replay(bytes), 'JSON.stringify(Array.from(file))'],
    [`Write ${bytes / 1000} kB as hex`, replay(bytes), 'JSON.stringify(toHex(file))'],
  ]),
];

function cpuMs([, prepare, work]: Step): number {
  const program = `${prepare} const start = process.cpuUsage(); ${work};
    const { user, system } = process.cpuUsage(start); console.log((user + system) / 1000);`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', program];
  return Number(execFileSync(process.execPath, flags));
}

export default async function requestCpu(): Promise<void> {
  const median = (step: Step) =>
    quantile(
      Array.from({ length: SAMPLES }, () => cpuMs(step)),
      0.5,
    );
  printTable(
    ['Step', 'CPU, ms'],
    STEPS.map((step) => [step[0], median(step).toFixed(1)]),
  );
}
