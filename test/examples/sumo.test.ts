import { localMatch } from 'edgewing/testing';
import { expect, test } from 'vitest';
import game, {
  BODY,
  COOLDOWN,
  COUNTDOWN,
  inRing,
  POINTS,
  RING,
  SECOND,
} from '../../examples/sumo/game.ts';

/** A round that has just begun, with a wrestler at rest on each of the spots. */
function bout(spots, rounds = 1) {
  const match = localMatch(game, { options: { rounds } });
  for (const _ of spots) match.join();
  match.step(COUNTDOWN);
  for (const [index, spot] of spots.entries()) Object.assign(match.world.wrestlers[index], spot);
  return match;
}

const at = (x, y = 0) => ({ x, y });
const ofType = (events, type) => events.filter((event) => event.type === type);
const wrestler = (match, id) => match.world.wrestlers.find((other) => other.id === id);

test('a dash that shoves a rival out earns the knock-out, and all who stand outlast them', () => {
  const match = bout([at(RING - 150), at(RING - 60), at(-100)]);
  match.setInput(1, { x: 1, dash: true });
  match.step();
  match.setInput(1, { x: 0, dash: false });
  expect(ofType(match.step(2 * SECOND), 'fall')).toMatchObject([{ id: 2, by: 1 }]);
  expect([1, 2, 3].map(match.score)).toEqual([POINTS.knockOut + POINTS.outlast, 0, POINTS.outlast]);
});

test('walking out long after a shove earns nobody the knock-out', () => {
  const match = bout([at(0), at(2 * BODY - 1)]);
  match.step(3 * SECOND);
  match.setInput(2, { x: 1 });
  expect(ofType(match.step(2 * SECOND), 'fall')).toMatchObject([{ id: 2, by: 0 }]);
  expect(match.score(1)).toBe(POINTS.outlast + POINTS.round);
});

test('a held dash fires once for each cooldown', () => {
  const match = bout([at(-200), at(0, 200)]);
  match.setInput(1, { x: 0.1, dash: true });
  expect(ofType(match.step(COOLDOWN.dash), 'dash')).toHaveLength(1);
  expect(ofType(match.step(), 'dash')).toHaveLength(1);
});

test('two keys at once are no faster than one', () => {
  const match = bout([at(-100), at(100)]);
  match.setInput(1, { y: 1 });
  match.setInput(2, { x: 1, y: 1 });
  match.step(10);
  const [straight, diagonal] = match.world.wrestlers.map(({ vx, vy }) => Math.hypot(vx, vy));
  expect(diagonal).toBeCloseTo(straight);
});

test('two on the very same spot are pushed apart', () => {
  const match = bout([at(0), at(0)]);
  match.step(SECOND);
  expect(Math.abs(wrestler(match, 1).x - wrestler(match, 2).x)).toBeGreaterThan(2 * BODY);
});

test('a late joiner throws cushions from the crowd, scores with them, and wrestles next round', () => {
  const match = bout([at(0), at(0, 100)], 3);
  const late = match.join();
  match.step(10);
  expect(inRing(match.world)).toHaveLength(2);
  Object.assign(wrestler(match, late), at(-RING - 2 * BODY));
  Object.assign(wrestler(match, 1), at(RING - 20));
  match.setInput(late, { dash: true });
  expect(ofType(match.step(3 * SECOND), 'fall')).toMatchObject([{ id: 1, by: late }]);
  expect(match.score(late)).toBe(POINTS.knockOut);
  match.step(3 * SECOND);
  expect(match.world.round).toBe(2);
  expect(inRing(match.world)).toHaveLength(3);
});

test('reloading dodges no fall, and does not bring the fallen back', () => {
  const match = bout([at(RING - 20), at(0), at(-100)]);
  wrestler(match, 1).vx = 10;
  match.leave(1);
  expect(ofType(match.step(SECOND), 'fall')).toMatchObject([{ id: 1 }]);
  match.join({ id: 1 });
  match.step();
  expect(inRing(match.world).map(({ id }) => id)).toEqual([2, 3]);
});

test('someone left alone wins no more rounds, and the match ends unless a rival comes', () => {
  const match = bout([at(0), at(RING + 1)], 7);
  match.leave(2);
  match.step(15 * SECOND);
  expect(match).toMatchObject({ over: false, world: { round: 2, phase: 'ready' } });
  match.step(15 * SECOND);
  expect(match.over).toBe(true);
  expect(match.score(1)).toBe(POINTS.outlast + POINTS.round);
});

test('a rival who comes during the wait gets a whole countdown', () => {
  const match = localMatch(game);
  match.join();
  match.step(10 * SECOND);
  match.join();
  match.step(COUNTDOWN - 1);
  expect(match.world.phase).toBe('ready');
  match.step();
  expect(match.world.phase).toBe('fight');
});

test('a round ends though nobody moves', () => {
  const match = bout([at(0), at(0, 100)]);
  match.step(40 * SECOND);
  expect(match.over).toBe(true);
});

test.each([2, 8])('%i bots play every round, knock each other out, and share the wins', (count) => {
  const winners = new Set();
  for (let seed = 1; seed <= 5; seed++) {
    const match = localMatch(game, { seed, options: { rounds: 3 } });
    const ids = Array.from({ length: count }, () => match.join({ bot: true }));
    const falls = ofType(match.step(3 * 45 * SECOND), 'fall');
    expect(match).toMatchObject({ over: true, world: { round: 3 } });
    expect(falls.filter(({ by }) => by).length).toBeGreaterThan(falls.length / 2);
    winners.add(ids.sort((a, b) => match.score(b) - match.score(a))[0]);
  }
  expect(winners.size).toBeGreaterThan(1);
});
