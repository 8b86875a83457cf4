// How many rooms one core keeps on time, over real sockets.
import { once } from 'node:events';
import { buildBundle } from '../test/support/bundle.ts';
import { type Contender, colyseus, edgewing, sendOnly } from './capacity/contenders.ts';
import { allowedCores, cpuMs, pin } from './capacity/cores.ts';
import { Load } from './capacity/load.ts';
import { flag, printTable, quantile } from './figures.ts';
import { installColyseus } from './programs.ts';

const MAX_GAP_MS = 80;
/** 20 Hz, less the drift of a plain interval timer. */
const LEAST_RATE = 19;
const GROWTH = 1.45;
const PRECISION = 1.05;
/** For joins and catching up to be over before a window opens. */
const SETTLE_MS = 1000;
/** Matches that end write their results to the database, which runs on the same core. */
const SETTLE_AFTER_LEAVES_MS = 4000;

const FIRST_ROOMS = flag('first-rooms', 64);
const MOST_ROOMS = flag('most-rooms', 1000);
const WINDOW_SECONDS = flag('window', 3);
/** For all three servers. What one leaves unused goes to the next. */
const BUDGET_SECONDS = flag('budget', 220);

async function trial(load: Load, pid: number, rooms: number) {
  const settle = rooms < load.size ? SETTLE_AFTER_LEAVES_MS : SETTLE_MS;
  await load.resize(rooms);
  await load.wait(settle);
  const before = { server: cpuMs(pid), load: cpuMs(process.pid) };
  const { gaps, rate } = await load.watch(WINDOW_SECONDS * 1000);
  const busy = (cpuMs(pid) - before.server) / (WINDOW_SECONDS * 1000);
  const loadBusy = (cpuMs(process.pid) - before.load) / (WINDOW_SECONDS * 1000);
  const gap = quantile(gaps, 0.99);
  return { rooms, gap, rate, busy, loadBusy, held: gap < MAX_GAP_MS && rate >= LEAST_RATE };
}
type Trial = Awaited<ReturnType<typeof trial>>;

function bracket(trials: Trial[]) {
  const roomsThat = (held: boolean) =>
    trials.filter((each) => each.held === held).map(({ rooms }) => rooms);
  return { held: Math.max(0, ...roomsThat(true)), failed: Math.min(...roomsThat(false)) };
}

/** Grows until a trial fails and then bisects. Null once the answer is close enough. */
function nextSize(trials: Trial[]): number | null {
  const { held, failed } = bracket(trials);
  if (held >= MOST_ROOMS || failed <= Math.max(held * PRECISION, held + 1)) return null;
  if (Number.isFinite(failed)) return Math.round((held + failed) / 2);
  return Math.min(MOST_ROOMS, held === 0 ? FIRST_ROOMS : Math.ceil(held * GROWTH));
}

async function search(contender: Contender, ms: number): Promise<Trial[]> {
  const signal = AbortSignal.timeout(Math.max(0, Math.floor(ms)));
  const outOfTime = once(signal, 'abort').then(() => null);
  const load = new Load(contender, signal);
  const trials: Trial[] = [];
  try {
    for (let rooms = nextSize(trials); rooms; rooms = nextSize(trials)) {
      const result = await Promise.race([outOfTime, trial(load, contender.pid, rooms)]);
      if (!result) break;
      trials.push(result);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    load.shrink(0);
  }
  return trials;
}

const percent = (share: number) => `${(100 * share).toFixed(0)}%`;
const cpuPerRoomTick = ({ busy, rooms, rate }: Trial) => ((1e6 * busy) / (rooms * rate)).toFixed(0);

function report(results: Map<string, Trial[]>): void {
  const ceiling = bracket(results.get('Send-only object') ?? []).held;
  printTable(
    ['Server', 'Rooms held', 'Fewest that failed', 'Of send-only', 'CPU a room-tick (µs)'],
    Array.from(results, ([name, trials]) => {
      const { held, failed } = bracket(trials);
      const best = trials.find(({ rooms }) => rooms === held);
      return [
        name,
        nextSize(trials) ? `${held} (out of time)` : held,
        Number.isFinite(failed) ? failed : '–',
        ceiling > 0 ? percent(held / ceiling) : '–',
        best ? cpuPerRoomTick(best) : '–',
      ];
    }),
  );
  printTable(
    ['Trial', 'Rooms', 'Hz', 'p99 gap (ms)', 'CPU a room-tick (µs)', 'Server core', 'Load core'],
    [...results].flatMap(([name, trials]) =>
      trials.map((each) => [
        name,
        each.rooms,
        each.rate.toFixed(1),
        each.gap.toFixed(0),
        cpuPerRoomTick(each),
        percent(each.busy),
        percent(each.loadBusy),
      ]),
    ),
  );
}

export default async function capacity(): Promise<void> {
  const cores = process.platform === 'linux' ? allowedCores() : [];
  if (cores.length < 2) return console.log('Not measured: this needs Linux and two cores.');
  installColyseus();
  const endsAt = performance.now() + BUDGET_SECONDS * 1000;
  const folder = process.env.EDGEWING_BUNDLE;
  const bundle = folder ? { folder, remove() {} } : await buildBundle();
  // Edgewing's countdowns make its search the slowest, so it goes last.
  const starts = Object.entries({
    Colyseus: colyseus,
    'Send-only object': sendOnly,
    Edgewing: edgewing,
  });
  const results = new Map<string, Trial[]>();
  try {
    pin(process.pid, cores.slice(-1));
    for (const [name, start] of starts) {
      const contender = await start(bundle.folder);
      try {
        pin(contender.pid, cores.slice(0, 1));
        const share = (endsAt - performance.now()) / (starts.length - results.size);
        results.set(name, await search(contender, share));
      } finally {
        await contender.stop();
      }
    }
  } finally {
    pin(process.pid, cores);
    await bundle.remove();
  }
  console.log(`Four clients a room, each changing keys 4 times a second, with the server on one core.
Rooms hold if for ${WINDOW_SECONDS} s they tick at ${LEAST_RATE} Hz or more, with p99 gaps under ${MAX_GAP_MS} ms.\n`);
  report(results);
}
