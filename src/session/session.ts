import type { Fault } from '../common/errors.ts';
import { Queue } from '../common/queue.ts';
import { DEFAULT_TIMEOUT_MS } from '../common/resource.ts';
import { Wait } from '../common/wait.ts';
import { timers } from '../os/timers.ts';
import type { Body } from '../ucp/active/body.ts';
import type { ActiveReceiver } from '../ucp/active/receiver.ts';
import { ENDED } from '../ucp/connection-state.ts';
import type { Connection } from '../ucp/connection.ts';
import { EndpointStream } from '../ucp/stream/stream.ts';
import { type CarrierName, Carriers } from './carriers/carriers.ts';
import type { RingPoller } from './carriers/ring-poller.ts';
import { SessionChannel } from './channel.ts';
import { Inbox } from './inbox.ts';
import { PeerRegions } from './memory/peer-regions.ts';
import type { Regions } from './memory/regions.ts';
import { Outbox } from './outbox.ts';
import { answerMark, Pace } from './pace.ts';
import * as wire from './wire.ts';

const EXIT_PATIENCE_MS = 500;

/** What a worker's sessions share. */
export interface SessionParts {
  readonly regions: Regions;
  readonly active: ActiveReceiver;
  readonly rings: RingPoller;
}

/** What two ucx-ts ends add to a connection: messages, back-pressure and a clean end. */
export class Session {
  readonly connection: Connection;
  readonly protocol: number;
  readonly channel: SessionChannel;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly regions: PeerRegions;
  #stream: EndpointStream | undefined;
  #pace: Pace | undefined;
  /** Resolves when our close message is out. */
  #closeSent: Promise<void> | undefined;
  /** Resolves when we have acknowledged the peer's. */
  #ackSent: Promise<void> | undefined;
  readonly #probes = new Queue<Wait<void>>();
  readonly #acknowledged = new Wait<void>();

  readonly #carriers: Carriers;

  constructor(
    connection: Connection,
    peerToken: number,
    protocol: number,
    { regions, active, rings }: SessionParts,
  ) {
    this.connection = connection;
    this.protocol = protocol;
    this.channel = new SessionChannel(connection, peerToken);
    this.inbox = new Inbox(this.channel, active);
    this.outbox = new Outbox(this.channel);
    this.regions = new PeerRegions(this.channel, regions);
    this.#carriers = new Carriers(this.channel, rings, this.inbox, () => this.stream);
  }

  /** Once the connection is established. */
  useCarriers(agreed: readonly CarrierName[]): void {
    const carrier = this.#carriers.choose(agreed);
    if (carrier !== undefined) this.outbox.use(carrier);
  }

  /** Once the connection is established, if the peer answers marks. Other transports have short queues of their own. */
  keepPace(): void {
    if (this.connection.transports![0] === 'tcp') this.#pace = new Pace(this.channel);
  }

  noteActiveMessage(): void {
    this.#pace?.count();
  }

  get existingStream(): EndpointStream | undefined {
    return this.#stream;
  }

  get stream(): EndpointStream {
    const { channel } = this;
    return (this.#stream ??= new EndpointStream(this.connection, {
      credit: (bytes) => void channel.control(wire.STREAM_CREDIT, bytes),
      end: (bytes) => channel.control(wire.STREAM_END, bytes),
      reset: (bytes) => void channel.control(wire.STREAM_RESET, bytes),
      stop: () => void channel.control(wire.STREAM_STOP),
      carry: (offset, payload) => this.#carriers.carryStream(offset, payload),
      received: () => this.#carriers.wakeStream(),
    }));
  }

  receive(header: wire.Header, body: Body): void {
    const { type, count, value } = header;
    if (type === wire.MESSAGE) return this.inbox.arrive(count, body);
    body.drop();
    // Any other type is from a later version, which must not rely on our knowing it.
    switch (type) {
      case wire.MESSAGE_CREDIT:
        return this.outbox.credit(value);
      case wire.CLOSE:
        this.#ackSent ??= this.#acknowledge(count, value);
        return;
      case wire.CLOSE_ACK:
        return this.#acknowledged.resolve();
      case wire.BATCH:
      case wire.RING_OFFER:
      case wire.RING_ANSWER:
      case wire.RING_WAKE:
        return this.#carriers.receive(header, body.arrived);
      case wire.PROBE:
        return void this.connection.transfers
          .afterCurrent()
          .then(() => this.channel.control(wire.PROBE_ANSWER));
      case wire.PROBE_ANSWER:
        return this.#probes.shift()?.resolve();
      case wire.MARK:
        return void answerMark(this.channel);
      case wire.MARK_ANSWER:
        return this.#pace?.onAnswer();
      case wire.STREAM_CREDIT:
        return this.stream.peerCredited(value);
      case wire.STREAM_END:
        return this.stream.peerEnded(value);
      case wire.STREAM_RESET:
        return this.stream.peerReset();
      case wire.STREAM_STOP:
        return this.stream.peerStopped();
      case wire.REGION_OPENED:
      case wire.REGION_CLOSED:
      case wire.REGION_RELEASED:
        return this.regions.control(type, value);
      case wire.READ_PERMIT:
        return this.regions.permitReads(value, count);
    }
  }

  /** Inside UCX's callback. */
  receivePiece(header: wire.Header, data: bigint, size: number): void {
    this.#carriers.receivePiece(header, data, size);
  }

  /** Resolves once the peer has finished the sends that it has begun, or is gone. One of protocol 1 cannot say. */
  afterPeerHasSent(): Promise<unknown> | undefined {
    if (this.protocol === wire.FIRST_PROTOCOL) return undefined;
    const answer = new Wait<void>();
    this.#probes.push(answer);
    void this.channel.control(wire.PROBE);
    return answer.promise.finally(this.connection.onEnd(() => answer.resolve()));
  }

  /** Ends the connection once the peer holds all that we sent. */
  async close(fault: Fault, atExit: boolean): Promise<void> {
    // If the peer began, it is the one that disconnects.
    if (this.#ackSent !== undefined) return this.connection.done;
    await (this.#closeSent = this.#sendClose());
    // A program that has run out of work need not wait for a frozen peer that has all of it in its queue.
    if (atExit && this.connection.outlivesSender)
      timers.setTimeout(() => this.#acknowledged.resolve(), EXIT_PATIENCE_MS).unref();
    await this.#acknowledged.promise;
    // Set by now if the peer is closing too.
    await Promise.resolve(this.#ackSent);
    this.connection.transition({ type: 'finish', fault });
  }

  async #sendClose(): Promise<void> {
    // A close must not depend on the reader. `maxQueuedBytes` bounds what this adds to its memory.
    this.outbox.credit(Infinity);
    await finishSending(this.connection, this.#stream);
    await this.channel.control(wire.CLOSE, this.#stream?.bytesSent ?? 0, this.outbox.sent);
  }

  async #acknowledge(messages: number, streamBytes: number): Promise<void> {
    const { connection } = this;
    // A clean end follows the handlers of all that the peer sent, unless the connection is down already.
    const handlers = connection.endFault === undefined ? connection.worker.passedHandlers : undefined;
    connection.transition({ type: 'peerClose' });
    this.#pace?.stop();
    if (connection.state.closer === 'peer') connection.queue.rejectMessages(ENDED);
    if (handlers !== undefined) await handlers;
    await this.inbox.holdsAll(messages);
    if (streamBytes > 0) await this.stream.holdsAll(streamBytes);
    // The peer disconnects on the acknowledgement, which would cut off a close of our own.
    await this.#closeSent?.catch(() => {});
    connection.transition({ type: 'acknowledge' });
    const finish = (): void => connection.transition({ type: 'finish', fault: ENDED });
    const overdue = timers.setTimeout(finish, DEFAULT_TIMEOUT_MS).unref();
    connection.onEnd(() => timers.clearTimeout(overdue));
    await this.channel.control(wire.CLOSE_ACK);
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
