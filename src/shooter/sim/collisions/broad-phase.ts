// Two ways to find what a moving box could have hit. They lead to the same hits in the same order,
// so the choice between them is one of speed alone.
import { type Body, type Box, FIELD_BOX } from '../math/box.ts';
import { Grid } from './grid.ts';

/** The targets that `mover` may have hit on this tick, in their original order. */
export type BroadPhase<Target> = (mover: Body) => readonly Target[];

/**
 * Brute force costs a test for each pair, and the grid about this many for each box. Measured by
 * `npm run bench -- collisions`.
 */
const GRID_COST = 3;

/** `step` is synchronous, so every world can share one grid. */
const FIELD_GRID = new Grid(FIELD_BOX);

function sweep(x: number, y: number, dx: number, dy: number, width: number, height: number): Box {
  return {
    x: dx > 0 ? x - dx : x,
    y: dy > 0 ? y - dy : y,
    width: width + Math.abs(dx),
    height: height + Math.abs(dy),
  };
}

/** The bounding box of a body's latest move. */
export function swept({ x, y, dx, dy, width, height }: Body): Box {
  return sweep(x, y, dx, dy, width, height);
}

export function bruteForce<Target extends Body>(targets: readonly Target[]): BroadPhase<Target> {
  return () => targets;
}

/** Valid until `grid` is next used. */
export function withGrid<Target extends Body>(
  targets: readonly Target[],
  grid = FIELD_GRID,
): BroadPhase<Target> {
  grid.clear();
  // Faster than calling `swept`, which sees objects of many hidden classes.
  for (const { x, y, dx, dy, width, height } of targets) {
    grid.insert(sweep(x, y, dx, dy, width, height));
  }
  return (mover) => {
    const near: Target[] = [];
    for (const index of grid.query(swept(mover))) {
      const target = targets[index];
      if (target) near.push(target);
    }
    return near;
  };
}

export const prefersGrid = (targets: number, movers: number): boolean =>
  targets * movers > GRID_COST * (targets + movers);

export function broadPhase<Target extends Body>(
  targets: readonly Target[],
  movers: number,
): BroadPhase<Target> {
  return prefersGrid(targets.length, movers) ? withGrid(targets) : bruteForce(targets);
}
