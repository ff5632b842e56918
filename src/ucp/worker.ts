import { type Fault, throwLater } from '../common/errors.ts';
import { type Pollable, ProgressDriver, type ProgressMode } from '../common/progress/driver.ts';
import {
  FRAGMENT_POLLS_PER_CHECK,
  MAX_FRAGMENT_MISSES,
  MAX_FRAGMENT_POLLS,
  MAX_POLLS_AHEAD,
  POLLS_BETWEEN_CHECKS,
} from '../common/progress/tuning.ts';
import { clock } from '../common/progress/turn.ts';
import { quietly } from '../common/settings/tables.ts';
import { keepDescriptorsFromChildren } from '../os/descriptors.ts';
import { isMainThread } from '../os/thread-end.ts';
import { sleep } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { KeepAliveCursor } from '../workarounds/keep-alive.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import { closeUnaskedEndpoints } from '../workarounds/unasked-endpoints.ts';
import { Buffers } from './buffers.ts';
import { RENDEZVOUS_BYTES } from './config.ts';
import { freeAtThreadEnd, type NativeContext } from './context.ts';
import { createWorker } from './create-worker.ts';
import { Events, type HandlerCall, QUIET_POLLS } from './events.ts';
import { type Payload, PayloadMaker } from './payload.ts';
import { PollAhead } from './poll-ahead.ts';
import { type NativeCall, Operation, Requests } from './requests.ts';

/** What is built on a worker. The worker knows nothing else of it. */
export interface Feature {
  /** Whether it has work pending that belongs to no connection. */
  readonly busy?: boolean;
  /** Looks at what UCX does not see, on every poll. Says whether anything happened. One feature may have it. */
  poll?(): boolean;
  /** Readies that for the worker's sleep. Says no if something has happened. */
  arm?(): boolean;
  /** Hands on what progress brought for it. Says whether there was anything. */
  deliver?(): boolean;
  /** Whether one of its receives has begun to take a message, from a sender that it does not know. */
  isMidMessage?(): boolean;
  /** A peer has died. `sharedMemory` is false if it cannot have been writing to our queue. */
  onDeath?(sharedMemory: boolean): void;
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
  /** Milliseconds within which a peer's silent machine fails its connections. */
  readonly partitionTimeout: number;
  /** What UCX's connection manager tells a listener about this client. */
  readonly clientId: bigint;
  readonly keepsAlive: () => boolean;
}

/** How long UCX gets to complete the operations of an endpoint that it has closed. */
export const GRACE_MS = 250;
/** A build of UCX with assertions aborts if a worker goes while its answer to a peer's wire-up is queued. */
const LINGER_MS = 4;
const CHECK_AFTER_STALL_MS = 1000;

/** A `ucp_worker_h`: starts requests, polls, and runs what callbacks put off once UCX has returned. */
export class NativeWorker implements Pollable {
  readonly context: NativeContext;
  readonly settings: WorkerSettings;
  readonly handle: raw.ucp_worker_h;
  readonly address: Buffer;
  readonly maxHeaderBytes: number;
  readonly buffers = new Buffers();
  /** Runs before each poll of UCX. */
  beforeProgress: (() => void) | undefined = undefined;
  readonly #requests: Requests;
  readonly #sources: PayloadMaker;
  readonly #targets: PayloadMaker;
  readonly #driver: ProgressDriver;
  readonly #pollAhead = new PollAhead(MAX_POLLS_AHEAD);
  readonly #pollOnce = (): boolean => this.#progressCount() > 0;
  readonly #callOffThreadEnd: () => void;
  readonly #keepAlive: KeepAliveCursor | undefined;
  readonly #features: Feature[] = [];
  readonly #deliverers: Feature[] = [];
  readonly #events = new Events(this.#pollOnce);
  #polled: Feature | undefined;
  #skippedUcx = false;
  #delivering = false;
  #pollsToSkip = 0;
  #stallCheckedAt = 0;
  #outgoingBytes = 0;
  #addressIsKnown = false;
  #hushed = false;
  #isLeftToUcx = false;
  /** While it closes: how long UCX has had nothing to do. */
  #quietMs = 0;

  constructor(context: NativeContext, settings: WorkerSettings) {
    this.context = context;
    this.settings = settings;
    this.#sources = new PayloadMaker('data', context.memoryTypes, true);
    this.#targets = new PayloadMaker('into', context.memoryTypes, false);
    this.#requests = new Requests(context);
    const { handle, address, maxHeaderBytes, descriptor } = createWorker(context, settings.clientId);
    this.handle = handle;
    this.address = address;
    this.maxHeaderBytes = maxHeaderBytes;
    this.#keepAlive = KeepAliveCursor.of(handle);
    context.lease.acquire();
    this.#callOffThreadEnd = freeAtThreadEnd('ucp_worker_destroy', this.handle);
    keepDescriptorsFromChildren();
    this.#driver = new ProgressDriver(this, settings.progress);
    if (descriptor !== undefined) this.#driver.watch(descriptor);
    else this.wake();
  }

  get pendingRequests(): number {
    return this.#requests.size;
  }

  /** Whether work is pending that belongs to no connection. */
  get busy(): boolean {
    return this.#events.draining || this.#features.some((feature) => feature.busy);
  }

  /** Whether a call may poll for a moment, without holding up a peer that shares its thread or its core. */
  get maySpin(): boolean {
    return !this.#delivering && this.#driver.isAlone && this.#driver.spinningPays;
  }

  /** Whether handlers have yet to catch up with what has arrived. */
  get isBehind(): boolean {
    return this.#events.size > 0;
  }

  /** If what runs now came after handlers that have yet to run: resolves once they have. */
  get passedHandlers(): Promise<void> | undefined {
    return this.#events.passedHandlers;
  }

  /** Whether peers can reach this worker without a connection on our side. */
  get addressIsKnown(): boolean {
    return this.#addressIsKnown;
  }

  isMidMessage(): boolean {
    return this.#features.some((feature) => feature.isMidMessage?.());
  }

  noteAddressKnown(): void {
    this.#addressIsKnown = true;
    this.wake();
  }

  /**
   * For a worker whose last connection has ended cleanly. UCX answers a late keep-alive by connecting to its
   * sender, and logs an error if that has exited.
   */
  hush(hushed: boolean): void {
    // A thread that was terminated meanwhile would leave the log off.
    this.#hushed = hushed && isMainThread();
  }

  subscribe(feature: Feature): void {
    this.#features.push(feature);
    if (feature.poll !== undefined) this.#polled = feature;
    if (feature.deliver !== undefined) this.#deliverers.push(feature);
  }

  source(data: unknown): Payload {
    return this.#sources.make(data);
  }

  target(into: unknown): Payload {
    return this.#targets.make(into);
  }

  /**
   * Some releases crash if a rendezvous fails on memory that they mapped themselves. We map a large payload for
   * them, and describe a small one as a list, which they never map.
   */
  safeForRendezvous(payload: Payload): Payload {
    return this.#requests.mapsLargePayloads && payload.length < RENDEZVOUS_BYTES ? payload.asList() : payload;
  }

  /** Whether a receive into that much would map it all, however short the message. */
  mapsWhole(into: Payload): boolean {
    return this.#requests.mustMap(into);
  }

  /** The one way to start a request. Gives its status if it finished at once, else what `pending` makes. */
  start<T extends Operation<unknown>>(payload: Payload, call: NativeCall, pending: () => T): T | number {
    const started = this.#requests.start(payload, call, pending);
    if (typeof started !== 'number') this.expect();
    if (typeof started === 'number' || started.likelyDone) this.wake();
    return started;
  }

  restart(operation: Operation<unknown>): void {
    this.#requests.restart(operation);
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
  defer(event: (() => void) | HandlerCall): void {
    this.#events.push(event);
    this.#pollsToSkip = 0;
  }

  /** Runs `event` once all that has reached this worker is delivered, and UCX has nothing scheduled. */
  afterDrain(event: () => void): void {
    this.#events.afterDrain(event);
    this.wake();
  }

  /**
   * Progress whose results the next poll delivers. It also follows each close of a descriptor: UCX may have
   * an event queued for it, and aborts if another worker has the same number by the time it looks.
   */
  progress(): void {
    this.#progress();
    this.wake();
  }

  /** For the call that has just posted a receive. It polls only where that holds up no other work. */
  pollAhead(): boolean {
    const driver = this.#driver;
    // A handler that polled would add to the events that are being delivered, for as long as they came.
    if (this.#delivering || this.#events.size > 0 || this.#requests.size > 0 || !driver.isAlone) return false;
    if (!this.#pollAhead.run(this.#pollOnce, driver.spinningPays)) return false;
    if (this.#events.size > 0) this.expect();
    return true;
  }

  /** Takes in a stream's fragments while they keep coming, so that one call can copy them all. */
  gatherFragments(): void {
    for (let taken = 0, misses = 0; taken < MAX_FRAGMENT_POLLS && misses < MAX_FRAGMENT_MISSES;) {
      const count = this.#progressCount();
      taken += count;
      misses = count > 0 ? 0 : misses + 1;
    }
    this.wake();
  }

  /** Takes in what is there, without running handlers. Says whether UCX then had nothing more. */
  catchUp(): boolean {
    let quiet = 0;
    for (let polls = 0; polls < 2 * QUIET_POLLS; polls++) quiet = this.#pollOnce() ? 0 : quiet + 1;
    this.wake();
    return quiet >= QUIET_POLLS;
  }

  poll(): boolean {
    // While handlers are behind, messages stay with UCX and their senders wait.
    if (this.#events.size > 0) return this.#deliver(true);
    const moved = this.#polled?.poll!() ?? false;
    // Its reader should not wait for UCX's poll, which must still come every other time.
    if ((this.#skippedUcx = moved && !this.#skippedUcx)) return true;
    return this.#pollUcx() || moved;
  }

  #progressCount(): number {
    this.beforeProgress?.();
    this.#keepAlive?.guard();
    return raw.ucp_worker_progress(this.handle);
  }

  #progress(): boolean {
    return this.#hushed && !this.#addressIsKnown ? quietly(this.#pollOnce) : this.#pollOnce();
  }

  #pollUcx(): boolean {
    let progressed = this.#progress();
    if (!progressed && this.#pollsToSkip-- > 0) return false;
    if (this.#deliver(progressed)) return true;
    if (!progressed || this.#requests.size === 0) return progressed;
    // Part of a large message came. The rest is close behind, and the program has nothing to do yet.
    for (let left = MAX_FRAGMENT_POLLS - 1, misses = 0; left >= 0 && misses < MAX_FRAGMENT_MISSES; left--) {
      progressed = this.#pollOnce();
      misses = progressed ? 0 : misses + 1;
      if ((misses === 1 || left % FRAGMENT_POLLS_PER_CHECK === 0) && this.#deliver(progressed)) break;
    }
    return true;
  }

  arm(): boolean {
    this.#pollsToSkip = 0;
    if (this.#polled?.arm!() === false) return false;
    this.#sources.forget();
    this.#targets.forget();
    this.buffers.forget();
    return (
      this.context.features.wakeup &&
      this.#events.size === 0 &&
      raw.ucp_worker_arm(this.handle) === raw.UCS_OK
    );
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
    if (!this.context.features.wakeup) return;
    if (Math.min(milliseconds, now - this.#stallCheckedAt) < CHECK_AFTER_STALL_MS) return;
    this.#stallCheckedAt = now;
    for (const feature of this.#features) feature.onStall?.();
  }

  noteDeath(sharedMemory: boolean): void {
    for (const feature of this.#features) feature.onDeath?.(sharedMemory);
  }

  /** For a thread that is ending, which has no time for promises. */
  drainNow(): void {
    while (this.#events.draining) this.poll();
    for (let polls = 0; polls < QUIET_POLLS; polls++) this.poll();
    this.#failReceivesByAddress();
  }

  stop(fault: Fault): void {
    for (const feature of this.#features) feature.stop?.(fault);
  }

  /** Whether UCX keeps the worker and its endpoints until the process ends. */
  get isLeftToUcx(): boolean {
    return this.#isLeftToUcx;
  }

  /** For a close that would abort the process. */
  leaveToUcx(): void {
    this.#isLeftToUcx = true;
  }

  /** After `stop`: closes the features, lets UCX finish what it can, and destroys the worker. */
  async close(fault: Fault): Promise<void> {
    for (const feature of this.#features) await feature.close?.(fault);
    const linger = this.#addressIsKnown || hasQuirk('abortsOnHalfMadeConnection') ? LINGER_MS : 0;
    this.#quietMs = 0;
    for (
      let waited = 0;
      waited < GRACE_MS && (this.#requests.size > 0 || this.#quietMs++ < linger);
      waited++
    ) {
      this.wake();
      await sleep(1);
    }

    this.#callOffThreadEnd();
    this.#driver.stop();
    for (const feature of this.#features) feature.release?.();
    if (this.#isLeftToUcx) return this.#requests.abandon(fault, () => {});
    this.#failReceivesByAddress();
    this.#requests.abandon(fault, () => raw.ucp_worker_destroy(this.handle));
    this.context.lease.release();
  }

  #failReceivesByAddress(): void {
    if (this.#requests.size > 0) closeUnaskedEndpoints(this.context.handle, this.handle);
  }

  /** Says whether there was anything to deliver. */
  #deliver(progressed: boolean): boolean {
    this.#pollsToSkip = POLLS_BETWEEN_CHECKS;
    if (progressed) this.#quietMs = 0;
    this.#delivering = true;
    try {
      const events = this.#events;
      let delivered = events.run();
      const { draining } = events;
      if (draining) this.#pollsToSkip = 0;
      // A tag or a completion must not overtake the handlers before it, unless a connection's end cannot wait.
      if ((draining && events.stepDrain(!progressed && !delivered)) || events.size === 0) {
        for (const feature of this.#deliverers) if (feature.deliver!()) delivered = true;
        if (this.#requests.sweep()) delivered = true;
        if (!draining && events.run()) delivered = true;
      }
      return delivered || draining;
    } catch (error) {
      // A user's listener threw. What is left stays queued for the next poll.
      throwLater(error);
      this.#pollsToSkip = 0;
      return true;
    } finally {
      this.#delivering = false;
    }
  }
}
