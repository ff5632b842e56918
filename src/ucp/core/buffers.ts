import { Buffer } from 'node:buffer';

const MIB = 1024 * 1024;
/** Node takes smaller Buffers from a pool of its own. */
const LARGE_BYTES = 4096;
/** As much as a sender may be ahead. */
const MAX_SPARE_BYTES = 8 * MIB;
/** Memory for the messages that a worker takes in. One that only passed through leaves its Buffer to the next. */
export class Buffers {
  /** All of one length, as the pieces of a bulk transfer are. */
  readonly #spare: Buffer[] = [];

  take(length: number): Buffer {
    if (length < LARGE_BYTES) return Buffer.allocUnsafe(length);
    return this.#spare[0]?.length === length ? this.#spare.pop()! : Buffer.allocUnsafeSlow(length);
  }

  /** Nothing else may refer to `bytes` any more. */
  give(bytes: Buffer): void {
    const { length } = bytes;
    if (length < LARGE_BYTES) return;
    if (this.#spare[0]?.length !== length) this.#spare.length = 0;
    if ((this.#spare.length + 1) * length <= MAX_SPARE_BYTES) this.#spare.push(bytes);
  }

  /** Lets the spare ones be collected. */
  forget(): void {
    this.#spare.length = 0;
  }
}
