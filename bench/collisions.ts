// Three broad phases on the same boxes. The quadtree is here for comparison, and nowhere else.
import { Quadtree, Rectangle } from '@timohausmann/quadtree-ts';
import {
  type BroadPhase,
  bruteForce,
  prefersGrid,
  swept,
  withGrid,
} from '../src/shooter/sim/collisions/broad-phase.ts';
import { Grid } from '../src/shooter/sim/collisions/grid.ts';
import { type Body, PIXEL } from '../src/shooter/sim/index.ts';
import { type Box, FIELD_BOX, impactTime, NO_IMPACT } from '../src/shooter/sim/math/box.ts';
import { createRng } from '../src/shooter/sim/math/random.ts';

/** At constant density, a field holds this many boxes: half targets, half missiles. */
const BOXES_A_FIELD = 500;
const ROUNDS = 9;
/**
 * Every size is timed over scenes that add up to this. One small scene played again and again would
 * be learnt by the processor's branch predictor, and look three times as quick as it is.
 */
const BOXES_A_ROUND = 20_000;

interface Scene {
  readonly area: Box;
  readonly targets: Body[];
  readonly movers: Body[];
}

function scene(seed: number, targets: number, movers: number, fields: number): Scene {
  const dice = createRng(seed, targets, movers);
  const stretch = (length: number) => Math.round(length * Math.sqrt(fields));
  const area = { x: 0, y: 0, width: stretch(FIELD_BOX.width), height: stretch(FIELD_BOX.height) };
  const scatter = (length: number, width: number, height: number, dx: number) =>
    Array.from({ length }, () => ({
      x: dice(0, area.width),
      y: dice(0, area.height),
      dx: dx * PIXEL,
      dy: dice(-4, 4) * PIXEL,
      width: width * PIXEL,
      height: height * PIXEL,
    }));
  return { area, targets: scatter(targets, 40, 40, -6), movers: scatter(movers, 16, 8, 30) };
}

/** Each makes what can be kept between ticks, and gives the work of one tick. */
const METHODS: Record<string, (area: Box) => (targets: Body[]) => BroadPhase<Body>> = {
  'Brute force': () => bruteForce,
  Grid(area) {
    const grid = new Grid(area);
    return (targets) => withGrid(targets, grid);
  },
  Quadtree(area) {
    const tree = new Quadtree<Rectangle<Body>>({ ...area, maxLevels: 7 });
    return (targets) => {
      tree.clear();
      for (const data of targets) tree.insert(new Rectangle({ ...swept(data), data }));
      return (mover) =>
        tree.retrieve(new Rectangle(swept(mover))).flatMap(({ data }) => data ?? []);
    };
  },
};

function countHits(near: BroadPhase<Body>, movers: Body[]): number {
  let hits = 0;
  for (const mover of movers) {
    for (const target of near(mover)) if (impactTime(mover, target) !== NO_IMPACT) hits++;
  }
  return hits;
}

/** Microseconds a tick for each method: building, querying and testing what it finds. */
function time(targets: number, movers: number, fields = 1): number[] {
  const length = Math.ceil(BOXES_A_ROUND / (targets + movers));
  const scenes = Array.from({ length }, (_, seed) => scene(seed, targets, movers, fields));
  const hits = scenes.map((each) => countHits(bruteForce(each.targets), each.movers));
  return Object.entries(METHODS).map(([name, prepare]) => {
    const build = prepare(scenes[0]?.area ?? FIELD_BOX);
    const rounds = Array.from({ length: ROUNDS }, () => {
      const start = performance.now();
      const found = scenes.map((each) => countHits(build(each.targets), each.movers));
      const elapsed = performance.now() - start;
      if (String(found) !== String(hits)) throw new Error(`${name} missed a hit`);
      return (elapsed * 1000) / length;
    });
    return rounds.sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN;
  });
}

export default async function collisions(): Promise<void> {
  const line = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
  const heading = (...cells: string[]) => {
    line(...cells);
    line(...cells.map(() => '---'));
  };
  const micros = (times: number[]) => times.map((each) => `${each.toFixed(1)} µs`);
  const dense = (boxes: number) => time(boxes / 2, boxes / 2, boxes / BOXES_A_FIELD);

  dense(500);
  heading('Boxes, at constant density', ...Object.keys(METHODS));
  const rows = new Map([50, 200, 500, 2000, 5000].map((boxes) => [boxes, dense(boxes)]));
  for (const [boxes, times] of rows) line(boxes, ...micros(times));
  const growth = rows.get(2000)?.map((each, index) => each / (rows.get(200)?.[index] ?? 0)) ?? [];
  line('From 200 to 2,000', ...growth.map((ratio) => `${ratio.toFixed(1)} ×`));

  console.log();
  heading('Enemies × missiles on the field', 'Brute force', 'Grid', 'The world picks');
  for (const [targets, movers] of [
    [1, 20],
    [2, 20],
    [4, 4],
    [4, 20],
    [8, 8],
    [8, 20],
    [16, 60],
    [400, 2],
    [400, 100],
  ] as const) {
    const pick = prefersGrid(targets, movers) ? 'Grid' : 'Brute force';
    line(`${targets} × ${movers}`, ...micros(time(targets, movers).slice(0, 2)), pick);
  }
}
