import { sched_yield } from '../ffi/libc.ts';
import { type DescriptorWatch, watchDescriptor } from '../ffi/poll.ts';
import { clock, endSlice, programIsYielding, turnIsDue } from './turn.ts';

/**
 * How a worker waits. `'adaptive'` polls briefly while answers keep coming and sleeps otherwise, `'event'`
 * always sleeps, and `'spin'` polls for as long as anything is pending.
 */
export type ProgressMode = 'adaptive' | 'event' | 'spin';
export const PROGRESS_MODES: readonly ProgressMode[] = ['adaptive', 'event', 'spin'];

/** What a driver drives. */
export interface Engine {
  /** Makes progress and delivers the results. Says whether anything happened. Never throws. */
  poll(): boolean;
  /** Asks for the next event on the descriptors. False means that UCX is busy and must be polled. */
  arm(): boolean;
  /** Whether something pending should keep the process alive. Asked before each sleep. */
  keepsAlive(): boolean;
  /** Bytes on their way out. UCX reports no progress while it moves them. */
  outgoingBytes?(): number;
  /** Told how long `arm` has kept refusing. */
  stalled?(milliseconds: number): void;
}

// All in milliseconds of nothing happening.
const SHARE_CORE_AFTER = 0.01;
const POLL_PER_TURN_AFTER = 0.02;
/** Longer than a sleeping peer takes to wake and answer, or two ends never get back to polling. */
const SLEEP_AFTER = 0.1;
/** Waking from a sleep this long means that requests are too far apart for polling to pay. */
const LONG_SLEEP = 3;
const BACK_OFF_AFTER = 1;
const MAX_BACK_OFF = 16;

const SLOWEST_BYTES_PER_MS = 1e6;
const MAX_OUTGOING_MS = 250;
const POLLS_PER_ROUND = 24;
/** UCX hands work from one poll to the next without counting it, and lets a worker sleep on such work. */
const EMPTY_POLLS_BEFORE_SLEEP = 4;
/** A yield that takes this much longer than the quickest ran another thread, which may well be the peer. */
const SWITCHED_MS = 0.002;
/** And one that takes this long gave the core to a thread that keeps it: sleeping wakes sooner. */
const PREEMPTED_MS = 1;
/** V8's compiler threads cause a few while a program warms up. */
const MAX_PREEMPTIONS = 4;
const PATIENT_MISSES = 3;
const MAX_SKIPPED_WAITS = 64;

// The global is a getter, and importing node:process would open stdin.
const nextTick = process.nextTick.bind(process);

const RESOLVED = Promise.resolve();

// The awake drivers of a thread poll together, since one's answer may come from another.
let awake: ProgressDriver[] = [];
/** Whether `run` is due, in a tick or after the event loop's turn. */
let scheduled = false;
let glancing = false;
let coreIsShared = false;
let quickestYield = 0.001;
/** Rises with each yield that lost the core for long, and fades with each other one. */
let preemptions = 0;

function schedule(): void {
  scheduled = true;
  // A tick queued from a microtask runs after all microtasks, so polling never holds up the program.
  void RESOLVED.then(runInTick);
}

function runInTick(): void {
  nextTick(run);
}

function runNextTurn(): void {
  scheduled = true;
  setImmediate(runFresh);
}

function runFresh(): void {
  endSlice();
  run();
}

/**
 * One round of polls straight from a microtask. While answers come within it, the program never leaves its
 * microtasks, and the tick that `run` waits in stays queued at no further cost.
 */
function glance(): void {
  glancing = false;
  if (!turnIsDue()) pollRound();
}

function pollRound(): boolean {
  const polls = !coreIsShared && awake.some(spins) ? POLLS_PER_ROUND : EMPTY_POLLS_BEFORE_SLEEP;
  for (let count = 0; count < polls; count++) if (pollAll()) return true;
  return false;
}

function pollAll(): boolean {
  let worked = false;
  for (let index = 0; index < awake.length; index++) if (awake[index]!.poll()) worked = true;
  return worked;
}

function run(): void {
  // A program that is behind needs no more messages: they would only pile up in UCX.
  if (programIsYielding()) pollAll();
  if (programIsYielding() || turnIsDue()) {
    retireIdle(clock.now());
    return runNextTurn();
  }
  if (pollRound()) return schedule();

  const now = clock.now();
  const idle = retireIdle(now);
  if (awake.length === 0) {
    scheduled = false;
    return endSlice();
  }
  if (coreIsShared || idle > SHARE_CORE_AFTER) shareCore(now);
  if (idle > POLL_PER_TURN_AFTER) runNextTurn();
  else schedule();
}

const spins = (driver: ProgressDriver): boolean => driver.spins;

/** Puts to sleep the drivers that have waited long enough. Gives the shortest idle time. */
function retireIdle(now: number): number {
  let shortest = Infinity;
  let retired = false;
  for (const driver of awake) {
    shortest = Math.min(shortest, driver.considerSleep(now));
    retired ||= !driver.awake;
  }
  if (retired) awake = awake.filter((driver) => driver.awake);
  return shortest;
}

function shareCore(now: number): void {
  sched_yield();
  const took = clock.now() - now;
  quickestYield = Math.min(quickestYield, took);
  coreIsShared = took > quickestYield + SWITCHED_MS;
  preemptions = took > PREEMPTED_MS ? preemptions + 1 : preemptions * 0.9;
  if (preemptions > MAX_PREEMPTIONS) for (const driver of awake) driver.pollingFailed();
}

/** Polls an engine while that pays, and otherwise sleeps on its descriptors. */
export class ProgressDriver {
  awake = false;
  readonly #engine: Engine;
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

  constructor(engine: Engine, mode: ProgressMode) {
    this.#engine = engine;
    this.#mode = mode;
  }

  watch(descriptor: number): void {
    const onReadable = (): void => {
      if (!this.awake) this.#active = true;
      // Node 26 runs no microtasks after this callback, so the work starts from the event loop.
      this.#rouse(runNextTurn);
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
    if (!this.awake) this.#rouse(schedule);
  }

  /** `wake`, for an operation whose caller is about to wait for it. */
  expect(): void {
    this.wake();
    if (glancing) return;
    glancing = true;
    void RESOLVED.then(glance);
  }

  /** Whether it is the one driver of this thread that is awake. */
  get isAlone(): boolean {
    return this.awake && awake.length === 1;
  }

  get spinningPays(): boolean {
    return !coreIsShared && this.spins;
  }

  /** The engine is not touched again. */
  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#backOff);
    for (const descriptor of this.#watches.keys()) this.unwatch(descriptor);
  }

  /** @internal */
  get spins(): boolean {
    return this.#mode === 'spin' || (this.#mode === 'adaptive' && this.#waitsToSkip === 0);
  }

  /** @internal */
  poll(): boolean {
    if (this.#stopped) return false;
    if (!this.#engine.poll()) {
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

  /** @internal */
  pollingFailed(): void {
    this.#waitsToSkip = MAX_SKIPPED_WAITS;
  }

  /** Gives how long nothing has happened. @internal */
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
    return (idle < SLEEP_AFTER || this.#mode === 'spin') && this.#engine.keepsAlive();
  }

  #trySleep(idle: number): void {
    const engine = this.#engine;
    let armed = engine.arm();
    if (!armed) {
      // The first refusal usually only uses up the signal that woke us.
      for (let polls = 0; polls < EMPTY_POLLS_BEFORE_SLEEP; polls++) if (this.poll()) return;
      armed = engine.arm();
    }
    this.#emptyPolls = 0;
    // RDMA cards announce only what completes after the arming.
    if (armed && this.poll()) return;
    if (!armed) {
      const outgoing = Math.min((engine.outgoingBytes?.() ?? 0) / SLOWEST_BYTES_PER_MS, MAX_OUTGOING_MS);
      if (idle < BACK_OFF_AFTER + outgoing) return;
    }
    this.awake = false;
    const keepAlive = engine.keepsAlive();
    // An unarmed descriptor can stay readable, so it is not watched while backing off.
    for (const watch of this.#watches.values()) watch.set(armed, keepAlive);
    this.#refusedSince = armed ? undefined : (this.#refusedSince ?? this.#idleSince);
    this.#asleepSince = this.#idleSince + idle;
    if (armed) return this.#countMiss();

    this.#backOff = setTimeout(
      () => {
        engine.stalled?.(clock.now() - this.#refusedSince!);
        this.#rouse(schedule);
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

  #rouse(start: () => void): void {
    if (this.awake || this.#stopped) return;
    clearTimeout(this.#backOff);
    this.#backOff = undefined;
    this.awake = true;
    // After a long sleep the peer is asleep too, and one request and its answer are likely all that comes.
    if (clock.now() - this.#asleepSince > LONG_SLEEP) this.#waitsToSkip = Math.max(this.#waitsToSkip, 2);
    awake.push(this);
    if (!scheduled) start();
  }
}
