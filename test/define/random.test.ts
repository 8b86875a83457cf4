import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomFor } from '../../src/kit/define/random.ts';

const draws = (seed: number, tick: number, length: number) =>
  Array.from({ length }, randomFor(seed, tick));

test('a seed and a tick decide the numbers, which run from 0 up to 1', () => {
  fc.assert(
    fc.property(fc.nat(0xffff_ffff), fc.nat(216_000), (seed, tick) => {
      const numbers = draws(seed, tick, 20);
      expect(draws(seed, tick, 20)).toEqual(numbers);
      expect(numbers.every((number) => number >= 0 && number < 1)).toBe(true);
      const others = [...draws(seed, tick + 1, 20), ...draws(seed ^ 1, tick, 20)];
      expect(new Set([...numbers, ...others]).size).toBe(60);
    }),
    { seed: 14 },
  );
});

test('the numbers are pinned, since replays depend on them', () => {
  expect(draws(0xffff_ffff, 7, 3)).toMatchInlineSnapshot(`
    [
      0.7208839422091842,
      0.5903449284378439,
      0.5014907009899616,
    ]
  `);
});

const SIDE = 16;
const PAIRS = 50_000;

test.each([
  ['within a tick', (n) => draws(1, n, 2)],
  ['far into a tick', ((random) => () => [random(), random()])(randomFor(1, 1))],
  ['of one tick and the next', (n) => [randomFor(1, 2 * n)(), randomFor(1, 2 * n + 1)()]],
  ['of one seed and the next', (n) => [randomFor(2 * n, 0)(), randomFor(2 * n + 1, 0)()]],
])('pairs of numbers %s fall evenly on a grid', (_, pair) => {
  const counts = new Array(SIDE * SIDE).fill(0);
  for (let n = 0; n < PAIRS; n++) {
    const [x, y] = pair(n);
    counts[Math.floor(x * SIDE) * SIDE + Math.floor(y * SIDE)]++;
  }
  const even = PAIRS / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  // With 255 degrees of freedom, chance lands outside these about once in a thousand.
  expect(chiSquared).toBeGreaterThan(187);
  expect(chiSquared).toBeLessThan(336);
});
