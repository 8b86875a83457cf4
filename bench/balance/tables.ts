import { printTable, sum } from '../figures.ts';

export const percent = (part: number, whole: number) =>
  whole === 0 ? '-' : `${Math.round((100 * part) / whole)}%`;

export const clock = (seconds?: number) =>
  seconds === undefined
    ? '-'
    : `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export function median<One>(all: One[], pick: (one: One) => number | undefined) {
  const numbers = all.flatMap((one) => pick(one) ?? []).sort((a, b) => a - b);
  return numbers[numbers.length >> 1];
}

export const share = <One>(all: One[], test: (one: One) => boolean) =>
  percent(all.filter(test).length, all.length);

export const total = <One>(all: One[], pick: (one: One) => number) => sum(all.map(pick));

export type Columns<One> = Record<string, (all: One[]) => string | number | undefined>;

export function table<One>(title: string, columns: Columns<One>, rows: [string, One[]][]): void {
  printTable(
    [title, ...Object.keys(columns)],
    rows.map(([name, all]) => [name, ...Object.values(columns).map((cell) => cell(all) ?? '-')]),
  );
}
