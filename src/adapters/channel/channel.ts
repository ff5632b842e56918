import type { MessagePort } from 'node:worker_threads';
import { signalOf } from '../../common/wait.ts';
import { type CloseOptions, type Endpoint, UcxError, type WaitOptions } from '../../ucp/index.ts';
import { Turns, untilClosed } from '../waits.ts';
import { decode, readHeader } from './decode.ts';
import { encode } from './encode.ts';
import { damaged } from './format.ts';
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
   * Sends a value. Its arrays of 32 KiB or more are not copied, so leave them unchanged until this resolves,
   * which waits while the reader is behind.
   *
   * Rejects with a `DataCloneError` for what cannot be cloned, and the channel goes on. Otherwise it fails as
   * `endpoint.send()` does. After an abort the value may still arrive, whole.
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
   * Gives the next value. An abort loses none.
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
    return untilClosed(() => this.receive());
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
      let frame: Buffer;
      try {
        frame = await this.endpoint.receive(signal && { signal });
      } catch (error) {
        if (error instanceof UcxError && error.code !== 'UCS_ERR_EXCEEDS_LIMIT') this.#passedPorts.closeAll();
        throw error;
      }
      const { route, attachments } = readHeader(frame);
      const memory = attachments === 0 ? [] : await this.#attachments(attachments);
      const content = decode(frame, memory, this.#passedPorts.open);
      const isContent = Array.isArray(content) && Array.isArray(content[1]);
      if (!isContent && (content !== null || route === MAIN_ROUTE)) throw damaged('a frame holds no value');
      if (route === MAIN_ROUTE) return content as Content;
      this.#passedPorts.deliver(route, content);
    }
  }

  /** Takes all of them even if one is too large, so that the next message is a frame. */
  async #attachments(count: number): Promise<Buffer[]> {
    const attachments: Buffer[] = [];
    let tooLarge: UcxError | undefined;
    for (let left = count; left > 0; left--) {
      try {
        attachments.push(await this.endpoint.receive());
      } catch (error) {
        if (!(error instanceof UcxError && error.code === 'UCS_ERR_EXCEEDS_LIMIT')) throw error;
        tooLarge = error;
      }
    }
    if (tooLarge !== undefined) throw tooLarge;
    return attachments;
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
