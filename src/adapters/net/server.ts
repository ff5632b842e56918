import { EventEmitter } from 'node:events';
import type { AddressInfo, Server as NodeServer } from 'node:net';
import type { Endpoint, Listener, SocketAddress, Worker } from '../../api/index.ts';
import { withWorker } from '../default-worker.ts';
import { ignore } from '../waits.ts';
import { addressInfo, readArguments, toSocketAddress } from './address.ts';
import { Connection } from './connection.ts';
import { systemError, withCode } from './errors.ts';
import { Socket } from './socket.ts';

/** The other options of `node:net`, such as `noDelay`, are taken and have no effect. */
export interface ServerOptions {
  /** A server of `node:http`, `node:https`, `node:http2` or `node:tls`, which gets every connection. */
  serve?: NodeServer | undefined;
  /** Keep a socket's writable side open after its peer has ended. Default: as `serve` has it, else `false`. */
  allowHalfOpen?: boolean | undefined;
  /** Hand over each socket paused. */
  pauseOnConnect?: boolean | undefined;
  /** Default: one that the adapters of this thread share. */
  worker?: Worker | undefined;
}

export interface ListenOptions {
  /** Default `'127.0.0.1'`, unlike `node:net`, because UCX has no authentication. */
  host?: string | undefined;
  /** Default 0, which picks a free one. */
  port?: number | string | undefined;
  backlog?: number | undefined;
  /** Aborting closes the server. */
  signal?: AbortSignal | undefined;
}

export interface ServerEvents {
  listening: [];
  connection: [socket: Socket];
  /** A client was turned away because of `maxConnections`. */
  drop: [client: { remoteAddress: string; remotePort: number }];
  error: [error: Error];
  close: [];
}

/** What `node:http` and its kin have beyond `net.Server`'s types. */
type Served = NodeServer & { allowHalfOpen?: boolean; closeIdleConnections?: () => void };

/** A `net.Server` in all but its class. */
export class Server extends EventEmitter<ServerEvents> implements AsyncDisposable {
  /** Clients beyond this many are turned away. */
  maxConnections: number | undefined = undefined;
  readonly #options: ServerOptions;
  readonly #served: Served | undefined;
  /** From `listen()` until `close()`. */
  #open: AbortController | undefined;
  #listener: Listener | undefined;
  /** Listeners that have been told to stop, and still hold their port. */
  #closingListeners = 0;
  #lastRun = Promise.resolve();
  #connections = 0;
  #closeIsDue = false;
  #referenced = true;

  constructor(options: ServerOptions = {}, onConnection?: (socket: Socket) => void) {
    super();
    const { serve } = options;
    if (serve !== undefined && typeof serve?.emit !== 'function')
      throw withCode('ERR_INVALID_ARG_TYPE', new TypeError("serve must be a server, such as node:http's"));
    this.#options = options;
    this.#served = serve;
    if (serve !== undefined) this.on('connection', (socket) => serve.emit('connection', socket));
    if (onConnection !== undefined) this.on('connection', onConnection);
  }

  get listening(): boolean {
    return this.#listener !== undefined;
  }

  /** `null` until the `'listening'` event, and after `close()`. */
  address(): AddressInfo | null {
    return this.#listener === undefined ? null : addressInfo(this.#listener.address);
  }

  /** Throws for a wrong port, or if it listens already. Other failures, such as `EADDRINUSE`, are an `'error'`. */
  listen(options?: ListenOptions, onListening?: () => void): this;
  listen(onListening: () => void): this;
  listen(port: number | string, onListening?: () => void): this;
  listen(port: number | string, host?: string, onListening?: () => void): this;
  listen(port: number | string, host?: string, backlog?: number, onListening?: () => void): this;
  listen(...args: unknown[]): this {
    const [options, onListening] = readArguments<ListenOptions>(args);
    const place = toSocketAddress(options, 0);
    if (this.#open !== undefined)
      throw withCode('ERR_SERVER_ALREADY_LISTEN', new Error('The server is listening already'));
    if (onListening !== undefined) this.once('listening', onListening);
    const { signal } = (this.#open = new AbortController());
    // A close frees its port only some time later, and this may be the same one.
    this.#lastRun = this.#lastRun.then(() => this.#run(place, options.backlog || undefined, signal));
    if (options.signal?.aborted) this.close();
    else options.signal?.addEventListener('abort', () => this.close(), { signal });
    return this;
  }

  /** Stops listening. `'close'` comes once the connections have ended; idle HTTP ones are ended now. */
  close(onClose?: (error?: Error) => void): this {
    const wasOpen = this.#open !== undefined;
    const notRunning = (): Error => withCode('ERR_SERVER_NOT_RUNNING', new Error('Server is not running.'));
    if (onClose !== undefined) this.once('close', () => (wasOpen ? onClose() : onClose(notRunning())));
    this.#stop();
    if (wasOpen) this.#served?.closeIdleConnections?.();
    this.#closeIsDue = true;
    this.#closeIfDrained();
    return this;
  }

  /** The same as `close()`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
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

  async #run(place: SocketAddress, backlog: number | undefined, signal: AbortSignal): Promise<void> {
    let listener: Listener | undefined;
    try {
      listener = await withWorker(this.#options.worker, (worker) => worker.listen({ ...place, backlog }));
      if (!signal.aborted) this.#start(listener, signal);
      for (;;) void this.#greet(await listener.accept({ signal }), signal);
    } catch (error) {
      if (!signal.aborted) this.#fail(error, listener === undefined ? place : undefined);
    }
    await listener?.close().catch(ignore);
    this.#closingListeners--;
    this.#closeIfDrained();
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

  /** `place` is given if it never came to listen there. Otherwise its worker has closed or failed. */
  #fail(error: unknown, place: SocketAddress | undefined): void {
    this.#stop();
    this.#closeIsDue = place === undefined;
    if (place === undefined && (error as { code?: string }).code === 'ERR_UCX_CLOSED') return;
    process.nextTick(() => this.emit('error', systemError(error, place ? 'listen' : 'read', place)));
  }

  #stop(): void {
    if (this.#open !== undefined) this.#closingListeners++;
    this.#open?.abort();
    this.#open = this.#listener = undefined;
  }

  async #greet(endpoint: Endpoint, signal: AbortSignal): Promise<void> {
    // A client that leaves early, or is something else, is no concern of the server's.
    const connection = await Connection.open(endpoint, signal).catch(ignore);
    if (connection !== undefined) process.nextTick(() => this.#admit(connection, signal));
  }

  #admit(connection: Connection, signal: AbortSignal): void {
    if (signal.aborted) return void connection.close(true);
    if (this.#connections >= (this.maxConnections ?? Infinity)) {
      void connection.close();
      return void this.emit('drop', {
        remoteAddress: connection.remote.host,
        remotePort: connection.remote.port,
      });
    }
    const socket = new Socket({ allowHalfOpen: this.#options.allowHalfOpen ?? this.#served?.allowHalfOpen });
    if (this.#options.pauseOnConnect) socket.pause();
    this.#connections++;
    socket.once('close', () => {
      this.#connections--;
      this.#closeIfDrained();
    });
    this.emit('connection', socket.attach(connection));
  }

  #closeIfDrained(): void {
    if (!this.#closeIsDue || this.#closingListeners > 0 || this.#connections > 0) return;
    this.#closeIsDue = false;
    process.nextTick(() => this.emit('close'));
  }
}

/** Makes a server, as `net.createServer()` does. Its clients use `connect()` or an `Agent` of `ucx-ts/net`. */
export function createServer(onConnection?: (socket: Socket) => void): Server;
export function createServer(options?: ServerOptions, onConnection?: (socket: Socket) => void): Server;
export function createServer(
  first?: ServerOptions | ((socket: Socket) => void),
  second?: (socket: Socket) => void,
): Server {
  return typeof first === 'function' ? new Server({}, first) : new Server(first, second);
}
