import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ADDRESS_LIMITS, WINDOW_SECONDS } from '../../src/kit/api/limits.ts';
import { allSettings } from '../../src/kit/worker/platform/settings.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const figures = (text, pattern) =>
  Object.fromEntries(
    [...text.matchAll(pattern)].map(([, name, value]) => [name, Number(value.replaceAll(',', ''))]),
  );

const config = read('wrangler.toml');
const binding = `name = "(\\w+)"\\s+.+\\s+simple = { limit = (\\d+), period = ${WINDOW_SECONDS} }`;
const bindings = figures(config, new RegExp(binding, 'g'));
const documented = figures(read('docs/operators/limits.md'), /\| `([A-Z_]+)` \| ([\d,]+) \|/g);

test('each limit on an address has a binding that counts by the minute', () => {
  expect(new Set(Object.keys(bindings))).toEqual(new Set(Object.keys(ADDRESS_LIMITS)));
});

test('the table of limits has every variable with its default, and no other', () => {
  expect(documented).toEqual({ ...bindings, ...allSettings.parse({}) });
});

test('each variable has one row, among the limits or in the configuration page', () => {
  const pages = read('docs/operators/limits.md') + read('docs/operators/configuration.md');
  const rows = [...pages.matchAll(/\| `([A-Z_]+)` \|/g)].map(([, name]) => name);
  expect(rows.sort()).toEqual(Object.keys({ ...bindings, ...allSettings.shape }).sort());
});
