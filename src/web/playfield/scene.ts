import { SEAT_COLOURS, seatColour } from '../art/palette.ts';
import type { Atlas } from './atlas.ts';
import { type Layers, tintOf, UNTINTED } from './layer.ts';

/** What every part of the playfield draws with. */
export interface Scene {
  readonly atlas: Atlas;
  readonly layers: Layers;
  readonly reducedMotion: boolean;
}

/** Makes one thing for each seat. Seat 1's comes first. */
export function perSeat<Thing>(make: (colour: string, seat: number) => Thing): Thing[] {
  return SEAT_COLOURS.map((_, index) => make(seatColour(index + 1), index + 1));
}

const SEAT_TINTS = perSeat(tintOf);

export function seatTint(seat: number): number {
  return SEAT_TINTS[seat - 1] ?? UNTINTED;
}

/** Falls from 1 to 0 over the `duration` after a moment, and is 0 if it never came. */
export function afterglow(moment: number | undefined, now: number, duration: number): number {
  return moment === undefined ? 0 : Math.max(0, 1 - (now - moment) / duration);
}
