import { flag, printTable, quantile } from './figures.ts';
import { DESCRIPTION } from './match.ts';
import { bundled, installColyseus, resultOf } from './programs.ts';
import type { Lap } from './stopwatch.ts';

function medians(entry: string, count: number) {
  const laps = resultOf<Lap[]>(bundled(entry), String(count));
  const median = (part: (lap: Lap) => number) => quantile(laps.map(part), 0.5);
  return {
    step: median(({ step }) => step),
    sync: median(({ sync }) => sync),
    whole: median(({ step, sync }) => step + sync),
  };
}

export default async function tickTime(): Promise<void> {
  installColyseus();
  const laps = flag('laps', 15);
  const ours = medians('input-ticks.ts', laps);
  const theirs = medians('colyseus/ticks.ts', laps);
  const row = (name: string, edgewing: number, colyseus: number) => [
    name,
    edgewing.toFixed(1),
    colyseus.toFixed(1),
    `1/${(colyseus / edgewing).toFixed(1)}`,
  ];
  console.log(
    `${DESCRIPTION} Classic; the median of ${laps} playings, without sockets or disks.\n`,
  );
  printTable(
    ['µs a tick', 'Edgewing', 'Colyseus', 'Ratio'],
    [
      row('The step, which is the same code', ours.step, theirs.step),
      row('Encoding, hash and journal; state sync', ours.sync, theirs.sync),
      row('Both', ours.whole, theirs.whole),
      row('Both, against state sync alone', ours.whole, theirs.sync),
    ],
  );
}
