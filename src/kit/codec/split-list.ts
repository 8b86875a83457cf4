import { type Codec, cappedCount, type Fields, type Shape, struct, u8 } from './codec.ts';

const shapesOf = (fields: Record<string, Codec<unknown>>): Record<string, Shape> =>
  Object.fromEntries(Object.entries(fields).map(([name, codec]) => [name, codec.shape]));

/** A struct that ends in a list, with other fields between the list's count and its items. */
export function splitList<
  Before extends object,
  After extends object,
  const Name extends string,
  Item,
>(layout: {
  beforeCount: Fields<Before>;
  afterCount: Fields<After>;
  name: Name;
  item: Codec<Item>;
  max: number;
}): Codec<Before & After & Record<Name, Item[]>>;
export function splitList(layout: {
  beforeCount: Record<string, Codec<unknown>>;
  afterCount: Record<string, Codec<unknown>>;
  name: string;
  item: Codec<unknown>;
  max: number;
}): Codec<Record<string, unknown>> {
  const { name, item, max } = layout;
  const before = struct<Record<string, unknown>>(layout.beforeCount);
  const after = struct<Record<string, unknown>>(layout.afterCount);
  const count = cappedCount(u8, max);
  return {
    shape: {
      kind: 'struct',
      fields: {
        ...shapesOf(layout.beforeCount),
        count: { kind: 'count' },
        ...shapesOf(layout.afterCount),
        [name]: { kind: 'items', item: item.shape, max },
      },
    },
    write(writer, value) {
      const items = value[name];
      if (!Array.isArray(items)) throw new RangeError(`${name} is not a list`);
      before.write(writer, value);
      count.write(writer, items.length);
      after.write(writer, value);
      for (const each of items) item.write(writer, each);
    },
    read(reader) {
      const head = before.read(reader);
      const length = count.read(reader);
      return {
        ...head,
        ...after.read(reader),
        [name]: Array.from({ length }, () => item.read(reader)),
      };
    },
  };
}
