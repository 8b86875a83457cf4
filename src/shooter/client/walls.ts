// Keeps the picture of a ship out of an expedition's walls. Other modes have none.
import { isExpedition } from '../sim/expedition/systems.ts';
import { overlaps } from '../sim/expedition/terrain/terrain.ts';
import { type GameWorld, rulesetOf, type Ship } from '../sim/index.ts';
import type { ShipPose } from './frame.ts';

/** Whether the rules have just put a ship somewhere else, as they do when it is crushed. */
export const wasRelocated = ({ journey }: GameWorld, before: Ship, ship: Ship): boolean =>
  journey !== null &&
  ship.dx === 0 &&
  ship.dy === 0 &&
  (ship.x !== before.x || ship.y !== before.y);

/** The walls of `next` as they are drawn `alpha` of the way to it, when they have a little still to scroll. */
export function wallsAround(next: GameWorld, { seat, x, y, width, height }: Ship, alpha: number) {
  const { journey } = next;
  const rules = rulesetOf(next.setup.ruleset);
  const terrain = journey && isExpedition(rules) && { journey, content: rules.content };
  const lag = (journey?.scrolled ?? 0) * (1 - alpha);
  const isClear = (pose: ShipPose) =>
    !terrain ||
    !overlaps(terrain, { x: Math.round(pose.x - lag), y: Math.round(pose.y), width, height });
  return {
    /** The ship's own place among the walls, which the rules keep clear. */
    haven: { seat, x: x + lag, y },
    /** `pose` if it is clear. Otherwise it gives way to a `clear` one, on one axis if that will do. */
    avoid: (pose: ShipPose, clear: ShipPose): ShipPose =>
      [pose, ...slides(pose, clear)].find(isClear) ?? clear,
  };
}

/** The shorter comes first. */
function slides(from: ShipPose, to: ShipPose): ShipPose[] {
  const both = [
    { ...from, x: to.x },
    { ...from, y: to.y },
  ];
  return Math.abs(to.x - from.x) <= Math.abs(to.y - from.y) ? both : both.reverse();
}
