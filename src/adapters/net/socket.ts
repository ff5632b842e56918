import type { AddressInfo, SocketReadyState, TcpSocketConnectOpts } from 'node:net';
import { addAbortSignal, Duplex } from 'node:stream';
import { clearTimeout, setTimeout } from 'node:timers';
import { MessageChannel } from 'node:worker_threads';
import type { Endpoint } from '../../api/index.ts';
import { MAX_TIMER_MS } from '../../common/arguments.ts';
import { throwLater } from '../../common/errors.ts';
import type { Connection } from './connection.ts';
import { Dial } from './dial.ts';
import { brokenPipe, closedError, systemError, withCode } from './errors.ts';
import { readArguments, refuseUnsupported } from './options.ts';
import { BufferReader, Reader } from './reader.ts';
import { type ConnectOptions, type SocketOptions, streamOptions } from './socket-options.ts';
import { isBeingWrapped } from './wrapped.ts';

type Done = (error?: Error | null) => void;

/** How a server counts its sockets. Listeners would not do, since programs remove them all. @internal */
export interface SocketCount {
  onDestroy(): void;
  onClose(): void;
}

/**
 * A `net.Socket` in all but its class, with the same events. Its errors have the codes of `node:net`, and those
 * that come from UCX have its error as their `cause`. It keeps its addresses once it has closed.
 *
 * It has no `_handle` or other private member of Node's, nor `getTypeOfService`, and cannot be sent to a child process.
 * Node's `net.*` diagnostics channels see only the handshake's sockets. As on any `Duplex`, `node:http` parses headers
 * and a body in one go if they came together, and then discards a body that is paused and unread when the response finishes.
 */
export class Socket extends Duplex {
  /** True from `connect()` until the `'connect'` event. */
  connecting = false;
  bytesRead = 0;
  /** What `setTimeout()` was last given. */
  timeout: number | undefined = undefined;
  /** Whether `node:tls` or `node:http2` reads it. @internal */
  isWrapped = false;
  readonly #options: SocketOptions;
  #dial: Dial | undefined;
  #connection: Connection | undefined;
  #reader: Reader | undefined;
  #count: SocketCount | undefined;
  #timer: NodeJS.Timeout | undefined;
  #bytesSent = 0;
  #referenced = true;
  #isWriting = false;
  #resets = false;
  /** And so has ended this side too. */
  #peerHasEnded = false;
  /** The stream asked for data before there was a connection. */
  #readIsDue = false;

  constructor(options?: SocketOptions) {
    super(streamOptions(options ?? {}));
    this.#options = { ...options };
    this.on('end', () => (this.#peerHasEnded = !this.allowHalfOpen));
    // Only now, since one that has aborted destroys the socket at once.
    if (options?.signal) addAbortSignal(options.signal, this);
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

  /** The same as `writableLength`, while there is a connection or an attempt at one. */
  get bufferSize(): number | undefined {
    return this.connecting || !this.pending ? this.writableLength : undefined;
  }

  get localAddress(): string | undefined {
    return this.address().address;
  }

  get localPort(): number | undefined {
    return this.address().port;
  }

  get localFamily(): string | undefined {
    return this.address().family;
  }

  get remoteAddress(): string | undefined {
    return this.#connection?.remote.address;
  }

  get remotePort(): number | undefined {
    return this.#connection?.remote.port;
  }

  get remoteFamily(): string | undefined {
    return this.#connection?.remote.family;
  }

  /** The addresses of the host that were tried, if it has several. */
  get autoSelectFamilyAttemptedAddresses(): string[] | undefined {
    return this.#dial?.tcp.autoSelectFamilyAttemptedAddresses;
  }

  /** The local address, or `{}` before there is one. */
  address(): AddressInfo | Record<string, never> {
    return { ...(this.#connection?.local ?? this.#dial?.tcp.address()) };
  }

  /**
   * Connects to a server of `ucx-ts/net`, or does so again once the socket is destroyed. Throws for wrong
   * arguments; other failures are an `'error'`. As in Node, only the constructor takes `allowHalfOpen`,
   * `highWaterMark`, `onread` and `signal`.
   */
  connect(options: ConnectOptions, onConnect?: () => void): this;
  connect(port: number | string, onConnect?: () => void): this;
  connect(port: number | string, host?: string, onConnect?: () => void): this;
  connect(...args: unknown[]): this {
    const [options, onConnect] = readArguments<ConnectOptions>(args);
    refuseUnsupported(options, 'blockList');
    if (this.#options.signal?.aborted) return this;
    if (this.connecting || !this.pending) {
      const code = this.connecting ? 'EALREADY' : 'EISCONN';
      return this.destroy(withCode(code, new Error(`connect ${code}: the socket is in use`)));
    }
    const {
      blockList = this.#options.blockList,
      secret = this.#options.secret,
      worker = this.#options.worker,
    } = options;
    const dial = new Dial(this, options as TcpSocketConnectOpts, { blockList, secret, worker });
    if (this.destroyed) this.#startOver();
    this.#dial = dial;
    this.connecting = true;
    if (onConnect !== undefined) this.once('connect', onConnect);
    if (options.timeout) this.setTimeout(options.timeout);
    dial.connection.then(
      // From a tick, so that what a listener throws is an uncaught exception.
      (connection) => process.nextTick(() => this.#onConnected(dial, connection)),
      (error: Error) => this.#dial === dial && this.destroy(error),
    );
    return this;
  }

  /** Emits `'timeout'` after this long with no read or write, and leaves the socket open. 0 turns it off. */
  setTimeout(milliseconds: number, onTimeout?: () => void): this {
    if (typeof milliseconds !== 'number')
      throw withCode('ERR_INVALID_ARG_TYPE', new TypeError('The timeout must be a number'));
    if (!(milliseconds >= 0 && milliseconds < Infinity))
      throw withCode('ERR_OUT_OF_RANGE', new RangeError('The timeout must be finite and not negative'));
    if (onTimeout !== undefined && typeof onTimeout !== 'function')
      throw withCode('ERR_INVALID_ARG_TYPE', new TypeError('The callback must be a function'));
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

  /** Has no effect. */
  setTypeOfService(_type: number): this {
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

  /** Destroys the socket, and gives the peer `ECONNRESET`. One that is connecting does so once it has. */
  resetAndDestroy(): this {
    if (this.connecting) return this.once('connect', () => this.resetAndDestroy());
    if (this.pending) return this.destroy(closedError());
    this.#resets = true;
    return this.destroy();
  }

  /** @internal */
  attach(connection: Connection, count?: SocketCount): void {
    const { onread } = this.#options;
    this.#connection = connection;
    this.#count = count;
    this.#reader = onread ? new BufferReader(this, connection, onread) : new Reader(this, connection);
    connection.waiting = () => this.#waitingChunks();
    if (!this.#referenced) connection.endpoint.unref();
  }

  /** @internal */
  readonly noteActivity = (): void => void this.#timer?.refresh();

  /** @internal */
  override pause(): this {
    if (this.listenerCount('data') === 0) this.isWrapped ||= isBeingWrapped();
    if (this.#reader instanceof BufferReader) this.#reader.stop();
    return super.pause();
  }

  /** @internal */
  override resume(): this {
    if (this.#reader instanceof BufferReader) this.#reader.read();
    return super.resume();
  }

  /** @internal */
  override write(chunk: unknown, ...rest: unknown[]): boolean {
    if (!this.#peerHasEnded || !this.writableEnded) return super.write(chunk, ...(rest as []));
    const error = withCode('EPIPE', new Error('This socket has been ended by the other party'));
    const callback = rest.at(-1);
    if (typeof callback === 'function') process.nextTick(callback, error);
    this.destroy(error);
    return false;
  }

  /** @internal */
  override _read(): void {
    if (this.#reader !== undefined) this.#reader.read();
    else this.#readIsDue = true;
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
    if (this.connecting) this.once('connect', () => this.writableEnded && this._final(done));
    else if (this.#connection === undefined) done();
    else
      this.#connection
        .end()
        .then(() => done())
        .catch(throwLater);
  }

  /** @internal */
  override _destroy(error: Error | null, done: Done): void {
    if (this.connecting) this.#dial!.cancel();
    this.connecting = false;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (error === null && !this.#resets) this.#connection?.writeWaiting();
    const closed = this.#connection?.close(this.#resets);
    const count = this.#count;
    const report = (): void =>
      asHandleCloses(() => {
        count?.onClose();
        this.emit('close', error !== null);
      });
    // A program may exit on 'close', so what it wrote must have arrived. One that gives up must not wait.
    if (closed !== undefined && error === null && this.writableFinished) void closed.then(report);
    else report();
    count?.onDestroy();
    done(error);
  }

  #startOver(): void {
    // Streams have no public way back, so this takes the one that `net.Socket` does.
    (this as unknown as { _undestroy(): void })._undestroy();
    this.#connection = this.#reader = this.#count = undefined;
    this.#resets = this.#readIsDue = this.#isWriting = this.#peerHasEnded = false;
    this.bytesRead = this.#bytesSent = 0;
  }

  #onConnected(dial: Dial, connection: Connection): void {
    if (this.destroyed || this.#dial !== dial) return void connection.close();
    this.connecting = false;
    this.attach(connection);
    this.noteActivity();
    // As in `node:net`, reading starts unasked, so that an end or a reset is noticed.
    if (this.#readIsDue) this._read();
    else process.nextTick(() => this.isPaused() || this.read(0));
    this.emit('connect');
    this.emit('ready');
  }

  #write(chunks: Buffer[], done: Done): void {
    if (this.connecting) return this.#writeOnceConnected(chunks, done);
    const connection = this.#connection;
    if (connection === undefined) return done(closedError());
    if (connection.wroteToClosedPeer) return done(brokenPipe());
    this.noteActivity();
    const sent = connection.write(chunks, this.noteActivity);
    if (sent === undefined) return this.#wrote(chunks, done);
    this.#setWriting(true);
    sent
      .then(
        () => {
          if (this.#connection !== connection) return done();
          this.#setWriting(false);
          this.#wrote(chunks, done);
        },
        // From a tick, which is where the callbacks of earlier writes are waiting.
        (error) =>
          process.nextTick(done, this.#connection === connection ? systemError(error, 'write') : null),
      )
      .catch(throwLater);
  }

  #wrote(chunks: Buffer[], done: Done): void {
    for (const { length } of chunks) this.#bytesSent += length;
    done();
  }

  #writeOnceConnected(chunks: Buffer[], done: Done): void {
    const onConnect = (): void => {
      this.off('close', onClose);
      this.#write(chunks, done);
    };
    const onClose = (): void => {
      this.off('connect', onConnect);
      done(withCode('ERR_SOCKET_CLOSED_BEFORE_CONNECTION', new Error('Socket closed before it connected')));
    };
    this.once('connect', onConnect).once('close', onClose);
  }

  #setWriting(isWriting: boolean): void {
    this.#isWriting = isWriting;
    if (!this.#referenced) this.endpoint![isWriting ? 'ref' : 'unref']();
  }

  #waitingChunks(): Buffer[] {
    const { writableBuffer } = this as unknown as { writableBuffer: { chunk: Buffer }[] };
    return this.writableCorked > 0 ? [] : writableBuffer.map(({ chunk }) => chunk);
  }
}

/** Calls back where Node reports the close of a handle: after ticks and promises, and before the next timer. */
function asHandleCloses(callback: () => void): void {
  const { port1 } = new MessageChannel();
  // Deno's `once` gives nothing back.
  port1.once('close', callback);
  port1.close();
}

/** Makes a socket and connects it, as `net.connect()` does. */
export function connect(options: ConnectOptions, onConnect?: () => void): Socket;
export function connect(port: number | string, onConnect?: () => void): Socket;
export function connect(port: number | string, host?: string, onConnect?: () => void): Socket;
export function connect(...args: unknown[]): Socket {
  const [options, onConnect] = readArguments<ConnectOptions>(args);
  return new Socket(options).connect(options as ConnectOptions, onConnect);
}
