import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import { bundleOptions, ownFile } from '../game-file/bundle-options.ts';
import type { Job, Outcome } from './child/job.ts';

/** The check makes much garbage, and the collector's own threads would use up its allowance. */
const V8_FLAGS = ['--single-threaded-gc', '--min-semi-space-size=16'];

async function runChild(main: string, job: Job): Promise<Outcome> {
  const child = spawn(process.execPath, [...V8_FLAGS, main], {
    env: { ...process.env, NODE_OPTIONS: '' },
  });
  // `dev` may be stopped in mid-check.
  const abandon = () => {
    child.kill('SIGKILL');
    rmSync(dirname(main), { recursive: true, force: true });
  };
  process.on('exit', abandon);
  child.on('close', () => process.off('exit', abandon));
  child.stdin.end(JSON.stringify(job));
  const [output, errors] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (output) return JSON.parse(output);
  const cause = /^.*(error|fatal).*\w.*$/im.exec(errors)?.[0].trim() ?? 'no cause was given';
  const fault = `${job.script.name}: The process that played the game crashed: ${cause}`;
  return { faults: [fault], warnings: [], played: [] };
}

/** Plays the game in a process of its own. It guards against mistakes, not against malice. */
export async function playInChild(job: Job): Promise<Outcome> {
  const folder = await mkdtemp(join(tmpdir(), 'edgewing-check-'));
  try {
    const outfile = join(folder, 'main.mjs');
    const entryPoints = [ownFile('src/kit/cli/check/child/main.ts', 'check.js')];
    await build({ ...bundleOptions, entryPoints, outfile, platform: 'node' });
    return await runChild(outfile, job);
  } finally {
    await rm(folder, { recursive: true });
  }
}
