import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBytes, toBytes, varint } from '../../src/kit/codec/codec.ts';
import { protocolOf, UnknownTypeError } from '../../src/kit/protocol/index.ts';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';
import {
  arbitraryMessage,
  arbitraryValue,
  messageTable,
  tableOf,
} from '../support/arbitrary-messages.ts';
import { ALL_GAMES } from '../support/games.ts';
import { toy } from '../toy/game.ts';
import { message } from './frames.ts';

test.each(Object.keys(messageTable))('any %s survives a round trip', (type) => {
  fc.assert(
    fc.property(arbitraryMessage(type), (sent) => {
      expect(decode(encode(sent))).toStrictEqual(sent);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each(ALL_GAMES)('any message of the %s survives a round trip through the kit', (_, game) => {
  const [protocol, table] = [protocolOf(game), tableOf(game)];
  for (const type of Object.keys(table)) {
    fc.assert(
      fc.property(arbitraryMessage(type, table), (sent) => {
        expect(protocol.decode(protocol.encode(sent))).toStrictEqual(sent);
      }),
      { seed: 1, numRuns: 8 },
    );
  }
});

test("a game without the shooter's messages skips them as unknown", () => {
  const shot = encode(message('ShootMissile'));
  expect(() => protocolOf(toy).decode(shot)).toThrow(UnknownTypeError);
});

test('any varint survives a round trip', () => {
  fc.assert(
    fc.property(arbitraryValue(varint.shape), (value) => {
      expect(fromBytes(varint, toBytes(varint, value))).toBe(value);
    }),
    { seed: 2, examples: [[0], [-1], [64], [-(2 ** 31)], [2 ** 31 - 1]] },
  );
});

test('a frame is read from an ArrayBuffer or from the middle of a larger buffer', () => {
  const sent = message('PlayerInput', { keys: 0x111, inputSequence: 9 });
  const bytes = encode(sent);
  expect(decode(bytes.buffer)).toEqual(sent);
  expect(decode(Buffer.from([7, ...bytes, 7]).subarray(1, -1))).toEqual(sent);
});

test('neither a later message nor a failed one disturbs a frame', () => {
  const sent = message('PlayerDied', { playerId: 3 });
  const before = encode(sent);
  expect(() => encode(message('PlayerInput', { keys: 1, inputSequence: -1 }))).toThrow(RangeError);
  const after = encode(sent);
  encode(message('HeartBeat'));
  expect([decode(before), decode(after)]).toEqual([sent, sent]);
});
