import { expect, test } from 'vitest';
import { Key, Stage, step } from '../../src/shooter/sim/index.ts';
import { hold, run, tap } from '../game/arena.ts';
import { put, rig, species } from './systems-rig.ts';

test.each([
  ['nose', false],
  ['tail', true],
])('a pod on the %s reaches a pursuer: %s', (_, turned) => {
  const pursuer = species('pursuer');
  const { world, ship, add } = rig({ summons: [pursuer] });
  put(ship, 900, 540);
  step(world, []);
  const behind = add(pursuer, 500, 540);
  if (turned) tap(world, Key.nextWeapon);
  step(world, [hold(1, Key.fire)]);
  run(world, 20);
  expect(behind.health < 100).toBe(turned);
});

test.each([
  [-1, false],
  [1, true],
])('a creature shielded from side %i is hurt from the left: %s', (shieldedFrom, hurts) => {
  const hulk = species('hulk', { shieldedFrom });
  const { world, add } = rig({ summons: [hulk] });
  const target = add(hulk, 700, 480);
  step(world, [hold(1, Key.fire)]);
  run(world, 15);
  expect(target.health < 100).toBe(hurts);
});

test.each([
  [false, true],
  [true, false],
])('round: %s, so the corner of its box hurts: %s', (round, hurts) => {
  const rock = species('rock', { width: 20_000, height: 20_000, round, armoured: true });
  const { world, ship, add } = rig({ summons: [rock] });
  add(rock, 295, 575);
  step(world, []);
  expect(ship.health < 100).toBe(hurts);
});

test('a marker for a larger crew sends nothing to a smaller one', () => {
  const details = { columns: { 20: 'x' }, legend: { x: { species: species('extra'), crew: 2 } } };
  expect([1, 2].map((pilots) => rig({ ...details, pilots }).world.enemies.length)).toEqual([0, 1]);
});

test('a guarded part is armoured until its guard is shot off, and the boss dies with it', () => {
  const { world, journey, hurt, meetBoss } = rig();
  const [heart, guard] = meetBoss();
  expect(hurt(heart, 10)).toBe(false);
  hurt(guard, 1000);
  step(world, []);
  expect(journey.stage).toBe(Stage.boss);
  expect(hurt(heart, 1000)).toBe(true);
  step(world, []);
  expect([journey.stage, world.enemies]).toEqual([Stage.rest, []]);
});

test("a long fight's minions never take the id of a part", () => {
  const minion = species('minion');
  const { world, add, meetBoss } = rig({ summons: [minion] });
  const taken = meetBoss().map(({ id }) => id);
  for (let count = 0; count < 3000; count++) {
    expect(taken).not.toContain(add(minion, 900, 100).id);
    world.enemies.pop();
  }
});
