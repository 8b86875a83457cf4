/// <reference path="./lz4js.d.ts" />
// lz4js does the compressing and the copying. It neither keeps nor checks the block format's rules,
// so both directions walk the block's sequences here first.
import { compressBlock, compressBound, decompressBlock } from 'lz4js';
import { Reader, Writer } from './bytes.ts';
import { ProtocolError } from './errors.ts';

/** The format forbids a match that starts this near the end of the output, */
const MATCH_START_MARGIN = 12;
/** and one that ends this near it. */
const MATCH_END_MARGIN = 5;
const MIN_MATCH = 4;
/** A length nibble with this value goes on in further bytes. */
const LONG = 15;

const hashTable = new Uint32Array(1 << 16);

/** Where a sequence starts, in the block and in the output. */
interface Position {
  readonly block: number;
  readonly output: number;
}

function readLength(reader: Reader, nibble: number): number {
  if (nibble < LONG) return nibble;
  let length = nibble;
  for (let more = 255; more === 255; length += more) more = reader.byte();
  return length;
}

/**
 * Walks a block that should yield `size` bytes. Gives the first sequence whose match lies too near
 * the end, or null when the block is valid. Any other fault is thrown.
 */
function findLateMatch(block: Uint8Array, size: number): Position | null {
  const reader = new Reader(block);
  let output = 0;
  for (;;) {
    const sequence = { block: reader.offset, output };
    const token = reader.byte();
    output += reader.take(readLength(reader, token >> 4)).length;
    if (reader.remaining === 0) break;
    const distance = reader.byte() | (reader.byte() << 8);
    if (distance === 0 || distance > output) {
      throw new ProtocolError('an LZ4 match reaches outside the output');
    }
    if (output > size - MATCH_START_MARGIN) return sequence;
    output += MIN_MATCH + readLength(reader, token & LONG);
    if (output > size - MATCH_END_MARGIN) return sequence;
  }
  if (output !== size) throw new ProtocolError(`an LZ4 block yields ${output} bytes, not ${size}`);
  return null;
}

function endWithLiterals(start: Uint8Array, literals: Uint8Array): Uint8Array {
  const writer = new Writer();
  writer.append(start);
  writer.byte(Math.min(literals.length, LONG) << 4);
  for (let left = literals.length - LONG; left >= 0; left -= 255) writer.byte(Math.min(left, 255));
  writer.append(literals);
  return writer.take();
}

/** One raw block that the reference decoder opens, or null when nothing in `source` repeats. */
export function compress(source: Uint8Array): Uint8Array | null {
  const target = new Uint8Array(compressBound(source.length));
  const length = compressBlock(source, target, 0, source.length, hashTable.fill(0));
  if (length === 0) return null;
  const block = target.subarray(0, length);
  const late = findLateMatch(block, source.length);
  if (late === null) return block;
  return endWithLiterals(block.subarray(0, late.block), source.subarray(late.output));
}

export function decompress(block: Uint8Array, size: number): Uint8Array {
  if (findLateMatch(block, size) !== null) {
    throw new ProtocolError('an LZ4 match runs too near, or past, the end of the output');
  }
  const output = new Uint8Array(size);
  decompressBlock(block, output, 0, block.length, 0);
  return output;
}
