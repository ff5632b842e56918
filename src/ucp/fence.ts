import type { Fault } from '../common/errors.ts';
import { Queue } from '../common/queue.ts';
import { Wait } from '../common/wait.ts';
import { type Link, OPERATION_BYTES } from './link.ts';
import type { Payload } from './payload.ts';

const FENCE = Symbol('fence');

/**
 * Holds a link's operations back until the remote accesses before a fence have taken effect. UCX's own
 * fence blocks the thread until the peer answers, and does not see the accesses that an owner serves.
 */
export class Fence {
  readonly #link: Link;
  readonly #held = new Queue<typeof FENCE | (() => void)>();
  readonly #atOwner = new Set<Promise<unknown>>();
  /** Whether a put, get or atomic has started since the last fence. */
  accessed = false;
  /** Why an owner refused a put that had resolved. The next flush reports it. */
  refusal: Fault | undefined;

  constructor(link: Link) {
    this.#link = link;
  }

  /** If so, an operation must go through `hold`. */
  get blocks(): boolean {
    return this.#held.size > 0;
  }

  raise(): void {
    this.#held.push(FENCE);
    if (this.#held.size === 1) this.#release();
  }

  hold<T>(
    name: string,
    payloads: readonly Payload[],
    signal: AbortSignal | undefined,
    start: () => Promise<T>,
  ): Promise<T> {
    const link = this.#link;
    const wait = new Wait<Promise<T>>(signal);
    const bytes = payloads.reduce((sum, { length }) => sum + length, OPERATION_BYTES);
    for (const payload of payloads) payload.pin();
    link.addQueued(bytes);
    this.#held.push(() => {
      link.addQueued(-bytes);
      if (wait.settled) return;
      try {
        link.lostSends ||= link.cause !== undefined;
        if (link.cause !== undefined) throw link.error(link.cause, name);
        for (const payload of payloads) payload.checkStillAttached();
        wait.resolve(start());
      } catch (error) {
        wait.reject(error);
      }
    });
    return wait.promise as Promise<T>;
  }

  watch<T>(atOwner: Promise<T>): Promise<T> {
    const forget = (): boolean => this.#atOwner.delete(atOwner);
    this.#atOwner.add(atOwner);
    atOwner.then(forget, forget);
    return atOwner;
  }

  /** Resolves once what UCX's flush does not see has finished, or gives nothing if there is none. */
  outstanding(): Promise<unknown> | undefined {
    if (this.blocks)
      return new Promise((resolve) => this.#held.push(() => resolve(Promise.allSettled(this.#atOwner))));
    return this.#atOwner.size > 0 ? Promise.allSettled(this.#atOwner) : undefined;
  }

  #release(): void {
    for (let next; (next = this.#held.peek()); this.#held.shift()) {
      if (next !== FENCE) next();
      else if (this.accessed) {
        this.accessed = false;
        const flushed = this.#link.flushQuietly();
        if (flushed === undefined && this.#atOwner.size === 0) continue;
        return void Promise.allSettled([flushed, ...this.#atOwner]).then(() => this.#release());
      }
    }
  }
}
