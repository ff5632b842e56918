// koffi aborts the process if `terminate()` meets it binding a function or registering a callback. So what the
// main thread makes on first use, a worker thread makes all at once, as a library loads.

let onMainThread: boolean | undefined;

export function isMainThread(): boolean {
  return (onMainThread ??= process.getBuiltinModule('node:worker_threads').isMainThread);
}

function attempt(get: () => unknown): void {
  try {
    get();
  } catch {
    // Such as a function that this release lacks. Its first use throws that again.
  }
}

export class Preparations {
  #waiting: (() => unknown)[] | undefined = [];

  /** Gives a function that makes the value once. */
  add<T>(make: () => T): () => T {
    let value: T | undefined;
    const get = () => (value ??= make());
    if (this.#waiting) this.#waiting.push(get);
    else attempt(get);
    return get;
  }

  /** In a worker thread, makes each value, and from now on each as it is added. */
  finish(): void {
    const waiting = this.#waiting;
    if (!waiting || isMainThread()) return;
    this.#waiting = undefined;
    waiting.forEach(attempt);
  }
}

/** Those that belong to no one library, and are made with the first. */
export const shared = new Preparations();

export const ahead = <T>(make: () => T): (() => T) => shared.add(make);
