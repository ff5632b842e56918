import { bufferOver } from '../common/bytes.ts';
import { type Fault, faultError } from '../common/errors.ts';
import { Queue } from '../common/queue.ts';
import { Wait } from '../common/wait.ts';
import { randomId } from '../os/libc.ts';
import { timers } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { Body, copyOut } from '../ucp/active/body.ts';
import type { ActiveReceiver } from '../ucp/active/receiver.ts';
import { activeCall } from '../ucp/active/send.ts';
import type { Connection } from '../ucp/connection.ts';
import { NO_PAYLOAD, type Payload, payloadOf } from '../ucp/payload.ts';
import { sharesMemory } from '../ucp/transports.ts';
import type { WorkerPart } from '../ucp/worker-part.ts';
import type { Pairing } from './meeting/pairing.ts';
import { RESERVED_IDS } from './wire.ts';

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

/** A worker's connection to itself. It shows whether the shared-memory queue still moves, which it mends if not, and copies to devices. */
export class Loopback implements WorkerPart {
  readonly #active: ActiveReceiver;
  readonly #pairing: Pairing;
  readonly #onBlocked: (fault: Fault) => void;
  readonly #expected = new Queue<Wait<Body>>();
  #connection: Connection | undefined;
  #check: NodeJS.Timeout | undefined;
  /** Tells our own messages from a peer's that strayed onto the id. */
  readonly #mark = payloadOf(BigUint64Array.of(BigInt(randomId())), true);
  #arrivals = 0;
  #stopped: Fault | undefined;

  constructor(active: ActiveReceiver, pairing: Pairing, onBlocked: (fault: Fault) => void) {
    this.#active = active;
    this.#pairing = pairing;
    this.#onBlocked = onBlocked;
    active.worker.add(this);
  }

  onDeath(sharedMemory: boolean): void {
    if (sharedMemory) this.#checkQueue(PATIENCE_AFTER_DEATH_MS);
  }

  /** UCX stops polling a queue that no endpoint uses, and then nothing would show that it is blocked. */
  watchQueue(): void {
    this.#checkQueue(PATIENCE_AFTER_STALL_MS);
  }

  /** A sender that connected by address dies unseen, but its blocked queue keeps the worker from sleeping. */
  onStall(): void {
    this.#checkQueue(PATIENCE_AFTER_STALL_MS);
  }

  /** Only UCX knows how to write to the memory of every device. */
  async copy(name: string, bytes: Buffer, into: Payload): Promise<void> {
    const body = await this.#send(
      name,
      this.#active.worker.requests.safeForRendezvous(payloadOf(bytes)),
      raw.UCP_AM_SEND_FLAG_RNDV,
    );
    try {
      into.checkStillAttached();
      await body.read(name, into);
    } finally {
      body.drop();
    }
  }

  stop(fault: Fault): void {
    this.#stopped = fault;
    timers.clearInterval(this.#check);
  }

  #open(): Connection {
    if (this.#connection !== undefined) return this.#connection;
    const active = this.#active;
    const connection = this.#pairing.open('loopback', active.worker.address);
    connection.noteWatched();
    active.listen(RESERVED_IDS.loopback, (header, headerLength, data, length, param) => {
      if (!copyOut(active.worker, header, headerLength).equals(bufferOver(this.#mark.views[0]!)))
        return false;
      this.#arrivals++;
      const body = new Body(active, data, length, param);
      body.cameBy(connection, 0);
      active.worker.poller.defer(() => this.#expected.shift()?.resolve(body));
      return body.atSender;
    });
    connection.onEnd(() => {
      for (const wait of this.#expected.drain())
        wait.reject(connection.error(connection.endFault!, 'receive'));
    });
    return (this.#connection = connection);
  }

  #send(name: string, payload: Payload, flags: number): Promise<Body> {
    if (this.#stopped !== undefined) throw faultError(this.#stopped, name);
    const connection = this.#open();
    connection.checkOpen(name);
    const call = activeCall(connection.handle, RESERVED_IDS.loopback, this.#mark, payload, flags);
    connection.send(name, payload, undefined, call).catch(() => {});
    const wait = new Wait<Body>();
    this.#expected.push(wait);
    return wait.promise;
  }

  #checkQueue(patience: number): void {
    if (this.#stopped !== undefined || this.#check !== undefined) return;
    if (!this.#active.worker.context.config.allowsSharedMemory) return;
    const stop = (): void => {
      timers.clearInterval(this.#check);
      this.#check = undefined;
    };
    try {
      if (!sharesMemory(this.#open().queryTransports())) return;
      this.#send('loopback', NO_PAYLOAD, raw.UCP_AM_SEND_FLAG_EAGER).then(stop, stop);
    } catch {
      // A worker that cannot reach itself has no shared-memory queue.
      return;
    }
    // Counted in steps, so that time in which this process did not run is not held against the queue.
    let waited = 0;
    const { worker } = this.#active;
    const arrivals = this.#arrivals;
    let seen: Set<string> | undefined;
    this.#check = timers
      .setInterval(() => {
        // Slow handlers, or a queue that others keep full, hold our message up too. A queue that moves is not blocked.
        if (worker.poller.events.size > 0 || ((waited += CHECK_STEP_MS) < patience && seen)) return;
        const holes = worker.queues?.flatMap((queue) => queue.hole() ?? []);
        for (const hole of holes ?? []) if (seen?.has(hole.name)) hole.fill(RESERVED_IDS.loopback);
        worker.poller.wake();
        // A hole is filled once it has stayed for a whole wait.
        const isLate = seen !== undefined;
        seen = new Set(holes?.map(({ name }) => name));
        waited = 0;
        if (isLate && holes === undefined && worker.poller.catchUp() && this.#arrivals === arrivals)
          this.#onBlocked(BLOCKED);
      }, CHECK_STEP_MS)
      .unref();
  }
}
