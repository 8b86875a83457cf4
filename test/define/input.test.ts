import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameError } from '../../src/kit/define/errors.ts';
import { axis, button, inputLayout } from '../../src/kit/define/input.ts';

const RUNS = { seed: 14, numRuns: 500 };

const named = (list) => Object.fromEntries(list.map((field, index) => [`f${index}`, field]));
const fields = fc
  .tuple(
    fc.array(fc.option(fc.integer({ min: 1, max: 15 }), { nil: undefined }), { maxLength: 4 }),
    fc.array(fc.constant(button()), { maxLength: 6 }),
  )
  .map(([axes, buttons]) => named([...axes.map((steps) => axis({ steps })), ...buttons]));
/** A layout, and any value that fits its bits, as a forged message could hold. */
const held = fc.tuple(fields, fc.noBias(fc.nat())).map(([all, any]) => {
  const layout = inputLayout(all);
  return { layout, keys: any % 2 ** layout.bits };
});

test('at rest every axis is 0 and every button false, which packs as 0', () => {
  const layout = inputLayout({ x: axis(), go: button() });
  expect(layout.unpack(0)).toEqual({ x: 0, go: false });
  expect(layout.pack({ x: -0, go: false })).toBe(0);
});

test('every value that fits the bits unpacks within range, and packs again to the same input', () => {
  fc.assert(
    fc.property(held, ({ layout, keys }) => {
      const input = layout.unpack(keys);
      for (const { name } of layout.buttons) expect(input[name]).toBeTypeOf('boolean');
      for (const { name } of layout.axes) {
        expect(Math.abs(input[name])).toBeLessThanOrEqual(1);
        expect(input[name]).not.toBe(-0);
      }
      expect(layout.pack(input)).toBeLessThan(2 ** layout.bits);
      expect(layout.unpack(layout.pack(input))).toEqual(input);
    }),
    RUNS,
  );
});

test('-1, 0 and 1 are exact, what lies beyond is clamped, and the other fields keep their values', () => {
  const exact = [-1, 0, 1].map((value) => [value, value]);
  const cases = [...exact, [-0, 0], [-1e-9, 0], [7, 1], [-Infinity, -1]];
  fc.assert(
    fc.property(held, fc.constantFrom(...cases), ({ layout, keys }, [given, played]) => {
      const after = (changes) => layout.unpack(layout.pack(changes, keys));
      for (const { name } of layout.axes) {
        expect(after({ [name]: given })).toEqual({ ...layout.unpack(keys), [name]: played });
      }
      for (const { name } of layout.buttons) {
        expect(after({ [name]: given > 0 })).toEqual({ ...layout.unpack(keys), [name]: given > 0 });
      }
    }),
    RUNS,
  );
});

test('an axis is rounded to its nearest step, alike to the left and to the right', () => {
  const tilt = fc.nat(4096).map((part) => part / 4096);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1024 }), tilt, (steps, x) => {
      const layout = inputLayout({ x: axis({ steps }) });
      const [right, left] = [x, -x].map((value) => layout.unpack(layout.pack({ x: value })).x);
      expect(Math.abs(right - x)).toBeLessThanOrEqual(0.5 / steps + 1e-15);
      expect(left + right).toBe(0);
    }),
    RUNS,
  );
});

test('axes get coarser until the input fits, and then it is refused', () => {
  const ofAxes = (count: number) => inputLayout(named(new Array(count).fill(axis())));
  expect([2, 4, 5, 11].map((count) => ofAxes(count).axes[0].steps)).toEqual([32, 32, 16, 2]);
  expect(() => ofAxes(12)).toThrow('more than 26 bits');
  expect(inputLayout(named(new Array(26).fill(button()))).bits).toBe(26);
  expect(() => inputLayout(named(new Array(27).fill(button())))).toThrow('more than 26 bits');
});

test.each([
  [{ X: 1 }, 'There is no input "X". The game has x, go.'],
  [{ x: Number.NaN }, 'The input "x" takes a number from -1 to 1, not NaN.'],
  [{ x: true }, 'The input "x" takes a number from -1 to 1, not true.'],
])('%j is refused', (changes, message) => {
  const layout = inputLayout({ x: axis(), go: button() });
  expect(() => layout.pack(changes)).toThrow(new GameError(message));
});
