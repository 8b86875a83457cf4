import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** What a generator is for. Each purpose has numbers of its own, so adding one disturbs no other. */
export const Purpose = { wave: 1 } as const;

/** Gives a whole number from `least` to `most`, both included. */
export type Dice = (least: number, most: number) => number;

/** A fresh MT19937 for one job. It is thrown away afterwards: the world holds no generator. */
export function diceFor(seed: number, purpose: number, counter: number): Dice {
  const generator = mersenne(stir(stir(seed, purpose), counter));
  // The library's result is whole, but engines would box it, and every field that it reaches.
  return (least, most) => uniformInt(generator, least, most) | 0;
}

/** Keeps neighbouring seeds from playing each other's waves one step apart. */
function stir(state: number, value: number): number {
  const product = Math.imul(state ^ (state >>> 15), 0x9e3779b1);
  return (product ^ (product >>> 13)) + value;
}
