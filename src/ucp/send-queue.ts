import { Chain, type Place } from '../common/chain.ts';
import type { Fault } from '../common/errors.ts';
import { Queue } from '../common/queue.ts';
import { ignore, Wait, waitFor } from '../common/wait.ts';
import type { Payload } from './payload.ts';
import { OPERATION_BYTES, type Transfers } from './transfers.ts';

const barrierWord = new Int32Array(1);

/**
 * Orders our own copies into a peer's mapped memory before all that follows, which arm64 does not do unasked.
 * There, one atomic orders only what is on either side of it against itself, and two order those against each other.
 */
export function memoryBarrier(): void {
  Atomics.add(barrierWord, 0, 1);
  Atomics.add(barrierWord, 0, 1);
}

/** The work that began between two calls of `drained`. */
interface Generation {
  unfinished: number;
  drained: Wait<void> | undefined;
}

const newGeneration = (): Generation => ({ unfinished: 0, drained: undefined });

/** Work that has to wait its turn. */
export interface HeldWork<T> {
  name: string;
  payloads: readonly Payload[];
  signal: AbortSignal | undefined;
  /** For work that needs room at its reader. It waits in its own lane, where other work may pass it. */
  room?: { readonly lane: HeldLane; readonly isFree: () => boolean };
  start: () => Promise<T> | T;
}

/** Work that waits for a reader's room, in order. */
export class HeldLane extends Chain<Held> {
  /** Whether `drained` waits for it. */
  readonly isFlushed: boolean;

  constructor(isFlushed: boolean) {
    super();
    this.isFlushed = isFlushed;
  }
}

class Held extends Wait<unknown> {
  readonly work: HeldWork<unknown>;
  readonly generation: Generation;
  readonly bytes: number;
  readonly #onAbort: (held: Held) => void;
  position: { chain: Chain<Held>; place: Place<Held> } | undefined = undefined;

  constructor(work: HeldWork<unknown>, generation: Generation, onAbort: (held: Held) => void) {
    super(work.signal);
    this.work = work;
    this.generation = generation;
    this.bytes = work.payloads.reduce((sum, { length }) => sum + length, OPERATION_BYTES);
    this.#onAbort = onAbort;
  }

  protected override abort(error: Error): void {
    this.reject(error);
    this.#onAbort(this);
  }
}

/**
 * Orders all that a connection holds back: behind a fence, and then for a reader's room. UCX's own fence
 * blocks the thread until the peer answers, and does not see the accesses that an owner serves.
 */
export class SendQueue {
  readonly #transfers: Transfers;
  readonly #flush: () => Promise<void> | undefined;
  /** Each fence, with the work that was sent after it and before the next. */
  readonly #fences = new Queue<Chain<Held>>();
  #lastFence: Chain<Held> | undefined;
  readonly #lanes: HeldLane[] = [];
  /** Those that a `drained` has closed, oldest first. */
  readonly #generations = new Queue<Generation>();
  #open = newGeneration();
  /** While held work starts, its generation, which what it begins belongs to. */
  #starting: Generation | undefined;
  /** Whether UCX has started a put, get or atomic since the last fence. */
  #accessed = false;
  #paused = false;
  #isFlushing = false;
  /** Called once it is paused, and the accesses before that have taken effect. */
  readonly #onPause = new Set<() => void>();
  readonly #onOtherWork: (() => void)[] = [];
  #accessesAtOwner = 0;
  #waits = 0;
  #onAccessesDone: (() => void) | undefined;

  /** `flush` has UCX finish the accesses so far, and gives nothing if it has. */
  constructor(transfers: Transfers, flush: () => Promise<void> | undefined) {
    this.#transfers = transfers;
    this.#flush = flush;
  }

  /** If so, all work must go through `hold`. */
  get fenced(): boolean {
    return this.#lastFence !== undefined;
  }

  /** Whether a caller waits for held work, or for `drained`. */
  get busy(): boolean {
    return this.#waits > 0;
  }

  addLane(isFlushed: boolean): HeldLane {
    return this.#lanes[this.#lanes.push(new HeldLane(isFlushed)) - 1]!;
  }

  hold<T>(work: HeldWork<T>): Promise<T> {
    const lane = work.room?.lane;
    const held = new Held(work, lane?.isFlushed === false ? newGeneration() : this.#open, this.#withdraw);
    held.generation.unfinished++;
    this.#waits++;
    this.#transfers.owner.noteBusy();
    for (const payload of work.payloads) payload.pin();
    this.#transfers.addQueued(held.bytes);
    this.#place(held, this.#lastFence ?? lane!);
    return held.promise as Promise<T>;
  }

  /** Starts the work that has room now. */
  resume(): void {
    for (const lane of this.#lanes)
      for (let next; (next = lane.first?.item) && this.#mayStart(next);) this.#start(next);
  }

  reject(lane: HeldLane, fault: Fault): void {
    for (let next; (next = lane.first?.item);) this.#start(next, fault);
  }

  /** `listener` hears of all work outside the lanes before it leaves, so that it can keep the order. */
  onOtherWork(listener: () => void): void {
    this.#onOtherWork.push(listener);
  }

  noteOtherWork(): void {
    const listeners = this.#onOtherWork;
    for (let index = 0; index < listeners.length; index++) listeners[index]!();
  }

  /** Whether an earlier access has yet to be served by the region's owner. */
  get hasAccessAtOwner(): boolean {
    return this.#accessesAtOwner > 0;
  }

  noteAccess(): void {
    this.noteOtherWork();
    this.#accessed = true;
  }

  /** For an access that the owner serves. Fences and `drained` wait until the function that this returns is called. */
  beginAccessAtOwner(): () => void {
    const end = this.begin();
    this.#accessesAtOwner++;
    return () => {
      end();
      if (--this.#accessesAtOwner === 0) this.#onAccessesDone?.();
    };
  }

  /** For work that UCX's flush does not see. `drained` waits until the function that this returns is called. */
  begin(): () => void {
    const generation = this.#starting ?? this.#open;
    generation.unfinished++;
    return () => this.#end(generation);
  }

  /** What is sent after this waits until the accesses before it have taken effect. */
  fence(): void {
    this.noteOtherWork();
    memoryBarrier();
    if (!this.fenced && !this.#accessed && this.#accessesAtOwner === 0) return;
    this.#fences.push((this.#lastFence = new Chain()));
    if (this.#fences.size === 1) this.#liftFences();
  }

  /** Holds all further work as a fence does, until `unpause`. Call it only while not `fenced`, or from held work. */
  pause(): void {
    this.#paused = true;
    if (!this.fenced) this.#fences.push((this.#lastFence = new Chain()));
  }

  unpause(): void {
    if (!this.#paused) return;
    this.#paused = false;
    this.#liftFences();
  }

  /** Resolves once the fences so far have lifted. */
  async afterFences(signal?: AbortSignal): Promise<void> {
    if (!this.fenced) return;
    const lifted = this.hold({ name: 'fence', payloads: [], signal: undefined, start: ignore });
    await waitFor(lifted.catch(ignore), signal);
  }

  /** Calls `done` once the fences so far have lifted, or only a pause is in their way, which the peer may never end. */
  whenLiftedOrPaused(done: () => void): void {
    if (!this.fenced) return done();
    const withdrawal = new AbortController();
    const finish = (): void => {
      if (!this.#onPause.delete(finish)) return;
      withdrawal.abort();
      done();
    };
    this.#onPause.add(finish);
    this.hold({ name: 'fence', payloads: [], signal: withdrawal.signal, start: finish }).catch(finish);
    if (this.#paused) this.#liftFences();
  }

  /** Resolves once the work so far has left, or gives nothing if it has. It takes constant time. */
  drained(signal?: AbortSignal): Promise<void> | undefined {
    this.noteOtherWork();
    const generation = this.#open;
    if (generation.unfinished === 0 && this.#generations.size === 0) return undefined;
    this.#generations.push(generation);
    this.#open = newGeneration();
    this.#waits++;
    this.#transfers.owner.noteBusy();
    const { worker } = this.#transfers.owner;
    worker.poller.wake();
    return waitFor((generation.drained = new Wait<void>()).promise, signal).finally(() => {
      this.#waits--;
      worker.poller.wake();
    });
  }

  readonly #withdraw = (held: Held): void => {
    if (held.position === undefined) return;
    this.#take(held);
    this.#end(held.generation);
    this.resume();
  };

  #end(generation: Generation): void {
    generation.unfinished--;
    while (this.#generations.peek()?.unfinished === 0) this.#generations.shift()!.drained!.resolve();
  }

  #place(held: Held, chain: Chain<Held>): void {
    held.position?.chain.remove(held.position.place);
    held.position = { chain, place: chain.push(held) };
    this.#transfers.owner.worker.poller.wake();
  }

  #take(held: Held): void {
    held.position!.chain.remove(held.position!.place);
    held.position = undefined;
    this.#waits--;
    this.#transfers.addQueued(-held.bytes);
    this.#transfers.owner.worker.poller.wake();
  }

  #mayStart({ work }: Held): boolean {
    return this.#transfers.owner.endFault !== undefined || work.room!.isFree();
  }

  #start(held: Held, fault = this.#transfers.owner.endFault): void {
    const { name, payloads, start } = held.work;
    this.#take(held);
    this.#starting = held.generation;
    try {
      if (fault !== undefined) {
        if (payloads.length > 0) this.#transfers.noteLostSend();
        throw this.#transfers.owner.error(fault, name);
      }
      for (const payload of payloads) payload.checkStillAttached();
      held.resolve(start());
    } catch (error) {
      held.reject(error);
    }
    this.#starting = undefined;
    this.#end(held.generation);
  }

  readonly #onFlushed = (): void => {
    this.#isFlushing = false;
    this.#liftFences();
  };

  #liftFences(): void {
    if (this.#isFlushing) return;
    for (let behind; (behind = this.#fences.peek()); this.#fences.shift()) {
      if (this.#accessed) {
        this.#accessed = false;
        const flushed = this.#flush();
        this.#isFlushing = flushed !== undefined;
        if (flushed !== undefined) return void flushed.then(this.#onFlushed);
      }
      this.#onAccessesDone = this.#accessesAtOwner > 0 ? () => this.#liftFences() : undefined;
      if (this.#onAccessesDone !== undefined) return;
      memoryBarrier();
      if (this.#paused) return this.#onPause.forEach((listener) => listener());
      for (let next; (next = behind.first?.item);) {
        if (next.work.room === undefined) this.#start(next);
        else this.#place(next, next.work.room.lane);
        this.resume();
        if (this.#paused) return this.#onPause.size > 0 ? this.#liftFences() : undefined;
      }
    }
    this.#lastFence = undefined;
  }
}
