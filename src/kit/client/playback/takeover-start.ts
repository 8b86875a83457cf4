// Where in a replay someone can take a run over.
import type { World, WorldEvent } from '../../game/game.ts';
import type { PlaybackIndex, Stint } from './playback-index.ts';

/** How long before a run went down, or ended, it is taken over. */
export const LEAD_IN_SECONDS = 10;
/** A lead-in that would open on less than this of an earlier stint skips that stint. */
const MIN_STINT_SECONDS = 3;

export interface TakeoverStart<W extends World = World> {
  readonly world: W;
  readonly run: number;
  readonly seat: number;
  /** The run could not act at the moment that was asked for, so it starts `earlier` or `later`. */
  readonly moved: 'earlier' | 'later' | null;
}

type Index<W extends World> = PlaybackIndex<W, WorldEvent, object>;

function chooseMoment(stints: readonly Stint[], wanted: number, tickRate: number) {
  const last = stints.findLast(({ from }) => from <= wanted);
  if (!last) return stints[0] && { seat: stints[0].seat, tick: stints[0].from };
  if (wanted <= last.to) return { seat: last.seat, tick: wanted };
  const tick = last.to - LEAD_IN_SECONDS * tickRate;
  const { seat, from } = stints.find(({ to }) => to >= tick + MIN_STINT_SECONDS * tickRate) ?? last;
  return { seat, tick: Math.max(tick, from) };
}

/**
 * Finds the world to play on from, and yields after each tick of work. An infinite `wanted` means the
 * last seconds of the run. It gives null for a run that never played, and throws if the rules do.
 */
export function* findStart<W extends World>(
  index: Index<W>,
  run: number,
  wanted: number,
): Generator<void, TakeoverStart<W> | null> {
  const isOwn = (stint: Stint) => stint.run === run;
  while (!index.verdict && (index.tick < wanted || !index.stints.some(isOwn))) {
    yield index.advance();
  }
  const moment = chooseMoment(index.stints.filter(isOwn), wanted, index.game.tickRate);
  const world = moment && index.worldNear(moment.tick);
  if (!moment || !world) return null;
  const { seat, tick } = moment;
  while (world.tick < tick) yield void index.step(world);
  // Nobody is in the world before its first tick, which is the start all the same.
  const moved = tick < wanted ? 'earlier' : tick > wanted + 1 ? 'later' : null;
  return { world, run, seat, moved };
}
