// Timed code runs bundled, in a process of its own, clear of the loader that runs the benchmark.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { PROJECT_ROOT } from '../test/support/bundle.ts';

const COLYSEUS = join(PROJECT_ROOT, 'bench/colyseus');

/** Colyseus asks for Node 22. What is used of it here also runs on 20. */
export const NODE = process.env.COLYSEUS_NODE ?? process.execPath;

/** Bundles a file of bench/ as wrangler bundles the Worker, and gives the result's path. */
export function bundled(entry: string): string {
  // Colyseus stays as it is published, and is found from this folder.
  const outfile = join(COLYSEUS, 'dist', `${entry.replaceAll(/\W/g, '-')}.js`);
  buildSync({
    entryPoints: [join(PROJECT_ROOT, 'bench', entry)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['@colyseus/*'],
  });
  return outfile;
}

/** Runs a program that prints one JSON value. */
export function resultOf<Result>(program: string, ...args: string[]): Result {
  return JSON.parse(execFileSync(NODE, [program, ...args], { encoding: 'utf8' }));
}

/** Installs the locked Colyseus, unless it is there already. */
export function installColyseus(): void {
  if (spawnSync('npm', ['ls'], { cwd: COLYSEUS }).status === 0) return;
  console.error('Installing Colyseus into bench/colyseus…');
  execFileSync('npm', ['ci', '--ignore-scripts', '--loglevel=error'], { cwd: COLYSEUS });
}
