// This rank's part in one group: its calls, its team, and its end.

import { UcxError } from '../common/errors.ts';
import { CallQueue, NO_LIMITS, type Limits, type Steps } from './calls.ts';
import { uncheckedShapeOf, type GroupData } from './elements.ts';
import { failureOf, type Failure } from './failure.ts';
import type { Job, Member } from './job.ts';
import type { Departure } from './mesh.ts';
import type { AnyOptions } from './options.ts';
import type { Planner, Setting, Signature } from './plan.ts';
import { createTeam } from './ucc/team.ts';

const JOINED = 'world';

export class Membership implements Member {
  readonly job: Job;
  /** The job's rank of each of this group's. */
  readonly members: readonly number[];
  readonly rank: number;
  readonly #id: string;
  readonly #queue: CallQueue;
  readonly #children = new Set<Membership>();
  readonly #parent: Membership | undefined;
  #setting: Setting | undefined;
  #calls = 0;
  #exchanges = 0;
  #departure: Departure | undefined;
  #closing: Promise<void> | undefined;

  constructor(job: Job, members: readonly number[], parent?: Membership, id = JOINED) {
    this.job = job;
    this.members = members;
    this.rank = members.indexOf(job.mesh.rank);
    this.#id = id;
    this.#parent = parent;
    this.#queue = new CallQueue(job.mesh);
    this.#departure = job.mesh.departures.get(id);
    job.groups.set(id, this);
  }

  open(): Promise<void> {
    return this.#queue.add('joinGroup', this.#createTeam(), NO_LIMITS);
  }

  onFailure(failure: Failure): boolean {
    return this.#queue.end(failure);
  }

  onDeparture(departure: Departure): void {
    this.#departure = departure;
    if (this.#calls > departure.calls)
      this.job.mesh.fail(
        failureOf(departure.rank, `closed it after ${departure.calls} calls, and another rank made more`),
      );
  }

  checkOpen(name: string): void {
    const error = this.job.report(name);
    if (error) throw error;
    if (this.#closing) throw new UcxError('ERR_UCX_CLOSED', name, 'the group is closed');
  }

  collective(
    name: string,
    planner: Planner,
    data: unknown,
    options: AnyOptions,
    limits: Limits,
  ): Promise<GroupData | undefined> {
    this.checkOpen(name);
    if (!this.#setting) throw new UcxError('UCS_ERR_UNSUPPORTED', name, this.job.lack!);
    const { steps, views, signature } = planner(this.#setting, data, options);
    this.#count(name);
    return this.#queue.add(
      name,
      this.job.checksCalls ? this.#checked(signature(), steps) : steps,
      limits,
      views,
    );
  }

  /** A small allreduce in place that is like an earlier one needs no checks and no plan, which halves its cost. */
  repeatAllreduce<T>(data: T, op: unknown): Promise<T> | undefined {
    const { job } = this;
    if (!this.#queue.isIdle || this.#closing || this.#departure || job.mesh.failure || job.checksCalls)
      return undefined;
    const reusable = this.#setting?.team.find(uncheckedShapeOf(data, op));
    if (!reusable || reusable.request.bytes > job.eagerBytes) return undefined;
    this.#calls++;
    return this.#queue.repeat('allreduce', reusable, data as T & NodeJS.TypedArray);
  }

  split(color: number | null, key: number, limits: Limits): Promise<Membership | undefined> {
    this.checkOpen('split');
    this.#count('split');
    const steps = this.#split(color, key, this.#calls, this.job.lastSplit);
    const done = this.#queue.add(
      'split',
      this.job.checksCalls ? this.#checked({ call: 'split()' }, steps) : steps,
      limits,
    );
    this.job.lastSplit = done.catch(() => {});
    return done;
  }

  close(limits: Limits): Promise<void> {
    return (this.#closing ??= this.#close(limits));
  }

  #count(name: string): void {
    this.#calls++;
    if (!this.#departure) return;
    this.onDeparture(this.#departure);
    this.checkOpen(name);
  }

  #exchange<T>(value: T): Promise<T[]> {
    return this.job.mesh.exchange(`${this.#id}/${this.#exchanges++}`, this.members, value);
  }

  *#createTeam(): Steps<void> {
    const { context, reachable, eagerBytes } = this.job;
    if (!context) return;
    const team = yield* createTeam(context, this.rank, this.members.length, (text) => this.#exchange(text));
    this.#setting = { team, reachable, eagerBytes };
  }

  *#checked<T>(own: Signature, steps: Steps<T>): Steps<T> {
    const all = (yield this.#exchange(own)) as Signature[];
    const [first] = all as [Signature];
    const expected = all.find(({ expects }) => expects)?.expects;
    const odd = all.findIndex(({ call }) => call !== first.call);
    const uneven = all.findIndex(({ sends }, rank) => sends !== expected?.[rank]);
    if (odd < 0 && uneven < 0) return yield* steps;
    const what =
      odd >= 0
        ? `called ${all[odd]!.call}, and rank ${this.members[0]} called ${first.call}`
        : `gave gather ${all[uneven]!.sends} elements, and the root expected ${expected?.[uneven]}`;
    const failure = failureOf(this.members[odd >= 0 ? odd : uneven]!, what, 'ERR_UCX_GROUP_MISMATCH');
    this.job.mesh.fail(failure);
    throw new Error(failure.reason);
  }

  *#split(
    color: number | null,
    key: number,
    ordinal: number,
    earlier: Promise<unknown>,
  ): Steps<Membership | undefined> {
    yield earlier;
    const wishes = (yield this.#exchange({ color, key, member: this.job.mesh.rank })) as {
      color: number | null;
      key: number;
      member: number;
    }[];
    if (color === null) return undefined;
    const members = wishes
      .filter((wish) => wish.color === color)
      .sort((a, b) => a.key - b.key)
      .map(({ member }) => member);
    const child = new Membership(this.job, members, this, `${this.#id}/${ordinal}:${color}`);
    this.#children.add(child);
    yield* child.#createTeam();
    return child;
  }

  *#leave(): Steps<void> {
    yield Promise.all([...this.#children].map((child) => child.close(NO_LIMITS)));
    if (!this.#parent) yield this.job.leave();
    this.#setting?.team.destroy();
  }

  async #close(limits: Limits): Promise<void> {
    const { job } = this;
    try {
      // A failure that the caller knows of is no reason to fail again.
      if (job.mesh.failure && job.hasReported) return;
      const unreported = job.report('close');
      if (unreported) throw unreported;
      job.mesh.depart({ group: this.#id, rank: job.mesh.rank, calls: this.#calls });
      await this.#queue.add('close', this.#leave(), limits);
    } finally {
      job.groups.delete(this.#id);
      if (this.#parent) this.#parent.#children.delete(this);
      else await job.release();
    }
  }
}
