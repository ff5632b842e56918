import type { Fault } from '../common/errors.ts';
import * as raw from '../raw/index.ts';
import { unblockDeadQueuesSoon } from '../workarounds/dead-queues.ts';
import { Connection, type EndpointParams, type Registry } from './connection.ts';
import type { WorkerPart } from './worker-part.ts';
import type { NativeWorker } from './worker.ts';

/** A worker's connections, for as long as their handles are valid. */
export class Connections implements WorkerPart, Registry {
  readonly open = new Map<bigint, Connection>();
  readonly active = new Set<Connection>();
  readonly #worker: NativeWorker;

  constructor(worker: NativeWorker) {
    (this.#worker = worker).add(this);
  }

  create(operation: string, params: EndpointParams): Connection {
    return new Connection(this.#worker, this, operation, params);
  }

  /** Through UCX's connection manager. */
  connect(sockaddr: Buffer, sendsClientId: boolean): Connection {
    return this.create('connect', {
      flags:
        raw.UCP_EP_PARAMS_FLAGS_CLIENT_SERVER | (sendsClientId ? raw.UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID : 0),
      sockaddr: { addr: sockaddr, addrlen: sockaddr.length },
    });
  }

  /** Whether any of those that have noted a reason still has one. Idle ones cost nothing here. */
  someActive(isBusy: (connection: Connection) => boolean): boolean {
    for (const connection of this.active) {
      if (isBusy(connection)) return true;
      connection.isActive = false;
      this.active.delete(connection);
    }
    return false;
  }

  onDeath(): void {
    unblockDeadQueuesSoon();
  }

  onStall(): void {
    unblockDeadQueuesSoon();
  }

  /** Drops those that no endpoint has closed. */
  async close(fault: Fault): Promise<void> {
    await abortAll([...this.open.values()], fault);
  }
}

/** Drops connections, with all that is still on its way. */
export async function abortAll(connections: readonly Connection[], fault: Fault): Promise<void> {
  for (const connection of connections) connection.transition({ type: 'abort', fault });
  await Promise.all(connections.map(({ done }) => done));
}
