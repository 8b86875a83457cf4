// What the golden replays cover, and that each of their worlds can be stored and copied.
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  BossAttack,
  BossKind,
  copyWorld,
  PowerUpKind,
  RULESETS,
  rulesetOf,
  ShotKind,
  step,
  TICKS_PER_SECOND,
} from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { decodeWorld, encodeWorld, hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { cases } from './cases.ts';
import { readGolden } from './files.ts';
import { replay } from './replay.ts';

test.each(cases)(
  '$name gives a keyframe that restores the whole world, every second',
  ({ name }) => {
    for (const { world } of replay(readGolden(name))) {
      if (world.tick % TICKS_PER_SECOND === 0) {
        deepStrictEqual(decodeWorld(encodeWorld(world)), world);
      }
    }
  },
);

test.each(cases)(
  '$name gives copies that are whole, and share nothing that changes',
  ({ name }) => {
    for (const { world } of replay(readGolden(name))) {
      if (world.tick % (5 * TICKS_PER_SECOND) !== 0) continue;
      const before = hashWorld(world);
      const copy = copyWorld(world);
      deepStrictEqual(copy, world);
      for (let tick = 0; tick < 10; tick++) step(copy, []);
      expect(hashWorld(world)).toBe(before);
    }
  },
);

describe('together, the goldens show', () => {
  const events = [];
  const damaging = new Set();
  const lastWaves = new Map();
  const expedition = { events: [], upgrades: new Set(), hulls: new Set() };
  let runs = 0;
  beforeAll(() => {
    for (const { name, setup } of cases) {
      for (const tick of replay(readGolden(name))) {
        (tick.world.journey ? expedition.events : events).push(...tick.events);
        for (const { outfit } of tick.world.journey ? tick.world.ships : []) {
          expedition.hulls.add(outfit.build.hull);
          for (const upgrade of outfit.build.upgrades) expedition.upgrades.add(upgrade);
        }
        lastWaves.set(
          setup.ruleset,
          Math.max(lastWaves.get(setup.ruleset) ?? 0, tick.world.wave.number),
        );
        runs = Math.max(runs, tick.world.ships.length + tick.world.docked.length);
        for (const { tally } of tick.world.ships) {
          for (const kind of Object.values(ShotKind)) {
            if (tally.weaponDamage[kind] > 0) damaging.add(kind);
          }
        }
      }
    }
  }, 120_000);
  const seen = (type, field) =>
    new Set(events.filter((event) => event.type === type).map((event) => event[field]));

  test.each([...RULESETS.keys()])('%s, past the wave where its script starts again', (id) => {
    expect(lastWaves.has(id), 'It needs a case in test/golden/cases.ts').toBe(true);
    const { content, waves } = rulesetOf(id);
    expect(lastWaves.get(id)).toBeGreaterThan(content?.lapLength ?? waves.script.length + 1);
  });

  test('every type of event', () => {
    // Types do not exist at run time, and a list kept here would miss the next one.
    const source = readFileSync(
      new URL('../../src/shooter/sim/model/events.ts', import.meta.url),
      'utf8',
    );
    const types = Array.from(source.matchAll(/type: '(\w+)'/g), ([, type]) => type);
    const shown = [...events, ...expedition.events].map(({ type }) => type);
    expect(new Set(shown)).toEqual(new Set(types));
  });

  test("an expedition's every sector flown to its boss's end, and every hull and upgrade", () => {
    const { sectors, hulls, upgrades } = EXPEDITION_1.content;
    const beaten = expedition.events.filter(({ type }) => type === 'bossKilled');
    expect(new Set(beaten.map(({ kind }) => kind))).toEqual(new Set(sectors.keys()));
    expect(expedition.hulls).toEqual(new Set(hulls.keys()));
    expect(expedition.upgrades).toEqual(new Set(upgrades.keys()));
  });

  test.each([
    ['every boss beaten', 'bossKilled', 'kind', Object.values(BossKind)],
    ['every boss attack', 'bossAttack', 'attack', Object.values(BossAttack).slice(1)],
    ['every power-up', 'powerUpCollected', 'kind', Object.values(PowerUpKind)],
    ['every beam', 'beamFired', 'level', [1, 2, 3]],
  ])('%s', (_, type, field, all) => {
    expect(seen(type, field)).toEqual(new Set(all));
  });

  test('damage from every gun and pod', () => {
    expect(damaging).toEqual(new Set(Object.values(ShotKind)));
  });

  test('seats that change hands', () => {
    expect(runs).toBeGreaterThan(4);
  });
});
