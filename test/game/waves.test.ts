import { describe, expect, test } from 'vitest';
import { FIELD, PIXEL, step } from '../../src/game/index.ts';
import { planWave } from '../../src/game/wave-plan.ts';
import { randomJournal } from '../support/journals.ts';
import { join, leave, match, ofType, rules, run, runUntil, shoot } from './arena.ts';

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
    expect([1, 2, 3, 4].map((pilots) => planWave(rules, 1, 1, pilots).length)).toEqual([
      7, 9, 11, 13,
    ]);
    expect([6, 11, 16].map((wave) => planWave(rules, 1, wave, 1).length)).toEqual([10, 13, 16]);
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
    expect(cleared.tick - finished).toBe(50);
    expect(cleared.tick).toBeLessThan(missed.tick);
    expect(cleared.wave).toEqual(missed.wave);
    expect(cleared.ships[0].tally.wave).toBe(2);
  });

  test('reaches 16 enemies and 32 enemy missiles but never passes them, and no two ids clash', () => {
    const world = match({ pilots: 0, speedPercent: 200 });
    Object.assign(world, { lives: 10_000, wave: { ...world.wave, number: 120 } });
    const most = { enemies: 0, enemyMissiles: 0 };
    for (const entry of randomJournal({ seed: 3, ticks: 4000, churn: true })) {
      step(world, entry);
      most.enemies = Math.max(most.enemies, world.enemies.length);
      most.enemyMissiles = Math.max(most.enemyMissiles, world.enemyMissiles.length);
      const ids = [...world.enemies, ...world.missiles, ...world.enemyMissiles].map(({ id }) => id);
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

/** Removes enemies as they enter, until the wave is finished. Returns its last tick's events. */
function clearWave(world) {
  let events = [];
  while (!world.wave.resting) {
    world.enemies = [];
    events = step(world, []);
  }
  return events;
}
