// Upgrades that reward flying together. Each also works for a pilot who is alone.
import type { Context, Upgrade } from '../../../expedition/content.ts';
import { hurtCreature } from '../../../expedition/crew/attacks.ts';
import { eraseShot } from '../../../expedition/crew/hazards.ts';
import { type Body, centre, impactTime, NO_IMPACT } from '../../../math/box.ts';
import { distanceSquared } from '../../../math/motion.ts';
import { PIXEL, seconds } from '../../../math/units.ts';
import type { Ship } from '../../../model/world.ts';
import { countDown, meter, onBeat, setMeter, trigger } from './meters.ts';
import { atLevel, hastenGun, isBeyond } from './shots.ts';
import { heal, liveShots, show, targets } from './strikes.ts';

export const AURA_RADIUS = 320 * PIXEL;
const TETHER_RANGE = 800 * PIXEL;
const TETHER_WIDTH = 24 * PIXEL;

/** The living ships within range of one, itself among them. */
const crewNear = (ships: readonly Ship[], ship: Ship, range: number): Ship[] =>
  ships.filter((other) => other.health > 0 && !isBeyond(ship, other, range));

/** The nearest teammate in range, if there is one. Otherwise a tether runs to the ship's own pod. */
export function tetherMate(ships: readonly Ship[], ship: Ship): Ship | undefined {
  return crewNear(ships, ship, TETHER_RANGE)
    .filter(({ seat }) => seat !== ship.seat)
    .sort((a, b) => distanceSquared(ship, a) - distanceSquared(ship, b) || a.seat - b.seat)[0];
}

/** Gives a test of whether a body touches the tether, which is a box swept from end to end. */
function tetherOf({ world }: Context, ship: Ship): (body: Body) => boolean {
  const [from, to] = [centre(ship), centre(tetherMate(world.ships, ship) ?? ship.force ?? ship)];
  const [x, y] = [to.x - (TETHER_WIDTH >> 1), to.y - (TETHER_WIDTH >> 1)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const line = { x, y, dx, dy, width: TETHER_WIDTH, height: TETHER_WIDTH };
  return ({ x, y, width, height }) =>
    impactTime(line, { x, y, width, height, dx: 0, dy: 0 }) !== NO_IMPACT;
}

const TETHER: Upgrade = {
  id: 'tether',
  name: 'Tether',
  text: 'A live wire to a friend or the pod',
  onTick(use) {
    const { ctx, pilot } = use;
    countDown(use);
    const touches = tetherOf(ctx, pilot);
    const shot = liveShots(ctx).find(touches);
    if (shot && trigger(use, seconds(0.4))) {
      show(use, centre(shot));
      eraseShot(shot);
    }
    if (!onBeat(ctx, seconds(0.15))) return;
    for (const creature of targets(ctx).filter(touches)) {
      const id = show(use, centre(creature));
      hurtCreature(ctx, creature, pilot, { id, weapon: pilot.weapon, damage: atLevel(use, 14) });
    }
  },
};

const REPAIR_AURA: Upgrade = {
  id: 'repair-aura',
  name: 'Repair aura',
  text: 'Slowly mends you and friends near',
  onTick(use) {
    const { ctx, pilot } = use;
    // Only under way, so that waiting at the gates gains nothing.
    if (ctx.world.enemies.length > 0) countDown(use);
    if (!trigger(use, seconds(6))) return;
    for (const ship of crewNear(ctx.world.ships, pilot, AURA_RADIUS)) {
      if (heal(ship, 2)) show(use, centre(pilot), centre(ship));
    }
  },
};

export const RALLY_TIME = seconds(4);

const RALLY: Upgrade = {
  id: 'rally',
  name: 'Rally',
  text: 'Kills speed up every gun near you',
  onKill(use, creature) {
    const gain = creature.brain.part ? RALLY_TIME : seconds(1.5);
    setMeter(use, Math.min(RALLY_TIME, meter(use) + gain));
  },
  onTick(use) {
    const { ctx, pilot } = use;
    if (meter(use) === 0) return;
    countDown(use);
    for (const ship of crewNear(ctx.world.ships, pilot, AURA_RADIUS)) {
      hastenGun(ship, ctx.time, ship === pilot ? 45 : 20);
    }
  },
};

export const CREW_UPGRADES = [TETHER, REPAIR_AURA, RALLY];
