// What the server's operator may do to a room.
import { BANNED } from '../api/errors.ts';
import { CloseCode } from '../protocol/index.ts';
import type { RoomContext } from './context.ts';
import { finishMatch } from './debrief.ts';
import { releaseHolds } from './holds.ts';
import { forgetTokens } from './identity.ts';
import { freeSeat } from './presence.ts';
import { seatOf } from './seats.ts';

const CLOSED = 'The operator closed this room';

/** Records the runs and empties the room. It erases itself once the database has them. */
export function shutRoom(room: RoomContext, reason: string): void {
  const { record } = room;
  if (room.match) finishMatch(room, room.match, 'abandoned');
  for (const connection of room.connections.all) {
    connection.close(CloseCode.roomClosed, reason ? `${CLOSED}: ${reason}` : CLOSED);
  }
  record.shut = true;
  record.phase = 'lobby';
  record.results = null;
  record.seats = [];
  record.holds = [];
  room.changed = true;
}

/** False if the pilot was not here. The database keeps them out, so a lifted ban needs no undoing. */
export function removeBanned(room: RoomContext, pilotId: string): boolean {
  const seat = seatOf(room.record, pilotId);
  const connection = room.connections.ofPilot(pilotId);
  releaseHolds(room, (hold) => hold.pilotId === pilotId);
  forgetTokens(room, (flyer) => flyer.pilot.id === pilotId);
  connection?.close(CloseCode.refused, BANNED);
  if (seat) freeSeat(room, seat);
  return Boolean(seat ?? connection);
}
