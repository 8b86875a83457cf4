import type { GameEvent } from './events.ts';
import type { Ruleset } from './ruleset.ts';
import type { GameWorld } from './world.ts';

/** What every system is given during a tick. */
export interface TickContext {
  readonly world: GameWorld;
  readonly rules: Ruleset;
  /** The game time that this tick lasts. */
  readonly time: number;
  readonly events: GameEvent[];
}

/** Shortens a list. Popping is much cheaper than setting `length`. */
export function truncate(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}
