// Plain data as bytes. Equal data gives equal bytes in every engine, so they can be hashed.
import { Reader, Writer } from '../../codec/bytes.ts';
import { varint } from '../../codec/codec.ts';
import { ProtocolError } from '../../codec/errors.ts';
import { MAX_WORLD_DEPTH } from '../limits.ts';
import { isPlainObject } from './paths.ts';

const Tag = {
  null: 0,
  false: 1,
  true: 2,
  undefined: 3,
  hole: 4,
  whole: 5,
  negative: 6,
  float: 7,
  string: 8,
  array: 9,
  object: 10,
} as const;

const float = new DataView(new ArrayBuffer(8));
const floatBytes = new Uint8Array(float.buffer);

/** Throws a RangeError for anything but plain data and `undefined`. `findNonPlain` says where. */
export function encodeData(data: unknown): Uint8Array<ArrayBuffer> {
  const writer = new Writer();
  const strings = new Map<string, number>();

  /** A string is spelled out once, in UTF-16 units, and named by its number after that. */
  function writeString(text: string): void {
    const known = strings.get(text);
    varint.write(writer, known ?? strings.size);
    if (known !== undefined) return;
    strings.set(text, strings.size);
    varint.write(writer, text.length);
    for (let at = 0; at < text.length; at++) varint.write(writer, text.charCodeAt(at));
  }

  function writeNumber(value: number): void {
    if (!Number.isFinite(value)) throw new RangeError('not plain data');
    if (Object.is(value, value | 0)) {
      writer.byte(value < 0 ? Tag.negative : Tag.whole);
      varint.write(writer, Math.abs(value));
    } else {
      writer.byte(Tag.float);
      float.setFloat64(0, value);
      writer.append(floatBytes);
    }
  }

  function write(value: unknown, depth: number): void {
    if (typeof value === 'number') writeNumber(value);
    else if (typeof value === 'boolean') writer.byte(value ? Tag.true : Tag.false);
    else if (value === null) writer.byte(Tag.null);
    else if (value === undefined) writer.byte(Tag.undefined);
    else if (typeof value === 'string') {
      writer.byte(Tag.string);
      writeString(value);
    } else if (depth > MAX_WORLD_DEPTH) throw new RangeError('nested too deeply');
    else if (Array.isArray(value)) {
      writer.byte(Tag.array);
      varint.write(writer, value.length);
      for (let at = 0; at < value.length; at++) {
        if (at in value) write(value[at], depth + 1);
        else writer.byte(Tag.hole);
      }
    } else if (typeof value === 'object' && isPlainObject(value)) {
      const entries = Object.entries(value);
      writer.byte(Tag.object);
      varint.write(writer, entries.length);
      for (const [key, field] of entries) {
        writeString(key);
        write(field, depth + 1);
      }
    } else throw new RangeError('not plain data');
  }

  write(data, 0);
  return writer.take();
}

/** Throws a ProtocolError for bytes that `encodeData` did not write. */
export function decodeData(bytes: Uint8Array): unknown {
  const reader = new Reader(bytes);
  const strings: string[] = [];

  function readCount(): number {
    const count = varint.read(reader);
    if (count > reader.remaining) throw new ProtocolError('the data is cut short');
    return count;
  }

  function readString(): string {
    const known = strings[varint.read(reader)];
    if (known !== undefined) return known;
    let text = '';
    for (let left = readCount(); left > 0; left--) text += String.fromCharCode(varint.read(reader));
    strings.push(text);
    return text;
  }

  function read(tag: number, depth: number): unknown {
    if (depth > MAX_WORLD_DEPTH + 1) throw new ProtocolError('the data is nested too deeply');
    switch (tag) {
      case Tag.null:
        return null;
      case Tag.false:
      case Tag.true:
        return tag === Tag.true;
      case Tag.undefined:
        return undefined;
      case Tag.whole:
        return varint.read(reader);
      case Tag.negative:
        return -varint.read(reader);
      case Tag.float:
        floatBytes.set(reader.take(8));
        return float.getFloat64(0);
      case Tag.string:
        return readString();
      case Tag.array: {
        const array: unknown[] = [];
        for (let left = readCount(); left > 0; left--) {
          const next = reader.byte();
          if (next === Tag.hole) array.length++;
          else array.push(read(next, depth + 1));
        }
        return array;
      }
      case Tag.object:
        return Object.fromEntries(
          Array.from({ length: readCount() }, () => [readString(), read(reader.byte(), depth + 1)]),
        );
      default:
        throw new ProtocolError(`there is no kind of value ${tag}`);
    }
  }

  const data = read(reader.byte(), 0);
  reader.expectEnd();
  return data;
}
