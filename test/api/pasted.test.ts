import { expect, test } from 'vitest';
import { bareValue, bearerToken, plainText } from '../../src/kit/api/text/pasted.ts';

test('the digits of every decimal numbering system read as their values', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }))
    .map((format) => format.format(1234567890))
    .filter((digits) => /^\p{Nd}+$/u.test(digits));
  expect(written.length).toBeGreaterThan(50);
  expect(new Set(written.map(plainText))).toEqual(new Set(['1234567890']));
});

test.each([
  [' Week ', 'week'],
  ['„week“!', 'week'],
  ['\u200Fｗｅｅｋ%20).', 'week'],
  ['-1', '-1'],
  ['.5', '.5'],
  ['%E0%A4x', '%e0%a4x'],
])('the value %j is %j', (typed, value) => expect(bareValue(typed)).toBe(value));

const TOKEN = '0f'.repeat(32);

test.each([
  `bearer ${TOKEN}`,
  `BEARER   ${TOKEN.toUpperCase()} `,
  `Bearer “${TOKEN}”.`,
  `Bearer <${TOKEN}>`,
  `Bearer%20${TOKEN}`,
  `\uFEFFBearer: ${TOKEN.slice(0, 40)}\u200B ${TOKEN.slice(40)}`,
])('%j holds the token', (header) => expect(bearerToken(header)).toBe(TOKEN));

test.each(['', 'Bearer', `Basic ${TOKEN}`, `Bearer ${TOKEN}0`, `Bearer ${TOKEN.slice(1)}`])(
  '%j holds no token',
  (header) => expect(bearerToken(header)).toBeNull(),
);
