import type { Fault } from '../../common/errors.ts';
import type { Connection } from '../core/connection.ts';
import type { Feature } from '../core/native-worker.ts';
import { Body } from '../ops/active/body.ts';
import type { ActiveReceiver } from '../ops/active/receiver.ts';
import { RESERVED_IDS } from '../ops/active/send.ts';
import { Session, type SessionParts } from './session.ts';
import * as wire from './wire.ts';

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

  readonly #expected = new Map<number, { connection: Connection; onWrongTwin: () => void }>();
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

  // Both call back at once, so that the endpoint exists before the peer's next message is delivered.

  /** Calls back when the peer has answered. The token is even: its lowest bit gives the direction. */
  greet(connection: Connection, token: number, protocol: number, onReady: OnReady): void {
    this.awaitGreeting(connection, onReady);
    const session = this.#add(connection, token, token + 1, protocol);
    void session.channel.control(wire.GREETING, this.#active.worker.context.id, protocol);
    this.#parts.regions.watch(session.regions);
  }

  /** Calls back when the peer has greeted. With its token known, a greeting by another endpoint shows. */
  awaitGreeting(
    connection: Connection,
    onReady: OnReady,
    known?: { token: number; onWrongTwin: () => void },
  ): void {
    this.startReceiving();
    this.#waiting.set(connection, onReady);
    if (known === undefined) return;
    this.#expected.set(known.token, { connection, onWrongTwin: known.onWrongTwin });
    connection.onEnd(() => this.#expected.delete(known.token));
  }

  startReceiving(): void {
    const active = this.#active;
    active.listen(RESERVED_IDS.session, (headerPointer, headerLength, data, length, param) => {
      if (headerLength < wire.HEADER_BYTES) return false;
      const header = this.#header.read(headerPointer);
      const body = new Body(active, data, length, param);
      active.worker.defer(() => this.#route(header, body));
      return body.atSender;
    });
  }

  #route(header: wire.Header, body: Body): void {
    const session = this.#byToken.get(header.token);
    if (session !== undefined && header.type !== wire.HELLO && header.type !== wire.LEAVE)
      return session.receive(header, body);
    if (header.type === wire.LEAVE && !body.atSender && this.#stopped === undefined)
      return this.#onLeave(header, body);
    body.drop();
    const expected = session === undefined ? this.#expected.get(header.token) : undefined;
    if (expected !== undefined && expected.connection !== body.connection) return expected.onWrongTwin();
    const connection = session?.connection ?? (header.type === wire.GREETING ? body.connection : undefined);
    if (connection === undefined || (session === undefined && connection.endFault !== undefined)) return;
    this.#waiting.get(connection)?.(session ?? this.#answer(connection, header), header.value);
    this.#waiting.delete(connection);
  }

  #answer(connection: Connection, greeting: wire.Header): Session {
    const protocol = this.#expected.has(greeting.token) ? wire.PROTOCOL_VERSION : wire.FIRST_PROTOCOL;
    const session = this.#add(connection, greeting.token, greeting.token - 1, protocol);
    this.#parts.regions.watch(session.regions);
    void session.channel.control(wire.HELLO, this.#active.worker.context.id, protocol);
    return session;
  }

  #add(connection: Connection, token: number, peerToken: number, protocol: number): Session {
    const session = new Session(connection, peerToken, protocol, this.#parts);
    this.#byToken.set(token, session);
    connection.onEnd(() => this.#byToken.delete(token));
    return session;
  }
}
