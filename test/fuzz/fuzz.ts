// FUZZ_SCALE multiplies the number of cases, and FUZZ_SEED picks other ones.
import fc from 'fast-check';
import { ProtocolError } from '../../src/kit/protocol/index.ts';

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
if (!(SCALE >= 1) || !Number.isInteger(SEED)) {
  throw new Error('FUZZ_SCALE must be a number from 1, and FUZZ_SEED a whole number.');
}

/** Only catches a hang. */
export const patience = { timeout: 120_000 * SCALE };

export function fuzz<T>(runs: number, input: fc.Arbitrary<T>, check: (value: T) => void): void {
  fc.assert(
    fc.property(input, (value) => void check(value)),
    { seed: SEED, numRuns: Math.ceil(runs * SCALE) },
  );
}

/** Undefined if `parse` refuses with a ProtocolError. Any other error fails the test. */
export function unlessRefused<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error;
  }
}

/** Runs `parse` on a view of the bytes that fails once it has been read `budget` times. */
export function withinReads<T>(bytes: Uint8Array, budget: number, parse: (bytes) => T) {
  let reads = 0;
  const watch = (target: Uint8Array) =>
    new Proxy(target, {
      get(_, key) {
        if (key === 'subarray') return (...range) => watch(target.subarray(...range));
        if (typeof key === 'string' && /^-?\d/.test(key) && ++reads > budget) {
          throw new Error(`${bytes.length} bytes were read more than ${budget} times`);
        }
        const value = target[key];
        return typeof value === 'function' ? value.bind(target) : value;
      },
    });
  return unlessRefused(() => parse(watch(bytes)));
}

/** How many numbers, flags, characters and bytes a value holds. */
export function sizeOf(value): number {
  if (typeof value === 'string' || ArrayBuffer.isView(value)) return value.length;
  if (value === null || typeof value !== 'object') return 1;
  return Object.values(value).reduce((sum, each) => sum + sizeOf(each), 0);
}

export const randomBytes = (maxLength: number) => fc.uint8Array({ maxLength, size: 'max' });

const place = fc.noBias(fc.nat(0xfffff));
const run = fc.oneof(
  fc.uint8Array({ minLength: 1, maxLength: 4 }),
  fc
    .tuple(fc.constantFrom(0, 1, 0x0f, 0x7f, 0x80, 0xf0, 0xff), fc.integer({ min: 1, max: 5 }))
    .map(([byte, length]) => new Uint8Array(length).fill(byte)),
);

const EDITS = {
  flip: (bytes, at, [bit]) => [
    bytes.subarray(0, at),
    [bytes[at] ^ (1 << (bit % 8))],
    bytes.subarray(at + 1),
  ],
  overwrite: (bytes, at, run) => [bytes.subarray(0, at), run, bytes.subarray(at + run.length)],
  widen: (bytes, at, run) => [bytes.subarray(0, at), run, bytes.subarray(at + 1)],
  remove: (bytes, at, run) => [bytes.subarray(0, at), bytes.subarray(at + run.length)],
  repeat: (bytes, at, [length]) => [bytes.subarray(0, at + length), bytes.subarray(at)],
  cut: (bytes, at) => [bytes.subarray(0, at)],
};

/** Valid bytes after one to three edits. */
export const mutated = (valid: fc.Arbitrary<Uint8Array>) =>
  fc
    .tuple(
      valid,
      fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), place, run), {
        minLength: 1,
        maxLength: 3,
      }),
    )
    .map(([original, edits]) =>
      edits.reduce((bytes, [edit, at, run]) => {
        const parts = EDITS[edit](bytes, at % (bytes.length || 1), run);
        return new Uint8Array(Buffer.concat(parts.map((part) => Uint8Array.from(part))));
      }, original),
    );
