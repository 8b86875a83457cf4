import { centreY } from './box.ts';
import { Key } from './entry.ts';
import { missileId } from './ids.ts';
import { row, type WeaponRules } from './ruleset.ts';
import type { Turn } from './turn.ts';
import { travel } from './units.ts';
import type { Ship } from './world.ts';

/** Fires while the key is held, and once for a tap, even one made during the cooldown. */
export function workGun(turn: Turn, ship: Ship): void {
  if (ship.pressed & Key.fire) ship.shotQueued = true;
  if (ship.reload > 0) ship.reload -= turn.time;
  if (ship.reload > 0) return;
  if (!ship.shotQueued && !(ship.keys & Key.fire)) {
    ship.reload = 0;
    return;
  }
  const weapon = row(turn.rules.weapons, ship.weapon);
  // Adding keeps the part of a tick left over, so the rate of fire is exact at any game speed.
  ship.reload += weapon.cooldown;
  ship.shotQueued = false;
  fire(turn, ship, weapon);
}

function fire(turn: Turn, ship: Ship, rules: WeaponRules): void {
  const { width, height } = turn.rules.missileSize;
  const { seat, weapon } = ship;
  const id = missileId(ship.run, ship.shots++);
  const x = ship.x + ship.width;
  const y = centreY(ship);
  turn.world.missiles.push({
    x: x - (width >> 1),
    y: y - (height >> 1),
    dx: travel(rules.speed, turn.time),
    dy: 0,
    width,
    height,
    id,
    seat,
    weapon,
    damage: rules.damage,
    power: 0,
    heading: 0,
    fuel: 0,
    target: -1,
    pierced: [],
  });
  turn.events.push({ type: 'missileFired', id, seat, weapon, x, y });
}

export function moveMissiles({ world }: Turn): void {
  for (const missile of world.missiles) {
    missile.x += missile.dx;
    missile.y += missile.dy;
  }
  for (const missile of world.enemyMissiles) {
    missile.x += missile.dx;
    missile.y += missile.dy;
  }
}
