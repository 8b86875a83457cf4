// What a pilot sees coming.

import {
  type Body,
  type Boss,
  BossAttack,
  centreX,
  centreY,
  PIXEL,
  type Ship,
} from '../sim/index.ts';
import { polarX, polarY } from '../sim/math/angles.ts';
import type { Perception } from './perception.ts';

/** Its centre after the reaction delay, its move each tick, and the distances at which it hits. */
export interface Threat {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly reachX: number;
  readonly reachY: number;
}

/** A threat whose path stays further off than this is ignored. */
const THREAT_RANGE = 260 * PIXEL;

function asThreat(body: Body, ship: Ship, ticks: number): Threat {
  const { dx, dy } = body;
  const reachX = (body.width + ship.width) >> 1;
  const reachY = (body.height + ship.height) >> 1;
  return { x: centreX(body) + dx * ticks, y: centreY(body) + dy * ticks, dx, dy, reachX, reachY };
}

/** How far outside a threat's reach a point is after `ticks`. Negative is a hit. */
export function clearance(threat: Threat, x: number, y: number, ticks: number): number {
  return Math.max(
    Math.abs(threat.x + threat.dx * ticks - x) - threat.reachX,
    Math.abs(threat.y + threat.dy * ticks - y) - threat.reachY,
  );
}

/** The path of a signalled dash or laser, as stationary threats. */
function signalledPath(boss: Boss, { ship, origin }: Perception): Threat[] {
  const body = { ...asThreat(boss, ship, 0), dx: 0, dy: 0 };
  if (boss.attack === BossAttack.dash) {
    return [1, 2, 3, 4, 5, 6].map((sixth) => ({
      ...body,
      x: body.x + ((boss.targetX - body.x) * sixth) / 6,
      y: body.y + ((boss.targetY - body.y) * sixth) / 6,
    }));
  }
  if (boss.attack !== BossAttack.laser) return [];
  const range = Math.abs(body.x - origin.x);
  return [boss.aim, boss.sweepTo].map((angle) => ({
    ...body,
    x: body.x + polarX(angle, range),
    y: body.y + polarY(angle, range),
  }));
}

export function noticeThreats(view: Perception): Threat[] {
  const { world, ship, skill, rng, origin } = view;
  const bodies = [...world.enemyMissiles, ...world.enemies];
  const near: { threat: Threat; gap: number }[] = [];
  for (const body of bodies) {
    const threat = asThreat(body, ship, skill.reaction);
    let gap = THREAT_RANGE;
    for (let ticks = 0; ticks <= skill.lookahead; ticks += 4) {
      gap = Math.min(gap, clearance(threat, origin.x, origin.y, ticks));
    }
    if (gap < THREAT_RANGE && rng(1, 100) > skill.missPercent) near.push({ threat, gap });
  }
  const blur = () => rng(-skill.blur, skill.blur) * PIXEL;
  const noticed = near
    .sort((a, b) => a.gap - b.gap)
    .slice(0, skill.maxThreats)
    .map(({ threat }) => ({ ...threat, x: threat.x + blur(), y: threat.y + blur() }));
  const { boss } = world;
  if (!boss) return noticed;
  return [...noticed, asThreat(boss, ship, skill.reaction), ...signalledPath(boss, view)];
}
