import type { Endpoint, Worker } from '../api/index.ts';
import { checkInteger } from '../common/arguments.ts';
import { signalOf, waitFor, type WaitOptions } from '../common/wait.ts';
import type { GroupData } from './elements.ts';
import type { Membership } from './membership.ts';
import * as movements from './movements.ts';
import { limitsOf } from './options.ts';
import type {
  AnyOptions,
  CallOptions,
  PartsOptions,
  ReduceOptions,
  RootOptions,
  SplitOptions,
} from './options.ts';
import type { Planner } from './plan.ts';
import * as reductions from './reductions.ts';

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

/**
 * The processes of a job, or some of them. Made by `joinGroup()` and `split()`.
 *
 * Every rank must make the same calls in the same order, and leave a call's buffers alone until it settles.
 * A wrong argument rejects with a `TypeError` or `RangeError`, and does not count as a call. Once a rank has died
 * or given up, every call rejects with a `GroupError` that names it.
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

  /** The one connection between this rank and that one, which gets its other end by the same call. It is made on first use. */
  async endpoint(rank: number, options?: WaitOptions): Promise<Endpoint> {
    const { job, members } = this.#membership;
    const member = members[checkInteger('rank', rank, 0, this.size - 1)]!;
    const signal = signalOf(options);
    this.#membership.checkOpen('endpoint');
    const endpoint = job.endpoint(member, signal);
    await waitFor(Promise.allSettled([endpoint]), signal);
    this.#membership.checkOpen('endpoint');
    return endpoint;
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
    const isPlain = options === undefined || (options?.op !== undefined && Object.keys(options).length === 1);
    return (
      (isPlain && this.#membership.repeatAllreduce(data, options?.op)) || this.#run(ALLREDUCE, data, options)
    );
  }

  /** The same for the root alone. The others get `undefined`, and keep their `data`. */
  reduce<T extends GroupData>(data: T, options?: ReduceOptions<T> & RootOptions): Promise<T | undefined> {
    return this.#run(REDUCE, data, options);
  }

  /** Combines all ranks' `data`, and gives each rank its part of the result. */
  reduceScatter<T extends GroupData>(data: T, options?: ReduceOptions<T> & PartsOptions<T>): Promise<T> {
    return this.#run(REDUCE_SCATTER, data, options);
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
   * sends, and all ranks give it or none. With it, `into` may be longer than the result.
   */
  alltoall<T extends GroupData>(data: T, options?: PartsOptions<T>): Promise<T> {
    return this.#run(ALLTOALL, data, options);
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

  /** The same as `close()`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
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
