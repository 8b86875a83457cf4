import type { RoomClient } from '../../client/index.ts';
import type { RoomView } from '../../client/room-view.ts';
import type { Payload } from '../../protocol/index.ts';

export type RoomState = Payload<'RoomState'>;
export type Seat = RoomState['seats'][number];

/** What every screen inside a room is given. */
export interface RoomProps {
  code: string;
  client: RoomClient;
  view: RoomView;
  room: RoomState;
}

export const pilotIn = (room: RoomState, seat: number): Seat | undefined =>
  room.seats.find(({ playerId }) => playerId === seat);
