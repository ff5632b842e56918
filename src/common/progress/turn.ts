import { timers } from '../../os/timers.ts';

/** Work that completes in microtasks would starve timers and I/O, so it runs in slices of this length. */
const SLICE_MS = 0.7;
/** A clock reading costs a third of a small send, so quick work reads it only once in this many operations. */
const MAX_STRIDE = 32;
/** Work is quick if a whole stride took less than this. */
const QUICK_MS = 0.05;

/** The global is a getter, which costs a third as much again as reading the clock. */
export const clock = performance;

const RESOLVED = Promise.resolve();

const slice = { end: 0, readAt: 0, stride: 1, untilReading: 0 };
let yielding = false;
let turn: Promise<void> | undefined;

/** Call on returning to the event loop. If nobody does, the next work only waits for one needless turn. */
export function endSlice(): void {
  slice.end = slice.untilReading = 0;
}

/** Resolves once the event loop has had a turn. */
export function nextTurn(): Promise<void> {
  return (turn ??= new Promise((resolve) => {
    timers.setImmediate(() => {
      turn = undefined;
      yielding = false;
      endSlice();
      resolve();
    });
  }));
}

/** Whether the event loop has waited long enough. `bytes` is the size of the work just done. */
export function turnIsDue(bytes = 0): boolean {
  if ((slice.untilReading -= 1 + (bytes >>> 14)) > 0) return false;
  const now = clock.now();
  if (slice.end === 0) slice.end = now + SLICE_MS;
  slice.stride = now - slice.readAt < QUICK_MS ? Math.min(slice.stride * 2, MAX_STRIDE) : 1;
  slice.readAt = now;
  if (now > slice.end) return true;
  slice.untilReading = slice.stride;
  return false;
}

/** `turnIsDue`, after work of a user's, which may take any time. */
export function turnIsDueNow(): boolean {
  slice.untilReading = 0;
  return turnIsDue();
}

/** Whether a loop of operations that finish at once is waiting for the event loop, and will go on after it. */
export function programIsYielding(): boolean {
  return yielding;
}

function yieldTurn(): Promise<void> {
  yielding = true;
  return nextTurn();
}

/** The promise for an operation that finished at once. */
export function finished(bytes: number): Promise<void> {
  return turnIsDue(bytes) ? yieldTurn() : RESOLVED;
}

export function finishedWith<T>(value: T, bytes: number): Promise<T> {
  return turnIsDue(bytes) ? afterTurn(value) : Promise.resolve(value);
}

/** For a failure that a loop may catch and meet again. */
export function failedWith(error: Error): Promise<never> {
  return finished(0).then(() => Promise.reject(error));
}

// A function that holds a closure allocates on every call, even if it does not make the closure.
function afterTurn<T>(value: T): Promise<T> {
  return yieldTurn().then(() => value);
}
