import type * as z from 'zod/mini';

export interface Saved<T> {
  read(): T | null;
  write(value: T): void;
}

/** By name, because a browser that refuses storage throws at the very mention of it. */
type Place = 'localStorage' | 'sessionStorage';

/** A value that outlives the page, or lasts as long as the page where storage is refused. */
export function saved<T>(
  name: string,
  version: number,
  schema: z.ZodMiniType<T>,
  place: Place = 'localStorage',
): Saved<T> {
  const key = `edgewing.${name}.v${version}`;
  let unstored: T | null = null;
  return {
    read() {
      try {
        return unstored ?? schema.parse(JSON.parse(globalThis[place].getItem(key) ?? ''));
      } catch {
        return null;
      }
    },
    write(value) {
      unstored = store(place, key, JSON.stringify(value)) ? null : value;
    },
  };
}

/** Whether a value written now would outlive the page. */
export const canSave = () => store('localStorage', 'edgewing.probe', '');

function store(place: Place, key: string, text: string): boolean {
  try {
    globalThis[place].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
