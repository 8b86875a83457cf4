import { angleOf, polarX, polarY } from './angles.ts';
import { type Body, type Box, centreX, centreY } from './box.ts';

export function moveBy(body: Body, dx: number, dy: number): void {
  body.dx = dx;
  body.dy = dy;
  body.x += dx;
  body.y += dy;
}

/** Puts the centre there without passing through anything on the way. */
export function placeAt(body: Body, x: number, y: number): void {
  moveBy(body, x - centreX(body), y - centreY(body));
  moveBy(body, 0, 0);
}

/** Moves the centre up to `stride` towards a point, and says whether it arrived. */
export function approach(body: Body, x: number, y: number, stride: number): boolean {
  const dx = x - centreX(body);
  const dy = y - centreY(body);
  if (dx * dx + dy * dy <= stride * stride) {
    moveBy(body, dx, dy);
    return true;
  }
  const angle = angleOf(dx, dy);
  moveBy(body, polarX(angle, stride), polarY(angle, stride));
  return false;
}

/** Between centres. */
export function distanceSquared(a: Box, b: Box): number {
  const dx = centreX(a) - centreX(b);
  const dy = centreY(a) - centreY(b);
  return dx * dx + dy * dy;
}
