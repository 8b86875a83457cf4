// Terrain is a grid. A piece of it is exactly one screen.
import { PIXEL } from '../math/units.ts';

export const CELL = 60 * PIXEL;
export const ROWS = 18;
export const COLUMNS = 32;
export const PIECE_WIDTH = COLUMNS * CELL;

export const Cell = {
  open: 0,
  /** Currents, which push ships. */
  up: 1,
  down: 2,
  left: 3,
  right: 4,
  /** These hurt a ship and do not block it: lava always, and the two kinds of vent by turns. */
  lava: 5,
  ventA: 6,
  ventB: 7,
  /** From here on a cell blocks ships and shots. Any shot breaks this one. */
  breakable: 8,
  /** The two kinds of door are shut by turns. */
  doorA: 9,
  doorB: 10,
  /** It opens when its piece's lock is destroyed. */
  locked: 11,
  rock: 12,
} as const;

export const isSolid = (cell: number): boolean => cell >= Cell.breakable;
export const isHarmful = (cell: number): boolean => cell >= Cell.lava && cell <= Cell.ventB;
export const isCurrent = (cell: number): boolean => cell >= Cell.up && cell <= Cell.right;

/**
 * Doors and vents keep time by the scroll, in a cycle that divides a piece. So a piece is the same
 * puzzle wherever it comes in a sector, and at any game speed.
 */
export const CYCLE = 16 * CELL;
/** The part of its cycle for which a door is shut, or a vent burns. */
export const ACTIVE = 6 * CELL;

/** How far a door or a vent is into its cycle. It is active below `ACTIVE`. */
export function phaseOf(cell: number, scroll: number): number {
  const isSecond = cell === Cell.doorB || cell === Cell.ventB;
  return (scroll + (isSecond ? CYCLE / 2 : 0)) % CYCLE;
}
