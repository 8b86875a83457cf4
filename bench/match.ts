// The one recorded match that every contender plays.
import {
  createWorld,
  type Entry,
  type GameWorld,
  MODES,
  TICKS_PER_SECOND,
} from '../src/shooter/sim/index.ts';
import { randomJournal } from '../test/support/journals.ts';

const SEED = 1;
const MINUTES = 5;
/** Pilots who steer at random need far more than the usual. */
export const LIVES = 9999;

export const DESCRIPTION = `Four random pilots for ${MINUTES} minutes, seed ${SEED}, each changing keys 4 times a second.`;

export const journalOf = (pilots: number, changesPerSecond = 4): readonly Entry[] =>
  randomJournal({ seed: SEED, ticks: MINUTES * 60 * TICKS_PER_SECOND, pilots, changesPerSecond });

export const JOURNAL = journalOf(4);

export function openingWorld(ruleset: string = MODES.classic): GameWorld {
  const world = createWorld({ ruleset, seed: SEED, speedPercent: 100 });
  world.lives = LIVES;
  return world;
}

/** A finished world steps and encodes for next to nothing, which would flatter every figure. */
export function assertStillPlaying(world: GameWorld): void {
  if (world.over) throw new Error('The match ended early: give the team more lives.');
}
