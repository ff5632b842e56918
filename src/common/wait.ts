import { timers } from '../os/timers.ts';
import { checkOptions, wrongType } from './arguments.ts';
import { AbortError, withCallers } from './errors.ts';

/** What every wait takes. */
export interface WaitOptions {
  /** Aborting rejects the wait with an `AbortError` whose `cause` is the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** Checks a call's options and gives its signal. Throws if that is aborted already. */
export function signalOf(options: WaitOptions | undefined): AbortSignal | undefined {
  if (options === undefined) return undefined;
  checkOptions(options);
  const { signal } = options;
  if (signal === undefined) return undefined;
  if (!(signal instanceof AbortSignal)) throw wrongType('signal', 'an AbortSignal', signal);
  if (signal.aborted) throw new AbortError(signal.reason);
  return signal;
}

// One listener per signal: an EventTarget warns at eleven, and adds them in quadratic time.
const watchers = new WeakMap<AbortSignal, Set<() => void>>();

function notifyWatchers(this: AbortSignal): void {
  for (const watcher of watchers.get(this) ?? []) watcher();
}

/** Calls `watcher` when the signal aborts. Returns the function that stops watching. */
export function watchSignal(signal: AbortSignal, watcher: () => void): () => void {
  const group = watchers.get(signal) ?? new Set();
  if (group.size === 0) {
    watchers.set(signal, group);
    signal.addEventListener('abort', notifyWatchers);
  }
  group.add(watcher);
  return () => {
    if (group.delete(watcher) && group.size === 0) signal.removeEventListener('abort', notifyWatchers);
  };
}

export const ignore = (): void => {};
/** One executor for all promises, which saves each a closure. */
const captured = { resolve: ignore as (value: never) => void };

function capture(resolve: (value: never) => void): void {
  captured.resolve = resolve;
}

/** V8 finds those that await a promise only from inside an async function that the promise has come to follow. */
async function rejectedCall(error: unknown): Promise<never> {
  await Promise.resolve().then();
  throw withCallers(error);
}

/** A promise that is settled from outside, at most once, and that a signal can abort. */
export class Wait<T> {
  readonly promise: Promise<T>;
  settled = false;
  readonly #resolve: (value: never) => void;
  #unwatch: (() => void) | undefined;

  constructor(signal?: AbortSignal) {
    this.promise = new Promise(capture);
    this.#resolve = captured.resolve;
    captured.resolve = ignore;
    if (signal !== undefined) this.#watch(signal);
  }

  resolve(value: T): void {
    this.#settle();
    this.#resolve(value as never);
  }

  reject(error: unknown): void {
    if (this.settled) return;
    this.#settle();
    this.#resolve(rejectedCall(error) as never);
  }

  /** What the signal does. Waits that have something to undo override it. */
  protected abort(error: Error): void {
    this.reject(error);
  }

  #watch(signal: AbortSignal): void {
    this.#unwatch = watchSignal(signal, () => this.abort(new AbortError(signal.reason)));
  }

  #settle(): void {
    this.settled = true;
    this.#unwatch?.();
  }
}

/** Waits for `work`, which must not reject, as a caller's signal allows. */
export function waitFor(work: Promise<unknown>, signal: AbortSignal | undefined): Promise<void> {
  const wait = new Wait<void>(signal);
  if (signal?.aborted) wait.reject(new AbortError(signal.reason));
  void work.then(() => wait.resolve());
  return wait.promise;
}

/** Settles as `work` does, or rejects with the signal's reason if that comes first. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    void work.then(resolve, reject).finally(watchSignal(signal, abort));
  });
}

/** Aborts `controller` when `signal` does or the time is up. Returns the function that calls both off. */
export function setDeadline(
  controller: AbortController,
  signal: AbortSignal | undefined,
  timeout: number,
  timedOut: () => Error,
): () => void {
  const abort = (): void => controller.abort(new AbortError(signal?.reason));
  if (signal?.aborted) abort();
  const unwatch = signal && watchSignal(signal, abort);
  // With no deadline the timer only keeps the process alive.
  const timer =
    timeout === Infinity
      ? timers.setInterval(() => {}, 2 ** 30)
      : timers.setTimeout(() => controller.abort(timedOut()), timeout);
  return () => {
    unwatch?.();
    timers.clearTimeout(timer);
  };
}
