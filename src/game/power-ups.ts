import { centreX, centreY, expanded, intersects } from './box.ts';
import { powerUpId } from './ids.ts';
import { PowerUpKind } from './kinds.ts';
import { moveBy } from './motion.ts';
import { giveBits, improveForce } from './pods.ts';
import { row } from './ruleset.ts';
import { type Turn, truncate } from './turn.ts';
import { FIELD, MAX_HEALTH, travel } from './units.ts';
import type { Enemy, PowerUp, Ship } from './world.ts';

const ANYONE = 0;

export function dropPowerUp(turn: Turn, carrier: Enemy): void {
  const { width, height, life } = turn.rules.powerUps;
  const id = powerUpId(carrier.id);
  const kind = carrier.drop;
  const x = Math.min(centreX(carrier), FIELD.width - width);
  const y = centreY(carrier);
  const seat = nextInLine(turn);
  turn.world.powerUps.push({
    x: x - (width >> 1),
    y: y - (height >> 1),
    dx: 0,
    dy: 0,
    width,
    height,
    id,
    kind,
    life,
    seat,
  });
  turn.events.push({ type: 'powerUpSpawned', id, kind, x, y });
}

/** Living pilots take turns, whoever made the kill: it goes to the one who has waited longest. */
function nextInLine({ world }: Turn): number {
  const living = world.ships.filter(({ health }) => health > 0);
  if (living.length < 2) return ANYONE;
  const next = living.reduce((a, b) => (b.giftTick < a.giftTick ? b : a));
  next.giftTick = world.tick;
  return next.seat;
}

export function driftPowerUps(turn: Turn): void {
  const { world, time, events } = turn;
  const { life, reserved, speed } = turn.rules.powerUps;
  let kept = 0;
  for (const powerUp of world.powerUps) {
    const { id } = powerUp;
    // It waits at the left edge, so that it can be reached for the whole of its life.
    moveBy(powerUp, 0 - Math.min(powerUp.x, travel(speed, time)), 0);
    powerUp.life -= time;
    const awaited = world.ships.some(({ seat, health }) => seat === powerUp.seat && health > 0);
    if (!awaited || powerUp.life <= life - reserved) powerUp.seat = ANYONE;
    const taker = takerOf(turn, powerUp);
    if (taker) {
      const kind = reward(turn, taker, powerUp.kind);
      events.push({
        type: 'powerUpCollected',
        id,
        kind,
        seat: taker.seat,
        x: centreX(powerUp),
        y: centreY(powerUp),
      });
    } else if (powerUp.life <= 0) events.push({ type: 'powerUpExpired', id });
    else world.powerUps[kept++] = powerUp;
  }
  truncate(world.powerUps, kept);
}

function takerOf({ world, rules }: Turn, powerUp: PowerUp): Ship | undefined {
  const reach = expanded(powerUp, rules.powerUps.reach);
  return world.ships.find(
    (ship) =>
      ship.health > 0 &&
      (powerUp.seat === ANYONE || powerUp.seat === ship.seat) &&
      intersects(ship, reach),
  );
}

/** Returns the kind that took effect. */
function reward(turn: Turn, ship: Ship, kind: number): number {
  const { substitutes, points } = turn.rules.powerUps;
  for (const choice of [kind, ...substitutes]) if (improve(turn, ship, choice)) return choice;
  ship.tally.score += points;
  return kind;
}

/** False if the ship has no use for that kind. */
function improve(turn: Turn, ship: Ship, kind: number): boolean {
  switch (kind) {
    case PowerUpKind.health:
      if (ship.health >= MAX_HEALTH) return false;
      ship.health = Math.min(MAX_HEALTH, ship.health + turn.rules.powerUps.health);
      return true;
    case PowerUpKind.speed:
      if (ship.speedLevel >= turn.rules.ship.speedLevels) return false;
      ship.speedLevel++;
      return true;
    case PowerUpKind.weaponLevel:
      return raiseWeapon(turn, ship);
    case PowerUpKind.force:
      return improveForce(turn, ship);
    default:
      return giveBits(turn, ship);
  }
}

/** Raises the selected weapon, or the next one that has a level to gain. */
function raiseWeapon({ rules }: Turn, { weapon, weaponLevels }: Ship): boolean {
  for (let ahead = 0; ahead < weaponLevels.length; ahead++) {
    const index = (weapon + ahead) % weaponLevels.length;
    const level = row(weaponLevels, index) + 1;
    if (level < rules.weaponLevels.length) {
      weaponLevels[index] = level;
      return true;
    }
  }
  return false;
}
