// Bundles a game with the host's Worker.
import { basename, dirname, join, resolve } from 'node:path';
import { bundle } from './bundling.ts';
import { type Files, hashOf } from './files.ts';
import type { Host } from './host.ts';
import type { Build } from './page.ts';

/** A hash of the author's code alone. Comments, layout, paths and Edgewing's version are left out. */
export async function rulesHash(file: string): Promise<string> {
  const { outputFiles } = await bundle(file, {
    entryPoints: [file],
    alias: {},
    external: ['edgewing/*'],
    minify: true,
    legalComments: 'none',
  });
  return hashOf(...outputFiles.map(({ contents }) => contents));
}

/** `folder` is where the files will lie, since the source map's paths start there. */
export async function bundleWorker(
  file: string,
  host: Host,
  build: Build,
  folder: string,
): Promise<Files> {
  const contents = `import { hostGame } from ${JSON.stringify(join(host.folder, 'worker.js'))};
import game from ${JSON.stringify(file)};
const worker = hostGame(game, ${JSON.stringify(build)});
export const { RoomObject, DirectoryObject, PilotObject } = worker;
export default worker.handler;
`;
  const { outputFiles } = await bundle(file, {
    stdin: { contents, resolveDir: dirname(file), sourcefile: 'edgewing-worker' },
    outfile: resolve(folder, 'index.js'),
    external: ['cloudflare:*'],
    sourcemap: 'linked',
    sourcesContent: false,
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}
