import { type GameWorld, PIXEL, type Ship, shipAt } from '../sim/index.ts';
import type { ShipPose } from './frame.ts';
import { wallsAround, wasRelocated } from './walls.ts';

/** A teammate is drawn this share of the way from where the room had them to where we guess. */
const TEAMMATE_TRUST = 0.6;
/** On the relay stream the room's world is too old for that, so they trail the guess by this many ticks. */
const TEAMMATE_TRAIL_TICKS = 1;
/** There, one who is drawn this far off catches up as fast as your own ship does. */
const FAR_OFF = 45 * PIXEL;
/** On a slower link that would be most of the time, and look like jitter. */
const QUICK_LINK_MS = 220;
const TEAMMATE_EASE_MS = 45;
/** Top speeds for catching up with a correction, in pixels a millisecond at normal game speed. */
const TEAMMATE_SPEED = 0.68;
const OWN_SPEED = 1.5;
/** Further than this is a respawn or a long stall, and is not worth gliding over. */
const SNAP_DISTANCE = 320 * PIXEL;

const mix = (from: number, to: number, share: number) => from + (to - from) * share;

interface Picture {
  readonly previous: GameWorld;
  readonly next: GameWorld;
  readonly confirmed: GameWorld;
  readonly alpha: number;
  readonly seat: number;
  readonly relayed?: boolean;
  readonly roundTrip?: number | null;
}

/** Where a ship is between two ticks, if nothing about it is a guess. */
function exactPose(previous: GameWorld, next: GameWorld, ship: Ship, alpha: number): ShipPose {
  const before = shipAt(previous, ship.seat) ?? ship;
  const jumped =
    Math.hypot(ship.x - before.x, ship.y - before.y) > SNAP_DISTANCE ||
    wasRelocated(next, before, ship);
  const walls = wallsAround(next, ship, alpha);
  const pose = {
    seat: ship.seat,
    x: mix(before.x, ship.x, alpha),
    y: mix(before.y, ship.y, alpha),
  };
  return jumped ? walls.haven : walls.avoid(pose, walls.haven);
}

export const exactPoses = (previous: GameWorld, next: GameWorld, alpha: number): ShipPose[] =>
  next.ships.map((ship) => exactPose(previous, next, ship, alpha));

/** Hides corrections by easing where ships are drawn. No world is touched. */
export class Poses {
  private poses: ShipPose[] = [];
  private drawnAt = 0;
  /** By seat, the tick on which a crushed ship was last moved clear. */
  private readonly relocatedAt = new Map<number, number>();

  update(
    { previous, next, confirmed, alpha, seat: viewer, relayed, roundTrip }: Picture,
    now: number,
  ): ShipPose[] {
    const elapsed = now - this.drawnAt;
    this.drawnAt = now;
    this.poses = next.ships.map((ship) => {
      const { seat } = ship;
      const own = seat === viewer;
      const before = shipAt(previous, seat) ?? ship;
      const known = shipAt(confirmed, seat) ?? ship;
      const exact = exactPose(previous, next, ship, alpha);
      if (wasRelocated(next, before, ship)) {
        this.relocatedAt.set(seat, next.tick);
        return exact;
      }
      // Half way to where the room last had a relocated ship is nowhere that it has been.
      const relocatedAt = this.relocatedAt.get(seat) ?? 0;
      const moved = confirmed.tick < relocatedAt && relocatedAt <= next.tick;
      const trust = own || relayed || moved ? 1 : TEAMMATE_TRUST;
      const share = relayed && !own ? alpha - TEAMMATE_TRAIL_TICKS : alpha;
      const walls = wallsAround(next, ship, alpha);
      const guess = {
        seat,
        x: mix(known.x, mix(before.x, ship.x, share), trust),
        y: mix(known.y, mix(before.y, ship.y, share), trust),
      };
      const target = walls.avoid(guess, exact);
      const { x, y } = target;

      const drawn = this.poses.find((pose) => pose.seat === seat);
      const distance = drawn ? Math.hypot(x - drawn.x, y - drawn.y) : 0;
      if (!drawn || distance === 0 || distance > SNAP_DISTANCE) return target;
      const hurries = own || (relayed && distance > FAR_OFF && (roundTrip ?? 0) < QUICK_LINK_MS);
      const speed =
        ((hurries ? OWN_SPEED : TEAMMATE_SPEED) * PIXEL * next.setup.speedPercent) / 100;
      const ease = own ? 1 : 1 - Math.exp(-elapsed / TEAMMATE_EASE_MS);
      const reach = Math.min(ease, (speed * elapsed) / distance);
      return walls.avoid({ seat, x: mix(drawn.x, x, reach), y: mix(drawn.y, y, reach) }, target);
    });
    return this.poses;
  }
}
