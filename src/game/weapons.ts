import { centreY } from './box.ts';
import { Key } from './entry.ts';
import { fireWays } from './missiles.ts';
import { firePods } from './pods.ts';
import { row } from './ruleset.ts';
import type { Turn } from './turn.ts';
import { percent } from './units.ts';
import type { Ship } from './world.ts';

/** The level of the selected weapon. */
export function weaponLevel(ship: Ship): number {
  return row(ship.weaponLevels, ship.weapon);
}

/** The cooldown carries over, so switching is no way to fire faster. */
export function switchWeapon({ rules, events }: Turn, ship: Ship): void {
  const change =
    (ship.pressed & Key.nextWeapon ? 1 : 0) - (ship.pressed & Key.previousWeapon ? 1 : 0);
  if (change === 0) return;
  ship.weapon = (ship.weapon + change + rules.weapons.length) % rules.weapons.length;
  events.push({ type: 'weaponChanged', seat: ship.seat, weapon: ship.weapon });
}

/** Fires while the key is held, and once for a tap, even one made during the cooldown. */
export function workGun(turn: Turn, ship: Ship): void {
  if (ship.pressed & Key.fire) ship.shotQueued = true;
  if (ship.charge > 0) ship.shotQueued = false;
  if (ship.reload > 0) ship.reload -= turn.time;
  if (ship.reload > 0) return;
  if (ship.charge === 0 && (ship.shotQueued || ship.keys & Key.fire)) fire(turn, ship);
  else ship.reload = 0;
}

function fire(turn: Turn, ship: Ship): void {
  const { rules } = turn;
  const { weapon } = ship;
  const power = weaponLevel(ship);
  const level = row(rules.weaponLevels, power);
  const { damage, cooldown, speed, fuel, ways } = row(rules.weapons, weapon);
  const shot = {
    weapon,
    size: rules.missileSize,
    damage: percent(damage, level.damage),
    power,
    speed,
    fuel,
  };
  // Adding keeps the part of a tick left over, so the rate of fire is exact at any game speed.
  ship.reload += percent(cooldown, level.cooldown);
  ship.shotQueued = false;
  fireWays(turn, ship, shot, ship.x + ship.width, centreY(ship), row(ways, power));
  firePods(turn, ship, cooldown);
}
