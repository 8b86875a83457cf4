import { Reader, Writer } from '../codec/bytes.ts';
import {
  type BodyOf,
  fromBytes,
  type MessageBody,
  type MessageTable,
  u16,
  u64,
} from '../codec/codec.ts';
import { UnknownTypeError } from '../codec/errors.ts';
import { compress, decompress } from '../codec/lz4.ts';

const HEADER_BYTES = 12;
const MAX_PAYLOAD_BYTES = 0xffff;
const COMPRESS_FROM_BYTES = 128;
/** Added to the type of a compressed message. */
const COMPRESSED = 0x8000;

export interface Header {
  sequence: number;
  /** Milliseconds since the epoch. */
  timestamp: number;
}

export type MessageOf<Table extends MessageTable> = BodyOf<Table> & Header;

export interface Protocol<Message = MessageBody & Header> {
  /** The bytes of one WebSocket frame. Throws a RangeError if a value does not fit its field. */
  encode(message: Message): Uint8Array<ArrayBuffer>;
  /** Reads one WebSocket frame. Whatever the bytes, it throws nothing but a ProtocolError. */
  decode(bytes: Uint8Array | ArrayBuffer): Message;
}

// Encoding never yields, so one buffer serves every call.
const writer = new Writer();

function writeHeader(code: number, { sequence, timestamp }: Header): void {
  writer.length = 0;
  u16.write(writer, code);
  u16.write(writer, sequence);
  u64.write(writer, timestamp);
}

/** Reads and writes the messages of a table. */
export function framing<Table extends MessageTable>(table: Table): Protocol<MessageOf<Table>>;
export function framing(table: MessageTable): Protocol {
  const byType = new Map(Object.entries(table));
  const byCode = new Map(
    Object.entries(table).map(([type, { code, payload }]) => [code, { type, payload }]),
  );
  return {
    encode(message) {
      const entry = byType.get(message.type);
      if (!entry) throw new RangeError(`there is no message type ${message.type}`);
      writeHeader(entry.code, message);
      entry.payload.write(writer, message.payload);
      const plain = writer.take();
      const size = plain.length - HEADER_BYTES;
      if (size > MAX_PAYLOAD_BYTES) throw new RangeError(`a payload of ${size} bytes is too large`);

      const block = size >= COMPRESS_FROM_BYTES ? compress(plain.subarray(HEADER_BYTES)) : null;
      if (block === null) return plain;
      writeHeader(entry.code + COMPRESSED, message);
      u16.write(writer, size);
      writer.append(block);
      return writer.length < plain.length ? writer.take() : plain;
    },
    decode(bytes) {
      const reader = new Reader(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes));
      const code = u16.read(reader);
      const sequence = u16.read(reader);
      const timestamp = u64.read(reader);
      const entry = byCode.get(code & ~COMPRESSED);
      if (!entry) {
        throw new UnknownTypeError(`unknown message type 0x${code.toString(16).padStart(4, '0')}`);
      }
      const size = code & COMPRESSED ? u16.read(reader) : null;
      const body = reader.take(reader.remaining);
      const payload = fromBytes(entry.payload, size === null ? body : decompress(body, size));
      return { type: entry.type, sequence, timestamp, payload };
    },
  };
}
