import { checkStatus, type Fault, throwLater } from '../../common/errors.ts';
import { type Pollable, ProgressDriver, type ProgressMode } from '../../common/progress/driver.ts';
import {
  FRAGMENT_POLLS_PER_CHECK,
  MAX_FRAGMENT_MISSES,
  MAX_FRAGMENT_POLLS,
  POLLS_BETWEEN_CHECKS,
} from '../../common/progress/tuning.ts';
import { clock } from '../../common/progress/turn.ts';
import { Queue } from '../../common/queue.ts';
import { hasQuirk } from '../../common/quirks.ts';
import { keepDescriptorsFromChildren } from '../../os/descriptors.ts';
import { sleep } from '../../os/timers.ts';
import * as raw from '../../raw/index.ts';
import { Buffers } from './buffers.ts';
import { freeAtThreadEnd, type NativeContext } from './native-context.ts';
import { type Payload, PayloadMaker } from './payload.ts';
import { PollAhead } from './poll-ahead.ts';
import { type NativeCall, Operation, Requests } from './requests.ts';

/** What is built on a worker. The worker knows nothing else of it. */
export interface Feature {
  /** Whether it has work pending that belongs to no connection. */
  readonly busy?: boolean;
  /** Hands on what progress brought for it. Says whether there was anything. */
  deliver?(): boolean;
  /** A peer has died. */
  onDeath?(): void;
  /** UCX has not let the worker sleep for a while, although nothing happens. */
  onStall?(): void;
  /** The worker has begun to close. */
  stop?(fault: Fault): void;
  /** Ends what it has in UCX. Features close in the order that they subscribed. */
  close?(fault: Fault): Promise<void> | void;
  /** The worker is about to be destroyed, and makes no more progress. */
  release?(): void;
}

export interface WorkerSettings {
  readonly progress: ProgressMode;
  readonly maxMessageBytes: number;
  readonly maxQueuedBytes: number;
  /** What UCX's connection manager tells a listener about this client. */
  readonly clientId: bigint;
  readonly keepsAlive: () => boolean;
}

/** How long UCX gets to complete the operations of an endpoint that it has closed. */
export const GRACE_MS = 250;
/** A build of UCX with assertions aborts if a worker goes while its answer to a peer that came by address is queued. */
const LINGER_MS = 4;
const CHECK_AFTER_STALL_MS = 1000;
/** More polls than it takes to empty a shared-memory queue, in case other peers keep refilling it. */
const MAX_DRAINING_POLLS = 512;
/** A drain ends after this many empty polls in a row: one more than UCX's keep-alive needs for a step. */
const QUIET_POLLS = 33;

/** A `ucp_worker_h`: starts requests, polls, and runs what callbacks put off once UCX has returned. */
export class NativeWorker implements Pollable {
  readonly context: NativeContext;
  readonly settings: WorkerSettings;
  readonly handle: raw.ucp_worker_h;
  readonly address: Buffer;
  readonly maxHeaderBytes: number;
  readonly buffers = new Buffers();
  readonly #requests: Requests;
  readonly #sources: PayloadMaker;
  readonly #targets: PayloadMaker;
  readonly #driver: ProgressDriver;
  readonly #pollAhead = new PollAhead();
  readonly #callOffThreadEnd: () => void;
  readonly #features: Feature[] = [];
  readonly #deliverers: Feature[] = [];
  readonly #events = new Queue<() => void>();
  readonly #afterDrain = new Queue<() => void>();
  #delivering = false;
  #drainingPolls = 0;
  #quietPolls = 0;
  #pollsToSkip = 0;
  #stallCheckedAt = 0;
  #outgoingBytes = 0;
  #addressIsKnown = false;

  constructor(context: NativeContext, settings: WorkerSettings) {
    this.context = context;
    this.settings = settings;
    this.#sources = new PayloadMaker('data', context.memoryTypes, true);
    this.#targets = new PayloadMaker('into', context.memoryTypes, false);
    this.#requests = new Requests(context);
    const params = raw.ucp_worker_params_t.create({
      thread_mode: raw.UCS_THREAD_MODE_SINGLE,
      client_id: settings.clientId,
      // A receive that a dead peer left half-filled never completes.
      flags: raw.UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK,
    });
    const worker: [raw.ucp_worker_h | null] = [null];
    const remedy = 'Shared memory or descriptors may have run out; `ucx-ts doctor` checks both.';
    checkStatus(raw.ucp_worker_create(context.handle, params, worker), 'createWorker', remedy);
    this.handle = worker[0]!;
    const descriptor: [number] = [0];
    try {
      const query = raw.ucp_worker_attr_t.create(['address', 'max_am_header']);
      checkStatus(raw.ucp_worker_query(this.handle, query), 'createWorker');
      const { address, address_length, max_am_header } = raw.ucp_worker_attr_t.read(query);
      this.address = Buffer.from(new Uint8Array(raw.viewOf(address!, Number(address_length))));
      raw.ucp_worker_release_address(this.handle, address);
      this.maxHeaderBytes = Number(max_am_header);
      checkStatus(raw.ucp_worker_get_efd(this.handle, descriptor), 'createWorker');
    } catch (error) {
      raw.ucp_worker_destroy(this.handle);
      throw error;
    }
    context.lease.acquire();
    this.#callOffThreadEnd = freeAtThreadEnd('ucp_worker_destroy', this.handle);
    keepDescriptorsFromChildren();
    this.#driver = new ProgressDriver(this, settings.progress);
    this.#driver.watch(descriptor[0]);
  }

  get pendingRequests(): number {
    return this.#requests.size;
  }

  /** Whether work is pending that belongs to no connection. */
  get busy(): boolean {
    return this.#afterDrain.size > 0 || this.#features.some((feature) => feature.busy);
  }

  /** Whether peers can reach this worker without a connection on our side. */
  get addressIsKnown(): boolean {
    return this.#addressIsKnown;
  }

  noteAddressKnown(): void {
    this.#addressIsKnown = true;
    this.wake();
  }

  subscribe(feature: Feature): void {
    this.#features.push(feature);
    if (feature.deliver !== undefined) this.#deliverers.push(feature);
  }

  source(data: unknown): Payload {
    return this.#sources.make(data);
  }

  target(into: unknown): Payload {
    return this.#targets.make(into);
  }

  /** The one way to start a request. Gives its status if it finished at once, else what `pending` makes. */
  start<T extends Operation<unknown>>(payload: Payload, call: NativeCall, pending: () => T): T | number {
    const started = this.#requests.start(payload, call, pending);
    if (typeof started !== 'number') this.expect();
    if (typeof started === 'number' || started.likelyDone) this.wake();
    return started;
  }

  /** Call after any other call into UCX, and whenever the reasons to keep the process alive change. */
  wake(): void {
    this.#pollsToSkip = 0;
    this.#driver.wake();
  }

  /** `wake`, for a wait whose caller is about to await it. */
  expect(): void {
    this.#pollsToSkip = POLLS_BETWEEN_CHECKS;
    this.#driver.expect();
  }

  /** For callbacks: runs `event` once UCX has returned. */
  defer(event: () => void): void {
    this.#events.push(event);
    this.#pollsToSkip = 0;
  }

  /** Runs `event` once all that has reached this worker is delivered, and UCX has nothing scheduled. */
  afterDrain(event: () => void): void {
    this.#afterDrain.push(event);
    this.#quietPolls = 0;
    this.wake();
  }

  /**
   * Progress whose results the next poll delivers. It also follows each close of a descriptor: UCX may have
   * an event queued for it, and aborts if another worker has the same number by the time it looks.
   */
  progress(): void {
    raw.ucp_worker_progress(this.handle);
    this.wake();
  }

  /** For the call that has just posted a receive. It polls only where that holds up no other work. */
  pollAhead(): boolean {
    const driver = this.#driver;
    // A handler that polled would add to the events that are being delivered, for as long as they came.
    if (this.#delivering || this.#requests.size > 0 || !driver.isAlone) return false;
    if (!this.#pollAhead.run(this.handle, driver.spinningPays)) return false;
    if (this.#events.size > 0) this.expect();
    return true;
  }

  /** Takes in a stream's fragments while they keep coming, so that one call can copy them all. */
  gatherFragments(): void {
    for (let taken = 0, misses = 0; taken < MAX_FRAGMENT_POLLS && misses < MAX_FRAGMENT_MISSES;) {
      const count = raw.ucp_worker_progress(this.handle);
      taken += count;
      misses = count > 0 ? 0 : misses + 1;
    }
    this.wake();
  }

  poll(): boolean {
    let progressed = raw.ucp_worker_progress(this.handle) > 0;
    if (!progressed && this.#pollsToSkip-- > 0) return false;
    if (this.#deliver(progressed)) return true;
    if (!progressed || this.#requests.size === 0) return progressed;
    // Part of a large message came. The rest is close behind, and the program has nothing to do yet.
    for (let left = MAX_FRAGMENT_POLLS - 1, misses = 0; left >= 0 && misses < MAX_FRAGMENT_MISSES; left--) {
      progressed = raw.ucp_worker_progress(this.handle) > 0;
      misses = progressed ? 0 : misses + 1;
      if ((misses === 1 || left % FRAGMENT_POLLS_PER_CHECK === 0) && this.#deliver(progressed)) break;
    }
    return true;
  }

  arm(): boolean {
    this.#pollsToSkip = 0;
    this.#sources.forget();
    this.#targets.forget();
    this.buffers.forget();
    return raw.ucp_worker_arm(this.handle) === raw.UCS_OK;
  }

  keepsAlive(): boolean {
    return this.settings.keepsAlive();
  }

  outgoingBytes(): number {
    return this.#outgoingBytes;
  }

  addOutgoing(bytes: number): void {
    this.#outgoingBytes += bytes;
  }

  stalled(milliseconds: number): void {
    const now = clock.now();
    if (Math.min(milliseconds, now - this.#stallCheckedAt) < CHECK_AFTER_STALL_MS) return;
    this.#stallCheckedAt = now;
    for (const feature of this.#features) feature.onStall?.();
  }

  noteDeath(): void {
    for (const feature of this.#features) feature.onDeath?.();
  }

  /** For a thread that is ending, which has no time for promises. */
  drainNow(): void {
    while (this.#afterDrain.size > 0) this.poll();
    for (let polls = 0; polls < QUIET_POLLS; polls++) this.poll();
  }

  stop(fault: Fault): void {
    for (const feature of this.#features) feature.stop?.(fault);
  }

  /** After `stop`: closes the features, lets UCX finish what it can, and destroys the worker. */
  async close(fault: Fault): Promise<void> {
    for (const feature of this.#features) await feature.close?.(fault);
    const linger = this.#addressIsKnown ? LINGER_MS : 0;
    for (let waited = 0; waited < (this.#requests.size > 0 ? GRACE_MS : linger); waited++) {
      this.wake();
      await sleep(1);
    }

    this.#callOffThreadEnd();
    this.#driver.stop();
    for (const feature of this.#features) feature.release?.();
    this.#requests.abandon(fault, () => raw.ucp_worker_destroy(this.handle));
    this.context.lease.release();
  }

  /** Says whether there was anything to deliver. */
  #deliver(progressed: boolean): boolean {
    this.#pollsToSkip = POLLS_BETWEEN_CHECKS;
    this.#delivering = true;
    try {
      let delivered = false;
      for (const feature of this.#deliverers) if (feature.deliver!()) delivered = true;
      if (this.#requests.sweep()) delivered = true;
      if (this.#afterDrain.size > 0) delivered = this.#drain(progressed);
      for (; this.#events.size > 0; delivered = true) this.#events.shift()!();
      return delivered;
    } catch (error) {
      // A user's listener threw. What is left stays queued for the next poll.
      throwLater(error);
      this.#pollsToSkip = 0;
      return true;
    } finally {
      this.#delivering = false;
    }
  }

  #drain(progressed: boolean): true {
    this.#pollsToSkip = 0;
    this.#quietPolls = progressed ? 0 : this.#quietPolls + 1;
    if (this.#quietPolls < QUIET_POLLS && ++this.#drainingPolls < MAX_DRAINING_POLLS) return true;
    do this.defer(this.#afterDrain.shift()!);
    while (
      this.#afterDrain.size > 0 &&
      !hasQuirk('keepAliveOutlivesEndpoint') &&
      this.#quietPolls >= QUIET_POLLS
    );
    this.#drainingPolls = this.#quietPolls = 0;
    return true;
  }
}
