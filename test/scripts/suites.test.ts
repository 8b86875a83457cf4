import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scripts } from '../../package.json';

async function filesRunBy(script: string): Promise<string[]> {
  const [, flags] = /^vitest run (.*)$/.exec(scripts[script]);
  const list = ['node_modules/vitest/vitest.mjs', 'list', '--filesOnly', ...flags.split(' ')];
  const { stdout } = await promisify(execFile)(process.execPath, [...list, '--json']);
  return JSON.parse(stdout).map(({ file }) => relative('.', file));
}

test('CI runs every test file, and runs it once', async () => {
  const called = readFileSync('.ci/run', 'utf8').matchAll(/^npm (?:run )?(test\S*)$/gm);
  const run = await Promise.all([...called].map(([, script]) => filesRunBy(script)));
  const written = ['test', 'src', 'bench', 'scripts']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.(test|spec)\.\w+$/.test(file));
  expect(run.flat().sort()).toEqual(written.sort());
});
