import { describe, expect, test } from 'vitest';
import { EnemyShot, Key, ShotKind } from '../../src/shooter/sim/index.ts';
import { UPGRADES } from '../../src/shooter/sim/rulesets/expedition/upgrades/index.ts';
import { Trait } from '../../src/shooter/sim/rulesets/expedition/upgrades/traits.ts';
import { ICONS } from '../../src/shooter/web/expedition/builds/icons.ts';
import { damageAt, lost, range } from './upgrades-range.ts';

const AHEAD = [900, 540];
const having = (...upgrades) => range({ upgrades });
const damage = (upgrades, points, keys = Key.fire) => damageAt({ upgrades }, points, keys);

/** The upgrade hurts the last of these dummies, which a plain ship does not reach. */
function expectToReach(upgrade, points) {
  expect(damage([], points).at(-1)).toBe(0);
  expect(damage([upgrade], points).at(-1)).toBeGreaterThan(0);
}

/** How many times the plain ship's damage it does to one dummy. */
const gain = (upgrade, point = AHEAD) => damage([upgrade], [point])[0] / damage([], [point])[0];

const volleys = (on, seat = 1) =>
  on.events.filter((e) => e.type === 'missileFired' && e.seat === seat && e.weapon === 5).length;

function fireBeam(on, ticks = 70) {
  on.play(ticks, Key.charge);
  on.play(1);
}

test('every upgrade has its own id, name and icon, and a text that can be read in flight', () => {
  expect(Object.keys(ICONS).sort()).toEqual(UPGRADES.map(({ id }) => id).sort());
  expect(new Set(UPGRADES.map(({ name }) => name)).size).toBe(UPGRADES.length);
  expect(new Set(Object.values(ICONS).map(({ path }) => path)).size).toBe(UPGRADES.length);
  expect(UPGRADES.filter(({ text }) => text.length > 34)).toEqual([]);
});

describe('the gun', () => {
  test('ricochet bounces angled shots off the top of the field', () => {
    expectToReach('ricochet', [[1200, 300]]);
  });

  test('ricochet bounces them off a floor', () => {
    const cell = (_, row) => (row >= 12 ? '#' : '.');
    const [taken] = damageAt(
      { upgrades: ['ricochet'], cell },
      [[900, 320, { wide: true }]],
      Key.fire,
    );
    expect(taken).toBeGreaterThan(0);
  });

  test('lance passes through two enemies and stops in the third', () => {
    const taken = damage(
      ['lance'],
      [600, 800, 1000, 1200].map((x) => [x, 540]),
    );
    expect(taken.map((each) => each > 0)).toEqual([true, true, true, false]);
  });

  test('splitter widens the fire', () => expectToReach('splitter', [[1200, 650]]));

  test('seekers find what is out of line', () => expectToReach('seekers', [[1100, 150]]));

  test('the tail gun fires opposite the pod, at either end', () => {
    expectToReach('tail-gun', [[60, 540]]);
    const on = having('tail-gun');
    on.play(1, Key.nextWeapon);
    on.play(3, Key.fire);
    const extras = on.world.missiles.filter(({ traits }) => traits & Trait.extra);
    expect(extras.map(({ dx }) => dx > 0)).toEqual([true, true]);
  });

  test('bombs burst on the floor and the ceiling, beside what stands there', () => {
    const cell = (_, row) => (row < 3 || row >= 15 ? '#' : '.');
    const taken = damageAt(
      { upgrades: ['bombs'], cell },
      [
        [660, 210],
        [660, 870],
      ],
      Key.fire,
    );
    expect(Math.min(...taken)).toBeGreaterThan(300);
  });
});

describe('a hit', () => {
  test('with chain lightning leaps to three more, and no farther', () => {
    const taken = damage(
      ['chain-lightning'],
      [540, 420, 300, 180, 60].map((y) => [900, y]),
    );
    expect(taken.map((each) => each > 0)).toEqual([true, true, true, true, false]);
  });

  test('with flak hurts a neighbour', () => expectToReach('flak', [AHEAD, [900, 650]]));

  test('with point blank does more only up close', () => {
    expect(gain('point-blank', [500, 540])).toBeGreaterThan(1.6);
    expect(gain('point-blank', [1200, 540])).toBeCloseTo(1, 1);
  });

  test('with volatile sets off a whole line', () => {
    const on = having('volatile');
    for (const y of [540, 420, 300, 180]) on.dummy(900, y, { health: 20 });
    on.play(20, Key.fire);
    expect(on.ship.tally.kills).toBe(4);
  });

  test('with stun stops those nearby for a while, and not for good', () => {
    const on = having('stun');
    const [, near, far] = [540, 400, 100].map((y) => on.dummy(900, y));
    on.play(200, Key.fire);
    expect(near.age / far.age).toBeGreaterThan(0.3);
    expect(near.age / far.age).toBeLessThan(0.5);
  });

  test('with stun hurts those nearby, and wipes the bullets among them', () => {
    const on = having('stun');
    const [, near, far] = [540, 400, 100].map((y) => on.dummy(900, y));
    const [, spared] = [680, 1000].map((y) => on.bullet(900, y, 0));
    on.play(40, Key.fire);
    expect([lost(near), lost(far)]).toEqual([45, 0]);
    expect(on.world.enemyMissiles.map(({ id }) => id)).toEqual([spared.id]);
  });
});

describe('the cannon', () => {
  test('with the devourer eats the shots along its way, and hits harder for them', () => {
    const [hungry, fed] = [0, 5].map((shots) => {
      const on = having('eraser');
      const dummy = on.dummy(1600, 540);
      fireBeam(on);
      for (let shot = 0; shot < shots; shot++) on.bullet(700 + 100 * shot, 620, 2);
      on.play(25);
      expect(on.world.enemyMissiles).toEqual([]);
      return lost(dummy);
    });
    expect(fed).toBe(hungry + 5 * 15);
  });

  test('with quick charge is full in half the time', () => {
    const levels = [range(), having('quick-charge')].map((on) => {
      fireBeam(on, 32);
      return on.world.missiles[0].power;
    });
    expect(levels).toEqual([1, 3]);
  });

  test('with overcharge explodes once', () => {
    const on = having('overcharge');
    const [, second, beside] = [AHEAD, [1400, 540], [900, 740]].map(([x, y]) => on.dummy(x, y));
    fireBeam(on);
    on.play(30);
    expect(lost(beside) / lost(second)).toBeCloseTo(0.8, 2);
    expect(on.uses('overcharge')).toHaveLength(1);
  });

  test('with the capacitor fires by itself, but only while the gun does', () => {
    const on = having('capacitor');
    on.play(200);
    on.play(150, Key.fire);
    expect(on.events.filter(({ type }) => type === 'beamFired')).toHaveLength(2);
  });
});

describe('the pod', () => {
  test('with the mirror sends a blocked shot at an enemy', () => {
    const on = having('mirror');
    const dummy = on.dummy(1100, 300);
    on.bullet(400, 540);
    on.play(60);
    expect(lost(dummy)).toBe(55);
  });

  test('with the magnet stops a shot that would pass, but not a shell', () => {
    const on = having('magnet');
    const { id } = on.bullet(600, 610);
    const shell = on.bullet(600, 470, 16, EnemyShot.shell);
    on.play(30);
    expect(on.events.filter(({ type }) => type === 'shotBlocked')).toMatchObject([{ id }]);
    expect([shell.dy, on.ship.health]).toEqual([0, 100]);
  });

  test('with the storm zaps the two nearest, with no key held', () => {
    const taken = damage(
      ['storm'],
      [
        [300, 400],
        [300, 700],
        [300, 820],
        [1200, 540],
      ],
      0,
    );
    expect(taken.map((each) => each > 0)).toEqual([true, true, false, false]);
  });

  test('with the wrecking ball explodes near enemies, wherever it is', () => {
    expect(damage(['wrecker'], [[840, 640]], 0)).toEqual([0]);
    expect(damage(['wrecker'], [[300, 640]], 0)[0]).toBeGreaterThanOrEqual(450);
    expect(damage(['wrecker'], [[840, 640]], Key.force)[0]).toBeGreaterThanOrEqual(450);
  });

  test('is joined by Bits, which fire, stop shots, and come back after a death', () => {
    expect(gain('bits', [900, 540, { wide: true }])).toBeGreaterThan(1.15);
    const on = having('bits');
    on.play(2);
    const { x, y } = on.at(on.ship.bits[0]);
    on.bullet(x, y, 0);
    on.play(2);
    expect(on.world.enemyMissiles).toEqual([]);
    on.ship.health = 1;
    on.place(on.bullet(0, 0, 0), 200, 540);
    on.play(60);
    expect([on.ship.tally.deaths, on.ship.bits.length]).toEqual([1, 2]);
  });
});

describe('flying', () => {
  test('with the afterburner is faster, and burns what follows', () => {
    const on = having('afterburner');
    const dummy = on.dummy(80, 540);
    on.play(20, Key.right);
    expect(on.at(on.ship).x).toBe(200 + 470);
    expect(lost(dummy)).toBeGreaterThan(0);
    on.play(40);
    expect(on.world.missiles).toEqual([]);
  });

  test('with siege mode fires faster only while still', () => {
    const [still, moving] = [0, Key.left].map((keys) => {
      const on = having('siege');
      on.play(200, Key.fire | keys);
      return volleys(on);
    });
    expect(moving).toBe(40);
    expect(still).toBeGreaterThan(60);
  });

  test('with adrenaline fires and charges faster after a near miss', () => {
    const after = (grazes, keys) => {
      const on = having('adrenaline');
      if (grazes) on.bullet(210, 600);
      on.play(48, keys);
      return on;
    };
    expect(volleys(after(true, Key.fire))).toBeGreaterThan(volleys(after(false, Key.fire)) + 3);
    const levels = (on) => on.events.filter(({ type }) => type === 'chargeLevel').length;
    expect([true, false].map((grazes) => levels(after(grazes, Key.charge)))).toEqual([3, 2]);
  });

  test('with the siphon heals by near misses, at a limited rate', () => {
    const on = having('siphon');
    on.ship.health = 50;
    for (const x of [210, 230, 250, 800]) on.bullet(x, 600);
    on.play(50);
    expect([on.ship.outfit.feats.grazes, on.ship.health]).toEqual([4, 54]);
  });

  test('with the stasis field stops near shots, and then must recharge', () => {
    const on = having('stasis');
    const survives = () => {
      const [near, far] = [on.bullet(420, 600, 20), on.bullet(420, 900, 20)];
      on.play(15);
      return [near, far].map((shot) => on.world.enemyMissiles.includes(shot));
    };
    expect(survives()).toEqual([false, true]);
    expect(survives()).toEqual([true, true]);
    on.play(80);
    expect(survives()).toEqual([false, true]);
  });
});

describe('being hit', () => {
  test('with the aegis costs nothing once, and again after it recharges', () => {
    const on = having('aegis');
    const healths = [0, 0, 700].map((wait) => {
      on.play(wait);
      on.hit();
      return on.ship.health;
    });
    expect(healths).toEqual([100, 80, 80]);
  });

  test('with the nova clears shots and hurts enemies nearby', () => {
    const on = having('nova');
    const dummy = on.dummy(500, 300);
    const [, far] = [on.bullet(400, 700, 0), on.bullet(1400, 700, 0)];
    on.hit();
    expect([lost(dummy), on.ship.health]).toEqual([120, 83]);
    expect(on.world.enemyMissiles).toEqual([far]);
  });

  test('with the phoenix is not fatal once in each sector', () => {
    const on = having('phoenix');
    const deaths = [1, 2, 2].map((sector) => {
      on.world.wave.number = sector;
      on.ship.health = 5;
      on.hit();
      return on.ship.tally.deaths;
    });
    expect(deaths).toEqual([0, 0, 1]);
  });
});

describe('a crew', () => {
  function pair(upgrade, y) {
    const on = range({ upgrades: [upgrade], crew: 2 });
    on.place(on.world.ships[1], 200, y);
    return { ...on, mate: on.world.ships[1] };
  }

  test('with the tether burns enemies and cuts shots between two ships', () => {
    const on = pair('tether', 1000);
    const [crossing, aside] = [on.dummy(200, 760), on.dummy(400, 760)];
    on.bullet(300, 880);
    on.play(12);
    expect([lost(crossing) > 0, lost(aside)]).toEqual([true, 0]);
    expect(on.world.enemyMissiles).toEqual([]);
  });

  test('of one has the tether to its pod', () => {
    const [plain, tethered] = [[], ['tether']].map((build) =>
      damage(build, [[500, 540]], Key.force),
    );
    expect(tethered[0]).toBeGreaterThan(plain[0] + 800);
  });

  test('with the repair aura mends within range, and only with enemies about', () => {
    const healths = [
      [700, true],
      [1000, true],
      [700, false],
    ].map(([y, danger]) => {
      const on = pair('repair-aura', y);
      on.play(1);
      for (const ship of on.world.ships) ship.health = 50;
      if (danger) on.dummy(1500, 100);
      on.play(250);
      return on.world.ships.map(({ health }) => health);
    });
    expect(healths).toEqual([
      [54, 54],
      [54, 50],
      [50, 50],
    ]);
  });

  test('with rally fires faster after kills, friends too', () => {
    const [calm, rallied] = [0, 3].map((kills) => {
      const on = pair('rally', 700);
      on.mate.keys = Key.fire;
      for (let kill = 0; kill < kills; kill++) on.dummy(400 + 70 * kill, 540, { health: 1 });
      on.play(90, Key.fire);
      return [volleys(on, 1), volleys(on, 2)];
    });
    expect(rallied[0]).toBeGreaterThan(calm[0] + 5);
    expect(rallied[1]).toBeGreaterThan(calm[1] + 2);
  });
});

describe('upgrades combine', () => {
  test('shards bounce, pierce and carry lightning, in whatever order they were taken', () => {
    const build = ['splitter', 'ricochet', 'lance', 'chain-lightning'];
    for (const order of [build, build.toReversed()]) {
      const on = having(...order);
      on.play(12, Key.fire);
      const shard = on.world.missiles.find(({ traits }) => traits & Trait.shard);
      expect(shard).toMatchObject({ bounces: 2, pierces: 2 });
      expect(shard.traits & Trait.charged).not.toBe(0);
    }
  });

  test("the capacitor's beams eat bullets and explode", () => {
    const on = having('capacitor', 'eraser', 'overcharge');
    on.dummy(1200, 540);
    on.bullet(800, 610, 0);
    on.play(100, Key.fire);
    expect([on.uses('eraser').length, on.uses('overcharge').length]).toEqual([1, 1]);
  });

  test('the magnet feeds the mirror, whose shots pierce', () => {
    const on = having('magnet', 'mirror', 'lance');
    on.bullet(420, 610);
    on.play(12);
    expect(on.world.missiles).toMatchObject([{ weapon: ShotKind.missile, pierces: 2 }]);
  });

  test("the storm's kills explode", () => {
    const on = having('storm', 'volatile');
    on.dummy(560, 540, { health: 5 });
    const beyond = on.dummy(700, 540);
    on.play(20);
    expect(lost(beyond)).toBe(30);
  });
});
