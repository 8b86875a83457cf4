/** One line of the report. */
export interface Figure {
  readonly name: string;
  readonly unit: string;
  readonly decimals: number;
  readonly samples: readonly number[];
}

const NAME_WIDTH = 36;
const row = (name: string, cells: string[]) =>
  name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(9)).join('');

export const HEADING = row('', ['mean', 'median', '99%', 'most']);

export function formatFigure({ name, unit, decimals, samples }: Figure): string {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const cells = [mean, at(0.5), at(0.99), at(1)].map((value) => value.toFixed(decimals));
  return row(`${name} (${unit})`, cells);
}
