import type { Frame } from '../../../client/frame.ts';
import type { Terrain } from '../../../sim/expedition/terrain/terrain.ts';
import type { DrawnShip } from '../../playfield/interpolation.ts';
import type { Sheet } from './sheets.ts';

/** What each part of the picture is given for a frame. Its `journey` is the one of the sector shown. */
export interface Moment extends Terrain {
  readonly frame: Frame;
  /** The sector's sprites. Until they come, everything is drawn plainly. */
  readonly sheet: Sheet | undefined;
  readonly ships: readonly DrawnShip[];
  /** How far the terrain has moved at this point between two ticks, in field pixels. */
  readonly scroll: number;
  readonly now: number;
  /** `now`, or 0 with reduced motion. What moves only for show follows this. */
  readonly clock: number;
  readonly elapsed: number;
}
