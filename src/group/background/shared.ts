// What a thread that makes calls shares with its background thread.

import type { MessagePort } from 'node:worker_threads';

/** The places in `words`. */
export const WORD = {
  /** 1 while a thread holds UCC, which takes one caller at a time for all its contexts. */
  lock: 0,
  /** Counts the times that the caller has asked for UCC. */
  beat: 1,
  /** Counts the tapes that it has lent. */
  loans: 2,
  /** The milliseconds that it means to sleep before its next poll. */
  rest: 3,
};

export interface Shared {
  readonly words: Int32Array;
  /** The address of the first tape. */
  readonly first: Float64Array;
  /** Takes the entries of `allocated` to the caller. */
  readonly port: MessagePort;
}

export const tryLock = (words: Int32Array): boolean => Atomics.compareExchange(words, WORD.lock, 0, 1) === 0;

export function unlock(words: Int32Array): void {
  Atomics.store(words, WORD.lock, 0);
  Atomics.notify(words, WORD.lock);
}
