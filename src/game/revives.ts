import { centreX, centreY } from './box.ts';
import { distanceSquared } from './motion.ts';
import type { Turn } from './turn.ts';
import type { Ship } from './world.ts';

/** `Ship.revive` when a revive is complete. */
export const REVIVED = 1000;

/** Progress grows while a living teammate is near, and drains as fast while none is. */
export function awaitRevive({ world, rules, time, events }: Turn, wreck: Ship): void {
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
  events.push({
    type: 'shipRevived',
    seat: wreck.seat,
    by: rescuer.seat,
    x: centreX(wreck),
    y: centreY(wreck),
  });
}
