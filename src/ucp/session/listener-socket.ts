import { type OpenSocket, openSockets, shutDown } from '../../os/sockets.ts';
import { sleep } from '../../os/timers.ts';
import * as raw from '../../raw/index.ts';
import { decode, isInternet, show, type SocketAddress } from './socket-address.ts';

const WILDCARDS = ['0.0.0.0', '::'];
const MAX_WAIT_MS = 1000;

/**
 * The TCP socket of a UCX listener. UCX frees a listener but keeps the sockets that it has accepted and not
 * yet heard from, and crashes when one of those speaks. So they must be gone before the listener goes.
 */
export class ListenerSocket {
  readonly #address: SocketAddress;
  /** The peers of the sockets on this port that are past that stage, or were never UCX's. */
  readonly #settled = new Set<string>();

  constructor(address: SocketAddress) {
    this.#address = address;
    // An earlier server on this port may have left connections open.
    for (const { remote } of this.#onPort())
      if (remote !== undefined) this.#settled.add(show(decode(remote)));
  }

  /** Marks a client as a connection. Returns the function to call when that has ended. */
  settle(client: SocketAddress): () => void {
    this.#settled.add(show(client));
    return () => void this.#settled.delete(show(client));
  }

  /** Stops accepting, waits until the half-made connections are gone, then calls `destroy`. */
  async retire(destroy: () => void): Promise<void> {
    const listening = this.#onPort().find((socket) => socket.listening)?.descriptor;
    // With RDMA's connection manager alone there is no socket.
    if (listening === undefined || raw.ucs_async_remove_handler(listening, 1) !== raw.UCS_OK)
      return destroy();
    for (let waited = 0; waited < MAX_WAIT_MS; waited++) {
      const halfMade = this.#onPort().filter((socket) => !socket.listening && !this.#isSettled(socket));
      if (halfMade.length === 0) break;
      halfMade.forEach(shutDown);
      await sleep(1);
    }
    // UCX warns if it finds no handler to remove. This one waits for no event.
    const nothing = raw.symbolAddress('ucs_empty_function') as raw.ucs_async_event_cb_t;
    raw.ucs_async_set_event_handler(raw.UCS_ASYNC_MODE_THREAD_SPINLOCK, listening, 0, nothing, null, null);
    destroy();
  }

  #isSettled({ remote }: OpenSocket): boolean {
    return remote !== undefined && this.#settled.has(show(decode(remote)));
  }

  #onPort(): OpenSocket[] {
    const { host, port } = this.#address;
    return openSockets().filter(({ local }) => {
      if (!isInternet(local)) return false;
      const bound = decode(local);
      return bound.port === port && (bound.host === host || WILDCARDS.includes(host));
    });
  }
}
