import { randomId } from '../ffi/libc.ts';
import * as raw from '../raw/index.ts';
import { Body } from './body.ts';
import type { Engine } from './engine.ts';
import type { Link } from './link.ts';
import { NO_PAYLOAD } from './payload.ts';
import { Session } from './session.ts';
import * as wire from './wire.ts';

/**
 * Starts a worker's sessions and routes their messages. These name their connection by a token of our
 * own: UCX drops a message that asks for its reply endpoint once that endpoint has failed.
 */
export class Sessions {
  readonly #engine: Engine;
  readonly #byToken = new Map<number, Session>();
  readonly #awaitingGreeting = new WeakMap<Link, (session: Session) => void>();
  readonly #header = new wire.HeaderBuffer();
  #receiving = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  // Both call back at once, so that the endpoint exists before the peer's next message is delivered.

  /** On a listener's side. Calls back when the client has answered. */
  greet(link: Link, onReady: (session: Session) => void): void {
    this.startReceiving();
    // The lowest bit gives the direction, for a worker that is at both ends.
    const token = randomId() * 2;
    const session = this.#add(link, token, token + 1);
    session.onHello = () => onReady(session);
    void session.control(wire.GREETING, this.#engine.settings.regions.contextId, wire.PROTOCOL_VERSION);
    session.regions.announce();
  }

  /** On a client's side. Calls back when the listener has greeted. */
  awaitGreeting(link: Link, onReady: (session: Session) => void): void {
    this.startReceiving();
    this.#awaitingGreeting.set(link, onReady);
  }

  /**
   * For a link made by a ucx-ts worker's address. UCX wires a link up at the first call that needs an
   * answer, and misses a death in the meantime, so this makes it do that while `connect` has a deadline.
   */
  wireUp(link: Link): void {
    const { requests } = this.#engine;
    const param = requests.prepare(NO_PAYLOAD).flags(raw.UCP_AM_SEND_FLAG_REPLY | raw.UCP_AM_SEND_FLAG_EAGER);
    void link.followQuietly(
      raw.ucp_am_send_nbx(link.handle, wire.SESSION_ID, null, 0, null, 0, param.pointer),
    );
  }

  startReceiving(): void {
    if (this.#receiving) return;
    const engine = this.#engine;
    engine.receiveActive(wire.SESSION_ID, (headerPointer, headerLength, data, length, param) => {
      if (headerLength < wire.HEADER_BYTES) return false;
      const header = this.#header.read(headerPointer);
      const body = new Body(engine, data, length, param);
      engine.defer(() => this.#route(header, body));
      return body.atSender;
    });
    this.#receiving = true;
  }

  #route(header: wire.Header, body: Body): void {
    const session = this.#byToken.get(header.token);
    if (session !== undefined) return session.receive(header, body);
    body.drop();
    const { link } = body;
    if (header.type !== wire.GREETING || link === undefined || link.cause !== undefined) return;
    this.#awaitingGreeting.get(link)?.(this.#answer(link, header));
    this.#awaitingGreeting.delete(link);
  }

  #answer(link: Link, greeting: wire.Header): Session {
    const session = this.#add(link, greeting.token, greeting.token - 1);
    session.regions.peerContext = greeting.value;
    session.regions.announce();
    void session.control(wire.HELLO, this.#engine.settings.regions.contextId, wire.PROTOCOL_VERSION);
    return session;
  }

  #add(link: Link, token: number, peerToken: number): Session {
    const session = new Session(link, peerToken);
    this.#byToken.set(token, session);
    link.onEnd(() => this.#byToken.delete(token));
    return session;
  }
}
