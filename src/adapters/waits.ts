import { UcxError } from '../api/index.ts';

export const ignore = (): void => {};

/** Whether `error` only says that one end or the other has closed the connection. */
export function isCleanEnd(error: unknown): boolean {
  return error instanceof UcxError && (error.code === 'ERR_UCX_ENDED' || error.code === 'ERR_UCX_CLOSED');
}

function abortError({ reason }: AbortSignal): Error {
  const error = new Error('The operation was aborted', { cause: reason });
  return Object.assign(error, { name: 'AbortError', code: 'ABORT_ERR' });
}

export function checkSignal(signal: AbortSignal | undefined): void {
  if (signal === undefined) return;
  if (!(signal instanceof AbortSignal)) throw new TypeError('signal must be an AbortSignal');
  if (signal.aborted) throw abortError(signal);
}

// A signal warns at its eleventh listener, and on Node 20 keeps a record of every `AbortSignal.any` made from it.
const watchers = new WeakMap<AbortSignal, Set<() => void>>();

function watchersOf(signal: AbortSignal): Set<() => void> {
  if (!watchers.has(signal)) {
    const group = new Set<() => void>();
    watchers.set(signal, group);
    signal.addEventListener('abort', () => group.forEach((watcher) => watcher()), { once: true });
  }
  return watchers.get(signal)!;
}

/** Stops waiting for `work` when the signal aborts. The work itself goes on. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (signal === undefined) return work;
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(abortError(signal));
    if (signal.aborted) onAbort();
    const group = watchersOf(signal).add(onAbort);
    void work.then(resolve, reject).finally(() => group.delete(onAbort));
  });
}

/** `unlessAborted`, which also gives up after a time, with the error that `overdue` makes. */
export function inTime<T>(
  work: Promise<T>,
  signal: AbortSignal | undefined,
  milliseconds: number,
  overdue: () => Error,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    if (milliseconds !== Infinity) timer = setTimeout(() => reject(overdue()), milliseconds).unref();
  });
  return unlessAborted(Promise.race([work, deadline]), signal).finally(() => clearTimeout(timer));
}

/** Yields what `next` gives until either end closes. */
export async function* untilClosed<T>(next: () => Promise<T>): AsyncGenerator<T, void, undefined> {
  try {
    for (;;) yield await next();
  } catch (error) {
    if (!isCleanEnd(error)) throw error;
  }
}

/** Runs tasks one at a time, in call order, so that the messages of one never come between another's. */
export class Turns {
  #last: Promise<unknown> | undefined;
  #pending = 0;

  get idle(): boolean {
    return this.#pending === 0;
  }

  /** A task whose signal aborts before its turn never runs. */
  async run<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    checkSignal(signal);
    const previous = this.#last;
    let finish!: (after: Promise<unknown> | undefined) => void;
    const mine = new Promise((resolve) => (finish = resolve));
    this.#last = mine;
    this.#pending++;
    try {
      if (previous !== undefined) await unlessAborted(previous, signal);
      return await task();
    } finally {
      if (--this.#pending === 0) this.#last = undefined;
      finish(previous);
    }
  }
}

/** What a listener throws must not turn into a rejection. */
export function throwUncaught(error: unknown): void {
  process.nextTick(() => {
    throw error;
  });
}
