import { hasSharedMemoryToSpare } from '../../os/shared-memory.ts';
import { isMainThread } from '../../os/thread-end.ts';
import { timers } from '../../os/timers.ts';
import type { WorkerPart } from '../../ucp/worker-part.ts';
import type { NativeWorker } from '../../ucp/worker.ts';
import type { RingMode } from './carrier.ts';
import { RING_BYTES } from './ring.ts';

/** An end of a ring that has something to wait for. */
export interface PolledRing {
  /** Says whether anything happened. With `lastChance` it must leave nothing undone, as it is about to sleep. */
  poll(lastChance: boolean): boolean;
  /** While it sleeps, the other end sends a UCX message to wake it. */
  setSleeping(sleeping: boolean): void;
}

/** One that has a ring, or has asked for one in vain. */
export interface RingOwner {
  retireIfIdle(): boolean;
}

/** After this many empty polls a ring sleeps, although its worker is kept awake by others. */
const RING_IDLE_POLLS = 2048;
/** Past this, a worker's busy connections do without a ring. */
const MAX_RINGS = 256;
/** A ring goes back after between one and two of these without a message. */
const RETIRE_EVERY_MS = 2000;

/** Polls a worker's rings that are in use. One that falls idle sleeps, and then costs nothing. */
export class RingPoller implements WorkerPart {
  readonly mode: RingMode;
  readonly #worker: NativeWorker;
  readonly #awake: PolledRing[] = [];
  readonly #idlePolls: number[] = [];
  readonly #owners = new Set<RingOwner>();
  #retiring: NodeJS.Timeout | undefined;
  #rings = 0;

  constructor(worker: NativeWorker, mode: RingMode) {
    this.mode = mode;
    (this.#worker = worker).add(this);
  }

  /** Says whether the worker may make one more. */
  claim(owner: RingOwner): boolean {
    this.#owners.add(owner);
    this.#retiring ??= timers.setInterval(this.#retireIdle, RETIRE_EVERY_MS).unref();
    const { config } = this.#worker.context;
    // The end of a thread can give back System V memory alone.
    if (this.#rings >= MAX_RINGS || !(config.allowsSystemV || isMainThread())) return false;
    const folder = config.allowsSystemV ? undefined : (config.chosen('POSIX_DIR') ?? '/dev/shm');
    return hasSharedMemoryToSpare(RING_BYTES, folder) && ++this.#rings > 0;
  }

  forget(owner: RingOwner): void {
    if (!this.#owners.delete(owner) || this.#owners.size > 0) return;
    timers.clearInterval(this.#retiring);
    this.#retiring = undefined;
  }

  unclaim(): void {
    this.#rings--;
  }

  /** The ring must be asleep. */
  wake(ring: PolledRing): void {
    ring.setSleeping(false);
    this.#awake.push(ring);
    this.#idlePolls.push(0);
    this.#worker.poller.wake();
  }

  /** The only way out of the polls, so that a ring which is not polled always knows to ask for a `wake`. */
  sleep(ring: PolledRing): void {
    const index = this.#awake.lastIndexOf(ring);
    if (index < 0) return;
    ring.setSleeping(true);
    const last = this.#awake.pop()!;
    const idlePolls = this.#idlePolls.pop()!;
    if (last === ring) return;
    this.#awake[index] = last;
    this.#idlePolls[index] = idlePolls;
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

  readonly #retireIdle = (): void => {
    for (const owner of this.#owners) if (owner.retireIfIdle()) this.forget(owner);
  };

  #trySleep(ring: PolledRing): boolean {
    this.sleep(ring);
    return !ring.poll(true);
  }
}
