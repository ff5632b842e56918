// The awake drivers of a thread poll in one loop, since one's answer may come from another.
import { sched_yield } from '../../os/libc.ts';
import { timers } from '../../os/timers.ts';
import {
  EMPTY_POLLS_BEFORE_SLEEP,
  MAX_CONTENDED_WAITS,
  MAX_PREEMPTIONS,
  MAX_SKIPPED_WAITS,
  POLL_PER_TURN_AFTER,
  POLLS_PER_ROUND,
  PREEMPTED_MS,
  SHARE_CORE_AFTER,
  SWITCHED_MS,
} from './tuning.ts';
import { clock, endSlice, programIsYielding, turnIsDue } from './turn.ts';

/** What the loop needs of a driver. */
export interface LoopMember {
  readonly awake: boolean;
  /** Whether it wants more than the few polls that come before a sleep. */
  readonly spins: boolean;
  /** Whether it wants any, which it does not once it has had those few. */
  readonly wantsPolls: boolean;
  poll(): boolean;
  /** Goes to sleep if it has waited long enough. Gives how long nothing has happened. */
  considerSleep(now: number): number;
  /** The core is too contended for polling to pay, for that many waits. */
  skipWaits(count: number): void;
}

// The global is a getter, and importing node:process would open stdin.
export const nextTick = process.nextTick.bind(process);

const RESOLVED = Promise.resolve();

const awake: LoopMember[] = [];
/** Whether `run` is due, in a tick or after the event loop's turn. */
let scheduled = false;
let microtaskIsQueued = false;
let coreIsShared = false;
let quickestYield = 0.001;
/** Rises with each yield that lost the core for long, and fades with each other one. */
let preemptions = 0;

/** Adds a member that has woken. With `nextTurn`, polling starts from the event loop. */
export function joinLoop(member: LoopMember, nextTurn: boolean): void {
  awake.push(member);
  if (scheduled) return;
  if (nextTurn) runNextTurn();
  else schedule();
}

/**
 * One round of polls straight from a microtask. While answers come within it, the program never leaves its
 * microtasks, and the tick that `run` waits in stays queued at no further cost.
 */
export function pollInMicrotask(): void {
  if (microtaskIsQueued) return;
  microtaskIsQueued = true;
  void RESOLVED.then(pollUnlessTurnIsDue);
}

export const awakeCount = (): number => awake.length;
export const hasCoreToItself = (): boolean => !coreIsShared;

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
  timers.setImmediate(runFresh);
}

function runFresh(): void {
  endSlice();
  run();
}

function pollUnlessTurnIsDue(): void {
  microtaskIsQueued = false;
  if (!turnIsDue()) pollRound();
}

const spins = (member: LoopMember): boolean => member.spins;
const wantsPolls = (member: LoopMember): boolean => member.wantsPolls;

function pollRound(): boolean {
  if (!awake.some(wantsPolls)) return false;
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
  if ((coreIsShared || idle > SHARE_CORE_AFTER) && awake.some(spins)) shareCore(now);
  if (idle > POLL_PER_TURN_AFTER) runNextTurn();
  else schedule();
}

/** Puts to sleep the members that have waited long enough. Gives the shortest idle time. */
function retireIdle(now: number): number {
  let shortest = Infinity;
  // In place: a new array that is empty has another shape, and V8 would compile the loop again.
  let kept = 0;
  for (let index = 0; index < awake.length; index++) {
    const member = awake[index]!;
    shortest = Math.min(shortest, member.considerSleep(now));
    if (member.awake) awake[kept++] = member;
  }
  while (awake.length > kept) awake.pop();
  return shortest;
}

function shareCore(now: number): void {
  sched_yield();
  const took = clock.now() - now;
  quickestYield = Math.min(quickestYield, took);
  coreIsShared = took > quickestYield + SWITCHED_MS;
  preemptions = took > PREEMPTED_MS ? preemptions + 1 : preemptions * 0.9;
  if (took <= PREEMPTED_MS || preemptions <= MAX_PREEMPTIONS) return;
  // Each try costs another thread's whole time slice, so tries get rarer.
  const waits = Math.min(MAX_SKIPPED_WAITS * 4 ** (preemptions - MAX_PREEMPTIONS), MAX_CONTENDED_WAITS);
  for (const member of awake) member.skipWaits(Math.ceil(waits));
}
