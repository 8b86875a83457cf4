import { describe, expect, test } from 'vitest';
import { decompress } from '../../src/kit/codec/lz4.ts';
import { ProtocolError } from '../../src/kit/protocol/index.ts';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';
import { bytesOf, frame, hexOf, isCompressed } from '../protocol/frames.ts';
import { readVectors } from './vectors.ts';

/** Two LZ4 compressors need not agree, so frames are compared once opened. */
function plainForm(bytes) {
  if (!isCompressed(bytes)) return hexOf(bytes);
  const payload = decompress(bytes.subarray(14), (bytes[12] << 8) | bytes[13]);
  return hexOf([bytes[0] - 0x80, ...bytes.subarray(1, 12), ...payload]);
}

describe('messages from an independent implementation', () => {
  const vectors = readVectors('messages.jsonl');

  test.each(vectors)('$message.type is read and written alike (%#)', ({ message, plain }) => {
    expect(decode(bytesOf(plain))).toStrictEqual(message);
    const sent = encode(message);
    expect(plainForm(sent)).toBe(plain);
    if (isCompressed(sent)) expect(sent.length).toBeLessThan(plain.length / 2);
  });

  test.each(vectors.filter(({ compressed }) => compressed))(
    'a compressed $message.type is read (%#)',
    ({ message, compressed }) => {
      expect(decode(bytesOf(compressed))).toStrictEqual(message);
    },
  );
});

test.each(readVectors('malformed.jsonl'))('malformed bytes are refused: $why', ({ bytes }) => {
  expect(() => decode(bytesOf(bytes))).toThrow(ProtocolError);
});

test.each(readVectors('lz4-late-match.jsonl'))(
  'a snapshot that lz4js ends wrongly is refused from it, and sent soundly by us (%#)',
  ({ snapshotPayload, refusedBlock }) => {
    const size = (snapshotPayload.length / 2).toString(16).padStart(4, '0');
    expect(() => decode(frame('8040', size + refusedBlock))).toThrow(ProtocolError);
    const plain = frame('0040', snapshotPayload);
    expect(plainForm(encode(decode(plain)))).toBe(hexOf(plain));
  },
);
