// Where `dev` and `deploy` put a defined game's site for wrangler.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../failure.ts';
import { gamePath, loadGame } from '../game-file/index.ts';
import { wranglerBin } from '../installation.ts';
import { chosenName, defaultName, siteConfig } from '../site/config.ts';
import { loadHost } from '../site/host.ts';
import { namesConfig, takeFlag } from './flags.ts';

/** Each run has a folder of its own, so that several can go on at once. It ends with the process. */
function runFolder(): string {
  const parent = resolve('.wrangler/tmp');
  try {
    mkdirSync(parent, { recursive: true });
    const folder = mkdtempSync(join(parent, 'game-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    return folder;
  } catch (error) {
    const cause = error instanceof Error && 'code' in error ? error.code : error;
    throw new Failure(`Cannot write ${parent} (${cause}). Run this in a folder of your own.`);
  }
}

/** Loads the game, names it, and writes its configuration. `flags` are for wrangler. */
export async function openWorkspace(typedFile: string, typedFlags: string[], dev: boolean) {
  if (namesConfig(typedFlags)) {
    throw new Failure('--config cannot go with --game, which writes a configuration of its own.');
  }
  // Before any slow work, since it fails if wrangler is not installed.
  wranglerBin();
  const [typedName, flags] = takeFlag(typedFlags, 'name');
  const file = gamePath(typedFile);
  const game = await loadGame(file);
  const name = typedName === undefined ? defaultName(game) : chosenName(typedName);
  const host = await loadHost();
  const folder = runFolder();
  const config = join(folder, 'wrangler.json');
  writeFileSync(config, JSON.stringify(siteConfig(host, name, dev), null, 2));
  return { file, game, name, host, folder, dev, flags: ['--config', config, ...flags] };
}

export type Workspace = Awaited<ReturnType<typeof openWorkspace>>;
