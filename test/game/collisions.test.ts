import { describe, expect, test } from 'vitest';
import { EnemyKind, PIXEL, step } from '../../src/shooter/sim/index.ts';
import {
  addEnemy,
  addEnemyMissile,
  addMissile,
  arena,
  ofType,
  rules,
  run,
  shoot,
  wreck,
} from './arena.ts';

const SHOT = rules.enemyMissile.damage;
const placeOf = ({ x, y }) => [x / PIXEL, y / PIXEL];

describe("pilots' missiles", () => {
  test('are spent on the first enemy along their path', () => {
    const { world } = arena();
    const further = addEnemy(world, 1030, 100, { health: 40 });
    const nearer = addEnemy(world, 1010, 100, { health: 40 });
    const { id } = addMissile(world, 970, 110, { dx: 60 });
    expect(step(world, [])).toMatchObject([
      { type: 'enemyHit', id: nearer.id, damage: 20, causeId: id },
      { type: 'missileGone', id },
    ]);
    expect([nearer.health, further.health, world.missiles.length]).toEqual([20, 40, 0]);
  });

  test('hit an enemy that they pass right through within a tick', () => {
    const { world } = arena({ speedPercent: 200 });
    const enemy = addEnemy(world, 1020, 100, { kind: EnemyKind.fast, health: 25 });
    const missile = addMissile(world, 990, 130, { dx: 90 });
    step(world, []);
    expect(missile.x).toBeGreaterThan(enemy.x + enemy.width);
    expect(enemy.health).toBe(5);
  });

  test.each([
    [92, 40],
    [93, 20],
    [139, 20],
    [140, 40],
  ])('at height %i leave a 40 by 40 enemy at 100 with %i health', (y, health) => {
    const { world } = arena();
    const enemy = addEnemy(world, 1000, 100, { health: 40 });
    addMissile(world, 900, y, { dx: 30 });
    run(world, 10);
    expect(enemy).toMatchObject({ health, width: 40 * PIXEL, height: 40 * PIXEL });
  });

  test('arriving together award the kill once, and the spare one flies on', () => {
    const { world } = arena({ pilots: 2 });
    addEnemy(world, 1000, 100, { health: 20 });
    for (const seat of [2, 1]) addMissile(world, 1000, 110, { seat });
    expect(ofType(step(world, []), 'enemyKilled')).toMatchObject([{ seat: 2, points: 100 }]);
    expect(world.ships.map(({ tally }) => tally.score)).toEqual([0, 100]);
    expect(world).toMatchObject({ enemies: [], missiles: [{ seat: 1 }] });
  });

  test('pass through teammates', () => {
    const { world, ship } = arena({ pilots: 2 });
    addMissile(world, ...placeOf(ship), { seat: 2 });
    step(world, []);
    expect([ship.health, world.missiles.length]).toEqual([100, 1]);
  });
});

describe('enemy missiles', () => {
  test('hurt one ship only, even through two in a tick', () => {
    const { world, ship } = arena({ pilots: 2 });
    const { id } = addEnemyMissile(world, ship.x / PIXEL, 700, { dy: -300 });
    expect(step(world, [])).toMatchObject([
      { type: 'shipDamaged', seat: 2, damage: SHOT, health: 100 - SHOT, causeId: id },
    ]);
    expect([ship.health, world.enemyMissiles.length]).toEqual([100, 0]);
  });

  test('are spent on a protected ship, and pass through a wreck', () => {
    const { world, ship } = arena();
    shoot(world, ship);
    expect([shoot(world, ship), world.enemyMissiles]).toEqual([[], []]);
    wreck(world, ship);
    expect(shoot(world, ship)).toEqual([]);
    expect(world.enemyMissiles).toHaveLength(1);
  });
});

describe('enemy bodies', () => {
  test('hurt once, and do not drain a ship while they pass over it', () => {
    const { world, ship } = arena();
    addEnemy(world, ...placeOf(ship));
    run(world, 12);
    expect(ship.health).toBe(100 - rules.contactDamage);
  });

  test('are checked after enemy missiles', () => {
    const { world, ship } = arena();
    addEnemy(world, ...placeOf(ship));
    expect(ofType(shoot(world, ship), 'shipDamaged')).toMatchObject([{ damage: SHOT }]);
  });

  test('do no harm on the tick that they are shot down', () => {
    const { world, ship } = arena();
    addEnemy(world, ...placeOf(ship), { health: 1 });
    addMissile(world, ...placeOf(ship));
    step(world, []);
    expect(ship).toMatchObject({ health: 100, tally: { kills: 1 } });
  });

  test('do nothing to a wreck', () => {
    const { world, ship } = arena();
    wreck(world, ship);
    addEnemy(world, ...placeOf(ship));
    expect(step(world, [])).toEqual([]);
  });
});
