import type { Duplex } from 'node:stream';
import { inspect, type InspectOptions } from 'node:util';
import { checkInteger, checkUint64 } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { closedFault, type Fault, faultError, UcxError } from '../common/errors.ts';
import type { Data, ForeignMemory } from '../common/foreign.ts';
import { type CloseOptions, Referenced, type Resource } from '../common/resource.ts';
import { signalOf, unlessAborted, type WaitOptions } from '../common/wait.ts';
import type { SocketAddress } from '../os/sockaddr.ts';
import * as raw from '../raw/index.ts';
import { EXITED } from '../session/address-connections.ts';
import type { NativeKey } from '../session/memory/region-key.ts';
import type { Peer } from '../session/peer.ts';
import { finishSending, type Session } from '../session/session.ts';
import { checkActiveId, sendActive } from '../ucp/active/send.ts';
import type { Connection } from '../ucp/connection.ts';
import { abortAll } from '../ucp/connections.ts';
import { EndpointStream } from '../ucp/stream/stream.ts';
import { sendTag } from '../ucp/tags/send.ts';
import * as diagnostics from './diagnostics.ts';
import type { Features } from './features.ts';
import { iterate } from './iterate.ts';
import type { ReceiveManyOptions, ReceiveOptions, SendActiveOptions, SendTagOptions } from './options.ts';
import { Remote } from './remote.ts';
import { describe } from './show.ts';

/** What `endpoint.stats()` gives. */
export interface EndpointStats {
  /** The data of all messages, tags, active messages, stream writes and puts that were handed on. */
  bytesSent: number;
  /** Of messages and the stream. Tags and active messages arrive at the worker, not at an endpoint. */
  bytesReceived: number;
  /** What waits to leave, with 512 more for each operation, as `maxQueuedBytes` counts it, and the stream's buffer. */
  queuedBytes: number;
  /** Messages and stream bytes that have arrived and are not yet read. */
  unreadBytes: number;
}

const FORCED: Fault = {
  code: 'UCS_ERR_CANCELED',
  reason: 'the endpoint was closed by force, so data may be lost',
};

const endpoints = new WeakMap<Connection, Endpoint>();

export function endpointOf(connection: Connection): Endpoint | undefined {
  return endpoints.get(connection);
}

/** A connection to one peer. Made by `worker.connect()` and `listener.accept()`. */
export class Endpoint extends Referenced implements AsyncIterable<Buffer> {
  /** The raw handle. It is invalid once the connection has ended. */
  readonly handle: raw.ucp_ep_h;
  /** The peer's host and port, unless the connection was made by worker address. */
  readonly remoteAddress: SocketAddress | undefined;
  /** @internal */
  readonly connection: Connection;
  readonly #features: Features;
  readonly #peer: Peer;
  readonly #closed: Promise<UcxError | undefined>;
  readonly #plainStream: EndpointStream | undefined;
  #stream: EndpointStream | undefined;
  #closedIsAwaited = false;
  #atExit = false;

  /** It exists before its connection is established, since the peer's first messages can come meanwhile. @internal */
  constructor(parent: Resource, features: Features, peer: Peer) {
    super('endpoint', parent);
    const { connection, session, address } = (this.#peer = peer);
    this.connection = connection;
    this.#features = features;
    this.handle = connection.handle;
    this.remoteAddress = address;
    endpoints.set(connection, this);
    if (session === undefined) {
      features.regions.noteUnguardedPeer();
      if (address !== undefined) this.#plainStream = new EndpointStream(connection, undefined);
    }
    this.#closed = connection.done.then(() => this.#ended());
  }

  /** The transports in use, such as `['sysv']` or `['tcp']`. The one that carries messages comes first. */
  get transports(): readonly string[] {
    return this.connection.transports ?? [];
  }

  /**
   * Resolves when the connection has ended: with `undefined` after a clean end, else with the error.
   * It never rejects. Asking for it keeps the process alive until then, unless you call `unref()`.
   */
  get closed(): Promise<UcxError | undefined> {
    this.#closedIsAwaited = true;
    this.connection.worker.wake();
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
      return outbox.send(this.connection.worker.source(data), signalOf(options));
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
      const { inbox, outbox } = this.#sessionFor('receive');
      const signal = signalOf(options);
      outbox.beforeReceive();
      return inbox.receive(
        options?.into === undefined ? undefined : this.connection.worker.target(options.into),
        signal,
      );
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /**
   * Gives the messages that have arrived, in order: at least one, and at most `max`. For small messages it is
   * several times quicker than `receive()`, and rejects as that does.
   */
  receiveMany(options?: ReceiveManyOptions): Promise<Buffer[]> {
    try {
      const { inbox, outbox } = this.#sessionFor('receiveMany');
      const signal = signalOf(options);
      const max = options?.max ?? Infinity;
      if (max !== Infinity) checkInteger('max', max, 1);
      outbox.beforeReceive();
      return inbox.receiveMany(max, signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Yields messages until either end closes. Throws as `receive()` does if the connection fails. */
  [Symbol.asyncIterator](): AsyncIterableIterator<Buffer> {
    return iterate(() => this.receive());
  }

  /**
   * Sends a message that the peer's `worker.receiveTag()` matches by tag. Resolves once `data` may be
   * reused; for a large message that is when it has been received. Rejects if the connection ends first.
   */
  sendTag(tag: bigint | number, data: Data, options?: SendTagOptions): Promise<void> {
    try {
      const { connection } = this;
      return sendTag(
        connection,
        checkUint64('tag', tag),
        connection.source(data),
        Boolean(options?.sync),
        signalOf(options),
      );
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /**
   * Sends a message to the peer's `onActive(id)` handler. Resolves once `data` may be reused; for a large
   * body that is when the handler has read or dropped it. It waits while the peer's handlers are far behind.
   * Rejects with a `RangeError` for an id over 65,279 or too long a header, and with the cause if the
   * connection ends first.
   */
  sendActive(id: number, data: Data, options?: SendActiveOptions): Promise<void> {
    try {
      const { connection } = this;
      checkActiveId(id);
      const signal = signalOf(options);
      const sent = sendActive(
        connection,
        id,
        options?.header,
        connection.source(data),
        Boolean(options?.reply),
        signal,
      );
      this.#peer.session?.noteActiveMessage();
      return sent;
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
    this.connection.checkOpen('flush');
    await this.connection.flush('flush', signal);
  }

  /** Counts for metrics. They stay readable after the end. */
  stats(): EndpointStats {
    const { session } = this.#peer;
    const stream = this.#plainStream ?? session?.existingStream;
    return {
      bytesSent: this.connection.bytesSent,
      bytesReceived: (session?.inbox.bytesReceived ?? 0) + (stream?.bytesReceived ?? 0),
      queuedBytes: this.connection.transfers.queuedBytes + (stream?.writableLength ?? 0),
      unreadBytes: (session?.inbox.unreadBytes ?? 0) + (stream?.readableLength ?? 0),
    };
  }

  /**
   * Opens the peer's memory by its `region.key`, or by a bare key with its address and length.
   *
   * Throws a `TypeError` for a damaged key or another peer's, `ERR_UCX_CLOSED` if the region is known to be
   * closed, and `UCS_ERR_UNSUPPORTED` without `remoteMemory: true`.
   */
  openRemote(key: Bytes | NativeKey): Remote {
    return new Remote(this, this.#peer, this.#features.ownerCalls, key);
  }

  /**
   * Finishes what was sent, then ends the connection. When this resolves between two ucx-ts ends, the peer
   * can read everything sent before it. Pending receives reject with `ERR_UCX_CLOSED`.
   *
   * Rejects if the end had to be forced, or if the peer died before confirming and no other call has said so.
   */
  override async close(options?: CloseOptions): Promise<void> {
    const { connection } = this;
    const wasDown = connection.endFault !== undefined;
    const closing = super.close(options);
    if (this.fault !== undefined) this.#peer.session?.inbox.discard(closedFault('endpoint'));
    await closing;
    const unreported =
      connection.failure !== undefined && !connection.failureReported && !this.#closedIsAwaited;
    if (wasDown && unreported && this.#mayHaveLostSends) throw connection.error(connection.failure!, 'close');
  }

  /** @internal */
  established(): this {
    this.connection.transition({ type: 'established' });
    diagnostics.connected.publish({ endpoint: this });
    return this;
  }

  /** @internal */
  get keepsAlive(): boolean {
    const { transfers, queue, state } = this.connection;
    if (!this.referenced) return false;
    if (transfers.busy || queue.busy || state.name === 'acknowledged' || this.#closedIsAwaited) return true;
    return Boolean(this.#stream?.busy) || Boolean(this.#peer.session?.inbox.busy);
  }

  /** Whether the peer has sent messages or stream bytes that nobody has taken. @internal */
  get hasUnread(): boolean {
    return this.stats().unreadBytes > 0 || Boolean(this.#peer.session?.inbox.hasMessages);
  }

  /** For a program that has run out of work. The peer must not lose data, or take it for a death. @internal */
  closeAtExit(): void {
    if (!this.referenced || (this.#peer.session === undefined && !this.connection.hasSent)) return;
    this.#atExit = true;
    this.close().catch(() => {});
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { connection, transports, remoteAddress, handle } = this;
    const state =
      connection.failure?.code ??
      (connection.closed ? 'closed' : connection.state.rejection === undefined ? 'open' : 'closing');
    const peer = this.#peer.session ? 'ucx-ts' : remoteAddress ? 'native' : 'worker address';
    return describe('Endpoint', { state, peer, remoteAddress, transports, handle }, options);
  }

  /** @internal */
  protected referenceChanged(): void {
    this.connection.worker.wake();
  }

  /** @internal */
  protected override stop(): void {
    const fault = this.fault!;
    if (this.connection.closed) return;
    this.connection.transition({ type: 'close', fault });
    // After a failure of the worker, the stream must give the cause and not a clean end.
    if (fault.orderly) void this.#stream?.finish();
    this.#peer.session?.inbox.discard(fault);
  }

  /** @internal */
  protected async release(force: AbortSignal): Promise<void> {
    const { connection } = this;
    if (connection.endFault !== undefined) return connection.done;
    try {
      await unlessAborted(Promise.race([this.#finish(force), connection.done]), force);
    } catch (error) {
      if (connection.endFault === undefined || force.aborted) {
        this.#peer.drop?.();
        await abortAll([connection], this.fault!.orderly ? FORCED : this.fault!);
        throw error;
      }
    }
    await connection.done;
    if (connection.transfers.lostSends || (connection.failure !== undefined && this.#mayHaveLostSends))
      throw connection.error(connection.endFault!, 'close');
  }

  /** A peer reached by address confirms nothing, and may well take its last message and exit. */
  get #mayHaveLostSends(): boolean {
    const { hasSent, failure, transfers } = this.connection;
    return failure === EXITED ? transfers.lostSends : hasSent;
  }

  async #finish(force: AbortSignal): Promise<void> {
    const { connection, close } = this.#peer;
    if (force.aborted) return;
    if (close !== undefined) return close(this.fault!, this.#atExit);
    await finishSending(connection, this.#stream);
    connection.transition({ type: 'finish', fault: this.fault!, handle: 'close politely' });
  }

  #ended(): UcxError | undefined {
    const { failure, endFault, transports } = this.connection;
    if (this.fault === undefined) this.fail(endFault!);
    const error = failure && faultError(failure, 'connection');
    if (transports === undefined) return error;
    if (error !== undefined) diagnostics.failed.publish({ endpoint: this, error });
    diagnostics.closed.publish({ endpoint: this, error });
    return error;
  }

  #sessionFor(operation: string): Session {
    if (this.#peer.session !== undefined) return this.#peer.session;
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
