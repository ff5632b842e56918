import { type Fault, faultError, statusError, statusFault } from '../common/errors.ts';
import { finishedWith } from '../common/progress/turn.ts';
import { Queue } from '../common/queue.ts';
import { Wait } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { endFullSocket } from '../workarounds/full-sockets.ts';
import { listeners, pendingCallback, purgeCallback, waiters } from './callbacks.ts';
import type { Engine, Sender } from './engine.ts';
import { checkStillAttached, lengthOf } from './pieces.ts';
import { Completion, type Operation, releaseLeases, Task } from './task.ts';

/** Most operations finish at once and leave their record untouched for the next. */
let spare: Completion | undefined;

const PEER_REMEDY = 'The peer has closed or died, or this process may not reach its memory.';
const PURGED: Fault = { code: 'UCS_ERR_CANCELED', reason: 'it was purged before it was sent' };

/** A native endpoint, and the operations that wait for it in the order of their calls. */
export class Channel implements Sender {
  readonly handle: raw.uct_ep_h;
  /** Resolves once the native endpoint is destroyed, or abandoned. */
  readonly ended = new Wait<void>();
  readonly #engine: Engine;
  readonly #onFailure: (fault: Fault) => void;
  readonly #queue = new Queue<Task>();
  readonly #inFlight = new Set<Task>();
  /** Our one place in UCX's pending queue, which stands for all of `#queue`. */
  readonly #request = raw.uct_pending_req_t.create({ func: pendingCallback() });
  #requestIsPending = false;
  #fault: Fault | undefined;
  #cancelled = false;
  #destroyed = false;
  #submitted = 0;
  #flushed = 0;

  constructor(engine: Engine, handle: raw.uct_ep_h, onFailure: (fault: Fault) => void) {
    this.handle = handle;
    this.#engine = engine;
    this.#onFailure = onFailure;
    engine.lease.acquire();
    listeners.set(handle, (status) => this.#failed(status));
    waiters.set(raw.addressOf(this.#request), () => {
      this.#requestIsPending = false;
      engine.ready.add(this);
    });
  }

  get queued(): number {
    return this.#queue.size;
  }

  get unflushed(): boolean {
    return this.#flushed < this.#submitted;
  }

  flush(signal: AbortSignal | undefined): Promise<void> {
    const upTo = this.#submitted + 1;
    const post = (completion: raw.uct_completion_t): number =>
      raw.uct_ep_flush(this.handle, raw.UCT_FLUSH_FLAG_LOCAL, completion);
    return this.submit(
      { name: 'flush', pieces: [], post, result: () => void (this.#flushed = upTo) },
      signal,
    );
  }

  submit<Result>(operation: Operation<Result>, signal: AbortSignal | undefined): Promise<Result> {
    this.#engine.wake();
    this.#submitted++;
    const isFirst = this.#queue.size === 0 && !this.#requestIsPending;
    const status = isFirst ? this.#post(operation) : raw.UCS_ERR_NO_RESOURCE;
    if (status === raw.UCS_OK) {
      releaseLeases(operation);
      return finishedWith(operation.result?.() as Result, lengthOf(operation.pieces));
    }
    const task = new Task(operation, signal, this.#dropAborted);
    if (status === raw.UCS_ERR_NO_RESOURCE) {
      this.#queue.push(task);
      if (isFirst) this.#awaitResources();
    } else {
      this.#follow(task, status);
    }
    this.#update();
    return task.promise as Promise<Result>;
  }

  resume(): boolean {
    if (this.#fault !== undefined) return this.#cancel();
    if (this.#requestIsPending) return false;
    const before = this.#queue.size;
    for (let task; (task = this.#queue.peek()) !== undefined && this.#retry(task);) this.#queue.shift();
    if (this.#queue.size > 0) this.#awaitResources();
    this.#update();
    return this.#queue.size < before;
  }

  /** Rejects what UCX has not taken on yet. Gives how many that were. */
  purge(fault = PURGED): number {
    const tasks = [...this.#queue.drain()];
    const count = tasks.filter((task) => !task.settled).length;
    for (const task of tasks) task.finish(faultError(fault, task.operation.name));
    this.#update();
    this.#engine.wake();
    return count;
  }

  checkPeer(): void {
    if (this.#fault !== undefined || !this.#engine.native.has(raw.UCT_IFACE_FLAG_EP_CHECK)) return;
    const status = raw.uct_ep_check(this.handle, 0, null);
    // Having no room for a probe says nothing about the peer.
    if (status < raw.UCS_OK && status !== raw.UCS_ERR_NO_RESOURCE) this.#failed(status);
  }

  /** Stops for good. The native endpoint lives until UCX has given back what is in flight. */
  end(fault: Fault): void {
    if (this.#fault !== undefined) return;
    this.#fault = fault;
    // This drops UCX's own requests too, so `purge` leaves ours in its queue, to be called in vain.
    raw.uct_ep_pending_purge(this.handle, purgeCallback(), null);
    this.purge(fault);
    this.#cancel();
  }

  /** Stops waiting for what UCX is slow to give back. Its memory stays held. */
  abandon(): void {
    for (const task of this.#inFlight) task.reject(faultError(this.#fault!, task.operation.name));
    this.ended.resolve();
    this.#engine.busy.delete(this);
    this.#engine.wake();
  }

  /** A queue of nothing but aborted operations must not keep the process alive. */
  readonly #dropAborted = (): void => {
    while (this.#queue.peek()?.settled) this.#queue.shift()!.finish();
    this.#update();
    this.#engine.wake();
  };

  #post(operation: Operation): number {
    return operation.post((spare ??= new Completion()).record);
  }

  /** Says whether the task is out of the queue's hands. */
  #retry(task: Task): boolean {
    if (task.settled) {
      task.finish();
      return true;
    }
    try {
      checkStillAttached(task.operation.pieces);
      const status = this.#post(task.operation);
      if (status === raw.UCS_ERR_NO_RESOURCE) return false;
      this.#follow(task, status);
    } catch (error) {
      task.finish(error);
    }
    return true;
  }

  #follow(task: Task, status: number): void {
    const { name } = task.operation;
    if (status !== raw.UCS_INPROGRESS)
      return task.finish(status === raw.UCS_OK ? undefined : statusError(status, name));
    const { address } = (task.completion = spare!);
    spare = undefined;
    this.#inFlight.add(task);
    listeners.set(address, (outcome) => {
      listeners.delete(address);
      this.#inFlight.delete(task);
      if (outcome !== raw.UCS_OK) task.operation.cutShort?.();
      task.finish(outcome === raw.UCS_OK ? undefined : faultError(this.#fault ?? statusFault(outcome), name));
      this.#update();
    });
  }

  #awaitResources(): void {
    const queues = this.#engine.native.has(raw.UCT_IFACE_FLAG_PENDING);
    this.#requestIsPending = queues && raw.uct_ep_pending_add(this.handle, this.#request, 0) === raw.UCS_OK;
    // UCX refuses the request if resources have come free meanwhile.
    if (!this.#requestIsPending) this.#engine.ready.add(this);
  }

  #failed(status: number): void {
    if (this.#fault === undefined) this.#onFailure(statusFault(status, PEER_REMEDY));
  }

  #cancel(): boolean {
    if (this.#inFlight.size > 0 && !this.#cancelled) {
      this.#cancelled =
        raw.uct_ep_flush(this.handle, raw.UCT_FLUSH_FLAG_CANCEL, null) !== raw.UCS_ERR_NO_RESOURCE;
      if (!this.#cancelled) this.#engine.ready.add(this);
    }
    return false;
  }

  #update(): void {
    const { busy, ready, lease } = this.#engine;
    if (this.#queue.size > 0 || this.#inFlight.size > 0) {
      if (this.#fault === undefined) busy.add(this);
      return;
    }
    busy.delete(this);
    ready.delete(this);
    if (this.#fault === undefined || this.#destroyed) return;
    listeners.delete(this.handle);
    waiters.delete(raw.addressOf(this.#request));
    endFullSocket(this.handle);
    raw.uct_ep_destroy(this.handle);
    this.#destroyed = true;
    this.ended.resolve();
    lease.release();
  }
}
