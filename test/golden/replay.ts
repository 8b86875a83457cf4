// The check that every engine runs. It uses nothing of Node's.
import { createWorld, type MatchSetup, step, TICKS_PER_SECOND } from '../../src/game/index.ts';
import { readJournal } from '../../src/match/journal.ts';
import { hashWorld } from '../../src/match/keyframe.ts';

export interface Recording {
  readonly setup: MatchSetup;
  readonly journal: ArrayLike<number>;
}

export interface Golden extends Recording {
  /** What `hashSeconds` gave when the match was recorded. */
  readonly seconds: readonly string[];
}

/** Each tick in turn. The world is always the same object. */
export function* replay({ setup, journal }: Recording) {
  const world = createWorld(setup);
  for (const entry of readJournal(Uint8Array.from(journal))) {
    yield { world, entry, events: step(world, entry) };
  }
}

/** One hash a second, into which the hash of every tick so far is folded. */
export function hashSeconds(recording: Recording): string[] {
  const seconds: string[] = [];
  let folded = 0;
  for (const { world } of replay(recording)) {
    folded = Math.imul(folded ^ hashWorld(world), 0x01000193) >>> 0;
    seconds[Math.floor((world.tick - 1) / TICKS_PER_SECOND)] = folded.toString(16).padStart(8, '0');
  }
  return seconds;
}

/** How many seconds replay as recorded, and whether that is all of them. */
export function check(golden: Golden) {
  const seconds = hashSeconds(golden);
  const differing = seconds.findIndex((hash, second) => hash !== golden.seconds[second]);
  const agreed = differing < 0 ? seconds.length : differing;
  return { agreed, same: differing < 0 && agreed === golden.seconds.length };
}
