import { nextTick } from '../../common/progress/loop.ts';
import { nextTurn, programIsYielding } from '../../common/progress/turn.ts';
import { isMainThread } from '../../os/thread-end.ts';

/** This many in a row leave at once: 16, and one that may be left from an earlier tick. */
const SHORT_BURST = 17;

/** The messages that a program has sent since it last turned to something else. */
export class Burst {
  readonly #onPause: (goesOn: boolean) => void;
  readonly #mayPutOff = isMainThread();
  #length = 0;
  #endIsPlanned = false;

  /** `onPause` runs at the end of each tick in which there were messages. */
  constructor(onPause: (goesOn: boolean) => void) {
    this.#onPause = onPause;
  }

  /** Counts a message, and says whether the burst is so long that it need not leave at once. */
  add(): boolean {
    // A pool's thread parks before its tick ends, and may never run again.
    if (!this.#mayPutOff) return false;
    if (++this.#length > 1 && !this.#endIsPlanned) this.#planEnd();
    return this.#length > SHORT_BURST;
  }

  end(): void {
    this.#length = 0;
  }

  /** A tick that is queued from a microtask runs after all of them. */
  #planEnd(): void {
    this.#endIsPlanned = true;
    void Promise.resolve().then(() => nextTick(this.#endTick));
  }

  readonly #endTick = (): void => {
    this.#endIsPlanned = false;
    // A loop that only gives the event loop its turn will go on.
    const goesOn = programIsYielding();
    this.#onPause(goesOn);
    if (goesOn) void nextTurn().then(() => this.#endIsPlanned || this.#planEnd());
    else this.end();
  };
}
