// What hostile shots, beams and bodies do to the crew.
import { MISSILE_RANGE } from '../../collisions/collisions.ts';
import { polarX, polarY } from '../../math/angles.ts';
import { type Body, centre, centreX, centreY, impactTime, NO_IMPACT } from '../../math/box.ts';
import { GAME_SECOND, travel } from '../../math/units.ts';
import { truncate } from '../../model/context.ts';
import type { Ray } from '../../model/journey.ts';
import { EnemyShot } from '../../model/kinds.ts';
import type { EnemyMissile } from '../../model/world.ts';
import { isSolid } from '../cells.ts';
import { type Context, isCreature, isPilot, type Pilot } from '../content.ts';
import { isEntering } from '../creatures/boss.ts';
import { contactTime } from '../creatures/contact.ts';
import { GRAVITY } from '../creatures/fire.ts';
import { speciesOf } from '../creatures/spawn.ts';
import { eachHook, rulesOf } from '../loadout.ts';
import { isEnraged } from '../pressure.ts';
import { award, extendChain, POINTS } from '../score.ts';
import { cellAtPoint } from '../terrain/terrain.ts';
import { coreOf, hurtPilot } from './injuries.ts';

interface Target {
  readonly pilot: Pilot;
  readonly core: Body;
  readonly grazeRange: number;
}

function graze(ctx: Context, { pilot }: Target, shot: EnemyMissile): void {
  const { seat } = pilot;
  if (pilot.shield > 0 || shot.grazed & (1 << seat)) return;
  shot.grazed |= 1 << seat;
  pilot.outfit.feats.grazes++;
  extendChain(ctx, 1);
  // A boss that is kept alive is no source of points.
  if (!isEnraged(ctx)) award(ctx, POINTS.graze);
  ctx.events.push({ type: 'grazed', id: shot.id, seat, ...centre(shot) });
  eachHook(ctx, pilot, 'onGraze', (hook, use) => hook(use, shot));
}

/** Says whether the ship or its pod stopped the shot. */
function meet(ctx: Context, target: Target, shot: EnemyMissile): boolean {
  const { pilot, core, grazeRange } = target;
  const hitAt = impactTime(shot, core);
  const pod = shot.kind === EnemyShot.shell ? null : pilot.force;
  if (pod && impactTime(shot, pod) <= Math.min(hitAt, NO_IMPACT - 1)) {
    ctx.events.push({ type: 'shotBlocked', id: shot.id, seat: pilot.seat, ...centre(shot) });
    eachHook(ctx, pilot, 'onBlock', (hook, use) => hook(use, shot));
    return true;
  }
  if (hitAt !== NO_IMPACT) {
    hurtPilot(ctx, pilot, shot.kind === EnemyShot.shell ? 'shell' : 'shot', shot.id);
    return true;
  }
  const [dx, dy] = [centreX(shot) - centreX(core), centreY(shot) - centreY(core)];
  const range = grazeRange + (shot.width >> 1);
  const isLeaving = dx * (shot.dx - core.dx) + dy * (shot.dy - core.dy) > 0;
  if (isLeaving && dx * dx + dy * dy < range * range) graze(ctx, target, shot);
  return false;
}

function isGone(ctx: Context, shot: EnemyMissile): boolean {
  const [x, y] = [centreX(shot), centreY(shot)];
  const { x: left, y: top, width, height } = MISSILE_RANGE;
  // A bomb that is thrown above the field comes down again.
  const tooHigh = y < top && shot.kind !== EnemyShot.bomb;
  return (
    x < left || x > left + width || tooHigh || y > top + height || isSolid(cellAtPoint(ctx, x, y))
  );
}

/** Erases a shot, for an upgrade. It goes at the next pass. */
export function eraseShot(shot: EnemyMissile): void {
  shot.width = 0;
}

function resolveHostileShots(ctx: Context, targets: readonly Target[]): void {
  const { enemyMissiles } = ctx.world;
  const fall = travel(((GRAVITY * ctx.time) / GAME_SECOND) | 0, ctx.time);
  let kept = 0;
  for (const shot of enemyMissiles) {
    if (shot.kind === EnemyShot.bomb) shot.dy += fall;
    if (shot.width === 0 || isGone(ctx, shot)) continue;
    if (!targets.some((target) => target.pilot.health > 0 && meet(ctx, target, shot))) {
      enemyMissiles[kept++] = shot;
    }
  }
  truncate(enemyMissiles, kept);
}

/** Whether a point lies within `margin` of a beam. */
export function isInRay(ray: Ray, x: number, y: number, margin: number): boolean {
  const [dx, dy] = [x - ray.x, y - ray.y];
  const along = polarX(ray.angle, dx) + polarY(ray.angle, dy);
  const across = polarX(ray.angle, dy) - polarY(ray.angle, dx);
  return along > 0 && along < ray.length && Math.abs(across) < (ray.width >> 1) + margin;
}

export function resolveHazards(ctx: Context): void {
  const { world, journey } = ctx;
  const targets = world.ships
    .filter(isPilot)
    .filter(({ health }) => health > 0)
    .map((pilot) => ({
      pilot,
      core: coreOf(ctx, pilot),
      grazeRange: rulesOf(ctx, pilot).grazeRange,
    }));
  resolveHostileShots(ctx, targets);
  for (const { pilot, core } of targets) {
    const { x, y } = centre(core);
    const ray = journey.rays.find((each) => each.live && isInRay(each, x, y, core.width >> 1));
    if (ray) hurtPilot(ctx, pilot, 'ray', ray.id);
    for (const enemy of world.enemies) {
      if (!isCreature(enemy) || contactTime(ctx, core, enemy) === NO_IMPACT) continue;
      const harmless = speciesOf(ctx, enemy).harmless || (enemy.brain.part && isEntering(journey));
      if (!harmless) hurtPilot(ctx, pilot, 'contact', enemy.id);
    }
  }
}
