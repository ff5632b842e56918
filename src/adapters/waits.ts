import { Chain } from '../common/chain.ts';
import { AbortError, isOrderlyEnd } from '../common/errors.ts';
import { ignore, Wait, waitFor } from '../common/wait.ts';

export { ignore };

/** Settles as `work` does, unless the signal aborts first. The work itself goes on. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return signal === undefined ? work : waitFor(work.catch(ignore), signal).then(() => work);
}

/** `abortable`, which also gives up after a time. Unlike `setDeadline`, that does not keep the process alive. */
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
  return abortable(Promise.race([work, deadline]), signal).finally(() => clearTimeout(timer));
}

/** Yields what `next` gives until either end closes. */
export async function* untilClosed<T>(next: () => Promise<T>): AsyncGenerator<T, void, undefined> {
  try {
    for (;;) yield await next();
  } catch (error) {
    if (!isOrderlyEnd(error)) throw error;
  }
}

/** Runs tasks one at a time, in call order, so that the messages of one never come between another's. */
export class Turns {
  readonly #line = new Chain<Wait<void> | undefined>();

  get idle(): boolean {
    return this.#line.first === undefined;
  }

  /** A task whose signal aborts before its turn never runs. The signal must come from `signalOf`. */
  async run<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const turn = this.idle ? undefined : new Wait<void>(signal);
    const place = this.#line.push(turn);
    try {
      if (turn !== undefined) await turn.promise;
      if (signal?.aborted) throw new AbortError(signal.reason);
      return await task();
    } finally {
      this.#line.remove(place);
      this.#line.first?.item?.resolve();
    }
  }
}
