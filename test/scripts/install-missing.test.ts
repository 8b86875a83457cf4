import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runScript, scratchFolder } from './scratch.ts';

const manifest = (version) => JSON.stringify({ name: 'part', version });

/** A project whose one dependency is a local tarball at 2.0.0, so that npm needs no network. */
function project(installed = {}, kind = 'dev') {
  const folder = scratchFolder({
    'package.json': JSON.stringify({ [`${kind}Dependencies`]: { part: 'file:part-2.0.0.tgz' } }),
    'part/package.json': manifest('2.0.0'),
    'package-lock.json': JSON.stringify({
      lockfileVersion: 3,
      packages: {
        '': { [`${kind}Dependencies`]: { part: 'file:part-2.0.0.tgz' } },
        'node_modules/part': { version: '2.0.0', resolved: 'file:part-2.0.0.tgz', [kind]: true },
      },
    }),
    ...installed,
  });
  execSync('npm pack ./part --offline', { cwd: folder, stdio: 'ignore' });
  return folder;
}

test.each([
  ['missing', {}, 'dev'],
  ['missing optional', {}, 'optional'],
  ['stale', { 'node_modules/part/package.json': manifest('1.0.0') }, 'dev'],
])('a %s package is installed, once', (_, installed, kind) => {
  const folder = project(installed, kind);
  expect(runScript('install-missing.mjs', folder).status).toBe(0);
  expect(readFileSync(join(folder, 'node_modules/part/package.json'), 'utf8')).toContain('2.0.0');
  expect(runScript('install-missing.mjs', folder)).toMatchObject({ status: 0, stderr: '' });
});
