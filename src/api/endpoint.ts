import type { Duplex } from 'node:stream';
import { inspect, type InspectOptions } from 'node:util';
import { checkInteger, checkUint64 } from '../common/arguments.ts';
import { type Bytes, isPlainBytes } from '../common/bytes.ts';
import {
  closedFault,
  type Fault,
  faultError,
  type PeerName,
  type UcxError,
  withPeer,
} from '../common/errors.ts';
import type { Data, ForeignMemory } from '../common/foreign.ts';
import { iterate } from '../common/iterate.ts';
import { type CloseOptions, Referenced, type Resource } from '../common/resource.ts';
import { signalOf, unlessAborted, type WaitOptions } from '../common/wait.ts';
import type { SocketAddress } from '../os/sockaddr.ts';
import { sleep } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { finishSending } from '../session/closing.ts';
import { windowShare } from '../session/lanes/outbox.ts';
import type { NativeKey } from '../session/memory/region-key.ts';
import { ServiceLink } from '../session/memory/service-link.ts';
import type { Session } from '../session/session.ts';
import type { WorkerParts } from '../session/worker-parts.ts';
import { checkActiveId, sendActive } from '../ucp/active/send.ts';
import type { Connection } from '../ucp/connection.ts';
import { abortAll } from '../ucp/connections.ts';
import type { ByteLane } from '../ucp/stream/byte-lane.ts';
import { PlainStream } from '../ucp/stream/plain.ts';
import { EndpointStream } from '../ucp/stream/stream.ts';
import { sendTag } from '../ucp/tags/send.ts';
import * as diagnostics from './diagnostics.ts';
import type { ReceiveManyOptions, ReceiveOptions, SendActiveOptions, SendTagOptions } from './options.ts';
import { Remote } from './remote.ts';
import { describe, withoutZeroes } from './show.ts';

/** What `endpoint.stats()` gives. */
export interface EndpointStats {
  /** The data of all messages, tags, active messages, stream writes and puts that were handed on. */
  bytesSent: number;
  /** By `send`, and for `receive`, read or not. */
  messagesSent: number;
  messagesReceived: number;
  /** How many puts, gets and atomics were started. A batch counts as one. */
  puts: number;
  gets: number;
  atomics: number;
  /** What those gets have asked for. */
  bytesFetched: number;
  /** Of messages and the stream. Tags and active messages arrive at the worker, not at an endpoint. */
  bytesReceived: number;
  /** What waits to leave, with 512 more for each operation, as `maxQueuedBytes` counts it, and the stream's buffer. */
  queuedBytes: number;
  /** Messages and stream bytes that have arrived and are not yet read. */
  unreadBytes: number;
}

/** What is known of the other end of a connection. @internal */
export interface Peer {
  readonly connection: Connection;
  /** Unless it speaks plain UCX. */
  readonly session?: Session | undefined;
  readonly remoteAddress?: SocketAddress | undefined;
  readonly localAddress?: SocketAddress | undefined;
  /** For a session by worker address: the end that was reached, whose program gets no endpoint. */
  readonly farEnd?: 'this' | 'peer' | undefined;
}

const FORCED: Fault = {
  code: 'UCS_ERR_CANCELED',
  reason: 'the endpoint was closed by force, so data may be lost',
};

const endpoints = new WeakMap<Connection, Endpoint>();

export function endpointOf(connection: Connection): Endpoint | undefined {
  return endpoints.get(connection);
}

/** The endpoint to answer on. For a peer that came by worker address, that is one which this end has made to it. */
export function replyEndpointOf(connection: Connection): Endpoint | undefined {
  const endpoint = endpoints.get(connection);
  return endpoint?.isHidden ? endpoint.findWayBack() : endpoint;
}

/** A connection to one peer. Made by `worker.connect()` and `listener.accept()`. */
export class Endpoint extends Referenced implements AsyncIterable<Buffer> {
  /** The raw handle. It is invalid once the connection has ended. */
  readonly handle: raw.ucp_ep_h;
  /** The peer's host and port, unless the connection was made by worker address. */
  readonly remoteAddress: SocketAddress | undefined;
  /** This end's host and port, between two ucx-ts ends that met by port. */
  readonly localAddress: SocketAddress | undefined;
  /** @internal */
  readonly connection: Connection;
  readonly #parts: WorkerParts;
  readonly #session: Session | undefined;
  readonly #farEnd: Peer['farEnd'];
  readonly #closed: Promise<UcxError | undefined>;
  readonly #plainStream: PlainStream | undefined;
  #stream: EndpointStream | undefined;
  #link: ServiceLink | undefined;
  #wayBack: Endpoint | undefined;
  #closedIsAwaited = false;
  #atExit = false;

  /** A plain one exists before its connection is established, since the peer's first messages can come meanwhile. @internal */
  constructor(parent: Resource | undefined, parts: WorkerParts, peer: Peer) {
    super('endpoint', parent);
    const { connection, session } = peer;
    this.connection = connection;
    this.handle = connection.handle;
    this.remoteAddress = peer.remoteAddress;
    this.localAddress = peer.localAddress;
    connection.peer ??= peer.remoteAddress;
    this.#parts = parts;
    this.#session = session;
    this.#farEnd = peer.farEnd;
    endpoints.set(connection, this);
    if (session === undefined && connection.byManager) this.#plainStream = new PlainStream(connection);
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
    this.referenceChanged();
    return this.#closed;
  }

  /**
   * The connection's bytes as a `Duplex`. If the peer dies, it errors after the bytes that came. With a plain UCX
   * peer it has no back-pressure, and every end is such an error.
   *
   * Throws `UCS_ERR_UNSUPPORTED` on a connection made by worker address.
   */
  get stream(): Duplex {
    return (this.#stream ??= new EndpointStream(
      this.connection,
      this.#plainStream ?? this.#sessionFor('stream').stream,
    ));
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
      const { outbox } = this.#sessionFor('send').messages;
      const sent = options === undefined && isPlainBytes(data) ? outbox.sendSmall(data) : undefined;
      if (sent !== undefined) return sent;
      const payload = this.connection.worker.source(data);
      const signal = signalOf(options);
      this.connection.admit('send', payload.length);
      this.connection.countSent(payload.length);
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
      const { inbox, outbox } = this.#sessionFor('receive').messages;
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
      const { inbox, outbox } = this.#sessionFor('receiveMany').messages;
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
    const take = (): Buffer | Promise<Buffer> => {
      const { inbox, outbox } = this.#sessionFor('receive').messages;
      outbox.beforeReceive();
      return (inbox.takeSoon(undefined) ?? inbox.wait(undefined, undefined)) as Buffer | Promise<Buffer>;
    };
    return iterate(take);
  }

  /**
   * Sends a message that the peer's `worker.receiveTag()` matches by tag. Resolves once `data` may be
   * reused; for a large message that is when it has been received. It waits while the peer has many tags
   * unreceived. Rejects if the connection ends first.
   */
  sendTag(tag: bigint | number, data: Data, options?: SendTagOptions): Promise<void> {
    try {
      const { connection } = this;
      const checked = checkUint64('tag', tag);
      const payload = connection.source(data);
      const sent = sendTag(connection, checked, payload, Boolean(options?.sync), signalOf(options));
      this.#session?.pace.afterTag(checked, payload.length);
      return sent;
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
      const payload = connection.source(data);
      this.#session?.pace.beforeActive(id);
      const sent = sendActive(connection, id, payload, options, signal);
      this.#session?.pace.afterActive(payload.length);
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
    const inbox = this.#session?.messages.inbox;
    const bytes: Pick<ByteLane, 'bytesReceived' | 'unreadBytes'> | undefined =
      this.#plainStream ?? this.#session?.usedStream?.inbox;
    const { bytesSent, puts, gets, atomics, bytesFetched } = this.connection.counts;
    return {
      bytesSent,
      puts,
      gets,
      atomics,
      bytesFetched,
      messagesSent: this.#session?.messages.outbox.count ?? 0,
      messagesReceived: inbox?.count ?? 0,
      bytesReceived: (inbox?.bytesReceived ?? 0) + (bytes?.bytesReceived ?? 0),
      queuedBytes: this.connection.transfers.queuedBytes + (this.#stream?.writableLength ?? 0),
      unreadBytes:
        (inbox?.unreadBytes ?? 0) + (bytes?.unreadBytes ?? 0) + (this.#stream?.readableLength ?? 0),
    };
  }

  /**
   * Opens the peer's memory by its `region.key`, or by a bare key with its address and length.
   *
   * Throws a `TypeError` for a damaged key or another peer's, `ERR_UCX_CLOSED` if the region is known to be
   * closed, and `UCS_ERR_UNSUPPORTED` without `remoteMemory: true`.
   */
  openRemote(key: Bytes | NativeKey): Remote {
    const session = this.#session;
    const ways = session && {
      regions: session.regions,
      link: (this.#link ??= new ServiceLink(session, this.#parts)),
    };
    return new Remote(this, this.connection, ways, this.#parts.ownerCalls, key);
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
    if (this.fault !== undefined) this.#session?.messages.inbox.discard(closedFault('endpoint'));
    await closing;
    const unreported =
      connection.failure !== undefined && !connection.failureReported && !this.#closedIsAwaited;
    if (wasDown && unreported && connection.hasSent) throw connection.error(connection.failure!, 'close');
  }

  /**
   * Admits messages that must all follow once the first has, as `send` would admit that first. They count as queued
   * until the returned function is called, and then go by `sendReserved`. @internal
   */
  reserve(lengths: readonly number[]): () => void {
    const { connection } = this;
    this.#sessionFor('send');
    connection.admit('send', lengths[0]!);
    const bytes = lengths.reduce((sum, length) => sum + windowShare(length), 0);
    connection.transfers.addQueued(bytes);
    return () => connection.transfers.addQueued(-bytes);
  }

  /** @internal */
  async sendReserved(data: Data, signal: AbortSignal | undefined): Promise<void> {
    const { connection } = this;
    const payload = connection.worker.source(data);
    connection.checkOpen('send');
    connection.countSent(payload.length);
    return this.#session!.messages.outbox.send(payload, signal);
  }

  /** @internal */
  protected override get peer(): PeerName | undefined {
    return this.connection.peer;
  }

  /** Whether no program has it. @internal */
  get isHidden(): boolean {
    return this.#farEnd === 'this';
  }

  /** An open endpoint by worker address to the same peer. @internal */
  findWayBack(): Endpoint | undefined {
    if (this.#wayBack?.connection.state.name === 'open') return this.#wayBack;
    const all = Array.from(this.#parts.connections.open.values(), endpointOf);
    const { id } = this.#session!.peer;
    const leadsBack = (other: Endpoint | undefined): boolean =>
      other?.connection.state.name === 'open' && other.#farEnd === 'peer' && other.#session!.peer.id === id;
    return (this.#wayBack = all.find(leadsBack));
  }

  /** @internal */
  established(): this {
    if (this.#session === undefined) this.connection.transition({ type: 'established' });
    diagnostics.connected.publish({ endpoint: this });
    return this;
  }

  /** @internal */
  get keepsAlive(): boolean {
    const { transfers, queue, state } = this.connection;
    if (!this.referenced) return false;
    if (transfers.busy || queue.busy || state.name === 'leaving' || this.#closedIsAwaited) return true;
    return Boolean(this.#stream?.busy) || Boolean(this.#session?.messages.inbox.busy);
  }

  /** @internal */
  get pendingReceives(): number {
    return this.#session?.messages.inbox.pendingReceives ?? 0;
  }

  /** Whether the peer has sent messages or stream bytes that nobody has taken. @internal */
  get hasUnread(): boolean {
    return this.stats().unreadBytes > 0 || Boolean(this.#session?.messages.inbox.hasMessages);
  }

  /** For a program that has run out of work. The peer must not lose data, or take it for a death. Says whether it is closing. @internal */
  closeAtExit(): boolean {
    if (!this.referenced || (this.#session === undefined && !this.connection.hasSent)) return false;
    this.#atExit = true;
    this.close().catch(() => {});
    return true;
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { connection, transports, remoteAddress, handle } = this;
    const state =
      connection.failure?.code ??
      (connection.closed ? 'closed' : connection.state.rejection === undefined ? 'open' : 'closing');
    const peer = this.#session === undefined ? 'native' : this.#farEnd ? 'worker address' : 'ucx-ts';
    const { queuedBytes, unreadBytes } = this.stats();
    const waiting = withoutZeroes({ pendingReceives: this.pendingReceives, queuedBytes, unreadBytes });
    return describe('Endpoint', { state, peer, remoteAddress, transports, ...waiting, handle }, options);
  }

  /** @internal */
  protected referenceChanged(): void {
    this.connection.noteBusy();
    this.connection.worker.poller.wake();
  }

  /** @internal */
  protected override stop(): void {
    const fault = this.fault!;
    if (this.connection.closed) return;
    this.connection.transition({ type: 'close', fault });
    // After a failure of the worker, the stream must give the cause and not a clean end.
    if (fault.orderly) void this.#stream?.finish();
    this.#session?.closing.begin(fault);
  }

  /** @internal */
  protected async release(force: AbortSignal): Promise<void> {
    const { connection } = this;
    const ended = (): Promise<void> =>
      unlessAborted(connection.done, force).catch(() => abortAll([connection], FORCED));
    if (connection.endFault !== undefined) return ended();
    try {
      await unlessAborted(Promise.race([this.#finish(force), connection.done]), force);
    } catch (error) {
      if (connection.endFault === undefined || force.aborted) {
        await abortAll([connection], this.fault!.orderly ? FORCED : this.fault!);
        throw error;
      }
    }
    await ended();
    if (connection.transfers.lostSends || (connection.failure !== undefined && connection.hasSent))
      throw connection.error(connection.endFault!, 'close');
  }

  async #finish(force: AbortSignal): Promise<void> {
    const { connection } = this;
    if (force.aborted) return;
    if (this.#session !== undefined)
      return this.#session.closing.finish(this.fault!, this.#stream, this.#atExit);
    await finishSending(connection, this.#stream);
    for (const hasRead = connection.watchPeerReading(); !hasRead();) await sleep(1);
    connection.transition({ type: 'finish', fault: this.fault!, politely: true });
  }

  #ended(): UcxError | undefined {
    const { failure, endFault, transports } = this.connection;
    if (this.fault === undefined) this.fail(endFault!);
    const error = failure && withPeer(faultError(failure, 'connection'), this.peer);
    if (transports === undefined || this.isHidden) return error;
    if (error !== undefined) diagnostics.failed.publish({ endpoint: this, error });
    diagnostics.closed.publish({ endpoint: this, error });
    return error;
  }

  #sessionFor(operation: string): Session {
    if (this.#session !== undefined && this.#farEnd === undefined) return this.#session;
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
    throw this.connection.error({ code: 'UCS_ERR_UNSUPPORTED', reason, remedy }, operation);
  }
}
