import { type Fault, faultError } from '../common/errors.ts';
import type { Lease } from '../common/lease.ts';
import { Queue } from '../common/queue.ts';
import { Wait } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import { RENDEZVOUS_BYTES } from './config.ts';
import type { NativeContext } from './context.ts';
import type { MemoryHandle } from './memory/mapping.ts';
import { NO_PAYLOAD, type Payload } from './payload.ts';
import { RequestParam } from './request-param.ts';

/**
 * One call into UCX, which gives a status or a request. A pending operation holds the function, and so keeps
 * alive all the memory that it names.
 */
export type NativeCall = (param: RequestParam) => number;

/**
 * Something that UCX is working on. Its promise may settle early, as on an abort, but all that it
 * refers to stays alive until UCX has finished.
 */
export abstract class Operation<T> extends Wait<T> {
  /** The public call, for errors. */
  readonly name: string;
  /** UCX's request while there is one, else 0. */
  request = 0;
  #payload = NO_PAYLOAD;
  #call: NativeCall | undefined = undefined;
  #memory: MemoryHandle | undefined = undefined;

  constructor(name: string, signal?: AbortSignal) {
    super(signal);
    this.name = name;
  }

  /** Whether UCX has probably finished already, so that the next poll should check. */
  get likelyDone(): boolean {
    return false;
  }

  test(): number {
    return raw.ucp_request_check_status(this.request);
  }

  /** Lets go of what must go before its worker does. */
  free(): void {
    raw.ucp_request_free(this.request);
  }

  /** Called once UCX has finished, straight after `test`. */
  abstract complete(status: number, payload: Payload): void;

  begin(request: number, payload: Payload, call: NativeCall, memory: MemoryHandle | undefined): void {
    this.request = request;
    this.#call = call;
    (this.#payload = payload).pin();
    payload.foreign?.lease?.acquire();
    (this.#memory = memory)?.lease.acquire();
  }

  /** Makes its call again. */
  repeat(param: RequestParam): void {
    param.describe(this.#payload);
    this.#call!(this.#memory === undefined ? param : param.memoryHandle(this.#memory.handle));
  }

  /** After `free`. With a fault, its worker is gone. */
  end(outcome: number | Fault): void {
    const payload = this.#payload;
    this.#memory?.lease.release();
    payload.foreign?.lease?.release();
    // An error's stack refers to the operation, and a program may keep the error.
    this.request = 0;
    this.#payload = NO_PAYLOAD;
    this.#memory = this.#call = undefined;
    if (typeof outcome === 'number') this.complete(outcome, payload);
    else this.reject(faultError(outcome, this.name));
  }
}

/** An operation whose outcome is of no interest. It holds `lease` until UCX has finished. */
export class Unwatched extends Operation<void> {
  readonly #lease: Lease | undefined;

  constructor(lease?: Lease) {
    super('internal');
    (this.#lease = lease)?.acquire();
  }

  complete(): void {
    this.#lease?.release();
  }

  override reject(): void {
    this.complete();
  }
}

/** Asking for a request's status costs a tenth of a callback, so this many pending ones do without. */
const MAX_POLLED_REQUESTS = 4;

// These are shared by a thread's workers, as the callback is.
const called = new Queue<number>();
const byRequest = new Map<number, { operation: Operation<unknown>; owner: Requests }>();
let onCompletion: raw.ucp_send_nbx_callback_t | undefined;

/** Owns a worker's operations, from posting until UCX has finished with them. */
export class Requests {
  readonly #mapsLargePayloads = hasQuirk('crashesWithoutMemoryHandle');
  readonly #context: NativeContext;
  readonly #param: RequestParam;
  readonly #polled: Operation<unknown>[] = [];
  #withCallback = 0;

  constructor(context: NativeContext) {
    this.#context = context;
    // Every kind of completion callback has the request first, which is all that this one reads.
    onCompletion ??= raw.ucp_send_nbx_callback_t.register((request) => called.push(Number(request)));
    this.#param = new RequestParam(onCompletion, context.hasDevices);
  }

  get size(): number {
    return this.#polled.length + this.#withCallback;
  }

  /**
   * Some releases crash if a rendezvous fails on memory that they mapped themselves. We map a large payload for
   * them, and describe a small one as a list, which they never map.
   */
  safeForRendezvous(payload: Payload): Payload {
    return this.#mapsLargePayloads && payload.length < RENDEZVOUS_BYTES ? payload.asList() : payload;
  }

  /** Whether a call with that memory would map it all, however short the message. */
  mustMap(payload: Payload): boolean {
    if (
      !this.#mapsLargePayloads ||
      payload.parts !== undefined ||
      this.#context.mappings.find(payload) !== undefined
    )
      return false;
    return payload.length >= RENDEZVOUS_BYTES || (payload.onDevice && payload.length > 0);
  }

  /** Makes the call. Gives its status if it finished at once, and else the operation that `pending` makes. */
  start<T extends Operation<unknown>>(payload: Payload, call: NativeCall, pending: () => T): T | number {
    const polled = this.#polled.length < MAX_POLLED_REQUESTS;
    const region = this.#context.mappings.find(payload);
    const forThisCall = this.mustMap(payload) ? this.#map(payload) : undefined;
    const memory = region ?? forThisCall;
    const param = this.#param.reset(polled ? 0 : raw.UCP_OP_ATTR_FIELD_CALLBACK).describe(payload);
    const result = call(memory === undefined ? param : param.memoryHandle(memory.handle));
    const operation = result > 0 ? pending() : undefined;
    operation?.begin(result, payload, call, memory);
    forThisCall?.lease.release();
    if (operation === undefined) return result;
    if (polled) this.#polled.push(operation);
    else {
      byRequest.set(result, { operation, owner: this });
      this.#withCallback++;
    }
    return operation;
  }

  /** For an operation that was just cancelled, and whose call names its own request, which it thus keeps. */
  restart(operation: Operation<unknown>): void {
    operation.repeat(
      this.#param.reset(byRequest.has(operation.request) ? raw.UCP_OP_ATTR_FIELD_CALLBACK : 0),
    );
  }

  /** Completes what UCX has finished. Says whether there was any. */
  sweep(): boolean {
    const polled = this.#polled;
    let found = false;
    for (let index = 0; index < polled.length; index++) {
      const operation = polled[index]!;
      const status = operation.test();
      if (status === raw.UCS_INPROGRESS) continue;
      for (let later = index--; later < polled.length - 1; later++) polled[later] = polled[later + 1]!;
      polled.pop();
      operation.free();
      operation.end(status);
      found = true;
    }
    while (called.size > 0) {
      const entry = byRequest.get(called.shift()!);
      const status = entry?.operation.test() ?? raw.UCS_INPROGRESS;
      if (entry === undefined || status === raw.UCS_INPROGRESS) continue;
      byRequest.delete(entry.operation.request);
      entry.owner.#withCallback--;
      entry.operation.free();
      entry.operation.end(status);
      found = true;
    }
    return found;
  }

  /** Gives up all that is left. `destroyWorker` runs while their memory is still held. */
  abandon(fault: Fault, destroyWorker: () => void): void {
    const left = this.#polled.splice(0);
    for (const [request, { operation, owner }] of byRequest) {
      if (owner === this && byRequest.delete(request)) left.push(operation);
    }
    this.#withCallback = 0;
    for (const operation of left) operation.free();
    destroyWorker();
    for (const operation of left) operation.end(fault);
  }

  #map(payload: Payload): MemoryHandle | undefined {
    const { pointer, length, memoryType = raw.UCS_MEMORY_TYPE_HOST } = payload;
    try {
      return this.#context.map('map', { address: pointer, length, memory_type: memoryType }, payload);
    } catch {
      // The call goes ahead, and reports it if UCX cannot map the memory either.
      return undefined;
    }
  }
}
