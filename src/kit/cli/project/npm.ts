import { spawnSync } from 'node:child_process';

/** Runs npm in a folder, and says whether it succeeded. It prints only npm's errors. */
export function npm(folder: string, command: 'pack' | 'install'): boolean {
  // On Windows npm is a batch file, which only a shell can run.
  const { status } = spawnSync(`npm ${command} --loglevel=error --no-audit --no-fund`, {
    cwd: folder,
    shell: true,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return status === 0;
}
