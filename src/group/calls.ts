// A group's calls run one at a time, in the order in which they were made. That order is the same on all ranks.

import { pin } from '../common/bytes.ts';
import { AbortError, UcxError } from '../common/errors.ts';
import { Wait, watchSignal } from '../common/wait.ts';
import { timers } from '../os/timers.ts';
import { failureOf, GroupError, messageOf, type Failure } from './failure.ts';
import type { Mesh } from './mesh.ts';
import { Poller, type Pending } from './polling.ts';
import { UccError } from './ucc/context.ts';
import type { Reusable } from './ucc/request.ts';

/** A call's body. It yields what it waits for, and gets a promise's value back. */
export type Steps<T> = Generator<Pending | Promise<unknown>, T, unknown>;

export interface Limits {
  signal: AbortSignal | undefined;
  timeout: number;
}

export const NO_LIMITS: Limits = { signal: undefined, timeout: Infinity };

/** UCC can notice a death before the news of whose it was has come. */
const NEWS_MS = 1000;

class Call extends Wait<unknown> {
  readonly name: string;
  readonly steps: Steps<unknown>;
  pending: Pending | undefined;
  stopWatching: (() => void) | undefined;

  constructor(name: string, steps: Steps<unknown>) {
    super();
    this.name = name;
    this.steps = steps;
  }
}

/** A card can still write to the buffers of a collective that was given up, so they are never freed. */
const abandoned: Call[] = [];

function* finishRepeat<T extends NodeJS.TypedArray>(
  request: Pending,
  memory: NodeJS.TypedArray,
  data: T,
  thrown: unknown,
): Steps<T> {
  if (thrown instanceof Error) throw thrown;
  yield request;
  data.set(memory as never);
  return data;
}

export class CallQueue {
  readonly #mesh: Mesh;
  readonly #calls: Call[] = [];
  readonly #poller = new Poller();
  readonly #resume = (): void => this.#advance(undefined);

  constructor(mesh: Mesh) {
    this.#mesh = mesh;
  }

  /** `views` are the caller's memory that the steps use. */
  add<T>(
    name: string,
    steps: Steps<T>,
    limits: Limits,
    views: readonly (ArrayBufferView | undefined)[] = [],
  ): Promise<T> {
    if (this.#mesh.failure) return Promise.reject(new GroupError(this.#mesh.failure, name));
    const call = new Call(name, steps);
    const isFirst = this.#calls.push(call) === 1;
    if (limits !== NO_LIMITS) this.#watch(call, limits);
    if (isFirst) this.#advance(undefined);
    if (!call.settled) for (const view of views) if (view) pin(view);
    return call.promise as Promise<T>;
  }

  get isIdle(): boolean {
    return this.#calls.length === 0;
  }

  /** Runs a persistent request on a copy of `data`, on an idle queue. If it completes at once, it is never queued. */
  repeat<T extends NodeJS.TypedArray>(name: string, { request, memory }: Reusable, data: T): Promise<T> {
    let thrown: unknown;
    memory.set(data as never);
    try {
      if (this.#poller.poll(request.post())) {
        data.set(memory as never);
        return Promise.resolve(data);
      }
    } catch (error) {
      thrown = error;
    }
    return this.add(name, finishRepeat(request, memory, data, thrown), NO_LIMITS, [data]);
  }

  /** Rejects every call, and says whether there was one. UCC is not touched again. */
  end(failure: Failure): boolean {
    const calls = this.#calls.splice(0);
    if (calls[0]?.pending) abandoned.push(calls[0]);
    for (const call of calls) {
      call.stopWatching?.();
      if (!call.settled) call.reject(new GroupError(failure, call.name));
    }
    return calls.length > 0;
  }

  /** The other ranks are waiting for this call, so giving it up ends the group. */
  #watch(call: Call, { signal, timeout }: Limits): void {
    const giveUp = (error: Error, what: string): void => {
      call.reject(error);
      this.#mesh.fail(failureOf(this.#mesh.rank, what));
    };
    const abort = () => giveUp(new AbortError(signal!.reason), `aborted its ${call.name}`);
    const timeOut = () =>
      giveUp(
        new UcxError(
          'UCS_ERR_TIMED_OUT',
          call.name,
          `it did not complete in ${timeout} ms, which ends the group`,
        ),
        `timed out in ${call.name}`,
      );
    if (signal?.aborted) return abort();
    const unwatch = signal && watchSignal(signal, abort);
    const timer = timeout === Infinity ? undefined : timers.setTimeout(timeOut, timeout);
    call.stopWatching = () => {
      unwatch?.();
      timers.clearTimeout(timer);
    };
  }

  #advance(input: unknown): void {
    for (let call; (call = this.#calls[0]); input = undefined) {
      try {
        if (call.pending && !this.#poller.poll(call.pending)) return this.#poller.later(this.#resume);
        call.pending = undefined;
        const { done, value } = call.steps.next(input);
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
      this.#mesh.fail(failureOf(this.#mesh.rank, `failed in ${call.name}: ${messageOf(error)}`));
    if (!(error instanceof UccError)) return fail();
    const timer = timers.setTimeout(fail, NEWS_MS);
    const { stopWatching } = call;
    call.stopWatching = () => {
      stopWatching?.();
      timers.clearTimeout(timer);
    };
  }
}
