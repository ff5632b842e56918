import { constants } from 'node:buffer';
import { inspect, type InspectOptions } from 'node:util';
import { checkChoice, checkInteger, checkOptionNames, wrongType } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { closedFault, faultError, type UcxError } from '../common/errors.ts';
import type { Data, ForeignMemory } from '../common/foreign.ts';
import { PROGRESS_MODES, type ProgressMode } from '../common/progress/driver.ts';
import { finished } from '../common/progress/turn.ts';
import { Referenced, type Resource } from '../common/resource.ts';
import { checkSocketAddress, resolve } from '../common/socket-address.ts';
import { signalOf, Wait, type WaitOptions } from '../common/wait.ts';
import { isIpv6 } from '../os/sockaddr.ts';
import * as raw from '../raw/index.ts';
import { RING_MODES, type RingMode } from '../session/carriers/carrier.ts';
import { type PartSettings, WorkerParts } from '../session/worker-parts.ts';
import type { Connection } from '../ucp/connection.ts';
import { abortAll } from '../ucp/connections.ts';
import { toPattern } from '../ucp/tags/matching.ts';
import type { TagInfo, TagMessage } from '../ucp/tags/request.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import { type ActiveHandler, ActiveHandlers } from './active.ts';
import { checkConnectOptions, type ConnectOptions, type Request } from './connect-options.ts';
import { Attempt } from './connect.ts';
import { Endpoint, endpointOf } from './endpoint.ts';
import { openWorkers } from './exit.ts';
import type { Host } from './host.ts';
import { checkListenOptions, Listener, type ListenOptions } from './listener.ts';
import type { SharedContext } from './shared-context.ts';
import { describe, withoutZeroes } from './show.ts';
import { statsOf, type WorkerStats } from './stats.ts';
import { Visitors } from './visitors.ts';

export interface WorkerOptions {
  /** How it waits. Default `'adaptive'`. */
  progress?: ProgressMode | undefined;
  /** The largest message that a receive without `into` allocates for. Default 1 GiB. */
  maxMessageBytes?: number | undefined;
  /** How much may be queued on one endpoint, with 512 bytes more for each operation, before sends reject. Default 1 GiB. */
  maxQueuedBytes?: number | undefined;
  /** Milliseconds within which a connection fails once the peer's machine stops answering. Default 20,000; at least 3,000. */
  partitionTimeout?: number | undefined;
  /** When a connection on one machine gets a ring of shared memory. Default `NODE_UCX_RING`, else `'auto'`: once it is busy. */
  ring?: RingMode | undefined;
}

export interface ProbeTagOptions {
  /** The bits of the tag that must match. Default all of them. */
  mask?: bigint | number | undefined;
}

export interface ReceiveTagOptions<Into extends Data = Bytes> extends ProbeTagOptions, WaitOptions {
  /** Where the message goes. Without it, a Buffer is allocated. */
  into?: Into | undefined;
  /** Reject once this endpoint has ended and no match is waiting. It does not filter by sender. */
  until?: Endpoint | undefined;
}

export const WORKER_OPTIONS = ['progress', 'maxMessageBytes', 'maxQueuedBytes', 'partitionTimeout', 'ring'];
const GIB = 2 ** 30;
const PARTITION_TIMEOUT_MS = { usual: 20_000, least: 3000, most: 36_000_000 };

function checkPartitionTimeout(value: unknown = PARTITION_TIMEOUT_MS.usual): number {
  return value === Infinity
    ? value
    : checkInteger('partitionTimeout', value, PARTITION_TIMEOUT_MS.least, PARTITION_TIMEOUT_MS.most);
}

/** All of a `Worker` but its `context`, which is declared beside `Context` so that imports run one way. */
export class WorkerBase extends Referenced {
  /** The longest header that an active message can have, in bytes. */
  readonly maxHeaderBytes: number;
  readonly #shared: SharedContext;
  readonly #ownedContext: Resource | undefined;
  readonly #handlers: ActiveHandlers;
  readonly #listeners = new Set<Listener>();
  readonly #connecting = new Set<Attempt>();
  readonly #closed = new Wait<UcxError | undefined>();
  readonly #host: Host;
  #parts: WorkerParts;
  #visitors: Visitors | undefined;
  #familyIsFixed = false;
  #handleIsOut = false;
  #closedIsAwaited = false;

  /** @internal */
  constructor(context: Resource, shared: SharedContext, options: WorkerOptions, ownsContext: boolean) {
    const settings: PartSettings = {
      progress: checkChoice('progress', options.progress ?? 'adaptive', PROGRESS_MODES),
      maxMessageBytes: Math.min(
        checkInteger('maxMessageBytes', options.maxMessageBytes ?? GIB),
        constants.MAX_LENGTH,
      ),
      maxQueuedBytes: checkInteger('maxQueuedBytes', options.maxQueuedBytes ?? GIB),
      partitionTimeout: checkPartitionTimeout(options.partitionTimeout),
      ring: checkChoice(
        options.ring === undefined ? 'NODE_UCX_RING' : 'ring',
        options.ring ?? (process.env['NODE_UCX_RING'] || 'auto'),
        RING_MODES,
      ),
      keepsAlive: () => this.#keepsAlive(),
    };
    const parts: WorkerParts = new WorkerParts(shared.use(), shared.regions, settings, (fault) =>
      this.fail(fault),
    );
    super('worker', context);
    this.#parts = parts;
    this.#shared = shared;
    this.#ownedContext = ownsContext ? context : undefined;
    this.maxHeaderBytes = parts.worker.maxHeaderBytes;
    this.#handlers = new ActiveHandlers(parts);
    this.#host = {
      parent: this,
      partitionTimeout: settings.partitionTimeout,
      parts: (ipv6) => this.#fixParts(ipv6),
      wake: () => this.#parts.worker.poller.wake(),
    };
    openWorkers.add(this);
  }

  /** The raw handle. It is invalid after `close()`. */
  get handle(): raw.ucp_worker_h {
    this.#familyIsFixed = this.#handleIsOut = true;
    return this.#parts.worker.handle;
  }

  /**
   * What another worker passes to `connect({workerAddress})`: bytes with a version and a checksum. Asking for it
   * opens a port, where only those that have these bytes get in. Throws `UCS_ERR_BUSY` if `TCP_PORT_RANGE` has none left.
   */
  get address(): Buffer {
    return Buffer.from(this.visitors().address);
  }

  /** The bare UCX address, for a peer written in another language. Asking for it opens UCX's own ports to everyone. */
  get nativeAddress(): Buffer {
    const parts = this.#giveOutAddress();
    parts.expectPlainPeer();
    return Buffer.from(parts.worker.address);
  }

  /**
   * Resolves when the worker has closed: with `undefined` after `close()`, else with the error that ended it.
   * It never rejects. Asking for it keeps the process alive until then, unless you call `unref()`.
   */
  get closed(): Promise<UcxError | undefined> {
    this.#closedIsAwaited = true;
    this.referenceChanged();
    return this.#closed.promise;
  }

  /** The connections that have not ended, those that wait for `accept()` too. */
  get endpoints(): Endpoint[] {
    return this.#endpoints.filter(({ connection }) => connection.transports !== undefined);
  }

  /** Listens on a port. Rejects with `UCS_ERR_BUSY` if it is in use. */
  async listen(options?: ListenOptions): Promise<Listener> {
    const admission = checkListenOptions(options);
    const { host = '127.0.0.1', port = 0, server } = options ?? {};
    signalOf(options);
    const where = server ?? (await resolve(checkSocketAddress(host, port, 0), 'listen'))[0]!;
    signalOf(options);
    this.checkOpen('listen');
    // On `::`, which takes both families, the first client picks.
    if ('host' in where && where.host !== '::')
      this.#fixParts(isIpv6(where.host) && !(where.host === '::1' && hasQuirk('skipsIpv6Loopback')));
    const listener: Listener = new Listener(this.#host, admission, () => this.#listeners.delete(listener));
    this.#listeners.add(listener);
    this.#parts.worker.poller.wake();
    try {
      await listener.open(where, this.#parts.worker.context.config.meetsByRdmaAlone);
      this.checkOpen('listen');
    } catch (error) {
      await listener.close();
      throw error;
    }
    return listener;
  }

  /**
   * Connects to a listener's port, or to a worker's address.
   *
   * Rejects with the cause if nobody is there, with `UCS_ERR_REJECTED` if the listener refuses, with
   * `UCS_ERR_TIMED_OUT` at the deadline, and with a `TypeError` for a damaged address.
   */
  async connect(options: ConnectOptions): Promise<Endpoint> {
    return this.connectBy(checkConnectOptions(options));
  }

  /** @internal */
  async connectBy(request: Request): Promise<Endpoint> {
    this.checkOpen('connect');
    const attempt = new Attempt(this.#host, request);
    this.#connecting.add(attempt);
    try {
      return await attempt.run();
    } finally {
      this.#connecting.delete(attempt);
      this.#parts.worker.poller.wake();
    }
  }

  /**
   * Gives the next message from any peer whose tag matches. Receives match in call order.
   *
   * A message that does not fit `into` (`UCS_ERR_MESSAGE_TRUNCATED`) or, without `into`, is over
   * `maxMessageBytes` (`UCS_ERR_EXCEEDS_LIMIT`) is used up. A peer's death ends the wait only with `until`.
   */
  receiveTag(tag: bigint | number, options?: ReceiveTagOptions): Promise<TagMessage>;
  receiveTag(
    tag: bigint | number,
    options: ReceiveTagOptions<readonly Bytes[] | ForeignMemory>,
  ): Promise<TagMessage<undefined>>;
  receiveTag(
    tag: bigint | number,
    options?: ReceiveTagOptions<Data>,
  ): Promise<TagMessage<Buffer | undefined>> {
    try {
      const signal = signalOf(options);
      const pattern = toPattern(tag, options?.mask);
      const until = options?.until;
      if (until !== undefined && !(until instanceof Endpoint)) throw wrongType('until', 'an endpoint', until);
      const into = options?.into === undefined ? undefined : this.#parts.worker.target(options.into);
      this.checkOpen('receiveTag');
      return this.#parts.tags.receive(pattern, into, until?.connection, signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Says whether a matching message is waiting, and leaves it there. Throws once the worker is closed. */
  probeTag(tag: bigint | number, options?: ProbeTagOptions): TagInfo | undefined {
    checkOptionNames(options, ['mask']);
    const pattern = toPattern(tag, options?.mask);
    this.checkOpen('probeTag');
    return this.#parts.tags.probe(pattern);
  }

  /**
   * Sets the handler for active messages with this id, and returns the function that removes it. What a
   * ucx-ts peer sends before the id's first handler is set waits for it. After its removal, messages are dropped.
   * What a handler throws is reported as an uncaught error.
   *
   * Throws `UCS_ERR_ALREADY_EXISTS` if the id has a handler, and a `RangeError` for an id over 65,279.
   */
  onActive(id: number, handler: ActiveHandler): () => void {
    this.checkOpen('onActive');
    return this.#handlers.add(id, handler);
  }

  /**
   * On each endpoint, the puts, gets and atomics before this take effect before anything that is sent after
   * it. It does not wait. Throws once the worker is closed.
   */
  fence(): void {
    this.checkOpen('fence');
    for (const connection of this.#parts.connections.open.values()) connection.queue.fence();
  }

  /**
   * Polls UCX once, and goes on polling for as long as that pays. Call it after you have started an operation on a
   * raw handle. Throws once the worker is closed.
   */
  progress(): void {
    this.checkOpen('progress');
    this.#parts.worker.poller.progress();
  }

  /** `flush()` on every open endpoint. Rejects if any of those does. */
  async flush(options?: WaitOptions): Promise<void> {
    signalOf(options);
    this.checkOpen('flush');
    const open = this.#endpoints.filter(({ connection }) => connection.state.rejection === undefined);
    await Promise.all([finished(0), ...open.map((endpoint) => endpoint.flush(options))]);
  }

  /** What is pending, unmatched, queued and mapped. `console.log(worker)` shows the same. It takes time for each of those. */
  stats(): WorkerStats {
    return statsOf(this.#parts, this.#endpoints, this.#handlers.unhandledIds, !this.#handleIsOut);
  }

  /** @internal */
  closeIfOutOfWork(): void {
    if (!this.referenced || this.#keepsAlive()) return;
    const open = this.#endpoints.filter((endpoint) => endpoint.closeAtExit());
    if (open.length === 0) void this.#visitors?.close(closedFault('worker'));
  }

  /** @internal */
  dropConnections(): void {
    void abortAll([...this.#parts.connections.open.values()], closedFault('thread'));
    this.#parts.worker.drainNow();
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { handle, settings } = this.#parts.worker;
    const state = this.fault === undefined ? 'open' : this.fault.orderly ? 'closed' : this.fault.code;
    const counts = { listeners: this.#listeners.size, endpoints: this.endpoints.length };
    return describe(
      'Worker',
      { state, progress: settings.progress, ...counts, ...withoutZeroes(this.stats()), handle },
      options,
    );
  }

  /** For groups, the end of the program, and tests of what cannot be seen from outside. @internal */
  get parts(): WorkerParts {
    return this.#parts;
  }

  /** With `isLocal`, if it is the first call, only this machine can come. @internal */
  visitors(isLocal = false): Visitors {
    this.#giveOutAddress();
    return (this.#visitors ??= new Visitors(this.#host, isLocal));
  }

  /** @internal */
  protected referenceChanged(): void {
    this.#parts.worker.poller.wake();
  }

  /** @internal */
  protected override stop(): void {
    this.#handlers.clear();
    this.#visitors?.stopListening();
    for (const attempt of this.#connecting) attempt.abort(faultError(this.fault!, 'connect'));
    this.#parts.worker.stop(this.fault!);
  }

  /** @internal */
  protected async release(force: AbortSignal): Promise<void> {
    const fault = this.fault!;
    await this.#visitors?.close(fault, force);
    await this.#parts.worker.close(fault);
    openWorkers.delete(this);
    this.detach();
    this.#closed.resolve(fault.orderly ? undefined : faultError(fault, 'worker'));
    if (this.#ownedContext?.fault === undefined) await this.#ownedContext?.close();
  }

  get #endpoints(): Endpoint[] {
    const all = Array.from(this.#parts.connections.open.values(), endpointOf);
    return all.filter((endpoint): endpoint is Endpoint => endpoint?.isHidden === false);
  }

  #giveOutAddress(): WorkerParts {
    this.checkOpen('address');
    const parts = this.#fixParts();
    const { worker, loopback, regions } = parts;
    if (worker.addressIsKnown) return parts;
    loopback.watchQueue();
    worker.addressIsKnown = true;
    worker.poller.silenceLog(false);
    worker.poller.wake();
    // A peer that no socket gets through from is a plain one.
    regions.noteUnguardedPeer();
    return parts;
  }

  /** UCX's TCP transport has one IP family for good, so moving to IPv6 takes a new native worker. */
  #fixParts(ipv6 = false): WorkerParts {
    const { worker: old, connections, regions, settings } = this.#parts;
    const movable = ipv6 && !this.#familyIsFixed && this.fault === undefined;
    this.#familyIsFixed = true;
    if (movable && !old.busy && connections.open.size === 0 && this.#shared.reopenForIpv6()) {
      this.#parts = new WorkerParts(this.#shared.native, regions, settings, (fault) => this.fail(fault));
      this.#handlers.moveTo(this.#parts);
      void old.close(closedFault('worker'));
    }
    return this.#parts;
  }

  #keepsAlive(): boolean {
    const { worker, connections } = this.#parts;
    if (!this.referenced) return false;
    if (this.#connecting.size > 0 || this.#closedIsAwaited) return true;
    for (const listener of this.#listeners) if (listener.referenced) return true;
    if (connections.someActive(keepsAlive) || worker.busy) return true;
    // A handler is a standing receive, for as long as anyone could send to it.
    if (this.#handlers.size === 0) return false;
    if (worker.addressIsKnown) return true;
    for (const connection of connections.open.values()) if (endpointOf(connection)?.referenced) return true;
    return false;
  }
}

const keepsAlive = (connection: Connection): boolean => endpointOf(connection)?.keepsAlive ?? false;
