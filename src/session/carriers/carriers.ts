import { constants } from 'node:buffer';
import { throwLater } from '../../common/errors.ts';
import { quietly } from '../../common/settings/tables.ts';
import { type Payload, payloadOf } from '../../ucp/payload.ts';
import { type EndpointStream, MAX_SEND_BYTES } from '../../ucp/stream/stream.ts';
import { sharesMemory } from '../../ucp/transports.ts';
import type { NativeWorker } from '../../ucp/worker.ts';
import type { SessionChannel } from '../channel.ts';
import { type Inbox, OUT_OF_SEQUENCE } from '../inbox.ts';
import { parseKey } from '../memory/region-key.ts';
import * as wire from '../wire.ts';
import { Batches, splitBatch } from './batches.ts';
import type { Carrier } from './carrier.ts';
import { Assembly, MAX_SPLIT_BYTES } from './pieces.ts';
import type { RingPoller } from './ring-poller.ts';
import { RingReceiver, type RingSink } from './ring-receiver.ts';
import { RingSender } from './ring-sender.ts';

/** The features of the handshake that both ends have. */
export type CarrierName = 'rings' | 'batch' | 'pieces';

/** What a worker offers. One with a low `maxMessageBytes` must be asked before it is sent a large message. */
export function offeredCarriers({ settings }: NativeWorker, { mode }: RingPoller): CarrierName[] {
  return [
    ...(mode === 'never' ? [] : (['rings'] as const)),
    'batch',
    ...(settings.maxMessageBytes < MAX_SPLIT_BYTES ? [] : (['pieces'] as const)),
  ];
}

/** A session's carriers, and the control messages that set its rings up. */
export class Carriers {
  readonly #channel: SessionChannel;
  readonly #poller: RingPoller;
  readonly #inbox: Inbox;
  readonly #stream: () => EndpointStream;
  readonly #assembly: Assembly;
  /** By lane. */
  readonly #senders: RingSender[] = [];
  readonly #receivers: (RingReceiver | undefined)[] = [];

  constructor(channel: SessionChannel, poller: RingPoller, inbox: Inbox, stream: () => EndpointStream) {
    this.#channel = channel;
    this.#poller = poller;
    this.#inbox = inbox;
    this.#stream = stream;
    this.#assembly = new Assembly(channel.connection.worker.buffers);
    channel.connection.onEnd(() => {
      this.#assembly.forget();
      this.#receivers[wire.STREAM]?.close();
    });
  }

  /** Gives the carrier of messages, if any of those fits. */
  choose(agreed: readonly CarrierName[]): Carrier | undefined {
    const channel = this.#channel;
    if (!agreed.includes('rings') || !sharesMemory(channel.connection.transports!))
      return agreed.includes('batch') ? new Batches(channel, agreed.includes('pieces')) : undefined;
    for (const lane of [wire.MESSAGES, wire.STREAM] as const)
      this.#senders.push(new RingSender(channel, this.#poller, lane));
    return this.#senders[wire.MESSAGES];
  }

  carryStream(offset: number, payload: Payload): Promise<void> | undefined {
    return this.#senders[wire.STREAM]?.carry(offset % 2 ** 32, payload, undefined);
  }

  /** The ring may hold the bytes that follow those from UCX's stream. */
  wakeStream(): void {
    this.#receivers[wire.STREAM]?.wake();
  }

  receive({ type, count, value }: wire.Header, body: Buffer | undefined): void {
    if (type === wire.BATCH) return this.#split(count, body);
    if (type === wire.RING_OFFER)
      return void this.#channel.control(wire.RING_ANSWER, this.#attach(count, body), count);
    if (type === wire.RING_ANSWER) return this.#senders[count]?.onAnswer(value);
    for (const end of [...this.#senders, ...this.#receivers]) end?.wake();
  }

  /** Inside UCX's callback, whose data is good for that long only. */
  receivePiece(header: wire.Header, data: bigint, size: number): void {
    const { connection } = this.#channel;
    try {
      const message = this.#assembly.add(header, data, size);
      if (message !== undefined) connection.worker.defer(() => this.#inbox.arrive(header.count, message));
    } catch (error) {
      const fault = {
        ...OUT_OF_SEQUENCE,
        reason: `a message could not be stored (${(error as Error).message})`,
      };
      connection.worker.defer(() => connection.transition({ type: 'abort', fault }));
    }
  }

  #split(first: number, batch: Buffer | undefined): void {
    const messages = batch && splitBatch(batch);
    if (messages === undefined)
      return this.#channel.connection.transition({ type: 'abort', fault: OUT_OF_SEQUENCE });
    for (let index = 0; index < messages.length; index++)
      this.#inbox.arrive((first + index) >>> 0, messages[index]!);
  }

  /** Gives the longest message that may come by the ring, or 0 to refuse it. */
  #attach(lane: number, key: Buffer | undefined): number {
    const { connection } = this.#channel;
    const { worker } = connection;
    if (this.#poller.mode === 'never' || lane > wire.STREAM || this.#receivers[lane] || connection.endFault)
      return 0;
    const maxLength =
      lane === wire.STREAM ? MAX_SEND_BYTES : Math.min(worker.settings.maxMessageBytes, constants.MAX_LENGTH);
    try {
      const sink = lane === wire.STREAM ? streamSink(this.#stream(), worker) : this.#inbox;
      const receiver = quietly(
        () => new RingReceiver(this.#channel, this.#poller, parseKey(key), sink, maxLength),
      );
      this.#receivers[lane] = receiver;
      if (lane === wire.MESSAGES) this.#inbox.useRing(receiver);
      return maxLength;
    } catch {
      // The plain way still works.
      return 0;
    }
  }
}

function streamSink(stream: EndpointStream, worker: NativeWorker): RingSink {
  return {
    get expected(): number {
      return stream.bytesReceived % 2 ** 32;
    },
    wantsMore: true,
    callsOut: true,
    begin: (length) => payloadOf(worker.buffers.take(length), true),
    end({ bytes }): void {
      try {
        stream.receiveCarried(bytes!);
      } catch (error) {
        // From a user's listener.
        throwLater(error);
      }
    },
  };
}
