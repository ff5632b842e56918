import type { Fault } from '../common/errors.ts';
import { unblockDeadQueuesSoon } from '../workarounds/dead-queues.ts';
import { Connection, type EndpointParams } from './connection.ts';
import type { Feature, NativeWorker } from './worker.ts';

/** A worker's connections, for as long as their handles are valid. */
export class Connections implements Feature {
  readonly #worker: NativeWorker;
  readonly #byHandle = new Map<bigint, Connection>();

  constructor(worker: NativeWorker) {
    (this.#worker = worker).subscribe(this);
  }

  get size(): number {
    return this.#byHandle.size;
  }

  open(operation: string, params: EndpointParams): Connection {
    return new Connection(this.#worker, this.#byHandle, operation, params);
  }

  get(handle: bigint): Connection | undefined {
    return this.#byHandle.get(handle);
  }

  [Symbol.iterator](): Iterator<Connection> {
    return this.#byHandle.values();
  }

  onDeath(): void {
    unblockDeadQueuesSoon();
  }

  onStall(): void {
    unblockDeadQueuesSoon();
  }

  /** Drops those that no endpoint has closed. */
  async close(fault: Fault): Promise<void> {
    await abortAll([...this], fault);
  }
}

/** Drops connections, with all that is still on its way. */
export async function abortAll(connections: readonly Connection[], fault: Fault): Promise<void> {
  for (const connection of connections) connection.transition({ type: 'abort', fault });
  await Promise.all(connections.map(({ done }) => done));
}
