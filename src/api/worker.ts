import { inspect, type InspectOptions } from 'node:util';
import { checkChoice, checkInteger, checkOptionNames, wrongType } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { closedFault, faultError } from '../common/errors.ts';
import type { Data, ForeignMemory } from '../common/foreign.ts';
import { PROGRESS_MODES, type ProgressMode } from '../common/progress/driver.ts';
import { finished } from '../common/progress/turn.ts';
import { Referenced, type Resource } from '../common/resource.ts';
import { checkSocketAddress, resolve } from '../common/socket-address.ts';
import { signalOf, type WaitOptions } from '../common/wait.ts';
import { isIpv6 } from '../os/sockaddr.ts';
import * as raw from '../raw/index.ts';
import { RING_MODES, type RingMode } from '../session/carriers/carrier.ts';
import { CLIENT_ID } from '../session/wire.ts';
import { abortAll } from '../ucp/connections.ts';
import { toPattern } from '../ucp/tags/matching.ts';
import type { TagInfo, TagMessage } from '../ucp/tags/request.ts';
import type { NativeWorker } from '../ucp/worker.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import { type ActiveHandler, ActiveHandlers } from './active.ts';
import { checkConnectOptions, connect, type ConnectOptions } from './connect.ts';
import { Endpoint, endpointOf } from './endpoint.ts';
import { openWorkers } from './exit.ts';
import { Features, type FeatureSettings, type Host } from './features.ts';
import { Listener, type ListenOptions } from './listener.ts';
import type { SharedContext } from './shared-context.ts';
import { describe } from './show.ts';

export interface WorkerOptions {
  /** Default `'adaptive'`. */
  progress?: ProgressMode | undefined;
  /** The largest message that a receive without `into` allocates for. Default 1 GiB. */
  maxMessageBytes?: number | undefined;
  /** How much may be queued on one endpoint before further sends reject. Default 1 GiB. */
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
const DEFAULT_BACKLOG = 1024;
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
  readonly #connecting = new Set<AbortController>();
  readonly #host: Host;
  #features: Features;
  #familyIsFixed = false;

  /** @internal */
  constructor(context: Resource, shared: SharedContext, options: WorkerOptions, ownsContext: boolean) {
    const settings: FeatureSettings = {
      progress: checkChoice('progress', options.progress ?? 'adaptive', PROGRESS_MODES),
      maxMessageBytes: checkInteger('maxMessageBytes', options.maxMessageBytes ?? GIB),
      maxQueuedBytes: checkInteger('maxQueuedBytes', options.maxQueuedBytes ?? GIB),
      partitionTimeout: checkPartitionTimeout(options.partitionTimeout),
      ring: checkChoice(
        options.ring === undefined ? 'NODE_UCX_RING' : 'ring',
        options.ring ?? (process.env['NODE_UCX_RING'] || 'auto'),
        RING_MODES,
      ),
      clientId: CLIENT_ID,
      keepsAlive: () => this.#keepsAlive(),
    };
    const features: Features = new Features(shared.use(), shared.regions, settings, (fault) =>
      this.fail(fault),
    );
    super('worker', context);
    this.#features = features;
    this.#shared = shared;
    this.#ownedContext = ownsContext ? context : undefined;
    this.maxHeaderBytes = features.worker.maxHeaderBytes;
    this.#handlers = new ActiveHandlers(features.active);
    this.#host = {
      parent: this,
      partitionTimeout: settings.partitionTimeout,
      features: (ipv6) => this.#fixFeatures(ipv6),
      wake: () => this.#features.worker.wake(),
    };
    openWorkers.add(this);
  }

  /** The raw handle. It is invalid after `close()`. */
  get handle(): raw.ucp_worker_h {
    this.#familyIsFixed = true;
    return this.#features.worker.handle;
  }

  /** What another worker passes to `connect({workerAddress})`: bytes with a version and a checksum. */
  get address(): Buffer {
    this.#giveOutAddress();
    this.#features.sessions.startReceiving();
    return this.#features.addresses.public;
  }

  /** The bare UCX address, for a peer written in another language. */
  get nativeAddress(): Buffer {
    this.#giveOutAddress();
    return Buffer.from(this.#features.worker.address);
  }

  /** The connections that have not ended, those that wait for `accept()` too. */
  get endpoints(): Endpoint[] {
    return this.#endpoints.filter(({ connection }) => connection.transports !== undefined);
  }

  /** Listens on a port. Rejects with `UCS_ERR_BUSY` if it is in use. */
  async listen(options?: ListenOptions): Promise<Listener> {
    checkOptionNames(options, ['host', 'port', 'backlog', 'allow', 'signal']);
    const { host = '127.0.0.1', port = 0, backlog = DEFAULT_BACKLOG, allow } = options ?? {};
    if (allow !== undefined && typeof allow !== 'function') throw wrongType('allow', 'a function', allow);
    checkInteger('backlog', backlog, 1);
    signalOf(options);
    const address = (await resolve(checkSocketAddress(host, port, 0), 'listen'))[0]!;
    signalOf(options);
    this.checkOpen('listen');
    // On `::`, which takes both families, the first client picks.
    if (address.host !== '::')
      this.#fixFeatures(isIpv6(address.host) && !(address.host === '::1' && hasQuirk('skipsIpv6Loopback')));
    const listener: Listener = new Listener(this.#host, backlog, allow, () =>
      this.#listeners.delete(listener),
    );
    this.#listeners.add(listener);
    this.#features.worker.wake();
    try {
      await listener.open(address, this.#features.worker.context.config.meetsByRdmaAlone);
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
    const request = checkConnectOptions(options);
    this.checkOpen('connect');
    const stop = new AbortController();
    this.#connecting.add(stop);
    try {
      return await connect(this.#host, request, stop);
    } finally {
      this.#connecting.delete(stop);
      this.#features.worker.wake();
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
      const into = options?.into === undefined ? undefined : this.#features.worker.target(options.into);
      this.checkOpen('receiveTag');
      return this.#features.tags.receive(pattern, into, until?.connection, signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Says whether a matching message is waiting, and leaves it there. Throws once the worker is closed. */
  probeTag(tag: bigint | number, options?: ProbeTagOptions): TagInfo | undefined {
    checkOptionNames(options, ['mask']);
    const pattern = toPattern(tag, options?.mask);
    this.checkOpen('probeTag');
    return this.#features.tags.probe(pattern);
  }

  /**
   * Sets the handler for active messages with this id, and returns the function that removes it. Messages
   * that come while there is none are dropped, with a warning from UCX if there never was one.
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
    for (const connection of this.#features.connections) connection.queue.fence();
  }

  /** `flush()` on every open endpoint. Rejects if any of those does. */
  async flush(options?: WaitOptions): Promise<void> {
    signalOf(options);
    this.checkOpen('flush');
    const open = this.#endpoints.filter(({ connection }) => connection.state.rejection === undefined);
    await Promise.all([finished(0), ...open.map((endpoint) => endpoint.flush(options))]);
  }

  /** @internal */
  closeIfOutOfWork(): void {
    if (!this.referenced || this.#keepsAlive()) return;
    for (const endpoint of this.#endpoints) endpoint.closeAtExit();
  }

  /** @internal */
  dropConnections(): void {
    void abortAll([...this.#features.connections], closedFault('thread'));
    this.#features.worker.drainNow();
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { handle, settings } = this.#features.worker;
    const state = this.fault === undefined ? 'open' : this.fault.orderly ? 'closed' : this.fault.code;
    const counts = { listeners: this.#listeners.size, endpoints: this.endpoints.length };
    return describe('Worker', { state, progress: settings.progress, ...counts, handle }, options);
  }

  /** For tests of what cannot be seen from outside. @internal */
  get native(): NativeWorker {
    return this.#features.worker;
  }

  /** @internal */
  protected referenceChanged(): void {
    this.#features.worker.wake();
  }

  /** @internal */
  protected override stop(): void {
    this.#handlers.clear();
    for (const attempt of this.#connecting) attempt.abort(faultError(this.fault!, 'connect'));
    this.#features.worker.stop(this.fault!);
  }

  /** @internal */
  protected async release(): Promise<void> {
    await this.#features.worker.close(this.fault!);
    openWorkers.delete(this);
    this.detach();
    if (this.#ownedContext?.fault === undefined) await this.#ownedContext?.close();
  }

  get #endpoints(): Endpoint[] {
    return [...this.#features.connections].flatMap((connection) => endpointOf(connection) ?? []);
  }

  #giveOutAddress(): void {
    const { worker, loopback, regions } = this.#features;
    this.checkOpen('address');
    if (!worker.addressIsKnown) loopback.watchQueue();
    worker.noteAddressKnown();
    regions.noteUnguardedPeer();
  }

  /** UCX's TCP transport has one IP family for good, so moving to IPv6 takes a new native worker. */
  #fixFeatures(ipv6 = false): Features {
    const { worker: old, connections, regions, rings } = this.#features;
    const movable = ipv6 && !this.#familyIsFixed && this.fault === undefined;
    this.#familyIsFixed = true;
    if (
      movable &&
      !old.addressIsKnown &&
      !old.busy &&
      connections.size === 0 &&
      this.#shared.reopenForIpv6()
    ) {
      this.#features = new Features(
        this.#shared.native,
        regions,
        { ...old.settings, ring: rings.mode },
        (fault) => this.fail(fault),
      );
      this.#handlers.moveTo(this.#features.active);
      void old.close(closedFault('worker'));
    }
    return this.#features;
  }

  #keepsAlive(): boolean {
    const { worker, connections } = this.#features;
    if (!this.referenced) return false;
    if (this.#connecting.size > 0 || worker.busy) return true;
    for (const listener of this.#listeners) if (listener.referenced) return true;
    // A handler is a standing receive, for as long as anyone could send to it.
    const handling = this.#handlers.size > 0;
    for (const connection of connections) {
      const endpoint = endpointOf(connection);
      if (endpoint !== undefined && (endpoint.keepsAlive || (handling && endpoint.referenced))) return true;
    }
    return handling && worker.addressIsKnown;
  }
}
