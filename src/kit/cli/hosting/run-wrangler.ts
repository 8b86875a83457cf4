import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { EXIT } from '../failure.ts';
import { inPackage, wranglerBin } from '../installation.ts';

export const wranglerCall = (...args: string[]): string[] => [
  `--env-file=${inPackage('scripts/offline.env')}`,
  wranglerBin(),
  ...args,
];

/** Returns whether it succeeded. Wrangler explains its own failures. */
export async function runWrangler(
  args: string[],
  stop: AbortSignal,
  variables: Record<string, string> = {},
): Promise<boolean> {
  if (stop.aborted) return false;
  const wrangler = spawn(process.execPath, wranglerCall(...args), {
    stdio: 'inherit',
    env: { ...process.env, ...variables },
  });
  stop.addEventListener('abort', () => wrangler.kill());
  // Also if this process ends on an error, which a game's own code can cause.
  process.on('exit', () => wrangler.kill());
  const [status] = await once(wrangler, 'exit');
  if (status !== 0 && !stop.aborted) process.exitCode = EXIT.failed;
  return status === 0 && !stop.aborted;
}
