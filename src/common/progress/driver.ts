import { sched_yield } from '../../os/libc.ts';
import { type DescriptorWatch, readableWithin, watchDescriptor } from '../../os/poll.ts';
import { timers } from '../../os/timers.ts';
import { awakeCount, joinLoop, type LoopMember, pollInMicrotask } from './loop.ts';
import { SPIN_MS, SpinPolicy } from './spin.ts';
import { clock, endSlice } from './turn.ts';

/**
 * How a worker waits. `'adaptive'` polls briefly while answers keep coming and sleeps otherwise, `'event'`
 * always sleeps, and `'spin'` polls for as long as anything is pending.
 */
export type ProgressMode = 'adaptive' | 'event' | 'spin';
export const PROGRESS_MODES: readonly ProgressMode[] = ['adaptive', 'event', 'spin'];

/** UCX hands work from one poll to the next without counting it, and lets a worker sleep on such work. */
export const POLLS_BEFORE_SLEEP = 4;
/** When UCX has refused to sleep for this long, polls go on a timer that slows to the longest. */
const BACK_OFF_MS = { after: 1, longest: 16 };

/** Each holds the thread's event loop up, and they go on for as long after the last work. */
const NAP_MS = { each: 1, inAll: 20 };

const RESOLVED = Promise.resolve();

/** What a driver drives. */
export interface Pollable {
  /** Makes progress and delivers the results. Says whether anything happened. Never throws. */
  poll(): boolean;
  /** Asks for the next event on the descriptors. False means that UCX is busy and must be polled. */
  arm(): boolean;
  /** The short way to `poll` on a wake-up, and to `arm` after it. Each says no if there is more to do than it can. */
  takeIn?(): boolean;
  rearm?(): boolean;
  /** Whether something pending should keep the process alive. Asked before each sleep. */
  keepsAlive(): boolean;
  /** How long what is on its way out may take. UCX reports no progress while it moves that. */
  readonly outgoingMs?: number;
  /** Told how long `arm` has kept refusing. */
  stalled?(milliseconds: number): void;
}

/** Polls a worker or an interface while that pays, and otherwise sleeps on its descriptor. */
export class ProgressDriver implements LoopMember {
  awake = false;
  /** Whether a wait now begins by polling. */
  spins: boolean;
  readonly #target: Pollable;
  readonly #mode: ProgressMode;
  readonly #policy = new SpinPolicy();
  #watch: DescriptorWatch | undefined;
  #nap: ((milliseconds: number) => boolean) | undefined;
  #holdsProcess = false;
  #stopped = false;
  #active = false;
  #idleSince = 0;
  /** As of the last round. */
  #idle = 0;
  #emptyPolls = 0;
  #refusedSince: number | undefined;
  #backOff: NodeJS.Timeout | undefined;

  constructor(target: Pollable, mode: ProgressMode) {
    this.#target = target;
    this.#mode = mode;
    this.spins = mode !== 'event';
  }

  /** A thread's sleep takes 0.2 ms to set up, so one that is ours alone `naps` in the kernel first. */
  watch(descriptor: number, naps = false): void {
    if (naps) this.#nap = readableWithin(descriptor);
    this.#watch = watchDescriptor(descriptor, this.#onReadable);
    this.wake();
  }

  /** Call after every call into UCX, and whenever `keepsAlive` may have changed. */
  wake(): void {
    this.#active = true;
    this.#emptyPolls = 0;
    if (!this.awake) this.#rouse(false);
  }

  /** `wake`, for an operation whose caller is about to wait for it. */
  expect(): void {
    this.wake();
    if (this.spins) pollInMicrotask();
  }

  /** In place of `expect`, for a wait that `takeIn` can end. Says no if the driver must poll. */
  staysAsleep(): boolean {
    if (this.spins || this.awake || this.#backOff !== undefined) return false;
    if (!this.#holdsProcess) this.#watchOn(true);
    return true;
  }

  /** Whether no other driver of this thread is awake. */
  get isAlone(): boolean {
    return awakeCount() === (this.awake ? 1 : 0);
  }

  /** For a call that would otherwise have to wait. Polls for a moment where that pays, and says whether `poll` found anything. */
  spinUntil(poll: () => boolean): boolean {
    return this.spins && this.isAlone && this.#policy.spinUntil(poll);
  }

  /** The target and its descriptor are not touched again. */
  stop(): void {
    this.#stopped = true;
    timers.clearTimeout(this.#backOff);
    this.#watch?.close();
  }

  get wantsPolls(): boolean {
    return this.#emptyPolls < POLLS_BEFORE_SLEEP || this.spins;
  }

  poll(): boolean {
    if (this.#stopped || !this.#target.poll()) {
      this.#emptyPolls++;
      return false;
    }
    if (this.#emptyPolls > POLLS_BEFORE_SLEEP && this.spins) this.#policy.noteAnswer(this.#idle);
    this.#emptyPolls = this.#idle = 0;
    return (this.#active = true);
  }

  considerSleep(now: number): number {
    if (this.#active) this.#idleSince = now;
    this.#active = false;
    const idle = (this.#idle = now - this.#idleSince);
    if (this.#stopped) this.awake = false;
    else if (this.#emptyPolls >= POLLS_BEFORE_SLEEP && !this.#pollsOn(idle)) this.#trySleep(idle);
    return idle;
  }

  #pollsOn(idle: number): boolean {
    // With nothing pending, no answer is likely.
    if (!this.spins || !this.#target.keepsAlive()) return false;
    if (this.#mode === 'adaptive') return (this.spins = this.#policy.goesOn(idle, this.#pollAgain));
    if (idle > SPIN_MS) sched_yield();
    return true;
  }

  readonly #pollAgain = (): boolean => this.#target.poll() && (this.wake(), true);

  #trySleep(idle: number): void {
    const target = this.#target;
    let armed = target.arm();
    if (!armed) {
      // The first refusal usually only uses up the signal that woke us.
      for (let polls = 0; polls < POLLS_BEFORE_SLEEP; polls++) if (this.poll()) return;
      armed = target.arm();
    }
    this.#emptyPolls = 0;
    // RDMA cards announce only what completes after the arming.
    if (armed && this.poll()) return;
    // UCX waits for a peer, which may need this core.
    if (!armed && idle < BACK_OFF_MS.after + (target.outgoingMs ?? 0)) return void sched_yield();
    if (armed && this.#nap !== undefined && idle < NAP_MS.inAll && this.isAlone)
      return this.#nap(NAP_MS.each) ? this.#countSkip() : undefined;
    this.awake = false;
    // An unarmed descriptor can stay readable, so it is not watched while backing off.
    this.#watchOn(armed);
    this.#refusedSince = armed ? undefined : (this.#refusedSince ?? this.#idleSince);
    if (!armed) return this.#pollLater(Math.min(1 + idle / BACK_OFF_MS.longest, BACK_OFF_MS.longest));
    this.#countSkip();
  }

  #countSkip(): void {
    if (this.#mode === 'adaptive') this.spins = this.#policy.noteSleep();
  }

  #watchOn(armed: boolean): void {
    this.#holdsProcess = this.#target.keepsAlive();
    this.#watch?.set(armed, this.#holdsProcess);
  }

  /** Until V8 has compiled it, each function that runs after a sleep costs a hundredth of a socket's whole turn. */
  readonly #onReadable = (): void => {
    if (this.awake || this.#stopped) return;
    endSlice();
    if (this.spins || !this.#target.takeIn?.()) {
      this.#active = true;
      this.#rouse(true);
    } else void RESOLVED.then().then().then(this.#sleepOn);
  };

  /** It follows the first steps of whoever got a message, which are often the answer and the next receive. */
  readonly #sleepOn = (): void => {
    if (this.awake || this.#stopped) return;
    if (!this.#target.rearm!()) return this.wake();
    this.#watchOn(true);
    this.#countSkip();
  };

  #pollLater(milliseconds: number): void {
    this.#backOff = timers.setTimeout(() => {
      this.#target.stalled?.(clock.now() - this.#refusedSince!);
      this.#rouse(false);
    }, milliseconds);
    if (!this.#holdsProcess) this.#backOff.unref();
  }

  #rouse(pollsNow: boolean): void {
    if (this.awake || this.#stopped) return;
    if (this.#backOff !== undefined) timers.clearTimeout(this.#backOff);
    this.#backOff = undefined;
    this.awake = true;
    joinLoop(this, pollsNow);
  }
}
