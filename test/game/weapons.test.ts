import { describe, expect, test } from 'vitest';
import {
  chargeLevel,
  chargeProgress,
  GAME_SECOND,
  Key,
  PowerUpKind,
  ShotKind,
  step,
  Weapon,
} from '../../src/shooter/sim/index.ts';
import {
  addEnemy,
  arena,
  charge,
  give,
  hold,
  join,
  leave,
  ofType,
  rules,
  run,
  runUntil,
  strike,
  tap,
} from './arena.ts';

function armed(weapon, level = 0, options = {}) {
  const { world, ship } = arena(options);
  ship.weapon = weapon;
  ship.weaponLevels[weapon] = level;
  return { world, ship };
}

describe('the four weapons', () => {
  test('are selected in a ring, either way, by a tap', () => {
    const { world } = arena();
    const after = (key) => tap(world, key)[0].weapon;
    expect(Array(4).fill(Key.nextWeapon).map(after)).toEqual([1, 2, 3, 0]);
    expect(Array(2).fill(Key.previousWeapon).map(after)).toEqual([3, 2]);
    step(world, [hold(1, Key.nextWeapon)]);
    expect(run(world, 20)).toEqual([]);
  });

  test('each keep a level of their own', () => {
    const { world, ship } = arena();
    give(world, ship, PowerUpKind.weaponLevel);
    tap(world, Key.previousWeapon);
    for (let count = 0; count < 2; count++) give(world, ship, PowerUpKind.weaponLevel);
    expect(ship.weaponLevels).toEqual([1, 0, 0, 2]);
  });

  test.each(Object.entries(Weapon))(
    '%s has its damage, rate and ways at each level',
    (_, weapon) => {
      const { damage, cooldown, ways } = rules.weapons[weapon];
      rules.weaponLevels.forEach((scale, power) => {
        const { world } = armed(weapon, power);
        const first = step(world, [hold(1, Key.fire)]);
        expect(world.missiles).toMatchObject(
          ways[power].map((heading) => ({
            weapon,
            power,
            heading,
            damage: Math.round((damage * scale.damage) / 100),
          })),
        );
        const volleys =
          ofType([...first, ...run(world, 400)], 'missileFired').length / ways[power].length;
        expect(volleys).toBe(
          1 + Math.floor(40_000 / Math.round((cooldown * scale.cooldown) / 100)),
        );
      });
    },
  );

  test('share one cooldown, so switching fires no sooner', () => {
    const { world } = armed(Weapon.missile);
    tap(world, Key.fire);
    expect(ofType(tap(world, Key.nextWeapon | Key.fire), 'missileFired')).toEqual([]);
  });

  test('are credited with their kills, and with the health that they took', () => {
    const { world, ship } = armed(Weapon.laser);
    addEnemy(world, 600, 460, { health: 25 });
    step(world, [hold(1, Key.fire)]);
    runUntil(world, 'enemyKilled');
    expect(ship.tally).toMatchObject({
      weaponKills: [0, 0, 1, 0, 0, 0, 0],
      weaponDamage: [0, 0, 25, 0, 0, 0, 0],
    });
  });
});

describe('a homing missile', () => {
  test.each([50, 100, 200])(
    'at %i percent turns no faster than its limit, and hits',
    (speedPercent) => {
      const { world } = armed(Weapon.missile, 0, { speedPercent });
      const { id } = addEnemy(world, 900, 900);
      tap(world, Key.fire);
      expect(world.missiles[0].heading).toBe(
        Math.floor((rules.homingTurn * speedPercent) / GAME_SECOND),
      );
      expect(ofType(runUntil(world, 'missileGone'), 'enemyHit')).toMatchObject([{ id }]);
    },
  );

  test('keeps its target, and picks another when that one dies', () => {
    const { world } = armed(Weapon.missile);
    const first = addEnemy(world, 1100, 800);
    tap(world, Key.fire);
    const nearer = addEnemy(world, 1000, 200);
    run(world, 5);
    expect(world.missiles[0].target).toBe(first.id);
    strike(world, first, 1000);
    expect(ofType(runUntil(world, 'missileGone'), 'enemyHit')).toMatchObject([{ id: nearer.id }]);
  });

  test('flies straight once its fuel is spent, so it cannot circle for ever', () => {
    const { world } = armed(Weapon.missile);
    addEnemy(world, 300, 1000);
    tap(world, Key.fire);
    const [missile] = world.missiles;
    missile.fuel = 200;
    const turns = Array.from({ length: 4 }, () => {
      const before = missile.heading;
      step(world, []);
      return missile.heading !== before;
    });
    expect(turns).toEqual([true, true, false, false]);
  });
});

describe('the wave cannon', () => {
  test.each([1, 2, 3])('fires level %i after its full charge, and not a tick sooner', (level) => {
    const { charge: time, damage, width, height } = rules.beams[level - 1];
    const { world } = arena();
    expect(charge(world, time)).toMatchObject([{ type: 'beamFired', seat: 1, level }]);
    expect(world.missiles).toMatchObject([
      { weapon: ShotKind.beam, power: level, damage, width, height },
    ]);
    expect(ofType(charge(world, time - 100), 'beamFired')[0]?.level ?? 0).toBe(level - 1);
  });

  test('reports each level once, stays full, and keeps the gun quiet meanwhile', () => {
    const { world, ship } = arena();
    const events = [...step(world, [hold(1, Key.charge | Key.fire)]), ...run(world, 200)];
    expect(events).toEqual([1, 2, 3].map((level) => ({ type: 'chargeLevel', seat: 1, level })));
    expect([chargeLevel(rules, ship), chargeProgress(rules, ship)]).toEqual([3, 1000]);
    expect(step(world, [hold(1, Key.fire)])).toMatchObject([
      { type: 'beamFired' },
      { type: 'missileFired' },
    ]);
  });

  test('fires on a release shorter than a tick', () => {
    const { world, ship } = arena();
    step(world, [hold(1, Key.charge)]);
    run(world, 100);
    expect(step(world, [hold(1, 0), hold(1, Key.charge)])).toMatchObject([
      { type: 'beamFired', level: 3 },
    ]);
    expect(chargeLevel(rules, ship)).toBe(0);
  });

  test.each([
    [1, [1, 0, 0]],
    [2, [1, 1, 1]],
    [3, [1, 1, 1]],
  ])('at level %i hits three enemies in a row %j times', (level, times) => {
    const { world } = arena();
    const enemies = [1400, 1420, 1800].map((x) => addEnemy(world, x, 460, { health: 1000 }));
    const { charge: time, damage } = rules.beams[level - 1];
    charge(world, time);
    runUntil(world, 'missileGone');
    expect(enemies.map(({ health }) => (1000 - health) / damage)).toEqual(times);
  });

  test('loses its charge when the pilot leaves', () => {
    const { world } = arena();
    step(world, [hold(1, Key.charge)]);
    run(world, 100);
    expect(ofType(step(world, [leave(1), join(1)]), 'beamFired')).toEqual([]);
  });
});
