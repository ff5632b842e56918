// The most frequent call, a sum of a few numbers in place, needs no plan and seldom a place in the queue.

import { pin } from '../common/bytes.ts';
import { MOST_ADDENDS, type Signature } from './agreement.ts';
import { isRecording } from './background/recording.ts';
import { NO_LIMITS, type CallQueue } from './calls.ts';
import { ownElements } from './elements.ts';
import type { Setting } from './plan.ts';
import type { Steps } from './polling.ts';
import { allreduce } from './reductions.ts';

const CLASSES: unknown[] = [Float64Array, Float32Array, Int32Array, Uint32Array];

export class SmallSums {
  readonly #setting: Setting;
  readonly #queue: CallQueue;
  /** By class and length. */
  readonly #signatures: (Signature | undefined)[] = Array.from({ length: CLASSES.length * MOST_ADDENDS });

  constructor(setting: Setting, queue: CallQueue) {
    this.#setting = setting;
    this.#queue = queue;
  }

  /** Nothing for what must take the long way. */
  signatureOf(data: unknown): Signature | undefined {
    const kind = ArrayBuffer.isView(data) ? CLASSES.indexOf(data.constructor) : -1;
    const length = kind < 0 ? 0 : (data as NodeJS.TypedArray).length;
    if (length === 0 || length > MOST_ADDENDS) return undefined;
    try {
      return (this.#signatures[kind * MOST_ADDENDS + length - 1] ??= allreduce(
        this.#setting,
        data,
        {},
      ).signature);
    } catch {
      // The long way says what is wrong with it.
      return undefined;
    }
  }

  /** The queue must be empty, and nothing lent. */
  run<T extends NodeJS.TypedArray>(signature: Signature, data: T, ordinal: number): Promise<T> {
    const { agreement } = this.#setting;
    let thrown: unknown;
    try {
      if (this.#queue.poller.poll(agreement.post(signature, data)) && agreement.holds(signature)) {
        agreement.readSums(data);
        return Promise.resolve(data);
      }
    } catch (error) {
      thrown = error;
    }
    const steps = this.#finish(signature, data, thrown);
    // Another thread must not write to memory that can shrink.
    const bytes = (data.buffer as ArrayBuffer).resizable ? undefined : 0;
    return this.#queue.add({ name: 'allreduce', steps, signature, bytes, ordinal }, NO_LIMITS);
  }

  *#finish<T extends NodeJS.TypedArray>(signature: Signature, data: T, thrown: unknown): Steps<T> {
    if (thrown instanceof Error) throw thrown;
    yield* this.#setting.agreement.finish(signature);
    if (isRecording()) pin(data);
    this.#setting.agreement.giveSums(ownElements(data));
    return data;
  }
}
