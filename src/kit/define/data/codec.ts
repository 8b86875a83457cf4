// Plain data as bytes. Equal data gives equal bytes in every engine, so they can be hashed.
import { Reader, Writer } from '../../codec/bytes.ts';
import { varint } from '../../codec/codec.ts';
import { ProtocolError } from '../../codec/errors.ts';
import { GameError } from '../errors.ts';
import { MAX_WORLD_BYTES, MAX_WORLD_DEPTH } from '../limits.ts';
import { isObject, setField } from './fields.ts';
import { isPlainObject } from './paths.ts';

const Tag = {
  null: 0,
  false: 1,
  true: 2,
  undefined: 3,
  hole: 4,
  whole: 5,
  float: 6,
  string: 7,
  array: 8,
  object: 9,
  /** An object with no prototype, as from `Object.create(null)` or `Object.groupBy`. */
  bareObject: 10,
} as const;

const float = new DataView(new ArrayBuffer(8));

/** A world can be too large even to measure, as after `list[1e9] = 0`. */
const GIVE_UP_BYTES = 4 * MAX_WORLD_BYTES;

function checkSize(bytes: number): void {
  if (bytes <= GIVE_UP_BYTES) return;
  throw new GameError(
    `The world is over ${GIVE_UP_BYTES} bytes, and the limit is ${MAX_WORLD_BYTES}.`,
  );
}

const notPlain = () => new RangeError('not plain data');

/** Throws a RangeError for anything but plain data and `undefined`. `findNonPlain` says where. */
export function encodeData(data: unknown): Uint8Array<ArrayBuffer> {
  const writer = new Writer();
  const strings = new Map<string, number>();

  /** A string is spelled out once, in UTF-16 units, and named by its number after that. */
  function writeString(text: string): void {
    const known = strings.get(text);
    varint.write(writer, known ?? strings.size);
    if (known !== undefined) return;
    checkSize(writer.length + text.length);
    strings.set(text, strings.size);
    varint.write(writer, text.length);
    for (let at = 0; at < text.length; at++) varint.write(writer, text.charCodeAt(at));
  }

  function writeNumber(value: number): void {
    if (!Number.isFinite(value)) throw notPlain();
    if (Object.is(value, value | 0)) {
      writer.byte(Tag.whole);
      varint.write(writer, value);
    } else {
      writer.byte(Tag.float);
      float.setFloat64(0, value);
      for (let at = 0; at < 8; at++) writer.byte(float.getUint8(at));
    }
  }

  function writeArray(array: readonly unknown[], depth: number): void {
    checkSize(writer.length + array.length);
    writer.byte(Tag.array);
    varint.write(writer, array.length);
    let items = 0;
    for (let at = 0; at < array.length; at++) {
      if (at in array) {
        write(array[at], depth);
        items++;
      } else writer.byte(Tag.hole);
    }
    // A named property, as after `grid[-1] = 0`, would be missing from every copy.
    if (Object.values(array).length !== items) throw notPlain();
  }

  function writeObject(object: Record<string, unknown>, depth: number): void {
    checkSize(writer.length);
    const keys = Object.keys(object);
    writer.byte(Object.getPrototypeOf(object) ? Tag.object : Tag.bareObject);
    varint.write(writer, keys.length);
    for (const key of keys) {
      writeString(key);
      write(object[key], depth);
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
    else if (Array.isArray(value)) writeArray(value, depth + 1);
    else if (isObject(value) && isPlainObject(value)) writeObject(value, depth + 1);
    else throw notPlain();
  }

  write(data, 0);
  return writer.take();
}

/** Throws a ProtocolError for bytes that hold no plain data. */
export function decodeData(bytes: Uint8Array): unknown {
  const reader = new Reader(bytes);
  const strings: string[] = [];

  function readCount(): number {
    const count = varint.read(reader);
    if (count < 0 || count > reader.remaining) throw new ProtocolError('the data is cut short');
    return count;
  }

  function readString(): string {
    const number = varint.read(reader);
    const known = strings[number];
    if (known !== undefined) return known;
    if (number !== strings.length) throw new ProtocolError(`there is no string ${number}`);
    let text = '';
    for (let left = readCount(); left > 0; left--) text += String.fromCharCode(varint.read(reader));
    strings.push(text);
    return text;
  }

  function readFloat(): number {
    for (let at = 0; at < 8; at++) float.setUint8(at, reader.byte());
    const value = float.getFloat64(0);
    if (!Number.isFinite(value)) throw new ProtocolError(`the data holds ${value}`);
    return value;
  }

  function readArray(depth: number): unknown[] {
    const array: unknown[] = [];
    for (let left = readCount(); left > 0; left--) {
      const tag = reader.byte();
      if (tag === Tag.hole) array.length++;
      else array.push(read(tag, depth));
    }
    return array;
  }

  function readObject(object: Record<string, unknown>, depth: number): object {
    for (let left = readCount(); left > 0; left--) {
      setField(object, readString(), read(reader.byte(), depth));
    }
    return object;
  }

  function read(tag: number, depth: number): unknown {
    if (tag >= Tag.array && depth > MAX_WORLD_DEPTH) {
      throw new ProtocolError('the data is nested too deeply');
    }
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
      case Tag.float:
        return readFloat();
      case Tag.string:
        return readString();
      case Tag.array:
        return readArray(depth + 1);
      case Tag.object:
        return readObject({}, depth + 1);
      case Tag.bareObject:
        return readObject(Object.create(null), depth + 1);
      default:
        throw new ProtocolError(`there is no kind of value ${tag}`);
    }
  }

  const data = read(reader.byte(), 0);
  reader.expectEnd();
  return data;
}
