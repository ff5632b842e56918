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

/** Holds the open workers, which UCX's callbacks refer to, and tidies up when the program ends. */
export const openWorkers = {
  add(worker: Worker): void {
    if (workers.size === 0) process.on('beforeExit', closeConnections);
    workers.add(worker);
  },

  delete(worker: Worker): void {
    workers.delete(worker);
    if (workers.size === 0) process.off('beforeExit', closeConnections);
  },
};
