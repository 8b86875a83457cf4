import { Reader, Writer } from './bytes.ts';
import { ProtocolError } from './errors.ts';

/** One description of a value that both writes and reads it, so that the two cannot drift. */
export interface Codec<T> {
  write(writer: Writer, value: T): void;
  read(reader: Reader): T;
  /** What the codec is made of, for the documentation's check and the property tests. */
  readonly shape: Shape;
}

export type Shape =
  | { kind: 'integer'; name: string; min: number; max: number }
  | { kind: 'bool' | 'token' }
  | { kind: 'chars' | 'text' | 'blob'; bytes: number }
  | { kind: 'choice'; options: readonly string[] }
  | { kind: 'nullable'; item: Shape }
  | { kind: 'list' | 'rest' | 'items'; item: Shape; max: number }
  /** The length of the `items` that follow later in the same struct. It is not a field. */
  | { kind: 'count' }
  | { kind: 'struct' | 'packed'; fields: Record<string, Shape> };

export type ValueOf<C> = C extends Codec<infer T> ? T : never;

export function toBytes<T>(codec: Codec<T>, value: T): Uint8Array<ArrayBuffer> {
  const writer = new Writer();
  codec.write(writer, value);
  return writer.take();
}

export function fromBytes<T>(codec: Codec<T>, bytes: Uint8Array): T {
  const reader = new Reader(bytes);
  const value = codec.read(reader);
  reader.expectEnd();
  return value;
}

function checkRange(value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${value} is not an integer from ${min} to ${max}`);
  }
}

function unsigned(bytes: number): Codec<number> & { max: number } {
  const max = Math.min(2 ** (8 * bytes) - 1, Number.MAX_SAFE_INTEGER);
  return {
    max,
    shape: { kind: 'integer', name: `u${8 * bytes}`, min: 0, max },
    write(writer, value) {
      checkRange(value, 0, max);
      const high = Math.floor(value / 0x1_0000_0000);
      for (let shift = 8 * bytes - 8; shift >= 0; shift -= 8) {
        writer.byte(shift < 32 ? value >>> shift : high >>> (shift - 32));
      }
    },
    read(reader) {
      let value = 0;
      for (let i = 0; i < bytes; i++) value = value * 256 + reader.byte();
      // Only a u64 can pass its maximum, where a number stops being exact.
      return Math.min(value, max);
    },
  };
}

export const u8 = unsigned(1);
export const u16 = unsigned(2);
export const u32 = unsigned(4);
export const u64 = unsigned(8);

export const i8: Codec<number> = {
  shape: { kind: 'integer', name: 'i8', min: -128, max: 127 },
  write(writer, value) {
    checkRange(value, -128, 127);
    writer.byte(value);
  },
  read: (reader) => (reader.byte() << 24) >> 24,
};

/** A signed 32-bit integer in one to five bytes, small magnitudes first (zigzag LEB128). */
export const varint: Codec<number> = {
  shape: { kind: 'integer', name: 'varint', min: -0x8000_0000, max: 0x7fff_ffff },
  write(writer, value) {
    checkRange(value, -0x8000_0000, 0x7fff_ffff);
    let rest = ((value << 1) ^ (value >> 31)) >>> 0;
    for (; rest > 0x7f; rest >>>= 7) writer.byte(rest | 0x80);
    writer.byte(rest);
  },
  read(reader) {
    let zigzag = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = reader.byte();
      zigzag |= (byte & 0x7f) << shift;
      if (byte < 0x80) return (zigzag >>> 1) ^ -(zigzag & 1);
    }
    throw new ProtocolError('an integer is too long');
  },
};

/** A count that stops at its field's maximum. */
export function counter(field: Codec<number> & { max: number }): Codec<number> {
  return {
    shape: field.shape,
    write: (writer, value) => field.write(writer, Math.min(value, field.max)),
    read: field.read,
  };
}

/** A number that is refused, on reading, outside a range narrower than its field's. */
export function within(field: Codec<number>, min: number, max: number): Codec<number> {
  return {
    shape: field.shape,
    write: field.write,
    read(reader) {
      const value = field.read(reader);
      if (value < min || value > max)
        throw new ProtocolError(`${value} is not from ${min} to ${max}`);
      return value;
    },
  };
}

export const bool: Codec<boolean> = {
  shape: { kind: 'bool' },
  write: (writer, value) => writer.byte(value ? 1 : 0),
  read: (reader) => reader.byte() !== 0,
};

/** One of a few names, sent as its index in a byte. */
export function choice<const T extends string>(options: readonly T[]): Codec<T> {
  return {
    shape: { kind: 'choice', options },
    write: (writer, value) => u8.write(writer, options.indexOf(value)),
    read(reader) {
      const value = options[reader.byte()];
      if (value === undefined) throw new ProtocolError(`not one of ${options.join(', ')}`);
      return value;
    },
  };
}

/** A bool, then the value if there is one. */
export function nullable<T>(item: Codec<T>): Codec<T | null> {
  return {
    shape: { kind: 'nullable', item: item.shape },
    write(writer, value) {
      bool.write(writer, value !== null);
      if (value !== null) item.write(writer, value);
    },
    read: (reader) => (bool.read(reader) ? item.read(reader) : null),
  };
}

/** Writes a count that may not pass `max`, and refuses to read one that does. */
export function cappedCount(field: Codec<number>, max: number): Omit<Codec<number>, 'shape'> {
  return {
    write(writer, count) {
      checkRange(count, 0, max);
      field.write(writer, count);
    },
    read(reader) {
      const count = field.read(reader);
      if (count > max) throw new ProtocolError(`a count of ${count} is over its cap of ${max}`);
      return count;
    },
  };
}

/** A count, in a u8 where `max` allows it and a u16 otherwise, then the items. */
export function list<T>(item: Codec<T>, max: number): Codec<T[]> {
  const count = cappedCount(max <= u8.max ? u8 : u16, max);
  return {
    shape: { kind: 'list', item: item.shape, max },
    write(writer, values) {
      count.write(writer, values.length);
      for (const value of values) item.write(writer, value);
    },
    read(reader) {
      const values: T[] = [];
      for (let left = count.read(reader); left > 0; left--) values.push(item.read(reader));
      return values;
    },
  };
}

/** Items up to the end of the data, with no count: none at all costs nothing. */
export function rest<T>(item: Codec<T>, max: number): Codec<T[]> {
  return {
    shape: { kind: 'rest', item: item.shape, max },
    write(writer, values) {
      checkRange(values.length, 0, max);
      for (const value of values) item.write(writer, value);
    },
    read(reader) {
      const values: T[] = [];
      while (reader.remaining > 0) {
        if (values.length === max) throw new ProtocolError(`more than ${max} items`);
        values.push(item.read(reader));
      }
      return values;
    },
  };
}

export type Fields<T> = { readonly [Name in keyof T]-?: Codec<T[Name]> };

/** The fields, one after another, in the order that they are written here. */
export function struct<T extends object>(fields: Fields<T>): Codec<T>;
export function struct(fields: Record<string, Codec<unknown>>): Codec<Record<string, unknown>> {
  const members = Object.entries(fields).map(([name, codec]) => ({ name, codec }));
  return {
    shape: {
      kind: 'struct',
      fields: Object.fromEntries(members.map(({ name, codec }) => [name, codec.shape])),
    },
    write(writer, value) {
      for (const { name, codec } of members) codec.write(writer, value[name]);
    },
    read(reader) {
      const value: Record<string, unknown> = {};
      for (const { name, codec } of members) value[name] = codec.read(reader);
      return value;
    },
  };
}

/** One row of a message table. */
export const message = <T extends object>(code: number, fields: Fields<T>) => ({
  code,
  payload: struct(fields),
});

export type MessageTable = Readonly<Record<string, { code: number; payload: Codec<unknown> }>>;

/** A message of any table, without its header. */
export interface MessageBody {
  readonly type: string;
  readonly payload: unknown;
}

export type BodyOf<Table extends MessageTable> = {
  [Type in keyof Table & string]: { type: Type; payload: ValueOf<Table[Type]['payload']> };
}[keyof Table & string];

/** Small numbers that fill one u16 or u32, given as widths in bits from the highest down. */
export function packed<Name extends string>(
  widths: Record<Name, number>,
): Codec<Record<Name, number>>;
export function packed(widths: Record<string, number>): Codec<Record<string, number>> {
  let shift = Object.values(widths).reduce((sum, bits) => sum + bits);
  const whole = shift > 16 ? u32 : u16;
  const members = Object.entries(widths).map(([name, bits]) => {
    shift -= bits;
    return { name, bits, shift, max: (1 << bits) - 1 };
  });
  return {
    shape: {
      kind: 'packed',
      fields: Object.fromEntries(
        members.map(({ name, bits, max }) => [
          name,
          { kind: 'integer', name: `u${bits}`, min: 0, max },
        ]),
      ),
    },
    write(writer, value) {
      let word = 0;
      for (const { name, shift, max } of members) {
        const field = value[name] ?? Number.NaN;
        checkRange(field, 0, max);
        word |= field << shift;
      }
      whole.write(writer, word >>> 0);
    },
    read(reader) {
      const word = whole.read(reader);
      const value: Record<string, number> = {};
      for (const { name, shift, max } of members) value[name] = (word >>> shift) & max;
      return value;
    },
  };
}
