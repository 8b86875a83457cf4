// The process in which a game is played, so that no loop, crash or global of its can reach the command.

import { writeFileSync } from 'node:fs';
import process from 'node:process';
import { text } from 'node:stream/consumers';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { Fault } from '../play/fault.ts';
import { PROGRESS } from '../play/guard.ts';
import type { Job, Outcome } from './job.ts';
import { playVersions } from './versions.ts';
import { watch } from './watchdog.ts';

const refusal = (faults: readonly string[]) => ({ faults: [...faults], warnings: [], played: [] });

/** Browsers have none of these. */
const NODE_GLOBALS = ['process', 'Buffer', 'global'];

function finish(outcome: Outcome): void {
  writeFileSync(1, JSON.stringify(outcome));
  // Nothing gentler stops a main thread that is in a loop.
  process.kill(process.pid, 'SIGKILL');
}

async function play(): Promise<Outcome> {
  const job: Job = JSON.parse(await text(process.stdin));
  const progress = new Int32Array(new SharedArrayBuffer(PROGRESS.length * 4));
  new Worker(new URL(import.meta.url), { workerData: { script: job.script, progress } });
  Error.stackTraceLimit = 50;
  process.on('unhandledRejection', () => {});
  for (const name of Object.keys(console)) Reflect.set(console, name, () => {});
  for (const name of NODE_GLOBALS) Reflect.deleteProperty(globalThis, name);
  return playVersions(job, progress).catch((error) => {
    if (error instanceof Fault) return refusal(error.lines);
    throw error;
  });
}

finish(
  isMainThread ? await play() : refusal([await watch(workerData.script, workerData.progress)]),
);
