// A golden is two files: its gzipped journal, and its setup and hashes as JSON.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Golden } from './replay.ts';

const FOLDER = fileURLToPath(new URL('../fixtures/golden', import.meta.url));

const pathsOf = (name: string) => ({
  hashes: join(FOLDER, `${name}.json`),
  journal: join(FOLDER, `${name}.journal.gz`),
});

export const hasGolden = (name: string) => Object.values(pathsOf(name)).some(existsSync);

export function readGolden(name: string): Golden {
  if (!hasGolden(name)) throw new Error(`${name} is not recorded yet. Run: npm run golden`);
  const paths = pathsOf(name);
  const journal = [...gunzipSync(readFileSync(paths.journal))];
  return { ...JSON.parse(readFileSync(paths.hashes, 'utf8')), journal };
}

export function writeGolden(name: string, { journal, ...rest }: Golden): void {
  const paths = pathsOf(name);
  mkdirSync(dirname(paths.hashes), { recursive: true });
  writeFileSync(paths.journal, gzipSync(Uint8Array.from(journal), { level: 9 }));
  writeFileSync(paths.hashes, `${JSON.stringify(rest)}\n`);
}
