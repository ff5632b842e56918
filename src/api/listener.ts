import { AsyncResource } from 'node:async_hooks';
import type { Server, Socket } from 'node:net';
import { inspect, type InspectOptions } from 'node:util';
import { checkInteger, checkOptionNames, wrongType } from '../common/arguments.ts';
import { Chain, type Place } from '../common/chain.ts';
import { faultError, throwLater } from '../common/errors.ts';
import { iterate } from '../common/iterate.ts';
import { Referenced } from '../common/resource.ts';
import { quietly } from '../common/settings/tables.ts';
import { signalOf, Wait, type WaitOptions } from '../common/wait.ts';
import { isIpv6, type SocketAddress } from '../os/sockaddr.ts';
import type * as raw from '../raw/index.ts';
import { Acceptor } from '../session/meeting/acceptor.ts';
import { checkSecret, type Secret } from '../session/meeting/admission.ts';
import { PortServer } from '../session/meeting/port-server.ts';
import { partsForManager, type WorkerParts } from '../session/worker-parts.ts';
import type { Connection } from '../ucp/connection.ts';
import { abortAll } from '../ucp/connections.ts';
import { ManagerListener } from '../ucp/listener.ts';
import * as diagnostics from './diagnostics.ts';
import { Endpoint, type Peer } from './endpoint.ts';
import type { Host } from './host.ts';
import { describe } from './show.ts';

export interface ListenOptions extends WaitOptions {
  /** Default `'127.0.0.1'`, so that only this machine gets in. `'0.0.0.0'` listens everywhere. */
  host?: string | undefined;
  /** Default 0, which picks a free one. */
  port?: number | string | undefined;
  /**
   * In place of `host` and `port`: a TCP server of `node:net` that was made with `pauseOnConnect: true`, and that
   * listens or is about to. It is the listener's from now on. A `'connection'` listener of your own may destroy a
   * socket, and must not read it.
   */
  server?: Server | undefined;
  /** A client without the same one gets `UCS_ERR_REJECTED`, as every plain UCX client does. */
  secret?: Secret | undefined;
  /** How many connections may wait for `accept()` before more are refused. Default 1,024. */
  backlog?: number | undefined;
  /** Return false to refuse a client, whose `connect()` then rejects with `UCS_ERR_REJECTED`. */
  allow?: ((client: SocketAddress) => boolean) | undefined;
}

/** What a listener keeps of its options. */
export interface Admission {
  readonly backlog: number;
  readonly allow: ListenOptions['allow'];
  readonly secret: Buffer | undefined;
}

const DEFAULT_BACKLOG = 1024;
/** What a client of protocol 1 tells UCX's connection manager. Taken for a plain one, it would wait to be greeted. */
const PROTOCOL_1_CLIENT = 0x7563_782d_7473_0000n;

export function checkListenOptions(options: ListenOptions | undefined): Admission {
  checkOptionNames(options, ['host', 'port', 'server', 'secret', 'backlog', 'allow', 'signal']);
  const { host, port, server, secret, backlog = DEFAULT_BACKLOG, allow } = options ?? {};
  if (allow !== undefined && typeof allow !== 'function') throw wrongType('allow', 'a function', allow);
  if (server !== undefined) {
    if (
      !(server instanceof process.getBuiltinModule('node:net').Server) ||
      !Reflect.get(server, 'pauseOnConnect')
    )
      throw wrongType('server', 'a server of node:net with pauseOnConnect', server);
    if (host !== undefined || port !== undefined)
      throw new TypeError('listen takes server, or host and port, not both');
  }
  return { backlog: checkInteger('backlog', backlog, 1), allow, secret: checkSecret(secret) };
}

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
  readonly #admission: Admission;
  /** Clients arrive in the async context of whichever call woke progress. */
  readonly #scope = new AsyncResource('UcxListener');
  readonly #port: PortServer;
  readonly #acceptor: Acceptor;
  /** In the order of their arrival. */
  readonly #ready = new Set<Endpoint>();
  /** Those of them whose client has left. */
  readonly #departed = new Set<Endpoint>();
  readonly #accepts = new Chain<Accept>();
  #address!: SocketAddress;
  #manager: ManagerListener | undefined;
  #handle: raw.ucp_listener_h | undefined;

  /** @internal */
  constructor(host: Host, admission: Admission, onClosed: () => void) {
    super('listener', host.parent);
    this.#host = host;
    this.#onClosed = onClosed;
    this.#admission = admission;
    this.#acceptor = new Acceptor({
      secret: admission.secret,
      partitionTimeout: host.partitionTimeout,
      parts: host.parts,
      admits: (client) => this.#admits(client),
      onSession: (session, addresses) =>
        this.#offer(this.#adopt({ connection: session.connection, session, ...addresses })),
      onError: (error) => diagnostics.failed.publish({ error }),
    });
    this.#port = new PortServer({
      onGreeting: (socket, client) => this.#acceptor.shakeHands(socket, client),
      onRequest: (...client) => this.#handToManager(...client),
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
    return (this.#handle ??= this.#managerOf(this.#host.parts()).handle);
  }

  /** @internal */
  async open(where: SocketAddress | Server, byRdma: boolean): Promise<void> {
    const port = this.#port;
    const address = await ('host' in where ? port.listen(where, this.#admission.backlog) : port.adopt(where));
    this.#address = address;
    if (this.fault !== undefined) return this.#port.close();
    if (!byRdma) return;
    try {
      quietly(() => this.#managerOf(this.#host.parts(isIpv6(address.host))).keepOpen(address));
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
    await Promise.all([abortAll(unaccepted, this.fault!), this.#acceptor.dropAll(this.fault!)]);
  }

  #handToManager(socket: Socket, client: SocketAddress, request: Buffer): void {
    try {
      void this.#managerOf(partsForManager(this.#host.parts, client.host, 'accept')).take(
        socket,
        client,
        request,
      );
    } catch (error) {
      socket.destroy();
      diagnostics.failed.publish({ error });
    }
  }

  #managerOf({ worker, connections }: WorkerParts): ManagerListener {
    return (this.#manager ??= new ManagerListener(worker, connections, {
      admits: (client, id) =>
        this.#admission.secret === undefined && id !== PROTOCOL_1_CLIENT && this.#admits(client),
      onConnection: (connection, client, ready) => this.#acceptPlain(connection, client, ready),
      onError: (error) => diagnostics.failed.publish({ error }),
    }));
  }

  #acceptPlain(connection: Connection, client: SocketAddress, ready: Promise<void>): void {
    this.#host.parts().expectPlainPeer(client.host);
    const endpoint = this.#adopt({ connection, remoteAddress: client });
    const connect = async (arrived: () => void): Promise<void> => {
      await ready;
      arrived();
      if (this.fault === undefined) this.#offer(endpoint);
      else connection.transition({ type: 'abort', fault: this.fault });
    };
    this.#acceptor.track(connect, (fault) => connection.transition({ type: 'abort', fault }));
  }

  #admits(client: SocketAddress): boolean {
    const full = this.#acceptor.size + this.#ready.size - this.#departed.size >= this.#admission.backlog;
    // `allow` may close the listener.
    return !full && this.fault === undefined && this.#allows(client) && this.fault === undefined;
  }

  #allows(client: SocketAddress): boolean {
    const { allow } = this.#admission;
    if (allow === undefined) return true;
    try {
      const answer: unknown = this.#scope.runInAsyncScope(allow, undefined, client) ?? false;
      if (typeof answer === 'boolean') return answer;
      throw wrongType("allow's answer", 'true or false', answer);
    } catch (error) {
      throwLater(error);
      return false;
    }
  }

  #adopt(peer: Peer): Endpoint {
    return this.#scope.runInAsyncScope(() => new Endpoint(this.#host.parent, this.#host.parts(), peer));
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
    if (this.#departed.size <= this.#admission.backlog) return;
    const oldest = this.#departed.values().next().value!;
    this.#departed.delete(oldest);
    this.#ready.delete(oldest);
  }
}
