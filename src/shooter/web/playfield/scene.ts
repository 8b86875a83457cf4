import { dangerColour, SEAT_COLOURS, seatColour } from '../art/palette.ts';
import { Atlas } from './render/atlas.ts';
import { actionLayers, tintOf, UNTINTED } from './render/layer.ts';

export interface Comfort {
  readonly reducedMotion: boolean;
  readonly colourBlind?: boolean;
}

/** In field pixels. */
const SHEET_HEIGHT = 1536;
/** A teammate's fire is dimmed to this, so that the viewer's own and the enemy's stand out. */
const TEAMMATE_OPACITY = 0.45;

/** What every part of the playfield draws with. */
export type Scene = ReturnType<typeof createScene>;

export function createScene({ reducedMotion, colourBlind = false }: Comfort) {
  const atlas = new Atlas(SHEET_HEIGHT);
  /** Makes one thing for each seat. Seat 1's comes first. */
  const perSeat = <Thing>(make: (colour: string, seat: number) => Thing): Thing[] =>
    SEAT_COLOURS.map((_, index) => make(seatColour(index + 1, colourBlind), index + 1));
  const tints = perSeat(tintOf);
  const danger = dangerColour(colourBlind);
  return {
    atlas,
    layers: actionLayers(atlas.sheet),
    reducedMotion,
    danger,
    dangerTint: tintOf(danger),
    perSeat,
    seatTint: (seat: number) => tints[seat - 1] ?? UNTINTED,
  };
}

/** How strongly `viewer` sees the fire of `seat`. A spectator sees everyone's in full. */
export function fireOpacity(seat: number, viewer: number): number {
  return seat === viewer || viewer === 0 ? 1 : TEAMMATE_OPACITY;
}

/** Falls from 1 to 0 over the `duration` after a moment, and is 0 if it never came. */
export function afterglow(moment: number | undefined, now: number, duration: number): number {
  return moment === undefined ? 0 : Math.max(0, 1 - (now - moment) / duration);
}
