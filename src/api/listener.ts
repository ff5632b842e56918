import { AsyncResource } from 'node:async_hooks';
import type { Socket } from 'node:net';
import { inspect, type InspectOptions } from 'node:util';
import { wrongType } from '../common/arguments.ts';
import { Chain, type Place } from '../common/chain.ts';
import { type Fault, faultError, throwLater } from '../common/errors.ts';
import { DEFAULT_TIMEOUT_MS, Referenced } from '../common/resource.ts';
import { quietly } from '../common/settings/tables.ts';
import { signalOf, Wait, type WaitOptions } from '../common/wait.ts';
import { randomId } from '../os/libc.ts';
import { isIpv6, type SocketAddress } from '../os/sockaddr.ts';
import { timers } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { NO_ANSWER } from '../session/dial.ts';
import { HandshakeFailure, pairUp, receiveOffer, sendOffer } from '../session/handshake.ts';
import { Lifeline } from '../session/lifeline.ts';
import { type Peer, sessionPeer } from '../session/peer.ts';
import { GREETING_BYTES, PortServer } from '../session/port-server.ts';
import { CLIENT_ID } from '../session/wire.ts';
import { abortAll } from '../ucp/connections.ts';
import { ManagerListener } from '../ucp/listener.ts';
import * as diagnostics from './diagnostics.ts';
import { Endpoint } from './endpoint.ts';
import { type Features, featuresForManager, type Host } from './features.ts';
import { iterate } from './iterate.ts';
import { describe } from './show.ts';

export interface ListenOptions extends WaitOptions {
  /** Default `'127.0.0.1'`, because UCX has no authentication. `'0.0.0.0'` listens everywhere. */
  host?: string | undefined;
  /** Default 0, which picks a free one. */
  port?: number | string | undefined;
  /** How many connections may wait for `accept()` before more are refused. Default 1,024. */
  backlog?: number | undefined;
  /** Return false to refuse a client, whose `connect()` then rejects with `UCS_ERR_REJECTED`. */
  allow?: ((client: SocketAddress) => boolean) | undefined;
}

const PATIENCE_STEPS = 10;

class Accept extends Wait<Endpoint> {
  readonly #withdraw: () => void;

  constructor(signal: AbortSignal | undefined, withdraw: () => void) {
    super(signal);
    this.#withdraw = withdraw;
  }

  protected override abort(error: Error): void {
    this.#withdraw();
    this.reject(error);
  }
}

/** Takes connections on a port. Closing it leaves the accepted ones open. Made by `worker.listen()`. */
export class Listener extends Referenced implements AsyncIterable<Endpoint> {
  readonly #host: Host;
  readonly #onClosed: () => void;
  readonly #backlog: number;
  readonly #allow: ListenOptions['allow'];
  /** Clients arrive in the async context of whichever call woke progress. */
  readonly #scope = new AsyncResource('UcxListener');
  readonly #port: PortServer;
  /** Each with the function that drops it and resolves once it has gone. */
  readonly #connecting = new Set<(fault: Fault) => Promise<unknown>>();
  /** In the order of their arrival. */
  readonly #ready = new Set<Endpoint>();
  /** Those of them whose client has left. */
  readonly #departed = new Set<Endpoint>();
  readonly #accepts = new Chain<Accept>();
  #address!: SocketAddress;
  #manager: ManagerListener | undefined;
  #handle: raw.ucp_listener_h | undefined;

  /** @internal */
  constructor(host: Host, backlog: number, allow: ListenOptions['allow'], onClosed: () => void) {
    super('listener', host.parent);
    this.#host = host;
    this.#onClosed = onClosed;
    this.#backlog = backlog;
    this.#allow = allow;
    this.#port = new PortServer({
      onGreeting: (socket, client) => this.#shakeHands(socket, client),
      onRequest: (socket, client) => this.#handToManager(socket, client),
    });
  }

  /** Where it listens, with the port that was picked. */
  get address(): SocketAddress {
    return this.#address;
  }

  /**
   * The raw handle of the UCX listener that plain UCX clients are handed to. Asking for it opens that listener, on
   * a loopback port of its own, unless RDMA's is the only connection manager. It is invalid after `close()`.
   */
  get handle(): raw.ucp_listener_h {
    if (this.#handle === undefined) this.checkOpen('handle');
    return (this.#handle ??= this.#managerOf(this.#host.features()).handle);
  }

  /** @internal */
  async open(address: SocketAddress, byRdma: boolean): Promise<void> {
    this.#address = await this.#port.listen(address, this.#backlog);
    if (this.fault !== undefined) return this.#port.close();
    if (!byRdma) return;
    try {
      quietly(() => this.#managerOf(this.#host.features(isIpv6(address.host))).keepOpen(this.#address));
    } catch (error) {
      // ucx-ts clients can still come, as they do to the other workers of a cluster.
      diagnostics.failed.publish({ error });
    }
  }

  /** Gives the next client. Rejects with `ERR_UCX_CLOSED` once the listener is closed. */
  async accept(options?: WaitOptions): Promise<Endpoint> {
    const signal = signalOf(options);
    this.checkOpen('accept');
    for (const endpoint of this.#ready) {
      this.#ready.delete(endpoint);
      this.#departed.delete(endpoint);
      return endpoint;
    }
    const place: Place<Accept> = this.#accepts.push(new Accept(signal, () => this.#accepts.remove(place)));
    return place.item.promise;
  }

  /** Yields clients until the listener is closed. */
  [Symbol.asyncIterator](): AsyncIterableIterator<Endpoint> {
    return iterate(() => this.accept());
  }

  /** @internal */
  protected referenceChanged(): void {
    this.#host.wake();
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    return describe(
      'Listener',
      { state: this.fault ? 'closed' : 'open', address: this.address, handle: this.#handle },
      options,
    );
  }

  /** @internal */
  protected override stop(): void {
    // Until it is open, `open` sees to that.
    if (this.#address !== undefined) this.#port.close();
    for (let place; (place = this.#accepts.first); this.#accepts.remove(place)) {
      place.item.reject(faultError(this.fault!, 'accept'));
    }
  }

  /** @internal */
  protected async release(): Promise<void> {
    await this.#manager?.close();
    this.#onClosed();
    this.#host.wake();
    // Nobody will read what these clients sent, so they must not see a clean end.
    const unaccepted = [...this.#ready].map(({ connection }) => connection);
    this.#ready.clear();
    this.#departed.clear();
    await Promise.all([
      abortAll(unaccepted, this.fault!),
      ...[...this.#connecting].map((drop) => drop(this.fault!)),
    ]);
  }

  #shakeHands(socket: Socket, client: SocketAddress): void {
    const line = new Lifeline(socket, this.#host.partitionTimeout, GREETING_BYTES.length);
    // A socket that is closed with unread bytes loses what was written to it.
    if (!this.#admits(client)) return void socket.once('data', () => line.refuse('rejected'));
    const handshake = async (arrived: () => void): Promise<void> => {
      const features = this.#host.features();
      sendOffer(line, features);
      await pairUp(line, features, await receiveOffer(line), false, (peer) => {
        arrived();
        this.#offer(this.#adopt({ ...peer, address: client }));
      });
    };
    this.#whileConnecting(handshake, (fault) => line.end(fault));
  }

  #handToManager(socket: Socket, client: SocketAddress): void {
    try {
      void this.#managerOf(featuresForManager(this.#host, client.host, 'accept')).take(socket, client);
    } catch (error) {
      socket.destroy();
      diagnostics.failed.publish({ error });
    }
  }

  #managerOf({ worker, connections }: Features): ManagerListener {
    return (this.#manager ??= new ManagerListener(worker, connections, {
      admits: (client) => this.#admits(client),
      onConnection: (connection, address, clientId) => {
        const connect = (arrived: () => void): Promise<void> =>
          this.#connectByManager({ connection, address }, clientId === CLIENT_ID, arrived);
        this.#whileConnecting(connect, (fault) => connection.transition({ type: 'abort', fault }));
      },
      onError: (error) => diagnostics.failed.publish({ error }),
    }));
  }

  async #connectByManager(peer: Peer, isOurs: boolean, arrived: () => void): Promise<void> {
    const { connection } = peer;
    const plain = isOurs ? undefined : this.#adopt(peer);
    const offer = (endpoint: () => Endpoint): void => {
      arrived();
      if (this.fault === undefined) this.#offer(endpoint());
      else connection.transition({ type: 'abort', fault: this.fault });
    };
    // UCX starts on TCP and may move to shared memory. It botches a send that spans the move, and crashes on one
    // if the move fails, as it does between two users.
    connection.queue.noteAccess();
    connection.queue.fence();
    await connection.queue.afterFences();
    if (plain !== undefined) return offer(() => plain);
    if (connection.endFault !== undefined) return connection.done;
    await new Promise<void>((resolve) => {
      connection.onEnd(resolve);
      this.#host.features().sessions.greet(connection, randomId() * 2, (session, context) => {
        offer(() => this.#adopt({ ...peer, ...sessionPeer(session), context }));
        resolve();
      });
    });
  }

  /** Counts a client toward the backlog until it has `arrived` or failed, and calls `drop` if it takes too long. */
  #whileConnecting(connect: (arrived: () => void) => Promise<void>, drop: (fault: Fault) => void): void {
    // In steps, so that a stall of our own event loop is not held against the client.
    let stepsLeft = PATIENCE_STEPS;
    const overdue: NodeJS.Timeout = timers
      .setTimeout(
        () => (--stepsLeft > 0 ? overdue.refresh() : drop(NO_ANSWER)),
        DEFAULT_TIMEOUT_MS / PATIENCE_STEPS,
      )
      .unref();
    const entry = (fault: Fault): Promise<unknown> => {
      drop(fault);
      return done;
    };
    const arrived = (): void => {
      timers.clearTimeout(overdue);
      this.#connecting.delete(entry);
    };
    this.#connecting.add(entry);
    const done = connect(arrived)
      .catch((error: unknown) => {
        const fault = error instanceof HandshakeFailure ? error.fault : undefined;
        drop(fault ?? NO_ANSWER);
        diagnostics.failed.publish({ error: fault === undefined ? error : faultError(fault, 'accept') });
      })
      .finally(arrived);
  }

  #admits(client: SocketAddress): boolean {
    const full = this.#connecting.size + this.#ready.size - this.#departed.size >= this.#backlog;
    // `allow` may close the listener.
    return !full && this.fault === undefined && this.#allows(client) && this.fault === undefined;
  }

  #allows(client: SocketAddress): boolean {
    if (this.#allow === undefined) return true;
    try {
      const answer: unknown = this.#scope.runInAsyncScope(this.#allow, undefined, client) ?? false;
      if (typeof answer === 'boolean') return answer;
      throw wrongType("allow's answer", 'true or false', answer);
    } catch (error) {
      throwLater(error);
      return false;
    }
  }

  #adopt(peer: Peer): Endpoint {
    return this.#scope.runInAsyncScope(() => new Endpoint(this.#host.parent, this.#host.features(), peer));
  }

  #offer(endpoint: Endpoint): void {
    this.#scope.runInAsyncScope(() => endpoint.established());
    const place = this.#accepts.first;
    if (place !== undefined) {
      this.#accepts.remove(place);
      return place.item.resolve(endpoint);
    }
    this.#ready.add(endpoint);
    void endpoint.connection.done.then(() => this.#noteDeparture(endpoint));
  }

  /**
   * A client that has left can still be accepted, for what it sent. It no longer counts toward the backlog, and a
   * server that never accepts forgets the oldest of those that left nothing to read.
   */
  #noteDeparture(endpoint: Endpoint): void {
    if (!this.#ready.has(endpoint) || endpoint.hasUnread) return;
    this.#departed.add(endpoint);
    if (this.#departed.size <= this.#backlog) return;
    const oldest = this.#departed.values().next().value!;
    this.#departed.delete(oldest);
    this.#ready.delete(oldest);
  }
}
