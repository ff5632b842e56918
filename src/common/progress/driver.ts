import { type DescriptorWatch, watchDescriptor } from '../../os/poll.ts';
import { timers } from '../../os/timers.ts';
import { awakeCount, hasCoreToItself, joinLoop, type LoopMember, pollInMicrotask } from './loop.ts';
import {
  BACK_OFF_AFTER,
  EMPTY_POLLS_BEFORE_SLEEP,
  LONG_SLEEP,
  MAX_BACK_OFF,
  MAX_OUTGOING_MS,
  MAX_SKIPPED_WAITS,
  PATIENT_MISSES,
  SHARE_CORE_AFTER,
  SLEEP_AFTER,
  SLOWEST_BYTES_PER_MS,
  SPARSE_WAITS,
} from './tuning.ts';
import { clock } from './turn.ts';

/**
 * How a worker waits. `'adaptive'` polls briefly while answers keep coming and sleeps otherwise, `'event'`
 * always sleeps, and `'spin'` polls for as long as anything is pending.
 */
export type ProgressMode = 'adaptive' | 'event' | 'spin';
export const PROGRESS_MODES: readonly ProgressMode[] = ['adaptive', 'event', 'spin'];

/** What a driver drives. */
export interface Pollable {
  /** Makes progress and delivers the results. Says whether anything happened. Never throws. */
  poll(): boolean;
  /** Asks for the next event on the descriptors. False means that UCX is busy and must be polled. */
  arm(): boolean;
  /** Whether something pending should keep the process alive. Asked before each sleep. */
  keepsAlive(): boolean;
  /** Bytes on their way out. UCX reports no progress while it moves them. */
  readonly outgoingBytes?: number;
  /** Told how long `arm` has kept refusing. */
  stalled?(milliseconds: number): void;
}

/** Polls a worker or an interface while that pays, and otherwise sleeps on its descriptors. */
export class ProgressDriver implements LoopMember {
  awake = false;
  readonly #target: Pollable;
  readonly #mode: ProgressMode;
  readonly #watches = new Map<number, DescriptorWatch>();
  #stopped = false;
  #active = false;
  #idleSince = 0;
  #asleepSince = Infinity;
  #refusedSince: number | undefined;
  #backOff: NodeJS.Timeout | undefined;
  #emptyPolls = 0;
  #misses = 0;
  #waitsToSkip = 0;

  constructor(target: Pollable, mode: ProgressMode) {
    this.#target = target;
    this.#mode = mode;
  }

  watch(descriptor: number): void {
    const onReadable = (): void => {
      if (!this.awake) this.#active = true;
      // Node 26 runs no microtasks after this callback, so the work starts from the event loop.
      this.#rouse(true);
    };
    this.#watches.set(descriptor, watchDescriptor(descriptor, onReadable));
    this.wake();
  }

  /** Call before UCX closes the descriptor. */
  unwatch(descriptor: number): void {
    this.#watches.get(descriptor)?.close();
    this.#watches.delete(descriptor);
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
    pollInMicrotask();
  }

  /** Whether it is the one driver of this thread that is awake. */
  get isAlone(): boolean {
    return this.awake && awakeCount() === 1;
  }

  get spinningPays(): boolean {
    return hasCoreToItself() && this.spins;
  }

  /** The target is not touched again. */
  stop(): void {
    this.#stopped = true;
    timers.clearTimeout(this.#backOff);
    for (const descriptor of this.#watches.keys()) this.unwatch(descriptor);
  }

  get spins(): boolean {
    return this.#mode === 'spin' || (this.#mode === 'adaptive' && this.#waitsToSkip === 0);
  }

  get wantsPolls(): boolean {
    return this.#emptyPolls < EMPTY_POLLS_BEFORE_SLEEP || this.spins;
  }

  poll(): boolean {
    if (this.#stopped) return false;
    if (!this.#target.poll()) {
      this.#emptyPolls++;
      return false;
    }
    if (this.#emptyPolls > 0) {
      this.#misses = 0;
      if (this.#waitsToSkip > 0) this.#waitsToSkip--;
    }
    this.#emptyPolls = 0;
    return (this.#active = true);
  }

  skipWaits(count: number): void {
    this.#waitsToSkip = count;
  }

  considerSleep(now: number): number {
    if (this.#active) this.#idleSince = now;
    this.#active = false;
    const idle = now - this.#idleSince;
    if (this.#stopped) this.awake = false;
    else if (this.#emptyPolls >= EMPTY_POLLS_BEFORE_SLEEP && !this.#keepsPolling(idle)) this.#trySleep(idle);
    return idle;
  }

  #keepsPolling(idle: number): boolean {
    if (!this.spins) return false;
    if (idle < SHARE_CORE_AFTER) return true;
    // With nothing pending, no answer is likely.
    return (idle < SLEEP_AFTER || this.#mode === 'spin') && this.#target.keepsAlive();
  }

  #trySleep(idle: number): void {
    const target = this.#target;
    let armed = target.arm();
    if (!armed) {
      // The first refusal usually only uses up the signal that woke us.
      for (let polls = 0; polls < EMPTY_POLLS_BEFORE_SLEEP; polls++) if (this.poll()) return;
      armed = target.arm();
    }
    this.#emptyPolls = 0;
    // RDMA cards announce only what completes after the arming.
    if (armed && this.poll()) return;
    if (!armed) {
      const outgoing = Math.min((target.outgoingBytes ?? 0) / SLOWEST_BYTES_PER_MS, MAX_OUTGOING_MS);
      if (idle < BACK_OFF_AFTER + outgoing) return;
    }
    this.awake = false;
    const keepAlive = target.keepsAlive();
    // An unarmed descriptor can stay readable, so it is not watched while backing off.
    for (const watch of this.#watches.values()) watch.set(armed, keepAlive);
    this.#refusedSince = armed ? undefined : (this.#refusedSince ?? this.#idleSince);
    this.#asleepSince = this.#idleSince + idle;
    if (armed) return this.#countMiss();

    this.#backOff = timers.setTimeout(
      () => {
        target.stalled?.(clock.now() - this.#refusedSince!);
        this.#rouse(false);
      },
      Math.min(1 + idle / MAX_BACK_OFF, MAX_BACK_OFF),
    );
    if (!keepAlive) this.#backOff.unref();
  }

  #countMiss(): void {
    if (this.#waitsToSkip > 0) this.#waitsToSkip--;
    else if (++this.#misses > PATIENT_MISSES) {
      this.#waitsToSkip = Math.min(2 ** (this.#misses - PATIENT_MISSES), MAX_SKIPPED_WAITS);
    }
  }

  #rouse(nextTurn: boolean): void {
    if (this.awake || this.#stopped) return;
    timers.clearTimeout(this.#backOff);
    this.#backOff = undefined;
    this.awake = true;
    // After a long sleep the peer is asleep too, and one request and its answer are likely all that comes.
    if (clock.now() - this.#asleepSince > LONG_SLEEP)
      this.#waitsToSkip = Math.max(this.#waitsToSkip, SPARSE_WAITS);
    joinLoop(this, nextTurn);
  }
}
