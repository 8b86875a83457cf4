// Stricter than the codec, which would quietly drop a getter or a symbol, and quick enough to run
// on every tick.
import { encodeData } from '../../../define/data/codec.ts';
import { describe, isPlainObject, pathTo } from '../../../define/data/paths.ts';
import { MAX_WORLD_BYTES, MAX_WORLD_DEPTH } from '../../../define/limits.ts';

/** Listing an array's keys is slow. In a longer one, a stray key that matters shows as a desync. */
const MAX_LISTED = 256;
const PLAIN = 'Use only objects, arrays, strings, booleans, null and finite numbers.';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function leafFlaw(value: unknown): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return null;
  if (value === undefined) return 'is undefined. Use null, or delete the key.';
  if (typeof value !== 'number') return `is ${describe(value)}, which is not plain data. ${PLAIN}`;
  if (Number.isFinite(value)) return null;
  return `is ${value}. Numbers must be finite: look for a division by zero, or for arithmetic on a missing value.`;
}

/** The first thing that is not plain data, as in "world.ball.x is NaN." and its mend. */
export function findFlaw(data: unknown, name: string): string | null {
  const above: object[] = [];
  /** The way to the flaw, filled on the way back from it. */
  const keys: string[] = [];
  let values = 0;

  function under(key: string | number, flaw: string | null): string | null {
    if (flaw) keys.unshift(String(key));
    return flaw;
  }

  function inArray(array: unknown[]): string | null {
    if (array.length > MAX_WORLD_BYTES)
      return `has ${array.length} items, which is too big for a room.`;
    for (let at = 0; at < array.length; at++) {
      const flaw = at in array && under(at, inValue(array[at]));
      if (flaw) return flaw;
    }
    const last = array.length <= MAX_LISTED ? Object.keys(array).at(-1) : undefined;
    if (last === undefined || /^\d+$/.test(last)) return null;
    return under(last, 'is not an index of its array, so a copy loses it. Use an object.');
  }

  function inObject(object: object): string | null {
    for (const key of Reflect.ownKeys(object)) {
      if (typeof key === 'symbol')
        return `has a symbol as a key, which is not plain data. ${PLAIN}`;
      const field = Object.getOwnPropertyDescriptor(object, key);
      if (!field?.enumerable || !('value' in field)) {
        return under(
          key,
          'is a getter, a setter or hidden, which is not plain data. Store a value.',
        );
      }
      const flaw = under(key, inValue(field.value));
      if (flaw) return flaw;
    }
    return null;
  }

  function inValue(value: unknown): string | null {
    // Each value takes at least a byte.
    if (++values > MAX_WORLD_BYTES)
      return `makes it too big for a room: over ${MAX_WORLD_BYTES} bytes.`;
    if (!isObject(value)) return leafFlaw(value);
    const isArray = Array.isArray(value) && Object.getPrototypeOf(value) === Array.prototype;
    if (!isArray && !isPlainObject(value)) {
      const kind = `an instance of ${value.constructor?.name || 'a class'}`;
      return `is ${kind}, which is not plain data. ${PLAIN}`;
    }
    if (above.includes(value)) return 'is a circular reference. Store an id or an index instead.';
    if (above.length >= MAX_WORLD_DEPTH) return `is nested over ${MAX_WORLD_DEPTH} deep.`;
    above.push(value);
    const flaw = Array.isArray(value) ? inArray(value) : inObject(value);
    above.pop();
    return flaw;
  }

  const flaw = inValue(data);
  return flaw && `${keys.reduce((path, key) => pathTo(path, key), name)} ${flaw}`;
}

/** Down to the order of keys and the sign of a zero. It ends if `left` has no cycle. */
export function isSameData(left: unknown, right: unknown): boolean {
  if (!isObject(left) || !isObject(right)) return Object.is(left, right);
  if (Array.isArray(left) || Array.isArray(right)) {
    if (!Array.isArray(left) || !Array.isArray(right) || left.length !== right.length) return false;
    for (let at = 0; at < left.length; at++) if (!isSameData(left[at], right[at])) return false;
    return true;
  }
  const [ours, theirs] = [Object.keys(left), Object.keys(right)];
  return (
    ours.length === theirs.length &&
    ours.every((key, index) => key === theirs[index] && isSameData(left[key], right[key]))
  );
}

/** Every two paths that lead to one object. */
export function findShared(data: unknown): [string, string][] {
  const firstPaths = new Map<object, string>();
  const shared: [string, string][] = [];
  (function visit(value: unknown, path: string): void {
    if (!isObject(value)) return;
    const first = firstPaths.get(value);
    if (first) return void shared.push([first, path]);
    firstPaths.set(value, path);
    for (const [key, field] of Object.entries(value)) visit(field, pathTo(path, key));
  })(data, 'world');
  return shared;
}

/** The path that holds most of the bytes of some plain data. */
export function bulkOf(data: unknown, path = 'world'): string {
  if (!isObject(data) || Array.isArray(data)) return path;
  const half = encodeData(data).length / 2;
  const key = Object.keys(data).find((key) => encodeData(data[key]).length > half);
  return key === undefined ? path : bulkOf(data[key], pathTo(path, key));
}
