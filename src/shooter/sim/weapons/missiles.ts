import { type Foe, foesOf } from '../enemies/enemies.ts';
import { angleOf, polarX, polarY, TURN } from '../math/angles.ts';
import { centre, centreX, centreY, type Size } from '../math/box.ts';
import { clamp, FIELD, GAME_SECOND, travel } from '../math/units.ts';
import type { TickContext } from '../model/context.ts';
import { missileId, NO_ID } from '../model/ids.ts';
import { row } from '../model/ruleset.ts';
import type { Enemy, Missile, Ship } from '../model/world.ts';

export interface Shot {
  /** A `ShotKind`. */
  readonly weapon: number;
  readonly size: Size;
  readonly damage: number;
  readonly power: number;
  readonly speed: number;
  readonly fuel: number;
}

const NO_IDS: readonly number[] = [];

/** Starts a missile with its centre at `x, y`, and returns its id. */
export function launchMissile(
  ctx: TickContext,
  ship: Ship,
  shot: Shot,
  x: number,
  y: number,
  heading: number,
): number {
  const { width, height } = shot.size;
  const id = missileId(ship.run, ship.shots++);
  const stride = travel(shot.speed, ctx.time);
  ctx.world.missiles.push({
    x: x - (width >> 1),
    y: y - (height >> 1),
    dx: polarX(heading, stride),
    dy: polarY(heading, stride),
    width,
    height,
    id,
    seat: ship.seat,
    weapon: shot.weapon,
    damage: shot.damage,
    power: shot.power,
    heading,
    fuel: shot.fuel,
    target: NO_ID,
    pierced: NO_IDS,
    pierces: 0,
    bounces: 0,
    traits: 0,
  });
  return id;
}

/** Fires one missile for each angle. */
export function fireWays(
  ctx: TickContext,
  ship: Ship,
  shot: Shot,
  x: number,
  y: number,
  ways: readonly number[],
): void {
  for (const heading of ways) {
    const id = launchMissile(ctx, ship, shot, x, y, heading);
    ctx.events.push({ type: 'missileFired', id, seat: ship.seat, weapon: shot.weapon, x, y });
  }
}

export function moveMissiles(ctx: TickContext): void {
  const { world } = ctx;
  let foes: readonly Foe[] | undefined;
  for (const missile of world.missiles) {
    if (missile.fuel > 0) {
      foes ??= world.journey ? world.enemies.filter(canBeHurt) : foesOf(world);
      home(ctx, missile, foes);
    }
    missile.x += missile.dx;
    missile.y += missile.dy;
  }
  for (const missile of world.enemyMissiles) {
    missile.x += missile.dx;
    missile.y += missile.dy;
  }
}

const canBeHurt = ({ brain }: Enemy): boolean => !brain?.armoured;

/** Fuel runs out so that a missile which cannot turn tightly enough does not circle for ever. */
function home({ rules, time }: TickContext, missile: Missile, foes: readonly Foe[]): void {
  missile.fuel = Math.max(0, missile.fuel - time);
  const known = foes.find(({ id }) => id === missile.target);
  const target = known && isVisible(known) ? known : nearestVisible(missile, foes);
  missile.target = target?.id ?? NO_ID;
  if (!target) return;
  const wanted = angleOf(centreX(target) - centreX(missile), centreY(target) - centreY(missile));
  const shortestTurn = ((wanted - missile.heading + TURN / 2) & (TURN - 1)) - TURN / 2;
  const limit = ((rules.homingTurn * time) / GAME_SECOND) | 0;
  const stride = travel(row(rules.weapons, missile.weapon).speed, time);
  missile.heading = (missile.heading + clamp(shortestTurn, -limit, limit)) & (TURN - 1);
  missile.dx = polarX(missile.heading, stride);
  missile.dy = polarY(missile.heading, stride);
}

/** `intersects`, inlined: code that sees few hidden classes is several times faster. */
function isVisible({ x, y, width, height }: Foe): boolean {
  return x < FIELD.width && x + width > 0 && y < FIELD.height && y + height > 0;
}

/** Inlines `distanceSquared` for the same reason. */
function nearestVisible(missile: Missile, foes: readonly Foe[]): Foe | undefined {
  const { x, y } = centre(missile);
  let found: Foe | undefined;
  let least = Number.MAX_SAFE_INTEGER;
  for (const foe of foes) {
    const dx = foe.x + (foe.width >> 1) - x;
    const dy = foe.y + (foe.height >> 1) - y;
    const distance = dx * dx + dy * dy;
    if (distance < least && isVisible(foe)) {
      least = distance;
      found = foe;
    }
  }
  return found;
}
