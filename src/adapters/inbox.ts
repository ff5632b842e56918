import { Queue } from '../common/queue.ts';
import { waitFor } from '../common/wait.ts';
import { ignore, Turns } from './waits.ts';

/** What has come unasked, for callers to take in order. An abort takes nothing. */
export class Mailbox<T> {
  readonly items = new Queue<T>();
  readonly #turns = new Turns();
  #hasEnded = false;
  #onChange: () => void = ignore;

  add(item: T): void {
    this.items.push(item);
    this.#onChange();
  }

  end(): void {
    this.#hasEnded = true;
    this.#onChange();
  }

  /** Gives nothing once it has ended and all are taken. */
  take(signal: AbortSignal | undefined): Promise<T | undefined> {
    return this.#turns.run(async () => {
      while (this.items.size === 0 && !this.#hasEnded)
        await waitFor(new Promise<void>((resolve) => (this.#onChange = resolve)), signal);
      return this.items.shift();
    }, signal);
  }
}

/** The bodies of active messages. Each goes in once it is here or has failed, so a wait for a stalled one can abort. */
export class Inbox extends Mailbox<Promise<Buffer>> {
  #fetched = Promise.resolve();

  override add(body: Promise<Buffer>): void {
    this.#fetched = Promise.allSettled([this.#fetched, body]).then(() => super.add(body));
  }

  override end(): void {
    void this.#fetched.then(() => super.end());
  }
}
