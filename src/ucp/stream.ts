import { Duplex, finished } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '../common/errors.ts';
import * as raw from '../raw/index.ts';
import { ENDED, type Link } from './link.ts';
import type { Session } from './session.ts';
import { StreamReader } from './stream-reader.ts';
import { STREAM_CREDIT, STREAM_END, STREAM_RESET, STREAM_STOP } from './wire.ts';

/** How many bytes a writer may have out that the reader has not asked for. */
const STREAM_WINDOW = 8 * 1024 * 1024;
const MAX_SEND_BYTES = 1024 * 1024;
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

/** A link's bytes. With a session it has back-pressure and a clean end; without, it is plain UCX. */
export class EndpointStream extends Duplex {
  bytesSent = 0;
  readonly #link: Link;
  readonly #session: Session | undefined;
  #room: number;
  #writeFault: Fault | undefined;
  #handedOver = false;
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

  constructor(link: Link, session: Session | undefined) {
    super({ highWaterMark: HIGH_WATER_MARK });
    this.#link = link;
    this.#session = session;
    this.#room = session === undefined ? Infinity : STREAM_WINDOW;
    // Starting to read is a reason to keep the process alive.
    this.on('newListener', () => link.engine.wake());
    if (link.ended) process.nextTick(() => this.#linkEnded());
    else link.onEnd(() => process.nextTick(() => this.#linkEnded()));
    new StreamReader(link, (bytes) => this.#receive(bytes)).pull();
  }

  /** The peer's bytes can make a stream before anyone asks for it. An error waits until someone has. */
  handOver(): this {
    this.#handedOver = true;
    if (this.#unheard !== undefined) process.nextTick(() => this.#destroyWith(this.#unheard!));
    return this;
  }

  /** As with a socket, a reader that has paused still counts until its buffer is full. */
  get busy(): boolean {
    const reading = this.#wanted && !this.#endPushed && this.readableFlowing !== null;
    return !this.destroyed && (reading || this.#onRoom !== undefined);
  }

  control(type: number, value: number): void {
    if (type === STREAM_CREDIT) this.#addRoom(value);
    else if (type === STREAM_RESET) this.#destroyWith(RESET);
    else if (type === STREAM_STOP) this.#stopWrites(STOPPED);
    else {
      this.#endAt = value;
      this.#pushEndIfDue();
    }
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
    if (chunk === null) this.#link.engine.wake();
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
    this.#link.engine.wake();
  }

  override _write(chunk: Buffer, _encoding: string, done: Done): void {
    this.#send([chunk]).then(() => done(), done);
  }

  override _writev(entries: { chunk: Buffer }[], done: Done): void {
    this.#send(entries.map(({ chunk }) => chunk)).then(() => done(), done);
  }

  override _final(done: Done): void {
    this.#endSent = true;
    const link = this.#link;
    const sent = this.#session?.control(STREAM_END, this.bytesSent) ?? link.flush('stream');
    sent.then(() => done(), link.ended && link.failure === undefined ? () => done() : done);
  }

  override _destroy(error: Error | null, done: Done): void {
    this.#stopWrites(STOPPED);
    if (!this.#endSent) {
      // `for await` destroys its stream with an AbortError when it has finished, which is no failure.
      const calledOff = error === null || (this.#iterated && error.name === 'AbortError');
      const whole = calledOff && this.writableLength === 0 && (this.bytesSent === 0 || this.readableEnded);
      void this.#session?.control(whole ? STREAM_END : STREAM_RESET, this.bytesSent);
    }
    if (!this.#endPushed) void this.#session?.control(STREAM_STOP);
    this.#link.engine.wake();
    done(error);
  }

  async #send(chunks: Buffer[]): Promise<void> {
    const link = this.#link;
    link.hasSent = true;
    if (link.fence.blocks) await link.fence.outstanding();
    for (const batch of batches(chunks)) {
      while (this.#room <= 0) await this.#moreRoom();
      // Writes made before a close of our own still go out.
      const fault = link.cause ?? this.#writeFault ?? (this.writableEnded ? undefined : link.refusal);
      if (fault !== undefined) {
        link.lostSends ||= fault !== this.#writeFault;
        if (fault === ENDED) await this.#letReaderFinish();
        throw link.error(fault, 'stream');
      }
      const payload = link.engine.source(batch.length === 1 ? batch[0] : batch);
      const param = link.engine.requests.prepare(payload).pointer;
      const result = raw.ucp_stream_send_nbx(link.handle, payload.pointer, payload.count, param);
      const sent = link.follow('stream', result, payload);
      this.bytesSent += payload.length;
      this.#room -= payload.length;
      await sent;
    }
  }

  /** A failed write destroys the stream, and with it what the peer sent before it closed. */
  async #letReaderFinish(): Promise<void> {
    await this.#link.done;
    for (
      let left = Infinity;
      this.readableLength > 0 && this.readableLength < left;
      await sleep(READER_PATIENCE_MS)
    ) {
      left = this.readableLength;
    }
  }

  #moreRoom(): Promise<void> {
    this.#link.engine.wake();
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
    void this.#session?.control(STREAM_CREDIT, owed);
  }

  #pushEndIfDue(): void {
    if (this.#received < this.#endAt || this.#endPushed || this.destroyed) return;
    this.#endPushed = true;
    this.push(null);
  }

  #linkEnded(): void {
    const { failure } = this.#link;
    this.#addRoom(Infinity);
    if (failure === undefined || this.#endPushed) {
      // A write that comes later still fails.
      this.#endAt = 0;
      this.#pushEndIfDue();
      const close = (): unknown => (failure === undefined ? this.end() : this.#destroyWith(failure));
      if (this.readableEnded) process.nextTick(close);
      else this.once('end', close);
    } else if (this.#session !== undefined || this.readableLength === 0) this.#destroyWith(failure);
    // A plain UCX peer always ends this way, so what it sent is read first.
    else this.#readFault = failure;
  }

  #destroyWith(fault: Fault): void {
    if (!this.#handedOver) this.#unheard ??= fault;
    else if (!this.destroyed) this.destroy(this.#link.error(fault, 'stream'));
  }
}
