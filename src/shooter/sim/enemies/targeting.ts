import { angleOf, TURN } from '../math/angles.ts';
import { type Box, centreX, centreY } from '../math/box.ts';
import type { GameWorld, Ship } from '../model/world.ts';

/**
 * Enemies see pilots where they were this many ticks ago. A teammate's keys arrive sooner than
 * that, so a rollback does not move an enemy or its fire.
 */
export const SIGHT_DELAY_TICKS = 8;

/** Overwrites the oldest position, so it must run after enemies have acted. */
export function recordTrail(ship: Ship, tick: number): void {
  ship.trailX[tick % SIGHT_DELAY_TICKS] = centreX(ship);
  ship.trailY[tick % SIGHT_DELAY_TICKS] = centreY(ship);
}

/** For a ship that has just appeared. */
export function resetTrail(ship: Ship): void {
  for (let tick = 0; tick < SIGHT_DELAY_TICKS; tick++) recordTrail(ship, tick);
}

export function seenX(ship: Ship, tick: number): number {
  return ship.trailX[tick % SIGHT_DELAY_TICKS] ?? centreX(ship);
}

export function seenY(ship: Ship, tick: number): number {
  return ship.trailY[tick % SIGHT_DELAY_TICKS] ?? centreY(ship);
}

/** The living pilot who is nearest, as an enemy sees it. The lower seat wins a tie. */
export function nearestPilot(world: GameWorld, enemy: Box): Ship | undefined {
  let nearest: Ship | undefined;
  let least = Number.MAX_SAFE_INTEGER;
  for (const ship of world.ships) {
    if (ship.health === 0) continue;
    const dx = seenX(ship, world.tick) - centreX(enemy);
    const dy = seenY(ship, world.tick) - centreY(enemy);
    const distanceSquared = dx * dx + dy * dy;
    if (distanceSquared < least) {
      least = distanceSquared;
      nearest = ship;
    }
  }
  return nearest;
}

/** The angle from an enemy to the nearest pilot, or straight left if there is none. */
export function aimFrom(world: GameWorld, enemy: Box): number {
  const pilot = nearestPilot(world, enemy);
  if (!pilot) return TURN / 2;
  return angleOf(
    seenX(pilot, world.tick) - centreX(enemy),
    seenY(pilot, world.tick) - centreY(enemy),
  );
}
