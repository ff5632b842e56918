// UCC has no descriptor to sleep on. A wait polls, and the longer it lasts the more it sleeps.

import { sched_yield } from '../os/libc.ts';

/** Work of UCC's that needs polling. */
export interface Pending {
  /** About how much it moves. */
  readonly bytes: number;
  /** Makes progress, and says whether the work is done. Throws if it has failed. */
  poll(): boolean;
}

/** A call's body. It yields what it waits for, and gets a promise's value back. */
export type Steps<T> = Generator<Pending | Promise<unknown>, T, unknown>;

/** The event loop has a turn this often, even if every call completes at once. */
const SLICE_MS = 0.5;
/** A wait starts to sleep after this long without a sign of life. */
const AWAKE_MS = 2;
/** A sleep is this share of the time waited so far, so that it adds little to it. */
const SLEEP_SHARE = 1 / 8;
const LONGEST_SLEEP_MS = 50;
/** UCC does not say whether a poll moved anything, but one that takes this long has. */
const BUSY_POLL_MS = 0.15;
/** Or it has met cold caches, so one such poll only shortens the time that counts as waited. */
const KEPT_AFTER_BUSY_POLL = 1 / 16;
/** Below this a transfer needs too few polls for sleeps between them to matter. */
const LARGE_BYTES = 256 * 1024;
/** A yield that takes this long has let another process run. */
const CROWDED_YIELD_MS = 0.002;
/** With more ranks than cores, the one that we wait for may need this core. Otherwise a yield only delays. */
const POLLS_PER_YIELD = { crowded: 1, alone: 8 };

let turnDue = 0;
let pollsPerYield = POLLS_PER_YIELD.crowded;

/** The waiting of one queue of calls. */
export class Poller {
  #pending: Pending | undefined;
  #quietSince = 0;

  /** Polls for as long as is fair. If that gives false, `rest` and start a new slice. */
  poll(pending: Pending): boolean {
    let now = performance.now();
    if (pending !== this.#pending) {
      this.#pending = pending;
      this.#quietSince = now;
    }
    while (now < turnDue) {
      for (let polls = 0; polls < pollsPerYield; polls++) {
        if (!pending.poll()) continue;
        this.#pending = undefined;
        return true;
      }
      const polled = performance.now();
      if (pending.bytes >= LARGE_BYTES && polled - now > BUSY_POLL_MS)
        this.#quietSince = polled - (now - this.#quietSince) * KEPT_AFTER_BUSY_POLL;
      if (polled - this.#quietSince > AWAKE_MS) break;
      sched_yield();
      now = performance.now();
      pollsPerYield = now - polled > CROWDED_YIELD_MS ? POLLS_PER_YIELD.crowded : POLLS_PER_YIELD.alone;
    }
    return false;
  }

  /** How many milliseconds to sleep before polling again. */
  rest(): number {
    const quiet = performance.now() - this.#quietSince;
    if (quiet <= AWAKE_MS) return 0;
    // Many polls on cold caches would pass for a busy one.
    pollsPerYield = POLLS_PER_YIELD.crowded;
    return Math.min(Math.ceil(quiet * SLEEP_SHARE), LONGEST_SLEEP_MS);
  }
}

export function startSlice(): void {
  turnDue = performance.now() + SLICE_MS;
}
