// UCX numbers the endpoints that a worker makes to each other worker, and pairs those of equal number: streams,
// replies and large messages go through that twin. Where one has none, the peer's UCX makes it unasked.
import { quietly } from '../common/settings/tables.ts';
import type { Connection } from '../ucp/connection.ts';
import type { Connections } from '../ucp/connections.ts';

/** UCX counts in 16 bits, and never starts again. */
export const LAST_NUMBER = 0xfffd;

const ID_BYTES = 8;
const NO_DEVICES = 0xff;
const HAS_NAME = 1;

/** A worker's address starts with a version and flags, in one byte or in two, and then has the worker's id. */
const idOffset = (address: Buffer): number => ((address[0]! & 0xf) === 0 ? 1 : 2);

export function workerIdOf(address: Buffer): bigint {
  return address.readBigUInt64LE(idOffset(address));
}

/** Makes a worker's endpoints by address, and keeps track of their numbers. */
export class Pairing {
  readonly ownId: bigint;
  readonly #connections: Connections;
  readonly #ownAddress: Buffer;
  readonly #counts = new Map<bigint, number>();
  readonly #turns = new Map<bigint, Promise<unknown>>();
  /** Keeps an endpoint that UCX has made for the peer's sake, and that nobody here has a use for. */
  readonly park: (worker: bigint, number: number, connection: Connection) => void;

  constructor(
    connections: Connections,
    ownAddress: Buffer,
    park: (worker: bigint, number: number, connection: Connection) => void,
  ) {
    this.#connections = connections;
    this.#ownAddress = ownAddress;
    this.park = park;
    this.ownId = workerIdOf(ownAddress);
  }

  /** The number of our next endpoint to that worker. */
  next(worker: bigint): number {
    return this.#counts.get(worker) ?? 0;
  }

  open(operation: string, address: Buffer, flags = 0): Connection {
    const worker = workerIdOf(address);
    this.#counts.set(worker, this.next(worker) + 1);
    return this.#connections.open(operation, { address, flags });
  }

  /** Uses up the numbers below this one. */
  skipTo(worker: bigint, number: number): void {
    if (this.next(worker) >= number) return;
    quietly(() => {
      for (let skipped; (skipped = this.next(worker)) < number;) {
        const claimed = this.claim(worker, skipped);
        if (claimed !== undefined) this.park(worker, skipped, claimed);
      }
    });
  }

  /** Uses up that number, by an address that names the worker and no device. Gives the endpoint that UCX has made for it. */
  claim(worker: bigint, number: number): Connection | undefined {
    this.skipTo(worker, number);
    if (this.next(worker) !== number) return undefined;
    const at = idOffset(this.#ownAddress);
    const address = Buffer.alloc(at + ID_BYTES + 1, NO_DEVICES);
    this.#ownAddress.copy(address, 0, 0, at);
    address[at - 1]! &= ~(at === 1 ? HAS_NAME << 4 : HAS_NAME);
    address.writeBigUInt64LE(worker, at);
    try {
      return this.open('connect', address);
    } catch {
      return undefined;
    }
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
