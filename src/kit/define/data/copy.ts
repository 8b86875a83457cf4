import { isObject, setField } from './fields.ts';

function copyItems(items: readonly unknown[]): unknown[] {
  const copy = items.slice();
  for (let at = 0; at < copy.length; at++) {
    const item = copy[at];
    if (isObject(item)) copy[at] = copyNested(item);
  }
  return copy;
}

function copyNested(value: Record<string, unknown>): unknown {
  if (Array.isArray(value)) return copyItems(value);
  // `instanceof` settles nearly every case, and is the quicker test.
  const hasPrototype = value instanceof Object || Object.getPrototypeOf(value) !== null;
  // Field by field, as the codec does it, and not by spreading: V8 then gives every copy the same
  // hidden class, which keeps a game's own step fast.
  const copy: Record<string, unknown> = hasPrototype ? {} : Object.create(null);
  for (const key in value) {
    const field = value[key];
    setField(copy, key, isObject(field) ? copyNested(field) : field);
  }
  return copy;
}

/**
 * A deep copy of plain data. Like the codec, it keeps the order of keys, negative zero, holes in
 * arrays, and an object's lack of a prototype.
 */
export function copyData<T>(value: T): T;
export function copyData(value: unknown): unknown {
  return isObject(value) ? copyNested(value) : value;
}
