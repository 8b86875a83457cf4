// An author's folder: outside the project, with no node_modules, and with a space in its path.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** The source of a small game. `parts` replace its own, and start on line 6. */
export const gameSource = (
  parts = '',
  id = 'dash-1',
) => `import { axis, defineGame } from 'edgewing/kit';
export default defineGame({ id: '${id}', seats: 4, tickRate: 20, input: { x: axis() },
  create: () => ({ at: 0 }), score: (world) => Math.abs(Math.round(world.at)),
  step(world, { players, tick, end }) { for (const { input } of players) world.at += input.x; if (tick > 40) end(); },
  ...{
${parts}
} });
`;

export const viewSource = (start = '') => `import { defineView } from 'edgewing/view';
import game from './game.js';
${start}
export default defineView(game, { create: () => () => {} });
`;

/** It lasts until the test ends. */
export function gameFolder(files: Record<string, string | Uint8Array>) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'edgewing game ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  function save(path: string, contents: string | Uint8Array): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  for (const [path, contents] of Object.entries(files)) save(path, contents);
  return { folder, save, file: join(folder, 'game.js') };
}
