// UCX answers a listener's wire-up from inside its progress, and the answer waits if that listener's shared-memory
// queue is full. Some builds abort if it still waits when the keep-alive finds the listener dead, or the worker goes.
import { processExists } from '../../os/libc.ts';
import { sleep, timers } from '../../os/timers.ts';
import * as raw from '../../raw/index.ts';
import type { WorkerPart } from '../../ucp/worker-part.ts';
import { GRACE_MS, type NativeWorker } from '../../ucp/worker.ts';
import { openDeadQueueOf } from '../../workarounds/dead-queues.ts';
import { hasQuirk } from '../../workarounds/quirks.ts';

/** It must be added before the connections are, which close such an endpoint by force. */
export class QueuedWireUps implements WorkerPart {
  readonly #worker: NativeWorker;
  readonly #listeners = new Set<{ pid: number }>();

  constructor(worker: NativeWorker) {
    (this.#worker = worker).add(this);
  }

  /** For a handshake with a process that shares our memory. Returns the function to call at its end. */
  expect(pid: number): ((isAnswered: boolean) => void) | undefined {
    if (!hasQuirk('abortsOnHalfMadeConnection')) return undefined;
    const listener = { pid };
    this.#listeners.add(listener);
    this.#worker.poller.beforeProgress = this.#flushToDeadListeners;
    const end = (isAnswered: boolean): void => {
      if (isAnswered) return this.#forget(listener);
      timers.setTimeout(() => this.#listeners.has(listener) && end(!this.#anyWaits()), GRACE_MS).unref();
    };
    return end;
  }

  async close(): Promise<void> {
    for (let waited = 0; this.#listeners.size > 0 && this.#anyWaits(); waited++) {
      if (waited === GRACE_MS) {
        this.#worker.isLeftToUcx = true;
        return;
      }
      await sleep(1);
    }
  }

  release(): void {
    this.#listeners.clear();
  }

  readonly #flushToDeadListeners = (): void => {
    for (const listener of this.#listeners) {
      if (processExists(listener.pid)) continue;
      openDeadQueueOf(listener.pid);
      this.#forget(listener);
    }
  };

  /** UCX does not let a worker sleep while anything waits for a queue. */
  #anyWaits(): boolean {
    const worker = this.#worker;
    worker.poller.progress();
    return worker.context.features.wakeup && raw.ucp_worker_arm(worker.handle) === raw.UCS_ERR_BUSY;
  }

  #forget(listener: { pid: number }): void {
    this.#listeners.delete(listener);
    if (this.#listeners.size === 0) this.#worker.poller.beforeProgress = undefined;
  }
}
