import { parseArgs } from 'node:util';
import { between } from '../src/kit/cli/arguments.ts';
import { type LoadReport, LoadRun } from '../src/kit/cli/load/run.ts';
import { cliShooter } from '../src/shooter/cli/game.ts';
import { startServer } from '../test/support/server.ts';
import { printTable } from './figures.ts';
import { withBundle } from './with-bundle.ts';

const SIZES = '25,50,100,200,300';
const SECONDS_EACH = 5;
const LIMIT_SECONDS = 80;
const ON_TIME = { ticksPerSecond: 19.5, p99: 80 };
/** This far under 20 ticks a second, the process has plainly given out. */
const OVERLOADED_BELOW = 17;

const keptTime = ({ ticks }: LoadReport) =>
  ticks !== null && ticks.ticksPerSecond >= ON_TIME.ticksPerSecond && ticks.gapMs.p99 < ON_TIME.p99;

/** Each size has a process of its own, so that none inherits the last one's backlog. */
async function loadOnce(bundle: string, rooms: number, signal: AbortSignal) {
  const server = await startServer({ bundle });
  try {
    const plan = {
      game: cliShooter,
      rooms,
      seconds: SECONDS_EACH,
      pilots: 4,
      mode: 'classic',
    } as const;
    const report = await new LoadRun(server.url, plan, signal).play(() => {});
    const faults = server.logs.filter(({ ending }) => ending === 'fault').length;
    return { ...report, lost: Math.max(report.lost, faults) };
  } finally {
    await server.stop();
  }
}

async function climb(bundle: string, sizes: number[]): Promise<LoadReport[]> {
  const signal = AbortSignal.timeout(LIMIT_SECONDS * 1000);
  const reports = [];
  for (const rooms of sizes) {
    const report = await loadOnce(bundle, rooms, signal);
    reports.push(report);
    if (signal.aborted || (report.ticks?.ticksPerSecond ?? 0) < OVERLOADED_BELOW) break;
  }
  return reports;
}

function row({ opened, seconds, ticks, drops, started, lost, busy }: LoadReport): string[] {
  const pace =
    seconds && ticks
      ? [ticks.ticksPerSecond, ticks.gapMs.p50, ticks.gapMs.p99].map((value) => value.toFixed(1))
      : ['out of time', '', ''];
  return [opened, ...pace, drops, started, lost, `${Math.round(busy * 100)}%`].map(String);
}

/** `--sizes=2,4` chooses the numbers of rooms. */
export default async function overload(): Promise<void> {
  const options = { sizes: { type: 'string', default: SIZES } } as const;
  const sizes = String(parseArgs({ options, strict: false }).values.sizes).split(',');
  const reports = await withBundle((bundle) => climb(bundle, sizes.map(between(1, 1000))));
  console.log(`The load tool against one workerd process: rooms of four bots, ${SECONDS_EACH} s at each size.
When the tool is busy nearly all the time, the gaps are partly its own.\n`);
  printTable(
    [
      'Rooms',
      'Ticks a second',
      'Gap p50 (ms)',
      'Gap p99 (ms)',
      'Drops',
      'Matches',
      'Lost',
      'Tool busy',
    ],
    reports.map(row),
  );
  const late = reports.find((report) => report.seconds && !keptTime(report));
  const standard = `${ON_TIME.ticksPerSecond} ticks a second with p99 gaps under ${ON_TIME.p99} ms`;
  console.log(
    late
      ? `It first misses ${standard} at ${late.opened} rooms.`
      : `Every size measured kept ${standard}.`,
  );
  if (reports.some(({ lost }) => lost > 0)) throw new Error('Overload lost a match.');
}
