// What a pilot sees coming.
import { across, down } from '../game/angles.ts';
import {
  type Body,
  type Boss,
  BossAttack,
  centreX,
  centreY,
  PIXEL,
  type Ship,
} from '../game/index.ts';
import type { Outlook } from './outlook.ts';

/** A centre as of the pilot's reaction, its move each tick, and how near it may come on each axis. */
export interface Threat {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly reachX: number;
  readonly reachY: number;
}

/** A threat whose path stays further off than this is not worth a thought. */
const CONCERN = 260 * PIXEL;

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

/** The ground that a boss has marked for a dash or a laser, as things that stand still. */
function markedGround(boss: Boss, { ship, origin }: Outlook): Threat[] {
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
    x: body.x + across(angle, range),
    y: body.y + down(angle, range),
  }));
}

export function noticeThreats(outlook: Outlook): Threat[] {
  const { world, ship, skill, dice, origin } = outlook;
  const bodies = [...world.enemyMissiles, ...world.enemies];
  const near: { threat: Threat; gap: number }[] = [];
  for (const body of bodies) {
    const threat = asThreat(body, ship, skill.reaction);
    let gap = CONCERN;
    for (let ticks = 0; ticks <= skill.foresight; ticks += 4) {
      gap = Math.min(gap, clearance(threat, origin.x, origin.y, ticks));
    }
    if (gap < CONCERN && dice(1, 100) > skill.oversight) near.push({ threat, gap });
  }
  const blur = () => dice(-skill.blur, skill.blur) * PIXEL;
  const noticed = near
    .sort((a, b) => a.gap - b.gap)
    .slice(0, skill.attention)
    .map(({ threat }) => ({ ...threat, x: threat.x + blur(), y: threat.y + blur() }));
  const { boss } = world;
  if (!boss) return noticed;
  return [...noticed, asThreat(boss, ship, skill.reaction), ...markedGround(boss, outlook)];
}
