import { clearTimeout, setTimeout } from 'node:timers';
import { Chain } from '../common/chain.ts';
import { AbortError } from '../common/errors.ts';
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

/** `Turns` for each key that is in use. */
export class TurnsByKey<Key> {
  readonly #turns = new Map<Key, Turns>();

  async run<T>(key: Key, task: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    const turns = this.#turns.get(key) ?? new Turns();
    this.#turns.set(key, turns);
    try {
      return await turns.run(task, signal);
    } finally {
      if (turns.idle && this.#turns.get(key) === turns) this.#turns.delete(key);
    }
  }
}
