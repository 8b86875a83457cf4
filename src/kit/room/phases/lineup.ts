// Which seated pilots belong on the field.
import type { LiveMatch, RoomContext } from '../context.ts';
import { hasMinimum } from '../match/quorum.ts';
import { isRanked } from '../match/reports.ts';
import type { Seat } from '../state/record.ts';
import { isPresent } from '../state/seats.ts';

/** Why a pilot has no part in the match, if so. */
export function sitsOut({ record, match }: RoomContext, seat: Seat): 'idle' | 'bot' | null {
  // A stranger's bot must not take the rank from a match that started without it.
  if (seat.waitsForNext) return 'bot';
  const started = match && match.runner.world.tick > 0;
  if (seat.pilot.bot && record.options.public && started && isRanked(match.record)) return 'bot';
  return seat.idle ? 'idle' : null;
}

/** Why a pilot is kept off the field even while present, if so. */
export const whyBenched = (room: RoomContext, seat: Seat) =>
  room.connections.ofPilot(seat.pilot.id)?.loading ? 'loading' : sitsOut(room, seat);

export const isActive = (room: RoomContext, seat: Seat): boolean =>
  isPresent(seat) && whyBenched(room, seat) === null;

/** Whether a match with a minimum has yet to get past its first countdown. */
export function isGathering(room: RoomContext, { runner, record }: LiveMatch): boolean {
  if (!hasMinimum(room)) return false;
  // A restart can take a match that was under way back to its first tick.
  const waiting = room.record.phase !== 'playing' && record.restarts.count === 0;
  return runner.world.tick === 0 || (runner.world.tick === 1 && waiting);
}
