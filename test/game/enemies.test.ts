import { describe, expect, test } from 'vitest';
import { centreY, EnemyKind, GAME_SECOND, Key, PIXEL, step } from '../../src/shooter/sim/index.ts';
import {
  addEnemy,
  addEnemyMissile,
  arena,
  hold,
  kill,
  ofType,
  rules,
  run,
  wreck,
} from './arena.ts';

const { basic, tracker, zigzag, fast, bomber, powArmour } = EnemyKind;

/** How far down, in pixels, the enemy moves on each of the next ticks. */
function descents(world, enemy, ticks) {
  return Array.from({ length: ticks }, () => {
    step(world, []);
    return enemy.dy / PIXEL;
  });
}

test.each([
  ['Basic', basic, 0, 100],
  ['Tracker', tracker, 1, 150],
  ['Zigzag', zigzag, 2, 120],
  ['Fast', fast, 3, 180],
  ['Bomber', bomber, 4, 250],
  ['POW armour', powArmour, 5, 200],
])('%s has its points, speed and rate of fire', (_, kind, wire, points) => {
  const { health, speed, firesEvery, volley } = rules.enemies[kind];
  const { world, ship } = arena();
  expect(ofType(kill(world, kind), 'enemyKilled')).toMatchObject([{ kind: wire, points }]);

  ship.shield = 1e6;
  world.wave.pressure = { health: 100, fireRate: 100, shotSpeed: 100 };
  const missilesIn30s = volley.length * Math.ceil((30 * GAME_SECOND) / firesEvery);
  const enemy = addEnemy(world, 1800, 500, { kind, reload: 1 });
  for (let second = 0; second < 30; second++) {
    enemy.x = 1800 * PIXEL;
    run(world, 20);
  }
  expect(enemy).toMatchObject({ health, x: (1800 - speed) * PIXEL, shots: missilesIn30s });
});

describe('movement', () => {
  test.each([basic, bomber, powArmour])('kind %i flies straight, and off the left edge', (kind) => {
    const { world } = arena();
    const enemy = addEnemy(world, 100, 100, { kind });
    expect(new Set(descents(world, enemy, 40))).toEqual(new Set([0]));
    expect(world.enemies).toEqual([]);
  });

  test("a Tracker eases onto the nearest living pilot's height, at 150 px/s at most", () => {
    const { world } = arena({ pilots: 4 });
    wreck(world, world.ships[3]);
    world.lives = 0;
    const enemy = addEnemy(world, 1800, 900, { kind: tracker });
    const moves = descents(world, enemy, 80);
    expect(moves[0]).toBe(-7.5);
    expect(moves).toEqual(moves.toSorted((a, b) => a - b));
    expect(new Set(moves).size).toBeGreaterThan(10);
    expect(centreY(enemy) / PIXEL).toBeCloseTo(centreY(world.ships[1]) / PIXEL, 0);
  });

  test.each([
    [100, 16, 15],
    [200, 8, 30],
  ])('at %i percent a Zigzag flips every %i ticks', (speedPercent, leg, stride) => {
    const { world } = arena({ speedPercent });
    const enemy = addEnemy(world, 1800, 100, { kind: zigzag });
    expect(descents(world, enemy, 3 * leg)).toEqual(
      [stride, -stride, stride].flatMap((move) => Array(leg).fill(move)),
    );
  });

  test('a Fast follows a sine wave', () => {
    const { world } = arena();
    const enemy = addEnemy(world, 1800, 200, { kind: fast });
    for (let tick = 1; tick <= 80; tick++) {
      step(world, []);
      expect(Math.abs(enemy.y / PIXEL - 200 - 110 * Math.sin((tick * Math.PI) / 20))).toBeLessThan(
        1.5,
      );
    }
  });
});

describe('fire', () => {
  test('is aimed well enough to hit a still ship across the field', () => {
    for (let y = 0; y < 1040; y += 37) {
      const { world, ship } = arena();
      const enemy = addEnemy(world, 1850, y, { reload: 1 });
      step(world, []);
      enemy.health = 0;
      run(world, 200);
      expect(ship.health).toBe(100 - rules.enemyMissile.damage);
    }
  });

  test.each([
    [7, false],
    [8, true],
  ])('%i ticks after a pilot moved, aims at the new place: %s', (ticks, turned) => {
    const { world, ship } = arena();
    step(world, [hold(1, Key.down)]);
    run(world, ticks - 1);
    addEnemy(world, 400, 460, { reload: 1 });
    step(world, []);
    expect(centreY(ship)).toBeGreaterThan(600 * PIXEL);
    expect(world.enemyMissiles[0].dy > 0).toBe(turned);
  });

  test('a Bomber launches two missiles that part', () => {
    const { world } = arena();
    addEnemy(world, 1000, 460, { kind: bomber, reload: 1 });
    step(world, []);
    expect(world.enemyMissiles.map(({ dy }) => Math.sign(dy))).toEqual([1, -1]);
  });

  test('is quicker and more frequent under pressure', () => {
    const [calm, pressed] = [100, 200].map((percent) => {
      const { world, ship } = arena();
      ship.shield = 1e6;
      world.wave.pressure = { health: 100, fireRate: percent, shotSpeed: percent };
      const enemy = addEnemy(world, 1800, 460, { reload: 100 });
      step(world, []);
      return { wait: enemy.reload, stride: world.enemyMissiles[0].dx };
    });
    expect(pressed).toEqual({ wait: calm.wait / 2, stride: calm.stride * 2 });
  });

  test('never comes from off the screen', () => {
    const { world } = arena();
    addEnemy(world, 1950, 460, { reload: 1 });
    expect(step(world, [])).toEqual([]);
  });

  test('stops at 32 missiles', () => {
    const { world } = arena();
    for (let count = 0; count < 31; count++) addEnemyMissile(world, 1000, 50);
    for (const kind of [bomber, basic, basic]) addEnemy(world, 1000, 460, { kind, reload: 1 });
    step(world, []);
    expect(world.enemyMissiles).toHaveLength(32);
  });
});
