// The exact operations on doubles that the other files here are built from.

/** A number to about twice a double's precision: the sum of the two, the second far the smaller. */
export type Pair = readonly [high: number, low: number];

/** What rounding took from `a + b`. */
export function sumError(a: number, b: number): number {
  const sum = a + b;
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

export const pairOf = (a: number, b: number): Pair => [a + b, sumError(a, b)];

/** The first 26 bits, so that the product of two such halves is exact. */
function upperHalf(value: number): number {
  const shifted = value * 0x800_0001;
  return shifted - (shifted - value);
}

/** What rounding took from `a * b`. Both must be below 1e300. */
export function productError(a: number, b: number): number {
  const a1 = upperHalf(a);
  const b1 = upperHalf(b);
  const a2 = a - a1;
  const b2 = b - b1;
  return a1 * b1 - a * b + a1 * b2 + a2 * b1 + a2 * b2;
}

export const times = (a: Pair, b: Pair): Pair =>
  pairOf(a[0] * b[0], productError(a[0], b[0]) + a[0] * b[1] + a[1] * b[0]);

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** `value` times 2 to the `exponent`, which may be up to 2044 either way. */
export function scale(value: number, exponent: number): number {
  const half = exponent >> 1;
  return value * powerOfTwo(half) * powerOfTwo(exponent - half);
}

/** The exponent of the greatest power of two that is not above `value`, which must be positive. */
export function exponentOf(value: number): number {
  bits.setFloat64(0, value);
  const stored = bits.getUint32(0) >>> 20;
  return stored === 0 ? exponentOf(scale(value, 64)) - 64 : stored - 1023;
}

export const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

/** `size` with the sign of `like`, also if that is a zero. */
export const signed = (size: number, like: number): number => (isNegative(like) ? -size : size);
