import { Queue } from '../common/queue.ts';
import { waitFor } from '../common/wait.ts';
import { ignore, Turns } from './waits.ts';

/** The bodies of active messages. Each is fetched when it comes, and kept until it is asked for. */
export class Inbox {
  readonly #bodies = new Queue<Promise<Buffer>>();
  readonly #turns = new Turns();
  #ended = false;
  #onChange: () => void = ignore;

  add(body: Promise<Buffer>): void {
    // A failure belongs to the call that takes this one.
    body.catch(ignore);
    this.#bodies.push(body);
    this.#onChange();
  }

  end(): void {
    this.#ended = true;
    this.#onChange();
  }

  /** Gives nothing once it has ended and all are taken. */
  take(signal: AbortSignal | undefined): Promise<Buffer | undefined> {
    return this.#turns.run(async () => {
      while (this.#bodies.size === 0 && !this.#ended)
        await waitFor(new Promise<void>((resolve) => (this.#onChange = resolve)), signal);
      return this.#bodies.shift();
    }, signal);
  }
}
