// Seats that quick join has promised to pilots who are on their way.
import { QUICK_JOIN_HOLD_MS } from '../../api/rooms.ts';
import type { RoomContext } from '../context.ts';
import { visitorOf } from '../phases/visitors.ts';
import { freeSeatFor, isPresent, seatOf } from '../state/seats.ts';

export function releaseHolds(
  room: RoomContext,
  which: (hold: { pilotId: string; until: number }) => boolean,
): void {
  if (!room.record.holds.some(which)) return;
  room.record.holds = room.record.holds.filter((hold) => !which(hold));
}

/** Quick join sends nobody back to a room that they left less than this long ago. */
const LEFT_MS = 300_000;

/** False if the room has no seat for that pilot, or has someone in it whom they must `avoid`. */
export function holdSeat(
  room: RoomContext,
  pilotId: string,
  avoid: readonly string[],
  now: number,
): boolean {
  const { record } = room;
  // Someone who asked for any match has not asked for a known seed, or to spend an attempt.
  if (record.options.pinned) return false;
  if (!record.options.public || record.kicked.includes(pilotId)) return false;
  const seat = seatOf(record, pilotId);
  // Closing the tab is one way to leave a lobby. In a match the seat is worth coming back to.
  if (seat && (isPresent(seat) || record.match)) return true;
  const leftAt = visitorOf(record, pilotId)?.leftAt;
  if (seat || (leftAt && now < leftAt + LEFT_MS)) return false;
  const isHere = (id: string) =>
    seatOf(record, id) ||
    room.connections.ofPilot(id) ||
    record.holds.some((hold) => hold.pilotId === id);
  if (avoid.some(isHere)) return false;
  if (freeSeatFor(room, pilotId) === undefined) return false;
  releaseHolds(room, (hold) => hold.pilotId === pilotId);
  // Only a room that quick join has just opened is asked before anyone has been in it.
  if (record.visitors.length + record.seats.length === 0) record.namedAfterHost = true;
  record.holds.push({ pilotId, until: now + QUICK_JOIN_HOLD_MS });
  return true;
}

export const holdsDeadline = ({ record }: RoomContext): number =>
  Math.min(...record.holds.map(({ until }) => until));
