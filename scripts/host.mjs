// Builds the host: the Worker and the page with no game in them. With it, esbuild alone can make a
// site of any defined game. src/kit/cli/site/host.ts reads it.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ROOT, sourceHash } from './source-hash.mjs';

const HOSTS = join(ROOT, 'dist/hosts');
const KEEP_UNUSED_MS = 24 * 3600 * 1000;

async function buildWorker(out) {
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/worker/defined.ts'],
    outfile: join(out, 'worker.js'),
    bundle: true,
    format: 'esm',
    target: 'es2023',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:*'],
    loader: { '.sql': 'text' },
  });
}

/** Gives the page's script, and the scripts and style sheets that it needs at once. */
async function buildPage(out) {
  // Any other value would make Vite build for development.
  process.env.NODE_ENV = 'production';
  const { build, resolveConfig } = await import('vite');
  const configFile = join(ROOT, 'vite.config.ts');
  const { output } = await build({
    configFile,
    logLevel: 'warn',
    publicDir: false,
    build: {
      outDir: join(out, 'page'),
      rolldownOptions: {
        input: { host: join(ROOT, 'src/web/defined.ts') },
        preserveEntrySignatures: 'allow-extension',
      },
    },
  });
  const chunks = new Map(output.map((chunk) => [chunk.fileName, chunk]));
  const entry = output.find(({ isEntry }) => isEntry);
  const needed = new Set();
  // Imports come first, so that style sheets are in the order that Vite would give them.
  const visit = (chunk, seen) => {
    if (seen.has(chunk)) return;
    seen.add(chunk);
    for (const file of chunk.imports) visit(chunks.get(file), seen);
    for (const file of [chunk.fileName, ...chunk.viteMetadata.importedCss]) needed.add(file);
  };
  visit(entry, new Set());
  const { target } = (await resolveConfig({ configFile }, 'build')).build;
  return { script: entry.fileName, files: [...needed], target };
}

async function buildHost(out) {
  const { experimental_readRawConfig: readConfig } = await import('wrangler');
  const [page] = await Promise.all([buildPage(out), buildWorker(out)]);
  const { build: _, ...config } = readConfig({ config: join(ROOT, 'wrangler.toml') }).rawConfig;
  cpSync(join(ROOT, config.d1_databases[0].migrations_dir), join(out, 'migrations'), {
    recursive: true,
  });
  const text = (file) => readFileSync(join(ROOT, 'src/web/public', file), 'utf8');
  const manifest = {
    ...page,
    config,
    headers: text('_headers'),
    browserCheck: text('browser-check.js'),
  };
  writeFileSync(join(out, 'host.json'), JSON.stringify(manifest, null, 2));
}

function removeUnused() {
  for (const folder of readdirSync(HOSTS).map((name) => join(HOSTS, name))) {
    const usedAt = statSync(folder, { throwIfNoEntry: false })?.mtimeMs;
    if (usedAt < Date.now() - KEEP_UNUSED_MS) rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * The folder of the host for today's source, built if need be. It is named by the source's hash and
 * appears whole, so any number of processes may ask at once.
 */
export async function currentHost() {
  const folder = join(HOSTS, sourceHash('src/kit', 'src/web', 'src/worker', 'wrangler.toml'));
  if (!existsSync(folder)) {
    mkdirSync(HOSTS, { recursive: true });
    const staging = mkdtempSync(`${folder}-`);
    try {
      await buildHost(staging);
      renameSync(staging, folder);
    } catch (error) {
      rmSync(staging, { recursive: true });
      if (!existsSync(folder)) throw error;
    }
  }
  utimesSync(folder, new Date(), new Date());
  removeUnused();
  return folder;
}
