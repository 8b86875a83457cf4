import { localMatch } from 'edgewing/testing';
import { expect, test } from 'vitest';
import game, { HOLE_TIME, MAX_STROKES, SECOND } from '../../examples/ice-golf/game.ts';
import { CELLS, DIRECTIONS, layOut, SIZE, slide, solve } from '../../examples/ice-golf/rink.ts';
import { randomFor } from '../../src/kit/define/random.ts';

const cell = (x, y) => y * SIZE + x;

/** A bare rink with its cup in the middle, and a player on each tee. */
function bare(tees, holes = 1) {
  const match = localMatch(game, { options: { holes } });
  match.world.hole = { rocks: [], cup: cell(4, 4), par: 3, tees };
  for (const _ of tees) match.join();
  match.step();
  return match;
}

function tap(match, id, way) {
  match.setInput(id, { [way]: true });
  const events = match.step();
  match.setInput(id, { [way]: false });
  return events;
}

/** Searches forwards, where `solve` searches backwards. */
function fewestStrokes(hole, from) {
  let reached = new Set([from]);
  for (let strokes = 0; strokes < CELLS.length; strokes++) {
    if (reached.has(hole.cup)) return strokes;
    reached = new Set([...reached].flatMap((at) => DIRECTIONS.map((way) => slide(hole, at, way))));
  }
  return undefined;
}

test.each([3, 4, 5, 6, 7, 8])('a par %i takes just that from six tees, with no dead end', (par) => {
  for (let seed = 1; seed <= 10; seed++) {
    const hole = layOut(par, randomFor(seed, 0));
    expect([...new Set(hole.tees)].map((tee) => fewestStrokes(hole, tee))).toEqual(
      Array(6).fill(par),
    );
    const ice = CELLS.filter((at) => !hole.rocks.includes(at));
    const fewest = ice.map((at) => fewestStrokes(hole, at));
    expect(fewest).not.toContain(undefined);
    const strokes = solve(hole);
    expect(ice.map((at) => strokes.get(at))).toEqual(fewest);
  }
});

test('a puck stops at each edge, before a rock, and in the cup', () => {
  const rink = { rocks: [cell(6, 2)], cup: cell(4, 4) };
  const ends = DIRECTIONS.map((way) => slide(rink, cell(1, 1), way));
  expect(ends).toEqual([cell(1, 0), cell(1, 8), cell(0, 1), cell(8, 1)]);
  expect(slide(rink, cell(0, 2), 'right')).toBe(cell(5, 2));
  expect(slide(rink, cell(0, 4), 'right')).toBe(rink.cup);
});

test('a held key is one stroke, and a stroke into the edge is free', () => {
  const match = bare([cell(0, 0), cell(5, 0)]);
  tap(match, 1, 'up');
  match.setInput(1, { right: true });
  match.step();
  tap(match, 2, 'down');
  match.step(3);
  expect(match.world.pucks[0]).toMatchObject({ at: cell(4, 0), strokes: 1 });
});

test('two directions on one tick play neither', () => {
  const match = bare([cell(0, 0)]);
  match.setInput(1, { right: true, down: true });
  match.step();
  match.setInput(1, { right: false });
  match.step();
  expect(match.world.pucks[0]).toMatchObject({ at: cell(0, 0), strokes: 0 });
});

test("a rival's puck is a way to beat par, and holing out hurries the rest", () => {
  const match = bare([cell(0, 0), cell(5, 0)]);
  tap(match, 1, 'right');
  expect(tap(match, 1, 'down')).toEqual([{ holed: 1 }]);
  expect(match.score(1)).toBe(2);
  expect(match.world.clock).toBe(20 * SECOND);
});

test('a puck that lies still cannot block the way for long', () => {
  const match = bare([cell(0, 4), cell(1, 4)]);
  expect(tap(match, 1, 'right')).toEqual([]);
  match.step(10 * SECOND);
  expect(tap(match, 1, 'right')).toEqual([{ holed: 1 }]);
});

test('reloading takes back no stroke, and skips no hole', () => {
  const match = bare([cell(0, 0)], 3);
  tap(match, 1, 'right');
  match.leave(1);
  match.step(10 * SECOND);
  match.join({ id: 1 });
  match.step();
  expect(match.world).toMatchObject({ number: 1, pucks: [{ at: cell(8, 0), strokes: 1 }] });
});

test('a player is picked up after the most strokes', () => {
  const match = bare([cell(0, 0)]);
  for (let i = 0; i < MAX_STROKES + 2; i++) tap(match, 1, i % 2 ? 'left' : 'right');
  expect(match.world.pucks[0].strokes).toBe(MAX_STROKES);
  expect(match.world.clock).toBeLessThanOrEqual(0);
});

test('idling, leaving early and coming late each cost the most for every hole missed', () => {
  const match = bare([cell(0, 4), cell(0, 0)], 3);
  tap(match, 1, 'right');
  match.leave(1);
  match.step(HOLE_TIME);
  const late = match.join();
  match.step(3 * HOLE_TIME);
  expect(match.over).toBe(true);
  expect([1, 2, late].map(match.score)).toEqual([
    1 + 2 * MAX_STROKES,
    3 * MAX_STROKES,
    3 * MAX_STROKES,
  ]);
});

test.each(game.options.course.choices)('six bots mostly hole out on a %s course', (course) => {
  const match = localMatch(game, { options: { course, holes: 9 } });
  const ids = Array.from({ length: 6 }, () => match.join({ bot: true }));
  const holed = match.step(10 * HOLE_TIME);
  expect(match.over).toBe(true);
  expect(holed.length).toBeGreaterThan((6 * 9) / 2);
  expect(new Set(ids.map(match.score)).size).toBeGreaterThan(1);
});
