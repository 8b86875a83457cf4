import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';
import { PROJECT_ROOT } from '../support/bundle.ts';

// Inside the project, so that the bundle finds its packages.
mkdirSync(join(PROJECT_ROOT, 'dist'), { recursive: true });
const folder = mkdtempSync(join(PROJECT_ROOT, 'dist/command-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The `edgewing` command as one script. It starts several times faster than the source does. */
export const COMMAND = join(folder, 'edgewing.js');

buildSync({
  entryPoints: [join(PROJECT_ROOT, 'src/cli/main.ts')],
  outfile: COMMAND,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
