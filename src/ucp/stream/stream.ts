import { AsyncResource } from 'node:async_hooks';
import { Duplex, finished } from 'node:stream';
import { inBundles } from '../../common/bytes.ts';
import { isOrderlyEnd, throwLater } from '../../common/errors.ts';
import { sleep } from '../../os/timers.ts';
import type { Connection } from '../connection.ts';
import { type ByteLane, MAX_CHUNK_BYTES } from './byte-lane.ts';

const MAX_CHUNK_PARTS = 1024;
const READER_PATIENCE_MS = 250;
const HIGH_WATER_MARK = 256 * 1024;

type Done = (error?: Error | null) => void;

/** A connection's bytes as Node's `Duplex`, on whichever lane carries them. */
export class EndpointStream extends Duplex {
  readonly #connection: Connection;
  readonly #lane: ByteLane;
  /** Bytes arrive in the async context of whichever call woke progress. */
  readonly #scope = new AsyncResource('UcxStream');
  #isReading = false;
  #hasReadAll = false;
  /** The connection's failure, which comes after the bytes that arrived before it. */
  #readError: Error | undefined;
  #hasWritten = false;
  #hasEnded = false;
  #isIterated = false;

  constructor(connection: Connection, lane: ByteLane) {
    super({ highWaterMark: HIGH_WATER_MARK });
    this.#connection = connection;
    this.#lane = lane;
    this.on('newListener', () => this.#noteReader());
    // As a socket does, so that the peer's end shows before anyone reads.
    this._read();
  }

  /** As with a socket, a reader that has paused still counts until its buffer is full. */
  get busy(): boolean {
    return !this.destroyed && this.#isReading && this.readableFlowing !== null;
  }

  /** Resolves once all that was written has left. */
  finish(): Promise<void> {
    if (this.destroyed || this.writableFinished) return Promise.resolve();
    if (!this.writableEnded) this.end();
    return new Promise((resolve) => finished(this, { readable: false }, () => resolve()));
  }

  override read(size?: number): unknown {
    const chunk: unknown = super.read(size);
    if (chunk === null) this.#noteReader();
    const drained = size === 0 ? this.readableLength === 0 : chunk === null || this.readableLength === 0;
    if (this.#readError !== undefined && drained) process.nextTick(() => this.destroy(this.#readError));
    return chunk;
  }

  override [Symbol.asyncIterator](): ReturnType<Duplex[typeof Symbol.asyncIterator]> {
    this.#isIterated = true;
    return super[Symbol.asyncIterator]();
  }

  override _read(): void {
    if (this.#isReading || this.#hasReadAll) return;
    this.#isReading = true;
    this.#noteReader();
    this.#scope.runInAsyncScope(() => void this.#readUntilFull());
  }

  override _write(chunk: Buffer, _encoding: string, done: Done): void {
    this.#write([chunk]).then(() => done(), done);
  }

  override _writev(entries: { chunk: Buffer }[], done: Done): void {
    this.#write(entries.map(({ chunk }) => chunk)).then(() => done(), done);
  }

  override _final(done: Done): void {
    this.#hasEnded = true;
    const connection = this.#connection;
    const onError = (error: Error): void => done(connection.failure && !this.#hasReadAll ? error : null);
    this.#lane.end().then(() => done(), onError);
  }

  override _destroy(error: Error | null, done: Done): void {
    if (!this.#hasEnded) {
      // `for await` destroys its stream with an AbortError when it has finished, which is no failure.
      const calledOff = error === null || (this.#isIterated && error.name === 'AbortError');
      const isWhole = calledOff && this.writableLength === 0 && (!this.#hasWritten || this.readableEnded);
      if (isWhole) this.#lane.end().catch(() => {});
      else this.#lane.reset();
    }
    if (!this.#hasReadAll) this.#lane.stopReading();
    this.#connection.worker.poller.wake();
    done(error);
  }

  /** Starting to read is a reason to keep the process alive. */
  #noteReader(): void {
    this.#connection.noteBusy();
    this.#connection.worker.poller.wake();
  }

  async #readUntilFull(): Promise<void> {
    try {
      for (let chunk; (chunk = await this.#lane.read()) !== null;) {
        if (this.#offer(chunk) || this.readableLength < this.readableHighWaterMark) continue;
        this.#isReading = false;
        return;
      }
    } catch (error) {
      if (!isOrderlyEnd(error)) return this.#failReading(error as Error);
    }
    this.#isReading = false;
    this.#hasReadAll = true;
    this.#offer(null);
    void this.#connection.done.then(() =>
      this.readableEnded ? this.#endWriting() : this.once('end', this.#endWriting),
    );
  }

  #offer(chunk: Buffer | null): boolean {
    try {
      return this.destroyed || this.push(chunk);
    } catch (error) {
      // From a user's listener.
      throwLater(error);
      return true;
    }
  }

  #failReading(error: Error): void {
    this.#isReading = false;
    this.#hasReadAll = true;
    if (this.readableLength === 0 || !this.#connection.closed) this.destroy(error);
    else this.#readError = error;
  }

  /** The connection has ended, and all that it brought is read. */
  readonly #endWriting = (): void => {
    const { failure } = this.#connection;
    if (failure === undefined) this.end();
    else if (!this.destroyed) this.destroy(this.#connection.error(failure, 'stream'));
  };

  async #write(buffers: Buffer[]): Promise<void> {
    const connection = this.#connection;
    try {
      for (const chunk of inBundles(buffers, MAX_CHUNK_BYTES, MAX_CHUNK_PARTS)) {
        // Writes made before a close of our own still go out.
        const fault = connection.endFault ?? (this.writableEnded ? undefined : connection.state.rejection);
        if (fault !== undefined) {
          connection.transfers.noteLostSend();
          throw connection.error(fault, 'stream');
        }
        const payload = connection.worker.source(chunk.length === 1 ? chunk[0] : chunk);
        this.#hasWritten = true;
        connection.countSent(payload.length);
        await this.#lane.write(payload);
      }
    } catch (error) {
      if (connection.endFault !== undefined || isOrderlyEnd(error)) await this.#letReaderFinish();
      throw error;
    }
  }

  /** A failed write destroys the stream, and with it what the peer sent before it left. */
  async #letReaderFinish(): Promise<void> {
    await this.#connection.done;
    const unread = (): number => this.readableLength + this.#lane.unreadBytes;
    for (let left = Infinity; unread() > 0 && unread() < left; await sleep(READER_PATIENCE_MS))
      left = unread();
  }
}
