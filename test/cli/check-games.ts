// Small games for the check's tests, written to a folder that has a space and no node_modules.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'my games ')));
afterAll(() => rmSync(root, { recursive: true }));

/** Gives the path of the first file. */
export function writeFiles(files: Record<string, string>): string {
  const folder = mkdtempSync(join(root, 'game-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, Object.keys(files)[0]);
}

export interface Parts {
  top?: string;
  create?: string;
  step?: string;
  score?: string;
  more?: string;
}

/** A sound game but for its parts, which are on lines 2 (top), 4 (create), 6 (step), 8 and 9. */
export const gameText = ({ top = '', create = '', step = '', score = '0', more = '' }: Parts) =>
  `import { axis, button, choice, defineGame, math } from 'edgewing/kit';
${top}
export default defineGame({ id: 'toy-1', seats: 4, tickRate: 20, input: { x: axis(), go: button() },
  create: ({ random }) => ({ n: 0, at: {}, ${create} }),
  step(world, { tick, players, joined, left, options, random, emit, end }) {
    ${step};
    for (const { id, input } of players) world.at[id] = (world.at[id] ?? 0) + input.x; },
  score: (world, id) => ${score},
  ${more}
});`;

export const writeGame = (parts: Parts, files = {}): string =>
  writeFiles({ 'game.js': gameText(parts), ...files });
