import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new folder that only this user can read. It ends with the process. */
export function scratchFolder(parent = tmpdir()): string {
  const folder = mkdtempSync(join(parent, '.edgewing-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
