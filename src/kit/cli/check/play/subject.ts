import type { World } from '../../../game/game.ts';
import type { HostedGame } from '../../../game/hosted-game.ts';
import type { Guard } from './guard.ts';

/** One version of a game, as the check plays it. */
export interface Subject<W extends World = World> {
  readonly game: HostedGame<W>;
  readonly guard: Guard;
  readonly axes: Readonly<Record<string, number>>;
  /** The game again, from modules that have just been run. See `Guard.load` for `skew`. */
  fresh(skew: boolean): Promise<HostedGame<W>>;
  /** The part of a world that its author calls the world. */
  dataOf(world: W): unknown;
  isSame(left: W, right: W): boolean;
  /** What is wrong with a world that its encoding would not refuse, as a clause. */
  flawIn(world: W): string | null;
  /** An input with every field at rest or at its limit. */
  extremeKeys(random: () => number): number;
}
