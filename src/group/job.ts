// What a joined group and all that are split from it share. They also share their fate.

import { setMaxListeners } from 'node:events';
import type { Endpoint, Worker } from '../api/index.ts';
import { unlessAborted } from '../common/wait.ts';
import { timers } from '../os/timers.ts';
import { parseWorkerAddress } from '../session/meeting/own-port.ts';
import { GroupError, type Failure } from './failure.ts';
import type { Departure, Mesh } from './mesh.ts';
import type { Pairs } from './pairs.ts';
import { releaseContext, type UccContext } from './ucc/context.ts';

/** What each rank tells the others once the mesh stands. */
export interface Profile {
  address: string;
  /** Why it has no UCC. */
  lack?: string | undefined;
  check: boolean;
  /** Whether its settings may send even a tiny message by rendezvous. */
  tunesRendezvous: boolean;
}

/** A group, as its job sees it. */
export interface Member {
  /** Says whether a call was rejected. */
  onFailure(failure: Failure): boolean;
  onDeparture(departure: Departure): void;
}

/** No transport finds three more trips worth it for this little. */
const EAGER_BYTES = 128;
/** How long the endpoints of a job that has ended may take to close. */
const HURRIED_CLOSE_MS = 500;

export class Job {
  readonly mesh: Mesh;
  readonly worker: Worker;
  /** Undefined unless all ranks have UCC. */
  readonly context: UccContext | undefined;
  /** Why there are no collectives. */
  readonly lack: string | undefined;
  readonly checksCalls: boolean;
  readonly reachable: number;
  readonly eagerBytes: number;
  /** The open groups, by id. */
  readonly groups = new Map<string, Member>();
  /** Whether some call has been rejected with the failure. */
  hasReported = false;
  /** UCC could give two teams the same id if it made them at once, so each split waits for the one before. */
  lastSplit: Promise<unknown> = Promise.resolve();
  onRelease = (): void => {};
  readonly #shutOut: (() => void) | undefined;
  readonly #size: number;
  readonly #pairs: Pairs;
  readonly #ended = new AbortController();

  constructor(
    mesh: Mesh,
    worker: Worker,
    pairs: Pairs,
    context: UccContext | undefined,
    profiles: Profile[],
  ) {
    const lacking = profiles[mesh.rank]!.lack ? mesh.rank : profiles.findIndex(({ lack }) => lack);
    this.mesh = mesh;
    this.worker = worker;
    this.lack =
      lacking < 0
        ? undefined
        : `rank ${lacking} has no UCC, which collectives need. ${profiles[lacking]!.lack}`;
    this.context = this.lack ? undefined : context;
    const ips = profiles.flatMap(({ address }) => {
      const peer = worker.parts.profiles.read(parseWorkerAddress(Buffer.from(address, 'base64')).profile);
      return peer.isOnOurNetwork ? [] : peer.ips;
    });
    this.#shutOut = this.context?.gate.admit(ips);
    if (context && this.lack) releaseContext(context);
    this.checksCalls = profiles.some(({ check }) => check);
    this.reachable = worker.parts.worker.context.memoryTypes;
    this.eagerBytes = profiles.some(({ tunesRendezvous }) => tunesRendezvous) ? 0 : EAGER_BYTES;
    this.#size = profiles.length;
    this.#pairs = pairs;
    pairs.start(profiles.map(({ address }) => address));
    setMaxListeners(0, this.signal);
    mesh.onDeparture = (departure) => this.groups.get(departure.group)?.onDeparture(departure);
    mesh.onFailure = (failure) => {
      for (const group of this.groups.values()) if (group.onFailure(failure)) this.hasReported = true;
      this.#ended.abort(new GroupError(failure, 'group'));
    };
  }

  get signal(): AbortSignal {
    return this.#ended.signal;
  }

  /** The error for a call on a job that has failed. */
  report(operation: string): GroupError | undefined {
    if (!this.mesh.failure) return undefined;
    this.hasReported = true;
    return new GroupError(this.mesh.failure, operation);
  }

  async endpoint(rank: number, stop: AbortSignal | undefined): Promise<Endpoint> {
    const keepAlive = timers.setInterval(() => {}, 2 ** 30);
    try {
      return await unlessAborted(
        this.#pairs.endpoint(rank),
        stop ? AbortSignal.any([stop, this.signal]) : this.signal,
      );
    } finally {
      timers.clearInterval(keepAlive);
    }
  }

  /** Waits until no rank needs this one any more. */
  async leave(): Promise<void> {
    const everyone = Array.from({ length: this.#size }, (_, rank) => rank);
    await this.mesh.exchange('finished', everyone, 0);
    await this.#pairs.close();
    await this.mesh.exchange('disconnected', everyone, 0);
  }

  async release(): Promise<void> {
    const { failure } = this.mesh;
    this.onRelease();
    this.mesh.close();
    this.#shutOut?.();
    if (failure) return this.worker.close({ timeout: HURRIED_CLOSE_MS }).catch(() => {});
    if (this.context) releaseContext(this.context);
    return this.worker.close();
  }
}
