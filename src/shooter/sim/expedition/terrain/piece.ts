// Reads a piece from its drawing.
import { Cell, COLUMNS, isCurrent, ROWS } from '../cells.ts';
import type { Marker, Piece, Placement } from '../content.ts';

const SYMBOLS: Readonly<Record<string, number>> = {
  '.': Cell.open,
  '#': Cell.rock,
  '%': Cell.breakable,
  A: Cell.doorA,
  B: Cell.doorB,
  L: Cell.locked,
  '~': Cell.lava,
  '!': Cell.ventA,
  '?': Cell.ventB,
  '^': Cell.up,
  V: Cell.down,
  '<': Cell.left,
  '>': Cell.right,
};

/** The most enemies that one piece can send. */
export const PIECE_SLOTS = 64;

/** The middle four rows, which are open for two columns at both ends, so that any pieces fit together. */
const SEAM = 0b1111 << (ROWS / 2 - 2);

export type Legend = Readonly<Record<string, Marker>>;

/** Spreads the rows that are set up and down through the rows that are `free`. */
function spread(rows: number, free: number): number {
  const wider = (rows | (rows << 1) | (rows >> 1)) & free;
  return wider === rows ? rows : spread(wider, free);
}

/** The cells that lie between the seams for a ship that never has to fly backwards. */
function findWays(cells: Uint8Array): number[] {
  const free = Array.from({ length: COLUMNS }, (_, column) =>
    cells.subarray(column * ROWS, (column + 1) * ROWS).reduce((rows, cell, row) => {
      return cell >= Cell.locked || cell === Cell.lava ? rows : rows | (1 << row);
    }, 0),
  );
  const sweep = (columns: number[]) => {
    let reached = SEAM;
    return columns.map((rows) => {
      reached = spread(reached & rows, rows);
      return reached;
    });
  };
  const toExit = sweep([...free].reverse()).reverse();
  return sweep(free).map((rows, column) => rows & (toExit[column] ?? 0));
}

/**
 * `drawing` has 18 lines of 32 characters: one of `SYMBOLS`, or a letter of the legend. A letter's
 * own cell is open, or goes on with a current to its left.
 */
export function piece(
  name: string,
  details: { legend: Legend; intensity: number; upright?: boolean },
  drawing: string,
): Piece {
  const { legend, intensity, upright = false } = details;
  const lines = drawing.trim().split(/\s+/);
  if (lines.length !== ROWS || lines.some((line) => line.length !== COLUMNS)) {
    throw new RangeError(`The piece ${name} is not ${COLUMNS} by ${ROWS}`);
  }
  const cells = new Uint8Array(COLUMNS * ROWS);
  const placements: Placement[] = [];
  let slot = 0;
  for (let column = 0; column < COLUMNS; column++) {
    for (const [row, line] of lines.entries()) {
      const symbol = line.charAt(column);
      const marker = legend[symbol];
      const before = cells[(column - 1) * ROWS + row] ?? Cell.open;
      const cell = marker ? (isCurrent(before) ? before : Cell.open) : SYMBOLS[symbol];
      if (cell === undefined) throw new RangeError(`The piece ${name} has an unknown "${symbol}"`);
      cells[column * ROWS + row] = cell;
      if (marker) placements.push({ ...marker, column, row, slot });
      if (marker) slot += marker.count ?? 1;
    }
  }
  if (slot > PIECE_SLOTS) throw new RangeError(`The piece ${name} sends too many enemies`);
  return { name, cells, ways: findWays(cells), placements, intensity, upright };
}

/** A piece that is the same in every column, from one column drawn as a line, top first. */
export function corridor(column: string): Piece {
  const drawing = [...column].map((symbol) => symbol.repeat(COLUMNS)).join('\n');
  return piece('corridor', { legend: {}, intensity: 0, upright: true }, drawing);
}

export const OPEN_SPACE = corridor('.'.repeat(ROWS));
