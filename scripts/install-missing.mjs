// Runs `npm ci` in the current folder when what is installed is not what the lock file lists.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const { packages } = readJson('package-lock.json');
/** Optional for those who install the package, but a checkout needs them. */
const needed = Object.keys(packages[''].optionalDependencies ?? {});

function isInstalled([folder, locked]) {
  if (folder === '') return true;
  const manifest = `${folder}/package.json`;
  if (existsSync(manifest)) return readJson(manifest).version === locked.version;
  // The lock file lists the binaries of every platform as optional.
  return locked.optional && !needed.includes(folder.replace('node_modules/', ''));
}

if (!Object.entries(packages).every(isInstalled)) {
  console.error('Installing the packages in package-lock.json.');
  const { status } = spawnSync('npm ci --include=dev --include=optional --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
