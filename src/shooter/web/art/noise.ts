import { clamp } from '../../sim/math/units.ts';

/** A repeatable number from 0 to 1 for a pair of integers, so the art is the same on every visit. */
export function hash(a: number, b: number): number {
  let bits = Math.imul(a + 71, 0x27d4eb2f) ^ Math.imul(b + 13, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
}

/** Smoothstep: 0 up to `from`, 1 from `to`, and an S-curve between them. */
export function ease(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

function valueNoise(x: number, y: number, period: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = (column + period) % period;
  const right = (left + 1) % period;
  const across = ease(0, 1, x - column);
  const top = hash(left, row) * (1 - across) + hash(right, row) * across;
  const bottom = hash(left, row + 1) * (1 - across) + hash(right, row + 1) * across;
  return top + (bottom - top) * ease(0, 1, y - row);
}

/** Fractal noise from about 0 to 1, which repeats every `period` along x. */
export function noise(x: number, y: number, octaves: number, period = 64): number {
  let sum = 0;
  let weights = 0;
  for (let octave = 0, weight = 1; octave < octaves; octave++, weight *= 0.56) {
    const zoom = 1 << octave;
    sum += weight * valueNoise(x * zoom + octave * 0.37, y * zoom + octave * 19.3, period * zoom);
    weights += weight;
  }
  return sum / weights;
}
