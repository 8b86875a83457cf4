import { parseArgs } from 'node:util';

type Cell = string | number;

export function printTable(heading: readonly Cell[], rows: readonly (readonly Cell[])[]): void {
  const lines = [heading, heading.map(() => '---'), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}

export const sum = (samples: readonly number[]) => samples.reduce((all, one) => all + one, 0);

export const mean = (samples: readonly number[]) => sum(samples) / samples.length;

/** The sample that `share` of all, from 0 to 1, do not exceed. */
export function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? Number.NaN;
}

/** The number given as `--name`, which bench/main.ts has checked. */
export function flag(name: string, fallback: number): number {
  const options = { [name]: { type: 'string' } } as const;
  return Number(parseArgs({ options, strict: false }).values[name] ?? fallback);
}
