import type { MessagePort } from 'node:worker_threads';
import { type CloseOptions, type Endpoint, UcxError, type WaitOptions } from '../../api/index.ts';
import { iterate } from '../../common/iterate.ts';
import { decode } from '../../common/values/decode.ts';
import { encode } from '../../common/values/encode.ts';
import { damaged } from '../../common/values/format.ts';
import { isOverLimit } from '../../common/values/limits.ts';
import { signalOf } from '../../common/wait.ts';
import { Turns } from '../waits.ts';
import { Assembler } from './assembler.ts';
import { MAIN_ROUTE, PassedPorts } from './passed-ports.ts';
import { ChannelPort } from './port.ts';
import { Sender } from './sender.ts';

type Content = [value: unknown, ports: MessagePort[]];

const NO_PORTS: MessagePort[] = [];
const inUse = new WeakSet<Endpoint>();

/** Carries values over an endpoint's messages, in order. Made by `openChannel()`. */
export class Channel<Sent = unknown, Received = Sent> implements AsyncIterable<Received>, AsyncDisposable {
  readonly endpoint: Endpoint;
  readonly #sender: Sender;
  readonly #receives = new Turns();
  readonly #assembler = new Assembler();
  readonly #passedPorts: PassedPorts;
  #port: ChannelPort | undefined;

  /** @internal */
  constructor(endpoint: Endpoint) {
    this.endpoint = endpoint;
    this.#sender = new Sender(endpoint);
    this.#passedPorts = new PassedPorts((messages) => this.#sender.send(messages));
  }

  /** The channel as a `MessagePort`. Once that is started it takes the values, in place of `receive()`. */
  get port(): ChannelPort {
    return (this.#port ??= new ChannelPort({
      post: (value, transfer) => this.#sender.send(this.#passedPorts.encode(value, MAIN_ROUTE, transfer)),
      next: () => this.#receives.run(() => this.#next(undefined)),
      close: (force) => this.close(force ? { signal: AbortSignal.abort() } : undefined),
      setReferenced: (referenced) => (referenced ? this.endpoint.ref() : this.endpoint.unref()),
    }));
  }

  /**
   * Sends a value. Its memory of 32 KiB or more is not copied, so leave that unchanged until this resolves, which
   * waits while the reader is behind. On both sides such memory can become untransferable: copy it for another thread.
   *
   * A Buffer, or a view of part of a buffer of that size, brings only its own bytes, and then shares none with other
   * views. A view of a resizable buffer arrives with a fixed length. A `Blob` or a `File` arrives as one.
   *
   * Rejects with a `DataCloneError` for a function, a key, a `BlockList`, a bare `SharedArrayBuffer`, a Blob of
   * `fs.openAsBlob` and the like, and for an instance that would arrive as `{}`, such as a `URL`. So it does past:
   *
   * - 1,000 levels of nesting, 16,000,000 objects, or 10,000 ports and resizable buffers
   * - 67,108,864 elements and properties, with two for a `Map`'s entry, or 8,000,000 properties on one object
   * - 2 GiB outside Blobs and memory of 32 KiB or more
   *
   * Rejects with `UCS_ERR_EXCEEDS_LIMIT` once `maxQueuedBytes` are waiting; the value that fills the queue is taken
   * whole, and the channel goes on. Otherwise it fails as `endpoint.send()` does.
   * After an abort the value may still arrive, whole.
   */
  send(value: Sent, options?: WaitOptions): Promise<void> {
    try {
      const signal = signalOf(options);
      return this.#sender.send(encode([value, NO_PORTS], MAIN_ROUTE), signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /**
   * Gives the next value. An abort loses none. The worker's `maxMessageBytes` applies to each of its messages, and
   * decoding takes memory in proportion to those, with none for the holes of a sparse array.
   *
   * Rejects with `ERR_UCX_PROTOCOL` for a damaged one, and the channel goes on. Otherwise it fails as
   * `endpoint.receive()` does, with `ERR_UCX_ENDED` after a clean end.
   */
  async receive(options?: WaitOptions): Promise<Received> {
    const signal = signalOf(options);
    return (await this.#receives.run(() => this.#next(signal), signal))[0] as Received;
  }

  /** Yields values until either end closes. Throws as `receive()` does. */
  [Symbol.asyncIterator](): AsyncIterableIterator<Received> {
    return iterate(() => this.receive());
  }

  /** Closes the endpoint. When this resolves, the peer can read every value that was sent before it. */
  close(options?: CloseOptions): Promise<void> {
    this.#passedPorts.flush();
    this.#passedPorts.closeAll();
    return this.#sender.close(options);
  }

  /** The same as `close()`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #next(signal: AbortSignal | undefined): Promise<Content> {
    for (;;) {
      let message: Buffer | UcxError;
      try {
        message = await this.endpoint.receive(signal && { signal });
      } catch (error) {
        if (!isOverLimit(error)) {
          if (error instanceof UcxError) this.#passedPorts.closeAll();
          throw error;
        }
        message = error;
      }
      const parts = this.#assembler.add(message);
      if (parts === undefined) continue;
      const { frame, route, attachments } = parts;
      const content = decode(frame, attachments, this.#passedPorts.open);
      const isContent = Array.isArray(content) && Array.isArray(content[1]);
      if (!isContent && (content !== null || route === MAIN_ROUTE)) throw damaged('a frame holds no value');
      if (route === MAIN_ROUTE) return content as Content;
      this.#passedPorts.deliver(route, content);
    }
  }
}

/**
 * Makes a channel of a connection between two ucx-ts ends, both of which must call this. The channel takes over
 * the endpoint's messages; its tags, active messages, stream and remote memory stay yours.
 *
 * Throws a `TypeError` if the endpoint has a channel already.
 */
export function openChannel<Sent = unknown, Received = Sent>(endpoint: Endpoint): Channel<Sent, Received> {
  if (typeof endpoint?.sendTag !== 'function')
    throw new TypeError(
      'openChannel needs an endpoint, from `await worker.connect()` or `await listener.accept()`',
    );
  if (inUse.has(endpoint)) throw new TypeError('This endpoint has a channel already');
  inUse.add(endpoint);
  return new Channel(endpoint);
}
