import type { Duplex } from 'node:stream';
import { inspect, type InspectOptions } from 'node:util';
import { checkUint64 } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { closedFault, type Fault, faultError, UcxError } from '../common/errors.ts';
import type { Data, ForeignMemory } from '../common/foreign.ts';
import { type CloseOptions, Resource } from '../common/resource.ts';
import { signalOf, unlessAborted, waitFor, type WaitOptions } from '../common/wait.ts';
import type * as raw from '../raw/index.ts';
import { sendActive } from './active.ts';
import * as diagnostics from './diagnostics.ts';
import { iterate } from './iterate.ts';
import { ENDED, type Link } from './link.ts';
import type { NativeKey } from './region-key.ts';
import { Remote } from './remote.ts';
import type { Session } from './session.ts';
import { describe } from './show.ts';
import type { SocketAddress } from './socket-address.ts';
import { EndpointStream } from './stream.ts';
import { postTag } from './tags.ts';
import { sharesMemory, transportsOf, usesCpuAlone } from './transports.ts';

export interface ReceiveOptions<Into extends Data = Bytes> extends WaitOptions {
  /** Where the message goes. Without it, a Buffer is allocated. */
  into?: Into | undefined;
}

export interface SendTagOptions extends WaitOptions {
  /** Resolve only once a receive has matched the message. */
  sync?: boolean | undefined;
}

export interface SendActiveOptions extends WaitOptions {
  /** Reaches the handler before the body does. At most `worker.maxHeaderBytes`. */
  header?: Bytes | undefined;
  /** Give the handler this connection's endpoint, to answer on. */
  reply?: boolean | undefined;
}

const FORCED: Fault = {
  code: 'UCS_ERR_CANCELED',
  reason: 'the endpoint was closed by force, so data may be lost',
};

/** A connection to one peer. Made by `worker.connect()` and `listener.accept()`. */
export class Endpoint extends Resource implements AsyncIterable<Buffer> {
  /** The raw handle. It is invalid once the connection has ended. */
  readonly handle: raw.ucp_ep_h;
  /** The peer's host and port, unless the connection was made by worker address. */
  readonly remoteAddress: SocketAddress | undefined;
  /** @internal */
  readonly link: Link;
  /** @internal */
  readonly session: Session | undefined;
  /** The peer's context, where a session or a worker address has told us. @internal */
  readonly peerContext: number | undefined;
  readonly #closed: Promise<UcxError | undefined>;
  readonly #plainStream: EndpointStream | undefined;
  #stream: EndpointStream | undefined;
  /** Known once the connection is made. */
  #transports: readonly string[] | undefined;
  #closedIsAwaited = false;
  #referenced = true;

  /** @internal */
  constructor(
    parent: Resource,
    link: Link,
    peer: { session?: Session; address?: SocketAddress; context?: number },
  ) {
    super('endpoint', parent);
    this.link = link;
    this.handle = link.handle;
    this.session = peer.session;
    this.remoteAddress = peer.address;
    this.peerContext = peer.session?.regions.peerContext ?? peer.context;
    link.owner = this;
    if (peer.session === undefined) {
      link.engine.settings.regions.unguarded = true;
      if (peer.address !== undefined) this.#plainStream = new EndpointStream(link, undefined);
    }
    this.#closed = link.done.then(() => this.#ended());
  }

  /** The transports in use, such as `['sysv']` or `['tcp']`. */
  get transports(): readonly string[] {
    return this.#transports ?? [];
  }

  /**
   * Resolves when the connection has ended: with `undefined` after a clean end, else with the error.
   * It never rejects. Asking for it keeps the process alive until then, unless you call `unref()`.
   */
  get closed(): Promise<UcxError | undefined> {
    this.#closedIsAwaited = true;
    this.link.engine.wake();
    return this.#closed;
  }

  /**
   * The connection's bytes as a `Duplex`. It errors if the peer dies. With a plain UCX peer it has no
   * back-pressure, and every end is an error that comes after the data.
   *
   * Throws `UCS_ERR_UNSUPPORTED` on a connection made by worker address.
   */
  get stream(): Duplex {
    const stream = this.#plainStream ?? this.#sessionFor('stream').stream;
    return (this.#stream ??= stream.handOver());
  }

  /**
   * Sends one message, which the peer's `receive()` gets whole and in order. Resolves once `data` may be
   * reused, which waits while the reader is more than 8 MiB behind.
   *
   * Rejects with `ERR_UCX_ENDED` once the peer has closed, with the cause if the connection has failed,
   * and with `UCS_ERR_UNSUPPORTED` unless both ends are ucx-ts.
   */
  send(data: Data, options?: WaitOptions): Promise<void> {
    try {
      const { outbox } = this.#sessionFor('send');
      const payload = this.link.source(data);
      const signal = signalOf(options);
      const { fence } = this.link;
      this.link.admit('send', payload.length);
      if (fence.blocks) return fence.hold('send', [payload], signal, () => outbox.send(payload, signal));
      return outbox.send(payload, signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /**
   * Gives the peer's next message: a Buffer, or its length if `into` is a list or foreign memory.
   *
   * Once all messages are read, rejects with `ERR_UCX_ENDED` after a clean end and with the cause after a
   * failure. A message that does not fit `into` (`UCS_ERR_MESSAGE_TRUNCATED`) or, without `into`, is over
   * `maxMessageBytes` (`UCS_ERR_EXCEEDS_LIMIT`) is used up, and the connection goes on.
   */
  receive(options?: ReceiveOptions): Promise<Buffer>;
  receive(options: ReceiveOptions<readonly Bytes[] | ForeignMemory>): Promise<number>;
  receive(options?: ReceiveOptions<Data>): Promise<Buffer | number> {
    try {
      const { inbox } = this.#sessionFor('receive');
      const signal = signalOf(options);
      return inbox.receive(
        options?.into === undefined ? undefined : this.link.engine.target(options.into),
        signal,
      );
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Yields messages until either end closes. Throws as `receive()` does if the connection fails. */
  [Symbol.asyncIterator](): AsyncIterableIterator<Buffer> {
    return iterate(
      () => this.receive(),
      (code) => code === ENDED.code || code === 'ERR_UCX_CLOSED',
    );
  }

  /**
   * Sends a message that the peer's `worker.receiveTag()` matches by tag. Resolves once `data` may be
   * reused; for a large message that is when it has been received. Rejects if the connection ends first.
   */
  sendTag(tag: bigint | number, data: Data, options?: SendTagOptions): Promise<void> {
    try {
      const { link } = this;
      const bits = checkUint64('tag', tag);
      const payload = link.source(data);
      const signal = signalOf(options);
      const sync = Boolean(options?.sync);
      link.admit('sendTag', payload.length);
      if (!link.fence.blocks) return postTag(link, bits, payload, sync, signal);
      return link.fence.hold('sendTag', [payload], signal, () => postTag(link, bits, payload, sync, signal));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /**
   * Sends a message to the peer's `onActive(id)` handler. Resolves once `data` may be reused; for a large
   * body that is when the handler has read or dropped it. Rejects with a `RangeError` for an id over
   * 65,279 or too long a header, and with the cause if the connection ends first.
   */
  sendActive(id: number, data: Data, options?: SendActiveOptions): Promise<void> {
    try {
      return sendActive(this.link, id, data, options);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /**
   * Resolves once the messages, puts and atomics so far have arrived. It does not wait for a large tagged or
   * active message to be asked for, nor for the stream's buffer. Rejects if the connection ends first.
   */
  async flush(options?: WaitOptions): Promise<void> {
    const signal = signalOf(options);
    this.link.checkOpen('flush');
    const sends = this.session?.outbox.outstanding();
    if (sends !== undefined) await waitFor(sends, signal);
    await this.link.flush('flush', signal);
  }

  /**
   * Opens the peer's memory by its `region.key`, or by a bare key with its address and length.
   *
   * Throws a `TypeError` for a damaged key or another peer's, `ERR_UCX_CLOSED` if the region is known to be
   * closed, and `UCS_ERR_UNSUPPORTED` without `remoteMemory: true`.
   */
  openRemote(key: Bytes | NativeKey): Remote {
    return new Remote(this, key);
  }

  /** Lets pending work on this endpoint keep the process alive, which is the default. */
  ref(): this {
    return this.#setReferenced(true);
  }

  /** Lets the process exit although work is pending on this endpoint. */
  unref(): this {
    return this.#setReferenced(false);
  }

  /**
   * Finishes what was sent, then ends the connection. When this resolves between two ucx-ts ends, the peer
   * can read everything sent before it. Pending receives reject with `ERR_UCX_CLOSED`.
   *
   * Rejects if the end had to be forced, or if the peer died before confirming and no other call has said so.
   */
  override async close(options?: CloseOptions): Promise<void> {
    const { link } = this;
    const wasDown = link.cause !== undefined;
    const closing = super.close(options);
    if (this.fault !== undefined) this.session?.inbox.discard(closedFault('endpoint'));
    await closing;
    const unreported = link.failure !== undefined && !link.failureReported && !this.#closedIsAwaited;
    if (wasDown && unreported && link.hasSent) throw link.error(link.failure!, 'close');
  }

  /** An endpoint exists before this, since the peer's first messages can come as it connects. @internal */
  established(): this {
    const { link } = this;
    const transports = (this.#transports = Object.freeze(
      link.cause === undefined ? transportsOf(link.handle) : [],
    ));
    const { usesOldProtocols } = link.engine.settings.context.config;
    link.prefersTcp =
      usesOldProtocols && transports.includes('tcp') && sharesMemory(transports) && usesCpuAlone(transports);
    diagnostics.connected.publish({ endpoint: this });
    return this;
  }

  /** @internal */
  get referenced(): boolean {
    return this.#referenced;
  }

  /** @internal */
  get keepsAlive(): boolean {
    const { link, session } = this;
    if (!this.#referenced) return false;
    if (link.busy || link.expectsDisconnect || this.#closedIsAwaited || this.#stream?.busy) return true;
    return session !== undefined && (session.inbox.busy || session.outbox.busy);
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { link, transports, remoteAddress, handle } = this;
    const state =
      link.failure?.code ?? (link.ended ? 'closed' : link.refusal === undefined ? 'open' : 'closing');
    const peer = this.session ? 'ucx-ts' : remoteAddress ? 'native' : 'worker address';
    return describe('Endpoint', { state, peer, remoteAddress, transports, handle }, options);
  }

  /** @internal */
  protected override stop(): void {
    if (this.link.ended) return;
    this.link.refusal ??= this.fault;
    // After a failure of the worker, the stream must give the cause and not a clean end.
    if (this.fault!.code === 'ERR_UCX_CLOSED') void this.#stream?.finish();
    this.session?.inbox.discard(this.fault!);
  }

  /** @internal */
  protected async release(force: AbortSignal): Promise<void> {
    const { link } = this;
    if (link.cause !== undefined) return link.done;
    try {
      await unlessAborted(Promise.race([this.#finish(force), link.done]), force);
    } catch (error) {
      const inherited = this.fault!.code !== 'ERR_UCX_CLOSED';
      if (link.cause === undefined || force.aborted) {
        link.abort(inherited ? this.fault! : FORCED);
        await link.done;
        throw error;
      }
    }
    await link.done;
    if (link.lostSends || (link.failure !== undefined && link.hasSent))
      throw link.error(link.cause!, 'close');
  }

  async #finish(force: AbortSignal): Promise<void> {
    const { link, session } = this;
    if (force.aborted) return;
    if (session !== undefined) return session.close(this.fault!);
    await link.fence.outstanding();
    await this.#stream?.finish();
    await link.quiet();
    await link.flush('close');
    link.end(this.fault!, true);
  }

  #ended(): UcxError | undefined {
    const { failure, cause } = this.link;
    if (this.fault === undefined) this.fail(cause!);
    const error = failure && faultError(failure, 'connection');
    if (this.#transports === undefined) return error;
    if (error !== undefined) diagnostics.failed.publish({ endpoint: this, error });
    diagnostics.closed.publish({ endpoint: this, error });
    return error;
  }

  #setReferenced(referenced: boolean): this {
    this.#referenced = referenced;
    this.link.engine.wake();
    return this;
  }

  #sessionFor(operation: string): Session {
    if (this.session !== undefined) return this.session;
    const [reason, remedy] =
      this.remoteAddress === undefined
        ? [
            'a worker reached by address has no endpoint of its own',
            'Use tags or active messages, or connect by port.',
          ]
        : [
            'the peer speaks plain UCX, which has no per-connection messages',
            'Use tags, active messages or the stream.',
          ];
    throw new UcxError('UCS_ERR_UNSUPPORTED', operation, reason, remedy);
  }
}
