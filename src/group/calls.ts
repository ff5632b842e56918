// A group's calls run one at a time, in the order in which they were made. That order is the same on all ranks.

import { pin } from '../common/bytes.ts';
import { AbortError, UcxError } from '../common/errors.ts';
import { Queue } from '../common/queue.ts';
import { Wait, watchSignal } from '../common/wait.ts';
import { timers } from '../os/timers.ts';
import { failureOf, GroupError, messageOf, type Failure } from './failure.ts';
import type { Mesh } from './mesh.ts';
import { Poller, type Pending } from './polling.ts';
import { UccError } from './ucc/context.ts';

/** A call's body. It yields what it waits for, and gets a promise's value back. */
export type Steps<T> = Generator<Pending | Promise<unknown>, T, unknown>;

export interface Limits {
  signal: AbortSignal | undefined;
  timeout: number;
}

export const NO_LIMITS: Limits = { signal: undefined, timeout: Infinity };

/** UCX can notice a death before the news of whose it was has come. */
export const NEWS_MS = 1000;

/** A call that is ready to be queued. */
export interface Work<T> {
  readonly name: string;
  readonly steps: Steps<T>;
  /** The caller's memory that the steps use. */
  readonly views?: readonly (ArrayBufferView | undefined)[];
  /** The call with its arguments. */
  readonly text?: string;
  /** Its place among the group's calls. */
  readonly ordinal: number;
}

class Call extends Wait<unknown> {
  readonly work: Work<unknown>;
  pending: Pending | undefined;
  stopWatching: (() => void) | undefined;
  /** The timeout that has passed. */
  missed: number | undefined;

  constructor(work: Work<unknown>) {
    super();
    this.work = work;
  }

  errorFor(failure: Failure): Error {
    const { name } = this.work;
    if (this.missed === undefined) return new GroupError(failure, name);
    const reason = `it did not complete in ${this.missed} ms, which ends the group: ${failure.reason}`;
    return new UcxError('UCS_ERR_TIMED_OUT', name, reason);
  }
}

/** A card can still write to the buffers of a collective that was given up, so they are never freed. */
const abandoned: Call[] = [];

export class CallQueue {
  readonly poller = new Poller();
  readonly #mesh: Mesh;
  readonly #blame: (work: Work<unknown>) => Promise<Failure>;
  readonly #calls = new Queue<Call>();
  readonly #resume = (): void => this.#advance(undefined);

  /** `blame` finds out why a call has timed out. */
  constructor(mesh: Mesh, blame: (work: Work<unknown>) => Promise<Failure>) {
    this.#mesh = mesh;
    this.#blame = blame;
  }

  get size(): number {
    return this.#calls.size;
  }

  get running(): Work<unknown> | undefined {
    return this.#calls.peek()?.work;
  }

  add<T>(work: Work<T>, limits: Limits): Promise<T> {
    if (this.#mesh.failure) return Promise.reject(new GroupError(this.#mesh.failure, work.name));
    const call = new Call(work);
    this.#calls.push(call);
    if (limits !== NO_LIMITS) this.#watch(call, limits);
    if (this.#calls.size === 1) this.#advance(undefined);
    if (!call.settled) for (const view of work.views ?? []) if (view) pin(view);
    return call.promise as Promise<T>;
  }

  /** Rejects every call, and says whether there was one. UCC is not touched again. */
  end(failure: Failure): boolean {
    const calls = [...this.#calls.drain()];
    if (calls[0]?.pending) abandoned.push(calls[0]);
    for (const call of calls) {
      call.stopWatching?.();
      if (!call.settled) call.reject(call.errorFor(failure));
    }
    return calls.length > 0;
  }

  /** The other ranks are waiting for this call, so giving it up ends the group. */
  #watch(call: Call, { signal, timeout }: Limits): void {
    const abort = (): void => {
      call.reject(new AbortError(signal!.reason));
      this.#mesh.fail(failureOf(this.#mesh.rank, `aborted its ${call.work.name}`));
    };
    const timeOut = async (): Promise<void> => {
      call.missed = timeout;
      const failure = await this.#blame(call.work);
      if (!call.settled) this.#mesh.fail(failure);
    };
    if (signal?.aborted) return abort();
    const unwatch = signal && watchSignal(signal, abort);
    const timer = timeout === Infinity ? undefined : timers.setTimeout(() => void timeOut(), timeout);
    call.stopWatching = () => {
      unwatch?.();
      timers.clearTimeout(timer);
    };
  }

  #advance(input: unknown): void {
    for (let call; (call = this.#calls.peek()); input = undefined) {
      try {
        if (call.pending && !this.poller.poll(call.pending)) return this.poller.later(this.#resume);
        call.pending = undefined;
        const { done, value } = call.work.steps.next(input);
        if (done) {
          this.#calls.shift();
          call.stopWatching?.();
          call.resolve(value);
        } else if (value instanceof Promise) {
          const current = call;
          return void value.then(
            (result) => this.#advance(result),
            (error) => this.#fail(current, error),
          );
        } else {
          call.pending = value;
        }
      } catch (error) {
        return this.#fail(call, error);
      }
    }
  }

  #fail(call: Call, error: unknown): void {
    if (this.#mesh.failure) return;
    const fail = () =>
      this.#mesh.fail(failureOf(this.#mesh.rank, `failed in ${call.work.name}: ${messageOf(error)}`));
    if (!(error instanceof UccError)) return fail();
    const timer = timers.setTimeout(fail, NEWS_MS);
    const { stopWatching } = call;
    call.stopWatching = () => {
      stopWatching?.();
      timers.clearTimeout(timer);
    };
  }
}
