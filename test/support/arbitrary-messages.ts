import fc from 'fast-check';
import type { Shape } from '../../src/kit/codec/codec.ts';
import { cutToBytes } from '../../src/kit/codec/strings.ts';
import { kitMessages } from '../../src/kit/protocol/messages.ts';
import { messageTable } from '../../src/shooter/wire/protocol.ts';

export { messageTable };

const utf8 = (bytes: number) =>
  fc
    .string({ unit: fc.oneof(fc.constantFrom('a', 'é', '小', '🚀'), character), ...upTo(bytes) })
    .map((value) => cutToBytes(value, bytes));
const character = fc.string({ unit: 'binary', minLength: 1, maxLength: 1 });
const upTo = (maxLength: number) => ({ maxLength, size: 'max' as const });

/** Bytes that repeat at many distances, as LZ4 likes them. */
export const repetitiveBytes = (maxLength: number) =>
  fc
    .array(
      fc.tuple(
        fc.oneof(
          fc.uint8Array({ minLength: 1, ...upTo(6), max: 2 }),
          fc.uint8Array({ minLength: 1, ...upTo(300) }),
        ),
        fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 600 })),
      ),
      { minLength: 1, maxLength: 10 },
    )
    .map((runs) => Buffer.concat(runs.map(([pattern, length]) => Buffer.alloc(length, pattern))))
    .map((bytes) => new Uint8Array(bytes.subarray(0, maxLength)));

/** Any value that a codec of this shape carries unchanged. */
export function arbitraryValue(shape: Shape): fc.Arbitrary<unknown> {
  switch (shape.kind) {
    case 'integer':
      return fc.bigInt({ min: BigInt(shape.min), max: BigInt(shape.max) }).map(Number);
    case 'bool':
      return fc.boolean();
    case 'token':
      return fc
        .uint8Array({ minLength: 32, maxLength: 32 })
        .map((bytes) => Buffer.from(bytes).toString('hex'));
    case 'chars':
      // A zero is the field's padding.
      return utf8(shape.bytes).map((value) => value.replaceAll('\0', ''));
    case 'text':
      return utf8(Math.min(shape.bytes, 1000));
    case 'blob':
      return fc.oneof(
        fc.uint8Array(upTo(Math.min(shape.bytes, 600))),
        repetitiveBytes(shape.bytes),
      );
    case 'choice':
      return fc.constantFrom(...shape.options);
    case 'nullable':
      return fc.option(arbitraryValue(shape.item));
    case 'list':
    case 'rest':
    case 'items':
      return fc.array(arbitraryValue(shape.item), upTo(shape.max));
    case 'count':
      throw new Error('a count has no value of its own');
    case 'struct':
    case 'packed': {
      const fields = Object.entries(shape.fields)
        .filter(([, field]) => field.kind !== 'count')
        .map(([name, field]) => [name, arbitraryValue(field)]);
      return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
    }
  }
}

export const arbitraryMessage = (type: string, table = messageTable) =>
  fc.record(
    {
      type: fc.constant(type),
      sequence: fc.nat(0xffff),
      timestamp: fc.maxSafeNat(),
      payload: arbitraryValue(table[type].payload.shape),
    },
    { noNullPrototype: true },
  );

export const anyMessageOf = (table) =>
  fc.oneof(...Object.keys(table).map((type) => arbitraryMessage(type, table)));

export const anyMessage = anyMessageOf(messageTable);

/** Every message of a game, by its type. */
export const tableOf = (game) =>
  Object.assign({}, ...Object.values(kitMessages(game)), ...Object.values(game.messages ?? {}));
