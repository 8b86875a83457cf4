import { printTable, quantile } from './figures.ts';
import type { Laps } from './plain-data-laps.ts';
import { bundled, resultOf } from './programs.ts';

const NAMES = {
  copy: 'Generic copy',
  structuredClone: '`structuredClone`',
  json: 'Through JSON',
  encode: 'Encode',
  decode: 'Decode',
  hash: 'Hash',
  rollback: 'Six-tick rollback',
};

export default async function plainData(): Promise<void> {
  const { objects, bytes, samples } = resultOf<Laps>(bundled('plain-data-laps.ts'));
  const at = (name: string, share: number) => quantile(samples[name] ?? [], share);
  console.log(`A world of ${objects} objects and arrays, ${bytes} bytes when encoded.\n`);
  printTable(
    ['Microseconds', 'Median', 'p99'],
    Object.entries(NAMES).map(([name, label]) => [
      label,
      at(name, 0.5).toFixed(0),
      at(name, 0.99).toFixed(0),
    ]),
  );
  const faster = at('structuredClone', 0.5) / at('copy', 0.5);
  printTable(
    ['Measure', 'Target', 'Measured'],
    [
      ['Copy against `structuredClone`', '≥ 5 × faster', `${faster.toFixed(1)} ×`],
      ['Six-tick rollback, p99', '≤ 2 ms', `${(at('rollback', 0.99) / 1000).toFixed(2)} ms`],
    ],
  );
}
