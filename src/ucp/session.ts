import type { Fault } from '../common/errors.ts';
import { DEFAULT_TIMEOUT_MS } from '../common/resource.ts';
import { Wait } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { activeSendFlags, type Body } from './body.ts';
import { Inbox } from './inbox.ts';
import { ENDED, type Link } from './link.ts';
import { Outbox } from './outbox.ts';
import { NO_PAYLOAD, type Payload } from './payload.ts';
import { PeerRegions } from './peer-regions.ts';
import { EndpointStream } from './stream.ts';
import * as wire from './wire.ts';

let header: wire.HeaderBuffer | undefined;

/** What two ucx-ts ends add to a link: messages, back-pressure and a clean end. */
export class Session {
  readonly link: Link;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly regions: PeerRegions;
  /** On a listener's side: the client has answered the greeting. */
  onHello: (() => void) | undefined;
  readonly #peerToken: number;
  #stream: EndpointStream | undefined;
  /** Set once we have begun to close: resolves when our CLOSE is out. */
  #closeSent: Promise<void> | undefined;
  /** Set once the peer has begun to close: resolves when we have acknowledged that. */
  #ackSent: Promise<void> | undefined;
  readonly #acknowledged = new Wait<void>();

  constructor(link: Link, peerToken: number) {
    this.link = link;
    this.#peerToken = peerToken;
    this.inbox = new Inbox(this);
    this.outbox = new Outbox(this);
    this.regions = new PeerRegions(this);
  }

  get stream(): EndpointStream {
    return (this.#stream ??= new EndpointStream(this.link, this));
  }

  /** Sends a message. The link must not be down. */
  post(sequence: number, payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const kept = (header ??= new wire.HeaderBuffer());
    const result = this.#send(
      kept.write(wire.MESSAGE, sequence, this.#peerToken, 0),
      payload,
      activeSendFlags(payload),
    );
    return this.link.follow('send', result, payload, signal, kept);
  }

  /** Sends a control message. Never fails: if the link goes down, its end tells everyone. */
  async control(type: number, value = 0, count = 0): Promise<void> {
    if (this.link.cause !== undefined) return;
    const kept = (header ??= new wire.HeaderBuffer());
    const flags = raw.UCP_AM_SEND_FLAG_EAGER | (type === wire.GREETING ? raw.UCP_AM_SEND_FLAG_REPLY : 0);
    const result = this.#send(kept.write(type, count, this.#peerToken, value), NO_PAYLOAD, flags);
    await this.link.followQuietly(result, kept);
  }

  receive({ type, count, value }: wire.Header, body: Body): void {
    switch (type) {
      case wire.MESSAGE:
        return this.inbox.arrive(count, body);
      case wire.MESSAGE_CREDIT:
        return this.outbox.credit(value);
      case wire.HELLO:
        this.regions.peerContext = value;
        return this.onHello?.();
      case wire.CLOSE:
        this.#ackSent ??= this.#acknowledge(count, value);
        return;
      case wire.CLOSE_ACK:
        return this.#acknowledged.resolve();
      case wire.STREAM_CREDIT:
      case wire.STREAM_END:
      case wire.STREAM_RESET:
      case wire.STREAM_STOP:
        return this.stream.control(type, value);
      case wire.REGION_OPENED:
      case wire.REGION_CLOSED:
      case wire.REGION_RELEASED:
        return this.regions.control(type, value);
      default:
        // From a later version, which must not rely on our knowing it.
        return body.drop();
    }
  }

  /** Ends the link once the peer holds all that we sent. */
  async close(fault: Fault): Promise<void> {
    // If the peer began, it is the one that disconnects.
    if (this.#ackSent !== undefined) return this.link.done;
    await (this.#closeSent = this.#sendClose());
    await this.#acknowledged.promise;
    // Set by now if the peer is closing too.
    await Promise.resolve(this.#ackSent);
    this.link.end(fault);
  }

  #send(headerPointer: bigint, payload: Payload, flags: number): number {
    const { handle, engine } = this.link;
    const param = engine.requests.prepare(payload).flags(flags).pointer;
    const { address: pointer, count } = payload;
    const result = raw.ucp_am_send_nbx(
      handle,
      wire.SESSION_ID,
      headerPointer,
      wire.HEADER_BYTES,
      pointer,
      count,
      param,
    );
    if (result > 0) header = undefined;
    return result;
  }

  async #sendClose(): Promise<void> {
    const { link, outbox } = this;
    outbox.sendAll();
    await link.fence.outstanding();
    await this.#stream?.finish();
    await link.quiet();
    await link.flush('close');
    await this.control(wire.CLOSE, this.#stream?.bytesSent ?? 0, outbox.sent);
  }

  async #acknowledge(messages: number, streamBytes: number): Promise<void> {
    const { link } = this;
    if (this.#closeSent === undefined) {
      link.refusal ??= ENDED;
      this.outbox.rejectAll(ENDED);
    }
    await this.inbox.holdsAll(messages);
    if (streamBytes > 0) await this.stream.holdsAll(streamBytes);
    // The peer disconnects on the acknowledgement, which would cut off a close of our own.
    await this.#closeSent?.catch(() => {});
    link.expectsDisconnect = true;
    const overdue = setTimeout(() => link.end(ENDED), DEFAULT_TIMEOUT_MS).unref();
    link.onEnd(() => clearTimeout(overdue));
    await this.control(wire.CLOSE_ACK);
  }
}
