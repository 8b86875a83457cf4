import { build } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { math } from '../../src/public/kit.ts';

const OF_ONE =
  'sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p cbrt';
const OF_TWO = 'atan2 pow hypot';
const RUNS = { seed: 14, numRuns: 4000 };

/** `fc.double` spreads over exponents, so by itself it would hardly ever give an everyday number. */
const evenly = (limit: number) =>
  fc.noBias(fc.integer({ min: -(2 ** 52), max: 2 ** 52 })).map((n) => (n / 2 ** 52) * limit);
const numbers = fc.oneof(
  fc.double(),
  fc.noBias(fc.double()),
  ...[1, 4, 40, 750, 1e6, 1e13].map(evenly),
  evenly(1e-6).map((offset) => 1 + offset),
  fc.integer({ min: -100_000, max: 100_000 }).map((quarters) => (quarters * Math.PI) / 2),
);

function expectClose(name: string, ...values: number[]) {
  const [ours, theirs] = [math[name](...values), Math[name](...values)];
  const allowed = Math.max(Math.abs(theirs) * 1e-15, Number.MIN_VALUE);
  const isClose = Number.isFinite(theirs) && ours !== theirs && Math.abs(ours - theirs) <= allowed;
  if (!isClose && !Object.is(ours, theirs)) expect(ours, `${name}(${values})`).toBe(theirs);
}

const SPECIAL = [0, Number.MIN_VALUE, 1e-200, 0.5, 1, 2, 3, 710, 746, 1e200, Number.MAX_VALUE]
  .concat(Infinity, NaN)
  .flatMap((value) => [value, -value]);

describe('math agrees with Math to 1e-15, and in every NaN, infinity and signed zero', () => {
  test.each(OF_ONE.split(' '))('%s', (name) => {
    for (const x of SPECIAL) expectClose(name, x);
    fc.assert(
      fc.property(numbers, (x) => expectClose(name, x)),
      RUNS,
    );
  });

  test.each(OF_TWO.split(' '))('%s', (name) => {
    for (const x of SPECIAL) for (const y of SPECIAL) expectClose(name, x, y);
    const second = fc.oneof(numbers, fc.integer({ min: -40, max: 40 }));
    fc.assert(
      fc.property(numbers, second, (x, y) => expectClose(name, x, y)),
      RUNS,
    );
  });

  test('hypot of any number of values', () => {
    fc.assert(
      fc.property(fc.array(numbers, { maxLength: 5 }), (all) => expectClose('hypot', ...all)),
      RUNS,
    );
  });
});

test('math has everything that Math has, but random', () => {
  const names = Object.getOwnPropertyNames(Math).filter((name) => name !== 'random');
  const newer = ['f16round', 'sumPrecise'];
  expect(Object.keys(math).sort()).toEqual(names.filter((name) => !newer.includes(name)).sort());
});

test('a power of a whole number is exact whenever a double can hold it', () => {
  const wrong = [];
  for (let base = -300; base <= 300; base++) {
    for (let power = 0; power <= 64; power++) {
      const exact = BigInt(base) ** BigInt(power);
      if (BigInt(Number(exact)) !== exact) break;
      if (math.pow(base, power) !== Number(exact)) wrong.push([base, power]);
    }
  }
  expect(wrong).toEqual([]);
});

test('powers of two and of ten, and their logarithms, are exact', () => {
  for (let n = -1074, power = Number.MIN_VALUE; n <= 1023; n++, power *= 2) {
    expect([math.pow(2, n), math.log2(power)]).toEqual([power, n]);
  }
  for (let n = -22; n <= 22; n++) {
    expect([math.pow(10, n), math.log10(Number(`1e${n}`))]).toEqual([Number(`1e${n}`), n]);
  }
});

test('roots of squares and cubes are exact', () => {
  for (let n = 1; n <= 2000; n++) {
    const roots = [math.cbrt(-n * n * n), math.pow(n * n, 1.5), math.hypot(3 * n, 4 * n)];
    expect(roots).toEqual([-n, n * n * n, 5 * n]);
  }
});

test('a square is the product, and a half power is the square root', () => {
  fc.assert(
    fc.property(numbers, (x) => {
      expect(math.pow(x, 2)).toBe(x * x);
      expect(math.pow(Math.abs(x), 0.5)).toBe(Math.sqrt(Math.abs(x)));
    }),
    RUNS,
  );
});

test('the well-known values are exact', () => {
  const { PI, E } = math;
  expect([math.sin(0), math.sin(PI / 2), math.cos(0), math.cos(PI)]).toEqual([0, 1, 1, -1]);
  expect([math.exp(0), math.exp(1), math.log(1), math.log(E)]).toEqual([1, E, 0, 1]);
  expect([math.asin(1), math.acos(-1), math.acos(1), math.atan(1)]).toEqual([
    PI / 2,
    PI,
    0,
    PI / 4,
  ]);
  expect([math.atan2(1, 0), math.atan2(0, -1), math.atan2(-1, -1)]).toEqual([
    PI / 2,
    PI,
    (-3 * PI) / 4,
  ]);
});

test('a game that does not use math is bundled without it, also from the built package', async () => {
  const bundle = async (contents: string, minify: boolean) => {
    const options = { bundle: true, format: 'esm', write: false, minify } as const;
    const { outputFiles } = await build({ ...options, stdin: { contents, resolveDir: '.' } });
    return outputFiles[0].text;
  };
  const library = await bundle("export { math } from './src/public/kit.ts';", false);
  expect(library).toContain('BigInt');
  const unused = await bundle(library.replace(/export \{[^}]*\};/, ''), true);
  expect(unused).not.toMatch(/BigInt|DataView|Math\.(sqrt|round)\(/);
});
