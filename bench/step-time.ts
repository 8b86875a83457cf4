import { step } from '../src/game/index.ts';
import type { Figure } from './figures.ts';
import { assertStillPlaying, JOURNAL, openingWorld } from './match.ts';

function timeEachStep(): number[] {
  const world = openingWorld();
  const microseconds = JOURNAL.map((entry) => {
    const start = performance.now();
    step(world, entry);
    return (performance.now() - start) * 1000;
  });
  assertStillPlaying(world);
  return microseconds;
}

export function stepTime(): Figure[] {
  // The first match only warms the compiler up.
  timeEachStep();
  return [{ name: 'One step', unit: 'µs', decimals: 1, samples: timeEachStep() }];
}
