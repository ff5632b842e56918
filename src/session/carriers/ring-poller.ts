import { RING_IDLE_POLLS } from '../../common/progress/tuning.ts';
import type { Feature, NativeWorker } from '../../ucp/worker.ts';
import type { RingMode } from './carrier.ts';

/** An end of a ring that has something to wait for. */
export interface PolledRing {
  /** Says whether anything happened. With `lastChance` it must leave nothing undone, as it is about to sleep. */
  poll(lastChance: boolean): boolean;
  /** While it sleeps, the other end sends a UCX message to wake it. */
  setSleeping(sleeping: boolean): void;
}

/** System V has 4,096 segments for a whole machine. Past this, a worker's busy connections do without a ring. */
const MAX_RINGS = 256;

/** Polls a worker's rings that are in use. One that falls idle sleeps, and then costs nothing. */
export class RingPoller implements Feature {
  readonly mode: RingMode;
  readonly #worker: NativeWorker;
  readonly #awake: PolledRing[] = [];
  readonly #idlePolls: number[] = [];
  #rings = 0;

  constructor(worker: NativeWorker, mode: RingMode) {
    this.mode = mode;
    (this.#worker = worker).subscribe(this);
  }

  /** Says whether the worker may make one more. */
  claim(): boolean {
    return this.#rings < MAX_RINGS && ++this.#rings > 0;
  }

  unclaim(): void {
    this.#rings--;
  }

  /** The ring must be asleep. */
  wake(ring: PolledRing): void {
    ring.setSleeping(false);
    this.#awake.push(ring);
    this.#idlePolls.push(0);
    this.#worker.wake();
  }

  remove(ring: PolledRing): void {
    const index = this.#awake.indexOf(ring);
    if (index < 0) return;
    this.#awake.splice(index, 1);
    this.#idlePolls.splice(index, 1);
  }

  poll(): boolean {
    let moved = false;
    for (let index = 0; index < this.#awake.length; index++) {
      const ring = this.#awake[index]!;
      const idle = this.#idlePolls[index]!++;
      if (!(idle < RING_IDLE_POLLS ? ring.poll(false) : !this.#trySleep(ring))) continue;
      moved = true;
      if (this.#awake[index] === ring) this.#idlePolls[index] = 0;
    }
    return moved;
  }

  arm(): boolean {
    while (this.#awake.length > 0) if (!this.#trySleep(this.#awake.at(-1)!)) return false;
    return true;
  }

  #trySleep(ring: PolledRing): boolean {
    this.remove(ring);
    ring.setSleeping(true);
    return !ring.poll(true);
  }
}
