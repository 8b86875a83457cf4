// Who is here. A seat belongs to its pilot, and outlives their sockets for a while.
import { CloseCode } from '../protocol/index.ts';
import { type RoomContext, tellEveryone } from './context.ts';
import { reportRun } from './debrief.ts';
import type { Seat } from './record.ts';
import { isPresent } from './seats.ts';

const MATCH_SILENCE_MS = 3000;
/** Outside a running match a client only pings, and the platform answers for the room. */
const IDLE_SILENCE_MS = 30_000;
/**
 * Noticing that pings have stopped takes an alarm. That is worth it only while one pilot could be
 * holding up another, and only for so long after anything last happened.
 */
const WATCH_MS = 30 * 60_000;

/** When a seat's pilot will have been silent for too long. */
function silentAt(room: RoomContext, seat: Seat): number {
  const connection = room.connections.ofPilot(seat.pilot.id);
  if (!connection) return 0;
  const { match, record } = room;
  if (match && record.phase === 'playing') {
    const grace = isPresent(seat) ? match.listeningSince : 0;
    return Math.max(connection.heardAt, grace) + MATCH_SILENCE_MS;
  }
  const heardAt = Math.max(connection.heardAt, connection.socket.lastKeepAlive());
  const heardSinceLeaving = seat.awaySince === null || heardAt >= seat.awaySince;
  return heardSinceLeaving ? heardAt + IDLE_SILENCE_MS : 0;
}

const heldUntil = (room: RoomContext, awaySince: number) =>
  awaySince + room.settings.SEAT_HOLD_SECONDS * 1000;

export function freeSeat(room: RoomContext, seat: Seat): void {
  room.record.seats = room.record.seats.filter((each) => each !== seat);
  room.changed = true;
  if (room.match) reportRun(room, room.match, seat.pilot.id);
  tellEveryone(room, { type: 'PlayerLeave', payload: { playerId: seat.playerId } });
}

export function updatePresence(room: RoomContext, now: number): void {
  for (const seat of room.record.seats) {
    const present = now < silentAt(room, seat);
    if (present !== isPresent(seat)) {
      seat.awaySince = present ? null : now;
      room.changed = true;
      if (!present) room.connections.ofPilot(seat.pilot.id)?.controls.release();
    } else if (seat.awaySince !== null && now >= heldUntil(room, seat.awaySince)) {
      const reason = 'Nothing was heard from you, so your seat was freed';
      room.connections.ofPilot(seat.pilot.id)?.close(CloseCode.silent, reason);
      freeSeat(room, seat);
    }
  }
}

export function presenceDeadline(room: RoomContext): number {
  const { seats, changedAt } = room.record;
  const watching = seats.filter(isPresent).length > 1;
  let deadline = Number.POSITIVE_INFINITY;
  for (const seat of seats) {
    if (seat.awaySince !== null) {
      deadline = Math.min(deadline, heldUntil(room, seat.awaySince));
    } else if (watching) {
      const at = silentAt(room, seat);
      if (at <= changedAt + WATCH_MS) deadline = Math.min(deadline, at);
    }
  }
  return deadline;
}
