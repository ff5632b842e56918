import type { Endpoint, Worker } from '../api/index.ts';
import { Wait } from '../common/wait.ts';
import { ENDED } from '../ucp/connection-state.ts';
import { failureOf, messageOf } from './failure.ts';
import type { Mesh } from './mesh.ts';

interface Pair {
  /** How many sessions the two ranks have had. */
  count: number;
  /** The newest, after those that the other rank has closed with something left to read. */
  endpoints: Endpoint[];
  next?: Wait<Endpoint> | undefined;
  /** The endpoint of the last send. */
  line?: Promise<Endpoint>;
}

const isOpen = ({ connection }: Endpoint): boolean => connection.state.rejection === undefined;

function isOfUse(endpoint: Endpoint): boolean {
  return isOpen(endpoint) || (endpoint.connection.state.rejection === ENDED && endpoint.hasUnread);
}

/** This rank's one session with each other rank. The lower of two connects, when either of them asks. */
export class Pairs {
  readonly #worker: Worker;
  readonly #mesh: Mesh;
  readonly #pairs = new Map<number, Pair>();
  /** A rank may be asked before it has heard all the addresses. */
  readonly #addresses = new Wait<readonly string[]>();

  constructor(worker: Worker, mesh: Mesh, isLocal: boolean) {
    this.#worker = worker;
    this.#mesh = mesh;
    worker.visitors(isLocal).onRank = (rank, endpoint) => this.#add(rank, endpoint);
    mesh.onSessionWanted = (rank, count) => {
      if (this.#pairOf(rank).count < count) this.#next(rank).catch(() => {});
    };
  }

  /** Takes each rank's worker address. */
  start(addresses: readonly string[]): void {
    this.#addresses.resolve(addresses);
  }

  /** A rank that is busy answers late, and one that is dead ends the job, so the caller must watch for that. */
  async endpoint(rank: number): Promise<Endpoint> {
    return this.#pairOf(rank).endpoints.find(isOfUse) ?? this.#next(rank);
  }

  /** An open endpoint to send on. Callers get theirs in the order in which they asked. */
  inLine(rank: number): Promise<Endpoint> {
    const pair = this.#pairOf(rank);
    return (pair.line = Promise.resolve(pair.line).then(
      () => pair.endpoints.find(isOpen) ?? this.#next(rank),
    ));
  }

  /** Resolves once the sends so far have their endpoints. */
  linesServed(): Promise<unknown> {
    return Promise.all(Array.from(this.#pairs.values(), async ({ line }) => line));
  }

  async close(): Promise<void> {
    await Promise.allSettled(
      Array.from(this.#pairs.values(), async ({ endpoints }) => endpoints.at(-1)?.close()),
    );
  }

  #pairOf(rank: number): Pair {
    if (!this.#pairs.has(rank)) this.#pairs.set(rank, { count: 0, endpoints: [] });
    return this.#pairs.get(rank)!;
  }

  #next(rank: number): Promise<Endpoint> {
    const pair = this.#pairOf(rank);
    if (pair.next !== undefined) return pair.next.promise;
    pair.next = new Wait();
    if (rank < this.#mesh.rank) void this.#mesh.tell(rank, { sessions: pair.count + 1 });
    else void this.#connect(rank);
    return pair.next.promise;
  }

  async #connect(rank: number): Promise<void> {
    const mesh = this.#mesh;
    const workerAddress = Buffer.from((await this.#addresses.promise)[rank]!, 'base64');
    try {
      // A rank's endpoint to itself has no other end to hand out.
      const own = rank === mesh.rank ? undefined : mesh.rank;
      this.#add(
        rank,
        await this.#worker.connectBy({ workerAddress, timeout: Infinity, secret: undefined, rank: own }),
      );
    } catch (error) {
      mesh.fail(failureOf(rank, `has died, or cannot be reached (${messageOf(error)})`));
    }
  }

  #add(rank: number, endpoint: Endpoint): void {
    const pair = this.#pairOf(rank);
    pair.count++;
    pair.endpoints = [...pair.endpoints.filter(isOfUse), endpoint];
    pair.next?.resolve(endpoint);
    pair.next = undefined;
  }
}
