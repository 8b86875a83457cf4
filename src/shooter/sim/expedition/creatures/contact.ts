import { type Body, centreX, centreY, impactTime, NO_IMPACT } from '../../math/box.ts';
import { clamp } from '../../math/units.ts';
import type { Context, Creature } from '../content.ts';
import { speciesOf } from './spawn.ts';

/** A round creature is tried at this many moments from when the boxes meet. */
const MOMENTS = 4;
const TICK_END = NO_IMPACT - 1;

/** As `impactTime`, against a living creature's true shape. */
export function contactTime(ctx: Context, mover: Body, creature: Creature): number {
  const start = impactTime(mover, creature);
  if (start === NO_IMPACT || creature.health === 0) return NO_IMPACT;
  if (!speciesOf(ctx, creature).round) return start;
  const radius = creature.width >> 1;
  for (let moment = 0; moment <= MOMENTS; moment++) {
    const time = start + ((((TICK_END - start) * moment) / MOMENTS) | 0);
    const back = (move: number) => ((move * (TICK_END - time)) / TICK_END) | 0;
    const left = mover.x - back(mover.dx - creature.dx) - centreX(creature);
    const top = mover.y - back(mover.dy - creature.dy) - centreY(creature);
    const [x, y] = [clamp(0, left, left + mover.width), clamp(0, top, top + mover.height)];
    if (x * x + y * y < radius * radius) return time;
  }
  return NO_IMPACT;
}
