import { distanceSquared, type GameWorld, rulesetOf, type Ship } from '../../sim/index.ts';

/** Whether a living teammate is in range. A wreck's progress alone cannot say, since it drains slowly. */
export function beingRevived({ ships, setup }: GameWorld, wreck: Ship): boolean {
  const { range } = rulesetOf(setup.ruleset).ship.revive;
  const near = (ship: Ship) => ship.health > 0 && distanceSquared(ship, wreck) <= range * range;
  return wreck.revive > 0 && ships.some(near);
}
