// What the server's operator may do to a room.
import { CloseCode } from '../../protocol/index.ts';
import type { RoomContext } from '../context.ts';
import { finishMatch } from '../phases/match-end.ts';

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
}
