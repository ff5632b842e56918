import type { Endpoint, Worker } from '../../api/index.ts';
import { Inbox } from '../inbox.ts';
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

/** One peer's active messages, until its connection ends. */
export class ActiveInbox extends Inbox {
  constructor(worker: Worker, endpoint: Endpoint) {
    super();
    const { inboxes, remove } = routerOf(worker);
    inboxes.set(endpoint, this);
    void endpoint.closed.then(() => {
      this.end();
      inboxes.delete(endpoint);
      if (inboxes.size > 0) return;
      routers.delete(worker);
      remove();
    });
  }
}
