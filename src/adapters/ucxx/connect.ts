import type { Endpoint, WaitOptions, Worker } from '../../api/index.ts';
import { DEFAULT_TIMEOUT_MS } from '../../common/resource.ts';
import { workerFor } from '../default-worker.ts';
import { ignore, inTime } from '../waits.ts';
import { ActiveInbox } from './active-inbox.ts';
import { exchangeTags, noHandshake } from './handshake.ts';
import { Peer } from './peer.ts';

export interface ConnectOptions extends WaitOptions {
  /** Default `'127.0.0.1'`. */
  host?: string | undefined;
  port: number;
  /** Milliseconds for connecting, and again for the handshake. Default 10,000. */
  timeout?: number | undefined;
  /** Its active-message id 0 is taken. Default: one that the adapters of this thread share. */
  worker?: Worker | undefined;
}

/** Closes the endpoint if the handshake fails. */
export async function meet(
  worker: Worker,
  endpoint: Endpoint,
  role: 'listener' | 'client',
  timeout: number,
  signal: AbortSignal | undefined,
): Promise<Peer> {
  try {
    // The peer may send as soon as it has our tag.
    const inbox = new ActiveInbox(worker, endpoint);
    const tags = await inTime(exchangeTags(endpoint, role), signal, timeout, noHandshake);
    return new Peer(worker, endpoint, tags, inbox);
  } catch (error) {
    await endpoint.close({ signal: AbortSignal.abort() }).catch(ignore);
    throw error;
  }
}

/**
 * Connects to Python's `ucxx.create_listener`. Rejects as `worker.connect()` does, and with `ERR_UCX_PROTOCOL`
 * or `UCS_ERR_TIMED_OUT` if what listens there is not UCXX.
 */
export async function connect(options: ConnectOptions): Promise<Peer> {
  if (typeof options !== 'object' || options === null)
    throw new TypeError('connect needs options, such as {host, port}');
  const { worker: own, ...target } = options;
  const worker = workerFor(own);
  const endpoint = await worker.connect({ ...target, native: true });
  return meet(worker, endpoint, 'client', target.timeout ?? DEFAULT_TIMEOUT_MS, target.signal);
}
