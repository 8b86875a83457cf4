// How creatures that fly among walls keep out of them, or fail to.
import { CELL, isSolid, ROWS } from '../../../expedition/cells.ts';
import type { Behaviour, Context, Creature } from '../../../expedition/content.ts';
import { shift } from '../../../expedition/creatures/behaviours.ts';
import { destroyCreature } from '../../../expedition/crew/attacks.ts';
import { cellAtPoint, overlaps } from '../../../expedition/terrain/terrain.ts';
import { centreX, centreY } from '../../../math/box.ts';
import { clamp, FIELD, travel } from '../../../math/units.ts';

const LOOKAHEAD = 5 * CELL;
/** Nearest first, up and down by turns. */
const DETOURS = Array.from({ length: 2 * ROWS }, (_, index) => {
  const size = ((index + 1) >> 1) * (CELL >> 1);
  return index % 2 === 0 ? size : -size;
});

/** How far down the nearest clear lane is. `way` is 1 for a creature that outruns the terrain, and -1 for one that meets it. */
function detour(ctx: Context, { x, y, width, height }: Creature, way: number): number {
  const lane = { x: way > 0 ? x : x - LOOKAHEAD, width: width + LOOKAHEAD, height };
  const isClear = (top: number) =>
    top >= 0 && top + height <= FIELD.height && !overlaps(ctx, { ...lane, y: top });
  return DETOURS.find((down) => isClear(y + down)) ?? 0;
}

/** Climbs or dives round the walls in its way. Put it after the moves that it corrects. */
export const avoidWalls =
  (speed: number, way: number): Behaviour =>
  (ctx, self) => {
    const limit = travel(speed, ctx.time);
    shift(self, 0, clamp(detour(ctx, self, way), -limit, limit));
  };

/** A wall destroys it, so a pilot can lure it into one. Not for a formation, whose count it would spoil. */
export const crash: Behaviour = (ctx, self) => {
  if (isSolid(cellAtPoint(ctx, centreX(self), centreY(self)))) destroyCreature(ctx, self);
};
