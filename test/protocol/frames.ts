import { compressBlock, compressBound } from 'lz4js';

/** Bytes from hex digits, which may be spaced out. */
export const bytesOf = (hex: string) => new Uint8Array(Buffer.from(hex.replace(/\s/g, ''), 'hex'));
export const hexOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

export const message = (type: string, payload = {}) => ({
  type,
  sequence: 0xfe01,
  timestamp: 0x01a2_f3c4_85d6,
  payload,
});

/** The frame that goes with `message`, from a type code and a body in hex. */
export const frame = (code: string, body = '') => bytesOf(`${code} fe01 000001a2f3c485d6 ${body}`);

export const isCompressed = (bytes: Uint8Array) => bytes[0] >= 0x80;

/** What lz4js makes of `source` when left to itself. Empty when it finds no match. */
export function unguardedBlock(source: Uint8Array) {
  const block = new Uint8Array(compressBound(source.length));
  return block.subarray(0, compressBlock(source, block, 0, source.length, new Uint32Array(65_536)));
}
