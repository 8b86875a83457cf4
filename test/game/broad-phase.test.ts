import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { playBotMatch } from '../../src/shooter/bots/index.ts';
import { bruteForce, prefersGrid, withGrid } from '../../src/shooter/sim/collisions/broad-phase.ts';
import { Grid } from '../../src/shooter/sim/collisions/grid.ts';
import { createWorld, MODES, PIXEL, step } from '../../src/shooter/sim/index.ts';
import { FIELD_BOX, impactTime, NO_IMPACT } from '../../src/shooter/sim/math/box.ts';

const forced = vi.hoisted(() => ({ choice: null }));
vi.mock('../../src/shooter/sim/collisions/broad-phase.ts', async (original) => {
  const real = await original();
  const broadPhase = (targets, movers) =>
    forced.choice ? real[forced.choice](targets) : real.broadPhase(targets, movers);
  return { ...real, broadPhase };
});

const box = (x, y, width = 10, height = 10) => ({
  x: x * PIXEL,
  y: y * PIXEL,
  width: width * PIXEL,
  height: height * PIXEL,
});

function gridOf(...boxes) {
  const grid = new Grid(FIELD_BOX);
  for (const each of boxes) grid.insert(each);
  return grid;
}

describe('the grid', () => {
  test('has cells of 128 px', () => {
    const grid = gridOf(box(128, 128, 0, 0));
    const finds = (x, y) => grid.query(box(x, y, 0, 0)).length === 1;
    expect([finds(128, 128), finds(255.99, 255.99)]).toEqual([true, true]);
    expect([
      finds(127.99, 128),
      finds(256, 128),
      finds(128, 127.99),
      finds(128, 256),
    ]).not.toContain(true);
  });

  test('gives a box that spans cells once, and boxes in the order they came', () => {
    const grid = gridOf(box(300, 300), box(0, 0, 400, 400), box(10, 10), box(900, 900));
    expect(grid.query(box(0, 0, 400, 400))).toEqual([0, 1, 2]);
  });

  test('is empty once cleared', () => {
    const grid = gridOf(box(10, 10));
    grid.clear();
    expect(grid.query(FIELD_BOX)).toEqual([]);
  });

  test.each([
    ['in the strip below 1024', 500, 1060],
    ['where enemies enter', 1950, 500],
    ['off the top left', -300, -300],
    ['far off the bottom right', 5000, 3000],
  ])('has a cell for a box %s', (_, x, y) => {
    expect(gridOf(box(x, y), box(900, 200)).query(box(x + 5, y + 5))).toEqual([0]);
  });
});

test('the grid and brute force give the same hits in the same order', () => {
  const length = (min, max) =>
    fc.oneof(
      fc.integer({ min: min * PIXEL, max: max * PIXEL }),
      // Round numbers put edges on the lines between cells.
      fc
        .integer({ min: Math.ceil(min / 32), max: Math.floor(max / 32) })
        .map((n) => n * 32 * PIXEL),
    );
  const body = fc.record({
    x: length(-200, 2100),
    y: length(-200, 1250),
    dx: length(-200, 200),
    dy: length(-200, 200),
    width: length(1, 260),
    height: length(1, 130),
  });
  const bodies = fc.array(body, { maxLength: 60, size: 'max' });
  let hits = 0;
  fc.assert(
    fc.property(bodies, bodies, (targets, movers) => {
      const hitsBy = (near) =>
        movers.map((mover) =>
          near(mover)
            .filter((target) => impactTime(mover, target) !== NO_IMPACT)
            .map((target) => targets.indexOf(target)),
        );
      const expected = hitsBy(bruteForce(targets));
      expect(hitsBy(withGrid(targets))).toEqual(expected);
      hits += expected.flat().length;
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(hits).toBeGreaterThan(1000);
});

test.each(Object.keys(MODES))('a %s match is the same, event for event, with either', (mode) => {
  const setup = { ruleset: MODES[mode], seed: 3, speedPercent: 200 };
  const journal = [];
  for (const { entry } of playBotMatch(setup, [{ skill: 'good' }, { skill: 'good', weapon: 1 }])) {
    if (journal.push(entry) === 1500) break;
  }
  const playWith = (choice) => {
    forced.choice = choice;
    const world = createWorld(setup);
    return JSON.stringify([journal.map((entry) => step(world, entry)), world]);
  };
  const same = playWith('withGrid') === playWith('bruteForce');
  forced.choice = null;
  expect(same).toBe(true);
});

test('a small world gets brute force, and a large one the grid', () => {
  expect([prefersGrid(3, 20), prefersGrid(500, 2), prefersGrid(400, 100)]).toEqual([
    false,
    false,
    true,
  ]);
});
