import { inspect, type InspectOptions } from 'node:util';
import type { Data, Endpoint, Worker } from '../api/index.ts';
import { describe } from '../api/show.ts';
import { checkInteger } from '../common/arguments.ts';
import { signalOf, waitFor, type WaitOptions } from '../common/wait.ts';
import { sleep } from '../os/timers.ts';
import { elementsOf, type GroupData } from './elements.ts';
import { failureOf, messageOf } from './failure.ts';
import { STALL_MS, type Membership } from './membership.ts';
import { HIGHEST_TAG } from './messages.ts';
import * as movements from './movements.ts';
import { limitsOf } from './options.ts';
import type {
  AnyOptions,
  CallOptions,
  MessageOptions,
  PartsOptions,
  ReduceOptions,
  RootOptions,
  ScanOptions,
  SplitOptions,
} from './options.ts';
import type { Planner } from './plan.ts';
import * as reductions from './reductions.ts';
import * as values from './values.ts';

const LIMITS = ['signal', 'timeout'];
const REDUCING = ['op', 'type', 'into', ...LIMITS];
const PARTS = ['into', 'counts', ...LIMITS];
const NO_OPTIONS = {};

const collective = (name: string, planner: Planner, optionNames: string[]) => ({
  name,
  planner,
  optionNames,
});

const BARRIER = collective('barrier', movements.barrier, LIMITS);
const BROADCAST = collective('broadcast', movements.broadcast, ['root', ...LIMITS]);
const ALLGATHER = collective('allgather', movements.allgather, PARTS);
const ALLTOALL = collective('alltoall', movements.alltoall, PARTS);
const GATHER = collective('gather', movements.gather, ['root', ...PARTS]);
const SCATTER = collective('scatter', movements.scatter, ['root', ...PARTS]);
const ALLREDUCE = collective('allreduce', reductions.allreduce, REDUCING);
const REDUCE = collective('reduce', reductions.reduce, ['root', ...REDUCING]);
const REDUCE_SCATTER = collective('reduceScatter', reductions.reduceScatter, ['counts', ...REDUCING]);
const SCAN = collective('scan', reductions.scan, ['exclusive', ...REDUCING]);
const BROADCAST_VALUE = collective('broadcastValue', values.broadcastValue, ['root', ...LIMITS]);
const GATHER_VALUES = collective('gatherValues', values.gatherValues, ['root', ...LIMITS]);
const ALLGATHER_VALUES = collective('allgatherValues', values.allgatherValues, LIMITS);

const tagOf = (options: MessageOptions | undefined): number =>
  checkInteger('tag', options?.tag ?? 0, 0, HIGHEST_TAG);

/**
 * The processes of a job, or some of them. Made by `joinGroup()` and `split()`.
 *
 * Every rank must make the same collective calls in the same order, and leave a call's buffers alone until it settles.
 * A wrong argument rejects with a `TypeError` or `RangeError`, and does not count as a call. Once a rank has died
 * or given up, every call rejects with a `GroupError` that names it. `console.log(group)` shows the running call, how
 * many are queued, and the pending messages.
 */
export class Group implements AsyncDisposable {
  readonly rank: number;
  readonly size: number;
  /** This process's worker, for receives, handlers and regions. It closes with the group that `joinGroup` gave. */
  readonly worker: Worker;
  /** Aborts when the group fails, with a `GroupError` as its reason. */
  readonly signal: AbortSignal;
  readonly #membership: Membership;

  /** @internal */
  constructor(membership: Membership) {
    this.rank = membership.rank;
    this.size = membership.members.length;
    this.worker = membership.job.worker;
    this.signal = membership.job.signal;
    this.#membership = membership;
  }

  /**
   * The one connection between this rank and that one, which gets its other end by the same call. It is made on first
   * use, and carries all that any endpoint does. Receive its tags on `worker`.
   */
  async endpoint(rank: number, options?: WaitOptions): Promise<Endpoint> {
    const { job, members } = this.#membership;
    const member = members[this.#checkRank(rank)]!;
    const signal = signalOf(options);
    this.#membership.checkOpen('endpoint');
    const endpoint = job.endpoint(member, signal);
    await waitFor(Promise.allSettled([endpoint]), signal);
    this.#membership.checkOpen('endpoint');
    return endpoint;
  }

  /**
   * Sends a message for that rank's `receive()`. Those with one tag arrive in order. Resolves once `data` may be
   * reused; for a large message that is when it has been received, so ranks that swap data await both calls together.
   *
   * It uses the worker's tags from 2⁶³ on: keep your own tags and masks clear of those. At the end, UCX warns on
   * stderr of each message that was never received.
   */
  async send(rank: number, data: Data, options?: MessageOptions): Promise<void> {
    const limits = limitsOf(options, ['tag', ...LIMITS]);
    this.#membership.checkOpen('send');
    return this.#membership.messages.send(this.#checkRank(rank), data, tagOf(options), limits);
  }

  /**
   * Gives that rank's next message with the tag: a Buffer, or the beginning of `into`. Rejects with a `GroupError`
   * if the group fails, or that rank closes it without sending one.
   */
  receive<T extends GroupData = Buffer>(
    rank: number,
    options?: MessageOptions & { into?: T | undefined },
  ): Promise<T>;
  async receive(
    rank: number,
    options?: MessageOptions & { into?: GroupData | undefined },
  ): Promise<GroupData> {
    const limits = limitsOf(options, ['tag', 'into', ...LIMITS]);
    this.#membership.checkOpen('receive');
    const { memoryTypes } = this.worker.parts.worker.context;
    const into =
      options?.into === undefined ? undefined : elementsOf('into', options.into, undefined, memoryTypes);
    return this.#membership.messages.receive(this.#checkRank(rank), into, tagOf(options), limits);
  }

  /** Resolves once every rank has called it. */
  barrier(options?: CallOptions): Promise<void> {
    return this.#run(BARRIER, undefined, options);
  }

  /** Copies the root's `data` into that of every other rank. */
  broadcast<T extends GroupData>(data: T, options?: RootOptions): Promise<T> {
    return this.#run(BROADCAST, data, options);
  }

  /** Combines all ranks' `data`, element by element, for every rank. In place without `into`. */
  allreduce<T extends GroupData>(data: T, options?: ReduceOptions<T>): Promise<T> {
    const isPlain = options === undefined || (options?.op === 'sum' && Object.keys(options).length === 1);
    return (isPlain && this.#membership.sumAtOnce(data)) || this.#run(ALLREDUCE, data, options);
  }

  /** The same for the root alone. The others get `undefined`, and keep their `data`. */
  reduce<T extends GroupData>(data: T, options?: ReduceOptions<T> & RootOptions): Promise<T | undefined> {
    return this.#run(REDUCE, data, options);
  }

  /** Combines all ranks' `data`, and gives each rank its part of the result. */
  reduceScatter<T extends GroupData>(data: T, options?: ReduceOptions<T> & PartsOptions<T>): Promise<T> {
    return this.#run(REDUCE_SCATTER, data, options);
  }

  /**
   * Combines the `data` of ranks 0 to this one. In place without `into`. It moves as much as a `reduceScatter` of
   * `size` copies of `data`, and takes only the host's memory.
   */
  scan<T extends GroupData>(data: T, options?: ScanOptions<T>): Promise<T> {
    return this.#run(SCAN, data, options);
  }

  /** Gives every rank the `data` of all, in order. */
  allgather<T extends GroupData>(data: T, options?: PartsOptions<T>): Promise<T> {
    return this.#run(ALLGATHER, data, options);
  }

  /** The same for the root alone, which is the only one that needs `counts`. The others get `undefined`. */
  gather<T extends GroupData>(data: T, options?: PartsOptions<T> & RootOptions): Promise<T | undefined> {
    return this.#run(GATHER, data, options);
  }

  /**
   * Gives each rank its part of the root's `data`. On the others `data` gives only the type, and may be empty.
   * If `into` is longer than the part, the result is its beginning.
   */
  scatter<T extends GroupData>(data: T, options?: PartsOptions<T> & RootOptions): Promise<T> {
    return this.#run(SCATTER, data, options);
  }

  /**
   * Sends each rank its part of `data`, and gives the parts that came, in order. `counts` is what this rank
   * sends, and all ranks give it or none. With it, `into` may be longer than the result, and an `alltoall` of the
   * counts tells what came from whom.
   */
  alltoall<T extends GroupData>(data: T, options?: PartsOptions<T>): Promise<T> {
    return this.#run(ALLTOALL, data, options);
  }

  /** Gives every rank a copy of the root's `value`. Rejects with a `DataCloneError` for what a channel cannot carry. */
  broadcastValue<T>(value: T | undefined, options?: RootOptions): Promise<T> {
    return this.#run(BROADCAST_VALUE, value, options);
  }

  /** Gives the root a copy of each rank's `value`, in order. The others get `undefined`. */
  gatherValues<T>(value: T, options?: RootOptions): Promise<T[] | undefined> {
    return this.#run(GATHER_VALUES, value, options);
  }

  /** The same for every rank. */
  allgatherValues<T>(value: T, options?: CallOptions): Promise<T[]> {
    return this.#run(ALLGATHER_VALUES, value, options);
  }

  /** A group of the ranks that gave the same colour. A rank that gives `null` is in none. */
  split(color: number, options?: SplitOptions): Promise<Group>;
  split(color: number | null, options?: SplitOptions): Promise<Group | undefined>;
  async split(color: number | null, options?: SplitOptions): Promise<Group | undefined> {
    const limits = limitsOf(options, ['key', ...LIMITS]);
    const key = checkInteger('key', options?.key ?? 0, Number.MIN_SAFE_INTEGER);
    const child = await this.#membership.split(
      color === null ? null : checkInteger('color', color),
      key,
      limits,
    );
    return child && new Group(child);
  }

  /**
   * Closes this group and those split from it, after their calls. The group that `joinGroup` gave waits until
   * all ranks close it. Rejects if the group has failed, unless another call has told you.
   */
  async close(options?: CallOptions): Promise<void> {
    return this.#membership.close(limitsOf(options, LIMITS));
  }

  /** Ends this group, and all others of the same `joinGroup`, on every rank. Their calls reject with `reason` in the message. */
  abort(reason?: unknown): void {
    const { job } = this.#membership;
    job.mesh.fail(
      failureOf(job.mesh.rank, reason === undefined ? 'aborted it' : `aborted it: ${messageOf(reason)}`),
    );
    job.hasReported = true;
  }

  /**
   * `close()`, for `await using`. An exception may be on its way out, so once another rank has waited for a peer for
   * about a second, it lets the program go on and closes in the background. It does not reject with a failure that
   * this rank caused.
   */
  async [Symbol.asyncDispose](): Promise<void> {
    const { mesh } = this.#membership.job;
    await Promise.race([this.close(), Promise.all([mesh.stalled.promise, sleep(STALL_MS, false)])]).catch(
      (error: unknown) => {
        if (mesh.failure?.rank !== mesh.rank) throw error;
      },
    );
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { rank, size } = this;
    return describe('Group', { rank, size, ...this.#membership.activity, handle: undefined }, options);
  }

  #checkRank(rank: number): number {
    return checkInteger('rank', rank, 0, this.size - 1);
  }

  #run<T>(
    { name, planner, optionNames }: typeof BARRIER,
    data: unknown,
    options: AnyOptions | undefined,
  ): Promise<T> {
    try {
      const limits = limitsOf(options, optionNames);
      return this.#membership.collective(name, planner, data, options ?? NO_OPTIONS, limits) as Promise<T>;
    } catch (error) {
      return Promise.reject(error);
    }
  }
}
