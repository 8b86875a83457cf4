import { Key } from '../../../shooter/sim/index.ts';

export const DIRECTIONS = Key.up | Key.down | Key.left | Key.right;

/** Splits the circle into eight equal sectors. */
const LEAN = Math.sin(Math.PI / 8);

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The direction keys for a stick pushed by (x, y), with y downwards. */
export function stickKeys({ x, y }: Point, deadZone: number): number {
  const push = Math.hypot(x, y);
  if (push <= deadZone) return 0;
  const along = (part: number, back: number, forth: number) =>
    Math.abs(part) < push * LEAN ? 0 : part < 0 ? back : forth;
  return along(x, Key.left, Key.right) | along(y, Key.up, Key.down);
}

export interface FloatingStick {
  readonly centre: Point;
  readonly push: Point;
}

/** The centre trails a thumb that goes past `reach`, so that turning back is always a short move. */
export function dragStick({ centre }: FloatingStick, thumb: Point, reach: number): FloatingStick {
  const [x, y] = [thumb.x - centre.x, thumb.y - centre.y];
  const scale = Math.min(1, reach / Math.hypot(x, y));
  const push = { x: x * scale, y: y * scale };
  return { centre: { x: thumb.x - push.x, y: thumb.y - push.y }, push };
}
