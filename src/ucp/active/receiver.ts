import { checkStatus } from '../../common/errors.ts';
import * as raw from '../../raw/index.ts';
import { clearHandlerTable } from '../../workarounds/handler-table.ts';
import { type ActiveCallback, activeReceivers } from '../callbacks.ts';
import type { Connections } from '../connections.ts';
import type { Operation } from '../requests.ts';
import type { WorkerPart } from '../worker-part.ts';
import type { NativeWorker } from '../worker.ts';
import type { Body, BodyHost } from './body.ts';

/** Takes in a worker's active messages, and owns their bodies until they are read. */
export class ActiveReceiver implements WorkerPart, BodyHost {
  readonly worker: NativeWorker;
  readonly connections: Connections;
  readonly held = new Set<Body>();
  readonly unownedFetches = new Set<Operation<void>>();
  readonly copyToDevice: BodyHost['copyToDevice'];
  /** The callback's argument for each id. An id stays set, as UCX would log each message that has no handler. */
  readonly #arguments = new Map<number, bigint>();
  #fetches = 0;

  constructor(worker: NativeWorker, connections: Connections, copyToDevice: BodyHost['copyToDevice']) {
    (this.worker = worker).add(this);
    this.connections = connections;
    this.copyToDevice = (...copy) => this.whileFetching(copyToDevice(...copy));
    clearHandlerTable(worker.handle);
  }

  get busy(): boolean {
    return this.#fetches > 0;
  }

  isMidMessage(): boolean {
    return this.unownedFetches.size > 0;
  }

  /** Has UCX call `callback` with each message for the id, unless it calls one already. */
  listen(id: number, callback: ActiveCallback): void {
    if (this.#arguments.has(id)) return;
    const { cb, arg } = activeReceivers.add(callback);
    this.#arguments.set(id, arg);
    const param = raw.ucp_am_handler_param_t.create({ id, flags: raw.UCP_AM_FLAG_WHOLE_MSG, cb, arg });
    checkStatus(raw.ucp_worker_set_am_recv_handler(this.worker.handle, param), 'onActive');
  }

  async whileFetching(fetch: Promise<void>): Promise<void> {
    this.#fetches++;
    try {
      await fetch;
    } finally {
      this.#fetches--;
      this.worker.poller.wake();
    }
  }

  release(): void {
    for (const body of this.held) body.drop();
    for (const argument of this.#arguments.values()) activeReceivers.remove(argument);
  }
}
