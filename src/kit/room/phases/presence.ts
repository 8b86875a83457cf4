// Who is here. A seat belongs to its pilot, and outlives their sockets for a while.
import { CloseCode } from '../../protocol/index.ts';
import { broadcast, type RoomContext } from '../context.ts';
import type { Seat } from '../state/record.ts';
import { isPresent } from '../state/seats.ts';
import { isActive } from './lineup.ts';
import { reportRun } from './match-end.ts';
import { noteVisitor } from './visitors.ts';

const MATCH_SILENCE_MS = 3000;
/** Outside a running match a client only pings, and the platform answers for the room. */
const IDLE_SILENCE_MS = 30_000;
/** With the time that it takes to notice an absence, this has a score recorded within two minutes. */
const RECORD_AFTER_MS = 120_000 - IDLE_SILENCE_MS;
/**
 * Noticing that pings have stopped takes an alarm. That is worth it only while a score is at stake
 * or one pilot could be holding up another, and only for so long after anything last happened.
 */
const WATCH_MS = 30 * 60_000;
const NEVER = Number.POSITIVE_INFINITY;

/** When a seat's pilot will have been silent for too long. */
function silentAt(room: RoomContext, seat: Seat): number {
  const connection = room.connections.ofPilot(seat.pilot.id);
  if (!connection) return 0;
  const { match, record } = room;
  if (match && record.phase === 'playing') {
    if (seat.awaySince === null)
      return Math.max(connection.heardAt, match.listeningSince) + MATCH_SILENCE_MS;
    return connection.heardAt >= seat.awaySince ? connection.heardAt + MATCH_SILENCE_MS : 0;
  }
  // A ping does not call a pilot back into a match, where they would only fall silent again.
  const pingedAt = match && !isPresent(seat) ? 0 : connection.socket.lastKeepAlive();
  const heardAt = Math.max(connection.heardAt, pingedAt);
  const heardSinceLeaving = seat.awaySince === null || heardAt >= seat.awaySince;
  return heardSinceLeaving ? heardAt + IDLE_SILENCE_MS : 0;
}

/** A seat is held for a short while if somebody is waiting, and for long if nobody is. */
function heldUntil({ match, settings }: RoomContext, awaySince: number): number {
  const { SEAT_HOLD_SECONDS: hold, KEEP_MATCH_SECONDS: keep } = settings;
  const attendedSince = match ? match.record.attendedSince : 0;
  if (attendedSince === null) return awaySince + Math.max(hold, keep) * 1000;
  return Math.max(awaySince, attendedSince) + hold * 1000;
}

const recordAt = ({ match }: RoomContext, { awaySince, recorded }: Seat): number =>
  match && awaySince !== null && !recorded ? awaySince + RECORD_AFTER_MS : NEVER;

export function freeSeat(room: RoomContext, seat: Seat): void {
  room.record.seats = room.record.seats.filter((each) => each !== seat);
  noteVisitor(room.record, seat.pilot, room.ports.now());
  if (room.match) reportRun(room, room.match, seat.pilot.id);
  broadcast(room, { type: 'PlayerLeave', payload: { playerId: seat.playerId } });
}

function updateAttendance(room: RoomContext, now: number): void {
  const { match, seats, phase } = room.record;
  if (!match) return;
  // A newcomer to a pause has not asked to play yet, and a bot is in no hurry.
  const isNew = ({ pilot }: Seat) => match.crew.every((each) => each.pilot.id !== pilot.id);
  const waits = (seat: Seat) =>
    isActive(room, seat) &&
    !(match.pausedByVote && isNew(seat)) &&
    !(seat.pilot.bot && phase === 'paused');
  match.attendedSince = seats.some(waits) ? (match.attendedSince ?? now) : null;
}

export function updatePresence(room: RoomContext, now: number): void {
  for (const seat of room.record.seats) {
    const lostAt = silentAt(room, seat);
    const present = now < lostAt;
    if (present === isPresent(seat)) continue;
    // In a long pause a silence is noticed late, and counts from when it could have been.
    const since = room.record.phase === 'paused' && lostAt > 0 ? lostAt : now;
    seat.awaySince = present ? null : since;
    seat.recorded = false;
    if (!present) room.connections.ofPilot(seat.pilot.id)?.input.release();
  }
  updateAttendance(room, now);
  for (const seat of room.record.seats) {
    if (seat.awaySince !== null && now >= heldUntil(room, seat.awaySince)) {
      const reason = 'Nothing was heard from you, so your seat was freed';
      room.connections.ofPilot(seat.pilot.id)?.close(CloseCode.silent, reason);
      freeSeat(room, seat);
    } else if (room.match && now >= recordAt(room, seat)) {
      seat.recorded = true;
      reportRun(room, room.match, seat.pilot.id);
    }
  }
}

export function presenceDeadline(room: RoomContext): number {
  const { seats, changedAt, match } = room.record;
  const watching = match !== null || seats.filter(isPresent).length > 1;
  const deadlineOf = (seat: Seat) => {
    if (seat.awaySince !== null)
      return Math.min(heldUntil(room, seat.awaySince), recordAt(room, seat));
    const at = silentAt(room, seat);
    if (watching && at <= changedAt + WATCH_MS) return at;
    // A paused match is still watched, as seldom as gets its score recorded in time.
    return match ? at + RECORD_AFTER_MS : NEVER;
  };
  return Math.min(...seats.map(deadlineOf));
}
