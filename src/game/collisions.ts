import { expanded, FIELD_BOX, impactTime, intersects, NO_IMPACT } from './box.ts';
import { clearEnemies, damageEnemy } from './enemies.ts';
import { damageShip, shipAt } from './ships.ts';
import { type Turn, truncate } from './turn.ts';
import { PIXEL } from './units.ts';
import type { Body } from './world.ts';

/** Missiles end a little outside the field, so that their trails are not seen to vanish. */
const MISSILE_RANGE = expanded(FIELD_BOX, 16 * PIXEL);

/** The three passes, in an order that favours pilots: an enemy shot down cannot ram on that tick. */
export function collide(turn: Turn): void {
  missilesAgainstEnemies(turn);
  enemyMissilesAgainstShips(turn);
  enemiesAgainstShips(turn);
  clearEnemies(turn);
}

/**
 * The living target that `mover` reached first on this tick; of equals, the earlier in the list.
 * A broad phase can pass any subset that holds every possible hit, in the same order.
 */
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

function missilesAgainstEnemies(turn: Turn): void {
  const { world } = turn;
  const { missiles } = world;
  let kept = 0;
  for (const missile of missiles) {
    const enemy = firstHit(missile, world.enemies);
    const owner = enemy && shipAt(world, missile.seat);
    if (enemy && owner) damageEnemy(turn, enemy, owner, missile.damage, missile.id);
    if (!enemy && intersects(missile, MISSILE_RANGE)) missiles[kept++] = missile;
    else turn.events.push({ type: 'missileGone', id: missile.id });
  }
  truncate(missiles, kept);
}

function enemyMissilesAgainstShips(turn: Turn): void {
  const { enemyMissiles, ships } = turn.world;
  let kept = 0;
  for (const missile of enemyMissiles) {
    const ship = firstHit(missile, ships);
    if (ship) damageShip(turn, ship, turn.rules.enemyMissile.damage, missile.id);
    else if (intersects(missile, MISSILE_RANGE)) enemyMissiles[kept++] = missile;
  }
  truncate(enemyMissiles, kept);
}

function enemiesAgainstShips(turn: Turn): void {
  for (const ship of turn.world.ships) {
    if (ship.health === 0) continue;
    const enemy = firstHit(ship, turn.world.enemies);
    if (enemy) damageShip(turn, ship, turn.rules.contactDamage, enemy.id);
  }
}
