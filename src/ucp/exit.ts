import { closedFault } from '../common/errors.ts';
import { installHooks, isMainThread, releaseAtThreadEnd } from '../ffi/thread-end.ts';
import * as raw from '../raw/index.ts';
import type { Worker } from './worker.ts';

const workers = new Set<Worker>();

/** A program that simply finishes must not lose what it sent, nor look to its peers as if it had died. */
function closeConnections(): void {
  for (const worker of workers) {
    if (!worker.referenced || worker.engine.keepsAlive()) continue;
    for (const endpoint of worker.endpoints) {
      const owesPeer = endpoint.session !== undefined || endpoint.link.hasSent;
      if (owesPeer && endpoint.referenced) endpoint.close().catch(() => {});
    }
  }
}

/** Debian's 1.13 aborts if a worker goes with a large send pending, so there the links must be dropped first. */
const needsExitEvent = (): boolean => raw.loaded().version.startsWith('1.13.');

/** Has the UCX function `release` free the handle if this worker thread ends. Returns the function that calls it off. */
export function freeAtThreadEnd(release: string, handle: bigint): () => void {
  return releaseAtThreadEnd(raw.symbolAddress(release), handle, needsExitEvent());
}

function prepareThreadEnd(): void {
  if (isMainThread() || !needsExitEvent()) return;
  for (const { engine } of workers) engine.dropLinks(closedFault('thread'));
  installHooks();
}

/** Holds the open workers, which UCX's callbacks refer to, and tidies up when the program ends. */
export const openWorkers = {
  add(worker: Worker): void {
    if (workers.size === 0) process.on('beforeExit', closeConnections).on('exit', prepareThreadEnd);
    workers.add(worker);
  },

  delete(worker: Worker): void {
    workers.delete(worker);
    if (workers.size === 0) process.off('beforeExit', closeConnections).off('exit', prepareThreadEnd);
  },
};
