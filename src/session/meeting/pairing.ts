// UCX numbers the endpoints that a worker makes to each other worker (`conn_sn`), and pairs those of equal number:
// replies and large messages go through that twin. Where one has none, the peer's UCX makes it unasked.
import { quietly } from '../../common/settings/tables.ts';
import type { Connection } from '../../ucp/connection.ts';
import type { Connections } from '../../ucp/connections.ts';
import { addressWithoutDevices, workerIdOf } from '../../workarounds/worker-address.ts';

/** Makes a worker's endpoints by address, and keeps track of their numbers. */
export class Pairing {
  readonly ownId: bigint;
  /** UCX counts in 16 bits, and never starts again. */
  lastNumber = 0xfffd;
  readonly #connections: Connections;
  readonly #ownAddress: Buffer;
  readonly #counts = new Map<bigint, number>();
  readonly #turns = new Map<bigint, Promise<unknown>>();

  constructor(connections: Connections, ownAddress: Buffer) {
    this.#connections = connections;
    this.#ownAddress = ownAddress;
    this.ownId = workerIdOf(ownAddress);
  }

  /** The number of our next endpoint to that worker. */
  next(worker: bigint): number {
    return this.#counts.get(worker) ?? 0;
  }

  open(operation: string, address: Buffer, flags = 0): Connection {
    const worker = workerIdOf(address);
    this.#counts.set(worker, this.next(worker) + 1);
    return this.#connections.create(operation, { address, flags });
  }

  /** Uses up the numbers below this one. An endpoint that UCX has made for one stays, as the peer may be using it. */
  skipTo(worker: bigint, number: number): void {
    const end = Math.min(number, this.lastNumber + 1);
    if (this.next(worker) >= end) return;
    quietly(() => {
      while (this.next(worker) < end) this.claim(worker, this.next(worker));
    });
  }

  /** Uses up that number. Gives the endpoint that UCX has made for it. */
  claim(worker: bigint, number: number): Connection | undefined {
    this.skipTo(worker, number);
    if (this.next(worker) !== number || number > this.lastNumber) return undefined;
    try {
      return this.open('connect', addressWithoutDevices(worker, this.#ownAddress));
    } catch {
      return undefined;
    }
  }

  /** For a worker whose numbers have turned out not to be UCX's, as after an endpoint made through a raw handle. */
  giveUp(worker: bigint): void {
    this.#counts.set(worker, Math.max(this.next(worker), this.lastNumber + 1));
  }

  /** Runs `work` once the earlier work for that worker has finished. */
  inTurn<T>(worker: bigint, work: () => Promise<T> | T): Promise<T> {
    const result = (this.#turns.get(worker) ?? Promise.resolve()).then(work);
    const leave = (): unknown => this.#turns.get(worker) === turn && this.#turns.delete(worker);
    const turn: Promise<unknown> = result.then(leave, leave);
    this.#turns.set(worker, turn);
    return result;
  }
}
