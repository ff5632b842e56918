import { MAX_POLL_AHEAD_PAUSE } from '../common/progress/tuning.ts';

/**
 * Polls inside the call that starts a receive. A message that comes by then costs no pending operation, which
 * is most of the cost. The program cannot run meanwhile, and may not have sent its request yet, so after each
 * wait in vain more and more calls poll only once.
 */
export class PollAhead {
  readonly #maxPolls: number;
  #pause = 0;
  #pauseLeft = 0;

  constructor(maxPolls: number) {
    this.#maxPolls = maxPolls;
  }

  /** Says whether `poll` found anything. */
  run(poll: () => boolean, maySpin: boolean): boolean {
    if (poll()) return true;
    if (!maySpin) return false;
    if (this.#pauseLeft > 0) {
      this.#pauseLeft--;
      return false;
    }
    for (let polls = 1; polls < this.#maxPolls; polls++) {
      if (!poll()) continue;
      this.#pause = 0;
      return true;
    }
    this.#pauseLeft = this.#pause = Math.min(2 * this.#pause + 1, MAX_POLL_AHEAD_PAUSE);
    return false;
  }
}
