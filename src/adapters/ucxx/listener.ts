import {
  type Listener as PlainListener,
  type ListenOptions as PlainListenOptions,
  type SocketAddress,
  type WaitOptions,
  type Worker,
} from '../../api/index.ts';
import { iterate } from '../../common/iterate.ts';
import { DEFAULT_TIMEOUT_MS } from '../../common/resource.ts';
import { signalOf } from '../../common/wait.ts';
import { workerFor } from '../default-worker.ts';
import { Mailbox } from '../inbox.ts';
import { ignore } from '../waits.ts';
import { meet } from './connect.ts';
import type { Peer } from './peer.ts';

export interface ListenOptions extends PlainListenOptions {
  /** Its active-message id 0 is taken. Default: one that the adapters of this thread share. */
  worker?: Worker | undefined;
}

const DEFAULT_BACKLOG = 1024;

/** Takes clients of Python's `ucxx.create_endpoint`. Made by `listen()`. */
export class Listener implements AsyncIterable<Peer>, AsyncDisposable {
  /** Where it listens, with the port that was picked. */
  readonly address: SocketAddress;
  readonly #listener: PlainListener;
  readonly #closing = new AbortController();
  readonly #ready = new Mailbox<Peer>();
  #failure: unknown;

  /** @internal */
  constructor(worker: Worker, listener: PlainListener, backlog: number) {
    this.#listener = listener;
    this.address = listener.address;
    void this.#greetClients(worker, backlog);
  }

  /** Gives the next client that has finished the handshake. Rejects with `ERR_UCX_CLOSED` after `close()`. */
  async accept(options?: WaitOptions): Promise<Peer> {
    const peer = await this.#ready.take(signalOf(options));
    if (peer === undefined) throw this.#failure;
    return peer;
  }

  /** Yields clients until the listener is closed. */
  [Symbol.asyncIterator](): AsyncIterableIterator<Peer> {
    return iterate(() => this.accept());
  }

  /** Lets the listener keep the process alive, which is the default. */
  ref(): this {
    this.#listener.ref();
    return this;
  }

  /** Lets the process exit although the listener is open. */
  unref(): this {
    this.#listener.unref();
    return this;
  }

  /** Stops listening, and leaves the accepted peers open. */
  async close(): Promise<void> {
    this.#closing.abort();
    const unaccepted = Array.from(this.#ready.items.drain(), (peer) => peer.close().catch(ignore));
    await Promise.all([this.#listener.close(), ...unaccepted]);
  }

  /** The same as `close()`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** UCXX waits only five seconds for the handshake, so that cannot wait for `accept()`. */
  async #greetClients(worker: Worker, backlog: number): Promise<void> {
    const { signal } = this.#closing;
    const offer = (peer: Peer): void => {
      if (signal.aborted || this.#ready.items.size >= backlog) peer.close().catch(ignore);
      else this.#ready.add(peer);
    };
    try {
      // A client that leaves early, or is something else, is dropped.
      for (;;)
        meet(worker, await this.#listener.accept(), 'listener', DEFAULT_TIMEOUT_MS, signal).then(
          offer,
          ignore,
        );
    } catch (error) {
      this.#failure = error;
      this.#ready.end();
    }
  }
}

/** Listens for UCXX clients. Rejects as `worker.listen()` does. */
export async function listen(options: ListenOptions = {}): Promise<Listener> {
  if (typeof options !== 'object' || options === null)
    throw new TypeError('listen takes options, such as {host, port}');
  const { worker: own, ...place } = options;
  const worker = workerFor(own);
  return new Listener(worker, await worker.listen(place), place.backlog ?? DEFAULT_BACKLOG);
}
