import { installHooks, isMainThread } from '../os/thread-end.ts';
import { sendRestBeforeExit } from '../session/exit.ts';
import type { WorkerParts } from '../session/worker-parts.ts';
import { hasQuirk } from '../workarounds/quirks.ts';

/** What the end of a program needs of a worker. */
export interface OpenWorker {
  readonly parts: WorkerParts;
  /** A program that simply finishes must not lose what it sent, nor look to its peers as if it had died. */
  closeIfOutOfWork(): void;
  /** Fails what is pending, with no time for promises. */
  dropConnections(): void;
}

const workers = new Set<OpenWorker>();

function closeConnections(): void {
  for (const worker of workers) worker.closeIfOutOfWork();
}

function prepareEnd(): void {
  sendRestBeforeExit(Array.from(workers, ({ parts }) => parts));
  if (isMainThread() || !hasQuirk('abortsWithSendsPending')) return;
  for (const worker of workers) worker.dropConnections();
  installHooks();
}

/** Holds the open workers, which UCX's callbacks refer to, and tidies up when the program ends. */
export const openWorkers = {
  add(worker: OpenWorker): void {
    if (workers.size === 0) process.on('beforeExit', closeConnections).on('exit', prepareEnd);
    workers.add(worker);
  },

  delete(worker: OpenWorker): void {
    workers.delete(worker);
    if (workers.size === 0) process.off('beforeExit', closeConnections).off('exit', prepareEnd);
  },
};
