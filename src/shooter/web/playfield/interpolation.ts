import type { Frame } from '../../client/frame.ts';
import { type Body, ForceState, PIXEL, type Ship } from '../../sim/index.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point of the world, in field pixels. */
export const inPixels = ({ x, y }: Point): Point => ({ x: x / PIXEL, y: y / PIXEL });

export function towards({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

/**
 * Visits each body with its centre in field pixels, `alpha` of the way between two ticks. One that
 * the later tick removes flies on until that tick comes, and a new one flies in along its path.
 */
export function eachBetween<Moving extends Body & { id: number }>(
  previous: readonly Moving[],
  next: readonly Moving[],
  alpha: number,
  visit: (body: Moving, x: number, y: number) => void,
): void {
  // Lists keep their order from tick to tick, so only the few bodies passed over need looking up.
  const unmatched = new Map<number, Moving>();
  let passed = 0;
  function findPrevious(id: number): Moving | undefined {
    if (previous[passed]?.id === id) return previous[passed++];
    const found = unmatched.get(id);
    if (unmatched.delete(id)) return found;
    for (let body = previous[passed++]; body; body = previous[passed++]) {
      if (body.id === id) return body;
      unmatched.set(body.id, body);
    }
    return undefined;
  }
  const place = (body: Moving, left: number, top: number) =>
    visit(body, (left + body.width / 2) / PIXEL, (top + body.height / 2) / PIXEL);

  for (const body of next) {
    const before = findPrevious(body.id);
    const dx = before ? body.x - before.x : body.dx;
    const dy = before ? body.y - before.y : body.dy;
    place(body, body.x - dx * (1 - alpha), body.y - dy * (1 - alpha));
  }
  for (const body of [...unmatched.values(), ...previous.slice(passed)]) {
    place(body, body.x + body.dx * alpha, body.y + body.dy * alpha);
  }
}

/** A ship as the picture shows it, with its centre in field pixels. */
export interface DrawnShip extends Point {
  readonly ship: Ship;
  readonly wrecked: boolean;
}

/** From a ship's centre to its nose, and to the front of an attached Force pod. */
const MUZZLE = { bare: 42, pod: 84 };
/** Within this distance of its ship, an escort follows the ship's smoothed pose exactly. */
const ESCORT_RANGE = 100;

export function muzzleOf({ ship, x, y }: DrawnShip): Point {
  const podded = ship.force?.state === ForceState.attached && ship.force.side > 0;
  return { x: x + (podded ? MUZZLE.pod : MUZZLE.bare), y };
}

function centreAt({ x, y, dx, dy, width, height }: Body, alpha: number): Point {
  return {
    x: (x + width / 2 - dx * (1 - alpha)) / PIXEL,
    y: (y + height / 2 - dy * (1 - alpha)) / PIXEL,
  };
}

/** Where to draw a pod or a Bit, so that it keeps its place beside a ship whose pose is smoothed. */
export function escortAt(drawn: DrawnShip, escort: Body, alpha: number): Point {
  const ship = centreAt(drawn.ship, alpha);
  const { x, y } = centreAt(escort, alpha);
  const hold = Math.min(1, ESCORT_RANGE / Math.hypot(x - ship.x, y - ship.y));
  return { x: x + (drawn.x - ship.x) * hold, y: y + (drawn.y - ship.y) * hold };
}

/** The ships to draw, the viewer's last so that it is on top. Only a confirmed death makes a wreck. */
export function drawnShips({ next, confirmed, poses, seat }: Frame): DrawnShip[] {
  const drawn = next.ships.map((ship) => {
    const wreck = confirmed.ships.find((other) => other.seat === ship.seat && other.health === 0);
    // Prediction may already have sent in the next ship, so its pose is not the wreck's.
    const replaced = wreck && ship.health > 0;
    const corner = replaced ? wreck : (poses.find((pose) => pose.seat === ship.seat) ?? ship);
    return {
      ship,
      wrecked: wreck !== undefined,
      x: (corner.x + ship.width / 2) / PIXEL,
      y: (corner.y + ship.height / 2) / PIXEL,
    };
  });
  return drawn.sort((a, b) => Number(a.ship.seat === seat) - Number(b.ship.seat === seat));
}
