import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ProtocolError } from '../../src/kit/codec/errors.ts';
import { decodeData, encodeData } from '../../src/kit/define/data/codec.ts';
import { copyData } from '../../src/kit/define/data/copy.ts';
import { findDifference, findNonPlain } from '../../src/kit/define/data/paths.ts';
import { MAX_WORLD_BYTES, MAX_WORLD_DEPTH } from '../../src/kit/define/limits.ts';
import { decodeState, encodeState } from '../../src/kit/define/state.ts';

const RUNS = { seed: 14, numRuns: 500 };

const number = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.integer(),
  fc.constantFrom(0, -0, 2 ** 31, -(2 ** 31), 2 ** 53, Number.MIN_VALUE, -Number.MAX_VALUE),
);
const text = fc.string({ unit: fc.nat(0xffff).map((unit) => String.fromCharCode(unit)) });
const key = fc.oneof(
  text,
  fc.constantFrom('x', 'y', '', '__proto__', 'constructor', 'length', '\ud800', '-1', '01', '1.5'),
  fc.constantFrom('0', '2', '10', '4294967294', '4294967295'),
);
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(number, text, key, fc.constantFrom(null, true, false, undefined)),
    fc.array(tie('data'), { maxLength: 5 }),
    fc.sparseArray(tie('data'), { maxLength: 6 }),
    fc
      .tuple(fc.array(fc.tuple(key, tie('data')), { maxLength: 10 }), fc.nat(5))
      .map(([entries, kind]) =>
        Object.setPrototypeOf(Object.fromEntries(entries), kind ? Object.prototype : null),
      ),
  ),
}));

/** All that a game could tell two values apart by. */
function spelled(value): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || !value) return Object.is(value, -0) ? '-0' : String(value);
  const fields = Object.entries(value).map(([name, field]) => `${spelled(name)}:${spelled(field)}`);
  const kind = Object.getPrototypeOf(value)?.constructor.name;
  return `${kind} ${Array.isArray(value) && value.length} {${fields}}`;
}

const objectsIn = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

const stateOf = (world) => {
  const setup = { ruleset: 'a-1', seed: 1, speedPercent: 100 };
  return { setup, tick: 0, over: false, present: [], runs: [], world };
};
const nested = (depth: number) => (depth === 1 ? { end: 1 } : { in: nested(depth - 1) });

describe.each([
  ['a copy', copyData],
  ['the codec', (value) => decodeData(encodeData(value))],
])('%s', (_, pass) => {
  test('changes nothing that a game can see, and shares no object', () => {
    fc.assert(
      fc.property(data, (value) => {
        const passed = pass(value);
        expect(spelled(passed)).toBe(spelled(value));
        expect(encodeData(passed)).toEqual(encodeData(value));
        const before = new Set(objectsIn(value));
        expect(objectsIn(passed).some((object) => before.has(object))).toBe(false);
      }),
      RUNS,
    );
  });

  test('keeps the order of keys as a world changes shape', () => {
    const edits = fc.array(fc.tuple(key, fc.option(number)), { maxLength: 30 });
    fc.assert(
      fc.property(edits, (list) => {
        const [straight, passed] = [(world) => world, pass].map((between) =>
          list.reduce((world, [name, value]) => {
            if (value === null) delete world[name];
            else world[name] = value;
            return between(world);
          }, {}),
        );
        expect(spelled(passed)).toBe(spelled(straight));
      }),
      { ...RUNS, numRuns: 200 },
    );
  });

  test('treats __proto__ as a key like any other', () => {
    const passed = pass(JSON.parse('{"__proto__":{"admin":true}}'));
    expect([passed.admin, Object.keys(passed)]).toEqual([undefined, ['__proto__']]);
  });

  test('gives what can be changed, also from a frozen constant', () => {
    const passed = pass(Object.freeze({ list: Object.freeze([Object.freeze({ x: 1 })]) }));
    expect(objectsIn(passed).map(Object.isFrozen)).toEqual([false, false, false]);
  });
});

test('the bytes are pinned, since stored matches hold them', () => {
  const value = { b: [-(2 ** 31), -0, null], a: { b: 'a\ud800', 7: true } };
  expect(Buffer.from(encodeData(value)).toString('hex')).toBe(
    '0904' +
      '0002c401' +
      '0806' +
      '05ffffffff0f' +
      '068000000000000000' +
      '00' +
      '0202c201' +
      '0904' +
      '04026e02' +
      '00070604c20180e006',
  );
});

test.each([
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, 'world'],
  [{ ball: { vx: 0 } }, { ball: { vx: -0 } }, 'world.ball.vx'],
  [{ list: [1, undefined] }, { list: Object.assign([1], { length: 2 }) }, 'world.list'],
  [{ 'a b': [0, '1'] }, { 'a b': [0, 1] }, 'world["a b"][1]'],
])('%j and %j have different bytes, and differ at %s', (left, right, path) => {
  expect(encodeData(left)).not.toEqual(encodeData(right));
  expect(findDifference(left, right)?.path).toBe(path);
});

describe('a world that is not plain data is refused, with the path', () => {
  const circle = { next: {} };
  circle.next = circle;
  test.each([
    [Number.NaN, ' is NaN'],
    [-Infinity, ' is -Infinity'],
    [1n, ' is a bigint'],
    [() => 1, ' is a function'],
    [Symbol(), ' is a symbol'],
    [new Map(), ' is an instance of Map'],
    [new Date(0), ' is an instance of Date'],
    [new Uint8Array(1), ' is an instance of Uint8Array'],
    [new (class Ball {})(), ' is an instance of Ball'],
    [circle, '.next is a circular reference'],
    [Object.assign([1], { [-1]: 0 }), '[-1] is a named property of an array'],
    [Object.assign([], { 2: 0, 0.5: 0 }), '[0.5] is a named property of an array'],
    [Object.assign([], { total: 0 }), '.total is a named property of an array'],
  ])('%#', (value, fault) => {
    expect(() => encodeState(stateOf({ unset: undefined, things: [value] }))).toThrow(
      `The world must be plain data, but world.things[0]${fault}.`,
    );
    expect(findNonPlain(value, 'it')).toBe(`it${fault}`);
  });
});

test('a world may be nested to the limit, and no deeper', () => {
  const deepest = stateOf(nested(MAX_WORLD_DEPTH));
  expect(decodeState(encodeState(deepest))).toEqual(deepest);
  expect(() => encodeState(stateOf(nested(MAX_WORLD_DEPTH + 1)))).toThrow('nested over 64 deep');
});

test('a world may fill the limit of bytes, and no more', () => {
  const ofNulls = (count: number) => stateOf(new Array(count).fill(null));
  const fitting = MAX_WORLD_BYTES - (encodeState(ofNulls(100_000)).length - 100_000);
  expect(encodeState(ofNulls(fitting)).length).toBe(MAX_WORLD_BYTES);
  expect(() => encodeState(ofNulls(fitting + 1))).toThrow(`is ${MAX_WORLD_BYTES + 1} bytes`);
});

test('a world too large to measure is refused without being walked to its end', () => {
  const doubling = (depth: number) => (depth ? new Array(2).fill(doubling(depth - 1)) : 0);
  for (const world of [Object.assign([], { 4e9: 0 }), doubling(60)]) {
    expect(() => encodeState(stateOf(world))).toThrow(`and the limit is ${MAX_WORLD_BYTES}.`);
  }
});

test('damaged bytes give plain data or a ProtocolError, and cut ones the error', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(11), fc.nat(255))), { minLength: 1 });
  fc.assert(
    fc.property(data, damage, (value, changes) => {
      const bytes = encodeData(value);
      const cut = bytes.subarray(0, changes[0][0] % bytes.length);
      expect(() => decodeData(cut)).toThrow(ProtocolError);
      for (const [at, byte] of changes) {
        bytes[at % bytes.length] = byte;
        try {
          encodeData(decodeData(bytes));
        } catch (error) {
          expect(error).toBeInstanceOf(ProtocolError);
        }
      }
    }),
    RUNS,
  );
});

test.each([
  ['NaN', '067ff8000000000000'],
  ['a negative length', '0801'],
  ['a length beyond the bytes', '08feffffff0f'],
  ['a string that was never spelled', '070a00'],
  ['a hole outside an array', '04'],
  ['an unknown tag', '0b'],
  ['bytes after the end', '0000'],
  ['endless nesting', '0802'.repeat(100_000)],
])('decoding refuses %s', (_, hex) => {
  expect(() => decodeData(Buffer.from(hex, 'hex'))).toThrow(ProtocolError);
});

test('plain data that is no match is no keyframe', () => {
  for (const value of [null, [], { ...stateOf({}), world: 1 }, { ...stateOf({}), tick: 0.5 }]) {
    expect(() => decodeState(encodeData(value))).toThrow(ProtocolError);
  }
});
