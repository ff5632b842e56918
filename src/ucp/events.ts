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

/** What UCX's callbacks have put off, in order of arrival, and what waits for the worker to fall quiet. */
export class Events {
  readonly #pollUcx: () => unknown;
  readonly #queue = new Queue<(() => void) | HandlerCall>();
  readonly #afterDrain = new Queue<() => void>();
  #drainingSince = 0;
  #drainingPolls = 0;
  #quietPolls = 0;
  #handlersRan = false;
  #overtaken = false;
  #passedHandlers: Promise<void> | undefined;

  constructor(pollUcx: () => unknown) {
    this.#pollUcx = pollUcx;
  }

  get size(): number {
    return this.#queue.size;
  }

  get draining(): boolean {
    return this.#afterDrain.size > 0;
  }

  /** While handlers that a drain has gone ahead of have yet to run: resolves once they have. */
  get passedHandlers(): Promise<void> | undefined {
    return this.#passedHandlers;
  }

  push(event: (() => void) | HandlerCall): void {
    this.#queue.push(event);
  }

  afterDrain(event: () => void): void {
    if (!this.draining) this.#startDrain();
    this.#afterDrain.push(event);
    this.#quietPolls = 0;
    this.#overtaken = false;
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

  /** Call after each poll while `draining`. Says whether it has run what waited. */
  stepDrain(quiet: boolean): boolean {
    this.#quietPolls = quiet ? this.#quietPolls + 1 : 0;
    const whole = this.#overtaken || this.#quietPolls >= QUIET_POLLS;
    if (!whole && (this.#queue.size > 0 || ++this.#drainingPolls < MAX_DRAINING_POLLS)) {
      if (this.#handlersRan && clock.now() - this.#drainingSince > PATIENCE_MS) this.#overtakeHandlers();
      return false;
    }
    const count = whole && !hasQuirk('abortsOnEarlyKeepAlive') ? this.#afterDrain.size : 1;
    const due = Array.from({ length: count }, () => this.#afterDrain.shift()!);
    if (!this.#overtaken) this.#startDrain();
    this.#quietPolls = 0;
    this.#overtaken = false;
    for (const event of due) event();
    return true;
  }

  #startDrain(): void {
    this.#drainingSince = clock.now();
    this.#drainingPolls = 0;
    this.#handlersRan = false;
  }

  /** A flood never lets the worker fall quiet. So we take in a queue's worth, and run all of it but the handlers. */
  #overtakeHandlers(): void {
    for (let polls = 0; polls < QUIET_POLLS; polls++) this.#pollUcx();
    const all = [...this.#queue.drain()];
    for (const event of all) if (typeof event === 'function') this.#queue.push(event);
    const ours = this.#queue.size;
    for (const event of all) if (typeof event !== 'function') this.#queue.push(event);
    const passed = (this.#passedHandlers = new Promise<void>((resolve) => {
      const run = (): void => {
        if (this.#passedHandlers === passed) this.#passedHandlers = undefined;
        resolve();
      };
      this.#queue.push({ run });
    }));
    for (let left = ours; left > 0; left--) (this.#queue.shift() as () => void)();
    this.#overtaken = true;
  }
}
