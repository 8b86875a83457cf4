import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure } from '../failure.ts';

const SCRIPT = /\.[cm]?[jt]sx?$/i;

/**
 * The absolute path of what was given to `--game`. `npm run` moves to the project's root: a path in
 * the script starts there, and one that the user added starts where they typed it.
 */
export function gamePath(typed: string): string {
  const here = resolve(typed);
  const path = [here, resolve(process.env.INIT_CWD ?? '', typed)].find(existsSync);
  if (!path) throw new Failure(`Cannot read ${here}: there is no such file.`);
  if (statSync(path).isDirectory()) {
    throw new Failure(`Cannot read ${path}: it is a folder. Name the file that exports the game.`);
  }
  if (!SCRIPT.test(path)) {
    throw new Failure(`${path} is not a game file, which ends in .js, .mjs, .ts or .mts.`);
  }
  return realpathSync(path);
}
