// Builds dist/package: the command, the entry points with their types, the deployable site, and the
// host for other games.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { Command } from 'commander';
import { build } from 'esbuild';
import { currentHost } from './host.mjs';
import { ROOT, sourceHash } from './source-hash.mjs';

const { ifChanged } = new Command('npm run build:package')
  .description('Builds dist/package.')
  .option('--if-changed', 'do nothing if it was built from this very source')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts();

process.chdir(ROOT);
const PACKAGE = resolve('dist/package');
const STAMP = resolve('dist/package.hash');
const hash = sourceHash('src', 'wrangler.toml');
const isBuilt = existsSync(PACKAGE) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash;
if (ifChanged && isBuilt) process.exit();

mkdirSync(PACKAGE, { recursive: true });
/** Another build may be under way, and a server may be running from the last one. */
const OUT = mkdtempSync(`${PACKAGE}-`);
const SITE = `${OUT}/site`;

/** Standard output is left to `npm pack`, which prints the tarball's name there. */
const node = (args, env = {}) =>
  execFileSync(process.execPath, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...env },
  });

/** As entry points these get chunks of their own, so a bundler can keep `joinRoom` and drop the shooter. */
const CLIENT_HALVES = ['src/kit/client/join/join-room.ts', 'src/shooter/client/room-client.ts'];

async function buildCode() {
  const shared = { bundle: true, format: 'esm', target: 'es2023' };
  await build({
    ...shared,
    entryPoints: ['src/cli/main.ts'],
    outfile: `${OUT}/edgewing.js`,
    platform: 'node',
    packages: 'external',
    banner: { js: '#!/usr/bin/env node' },
  });
  // The process in which `edgewing check` plays a game.
  await build({
    ...shared,
    entryPoints: ['src/kit/cli/check/child/main.ts'],
    outfile: `${OUT}/check.js`,
    platform: 'node',
  });
  // These import no package, so a browser can load them as they are. They share their chunks, so
  // an error that one throws is an instance of the class that another exports.
  await build({
    ...shared,
    entryPoints: ['src/public/*.ts', 'src/web/view.ts', ...CLIENT_HALVES],
    entryNames: '[name]',
    outdir: `${OUT}/lib`,
    splitting: true,
  });
  writeFileSync(`${OUT}/lib/package.json`, JSON.stringify({ type: 'module', sideEffects: false }));
  node(['node_modules/typescript/bin/tsc', '-p', 'src/public', '--outDir', `${OUT}/types`]);
  node([
    'node_modules/typescript/bin/tsc',
    '-p',
    'src/web/tsconfig.view.json',
    '--outDir',
    `${OUT}/types`,
  ]);
}

/** The very Worker and page that `wrangler deploy` would upload from this checkout. */
function buildSite() {
  const page = `${SITE}/page`;
  mkdirSync(page, { recursive: true });
  const wrangler = ['--env-file=scripts/offline.env', 'node_modules/wrangler/bin/wrangler.js'];
  node([...wrangler, 'deploy', '--dry-run', '--outdir', `${SITE}/worker`, '--assets', page], {
    EDGEWING_PAGE_DIR: page,
    NODE_ENV: 'production',
    WRANGLER_LOG: 'warn',
  });
  for (const extra of ['README.md', 'index.js.map']) rmSync(`${SITE}/worker/${extra}`);
}

/** wrangler.toml without its build step, and with paths that start in the site's folder. */
async function deriveConfig() {
  const { experimental_readRawConfig } = await import('wrangler');
  const { build: _, ...config } = experimental_readRawConfig({ config: 'wrangler.toml' }).rawConfig;
  const [database] = config.d1_databases;
  cpSync(database.migrations_dir, `${SITE}/migrations`, { recursive: true });
  config.main = 'worker/index.js';
  config.assets.directory = 'page';
  database.migrations_dir = 'migrations';
  writeFileSync(`${SITE}/wrangler.json`, JSON.stringify(config, null, 2));
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));

/** Moves the build into place a whole file at a time, and leaves alone those that are the same. */
function publish() {
  const files = filesIn(OUT);
  for (const file of files) {
    const [from, to] = [join(OUT, file), join(PACKAGE, file)];
    if (existsSync(to) && readFileSync(to).equals(readFileSync(from))) continue;
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  }
  for (const file of filesIn(PACKAGE)) {
    if (!files.includes(file)) rmSync(join(PACKAGE, file), { force: true });
  }
  writeFileSync(STAMP, hash);
}

try {
  await buildCode();
  buildSite();
  await deriveConfig();
  cpSync(await currentHost(), `${OUT}/host`, { recursive: true });
  publish();
} finally {
  rmSync(OUT, { recursive: true });
}
