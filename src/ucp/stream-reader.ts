import { Buffer } from 'node:buffer';
import * as raw from '../raw/index.ts';
import { allocateLarge } from './buffers.ts';
import { Errand, type Link } from './link.ts';
import { NO_PAYLOAD, payloadOf } from './payload.ts';

const MIN_SLAB = 16 * 1024;
const MAX_SLAB = 1024 * 1024;
const MIN_ROOM = 4096;
/** A fragment this large probably has more behind it. */
const BULK_BYTES = 4096;

/** A `size_t` for UCX to write. A slab's length fits in its low half. */
class LengthCell {
  readonly words = new Uint32Array(2);
  readonly pointer = raw.addressOf(this.words);
}

class StreamReceive extends Errand {
  readonly #length: LengthCell;
  readonly #onFilled: () => void;

  constructor(link: Link, length: LengthCell, onFilled: () => void) {
    super(link, 'stream');
    this.standing = true;
    this.#length = length;
    this.#onFilled = onFilled;
  }

  override test(): number {
    return raw.ucp_stream_recv_request_test(this.request, this.#length.pointer);
  }

  override complete(status: number): void {
    super.complete(status);
    if (status === raw.UCS_OK) this.#onFilled();
  }
}

/** Takes a link's stream bytes out of UCX as they come, since UCX drops what is unread at a disconnect. */
export class StreamReader {
  readonly #link: Link;
  readonly #onBytes: (bytes: Buffer) => void;
  readonly #length = new LengthCell();
  #slab: Buffer = Buffer.alloc(0);
  #slabAddress = 0n;
  #slabPayload = NO_PAYLOAD;
  /** The slab is handed on up to `#start`, and filled up to `#end`. */
  #start = 0;
  #end = 0;

  constructor(link: Link, onBytes: (bytes: Buffer) => void) {
    this.#link = link;
    this.#onBytes = onBytes;
  }

  readonly #onFilled = (): void => {
    const length = this.#length.words[0]!;
    this.#end += length;
    if (length >= BULK_BYTES) this.#link.engine.gatherFragments();
    this.pull();
  };

  /** Gathers all that UCX has into as few chunks as it can, and leaves one receive posted. */
  pull(): void {
    const link = this.#link;
    while (link.cause === undefined) {
      if (this.#slab.length - this.#end < MIN_ROOM) this.#nextSlab();
      const param = link.engine.requests.prepare(NO_PAYLOAD).pointer;
      const room = this.#slabAddress + BigInt(this.#end);
      const result = raw.ucp_stream_recv_nbx(
        link.handle,
        room,
        this.#slab.length - this.#end,
        this.#length.pointer,
        param,
      );
      if (result > 0)
        link.track(new StreamReceive(link, this.#length, this.#onFilled), result, this.#slabPayload);
      if (result !== raw.UCS_OK) break;
      this.#end += this.#length.words[0]!;
    }
    this.#handOn();
  }

  #nextSlab(): void {
    this.#handOn();
    this.#slab = allocateLarge(Math.min(Math.max(this.#slab.length * 2, MIN_SLAB), MAX_SLAB));
    this.#slabAddress = raw.addressOf(this.#slab);
    this.#slabPayload = payloadOf(this.#slab);
    // A reader could transfer a chunk, and with it the rest of the slab.
    this.#slabPayload.pin();
    this.#start = this.#end = 0;
  }

  #handOn(): void {
    if (this.#start === this.#end) return;
    const bytes = this.#slab.subarray(this.#start, (this.#start = this.#end));
    const { engine } = this.#link;
    engine.defer(() => this.#onBytes(bytes));
    engine.wake();
  }
}
