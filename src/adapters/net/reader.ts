import type { Duplex } from 'node:stream';
import { throwLater } from '../../common/errors.ts';
import type { Connection } from './connection.ts';
import { systemError } from './errors.ts';
import { borrowBuffer, pushBorrowed } from './lent-buffer.ts';
import { passEndOn } from './wrapped.ts';

/** The option `onread` of `node:net`. */
export interface OnRead {
  /** Where the bytes go, or a function that gives that for each read. */
  buffer: Uint8Array | (() => Uint8Array);
  /** Called in place of `'data'`. Returning `false` stops the reads until `resume()`. */
  callback(length: number, buffer: Uint8Array): unknown;
}

/** What a reader needs of its socket. */
export interface ReadingSocket extends Duplex {
  bytesRead: number;
  readonly isWrapped: boolean;
  noteActivity(): void;
}

/** Brings one connection's bytes to its socket. */
export class Reader {
  protected readonly socket: ReadingSocket;
  protected readonly connection: Connection;
  /** What the pending read goes into, if not a Buffer of its own. */
  #borrowed: Buffer | undefined;
  #lastReadBytes = 0;

  constructor(socket: ReadingSocket, connection: Connection) {
    this.socket = socket;
    this.connection = connection;
  }

  /** Reads once. The stream asks again when it has room. */
  read(): void {
    this.#borrowed = borrowBuffer(this.socket, this.#lastReadBytes);
    void this.connection.incoming.read(this.#borrowed).then(this.onRead, this.onError);
  }

  protected readonly onRead = (bytes: Buffer | null): void => {
    if (this.connection.closed) return;
    const { socket } = this;
    socket.noteActivity();
    try {
      if (bytes !== null) this.deliver(bytes);
      else if (socket.isWrapped) passEndOn(socket);
      else {
        socket.push(null);
        socket.read(0);
      }
    } catch (error) {
      throwLater(error);
      // A listener that throws keeps the stream from asking again.
      process.nextTick(() => socket.read(0));
    }
  };

  protected readonly onError = (error: unknown): void => {
    if (!this.connection.closed) this.socket.destroy(systemError(error, 'read'));
  };

  protected deliver(bytes: Buffer): void {
    this.socket.bytesRead += this.#lastReadBytes = bytes.length;
    if (this.#borrowed === undefined) this.socket.push(bytes);
    else pushBorrowed(this.socket, bytes, this.#borrowed);
  }
}

/** Brings them to the program's own buffer, until it is told to stop. */
export class BufferReader extends Reader {
  readonly #onread: OnRead;
  #buffer: Uint8Array;
  /** What has been received and did not fit. */
  #rest: Buffer | undefined;
  #isWanted = false;
  #isBusy = false;

  constructor(socket: ReadingSocket, connection: Connection, onread: OnRead) {
    super(socket, connection);
    this.#onread = onread;
    this.#buffer = this.#nextBuffer();
  }

  override read(): void {
    this.#isWanted = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    if (this.#rest === undefined)
      void this.connection.incoming.read(undefined).then(this.onRead, this.onError);
    else process.nextTick(this.onRead, this.#rest);
  }

  stop(): void {
    this.#isWanted = false;
  }

  protected override deliver(bytes: Buffer): void {
    const length = this.#isWanted ? bytes.copy(this.#buffer) : 0;
    this.#rest = length < bytes.length ? bytes.subarray(length) : undefined;
    this.#isBusy = false;
    if (!this.#isWanted) return;
    if (length === 0) return void this.socket.destroy(new RangeError('The buffer of onread is empty'));
    this.socket.bytesRead += length;
    process.nextTick(() => this.#isWanted && this.read());
    if (this.#onread.callback.call(this.socket, length, this.#buffer) === false) this.stop();
    this.#buffer = this.#nextBuffer();
  }

  #nextBuffer(): Uint8Array {
    const { buffer } = this.#onread;
    return typeof buffer === 'function' ? buffer() : buffer;
  }
}
