import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compress, decompress } from '../../src/kit/codec/lz4.ts';
import { ProtocolError } from '../../src/kit/protocol/index.ts';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';
import { repetitiveBytes } from '../support/arbitrary-messages.ts';
import { bytesOf, frame, hexOf, isCompressed, message, unguardedBlock } from './frames.ts';

/** Bytes in which no four repeat. */
const counting = (length) => Array.from({ length }, (_, index) => index + 1);
/** A message whose payload is four bytes longer than `bytes`. */
const carrying = (bytes) =>
  message('Keyframe', { index: 0, count: 1, bytes: new Uint8Array(bytes) });

describe('a message', () => {
  test('is compressed from a payload of 128 bytes, and no sooner', () => {
    const [small, large] = [127, 128].map((size) => encode(carrying(Array(size - 4).fill(7))));
    expect(small).toHaveLength(12 + 127);
    expect(isCompressed(small)).toBe(false);
    expect(large.subarray(0, 14)).toEqual(frame('8700', '0080'));
    expect(hexOf(decompress(large.subarray(14), 128))).toBe(`0001007c${'07'.repeat(124)}`);
  });

  test('stays plain when nothing in it repeats', () => {
    expect(encode(carrying(counting(200)))).toEqual(
      frame('0700', `000100c8${hexOf(counting(200))}`),
    );
  });

  test('is compressed only when that saves a byte, its size field included', () => {
    const savings = counting(20).map((repeated) => {
      const bytes = [...counting(30), ...counting(3 + repeated), ...counting(200).slice(100)];
      const payload = Uint8Array.from([0, 1, 0, bytes.length, ...bytes]);
      const saving = payload.length - (2 + compress(payload).length);
      const sent = encode(carrying(bytes));
      expect(isCompressed(sent)).toBe(saving > 0);
      expect(sent).toHaveLength(12 + payload.length - Math.max(saving, 0));
      return saving;
    });
    expect(savings).toEqual(expect.arrayContaining([-1, 0, 1]));
  });

  test('is read even if its sender gained nothing by compressing it', () => {
    expect(decode(frame('8061', '0004 40 00100001')).payload).toEqual({
      keys: 16,
      inputSequence: 1,
    });
  });
});

describe('compressing', () => {
  test('turns a match that lz4js starts too late into literals', () => {
    const source = Uint8Array.from([...counting(20), ...counting(4), 90, 91, 92, 93, 94, 95, 96]);
    expect(() => decompress(unguardedBlock(source), 31)).toThrow(/too near/);
    expect(hexOf(compress(source))).toBe(`f010${hexOf(source)}`);
  });

  test.each([14, 15, 16])('keeps the matches before a mended ending of %i literals', (length) => {
    const ending = [...counting(90).slice(101 - length), 5, 6, 7, 8, 91, 92, 93, 94, 95, 96, 97];
    const source = Uint8Array.from([...counting(8), ...counting(8), ...ending]);
    expect(() => decompress(unguardedBlock(source), source.length)).toThrow(/too near/);
    const token = { 14: 'e0', 15: 'f000', 16: 'f001' }[length];
    expect(compress(source)).toEqual(bytesOf(`84 0102030405060708 0800 ${token} ${hexOf(ending)}`));
  });

  test('gives no block when there is no match', () => {
    expect(compress(Uint8Array.from(counting(200)))).toBeNull();
  });

  test('gives a block that opens again, whatever was compressed before', () => {
    fc.assert(
      fc.property(repetitiveBytes(2000), repetitiveBytes(2000), (source, other) => {
        const block = compress(source);
        fc.pre(block !== null);
        expect(hexOf(decompress(block, source.length))).toBe(hexOf(source));
        compress(other);
        expect(hexOf(compress(source))).toBe(hexOf(block));
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});

describe('decompressing', () => {
  test('takes a match that starts 12 bytes from the end and stops 5 from it', () => {
    expect(hexOf(decompress(bytesOf('13 aa 0100 50 0102030405'), 13))).toBe(
      `${'aa'.repeat(8)}0102030405`,
    );
  });

  test.each([
    ['no bytes', '', 0, /cut short/],
    ['a distance of 0', '13 aa 0000 50 0102030405', 13, /outside/],
    ['a match from before the start', '13 aa 0200 50 0102030405', 13, /outside/],
    ['a match that starts 11 bytes from the end', '12 aa 0100 50 0102030405', 12, /too near/],
    ['a match that stops 4 bytes from the end', '14 aa 0100 40 01020304', 13, /too near/],
    ['a match of 15 MB', `1f aa 0100 ${'ff'.repeat(60_000)} 00 50 0102030405`, 65_535, /past/],
    ['no closing literals', '13 aa 0100', 13, /cut short/],
    ['half a distance', '13 aa 01', 13, /cut short/],
    ['literals that are missing', '50 0102', 5, /cut short/],
    ['a length that never ends', 'f0 ffff', 600, /cut short/],
    ['too few bytes', '30 010203', 4, /yields 3/],
    ['too many bytes', '30 010203', 2, /yields 3/],
  ])('refuses a block with %s', (_, block, size, reason) => {
    expect(() => decompress(bytesOf(block), size)).toThrow(ProtocolError);
    expect(() => decompress(bytesOf(block), size)).toThrow(reason);
  });
});
