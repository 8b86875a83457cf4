// The terrain on and just past the screen, as a bit for each row of each column.
import { ACTIVE, CELL, Cell, COLUMNS, CYCLE, phaseOf, ROWS } from '../../sim/expedition/cells.ts';
import type { Piece } from '../../sim/expedition/content.ts';
import {
  BROKEN_COLUMNS,
  flipRow,
  pieceAt,
  screenOf,
  type Terrain,
} from '../../sim/expedition/terrain/terrain.ts';
import { row } from '../../sim/index.ts';

export const CHART_COLUMNS = 46;
export const ALL_ROWS = (1 << ROWS) - 1;

/** The rows of each kind in one column. */
export interface Column {
  readonly rock: number;
  readonly locked: number;
  readonly breakable: number;
  readonly lava: number;
  readonly doorA: number;
  readonly doorB: number;
  readonly ventA: number;
  readonly ventB: number;
  readonly currents: number;
  readonly ways: number;
}

function readColumn({ cells, ways }: Piece, column: number, flipped: boolean): Column {
  const rowsWhere = (test: (row: number) => boolean) => {
    let rows = 0;
    for (let at = 0; at < ROWS; at++) if (test(flipped ? ROWS - 1 - at : at)) rows |= 1 << at;
    return rows;
  };
  const of = (cell: number) => rowsWhere((at) => cells[column * ROWS + at] === cell);
  return {
    rock: of(Cell.rock),
    locked: of(Cell.locked),
    breakable: of(Cell.breakable),
    lava: of(Cell.lava),
    doorA: of(Cell.doorA),
    doorB: of(Cell.doorB),
    ventA: of(Cell.ventA),
    ventB: of(Cell.ventB),
    currents: of(Cell.up) | of(Cell.down) | of(Cell.left) | of(Cell.right),
    ways: rowsWhere((at) => (row(ways, column) & (1 << at)) !== 0),
  };
}

/** Only a cache: each piece's columns, upright and then upside down. */
const pieces = new WeakMap<Piece, Column[][]>();

function columnsOf(terrain: Terrain, screen: number): readonly Column[] {
  const piece = pieceAt(terrain, screen);
  let both = pieces.get(piece);
  if (!both) {
    both = [false, true].map((flipped) =>
      Array.from({ length: COLUMNS }, (_, column) => readColumn(piece, column, flipped)),
    );
    pieces.set(piece, both);
  }
  return row(both, flipRow(terrain, screen, 0) === 0 ? 0 : 1);
}

/** The rows from one height to another. */
export function rowsBetween(top: number, bottom: number): number {
  const first = top < 0 ? 0 : (top / CELL) | 0;
  const last = Math.min(ROWS - 1, (bottom / CELL) | 0);
  return first > last ? 0 : (2 << last) - (1 << first);
}

/** Its columns count from the one at the screen's left edge, and its ticks from now. */
export class Chart {
  /** The sector's column that is its first. */
  first = 0;
  /** How far the terrain moves in a tick. */
  pace = 0;
  private scroll = 0;
  readonly columns: Column[] = [];
  /** Rock and doors that are still locked. */
  readonly walls = new Int32Array(CHART_COLUMNS);
  /** What is left to break. */
  readonly breakable = new Int32Array(CHART_COLUMNS);

  update(terrain: Terrain): void {
    const { scroll, scrolled, broken, unlocked } = terrain.journey;
    this.scroll = scroll;
    this.pace = scrolled;
    this.first = (scroll / CELL) | 0;
    let columns = columnsOf(terrain, screenOf(this.first));
    for (let index = 0; index < CHART_COLUMNS; index++) {
      const at = this.first + index;
      if (at % COLUMNS === 0) columns = columnsOf(terrain, screenOf(at));
      const column = row(columns, at % COLUMNS);
      this.columns[index] = column;
      this.walls[index] = column.rock | (unlocked & (1 << screenOf(at)) ? 0 : column.locked);
      this.breakable[index] = column.breakable & ~(broken[at % BROKEN_COLUMNS] ?? 0);
    }
  }

  /** How far the screen's left edge is from that of the first column. */
  shift(tick: number): number {
    return this.scroll - this.first * CELL + this.pace * tick;
  }

  columnAt(x: number, tick: number): number {
    return ((x + this.shift(tick)) / CELL) | 0;
  }

  /** Whether a kind of door is shut, and its kind of vent burns, within `margin` ticks of `tick`. */
  isActive(door: number, tick: number, margin = 0): boolean {
    const phase = phaseOf(door, this.scroll + CYCLE + this.pace * (tick + margin));
    return phase < ACTIVE + 2 * margin * this.pace;
  }

  /** The rows in which a column stops a ship or a shot, apart from what can be broken. */
  solid(index: number, tick: number): number {
    const column = this.columns[index];
    if (!column) return 0;
    let rows = this.walls[index] ?? 0;
    if (column.doorA !== 0 && this.isActive(Cell.doorA, tick)) rows |= column.doorA;
    if (column.doorB !== 0 && this.isActive(Cell.doorB, tick)) rows |= column.doorB;
    return rows;
  }

  /** The rows in which a column burns, or is about to. */
  harmful(index: number, tick: number): number {
    const column = this.columns[index];
    if (!column) return 0;
    let rows = column.lava;
    if (column.ventA !== 0 && this.isActive(Cell.doorA, tick, 2)) rows |= column.ventA;
    if (column.ventB !== 0 && this.isActive(Cell.doorB, tick, 2)) rows |= column.ventB;
    return rows;
  }
}
