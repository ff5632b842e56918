import { checkOptionNames, checkTimeout, wrongType } from './arguments.ts';
import {
  closedFault,
  type Fault,
  faultError,
  type PeerName,
  UcxError,
  withCallers,
  withPeer,
} from './errors.ts';
import { setDeadline, type WaitOptions, watchSignal } from './wait.ts';

export const DEFAULT_TIMEOUT_MS = 10_000;

export interface CloseOptions extends WaitOptions {
  /** Milliseconds until the end is forced. Default 10,000; `Infinity` waits for good. */
  timeout?: number | undefined;
}

/** The one way that anything closes: once, children first, and by force when the deadline passes. */
export abstract class Resource implements AsyncDisposable {
  readonly #noun: string;
  readonly #parent: Resource | undefined;
  readonly #children = new Set<Resource>();
  #closing: { done: Promise<void>; force: AbortController } | undefined;
  #finished = false;
  #fault: Fault | undefined;

  /** @internal */
  constructor(noun: string, parent?: Resource) {
    this.#noun = noun;
    this.#parent = parent;
    if (parent !== undefined) parent.#children.add(this);
  }

  /**
   * Closes this and all that it made. Calling it again is harmless.
   *
   * If the signal aborts or the timeout passes first, the end is forced and this rejects, with an
   * `AbortError` or with `UCS_ERR_TIMED_OUT`; data still on its way may then be lost.
   */
  async close(options?: CloseOptions): Promise<void> {
    checkOptionNames(options, ['signal', 'timeout']);
    const timeout = checkTimeout(options?.timeout ?? DEFAULT_TIMEOUT_MS);
    const signal = options?.signal;
    if (signal !== undefined && !(signal instanceof AbortSignal))
      throw wrongType('signal', 'an AbortSignal', signal);
    if (this.#finished) return;
    const { done, force } = this.#startClosing();
    const callOff = setDeadline(force, signal, timeout, () => {
      const reason = `the ${this.#noun} was forced to close after ${timeout} ms, so data may be lost`;
      return new UcxError('UCS_ERR_TIMED_OUT', 'close', reason);
    });
    try {
      await done;
    } catch (error) {
      throw withCallers(withPeer(error, this.peer));
    } finally {
      callOff();
    }
  }

  /** The same as `close()`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** Set from the moment that closing starts. @internal */
  get fault(): Fault | undefined {
    return this.#fault;
  }

  /** For its errors. @internal */
  protected get peer(): PeerName | undefined {
    return this.#parent?.peer;
  }

  /** @internal */
  checkOpen(operation: string): void {
    if (this.#fault !== undefined) throw withPeer(faultError(this.#fault, operation), this.peer);
  }

  /** Closes by force because of `fault`, which later calls report. @internal */
  fail(fault: Fault): void {
    this.#fault ??= fault;
    const { done, force } = this.#startClosing();
    force.abort(faultError(fault, 'close'));
    done.catch(() => {});
  }

  /** Lets the parent forget something that ended by itself. @internal */
  protected detach(): void {
    if (this.#parent !== undefined) this.#parent.#children.delete(this);
  }

  /** Runs at once when closing starts, before the children close. @internal */
  protected stop(): void {}

  /** Frees what this holds, after its children. Must finish promptly once `force` aborts. @internal */
  protected abstract release(force: AbortSignal): Promise<void> | void;

  #startClosing(inherited?: Fault): { done: Promise<void>; force: AbortController } {
    if (this.#closing === undefined) {
      this.#fault ??= inherited ?? closedFault(this.#noun);
      const force = new AbortController();
      this.#closing = { force, done: this.#run(force.signal) };
    }
    return this.#closing;
  }

  async #run(force: AbortSignal): Promise<void> {
    this.stop();
    const children = [...this.#children].map((child) => child.#startClosing(this.fault));
    const unwatch = watchSignal(force, () => children.forEach((child) => child.force.abort(force.reason)));
    // A peer that died meanwhile is its endpoint's news, so a parent reports only its own forced end.
    const outcomes = await Promise.allSettled(children.map((child) => child.done));
    const forced = force.aborted && outcomes.some(({ status }) => status === 'rejected');
    unwatch();
    try {
      await this.release(force);
    } finally {
      this.#finished = true;
      this.detach();
    }
    if (forced) throw force.reason;
  }
}

/** A resource whose pending work keeps the process alive, as a socket's does. */
export abstract class Referenced extends Resource {
  #referenced = true;

  /** Lets this keep the process alive while it listens or has work pending, which is the default. */
  ref(): this {
    return this.#setReferenced(true);
  }

  /** Lets the process exit in spite of this. */
  unref(): this {
    return this.#setReferenced(false);
  }

  /** @internal */
  get referenced(): boolean {
    return this.#referenced;
  }

  /** Has progress ask again what keeps the process alive. @internal */
  protected abstract referenceChanged(): void;

  #setReferenced(referenced: boolean): this {
    this.#referenced = referenced;
    this.referenceChanged();
    return this;
  }
}
