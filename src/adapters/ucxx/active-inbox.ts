import type { Endpoint, Worker } from '../../api/index.ts';
import { Mailbox } from './mailbox.ts';
import { ACTIVE_ID } from './wire.ts';

type Body = Promise<Buffer>;

/** UCXX uses one id for all peers, so a worker's peers share its handler. */
const routers = new WeakMap<
  Worker,
  { routes: Map<Endpoint | undefined, (body: Body) => void>; remove: () => void }
>();

/** One peer's active messages. As in UCXX, each is fetched when it comes and kept until it is asked for. */
export function activeInbox(worker: Worker, endpoint: Endpoint): Mailbox<Body> {
  const routes = routers.get(worker)?.routes ?? new Map<Endpoint | undefined, (body: Body) => void>();
  if (!routers.has(worker)) {
    const remove = worker.onActive(ACTIVE_ID, (message) => routes.get(message.endpoint)?.(message.read()));
    routers.set(worker, { routes, remove });
  }
  const inbox = new Mailbox<Body>();
  // A body goes in once it is here or has failed, so that a wait for a stalled one can be aborted.
  let fetched = Promise.resolve();
  routes.set(endpoint, (body) => {
    fetched = Promise.allSettled([fetched, body]).then(() => inbox.add(body));
  });
  void endpoint.closed.then(() => {
    void fetched.then(() => inbox.end());
    routes.delete(endpoint);
    if (routes.size > 0) return;
    routers.get(worker)!.remove();
    routers.delete(worker);
  });
  return inbox;
}
