import type { Fault } from '../common/errors.ts';
import { Queue } from '../common/queue.ts';
import { Wait } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { Body } from './body.ts';
import type { Engine } from './engine.ts';
import { Link } from './link.ts';
import { NO_PAYLOAD, type Payload, payloadOf } from './payload.ts';
import { sharesMemory, transportsOf } from './transports.ts';
import { LOOPBACK_ID } from './wire.ts';

/** Long enough that a sender which was merely descheduled in mid-write has come back. */
const PATIENCE_AFTER_STALL_MS = 3000;
const PATIENCE_AFTER_DEATH_MS = 600;
const CHECK_STEP_MS = 50;

const BLOCKED: Fault = {
  code: 'ERR_UCX_QUEUE_BLOCKED',
  reason:
    "a peer died or stopped while writing to this worker's shared-memory queue, which now delivers nothing",
  remedy: "Make a new worker. With config {TLS: '^sm'} it cannot happen.",
};

/** A worker's link to itself. It shows whether the shared-memory queue still moves, and copies to devices. */
export class Loopback {
  readonly #engine: Engine;
  readonly #expected = new Queue<Wait<Body>>();
  #link: Link | undefined;
  #check: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  noteDeath(): void {
    this.#checkQueue(PATIENCE_AFTER_DEATH_MS);
  }

  /** UCX stops polling a queue that no endpoint uses, and then nothing would show that it is blocked. */
  watchQueue(): void {
    if (this.#engine.settings.context.config.allowsSharedMemory) this.#checkQueue(PATIENCE_AFTER_STALL_MS);
  }

  /** A sender that connected by address dies unseen, but its blocked queue keeps the worker from sleeping. */
  noteStall(): void {
    this.#checkQueue(PATIENCE_AFTER_STALL_MS);
  }

  /** Only UCX knows how to write to the memory of every device. */
  async copy(name: string, bytes: Buffer, into: Payload): Promise<void> {
    const body = await this.#send(name, payloadOf(bytes), raw.UCP_AM_SEND_FLAG_RNDV);
    await body.read(name, into);
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#check);
  }

  #open(): Link {
    if (this.#link !== undefined) return this.#link;
    const engine = this.#engine;
    const link = new Link(engine, 'loopback', { address: engine.nativeAddress });
    engine.receiveActive(LOOPBACK_ID, (_header, _headerLength, data, length, param) => {
      const body = new Body(engine, data, length, param);
      body.link = link;
      engine.defer(() => this.#expected.shift()?.resolve(body));
      return body.atSender;
    });
    link.onEnd(() => {
      for (const wait of this.#expected.drain()) wait.reject(link.error(link.cause!, 'receive'));
    });
    return (this.#link = link);
  }

  #send(name: string, payload: Payload, flags: number): Promise<Body> {
    this.#engine.settings.checkOpen(name);
    const link = this.#open();
    link.checkOpen(name);
    const param = this.#engine.requests.prepare(payload).flags(flags).pointer;
    const result = raw.ucp_am_send_nbx(
      link.handle,
      LOOPBACK_ID,
      null,
      0,
      payload.pointer,
      payload.count,
      param,
    );
    link.follow(name, result, payload).catch(() => {});
    const wait = new Wait<Body>();
    this.#expected.push(wait);
    return wait.promise;
  }

  #checkQueue(patience: number): void {
    if (this.#closed || this.#check !== undefined) return;
    const stop = (): void => {
      clearInterval(this.#check);
      this.#check = undefined;
    };
    try {
      if (!sharesMemory(transportsOf(this.#open().handle))) return;
      this.#send('loopback', NO_PAYLOAD, raw.UCP_AM_SEND_FLAG_EAGER).then(stop, stop);
    } catch {
      // A worker that cannot reach itself has no shared-memory queue.
      return;
    }
    // Counted in steps, so that time in which this process did not run is not held against the queue.
    let waited = 0;
    this.#check = setInterval(() => {
      if ((waited += CHECK_STEP_MS) >= patience) this.#engine.settings.onFault(BLOCKED);
    }, CHECK_STEP_MS).unref();
  }
}
