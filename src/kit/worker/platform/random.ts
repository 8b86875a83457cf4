/** 32 unpredictable bits, unsigned. */
export function secureRandom(): number {
  return new DataView(crypto.getRandomValues(new Uint8Array(4)).buffer).getUint32(0);
}
