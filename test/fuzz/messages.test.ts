import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromBytes, toBytes } from '../../src/kit/codec/codec.ts';
import { compress, decompress } from '../../src/kit/codec/lz4.ts';
import { ProtocolError, protocolOf } from '../../src/kit/protocol/index.ts';
import { frame, hexOf, isCompressed } from '../protocol/frames.ts';
import { anyMessageOf, repetitiveBytes, tableOf } from '../support/arbitrary-messages.ts';
import { onEachGame } from '../support/games.ts';
import {
  fuzz,
  mutated,
  patience,
  randomBytes,
  sizeOf,
  unlessRefused,
  withinReads,
} from './fuzz.ts';

const MAX_PAYLOAD_BYTES = 0xffff;
const hex16 = (value) => value.toString(16).padStart(4, '0');

/** One literal, a match that repeats it `length` times, and the five literals that must end a block. */
function bomb(length) {
  const extra = length - 19;
  const lengthBytes = [...Array(Math.floor(extra / 255)).fill(255), extra % 255];
  return Uint8Array.from([0x1f, 0, 1, 0, ...lengthBytes, 0x50, 0, 0, 0, 0, 0]);
}

onEachGame(({ game }) => {
  const { decode, encode } = protocolOf(game);
  const messageTable = tableOf(game);
  const entries = Object.values(messageTable);
  const anyMessage = anyMessageOf(messageTable);

  describe(
    'a frame is refused, or holds at most two values for each byte of payload',
    patience,
    () => {
      const headed = fc
        .tuple(fc.constantFrom(...entries), fc.constantFrom(0, 0x8000), randomBytes(40))
        .map(([{ code }, flag, body]) => frame(hex16(code + flag), hexOf(body)));

      test.each([
        ['random bytes', randomBytes(64), 0],
        ['random bytes under a real header', headed, 10],
        ['damaged messages', mutated(anyMessage.map(encode)), 100],
      ])('%s', (_, frames, leastAccepted) => {
        let accepted = 0;
        fuzz(1500, frames, (bytes) => {
          const message = unlessRefused(() => decode(bytes));
          if (!message) return;
          accepted++;
          const size = isCompressed(bytes) ? (bytes[12] << 8) | bytes[13] : bytes.length - 12;
          expect(sizeOf(message.payload)).toBeLessThanOrEqual(2 * size);
          // A room may answer with the header that it was sent.
          expect(() => encode(message)).not.toThrow();
        });
        expect(accepted).toBeGreaterThanOrEqual(leastAccepted);
      });
    },
  );

  test('no byte of a payload is read twice', patience, () => {
    const textless = entries.filter(
      ({ payload }) => !/"(chars|text)"/.test(JSON.stringify(payload)),
    );
    const payloads = anyMessage
      .filter(({ type }) => textless.includes(messageTable[type]))
      .chain(({ type, payload }) => {
        const codec = messageTable[type].payload;
        return fc.tuple(fc.constant(codec), mutated(fc.constant(toBytes(codec, payload))));
      });
    fuzz(500, payloads, ([codec, bytes]) => {
      withinReads(bytes, bytes.length + 1, (view) => fromBytes(codec, view));
    });
  });

  test.each([0x00, 0x01, 0xff])('a megabyte of byte %i is refused as any payload', (byte) => {
    const body = Buffer.alloc(1 << 20, byte);
    for (const { code } of entries) {
      for (const flag of [0, 0x8000]) {
        expect(() => decode(Buffer.concat([frame(hex16(code + flag)), body]))).toThrow(
          ProtocolError,
        );
      }
    }
  });
});

describe('the LZ4 guard', patience, () => {
  /** The format read plainly, with no limit on the output. */
  function expand(block) {
    const output = [];
    let at = 0;
    const length = (nibble) => {
      let sum = nibble;
      for (let more = nibble === 15 ? 255 : 0; more === 255; sum += more) more = block[at++];
      return sum;
    };
    while (at < block.length) {
      const token = block[at++];
      for (let left = length(token >> 4); left > 0; left--) output.push(block[at++]);
      if (at === block.length) break;
      const distance = block[at++] | (block[at++] << 8);
      for (let left = 4 + length(token & 15); left > 0; left--) output.push(output.at(-distance));
    }
    return output;
  }

  test('reads a damaged block at most twice, and gives the stated size or refuses', () => {
    const blocks = repetitiveBytes(600)
      .filter((source) => compress(source) !== null)
      .chain((source) =>
        fc.tuple(mutated(fc.constant(compress(source))), fc.constant(source.length)),
      );
    let accepted = 0;
    fuzz(1500, fc.oneof(blocks, fc.tuple(randomBytes(24), fc.nat(80))), ([block, size]) => {
      const output = withinReads(block, 2 * block.length + 1, (view) => decompress(view, size));
      if (!output) return;
      accepted++;
      expect(output).toHaveLength(size);
      expect(output.join()).toBe(expand(block).join());
    });
    expect(accepted).toBeGreaterThan(30);
  });

  test('opens a block that fills the largest payload', () => {
    expect(decompress(bomb(MAX_PAYLOAD_BYTES - 6), MAX_PAYLOAD_BYTES)).toHaveLength(0xffff);
  });

  test.each([MAX_PAYLOAD_BYTES - 5, 1 << 24])(
    'refuses a match of %i bytes in one pass, before any copying',
    (length) => {
      const block = bomb(length);
      const open = (view) => decompress(view, MAX_PAYLOAD_BYTES);
      expect(withinReads(block, block.length, open)).toBeUndefined();
    },
  );
});
