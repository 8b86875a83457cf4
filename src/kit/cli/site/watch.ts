// Notices a change to anything that a game's site is built from.
import { dirname, join } from 'node:path';
import { context, type Plugin, stop } from 'esbuild';
import { bundleOptions } from '../game-file/index.ts';
import { publicFolder, viewOptions } from './bundling.ts';
import { listFolder } from './files.ts';

const PUBLIC = 'edgewing-public-folder';

/**
 * Calls `changed` once it has begun, and after each change. It leaves the watching to esbuild, which
 * also knows the files that an import looked for and did not find. Gives the function that stops it.
 */
export async function watchSite(file: string, views: readonly string[], changed: () => void) {
  const folder = publicFolder(file);
  const notify: Plugin = {
    name: 'notify',
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^${PUBLIC}$`) }, async () => {
        const { files, folders } = await listFolder(folder);
        const inFolder = (path: string) => join(folder, path);
        const watchDirs = ['', ...folders].map(inFolder);
        return { external: true, watchFiles: files.map(inFolder), watchDirs };
      });
      bundler.onEnd(changed);
    },
  };
  const contents = [PUBLIC, file, ...views].map((path) => `import(${JSON.stringify(path)});`);
  const watcher = await context({
    ...bundleOptions,
    ...viewOptions,
    plugins: [notify, ...viewOptions.plugins],
    stdin: { contents: contents.join('\n'), resolveDir: dirname(file) },
    outdir: 'unwritten',
    write: false,
  });
  await watcher.watch();
  // A watching esbuild can outlive this process, and keep its output open for whoever waits on it.
  process.once('exit', stop);
  return () => {
    process.off('exit', stop);
    return watcher.dispose();
  };
}
