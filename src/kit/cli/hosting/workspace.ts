// Where `dev` and `deploy` put a defined game's site for wrangler.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { GameDefinition } from '../../define/definition.ts';
import { Failure } from '../failure.ts';
import { gamePath, loadGame } from '../game-file/index.ts';
import { wranglerBin } from '../installation.ts';
import { chosenName, defaultName, siteConfig } from '../site/config.ts';
import { writeFolder } from '../site/files.ts';
import { loadHost } from '../site/host.ts';
import { buildSite, type Site } from '../site/index.ts';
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

/** Where `dev` keeps a game's pilots and rooms, unless it is told otherwise. */
export const gameState = (name: string): string => `.wrangler/games/${name}`;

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

/** Wrangler may be a build or two behind, and is still reading those. */
const BUILDS_KEPT = 3;

/** Loads the game and names it. `flags` point wrangler at whatever `publish` was last given. */
export async function openWorkspace(request: ReturnType<typeof readRequest>, dev: boolean) {
  const { file } = request;
  const game = await loadGame(file);
  const name = request.name ?? defaultName(game);
  const host = await loadHost();
  const root = runFolder();
  const config = join(root, 'wrangler.json');
  const folderOf = (build: number) => join(root, `build-${build}`);
  let builds = 0;

  const build = (latest: GameDefinition) =>
    buildSite({ file, game: latest, host, folder: folderOf(builds), dev });

  /**
   * Each build has a new folder, and only the configuration changes. Wrangler then reloads once,
   * with a page and a Worker that belong together, and not for each file. Gives that folder.
   */
  async function publish({ files }: Site): Promise<string> {
    const folder = folderOf(builds++);
    await writeFolder(folder, files);
    // Written over in place, which works as it never gets shorter. Wrangler could read an emptied
    // file, and loses track of one that is replaced.
    const flag = builds === 1 ? 'w' : 'r+';
    await writeFile(config, JSON.stringify(siteConfig(host, name, folder, dev), null, 2), { flag });
    await rm(folderOf(builds - 1 - BUILDS_KEPT), { recursive: true, force: true });
    return folder;
  }

  return { file, game, name, root, build, publish, flags: ['--config', config, ...request.flags] };
}

export type Workspace = Awaited<ReturnType<typeof openWorkspace>>;
