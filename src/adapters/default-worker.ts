import { createWorker, UcxError, type Worker } from '../api/index.ts';

let shared: Worker | undefined;

/**
 * Runs `use` on the caller's worker, or else on the one that this thread's adapters share. That one is never
 * closed, since an idle worker keeps nothing alive, and is replaced if it fails.
 */
export async function withWorker<T>(
  own: Worker | undefined,
  use: (worker: Worker) => Promise<T>,
): Promise<T> {
  if (own !== undefined) {
    if (typeof own?.connect !== 'function') throw new TypeError('worker must come from createWorker()');
    return use(own);
  }
  if (shared !== undefined && hasFailed(shared)) shared = undefined;
  // What is queued is the caller's own memory, and neither a socket nor UCXX puts a limit on that.
  shared ??= createWorker({ maxQueuedBytes: Number.MAX_SAFE_INTEGER });
  return use(shared);
}

function hasFailed(worker: Worker): boolean {
  try {
    // The cheapest call that throws once a worker is closed. With no remote memory it does nothing else.
    worker.fence();
    return false;
  } catch (error) {
    return error instanceof UcxError;
  }
}
