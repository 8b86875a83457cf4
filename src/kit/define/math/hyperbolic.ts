// Each is written so that nothing cancels near 0 and nothing overflows before the result does.
import { signed } from './floats.ts';
import { exp, expm1, LN2, log, log1p } from './powers.ts';

/** Above this, exp(-x) is lost beside exp(x). */
const ONE_SIDED = 20;
/** Above this, 1 is lost beside x². */
const HUGE = 1e9;

function halfExp(x: number): number {
  if (x < 709) return exp(x) / 2;
  const root = exp(x / 2);
  return (root / 2) * root;
}

export function sinh(x: number): number {
  const size = Math.abs(x);
  if (size > ONE_SIDED) return signed(halfExp(size), x);
  const grown = expm1(size);
  return signed((grown + grown / (grown + 1)) / 2, x);
}

export function cosh(x: number): number {
  const half = halfExp(Math.abs(x));
  return half + 0.25 / half;
}

export function tanh(x: number): number {
  const size = Math.abs(x);
  if (size > ONE_SIDED) return Math.sign(x);
  const grown = expm1(2 * size);
  return signed(grown / (grown + 2), x);
}

export function asinh(x: number): number {
  const size = Math.abs(x);
  if (size > HUGE) return signed(log(size) + LN2[0], x);
  return signed(log1p(size + (x * x) / (1 + Math.sqrt(1 + x * x))), x);
}

export function acosh(x: number): number {
  if (x > HUGE) return log(x) + LN2[0];
  return x < 1 ? NaN : log1p(x - 1 + Math.sqrt((x - 1) * (x + 1)));
}

export function atanh(x: number): number {
  const size = Math.abs(x);
  return size > 1 ? NaN : signed(log1p((2 * size) / (1 - size)) / 2, x);
}
