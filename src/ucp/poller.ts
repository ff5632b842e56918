import { throwLater } from '../common/errors.ts';
import {
  type Pollable,
  POLLS_BEFORE_SLEEP,
  ProgressDriver,
  type ProgressMode,
} from '../common/progress/driver.ts';
import { clock } from '../common/progress/turn.ts';
import { quietly } from '../common/settings/tables.ts';
import { isMainThread } from '../os/thread-end.ts';
import * as raw from '../raw/index.ts';
import { KeepAliveCursor } from '../workarounds/keep-alive.ts';
import { type Drain, Events, type HandlerCall, QUIET_POLLS } from './events.ts';
import type { Requests } from './requests.ts';
import type { WorkerPart } from './worker-part.ts';

const CHECK_AFTER_STALL_MS = 1000;
/** UCX does not count every completion, so statuses are checked after this many empty polls too. */
const POLLS_BETWEEN_CHECKS = 3;
/** While a large message arrives in fragments: how often to poll in a row, how many may find nothing, and how often to check. */
export const FRAGMENT_POLLS = { most: 64, empty: 6, perCheck: 8 };
/** What is on its way out may take as long as it would at this speed, up to a limit. */
const OUTGOING = { bytesPerMs: 1e6, longestMs: 250 };

/** What a poller needs of its worker. */
export interface Polled {
  readonly handle: raw.ucp_worker_h;
  readonly requests: Requests;
  /** What it sleeps on, if its context has the wake-up feature. */
  readonly descriptor: number | undefined;
  readonly mode: ProgressMode;
  readonly ownsThread: boolean | undefined;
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
  /** Where the next message is likeliest to be, outside UCX. */
  lastWaiter: { takeAwaited(): boolean } | undefined = undefined;
  /** Runs before each poll of UCX. */
  beforeProgress: (() => void) | undefined = undefined;
  readonly #worker: Polled;
  readonly #requests: Requests;
  readonly driver: ProgressDriver;
  readonly #keepAlive: KeepAliveCursor | undefined;
  readonly #pollOnce = (): boolean => this.#progressCount() > 0;
  readonly #lookAndPoll = (): boolean => this.#look?.() || this.#progressCount() > 0;
  readonly events = new Events(this.#pollOnce);
  #look: (() => boolean) | undefined;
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
    this.driver = new ProgressDriver(this, worker.mode);
    if (worker.descriptor !== undefined) this.driver.watch(worker.descriptor, worker.ownsThread);
    else this.wake();
  }

  get outgoingMs(): number {
    return Math.min(this.outgoingBytes / OUTGOING.bytesPerMs, OUTGOING.longestMs);
  }

  /** Whether nothing waits to be delivered, so that what arrives now can overtake nothing. */
  get isQuiet(): boolean {
    return this.events.size === 0 && this.#requests.size === 0 && !this.#deliverer?.busy;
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
    this.driver.wake();
  }

  /** `wake`, for a wait whose caller is about to await it. */
  expect(): void {
    this.#pollsToSkip = POLLS_BETWEEN_CHECKS;
    this.driver.expect();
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

  /**
   * For a receive that has found nothing. A message that comes within a moment costs no pending operation, which is
   * most of the cost. Says whether anything came, by UCX or as `look` sees it.
   */
  pollAhead(look?: () => boolean): boolean {
    // A handler that polled would add to the events that are being delivered, for as long as they came.
    if (this.#delivering) return false;
    if (!this.isQuiet) return look !== undefined && this.driver.spinUntil(look);
    this.#look = look;
    if (!this.driver.spinUntil(this.#lookAndPoll)) return false;
    if (this.events.size > 0) this.expect();
    else this.wake();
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
    this.#look = undefined;
    if (this.#polled?.arm!() === false) return false;
    worker.beforeSleep();
    return (
      worker.descriptor !== undefined &&
      this.events.size === 0 &&
      raw.ucp_worker_arm(worker.handle) === raw.UCS_OK
    );
  }

  takeIn(): boolean {
    if (this.#logIsOff || !this.isQuiet) return false;
    // Then UCX's share can wait until the program has answered.
    if (this.lastWaiter?.takeAwaited()) return true;
    this.#progressCount();
    return this.events.size === 0;
  }

  rearm(): boolean {
    const { handle } = this.#worker;
    this.#progressCount();
    // This one only uses up the signal that woke us.
    raw.ucp_worker_arm(handle);
    let count = 0;
    for (let polls = 1; polls < POLLS_BEFORE_SLEEP; polls++) count += this.#progressCount();
    return (
      count === 0 &&
      raw.ucp_worker_arm(handle) === raw.UCS_OK &&
      this.#progressCount() === 0 &&
      this.events.size === 0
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
    this.driver.stop();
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
    for (let left = FRAGMENT_POLLS.most - 1, misses = 0; left >= 0 && misses < FRAGMENT_POLLS.empty; left--) {
      progressed = this.#pollOnce();
      misses = progressed ? 0 : misses + 1;
      if ((misses === 1 || left % FRAGMENT_POLLS.perCheck === 0) && this.#deliver(progressed)) break;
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
