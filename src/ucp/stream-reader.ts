import * as raw from '../raw/index.ts';
import { Errand, type Link } from './link.ts';
import { payloadOf } from './payload.ts';

const MIN_SLAB = 16 * 1024;
const MAX_SLAB = 1024 * 1024;
const MIN_ROOM = 1024;

class StreamReceive extends Errand {
  readonly #length: BigUint64Array;
  readonly #onFilled: () => void;

  constructor(link: Link, length: BigUint64Array, onFilled: () => void) {
    super(link, 'stream');
    this.standing = true;
    this.#length = length;
    this.#onFilled = onFilled;
  }

  override test(): number {
    return raw.ucp_stream_recv_request_test(this.request, this.#length);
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
  readonly #length = new BigUint64Array(1);
  #slab = Buffer.alloc(0);
  /** The slab is handed on up to `#start`, and filled up to `#end`. */
  #start = 0;
  #end = 0;

  constructor(link: Link, onBytes: (bytes: Buffer) => void) {
    this.#link = link;
    this.#onBytes = onBytes;
    this.#pull();
  }

  readonly #onFilled = (): void => {
    this.#end += Number(this.#length[0]);
    this.#pull();
  };

  /** Gathers all that UCX has into as few chunks as it can, and leaves one receive posted. */
  #pull(): void {
    const link = this.#link;
    while (link.cause === undefined) {
      if (this.#slab.length - this.#end < MIN_ROOM) this.#nextSlab();
      const room = payloadOf(this.#slab.subarray(this.#end));
      const param = link.engine.requests.prepare(room).pointer;
      const result = raw.ucp_stream_recv_nbx(link.handle, room.pointer, room.count, this.#length, param);
      if (result > 0) link.track(new StreamReceive(link, this.#length, this.#onFilled), result, room);
      if (result !== raw.UCS_OK) break;
      this.#end += Number(this.#length[0]);
    }
    this.#handOn();
  }

  #nextSlab(): void {
    this.#handOn();
    this.#slab = Buffer.allocUnsafeSlow(Math.min(Math.max(this.#slab.length * 2, MIN_SLAB), MAX_SLAB));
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
