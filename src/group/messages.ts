// Messages between two ranks of a group. They are tagged messages of the pair's session.

import type { Data } from '../api/index.ts';
import { AbortError, closedFault, faultError, UcxError } from '../common/errors.ts';
import { setDeadline, unlessAborted, waitFor } from '../common/wait.ts';
import { timers } from '../os/timers.ts';
import { NEWS_MS, type Limits } from './calls.ts';
import { partOf, type Elements, type GroupData } from './elements.ts';
import { failureOf, GroupError } from './failure.ts';
import { FAREWELL, GROUP_TAGS, type Job } from './job.ts';

export const HIGHEST_TAG = FAREWELL - 1;
const LOOK_FOR_FAREWELL_MS = 100;

/** A receiver numbers each sender of each of its groups, and never uses a number again. */
const wireTag = (sender: number, tag: number): bigint => GROUP_TAGS | (BigInt(sender) << 32n) | BigInt(tag);

interface Transfer {
  readonly name: 'send' | 'receive';
  readonly rank: number;
  readonly tag: number;
  readonly stop: AbortController;
  /** Whether it was still waiting when its rank was last seen to have left. */
  isOrphan?: true;
}

export class Messages {
  readonly #job: Job;
  readonly #group: string;
  readonly #members: readonly number[];
  readonly #rank: number;
  /** By rank: its number for this group's rank 0. */
  readonly #firstSenders: readonly number[];
  /** Each with what settles after it. */
  readonly #pending = new Map<Transfer, Promise<unknown>>();
  readonly #asked = new Set<number>();
  #watch: NodeJS.Timeout | undefined;

  constructor(job: Job, group: string, members: readonly number[], firstSenders: readonly number[]) {
    this.#job = job;
    this.#group = group;
    this.#members = members;
    this.#rank = members.indexOf(job.mesh.rank);
    this.#firstSenders = firstSenders;
  }

  get pending(): string[] {
    return Array.from(this.#pending.keys(), ({ name, rank, tag }) => `${name}(rank ${rank}, tag ${tag})`);
  }

  send(rank: number, data: Data, tag: number, limits: Limits): Promise<void> {
    return this.#run({ name: 'send', rank, tag, stop: new AbortController() }, limits, (signal) =>
      unlessAborted(this.#job.sendTag(this.#members[rank]!, this.#tagTo(rank, tag), data, signal), signal),
    );
  }

  async receive(rank: number, into: Elements | undefined, tag: number, limits: Limits): Promise<GroupData> {
    const { data, length } = await this.#run(
      { name: 'receive', rank, tag, stop: new AbortController() },
      limits,
      (signal) =>
        this.#job.worker.receiveTag(this.#tagFrom(rank, tag), { into: into?.data as Buffer, signal }),
    );
    if (!into) return data;
    const count = length / into.element.Array.BYTES_PER_ELEMENT;
    if (Number.isInteger(count)) return partOf(into, 0, count).data;
    throw new RangeError(`into holds ${into.element.name}, and a message of ${length} bytes came`);
  }

  /** Once some rank has closed the group: a wait for one that has would never end. */
  watchForFarewells(): void {
    this.#watch ??= timers.setInterval(() => this.#lookForFarewells(), LOOK_FOR_FAREWELL_MS).unref();
  }

  /** Ends the receives. The sends go on, and are ahead of whatever is sent later. */
  async close(): Promise<void> {
    const receives = [...this.#pending].filter(([{ name }]) => name === 'receive');
    for (const [{ stop }] of receives) stop.abort(faultError(closedFault('group'), 'receive'));
    await Promise.allSettled(receives.map(([, settled]) => settled));
  }

  #tagTo(rank: number, tag: number): bigint {
    return wireTag(this.#firstSenders[rank]! + this.#rank, tag);
  }

  #tagFrom(rank: number, tag: number): bigint {
    return wireTag(this.#firstSenders[this.#rank]! + rank, tag);
  }

  async #run<T>(transfer: Transfer, limits: Limits, start: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const job = this.#job;
    const { name, rank, stop } = transfer;
    const { signal, timeout } = limits;
    const late = `rank ${rank} did not ${name === 'send' ? 'receive' : 'send'} within ${timeout} ms`;
    const callOff = setDeadline(stop, signal, timeout, () => new UcxError('UCS_ERR_TIMED_OUT', name, late));
    try {
      stop.signal.throwIfAborted();
      const done = unlessAborted(start(stop.signal), job.signal);
      this.#pending.set(transfer, done);
      return await done;
    } catch (error) {
      if (stop.signal.aborted && (error instanceof AbortError || error === stop.signal.reason))
        throw stop.signal.reason;
      stop.abort();
      const mayBeDeath = error instanceof UcxError && /CONNECT|ENDPOINT|UNREACHABLE/.test(error.code);
      if (mayBeDeath) await waitFor(job.ended, AbortSignal.timeout(NEWS_MS)).catch(() => {});
      throw job.report(name) ?? error;
    } finally {
      this.#pending.delete(transfer);
      callOff();
    }
  }

  #lookForFarewells(): void {
    const { mesh, worker, groups } = this.#job;
    if (mesh.hasEnded || (this.#pending.size === 0 && !groups.has(this.#group)))
      return timers.clearInterval(this.#watch);
    for (const transfer of this.#pending.keys()) {
      const { name, rank, tag, stop } = transfer;
      const member = this.#members[rank]!;
      const farewell = this.#tagFrom(rank, FAREWELL);
      if (transfer.isOrphan) {
        const what = `closed it, and did not ${name === 'send' ? 'receive the' : 'send a'} message with tag ${tag}`;
        stop.abort(new GroupError(failureOf(member, what), name));
      } else if (!this.#asked.has(rank)) {
        this.#asked.add(rank);
        void mesh.tell(member, { farewell: { group: this.#group, tag: String(farewell) } });
      } else if (worker.probeTag(farewell)) {
        // All that it sent has been matched by now. What has matched gets until the next look to say so.
        transfer.isOrphan = true;
      }
    }
  }
}
