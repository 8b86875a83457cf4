import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packMargin, unpackMargin, unwrapTick, wrapTick } from '../../src/kit/match/ticks.ts';

test('a tick wraps at 65,536', () => {
  expect([0, 65_535, 65_536, 131_073].map(wrapTick)).toEqual([0, 65_535, 0, 1]);
});

test('a tick is recovered across the wrap, in both directions', () => {
  expect(unwrapTick(2, 65_534)).toBe(65_538);
  expect(unwrapTick(65_534, 65_538)).toBe(65_534);
});

test('any tick within half a wrap of a known one is recovered', () => {
  fc.assert(
    fc.property(fc.nat(10_000_000), fc.integer({ min: -32_768, max: 32_767 }), (near, ahead) => {
      expect(unwrapTick(wrapTick(near + ahead), near)).toBe(near + ahead);
    }),
    {
      seed: 1,
      examples: [
        [65_536, -32_768],
        [65_535, 32_767],
      ],
    },
  );
});

test.each([
  [null, null],
  [0, 0],
  [7, 4],
  [-1, -4],
  [60_000, 508],
  [-60_000, -508],
])('a margin of %s ms arrives as %s', (ms, carried) => {
  expect(unpackMargin(packMargin(ms))).toBe(carried);
});
