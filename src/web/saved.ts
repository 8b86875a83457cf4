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
      unstored = store(key, JSON.stringify(value)) ? null : value;
    },
  };
}

/** Whether a value written now would outlive the page. */
export const canSave = () => store('edgewing.probe', '');

function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
