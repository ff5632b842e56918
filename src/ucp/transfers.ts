import type { Fault, UcxError } from '../common/errors.ts';
import type { Lease } from '../common/lease.ts';
import { Wait } from '../common/wait.ts';
import { timers } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { NO_PAYLOAD } from './payload.ts';
import { type NativeCall, Operation } from './requests.ts';
import { GRACE_MS, type NativeWorker } from './worker.ts';

/** What a queued operation costs beyond its data, so that tiny ones count toward the limit too. */
export const OPERATION_BYTES = 512;

/** What transfers and the send queue need of their connection. */
export interface TransferOwner {
  readonly worker: NativeWorker;
  /** Why the connection is down, if it is. */
  readonly endFault: Fault | undefined;
  faultOf(status: number): Fault;
  error(fault: Fault, operation: string): UcxError;
  noteBusy(): void;
}

export interface TransferOptions {
  signal?: AbortSignal | undefined;
  /** Its share of the queued bytes. Only what sends has one. */
  cost?: number;
  /** Whether the process must not exit before it has left. */
  isOwed?: boolean;
  /** An unpacked key that it uses. */
  key?: Lease | undefined;
  /** Called once UCX has finished with it, or nobody waits for it any more. */
  onReleased?: (() => void) | undefined;
}

/** An operation that fails with its connection. Aborting it stops the wait alone: UCX cannot cancel it. */
export class Transfer extends Operation<void> {
  readonly cost: number;
  readonly isOwed: boolean;
  protected readonly transfers: Transfers;
  readonly #key: Lease | undefined;

  /** A transfer that is not `awaited` waits for data that may never come, and holds up nothing. */
  constructor(
    transfers: Transfers,
    name: string,
    { signal, cost = 0, isOwed = false, key, onReleased }: TransferOptions,
    awaited = true,
  ) {
    super(name, signal);
    this.transfers = transfers;
    this.cost = cost;
    this.isOwed = isOwed;
    (this.#key = key)?.acquire();
    transfers.add(this, awaited, onReleased);
  }

  override free(): void {
    super.free();
    this.#key?.release();
  }

  complete(status: number): void {
    if (status === raw.UCS_OK) this.resolve();
    else this.fail(this.transfers.owner.faultOf(status));
    this.transfers.remove(this);
  }

  fail(fault: Fault): void {
    if (this.settled) return;
    if (this.cost > 0) this.transfers.noteLostSend();
    this.reject(this.transfers.owner.error(fault, this.name));
  }

  protected override abort(error: Error): void {
    this.reject(error);
    this.transfers.release(this);
  }
}

/** A transfer that no caller asked for. It resolves however it ends. */
export class InternalTransfer extends Transfer {
  constructor(transfers: Transfers, awaited = true) {
    super(transfers, 'internal', {}, awaited);
  }

  override reject(): void {
    this.resolve();
  }

  override fail(): void {
    this.resolve();
  }
}

/** A connection's pending transfers, and the count of its queued bytes. */
export class Transfers {
  readonly owner: TransferOwner;
  readonly #all = new Set<Transfer>();
  /** Those that somebody waits for. */
  readonly #awaited = new Map<Transfer, (() => void) | undefined>();
  #quiet: Wait<void> | undefined;
  #queuedBytes = 0;
  #lostSends = false;

  constructor(owner: TransferOwner) {
    this.owner = owner;
  }

  get busy(): boolean {
    return this.#awaited.size > 0;
  }

  /** Whether UCX has nothing but standing receives. */
  get idle(): boolean {
    return this.#all.size === 0;
  }

  get queuedBytes(): number {
    return this.#queuedBytes;
  }

  /** Whether something that a caller sent has failed. */
  get lostSends(): boolean {
    return this.#lostSends;
  }

  /** For a call whose failure is no news to any caller. Gives nothing if it has finished. */
  startInternal(call: NativeCall): Promise<void> | undefined {
    const started = this.owner.worker.start(NO_PAYLOAD, call, () => new InternalTransfer(this));
    return typeof started === 'number' ? undefined : started.promise;
  }

  isAwaited(transfer: Transfer): boolean {
    return this.#awaited.has(transfer);
  }

  noteLostSend(): void {
    this.#lostSends = true;
  }

  addQueued(bytes: number): void {
    this.#queuedBytes += bytes;
    this.owner.worker.poller.outgoingBytes += bytes;
  }

  add(transfer: Transfer, awaited: boolean, onReleased: (() => void) | undefined): void {
    this.addQueued(transfer.cost);
    if (!awaited) return;
    this.owner.noteBusy();
    this.#all.add(transfer);
    this.#awaited.set(transfer, onReleased);
  }

  remove(transfer: Transfer): void {
    this.#all.delete(transfer);
    this.addQueued(-transfer.cost);
    this.release(transfer);
  }

  /** Nobody waits for the transfer any more. */
  release(transfer: Transfer): void {
    this.#awaited.get(transfer)?.();
    this.#awaited.delete(transfer);
    if (this.#awaited.size === 0) this.#quiet?.resolve();
    this.owner.worker.poller.wake();
  }

  /** Resolves once no transfer is awaited. */
  async quiet(): Promise<void> {
    while (this.#awaited.size > 0) {
      if (this.#quiet?.settled ?? true) this.#quiet = new Wait();
      await this.#quiet!.promise;
    }
  }

  /** Resolves once UCX has finished those that it has now, aborted ones too. For rare use: it polls. */
  async afterCurrent(): Promise<void> {
    const current = [...this.#all];
    while (this.owner.endFault === undefined && current.some((transfer) => this.#all.has(transfer))) {
      await new Promise((resolve) => timers.setTimeout(resolve, GRACE_MS / 10).unref());
    }
  }

  /** For a process that is exiting, and has no time for promises. Gives the function that counts the owed ones that are left. */
  watchOwed(): () => number {
    const left = [...this.#all].filter(({ isOwed }) => isOwed).reverse();
    return () => {
      for (let next; (next = left.at(-1)) && (next.request === 0 || next.test() !== raw.UCS_INPROGRESS);)
        left.pop();
      return this.owner.endFault === undefined ? left.length : 0;
    };
  }

  /** After the endpoint's close: fails what waits for the peer's answer, and soon what UCX does not complete. */
  async settle(fault: Fault): Promise<void> {
    for (const transfer of this.#all) if (transfer.request === 0) transfer.fail(fault);
    // Completions wait behind a flood of handlers, and the connection's end need not.
    for (const transfer of this.#awaited.keys()) {
      const status = transfer.request === 0 ? raw.UCS_INPROGRESS : transfer.test();
      if (status === raw.UCS_INPROGRESS) continue;
      if (status === raw.UCS_OK) transfer.resolve();
      else transfer.fail(fault);
      this.release(transfer);
    }
    const giveUp = timers.setTimeout(() => {
      for (const transfer of this.#awaited.keys()) {
        transfer.fail(fault);
        this.release(transfer);
      }
    }, GRACE_MS);
    await this.quiet();
    timers.clearTimeout(giveUp);
  }
}
