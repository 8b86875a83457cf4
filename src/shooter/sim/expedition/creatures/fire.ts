// What creatures attack with: shots and beams.
import { polarX, polarY } from '../../math/angles.ts';
import { centre, centreX, centreY, contains, FIELD_BOX } from '../../math/box.ts';
import { PIXEL, percent, travel } from '../../math/units.ts';
import { enemyMissileId } from '../../model/ids.ts';
import { EnemyShot } from '../../model/kinds.ts';
import type { Context, Creature } from '../content.ts';
import { clearLength } from '../terrain/walls.ts';

/** The side of a shot's hitbox in pixels, by `EnemyShot`. Its picture is a little larger. */
const SHOT_SIZES: Readonly<Record<number, number>> = {
  [EnemyShot.bolt]: 12,
  [EnemyShot.orb]: 18,
  [EnemyShot.shell]: 36,
  [EnemyShot.bomb]: 22,
};

/** How much faster a bomb falls after each second, in pixels a second. */
export const GRAVITY = 360;
const LONGEST_RAY = 2200 * PIXEL;

export const isOnScreen = (self: Creature): boolean =>
  contains(FIELD_BOX, centreX(self), centreY(self));

/** Fires one shot from a creature's centre, or from another point. Over the cap it is left out. */
export function fire(
  { world, rules, time, events }: Context,
  self: Creature,
  kind: number,
  angle: number,
  speed: number,
  { x, y } = centre(self),
): void {
  if (world.enemyMissiles.length >= rules.caps.enemyMissiles) return;
  const size = (SHOT_SIZES[kind] ?? 12) * PIXEL;
  const id = enemyMissileId(self.id, self.shots++);
  const stride = travel(percent(speed, world.wave.pressure.shotSpeed), time);
  world.enemyMissiles.push({
    x: x - (size >> 1),
    y: y - (size >> 1),
    dx: polarX(angle, stride),
    dy: polarY(angle, stride),
    width: size,
    height: size,
    id,
    kind,
    grazed: 0,
  });
  events.push({ type: 'enemyFired', id, kind, x, y });
}

/** Casts a beam from a creature's centre for this tick, as far as the first wall. `width` is in pixels. */
export function castRay(ctx: Context, self: Creature, angle: number, width: number, live: boolean) {
  const { x, y } = centre(self);
  const length = clearLength(ctx, x, y, angle, LONGEST_RAY);
  ctx.journey.rays.push({ id: self.id, x, y, angle, length, width: width * PIXEL, live });
}
