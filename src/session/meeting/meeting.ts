import { debug } from '../../common/debug.ts';
import { type PeerName, showPeer } from '../../common/errors.ts';
import { Wait } from '../../common/wait.ts';
import type { Connection } from '../../ucp/connection.ts';
import type { Session } from '../session.ts';
import type { Newcomer } from '../sessions.ts';
import type { WorkerParts } from '../worker-parts.ts';
import { hear, REFUSALS, refuse } from './admission.ts';
import { addressesOf, CALLED_OFF } from './dial.ts';
import { type FramedSocket, GONE, MeetingFailure } from './framed-socket.ts';
import type { Patience } from './patience.ts';
import type { PeerProfile } from './profile.ts';

/** A frame that follows the profiles. docs/protocol.md has their order. */
export interface Step {
  number: number;
  token: number;
  /** The client would like to make its endpoint before the greeting, if that is on TCP. */
  early: boolean;
  /** The client asks to come through UCX's connection manager, and the listener says where. */
  manager: true | { host: string; port: number };
}

/** What either side holds while it makes a session with a known peer. If that fails, nothing is left. */
export class Meeting<T> implements Newcomer {
  readonly socket: FramedSocket;
  readonly parts: WorkerParts;
  readonly peer: PeerProfile;
  /** The endpoint that is to carry the session. */
  connection: Connection | undefined;
  readonly #adopt: (session: Session) => T;
  readonly #outcome = new Wait<T>();
  readonly #atEnd: (() => void)[] = [];
  readonly #name: PeerName | undefined;
  #hasSession = false;

  /** `adopt` is called before any of the peer's messages is delivered. */
  constructor(socket: FramedSocket, parts: WorkerParts, peer: PeerProfile, adopt: (session: Session) => T) {
    this.socket = socket;
    this.parts = parts;
    this.peer = peer;
    this.#adopt = adopt;
    const { remoteAddress } = addressesOf(socket.socket);
    this.#name = remoteAddress && { ...remoteAddress, pid: peer.pid };
    debug('%s: admitted, with UCX %s', showPeer(this.#name), peer.ucx);
    // It can fail before it is awaited.
    this.#outcome.promise.catch(() => {});
  }

  get hasSession(): boolean {
    return this.#hasSession;
  }

  readonly onSession = (session: Session): void => {
    if (this.#outcome.settled) return;
    this.#hasSession = true;
    const { connection } = session;
    if (debug.enabled)
      connection.log('a session', this.parts.profiles.whyTransport(this.peer, connection.transports!));
    this.#outcome.resolve(this.#adopt(session));
  };

  /** Runs a side's steps. */
  async run(patience: Patience, steps: () => Promise<void>): Promise<T> {
    const { socket, parts, peer } = this;
    patience.join(`${parts.pairing.ownId} ${peer.id}`);
    const shutOut = parts.gate.admit(peer.isOnOurNetwork ? [] : peer.ips);
    parts.worker.poller.watchedEndpoints++;
    this.atEnd(() => parts.worker.poller.watchedEndpoints--);
    try {
      await steps();
      const result = await this.#outcome.promise;
      void this.connection!.done.then(shutOut);
      return result;
    } catch (error) {
      const fault = error instanceof MeetingFailure ? error.fault : REFUSALS.unreachable;
      debug('%s: no session (%s)', showPeer(this.#name), fault.reason);
      this.fail(error);
      refuse(socket, 'unreachable');
      await this.connection?.done;
      shutOut();
      throw new MeetingFailure({ remedy: parts.profiles.explain(peer), ...fault });
    } finally {
      for (const undo of this.#atEnd) undo();
    }
  }

  atEnd(undo: () => void): void {
    this.#atEnd.push(undo);
  }

  fail(error: unknown): void {
    this.#outcome.reject(error);
  }

  checkGoesOn(): void {
    const fault = this.parts.sessions.stopped ?? this.socket.fault;
    if (fault !== undefined) throw new MeetingFailure(fault);
  }

  /** Lets go of a connection that is of no use. It stays until the end, as the peer may not know that yet. */
  discardConnection(): void {
    const { connection } = this;
    this.connection = this.socket.onEnd = undefined;
    this.atEnd(() => connection?.transition({ type: 'abort', fault: CALLED_OFF }));
  }

  /** From now on the socket and the connection end together. */
  use(connection: Connection): Connection {
    const { socket } = this;
    this.connection = connection;
    connection.peer = this.#name;
    connection.log(connection.byManager ? "made by UCX's connection manager" : 'made by address');
    socket.onEnd = (fault) => connection.transition({ type: 'disconnect', fault });
    if (socket.fault !== undefined) socket.onEnd(socket.fault);
    connection.onEnd(() => {
      if (this.connection !== connection) return;
      if (this.#hasSession) socket.end(GONE);
      else this.fail(new MeetingFailure(connection.endFault!));
    });
    return connection;
  }

  /** Gives the peer's next frame, or nothing once there is a session. */
  async next(): Promise<Partial<Step> | undefined> {
    const outcome = this.#outcome.promise.then(() => undefined);
    // The socket's end is left to the connection, which first takes in what has arrived: the peer may have
    // finished, sent messages and left.
    const frame = hear<Step>(this.socket).catch((error: MeetingFailure) =>
      this.connection !== undefined && error.fault === this.socket.fault ? outcome : Promise.reject(error),
    );
    return Promise.race([outcome, frame]);
  }
}
