// Seats that quick join has promised to pilots who are on their way.
import { QUICK_JOIN_HOLD_MS } from '../api/rooms.ts';
import type { RoomContext } from './context.ts';
import { freeSeatFor, seatOf } from './seats.ts';

export function releaseHolds(
  room: RoomContext,
  which: (hold: { pilotId: string; until: number }) => boolean,
): void {
  if (!room.record.holds.some(which)) return;
  room.record.holds = room.record.holds.filter((hold) => !which(hold));
  room.changed = true;
}

/** False if the room has no seat for that pilot. */
export function holdSeat(room: RoomContext, pilotId: string, now: number): boolean {
  const { record } = room;
  if (!record.options.public || record.kicked.includes(pilotId)) return false;
  if (seatOf(record, pilotId)) return true;
  if (freeSeatFor(record, pilotId) === undefined) return false;
  releaseHolds(room, (hold) => hold.pilotId === pilotId);
  record.holds.push({ pilotId, until: now + QUICK_JOIN_HOLD_MS });
  room.changed = true;
  return true;
}

export const holdsDeadline = ({ record }: RoomContext): number =>
  Math.min(...record.holds.map(({ until }) => until));
