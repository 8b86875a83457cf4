// The shape of a strip's rock: its outline, its cells and its faces, in the sector's own pixels.
import { Cell, ROWS } from '../../../../sim/expedition/cells.ts';
import { clamp } from '../../../../sim/math/units.ts';
import { hash, noise } from '../../../art/noise.ts';
import type { Block, Face, Ground, TerrainLook } from '../../looks/look.ts';
import { STRIP_COLUMNS, STRIP_MARGIN, type StripJob, TILE } from './jobs.ts';

/** How far along each side that a corner is eased. Either takes about 7 pixels off its tip. */
const CORNER = { round: 18, cut: 10 };
const MAX_ROUGH = 6;
/** An outline has a point this often. */
const STEP = 8;

/** Clockwise round a cell, each with the way that it looks. */
const SIDES = [
  { side: 'floor', dx: 0, dy: -1 },
  { side: 'right', dx: 1, dy: 0 },
  { side: 'ceiling', dx: 0, dy: 1 },
  { side: 'left', dx: -1, dy: 0 },
] as const;

export type CellTest = (column: number, row: number) => boolean;

/** Whether a cell is of a kind. What touches the top or the bottom of the field goes on past it. */
export function cellTest({ column: first, cells }: StripJob, kind: number): CellTest {
  return (column, row) =>
    row >= -2 &&
    row < ROWS + 2 &&
    cells[(column - first + STRIP_MARGIN) * ROWS + clamp(row, 0, ROWS - 1)] === kind;
}

export function eachCell(job: StripJob, margin: number, visit: (c: number, r: number) => void) {
  for (let column = job.column - margin; column < job.column + STRIP_COLUMNS + margin; column++) {
    for (let row = -2; row < ROWS + 2; row++) visit(column, row);
  }
}

/** Follows the rock's edges with the rock on the right, and eases and roughens them on the way. */
function traceOutline(job: StripJob, isRock: CellTest, look: TerrainLook): Path2D {
  const outline = new Path2D();
  const traced = new Set<string>();
  const rough = Math.min(look.rough, MAX_ROUGH);
  const ease = CORNER[look.corners ?? 'round'];
  const wander = (x: number, y: number) =>
    rough * clamp((noise(x / 26 + 99, y / 26 + 9, 2, 4096) - 0.5) * 3, -1, 1);

  function trace(start: { column: number; row: number; dx: number; dy: number }): void {
    const loop = new Path2D();
    const to = (x: number, y: number) => loop.lineTo(x + wander(x, y + 2000), y + wander(x, y));
    let { column, row, dx, dy } = start;
    let turned = false;
    while (!traced.has(`${column} ${row} ${dx} ${dy}`)) {
      traced.add(`${column} ${row} ${dx} ${dy}`);
      const [alongX, alongY] = [-dy, dx];
      const x = (column + (1 + dx + alongX) / 2) * TILE;
      const y = (row + (1 + dy + alongY) / 2) * TILE;
      for (let back = TILE - ease; back >= ease; back -= STEP)
        to(x - alongX * back, y - alongY * back);
      turned = true;
      if (!isRock(column + alongX, row + alongY)) [dx, dy] = [alongX, alongY];
      else if (isRock(column + alongX + dx, row + alongY + dy)) {
        [column, row, dx, dy] = [column + alongX + dx, row + alongY + dy, -alongX, -alongY];
      } else [column, row, turned] = [column + alongX, row + alongY, false];
      for (const share of turned && look.corners ? [0, 1] : [0, 0.25, 0.5, 0.75]) {
        const [before, after] = [(1 - share) ** 2 * ease, share ** 2 * ease];
        to(x - alongX * before - dy * after, y - alongY * before + dx * after);
      }
    }
    loop.closePath();
    outline.addPath(loop);
  }

  eachCell(job, STRIP_MARGIN, (column, row) => {
    const isFloor = isRock(column, row) && !isRock(column, row - 1);
    if (isFloor && !traced.has(`${column} ${row} 0 -1`)) trace({ column, row, dx: 0, dy: -1 });
  });
  return outline;
}

function isSurrounded(isRock: CellTest, column: number, row: number, reach: number): boolean {
  for (let dx = -reach; dx <= reach; dx++) {
    for (let dy = -reach; dy <= reach; dy++) if (!isRock(column + dx, row + dy)) return false;
  }
  return true;
}

export function groundOf(job: StripJob, look: TerrainLook): Ground {
  const isRock = cellTest(job, Cell.rock);
  const blocks: Block[] = [];
  const faces: Face[] = [];
  eachCell(job, STRIP_MARGIN - 2, (column, row) => {
    if (row < 0 || row >= ROWS || !isRock(column, row)) return;
    const [x, y] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
    const rollFor = (place: number) => (n: number) => hash((column * ROWS + row) * 5 + place, n);
    const depth = 1 + [1, 2].filter((reach) => isSurrounded(isRock, column, row, reach)).length;
    blocks.push({ x, y, depth, roll: rollFor(4) });
    for (const [place, { side, dx, dy }] of SIDES.entries()) {
      const isFace = (along: number) =>
        isRock(column + along * dy, row + along * dx) &&
        !isRock(column + along * dy + dx, row + along * dx + dy);
      if (!isFace(0)) continue;
      const middle = { x: x + (dx * TILE) / 2, y: y + (dy * TILE) / 2 };
      faces.push({ ...middle, side, flat: isFace(-1) && isFace(1), roll: rollFor(place) });
    }
  });
  return { outline: traceOutline(job, isRock, look), blocks, faces };
}
