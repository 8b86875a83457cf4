import { type Codec, cappedCount, u16 } from './codec.ts';
import { ProtocolError } from './errors.ts';

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

function decodeUtf8(bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw new ProtocolError('text is not valid UTF-8');
  }
}

/** The start of `value` that fits in `bytes` of UTF-8, never cut inside a character. */
export function cutToBytes(value: string, bytes: number): string {
  return value.slice(0, encoder.encodeInto(value, new Uint8Array(bytes)).read);
}

/** UTF-8 in a fixed field, padded with zeros. What does not fit is cut between characters. */
export function chars(bytes: number): Codec<string> {
  return {
    shape: { kind: 'chars', bytes },
    write(writer, value) {
      const field = new Uint8Array(bytes);
      encoder.encodeInto(value, field);
      writer.append(field);
    },
    read(reader) {
      const field = reader.take(bytes);
      const padding = field.indexOf(0);
      return decodeUtf8(padding < 0 ? field : field.subarray(0, padding));
    },
  };
}

/** A u16 length, then that many bytes. */
export function blob(maxBytes: number): Codec<Uint8Array> {
  const length = cappedCount(u16, maxBytes);
  return {
    shape: { kind: 'blob', bytes: maxBytes },
    write(writer, value) {
      length.write(writer, value.length);
      writer.append(value);
    },
    read: (reader) => Uint8Array.from(reader.take(length.read(reader))),
  };
}

/** A u16 length, then that many bytes of UTF-8. */
export function text(maxBytes: number): Codec<string> {
  const bytes = blob(maxBytes);
  return {
    shape: { kind: 'text', bytes: maxBytes },
    write: (writer, value) => bytes.write(writer, encoder.encode(value)),
    read: (reader) => decodeUtf8(bytes.read(reader)),
  };
}

const TOKEN_BYTES = 32;

/** 32 bytes on the wire, and 64 hex digits in a message. */
export const token: Codec<string> = {
  shape: { kind: 'token' },
  write(writer, value) {
    if (!/^[0-9a-f]{64}$/i.test(value)) throw new RangeError('a token is 64 hex digits');
    for (const pair of value.match(/../g) ?? []) writer.byte(Number.parseInt(pair, 16));
  },
  read: (reader) =>
    Array.from(reader.take(TOKEN_BYTES), (byte) => byte.toString(16).padStart(2, '0')).join(''),
};
