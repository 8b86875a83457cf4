// What the page asks of the worker that paints sectors, and what it gets back.
import type { Size } from '../../../art/brush.ts';
import type { Scenery } from '../../../art/scenery/stages.ts';
import type { BossDecoration, CreatureLook } from '../../looks/look.ts';

/** A cell's side, in field pixels. */
export const TILE = 60;
/** Terrain is painted in strips of this many columns, each small enough to upload within a frame. */
export const STRIP_COLUMNS = 8;
/** The columns on each side of a strip that its painter is shown, so that strips join. */
export const STRIP_MARGIN = 4;
/** A strip's picture goes this far past both sides, so that no seam shows when it is scaled. */
export const STRIP_BLEED = 2;
/** A creature's picture goes this far past its hitbox, for its glow. */
export const CREATURE_MARGIN = 12;

/** A species' hitbox, in field pixels. */
export interface Shape extends Size {
  readonly id: string;
  readonly round: boolean;
}

export interface StripJob {
  readonly kind: 'strip';
  /** Its first column in the sector. */
  readonly column: number;
  /** The `Cell`s of the strip and its margins, column by column. */
  readonly cells: Uint8Array;
}

export type Task =
  | { readonly kind: 'sheet'; readonly shapes: readonly Shape[] }
  | { readonly kind: 'plane'; readonly index: number }
  | StripJob;

export type Job = Task & { readonly sector: string };

/** A place on a sheet, in field pixels. */
export interface Region extends Size {
  readonly x: number;
  readonly y: number;
}

/** `Cel` is a region in the worker, and a texture on the page. */
export interface CreatureCels<Cel> extends Omit<CreatureLook, 'paint' | 'cels' | 'barrel'> {
  readonly open: readonly Cel[];
  /** Empty unless it `closes`. */
  readonly closed: readonly Cel[];
  readonly barrel?: Cel;
}

/** All of a sector's sprites, and what else the page needs to know of its look. */
export interface SheetIndex<Cel> extends Omit<BossDecoration, 'aura'> {
  readonly accent: string;
  readonly stars: boolean;
  /** How many planes its backdrop has. */
  readonly planes: number;
  readonly emblem: Cel;
  readonly breakable: readonly Cel[];
  readonly aura?: Cel;
  readonly creatures: ReadonlyMap<string, CreatureCels<Cel>>;
}

export interface Painted {
  readonly picture: ImageBitmap;
  /** Texels to a field pixel. */
  readonly detail: number;
  /** Of a sheet. */
  readonly index?: SheetIndex<Region>;
  /** Of a plane. */
  readonly scenery?: Scenery<Size>;
}

/** `missing` is for good: there is no such look, or it is faulty. `offline` is worth another try. */
export type Reply = Painted | 'missing' | 'offline';
