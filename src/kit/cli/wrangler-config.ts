import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import { Failure } from './failure.ts';
import { inPackage } from './installation.ts';

export const CONFIG_FILE = 'wrangler.edgewing.jsonc';

const HEADER = `// Edgewing writes this file again on each run. To change it, pass a copy with --config.\n`;
const PATH_KEYS = ['main', 'directory', 'migrations_dir'];

/** Only a checkout has the build script, and its source may have changed since the last build. */
export function buildIfCheckout(): void {
  const script = inPackage('scripts/build-package.mjs');
  if (!existsSync(script)) return;
  execFileSync(process.execPath, [script, '--if-changed'], { stdio: 'inherit' });
}

/**
 * Points the packaged configuration at the package from the current folder, and puts it there.
 * Wrangler keeps its state, and looks for `.dev.vars`, beside its configuration.
 */
export async function writeConfig(): Promise<string> {
  buildIfCheckout();
  const site = inPackage('dist/package/site');
  const config = JSON.parse(readFileSync(resolve(site, 'wrangler.json'), 'utf8'), (key, value) =>
    PATH_KEYS.includes(key) ? relative('.', resolve(site, value)) : value,
  );
  const path = resolve(CONFIG_FILE);
  await writeFile(path, `${HEADER}${JSON.stringify(config, null, 2)}\n`).catch(({ code }) => {
    throw new Failure(`Cannot write ${path} (${code}). Run this in a folder of your own.`);
  });
  return path;
}
