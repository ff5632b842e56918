// The numbers, strings and bytes that a frame is made of. All are little-endian.
import { MAX_FRAME_BYTES, pastLimit } from './limits.ts';

const FIRST_CAPACITY = 256;
/** Up to here, a loop is quicker than a call into Node. */
const SHORT_STRING = 32;

export class Writer {
  #buffer = Buffer.allocUnsafe(FIRST_CAPACITY);
  #length: number;

  /** Leaves room for a header. */
  constructor(start: number) {
    this.#length = start;
  }

  get written(): Buffer {
    return this.#buffer.subarray(0, this.#length);
  }

  byte(value: number): void {
    const at = this.#reserve(1);
    this.#buffer[at] = value;
  }

  /** Seven bits to a byte, lowest first. The top bit says that more follow. */
  count(value: number): void {
    for (; value > 127; value = Math.floor(value / 128)) this.byte((value % 128) + 128);
    this.byte(value);
  }

  int32(value: number): void {
    const at = this.#reserve(4);
    this.#buffer.writeInt32LE(value, at);
  }

  double(value: number): void {
    const at = this.#reserve(8);
    this.#buffer.writeDoubleLE(value, at);
  }

  bytes(bytes: Uint8Array): void {
    const at = this.#reserve(bytes.length);
    this.#buffer.set(bytes, at);
  }

  /** Twice its size in bytes, then UTF-8. One more, and UTF-16, if it has half of a surrogate pair. */
  string(text: string): void {
    if (text.length <= SHORT_STRING && this.#ascii(text)) return;
    const encoding = text.isWellFormed() ? 'utf8' : 'utf16le';
    const size = Buffer.byteLength(text, encoding);
    this.count(size * 2 + (encoding === 'utf8' ? 0 : 1));
    const at = this.#reserve(size);
    this.#buffer.write(text, at, size, encoding);
  }

  #ascii(text: string): boolean {
    const at = this.#reserve(1 + text.length);
    const buffer = this.#buffer;
    let bits = 0;
    buffer[at] = text.length * 2;
    for (let index = 0; index < text.length; index++) bits |= buffer[at + 1 + index] = text.charCodeAt(index);
    if (bits > 127) this.#length = at;
    return bits <= 127;
  }

  #reserve(size: number): number {
    const at = this.#length;
    this.#length += size;
    if (this.#length > this.#buffer.length) {
      if (this.#length > MAX_FRAME_BYTES) throw pastLimit(MAX_FRAME_BYTES, 'bytes outside its large arrays');
      const doubled = Math.min(2 * this.#buffer.length, MAX_FRAME_BYTES);
      const larger = Buffer.allocUnsafe(Math.max(this.#length, doubled));
      this.#buffer.copy(larger, 0, 0, at);
      this.#buffer = larger;
    }
    return at;
  }
}

/** Throws a `RangeError` at the end of its bytes. */
export class Reader {
  readonly #buffer: Buffer;
  #position: number;

  constructor(buffer: Buffer, start: number) {
    this.#buffer = buffer;
    this.#position = start;
  }

  get atEnd(): boolean {
    return this.#position === this.#buffer.length;
  }

  byte(): number {
    return this.#buffer[this.#take(1)]!;
  }

  count(): number {
    let value = 0;
    for (let scale = 1; scale < Number.MAX_SAFE_INTEGER; scale *= 128) {
      const byte = this.byte();
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw new RangeError('a count is too large');
  }

  int32(): number {
    return this.#buffer.readInt32LE(this.#take(4));
  }

  double(): number {
    return this.#buffer.readDoubleLE(this.#take(8));
  }

  bytes(size: number): Uint8Array {
    return this.#buffer.subarray(this.#take(size), this.#position);
  }

  string(): string {
    const count = this.count();
    const start = this.#take(Math.floor(count / 2));
    return this.#buffer.toString(count % 2 === 0 ? 'utf8' : 'utf16le', start, this.#position);
  }

  #take(size: number): number {
    const at = this.#position;
    this.#position += size;
    if (this.#position > this.#buffer.length) throw new RangeError('it ends too soon');
    return at;
  }
}
