import type { Fault } from '../common/errors.ts';
import { Body, copyOut, isRendezvous, replyHandle } from '../ucp/active/body.ts';
import { FIRST_RESERVED_ID } from '../ucp/active/send.ts';
import type { ActiveCallback } from '../ucp/callbacks.ts';
import type { Connection } from '../ucp/connection.ts';
import type { WorkerPart } from '../ucp/worker-part.ts';
import type { PeerProfile } from './meeting/profile.ts';
import { Session, type SessionParts } from './session.ts';
import * as wire from './wire.ts';

/** A handshake that waits for its last step. It is told at once, so that the peer's next message finds an endpoint. */
export interface Newcomer {
  readonly peer: PeerProfile;
  readonly onSession: (session: Session) => void;
}

/** Gives the connection that a greeting came by, from its endpoint's number and its twin's handle. */
export type Claim = (number: number, handle: bigint | undefined) => Connection | undefined;

/**
 * Starts a worker's sessions and routes their messages. These name their connection by a token of our
 * own: UCX drops a message that asks for its reply endpoint once that endpoint has failed.
 */
export class Sessions implements WorkerPart {
  /** Set once the worker has begun to close. */
  stopped: Fault | undefined;
  readonly #stopping = new AbortController();
  readonly stopping: AbortSignal = this.#stopping.signal;
  /** Told, inside UCX's callback, of an id that a peer is about to send active messages to. */
  onFirstUse = (_id: number): void => {};
  readonly #parts: SessionParts;
  readonly #hasDevices: boolean;
  readonly #byToken = new Map<number, Session>();
  /** By token: what to do with the greeting, or with the answer to ours. */
  readonly #expected = new Map<number, (header: wire.Header, handle: bigint | undefined) => void>();
  readonly #header = new wire.HeaderBuffer();

  constructor(parts: SessionParts) {
    (this.#parts = parts).active.worker.add(this);
    this.#hasDevices = parts.active.worker.context.hasDevices;
  }

  stop(fault: Fault): void {
    this.stopped = fault;
    this.#stopping.abort();
  }

  [Symbol.iterator](): Iterator<Session> {
    return this.#byToken.values();
  }

  async afterPeersHaveSent(): Promise<void> {
    await Promise.all(Array.from(this.#byToken.values(), (session) => session.afterPeerHasSent()));
  }

  /** The listener's step, through its endpoint of that number. Returns the function that stops waiting for the answer. */
  greet(connection: Connection, number: number, token: number, newcomer: Newcomer): () => void {
    const session = this.#add(connection, token, token + 1, newcomer);
    const stop = this.#expect(token, () => newcomer.onSession(session));
    void session.channel.control(wire.GREETING, 0, number);
    session.regions.watchOwn();
    return stop;
  }

  /** The client's step. Returns the function that stops waiting. */
  answerGreeting(token: number, claim: Claim, newcomer: Newcomer): () => void {
    return this.#expect(token + 1, ({ count }, handle) => {
      const connection = claim(count, handle);
      if (connection === undefined || connection.endFault !== undefined) return;
      const session = this.#add(connection, token + 1, token, newcomer);
      session.regions.watchOwn();
      void session.channel.control(wire.HELLO);
      session.start();
      newcomer.onSession(session);
    });
  }

  #expect(token: number, step: (header: wire.Header, handle: bigint | undefined) => void): () => void {
    this.#parts.active.listen(wire.RESERVED_IDS.session, this.#onMessage);
    this.#expected.set(token, step);
    return () => void this.#expected.delete(token);
  }

  readonly #onMessage: ActiveCallback = (headerPointer, headerLength, data, length, param) => {
    if (headerLength < wire.HEADER_BYTES) return false;
    const { active } = this.#parts;
    const header = this.#header.read(headerPointer);
    const { type, token, value } = header;
    const session = this.#byToken.get(token);
    if (type === wire.FIRST_USE) {
      if (value < FIRST_RESERVED_ID) this.onFirstUse(value);
      return false;
    }
    // On the spot, since both ends may be exiting.
    if (type === wire.ECHO) void session?.channel.control(wire.ECHO_ANSWER);
    if (type === wire.ECHO_ANSWER && session !== undefined) session.hasEchoed = true;
    if (type === wire.PIECE && !isRendezvous(param)) {
      session?.laneOf(header).receivePiece(header, data, length);
      return false;
    }
    const { worker } = active;
    // The short way. It runs no code of the program's, and with no device it does nothing that a callback must not.
    if (session !== undefined && worker.poller.isQuiet && !this.#hasDevices) {
      if (type === wire.RING_WAKE && length === 0) return (session.laneOf(header).onRingWake(), false);
      if (type === wire.MESSAGE && !isRendezvous(param))
        return (session.laneOf(header).inbox.arriveWhole(header.count, copyOut(worker, data, length)), false);
    }
    const body = new Body(active, data, length, param);
    const handle = type === wire.GREETING ? replyHandle(param) : undefined;
    const route = (): void => this.#route(header, body, handle);
    // A connection's end need not wait for its marks.
    if (session === undefined || type === wire.MARK) worker.poller.defer(route);
    else session.connection.defer(route);
    return body.atSender;
  };

  #route(header: wire.Header, body: Body, handle: bigint | undefined): void {
    const { type, token } = header;
    const isOfHandshake = type === wire.GREETING || type === wire.HELLO;
    const session = this.#byToken.get(token);
    if (session !== undefined && !isOfHandshake) return session.receive(header, body);
    body.drop();
    // Also if nobody waits for it any more, as the peer goes on until it hears of that.
    if (type === wire.HELLO) session?.start();
    const step = this.#expected.get(token);
    if (isOfHandshake && this.#expected.delete(token) && this.stopped === undefined) step!(header, handle);
  }

  #add(connection: Connection, token: number, peerToken: number, { peer }: Newcomer): Session {
    const session = new Session(connection, peer, peerToken, this.#parts);
    this.#byToken.get(token)?.regions.giveWay();
    this.#byToken.set(token, session);
    connection.noteWatched();
    connection.onEnd(() => this.#byToken.get(token) === session && this.#byToken.delete(token));
    return session;
  }
}
