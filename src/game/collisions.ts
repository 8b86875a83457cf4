import {
  type Box,
  centreX,
  centreY,
  expanded,
  FIELD_BOX,
  impactTime,
  intersects,
  NO_IMPACT,
} from './box.ts';
import { type BroadPhase, broadPhase, swept } from './broad-phase.ts';
import { clearEnemies, quenchFire } from './enemies.ts';
import { type Foe, foesOf } from './foes.ts';
import { hit } from './hits.ts';
import { missileId } from './ids.ts';
import { ShotKind } from './kinds.ts';
import { type PodRules, row } from './ruleset.ts';
import { damageShip, shipAt } from './ships.ts';
import { type Turn, truncate } from './turn.ts';
import { PIXEL } from './units.ts';
import type { Body, EnemyMissile, Missile, Ship } from './world.ts';

/** Missiles end a little outside the field, so that their trails are not seen to vanish. */
const MISSILE_RANGE = expanded(FIELD_BOX, 16 * PIXEL);

/** The passes, in an order that favours pilots: an enemy shot down cannot ram on that tick. */
export function collide(turn: Turn): void {
  const foesNear = broadPhase(foesOf(turn.world), turn.world.missiles.length);
  missilesAgainstFoes(turn, foesNear);
  podsAgainstFoes(turn, foesNear);
  if (turn.rules.enemyMissile.diesWithShooter) quenchFire(turn);
  enemyMissilesAgainstShips(turn);
  foesAgainstShips(turn, foesNear);
  clearEnemies(turn);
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

function missilesAgainstFoes(turn: Turn, foesNear: BroadPhase<Foe>): void {
  const { missiles } = turn.world;
  let kept = 0;
  for (const missile of missiles) {
    if (!strike(turn, missile, foesNear(missile)) && intersects(missile, MISSILE_RANGE))
      missiles[kept++] = missile;
    else turn.events.push({ type: 'missileGone', id: missile.id });
  }
  truncate(missiles, kept);
}

/** Deals a missile's damage to what it reached on this tick, and says whether that spent it. */
function strike(turn: Turn, missile: Missile, foes: readonly Foe[]): boolean {
  const first = firstHit(missile, foes);
  const owner = first && shipAt(turn.world, missile.seat);
  if (!first || !owner) return false;
  if (missile.weapon !== ShotKind.beam || !row(turn.rules.beams, missile.power - 1).pierces) {
    hit(turn, first, owner, missile);
    return true;
  }
  for (const foe of foes) {
    if (!touches(missile, foe) || missile.pierced.includes(foe.id)) continue;
    missile.pierced = [...missile.pierced, foe.id];
    hit(turn, foe, owner, missile);
  }
  return false;
}

function touches(mover: Body, foe: Foe): boolean {
  return foe.health > 0 && impactTime(mover, foe) !== NO_IMPACT;
}

function podsAgainstFoes(turn: Turn, foesNear: BroadPhase<Foe>): void {
  const { rules } = turn;
  for (const ship of turn.world.ships) {
    if (ship.health === 0) continue;
    if (ship.force) graze(turn, ship, ship.force, rules.force, ShotKind.force, foesNear);
    for (const bit of ship.bits) graze(turn, ship, bit, rules.bit, ShotKind.bit, foesNear);
  }
}

function graze(
  turn: Turn,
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
    // A touch takes a shot's id, so that each one can be told from the last.
    hit(turn, foe, ship, {
      id: missileId(ship.run, ship.shots++),
      weapon,
      damage: rules.contactDamage,
    });
  }
}

/** With four ships at most, a grid would cost more than it saved. */
function enemyMissilesAgainstShips(turn: Turn): void {
  const { enemyMissiles, ships } = turn.world;
  const zones = ships.map(zoneOf);
  let kept = 0;
  for (const missile of enemyMissiles) {
    const spent = isNearAny(missile, zones) && strikeShips(turn, missile);
    if (!spent && isWithin(missile, MISSILE_RANGE, 0)) enemyMissiles[kept++] = missile;
  }
  truncate(enemyMissiles, kept);
}

/** A box around all the ground that a ship and its Force pod covered on this tick. */
function zoneOf(ship: Ship): Box {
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
 * `intersects`, with a margin, for enemy missiles alone. Engines run a function that meets one shape
 * of object several times faster than one that meets them all, and a swarm has 1,600 of these.
 */
function isWithin({ x, y, width, height }: EnemyMissile, zone: Box, margin: number): boolean {
  return (
    x - margin < zone.x + zone.width &&
    zone.x < x + width + margin &&
    y - margin < zone.y + zone.height &&
    zone.y < y + height + margin
  );
}

/** Says whether a ship, or its Force pod, took the missile. */
function strikeShips(turn: Turn, missile: EnemyMissile): boolean {
  const { ships } = turn.world;
  const { id } = missile;
  const ship = firstHit(missile, ships);
  const guard = firstGuard(missile, ships, ship ? impactTime(missile, ship) : NO_IMPACT - 1);
  if (guard) {
    const { seat } = guard;
    turn.events.push({ type: 'shotBlocked', id, seat, x: centreX(missile), y: centreY(missile) });
  } else if (ship) {
    damageShip(turn, ship, turn.rules.enemyMissile.damage, id);
  }
  return Boolean(guard ?? ship);
}

/** The living ship whose Force pod a missile reached no later than `deadline`. */
function firstGuard(missile: Body, ships: readonly Ship[], deadline: number): Ship | undefined {
  for (const ship of ships) {
    if (ship.force && ship.health > 0 && impactTime(missile, ship.force) <= deadline) return ship;
  }
  return undefined;
}

function foesAgainstShips(turn: Turn, foesNear: BroadPhase<Foe>): void {
  for (const ship of turn.world.ships) {
    if (ship.health === 0) continue;
    const foe = firstHit(ship, foesNear(ship));
    if (foe) damageShip(turn, ship, turn.rules.contactDamage, foe.id);
  }
}
