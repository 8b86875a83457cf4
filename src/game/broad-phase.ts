// Two ways to find what a moving box could have hit. They lead to the same hits in the same order,
// so the choice between them is one of speed alone.
import { type Box, FIELD_BOX } from './box.ts';
import { Grid } from './grid.ts';
import type { Body } from './world.ts';

/** Gives a part of the targets, in their order, that holds all which `mover` met on this tick. */
export type BroadPhase<Target> = (mover: Body) => readonly Target[];

/**
 * Brute force costs a test for each pair, and the grid about this many for each box. Measured by
 * `npm run bench -- collisions`.
 */
const GRID_COST = 3;

/** A step never yields, so one grid serves every world, and no world holds any of it. */
const FIELD_GRID = new Grid(FIELD_BOX);

function sweep(x: number, y: number, dx: number, dy: number, width: number, height: number): Box {
  return {
    x: dx > 0 ? x - dx : x,
    y: dy > 0 ? y - dy : y,
    width: width + Math.abs(dx),
    height: height + Math.abs(dy),
  };
}

/** All the ground that a body covered on the latest tick. */
export function swept({ x, y, dx, dy, width, height }: Body): Box {
  return sweep(x, y, dx, dy, width, height);
}

export function bruteForce<Target extends Body>(targets: readonly Target[]): BroadPhase<Target> {
  return () => targets;
}

/** Good until `grid` is next used. */
export function throughGrid<Target extends Body>(
  targets: readonly Target[],
  grid = FIELD_GRID,
): BroadPhase<Target> {
  grid.clear();
  // Read here, where objects have one shape, which is quicker than in `swept`, where they have many.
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

export const gridPays = (targets: number, movers: number): boolean =>
  targets * movers > GRID_COST * (targets + movers);

export function broadPhase<Target extends Body>(
  targets: readonly Target[],
  movers: number,
): BroadPhase<Target> {
  return gridPays(targets.length, movers) ? throughGrid(targets) : bruteForce(targets);
}
