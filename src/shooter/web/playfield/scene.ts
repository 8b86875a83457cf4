import {
  BAR,
  DISC,
  dangerColour,
  FLARE,
  GLOW,
  PLUME,
  SEAT_COLOURS,
  SHIELD,
  SHOCKWAVE,
  SPARK,
  seatColour,
} from '../art/index.ts';
import { Atlas } from './render/atlas.ts';
import { Layer, tintOf, UNTINTED } from './render/layer.ts';

export interface DisplayOptions {
  readonly reducedMotion: boolean;
  readonly colourBlind?: boolean;
}

/** In field pixels. */
const SHEET_HEIGHT = 1536;
/** A teammate's fire is dimmed to this, so that the viewer's own and the enemy's stand out. */
const TEAMMATE_OPACITY = 0.45;

/** What every part of the playfield draws with. */
export type Scene = ReturnType<typeof createScene>;

export function createScene({ reducedMotion, colourBlind = false }: DisplayOptions) {
  const atlas = new Atlas(SHEET_HEIGHT);
  const { sheet } = atlas;
  /** Makes one thing for each seat. Seat 1's comes first. */
  const perSeat = <Thing>(make: (colour: string, seat: number) => Thing): Thing[] =>
    SEAT_COLOURS.map((_, index) => make(seatColour(index + 1, colourBlind), index + 1));
  const tints = perSeat(tintOf);
  const danger = dangerColour(colourBlind);
  return {
    atlas,
    /** From back to front. */
    layers: {
      underglow: new Layer(sheet, 'add'),
      enemies: new Layer(sheet),
      blasts: new Layer(sheet),
      ships: new Layer(sheet),
      light: new Layer(sheet, 'add'),
      labels: new Layer(sheet),
      enemyFire: new Layer(sheet),
      beacon: new Layer(sheet),
    },
    /** White shapes that several parts draw, each in its own tint. */
    shapes: {
      shockwave: atlas.add(SHOCKWAVE),
      shield: atlas.add(SHIELD),
      glow: atlas.add(GLOW),
      flare: atlas.add(FLARE),
      disc: atlas.add(DISC),
      bar: atlas.add(BAR),
      plume: atlas.add(PLUME),
      spark: atlas.add(SPARK),
    },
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

/** Falls from 1 to 0 over the `duration` after `start`. It is 0 without a start. */
export function fadeOut(start: number | undefined, now: number, duration: number): number {
  return start === undefined ? 0 : Math.max(0, 1 - (now - start) / duration);
}
