import { describe, expect, test } from 'vitest';
import {
  centreX,
  centreY,
  ForceState,
  Key,
  PIXEL,
  PowerUpKind,
  ShotKind,
  step,
  Weapon,
} from '../../src/shooter/sim/index.ts';
import {
  addEnemy,
  addEnemyMissile,
  arena,
  give,
  ofType,
  rules,
  run,
  runUntil,
  tap,
  ticksIn,
  wreck,
} from './arena.ts';

function withPod(kind, options = {}) {
  const { world, ship } = arena(options);
  give(world, ship, kind);
  return { world, ship, force: ship.force };
}

describe('the Force pod', () => {
  test('rides on the nose, is launched ahead, and comes back when recalled', () => {
    const { world, ship, force } = withPod(PowerUpKind.force);
    const onNose = () => force.x === ship.x + ship.width && centreY(force) === centreY(ship);
    tap(world, Key.down | Key.right);
    expect(onNose()).toBe(true);
    expect(tap(world, Key.force)).toMatchObject([{ state: ForceState.launched }]);
    run(world, 60);
    expect(force.x - ship.x).toBe(rules.force.reach);
    expect(tap(world, Key.force)).toMatchObject([{ state: ForceState.recalled }]);
    expect(run(world, 60)).toMatchObject([{ type: 'forceChanged', state: ForceState.attached }]);
    expect(onNose()).toBe(true);
  });

  test('blocks missiles from the front, but not from behind', () => {
    const { world, ship } = withPod(PowerUpKind.force);
    const { id } = addEnemyMissile(world, 400, 476, { dx: -110 });
    expect(run(world, 5)).toMatchObject([{ type: 'shotBlocked', id, seat: 1 }]);
    expect([ship.health, world.enemyMissiles]).toEqual([100, []]);
    addEnemyMissile(world, 140, 476, { dx: 110 });
    expect(run(world, 5)).toMatchObject([{ type: 'shipDamaged' }]);
  });

  test('fires with the ship, and more at its second level', () => {
    const { world, ship } = withPod(PowerUpKind.force);
    for (const ways of rules.force.ways) {
      const shots = ofType(tap(world, Key.fire), 'missileFired');
      expect(shots.filter(({ weapon }) => weapon === ShotKind.force)).toHaveLength(ways.length);
      run(world, 20);
      give(world, ship, PowerUpKind.force);
    }
    expect(ship.force.level).toBe(2);
  });

  test('hurts on contact, with a cooldown for each enemy', () => {
    const { world, force } = withPod(PowerUpKind.force);
    const cooldown = ticksIn(rules.force.contactCooldown, world);
    const hits = [];
    for (let tick = 0; tick < 2 * cooldown + 2; tick++) {
      if (tick === 0 || tick === 2) addEnemy(world, 0, 460, { health: 1000, id: tick });
      for (const enemy of world.enemies) enemy.x = force.x + 20 * PIXEL;
      for (const { id, damage } of ofType(step(world, []), 'enemyHit'))
        hits.push([tick, id, damage]);
    }
    expect(hits).toEqual(
      [
        [0, 0],
        [2, 2],
        [cooldown, 0],
        [cooldown + 2, 2],
        [2 * cooldown, 0],
      ].map((hit) => [...hit, rules.force.contactDamage]),
    );
  });
});

describe('Bits', () => {
  test('are two, on opposite sides of an orbit', () => {
    const { world, ship } = withPod(PowerUpKind.bits);
    give(world, ship, PowerUpKind.bits);
    const places = new Set();
    for (let tick = 0; tick < 10; tick++) {
      tap(world, Key.right);
      const offsets = ship.bits.map((bit) => [
        centreX(bit) - centreX(ship),
        centreY(bit) - centreY(ship),
      ]);
      expect(offsets).toEqual([offsets[0], offsets[0].map((part) => 0 - part)]);
      expect(Math.abs(Math.hypot(...offsets[0]) - rules.bit.orbit)).toBeLessThan(5);
      places.add(String(offsets));
    }
    expect(places.size).toBe(10);
  });

  test('fire with the ship, and hurt on contact', () => {
    const { world, ship } = withPod(PowerUpKind.bits);
    ship.shield = 1e6;
    addEnemy(world, ship.bits[1].x / PIXEL, ship.bits[1].y / PIXEL, { health: 1 });
    expect(ofType(step(world, []), 'enemyHit')).toMatchObject([
      { damage: rules.bit.contactDamage },
    ]);
    expect(ship.tally.weaponKills[ShotKind.bit]).toBe(1);
    expect(tap(world, Key.fire).map(({ weapon }) => weapon)).toEqual([
      Weapon.standard,
      ShotKind.bit,
      ShotKind.bit,
    ]);
  });
});

test('a death costs the Bits and some of one weapon, and the pod returns with the ship', () => {
  const { world, ship, force } = withPod(PowerUpKind.force);
  give(world, ship, PowerUpKind.bits);
  Object.assign(ship, { weaponLevels: [3, 2, 0, 0], speedLevel: 1, x: 900 * PIXEL });
  tap(world, Key.force);
  run(world, 20);
  wreck(world, ship);
  runUntil(world, 'shipEntered');
  expect(ship).toMatchObject({
    bits: [],
    weaponLevels: [3 - rules.ship.levelsLost, 2, 0, 0],
    speedLevel: 1,
  });
  expect(force).toMatchObject({ state: ForceState.attached, x: ship.x + ship.width, dx: 0 });
});
