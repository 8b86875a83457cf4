import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Each use of randomness has its own stream, so adding one changes no other. */
export const RngStream = { wave: 1, pieces: 2, gates: 3, draft: 4, boss: 5 } as const;

/** Gives a whole number from `least` to `most`, both included. */
export type Rng = (least: number, most: number) => number;

/** A fresh MT19937 for each use, so that the world holds no generator state. */
export function createRng(seed: number, stream: number, counter: number): Rng {
  const generator = mersenne(mix(mix(seed, stream), counter));
  // Without `| 0`, engines store the result, and every field it is copied to, as a double.
  return (least, most) => uniformInt(generator, least, most) | 0;
}

/** Without it, seed 1's second wave would be seed 2's first. */
function mix(state: number, value: number): number {
  const product = Math.imul(state ^ (state >>> 15), 0x9e3779b1);
  return (product ^ (product >>> 13)) + value;
}
