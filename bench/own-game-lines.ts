import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../test/support/bundle.ts';
import { printTable, sum } from './figures.ts';

const ours = (...files: string[]) => files.map((file) => `examples/sumo/${file}`);
const theirs = (...files: string[]) => files.map((file) => `bench/colyseus/sumo/${file}`);

/** Neither blank nor a comment. */
function linesIn(file: string): number {
  const code = readFileSync(join(PROJECT_ROOT, file), 'utf8').replace(/^ *\/\*.*?\*\/$/gms, '');
  return code.split('\n').filter((line) => !/^\s*(\/\/|$)/.test(line)).length;
}

export function printLines(): void {
  const drawing = ours('view.ts', 'art.ts', 'sound.ts');
  const rules = [ours('game.ts'), theirs('rules.ts')];
  const network = [[], theirs('schema.ts', 'server.ts', 'client.ts')];
  const page = [[], theirs('controls.ts', 'page.ts', 'index.html')];
  const row = (name: string, ...parts: string[][][]) => {
    const count = (side: number) => sum(parts.flatMap((part) => part[side]).map(linesIn));
    return [name, count(0), count(1), count(0) > 0 ? (count(0) / count(1)).toFixed(2) : ''];
  };
  printTable(
    ['Lines', 'Edgewing', 'Colyseus', 'Ratio'],
    [
      row('Rules and bot', rules),
      row('Schema, room, prediction and reconnection', network),
      row('Controls and page', page),
      row('All but the drawing', rules, network, page),
      row('Drawing and sound, the same files', [drawing, drawing]),
      row('All', rules, network, page, [drawing, drawing]),
    ],
  );
}
