import { isOrderlyEnd } from '../common/errors.ts';

/** Iterates over what `take` gives until it rejects with an orderly end. Needs fewer promises than a generator. */
export function iterate<T>(take: () => Promise<T>): AsyncIterableIterator<T> {
  const onValue = (value: T): IteratorResult<T> => ({ done: false, value });
  const onError = (error: unknown): IteratorResult<T> => {
    if (isOrderlyEnd(error)) return { done: true, value: undefined };
    throw error;
  };
  return {
    next: () => take().then(onValue, onError),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
