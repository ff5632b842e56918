// What a joined group and all that are split from it share. They also share their fate.

import { setMaxListeners } from 'node:events';
import type { Data, Endpoint, Worker } from '../api/index.ts';
import { unlessAborted, Wait } from '../common/wait.ts';
import { keptAlive } from '../os/timers.ts';
import { toPattern } from '../ucp/tags/matching.ts';
import { GroupError, type Failure } from './failure.ts';
import type { Departure, Mesh } from './mesh.ts';
import type { Pairs } from './pairs.ts';
import type { Collectives } from './ucc/collectives.ts';

/** What each rank tells the others once the mesh stands. */
export interface Profile {
  address: string;
  check: boolean;
  /** Whether its settings may send even a tiny message by rendezvous. */
  tunesRendezvous: boolean;
}

/** A group, as its job sees it. */
export interface Member {
  /** How many calls it has made. */
  readonly calls: number;
  /** Resolves once it sends and receives no more. */
  readonly silent: Promise<void>;
  /** Says whether a call was rejected. */
  onFailure(failure: Failure): boolean;
  onDeparture(departure: Departure): void;
}

/** The bit that the tags of `group.send` have. */
export const GROUP_TAGS = 1n << 63n;
/** In place of a user's tag: the last that a rank sends in a group, to one that has asked. */
export const FAREWELL = 2 ** 31;
/** As a number of calls: the group is closed. */
export const ALL_CALLS = Number.MAX_SAFE_INTEGER;
/** No transport finds three more trips worth it for this little. */
const EAGER_BYTES = 128;
/** How long the endpoints of a job that has ended may take to close. */
const HURRIED_CLOSE_MS = 500;

export class Job {
  readonly mesh: Mesh;
  readonly worker: Worker;
  readonly collectives: Collectives;
  readonly checksCalls: boolean;
  readonly eagerBytes: number;
  /** The open groups, by id. */
  readonly groups = new Map<string, Member>();
  /** Whether some call has been rejected with the failure. */
  hasReported = false;
  /** The ids of the open groups' teams. */
  readonly teamIds = new Set<number>();
  /** How many ranks all groups so far have had. */
  senders = 0;
  onRelease = (): void => {};
  /** Whether all ranks have closed. */
  #isFinished = false;
  readonly #failed = new Wait<void>();
  readonly #size: number;
  readonly #pairs: Pairs;
  readonly #ended = new AbortController();

  constructor(mesh: Mesh, worker: Worker, pairs: Pairs, collectives: Collectives, profiles: Profile[]) {
    this.mesh = mesh;
    this.worker = worker;
    this.collectives = collectives;
    this.checksCalls = profiles.some(({ check }) => check);
    this.eagerBytes = profiles.some(({ tunesRendezvous }) => tunesRendezvous) ? 0 : EAGER_BYTES;
    this.#size = profiles.length;
    this.#pairs = pairs;
    pairs.start(profiles.map(({ address }) => address));
    setMaxListeners(0, this.signal);
    worker.parts.worker.add({ close: () => this.#dropFarewells() });
    mesh.onDeparture = (departure) => this.groups.get(departure.group)?.onDeparture(departure);
    mesh.callsIn = (group) => this.groups.get(group)?.calls ?? ALL_CALLS;
    mesh.onFarewellWanted = (rank, group, tag) =>
      void Promise.resolve(this.groups.get(group)?.silent)
        .then(() =>
          this.#isFinished || mesh.hasEnded ? undefined : this.sendTag(rank, tag, Buffer.alloc(0)),
        )
        .catch(() => {});
    mesh.onFailure = (failure) => {
      for (const group of this.groups.values()) if (group.onFailure(failure)) this.hasReported = true;
      this.#failed.resolve();
      this.#ended.abort(new GroupError(failure, 'group'));
    };
  }

  get signal(): AbortSignal {
    return this.#ended.signal;
  }

  /** Resolves once the job has failed. */
  get ended(): Promise<void> {
    return this.#failed.promise;
  }

  /** The error for a call on a job that has failed. */
  report(operation: string): GroupError | undefined {
    if (!this.mesh.failure) return undefined;
    this.hasReported = true;
    return new GroupError(this.mesh.failure, operation);
  }

  endpoint(rank: number, stop: AbortSignal | undefined): Promise<Endpoint> {
    const signal = stop ? AbortSignal.any([stop, this.signal]) : this.signal;
    return keptAlive(unlessAborted(this.#pairs.endpoint(rank), signal));
  }

  /** Those to one rank leave in order. */
  sendTag(rank: number, tag: bigint, data: Data, signal?: AbortSignal): Promise<void> {
    return this.#pairs.inLine(rank).then((endpoint) => endpoint.sendTag(tag, data, { signal }));
  }

  /** Waits until no rank needs this one any more. */
  async leave(): Promise<void> {
    const everyone = Array.from({ length: this.#size }, (_, rank) => rank);
    await this.mesh.exchange('finished', everyone, 0);
    this.#isFinished = true;
    await unlessAborted(this.#pairs.linesServed(), this.signal);
    await this.#pairs.close();
    await this.mesh.exchange('disconnected', everyone, 0);
  }

  async release(): Promise<void> {
    const { failure } = this.mesh;
    this.onRelease();
    this.mesh.close();
    this.collectives.release(failure !== undefined);
    if (failure) return this.worker.close({ timeout: HURRIED_CLOSE_MS }).catch(() => {});
    return this.worker.close();
  }

  /** They are only probed for, and UCX warns of each message that nobody has received. */
  async #dropFarewells(): Promise<void> {
    const { tags } = this.worker.parts;
    const bits = GROUP_TAGS | BigInt(FAREWELL);
    const pattern = toPattern(bits, bits);
    while (tags.probe(pattern)?.length === 0) await tags.receive(pattern, undefined, undefined, undefined);
  }
}
