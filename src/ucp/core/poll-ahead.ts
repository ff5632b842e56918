import { MAX_POLL_AHEAD_PAUSE, MAX_POLLS_AHEAD } from '../../common/progress/tuning.ts';
import * as raw from '../../raw/index.ts';

/**
 * Polls inside the call that posts a receive. A message that comes by then costs no pending operation, which
 * is most of the cost. The program cannot run meanwhile, and may not have sent its request yet, so after each
 * wait in vain more and more calls poll only once.
 */
export class PollAhead {
  #pause = 0;
  #pauseLeft = 0;

  /** Says whether UCX did anything. */
  run(worker: raw.ucp_worker_h, maySpin: boolean): boolean {
    if (raw.ucp_worker_progress(worker) > 0) return true;
    if (!maySpin) return false;
    if (this.#pauseLeft > 0) {
      this.#pauseLeft--;
      return false;
    }
    for (let polls = 1; polls < MAX_POLLS_AHEAD; polls++) {
      if (raw.ucp_worker_progress(worker) === 0) continue;
      this.#pause = 0;
      return true;
    }
    this.#pauseLeft = this.#pause = Math.min(2 * this.#pause + 1, MAX_POLL_AHEAD_PAUSE);
    return false;
  }
}
