import { type GameWorld, PIXEL, shipAt } from '../sim/index.ts';
import type { ShipPose } from './frame.ts';

/** A teammate is drawn this share of the way from where the room had them to where we guess. */
const TEAMMATE_TRUST = 0.6;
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
}

/** Where ships are when nothing about them is a guess. */
export const exactPoses = (previous: GameWorld, next: GameWorld, alpha: number): ShipPose[] =>
  next.ships.map((ship) => {
    const before = shipAt(previous, ship.seat) ?? ship;
    const share = Math.hypot(ship.x - before.x, ship.y - before.y) > SNAP_DISTANCE ? 1 : alpha;
    return { seat: ship.seat, x: mix(before.x, ship.x, share), y: mix(before.y, ship.y, share) };
  });

/** Hides corrections by easing where ships are drawn. No world is touched. */
export class Poses {
  private poses: ShipPose[] = [];
  private drawnAt = 0;

  update({ previous, next, confirmed, alpha, seat: viewer }: Picture, now: number): ShipPose[] {
    const elapsed = now - this.drawnAt;
    this.drawnAt = now;
    this.poses = next.ships.map((ship) => {
      const { seat } = ship;
      const own = seat === viewer;
      const before = shipAt(previous, seat) ?? ship;
      const known = shipAt(confirmed, seat) ?? ship;
      const trust = own ? 1 : TEAMMATE_TRUST;
      const x = mix(known.x, mix(before.x, ship.x, alpha), trust);
      const y = mix(known.y, mix(before.y, ship.y, alpha), trust);

      const drawn = this.poses.find((pose) => pose.seat === seat);
      const distance = drawn ? Math.hypot(x - drawn.x, y - drawn.y) : 0;
      if (!drawn || distance === 0 || distance > SNAP_DISTANCE) return { seat, x, y };
      const speed = ((own ? OWN_SPEED : TEAMMATE_SPEED) * PIXEL * next.setup.speedPercent) / 100;
      const ease = own ? 1 : 1 - Math.exp(-elapsed / TEAMMATE_EASE_MS);
      const share = Math.min(ease, (speed * elapsed) / distance);
      return { seat, x: mix(drawn.x, x, share), y: mix(drawn.y, y, share) };
    });
    return this.poses;
  }
}
