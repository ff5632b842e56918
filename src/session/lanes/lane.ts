import { quietly } from '../../common/settings/tables.ts';
import type { Body, BodyHost } from '../../ucp/active/body.ts';
import { sharesMemory } from '../../ucp/transports.ts';
import { Batches, splitBatch } from '../carriers/batches.ts';
import { Assembly } from '../carriers/pieces.ts';
import type { RingPoller } from '../carriers/ring-poller.ts';
import { RingReceiver } from '../carriers/ring-receiver.ts';
import { RingSender } from '../carriers/ring-sender.ts';
import type { SessionChannel } from '../channel.ts';
import type { Profile } from '../meeting/profile.ts';
import { parseKey } from '../memory/region-key.ts';
import * as wire from '../wire.ts';
import { Inbox, OUT_OF_SEQUENCE } from './inbox.ts';
import { Outbox } from './outbox.ts';

/** Whole messages in order, both ways, with credit and the quickest carrier. A session has two. */
export class Lane {
  readonly channel: SessionChannel;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly #poller: RingPoller;
  readonly #peer: Profile;
  readonly #assembly: Assembly;
  #sender: RingSender | undefined;
  #receiver: RingReceiver | undefined;

  constructor(channel: SessionChannel, host: BodyHost, poller: RingPoller, peer: Profile, maxBytes: number) {
    this.#peer = peer;
    this.channel = channel;
    this.inbox = new Inbox(channel, host, maxBytes);
    this.outbox = new Outbox(channel);
    this.#poller = poller;
    this.#assembly = new Assembly(host.worker.buffers);
    channel.connection.onEnd(() => this.#assembly.forget());
  }

  /** Once the connection is established, with what the peer takes. */
  chooseCarrier(maxBytes: number, takesPieces: boolean): void {
    const { channel } = this;
    if (
      this.#peer.takesRings &&
      this.#poller.mode !== 'never' &&
      sharesMemory(channel.connection.transports!)
    )
      this.#sender = new RingSender(channel, this.#poller, maxBytes);
    this.outbox.use(this.#sender ?? new Batches(channel, takesPieces));
  }

  receive({ type, count, value }: wire.Header, body: Body): void {
    if (type === wire.MESSAGE) return this.inbox.arrive(count, body);
    body.drop();
    switch (type) {
      case wire.BATCH:
        return this.#split(count, body.arrived);
      case wire.CREDIT:
        return this.outbox.credit(value);
      case wire.RING_OFFER:
        return void this.channel.control(wire.RING_ANSWER, Number(this.#attach(body.arrived)));
      case wire.RING_ANSWER:
        return this.#sender?.onAnswer(value > 0);
      case wire.RING_PASS:
        return this.#receiver?.pass(count);
      case wire.RING_WAKE:
        return this.onRingWake();
      case wire.RING_END:
        return this.#detach();
    }
  }

  onRingWake(): void {
    this.#sender?.wake();
    this.#receiver?.onWake();
  }

  /** Inside UCX's callback, whose data is good for that long only. */
  receivePiece(header: wire.Header, data: bigint, size: number): void {
    const { connection } = this.channel;
    try {
      const message = this.#assembly.add(header, data, size);
      if (message !== undefined) connection.defer(() => this.inbox.arrive(header.count, message));
    } catch (error) {
      const reason = `a message could not be stored (${(error as Error).message})`;
      connection.defer(() => connection.transition({ type: 'abort', fault: { ...OUT_OF_SEQUENCE, reason } }));
    }
  }

  #split(first: number, batch: Buffer | undefined): void {
    const messages = batch && splitBatch(batch);
    if (messages === undefined)
      return this.channel.connection.transition({ type: 'abort', fault: OUT_OF_SEQUENCE });
    for (let index = 0; index < messages.length; index++)
      this.inbox.arrive((first + index) >>> 0, messages[index]!);
  }

  #attach(key: Buffer | undefined): boolean {
    const { channel, inbox } = this;
    this.#detach();
    if (this.#receiver !== undefined || channel.connection.endFault !== undefined) return false;
    try {
      this.#receiver = quietly(
        () =>
          new RingReceiver(
            channel,
            this.#poller,
            parseKey(key, channel.connection),
            inbox,
            inbox.maxBytes,
            this.#peer.pid,
          ),
      );
      inbox.useRing(this.#receiver);
      return true;
    } catch {
      // The plain way still works.
      return false;
    }
  }

  /** A ring stays if its records wait for a message that is still on its way through UCX. */
  #detach(): void {
    const receiver = this.#receiver;
    receiver?.takeAll();
    if (!receiver?.isEmpty) return;
    receiver.close();
    this.inbox.useRing((this.#receiver = undefined));
  }
}
