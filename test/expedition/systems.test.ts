// The real sectors, flown by pilots who press keys at random, leave, come back and are replaced.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ProtocolError } from '../../src/kit/protocol/index.ts';
import { startLeg } from '../../src/shooter/sim/expedition/route/stages.ts';
import { overlaps } from '../../src/shooter/sim/expedition/terrain/terrain.ts';
import {
  copyWorld,
  createWorld,
  FIELD,
  MAX_MATCH_TICKS,
  Stage,
  step,
} from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { decodeWorld, encodeWorld, hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { randomJournal } from '../support/journals.ts';

const { content, id: ruleset } = EXPEDITION_1;
const BOSS_PATIENCE = content.pressure.rage.after * 1.25;

/** Yields after each tick. The crew has lives to spare, and a boss that outlasts `patience` falls. */
function* fly({ sector, seed, speedPercent, ticks, pilots = 4, patience = BOSS_PATIENCE }) {
  const world = createWorld({ ruleset, seed, speedPercent });
  const { journey } = world;
  const rules = EXPEDITION_1;
  const ctx = { world, journey, content, rules, baseRules: rules, time: speedPercent, events: [] };
  if (sector > 0) startLeg(ctx, { sector, terms: 0 });
  journey.drafts = 3;
  const journal = randomJournal({ seed, ticks, pilots, churn: true });
  for (const entry of journal) {
    world.lives = 9;
    if (journey.boss?.age > patience) for (const enemy of world.enemies) enemy.health = 0;
    yield { ctx, world, journey, journal, events: step(world, entry) };
  }
}

/** The paths of the numbers in a value. */
const pathsIn = (value, path = []) =>
  typeof value === 'number'
    ? [path]
    : Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, each]) =>
        pathsIn(each, [...path, key]),
      );

/** Those paths by field, so that a long list gets no more attention than a single number. */
function fieldsIn(world) {
  const groups = {};
  for (const path of pathsIn(world)) {
    const field = path.join('.').replace(/\d+/g, '');
    groups[field] = [...(groups[field] ?? []), path];
  }
  return Object.values(groups);
}

const holderOf = (value, path) => path.slice(0, -1).reduce((holder, key) => holder[key], value);

const isOutside = ({ x, y, width, height }) =>
  x < 0 || y < 0 || x + width > FIELD.width || y + height > FIELD.height;

describe.each(content.sectors.map(({ id }, sector) => [id, sector]))('%s', (_, sector) => {
  const samples = [];

  test('keeps ships out of walls, ids apart, and the world fit for a keyframe', () => {
    const plan = { sector, seed: sector + 1, speedPercent: 200, ticks: 3000 };
    let legs = 0;
    for (const { ctx, world, journey } of fly(plan)) {
      legs ||= journey.route.length;
      if (journey.route.length > legs) return;
      const stuck = world.ships.find((ship) => overlaps(ctx, ship) || isOutside(ship));
      if (stuck) expect.fail(`Seat ${stuck.seat} is in a wall on tick ${world.tick}`);
      if (world.tick % 20 !== 0) continue;
      const ids = [world.enemies, world.enemyMissiles, world.missiles, world.powerUps]
        .flat()
        .map(({ id }) => id);
      expect(new Set(ids).size, `ids on tick ${world.tick}`).toBe(ids.length);
      if (world.tick % 60 !== 0) continue;
      // This also finds a fraction or a negative zero, which no keyframe can hold.
      expect(decodeWorld(encodeWorld(world))).toEqual(world);
      samples.push(copyWorld(world));
    }
    expect.fail('The sector never ended');
  });

  test('plays on alike from a copy and from a keyframe', () => {
    const journal = randomJournal({ seed: 1, ticks: 40 });
    expect(samples).not.toEqual([]);
    for (const sample of samples.filter((_, index) => index % 5 === 0)) {
      const before = hashWorld(sample);
      const ends = [copyWorld(sample), decodeWorld(encodeWorld(sample))].map((twin) => {
        for (const entry of journal) step(twin, entry);
        return hashWorld(twin);
      });
      expect([ends[0], hashWorld(sample)]).toEqual([ends[1], before]);
    }
  });

  test('refuses a keyframe with an extreme number, or can step it', () => {
    const fields = samples.map(fieldsIn);
    const any = fc.noBias(fc.nat(0xffff));
    const extreme = fc.noBias(fc.constantFrom(-1, 0, 1, 5, 200, 255, 2 ** 22, 2 ** 30, -(2 ** 22)));
    const pick = (list, index) => list[index % list.length];
    const property = fc.property(any, any, any, extreme, (sample, field, item, value) => {
      const spoilt = structuredClone(pick(samples, sample));
      const path = pick(pick(pick(fields, sample), field), item);
      holderOf(spoilt, path)[path.at(-1)] = value;
      let world;
      try {
        world = decodeWorld(encodeWorld(spoilt));
      } catch (error) {
        if (error instanceof ProtocolError || error instanceof RangeError) return;
        throw error;
      }
      const play = () => {
        for (let tick = 0; tick < 4; tick++) step(world, []);
        hashWorld(world);
      };
      expect(play, `${path.join('.')} = ${value}`).not.toThrow();
    });
    fc.assert(property, { seed: sector, numRuns: 150, endOnFailure: true });
  });
});

test('an hour of laps stays within a keyframe, and no warp hurts anyone', () => {
  const plan = {
    sector: 0,
    seed: 3,
    speedPercent: 200,
    ticks: MAX_MATCH_TICKS,
    pilots: 1,
    patience: 0,
  };
  let last;
  for (const { world, journey, events } of fly(plan)) {
    if (journey.stage === Stage.warp && journey.wins > journey.lap) journey.chosen = 1;
    const hasWarped = events.some(({ type }) => type === 'sectorStarted');
    if (hasWarped) expect(events.filter(({ type }) => type === 'shipDamaged')).toEqual([]);
    if (world.tick % 500 === 0) decodeWorld(encodeWorld(world));
    last = world;
  }
  expect(last.journey.lap).toBeGreaterThan(8);
  expect(decodeWorld(encodeWorld(last))).toEqual(last);
});

test.each([undefined, { difficulty: 'hard' }, { difficulty: 'unknown' }])(
  'the options %j are the same after a keyframe',
  (options) => {
    const world = createWorld({ ruleset, seed: 1, speedPercent: 100, options });
    expect(world.setup.options).toEqual({
      difficulty: options?.difficulty === 'hard' ? 'hard' : 'normal',
    });
    expect(decodeWorld(encodeWorld(world)).setup).toEqual(world.setup);
  },
);
