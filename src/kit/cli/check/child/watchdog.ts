// Runs on a thread of its own, and ends the process when a call into the game does not return.
import { Session } from 'node:inspector';
import { cpuUsage, memoryUsage } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type GameScript, Places, SCRIPT_NAME } from '../../game-file/script.ts';
import { PARTS, PROGRESS, when } from '../play/guard.ts';

const POLL_MS = 50;
/** Of the processor's time, so that a busy machine is not mistaken for an endless loop. */
const MAX_CALL_SECONDS = 2;
/** For a call that waits, and so uses no processor. */
const MAX_CALL_POLLS = 60_000 / POLL_MS;
/** A loop that fills an array would crash the process before its time was up. */
const MAX_CALL_BYTES = 400e6;
const PAUSE_MS = 3000;

/** Pauses the main thread, and gives its stack in the form that an error has it. */
function stackOfMainThread(): Promise<string> {
  const session = new Session();
  const scripts = new Set<string>();
  session.connectToMainThread();
  session.on('Debugger.scriptParsed', ({ params }) => {
    if (params.url === SCRIPT_NAME) scripts.add(params.scriptId);
  });
  return new Promise((resolve) => {
    session.on('Debugger.paused', ({ params }) => {
      const frames = params.callFrames
        .map(({ location }) => location)
        .filter(({ scriptId }) => scripts.has(scriptId))
        .map(
          ({ lineNumber, columnNumber = 0 }) =>
            `${SCRIPT_NAME}:${lineNumber + 1}:${columnNumber + 1}`,
        );
      resolve(frames.join('\n'));
    });
    session.post('Debugger.enable', () => session.post('Debugger.pause'));
  });
}

async function untilStuck(progress: Int32Array): Promise<void> {
  for (;;) {
    const calls = Atomics.load(progress, PROGRESS.calls);
    const [cpu, bytes] = [cpuUsage(), memoryUsage.rss()];
    for (let polls = 0; ; polls++) {
      await sleep(POLL_MS);
      const isInGame = Atomics.load(progress, PROGRESS.part) !== 0;
      if (!isInGame || Atomics.load(progress, PROGRESS.calls) !== calls) break;
      const { user, system } = cpuUsage(cpu);
      if ((user + system) / 1e6 > MAX_CALL_SECONDS || polls > MAX_CALL_POLLS) return;
      if (memoryUsage.rss() - bytes > MAX_CALL_BYTES) return;
    }
  }
}

/** Gives the fault, if ever there is one. */
export async function watch(script: GameScript, progress: Int32Array): Promise<string> {
  await untilStuck(progress);
  const part = PARTS[Atomics.load(progress, PROGRESS.part)];
  const tick = Atomics.load(progress, PROGRESS.tick);
  const stack = await Promise.race([stackOfMainThread(), sleep(PAUSE_MS, '')]);
  const what =
    part === 'load' ? 'The game never finishes loading' : `${when(tick)}, ${part} never returns`;
  const place = new Places(script).inStack(stack) ?? script.name;
  return `${place}: ${what}, or takes far too much time or memory. Look for an endless loop.`;
}
