import {
  measureFeel,
  measureResponse,
  percent,
  percentile,
  type Share,
} from '../test/client/feel.ts';
import { ROUTES, type Route } from '../test/client/sortie.ts';

const SEEDS = [1, 2, 3];
const MINUTES = 3;
const PRESSES_A_SEED = 10;

const relay = (route: Route): Route => ({ ...route, stream: 'relay' });

const COLUMNS = {
  '150 ms': relay(ROUTES.clean),
  '150 ms ± 30': relay(ROUTES.jittery),
  '300 ms ± 30': relay(ROUTES.far),
  '1 s stalls': relay(ROUTES.stalling),
  'inputs, 150 ± 30': ROUTES.jittery,
  'expedition ± 30': { ...relay(ROUTES.jittery), mode: 'expedition' },
};

const rate = (share: Share) => `${percent(share).toFixed(2)}% of ${share.of}`;

async function column(route: Route): Promise<Record<string, string | number>> {
  const four = await measureFeel(route, 4, SEEDS, MINUTES * 60);
  const lone = await measureFeel(route, 1, SEEDS, MINUTES * 60);
  const { ship, shot } = await measureResponse(route, SEEDS, PRESSES_A_SEED);
  return {
    'Key to ship, most (frames)': Math.max(...ship),
    'Key to shot, most (frames)': Math.max(...shot),
    'Late inputs': rate(four.late),
    'Lead, median (ms)': percentile(four.leads, 50).toFixed(0),
    'Lead, 99% (ms)': percentile(four.leads, 99).toFixed(0),
    'Lead, most (ms)': percentile(four.leads, 100).toFixed(0),
    "Lone pilot's hits disputed": `${lone.disputed.count} of ${lone.disputed.of}`,
    'Kills undone': rate(four.undone),
    'Hits on you unpredicted': rate(four.unpredicted),
    'Teammate, 95% (px a frame)': percentile(four.strides, 95).toFixed(1),
    'Teammate, 99% (px a frame)': percentile(four.strides, 99).toFixed(1),
    'Teammate off by, 95% (px)': percentile(four.offsets, 95).toFixed(0),
    'Frames held': `${percent(four.held).toFixed(2)}%`,
    Desyncs: four.desyncs + lone.desyncs,
    'Minutes flown, four + lone': `${four.minutes.toFixed(0)} + ${lone.minutes.toFixed(0)}`,
  };
}

/** How the game feels on four kinds of link, on the input stream and on an expedition. Time is simulated, so every run prints the same. */
export async function printFeel(): Promise<void> {
  console.log(
    `Feel: bots at 60 frames a second, ${SEEDS.length} seeds of up to ${MINUTES} minutes`,
  );
  const columns = [];
  for (const route of Object.values(COLUMNS)) columns.push(await column(route));
  const print = (name: string, cells: unknown[]) =>
    console.log(name.padEnd(28) + cells.map((cell) => String(cell).padStart(17)).join(''));
  print('', Object.keys(COLUMNS));
  for (const name of Object.keys(columns[0])) {
    print(
      name,
      columns.map((figures) => figures[name]),
    );
  }
}
