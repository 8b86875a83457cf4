import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ADDRESS_LIMITS, httpSettings, WINDOW_SECONDS } from '../../src/api/limits.ts';
import { roomSettings } from '../../src/room/settings.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const figures = (text, pattern) =>
  Object.fromEntries(
    [...text.matchAll(pattern)].map(([, name, value]) => [name, Number(value.replaceAll(',', ''))]),
  );

const config = read('wrangler.toml');
const binding = `name = "(\\w+)"\\s+.+\\s+simple = { limit = (\\d+), period = ${WINDOW_SECONDS} }`;
const bindings = figures(config, new RegExp(binding, 'g'));
const documented = figures(read('docs/limits.md'), /\| `([A-Z_]+)` \| ([\d,]+) \|/g);

test('each limit on an address has a binding that counts by the minute', () => {
  expect(Object.keys(bindings)).toEqual(Object.keys(ADDRESS_LIMITS));
});

test('the table of limits has every variable with its default, and no other', () => {
  expect(documented).toEqual({ ...bindings, ...httpSettings.parse({}), ...roomSettings.parse({}) });
});
