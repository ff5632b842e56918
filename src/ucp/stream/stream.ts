import { AsyncResource } from 'node:async_hooks';
import { Duplex, finished } from 'node:stream';
import type { Fault } from '../../common/errors.ts';
import { sleep } from '../../os/timers.ts';
import * as raw from '../../raw/index.ts';
import { ENDED } from '../connection-state.ts';
import type { Connection } from '../connection.ts';
import type { Payload } from '../payload.ts';
import { StreamReader } from './reader.ts';

/** How many bytes a writer may have out that the reader has not asked for. */
const STREAM_WINDOW = 8 * 1024 * 1024;
export const MAX_SEND_BYTES = 1024 * 1024;
const MAX_SEND_PARTS = 1024;
const READER_PATIENCE_MS = 250;
const HIGH_WATER_MARK = 256 * 1024;

const RESET: Fault = {
  code: 'UCS_ERR_CONNECTION_RESET',
  reason: 'the peer destroyed its stream before the end',
};
const STOPPED: Fault = {
  code: 'UCS_ERR_CONNECTION_RESET',
  reason: 'the peer has stopped reading the stream',
};

/** How a stream tells its other end, where that is ucx-ts. */
export interface StreamPeer {
  credit(bytes: number): void;
  /** The stream ends cleanly after that many bytes. */
  end(bytes: number): Promise<void>;
  /** The writer gave up before the end. */
  reset(bytes: number): void;
  /** More bytes have arrived. */
  received(): void;
  /** The reader gave up. */
  stop(): void;
  /** Gives nothing if the bytes have to go by UCX's stream. */
  carry(offset: number, payload: Payload): Promise<void> | undefined;
}

type Done = (error?: Error | null) => void;

/** Splits chunks into sends of bounded size, so that the window holds for a write of any size. */
function* batches(chunks: readonly Buffer[]): Generator<Buffer[]> {
  let batch: Buffer[] = [];
  let room = MAX_SEND_BYTES;
  for (let rest of chunks) {
    while (rest.length > 0) {
      const part = rest.length > room ? rest.subarray(0, room) : rest;
      rest = rest.subarray(part.length);
      if (batch.push(part) < MAX_SEND_PARTS && (room -= part.length) > 0) continue;
      yield batch;
      batch = [];
      room = MAX_SEND_BYTES;
    }
  }
  if (batch.length > 0) yield batch;
}

/** A connection's bytes. With a ucx-ts peer it has back-pressure and a clean end; without, it is plain UCX. */
export class EndpointStream extends Duplex {
  #bytesSent = 0;
  readonly #connection: Connection;
  readonly #peer: StreamPeer | undefined;
  #room: number;
  #writeFault: Fault | undefined;
  /** From when it was first asked for. Bytes arrive in the async context of whichever call woke progress. */
  #scope: AsyncResource | undefined;
  #unheard: Fault | undefined;
  #iterated = false;
  #endSent = false;
  #received = 0;
  #credited = 0;
  #wanted = false;
  #endAt = Infinity;
  #endPushed = false;
  #readFault: Fault | undefined;
  /** Wakes a write that waits for room, and `holdsAll`. */
  #onRoom: (() => void) | undefined;
  #onReceived: (() => void) | undefined;

  constructor(connection: Connection, peer: StreamPeer | undefined) {
    super({ highWaterMark: HIGH_WATER_MARK });
    this.#connection = connection;
    this.#peer = peer;
    this.#room = peer === undefined ? Infinity : STREAM_WINDOW;
    // Starting to read is a reason to keep the process alive.
    this.on('newListener', () => connection.worker.wake());
    if (connection.closed) process.nextTick(() => this.#connectionEnded());
    else connection.onEnd(() => process.nextTick(() => this.#inScope(() => this.#connectionEnded())));
    new StreamReader(connection, (bytes) => this.#inScope(() => this.#receive(bytes))).pull();
  }

  get bytesSent(): number {
    return this.#bytesSent;
  }

  get bytesReceived(): number {
    return this.#received;
  }

  /** The peer's bytes can make a stream before anyone asks for it. An error waits until someone has. */
  handOver(): this {
    this.#scope = new AsyncResource('UcxStream');
    if (this.#unheard !== undefined) process.nextTick(() => this.#destroyWith(this.#unheard!));
    return this;
  }

  /** As with a socket, a reader that has paused still counts until its buffer is full. */
  get busy(): boolean {
    const reading = this.#wanted && !this.#endPushed && this.readableFlowing !== null;
    return !this.destroyed && (reading || this.#onRoom !== undefined);
  }

  /** For bytes that came by a ring. */
  receiveCarried(bytes: Buffer): void {
    this.#inScope(() => this.#receive(bytes));
  }

  peerCredited(bytes: number): void {
    this.#addRoom(bytes);
  }

  peerEnded(bytes: number): void {
    this.#endAt = bytes;
    this.#inScope(() => this.#pushEndIfDue());
  }

  peerReset(): void {
    this.#inScope(() => this.#destroyWith(RESET));
  }

  peerStopped(): void {
    this.#stopWrites(STOPPED);
  }

  /** Resolves once all that was written is with UCX. A close must not depend on the reader. */
  finish(): Promise<void> {
    this.#addRoom(Infinity);
    if (this.destroyed || this.writableFinished) return Promise.resolve();
    if (!this.writableEnded) this.end();
    return new Promise((resolve) => finished(this, { readable: false }, () => resolve()));
  }

  async holdsAll(bytes: number): Promise<void> {
    while (this.#received < bytes) await new Promise<void>((resolve) => (this.#onReceived = resolve));
  }

  override read(size?: number): unknown {
    const chunk: unknown = super.read(size);
    if (chunk === null) this.#connection.worker.wake();
    const drained = size === 0 ? this.readableLength === 0 : chunk === null || this.readableLength === 0;
    if (this.#readFault !== undefined && drained) process.nextTick(() => this.#destroyWith(this.#readFault!));
    return chunk;
  }

  override [Symbol.asyncIterator](): ReturnType<Duplex[typeof Symbol.asyncIterator]> {
    this.#iterated = true;
    return super[Symbol.asyncIterator]();
  }

  override _read(): void {
    this.#wanted = true;
    this.#giveCredit();
    this.#connection.worker.wake();
  }

  override _write(chunk: Buffer, _encoding: string, done: Done): void {
    this.#send([chunk]).then(() => done(), done);
  }

  override _writev(entries: { chunk: Buffer }[], done: Done): void {
    this.#send(entries.map(({ chunk }) => chunk)).then(() => done(), done);
  }

  override _final(done: Done): void {
    this.#endSent = true;
    const connection = this.#connection;
    const sent = this.#peer?.end(this.#bytesSent) ?? connection.flush('stream');
    sent.then(() => done(), connection.closed && connection.failure === undefined ? () => done() : done);
  }

  override _destroy(error: Error | null, done: Done): void {
    this.#stopWrites(STOPPED);
    if (!this.#endSent) {
      // `for await` destroys its stream with an AbortError when it has finished, which is no failure.
      const calledOff = error === null || (this.#iterated && error.name === 'AbortError');
      const whole = calledOff && this.writableLength === 0 && (this.#bytesSent === 0 || this.readableEnded);
      if (whole) void this.#peer?.end(this.#bytesSent);
      else this.#peer?.reset(this.#bytesSent);
    }
    if (!this.#endPushed) this.#peer?.stop();
    this.#connection.worker.wake();
    done(error);
  }

  #inScope(work: () => void): void {
    if (this.#scope === undefined) work();
    else this.#scope.runInAsyncScope(work);
  }

  async #send(chunks: Buffer[]): Promise<void> {
    const connection = this.#connection;
    connection.noteFragileSend();
    if (connection.queue.fenced) await connection.queue.afterFences();
    for (const batch of batches(chunks)) {
      while (this.#room <= 0) await this.#moreRoom();
      // Writes made before a close of our own still go out.
      const fault =
        connection.endFault ??
        this.#writeFault ??
        (this.writableEnded ? undefined : connection.state.rejection);
      if (fault !== undefined) {
        if (fault !== this.#writeFault) connection.transfers.noteLostSend();
        if (fault === ENDED) await this.#letReaderFinish();
        throw connection.error(fault, 'stream');
      }
      const payload = connection.worker.source(batch.length === 1 ? batch[0] : batch);
      connection.queue.noteOtherWork();
      const sent =
        this.#peer?.carry(this.#bytesSent, payload) ??
        connection.send('stream', payload, undefined, ({ pointer }) =>
          raw.ucp_stream_send_nbx(connection.handle, payload.address, payload.count, pointer),
        );
      this.#bytesSent += payload.length;
      connection.countSent(payload.length);
      this.#room -= payload.length;
      await sent;
    }
  }

  /** A failed write destroys the stream, and with it what the peer sent before it closed. */
  async #letReaderFinish(): Promise<void> {
    await this.#connection.done;
    for (
      let left = Infinity;
      this.readableLength > 0 && this.readableLength < left;
      await sleep(READER_PATIENCE_MS)
    ) {
      left = this.readableLength;
    }
  }

  #moreRoom(): Promise<void> {
    this.#connection.worker.wake();
    return new Promise((resolve) => (this.#onRoom = resolve));
  }

  #addRoom(bytes: number): void {
    this.#room += bytes;
    this.#onRoom?.();
    this.#onRoom = undefined;
  }

  #stopWrites(fault: Fault): void {
    this.#writeFault ??= fault;
    this.#addRoom(Infinity);
  }

  #receive(bytes: Buffer): void {
    this.#received += bytes.length;
    this.#onReceived?.();
    this.#peer?.received();
    if (this.destroyed || this.#endPushed) return;
    this.#giveCredit();
    // A `_read` from inside `push` sets this again.
    this.#wanted = false;
    if (this.push(bytes)) this.#wanted = true;
    this.#pushEndIfDue();
  }

  #giveCredit(): void {
    const owed = this.#received - this.#credited;
    if (!this.#wanted || owed < STREAM_WINDOW / 4) return;
    this.#credited = this.#received;
    this.#peer?.credit(owed);
  }

  #pushEndIfDue(): void {
    if (this.#received < this.#endAt || this.#endPushed || this.destroyed) return;
    this.#endPushed = true;
    this.push(null);
  }

  #connectionEnded(): void {
    const { failure } = this.#connection;
    this.#addRoom(Infinity);
    if (failure === undefined || this.#endPushed) {
      // A write that comes later still fails.
      this.#endAt = 0;
      this.#pushEndIfDue();
      const close = (): unknown => (failure === undefined ? this.end() : this.#destroyWith(failure));
      if (this.readableEnded) process.nextTick(close);
      else this.once('end', close);
    } else if (this.#peer !== undefined || this.readableLength === 0) this.#destroyWith(failure);
    // A plain UCX peer always ends this way, so what it sent is read first.
    else this.#readFault = failure;
  }

  #destroyWith(fault: Fault): void {
    if (this.#scope === undefined) this.#unheard ??= fault;
    else if (!this.destroyed) this.destroy(this.#connection.error(fault, 'stream'));
  }
}
