import { randomId } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import type { Connection } from '../core/connection.ts';
import { NO_PAYLOAD } from '../core/payload.ts';
import { Body } from '../ops/active/body.ts';
import type { ActiveReceiver } from '../ops/active/receiver.ts';
import { activeCall, RESERVED_IDS } from '../ops/active/send.ts';
import type { Regions } from '../ops/memory/regions.ts';
import { Session } from './session.ts';
import type { SocketAddress } from './socket-address.ts';
import * as wire from './wire.ts';

/** What is known of the other end of a connection. */
export interface Peer {
  readonly connection: Connection;
  /** If it is ucx-ts, and came by port. */
  readonly session?: Session | undefined;
  readonly address?: SocketAddress | undefined;
  /** Its context's id. */
  readonly context?: number | undefined;
}

type OnReady = (session: Session, peerContext: number) => void;

/**
 * Starts a worker's sessions and routes their messages. These name their connection by a token of our
 * own: UCX drops a message that asks for its reply endpoint once that endpoint has failed.
 */
export class Sessions {
  readonly #active: ActiveReceiver;
  readonly #regions: Regions;
  readonly #byToken = new Map<number, Session>();
  /** By the connection, who waits for its greeting or for the answer to that. */
  readonly #waiting = new WeakMap<Connection, OnReady>();
  readonly #header = new wire.HeaderBuffer();

  constructor(active: ActiveReceiver, regions: Regions) {
    this.#active = active;
    this.#regions = regions;
  }

  // Both call back at once, so that the endpoint exists before the peer's next message is delivered.

  /** On a listener's side. Calls back when the client has answered. */
  greet(connection: Connection, onReady: OnReady): void {
    this.awaitGreeting(connection, onReady);
    // The lowest bit gives the direction, for a worker that is at both ends.
    const token = randomId() * 2;
    const session = this.#add(connection, token, token + 1);
    void session.channel.control(wire.GREETING, this.#active.worker.context.id, wire.PROTOCOL_VERSION);
    this.#regions.watch(session.regions);
  }

  /** On a client's side. Calls back when the listener has greeted. */
  awaitGreeting(connection: Connection, onReady: OnReady): void {
    this.startReceiving();
    this.#waiting.set(connection, onReady);
  }

  /**
   * For a connection made by a ucx-ts worker's address. UCX wires it up at the first call that needs an
   * answer, and misses a death in the meantime, so this makes it do that while `connect` has a deadline.
   */
  wireUp(connection: Connection): void {
    const flags = raw.UCP_AM_SEND_FLAG_REPLY | raw.UCP_AM_SEND_FLAG_EAGER;
    void connection.sendInternal(
      activeCall(connection.handle, RESERVED_IDS.session, NO_PAYLOAD, NO_PAYLOAD, flags),
    );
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
    if (session !== undefined && header.type !== wire.HELLO) return session.receive(header, body);
    body.drop();
    const connection = session?.connection ?? (header.type === wire.GREETING ? body.connection : undefined);
    if (connection === undefined || (session === undefined && connection.endFault !== undefined)) return;
    this.#waiting.get(connection)?.(session ?? this.#answer(connection, header), header.value);
    this.#waiting.delete(connection);
  }

  #answer(connection: Connection, greeting: wire.Header): Session {
    const session = this.#add(connection, greeting.token, greeting.token - 1);
    this.#regions.watch(session.regions);
    void session.channel.control(wire.HELLO, this.#active.worker.context.id, wire.PROTOCOL_VERSION);
    return session;
  }

  #add(connection: Connection, token: number, peerToken: number): Session {
    const session = new Session(connection, peerToken, this.#regions);
    this.#byToken.set(token, session);
    connection.onEnd(() => this.#byToken.delete(token));
    return session;
  }
}
