import { type Fault, faultError } from '../common/errors.ts';
import type { Lease } from '../common/lease.ts';
import { Queue } from '../common/queue.ts';
import { Wait } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { mapMemory, type MemoryHandle } from './mapping.ts';
import type { NativeContext } from './native-context.ts';
import { NO_PAYLOAD, type Payload } from './payload.ts';
import { PollAhead } from './poll-ahead.ts';
import type { Regions } from './regions.ts';
import { RequestParam } from './request-param.ts';

/**
 * Something that UCX is working on. Its promise may settle early, as on an abort, but all that it
 * refers to stays alive until UCX has finished.
 */
export abstract class Operation<T> extends Wait<T> {
  readonly name: string;
  /** UCX's request while there is one, else 0. */
  request = 0;
  payload = NO_PAYLOAD;
  regionLease: Lease | undefined = undefined;
  keyLease: Lease | undefined = undefined;

  constructor(name: string, signal?: AbortSignal) {
    super(signal);
    this.name = name;
  }

  test(): number {
    return raw.ucp_request_check_status(this.request);
  }

  free(): void {
    raw.ucp_request_free(this.request);
  }

  /** Called once UCX has finished, straight after `test`. */
  abstract complete(status: number): void;
}

/** An operation whose outcome is of no interest. */
export class Unwatched extends Operation<void> {
  /** Memory that UCX uses until it completes. */
  readonly keep: unknown;

  constructor(keep?: unknown) {
    super('internal');
    this.keep = keep;
  }

  complete(): void {}
  override reject(): void {}
}

/** Asking for a status costs a tenth of a callback, so the first few operations do without one. */
const MAX_POLLED = 4;

// Both are shared by a thread's workers, as the callback is.
const called = new Queue<number>();
const byRequest = new Map<number, { operation: Operation<unknown>; owner: Requests }>();
let onCompletion: raw.ucp_send_nbx_callback_t | undefined;

/** Owns a worker's operations, from posting until UCX has finished with them. */
export class Requests {
  readonly #context: NativeContext;
  readonly #mapsFrom: number;
  readonly #regions: Regions;
  readonly #param: RequestParam;
  readonly #pollAhead = new PollAhead();
  readonly #polled: Operation<unknown>[] = [];
  #withCallback = 0;
  #preparedLease: Lease | undefined;
  #preparedPolled = false;
  /** The last mapping made for one call, until that call has returned. */
  #forOneCall: MemoryHandle | undefined;

  constructor(context: NativeContext, regions: Regions) {
    this.#context = context;
    this.#mapsFrom = context.config.mapsFrom;
    this.#regions = regions;
    // Every kind of completion callback has the request first, which is all that this one reads.
    onCompletion ??= raw.ucp_send_nbx_callback_t.register((request) => called.push(Number(request)));
    this.#param = new RequestParam(onCompletion);
  }

  get size(): number {
    return this.#polled.length + this.#withCallback;
  }

  /** The parameters for the next call. If that gives a request, `track` must come next, or `pollAhead`. */
  prepare(payload: Payload): RequestParam {
    this.#preparedPolled = this.#polled.length < MAX_POLLED;
    const param = this.#param.reset(this.#preparedPolled ? 0 : raw.UCP_OP_ATTR_FIELD_CALLBACK);
    const mapping =
      this.#regions.find(payload) ?? (payload.length < this.#mapsFrom ? undefined : this.#map(payload));
    this.#preparedLease = mapping?.lease;
    if (mapping !== undefined) param.memoryHandle(mapping.handle);
    return param.describe(payload);
  }

  /** Progress between a call and its `track`. The callback that serves regions prepares calls of its own. */
  pollAhead(worker: raw.ucp_worker_h, maySpin: boolean): boolean {
    const lease = this.#preparedLease;
    const polled = this.#preparedPolled;
    const progressed = this.#pollAhead.run(worker, maySpin);
    this.#preparedLease = lease;
    this.#preparedPolled = polled;
    return progressed;
  }

  track(operation: Operation<unknown>, request: number, payload: Payload): void {
    operation.request = request;
    operation.payload = payload;
    payload.pin();
    (operation.regionLease = this.#preparedLease)?.acquire();
    if (this.#preparedPolled) this.#polled.push(operation);
    else {
      byRequest.set(request, { operation, owner: this });
      this.#withCallback++;
    }
  }

  /** Completes what UCX has finished. Says whether there was any. */
  sweep(): boolean {
    if (this.#forOneCall !== undefined) this.#releaseMapping();
    const polled = this.#polled;
    let found = false;
    for (let index = 0; index < polled.length; index++) {
      const operation = polled[index]!;
      const status = operation.test();
      if (status === raw.UCS_INPROGRESS) continue;
      for (let later = index--; later < polled.length - 1; later++) polled[later] = polled[later + 1]!;
      polled.pop();
      finish(operation, status);
      found = true;
    }
    while (called.size > 0) {
      const entry = byRequest.get(called.shift()!);
      const status = entry?.operation.test() ?? raw.UCS_INPROGRESS;
      if (entry === undefined || status === raw.UCS_INPROGRESS) continue;
      byRequest.delete(entry.operation.request);
      entry.owner.#withCallback--;
      finish(entry.operation, status);
      found = true;
    }
    return found;
  }

  /** Gives up all that is left. `destroyWorker` runs while their memory is still held. */
  abandon(fault: Fault, destroyWorker: () => void): void {
    this.#releaseMapping();
    const left = this.#polled.splice(0);
    for (const [request, { operation, owner }] of byRequest) {
      if (owner === this && byRequest.delete(request)) left.push(operation);
    }
    this.#withCallback = 0;
    for (const operation of left) {
      operation.free();
      operation.request = 0;
      operation.keyLease?.release();
    }
    destroyWorker();
    for (const operation of left) {
      operation.regionLease?.release();
      operation.reject(faultError(fault, operation.name));
    }
  }

  #map(payload: Payload): MemoryHandle | undefined {
    const { pointer, length, parts, memoryType = raw.UCS_MEMORY_TYPE_HOST } = payload;
    if (parts !== undefined) return undefined;
    this.#releaseMapping();
    try {
      this.#forOneCall = mapMemory(
        this.#context,
        'map',
        { address: pointer, length, memory_type: memoryType },
        payload,
      );
    } catch {
      // The call goes ahead, and reports it if UCX cannot map the memory either.
    }
    return this.#forOneCall;
  }

  #releaseMapping(): void {
    this.#forOneCall?.lease.release();
    this.#forOneCall = undefined;
  }
}

function finish(operation: Operation<unknown>, status: number): void {
  operation.free();
  operation.request = 0;
  operation.regionLease?.release();
  operation.keyLease?.release();
  operation.complete(status);
  // An error's stack refers to the operation, and a program may keep the error.
  operation.payload = NO_PAYLOAD;
  operation.regionLease = undefined;
}
