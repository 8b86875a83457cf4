// A boss is a point that moves, with parts that are creatures placed around it.
import { centreX, centreY } from '../../math/box.ts';
import { PIXEL, percent, seconds } from '../../math/units.ts';
import { NO_ID } from '../../model/ids.ts';
import type { BossBody, Brain } from '../../model/journey.ts';
import { row } from '../../model/ruleset.ts';
import {
  type BossPart,
  type Context,
  type Creature,
  isCreature,
  type Species,
} from '../content.ts';
import { forCrew } from '../pressure.ts';
import { sectorOf, type Terrain } from '../terrain/terrain.ts';
import { shift } from './behaviours.ts';
import { nextSummonedId, spawn, speciesOf } from './spawn.ts';

/** While it comes in, it can neither hurt nor be hurt. */
export const ENTRANCE = seconds(3);

export const isEntering = ({ boss }: Context['journey']): boolean =>
  boss !== null && boss.age < ENTRANCE;

/** Game time since the fight began. */
export const fightTime = (boss: BossBody): number => Math.max(0, boss.age - ENTRANCE);

export const planOf = (terrain: Terrain, part: Creature): BossPart =>
  row(sectorOf(terrain).boss.parts, part.brain.member);

export const partsOf = ({ world }: Pick<Context, 'world'>): Creature[] =>
  world.enemies.filter(isCreature).filter(({ brain, health }) => brain.part && health > 0);

/** For a script that changes as parts are shot off. */
export const hasPart = (ctx: Context, species: Species): boolean =>
  ctx.world.enemies.some((enemy) => enemy.health > 0 && speciesOf(ctx, enemy) === species);

function pointOf({ at }: BossPart, boss: BossBody, brain?: Brain) {
  const { x, y } = typeof at === 'function' ? at(boss, brain) : at;
  return { x: boss.x + ((x * PIXEL) | 0), y: boss.y + ((y * PIXEL) | 0) };
}

export function vitalHealth(ctx: Context): number {
  return partsOf(ctx).reduce((sum, part) => sum + (planOf(ctx, part).vital ? part.health : 0), 0);
}

export function spawnBoss(ctx: Context): void {
  const { world, content, journey } = ctx;
  const { parts, from } = sectorOf(ctx).boss;
  const [x, y] = [from.x * PIXEL, from.y * PIXEL];
  const boss = { x, y, age: 0, health: 0, maxHealth: 0, state: 0, timer: 0 };
  journey.boss = boss;
  const health = percent(world.wave.pressure.health, forCrew(world, content.pressure.bossHealth));
  for (const [member, part] of parts.entries()) {
    const point = pointOf(part, boss);
    const birth = { ...point, member, weave: point.y < y ? -1 : 1 };
    const origin = { id: nextSummonedId(ctx), squad: NO_ID, part: true, minion: false, health };
    spawn(ctx, part.species, birth, origin);
  }
  boss.health = vitalHealth(ctx);
  boss.maxHealth = boss.health;
}

export function moveBoss(ctx: Context): void {
  const { boss } = ctx.journey;
  if (!boss) return;
  const plan = sectorOf(ctx).boss;
  const entering = isEntering(ctx.journey);
  boss.age += ctx.time;
  if (entering) {
    // It slows as it arrives.
    const left = (((ENTRANCE - Math.min(boss.age, ENTRANCE)) * 100) / ENTRANCE) | 0;
    boss.x = plan.to.x * PIXEL + ((((plan.from.x - plan.to.x) * PIXEL * left * left) / 10_000) | 0);
    boss.y = plan.to.y * PIXEL + ((((plan.from.y - plan.to.y) * PIXEL * left * left) / 10_000) | 0);
  } else {
    plan.move(ctx, boss);
  }
}

/** Puts a part in its place. Its own behaviours may then move it further, or change its armour. */
export function holdPart(ctx: Context, part: Creature, boss: BossBody): void {
  const plan = planOf(ctx, part);
  const { x, y } = pointOf(plan, boss, part.brain);
  shift(part, x - centreX(part), y - centreY(part));
  const guarded = plan.guardedBy?.some((guard) => hasPart(ctx, guard)) ?? false;
  part.brain.armoured = isEntering(ctx.journey) || guarded || (plan.species.armoured ?? false);
}
