import { createWorker, UcxError, type Worker } from '../api/index.ts';

let shared: Worker | undefined;

/**
 * Gives the caller's worker, or else the one that this thread's adapters share. That one is never closed, since an
 * idle worker keeps nothing alive, and is replaced if it fails.
 */
export function workerFor(own: Worker | undefined): Worker {
  if (own !== undefined) {
    if (typeof own?.connect !== 'function') throw new TypeError('worker must come from createWorker()');
    return own;
  }
  if (shared !== undefined && hasFailed(shared)) shared = undefined;
  // What is queued is the caller's own memory, and neither a socket nor UCXX puts a limit on that.
  return (shared ??= createWorker({ maxQueuedBytes: Number.MAX_SAFE_INTEGER }));
}

function hasFailed(worker: Worker): boolean {
  try {
    // It throws once the worker is closed. Asking for `closed` would keep the process alive.
    worker.progress();
    return false;
  } catch (error) {
    return error instanceof UcxError;
  }
}
