import { isOrderlyEnd } from './errors.ts';
import { finishedWith } from './progress/turn.ts';

/** Iterates over what `take` gives until it fails with an orderly end. Needs fewer promises than a generator. */
export function iterate<T>(take: () => T | Promise<T>): AsyncIterableIterator<T> {
  const onValue = (value: T): IteratorResult<T> => ({ done: false, value });
  const onError = (error: unknown): IteratorResult<T> => {
    if (isOrderlyEnd(error)) return { done: true, value: undefined };
    throw error;
  };
  return {
    next() {
      try {
        const taken = take();
        if (taken instanceof Promise) return taken.then(onValue, onError);
        return finishedWith(onValue(taken), taken instanceof Uint8Array ? taken.length : 0);
      } catch (error) {
        return Promise.reject(error).catch(onError);
      }
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
