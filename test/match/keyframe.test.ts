import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ProtocolError } from '../../src/kit/protocol/index.ts';
import {
  copyWorld,
  createWorld,
  PIXEL,
  PowerUpKind,
  ShotKind,
  step,
} from '../../src/shooter/sim/index.ts';
import { decodeWorld, encodeWorld, hashWorld } from '../../src/shooter/wire/keyframe.ts';
import {
  addBoss,
  addEnemy,
  addEnemyMissile,
  addMissile,
  addPowerUp,
  give,
  rules,
} from '../game/arena.ts';
import { randomJournal } from '../support/journals.ts';

const TICKS = 900;

const matches = fc.record({
  seed: fc.integer({ min: 0, max: 0xffff_ffff }),
  speedPercent: fc.integer({ min: 50, max: 200 }),
  pilots: fc.integer({ min: 1, max: 4 }),
  firstWave: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constantFrom(10, 11, 20, 21, 30)),
  churn: fc.boolean(),
});

function start({ seed, speedPercent, pilots, firstWave, churn }) {
  const world = createWorld({ ruleset: 'classic-1', seed, speedPercent });
  world.wave.number = firstWave - 1;
  // A trail of power-ups along each seat's row, so that a short match sees all the gear.
  rules.ship.entryY.forEach((y, row) => {
    for (let kind = 0; kind < 5; kind++)
      addPowerUp(world, 200 + 20 * kind, y / PIXEL, kind).id = 5 * row + kind;
  });
  // Random pilots cannot beat a whole boss in so short a match.
  if (firstWave % 10 === 1) addBoss(world).health = 60;
  return { world, journal: randomJournal({ seed, pilots, churn, ticks: TICKS }) };
}

function play(world, journal) {
  return journal.map((entry) => ({ events: step(world, entry), hash: hashWorld(world) }));
}

function busyWorld() {
  const { world, journal } = start({
    seed: 2,
    speedPercent: 100,
    pilots: 4,
    firstWave: 8,
    churn: false,
  });
  play(world, [...journal.slice(0, 150), [{ type: 'leave', seat: 4 }]]);
  const [ship] = world.ships;
  addBoss(world);
  for (const kind of [PowerUpKind.force, PowerUpKind.bits]) give(world, ship, kind);
  addPowerUp(world, 900, 20, PowerUpKind.health);
  addEnemyMissile(world, 900, 20);
  addMissile(world, 900, 60).pierced = [addEnemy(world, 1200, 60).id];
  ship.grazes.push({ id: 5, weapon: ShotKind.force, cooldown: 300 });
  return world;
}

test('the matches played here use every mechanic', () => {
  const seen = new Set();
  for (const options of fc.sample(matches, { seed: 1, numRuns: 15 })) {
    const { world, journal } = start(options);
    for (const entry of journal) for (const { type } of step(world, entry)) seen.add(type);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'beamFired',
      'weaponChanged',
      'forceChanged',
      'shotBlocked',
      'powerUpSpawned',
      'powerUpCollected',
      'powerUpExpired',
      'bossAttack',
      'bossPhase',
      'bossKilled',
    ]),
  );
});

test('the same journal gives the same hash at every tick, and the hash keeps changing', () => {
  fc.assert(
    fc.property(matches, (options) => {
      const [first, second] = [start(options), start(options)].map(({ world, journal }) =>
        play(world, journal),
      );
      expect(second).toEqual(first);
      expect(new Set(first.map(({ hash }) => hash)).size).toBe(TICKS);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test.each([
  ['restored from a keyframe', (world) => decodeWorld(encodeWorld(world))],
  ['copied', copyWorld],
])('a world %s stays identical to the original', (_, duplicate) => {
  fc.assert(
    fc.property(matches, fc.nat(TICKS), (options, cut) => {
      const { world, journal } = start(options);
      for (const entry of journal.slice(0, cut)) step(world, entry);
      const twin = duplicate(world);
      expect(twin).toEqual(world);
      // One after the other, so that anything they share spoils the second.
      expect(play(twin, journal.slice(cut))).toEqual(play(world, journal.slice(cut)));
      expect(twin).toEqual(world);
    }),
    { seed: 2, numRuns: 25 },
  );
});

/** Classic never changes these, and its layout leaves them out. */
const EXPEDITION_ONLY = ['side', 'pierces', 'bounces', 'traits', 'grazed'];

test('every number and flag in a world affects its hash', () => {
  const world = busyWorld();
  const original = hashWorld(world);
  const visit = (holder) => {
    for (const [name, value] of Object.entries(holder)) {
      if (value === null || EXPEDITION_ONLY.includes(name)) continue;
      if (typeof value === 'object') visit(value);
      else if (typeof value !== 'string') {
        holder[name] = typeof value === 'boolean' ? !value : value + 1;
        expect(hashWorld(world), name).not.toBe(original);
        holder[name] = value;
      }
    }
  };
  for (const list of Object.values(world).filter(Array.isArray)) expect(list).not.toEqual([]);
  visit(world);
});

describe('a keyframe is refused', () => {
  test('when cut short or too long', () => {
    const bytes = encodeWorld(busyWorld());
    for (let length = 0; length < bytes.length; length++) {
      expect(() => decodeWorld(bytes.subarray(0, length))).toThrow(ProtocolError);
    }
    expect(() => decodeWorld(Uint8Array.of(...bytes, 0))).toThrow(ProtocolError);
  });

  test('when it names an unknown ruleset', () => {
    const bytes = Buffer.from(encodeWorld(busyWorld()));
    bytes.write('classic-0', bytes.indexOf('classic-1'));
    expect(() => decodeWorld(bytes)).toThrow(new ProtocolError('unknown ruleset "classic-0"'));
  });

  test.each([
    ['enemy', (world) => Object.assign(world.enemies[0], { kind: 6 })],
    ['weapon', (world) => Object.assign(world.docked[0], { weapon: 99 })],
    ['boss', (world) => Object.assign(world.boss, { kind: 3 })],
    ['move', (world) => Object.assign(world.boss, { move: 99 })],
    ['level', (world) => Object.assign(world.ships[0].force, { level: 3 })],
    ['seat', (world) => Object.assign(world.ships[0], { seat: 5 })],
  ])('when it names an unknown %s', (_, spoil) => {
    const world = busyWorld();
    spoil(world);
    expect(() => decodeWorld(encodeWorld(world))).toThrow(ProtocolError);
  });

  test('when damaged, unless it is still a world that can be stepped', () => {
    const bytes = encodeWorld(busyWorld());
    fc.assert(
      fc.property(fc.nat(bytes.length - 1), fc.nat(255), (index, byte) => {
        let world;
        try {
          world = decodeWorld(bytes.with(index, byte));
        } catch (error) {
          expect(error).toBeInstanceOf(ProtocolError);
          return;
        }
        for (let tick = 0; tick < 50; tick++) step(world, []);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});
