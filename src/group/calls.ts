// A group's calls run one at a time, in the order in which they were made. That order is the same on all ranks.

import { pin } from '../common/bytes.ts';
import { AbortError, UcxError } from '../common/errors.ts';
import { Queue } from '../common/queue.ts';
import { Wait, watchSignal } from '../common/wait.ts';
import { timers } from '../os/timers.ts';
import type { Signature } from './agreement.ts';
import * as lender from './background/lender.ts';
import { record } from './background/recording.ts';
import { Disagreement } from './background/steps.ts';
import type { Elements } from './elements.ts';
import { failureOf, GroupError, messageOf, type Failure } from './failure.ts';
import type { Mesh } from './mesh.ts';
import { Poller, startSlice, type Pending, type Steps } from './polling.ts';
import type { Request } from './ucc/request.ts';
import { UccError } from './ucc/status.ts';

export interface Limits {
  signal: AbortSignal | undefined;
  timeout: number;
}

export const NO_LIMITS: Limits = { signal: undefined, timeout: Infinity };

/** UCX can notice a death before the news of whose it was has come. */
export const NEWS_MS = 1000;

/** From this size on, a call is lent before it starts: one poll of it could hold the caller up for milliseconds. */
const LONG_POLL_BYTES = 4 * 1024 * 1024;

/** A call that is ready to be queued. A `Plan` says what the optional fields mean. */
export interface Work<T> {
  readonly name: string;
  readonly steps: Steps<T>;
  readonly signature?: Signature;
  readonly buffers?: readonly (Elements | undefined)[];
  readonly result?: (() => T) | undefined;
  readonly isOpenEnded?: boolean | undefined;
  /** The size of its largest buffer. A call without it is never lent. */
  readonly bytes?: number | undefined;
  /** Its place among the group's calls. */
  readonly ordinal: number;
}

class Call extends Wait<unknown> {
  readonly work: Work<unknown>;
  pending: Pending | undefined;
  /** For the steps, what their promise gave. Once they have ended, what they gave. */
  value: unknown;
  loan: lender.Loan | undefined;
  stopWatching: (() => void) | undefined;
  /** The timeout that has passed. */
  missed: number | undefined;

  constructor(work: Work<unknown>) {
    super();
    this.work = work;
    for (const buffer of work.buffers ?? []) buffer?.lease?.acquire();
  }

  override resolve(value: unknown): void {
    if (!this.settled) this.letGo();
    super.resolve(value);
  }

  letGo(): void {
    for (const buffer of this.work.buffers ?? []) buffer?.lease?.release();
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

let queues = 0;

export class CallQueue {
  readonly poller = new Poller();
  readonly #id = queues++;
  readonly #mesh: Mesh;
  readonly #blame: (work: Work<unknown>) => Promise<Failure>;
  readonly #refuse: (own: Signature) => Promise<Failure>;
  /** The first calls, if the background thread may run them too. */
  readonly #lent = new Queue<Call>();
  readonly #kept = new Queue<Call>();
  /** The last call that is worth lending, with all that are ahead of it. */
  #lendUpTo = 0;
  /** Whether a call has failed, and only waits to hear why. */
  #isStuck = false;
  #isScheduled = false;

  /** `blame` finds out why a call has timed out, and `refuse` how the ranks' calls differ. */
  constructor(
    mesh: Mesh,
    blame: (work: Work<unknown>) => Promise<Failure>,
    refuse: (own: Signature) => Promise<Failure>,
  ) {
    this.#mesh = mesh;
    this.#blame = blame;
    this.#refuse = refuse;
  }

  get size(): number {
    return this.#lent.size + this.#kept.size;
  }

  get running(): Work<unknown> | undefined {
    return (this.#lent.peek() ?? this.#kept.peek())?.work;
  }

  add<T>(work: Work<T>, limits: Limits): Promise<T> {
    if (this.#mesh.failure) return Promise.reject(new GroupError(this.#mesh.failure, work.name));
    const call = new Call(work);
    const { bytes = 0, isOpenEnded = false } = work;
    if (lender.isWorthLending(bytes, isOpenEnded)) this.#lendUpTo = work.ordinal;
    this.#kept.push(call);
    if (limits !== NO_LIMITS) this.#watch(call, limits);
    if (this.size === 1 && !this.#isScheduled) {
      if (bytes < LONG_POLL_BYTES) this.#advance();
      else this.#later(0);
    }
    if (call.settled) return call.promise as Promise<T>;
    for (const buffer of work.buffers ?? []) if (buffer?.view) pin(buffer.view);
    this.#lend();
    return call.promise as Promise<T>;
  }

  /** Rejects every call that has not finished, and says whether there was one. UCC is not touched again. */
  end(failure: Failure): boolean {
    return lender.withUccHeld(() => {
      this.#settleLoans();
      const calls = [...this.#lent.drain(), ...this.#kept.drain()];
      if (calls[0] && (calls[0].pending || calls[0].loan || this.#isStuck)) abandoned.push(calls[0]);
      for (const call of calls) {
        call.loan?.end();
        call.stopWatching?.();
        if (call !== abandoned.at(-1)) call.letGo();
        if (!call.settled) call.reject(call.errorFor(failure));
      }
      return calls.length > 0;
    });
  }

  /** The other ranks are waiting for this call, so giving it up ends the group. */
  #watch(call: Call, { signal, timeout }: Limits): void {
    const abort = (): void =>
      lender.withUccHeld(() => {
        this.#settleLoans();
        if (call.settled) return;
        call.reject(new AbortError(signal!.reason));
        this.#mesh.fail(failureOf(this.#mesh.rank, `aborted its ${call.work.name}`));
      });
    const timeOut = async (): Promise<void> => {
      call.missed = timeout;
      const failure = await this.#blame(call.work);
      lender.withUccHeld(() => {
        this.#settleLoans();
        if (!call.settled) this.#mesh.fail(failure);
      });
    };
    if (signal?.aborted) return abort();
    const unwatch = signal && watchSignal(signal, abort);
    const timer = timeout === Infinity ? undefined : timers.setTimeout(() => void timeOut(), timeout);
    call.stopWatching = () => {
      unwatch?.();
      timers.clearTimeout(timer);
    };
  }

  /** Records what is left of each call, for as far as that is possible and of use. */
  #lend(): void {
    for (let call; !this.#isStuck && (call = this.#kept.peek());) {
      const { steps, bytes, ordinal } = call.work;
      if (bytes === undefined || (ordinal > this.#lendUpTo && this.#lent.size === 0)) return;
      try {
        const [recorded, value] = record(steps as Iterator<Request>, call.pending as Request | undefined);
        call.value = value;
        call.loan = new lender.Loan(this.#id, recorded);
      } catch (error) {
        return this.#fail(call, error);
      }
      this.#lent.push(this.#kept.shift()!);
    }
  }

  #later(rest = this.poller.rest()): void {
    this.#isScheduled = true;
    lender.expectPollIn(rest);
    if (rest === 0) timers.setImmediate(this.#wake);
    else timers.setTimeout(this.#wake, rest);
  }

  readonly #wake = (): void => {
    this.#isScheduled = false;
    startSlice();
    this.#advance();
  };

  #advance(): void {
    if (!lender.tryToHoldUcc()) return this.#later(0);
    try {
      this.#run();
      this.#lend();
    } finally {
      lender.releaseUcc();
    }
  }

  #run(): void {
    for (let call; (call = this.#lent.peek() ?? this.#kept.peek());) {
      try {
        if (call.loan) {
          while (!call.loan.tape.isFinished) if (!this.poller.poll(call.loan.tape)) return this.#later();
          this.#settleLoans();
          continue;
        }
        if (call.pending && !this.poller.poll(call.pending)) return this.#later();
        call.pending = undefined;
        const { done, value } = call.work.steps.next(call.value);
        if (done) {
          call.value = value;
          this.#settle(this.#kept);
        } else if (value instanceof Promise) return this.#await(call, value);
        else call.pending = value;
      } catch (error) {
        return this.#fail(call, error);
      }
    }
  }

  #await(call: Call, promise: Promise<unknown>): void {
    promise.then(
      (value) => ((call.value = value), this.#advance()),
      (error: unknown) => this.#fail(call, error),
    );
  }

  #settleLoans(): void {
    while (this.#lent.peek()?.loan!.tape.isFinished) this.#settle(this.#lent);
  }

  #settle(calls: Queue<Call>): void {
    const call = calls.shift()!;
    call.loan?.end();
    call.stopWatching?.();
    try {
      call.resolve(call.work.result ? call.work.result() : call.value);
    } catch (error) {
      // The ranks are still in step.
      call.reject(error);
    }
  }

  #fail(call: Call, error: unknown): void {
    this.#isStuck = true;
    if (this.#mesh.failure) return;
    const fail = () =>
      this.#mesh.fail(failureOf(this.#mesh.rank, `failed in ${call.work.name}: ${messageOf(error)}`));
    if (error instanceof Disagreement)
      return void this.#refuse(call.work.signature!).then((failure) => this.#mesh.fail(failure), fail);
    if (!(error instanceof UccError)) return fail();
    const timer = timers.setTimeout(fail, NEWS_MS);
    const { stopWatching } = call;
    call.stopWatching = () => {
      stopWatching?.();
      timers.clearTimeout(timer);
    };
  }
}
