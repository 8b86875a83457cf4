// Exponentials, logarithms and roots. They work in pairs of doubles and round once, at the end, so
// a result that a double can hold, such as pow(3, 20) or log10(1000), comes out exact.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: each is the first half of a pair
import {
  exponentOf,
  isNegative,
  type Pair,
  pairOf,
  productError,
  scale,
  signed,
  sumError,
  times,
} from './floats.ts';
import { expTail, logTail } from './series.ts';

export const LN2: Pair = [0.6931471805599453, 2.3190468138462996e-17];
const LOG2E: Pair = [1.4426950408889634, 2.0355273740931033e-17];
const LOG10E: Pair = [0.4342944819032518, 1.098319650216765e-17];
const THIRD: Pair = [0.3333333333333333, 1.850371707708594e-17];

const plus = (a: Pair, b: Pair): Pair => pairOf(a[0] + b[0], sumError(a[0], b[0]) + a[1] + b[1]);

/** Beyond this, either way, exp is infinite or 0. */
const EXP_RANGE = 750;

/** exp x = 2 ^ twos · (1 + rest + tail). */
function splitExp(x: Pair) {
  const twos = Math.round(x[0] * LOG2E[0]);
  const [rest, low] = plus(x, times([-twos, 0], LN2));
  return { twos, rest, tail: rest * rest * expTail(rest) + low * (1 + rest) };
}

function expOfPair(x: Pair): number {
  if (Math.abs(x[0]) > EXP_RANGE) return x[0] > 0 ? Infinity : 0;
  const { twos, rest, tail } = splitExp(x);
  return scale(1 + rest + (sumError(1, rest) + tail), twos);
}

export const exp = (x: number): number => expOfPair([x, 0]);

export function expm1(x: number): number {
  if (x === 0) return x;
  if (!(Math.abs(x) < 36)) return exp(x) - 1;
  const { twos, rest, tail } = splitExp([x, 0]);
  const power = scale(1, twos);
  return plus([power - 1, 0], [power * rest, power * tail])[0];
}

/** With x = 2 ^ twos · m and m near 1, log x = twos · log 2 + 2 · atanh((m - 1) / (m + 1)). */
function logPair(x: number): Pair {
  let twos = exponentOf(x);
  if (scale(x, -twos) > 1.4142) twos++;
  const m = scale(x, -twos);
  const high = (m - 1) / (m + 1);
  const remainder = m - 1 - high * (m + 1) - productError(high, m + 1) - high * sumError(m, 1);
  const ratio: Pair = [high, remainder / (m + 1)];
  const square = times(ratio, ratio);
  const series = plus(THIRD, [square[0] * logTail(square[0]), 0]);
  const half = plus(ratio, times(times(ratio, square), series));
  return plus(times([twos, 0], LN2), [2 * half[0], 2 * half[1]]);
}

const isOrdinary = (x: number): boolean => x > 0 && x < Infinity;

/** The logarithm, in any base, of what is not ordinary. */
const oddLog = (x: number): number => (x === 0 ? -Infinity : x > 0 ? x : NaN);

export const log = (x: number): number => (isOrdinary(x) ? logPair(x)[0] : oddLog(x));

export const log2 = (x: number): number =>
  isOrdinary(x) ? times(logPair(x), LOG2E)[0] : oddLog(x);

export const log10 = (x: number): number =>
  isOrdinary(x) ? times(logPair(x), LOG10E)[0] : oddLog(x);

export function log1p(x: number): number {
  const sum = 1 + x;
  if (sum === 1) return x;
  if (!isOrdinary(sum)) return oddLog(sum);
  return plus(logPair(sum), [sumError(1, x) / sum, 0])[0];
}

/** `size` is not negative, and `y` is not 0. */
function powerOfSize(size: number, y: number): number {
  if (size === 1) return Number.isFinite(y) ? 1 : NaN;
  if (!isOrdinary(size) || Math.abs(y) > 1e20) return size > 1 === y > 0 ? Infinity : 0;
  if (y === 1) return size;
  if (y === 2) return size * size;
  if (y === -1) return 1 / size;
  // So that pow(10, -5) is the 1e-5 that people write. 1e22 is the last that a double holds.
  if (size === 10 && y < 0 && y >= -22) return 1 / powerOfSize(size, -y);
  if (y === 0.5) return Math.sqrt(size);
  return expOfPair(times(logPair(size), [y, 0]));
}

export function pow(x: number, y: number): number {
  if (y === 0) return 1;
  const size = Math.abs(x);
  if (Number.isNaN(size + Math.abs(y))) return NaN;
  if (x < 0 && isOrdinary(size) && Math.floor(y) !== y) return NaN;
  const power = powerOfSize(size, y);
  return isNegative(x) && Math.abs(y % 2) === 1 ? -power : power;
}

export function cbrt(x: number): number {
  const size = Math.abs(x);
  return signed(isOrdinary(size) ? expOfPair(times(logPair(size), THIRD)) : size, x);
}

export function hypot(...values: number[]): number {
  let squares = 0;
  for (const value of values) squares += value * value;
  if (squares > 1e-280 && squares < Infinity) return Math.sqrt(squares);
  // The squares overflowed, or lost digits near 0.
  const sizes = values.map(Math.abs);
  if (sizes.includes(Infinity)) return Infinity;
  const largest = Math.max(0, ...sizes);
  if (!isOrdinary(largest)) return largest;
  const twos = exponentOf(largest);
  return scale(hypot(...sizes.map((size) => scale(size, -twos))), twos);
}
