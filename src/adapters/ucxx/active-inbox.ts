import type { Endpoint, Worker } from '../../api/index.ts';
import { Queue } from '../../common/queue.ts';
import { waitFor } from '../../common/wait.ts';
import { ignore, Turns } from '../waits.ts';
import { ACTIVE_ID } from './wire.ts';

/** UCXX uses one id for all peers, so a worker's peers share its handler. */
const routers = new WeakMap<Worker, { inboxes: Map<Endpoint, ActiveInbox>; remove: () => void }>();

function routerOf(worker: Worker): NonNullable<ReturnType<typeof routers.get>> {
  let router = routers.get(worker);
  if (router === undefined) {
    const inboxes = new Map<Endpoint, ActiveInbox>();
    const remove = worker.onActive(ACTIVE_ID, (message) => {
      if (message.endpoint !== undefined) inboxes.get(message.endpoint)?.add(message.read());
    });
    routers.set(worker, (router = { inboxes, remove }));
  }
  return router;
}

/** One peer's active messages. As in UCXX, each is fetched when it comes and kept until it is asked for. */
export class ActiveInbox {
  readonly #bodies = new Queue<Promise<Buffer>>();
  readonly #turns = new Turns();
  #ended = false;
  #onChange: () => void = ignore;

  constructor(worker: Worker, endpoint: Endpoint) {
    const { inboxes, remove } = routerOf(worker);
    inboxes.set(endpoint, this);
    void endpoint.closed.then(() => {
      this.#ended = true;
      this.#onChange();
      inboxes.delete(endpoint);
      if (inboxes.size > 0) return;
      routers.delete(worker);
      remove();
    });
  }

  add(body: Promise<Buffer>): void {
    // A failure belongs to the call that takes this one.
    body.catch(ignore);
    this.#bodies.push(body);
    this.#onChange();
  }

  /** Gives nothing once the connection has ended and all are taken. */
  take(signal: AbortSignal | undefined): Promise<Buffer | undefined> {
    return this.#turns.run(async () => {
      while (this.#bodies.size === 0 && !this.#ended)
        await waitFor(new Promise<void>((resolve) => (this.#onChange = resolve)), signal);
      return this.#bodies.shift();
    }, signal);
  }
}
