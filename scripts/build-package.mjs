// Builds dist/package: the command, the entry points with their types, and the deployable site.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { build } from 'esbuild';
import { experimental_readRawConfig } from 'wrangler';

new Command('npm run build:package')
  .description('Builds dist/package.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const OUT = resolve('dist/package');
const SITE = `${OUT}/site`;

/** Standard output is left to `npm pack`, which prints the tarball's name there. */
const node = (args, env = {}) =>
  execFileSync(process.execPath, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...env },
  });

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
  // These import no package, so a browser can load them as they are. They share their chunks, so
  // an error that one throws is an instance of the class that another exports.
  await build({
    ...shared,
    entryPoints: ['src/public/*.ts'],
    outdir: `${OUT}/lib`,
    splitting: true,
  });
  node(['node_modules/typescript/bin/tsc', '-p', 'src/public']);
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
function deriveConfig() {
  const { build: _, ...config } = experimental_readRawConfig({ config: 'wrangler.toml' }).rawConfig;
  const [database] = config.d1_databases;
  cpSync(database.migrations_dir, `${SITE}/migrations`, { recursive: true });
  config.main = 'worker/index.js';
  config.assets.directory = 'page';
  database.migrations_dir = 'migrations';
  writeFileSync(`${SITE}/wrangler.json`, JSON.stringify(config, null, 2));
}

rmSync(OUT, { recursive: true, force: true });
await buildCode();
buildSite();
deriveConfig();
