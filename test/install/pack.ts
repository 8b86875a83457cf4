// Packs once for all the files here. Packing builds dist/package, so two at a time would collide.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { env } from './environment.ts';

export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'edgewing packed '));
  execFileSync('npm', ['pack', '--pack-destination', folder], {
    cwd: PROJECT_ROOT,
    env,
    stdio: 'pipe',
  });
  provide('tarball', join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, { recursive: true });
}
