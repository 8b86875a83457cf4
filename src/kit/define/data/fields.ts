export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const ORDINARY_FIELD = { enumerable: true, writable: true, configurable: true };

/** As assigning does, but for `__proto__`, where that would change the prototype. */
export function setField(object: Record<string, unknown>, key: string, value: unknown): void {
  if (key === '__proto__') Object.defineProperty(object, key, { ...ORDINARY_FIELD, value });
  else object[key] = value;
}
