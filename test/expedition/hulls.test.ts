import { describe, expect, test } from 'vitest';
import { loadoutOf } from '../../src/shooter/sim/expedition/loadout.ts';
import { Key, PIXEL } from '../../src/shooter/sim/index.ts';
import { HULLS } from '../../src/shooter/sim/rulesets/expedition/hulls.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { UPGRADES } from '../../src/shooter/sim/rulesets/expedition/upgrades/index.ts';
import { SKIN_NAMES } from '../../src/shooter/web/art/ships.ts';
import { damageAt, range } from './upgrades-range.ts';

const IDS = HULLS.map(({ id }) => id);
const ranked = (measure) => IDS.toSorted((a, b) => measure(b) - measure(a));
const damage = (hull, x, y = 540, wide = false) =>
  damageAt({ hull }, [[x, y, { wide }]], Key.fire)[0];

function speed(hull) {
  const on = range({ hull });
  on.play(20, Key.right);
  return on.at(on.ship).x - 200;
}

function hurt(hull) {
  const on = range({ hull });
  on.hit();
  return 100 - on.ship.health;
}

function damageBy(hull, kind) {
  const on = range({ hull });
  on.dummy(700, 540, { wide: true });
  on.play(200, Key.fire);
  return on.ship.tally.weaponDamage[kind ?? on.ship.weapon];
}

test('the hulls are in the order of the skins', () => {
  expect(HULLS.map(({ name }) => name)).toEqual(SKIN_NAMES);
});

test('the Dart hits what another straight gun passes, and is the slowest to charge', () => {
  expect(damage('dart', 900, 540 + 48)).toBeGreaterThan(0);
  expect(damage('bulwark', 900, 540 + 48)).toBe(0);
  const levelAfter = (hull) => {
    const on = range({ hull });
    on.play(46, Key.charge);
    return on.events.findLast(({ type }) => type === 'chargeLevel').level;
  };
  expect(IDS.map(levelAfter)).toEqual([2, 3, 3, 3, 3, 3]);
});

test('the Kestrel is the fastest, and is hurt the most', () => {
  expect(ranked(speed)[0]).toBe('kestrel');
  expect(ranked(hurt)[0]).toBe('kestrel');
});

test('the Trident covers three ways, and its gun does not reach far', () => {
  const points = [440, 540, 640].map((y) => [850, y]);
  expect(Math.min(...damageAt({ hull: 'trident' }, points, Key.fire))).toBeGreaterThan(0);
  const on = range({ hull: 'trident' });
  on.dummy(1200, 540);
  on.play(60, Key.fire);
  expect(on.ship.tally.weaponDamage[on.ship.weapon]).toBe(0);
});

test('the Manta hits what it does not face, and does the least to what it does', () => {
  expect(IDS.filter((hull) => damage(hull, 1200, 200) > 0)).toEqual(['manta']);
  expect(ranked((hull) => damage(hull, 700, 540, true)).at(-1)).toBe('manta');
});

test('the Bulwark is hurt the least, and is the slowest', () => {
  expect(ranked(hurt).at(-1)).toBe('bulwark');
  expect(ranked(speed).at(-1)).toBe('bulwark');
});

test('the Halo has the strongest and widest pod, and the weakest gun', () => {
  expect(ranked((hull) => damageBy(hull, 5))[0]).toBe('halo');
  expect(ranked((hull) => damageBy(hull)).at(-1)).toBe('halo');
  const blocks = (hull) => {
    const on = range({ hull });
    on.bullet(500, 540 + 36);
    on.play(20);
    return on.events.some(({ type }) => type === 'shotBlocked');
  };
  expect(IDS.filter(blocks)).toEqual(['halo']);
});

describe.each(IDS)('the %s', (hull) => {
  test('keeps the box and the speed that the sectors are proved for, with any upgrade', () => {
    const all = [...UPGRADES.keys()];
    for (const upgrades of [[], all, ...all.map((one) => [one])]) {
      const build = { hull: IDS.indexOf(hull), upgrades };
      const { ship } = loadoutOf(EXPEDITION_1, EXPEDITION_1.content, build).rules;
      expect([ship.width, ship.height]).toEqual([64 * PIXEL, 30 * PIXEL]);
      expect(ship.speed).toBeGreaterThanOrEqual(340);
    }
  });

  test('digs at the pace of the scroll with its gun alone, whatever else is in view', () => {
    const cell = (column) => (column >= 12 ? '%' : '.');
    const on = range({ hull, cell, speed: 180 });
    on.place(on.ship, 300, 570);
    on.dummy(500, 100);
    on.play(1, Key.nextWeapon);
    on.play(180, Key.fire);
    expect(on.ship.health).toBe(100);
    expect(on.at(on.ship).x).toBe(300);
  });
});
