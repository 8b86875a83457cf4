// What pilots' missiles and pods meet: creatures and walls.
import { type BroadPhase, broadPhase } from '../../collisions/broad-phase.ts';
import { MISSILE_RANGE } from '../../collisions/collisions.ts';
import { angleOf } from '../../math/angles.ts';
import { type Body, centre, centreX, centreY, intersects, NO_IMPACT } from '../../math/box.ts';
import { PIXEL } from '../../math/units.ts';
import { truncate } from '../../model/context.ts';
import { missileId } from '../../model/ids.ts';
import { ShotKind } from '../../model/kinds.ts';
import type { PodRules } from '../../model/ruleset.ts';
import type { Missile } from '../../model/world.ts';
import { shipAt } from '../../ships/ships.ts';
import { isSolid } from '../cells.ts';
import { type Context, type Creature, isCreature, isPilot, type Pilot } from '../content.ts';
import { contactTime } from '../creatures/contact.ts';
import { eachHook, rulesOf } from '../loadout.ts';
import { cellAtPoint } from '../terrain/terrain.ts';
import { breakWalls, WHOLE_MOVE, wallTime } from '../terrain/walls.ts';
import { hurtCreature } from './attacks.ts';

/** A shot clears a tunnel at least this tall, which is enough for the ship that fired it. */
const BORE = 40 * PIXEL;

function stop(ctx: Context, missile: Missile, by: 'wall' | 'armour' | 'bounce'): void {
  ctx.events.push({
    type: 'shotStopped',
    id: missile.id,
    seat: missile.seat,
    by,
    ...centre(missile),
  });
}

/** Moves a missile back to where it was at `time` into its latest move. */
function rewind(missile: Missile, time: number): void {
  missile.x -= ((missile.dx * (WHOLE_MOVE - time)) / WHOLE_MOVE) | 0;
  missile.y -= ((missile.dy * (WHOLE_MOVE - time)) / WHOLE_MOVE) | 0;
}

const isPiercingBeam = (ctx: Context, pilot: Pilot, { weapon, power }: Missile): boolean =>
  weapon === ShotKind.beam && (rulesOf(ctx, pilot).beams[power - 1]?.pierces ?? false);

/** The creature that a missile reached first, by `deadline`, of those that it has not hit before. */
function firstReached(ctx: Context, missile: Missile, near: readonly Creature[], deadline: number) {
  let first: { creature: Creature; time: number } | undefined;
  for (const creature of near) {
    const time = contactTime(ctx, missile, creature);
    if (time > deadline || time === NO_IMPACT || missile.pierced.includes(creature.id)) continue;
    // Of a boss's parts that are reached together, the later one is in front.
    if (!first || time <= first.time) first = { creature, time };
  }
  return first;
}

/** Says whether the missile is used up. */
function strikeCreatures(
  ctx: Context,
  pilot: Pilot,
  missile: Missile,
  near: readonly Creature[],
  by: number,
) {
  for (
    let hit = firstReached(ctx, missile, near, by);
    hit;
    hit = firstReached(ctx, missile, near, by)
  ) {
    const { creature, time } = hit;
    const hurt = hurtCreature(ctx, creature, pilot, missile);
    if (hurt) eachHook(ctx, pilot, 'onHit', (hook, use) => hook(use, creature, missile));
    if (!isPiercingBeam(ctx, pilot, missile)) {
      if (!hurt) {
        rewind(missile, time);
        stop(ctx, missile, 'armour');
      }
      if (!hurt || missile.pierces === 0) return true;
      missile.pierces--;
    }
    missile.pierced = [...missile.pierced, creature.id];
  }
  return false;
}

/** Says whether the missile is used up. */
function strikeWall(ctx: Context, pilot: Pilot, missile: Missile, time: number): boolean {
  const from = { x: missile.x - missile.dx, y: missile.y - missile.dy };
  rewind(missile, time);
  const height = Math.max(BORE, missile.height);
  const { x, y } = centre(missile);
  if (breakWalls(ctx, { x, y: y - (height >> 1), width: 1, height })) {
    return !isPiercingBeam(ctx, pilot, missile);
  }
  stop(ctx, missile, missile.bounces > 0 ? 'bounce' : 'wall');
  if (missile.bounces === 0) return true;
  missile.bounces--;
  Object.assign(missile, from);
  if (isSolid(cellAtPoint(ctx, x, centreY(missile)))) missile.dx = 0 - missile.dx;
  else missile.dy = 0 - missile.dy;
  missile.heading = angleOf(missile.dx, missile.dy);
  return isSolid(cellAtPoint(ctx, centreX(missile), centreY(missile)));
}

function isSpent(
  ctx: Context,
  pilot: Pilot,
  missile: Missile,
  near: BroadPhase<Creature>,
): boolean {
  const wall = wallTime(ctx, missile);
  const nearby = near(missile);
  if (nearby.length > 0 && strikeCreatures(ctx, pilot, missile, nearby, wall)) return true;
  if (wall <= WHOLE_MOVE && strikeWall(ctx, pilot, missile, wall)) return true;
  return !intersects(missile, MISSILE_RANGE);
}

/** A pod hurts what it touches, now and then, and grinds through breakable walls. */
function grind(
  ctx: Context,
  pilot: Pilot,
  pod: Body,
  rules: PodRules,
  weapon: number,
  near: BroadPhase<Creature>,
) {
  breakWalls(ctx, pod);
  for (const creature of near(pod)) {
    if (contactTime(ctx, pod, creature) === NO_IMPACT) continue;
    if (pilot.grazes.some(({ id, weapon: by }) => id === creature.id && by === weapon)) continue;
    pilot.grazes.push({ id: creature.id, weapon, cooldown: rules.contactCooldown });
    const id = missileId(pilot.run, pilot.shots++);
    hurtCreature(ctx, creature, pilot, { id, weapon, damage: rules.contactDamage });
  }
}

export function resolveShots(ctx: Context): void {
  const { missiles, enemies, ships } = ctx.world;
  const pilots = ships.filter(isPilot);
  const near = broadPhase(enemies.filter(isCreature), missiles.length);
  // A hook may launch more missiles. They have not moved yet, so they wait for the next tick.
  const flown = missiles.length;
  let kept = 0;
  let index = 0;
  for (const missile of missiles) {
    const pilot = shipAt(ctx.world, missile.seat);
    if (index++ >= flown || (pilot && isPilot(pilot) && !isSpent(ctx, pilot, missile, near)))
      missiles[kept++] = missile;
    else ctx.events.push({ type: 'missileGone', id: missile.id });
  }
  truncate(missiles, kept);
  for (const pilot of pilots) {
    if (pilot.health === 0) continue;
    const rules = rulesOf(ctx, pilot);
    if (pilot.force) grind(ctx, pilot, pilot.force, rules.force, ShotKind.force, near);
    for (const bit of pilot.bits) grind(ctx, pilot, bit, rules.bit, ShotKind.bit, near);
  }
}
