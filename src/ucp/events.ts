import { clock, turnIsDueNow } from '../common/progress/turn.ts';
import { Queue } from '../common/queue.ts';
import { hasQuirk } from '../workarounds/quirks.ts';

/** More polls than it takes to empty a shared-memory queue, in case other peers keep refilling it. */
const MAX_DRAINING_POLLS = 512;
/** A drain ends after this many empty polls in a row: one more than UCX's keep-alive needs for a step. */
export const QUIET_POLLS = 33;
/** How long a drain waits for handlers before it goes ahead of them. */
const PATIENCE_MS = 10;

/** A call of a user's handler. */
export interface HandlerCall {
  run(): void;
}

/** The end of a connection, which waits for the worker to fall quiet. */
export interface Drain {
  /** Whether data of that connection has yet to be delivered. */
  hasEvents(): boolean;
  run(): void;
}

/** What UCX's callbacks have put off, in order of arrival, and what waits for the worker to fall quiet. */
export class Events {
  readonly #pollUcx: () => unknown;
  readonly #queue = new Queue<(() => void) | HandlerCall>();
  readonly #drains = new Queue<Drain>();
  #pushed = 0;
  #drainingSince = 0;
  #drainingPolls = 0;
  #quietPolls = 0;
  #handlersRan = false;

  constructor(pollUcx: () => unknown) {
    this.#pollUcx = pollUcx;
  }

  get size(): number {
    return this.#queue.size;
  }

  get draining(): boolean {
    return this.#drains.size > 0;
  }

  /** Gives the event's number. */
  push(event: (() => void) | HandlerCall): number {
    this.#queue.push(event);
    return ++this.#pushed;
  }

  /** Those that wait already keep their numbers. */
  putFirst(calls: readonly HandlerCall[]): void {
    if (calls.length === 0) return;
    for (const event of [...calls, ...this.#queue.drain()]) this.#queue.push(event);
  }

  hasRun(number: number): boolean {
    return number <= this.#pushed - this.#queue.size;
  }

  afterDrain(drain: Drain): void {
    if (!this.draining) this.#startDrain();
    this.#drains.push(drain);
    this.#quietPolls = 0;
  }

  /** Runs them until none is left, or handlers have used up the slice. Says whether there was any. */
  run(): boolean {
    if (this.#queue.size === 0) return false;
    for (let event; (event = this.#queue.shift());) {
      if (typeof event === 'function') event();
      else {
        this.#handlersRan = true;
        event.run();
        if (this.#queue.size > 0 && turnIsDueNow()) break;
      }
    }
    return true;
  }

  /** Call after each poll while `draining`. */
  stepDrain(quiet: boolean): void {
    this.#quietPolls = quiet ? this.#quietPolls + 1 : 0;
    const isQuiet = this.#quietPolls >= QUIET_POLLS;
    const isLate = this.#handlersRan && clock.now() - this.#drainingSince > PATIENCE_MS;
    if (!isQuiet && !isLate && (this.#queue.size > 0 || ++this.#drainingPolls < MAX_DRAINING_POLLS)) return;
    const count = (isQuiet || isLate) && !hasQuirk('abortsOnEarlyKeepAlive') ? this.#drains.size : 1;
    const due = Array.from({ length: count }, () => this.#drains.shift()!);
    if (!isLate) this.#startDrain();
    this.#quietPolls = 0;
    if (isQuiet) for (const drain of due) drain.run();
    else this.#goAhead(due);
  }

  #startDrain(): void {
    this.#drainingSince = clock.now();
    this.#drainingPolls = 0;
    this.#handlersRan = false;
  }

  /** A flood never lets the worker fall quiet. So we take in a queue's worth, and end those that it has nothing for. */
  #goAhead(due: Drain[]): void {
    for (let polls = 0; polls < QUIET_POLLS; polls++) this.#pollUcx();
    for (const drain of due) {
      if (drain.hasEvents()) this.push(() => this.#goAhead([drain]));
      else drain.run();
    }
  }
}
