import type * as z from 'zod';

export interface Saved<T> {
  read(): T | null;
  write(value: T): void;
}

/** A value that outlives the page, or lasts as long as the page where storage is refused. */
export function saved<T>(name: string, version: number, schema: z.ZodType<T>): Saved<T> {
  const key = `edgewing.${name}.v${version}`;
  let unstored: T | null = null;
  return {
    read() {
      try {
        return unstored ?? schema.parse(JSON.parse(localStorage.getItem(key) ?? ''));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unstored = null;
      } catch {
        unstored = value;
      }
    },
  };
}
