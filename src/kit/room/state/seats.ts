// Questions about who sits where.
import { MAX_RUNS } from '../../game/entry.ts';
import { type Game, seatNumbers } from '../../game/game.ts';
import type { RoomRecord, Seat } from './record.ts';

export const isPresent = (seat: Seat): boolean => seat.awaySince === null;

export const isRunning = ({ phase }: RoomRecord): boolean =>
  phase === 'playing' || phase === 'countdown';

export const seatOf = (record: RoomRecord, pilotId: string): Seat | undefined =>
  record.seats.find((seat) => seat.pilot.id === pilotId);

/** Whoever has been here longest. The room is theirs for as long as they have a seat. */
export const ownerOf = ({ seats }: RoomRecord): Seat | undefined => seats[0];

/** The owner, or while the owner is away a stand-in, who may start a match and no more. */
export const hostOf = ({ seats }: RoomRecord): Seat | undefined =>
  seats.find(isPresent) ?? seats[0];

/** The pilots whom the host is waiting for. */
export function unreadySeats(record: RoomRecord): Seat[] {
  const host = hostOf(record);
  return record.seats.filter((seat) => seat !== host && isPresent(seat) && !seat.ready);
}

/** A room's record, and the game that says how many seats it has. */
export interface Seating {
  readonly game: Game;
  readonly record: RoomRecord;
}

export const emptySeats = ({ game, record }: Seating): number[] =>
  seatNumbers(game).filter((id) => record.seats.every((seat) => seat.playerId !== id));

/** Empty seats that are not held for someone other than `pilotId`. */
export function countFreeSeats(room: Seating, pilotId?: string): number {
  const held = room.record.holds.filter((hold) => hold.pilotId !== pilotId).length;
  return Math.max(0, emptySeats(room).length - held);
}

/** A challenge's ranked match is for those who started it: nobody else has paid an attempt for it. */
export function isShutOut({ match }: RoomRecord, pilotId: string): boolean {
  const rankings = match?.rankings ?? {};
  return Object.values(rankings).includes('ranked') && !rankings[pilotId];
}

/**
 * The best free seat for a pilot: the one they flew, or else one that nobody has flown, since
 * taking over a flown seat can cost the team something.
 */
export function freeSeatFor(room: Seating, pilotId: string): number | undefined {
  if (isShutOut(room.record, pilotId)) return undefined;
  const free = emptySeats(room);
  const crew = room.record.match?.crew ?? [];
  const own = crew.find((participant) => participant.pilot.id === pilotId);
  if (countFreeSeats(room, pilotId) === 0 || (!own && crew.length >= MAX_RUNS)) return undefined;
  return (
    free.find((id) => id === own?.playerId) ??
    free.find((id) => crew.every((participant) => participant.playerId !== id)) ??
    free[0]
  );
}
