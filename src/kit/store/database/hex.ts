// D1 carries a BLOB as a JSON array with a number for each byte, which is slow to write and to
// parse. Hex is one string.
const DIGITS = new TextEncoder().encode('0123456789abcdef');

export function toHex(bytes: Uint8Array): string {
  const text = new Uint8Array(bytes.length * 2);
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    text[2 * at] = DIGITS[byte >> 4] ?? 0;
    text[2 * at + 1] = DIGITS[byte & 15] ?? 0;
  }
  return new TextDecoder().decode(text);
}

export function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  const text = new TextEncoder().encode(hex);
  const bytes = new Uint8Array(text.length / 2);
  for (let at = 0; at < bytes.length; at++) {
    // In ASCII, a digit's low four bits are its value, and a letter's are nine short of it.
    const high = text[2 * at] ?? 0;
    const low = text[2 * at + 1] ?? 0;
    bytes[at] = (((high & 15) + 9 * (high >> 6)) << 4) | ((low & 15) + 9 * (low >> 6));
  }
  return bytes;
}
