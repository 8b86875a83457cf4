import { describe, expect, test } from 'vitest';
import { Key, PIXEL, PowerUpKind, step } from '../../src/shooter/sim/index.ts';
import {
  addEnemy,
  addPowerUp,
  arena,
  give,
  leave,
  ofType,
  rules,
  run,
  strike,
  tap,
  ticksIn,
  wreck,
} from './arena.ts';

const { life, reserved } = rules.powerUps;

function drop(world, kind = PowerUpKind.speed) {
  strike(world, addEnemy(world, 1800, 60, { drop: kind }), 1000);
  return world.powerUps.at(-1);
}

describe('a power-up', () => {
  test('falls from its carrier, drifts left, and expires', () => {
    const { world } = arena();
    const { id, kind, x } = drop(world, PowerUpKind.bits);
    expect(kind).toBe(PowerUpKind.bits);
    expect(run(world, ticksIn(life, world) - 1)).toEqual([]);
    expect(world.powerUps[0].x).toBeLessThan(x);
    expect(step(world, [])).toEqual([{ type: 'powerUpExpired', id }]);
    expect(world.powerUps).toEqual([]);
  });

  test('heals, but not past 100', () => {
    const { world, ship } = arena();
    const healed = (health) => {
      ship.health = health;
      give(world, ship, PowerUpKind.health);
      return ship.health;
    };
    expect([10, 99].map(healed)).toEqual([10 + rules.powerUps.health, 100]);
  });

  test('speeds a ship up, a limited number of times', () => {
    const { world, ship } = arena();
    const { speed, speedLevels, speedRise } = rules.ship;
    for (let count = 0; count < speedLevels + 2; count++) give(world, ship, PowerUpKind.speed);
    tap(world, Key.right);
    expect((20 * ship.dx) / PIXEL).toBe(speed + speedLevels * speedRise);
  });

  test.each(Object.entries(PowerUpKind))(
    'of %s always gives something, and points at last',
    (_, kind) => {
      const { world, ship } = arena();
      const gear = () =>
        JSON.stringify([ship.weaponLevels, ship.speedLevel, ship.force?.level, ship.bits.length]);
      const given = new Set();
      for (let left = 4 * 3 + rules.ship.speedLevels + 2 + 1; left > 0; left--) {
        const before = gear();
        given.add(ofType(give(world, ship, kind), 'powerUpCollected')[0].kind);
        expect(gear()).not.toBe(before);
      }
      expect(given).toEqual(new Set([1, 2, 3, 4]));
      give(world, ship, kind);
      expect(ship.tally.score).toBe(rules.powerUps.points);
    },
  );
});

describe('sharing', () => {
  test('living pilots take turns, whoever makes the kills', () => {
    const { world } = arena({ pilots: 4 });
    world.lives = 0;
    wreck(world, world.ships[2]);
    expect(Array.from({ length: 6 }, () => drop(world).seat)).toEqual([1, 2, 4, 1, 2, 4]);
  });

  test("another pilot's power-up cannot be taken until its time is up", () => {
    const { world, ship } = arena({ pilots: 2 });
    ship.x = 0;
    addPowerUp(world, 0, 470, PowerUpKind.speed, 2);
    expect(run(world, ticksIn(reserved, world) - 1)).toEqual([]);
    expect(step(world, [])).toMatchObject([{ type: 'powerUpCollected', seat: 1 }]);
  });

  test('one kept for a pilot who leaves is free at once', () => {
    const { world } = arena({ pilots: 2 });
    addPowerUp(world, 200, 470, PowerUpKind.speed, 2);
    expect(step(world, [leave(2)])).toMatchObject([{ type: 'powerUpCollected', seat: 1 }]);
  });
});
