import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { FIXTURES, THIS_RELEASE } from '../formats/files.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';

/** For each of this release's fixtures under `root`, its name and its storage keys or its parts. */
async function outline(root) {
  const folder = join(root, THIS_RELEASE);
  const names = (await readdir(folder)).toSorted();
  return Promise.all(
    names.map(async (name) => {
      const fixture = JSON.parse(await readFile(join(folder, name), 'utf8'));
      return [name, Object.keys(fixture.storage ?? fixture).toSorted()];
    }),
  );
}

test('the fixture writer runs to its end, and stores nothing that has no fixture', async () => {
  const into = await mkdtemp(join(tmpdir(), 'edgewing-fixtures-'));
  onTestFinished(() => rm(into, { recursive: true }));
  const writer = ['--import', 'tsx', 'test/formats/write.ts', '--into', into];
  await promisify(execFile)(process.execPath, writer, { cwd: PROJECT_ROOT });
  expect(await outline(into)).toEqual(await outline(FIXTURES));
});
