// What is where in the sector. Columns count from the sector's start, and x from the screen's left edge.
import type { Box } from '../../math/box.ts';
import { row as rowOf } from '../../model/ruleset.ts';
import { ACTIVE, CELL, Cell, COLUMNS, isSolid, phaseOf, ROWS } from '../cells.ts';
import type { Context, Piece, Sector } from '../content.ts';
import { OPEN_SPACE } from './piece.ts';

/** A tick's context is one, and so is a world's journey with its content. */
export type Terrain = Pick<Context, 'journey' | 'content'>;

/** The length of `Journey.broken`. */
export const BROKEN_COLUMNS = 2 * COLUMNS;

const NO_ENTRANCE = [OPEN_SPACE];

export function sectorOf({ journey: { route }, content }: Terrain): Sector {
  // Not `rowOf`, which is slow for having seen every kind of table.
  const sector = content.sectors[route[route.length - 1]?.sector ?? -1];
  if (!sector) throw new RangeError('The journey is in no sector');
  return sector;
}

export const entranceOf = (sector: Sector): readonly Piece[] => sector.entrance ?? NO_ENTRANCE;

/** The number of the first screen that is arena. */
export const arenaScreen = (terrain: Terrain): number =>
  entranceOf(sectorOf(terrain)).length + terrain.journey.pieces.length;

/** A sector is its entrance, then the seed's pieces, then its arena for ever. */
export function pieceAt(terrain: Terrain, screen: number): Piece {
  const sector = sectorOf(terrain);
  const entrance = entranceOf(sector);
  if (screen < entrance.length) return rowOf(entrance, screen);
  const picked = terrain.journey.pieces[screen - entrance.length];
  return picked === undefined ? sector.arena : rowOf(sector.pieces, picked >> 1);
}

/** Between a row of the screen and the row of its piece's drawing, either way. */
export function flipRow(terrain: Terrain, screen: number, row: number): number {
  const index = screen - entranceOf(sectorOf(terrain)).length;
  const flipped = index >= 0 && (terrain.journey.pieces[index] ?? 0) & 1;
  return flipped ? ROWS - 1 - row : row;
}

export const screenOf = (column: number): number => (column / COLUMNS) | 0;
export const columnAt = ({ journey }: Terrain, x: number): number =>
  (Math.max(0, x + journey.scroll) / CELL) | 0;
export const rowAt = (y: number): number => Math.floor(y / CELL) | 0;
/** The x of a column's left edge. */
export const columnX = ({ journey }: Terrain, column: number): number =>
  column * CELL - journey.scroll;

/** The cell as it was drawn, whatever has been broken or opened. Above and below the field is open. */
export function drawnCell(terrain: Terrain, column: number, row: number): number {
  if (row < 0 || row >= ROWS) return Cell.open;
  const screen = screenOf(column);
  // `pieceAt` and `flipRow` in one, since every shot comes here several times a tick.
  const sector = sectorOf(terrain);
  const entrance = entranceOf(sector);
  const top = (column % COLUMNS) * ROWS;
  if (screen < entrance.length) return entrance[screen]?.cells[top + row] ?? Cell.open;
  const { pieces } = terrain.journey;
  if (screen >= entrance.length + pieces.length) return sector.arena.cells[top + row] ?? Cell.open;
  const picked = pieces[screen - entrance.length] ?? 0;
  const drawnRow = picked & 1 ? ROWS - 1 - row : row;
  const cell = sector.pieces[picked >> 1]?.cells[top + drawnRow] ?? Cell.open;
  if (drawnRow === row) return cell;
  return cell === Cell.up ? Cell.down : cell === Cell.down ? Cell.up : cell;
}

/** The cell as it is now, or as it will be at another `scroll`. What has opened or gone out is `open`. */
export function cellAt(
  terrain: Terrain,
  column: number,
  row: number,
  scroll = terrain.journey.scroll,
): number {
  const cell = drawnCell(terrain, column, row);
  if (cell === Cell.open) return cell;
  const { broken, unlocked } = terrain.journey;
  switch (cell) {
    case Cell.breakable:
      return (broken[column % BROKEN_COLUMNS] ?? 0) & (1 << row) ? Cell.open : cell;
    case Cell.locked:
      return unlocked & (1 << screenOf(column)) ? Cell.open : cell;
    case Cell.doorA:
    case Cell.doorB:
    case Cell.ventA:
    case Cell.ventB:
      return phaseOf(cell, scroll) < ACTIVE ? cell : Cell.open;
    default:
      return cell;
  }
}

export const cellAtPoint = (terrain: Terrain, x: number, y: number): number =>
  cellAt(terrain, columnAt(terrain, x), rowAt(y));

/** Whether a box overlaps a cell of which `test` holds. */
export function overlaps(terrain: Terrain, box: Box, test = isSolid): boolean {
  const lastColumn = columnAt(terrain, box.x + box.width - 1);
  const lastRow = rowAt(box.y + box.height - 1);
  for (let column = columnAt(terrain, box.x); column <= lastColumn; column++) {
    for (let row = rowAt(box.y); row <= lastRow; row++) {
      if (test(cellAt(terrain, column, row))) return true;
    }
  }
  return false;
}

/** Whether a cell lies on a way through its piece, and not in a pocket or a dead end. */
export function isOnWay(terrain: Terrain, column: number, row: number): boolean {
  const screen = screenOf(column);
  const rows = pieceAt(terrain, screen).ways[column % COLUMNS] ?? 0;
  return (rows & (1 << flipRow(terrain, screen, row))) !== 0;
}
