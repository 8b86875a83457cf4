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

/** Refuses what it can before any slow work. `flags` are for wrangler. */
export function readRequest(typedFile: string, typedFlags: string[]) {
  if (namesConfig(typedFlags)) {
    throw new Failure('--config cannot go with --game, which writes a configuration of its own.');
  }
  // It fails if wrangler is not installed.
  wranglerBin();
  const [name, flags] = takeFlag(typedFlags, 'name');
  return { file: gamePath(typedFile), name: name === undefined ? name : chosenName(name), flags };
}

/** Loads the game, names it, and writes its configuration. */
export async function openWorkspace(request: ReturnType<typeof readRequest>, dev: boolean) {
  const { file, flags } = request;
  const game = await loadGame(file);
  const name = request.name ?? defaultName(game);
  const host = await loadHost();
  const folder = runFolder();
  const config = join(folder, 'wrangler.json');
  writeFileSync(config, JSON.stringify(siteConfig(host, name, dev), null, 2));
  return { file, game, name, host, folder, dev, flags: ['--config', config, ...flags] };
}

export type Workspace = Awaited<ReturnType<typeof openWorkspace>>;
