// Finds the place in a world that is at fault. These are slow, and run only to explain a failure.
import { MAX_WORLD_DEPTH } from '../limits.ts';
import { isObject } from './fields.ts';

export function pathTo(path: string, key: string): string {
  if (/^-?\d+(\.\d+)?$/.test(key)) return `${path}[${key}]`;
  return /^[a-z_$][\w$]*$/i.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(key)}]`;
}

export function isPlainObject(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A value in a few words. */
export function describe(value: unknown): string {
  if (Object.is(value, -0)) return '-0';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (['function', 'bigint', 'symbol'].includes(typeof value)) return `a ${typeof value}`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (!isObject(value)) return String(value);
  return isPlainObject(value) ? 'an object' : `an instance of ${value.constructor?.name}`;
}

const isIndex = (array: readonly unknown[], key: string): boolean =>
  /^(0|[1-9]\d*)$/.test(key) && Number(key) < array.length;

/** The first value that is not plain data, as in "world.ball.x is NaN". */
export function findNonPlain(
  data: unknown,
  root = 'world',
  { allowUndefined = false } = {},
): string | null {
  function find(value: unknown, path: string, above: readonly object[]): string | null {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return null;
    if (Number.isFinite(value) || (allowUndefined && value === undefined)) return null;
    if (!isObject(value) || !(Array.isArray(value) || isPlainObject(value))) {
      return `${path} is ${describe(value)}`;
    }
    if (above.includes(value)) return `${path} is a circular reference`;
    if (above.length >= MAX_WORLD_DEPTH) return `${path} is nested over ${MAX_WORLD_DEPTH} deep`;
    const within = [...above, value];
    for (const [key, field] of Object.entries(value)) {
      const found =
        Array.isArray(value) && !isIndex(value, key)
          ? `${pathTo(path, key)} is a named property of an array`
          : find(field, pathTo(path, key), within);
      if (found) return found;
    }
    return null;
  }
  return find(data, root, []);
}

export interface Difference {
  readonly path: string;
  readonly left: string;
  readonly right: string;
}

/** The first place at which two values differ, if only in the order of keys or the sign of a zero. */
export function findDifference(left: unknown, right: unknown, path = 'world'): Difference | null {
  if (!isObject(left) || !isObject(right) || Array.isArray(left) !== Array.isArray(right)) {
    return Object.is(left, right) ? null : { path, left: describe(left), right: describe(right) };
  }
  const [ours, theirs] = [Object.keys(left), Object.keys(right)];
  for (const key of new Set([...ours, ...theirs])) {
    const found = findDifference(left[key], right[key], pathTo(path, key));
    if (found) return found;
  }
  if (ours.length !== theirs.length || ours.some((key, index) => key !== theirs[index])) {
    return { path, left: `keys ${ours.join(', ')}`, right: `keys ${theirs.join(', ')}` };
  }
  return Array.isArray(left) ? findDifference(left.length, right.length, `${path}.length`) : null;
}
