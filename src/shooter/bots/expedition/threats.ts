// What a pilot sees coming on an expedition.
import { GRAVITY } from '../../sim/expedition/creatures/fire.ts';
import { speciesOf } from '../../sim/expedition/creatures/spawn.ts';
import {
  type Body,
  centreX,
  centreY,
  EnemyShot,
  GAME_SECOND,
  PIXEL,
  type Ray,
  travel,
} from '../../sim/index.ts';
import { polarX, polarY, TURN } from '../../sim/math/angles.ts';
import type { Outlook } from './outlook.ts';

/** A box with rounded corners, grown by the ship's core, as it will be after the reaction delay. */
export interface Threat {
  readonly id: number;
  x: number;
  y: number;
  readonly dx: number;
  readonly dy: number;
  /** What each tick adds to `dy`. */
  readonly fall: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
  /** How near it comes to a ship that stays still. */
  readonly gap: number;
}

/** A beam, as it will be after the reaction delay. */
export interface BeamThreat {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly angle: number;
  /** What each tick adds to `angle`. */
  readonly spin: number;
  readonly length: number;
  readonly radius: number;
  /** Ticks until it is expected to burn. */
  readonly delay: number;
}

export interface Threats {
  readonly bodies: readonly Threat[];
  readonly beams: readonly BeamThreat[];
}

/** A threat whose path stays further off than this is ignored. */
const THREAT_RANGE = 220 * PIXEL;
/** A boss is too big to overlook, so this many of its parts take none of a pilot's attention. */
const BOSS_PARTS = 4;
/** A pilot takes a beam's warning to last about this many ticks. */
const USUAL_WARNING = 16;

/** How far outside a threat a point is, given from the threat's centre. Negative is a hit. */
export function clearance({ halfWidth, halfHeight, radius }: Threat, x: number, y: number): number {
  return distanceToBox(Math.abs(x) - halfWidth, Math.abs(y) - halfHeight) - radius;
}

/** From how far outside it a point is on each axis. An octagon stands in for the circle. */
function distanceToBox(x: number, y: number): number {
  return x > 0 && y > 0 ? Math.max(x, y, (x + y) * 0.71) : Math.max(x, y);
}

/** The share of a move by `dx, dy` from `x, y` at which it passes nearest to 0, 0. */
export function nearestShare(x: number, y: number, dx: number, dy: number): number {
  const closing = -(x * dx + y * dy);
  return closing <= 0 ? 0 : Math.min(1, closing / (dx * dx + dy * dy));
}

function consider(
  view: Outlook,
  list: Threat[],
  body: Body & { id: number },
  round: boolean,
  fall: number,
): void {
  const { skill, origin, rules } = view;
  const { reaction, lookahead } = skill;
  const x = centreX(body) + body.dx * reaction;
  const y = centreY(body) + body.dy * reaction + (fall * reaction * reaction) / 2;
  const dy = body.dy + fall * reaction;
  const moveX = body.dx * lookahead;
  const moveY = (dy + (fall * lookahead) / 2) * lookahead;
  const share = nearestShare(x - origin.x, y - origin.y, moveX, moveY);
  const halfWidth = round ? 0 : body.width >> 1;
  const halfHeight = round ? 0 : body.height >> 1;
  const radius = (round ? body.width >> 1 : 0) + ((rules.core * 5) >> 3);
  const acrossGap = Math.abs(x + moveX * share - origin.x) - halfWidth;
  const gap =
    distanceToBox(acrossGap, Math.abs(y + moveY * share - origin.y) - halfHeight) - radius;
  if (gap < THREAT_RANGE)
    list.push({ id: body.id, x, y, dx: body.dx, dy, fall, halfWidth, halfHeight, radius, gap });
}

const nearest = (threats: Threat[], count: number): Threat[] =>
  threats.length > count ? threats.sort((a, b) => a.gap - b.gap).slice(0, count) : threats;

/** A pilot may overlook a new threat, but does not forget one that is already in mind. */
const notices = ({ rng, skill }: Outlook, id: number, known: readonly { id: number }[]): boolean =>
  known.some((threat) => threat.id === id) || rng(1, 100) > skill.missPercent;

function noticeBodies(view: Outlook, before: Glimpse): Threat[] {
  const { world, skill, rng } = view;
  const time = world.setup.speedPercent;
  const fall = travel((GRAVITY * time) / GAME_SECOND, time);
  const near: Threat[] = [];
  const parts: Threat[] = [];
  for (const shot of world.enemyMissiles) {
    consider(view, near, shot, true, shot.kind === EnemyShot.bomb ? fall : 0);
  }
  for (const enemy of world.enemies) {
    const { harmless, round = false } = speciesOf(view, enemy);
    if (!harmless) consider(view, enemy.brain?.part ? parts : near, enemy, round, 0);
  }
  const seen = near.filter(({ id }) => notices(view, id, before.threats.bodies));
  const noticed = nearest(seen, skill.maxThreats);
  for (const threat of noticed) {
    threat.x += rng(-skill.blur, skill.blur) * PIXEL;
    threat.y += rng(-skill.blur, skill.blur) * PIXEL;
  }
  return noticed.concat(nearest(parts, BOSS_PARTS));
}

/** What a pilot saw at the last decision. The rays show how each beam turns. */
export interface Glimpse {
  readonly tick: number;
  readonly rays: readonly Ray[];
  readonly threats: Threats;
}

const turnBetween = (from: number, to: number) => ((to - from + TURN / 2) & (TURN - 1)) - TURN / 2;

/** One creature may cast several beams, so a beam is taken for the nearest of its owner's. */
function spinOf(ray: Ray, before: Glimpse, tick: number): number {
  let turn = TURN;
  for (const { id, angle } of before.rays) {
    const change = turnBetween(angle, ray.angle);
    if (id === ray.id && Math.abs(change) < Math.abs(turn)) turn = change;
  }
  return turn === TURN || tick <= before.tick ? 0 : turn / (tick - before.tick);
}

function noticeBeams(view: Outlook, before: Glimpse): BeamThreat[] {
  const { world, journey, skill, rules, origin } = view;
  const { reaction } = skill;
  const beams: BeamThreat[] = [];
  for (const ray of journey.rays) {
    const owner = world.enemies.find(({ id }) => id === ray.id);
    const [dx, dy] = [owner?.dx ?? 0, owner?.dy ?? 0];
    const spin = spinOf(ray, before, world.tick);
    const [x, y, angle] = [
      ray.x + dx * reaction,
      ray.y + dy * reaction,
      ray.angle + spin * reaction,
    ];
    const across = polarX(angle | 0, origin.y - y) - polarY(angle | 0, origin.x - x);
    if (Math.abs(across) > 3 * THREAT_RANGE) continue;
    if (!ray.live && !notices(view, ray.id, before.threats.beams)) continue;
    const left = 1 - (owner?.brain?.warning ?? 1000) / 1000;
    const delay = ray.live ? 0 : Math.min(left * USUAL_WARNING - reaction, skill.lookahead - 2);
    const radius = (ray.width + rules.core) >> 1;
    beams.push({ id: ray.id, x, y, dx, dy, angle, spin, length: ray.length, radius, delay });
  }
  return beams;
}

export const noticeThreats = (view: Outlook, before: Glimpse): Threats => ({
  bodies: noticeBodies(view, before),
  beams: noticeBeams(view, before),
});
