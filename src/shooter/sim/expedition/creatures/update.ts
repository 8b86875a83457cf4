import { expanded, FIELD_BOX, intersects } from '../../math/box.ts';
import { PIXEL, seconds } from '../../math/units.ts';
import { truncate } from '../../model/context.ts';
import { Stage } from '../../model/journey.ts';
import { type Context, type Creature, isCreature } from '../content.ts';
import { anchored } from './behaviours.ts';
import { holdPart, isEntering, moveBoss } from './boss.ts';
import { speciesOf } from './spawn.ts';

const RANGE = expanded(FIELD_BOX, 120 * PIXEL);
/** A creature that is off the screen is given this long to come on. */
const APPROACH = seconds(8);

function act(ctx: Context, self: Creature): void {
  const { journey, time } = ctx;
  const { brain, x, y } = self;
  brain.warning = 0;
  if (brain.part && journey.boss) holdPart(ctx, self, journey.boss);
  if (brain.stunned > 0) {
    brain.stunned = Math.max(0, brain.stunned - time);
    if (!brain.part) anchored(ctx, self);
  } else if (!(brain.part && isEntering(journey))) {
    for (const behave of speciesOf(ctx, self).behaviours) behave(ctx, self);
    self.age += time;
  }
  self.dx = self.x - x;
  self.dy = self.y - y;
}

export function updateCreatures(ctx: Context): void {
  ctx.journey.rays = [];
  moveBoss(ctx);
  // One that is summoned on the way acts on this tick too.
  for (const enemy of ctx.world.enemies) if (isCreature(enemy) && enemy.health > 0) act(ctx, enemy);
}

function hasLeft({ journey }: Context, self: Creature): boolean {
  if (self.brain.part || intersects(self, RANGE)) return false;
  const passed = self.x * self.brain.heading > 0;
  return passed || self.age > APPROACH || journey.stage > Stage.boss;
}

/** Removes the dead, and those that have got away, whose formations then pay no bonus. */
export function pruneCreatures(ctx: Context): void {
  const { world, journey } = ctx;
  let kept = 0;
  for (const enemy of world.enemies) {
    if (enemy.health === 0 || !isCreature(enemy)) continue;
    if (!hasLeft(ctx, enemy)) world.enemies[kept++] = enemy;
    else journey.squads = journey.squads.filter(({ id }) => id !== enemy.brain.squad);
  }
  truncate(world.enemies, kept);
}
