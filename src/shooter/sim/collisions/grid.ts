import type { Box } from '../math/box.ts';
import { clamp, PIXEL } from '../math/units.ts';

const CELL = 128 * PIXEL;

/**
 * A uniform grid of 128 px cells over `area`. A box outside it goes in the nearest edge cell.
 * Boxes are identified by their insertion index.
 */
export class Grid {
  private readonly area: Box;
  private readonly columns: number;
  private readonly rows: number;
  /** Reused after `clear`. `sizes` holds the length in use of each. */
  private readonly cells: number[][];
  private readonly sizes: Int32Array;
  private inserted = 0;

  constructor(area: Box) {
    this.area = area;
    this.columns = Math.ceil(area.width / CELL);
    this.rows = Math.ceil(area.height / CELL);
    this.sizes = new Int32Array(this.columns * this.rows);
    this.cells = Array.from(this.sizes, () => []);
  }

  clear(): void {
    this.sizes.fill(0);
    this.inserted = 0;
  }

  insert({ x, y, width, height }: Box): void {
    const { cells, sizes } = this;
    const index = this.inserted++;
    const left = this.column(x);
    const right = this.column(x + width);
    for (let row = this.row(y), bottom = this.row(y + height); row <= bottom; row++) {
      for (let at = row * this.columns + left, end = at + right - left; at <= end; at++) {
        const cell = cells[at];
        const size = sizes[at] ?? 0;
        if (cell) cell[size] = index;
        sizes[at] = size + 1;
      }
    }
  }

  /** The boxes that share a cell with `box`: each once, in the order of their insertion. */
  query({ x, y, width, height }: Box): number[] {
    const found: number[] = [];
    const left = this.column(x);
    const right = this.column(x + width);
    for (let row = this.row(y), bottom = this.row(y + height); row <= bottom; row++) {
      for (let at = row * this.columns + left, end = at + right - left; at <= end; at++) {
        const cell = this.cells[at];
        for (let n = 0, size = this.sizes[at] ?? 0; n < size; n++)
          addInOrder(found, cell?.[n] ?? 0);
      }
    }
    return found;
  }

  private column(x: number): number {
    return clamp(((x - this.area.x) / CELL) | 0, 0, this.columns - 1);
  }

  private row(y: number): number {
    return clamp(((y - this.area.y) / CELL) | 0, 0, this.rows - 1);
  }
}

/** Each cell's list is in order already, so most values go straight on the end. */
function addInOrder(sorted: number[], value: number): void {
  let place = sorted.length;
  while (place > 0 && (sorted[place - 1] ?? 0) > value) place--;
  if (place > 0 && sorted[place - 1] === value) return;
  for (let last = sorted.length; last > place; last--) sorted[last] = sorted[last - 1] ?? 0;
  sorted[place] = value;
}
