import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The lines of one file of test vectors, which are kept outside the repository. */
export function readVectors(file: string) {
  const folder = process.env.EDGEWING_VECTORS;
  if (!folder) throw new Error(`Set EDGEWING_VECTORS to the folder that holds ${file}.`);
  return readFileSync(join(folder, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
