import { timers } from '../../os/timers.ts';

/** Time is counted in steps, so that a stall of our own event loop is not held against the peer. */
const STEPS = 10;

/** The handshakes of this thread that wait for one listener, or take turns between two workers. */
interface Line {
  waiting: number;
  /** The most that have waited at once. The listener may take them in any order, so all of them can be ahead of one. */
  longest: number;
  served: number;
}

const lines = new Map<string, Line>();

/** A handshake's deadline. It starts again whenever one of those ahead of it succeeds. */
export class Patience {
  readonly #timer: NodeJS.Timeout;
  readonly #places: { name: string; line: Line; served: number; joinedAt: number }[] = [];
  #stepsLeft = STEPS;

  /** With `Infinity` it only keeps the process alive. */
  constructor(milliseconds: number, keepsAlive: boolean, onOverdue: () => void) {
    const step = (): void => {
      for (const place of this.#places) {
        if (place.served < Math.min(place.line.served, place.joinedAt + place.line.longest))
          this.#stepsLeft = STEPS + 1;
        place.served = place.line.served;
      }
      if (--this.#stepsLeft === 0 && milliseconds !== Infinity) onOverdue();
    };
    this.#timer = timers.setInterval(step, Math.min(Math.ceil(milliseconds / STEPS), 2 ** 30));
    if (!keepsAlive) this.#timer.unref();
  }

  join(name: string): void {
    if (this.#places.some((place) => place.name === name)) return;
    const line = lines.get(name) ?? { waiting: 0, longest: 0, served: 0 };
    lines.set(name, line);
    line.longest = Math.max(line.longest, ++line.waiting);
    this.#places.push({ name, line, served: line.served, joinedAt: line.served });
  }

  end(hasSucceeded: boolean): void {
    timers.clearInterval(this.#timer);
    for (const { name, line } of this.#places.splice(0)) {
      line.served += Number(hasSucceeded);
      if (--line.waiting === 0) lines.delete(name);
    }
  }
}
