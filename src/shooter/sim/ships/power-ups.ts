import { centre, centreX, centreY, expanded, intersects } from '../math/box.ts';
import { moveBy } from '../math/motion.ts';
import { FIELD, MAX_HEALTH, travel } from '../math/units.ts';
import { type TickContext, truncate } from '../model/context.ts';
import { powerUpId } from '../model/ids.ts';
import { PowerUpKind } from '../model/kinds.ts';
import { row } from '../model/ruleset.ts';
import type { Enemy, PowerUp, Ship } from '../model/world.ts';
import { giveBits, upgradeForce } from '../weapons/pods.ts';

const ANYONE = 0;

export function dropPowerUp(ctx: TickContext, carrier: Enemy): void {
  const { width, height, life } = ctx.rules.powerUps;
  const id = powerUpId(carrier.id);
  const kind = carrier.drop;
  const x = Math.min(centreX(carrier), FIELD.width - width);
  const y = centreY(carrier);
  const seat = reserveSeat(ctx);
  ctx.world.powerUps.push({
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
  ctx.events.push({ type: 'powerUpSpawned', id, kind, x, y });
}

/** A drop is reserved for the living pilot who has waited longest, whoever made the kill. */
function reserveSeat({ world }: TickContext): number {
  const living = world.ships.filter(({ health }) => health > 0);
  if (living.length < 2) return ANYONE;
  const next = living.reduce((a, b) => (b.giftTick < a.giftTick ? b : a));
  next.giftTick = world.tick;
  return next.seat;
}

export function updatePowerUps(ctx: TickContext): void {
  const { world, time, events } = ctx;
  const { life, reserved, speed } = ctx.rules.powerUps;
  let kept = 0;
  for (const powerUp of world.powerUps) {
    const { id } = powerUp;
    // It waits at the left edge, so that it can be reached for the whole of its life.
    moveBy(powerUp, 0 - Math.min(powerUp.x, travel(speed, time)), 0);
    powerUp.life -= time;
    const awaited = world.ships.some(({ seat, health }) => seat === powerUp.seat && health > 0);
    if (!awaited || powerUp.life <= life - reserved) powerUp.seat = ANYONE;
    const collector = collectorOf(ctx, powerUp);
    if (collector) {
      const kind = reward(ctx, collector, powerUp.kind);
      events.push({ type: 'powerUpCollected', id, kind, seat: collector.seat, ...centre(powerUp) });
    } else if (powerUp.life <= 0) events.push({ type: 'powerUpExpired', id });
    else world.powerUps[kept++] = powerUp;
  }
  truncate(world.powerUps, kept);
}

function collectorOf({ world, rules }: TickContext, powerUp: PowerUp): Ship | undefined {
  const reach = expanded(powerUp, rules.powerUps.reach);
  return world.ships.find(
    (ship) =>
      ship.health > 0 &&
      (powerUp.seat === ANYONE || powerUp.seat === ship.seat) &&
      intersects(ship, reach),
  );
}

/** Returns the kind that took effect. */
function reward(ctx: TickContext, ship: Ship, kind: number): number {
  const { substitutes, points } = ctx.rules.powerUps;
  for (const choice of [kind, ...substitutes]) if (applyPowerUp(ctx, ship, choice)) return choice;
  ship.tally.score += points;
  return kind;
}

/** False if the ship has no use for that kind. */
function applyPowerUp(ctx: TickContext, ship: Ship, kind: number): boolean {
  switch (kind) {
    case PowerUpKind.health:
      if (ship.health >= MAX_HEALTH) return false;
      ship.health = Math.min(MAX_HEALTH, ship.health + ctx.rules.powerUps.health);
      return true;
    case PowerUpKind.speed:
      if (ship.speedLevel >= ctx.rules.ship.speedLevels) return false;
      ship.speedLevel++;
      return true;
    case PowerUpKind.weaponLevel:
      return upgradeWeapon(ctx, ship);
    case PowerUpKind.force:
      return upgradeForce(ctx, ship);
    default:
      return giveBits(ctx, ship);
  }
}

/** Raises the selected weapon, or the next one that has a level to gain. */
function upgradeWeapon({ rules }: TickContext, { weapon, weaponLevels }: Ship): boolean {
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
