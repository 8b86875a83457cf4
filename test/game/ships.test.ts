import { describe, expect, test } from 'vitest';
import { FIELD, Key, PIXEL, step, TICKS_PER_SECOND } from '../../src/shooter/sim/index.ts';
import { arena, hold, match, ofType, rules, run, shoot, wreck } from './arena.ts';

describe('flying', () => {
  test('the field is 1920 by 1080, stepped 20 times a second', () => {
    expect([FIELD.width / PIXEL, FIELD.height / PIXEL, TICKS_PER_SECOND]).toEqual([1920, 1080, 20]);
  });

  test.each([50, 100, 200])(
    'at %i percent a ship flies that share of its speed',
    (speedPercent) => {
      const { world, ship } = arena({ speedPercent });
      const start = ship.x;
      step(world, [hold(1, Key.right)]);
      run(world, 19);
      expect((ship.x - start) / PIXEL).toBe((rules.ship.speed * speedPercent) / 100);
    },
  );

  test('a diagonal is no faster', () => {
    const { world, ship } = arena();
    step(world, [hold(1, Key.right | Key.up)]);
    expect(ship.dy).toBe(-ship.dx);
    expect(Math.hypot(ship.dx, ship.dy) / PIXEL).toBeLessThanOrEqual(rules.ship.speed / 20);
    expect(Math.hypot(ship.dx, ship.dy) / PIXEL).toBeGreaterThan(rules.ship.speed / 20 - 0.1);
  });

  test('opposite keys cancel', () => {
    const { world, ship } = arena();
    step(world, [hold(1, Key.left | Key.right | Key.up | Key.down)]);
    expect([ship.dx, ship.dy]).toEqual([0, 0]);
  });

  test.each([
    [Key.left | Key.up, 0, 0],
    [Key.right | Key.down, 1920 - 64, 1080 - 30],
  ])('keys %i take the 64 by 30 ship to a corner and no further', (keys, x, y) => {
    const { world, ship } = arena();
    step(world, [hold(1, keys)]);
    run(world, 200);
    expect(ship).toMatchObject({ x: x * PIXEL, y: y * PIXEL, dx: 0, dy: 0 });
  });

  test('a ship is protected for 2 s after it enters', () => {
    const world = match();
    const [ship] = world.ships;
    for (let tick = 1; tick < 40; tick++) shoot(world, ship);
    expect(ship.health).toBe(100);
    shoot(world, ship);
    expect(ship.health).toBe(100 - rules.enemyMissile.damage);
  });

  test('a wreck neither moves nor fires', () => {
    const { world, ship } = arena();
    wreck(world, ship);
    step(world, [hold(1, Key.right | Key.fire)]);
    expect([ship.dx, world.missiles.length]).toEqual([0, 0]);
  });
});

describe('the standard gun', () => {
  const { speed, damage, cooldown } = rules.weapons[0];
  const shots = (events) => ofType(events, 'missileFired').length;

  test('fires a 16 by 8 missile at its speed, which ends past the edge', () => {
    const { world } = arena();
    const [{ id }] = step(world, [hold(1, Key.fire)]);
    expect(world.missiles).toMatchObject([
      { id, width: 16 * PIXEL, height: 8 * PIXEL, dx: (speed / 20) * PIXEL, damage, seat: 1 },
    ]);
    step(world, [hold(1, 0)]);
    expect(run(world, 100)).toEqual([{ type: 'missileGone', id }]);
    expect(world.missiles).toEqual([]);
  });

  test.each([50, 100, 130, 200])('held at %i percent, keeps its exact rate', (speedPercent) => {
    const count = 1 + Math.floor((599 * speedPercent) / cooldown);
    const { world } = arena({ speedPercent });
    expect(shots([...step(world, [hold(1, Key.fire)]), ...run(world, 599)])).toBe(count);
  });

  test('a tap shorter than a tick fires once', () => {
    const { world } = arena();
    expect(shots(step(world, [hold(1, Key.fire), hold(1, 0)]))).toBe(1);
    expect(shots(run(world, 20))).toBe(0);
  });

  test('a tap during the cooldown fires when it ends', () => {
    const { world } = arena();
    const taps = [Key.fire, 0, Key.fire, ...Array(Math.ceil(cooldown / 100) - 2).fill(0)].map(
      (keys) => shots(step(world, [hold(1, keys)])),
    );
    expect(taps).toEqual([1, ...Array(taps.length - 2).fill(0), 1]);
    expect(shots(run(world, 20))).toBe(0);
  });
});
