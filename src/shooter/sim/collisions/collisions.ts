import { type Foe, foesOf, pruneEnemies, removeOrphanMissiles } from '../enemies/enemies.ts';
import {
  type Body,
  type Box,
  centre,
  expanded,
  FIELD_BOX,
  impactTime,
  intersects,
  NO_IMPACT,
} from '../math/box.ts';
import { PIXEL } from '../math/units.ts';
import { type TickContext, truncate } from '../model/context.ts';
import { missileId } from '../model/ids.ts';
import { ShotKind } from '../model/kinds.ts';
import { type PodRules, row } from '../model/ruleset.ts';
import type { EnemyMissile, Missile, Ship } from '../model/world.ts';
import { damageShip, shipAt } from '../ships/ships.ts';
import { type BroadPhase, broadPhase, swept } from './broad-phase.ts';
import { damageFoe } from './damage.ts';

/** Missiles end a little outside the field, so that their trails are not seen to vanish. */
export const MISSILE_RANGE = expanded(FIELD_BOX, 16 * PIXEL);

/** The passes, in an order that favours pilots: an enemy shot down cannot ram on that tick. */
export function collide(ctx: TickContext): void {
  const foesNear = broadPhase(foesOf(ctx.world), ctx.world.missiles.length);
  missilesAgainstFoes(ctx, foesNear);
  podsAgainstFoes(ctx, foesNear);
  if (ctx.rules.enemyMissile.diesWithShooter) removeOrphanMissiles(ctx);
  enemyMissilesAgainstShips(ctx);
  foesAgainstShips(ctx, foesNear);
  pruneEnemies(ctx);
}

/** The living target that `mover` reached first on this tick; of equals, the earlier in the list. */
function firstHit<Target extends Body & { health: number }>(
  mover: Body,
  targets: readonly Target[],
): Target | undefined {
  let first: Target | undefined;
  let earliest = NO_IMPACT;
  for (const target of targets) {
    const time = impactTime(mover, target);
    if (time < earliest && target.health > 0) {
      earliest = time;
      first = target;
    }
  }
  return first;
}

function missilesAgainstFoes(ctx: TickContext, foesNear: BroadPhase<Foe>): void {
  const { missiles } = ctx.world;
  let kept = 0;
  for (const missile of missiles) {
    if (!strike(ctx, missile, foesNear(missile)) && intersects(missile, MISSILE_RANGE))
      missiles[kept++] = missile;
    else ctx.events.push({ type: 'missileGone', id: missile.id });
  }
  truncate(missiles, kept);
}

/** Deals a missile's damage to what it reached on this tick, and says whether it is used up. */
function strike(ctx: TickContext, missile: Missile, foes: readonly Foe[]): boolean {
  const first = firstHit(missile, foes);
  const owner = first && shipAt(ctx.world, missile.seat);
  if (!first || !owner) return false;
  if (missile.weapon !== ShotKind.beam || !row(ctx.rules.beams, missile.power - 1).pierces) {
    damageFoe(ctx, first, owner, missile);
    return true;
  }
  for (const foe of foes) {
    if (!touches(missile, foe) || missile.pierced.includes(foe.id)) continue;
    missile.pierced = [...missile.pierced, foe.id];
    damageFoe(ctx, foe, owner, missile);
  }
  return false;
}

function touches(mover: Body, foe: Foe): boolean {
  return foe.health > 0 && impactTime(mover, foe) !== NO_IMPACT;
}

function podsAgainstFoes(ctx: TickContext, foesNear: BroadPhase<Foe>): void {
  const { rules } = ctx;
  for (const ship of ctx.world.ships) {
    if (ship.health === 0) continue;
    if (ship.force) graze(ctx, ship, ship.force, rules.force, ShotKind.force, foesNear);
    for (const bit of ship.bits) graze(ctx, ship, bit, rules.bit, ShotKind.bit, foesNear);
  }
}

function graze(
  ctx: TickContext,
  ship: Ship,
  pod: Body,
  rules: PodRules,
  weapon: number,
  foesNear: BroadPhase<Foe>,
): void {
  for (const foe of foesNear(pod)) {
    if (!touches(pod, foe)) continue;
    if (ship.grazes.some((recent) => recent.id === foe.id && recent.weapon === weapon)) continue;
    ship.grazes.push({ id: foe.id, weapon, cooldown: rules.contactCooldown });
    // Each contact gets a missile id, so that its event is unique.
    damageFoe(ctx, foe, ship, {
      id: missileId(ship.run, ship.shots++),
      weapon,
      damage: rules.contactDamage,
    });
  }
}

/** With four ships at most, a grid would cost more than it saved. */
function enemyMissilesAgainstShips(ctx: TickContext): void {
  const { enemyMissiles, ships } = ctx.world;
  const zones = ships.map(boundsOf);
  let kept = 0;
  for (const missile of enemyMissiles) {
    const spent = isNearAny(missile, zones) && strikeShips(ctx, missile);
    if (!spent && isWithin(missile, MISSILE_RANGE, 0)) enemyMissiles[kept++] = missile;
  }
  truncate(enemyMissiles, kept);
}

/** The bounding box of a ship's and its Force pod's latest moves. */
function boundsOf(ship: Ship): Box {
  const hull = swept(ship);
  const pod = ship.force ? swept(ship.force) : hull;
  const x = Math.min(hull.x, pod.x);
  const y = Math.min(hull.y, pod.y);
  const width = Math.max(hull.x + hull.width, pod.x + pod.width) - x;
  return { x, y, width, height: Math.max(hull.y + hull.height, pod.y + pod.height) - y };
}

function isNearAny(missile: EnemyMissile, zones: readonly Box[]): boolean {
  const travelled = 1 + Math.abs(missile.dx) + Math.abs(missile.dy);
  for (const zone of zones) if (isWithin(missile, zone, travelled)) return true;
  return false;
}

/**
 * `intersects` with a margin. It sees only enemy missiles, of which a swarm has 1,600, and a
 * monomorphic function is several times faster.
 */
function isWithin({ x, y, width, height }: EnemyMissile, zone: Box, margin: number): boolean {
  return (
    x - margin < zone.x + zone.width &&
    zone.x < x + width + margin &&
    y - margin < zone.y + zone.height &&
    zone.y < y + height + margin
  );
}

/** Says whether a ship, or its Force pod, stopped the missile. */
function strikeShips(ctx: TickContext, missile: EnemyMissile): boolean {
  const { ships } = ctx.world;
  const { id } = missile;
  const ship = firstHit(missile, ships);
  const blocker = firstBlocker(missile, ships, ship ? impactTime(missile, ship) : NO_IMPACT - 1);
  if (blocker) {
    ctx.events.push({ type: 'shotBlocked', id, seat: blocker.seat, ...centre(missile) });
  } else if (ship) {
    damageShip(ctx, ship, ctx.rules.enemyMissile.damage, id);
  }
  return Boolean(blocker ?? ship);
}

/** The living ship whose Force pod a missile reached no later than `deadline`. */
function firstBlocker(missile: Body, ships: readonly Ship[], deadline: number): Ship | undefined {
  for (const ship of ships) {
    if (ship.force && ship.health > 0 && impactTime(missile, ship.force) <= deadline) return ship;
  }
  return undefined;
}

function foesAgainstShips(ctx: TickContext, foesNear: BroadPhase<Foe>): void {
  for (const ship of ctx.world.ships) {
    if (ship.health === 0) continue;
    const foe = firstHit(ship, foesNear(ship));
    if (foe) damageShip(ctx, ship, ctx.rules.contactDamage, foe.id);
  }
}
