import { UcxError } from '../common/errors.ts';

/** Iterates over what `take` gives until it rejects with an end. Needs fewer promises than a generator. */
export function iterate<T>(
  take: () => Promise<T>,
  isEnd: (code: string) => boolean,
): AsyncIterableIterator<T> {
  const onValue = (value: T): IteratorResult<T> => ({ done: false, value });
  const onError = (error: unknown): IteratorResult<T> => {
    if (error instanceof UcxError && isEnd(error.code)) return { done: true, value: undefined };
    throw error;
  };
  return {
    next: () => take().then(onValue, onError),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
