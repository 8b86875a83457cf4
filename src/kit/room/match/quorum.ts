// A game's minimum of players. It decides whether a match begins, and after that the game does.

import type { Seat } from '../state/record.ts';
import { isPresent, type Seating } from '../state/seats.ts';
import { wingmenOf } from './wingmen.ts';

export const hasMinimum = ({ game }: Seating): boolean => (game.minPlayers ?? 1) > 1;

/** How many more it takes, besides the wingmen and those of `seats` who are here to play. */
export function playersNeeded(room: Seating, seats: readonly Seat[] = room.record.seats): number {
  if (!hasMinimum(room)) return 0;
  const willPlay = (seat: Seat) => isPresent(seat) && !seat.waitsForNext && !seat.idle;
  const players = seats.filter(willPlay).length + wingmenOf(room).length;
  return Math.max(0, (room.game.minPlayers ?? 1) - players);
}

export const tooFew = (room: Seating, needed: number): string =>
  `A match needs ${room.game.minPlayers} players, and is ${needed} short`;
