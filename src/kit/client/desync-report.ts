// Says where a defined game's world went wrong. Only `joinRoom` and a page under `dev` load this.
import { findDifference } from '../define/data/paths.ts';
import type { World } from '../game/game.ts';
import type { Desync } from './prediction/match-session.ts';

export interface DesyncReport {
  /** The tick at which the two worlds were compared. They parted up to a few seconds before it. */
  readonly tick: number;
  /** Such as `world.ball.x`, with the value here and in the room. Null if no difference is left. */
  readonly path: string | null;
  readonly ours: string | null;
  readonly room: string | null;
  readonly message: string;
}

const authorsPart = (state: World): unknown => ('world' in state ? state.world : null);

export function reportDesync({ ours, theirs, error }: Desync): DesyncReport {
  const { tick } = theirs;
  const found =
    error === null && ours.tick === tick
      ? (findDifference(authorsPart(ours), authorsPart(theirs)) ??
        findDifference(ours, theirs, 'match'))
      : null;
  const cause = found
    ? `${found.path} is ${found.left} here, and ${found.right} in the room`
    : (error ?? 'the worlds differed, but could not be compared in time');
  return {
    tick,
    path: found?.path ?? null,
    ours: found?.left ?? null,
    room: found?.right ?? null,
    message: `Desync by tick ${tick}: ${cause}`,
  };
}
