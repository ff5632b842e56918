import type { Fault } from '../../common/errors.ts';
import type { Lease } from '../../common/lease.ts';
import { clock, finished } from '../../common/progress/turn.ts';
import * as raw from '../../raw/index.ts';
import { RENDEZVOUS_BYTES } from '../../ucp/config.ts';
import { type Payload, payloadOf } from '../../ucp/payload.ts';
import { OPERATION_BYTES, Transfer } from '../../ucp/transfers.ts';
import type { SessionChannel } from '../channel.ts';
import { sealKey } from '../memory/region-key.ts';
import * as wire from '../wire.ts';
import { Burst } from './burst.ts';
import type { Carrier } from './carrier.ts';
import type { PolledRing, RingOwner, RingPoller } from './ring-poller.ts';
import { RING_BYTES, RING_DATA_BYTES, RING_PIECE_BYTES, RingWriter } from './ring.ts';

/** A connection gets a ring once it has sent this many messages within this time. */
const BUSY = { messages: 8, withinMs: 10 };

/** It fails with its connection although UCX knows nothing of it. After an abort the message is still written. */
class RingTransfer extends Transfer {
  override fail(fault: Fault): void {
    super.fail(fault);
    this.transfers.release(this);
  }

  /** A flush must still wait for a small one, as it does for one that UCX has. */
  protected override abort(error: Error): void {
    if (this.cost - OPERATION_BYTES < RENDEZVOUS_BYTES) this.reject(error);
    else super.abort(error);
  }
}

const DETACHED: Fault = { code: 'UCS_ERR_CANCELED', reason: 'a buffer was detached while it was being sent' };

/** A message that is being written piece by piece. */
interface Writing {
  readonly payload: Payload;
  /** Until its start is written. */
  position: number | undefined;
  /** What is left, last first. */
  readonly spans: { address: number; length: number }[];
  transfer: RingTransfer | undefined;
}

/** Writes up to a ring's worth. Says whether any fitted. */
function write(writer: RingWriter, writing: Writing): boolean {
  const { position, payload, spans } = writing;
  if (position !== undefined && !writer.writeStart(position, payload.length)) return false;
  writing.position = undefined;
  let written = 0;
  for (let span; written < RING_DATA_BYTES && (span = spans.at(-1));) {
    const size = Math.min(span.length, RING_PIECE_BYTES);
    if (!writer.writePiece(span.address, size)) break;
    written += size;
    span.address += size;
    if ((span.length -= size) === 0) spans.pop();
  }
  return written > 0 || position !== undefined;
}

/** Writes a lane's messages to a ring that it makes once there are many, and gives back once there are none. */
export class RingSender implements Carrier, PolledRing, RingOwner {
  readonly #channel: SessionChannel;
  readonly #poller: RingPoller;
  readonly #burst = new Burst(() => this.#writer?.settle());
  #stage: 'none' | 'offered' | 'ready' | 'refused' = 'none';
  #memory: { writer: RingWriter; lease: Lease } | undefined;
  /** Once the reader has mapped it. */
  #writer: RingWriter | undefined;
  #maxLength = 0;
  #writing: Writing | undefined;
  #asleep = true;
  #wasUsed = false;
  #behindOtherWork = false;
  #untilCheck = BUSY.messages;
  #checkedAt = clock.now();

  constructor(channel: SessionChannel, poller: RingPoller) {
    this.#channel = channel;
    this.#poller = poller;
    channel.connection.onEnd(() => {
      this.#free();
      poller.forget(this);
    });
  }

  hasRoom(payload: Payload): boolean {
    if (this.#writer !== undefined) return this.#writing === undefined;
    // A sender that dies in a large message would block the queue that all the reader's peers share.
    if (payload.length < RENDEZVOUS_BYTES || payload.onDevice) return true;
    if (this.#stage === 'none') this.#offer();
    return this.#stage !== 'offered';
  }

  carryAtOnce(position: number, bytes: Uint8Array): boolean {
    const writer = this.#writer;
    if (writer === undefined || this.#behindOtherWork || bytes.length > this.#maxLength) {
      const hasLeft = this.#channel.postAtOnce(position, bytes);
      if (hasLeft) this.#notePlain();
      return hasLeft;
    }
    this.#wasUsed = true;
    return writer.writeWhole(position, bytes, this.#burst.add());
  }

  carry(position: number, payload: Payload, signal: AbortSignal | undefined): Promise<void> | undefined {
    const writer = this.#writer;
    const { length } = payload;
    if (writer === undefined || this.#behindOtherWork || payload.onDevice) return this.#notePlain();
    if (length === 0 || length > this.#maxLength) return undefined;
    this.#wasUsed = true;
    return this.#begin(position, payload, signal);
  }

  /** That goes through UCX, so the next message follows it there and the later ones wait for that. */
  beforeOtherWork(): void {
    this.#behindOtherWork = true;
    this.#writer?.settle();
  }

  beforeReceive(): void {
    this.#burst.end();
    this.#writer?.settle();
  }

  /** The reader takes messages of up to `maxLength` by the ring, or with 0 could not map it. */
  onAnswer(maxLength: number): void {
    if (this.#stage !== 'offered') return;
    this.#stage = maxLength > 0 ? 'ready' : 'refused';
    this.#maxLength = maxLength;
    if (maxLength > 0) this.#writer = this.#memory?.writer;
    else this.#free();
    this.#channel.connection.queue.resume();
  }

  /** Says whether it is done with its ring, and may ask for another once it is busy again. */
  retireIfIdle(): boolean {
    const isInUse = this.#wasUsed || this.#writing !== undefined || this.#stage === 'offered';
    this.#wasUsed = false;
    if (isInUse) return false;
    // The reader's own mapping keeps what it has yet to read.
    if (this.#writer !== undefined) void this.#channel.control(wire.RING_END);
    this.#free();
    this.#stage = 'none';
    return true;
  }

  wake(): void {
    if (this.#asleep && this.#writing !== undefined) this.#poller.wake(this);
  }

  setSleeping(sleeping: boolean): void {
    this.#asleep = sleeping;
    this.#writer!.setSleeping(sleeping && this.#writing !== undefined);
  }

  poll(): boolean {
    const writing = this.#writing;
    const { connection } = this.#channel;
    if (writing === undefined || connection.endFault !== undefined) return false;
    let moved = true;
    try {
      writing.payload.checkStillAttached();
      moved = write(this.#writer!, writing);
    } catch {
      connection.transition({ type: 'abort', fault: DETACHED });
    }
    if (writing.spans.length > 0) {
      if (moved) this.wake();
      return moved;
    }
    this.#writing = undefined;
    writing.transfer!.complete(raw.UCS_OK);
    connection.queue.resume();
    return true;
  }

  #begin(position: number, payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const { transfers, queue, worker } = this.#channel.connection;
    const { length } = payload;
    const writing: Writing = { payload, position, spans: payload.spans().reverse(), transfer: undefined };
    write(this.#writer!, writing);
    worker.poller.wake();
    if (writing.spans.length === 0) return finished(length);
    payload.pin();
    const transfer = new RingTransfer(transfers, this.#channel.name, {
      signal,
      cost: length + OPERATION_BYTES,
      onReleased: queue.begin(),
    });
    this.#writing = Object.assign(writing, { transfer });
    this.wake();
    worker.poller.expect();
    return transfer.promise;
  }

  /** For a message that goes through UCX. */
  #notePlain(): undefined {
    this.#behindOtherWork = false;
    if (this.#stage !== 'none') return;
    if (this.#poller.mode === 'always') return this.#offer();
    if (--this.#untilCheck > 0) return;
    const now = clock.now();
    if (now - this.#checkedAt < BUSY.withinMs) this.#offer();
    this.#checkedAt = now;
    this.#untilCheck = BUSY.messages;
  }

  #offer(): undefined {
    const channel = this.#channel;
    const { context } = channel.connection.worker;
    this.#stage = 'refused';
    this.#wasUsed = true;
    if (!this.#poller.claim(this)) return;
    try {
      const { handle, lease, start } = context.allocate('send', RING_BYTES);
      const writer = new RingWriter(start, channel.wakeRing);
      this.#memory = { writer, lease };
      writer.clear();
      const key = sealKey({
        packed: context.packKey(handle),
        start: Number(start),
        length: RING_BYTES,
        owner: { context: context.id, region: 0 },
        onHost: true,
      });
      this.#stage = 'offered';
      void channel.control(wire.RING_OFFER, 0, 0, payloadOf(key, true));
    } catch {
      // Shared memory has run out, and the plain way still works.
      if (this.#memory === undefined) this.#poller.unclaim();
      this.#free();
    }
  }

  #free(): void {
    if (this.#memory === undefined) return;
    if (this.#writing !== undefined) this.#channel.connection.transfers.remove(this.#writing.transfer!);
    this.#poller.remove(this);
    this.#poller.unclaim();
    this.#memory.lease.release();
    this.#memory = this.#writer = this.#writing = undefined;
    this.#stage = 'refused';
  }
}
