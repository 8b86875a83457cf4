// Decides whether a game is fit to host. docs/authors/reference.md says what it looks for.
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { bundleGame, LoadFailure } from '../game-file/bundle.ts';
import { gamePath } from '../game-file/game-path.ts';
import { loadGame } from '../game-file/load.ts';
import type { GameScript } from '../game-file/script.ts';
import { compareRules } from '../rules-lock.ts';
import { OUTSIDE_STATE } from './play/fault.ts';
import type { CheckOptions, Report } from './report.ts';
import { playInChild } from './sandbox.ts';
import { scanRules } from './scan/index.ts';

export type { CheckOptions, Report };

const MAX_SUSPECTS = 5;

function viewFaults({ name }: GameScript, path: string, views: readonly string[]): string[] {
  return views
    .map((view) => resolve(dirname(path), view))
    .filter((file) => !statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => `${name}: The game's view is missing: there is no file ${file}.`);
}

function withSuspects(fault: string, changed: readonly string[]): string {
  if (changed.length === 0) return fault;
  const suspects = changed.slice(0, MAX_SUSPECTS).join(', ');
  return fault.replace(OUTSIDE_STATE, () => `${OUTSIDE_STATE} They change ${suspects}.`);
}

/** Throws a Failure only if there is no such file. A game that does not load has a fault. */
export async function checkGame(file: string, options: CheckOptions = {}): Promise<Report> {
  const path = gamePath(file);
  let script: GameScript;
  try {
    // As a call of Math.pow, `**` can be trapped.
    script = await bundleGame(path, { 'exponent-operator': false });
  } catch (error) {
    if (error instanceof LoadFailure) return { faults: [error.message], warnings: [], played: [] };
    throw error;
  }
  const [play, scan] = await Promise.all([playInChild({ ...options, script }), scanRules(script)]);
  const faults = new Set([
    ...play.faults.map((fault) => withSuspects(fault, scan.changed)),
    ...scan.faults,
    ...viewFaults(script, path, play.views ?? []),
  ]);
  // This runs the game outside the child process, which is safe only once it has passed there.
  const lock = faults.size === 0 ? await compareRules(path, await loadGame(path)) : null;
  const warnings = new Set([...play.warnings, ...scan.warnings, ...(lock?.warnings ?? [])]);
  return {
    faults: lock?.faults ?? [...faults],
    warnings: [...warnings].filter((line) => !faults.has(line)),
    played: play.played,
  };
}
