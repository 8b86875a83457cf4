import { expect, test } from 'vitest';
import { cruise } from '../../src/shooter/sim/expedition/creatures/behaviours.ts';
import { fire } from '../../src/shooter/sim/expedition/creatures/fire.ts';
import { MAX_CHAIN, POINTS } from '../../src/shooter/sim/expedition/score.ts';
import { ANGLE_STEPS, EnemyShot, shipAt, step } from '../../src/shooter/sim/index.ts';
import { ofType, run, runUntil } from '../game/arena.ts';
import { put, rig, species } from './systems-rig.ts';

const TARGET = species('target');
const summons = [TARGET];

/** Plays until a shell has gone by, this many pixels above the first ship's centre. */
function shootPast({ ctx, world, add }, gap) {
  const gun = add(TARGET, 600, 480 - gap);
  fire(ctx, gun, EnemyShot.shell, ANGLE_STEPS / 2, 400);
  gun.health = 0;
  return run(world, 30);
}

test('a kill is worth the same whoever lands the last hit, and both pilots have it', () => {
  const outcomes = [
    [1, 2],
    [2, 1],
  ].map(([first, last]) => {
    const { world, add, hurt } = rig({ summons, pilots: 2 });
    const target = add(TARGET, 1200, 540);
    hurt(target, 99, first);
    hurt(target, 1, last);
    step(world, []);
    return world.ships.map(({ tally }) => [tally.score, tally.kills]);
  });
  expect(outcomes.flat()).toEqual(Array(4).fill([100, 1]));
});

test('a close kill pays twice', () => {
  const { journey, add, hurt } = rig({ summons });
  hurt(add(TARGET, 350, 480), 100);
  expect(journey.score).toBe(200);
});

test('a shot that passes near pays once, and one that passes far pays nothing', () => {
  expect([45, 120].map((gap) => ofType(shootPast(rig({ summons }), gap), 'grazed').length)).toEqual(
    [1, 0],
  );
});

test.each([
  [3, 1],
  [2, 0],
])('%i kills of a formation of three give %i bonus', (kills, bonuses) => {
  const legend = { m: { species: species('mite', { behaviours: [cruise(900)] }), count: 3 } };
  const { world, journey, ship, hurt } = rig({ columns: { 20: 'm' }, legend });
  for (const mite of world.enemies.slice(0, kills)) hurt(mite, 100);
  run(world, 60);
  expect([ship.outfit.feats.formations, journey.squads]).toEqual([bonuses, []]);
});

test('the longest chain multiplies by eight, a hit halves it, and it drains while targets are ignored', () => {
  const match = rig({ summons });
  const { world, journey, add, hurt } = match;
  journey.chain = MAX_CHAIN;
  hurt(add(TARGET, 1200, 540), 100);
  expect(journey.score).toBe(800);
  shootPast(match, 0);
  run(world, 100);
  expect(journey.chain).toBe(MAX_CHAIN / 2);
  add(TARGET, 1200, 540);
  run(world, 140);
  expect(journey.chain).toBe(0);
});

test('a rescue saves a life, and only the first three in a sector pay', () => {
  const { world, journey, ship, wreck } = rig({ pilots: 2 });
  put(shipAt(world, 2), 200, 520);
  for (let rescue = 0; rescue < 5; rescue++) {
    wreck(ship);
    runUntil(world, 'shipRevived');
  }
  expect([world.lives, journey.score]).toEqual([3, 3 * POINTS.rescue]);
});

test('a boss that is kept alive is no source of points', () => {
  const match = rig({ summons });
  const { journey, content, add, hurt, meetBoss } = match;
  meetBoss();
  hurt(add(TARGET, 300, 480), 100);
  journey.boss.age = content.pressure.rage.after;
  expect(ofType(shootPast(match, 45), 'grazed')).toHaveLength(1);
  expect(journey.score).toBe(0);
});
