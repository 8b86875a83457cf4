// A site's files in memory, and the way to and from a folder.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** By path, with forward slashes. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

export function hashOf(...parts: readonly (Uint8Array | string)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, 16);
}

/** Hidden files, such as `.env`, are left out, so that none is served by mistake. */
const isShown = (name: string) => !name.startsWith('.') || name === '.well-known';

/** Every file and folder under `root`, each as a path from there. A missing folder has none. */
export async function listFolder(root: string): Promise<{ files: string[]; folders: string[] }> {
  const files: string[] = [];
  const folders: string[] = [];
  const visit = async (path: string): Promise<void> => {
    const found = await stat(join(root, path)).catch(() => null);
    if (found?.isFile() && path) files.push(path);
    if (!found?.isDirectory()) return;
    folders.push(path);
    const names = (await readdir(join(root, path))).filter(isShown).sort();
    for (const name of names) await visit(path ? `${path}/${name}` : name);
  };
  await visit('');
  return { files, folders };
}

export async function readFolder(root: string): Promise<Files> {
  const read = new Map<string, Uint8Array>();
  for (const path of (await listFolder(root)).files)
    read.set(path, await readFile(join(root, path)));
  return read;
}

export async function writeFolder(root: string, files: Files): Promise<void> {
  for (const [path, contents] of files) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), contents);
  }
}
