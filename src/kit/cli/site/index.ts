// Builds the whole site of a defined game: its Worker and its page.
import { join, relative } from 'node:path';
import type { GameDefinition } from '../../define/definition.ts';
import { LoadFailure } from '../game-file/index.ts';
import { publicFolder } from './bundling.ts';
import { type Files, hashOf, readFolder } from './files.ts';
import type { Host } from './host.ts';
import { bundlePage, startScript } from './page.ts';
import { shell } from './shell.ts';
import { bundleWorker, rulesHash } from './worker.ts';

export interface SiteOptions {
  /** The absolute path of the game's file. */
  readonly file: string;
  readonly game: GameDefinition;
  readonly host: Host;
  /** Where the files will be written. */
  readonly folder: string;
  readonly dev: boolean;
}

export interface Site {
  /** `page/` and `worker/`. */
  readonly files: Files;
  readonly revision: string;
}

const under = (folder: string, files: Files) =>
  [...files].map(([path, contents]) => [`${folder}/${path}`, contents] as const);

async function readPublic(file: string): Promise<Files> {
  const own = await readFolder(publicFolder(file));
  if (!own.has('index.html')) return own;
  const path = relative('', join(publicFolder(file), 'index.html'));
  throw new LoadFailure(`${path} would take the place of the game's page. Give it another name.`);
}

export async function buildSite({ file, game, host, folder, dev }: SiteOptions): Promise<Site> {
  const [rules, code, own] = await Promise.all([
    rulesHash(file),
    bundlePage(file, game, host, dev),
    readPublic(file),
  ]);
  // Under `dev` a new revision reloads the page, which a new view or picture must do too.
  const revision = dev ? hashOf(rules, ...code.files.keys(), ...[...own].flat()) : rules;
  const start = startScript(host, code, { revision, dev });
  const page = new Map([
    ...host.page,
    ...code.files,
    [start.script, start.code],
    ...shell(game, host, start, own),
    ...own,
  ]);
  const worker = await bundleWorker(file, host, { revision, dev }, join(folder, 'worker'));
  return { files: new Map([...under('page', page), ...under('worker', worker)]), revision };
}
