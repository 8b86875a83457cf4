// A program written against any release keeps working. The fixtures were written by that release.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decode, encode } from '../../src/public/protocol.ts';
import { currentSurface, FIXTURES } from './surface.ts';

const current = await currentSurface();
const bytesOf = (hex: string) => new Uint8Array(Buffer.from(hex, 'hex'));

describe.each(readdirSync(FIXTURES))('release %s', (version) => {
  const read = (file: string) =>
    JSON.parse(readFileSync(join(FIXTURES, version, file), 'utf8'), (_, value) =>
      value?.hex === undefined ? value : bytesOf(value.hex),
    );

  test.each(Object.entries(read('surface.json')))('has lost none of its %s', (part, facts) => {
    expect(facts.filter((fact) => !current[part].includes(fact))).toEqual([]);
  });

  const samples = read('messages.json');
  test.each([...new Set(samples.map(({ message }) => message.type))])(
    '%s has the same bytes',
    (type) => {
      for (const { message, frame } of samples.filter(({ message }) => message.type === type)) {
        expect(Buffer.from(encode(message)).toString('hex')).toBe(frame);
        expect(decode(bytesOf(frame))).toEqual(message);
      }
    },
  );
});
