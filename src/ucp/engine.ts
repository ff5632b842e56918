import { setTimeout as sleep } from 'node:timers/promises';
import { keepDescriptorsFromChildren } from '../common/descriptors.ts';
import { checkStatus, type Fault, throwLater } from '../common/errors.ts';
import { type Engine as Driven, ProgressDriver, type ProgressMode } from '../common/progress.ts';
import { Queue } from '../common/queue.ts';
import * as raw from '../raw/index.ts';
import { Buffers } from './buffers.ts';
import { type ActiveReceiver, activeReceivers } from './callbacks.ts';
import { unblockDeadQueuesSoon } from './dead-queues.ts';
import { freeAtThreadEnd } from './exit.ts';
import { GRACE_MS, type Link } from './link.ts';
import { Loopback } from './loopback.ts';
import type { NativeContext } from './native-context.ts';
import { OwnerCalls } from './owner-calls.ts';
import { OwnerService } from './owner-service.ts';
import { type Payload, PayloadMaker } from './payload.ts';
import type { Regions } from './regions.ts';
import { Requests } from './requests.ts';
import { TagReceiver } from './tags.ts';
import { CLIENT_ID } from './wire.ts';

export interface EngineSettings {
  context: NativeContext;
  regions: Regions;
  progress: ProgressMode;
  maxMessageBytes: number;
  maxQueuedBytes: number;
  checkOpen(operation: string): void;
  keepsAlive(): boolean;
  /** The worker cannot go on. */
  onFault(fault: Fault): void;
}

/** More polls than it takes to empty a shared-memory queue, in case other peers keep refilling it. */
const MAX_DRAINING_POLLS = 512;
const POLLS_BETWEEN_LOOKS = 3;
const MAX_FRAGMENT_POLLS = 64;
const MAX_FRAGMENT_MISSES = 6;
/** Divides the most polls, so that the last one looks. */
const FRAGMENT_POLLS_PER_LOOK = 8;
/** UCX 1.13 steps its keep-alive on every 32nd poll, and can be left pointing at the second of two closed endpoints. */
const QUIET_POLLS = 33;
/** Debian's 1.13 aborts if a worker goes while its answer to a peer that came by address is queued. */
const LINGER_MS = 4;
const CHECK_AFTER_STALL_MS = 1000;

/** A native worker: polls it, and runs what its callbacks put off once UCX has returned. */
export class Engine implements Driven {
  readonly settings: EngineSettings;
  readonly handle: raw.ucp_worker_h;
  readonly nativeAddress: Buffer;
  readonly maxHeaderBytes: number;
  readonly requests: Requests;
  readonly tags: TagReceiver;
  readonly buffers = new Buffers();
  readonly loopback = new Loopback(this);
  /** With remote memory only. */
  readonly owners: { calls: OwnerCalls; service: OwnerService } | undefined;
  readonly links = new Map<bigint, Link>();
  /** Rendezvous descriptors that someone still has to read or drop. */
  readonly heldBodies = new Set<{ drop(): void }>();
  readonly #sources: PayloadMaker;
  readonly #targets: PayloadMaker;
  readonly #driver: ProgressDriver;
  readonly #callOffThreadEnd: () => void;
  readonly #events = new Queue<() => void>();
  readonly #receivers: bigint[] = [];
  readonly #afterDrain = new Queue<() => void>();
  #delivering = false;
  #drainingPolls = 0;
  #quietPolls = 0;
  #pollsToSkip = 0;
  #stallCheckedAt = 0;
  queuedBytes = 0;
  /** Whether peers can reach this worker without a link on our side. */
  addressIsKnown = false;
  /** Large bodies on their way here. */
  fetches = 0;

  constructor(settings: EngineSettings) {
    this.settings = settings;
    this.#sources = new PayloadMaker('data', settings.context.memoryTypes, true);
    this.#targets = new PayloadMaker('into', settings.context.memoryTypes, false);
    this.tags = new TagReceiver(this);
    this.requests = new Requests(settings.context, settings.regions);
    const params = raw.ucp_worker_params_t.create({
      thread_mode: raw.UCS_THREAD_MODE_SINGLE,
      client_id: CLIENT_ID,
      // A receive that a dead peer left half-filled never completes.
      flags: raw.UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK,
    });
    const worker: [raw.ucp_worker_h | null] = [null];
    const remedy = 'Shared memory or descriptors may have run out; `ucx-ts doctor` checks both.';
    checkStatus(raw.ucp_worker_create(settings.context.handle, params, worker), 'createWorker', remedy);
    this.handle = worker[0]!;
    const descriptor: [number] = [0];
    try {
      const query = raw.ucp_worker_attr_t.create(['address', 'max_am_header']);
      checkStatus(raw.ucp_worker_query(this.handle, query), 'createWorker');
      const { address, address_length, max_am_header } = raw.ucp_worker_attr_t.read(query);
      this.nativeAddress = Buffer.from(new Uint8Array(raw.viewOf(address!, Number(address_length))));
      raw.ucp_worker_release_address(this.handle, address);
      this.maxHeaderBytes = Number(max_am_header);
      checkStatus(raw.ucp_worker_get_efd(this.handle, descriptor), 'createWorker');
    } catch (error) {
      raw.ucp_worker_destroy(this.handle);
      throw error;
    }
    settings.context.lease.acquire();
    this.#callOffThreadEnd = freeAtThreadEnd('ucp_worker_destroy', this.handle);
    keepDescriptorsFromChildren();
    if (settings.regions.enabled)
      this.owners = { calls: new OwnerCalls(this), service: new OwnerService(this) };
    this.#driver = new ProgressDriver(this, settings.progress);
    this.#driver.watch(descriptor[0]);
  }

  source(data: unknown): Payload {
    return this.#sources.make(data);
  }

  target(into: unknown): Payload {
    return this.#targets.make(into);
  }

  /** Call after every call into UCX, and whenever the reasons to keep the process alive change. */
  wake(): void {
    this.#pollsToSkip = 0;
    this.#driver.wake();
  }

  /** `wake`, for an operation whose caller is about to wait for it. */
  expect(): void {
    this.#pollsToSkip = POLLS_BETWEEN_LOOKS;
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
    this.wake();
  }

  receiveActive(id: number, receiver: ActiveReceiver): void {
    const { cb, arg } = activeReceivers.add(receiver);
    this.#receivers.push(arg);
    const param = raw.ucp_am_handler_param_t.create({ id, flags: raw.UCP_AM_FLAG_WHOLE_MSG, cb, arg });
    checkStatus(raw.ucp_worker_set_am_recv_handler(this.handle, param), 'onActive');
  }

  /** Whether work is pending that belongs to no endpoint. */
  get busy(): boolean {
    return this.tags.busy || this.fetches > 0 || this.#afterDrain.size > 0;
  }

  /**
   * Progress whose results the next poll delivers. It also follows each close of a descriptor: UCX may have
   * an event queued for it, and aborts if another worker has the same number by the time it looks.
   */
  progress(): void {
    raw.ucp_worker_progress(this.handle);
    this.tags.match();
    this.wake();
  }

  /** For a receive that is posted and not yet tracked. It polls only where that holds up no other work. */
  pollAhead(): boolean {
    const driver = this.#driver;
    // A handler that polled would add to the events that are being delivered, for as long as they came.
    if (this.#delivering || this.requests.size > 0 || this.tags.busy || !driver.isAlone) return false;
    if (!this.requests.pollAhead(this.handle, driver.spinningPays)) return false;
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
    // UCX does not count every completion, so now and then we look although it reports nothing.
    if (!progressed && this.#pollsToSkip-- > 0) return false;
    if (this.#deliver(progressed)) return true;
    if (!progressed || this.requests.size === 0) return progressed;
    // Part of a large message came. The rest is close behind, and the program has nothing to do yet.
    for (let polls = 1, misses = 0; polls <= MAX_FRAGMENT_POLLS && misses < MAX_FRAGMENT_MISSES; polls++) {
      progressed = raw.ucp_worker_progress(this.handle) > 0;
      misses = progressed ? 0 : misses + 1;
      const looks = misses === 1 || polls % FRAGMENT_POLLS_PER_LOOK === 0;
      if (looks && this.#deliver(progressed)) break;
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
    return this.queuedBytes;
  }

  stalled(milliseconds: number): void {
    const now = performance.now();
    if (Math.min(milliseconds, now - this.#stallCheckedAt) < CHECK_AFTER_STALL_MS) return;
    this.#stallCheckedAt = now;
    this.loopback.noteStall();
    unblockDeadQueuesSoon();
  }

  noteDeath(): void {
    this.tags.noteDeath();
    this.loopback.noteDeath();
    unblockDeadQueuesSoon();
  }

  /** For a thread that is ending: fails what is pending, with no time for promises. */
  dropLinks(fault: Fault): void {
    for (const link of this.links.values()) link.abort(fault);
    while (this.#afterDrain.size > 0) this.poll();
    for (let polls = 0; polls < QUIET_POLLS; polls++) this.poll();
  }

  /** Ends the links that no endpoint took over, lets UCX finish what it can, and destroys the worker. */
  async close(fault: Fault): Promise<void> {
    this.loopback.close();
    const links = [...this.links.values()];
    for (const link of links) link.abort(fault);
    await Promise.all(links.map((link) => link.done));
    // A sender that came by address is still connected, and must not hear that its message was received.
    if (!this.addressIsKnown) this.tags.discardUnreceived();
    const linger = this.addressIsKnown ? LINGER_MS : 0;
    for (let waited = 0; waited < (this.requests.size > 0 ? GRACE_MS : linger); waited++) {
      this.wake();
      await sleep(1);
    }

    this.#callOffThreadEnd();
    this.#driver.stop();
    for (const body of this.heldBodies) body.drop();
    this.#receivers.forEach((argument) => activeReceivers.remove(argument));
    this.requests.abandon(fault, () => raw.ucp_worker_destroy(this.handle));
    this.settings.context.lease.release();
  }

  /** Says whether there was anything to deliver. */
  #deliver(progressed: boolean): boolean {
    this.#pollsToSkip = POLLS_BETWEEN_LOOKS;
    this.#delivering = true;
    try {
      let delivered = this.tags.match();
      if (this.requests.sweep()) delivered = true;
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
    this.defer(this.#afterDrain.shift()!);
    this.#drainingPolls = this.#quietPolls = 0;
    return true;
  }
}
