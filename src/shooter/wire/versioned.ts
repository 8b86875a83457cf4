// Codecs whose bytes depend on a version, so that a format can gain fields and keep its old layouts.
import { type Codec, list, nullable, struct } from '../../kit/index.ts';

type Versioned<T> = (version: number) => Codec<T>;
type Field<T> = Codec<T> | Versioned<T>;
export type Fields<T> = { readonly [Name in keyof T]-?: Field<T[Name]> };

const at = <T>(field: Field<T>, version: number) =>
  typeof field === 'function' ? field(version) : field;

/** A field that versions before `first` leave out, and read as `initial`. */
export function since<T>(first: number, field: Field<T>, initial: NoInfer<T>): Versioned<T> {
  const absent = { shape: struct({}).shape, write() {}, read: () => initial };
  return (version) => (version < first ? absent : at(field, version));
}

export function record<T extends object>(fields: Fields<T>): Versioned<T>;
export function record(fields: Record<string, Field<unknown>>): Versioned<object> {
  const entries = Object.entries(fields);
  return (version) =>
    struct(Object.fromEntries(entries.map(([name, field]) => [name, at(field, version)])));
}

export function listOf<T>(item: Field<T>, max: number): Versioned<T[]> {
  return (version) => list(at(item, version), max);
}

export function optional<T>(item: Field<T>): Versioned<T | null> {
  return (version) => nullable(at(item, version));
}
