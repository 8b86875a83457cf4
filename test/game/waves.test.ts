import { describe, expect, test } from 'vitest';
import {
  EnemyKind,
  FIELD,
  Key,
  NO_DROP,
  PIXEL,
  stageOf,
  step,
} from '../../src/shooter/sim/index.ts';
import { planWave, pressureOf, scriptOf } from '../../src/shooter/sim/waves/wave-plan.ts';
import { randomJournal } from '../support/journals.ts';
import {
  hold,
  join,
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

describe('plans', () => {
  test('depend on the seed and the wave', () => {
    expect(planWave(rules, 5, 3, 1)).toEqual(planWave(rules, 5, 3, 1));
    const plans = [0, 1, 2, 0xffff_ffff].map((seed) => JSON.stringify(planWave(rules, seed, 3, 1)));
    expect(new Set(plans).size).toBe(4);
  });

  test('bring in all six kinds, one at a time', () => {
    const seen = new Set();
    for (let wave = 1; wave <= 6; wave++) {
      for (const { kind } of planWave(rules, 1, wave, 1)) seen.add(kind);
      expect(seen.size).toBe(wave);
    }
  });

  test('grow with each pilot, and with each lap of the script', () => {
    const sizes = [
      [1, 1],
      [1, 2],
      [31, 2],
    ].map(([wave, pilots]) => planWave(rules, 1, wave, pilots).length);
    expect(sizes[1]).toBeGreaterThan(sizes[0]);
    expect(sizes[2]).toBeGreaterThan(sizes[1]);
  });

  test('are thirty different waves, with a boss on every tenth', () => {
    const { script } = rules.waves;
    expect(new Set(script.map((wave) => JSON.stringify(wave))).size).toBe(30);
    const bosses = Array.from({ length: 40 }, (_, index) => [
      index + 1,
      scriptOf(rules, index + 1).boss,
    ]);
    expect(bosses.filter(([, boss]) => boss !== undefined)).toEqual([
      [10, 0],
      [20, 1],
      [30, 2],
      [40, 0],
    ]);
  });

  test.each(['health', 'fireRate', 'shotSpeed'])(
    'raise %s on the next lap, up to a limit',
    (part) => {
      expect(pressureOf(rules, 31, 1)[part]).toBeGreaterThan(pressureOf(rules, 1, 1)[part]);
      expect(pressureOf(rules, 3000, 4)[part]).toBe(rules.pressure.most[part]);
    },
  );

  test('load every POW armour, and other enemies by chance', () => {
    const spawns = Array.from({ length: 300 }, (_, seed) =>
      planWave(rules, seed, 2 + (seed % 28), 4),
    ).flat();
    const share = (list) =>
      (100 * list.filter(({ drop }) => drop !== NO_DROP).length) / list.length;
    expect(share(spawns.filter(({ kind }) => kind === EnemyKind.powArmour))).toBe(100);
    const ordinary = share(spawns.filter(({ kind }) => kind !== EnemyKind.powArmour));
    expect(Math.abs(ordinary - rules.powerUps.dropPercent)).toBeLessThan(2);
    expect(new Set(spawns.map(({ drop }) => drop))).toEqual(new Set([NO_DROP, 0, 1, 2, 3, 4]));
  });

  test('leave every enemy room to weave, and never stack two', () => {
    for (let wave = 1; wave <= 60; wave++) {
      const spawns = planWave(rules, wave, wave, 1 + (wave % 4));
      for (const { y, kind } of spawns) {
        const { sway } = rules.enemies[kind];
        expect(y - sway).toBeGreaterThanOrEqual(0);
        expect(y + sway + 40 * PIXEL).toBeLessThanOrEqual(FIELD.height);
      }
      expect(new Set(spawns.map(({ at, y }) => `${at} ${y}`)).size).toBe(spawns.length);
    }
  });
});

describe('a match', () => {
  test.each([50, 100])('at %i percent shows its first enemy within 3 s', (speedPercent) => {
    const world = match({ speedPercent });
    run(world, 59);
    expect(world.enemies[0].x).toBeLessThan(FIELD.width);
  });

  test('rests between waves, and sends the same wave however the last one went', () => {
    const [cleared, missed] = [match(), match()];
    missed.ships[0].shield = 1e6;
    clearWave(cleared);
    const finished = cleared.tick;
    for (const world of [cleared, missed]) runUntil(world, 'waveStarted');
    expect(cleared.tick - finished).toBe(ticksIn(rules.waves.breather, cleared));
    expect(cleared.tick).toBeLessThan(missed.tick);
    expect(cleared.wave).toEqual(missed.wave);
    expect(cleared.ships[0].tally.wave).toBe(2);
  });

  test.each([50, 100])(
    'at %i percent drops a power-up within 20 s of holding fire',
    (speedPercent) => {
      for (let seed = 0; seed < 20; seed++) {
        const world = match({ speedPercent, seed });
        step(world, [hold(1, Key.fire)]);
        expect(ofType(run(world, 398), 'powerUpSpawned').length).toBeGreaterThan(0);
      }
    },
  );

  test('starts the next wave while stragglers are still crossing', () => {
    const world = match();
    world.ships[0].shield = 1e6;
    const { at } = world.wave.spawns.at(-1);
    runUntil(world, 'waveStarted');
    expect(world.enemies.length).toBeGreaterThan(0);
    expect(
      Math.abs(world.tick - ticksIn(at + rules.waves.linger + rules.waves.breather, world)),
    ).toBeLessThan(4);
  });

  test('gives enemies the health that their wave calls for', () => {
    const world = match();
    Object.assign(world.wave, { number: 30, resting: true, clock: 1e6 });
    while (world.enemies.length === 0) step(world, []);
    const [{ kind, health }] = world.enemies;
    expect(health).toBe(
      Math.round((rules.enemies[kind].health * pressureOf(rules, 31, 1).health) / 100),
    );
  });

  test('changes stage after every boss, and comes round again', () => {
    expect([0, 1, 10, 11, 20, 21, 30, 31].map((number) => stageOf({ wave: { number } }))).toEqual([
      0, 0, 0, 1, 1, 2, 2, 0,
    ]);
  });

  test('reaches 16 enemies and 32 enemy missiles but never passes them, and no two ids clash', () => {
    const world = match({ pilots: 0, speedPercent: 200 });
    Object.assign(world, { lives: 10_000, wave: { ...world.wave, number: 123 } });
    const most = { enemies: 0, enemyMissiles: 0 };
    for (const entry of randomJournal({ seed: 3, ticks: 4000, churn: true })) {
      step(world, entry);
      most.enemies = Math.max(most.enemies, world.enemies.length);
      most.enemyMissiles = Math.max(most.enemyMissiles, world.enemyMissiles.length);
      const ids = [
        ...world.enemies,
        ...world.missiles,
        ...world.enemyMissiles,
        ...world.powerUps,
      ].map(({ id }) => id);
      expect(new Set(ids.filter((id) => id >= 0 && id < 2 ** 30)).size).toBe(ids.length);
    }
    expect(most).toEqual({ enemies: 16, enemyMissiles: 32 });
    expect(world.wave.number).toBeGreaterThan(128);
  });
});

describe('the wave bonus', () => {
  const paidSeats = (world) => ofType(clearWave(world), 'waveBonus').map(({ seat }) => seat);

  test('gives 500 to each pilot without damage, and is there to win again next wave', () => {
    const world = match({ pilots: 2 });
    world.ships[1].shield = 0;
    shoot(world, world.ships[1]);
    expect(ofType(clearWave(world), 'waveBonus')).toEqual([
      { type: 'waveBonus', wave: 1, seat: 1, points: 500 },
    ]);
    expect(world.ships.map(({ tally }) => tally.score)).toEqual([500, 0]);
    runUntil(world, 'waveStarted');
    expect(paidSeats(world)).toEqual([1, 2]);
  });

  test('is only for a wave flown whole', () => {
    const world = match({ pilots: 2 });
    step(world, [leave(2), join(2), join(3)]);
    expect(paidSeats(world)).toEqual([1]);
  });
});

test('a tally records flawless waves, and how far a pilot got unhurt and without dying', () => {
  const world = match({ pilots: 3 });
  const [first, second] = world.ships;
  const nextWave = () => {
    clearWave(world);
    runUntil(world, 'waveStarted');
  };
  nextWave();
  step(world, [leave(3), join(3), join(4)]);
  second.shield = 0;
  shoot(world, second);
  nextWave();
  wreck(world, second);
  nextWave();
  expect(first.tally.wave).toBe(4);
  expect(
    world.ships.map(({ tally }) => [tally.flawlessWaves, tally.waveUnhurt, tally.waveUndying]),
  ).toEqual([
    [3, 4, 4],
    [1, 2, 3],
    [2, 2, 2],
    [1, 0, 0],
  ]);
});

/** Removes enemies as they enter, until the wave is finished. Returns its last tick's events. */
function clearWave(world) {
  let events = [];
  while (!world.wave.resting) {
    world.enemies = [];
    events = step(world, []);
  }
  return events;
}
