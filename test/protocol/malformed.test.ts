import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ProtocolError, UnknownTypeError } from '../../src/kit/protocol/index.ts';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';
import { anyMessage } from '../support/arbitrary-messages.ts';
import { bytesOf, frame } from './frames.ts';

const zeros = (count) => '00'.repeat(count);
const listOf = (count, bytes) => count.toString(16).padStart(2, '0') + zeros(count * bytes);

test.each([
  ['no bytes', bytesOf(''), /cut short/],
  ['a short header', frame('0001').subarray(0, 11), /cut short/],
  ['a short payload', frame('0061', '0010 00'), /cut short/],
  ['a byte after the payload', frame('0061', '0010 0001 00'), /too many/],
  ['a payload where none belongs', frame('0001', '00'), /too many/],
  ['a count with too few records', frame('0040', `00 00 02 ${zeros(8)}`), /cut short/],
  ['a boss flag with no boss', frame('0040', '00 00 00 00 0001 01'), /cut short/],
  ['51 leaderboard entries', frame('0501', `00 33 00000000 00 ${zeros(51 * 57)}`), /cap of 50/],
  ['a text over its cap', frame('0261', `0101 ${'61'.repeat(257)}`), /cap of 256/],
  ['a text that is not UTF-8', frame('0261', '0002 c328'), /UTF-8/],
  ['a char[n] cut inside a character', frame('0012', `${'61'.repeat(63)} c3`), /UTF-8/],
  ['an unknown phase', frame('0260', '09'), /not one of/],
  ['half a command', frame('0701', '00'), /cut short/],
  ['13 commands on one tick', frame('0701', zeros(26)), /more than 12/],
  ['half a payload size', frame('8061', '00'), /cut short/],
  ['a payload size with no block', frame('8061', '0004'), /cut short/],
  ['a sound block of the wrong payload', frame('8061', '0005 50 0010000100'), /too many/],
])('a frame with %s is refused', (_, bytes, reason) => {
  expect(() => decode(bytes)).toThrow(ProtocolError);
  expect(() => decode(bytes)).toThrow(reason);
});

test.each([
  ['players', 4, 23, 0, 8],
  ['missiles', 32, 8, 1, 7],
  ['enemies', 16, 8, 2, 6],
  ['enemyMissiles', 32, 8, 3, 5],
  ['forces', 4, 7, 7, 1],
  ['bits', 8, 6, 8, 0],
])('a snapshot’s %s stop at %i', (name, cap, recordBytes, before, after) => {
  const holding = (count) =>
    frame('0040', zeros(before) + listOf(count, recordBytes) + zeros(after));
  expect(decode(holding(cap)).payload[name]).toHaveLength(cap);
  expect(() => decode(holding(cap + 1))).toThrow(ProtocolError);
});

test.each(['0000', '7fff', 'ffff'])(
  'type %s is refused in a way that a client can skip',
  (code) => {
    expect(() => decode(frame(code))).toThrow(UnknownTypeError);
    expect(() => decode(frame(code))).toThrow(ProtocolError);
  },
);

test('a damaged frame gives a message or a ProtocolError, and nothing else', () => {
  const outcomes = { read: 0, refused: 0 };
  const flips = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(anyMessage, flips, fc.nat(2), (sent, changes, cut) => {
      const bytes = encode(sent);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      try {
        decode(bytes.subarray(0, bytes.length - cut));
        outcomes.read++;
      } catch (error) {
        expect(error).toBeInstanceOf(ProtocolError);
        outcomes.refused++;
      }
    }),
    { seed: 3, numRuns: 1500 },
  );
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100);
});
