// Where this copy of Edgewing is, whether it runs from source or from the package.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
const manifest = require.resolve('edgewing/package.json');

export const VERSION: string = require(manifest).version;

export const inPackage = (...path: string[]): string => join(dirname(manifest), ...path);

export const inWrangler = (path: string): string =>
  join(dirname(require.resolve('wrangler/package.json')), path);
