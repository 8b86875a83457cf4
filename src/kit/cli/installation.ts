// Where this copy of Edgewing is, whether it runs from source or from the package.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Failure } from './failure.ts';

const require = createRequire(import.meta.url);
const manifest = require.resolve('edgewing/package.json');

export const VERSION: string = require(manifest).version;

export const inPackage = (...path: string[]): string => join(dirname(manifest), ...path);

export const isCheckout = (): boolean => existsSync(inPackage('wrangler.toml'));

export const migrationsFolder = (): string =>
  inPackage(isCheckout() ? 'src/kit/store/migrations' : 'dist/package/site/migrations');

/** Wrangler is an optional dependency, so that the author of a client can leave it out. */
export function wranglerBin(): string {
  try {
    return join(dirname(require.resolve('wrangler/package.json')), 'bin/wrangler.js');
  } catch {
    throw new Failure('This needs wrangler. Install Edgewing again with --include=optional.');
  }
}
