// A breadth-first search through space and time, a whole column of cells at once. A ship is wider than
// a cell, so a node is a row of two columns, and is numbered by the first.
import { CELL, Cell, COLUMNS, ROWS } from '../../sim/expedition/cells.ts';
import { clamp, PIXEL, Stage } from '../../sim/index.ts';
import type { Point } from '../perception.ts';
import { ALL_ROWS, CHART_COLUMNS, rowsBetween } from './chart.ts';
import type { Outlook } from './outlook.ts';

const NODES = CHART_COLUMNS - 1;
/** In a layer either the ship flies one cell, or the scroll carries it one. */
const LAYERS = 30;
/** The point to steer for is at most this many layers on. */
const STEER_LAYERS = 5;
/** Ticks by which a path keeps clear of a door or a vent. */
const TIMING_MARGIN = 5;
const BODY_MARGIN = 30 * PIXEL;

// Scratch space, which every search overwrites.
const free = new Int32Array(NODES);
const soft = new Int32Array(NODES);
const timedA = new Int32Array(NODES);
const timedB = new Int32Array(NODES);
const reached = new Int32Array((LAYERS + 1) * NODES);
const layerTicks = new Int32Array(LAYERS + 1);
const carried = new Uint8Array(LAYERS + 1);
const path = new Int32Array(LAYERS + 1);

const at = (array: Int32Array, index: number): number => array[index] ?? 0;

/** An arena is the same in every column, so there it is the boss that a path goes round. */
const isScrolling = ({ journey }: Outlook) => journey.stage === Stage.flight;

/** How far the screen's left edge is from the centre of node 0. */
const shiftOf = (view: Outlook, tick: number) =>
  view.chart.shift(isScrolling(view) ? tick : 0) - CELL;

const nodeAt = (view: Outlook, x: number, tick: number) =>
  clamp(Math.round((x + shiftOf(view, tick)) / CELL), 0, NODES - 1);

function survey(view: Outlook): void {
  const { columns, walls, breakable } = view.chart;
  for (let node = 0; node < NODES; node++) {
    const a = columns[node];
    const b = columns[node + 1];
    if (!a || !b) continue;
    free[node] = ALL_ROWS & ~(at(walls, node) | at(walls, node + 1) | a.lava | b.lava);
    soft[node] = at(breakable, node) | at(breakable, node + 1);
    timedA[node] = a.doorA | a.ventA | b.doorA | b.ventA;
    timedB[node] = a.doorB | a.ventB | b.doorB | b.ventB;
  }
  if (isScrolling(view)) return;
  for (const { x, y, width, height, brain } of view.world.enemies) {
    if (!brain?.part) continue;
    const rows = rowsBetween(y - BODY_MARGIN, y + height + BODY_MARGIN);
    const last = nodeAt(view, x + width + BODY_MARGIN, 0);
    for (let node = nodeAt(view, x - BODY_MARGIN, 0); node <= last; node++) {
      free[node] = at(free, node) & ~rows;
    }
  }
}

/** Fills `reached` with where the ship can be in each layer, and gives the last that has anywhere. */
function flood(view: Outlook, start: number, row: number): number {
  const { chart, skill, stride } = view;
  const ticksPerCell = (1.25 * CELL) / stride;
  reached.fill(0);
  reached[start] = 1 << row;
  layerTicks[0] = skill.reaction;
  let tick = skill.reaction;
  let owed = 0;
  let low = start;
  let high = start;
  for (let layer = 1; layer <= LAYERS; layer++) {
    const carry = owed >= CELL;
    if (!carry) tick += ticksPerCell;
    owed += carry ? -CELL : isScrolling(view) ? chart.pace * ticksPerCell : 0;
    carried[layer] = carry ? 1 : 0;
    layerTicks[layer] = tick;
    const shutA = chart.isActive(Cell.doorA, tick | 0, TIMING_MARGIN) ? ALL_ROWS : 0;
    const shutB = chart.isActive(Cell.doorB, tick | 0, TIMING_MARGIN) ? ALL_ROWS : 0;
    const edge = nodeAt(view, layer > STEER_LAYERS ? 2 * CELL - owed : -owed, tick);
    low = Math.max(low - 1, edge);
    high = Math.min(high + 1, nodeAt(view, (COLUMNS - 1) * CELL, tick), NODES - 2);
    const before = (layer - 1) * NODES;
    let any = 0;
    let left = low > 0 ? at(reached, before + low - 1) : 0;
    let here = at(reached, before + low);
    for (let node = low; node <= high; node++) {
      const right = at(reached, before + node + 1);
      // A breakable wall is entered only from the left, which is the way that the gun points.
      const from = carry
        ? left | (here & ~at(free, node + 1))
        : left | here | (((here << 1) | (here >> 1) | right) & ~at(soft, node));
      const rows =
        from & at(free, node) & ~(at(timedA, node) & shutA) & ~(at(timedB, node) & shutB);
      reached[before + NODES + node] = rows;
      any |= rows;
      left = here;
      here = right;
    }
    if (any === 0) return layer - 1;
  }
  return LAYERS;
}

/** A step is a node and a row in one number. */
const stepOf = (node: number, row: number) => node * ROWS + row;
const nodeOf = (step: number) => (step / ROWS) | 0;

/** The step of the last layer that is nearest the goal, on a way through if any is. */
function bestEnd(view: Outlook, layer: number, goal: Point): number {
  const goalNode = nodeAt(view, goal.x, at(layerTicks, layer));
  const goalRow = clamp((goal.y / CELL) | 0, 0, ROWS - 1);
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let node = 0; node < NODES; node++) {
    const all = at(reached, layer * NODES + node);
    if (all === 0) continue;
    const onWay = all & (view.chart.columns[node + 1]?.ways ?? 0);
    const rows = onWay || all;
    // Falling behind is what gets a ship crushed.
    const across = (node < goalNode ? 3 * (goalNode - node) : node - goalNode) + (onWay ? 0 : 100);
    for (let gap = 0; across + gap < least && gap < ROWS; gap++) {
      const above = gap <= goalRow && rows & (1 << (goalRow - gap));
      if (!above && !((rows >> goalRow) & (1 << gap))) continue;
      best = stepOf(node, above ? goalRow - gap : goalRow + gap);
      least = across + gap;
    }
  }
  return best;
}

const NEIGHBOURS = [
  { across: 0, down: 0 },
  { across: -1, down: 0 },
  { across: 1, down: 0 },
  { across: 0, down: -1 },
  { across: 0, down: 1 },
];

/** The step before `step`, of those that lead to it, that is nearest the goal. */
function stepBefore(view: Outlook, layer: number, step: number, goal: Point): number {
  const node = nodeOf(step);
  const row = step % ROWS;
  const before = (layer - 1) * NODES;
  if (carried[layer]) return at(reached, before + node - 1) & (1 << row) ? step - ROWS : step;
  const goalNode = nodeAt(view, goal.x, at(layerTicks, layer - 1));
  const digs = at(soft, node) & (1 << row);
  let best = step;
  let least = Number.POSITIVE_INFINITY;
  for (const { across, down } of NEIGHBOURS) {
    if (digs && (down !== 0 || across > 0)) continue;
    if (!(at(reached, before + node + across) & (1 << (row + down)))) continue;
    const cost =
      Math.abs(node + across - goalNode) + 2 * Math.abs(row + down + 0.5 - goal.y / CELL);
    if (cost >= least) continue;
    least = cost;
    best = stepOf(node + across, row + down);
  }
  return best;
}

/** Whether nothing at all lies in the rectangle between two steps. */
function isClear(from: number, to: number): boolean {
  const [a, b] = [from % ROWS, to % ROWS];
  const rows = (2 << Math.max(a, b)) - (1 << Math.min(a, b));
  for (let node = nodeOf(Math.min(from, to)); node <= nodeOf(Math.max(from, to)); node++) {
    const inTheWay = ~at(free, node) | at(timedA, node) | at(timedB, node);
    if (rows & (inTheWay | (a === b ? 0 : at(soft, node)))) return false;
  }
  return true;
}

export interface Waypoint extends Point {
  /** The terrain calls for it, so it matters more than a good shot does. */
  readonly urgent: boolean;
}

/** The point to steer for, on a path that gets near the goal and still has a way on. */
export function findWaypoint(view: Outlook, goal: Point): Waypoint {
  const { origin, skill } = view;
  survey(view);
  const row = (origin.y / CELL) | 0;
  const goalRow = clamp((goal.y / CELL) | 0, 0, ROWS - 1);
  const node = nodeAt(view, origin.x, skill.reaction);
  const start = stepOf(node, row);
  const direct = { x: goal.x, y: goal.y, urgent: false };
  const goalNode = nodeAt(view, goal.x, skill.reaction);
  const beyond = Math.min(NODES - 1, Math.max(node, goalNode) + (isScrolling(view) ? 12 : 0));
  const goalStep = stepOf(goalNode, goalRow);
  if (isClear(start, goalStep) && isClear(goalStep, stepOf(beyond, goalRow))) return direct;

  const layers = flood(view, node, row);
  if (layers === 0) return direct;
  path[layers] = bestEnd(view, layers, goal);
  for (let layer = layers; layer > 0; layer--) {
    path[layer - 1] = stepBefore(view, layer, at(path, layer), goal);
  }
  let layer = Math.min(layers, STEER_LAYERS);
  while (layer > 2 && !isClear(start, at(path, layer))) layer--;
  const step = at(path, layer);
  const x = nodeOf(step) * CELL - shiftOf(view, at(layerTicks, layer));
  const y = step % ROWS === goalRow ? goal.y : (step % ROWS) * CELL + CELL / 2;
  return { x, y, urgent: step % ROWS !== goalRow || Math.abs(x - goal.x) > 2 * CELL };
}
