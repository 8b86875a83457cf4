import { sum } from './figures.ts';

/** A TLS 1.3 record's header, content type and tag. */
const TLS_BYTES = 5 + 1 + 16;
/** IPv4, and TCP with timestamps. */
const PACKET_BYTES = 20 + 32;
const SEGMENT_BYTES = 1500 - PACKET_BYTES;

/** `sizes` are those of messages that are sent together. */
export const framed = (sizes: number[]) => sum(sizes.map((size) => size + (size < 126 ? 2 : 4)));

export function onTheWire(sizes: number[]): number {
  const record = framed(sizes) + TLS_BYTES;
  return record + PACKET_BYTES * Math.ceil(record / SEGMENT_BYTES);
}
