import type { Fault } from '../common/errors.ts';
import { DEFAULT_TIMEOUT_MS } from '../common/resource.ts';
import { Wait } from '../common/wait.ts';
import { timers } from '../os/timers.ts';
import { ENDED } from '../ucp/connection-state.ts';
import type { Connection } from '../ucp/connection.ts';
import type { EndpointStream } from '../ucp/stream/stream.ts';
import type { Lane } from './lanes/lane.ts';
import { MESSAGE_WINDOW } from './lanes/outbox.ts';
import type { Pace } from './pace.ts';
import * as wire from './wire.ts';

const EXIT_PATIENCE_MS = 500;
/** The most that a receiver holds for one peer. A close may use up all of it, so that it seldom waits for the reader. */
const MAX_HELD_BYTES = 64 * 1024 * 1024;

/** What a close needs of its session. */
export interface Lanes {
  readonly messages: Lane;
  readonly pace: Pace;
  readonly stream: { readonly lane: Lane };
  /** Nothing until either end has used the stream. */
  readonly usedStream: Lane | undefined;
}

/** The whole state of a session's close. docs/protocol.md has the steps. */
export class Closing {
  readonly #lanes: Lanes;
  readonly #connection: Connection;
  readonly #acknowledged = new Wait<void>();
  #hasBegun = false;
  /** Resolves when our close message is out. */
  #ours: Promise<void> | undefined;
  /** Resolves when we have acknowledged the peer's. */
  #theirs: Promise<void> | undefined;

  constructor(lanes: Lanes) {
    this.#lanes = lanes;
    this.#connection = lanes.messages.channel.connection;
  }

  /** From now on nobody receives, and what was sent is to arrive. */
  begin(fault: Fault): void {
    this.#hasBegun = true;
    this.#lanes.messages.inbox.discard(fault);
  }

  /** Ends the connection once the peer holds all that we sent. */
  async finish(fault: Fault, stream: EndpointStream | undefined, atExit: boolean): Promise<void> {
    const connection = this.#connection;
    // If the peer began, it is the one that disconnects.
    if (this.#theirs !== undefined) return connection.done;
    await (this.#ours = this.#sendClose(stream));
    // A program that has run out of work need not wait for a frozen peer that has all of it in its queue.
    if (atExit && connection.outlivesSender)
      timers.setTimeout(() => this.#acknowledged.resolve(), EXIT_PATIENCE_MS).unref();
    await this.#acknowledged.promise;
    // Set by now if the peer is closing too.
    await Promise.resolve(this.#theirs);
    connection.transition({ type: 'finish', fault });
  }

  /** The counts are of the messages that each lane has carried. */
  onClose(messages: number, chunks: number): void {
    this.#theirs ??= this.#acknowledge(messages, chunks);
  }

  onAcknowledged(): void {
    this.#acknowledged.resolve();
  }

  async #sendClose(stream: EndpointStream | undefined): Promise<void> {
    const { outbox, channel } = this.#lanes.messages;
    const spare = MAX_HELD_BYTES - 2 * MESSAGE_WINDOW - this.#lanes.pace.mostHeld;
    outbox.credit(spare);
    await this.#connection.queue.drained();
    this.#lanes.usedStream?.outbox.credit(Math.max(Math.min(outbox.room, spare), 0));
    await finishSending(this.#connection, stream);
    await channel.control(wire.CLOSE, this.#lanes.usedStream?.outbox.sent ?? 0, outbox.sent);
  }

  async #acknowledge(messages: number, chunks: number): Promise<void> {
    const connection = this.#connection;
    const lanes = this.#lanes;
    connection.transition({ type: 'close', fault: ENDED });
    if (!this.#hasBegun)
      for (const lane of [lanes.messages, lanes.usedStream]) lane?.outbox.rejectHeld(ENDED);
    await lanes.messages.inbox.holdsAll(messages);
    if (chunks > 0) await lanes.stream.lane.inbox.holdsAll(chunks);
    // The peer disconnects on the acknowledgement, which would cut off a close of our own.
    await this.#ours?.catch(() => {});
    connection.transition({ type: 'expectDisconnect' });
    const finish = (): void => connection.transition({ type: 'finish', fault: ENDED });
    const overdue = timers.setTimeout(finish, DEFAULT_TIMEOUT_MS).unref();
    connection.onEnd(() => timers.clearTimeout(overdue));
    await lanes.messages.channel.control(wire.CLOSE_ACK);
  }
}

/** Resolves once all that was sent has arrived, as far as UCX can tell. */
export async function finishSending(
  connection: Connection,
  stream: EndpointStream | undefined,
): Promise<void> {
  await connection.queue.drained();
  await stream?.finish();
  await connection.transfers.quiet();
  await connection.flush('close');
}
