// Questions about who sits where.
import { type GameWorld, MAX_RUNS, SEATS, shipAt } from '../game/index.ts';
import type { RoomRecord, Seat } from './record.ts';

export const isPresent = (seat: Seat): boolean => seat.awaySince === null;

export const seatOf = (record: RoomRecord, pilotId: string): Seat | undefined =>
  record.seats.find((seat) => seat.pilot.id === pilotId);

/** Whoever has been here longest. An absent host lends the role, and has it back on return. */
export const hostOf = ({ seats }: RoomRecord): Seat | undefined =>
  seats.find(isPresent) ?? seats[0];

/** The pilots whom the host is waiting for. */
export function unreadySeats(record: RoomRecord): Seat[] {
  const host = hostOf(record);
  return record.seats.filter((seat) => seat !== host && isPresent(seat) && !seat.ready);
}

export const emptySeats = ({ seats }: RoomRecord): number[] =>
  SEATS.filter((id) => seats.every((seat) => seat.playerId !== id));

/** Empty seats that are not held for someone other than `pilotId`. */
export function countFreeSeats(record: RoomRecord, pilotId?: string): number {
  const held = record.holds.filter((hold) => hold.pilotId !== pilotId).length;
  return Math.max(0, emptySeats(record).length - held);
}

/**
 * The best free seat for a pilot: the one they flew, or else one that nobody has flown, since
 * taking over a flown seat costs the team a life.
 */
export function freeSeatFor(record: RoomRecord, pilotId: string): number | undefined {
  const free = emptySeats(record);
  const crew = record.match?.crew ?? [];
  const own = crew.find((flyer) => flyer.pilot.id === pilotId);
  if (countFreeSeats(record, pilotId) === 0 || (!own && crew.length >= MAX_RUNS)) return undefined;
  return (
    free.find((id) => id === own?.playerId) ??
    free.find((id) => crew.every((flyer) => flyer.playerId !== id)) ??
    free[0]
  );
}

/** Living people who are present have a vote. */
export function countPauseVotes(record: RoomRecord, world: GameWorld) {
  let votes = 0;
  let voters = 0;
  for (const seat of record.seats) {
    if (!isPresent(seat) || seat.pilot.bot || shipAt(world, seat.playerId)?.health === 0) continue;
    voters++;
    if (seat.pauseVote) votes++;
  }
  return { votes, voters };
}
