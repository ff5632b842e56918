import { AsyncResource } from 'node:async_hooks';
import { wrongType } from './arguments.ts';
import { throwLater } from './errors.ts';

/** A user's handlers, by the id of their messages. */
export class HandlerTable<Message> {
  readonly #byId = new Map<number, (message: Message) => unknown>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get size(): number {
    return this.#byId.size;
  }

  has(id: number): boolean {
    return this.#byId.has(id);
  }

  /** Throws what `taken` gives if the id has a handler. Returns the function that removes this one. */
  add(id: number, handler: (message: Message) => unknown, taken: () => Error): () => void {
    if (typeof handler !== 'function') throw wrongType('handler', 'a function', handler);
    if (this.#byId.has(id)) throw taken();
    // Progress runs in the async context of whichever call woke it, which may be another request's.
    const scope = new AsyncResource('UcxHandler');
    const entry = (message: Message): unknown => scope.runInAsyncScope(handler, undefined, message);
    this.#byId.set(id, entry);
    this.#onChange();
    return () => {
      if (this.#byId.get(id) === entry) this.#byId.delete(id);
      this.#onChange();
    };
  }

  /** Gives what the handler returns. What it throws becomes an uncaught exception. */
  call(id: number, message: Message): unknown {
    try {
      return this.#byId.get(id)?.(message);
    } catch (error) {
      return throwLater(error);
    }
  }

  clear(): void {
    this.#byId.clear();
    this.#onChange();
  }
}
