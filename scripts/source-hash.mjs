import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const TOOLING = ['scripts', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];

function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => name !== 'node_modules');
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** Changes with any of these files and folders, and with the tools that build them. */
export function sourceHash(...paths) {
  const hash = createHash('sha256');
  for (const file of [...TOOLING, ...paths].flatMap(filesIn)) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex').slice(0, 16);
}
