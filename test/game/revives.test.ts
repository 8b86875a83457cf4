import { describe, expect, test } from 'vitest';
import { arena, rules, run, ticksIn, wreck } from './arena.ts';

const { range, time, health } = rules.ship.revive;

function wreckAndRescuer(gap) {
  const { world, ship } = arena({ pilots: 2 });
  const rescuer = world.ships[1];
  world.lives = 0;
  wreck(world, ship);
  Object.assign(rescuer, { x: ship.x + gap, y: ship.y });
  return { world, ship, rescuer };
}

describe('with no spare lives, a wreck', () => {
  test('is revived where it lies by a teammate who hovers near', () => {
    const { world, ship, rescuer } = wreckAndRescuer(range);
    expect(run(world, ticksIn(time, world) >> 1)).toEqual([]);
    expect(run(world, ticksIn(time, world) - (ticksIn(time, world) >> 1))).toMatchObject([
      { type: 'shipRevived', seat: 1, by: 2 },
    ]);
    expect(ship).toMatchObject({ health, revive: 0, x: rescuer.x - range });
    expect(ship.shield).toBeGreaterThan(0);
    expect(rescuer.tally.revives).toBe(1);
  });

  test('loses its progress once the teammate is out of range', () => {
    const { world, ship, rescuer } = wreckAndRescuer(range);
    run(world, 5);
    expect(ship.revive).toBeGreaterThan(0);
    rescuer.x++;
    expect(run(world, 200)).toEqual([]);
    expect(ship).toMatchObject({ health: 0, revive: 0 });
  });

  test('is not revived by another wreck', () => {
    const { world, rescuer } = wreckAndRescuer(range);
    wreck(world, rescuer);
    expect(run(world, 200)).toEqual([{ type: 'gameOver' }]);
  });
});
