import {
  createWorld,
  type Entry,
  type GameWorld,
  MODES,
  TICKS_PER_SECOND,
} from '../src/game/index.ts';
import { randomJournal } from '../test/support/journals.ts';

const SEED = 1;
const MINUTES = 5;
/** The most that a keyframe can hold. Pilots who steer at random need far more than the usual. */
const LIVES = 255;

export const DESCRIPTION = `Four random pilots for ${MINUTES} minutes, classic, seed ${SEED}`;

export const JOURNAL: readonly Entry[] = randomJournal({
  seed: SEED,
  ticks: MINUTES * 60 * TICKS_PER_SECOND,
});

export function openingWorld(): GameWorld {
  return {
    ...createWorld({ ruleset: MODES.classic, seed: SEED, speedPercent: 100 }),
    lives: LIVES,
  };
}

/** A finished world steps and encodes for next to nothing, which would flatter every figure. */
export function assertStillPlaying(world: GameWorld): void {
  if (world.over) throw new Error('The match ended early: give the team more lives.');
}
