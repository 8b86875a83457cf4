/** A 32-bit mix in which every input bit affects every output bit: MurmurHash3's last step. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const GOLDEN_RATIO = 0x9e3779b9;

/**
 * Each tick has a sequence of its own, so the world holds no generator, and a rollback that draws
 * one number more leaves the later ticks' numbers as they were.
 */
export function randomFor(seed: number, tick: number): () => number {
  const key = mix(mix(seed + GOLDEN_RATIO) ^ tick);
  let drawn = 0;
  return () => (mix(key ^ mix(Math.imul(++drawn, GOLDEN_RATIO))) >>> 0) / 0x1_0000_0000;
}
