import type { Fault } from '../../common/errors.ts';
import { finished } from '../../common/progress/turn.ts';
import { type Payload, payloadOf } from '../../ucp/payload.ts';
import type { HeldLane } from '../../ucp/send-queue.ts';
import { OPERATION_BYTES } from '../../ucp/transfers.ts';
import { type Carrier, SMALL_MESSAGE_BYTES } from '../carriers/carrier.ts';
import type { SessionChannel } from '../channel.ts';
import * as wire from '../wire.ts';

/** How much a sender may have out that the reader has not taken. One message of any size always fits. */
export const MESSAGE_WINDOW = 8 * 1024 * 1024;

export function windowShare(length: number, count = 1): number {
  return length + count * OPERATION_BYTES;
}

/** Numbers a lane's messages, and has them wait while the reader is behind. */
export class Outbox {
  readonly #channel: SessionChannel;
  readonly #held: HeldLane;
  #carrier: Carrier | undefined;
  #room = MESSAGE_WINDOW;
  /** How many it has sent. */
  count = 0;

  constructor(channel: SessionChannel) {
    this.#channel = channel;
    // A flush does not wait for the stream's buffer.
    this.#held = channel.connection.queue.addLane(channel.lane === wire.MESSAGES);
  }

  use(carrier: Carrier): void {
    this.#carrier = carrier;
    this.#channel.connection.queue.onOtherWork(() => carrier.beforeOtherWork());
  }

  beforeReceive(): void {
    this.#carrier?.beforeReceive();
  }

  /** Modulo 2^32. */
  get sent(): number {
    return this.count >>> 0;
  }

  /** How much more it may send. */
  get room(): number {
    return this.#room;
  }

  /** The short way. Gives nothing, and has done nothing, unless the message is small and nothing is ahead of it. */
  sendSmall(bytes: Uint8Array): Promise<void> | undefined {
    const { connection } = this.#channel;
    const { length } = bytes;
    if (length > SMALL_MESSAGE_BYTES || this.#room <= 0 || !connection.isClear) return undefined;
    connection.countSent(length);
    if (!this.#carrier?.carryAtOnce(this.sent, bytes)) return this.#carry(payloadOf(bytes), undefined);
    this.#count(length);
    // UCX has nothing left to do, but an answer may be coming.
    const { driver } = connection.worker.poller;
    if (driver.spins) driver.wake();
    return finished(length);
  }

  send(payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const mayStart = !this.#channel.connection.queue.fenced && this.#held.first === undefined;
    return mayStart && this.#hasRoom() ? this.#post(payload, signal) : this.#hold(payload, signal);
  }

  /** Rejects the messages that wait for room. */
  rejectHeld(fault: Fault): void {
    this.#channel.connection.queue.reject(this.#held, fault);
  }

  #hasRoom(): boolean {
    return this.#room > 0 && (this.#carrier?.hasRoom ?? true);
  }

  #hold(payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const { queue } = this.#channel.connection;
    const start = (): Promise<void> => this.#post(payload, signal);
    return queue.hold({
      name: this.#channel.name,
      payloads: [payload],
      signal,
      room: { lane: this.#held, isFree: () => this.#hasRoom() },
      start,
    });
  }

  credit(bytes: number): void {
    this.#room += bytes;
    this.#channel.connection.queue.resume();
  }

  #post(payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const bytes = payload.length <= SMALL_MESSAGE_BYTES ? payload.bytes : undefined;
    if (bytes === undefined || !this.#carrier?.carryAtOnce(this.sent, bytes))
      return this.#carry(payload, signal);
    this.#count(bytes.length);
    this.#channel.connection.worker.poller.wake();
    return finished(bytes.length);
  }

  #carry(payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const channel = this.#channel;
    const done =
      this.#carrier?.carry(this.sent, payload, signal) ??
      channel.post(wire.MESSAGE, this.sent, channel.connection.forUcx(payload), signal);
    this.#count(payload.length);
    return done;
  }

  #count(length: number): void {
    this.count++;
    this.#room -= windowShare(length);
  }
}
