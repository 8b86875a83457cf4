import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { vi } from 'vitest';
import { env } from './environment.ts';

export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 200 });

/** Gives standard output. A failure carries all that it printed. */
export async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, timeout: 400_000 }).catch(
    (error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    },
  );
  return stdout;
}

/** Starts a program that runs until it is told to stop. */
export function start(cwd, program, ...args) {
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  // Its output closes only when every process that it started has ended too.
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    says: (pattern) =>
      eventually(() => {
        const found = pattern.exec(output);
        if (!found) throw new Error(`${pattern} is not in:\n${output}`);
        return found;
      }),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      const [status] = await closed;
      return status;
    },
  };
}
