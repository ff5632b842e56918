import { type Fault, faultError } from '../../common/errors.ts';
import { nextTurn } from '../../common/progress/turn.ts';
import { isMapped } from '../../os/libc.ts';
import type { Connection } from '../../ucp/connection.ts';
import { freeAtThreadEnd } from '../../ucp/context.ts';
import { RemoteKey } from '../../ucp/memory/rkey.ts';
import type { Payload } from '../../ucp/payload.ts';
import type { SessionChannel } from '../channel.ts';
import type { RegionKey } from '../memory/region-key.ts';
import { Pull, type Writer } from './pull.ts';
import type { PolledRing, RingPoller } from './ring-poller.ts';
import { CORRUPT, NOTHING, OFFER_OFFSET, RING_BYTES, RING_DATA_BYTES, RingReader } from './ring.ts';

/** After this many polls, messages that nobody has asked for are copied out, so that their sender can go on. */
const RING_UNWANTED_POLLS = 128;

const CORRUPTED: Fault = {
  code: 'UCS_ERR_INVALID_PARAM',
  reason: "the connection's shared memory holds what is no message",
};

/** Who gets what a ring brings. */
export interface RingSink {
  /** The position of what it takes next. */
  readonly expected: number;
  /** Whether a reader waits. What nobody asks for stays in the ring for a while, to be spared a copy. */
  readonly wantsMore: boolean;
  /** Says whether a receive was waiting for the next record, and has got it. */
  takeAwaited(): boolean;
  /** Gives the memory for the next message, which has at least that length. */
  begin(length: number): Payload;
  end(target: Payload, length: number): void;
}

/** A message that is arriving piece by piece. */
interface Reading {
  readonly target: Payload;
  readonly length: number;
  address: number;
  left: number;
  pull: Pull | undefined;
}

/** Reads a ring that the peer has made. */
export class RingReceiver implements PolledRing {
  readonly #connection: Connection;
  readonly #poller: RingPoller;
  readonly #sink: RingSink;
  readonly #maxLength: number;
  readonly #unmap: () => void;
  /** Until the kernel has refused to read from it. */
  #writer: Writer | undefined;
  #reader: RingReader | undefined;
  #reading: Reading | undefined;
  #asleep = true;
  #unwantedPolls = 0;
  #isSparing = false;

  /** Throws if the ring cannot be mapped. */
  constructor(
    channel: SessionChannel,
    poller: RingPoller,
    key: RegionKey,
    sink: RingSink,
    maxLength: number,
    pid: number,
  ) {
    const connection = (this.#connection = channel.connection);
    this.#poller = poller;
    this.#sink = sink;
    this.#maxLength = maxLength;
    if (key.length !== RING_BYTES) throw faultError(CORRUPTED, 'receive');
    const rkey = new RemoteKey(connection, key.packed, 'receive');
    const start = rkey.localAddress(key.start);
    // A worker that is at both ends gets the writer's own mapping, which could go while we read.
    if (
      start === undefined ||
      start % 8n !== 0n ||
      Number(start) === key.start ||
      !isMapped(start, RING_BYTES)
    ) {
      rkey.lease.release();
      throw faultError(CORRUPTED, 'receive');
    }
    this.#reader = new RingReader(start, channel.wakeRing);
    this.#writer = { pid, offerAt: key.start + OFFER_OFFSET };
    const callOffThreadEnd = freeAtThreadEnd('ucp_rkey_destroy', rkey.handle);
    this.#unmap = () => {
      callOffThreadEnd();
      rkey.lease.release();
    };
    this.wake();
  }

  /** Takes in all the whole messages that are left, and lets go of the memory. */
  close(): void {
    if (this.#reader === undefined) return;
    this.#reader.passed = 'all';
    this.takeAll();
    this.#poller.sleep(this);
    this.#reader = this.#reading = undefined;
    this.#unmap();
  }

  get isEmpty(): boolean {
    return this.#reading === undefined && (this.#reader?.isEmpty ?? true);
  }

  wake(): void {
    if (this.#asleep && this.#reader !== undefined) this.#poller.wake(this);
  }

  /** The writer has found it asleep. It sleeps on if a receive takes all that has come. */
  onWake(): void {
    if (!this.#asleep || this.#reader === undefined) return;
    if (this.#connection.worker.poller.driver.spins) return this.wake();
    this.#sink.takeAwaited();
    this.#reader?.setSleeping(true);
    if (!this.isEmpty) this.wake();
  }

  /** UCX has delivered all that was sent before the held message with that position. */
  pass(position: number): void {
    if (this.#reader !== undefined) this.#reader.passed = position;
    this.wake();
  }

  setSleeping(sleeping: boolean): void {
    this.#asleep = sleeping;
    this.#reader!.setSleeping(sleeping);
  }

  /** For a reader that finds nothing else waiting: the length of the next message, if it is there in one record. */
  nextWhole(): number {
    const reader = this.#reader;
    if (reader === undefined || this.#reading !== undefined) return NOTHING;
    this.#unwantedPolls = 0;
    const length = reader.next(this.#sink.expected);
    return length >= 0 && length <= this.#maxLength && reader.isWhole ? length : NOTHING;
  }

  readonly awaitRecord = (): boolean => this.#reader?.awaitRecord() ?? false;

  /** After `nextWhole`. */
  readWhole(into: Uint8Array): void {
    this.#reader!.readWhole(into);
  }

  /** For a reader that finds nothing else waiting: adds a run of small messages. Gives the sum of their lengths. */
  readRun(max: number, messages: Buffer[]): number {
    if (this.#reader === undefined || this.#reading !== undefined) return 0;
    this.wake();
    this.#unwantedPolls = 0;
    return this.#reader.readRun(this.#sink.expected, max, this.#maxLength, messages);
  }

  poll(lastChance: boolean): boolean {
    if (this.#reading === undefined && !lastChance) {
      if (this.#reader!.isEmpty) return false;
      if (!this.#sink.wantsMore && ++this.#unwantedPolls < RING_UNWANTED_POLLS) return false;
    }
    const moved =
      this.#take(lastChance || this.#unwantedPolls >= RING_UNWANTED_POLLS) || this.#pull(lastChance);
    if (moved) this.wake();
    return moved;
  }

  takeAll(): void {
    if (this.#take(true, true)) this.wake();
  }

  /** It stops after a ring's worth, so that a quick writer cannot hold it up. */
  #take(unasked: boolean, evenLarge = false): boolean {
    const sink = this.#sink;
    this.#unwantedPolls = 0;
    let taken = 0;
    for (let reader; taken < RING_DATA_BYTES && (reader = this.#reader);) {
      let size = NOTHING;
      try {
        if (this.#reading !== undefined) size = this.#continue(reader, this.#reading);
        else if (unasked || sink.wantsMore) size = this.#begin(reader, evenLarge || sink.wantsMore);
      } catch (error) {
        this.#fail({
          code: 'UCS_ERR_NO_MEMORY',
          reason: `a message could not be stored (${(error as Error).message})`,
        });
      }
      if (size === CORRUPT) this.#fail(CORRUPTED);
      if (size < 0) break;
      taken += size + 8;
    }
    return taken > 0;
  }

  #begin(reader: RingReader, evenLarge: boolean): number {
    const length = reader.next(this.#sink.expected);
    if (length < 0 || length > this.#maxLength) return length < 0 ? length : CORRUPT;
    if (!evenLarge && !reader.isWhole) return (void this.#takeLater(), NOTHING);
    const target = this.#sink.begin(length);
    if (!reader.isWhole) {
      reader.skip();
      this.#reading = { target, length, address: target.spans()[0]!.address, left: length, pull: undefined };
      return 0;
    }
    reader.readWhole(target.bytes!);
    this.#sink.end(target, length);
    return length;
  }

  /** A reader that has only given the event loop its turn is about to ask, maybe with a buffer of its own. */
  async #takeLater(): Promise<void> {
    if (this.#isSparing) return;
    const { expected } = this.#sink;
    this.#isSparing = true;
    await nextTurn().then(nextTurn);
    this.#isSparing = false;
    if (this.#sink.expected === expected) this.takeAll();
    else this.wake();
  }

  #continue(reader: RingReader, reading: Reading): number {
    if (reading.target.bytes!.length === 0) throw new TypeError('its buffer was detached');
    const size = reader.readPiece(reading.address, reading.left);
    if (size < 0) return size;
    reading.address += size;
    reading.left -= size;
    this.#endIfWhole(reading);
    return size;
  }

  /** For a ring that has run dry. It begins only in place of sleeping. */
  #pull(mayBegin: boolean): boolean {
    const reading = this.#reading;
    if (reading === undefined || this.#writer === undefined || reading.target.bytes!.length === 0)
      return false;
    const offer = reading.pull?.offer ?? (mayBegin ? this.#reader!.offerOf(this.#sink.expected) : undefined);
    if (offer === undefined) return false;
    if ((reading.pull ??= new Pull(this.#writer, offer)).step(reading.address, reading.left))
      return (this.#endIfWhole(reading), true);
    reading.pull = undefined;
    if (this.#reader!.offerOf(this.#sink.expected) !== undefined) this.#writer = undefined;
    return false;
  }

  #endIfWhole(reading: Reading): void {
    const { left, pull } = reading;
    if (left > (pull?.bytes ?? 0)) return;
    reading.pull = undefined;
    // The writer has finished meanwhile, so the rest is in the ring.
    if (left > 0 && !this.#reader!.takeOffer(pull!.offer)) return;
    this.#reading = undefined;
    this.#sink.end(reading.target, reading.length);
  }

  #fail(fault: Fault): void {
    this.#poller.sleep(this);
    this.#reader = this.#reading = undefined;
    this.#unmap();
    this.#connection.transition({ type: 'abort', fault });
  }
}
