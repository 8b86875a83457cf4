import { isNegative, signed } from './floats.ts';
import { HALF_PI, HALF_PI_LOW, quarterTurns } from './quarter-turns.ts';
import { arctangentTail, cosineTail, sineTail } from './series.ts';

/** The sine of so many quarter turns and `x` more. */
function turnedSine(quarters: number, x: number): number {
  const square = x * x;
  const size = quarters & 1 ? 1 - square * cosineTail(-square) : x - x * square * sineTail(-square);
  return quarters & 2 ? -size : size;
}

export function sin(x: number): number {
  const size = Math.abs(x);
  if (!Number.isFinite(size)) return NaN;
  const { quarters, rest } = quarterTurns(size);
  return signed(turnedSine(quarters, rest), x);
}

export function cos(x: number): number {
  const size = Math.abs(x);
  if (!Number.isFinite(size)) return NaN;
  const { quarters, rest } = quarterTurns(size);
  return turnedSine(quarters + 1, rest);
}

export function tan(x: number): number {
  const size = Math.abs(x);
  if (!Number.isFinite(size)) return NaN;
  const { quarters, rest } = quarterTurns(size);
  return signed(turnedSine(quarters, rest) / turnedSine(quarters + 1, rest), x);
}

const TAN_OF_PI_OVER_8 = 0.41421356237309503;

/** `eighths` of a turn, plus the arctangent of a small `x`. */
function turnedArctangent(eighths: number, x: number): number {
  const small = x * x * x * arctangentTail(-x * x) - (eighths / 2) * HALF_PI_LOW;
  return (eighths / 2) * HALF_PI + (x - small);
}

export function atan2(y: number, x: number): number {
  const [rise, run] = [Math.abs(y), Math.abs(x)];
  const left = isNegative(x);
  // The angle is measured from the nearest axis or diagonal. Equal sizes may be 0 or infinite.
  const steep = rise > run;
  const ratio = rise === run ? Math.sign(rise) : steep ? run / rise : rise / run;
  const way = steep === left ? 1 : -1;
  const axis = steep ? 2 : left ? 4 : 0;
  const angle =
    ratio > TAN_OF_PI_OVER_8
      ? turnedArctangent(axis + way, (way * (ratio - 1)) / (ratio + 1))
      : turnedArctangent(axis, way * ratio);
  return signed(angle, y);
}

/** The other leg of a right triangle whose hypotenuse is 1. */
const otherLeg = (x: number): number => Math.sqrt((1 - x) * (1 + x));

export const atan = (x: number): number => atan2(x, 1);
export const asin = (x: number): number => atan2(x, otherLeg(x));
export const acos = (x: number): number => atan2(otherLeg(x), x);
