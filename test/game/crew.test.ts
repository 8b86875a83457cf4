import { describe, expect, test } from 'vitest';
import {
  copyWorld,
  createWorld,
  hasRuleset,
  Key,
  MAX_RUNS,
  rulesetOf,
  shipAt,
  step,
} from '../../src/shooter/sim/index.ts';
import {
  arena,
  hold,
  join,
  kill,
  leave,
  match,
  ofType,
  rules,
  run,
  runUntil,
  shoot,
  ticksIn,
  wreck,
} from './arena.ts';

describe('seats', () => {
  test('four pilots fly in seat order, and a fifth has no seat', () => {
    const { world } = arena({ pilots: 0 });
    step(world, [join(3), join(1), join(5), join(4), join(2)]);
    expect(world.ships.map(({ seat, health }) => [seat, health])).toEqual([
      [1, 100],
      [2, 100],
      [3, 100],
      [4, 100],
    ]);
    expect(world.lives).toBe(rules.spareLives);
  });

  test.each([
    ['keys for an empty seat', hold(2, Key.fire)],
    ['keys that do not exist', hold(1, 0xfe00)],
    ['leaving an empty seat', leave(2)],
    ['joining a taken seat', join(1, 5)],
    ['joining seat 0', join(0, 5)],
    ['one run in two seats', join(2, 0)],
    ['a run past the limit', join(2, MAX_RUNS)],
  ])('%s changes nothing', (_, command) => {
    const { world } = arena();
    const untouched = copyWorld(world);
    expect(step(world, [command])).toEqual(step(untouched, []));
    expect(world).toEqual(untouched);
  });

  test('coming back restores health and score, in any free seat, with no keys held', () => {
    const { world, ship } = arena();
    kill(world);
    shoot(world, ship);
    step(world, [hold(1, Key.right), leave(1)]);
    expect(world.ships).toEqual([]);
    step(world, [join(2, 0)]);
    expect(shipAt(world, 2)).toMatchObject({
      health: 100 - rules.enemyMissile.damage,
      keys: 0,
      tally: { score: 100 },
    });
    expect([world.docked, world.lives]).toEqual([[], rules.spareLives]);
  });

  test('a wreck comes back as a wreck', () => {
    const { world, ship } = arena({ pilots: 2 });
    world.lives = 0;
    wreck(world, ship);
    step(world, [leave(1), join(1)]);
    run(world, 100);
    expect(shipAt(world, 1)).toMatchObject({ health: 0, shield: 0 });
  });

  test('coming back protects at most once a minute', () => {
    const { world, ship } = arena();
    const protectedAfter = (ticks) => {
      run(world, ticks - 1);
      step(world, [leave(1), join(1)]);
      return ship.shield > 0;
    };
    expect([1, 1199, 1, 100].map(protectedAfter)).toEqual([true, false, true, false]);
  });

  test.each([
    [3, 2, 100],
    [0, 0, 0],
  ])(
    'with %i spare lives, a newcomer to a flown seat leaves %i and has %i health',
    (lives, left, health) => {
      const { world } = arena({ pilots: 2 });
      world.lives = lives;
      kill(world);
      step(world, [leave(1), join(1, 9)]);
      expect(world.lives).toBe(left);
      expect(shipAt(world, 1)).toMatchObject({ run: 9, health, tally: { score: 0, deaths: 0 } });
    },
  );

  test("a pilot's missiles leave with them", () => {
    const { world } = arena({ pilots: 2 });
    const [{ id }] = step(world, [hold(1, Key.fire), hold(2, Key.fire)]);
    expect(step(world, [leave(1)])).toEqual([{ type: 'missileGone', id }]);
    expect(world.missiles).toMatchObject([{ seat: 2 }]);
  });

  test('a tally counts ticks on the field, and the most ships that flew together', () => {
    const { world } = arena({ pilots: 3 });
    step(world, [leave(2), leave(3)]);
    step(world, [join(4)]);
    expect(world.ships.map(({ tally }) => [tally.ticksFlown, tally.teamSize])).toEqual([
      [3, 3],
      [1, 2],
    ]);
    expect(world.docked[0].tally).toMatchObject({ ticksFlown: 1, teamSize: 3, wave: 1 });
  });
});

describe('lives and the end', () => {
  test('a wreck takes one of the shared lives, and enters whole and protected', () => {
    const { world, ship } = arena();
    expect(ofType(wreck(world, ship), 'shipDied')).toMatchObject([{ seat: 1 }]);
    expect(ofType(run(world, ticksIn(rules.ship.respawnDelay, world)), 'shipEntered')).toHaveLength(
      1,
    );
    expect(ship).toMatchObject({ health: 100, tally: { deaths: 1 } });
    expect(ship.shield).toBeGreaterThan(0);
    expect(world.lives).toBe(rules.spareLives - 1);
  });

  test('the last life goes to whoever fell first, and the match goes on', () => {
    const { world } = arena({ pilots: 2 });
    world.lives = 1;
    for (const ship of world.ships.toReversed()) wreck(world, ship);
    run(world, 200);
    expect(world).toMatchObject({ lives: 0, over: false, ships: [{ health: 0 }, { health: 100 }] });
  });

  test('the match ends 2 s after the last ship is down, and then only counts ticks', () => {
    const { world, ship } = arena();
    world.lives = 0;
    wreck(world, ship);
    expect(run(world, 39)).toEqual([]);
    expect(step(world, [])).toEqual([{ type: 'gameOver' }]);
    const final = copyWorld(world);
    expect(step(world, [join(2)])).toEqual([]);
    expect(world).toEqual({ ...final, over: true, tick: final.tick + 1 });
  });

  test('a living pilot who comes back in time cancels the end', () => {
    const { world, ship } = arena({ pilots: 2 });
    world.lives = 0;
    step(world, [leave(2)]);
    wreck(world, ship);
    run(world, 39);
    step(world, [join(2)]);
    run(world, 100);
    expect(world.over).toBe(false);
  });

  test('an empty field plays on until the 60 minutes are up', () => {
    const world = match({ pilots: 0 });
    world.lives = 0;
    runUntil(world, 'gameOver', 80_000);
    expect(world.tick).toBe(60 * 60 * 20);
  });

  test.each([1, 2, 4])(
    '%i idle pilots lose within five minutes, and score if they hold fire',
    (pilots) => {
      for (let seed = 0; seed < 10; seed++) {
        const idle = match({ pilots, seed });
        const firing = copyWorld(idle);
        step(
          firing,
          firing.ships.map(({ seat }) => hold(seat, Key.fire)),
        );
        for (const world of [idle, firing]) runUntil(world, 'gameOver', 6000);
        for (const { tally } of firing.ships) expect(tally.score).toBeGreaterThan(0);
      }
    },
  );
});

test('only a known ruleset makes a world', () => {
  expect(rulesetOf('classic-1').id).toBe('classic-1');
  expect(['classic-1', 'classic', 'toString'].map(hasRuleset)).toEqual([true, false, false]);
  expect(() => createWorld({ ruleset: 'nope', seed: 1, speedPercent: 100 })).toThrow(
    'Unknown ruleset "nope"',
  );
});
