import { expect, test } from 'vitest';
import { createWorld, MODES } from '../../src/shooter/sim/index.ts';
import { enemyId, enemyMissileId } from '../../src/shooter/sim/model/ids.ts';
import { waveBulletin } from '../../src/shooter/web/hud/bulletins.ts';
import { ScoreBatcher } from '../../src/shooter/web/playfield/effects/score-batcher.ts';
import { FIZZLE_MS, Fizzles } from '../../src/shooter/web/playfield/enemies/fizzles.ts';

const worldOf = (mode) => createWorld({ ruleset: MODES[mode], seed: 1, speedPercent: 100 });

function fizzlesAfterKill(mode) {
  const [dead, alive] = [enemyId(1, 0), enemyId(1, 1)];
  const fizzles = new Fizzles();
  fizzles.note(enemyMissileId(alive, 0), 10, 20);
  fizzles.note(enemyMissileId(dead, 3), 30, 40);
  fizzles.begin({ next: worldOf(mode), events: [{ type: 'enemyKilled', id: dead }] }, 5);
  return fizzles;
}

test("a dead ship's missiles fizzle for a moment where they were last drawn", () => {
  const fizzles = fizzlesAfterKill('swarm');
  expect(fizzles.live).toEqual([{ x: 30, y: 40, at: 5 }]);
  fizzles.begin({ next: worldOf('swarm'), events: [] }, 5 + FIZZLE_MS);
  expect(fizzles.live).toEqual([]);
});

test('nothing fizzles where missiles outlive their ship', () => {
  expect(fizzlesAfterKill('classic').live).toEqual([]);
});

test("a pilot's quick kills show as one sum, once", () => {
  const scores = new ScoreBatcher();
  scores.add(1, 10, { x: 1, y: 1 }, 0);
  scores.add(2, 7, { x: 2, y: 2 }, 300);
  scores.add(1, 30, { x: 3, y: 3 }, 300);
  expect(scores.take(400)).toEqual([]);
  expect(scores.take(500)).toMatchObject([{ seat: 1, points: 40, x: 3 }]);
  expect(scores.take(900)).toMatchObject([{ seat: 2, points: 7 }]);
});

test('only the first wave of a swarm has a headline', () => {
  const world = worldOf('swarm');
  const headlined = Array.from({ length: 40 }, (_, index) => index + 1).filter((number) =>
    [false, true].some((resting) => waveBulletin({ ...world, wave: { number, resting } })?.title),
  );
  expect(headlined).toEqual([1]);
});
