import type { GameEvent } from './events.ts';
import type { Ruleset } from './ruleset.ts';
import type { GameWorld } from './world.ts';

/** One tick in progress: what every rule works on. */
export interface Turn {
  readonly world: GameWorld;
  readonly rules: Ruleset;
  /** The game time that this tick lasts. */
  readonly time: number;
  readonly events: GameEvent[];
}

/** Ends a list that was compacted in place. Popping is much cheaper than setting `length`. */
export function truncate(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}
