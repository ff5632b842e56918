import * as raw from '../raw/index.ts';
import { activeCall, sendActiveAtOnce } from '../ucp/active/send.ts';
import { RENDEZVOUS_BYTES } from '../ucp/config.ts';
import type { Connection } from '../ucp/connection.ts';
import { NO_PAYLOAD, type Payload } from '../ucp/payload.ts';
import type { TransferOptions } from '../ucp/transfers.ts';
import * as wire from './wire.ts';

/** What fits in a slot of a shared-memory queue, beside the headers. */
const SHORT_BYTES = 64;
const NO_BYTES = NO_PAYLOAD.bytes!;

/** Sends on the reserved id to one lane of one session. */
export class SessionChannel {
  readonly connection: Connection;
  /** The public call that sends on it, for errors. */
  readonly name: string;
  readonly lane: wire.LaneNumber;
  readonly #peerToken: number;

  constructor(connection: Connection, peerToken: number, lane: wire.LaneNumber) {
    this.name = lane === wire.STREAM ? 'stream' : 'send';
    this.lane = lane;
    this.connection = connection;
    this.#peerToken = peerToken;
  }

  /** Sends a message that a flush waits for. The connection must not be down. */
  post(
    type: number,
    sequence: number,
    payload: Payload,
    signal: AbortSignal | undefined,
    value = 0,
  ): Promise<void> {
    const { connection } = this;
    const header = wire.toHeader(type, this.lane, sequence, this.#peerToken, value);
    const call = activeCall(
      connection.handle,
      wire.RESERVED_IDS.session,
      header,
      payload,
      type === wire.MESSAGE ? 0 : raw.UCP_AM_SEND_FLAG_EAGER,
    );
    const options = payload.length < RENDEZVOUS_BYTES ? this.#asOwed : this.#untilReleased;
    return connection.send(this.name, payload, signal, call, options);
  }

  /** Says whether the message has left, as a short one does on most transports. */
  postAtOnce(sequence: number, bytes: Uint8Array): boolean {
    if (bytes.length > SHORT_BYTES) return false;
    const header = wire.toHeader(wire.MESSAGE, this.lane, sequence, this.#peerToken, 0);
    return sendActiveAtOnce(this.connection.handle, wire.RESERVED_IDS.session, header, bytes);
  }

  readonly wakeRing = (): void => {
    const { endFault, handle } = this.connection;
    const header = wire.toHeader(wire.RING_WAKE, this.lane, 0, this.#peerToken, 0);
    if (endFault === undefined && !sendActiveAtOnce(handle, wire.RESERVED_IDS.session, header, NO_BYTES))
      void this.control(wire.RING_WAKE);
  };

  /** Sends a control message. Never fails: if the connection goes down, its end tells everyone. */
  async control(type: number, value = 0, count = 0, body = NO_PAYLOAD): Promise<void> {
    const { connection } = this;
    const header = wire.toHeader(type, this.lane, count, this.#peerToken, value);
    const flags = raw.UCP_AM_SEND_FLAG_EAGER | (type === wire.GREETING ? raw.UCP_AM_SEND_FLAG_REPLY : 0);
    await connection.sendInternal(
      activeCall(connection.handle, wire.RESERVED_IDS.session, header, body, flags),
    );
  }

  readonly #untilReleased = (): TransferOptions => ({ onReleased: this.connection.queue.begin() });
  /** Its sends may have resolved, as a batch's have, or a later one that the reader can take only after it. */
  readonly #asOwed = (): TransferOptions => ({ onReleased: this.connection.queue.begin(), isOwed: true });
}
