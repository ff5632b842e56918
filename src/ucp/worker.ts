import type { Fault } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import type { ProgressMode } from '../common/progress/driver.ts';
import { keepDescriptorsFromChildren } from '../os/descriptors.ts';
import { randomId } from '../os/libc.ts';
import { sleep } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { type OwnQueue, ownQueues } from '../workarounds/queue-holes.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import { closeUnaskedEndpoints, hasQueuedAnswer } from '../workarounds/unasked-endpoints.ts';
import { Buffers } from './buffers.ts';
import { freeAtThreadEnd, type NativeContext } from './context.ts';
import { createWorker } from './create-worker.ts';
import { QUIET_POLLS } from './events.ts';
import { type Payload, PayloadMaker } from './payload.ts';
import { Poller } from './poller.ts';
import { type NativeCall, type Operation, Requests } from './requests.ts';
import type { WorkerPart } from './worker-part.ts';

export interface WorkerSettings {
  readonly progress: ProgressMode;
  readonly maxMessageBytes: number;
  readonly maxQueuedBytes: number;
  /** Milliseconds within which a peer's silent machine fails its connections. */
  readonly partitionTimeout: number;
  readonly keepsAlive: () => boolean;
  /** Whether its thread runs nothing of the program's. */
  readonly ownsThread?: boolean;
}

/** How long UCX gets to complete the operations of an endpoint that it has closed. */
export const GRACE_MS = 250;
/** A build of UCX with assertions aborts if a worker goes while its answer to a peer's wire-up is queued. */
const LINGER_MS = 4;

/** A `ucp_worker_h`, from its creation to its end, with the parts that are built on it. */
export class NativeWorker {
  readonly context: NativeContext;
  readonly settings: WorkerSettings;
  readonly handle: raw.ucp_worker_h;
  readonly address: Buffer;
  readonly maxHeaderBytes: number;
  /** What UCX's connection manager tells a listener about this client. */
  readonly clientId = randomId();
  readonly requests: Requests;
  readonly poller: Poller;
  readonly buffers = new Buffers();
  /** Whether peers can reach this worker without a connection on our side. */
  addressIsKnown = false;
  /** UCX does not for a sender in its default error mode. */
  failsDeadRendezvous = true;
  /** Set for a close that would abort the process. UCX then keeps the worker and its endpoints for good. */
  isLeftToUcx = false;
  readonly #sources: PayloadMaker;
  readonly #targets: PayloadMaker;
  readonly #parts: WorkerPart[] = [];
  readonly #leased = new Set<() => void>();
  readonly #callOffThreadEnd: () => void;
  #queues: OwnQueue[] | undefined;

  constructor(context: NativeContext, settings: WorkerSettings) {
    this.context = context;
    this.settings = settings;
    this.#sources = new PayloadMaker('data', context.memoryTypes, true);
    this.#targets = new PayloadMaker('into', context.memoryTypes, false);
    this.requests = new Requests(context);
    const { handle, address, maxHeaderBytes, descriptor } = createWorker(context, this.clientId);
    this.handle = handle;
    this.address = address;
    this.maxHeaderBytes = maxHeaderBytes;
    context.lease.acquire();
    this.#callOffThreadEnd = freeAtThreadEnd('ucp_worker_destroy', handle);
    keepDescriptorsFromChildren();
    this.poller = new Poller({
      handle,
      descriptor,
      requests: this.requests,
      mode: settings.progress,
      ownsThread: settings.ownsThread,
      keepsAlive: settings.keepsAlive,
      beforeSleep: () => {
        this.#sources.forget();
        this.#targets.forget();
        this.buffers.forget();
      },
      onStall: () => this.#parts.forEach((part) => part.onStall?.()),
    });
  }

  /** Whether work is pending that belongs to no connection. */
  get busy(): boolean {
    return this.poller.events.draining || this.#parts.some(isBusy);
  }

  /** Its shared-memory queues, where their layout is known. None are found while descriptors are short. */
  get queues(): readonly OwnQueue[] | undefined {
    return this.#queues?.length ? this.#queues : (this.#queues = ownQueues(this.handle));
  }

  add(part: WorkerPart): void {
    this.#parts.push(part);
    this.poller.add(part);
  }

  /** For what lies in the worker's own memory. It is freed with the worker at the latest, whoever still holds it. */
  lease(free: () => void): Lease {
    this.#leased.add(free);
    return new Lease(() => {
      if (this.#leased.delete(free)) free();
    });
  }

  source(data: unknown): Payload {
    return this.#sources.make(data);
  }

  target(into: unknown): Payload {
    return this.#targets.make(into);
  }

  /** The one way to start a request. Gives its status if it finished at once, else what `pending` makes. */
  start<T extends Operation<unknown>>(payload: Payload, call: NativeCall, pending: () => T): T | number {
    const started = this.requests.start(payload, call, pending);
    if (typeof started !== 'number') this.poller.expect();
    if (typeof started === 'number' || started.likelyDone) this.poller.wake();
    return started;
  }

  isMidMessage(): boolean {
    return this.#parts.some((part) => part.isMidMessage?.());
  }

  noteDeath(sharedMemory: boolean): void {
    for (const part of this.#parts) part.onDeath?.(sharedMemory);
  }

  /** For a thread that is ending, which has no time for promises. */
  drainNow(): void {
    const { poller } = this;
    while (poller.events.draining) poller.poll();
    for (let polls = 0; polls < QUIET_POLLS; polls++) poller.poll();
    this.#failReceivesByAddress();
  }

  stop(fault: Fault): void {
    for (const part of this.#parts) part.stop?.(fault);
  }

  /** After `stop`: closes the parts, lets UCX finish what it can, and destroys the worker. */
  async close(fault: Fault): Promise<void> {
    const { poller, requests } = this;
    for (const part of this.#parts) await part.close?.(fault);
    const linger = this.addressIsKnown || hasQuirk('abortsOnHalfMadeConnection') ? LINGER_MS : 0;
    const owesAnswer = (): boolean => hasQueuedAnswer(this.context.handle, this.handle);
    for (let waited = 0, quiet = 0; requests.size > 0 || quiet < linger || owesAnswer(); waited++) {
      if (waited === GRACE_MS) {
        this.isLeftToUcx ||= owesAnswer();
        break;
      }
      const { moves } = poller;
      poller.wake();
      await sleep(1);
      quiet = poller.moves === moves ? quiet + 1 : 0;
    }

    this.#callOffThreadEnd();
    poller.stop();
    for (const part of this.#parts) part.release?.();
    if (this.isLeftToUcx) return requests.abandon(fault, () => {});
    this.#failReceivesByAddress();
    requests.abandon(fault, () => {
      for (const free of this.#leased) free();
      this.#leased.clear();
      raw.ucp_worker_destroy(this.handle);
    });
    this.context.lease.release();
  }

  #failReceivesByAddress(): void {
    if (this.requests.size > 0) closeUnaskedEndpoints(this.context.handle, this.handle);
  }
}

const isBusy = (part: WorkerPart): boolean => part.busy === true;
