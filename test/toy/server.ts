import { join } from 'node:path';
import { build } from 'esbuild';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { type ServerOptions, startServer } from '../support/server.ts';

/** Runs a Worker that hosts the toy, with wrangler.toml's bindings. `page` is the site that it serves. */
export async function startToyServer(options: ServerOptions = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: PROJECT_ROOT,
    entryPoints: [join('test', 'toy', 'worker.ts')],
    bundle: true,
    format: 'esm',
    conditions: ['workerd'],
    external: ['cloudflare:*'],
    loader: { '.sql': 'text' },
    metafile: true,
    write: false,
  });
  const server = await startServer({ ...options, script: outputFiles[0].text });
  return { ...server, sources: Object.keys(metafile.inputs) };
}
