import { expect, test } from 'vitest';
import { EnemyKind, step } from '../../src/shooter/sim/index.ts';
import { arena, join, kill, leave, run, shoot } from './arena.ts';

function afterKills(count, options = {}) {
  const { world, ship } = arena(options);
  for (let kills = 0; kills < count; kills++) kill(world);
  return { world, ship };
}

test('a kill is paid at the combo before it, rounded down', () => {
  const { world, ship } = afterKills(1);
  expect(ship).toMatchObject({ combo: 1100, tally: { score: 100 } });
  run(world, 60);
  kill(world, EnemyKind.tracker);
  expect(ship).toMatchObject({ combo: 1175, tally: { score: 100 + Math.floor(150 * 1.075) } });
});

test('25 Basic kills in a row give 5,400, and the combo stops at 3.0', () => {
  expect(afterKills(25).ship).toMatchObject({
    combo: 3000,
    streak: 25,
    tally: { score: 5400, kills: 25, bestCombo: 3000 },
  });
});

test.each([50, 100, 200])(
  'at %i percent the combo holds for 3 s, then falls 0.5 a second to 1.0',
  (speedPercent) => {
    const { world, ship } = afterKills(10, { speedPercent });
    const comboAfter = (ticks) => {
      run(world, ticks);
      return ship.combo;
    };
    expect([60, 1, 19, 20, 20].map(comboAfter)).toEqual([2000, 1975, 1500, 1000, 1000]);
    expect(ship.tally.bestCombo).toBe(2000);
  },
);

test('the combo falls while its pilot is away too', () => {
  const { world, ship } = afterKills(10);
  step(world, [leave(1)]);
  run(world, 78);
  step(world, [join(1)]);
  expect(ship.combo).toBe(1500);
});

test('damage resets the combo and the streak, but a hit on a shield does not', () => {
  const { world, ship } = afterKills(5);
  shoot(world, ship);
  expect(ship).toMatchObject({ combo: 1000, streak: 0 });
  kill(world);
  shoot(world, ship);
  expect(ship).toMatchObject({ combo: 1100, streak: 1 });
});
