import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../support/bundle.ts';

/** Holds one folder for each release. */
export const FIXTURES = join(PROJECT_ROOT, 'test/fixtures/formats');

const { version } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));
export const THIS_RELEASE: string = version;

/** Bytes are written as `{ base64 }`. */
export function writeFixture(folder: string, name: string, fixture: unknown): void {
  const spell = (_, value) =>
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value;
  writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(fixture, spell, 2)}\n`);
}

export function readFixture(release: string, name: string) {
  return JSON.parse(readFileSync(join(FIXTURES, release, `${name}.json`), 'utf8'), (_, value) =>
    value?.base64 === undefined ? value : new Uint8Array(Buffer.from(value.base64, 'base64')),
  );
}
