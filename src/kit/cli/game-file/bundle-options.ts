import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { inPackage } from '../installation.ts';

const SOURCES = {
  kit: 'src/public/kit.ts',
  view: 'src/web/view.ts',
  client: 'src/public/client.ts',
  game: 'src/public/game.ts',
  protocol: 'src/public/protocol.ts',
};

/** A checkout has the source, and the package only what was built from it. */
export const ownFile = (source: string, built: string): string =>
  existsSync(inPackage(source)) ? inPackage(source) : inPackage('dist/package', built);

export const isOwnFile = (path: string): boolean =>
  ['src', 'dist/package'].some((folder) => path.startsWith(inPackage(folder) + sep));

/** With these, `edgewing/*` is this installation, whichever folder the importer is in. */
export const bundleOptions = {
  bundle: true,
  format: 'esm',
  target: 'es2023',
  logLevel: 'silent',
  // Otherwise it would depend on minifying, and page, room and commands could play differently.
  define: { 'process.env.NODE_ENV': '"production"' },
  alias: Object.fromEntries(
    Object.entries(SOURCES).map(([name, source]) => [
      `edgewing/${name}`,
      ownFile(source, `lib/${name}.js`),
    ]),
  ),
} satisfies BuildOptions;
