// Damage that no missile carries, and what upgrades do to hostile shots.
import { type Context, type Creature, isCreature, type Use } from '../../../expedition/content.ts';
import { isOnScreen } from '../../../expedition/creatures/fire.ts';
import { hurtCreature } from '../../../expedition/crew/attacks.ts';
import { eraseShot } from '../../../expedition/crew/hazards.ts';
import { type Box, centre } from '../../../math/box.ts';
import { clamp, MAX_HEALTH } from '../../../math/units.ts';
import { SEATS } from '../../../model/input.ts';
import { EnemyShot } from '../../../model/kinds.ts';
import type { EnemyMissile, Ship } from '../../../model/world.ts';

export type Point = { readonly x: number; readonly y: number };

/** Far more events than one tick has. With the longest match, ids stay below those of missiles. */
const IDS_A_TICK = 1024;

/** Reports a use to the picture, and gives the event's id. */
export function show({ ctx, pilot, upgrade }: Use, from: Point, to: Point = from): number {
  const { seat } = pilot;
  let earlier = 0;
  for (const event of ctx.events)
    if (event.type === 'upgradeUsed' && event.seat === seat) earlier++;
  const id = (ctx.world.tick * SEATS.length + seat - 1) * IDS_A_TICK + earlier;
  const [start, end] = [
    { x: from.x, y: from.y },
    { x: to.x, y: to.y },
  ];
  ctx.events.push({ type: 'upgradeUsed', id, seat, upgrade, ...start, to: end });
  return id;
}

/** A use that covers a circle ends on its rim. */
export const showCircle = (use: Use, at: Point, radius: number): number =>
  show(use, at, { x: at.x + radius, y: at.y });

/** The point of a box that is nearest to another point. */
export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.x, box.x + box.width),
  y: clamp(y, box.y, box.y + box.height),
});

export function gapSquared(box: Box, from: Point): number {
  const { x, y } = nearestIn(box, from);
  return (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
}

/** The creatures in view that can be hurt. */
export const targets = ({ world }: Context): Creature[] =>
  world.enemies
    .filter(isCreature)
    .filter((each) => each.health > 0 && !each.brain.armoured && isOnScreen(each));

/** Nearest first. */
export const targetsNear = (ctx: Context, at: Point, radius: number): Creature[] =>
  targets(ctx)
    .filter((each) => gapSquared(each, at) <= radius * radius)
    .sort((a, b) => gapSquared(a, at) - gapSquared(b, at) || a.id - b.id);

export const liveShots = ({ world }: Context): EnemyMissile[] =>
  world.enemyMissiles.filter(({ width }) => width > 0);

export const shotsNear = (ctx: Context, at: Point, radius: number): EnemyMissile[] =>
  liveShots(ctx).filter((shot) => gapSquared(shot, at) <= radius * radius);

export function blast(use: Use, at: Point, radius: number, damage: number): void {
  const { ctx, pilot } = use;
  const id = showCircle(use, at, radius);
  for (const creature of targetsNear(ctx, at, radius)) {
    hurtCreature(ctx, creature, pilot, { id, weapon: pilot.weapon, damage });
  }
}

/** A blast that takes the bullets in its circle too. */
export function shockwave(use: Use, at: Point, radius: number, damage: number): void {
  blast(use, at, radius, damage);
  for (const shot of shotsNear(use.ctx, at, radius)) {
    if (shot.kind !== EnemyShot.shell) eraseShot(shot);
  }
}

export function zap(use: Use, from: Point, creature: Creature, damage: number): void {
  const { ctx, pilot } = use;
  const id = show(use, from, centre(creature));
  hurtCreature(ctx, creature, pilot, { id, weapon: pilot.weapon, damage });
}

/** False if the ship is whole, or a wreck. */
export function heal(ship: Ship, health: number): boolean {
  if (ship.health === 0 || ship.health >= MAX_HEALTH) return false;
  ship.health = Math.min(MAX_HEALTH, ship.health + health);
  return true;
}
