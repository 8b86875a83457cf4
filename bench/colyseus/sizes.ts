// Prints the size of each tick's patch, having checked that the patches rebuild the match.
import { deepStrictEqual } from 'node:assert';
import { Decoder } from '@colyseus/schema';
import { PIXEL, step } from '../../src/shooter/sim/index.ts';
import { assertStillPlaying, journalOf, openingWorld } from '../match.ts';
import { patcher } from './patches.ts';
import { State } from './state.ts';

const world = openingWorld();
const patchOf = patcher();
const client = new State();
const decoder = new Decoder(client);

const sizes = journalOf(Number(process.argv[2] ?? 4)).map((entry) => {
  step(world, entry);
  const patch = patchOf(world);
  decoder.decode(patch, { offset: 1 });
  for (const list of ['ships', 'missiles', 'enemies', 'enemyMissiles', 'powerUps'] as const) {
    deepStrictEqual(
      Array.from(client[list].values(), ({ x }) => x).sort(),
      world[list].map(({ x }) => Math.floor(x / PIXEL)).sort(),
    );
  }
  return patch.length;
});
assertStillPlaying(world);
console.log(JSON.stringify(sizes));
