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
import { describeSpans } from './pull.ts';
import type { PolledRing, RingOwner, RingPoller } from './ring-poller.ts';
import { RING_BYTES, RING_DATA_BYTES, RING_PIECE_BYTES, RingWriter } from './ring.ts';

/** A connection gets a ring once it has sent this many messages within this time. */
const BUSY = { messages: 8, withinMs: 10 };

/** It fails with its connection although UCX knows nothing of it. After an abort the message is still written. */
class RingTransfer extends Transfer {
  /** Stops the reader from pulling, since the caller may change the memory once it hears of this. */
  onFail: (() => void) | undefined;

  override fail(fault: Fault): void {
    this.onFail?.();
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
  readonly position: number;
  readonly isHeld: boolean;
  hasStarted: boolean;
  /** What is left, last first. */
  readonly spans: { address: number; length: number }[];
  transfer: RingTransfer | undefined;
  /** What the reader may pull it by. */
  table: Float64Array | undefined;
}

/** Writes up to a ring's worth. Says whether any fitted. */
function write(writer: RingWriter, writing: Writing): boolean {
  const { position, isHeld, hasStarted, payload, spans } = writing;
  if (!hasStarted && !writer.writeStart(position, payload.length, isHeld)) return false;
  writing.hasStarted = true;
  let written = 0;
  for (let span; written < RING_DATA_BYTES && (span = spans.at(-1));) {
    const size = Math.min(span.length, RING_PIECE_BYTES);
    if (!writer.writePiece(span.address, size)) break;
    written += size;
    span.address += size;
    if ((span.length -= size) === 0) spans.pop();
  }
  return written > 0 || !hasStarted;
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
  readonly #maxLength: number;
  #writing: Writing | undefined;
  #asleep = true;
  #wasUsed = false;
  #behindOtherWork = false;
  #untilCheck = BUSY.messages;
  #checkedAt = clock.now();

  /** The reader takes messages of up to `maxLength` by a ring. */
  constructor(channel: SessionChannel, poller: RingPoller, maxLength: number) {
    this.#maxLength = maxLength;
    this.#channel = channel;
    this.#poller = poller;
    channel.connection.onEnd(() => {
      this.#free();
      poller.forget(this);
    });
  }

  get hasRoom(): boolean {
    return this.#writing === undefined;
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
    const { length } = payload;
    if (payload.onDevice || length === 0 || length > this.#maxLength) return this.#notePlain();
    // Through UCX, a large one would need its sender until the end, whose death could block the reader's queue.
    const isLarge = length >= RENDEZVOUS_BYTES;
    if (isLarge && this.#stage === 'none') this.#offer();
    if (isLarge ? this.#memory === undefined : this.#writer === undefined || this.#behindOtherWork)
      return this.#notePlain();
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

  onAnswer(isMapped: boolean): void {
    if (this.#stage !== 'offered') return;
    this.#channel.connection.log(isMapped ? 'writes to a ring' : 'the peer could not map a ring');
    if (isMapped) {
      this.#stage = 'ready';
      this.#writer = this.#memory!.writer;
      return this.wake();
    }
    const writing = this.#writing;
    this.#writing = undefined;
    this.#free();
    if (writing !== undefined) void this.#resend(writing);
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
    if (this.#asleep && this.#writing !== undefined && this.#writer !== undefined) this.#poller.wake(this);
  }

  setSleeping(sleeping: boolean): void {
    this.#asleep = sleeping;
    this.#writer!.setSleeping(sleeping && this.#writing !== undefined);
  }

  poll(): boolean {
    const writing = this.#writing;
    const { connection } = this.#channel;
    if (writing === undefined || connection.endFault !== undefined) return false;
    const writer = this.#writer!;
    let moved = true;
    try {
      if (writing.table !== undefined && writer.isPulled) writing.spans.length = 0;
      else writing.payload.checkStillAttached();
      moved = write(writer, writing);
    } catch {
      connection.transition({ type: 'abort', fault: DETACHED });
    }
    if (writing.spans.length > 0) {
      if (moved) this.wake();
      return moved;
    }
    writer.withdraw();
    this.#writing = undefined;
    writing.transfer!.complete(raw.UCS_OK);
    connection.queue.resume();
    return true;
  }

  #begin(position: number, payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const { transfers, queue, worker } = this.#channel.connection;
    const { length } = payload;
    const { writer } = this.#memory!;
    const isHeld = this.#behindOtherWork;
    this.#behindOtherWork = false;
    if (isHeld) void this.#channel.control(wire.RING_PASS, 0, position);
    const spans = payload.spans().reverse();
    const writing: Writing = {
      payload,
      position,
      isHeld,
      hasStarted: false,
      spans,
      transfer: undefined,
      table: undefined,
    };
    write(writer, writing);
    worker.poller.wake();
    // Until the reader has answered, the message may yet have to go another way.
    if (spans.length === 0 && this.#writer !== undefined) return finished(length);
    payload.pin();
    if (spans.length > 0) writer.offer(position, (writing.table = describeSpans(payload.spans())));
    const transfer = new RingTransfer(transfers, this.#channel.name, {
      signal,
      cost: length + OPERATION_BYTES,
      onReleased: queue.begin(),
    });
    transfer.onFail = () => this.#memory?.writer.withdraw();
    this.#writing = Object.assign(writing, { transfer });
    this.wake();
    worker.poller.expect();
    return transfer.promise;
  }

  async #resend({ payload, position, transfer }: Writing): Promise<void> {
    const channel = this.#channel;
    const { connection } = channel;
    try {
      payload.checkStillAttached();
      if (connection.endFault !== undefined) throw connection.error(connection.endFault, channel.name);
      await channel.post(wire.MESSAGE, position, connection.forUcx(payload), undefined);
      transfer!.resolve();
    } catch (error) {
      // The reader would wait for it for good.
      connection.transition({ type: 'abort', fault: DETACHED });
      transfer!.reject(error);
    }
    connection.transfers.remove(transfer!);
  }

  /** For a message that goes through UCX. */
  #notePlain(): undefined {
    this.#behindOtherWork = false;
    if (this.#stage !== 'none') return;
    const isForced = this.#poller.mode === 'always';
    if (!isForced && --this.#untilCheck > 0) return;
    const now = clock.now();
    if (isForced || now - this.#checkedAt < BUSY.withinMs) this.#offer();
    this.#checkedAt = now;
    this.#untilCheck = BUSY.messages;
  }

  #offer(): void {
    const channel = this.#channel;
    const { context } = channel.connection.worker;
    this.#stage = 'refused';
    this.#wasUsed = true;
    if (!this.#poller.claim(this)) return channel.connection.log('no shared memory to spare for a ring');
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
        place: 'host',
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
    this.#memory.writer.withdraw();
    this.#poller.sleep(this);
    this.#poller.unclaim();
    this.#memory.lease.release();
    this.#memory = this.#writer = this.#writing = undefined;
    this.#stage = 'refused';
  }
}
