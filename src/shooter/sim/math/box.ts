import { FIELD } from './units.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An axis-aligned box, by its top left corner. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** A box whose top left corner is at `x, y`, having moved by `dx, dy` on the latest tick. */
export interface Body {
  x: number;
  y: number;
  dx: number;
  dy: number;
  width: number;
  height: number;
}

export const FIELD_BOX: Box = { x: 0, y: 0, width: FIELD.width, height: FIELD.height };

/** Edges that only touch do not intersect. */
export function intersects(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The left and top edges are inside; the right and bottom ones are not. */
export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

export function expanded(box: Box, margin: number): Box {
  return {
    x: box.x - margin,
    y: box.y - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin,
  };
}

export function centreX(box: Box): number {
  return box.x + (box.width >> 1);
}

export function centreY(box: Box): number {
  return box.y + (box.height >> 1);
}

export function centre(box: Box) {
  return { x: centreX(box), y: centreY(box) };
}

/** `impactTime` divides a tick into this many parts. */
const TICK_PARTS = 1024;
export const NO_IMPACT = TICK_PARTS + 1;

/**
 * How far into the latest tick two moving boxes first overlapped, or `NO_IMPACT`, which is later
 * than any impact. Seen from `b`, the corner of `a` draws a segment, and the boxes overlap while
 * it is inside `b` grown by the size of `a`. Three axes can separate those: x, y and the normal.
 */
export function impactTime(a: Body, b: Body): number {
  const dy = a.dy - b.dy;
  const fromY = a.y - b.y - dy;
  const gapY = gap(fromY, dy, a.height, b.height);
  if (gapY >= Math.abs(dy)) return NO_IMPACT;

  const dx = a.dx - b.dx;
  const fromX = a.x - b.x - dx;
  const gapX = gap(fromX, dx, a.width, b.width);
  if (gapX >= Math.abs(dx)) return NO_IMPACT;

  if (dx !== 0 && dy !== 0) {
    const offset = (2 * fromX + a.width - b.width) * dy - (2 * fromY + a.height - b.height) * dx;
    const reach = (a.width + b.width) * Math.abs(dy) + (a.height + b.height) * Math.abs(dx);
    if (Math.abs(offset) >= reach) return NO_IMPACT;
  }
  return Math.max(timeToClose(gapX, dx), timeToClose(gapY, dy));
}

/** The distance to close on one axis: negative if overlapping, the whole move if not closing. */
function gap(from: number, move: number, sizeA: number, sizeB: number): number {
  if (from >= sizeB) return move < 0 ? from - sizeB : move;
  if (from <= -sizeA) return move > 0 ? -sizeA - from : Math.abs(move);
  return -1;
}

function timeToClose(distance: number, move: number): number {
  return distance <= 0 ? 0 : ((distance * TICK_PARTS) / Math.abs(move)) | 0;
}
