import { ProtocolError } from './errors.ts';

/** A buffer that grows as it is written. */
export class Writer {
  bytes = new Uint8Array(256);
  length = 0;

  byte(value: number): void {
    if (this.length === this.bytes.length) this.reserve(1);
    this.bytes[this.length++] = value;
  }

  append(source: Uint8Array): void {
    this.reserve(source.length);
    this.bytes.set(source, this.length);
    this.length += source.length;
  }

  /** A copy of what was written. The writer starts again, empty. */
  take(): Uint8Array<ArrayBuffer> {
    const written = this.bytes.slice(0, this.length);
    this.length = 0;
    return written;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

/** A cursor that refuses to run off the end. */
export class Reader {
  offset = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  byte(): number {
    const value = this.bytes[this.offset++];
    if (value === undefined) throw cutShort();
    return value;
  }

  /** A view of the next bytes, not a copy. */
  take(count: number): Uint8Array {
    if (count > this.remaining) throw cutShort();
    this.offset += count;
    return this.bytes.subarray(this.offset - count, this.offset);
  }

  expectEnd(): void {
    if (this.remaining > 0) throw new ProtocolError(`${this.remaining} byte(s) too many`);
  }
}

const cutShort = () => new ProtocolError('the data is cut short');
