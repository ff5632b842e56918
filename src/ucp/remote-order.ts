import { Queue } from '../common/queue.ts';
import { Wait } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import type { Link } from './link.ts';

/** The paths that a remote operation can take, as bits. One that the CPU applies at once has neither. */
export const AT_ONCE = 0;
export const BY_UCX = 1;
export const BY_OWNER = 2;

interface Held {
  path: number;
  start(): void;
  wait: Wait<unknown> | undefined;
}

/** Makes `fence()` hold between operations that take different paths. UCX's fence orders only its own. */
export class RemoteOrder {
  readonly #link: Link;
  readonly #held = new Queue<Held>();
  readonly #atOwner = new Set<Promise<unknown>>();
  #sinceFence = 0;
  #beforeFence = 0;
  #releasing: Promise<void> | undefined;

  constructor(link: Link) {
    this.#link = link;
  }

  /** Whether an operation can start now. If not, pass it to `hold`. */
  admits(path: number): boolean {
    if (this.#held.size > 0 || (this.#beforeFence & ~path) !== 0) return false;
    this.#sinceFence |= path;
    return true;
  }

  hold<T>(path: number, signal: AbortSignal | undefined, start: () => Promise<T>): Promise<T> {
    const wait = new Wait<Promise<T>>(signal);
    this.#held.push({ path, wait, start: () => wait.resolve(start()) });
    this.#releasing ??= this.#release();
    return wait.promise as Promise<T>;
  }

  fence(): void {
    if (this.#held.size === 0) return this.#roll();
    const start = (): void => {
      if (this.#link.cause === undefined) raw.ucp_worker_fence(this.#link.engine.handle);
      this.#roll();
    };
    this.#held.push({ path: BY_UCX | BY_OWNER, wait: undefined, start });
  }

  watch<T>(atOwner: Promise<T>): Promise<T> {
    const forget = (): boolean => this.#atOwner.delete(atOwner);
    this.#atOwner.add(atOwner);
    atOwner.then(forget, forget);
    return atOwner;
  }

  /** Resolves once what UCX's flush does not see has finished, or gives nothing if there is none. */
  outstanding(): Promise<unknown> | undefined {
    if (this.#releasing === undefined && this.#atOwner.size === 0) return undefined;
    return Promise.resolve(this.#releasing).then(() => Promise.allSettled(this.#atOwner));
  }

  #roll(): void {
    this.#beforeFence |= this.#sinceFence;
    this.#sinceFence = 0;
  }

  async #release(): Promise<void> {
    for (let next; (next = this.#held.peek()); this.#held.shift()) {
      if ((this.#beforeFence & ~next.path) !== 0) {
        await Promise.allSettled([...this.#atOwner, this.#link.flushQuietly()]);
        this.#beforeFence = 0;
      }
      if (next.wait?.settled) continue;
      this.#sinceFence |= next.wait === undefined ? 0 : next.path;
      try {
        next.start();
      } catch (error) {
        next.wait?.reject(error);
      }
    }
    this.#releasing = undefined;
  }
}
