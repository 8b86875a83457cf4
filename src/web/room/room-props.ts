import type { RoomClient } from '../../client/index.ts';
import type { RoomView } from '../../client/room-view.ts';
import { SEATS } from '../../game/index.ts';
import type { Payload } from '../../protocol/index.ts';

export type RoomState = Payload<'RoomState'>;
export type Seat = RoomState['seats'][number];
/** Anyone in the room, seated or watching. */
export type Person = Pick<Seat, 'pilotId' | 'name'>;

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

export const peopleIn = (room: RoomState): Seat[] => room.seats.filter(({ wingman }) => !wingman);
export const wingmenIn = (room: RoomState): Seat[] => room.seats.filter(({ wingman }) => wingman);

export const othersIn = ({ room, view }: Pick<RoomProps, 'room' | 'view'>): Seat[] =>
  peopleIn(room).filter(({ playerId }) => playerId !== view.seat);

export const hasFreeSeat = (room: RoomState): boolean => peopleIn(room).length < SEATS.length;

export const isHost = ({ room, view }: Pick<RoomProps, 'room' | 'view'>): boolean =>
  pilotIn(room, view.seat)?.host ?? false;
