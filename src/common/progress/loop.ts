// The awake drivers of a thread poll in one loop, since one's answer may come from another.
import { timers } from '../../os/timers.ts';
import { clock, endSlice, programIsYielding, turnIsDue } from './turn.ts';

const POLLS_PER_ROUND = 24;
/** After nothing has happened for this long, the event loop has a turn between rounds: the answer may depend on it. */
const TURN_AFTER_MS = 0.02;

/** What the loop needs of a driver. */
export interface LoopMember {
  readonly awake: boolean;
  readonly wantsPolls: boolean;
  poll(): boolean;
  /** Goes to sleep if it has waited long enough. Gives how long nothing has happened. */
  considerSleep(now: number): number;
}

// The global is a getter, and importing node:process would open stdin.
export const nextTick = process.nextTick.bind(process);

const RESOLVED = Promise.resolve();

const awake: LoopMember[] = [];
/** Whether `run` is running or due, in a tick or after the event loop's turn. */
let scheduled = false;
let microtaskIsQueued = false;

/** Adds a member that has woken. `pollsNow` is for a call straight from the event loop. */
export function joinLoop(member: LoopMember, pollsNow: boolean): void {
  awake.push(member);
  if (scheduled) return;
  scheduled = true;
  if (pollsNow) runFresh();
  else runAfterMicrotasks();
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

/** A tick that is queued from a microtask runs after all of them, so polling never holds up the program. */
function runAfterMicrotasks(): void {
  void RESOLVED.then(runInTick);
}

function runInTick(): void {
  nextTick(run);
}

function runFresh(): void {
  endSlice();
  run();
}

function pollUnlessTurnIsDue(): void {
  microtaskIsQueued = false;
  if (!turnIsDue()) pollRound();
}

function pollRound(): boolean {
  for (let count = 0, wanted = true; wanted && count < POLLS_PER_ROUND; count++) {
    let worked = (wanted = false);
    for (let index = 0; index < awake.length; index++) {
      const member = awake[index]!;
      if (member.poll()) worked = true;
      else wanted ||= member.wantsPolls;
    }
    if (worked) return true;
  }
  return false;
}

function run(): void {
  const turnIsWanted = programIsYielding() || turnIsDue();
  if (!turnIsWanted && pollRound()) return runAfterMicrotasks();
  // A program that is behind needs few more messages: they would only pile up.
  if (programIsYielding()) for (const member of awake) member.poll();
  const idle = retireIdle(clock.now());
  if (awake.length === 0) {
    scheduled = false;
    endSlice();
  } else if (turnIsWanted || idle > TURN_AFTER_MS) timers.setImmediate(runFresh);
  else runAfterMicrotasks();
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
