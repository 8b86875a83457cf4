// Moves for creatures that live between walls.
import { centreX, centreY } from '../../math/box.ts';
import { clamp, travel } from '../../math/units.ts';
import { CELL, Cell, isSolid, ROWS } from '../cells.ts';
import type { Behaviour, Context } from '../content.ts';
import { cellAtPoint, columnAt, drawnCell, rowAt } from '../terrain/terrain.ts';
import { shift } from './behaviours.ts';

/** The nearest row that has no rock in it here or for three columns on, or `from` if there is none. */
function nearestGap(ctx: Context, column: number, heading: number, from: number): number {
  const isOpen = (row: number) =>
    row >= 0 &&
    row < ROWS &&
    [0, 1, 2, 3].every((ahead) => {
      const cell = drawnCell(ctx, Math.max(0, column + heading * ahead), row);
      return cell < Cell.locked && cell !== Cell.lava;
    });
  for (let away = 0; away < ROWS; away++) {
    if (isOpen(from - away)) return from - away;
    if (isOpen(from + away)) return from + away;
  }
  return from;
}

/** Climbs or dives round the rock that lies ahead. */
export const avoidRock =
  (speed: number): Behaviour =>
  (ctx, self) => {
    const row = rowAt(centreY(self));
    const gap = nearestGap(ctx, columnAt(ctx, centreX(self)), self.brain.heading, row);
    const limit = travel(speed, ctx.time);
    if (gap !== row) shift(self, 0, clamp(gap * CELL + CELL / 2 - centreY(self), -limit, limit));
  };

/** Runs up and down, turning at each wall. It uses `brain.state`. */
export const bounce =
  (speed: number): Behaviour =>
  (ctx, self) => {
    const way = self.brain.state === 0 ? self.weave : -self.weave;
    const dy = way * travel(speed, ctx.time);
    const edge = centreY(self) + way * (self.height >> 1) + dy;
    const isBlocked =
      edge < 0 || edge >= ROWS * CELL || isSolid(cellAtPoint(ctx, centreX(self), edge));
    if (isBlocked) self.brain.state ^= 1;
    else shift(self, 0, dy);
  };
