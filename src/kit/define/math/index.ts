import { acosh, asinh, atanh, cosh, sinh, tanh } from './hyperbolic.ts';
import { cbrt, exp, expm1, hypot, log, log1p, log2, log10, pow } from './powers.ts';
import { acos, asin, atan, atan2, cos, sin, tan } from './trigonometry.ts';

/**
 * `Math` without `random`, with the same bits in every engine. It is one object and not a module
 * namespace, which a bundler could no longer drop once the package has been built.
 */
// biome-ignore format: a row for each kind
export const math = {
  sin, cos, tan, asin, acos, atan, atan2,
  sinh, cosh, tanh, asinh, acosh, atanh,
  exp, expm1, log, log2, log10, log1p, pow, cbrt, hypot,

  // The language defines these to the last bit.
  abs: Math.abs, sign: Math.sign, min: Math.min, max: Math.max, sqrt: Math.sqrt,
  floor: Math.floor, ceil: Math.ceil, round: Math.round, trunc: Math.trunc, fround: Math.fround,
  imul: Math.imul, clz32: Math.clz32,
  PI: Math.PI, E: Math.E, SQRT2: Math.SQRT2, SQRT1_2: Math.SQRT1_2,
  LN2: Math.LN2, LN10: Math.LN10, LOG2E: Math.LOG2E, LOG10E: Math.LOG10E,
} as const;
