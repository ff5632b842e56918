import type { Fault } from '../common/errors.ts';
import { Body, isRendezvous, replyHandle } from '../ucp/active/body.ts';
import type { ActiveReceiver } from '../ucp/active/receiver.ts';
import { RESERVED_IDS } from '../ucp/active/send.ts';
import type { Connection } from '../ucp/connection.ts';
import type { Feature } from '../ucp/worker.ts';
import { Session, type SessionParts } from './session.ts';
import * as wire from './wire.ts';

/** Gives the connection that a greeting came by, from its endpoint's number and its twin's handle. */
type Claim = (number: number, handle: bigint | undefined) => Connection | undefined;
type OnReady = (session: Session, peerContext: number) => void;

/**
 * Starts a worker's sessions and routes their messages. These name their connection by a token of our
 * own: UCX drops a message that asks for its reply endpoint once that endpoint has failed.
 */
export class Sessions implements Feature {
  readonly #active: ActiveReceiver;
  readonly #parts: SessionParts;
  readonly #byToken = new Map<number, Session>();
  /** By the connection, who waits for its greeting or for the answer to that. */
  readonly #waiting = new WeakMap<Connection, OnReady>();
  readonly #header = new wire.HeaderBuffer();

  /** By its token, who waits for a greeting of protocol 2. */
  readonly #expected = new Map<number, { claim: Claim; onReady: OnReady }>();
  readonly #onLeave: (header: wire.Header, body: Body) => void;
  #stopped: Fault | undefined;

  constructor(parts: SessionParts, onLeave: (header: wire.Header, body: Body) => void) {
    const { active } = (this.#parts = parts);
    this.#active = active;
    this.#onLeave = onLeave;
    active.worker.subscribe(this);
  }

  /** Set once the worker has begun to close. */
  get stopped(): Fault | undefined {
    return this.#stopped;
  }

  stop(fault: Fault): void {
    this.#stopped = fault;
  }

  async afterPeersHaveSent(): Promise<void> {
    await Promise.all(Array.from(this.#byToken.values(), async (session) => session.afterPeerHasSent()));
  }

  // Each calls back at once, so that the endpoint exists before the peer's next message is delivered.

  /** Calls back when the peer has answered. The token is even. The endpoint's `number` is given in protocol 2. */
  greet(connection: Connection, token: number, onReady: OnReady, number?: number): void {
    const protocol = number === undefined ? wire.FIRST_PROTOCOL : wire.PROTOCOL_VERSION;
    this.awaitGreeting(connection, onReady);
    const session = this.#add(connection, token, token + 1, protocol);
    void session.channel.control(
      wire.GREETING,
      this.#active.worker.context.id,
      protocol | ((number ?? 0) << 16),
    );
    this.#parts.regions.watch(session.regions);
  }

  /** In protocol 1, calls back when the peer has greeted. */
  awaitGreeting(connection: Connection, onReady: OnReady): void {
    this.startReceiving();
    this.#waiting.set(connection, onReady);
  }

  /** The same in protocol 2, where the connection is known only then. Returns the function that stops waiting. */
  expectGreeting(token: number, claim: Claim, onReady: OnReady): () => void {
    this.startReceiving();
    this.#expected.set(token + 1, { claim, onReady });
    return () => void this.#expected.delete(token + 1);
  }

  startReceiving(): void {
    const active = this.#active;
    active.listen(RESERVED_IDS.session, (headerPointer, headerLength, data, length, param) => {
      if (headerLength < wire.HEADER_BYTES) return false;
      const header = this.#header.read(headerPointer);
      if (header.type === wire.PIECE && !isRendezvous(param)) {
        this.#byToken.get(header.token)?.receivePiece(header, data, length);
        return false;
      }
      const body = new Body(active, data, length, param);
      const handle = header.type === wire.GREETING ? replyHandle(param) : undefined;
      active.worker.defer(() => this.#route(header, body, handle));
      return body.atSender;
    });
  }

  #route(header: wire.Header, body: Body, handle: bigint | undefined): void {
    const { type, token, value } = header;
    const session = this.#byToken.get(token);
    if (session !== undefined && type !== wire.HELLO && type !== wire.LEAVE)
      return session.receive(header, body);
    if (type === wire.LEAVE && !body.atSender && this.#stopped === undefined)
      return this.#onLeave(header, body);
    body.drop();
    if (session !== undefined) this.#takeWaiting(session.connection)?.(session, value);
    else if (type === wire.GREETING && this.#stopped === undefined)
      this.#greeted(header, body.connection, handle);
  }

  #greeted(
    { token, count, value }: wire.Header,
    known: Connection | undefined,
    handle: bigint | undefined,
  ): void {
    const expected = this.#expected.get(token);
    this.#expected.delete(token);
    const connection = expected === undefined ? known : expected.claim(count >>> 16, handle);
    if (connection === undefined || connection.endFault !== undefined) return;
    const onReady = expected?.onReady ?? this.#takeWaiting(connection);
    if (onReady === undefined) return;
    const protocol = expected === undefined ? wire.FIRST_PROTOCOL : wire.PROTOCOL_VERSION;
    const session = this.#add(connection, token, token - 1, protocol);
    this.#parts.regions.watch(session.regions);
    void session.channel.control(wire.HELLO, this.#active.worker.context.id, protocol);
    onReady(session, value);
  }

  #takeWaiting(connection: Connection): OnReady | undefined {
    const onReady = this.#waiting.get(connection);
    this.#waiting.delete(connection);
    return onReady;
  }

  #add(connection: Connection, token: number, peerToken: number, protocol: number): Session {
    const session = new Session(connection, peerToken, protocol, this.#parts);
    this.#byToken.set(token, session);
    connection.onEnd(() => this.#byToken.delete(token));
    return session;
  }
}
