import type { RoomClient, RoomView } from '../../client/index.ts';
import { seatNumbers } from '../../game/game.ts';
import type { Payload } from '../../protocol/index.ts';
import type { Feed } from '../game/feed.ts';
import { page } from '../game/page.ts';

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

export type ChatProps = Pick<RoomProps, 'client' | 'view'>;

export interface MatchProps extends RoomProps {
  feed: Feed;
}

export type RoomAndView = Pick<RoomProps, 'room' | 'view'>;

/** Isolated, so that a right-to-left name does not reorder the sentence around it. */
export const nameInSentence = ({ name }: { name: string }) => `\u2068${name}\u2069`;

export const listNames = (pilots: Seat[]): string =>
  new Intl.ListFormat('en').format(pilots.map(nameInSentence));

export const pilotIn = (room: RoomState, seat: number): Seat | undefined =>
  room.seats.find(({ playerId }) => playerId === seat);

export const peopleIn = (room: RoomState): Seat[] => room.seats.filter(({ wingman }) => !wingman);
export const wingmenIn = (room: RoomState): Seat[] => room.seats.filter(({ wingman }) => wingman);

export const othersIn = ({ room, view }: RoomAndView): Seat[] =>
  peopleIn(room).filter(({ playerId }) => playerId !== view.seat);

/** Seats that quick join has promised to pilots who are on their way. */
export function heldSeats({ room, view }: RoomAndView): number[] {
  const empty = seatNumbers(page.game).filter((seat) => !pilotIn(room, seat));
  return empty.slice(0, view.details?.heldSeats ?? 0);
}

export const hasFreeSeat = ({ room, view }: RoomAndView): boolean =>
  peopleIn(room).length + (view.details?.heldSeats ?? 0) < page.game.seats;

/** The seat of the real host. While they are away, a stand-in has `host` and may only start. */
export const hostSeat = ({ room, view }: RoomAndView): number | undefined =>
  view.details ? view.details.ownerId : room.seats.find(({ host }) => host)?.playerId;

export const isHost = (props: RoomAndView): boolean =>
  props.view.seat !== 0 && props.view.seat === hostSeat(props);

/** Why a seated pilot is kept off the field, if they are. */
export const benchedFor = ({ details }: RoomView, seat: number) =>
  details?.benched.find(({ playerId }) => playerId === seat)?.why;

export const BENCHED = { loading: 'Loading', idle: 'Idle', bot: 'Next match' };
