// This rank's part in one group: its calls, its team, and its end.

import { UcxError } from '../common/errors.ts';
import { Wait } from '../common/wait.ts';
import { sleep, timers } from '../os/timers.ts';
import { Agreement, AGREEMENT_BYTES, hashOf, mismatchOf, signatureOf, type Signature } from './agreement.ts';
import { hasLoans } from './background/lender.ts';
import { CallQueue, NO_LIMITS, type Limits, type Work } from './calls.ts';
import { isOnHost } from './elements.ts';
import { failureOf, listRanks, type Failure } from './failure.ts';
import { ALL_CALLS, type Job, type Member } from './job.ts';
import type { Departure } from './mesh.ts';
import { Messages } from './messages.ts';
import type { AnyOptions } from './options.ts';
import type { Planner, Setting } from './plan.ts';
import type { Steps } from './polling.ts';
import { SmallSums } from './small-sums.ts';
import { createTeam, TEAM_IDS } from './ucc/team.ts';

const JOINED = 'world';
const SPLIT = signatureOf('split()');
/** How long the ranks have to say how far they are, after a timeout. */
const ROLL_CALL_MS = 500;
/** A rank is stuck if it waits for a peer this long after another rank has closed the job. */
export const STALL_MS = 1000;

export class Membership implements Member {
  readonly job: Job;
  /** The job's rank of each of this group's. */
  readonly members: readonly number[];
  readonly rank: number;
  /** Once the group has been made. */
  messages!: Messages;
  readonly #id: string;
  readonly #silent = new Wait<void>();
  readonly #queue: CallQueue;
  readonly #children = new Set<Membership>();
  readonly #parent: Membership | undefined;
  #setting: Setting | undefined;
  #sums: SmallSums | undefined;
  #teamId = -1;
  #stallWatch: NodeJS.Timeout | undefined;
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
    this.#queue = new CallQueue(
      job.mesh,
      (work) => this.#blame(work),
      (own) => this.#refuse(own),
    );
    job.groups.set(id, this);
  }

  get calls(): number {
    return this.#closing ? ALL_CALLS : this.#calls;
  }

  get silent(): Promise<void> {
    return this.#silent.promise;
  }

  /** For `util.inspect`. */
  get activity(): Record<string, unknown> {
    const { running, size } = this.#queue;
    const { pending } = this.messages;
    return {
      state: this.job.mesh.failure
        ? `ended: ${this.job.mesh.failure.reason}`
        : this.#closing
          ? 'closed'
          : 'open',
      calls: this.#calls,
      running: running?.signature?.call ?? running?.name,
      queued: size > 1 ? size - 1 : undefined,
      messages: pending.length > 0 ? pending : undefined,
    };
  }

  open(): Promise<void> {
    return this.#queue.add({ name: 'joinGroup', steps: this.#form(), ordinal: 0 }, NO_LIMITS);
  }

  onFailure(failure: Failure): boolean {
    return this.#queue.end(failure);
  }

  onDeparture(departure: Departure): void {
    this.#departure = departure;
    // A group that is still being made comes back here.
    (this.messages as Messages | undefined)?.watchForFarewells();
    if (!this.#parent) this.#stallWatch ??= timers.setInterval(() => this.#lookForStall(), STALL_MS).unref();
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
  ): Promise<unknown> {
    this.checkOpen(name);
    if (!this.#setting) throw new UcxError('UCS_ERR_UNSUPPORTED', name, this.job.collectives.lack!);
    const plan = planner(this.#setting, data, options);
    const { signature, buffers, result, isOpenEnded } = plan;
    const steps = plan.isAgreement ? plan.steps : this.#agreed(signature, plan.steps);
    // A device's memory needs the caller's CUDA context, which belongs to this thread.
    const staysHere = plan.awaits || buffers.some((buffer) => buffer && !isOnHost(buffer));
    const bytes = staysHere ? undefined : Math.max(buffers[0]?.bytes ?? 0, buffers[1]?.bytes ?? 0);
    const ordinal = this.#count(name);
    return this.#queue.add({ name, steps, signature, bytes, ordinal, buffers, result, isOpenEnded }, limits);
  }

  /** A short way for a small sum in place, where nothing stands in its way. */
  sumAtOnce<T>(data: T): Promise<T> | undefined {
    if (this.#queue.size > 0 || this.#closing || this.#departure || this.job.mesh.failure || hasLoans())
      return undefined;
    const signature = this.#sums?.signatureOf(data);
    return signature && this.#sums!.run(signature, data as T & NodeJS.TypedArray, ++this.#calls);
  }

  split(color: number | null, key: number, limits: Limits): Promise<Membership | undefined> {
    this.checkOpen('split');
    const ordinal = this.#count('split');
    const steps = this.#agreed(SPLIT, this.#split(color, key, ordinal));
    return this.#queue.add({ name: 'split', steps, signature: SPLIT, ordinal }, limits);
  }

  close(limits: Limits): Promise<void> {
    return (this.#closing ??= this.#close(limits));
  }

  #count(name: string): number {
    this.#calls++;
    if (this.#departure) this.onDeparture(this.#departure);
    this.checkOpen(name);
    return this.#calls;
  }

  #lookForStall(): void {
    if (!this.#closing && this.job.worker.parts.settings.keepsAlive()) this.job.mesh.stall();
  }

  async #blame({ name, ordinal }: Work<unknown>): Promise<Failure> {
    const { mesh } = this.job;
    const absent = new Set(this.members.filter((member) => member !== mesh.rank));
    const answers = Array.from(absent, async (member) => {
      if (((await mesh.askForCalls(member, this.#id)) ?? 0) >= ordinal) absent.delete(member);
    });
    await Promise.race([Promise.all(answers), sleep(ROLL_CALL_MS, false)]);
    const who =
      absent.size > 0 ? `while it waited for ${listRanks([...absent])}` : 'though all ranks had come';
    return { ...failureOf(mesh.rank, `timed out in ${name}, ${who}`), absent: [...absent] };
  }

  #exchange<T>(value: T): Promise<T[]> {
    return this.job.mesh.exchange(`${this.#id}/${this.#exchanges++}`, this.members, value);
  }

  /** Finds a team id that no member has. Other groups may be looking too, so each try is a guess that all reserve. */
  *#form(): Steps<void> {
    const { job, members, rank } = this;
    const firstSender = job.senders;
    job.senders += members.length;
    for (let attempt = 0; this.#teamId < 0; attempt++) {
      if (attempt === TEAM_IDS) throw new RangeError('too many groups are open');
      const id = hashOf(`${this.#id} ${attempt}`) % TEAM_IDS;
      const isFree = !job.teamIds.has(id);
      job.teamIds.add(id);
      const offers = (yield this.#exchange(isFree ? firstSender : null)) as (number | null)[];
      if (offers.every((offer) => offer !== null)) {
        this.#teamId = id;
        this.messages = new Messages(job, this.#id, members, offers);
      } else if (isFree) job.teamIds.delete(id);
    }
    const departure = job.mesh.departures.get(this.#id);
    if (departure) this.onDeparture(departure);
    const { collectives, eagerBytes } = job;
    if (!collectives.context) return;
    const team = yield* createTeam(collectives.context, {
      id: this.#teamId,
      rank,
      size: members.length,
      exchange: (text) => this.#exchange(text),
      addressToUse: (address, member) => collectives.addressToUse(address, members[member]!),
    });
    const agreement = new Agreement(team);
    this.#setting = { team, agreement, reachable: collectives.reachable, eagerBytes };
    if (eagerBytes >= AGREEMENT_BYTES) this.#sums = new SmallSums(this.#setting, this.#queue);
  }

  *#agreed<T>(own: Signature, steps: Steps<T>): Steps<T> {
    if (this.#setting && this.job.checksCalls) yield* this.#setting.agreement.reach(own);
    return yield* steps;
  }

  async #refuse(own: Signature): Promise<Failure> {
    return mismatchOf(await this.#exchange(own), this.members);
  }

  *#split(color: number | null, key: number, ordinal: number): Steps<Membership | undefined> {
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
    yield* child.#form();
    return child;
  }

  *#leave(): Steps<void> {
    yield this.messages.close();
    this.#silent.resolve();
    yield Promise.all([...this.#children].map((child) => child.close(NO_LIMITS)));
    if (!this.#parent) yield this.job.leave();
    this.#setting?.agreement.free();
    this.#setting?.team.destroy();
    this.job.teamIds.delete(this.#teamId);
  }

  async #close(limits: Limits): Promise<void> {
    const { job } = this;
    try {
      // A failure that the caller knows of is no reason to fail again.
      if (job.mesh.failure && job.hasReported) return;
      const unreported = job.report('close');
      if (unreported) throw unreported;
      job.mesh.depart({ group: this.#id, rank: job.mesh.rank, calls: this.#calls });
      await this.#queue.add({ name: 'close', steps: this.#leave(), ordinal: ALL_CALLS }, limits);
    } finally {
      timers.clearInterval(this.#stallWatch);
      job.groups.delete(this.#id);
      if (this.#parent) this.#parent.#children.delete(this);
      else await job.release();
    }
  }
}
