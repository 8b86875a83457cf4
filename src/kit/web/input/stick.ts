/** A pad's buttons, each as the bit of its index in the browser's standard mapping. */
export const Pad = {
  a: 1 << 0,
  b: 1 << 1,
  x: 1 << 2,
  y: 1 << 3,
  leftBumper: 1 << 4,
  rightBumper: 1 << 5,
  leftTrigger: 1 << 6,
  rightTrigger: 1 << 7,
  start: 1 << 9,
  up: 1 << 12,
  down: 1 << 13,
  left: 1 << 14,
  right: 1 << 15,
} as const;

export const DIRECTIONS = Pad.up | Pad.down | Pad.left | Pad.right;

/** Splits the circle into eight equal sectors. */
const LEAN = Math.sin(Math.PI / 8);

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The d-pad buttons for a stick pushed by (x, y), with y downwards. */
export function stickButtons({ x, y }: Point, deadZone: number): number {
  const push = Math.hypot(x, y);
  if (push <= deadZone) return 0;
  const along = (part: number, back: number, forth: number) =>
    Math.abs(part) < push * LEAN ? 0 : part < 0 ? back : forth;
  return along(x, Pad.left, Pad.right) | along(y, Pad.up, Pad.down);
}

export const CENTRED: Point = { x: 0, y: 0 };

/** Few sticks reach the whole way in every direction. */
const FULL_PUSH = 0.95;

/** Rises smoothly from 0 at the dead zone's edge to 1, and keeps the direction. */
export function analogPush({ x, y }: Point, deadZone: number): Point {
  const push = Math.hypot(x, y);
  if (push <= deadZone) return CENTRED;
  const scale = Math.min(1, (push - deadZone) / (FULL_PUSH - deadZone)) / push;
  return { x: x * scale, y: y * scale };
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
