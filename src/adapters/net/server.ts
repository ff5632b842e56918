import { addAbortListener, EventEmitter } from 'node:events';
import * as net from 'node:net';
import {
  type Endpoint,
  type Listener,
  type Secret,
  type SocketAddress,
  UcxError,
  type Worker,
} from '../../api/index.ts';
import { workerFor } from '../default-worker.ts';
import { ignore } from '../waits.ts';
import { Connection } from './connection.ts';
import { systemError, withCode } from './errors.ts';
import { awaitGreeting, sendGreeting } from './greeting.ts';
import { readArguments, refuse, refuseUnsupported } from './options.ts';
import { Port } from './port.ts';
import { Socket, type SocketCount } from './socket.ts';

/** The tuning hints of `node:net`, such as `noDelay` and `keepAlive`, are taken and have no effect. */
export interface ServerOptions {
  /** A server of `node:http`, `node:https`, `node:http2` or `node:tls`, which gets every connection. */
  serve?: net.Server | undefined;
  /** Keep a socket's writable side open after its peer has ended. Default: as `serve` has it, else `false`. */
  allowHalfOpen?: boolean | undefined;
  /** Hand over each socket paused. */
  pauseOnConnect?: boolean | undefined;
  /** Of each socket, in both directions. Default: as `serve` has it, else Node's. */
  highWaterMark?: number | undefined;
  /** Clients to refuse, on any release of Node: they get `ECONNREFUSED`, and no `'connect'`. Default: as `serve` has it. */
  blockList?: net.BlockList | undefined;
  /** A client without the same one gets `ECONNREFUSED`. */
  secret?: Secret | undefined;
  /** Default: one that the adapters of this thread share. */
  worker?: Worker | undefined;
}

export interface ListenOptions {
  /** Default `'127.0.0.1'`, unlike `node:net`, so that only this machine gets in. */
  host?: string | undefined;
  /** Default 0, which picks a free one. */
  port?: number | string | undefined;
  backlog?: number | undefined;
  /** In a worker of `node:cluster`, do not share the port. */
  exclusive?: boolean | undefined;
  /** On `'::'`, take no IPv4 clients. It makes the default host `'::1'`. */
  ipv6Only?: boolean | undefined;
  /** Let other servers listen on the same port. Throws before Node 22.13. */
  reusePort?: boolean | undefined;
  /** Aborting closes the server. */
  signal?: AbortSignal | undefined;
}

export interface ServerEvents {
  listening: [];
  connection: [socket: Socket];
  /** A client was turned away because of `maxConnections`. */
  drop: [client: Required<net.DropArgument>];
  error: [error: Error];
  close: [];
}

/** What `node:http` and its kin have beyond `net.Server`'s types. */
type Served = net.Server &
  Omit<ServerOptions, 'serve' | 'secret' | 'worker'> & { closeIdleConnections?: () => void };

/** The facade's backlog counts handshakes and refuses clients past it, which a socket's server never does. */
const ANY_NUMBER = 2 ** 30;

/** A `net.Server` in all but its class. It has no private member of Node's, and takes no `BoundSocket`. */
export class Server extends EventEmitter<ServerEvents> implements AsyncDisposable {
  /** Clients beyond this many are dropped, and under `node:cluster` not passed to another worker. Default: as `serve` has it. */
  maxConnections: number | undefined = undefined;
  /** The option of that name, which may be changed at any time. */
  blockList: net.BlockList | undefined;
  readonly #options: ServerOptions;
  readonly #served: Served | undefined;
  /** From `listen()` until `close()`. */
  #port: Port | undefined;
  #stopAccepting: AbortController | undefined;
  #listener: Listener | undefined;
  /** Sockets that are not destroyed. */
  #connections = 0;
  /** Sockets that have not emitted `'close'`, and so may still be sending. */
  #unclosed = 0;
  #closeIsDue = false;
  #referenced = true;
  readonly #count: SocketCount = {
    onDestroy: () => this.#connections--,
    onClose: () => {
      this.#unclosed--;
      this.#closeIfDrained();
    },
  };

  constructor(onConnection?: (socket: Socket) => void);
  constructor(options?: ServerOptions, onConnection?: (socket: Socket) => void);
  constructor(first?: ServerOptions | ((socket: Socket) => void), second?: (socket: Socket) => void) {
    super();
    const [options, onConnection] = typeof first === 'function' ? [{}, first] : [first ?? {}, second];
    // Node checks its own options.
    const { highWaterMark } = new net.Server(options) as Served;
    const { serve, blockList } = options;
    if (serve !== undefined && typeof serve?.emit !== 'function')
      throw withCode('ERR_INVALID_ARG_TYPE', new TypeError("serve must be a server, such as node:http's"));
    if (blockList && !(blockList instanceof net.BlockList))
      throw withCode('ERR_INVALID_ARG_TYPE', new TypeError('blockList must be a net.BlockList'));
    this.#options = options.highWaterMark === undefined ? { ...options } : { ...options, highWaterMark };
    this.#served = serve;
    this.blockList = blockList;
    if (serve !== undefined) this.on('connection', (socket) => serve.emit('connection', socket));
    if (typeof onConnection === 'function') this.on('connection', onConnection);
  }

  get listening(): boolean {
    return this.#port?.listening ?? false;
  }

  /** `null` unless it listens. That is at once if `listen()` was given no host, and else by the `'listening'` event. */
  address(): net.AddressInfo | null {
    return (this.#port?.address() as net.AddressInfo | null) ?? null;
  }

  /** Throws for wrong arguments, or if it listens already. Other failures, such as `EADDRINUSE`, are an `'error'`. */
  listen(options?: ListenOptions, onListening?: () => void): this;
  listen(onListening: () => void): this;
  listen(port: number | string, onListening?: () => void): this;
  listen(port: number | string, host?: string, onListening?: () => void): this;
  listen(port: number | string, host?: string, backlog?: number, onListening?: () => void): this;
  listen(...args: unknown[]): this {
    const [options, onListening] = readArguments<ListenOptions>(args);
    refuseUnsupported(options, 'reusePort');
    if ('secret' in options) refuse('Pass the secret to createServer()');
    const { signal, ...place } = options;
    const watch = signal === undefined ? undefined : addAbortListener(signal, () => this.close());
    if (watch !== undefined) this.once('close', () => watch[Symbol.dispose]());
    (this.#port ??= this.#newPort()).open(place as net.ListenOptions);
    this.#closeIsDue = false;
    if (onListening !== undefined) this.once('listening', onListening);
    return this;
  }

  /** Stops listening. `'close'` comes once the connections have ended; idle HTTP ones are ended now. */
  close(onClose?: (error?: Error) => void): this {
    const { listening } = this;
    const notRunning = (): Error => withCode('ERR_SERVER_NOT_RUNNING', new Error('Server is not running.'));
    if (typeof onClose === 'function')
      this.once('close', () => (listening ? onClose() : onClose(notRunning())));
    this.#stop();
    if (listening) this.#served?.closeIdleConnections?.();
    this.#closeIsDue = true;
    this.#closeIfDrained();
    return this;
  }

  /** The same as `close()`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    if (this.#port === undefined) return Promise.resolve();
    return new Promise((resolve) => this.close(() => resolve()));
  }

  getConnections(callback: (error: Error | null, count: number) => void): this {
    process.nextTick(callback, null, this.#connections);
    return this;
  }

  /** Lets the server keep the process alive, which is the default. */
  ref(): this {
    this.#referenced = true;
    this.#listener?.ref();
    return this;
  }

  /** Lets the process exit although the server listens. */
  unref(): this {
    this.#referenced = false;
    this.#listener?.unref();
    return this;
  }

  /** @internal */
  override [EventEmitter.captureRejectionSymbol](error: Error, event: unknown, ...args: unknown[]): void {
    if (event === 'connection') (args[0] as Socket).destroy(error);
    else this.emit('error', error);
  }

  #newPort(): Port {
    const port = new Port();
    const { signal } = (this.#stopAccepting = new AbortController());
    port.on('error', (error) => signal.aborted || this.emit('error', error));
    return port.once('listening', () => void this.#serve(port, signal));
  }

  async #serve(port: Port, signal: AbortSignal): Promise<void> {
    let listener: Listener | undefined;
    try {
      const allow = (client: SocketAddress): boolean => !this.#blocks(client);
      const { worker, secret } = this.#options;
      listener = await workerFor(worker).listen({ server: port, allow, secret, backlog: ANY_NUMBER });
      if (!signal.aborted) this.#start(listener, signal);
      for (;;) void this.#greet(await listener.accept({ signal }), signal);
    } catch (error) {
      if (!signal.aborted) this.#fail(error, listener !== undefined);
    }
    await listener?.close().catch(ignore);
  }

  #start(listener: Listener, signal: AbortSignal): void {
    this.#listener = this.#referenced ? listener : listener.unref();
    process.nextTick(() => {
      if (signal.aborted) return;
      // Only on this event does node:http track connections, for `requestTimeout` and `closeAllConnections`.
      if (this.#served?.listening === false) this.#served.emit('listening');
      this.emit('listening');
    });
  }

  /** If it has listened, its worker has closed or failed. */
  #fail(error: unknown, hasListened: boolean): void {
    this.#stop();
    if (!hasListened) return process.nextTick(() => this.emit('error', error as Error));
    if (!(error instanceof UcxError && error.code === 'ERR_UCX_CLOSED'))
      process.nextTick(() => this.emit('error', systemError(error, 'read')));
    this.#closeIsDue = true;
    this.#closeIfDrained();
  }

  #stop(): void {
    this.#stopAccepting?.abort();
    // The listener would close it only later, and the port must be free now.
    this.#port?.close();
    this.#port = this.#listener = undefined;
  }

  /** Node's own check is not used, since it came only with Node 22.13. */
  #blocks({ host }: SocketAddress): boolean {
    return (
      (this.blockList ?? this.#served?.blockList)?.check(host, net.isIPv6(host) ? 'ipv6' : 'ipv4') ?? false
    );
  }

  async #greet(endpoint: Endpoint, signal: AbortSignal): Promise<void> {
    try {
      await awaitGreeting(endpoint, signal);
    } catch {
      // A client that leaves early, or is something else, is no concern of the server's.
      return;
    }
    const connection = new Connection(endpoint, endpoint.localAddress!, endpoint.remoteAddress!);
    process.nextTick(() => (signal.aborted ? void connection.close(true) : this.#admit(connection)));
  }

  #admit(connection: Connection): void {
    const served = this.#served;
    sendGreeting(connection.endpoint);
    if (this.#connections >= (this.maxConnections ?? served?.maxConnections ?? Infinity)) {
      void connection.close();
      return void this.emit('drop', dropped(connection));
    }
    const { allowHalfOpen = served?.allowHalfOpen, highWaterMark = served?.highWaterMark } = this.#options;
    const socket = Object.assign(new Socket({ allowHalfOpen, highWaterMark }), { server: this });
    this.#connections++;
    this.#unclosed++;
    socket.attach(connection, this.#count);
    if (this.#options.pauseOnConnect) socket.pause();
    else socket.read(0);
    this.emit('connection', socket);
  }

  #closeIfDrained(): void {
    if (!this.#closeIsDue || this.#unclosed > 0) return;
    this.#closeIsDue = false;
    process.nextTick(() => this.emit('close'));
  }
}

function dropped({ local, remote }: Connection): Required<net.DropArgument> {
  return {
    localAddress: local.address,
    localPort: local.port,
    localFamily: local.family,
    remoteAddress: remote.address,
    remotePort: remote.port,
    remoteFamily: remote.family,
  };
}

/** Makes a server, as `net.createServer()` does. Its clients use `connect()` or an `Agent` of `ucx-ts/net`. */
export function createServer(onConnection?: (socket: Socket) => void): Server;
export function createServer(options?: ServerOptions, onConnection?: (socket: Socket) => void): Server;
export function createServer(
  first?: ServerOptions | ((socket: Socket) => void),
  second?: (socket: Socket) => void,
): Server {
  return typeof first === 'function' ? new Server(first) : new Server(first, second);
}
