// A sender that computes stops in the middle of a large message. Its reader then has the kernel copy the rest from the
// sender's memory, last bytes first. That is half as quick as the ring, so the ring goes on whenever it can.
import { readProcess } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import type { Offer } from './ring.ts';

const STEP_BYTES = 2 * 1024 * 1024;
const ENTRY_BYTES = 2 * Float64Array.BYTES_PER_ELEMENT;

/** The table that a writer offers: each span's address and length. */
export function describeSpans(spans: readonly { address: number; length: number }[]): Float64Array {
  const table = new Float64Array(Buffer.allocUnsafeSlow(spans.length * ENTRY_BYTES).buffer);
  spans.forEach(({ address, length }, index) => table.set([address, length], 2 * index));
  return table;
}

/** The process that writes a ring, and where its offer's word is in that process. */
export interface Writer {
  readonly pid: number;
  readonly offerAt: number;
}

export class Pull {
  /** How many of the message's last bytes it has copied. They count only if the offer is then taken. */
  bytes = 0;
  readonly offer: Offer;
  readonly #writer: Writer;
  #table: Float64Array | undefined;
  #entries: number;

  constructor(writer: Writer, offer: Offer) {
    this.#writer = writer;
    this.offer = offer;
    this.#entries = offer.spans;
  }

  /** Copies some more of the `left` bytes that are missing at `start`. Says whether the kernel let it, and the offer stood. */
  step(start: number, left: number): boolean {
    if (this.#table === undefined) {
      const table = (this.#table = new Float64Array(
        Buffer.allocUnsafeSlow(this.#entries * ENTRY_BYTES).buffer,
      ));
      if (!this.#read(this.offer.table, Number(raw.addressOf(table)), table.byteLength)) return false;
    }
    const table = this.#table;
    for (const goal = Math.min(this.bytes + STEP_BYTES, left); this.bytes < goal;) {
      const at = 2 * this.#entries - 1;
      const size = Math.min(table[at]!, goal - this.bytes);
      if (!Number.isInteger(size) || size <= 0) return false;
      table[at]! -= size;
      this.bytes += size;
      if (!this.#read(table[at - 1]! + table[at]!, start + left - this.bytes, size)) return false;
      if (table[at] === 0) this.#entries--;
    }
    return true;
  }

  #read(from: number, to: number, length: number): boolean {
    const { pid, offerAt } = this.#writer;
    return readProcess(pid, from, to, length, offerAt) === this.offer.mark >>> 0;
  }
}
