// One score for the crew, and the chain that multiplies it.
import { percent, seconds } from '../math/units.ts';
import type { Bonus } from '../model/events.ts';
import { type Journey, Stage } from '../model/journey.ts';
import type { Context } from './content.ts';
import { termsOf } from './pressure.ts';

export const MAX_CHAIN = 140;
/** Each this many links add a tenth to the multiplier, so the longest chain gives × 8. */
const LINKS_PER_TENTH = 2;
export const CHAIN_GRACE = seconds(3);
const MAX_SCORE = 1 << 30;

export const POINTS = { graze: 20, formation: 100, rescue: 1500, sector: 5000, life: 20_000 };

/** In tenths. */
export const multiplierOf = ({ chain }: Journey): number => 10 + ((chain / LINKS_PER_TENTH) | 0);

function add(ctx: Context, points: number): number {
  const awarded = percent(points, 100 + (termsOf(ctx).score ?? 0)) * (1 + ctx.journey.lap);
  ctx.journey.score = Math.min(MAX_SCORE, ctx.journey.score + awarded);
  return awarded;
}

/** Adds points at the crew's multiplier, and gives what they came to. */
export const award = (ctx: Context, points: number): number =>
  add(ctx, ((points * multiplierOf(ctx.journey)) / 10) | 0);

/** The bonuses for finishing are flat, and those for taking a risk are multiplied. */
export function awardBonus(
  ctx: Context,
  reason: Bonus,
  points: number,
  { id, x, y }: { id: number; x: number; y: number },
): void {
  const flat = reason === 'sector' || reason === 'victory';
  ctx.events.push({ type: 'bonus', reason, points: (flat ? add : award)(ctx, points), id, x, y });
}

/** With no `links`, it only keeps the chain from draining. */
export function extendChain({ journey }: Context, links: number): void {
  journey.chain = Math.min(MAX_CHAIN, journey.chain + links);
  journey.chainGrace = CHAIN_GRACE;
}

/** A hit on one pilot costs the crew its share: half of the chain alone, and a fifth in a crew of four. */
export function breakChain({ world, journey, events }: Context): void {
  const lost = Math.ceil(journey.chain / (world.ships.length + 1));
  journey.chain -= lost;
  if (lost >= 10) events.push({ type: 'chainBroken', id: world.tick });
}

/** It holds while there is nothing to shoot at. */
export function drainChain({ world, journey, time }: Context): void {
  if (journey.stage > Stage.boss || world.enemies.length === 0) return;
  journey.chainGrace = Math.max(0, journey.chainGrace - time);
  if (journey.chainGrace === 0 && journey.chain > 0) journey.chain--;
}
