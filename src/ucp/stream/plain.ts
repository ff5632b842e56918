import { Buffer } from 'node:buffer';
import { pin } from '../../common/bytes.ts';
import { finishedWith } from '../../common/progress/turn.ts';
import { Queue } from '../../common/queue.ts';
import { Wait } from '../../common/wait.ts';
import * as raw from '../../raw/index.ts';
import type { Connection } from '../connection.ts';
import { NO_PAYLOAD, type Payload } from '../payload.ts';
import { FRAGMENT_POLLS } from '../poller.ts';
import { InternalTransfer, type Transfers } from '../transfers.ts';
import type { ByteLane } from './byte-lane.ts';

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

class StreamReceive extends InternalTransfer {
  readonly #length: LengthCell;
  readonly #onFilled: () => void;

  constructor(transfers: Transfers, length: LengthCell, onFilled: () => void) {
    super(transfers, false);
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

/** UCX's own stream. It takes the bytes out of UCX as they come, since UCX drops what is unread at a disconnect. */
export class PlainStream implements ByteLane {
  bytesReceived = 0;
  unreadBytes = 0;
  readonly #connection: Connection;
  readonly #chunks = new Queue<Buffer>();
  #isRead = true;
  #arrival: Wait<void> | undefined;
  readonly #length = new LengthCell();
  #slab: Buffer = Buffer.alloc(0);
  #slabAddress = 0n;
  /** The slab is handed on up to `#start`, and filled up to `#end`. */
  #start = 0;
  #end = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
    connection.onEnd(() => this.#arrival?.resolve());
    this.#pull();
  }

  async read(): Promise<Buffer | null> {
    const connection = this.#connection;
    if (this.#chunks.size === 0 && !connection.closed) await (this.#arrival = new Wait()).promise;
    const chunk = this.#chunks.shift();
    if (chunk === undefined) throw connection.error(connection.endFault!, 'stream');
    this.unreadBytes -= chunk.length;
    return finishedWith(chunk, chunk.length);
  }

  async write(payload: Payload): Promise<void> {
    const connection = this.#connection;
    connection.noteFragileSend();
    if (connection.queue.fenced) await connection.queue.afterFences();
    if (connection.endFault !== undefined) throw connection.error(connection.endFault, 'stream');
    await connection.send('stream', payload, undefined, ({ pointer }) =>
      raw.ucp_stream_send_nbx(connection.handle, payload.address, payload.count, pointer),
    );
  }

  end(): Promise<void> {
    return this.#connection.flush('stream');
  }

  stopReading(): void {
    this.#isRead = false;
    while (this.#chunks.size > 0) this.unreadBytes -= this.#chunks.shift()!.length;
  }

  /** A plain peer cannot be told. */
  reset(): void {}

  readonly #onFilled = (): void => {
    const length = this.#length.words[0]!;
    this.#end += length;
    // So that one call can copy all the fragments that have come.
    const polls = length >= BULK_BYTES ? FRAGMENT_POLLS.most : 0;
    for (let count = 0, misses = 0; count < polls && misses < FRAGMENT_POLLS.empty; count++)
      misses = this.#connection.worker.poller.progress() ? 0 : misses + 1;
    this.#pull();
  };

  /** Gathers all that UCX has into as few chunks as it can, and leaves one receive posted. */
  #pull(): void {
    const { worker, handle, transfers } = this.#connection;
    while (this.#connection.endFault === undefined) {
      if (this.#slab.length - this.#end < MIN_ROOM) this.#nextSlab();
      const slab = this.#slab;
      const room = this.#slabAddress + BigInt(this.#end);
      const started = worker.start(
        NO_PAYLOAD,
        ({ pointer }) =>
          raw.ucp_stream_recv_nbx(handle, room, slab.length - this.#end, this.#length.pointer, pointer),
        () => new StreamReceive(transfers, this.#length, this.#onFilled),
      );
      if (started !== raw.UCS_OK) break;
      this.#end += this.#length.words[0]!;
    }
    this.#handOn();
  }

  #nextSlab(): void {
    this.#handOn();
    this.#slab = Buffer.allocUnsafeSlow(Math.min(Math.max(this.#slab.length * 2, MIN_SLAB), MAX_SLAB));
    this.#slabAddress = raw.addressOf(this.#slab);
    // A reader could transfer a chunk, and with it the rest of the slab.
    pin(this.#slab);
    this.#start = this.#end = 0;
  }

  #handOn(): void {
    if (this.#start === this.#end) return;
    const bytes = this.#slab.subarray(this.#start, (this.#start = this.#end));
    this.bytesReceived += bytes.length;
    if (!this.#isRead) return;
    this.unreadBytes += bytes.length;
    this.#chunks.push(bytes);
    this.#arrival?.resolve();
  }
}
