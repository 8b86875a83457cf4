// The prebuilt Worker and page that any defined game runs in. scripts/host.mjs builds them.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { inPackage } from '../installation.ts';
import { type Files, readFolder } from './files.ts';

/** The parts of wrangler.toml that differ from game to game. */
interface WranglerConfig {
  readonly assets: object;
  readonly ratelimits: readonly { readonly name: string }[];
  readonly d1_databases: readonly object[];
}

export interface Host {
  readonly folder: string;
  /** The page's chunks, by their paths on the site. */
  readonly page: Files;
  /** The chunk that exports `hostGame`. */
  readonly script: string;
  /** That chunk, and the scripts and style sheets that it needs at once. */
  readonly files: readonly string[];
  /** The oldest browsers that the page works in. */
  readonly target: string[];
  readonly config: WranglerConfig;
  readonly headers: string;
  readonly browserCheck: string;
}

/** Only a checkout has the script, and its source may have changed since the last build. */
async function hostFolder(): Promise<string> {
  const script = inPackage('scripts/print-host.mjs');
  if (!existsSync(script)) return inPackage('dist/package/host');
  const { stdout } = await promisify(execFile)(process.execPath, [script]);
  return stdout.trim();
}

export async function loadHost(): Promise<Host> {
  const folder = await hostFolder();
  const manifest = JSON.parse(await readFile(join(folder, 'host.json'), 'utf8'));
  return { ...manifest, folder, page: await readFolder(join(folder, 'page')) };
}
