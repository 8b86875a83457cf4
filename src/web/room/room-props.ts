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

/** Isolated, so that a right-to-left name does not reorder the sentence around it. */
export const nameInSentence = ({ name }: { name: string }) => `\u2068${name}\u2069`;

export const listNames = (pilots: Seat[]): string =>
  new Intl.ListFormat('en').format(pilots.map(nameInSentence));

export const pilotIn = (room: RoomState, seat: number): Seat | undefined =>
  room.seats.find(({ playerId }) => playerId === seat);
