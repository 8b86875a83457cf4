// Brings any angle to within ±π/4 of a multiple of π/2, without losing the digits of what is left.
import { exponentOf, productError, scale } from './floats.ts';

/** π/2 is the sum of these three, to 160 bits. */
export const HALF_PI = 1.5707963267948966;
export const HALF_PI_LOW = 6.123233995736766e-17;
const HALF_PI_LOWEST = -1.4973849048591698e-33;

export interface Turned {
  /** From 0 to 3. */
  readonly quarters: number;
  readonly rest: number;
}

/** Bits after the point: enough to leave 170 of them good for the largest double. */
const PRECISION = 1220;

/** atan(1/n) in fixed point. */
function arctangentOfInverse(n: bigint): bigint {
  let sum = 0n;
  let power = (1n << BigInt(PRECISION)) / n;
  for (let odd = 1n; power !== 0n; odd += 2n) {
    sum += power / odd;
    power /= -n * n;
  }
  return sum;
}

let longHalfPi: bigint | undefined;

function turnHuge(angle: number): Turned {
  // Machin's formula.
  longHalfPi ??= 8n * arctangentOfInverse(5n) - 2n * arctangentOfInverse(239n);
  const shift = exponentOf(angle) - 52;
  const fixed = BigInt(scale(angle, -shift)) << BigInt(PRECISION + shift);
  const count = (fixed + longHalfPi / 2n) / longHalfPi;
  const rest = (fixed - count * longHalfPi) >> BigInt(PRECISION - 150);
  // In three parts that each fit a double, since engines have rounded long integers differently.
  const part = (from: number) => scale(Number(BigInt.asUintN(50, rest >> BigInt(from))), from);
  const sum = scale(Number(rest >> 100n), 100) + part(50) + part(0);
  return { quarters: Number(count % 4n), rest: scale(sum, -150) };
}

/** `angle` must be finite, and not negative. */
export function quarterTurns(angle: number): Turned {
  if (angle > 1e12) return turnHuge(angle);
  const count = Math.round(angle / HALF_PI);
  const rough = angle - count * HALF_PI - productError(count, HALF_PI);
  const last = productError(count, HALF_PI_LOW) + count * HALF_PI_LOWEST;
  return { quarters: count & 3, rest: rough - count * HALF_PI_LOW - last };
}
