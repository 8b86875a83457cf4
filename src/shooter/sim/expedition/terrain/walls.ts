// How walls stop ships, shots and beams.
import { polarX, polarY } from '../../math/angles.ts';
import { type Body, type Box, centreX, centreY } from '../../math/box.ts';
import { FIELD, PIXEL } from '../../math/units.ts';
import { CELL, Cell, isHarmful, isSolid, ROWS } from '../cells.ts';
import type { Context } from '../content.ts';
import {
  BROKEN_COLUMNS,
  cellAt,
  cellAtPoint,
  columnAt,
  columnX,
  isOnWay,
  overlaps,
  rowAt,
  type Terrain,
} from './terrain.ts';

/** A ship that clips a corner by no more than this slips past it. */
const CORNER = 12 * PIXEL;
/** Short enough that nothing steps over a cell. */
const PROBE = CELL / 2;

/**
 * Makes a body's latest move again, sliding along the walls, which have moved too. False if it has
 * been squeezed against the left edge or shut in a door, and so is left inside a wall.
 */
export function slide(terrain: Terrain, body: Body): boolean {
  const { width, height, dx, dy } = body;
  const [fromX, fromY] = [body.x - dx, body.y - dy];
  const box = { x: body.x, y: fromY, width, height };
  const across = dx + terrain.journey.scrolled;
  for (let left = stepsIn(across) - 1; left >= 0; left--) {
    box.x = body.x - Math.sign(across) * left * CELL;
    if (!overlaps(terrain, box)) continue;
    const slip = dy === 0 ? slipPast(terrain, box) : 0;
    box.y += slip;
    if (slip !== 0) continue;
    const wall = columnAt(terrain, across > 0 ? box.x + width - 1 : box.x);
    box.x = columnX(terrain, wall) + (across > 0 ? -width : CELL);
    if (box.x < 0 || box.x > FIELD.width - width || overlaps(terrain, box)) return false;
    break;
  }
  for (let left = dy === 0 ? -1 : stepsIn(dy) - 1; left >= 0; left--) {
    box.y = body.y - Math.sign(dy) * left * CELL;
    if (!overlaps(terrain, box)) continue;
    box.y = dy > 0 ? rowAt(box.y + height - 1) * CELL - height : (rowAt(box.y) + 1) * CELL;
    break;
  }
  body.x = box.x;
  body.y = box.y;
  body.dx = box.x - fromX;
  body.dy = box.y - fromY;
  return true;
}

/** A move is tried a cell at a time, since at a high game speed it can be longer than one. */
const stepsIn = (move: number): number => Math.max(1, Math.ceil(Math.abs(move) / CELL));

/** How far down a box must shift to clear a corner, or 0 if that is too far. */
function slipPast(terrain: Terrain, box: Box): number {
  const down = (rowAt(box.y) + 1) * CELL - box.y;
  const up = rowAt(box.y + box.height - 1) * CELL - box.y - box.height;
  const shift = down <= CORNER ? down : up >= -CORNER ? up : 0;
  return shift !== 0 && !overlaps(terrain, { ...box, y: box.y + shift }) ? shift : 0;
}

const isUnsafe = (cell: number): boolean => isSolid(cell) || isHarmful(cell);

/** Room is not sought nearer to the left edge than this, where the next wall would crush it again. */
const SAFE_X = 3 * CELL;

/** The nearest place for a box that is clear, and from which there is a way on. */
export function findRoom(terrain: Terrain, box: Box): { x: number; y: number } {
  const { width, height } = box;
  let best = { x: box.x, y: box.y };
  let least = Number.MAX_SAFE_INTEGER;
  const lastColumn = columnAt(terrain, FIELD.width - width - CELL);
  for (let column = columnAt(terrain, SAFE_X); column <= lastColumn; column++) {
    for (let row = 0; row < ROWS; row++) {
      const x = columnX(terrain, column) + (CELL >> 2);
      const y = row * CELL + ((CELL - height) >> 1);
      const distance = Math.abs(x - box.x) + Math.abs(y - box.y);
      if (distance >= least || !isOnWay(terrain, column, row)) continue;
      if (overlaps(terrain, { x, y, width, height }, isUnsafe)) continue;
      [best, least] = [{ x, y }, distance];
    }
  }
  return best;
}

/** Breaks the breakable cells on the screen that a box overlaps, and says whether there were any. */
export function breakWalls(ctx: Context, box: Box): boolean {
  const { broken } = ctx.journey;
  const lastColumn = columnAt(ctx, Math.min(box.x + box.width, FIELD.width) - 1);
  const lastRow = rowAt(box.y + box.height - 1);
  let any = false;
  for (let column = columnAt(ctx, Math.max(0, box.x)); column <= lastColumn; column++) {
    for (let row = rowAt(box.y); row <= lastRow; row++) {
      if (cellAt(ctx, column, row) !== Cell.breakable) continue;
      broken[column % BROKEN_COLUMNS] = (broken[column % BROKEN_COLUMNS] ?? 0) | (1 << row);
      const [x, y] = [columnX(ctx, column) + CELL / 2, row * CELL + CELL / 2];
      ctx.events.push({ type: 'wallBroken', id: column * ROWS + row, x, y });
      any = true;
    }
  }
  return any;
}

/** `wallTime` divides a move into this many parts, as `impactTime` does. */
export const WHOLE_MOVE = 1024;

/** How far into its latest move a shot's centre met a wall, or more than `WHOLE_MOVE` if it met none. */
export function wallTime(terrain: Terrain, shot: Body): number {
  const { dx, dy } = shot;
  // A long shot, such as a wave cannon's, is launched with its centre beyond a thin wall.
  for (let back = PROBE; dx > 0 && dy === 0 && back <= shot.width >> 1; back += PROBE) {
    if (cellAtPoint(terrain, centreX(shot) - dx - back, centreY(shot)) > Cell.breakable) return 0;
  }
  const probes = 1 + ((Math.max(Math.abs(dx), Math.abs(dy)) / PROBE) | 0);
  for (let left = probes - 1; left >= 0; left--) {
    const x = centreX(shot) - (((dx * left) / probes) | 0);
    const y = centreY(shot) - (((dy * left) / probes) | 0);
    if (isSolid(cellAtPoint(terrain, x, y))) return ((WHOLE_MOVE * (probes - left)) / probes) | 0;
  }
  return WHOLE_MOVE + 1;
}

/** How far a line goes from a point before a wall stops it, up to `most`. */
export function clearLength(terrain: Terrain, x: number, y: number, angle: number, most: number) {
  for (let length = PROBE; length < most; length += PROBE) {
    const cell = cellAtPoint(terrain, x + polarX(angle, length), y + polarY(angle, length));
    if (isSolid(cell)) return length;
  }
  return most;
}
