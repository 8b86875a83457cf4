import { centreY } from '../math/box.ts';
import { percent } from '../math/units.ts';
import type { TickContext } from '../model/context.ts';
import { Key } from '../model/input.ts';
import { row } from '../model/ruleset.ts';
import type { Ship } from '../model/world.ts';
import { fireWays } from './missiles.ts';
import { firePods } from './pods.ts';

/** The level of the selected weapon. */
export function weaponLevel(ship: Ship): number {
  return row(ship.weaponLevels, ship.weapon);
}

/** The cooldown carries over, so switching is no way to fire faster. */
export function switchWeapon({ rules, events }: TickContext, ship: Ship): void {
  const change =
    (ship.pressed & Key.nextWeapon ? 1 : 0) - (ship.pressed & Key.previousWeapon ? 1 : 0);
  if (change === 0) return;
  ship.weapon = (ship.weapon + change + rules.weapons.length) % rules.weapons.length;
  events.push({ type: 'weaponChanged', seat: ship.seat, weapon: ship.weapon });
}

/** Fires while the key is held, and once for a tap, even one made during the cooldown. */
export function updateGun(ctx: TickContext, ship: Ship): void {
  if (ship.pressed & Key.fire) ship.shotQueued = true;
  if (ship.charge > 0) ship.shotQueued = false;
  if (ship.reload > 0) ship.reload -= ctx.time;
  if (ship.reload > 0) return;
  if (ship.charge === 0 && (ship.shotQueued || ship.keys & Key.fire)) fire(ctx, ship);
  else ship.reload = 0;
}

function fire(ctx: TickContext, ship: Ship): void {
  const { rules } = ctx;
  const { weapon } = ship;
  const power = weaponLevel(ship);
  const level = row(rules.weaponLevels, power);
  const { damage, cooldown, speed, fuel, ways } = row(rules.weapons, weapon);
  const size = rules.missileSize;
  const shot = { weapon, size, damage: percent(damage, level.damage), power, speed, fuel };
  // Adding keeps the part of a tick left over, so the rate of fire is exact at any game speed.
  ship.reload += percent(cooldown, level.cooldown);
  ship.shotQueued = false;
  fireWays(ctx, ship, shot, ship.x + ship.width, centreY(ship), row(ways, power));
  firePods(ctx, ship, cooldown);
}
