// Runs `npm ci` in the current folder when what is installed is not what the lock file lists.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, locked]) {
  if (folder === '') return true;
  const manifest = `${folder}/package.json`;
  // The lock file lists the binaries of every platform as optional.
  return existsSync(manifest) ? readJson(manifest).version === locked.version : locked.optional;
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.error('Installing the packages in package-lock.json.');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
