import { Buffer } from 'node:buffer';

const MIB = 1024 * 1024;
/** Node takes smaller Buffers from a pool of its own. */
const LARGE_BYTES = 4096;
/** As much as a sender may be ahead. */
const MAX_SPARE_BYTES = 8 * MIB;
/** The largest block that glibc adapts to. */
const PRIMING_BYTES = 31 * MIB;

let untilPriming = PRIMING_BYTES;

/**
 * glibc gives freed Buffers back to the kernel, and faulting them in again takes most of a fast reader's time, as the
 * stream's benchmark shows. It stops once it has seen a large block freed.
 */
function allocateLarge(length: number): Buffer {
  if (untilPriming > 0 && (untilPriming -= length) <= 0) Buffer.allocUnsafeSlow(PRIMING_BYTES);
  return Buffer.allocUnsafeSlow(length);
}

/** Memory for the messages that a worker takes in. One that only passed through leaves its Buffer to the next. */
export class Buffers {
  /** All of one length, as the pieces of a bulk transfer are. */
  readonly #spare: Buffer[] = [];

  take(length: number): Buffer {
    if (length < LARGE_BYTES) return Buffer.allocUnsafe(length);
    return this.#spare[0]?.length === length ? this.#spare.pop()! : allocateLarge(length);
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
