// The loop that the worm swims along, measured by distance so that its segments stay evenly spaced.
import type { Offset } from '../../../../expedition/content.ts';
import { angleOf, polarY, TURN } from '../../../../math/angles.ts';
import { PIXEL } from '../../../../math/units.ts';
import { row } from '../../../../model/ruleset.ts';

/** Between the loop's points. */
const STRIDE = 20 * PIXEL;
/** Angles are too coarse to measure by, so each step between two is divided into this many. */
const DIVISIONS = 32;

const between = (from: Offset, to: Offset, part: number, whole: number): Offset => ({
  x: from.x + ((((to.x - from.x) * part) / whole) | 0),
  y: from.y + ((((to.y - from.y) * part) / whole) | 0),
});

/** Three lobes side by side. It leaves a strip at the left edge that the worm never enters. */
const curve = (angle: number): Offset => ({
  x: 1120 * PIXEL + polarY(angle + TURN / 4, 660 * PIXEL),
  y: 540 * PIXEL + polarY(3 * angle, 310 * PIXEL),
});

function measure(): Offset[] {
  let last = curve(0);
  const points = [last];
  for (let at = 0; at < TURN * DIVISIONS; at++) {
    const angle = (at / DIVISIONS) | 0;
    const point = between(curve(angle), curve(angle + 1), at % DIVISIONS, DIVISIONS);
    const [dx, dy] = [point.x - last.x, point.y - last.y];
    if (dx * dx + dy * dy < STRIDE * STRIDE) continue;
    last = point;
    points.push(point);
  }
  return points;
}

const POINTS = measure();
export const LOOP = POINTS.length * STRIDE;

export function trackAt(distance: number): Offset {
  const along = ((distance % LOOP) + LOOP) % LOOP;
  const index = (along / STRIDE) | 0;
  const next = row(POINTS, (index + 1) % POINTS.length);
  return between(row(POINTS, index), next, along % STRIDE, STRIDE);
}

export function headingAt(distance: number): number {
  const [from, to] = [trackAt(distance - STRIDE), trackAt(distance + STRIDE)];
  return angleOf(to.x - from.x, to.y - from.y);
}
