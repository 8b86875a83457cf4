import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_KEYFRAME_BYTES } from '../../src/kit/match/checksum.ts';
import { ProtocolError } from '../../src/kit/protocol/index.ts';
import { copyWorld, FIELD, Key, SEATS, step } from '../../src/shooter/sim/index.ts';
import { decodeWorld, encodeWorld, hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { cases } from '../golden/cases.ts';
import { readGolden } from '../golden/files.ts';
import { replay } from '../golden/replay.ts';
import {
  fuzz,
  mutated,
  patience,
  randomBytes,
  sizeOf,
  unlessRefused,
  withinReads,
} from './fuzz.ts';

/** From each golden replay, the world on the tick before each type of event first happens. */
const worlds = cases.flatMap(({ name }) => {
  const golden = readGolden(name);
  const firsts = new Map();
  for (const { world, events } of replay(golden)) {
    for (const { type } of events) if (!firsts.has(type)) firsts.set(type, world.tick - 1);
  }
  const ticks = new Set(firsts.values());
  const found = [];
  for (const { world } of replay(golden)) if (ticks.has(world.tick)) found.push(copyWorld(world));
  return found;
});
const anyWorld = fc.noBias(fc.nat(worlds.length - 1));

/** The path to each number in a world. */
const pathsIn = (value, path = []) =>
  typeof value === 'number'
    ? [path]
    : Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, each]) =>
        pathsIn(each, [...path, key]),
      );

/** Grouped by field, so that a long list gets no more attention than a single number. */
const fields = worlds.map((world) => {
  const groups = new Map();
  for (const path of pathsIn(world)) {
    const field = path.join('.').replace(/\d+/g, '');
    groups.set(field, [...(groups.get(field) ?? []), path]);
  }
  return [...groups.values()];
});

/** The keyframe of a world with some numbers replaced, unless one does not fit its field. */
function withNumbers([index, changes]) {
  const world = structuredClone(worlds[index]);
  for (const [field, item, value] of changes) {
    const paths = fields[index][field % fields[index].length];
    const path = paths[item % paths.length];
    path.slice(0, -1).reduce((holder, key) => holder[key], world)[path.at(-1)] = value;
  }
  try {
    return encodeWorld(world);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return null;
  }
}

const EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 127, 255, 2 ** 15, 65_535, 2 ** 22, 2 ** 30, 2 ** 31 - 1];
const edge = fc.constantFrom(...EDGES, ...EDGES.slice(1).map((value) => -value), 2 ** 32 - 1);
const any = fc.noBias(fc.nat(0xffff));
const extreme = fc
  .tuple(anyWorld, fc.array(fc.tuple(any, any, fc.noBias(edge)), { minLength: 1, maxLength: 3 }))
  .map(withNumbers)
  .filter((bytes) => bytes !== null);
const damaged = mutated(anyWorld.map((index) => encodeWorld(worlds[index])));

const PRESSES = [Key.fire | Key.right, Key.force | Key.charge, Key.nextWeapon | Key.fire | Key.up];

/** Does what a page does with a keyframe. */
function play(world) {
  // The playfield draws a boss's dash and a beam's wake piece by piece, so their lengths are work.
  const { boss, missiles } = world;
  const lengths = [boss?.x, boss?.y, boss?.width, boss?.targetX, boss?.targetY];
  for (const length of [...lengths, ...missiles.map(({ height }) => height)]) {
    if (Math.abs(length) > 25 * FIELD.width) throw new Error(`a length of ${length} was accepted`);
  }
  for (const keys of PRESSES) {
    step(
      world,
      SEATS.map((seat) => ({ type: 'keys', seat, keys })),
    );
    hashWorld(world);
    for (let tick = 0; tick < 8; tick++) step(world, []);
  }
  hashWorld(copyWorld(world));
}

describe('a keyframe is refused, or is a world that can be stepped and hashed', patience, () => {
  test.each([
    ['random bytes', randomBytes(200), 0],
    ['damaged keyframes', damaged, 100],
    ['extreme numbers', extreme, 300],
  ])('%s', (_, keyframes, leastAccepted) => {
    let accepted = 0;
    fuzz(1500, keyframes, (bytes) => {
      const world = unlessRefused(() => decodeWorld(bytes));
      if (!world) return;
      accepted++;
      expect(sizeOf(world)).toBeLessThanOrEqual(bytes.length);
      play(world);
    });
    expect(accepted).toBeGreaterThanOrEqual(leastAccepted);
  });
});

test('no byte of a keyframe is read twice', patience, () => {
  fuzz(150, damaged, (bytes) => withinReads(bytes, bytes.length + 1, decodeWorld));
});

describe('a keyframe bomb', () => {
  const crowded = (count, pierced) => {
    const world = copyWorld(worlds.find(({ missiles }) => missiles.length > 0));
    world.missiles = Array(count).fill({ ...world.missiles[0], pierced: Array(pierced).fill(1) });
    return encodeWorld(world);
  };

  test('is refused unread when it is over the size limit', () => {
    const bytes = crowded(300, 1000);
    expect(bytes.length).toBeGreaterThan(MAX_KEYFRAME_BYTES);
    expect(withinReads(bytes, 0, decodeWorld)).toBeUndefined();
  });

  test('is refused when one more shot would not fit in the next keyframe', () => {
    expect(() => decodeWorld(crowded(4096, 0))).toThrow(ProtocolError);
  });
});
