import { type Entry, type GameEvent, type GameWorld, step } from '../src/shooter/sim/index.ts';
import { assertStillPlaying, JOURNAL, openingWorld } from './match.ts';

/** Everything that a server does to a stepped world, short of the socket. */
type Sync = (world: GameWorld, entry: Entry, events: readonly GameEvent[]) => unknown;

/** Mean microseconds a tick, over one playing of the match. */
export interface Lap {
  readonly step: number;
  readonly sync: number;
}

/** These only warm the compiler up. */
const UNCOUNTED_LAPS = 3;

function lap(sync: Sync): Lap {
  const world = openingWorld();
  let stepping = 0;
  let syncing = 0;
  let start = performance.now();
  for (const entry of JOURNAL) {
    const events = step(world, entry);
    const stepped = performance.now();
    sync(world, entry, events);
    stepping += stepped - start;
    start = performance.now();
    syncing += start - stepped;
  }
  assertStillPlaying(world);
  return { step: (1000 * stepping) / JOURNAL.length, sync: (1000 * syncing) / JOURNAL.length };
}

/** Plays as many laps as the program's argument says, and prints them. */
export function timeTicks(newSync: () => Sync): void {
  const length = UNCOUNTED_LAPS + Number(process.argv[2]);
  console.log(JSON.stringify(Array.from({ length }, () => lap(newSync())).slice(UNCOUNTED_LAPS)));
}
