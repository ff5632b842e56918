import { throwLater } from '../common/errors.ts';
import { type Pollable, ProgressDriver, type ProgressMode } from '../common/progress/driver.ts';
import {
  FRAGMENT_POLLS_PER_CHECK,
  MAX_FRAGMENT_MISSES,
  MAX_FRAGMENT_POLLS,
  MAX_POLLS_AHEAD,
  POLLS_BETWEEN_CHECKS,
} from '../common/progress/tuning.ts';
import { clock } from '../common/progress/turn.ts';
import { quietly } from '../common/settings/tables.ts';
import { isMainThread } from '../os/thread-end.ts';
import * as raw from '../raw/index.ts';
import { KeepAliveCursor } from '../workarounds/keep-alive.ts';
import { type Drain, Events, type HandlerCall, QUIET_POLLS } from './events.ts';
import { PollAhead } from './poll-ahead.ts';
import type { Requests } from './requests.ts';
import type { WorkerPart } from './worker-part.ts';

const CHECK_AFTER_STALL_MS = 1000;

/** What a poller needs of its worker. */
export interface Polled {
  readonly handle: raw.ucp_worker_h;
  readonly requests: Requests;
  /** What it sleeps on, if its context has the wake-up feature. */
  readonly descriptor: number | undefined;
  readonly mode: ProgressMode;
  readonly keepsAlive: () => boolean;
  readonly beforeSleep: () => void;
  readonly onStall: () => void;
}

/** Calls `ucp_worker_progress`, and runs what its callbacks put off once UCX has returned. */
export class Poller implements Pollable {
  readonly keepsAlive: () => boolean;
  /** Bytes on their way out. */
  outgoingBytes = 0;
  /** How many endpoints need no keep-alive of UCX's to learn of a death. */
  watchedEndpoints = 0;
  /** Counts the polls in which UCX did something. */
  moves = 0;
  /** Runs before each poll of UCX. */
  beforeProgress: (() => void) | undefined = undefined;
  readonly #worker: Polled;
  readonly #requests: Requests;
  readonly #driver: ProgressDriver;
  readonly #keepAlive: KeepAliveCursor | undefined;
  readonly #pollAhead = new PollAhead(MAX_POLLS_AHEAD);
  readonly #pollOnce = (): boolean => this.#progressCount() > 0;
  readonly events = new Events(this.#pollOnce);
  #polled: WorkerPart | undefined;
  #deliverer: WorkerPart | undefined;
  #skippedUcx = false;
  #delivering = false;
  #pollsToSkip = 0;
  #stallCheckedAt = 0;
  #logIsOff = false;

  constructor(worker: Polled) {
    this.#worker = worker;
    this.#requests = worker.requests;
    this.keepsAlive = worker.keepsAlive;
    this.#keepAlive = KeepAliveCursor.of(worker.handle);
    this.#driver = new ProgressDriver(this, worker.mode);
    if (worker.descriptor !== undefined) this.#driver.watch(worker.descriptor);
    else this.wake();
  }

  /** Whether a call may poll for a moment, without holding up a peer that shares its thread or its core. */
  get maySpin(): boolean {
    return !this.#delivering && this.#driver.isAlone && this.#driver.spinningPays;
  }

  add(part: WorkerPart): void {
    if (part.poll !== undefined) this.#polled = part;
    if (part.deliver !== undefined) this.#deliverer = part;
  }

  /** Keeps what UCX logs during a poll out of stderr, or lets it through again. */
  silenceLog(silent: boolean): void {
    // A thread that was terminated meanwhile would leave the log off.
    this.#logIsOff = silent && isMainThread();
  }

  /** Call after any call into UCX, and whenever the reasons to keep the process alive change. */
  wake(): void {
    this.#pollsToSkip = 0;
    this.#driver.wake();
  }

  /** `wake`, for a wait whose caller is about to await it. */
  expect(): void {
    this.#pollsToSkip = POLLS_BETWEEN_CHECKS;
    this.#driver.expect();
  }

  /** For callbacks: runs `event` once UCX has returned. Gives its number, for `events.hasRun`. */
  defer(event: (() => void) | HandlerCall): number {
    this.#pollsToSkip = 0;
    return this.events.push(event);
  }

  /** Runs it once all that has reached this worker is delivered, and UCX has nothing scheduled. */
  afterDrain(drain: Drain): void {
    this.events.afterDrain(drain);
    this.wake();
  }

  /**
   * Progress whose results the next poll delivers. It also follows each close of a descriptor: UCX may have
   * an event queued for it, and aborts if another worker has the same number by the time it looks.
   */
  progress(): boolean {
    const moved = this.#progress();
    this.wake();
    return moved;
  }

  /** For the call that has just posted a receive. It polls only where that holds up no other work. */
  pollAhead(): boolean {
    const driver = this.#driver;
    // A handler that polled would add to the events that are being delivered, for as long as they came.
    if (this.#delivering || this.events.size > 0 || this.#requests.size > 0 || !driver.isAlone) return false;
    if (!this.#pollAhead.run(this.#pollOnce, driver.spinningPays)) return false;
    if (this.events.size > 0) this.expect();
    return true;
  }

  /** Takes in what is there, without running handlers. Says whether UCX then had nothing more. */
  catchUp(): boolean {
    let quiet = 0;
    for (let polls = 0; polls < 2 * QUIET_POLLS; polls++) quiet = this.#pollOnce() ? 0 : quiet + 1;
    this.wake();
    return quiet >= QUIET_POLLS;
  }

  poll(): boolean {
    // While handlers are behind, messages stay with UCX and their senders wait.
    if (this.events.size > 0) return this.#deliver(true);
    const moved = this.#polled?.poll!() ?? false;
    // Its reader should not wait for UCX's poll, which must still come every other time.
    if ((this.#skippedUcx = moved && !this.#skippedUcx)) return true;
    return this.#pollUcx() || moved;
  }

  arm(): boolean {
    const worker = this.#worker;
    this.#pollsToSkip = 0;
    if (this.#polled?.arm!() === false) return false;
    worker.beforeSleep();
    return (
      worker.descriptor !== undefined &&
      this.events.size === 0 &&
      raw.ucp_worker_arm(worker.handle) === raw.UCS_OK
    );
  }

  stalled(milliseconds: number): void {
    const now = clock.now();
    if (this.#worker.descriptor === undefined) return;
    if (Math.min(milliseconds, now - this.#stallCheckedAt) < CHECK_AFTER_STALL_MS) return;
    this.#stallCheckedAt = now;
    this.#worker.onStall();
  }

  /** The worker is not touched again. */
  stop(): void {
    this.#driver.stop();
  }

  #progressCount(): number {
    this.beforeProgress?.();
    this.#keepAlive?.guard(this.watchedEndpoints);
    return raw.ucp_worker_progress(this.#worker.handle);
  }

  #progress(): boolean {
    return this.#logIsOff ? quietly(this.#pollOnce) : this.#pollOnce();
  }

  #pollUcx(): boolean {
    let progressed = this.#progress();
    if (!progressed && this.#pollsToSkip-- > 0) return false;
    if (this.#deliver(progressed)) return true;
    if (!progressed || this.#requests.size === 0) return progressed;
    // Part of a large message came. The rest is close behind, and the program has nothing to do yet.
    for (let left = MAX_FRAGMENT_POLLS - 1, misses = 0; left >= 0 && misses < MAX_FRAGMENT_MISSES; left--) {
      progressed = this.#pollOnce();
      misses = progressed ? 0 : misses + 1;
      if ((misses === 1 || left % FRAGMENT_POLLS_PER_CHECK === 0) && this.#deliver(progressed)) break;
    }
    return true;
  }

  /** Says whether there was anything to deliver. */
  #deliver(progressed: boolean): boolean {
    this.#pollsToSkip = POLLS_BETWEEN_CHECKS;
    if (progressed) this.moves = (this.moves + 1) | 0;
    this.#delivering = true;
    try {
      const { events } = this;
      let delivered = events.run();
      const { draining } = events;
      if (draining) {
        this.#pollsToSkip = 0;
        events.stepDrain(!progressed && !delivered);
      }
      // A tag or a completion must not overtake the handlers before it.
      if (events.size === 0) {
        if (this.#deliverer?.deliver!()) delivered = true;
        if (this.#requests.sweep()) delivered = true;
        if (!draining && events.run()) delivered = true;
      }
      return delivered || draining;
    } catch (error) {
      // A user's listener threw. What is left stays queued for the next poll.
      throwLater(error);
      this.#pollsToSkip = 0;
      return true;
    } finally {
      this.#delivering = false;
    }
  }
}
