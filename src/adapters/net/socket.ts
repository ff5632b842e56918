import type { AddressInfo, SocketReadyState } from 'node:net';
import { Duplex } from 'node:stream';
import type { Endpoint, SocketAddress, Worker } from '../../api/index.ts';
import { throwLater } from '../../common/errors.ts';
import { withWorker } from '../default-worker.ts';
import { addressInfo, readArguments, toSocketAddress } from './address.ts';
import { CONNECT_TIMEOUT_MS, Connection } from './connection.ts';
import { systemError, withCode } from './errors.ts';
import { borrowBuffer, pushBorrowed } from './lent-buffer.ts';
import { isBeingWrapped, passEndOn } from './wrapped.ts';

export interface SocketOptions {
  /** Keep the writable side open after the peer has ended. Default `false`. */
  allowHalfOpen?: boolean | undefined;
  /** Aborting destroys the socket. */
  signal?: AbortSignal | undefined;
  /** Default: one that the adapters of this thread share. */
  worker?: Worker | undefined;
}

/** The other options of `node:net`, such as `noDelay`, are taken and have no effect. */
export interface ConnectOptions extends SocketOptions {
  /** Default `'127.0.0.1'`. */
  host?: string | undefined;
  port: number | string;
  /** For `setTimeout()`. */
  timeout?: number | undefined;
}

type Done = (error?: Error | null) => void;

const HIGH_WATER_MARK = 64 * 1024;
const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * A `net.Socket` in all but its class. It emits `'connect'`, `'ready'`, `'timeout'` and a `Duplex`'s events.
 * Its errors have the codes of `node:net`, and UCX's own error as their `cause`.
 */
export class Socket extends Duplex {
  /** True from `connect()` until the `'connect'` event. */
  connecting = false;
  bytesRead = 0;
  /** What `setTimeout()` was last given. */
  timeout: number | undefined = undefined;
  readonly #worker: Worker | undefined;
  #connection: Connection | undefined;
  #attempt: AbortController | undefined;
  /** A write or an end that came before the connection. */
  #early: { go: () => void; done: Done } | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** What the pending read goes into, if not a Buffer of its own. */
  #borrowed: Buffer | undefined;
  #lastReadBytes = 0;
  #bytesSent = 0;
  #referenced = true;
  #isWriting = false;
  #resets = false;
  #isWrapped = false;
  #peerHasEnded = false;

  constructor({ allowHalfOpen = false, signal, worker }: SocketOptions = {}) {
    super({ allowHalfOpen, signal, emitClose: false, highWaterMark: HIGH_WATER_MARK });
    this.#worker = worker;
  }

  /** What carries the socket, for its `transports` and `stats()`. Do not send or receive messages on it. */
  get endpoint(): Endpoint | undefined {
    return this.#connection?.endpoint;
  }

  /** Includes what is still queued. */
  get bytesWritten(): number {
    return this.#bytesSent + this.writableLength;
  }

  get pending(): boolean {
    return this.#connection === undefined || this.destroyed;
  }

  get readyState(): SocketReadyState {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  }

  get localAddress(): string | undefined {
    return this.#connection?.local.host;
  }

  get localPort(): number | undefined {
    return this.#connection?.local.port;
  }

  get localFamily(): string | undefined {
    return this.#connection && addressInfo(this.#connection.local).family;
  }

  get remoteAddress(): string | undefined {
    return this.#connection?.remote.host;
  }

  get remotePort(): number | undefined {
    return this.#connection?.remote.port;
  }

  get remoteFamily(): string | undefined {
    return this.#connection && addressInfo(this.#connection.remote).family;
  }

  /** The local address, or `{}` before the connection is made. */
  address(): AddressInfo | Record<string, never> {
    return this.#connection === undefined ? {} : addressInfo(this.#connection.local);
  }

  /** Connects to a server of `ucx-ts/net`, once. Throws for a wrong port; other failures are an `'error'`. */
  connect(options: ConnectOptions, onConnect?: () => void): this;
  connect(port: number | string, onConnect?: () => void): this;
  connect(port: number | string, host?: string, onConnect?: () => void): this;
  connect(...args: unknown[]): this {
    const [options, onConnect] = readArguments<ConnectOptions>(args);
    const target = toSocketAddress(options, 1);
    if (this.#attempt !== undefined || this.#connection !== undefined) {
      throw withCode('EISCONN', new Error('A socket connects only once: make a new one'));
    }
    if (onConnect !== undefined) this.once('connect', onConnect);
    if (options.timeout) this.setTimeout(options.timeout);
    this.#attempt = new AbortController();
    this.connecting = !this.destroyed;
    if (this.connecting) void this.#connect(options.worker ?? this.#worker, target, this.#attempt.signal);
    return this;
  }

  /** Emits `'timeout'` after this long with no read or write, and leaves the socket open. 0 turns it off. */
  setTimeout(milliseconds: number, onTimeout?: () => void): this {
    if (typeof milliseconds !== 'number')
      throw withCode('ERR_INVALID_ARG_TYPE', new TypeError('The timeout must be a number'));
    if (!(milliseconds >= 0 && milliseconds < Infinity))
      throw withCode('ERR_OUT_OF_RANGE', new RangeError('The timeout must be finite and not negative'));
    if (this.destroyed) return this;
    this.timeout = milliseconds;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (milliseconds > 0)
      this.#timer = setTimeout(() => this.emit('timeout'), Math.min(milliseconds, MAX_TIMER_MS)).unref();
    if (onTimeout !== undefined) this[milliseconds > 0 ? 'once' : 'off']('timeout', onTimeout);
    return this;
  }

  /** Has no effect: no write is delayed. */
  setNoDelay(_noDelay?: boolean): this {
    return this;
  }

  /** Has no effect: UCX watches every connection. */
  setKeepAlive(_enable?: boolean, _initialDelay?: number): this {
    return this;
  }

  /** Lets the socket keep the process alive, which is the default. */
  ref(): this {
    this.#referenced = true;
    this.endpoint?.ref();
    return this;
  }

  /** Lets the process exit although the socket is open, once its writes have left. */
  unref(): this {
    this.#referenced = false;
    if (!this.#isWriting) this.endpoint?.unref();
    return this;
  }

  /** Destroys the socket once all that was written has left. */
  destroySoon(): void {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', () => this.destroy());
  }

  /** Destroys the socket, and gives the peer `ECONNRESET`. */
  resetAndDestroy(): this {
    this.#resets = true;
    return this.destroy();
  }

  /** @internal */
  attach(connection: Connection): this {
    this.#connection = connection;
    connection.waiting = () => this.#waitingChunks();
    this.connecting = false;
    if (!this.#referenced) connection.endpoint.unref();
    this.#timer?.refresh();
    this.#early?.go();
    this.#early = undefined;
    // As in `node:net`, reading starts unasked, so that an end or a reset is noticed.
    this.read(0);
    return this;
  }

  /** @internal */
  override pause(): this {
    if (this.listenerCount('data') === 0) this.#isWrapped ||= isBeingWrapped();
    return super.pause();
  }

  /** @internal */
  override write(chunk: unknown, ...rest: unknown[]): boolean {
    if (!this.#peerHasEnded || !this.writableEnded || this.allowHalfOpen)
      return super.write(chunk, ...(rest as []));
    const error = withCode('EPIPE', new Error('This socket has been ended by the other party'));
    const callback = rest.at(-1);
    if (typeof callback === 'function') process.nextTick(callback, error);
    this.destroy(error);
    return false;
  }

  /** @internal */
  override _read(): void {
    if (this.#connection === undefined) return void this.once('connect', () => this._read());
    this.#borrowed = borrowBuffer(this, this.#lastReadBytes);
    void this.#connection.read(this.#borrowed).then(this.#onRead, this.#onReadError);
  }

  /** @internal */
  override _write(chunk: Buffer, _encoding: string, done: Done): void {
    this.#write([chunk], done);
  }

  /** @internal */
  override _writev(entries: { chunk: Buffer }[], done: Done): void {
    this.#write(
      entries.map(({ chunk }) => chunk),
      done,
    );
  }

  /** @internal */
  override _final(done: Done): void {
    if (this.#connection !== undefined) void this.#connection.end().then(() => done());
    else if (this.connecting) this.#early = { go: () => this._final(done), done };
    else done();
  }

  /** @internal */
  override _destroy(error: Error | null, done: Done): void {
    this.connecting = false;
    this.#attempt?.abort();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#early?.done(
      withCode('ERR_SOCKET_CLOSED_BEFORE_CONNECTION', new Error('Socket closed before it connected')),
    );
    if (error === null && !this.#resets) this.#connection?.writeWaiting();
    const closed = this.#connection?.close(this.#resets);
    const report = (): void => {
      done(error);
      // After the promises that the error rejects, as a handle's close is.
      setImmediate(() => this.emit('close', error !== null));
    };
    // A program may exit on 'close', so what it wrote must have arrived. One that gives up must not wait.
    if (closed !== undefined && error === null && this.writableFinished) void closed.then(report);
    else report();
  }

  async #connect(own: Worker | undefined, target: SocketAddress, signal: AbortSignal): Promise<void> {
    let connection: Connection;
    try {
      const endpoint = await withWorker(own, (worker) =>
        worker.connect({ ...target, signal, timeout: CONNECT_TIMEOUT_MS }),
      );
      connection = await Connection.open(endpoint, signal);
    } catch (error) {
      return void this.destroy(systemError(error, 'connect', target));
    }
    // From a tick, so that what a listener throws is an uncaught exception.
    process.nextTick(() => {
      if (this.destroyed) return void connection.close();
      this.attach(connection);
      this.emit('connect');
      this.emit('ready');
    });
  }

  readonly #onRead = (bytes: Buffer | null): void => {
    if (this.destroyed) return;
    this.#timer?.refresh();
    if (bytes === null) this.#peerHasEnded = true;
    else this.bytesRead += this.#lastReadBytes = bytes.length;
    try {
      if (bytes === null) this.#pushEnd();
      else if (this.#borrowed !== undefined) pushBorrowed(this, bytes, this.#borrowed);
      else this.push(bytes);
    } catch (error) {
      throwLater(error);
    }
  };

  #pushEnd(): void {
    if (this.#isWrapped) return passEndOn(this);
    this.push(null);
    this.read(0);
  }

  readonly #onReadError = (error: unknown): void => void this.destroy(systemError(error, 'read'));

  #write(chunks: Buffer[], done: Done): void {
    if (this.#connection === undefined) {
      if (this.connecting) this.#early = { go: () => this.#write(chunks, done), done };
      else done(withCode('ERR_SOCKET_CLOSED', new Error('Socket is closed')));
      return;
    }
    this.#timer?.refresh();
    this.#setWriting(true);
    this.#connection
      .write(chunks, this.#onProgress)
      .then(
        () => {
          for (const { length } of chunks) this.#bytesSent += length;
          this.#setWriting(false);
          done();
        },
        (error) => done(systemError(error, 'write')),
      )
      .catch(throwLater);
  }

  #setWriting(isWriting: boolean): void {
    this.#isWriting = isWriting;
    if (!this.#referenced) this.endpoint![isWriting ? 'ref' : 'unref']();
  }

  #waitingChunks(): Buffer[] {
    const { writableBuffer } = this as unknown as { writableBuffer: { chunk: Buffer }[] };
    return this.writableCorked > 0 ? [] : writableBuffer.map(({ chunk }) => chunk);
  }

  readonly #onProgress = (): void => void this.#timer?.refresh();
}

/** Makes a socket and connects it, as `net.connect()` does. */
export function connect(options: ConnectOptions, onConnect?: () => void): Socket;
export function connect(port: number | string, onConnect?: () => void): Socket;
export function connect(port: number | string, host?: string, onConnect?: () => void): Socket;
export function connect(...args: unknown[]): Socket {
  const [options, onConnect] = readArguments<ConnectOptions>(args);
  return new Socket(options).connect(options as ConnectOptions, onConnect);
}
