import { centre } from '../math/box.ts';
import { distanceSquared } from '../math/motion.ts';
import type { TickContext } from '../model/context.ts';
import type { Ship } from '../model/world.ts';

/** `Ship.revive` when a revive is complete. */
export const REVIVED = 1000;

/** Progress grows while a living teammate is near, and drains as fast while none is. */
export function updateRevive({ world, rules, time, events }: TickContext, wreck: Ship): void {
  const { range, time: needed, health } = rules.ship.revive;
  const rescuer = world.ships.find(
    (ship) => ship.health > 0 && distanceSquared(ship, wreck) <= range * range,
  );
  const change = Math.ceil((REVIVED * time) / needed);
  wreck.revive = Math.max(0, wreck.revive + (rescuer ? change : -change));
  if (!rescuer || wreck.revive < REVIVED) return;
  wreck.revive = 0;
  wreck.health = health;
  wreck.shield = rules.ship.entryShield;
  rescuer.tally.revives++;
  events.push({ type: 'shipRevived', seat: wreck.seat, by: rescuer.seat, ...centre(wreck) });
}
