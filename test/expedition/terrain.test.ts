import { describe, expect, test } from 'vitest';
import { Cell } from '../../src/shooter/sim/expedition/cells.ts';
import { anchored, beam, unlock } from '../../src/shooter/sim/expedition/creatures/behaviours.ts';
import { fire } from '../../src/shooter/sim/expedition/creatures/fire.ts';
import { cellAt, columnX, overlaps } from '../../src/shooter/sim/expedition/terrain/terrain.ts';
import { ANGLE_STEPS, centreY, Key, PIXEL, seconds, step } from '../../src/shooter/sim/index.ts';
import { charge, hold, join, leave, ofType, run, runUntil } from '../game/arena.ts';
import { put, rig, species, wall } from './systems-rig.ts';

const LEFT = ANGLE_STEPS / 2;
const thick = (from, to, column) =>
  Object.fromEntries(Array.from({ length: to - from + 1 }, (_, index) => [from + index, column]));

describe('a wall', () => {
  test.each([50, 100, 200])(
    'stops a ship that flies at it, unhurt, at %i percent speed',
    (speedPercent) => {
      for (let x = 900; x < 970; x += 2) {
        const { ctx, world, ship } = rig({ columns: thick(25, 27, wall('#')), speedPercent });
        put(ship, x, 540);
        step(world, [hold(1, Key.right)]);
        run(world, 3000 / speedPercent);
        expect([ship.x + ship.width, ship.health]).toEqual([columnX(ctx, 25), 100]);
      }
    },
  );

  test('lets a ship slide along it', () => {
    const { ctx, world, ship } = rig({ columns: { 20: wall('#') } });
    put(ship, 1150, 540);
    step(world, [hold(1, Key.right | Key.down)]);
    run(world, 10);
    expect(ship.x + ship.width).toBe(columnX(ctx, 20));
    expect(centreY(ship)).toBeGreaterThan(680 * PIXEL);
  });

  test('is a floor to rest on', () => {
    const { world, ship } = rig({ columns: thick(2, 29, '..............####') });
    step(world, [hold(1, Key.down)]);
    run(world, 40);
    expect([ship.y + ship.height, ship.health]).toEqual([840 * PIXEL, 100]);
  });

  test('crushes a ship against the left edge once, and leaves it in the open', () => {
    const { ctx, world, ship } = rig({ columns: { 6: '.....#############' } });
    expect(ofType(run(world, 80), 'shipDamaged')).toHaveLength(1);
    expect(overlaps(ctx, ship)).toBe(false);
  });

  test('is never where a pilot comes back', () => {
    const { ctx, world, ship, wreck } = rig({
      columns: thick(5, 29, '..################'),
      pilots: 2,
    });
    step(world, [leave(2)]);
    put(ship, 200, 60);
    run(world, 30);
    wreck(ship);
    runUntil(world, 'shipEntered');
    step(world, [join(2), join(3)]);
    expect(world.ships.map((each) => [overlaps(ctx, each), each.health])).toEqual(
      Array(3).fill([false, 100]),
    );
  });

  test("stops the crew's shots, and a charged beam fired from right against it", () => {
    const target = species('target', { behaviours: [anchored] });
    const { world, ship, add } = rig({ columns: { 24: wall('#') }, summons: [target] });
    const hidden = add(target, 1700, 540);
    put(ship, 1000, 540);
    step(world, [hold(1, Key.fire)]);
    expect(ofType(run(world, 20), 'shotStopped')).not.toEqual([]);
    put(ship, 1150, 540);
    expect(ofType(charge(world, seconds(2.3)), 'beamFired')).toHaveLength(1);
    run(world, 20);
    expect(hidden.health).toBe(100);
  });

  test.each([
    ['#', false],
    ['.', true],
  ])('of "%s" lets hostile shots and beams by: %s', (symbol, hurts) => {
    const burning = beam({
      period: seconds(1),
      warning: seconds(0.2),
      burn: seconds(0.5),
      width: 30,
      direction: LEFT,
    });
    const shooting = (ctx, self) => fire(ctx, self, 3, LEFT, 900);
    for (const attack of [burning, shooting]) {
      const gun = species('gun', { behaviours: [attack] });
      const { world, ship, add } = rig({ columns: { 20: wall(symbol) }, summons: [gun] });
      add(gun, 1500, 480);
      run(world, 40);
      expect(ship.health < 100).toBe(hurts);
    }
  });
});

test('a gun digs a tunnel that its ship fits through', () => {
  const { world, ship } = rig({ columns: thick(14, 17, wall('%')) });
  step(world, [hold(1, Key.fire | Key.nextWeapon)]);
  const events = run(world, 120);
  expect(ofType(events, 'wallBroken')).toHaveLength(8);
  expect(ship.health).toBe(100);
  expect(ship.dx).toBe(0);
});

test('the two kinds of door are never shut together', () => {
  const { ctx, world } = rig({ columns: { 28: wall('A'), 29: wall('B') } });
  const seen = new Set();
  for (let tick = 0; tick < 100; tick++) {
    step(world, []);
    seen.add([28, 29].map((column) => Number(cellAt(ctx, column, 0) !== Cell.open)).join(''));
  }
  expect([...seen].sort()).toEqual(['00', '01', '10']);
});

test('a lock opens the doors of its piece', () => {
  const legend = { k: { species: species('lock', { onDeath: unlock }) } };
  const { ctx, world, hurt } = rig({ columns: { 15: 'k', 20: wall('L') }, legend });
  expect(cellAt(ctx, 20, 9)).toBe(Cell.locked);
  hurt(world.enemies[0], 100);
  expect(cellAt(ctx, 20, 9)).toBe(Cell.open);
});

test.each([
  ['^', 0, -1],
  ['V', 0, 1],
  ['<', -1, 0],
  ['>', 1, 0],
])('the current "%s" pushes a ship', (symbol, across, down) => {
  const { ship } = rig({ columns: thick(0, 9, wall(symbol)) });
  expect([Math.sign(ship.dx), Math.sign(ship.dy)]).toEqual([across, down]);
});

test('lava hurts and does not block', () => {
  const { world, ship } = rig({ columns: { 6: wall('~') } });
  const { x } = ship;
  expect(ofType(run(world, 40), 'shipDamaged')).toHaveLength(1);
  expect(ship.x).toBe(x);
});
