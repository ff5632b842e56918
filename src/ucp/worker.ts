import { inspect, type InspectOptions } from 'node:util';
import { checkChoice, checkInteger, checkOptionNames, wrongType } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { closedFault, faultError, UcxError } from '../common/errors.ts';
import type { Data, ForeignMemory } from '../common/foreign.ts';
import { PROGRESS_MODES, type ProgressMode } from '../common/progress.ts';
import { Resource } from '../common/resource.ts';
import { finished } from '../common/turn.ts';
import { signalOf, type WaitOptions } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { type ActiveHandler, ActiveHandlers } from './active.ts';
import { connect, type ConnectOptions, sealAddress } from './connect.ts';
import type { Context } from './context.ts';
import { Endpoint } from './endpoint.ts';
import { Engine } from './engine.ts';
import { openWorkers } from './exit.ts';
import { Listener, type ListenOptions } from './listener.ts';
import { Sessions } from './sessions.ts';
import { describe } from './show.ts';
import { checkSocketAddress, isIpv6, resolve } from './socket-address.ts';
import type { TagInfo, TagMessage } from './tag-request.ts';
import { toPattern } from './tags.ts';

export interface WorkerOptions {
  /** Default `'adaptive'`. */
  progress?: ProgressMode | undefined;
  /** The largest message that a receive without `into` allocates for. Default 1 GiB. */
  maxMessageBytes?: number | undefined;
  /** How much may be queued on one endpoint before further sends reject. Default 1 GiB. */
  maxQueuedBytes?: number | undefined;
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

export const WORKER_OPTIONS = ['progress', 'maxMessageBytes', 'maxQueuedBytes'];
const GIB = 2 ** 30;
const DEFAULT_BACKLOG = 1024;

/** Sends and receives for one thread. It owns its listeners and endpoints. Made by `createWorker()`. */
export class Worker extends Resource {
  readonly context: Context;
  /** The longest header that an active message can have, in bytes. */
  readonly maxHeaderBytes: number;
  /** @internal */
  engine: Engine;
  /** @internal */
  sessions: Sessions;
  /** @internal */
  readonly listeners = new Set<Listener>();
  /** @internal */
  readonly connecting = new Set<AbortController>();
  readonly #handlers: ActiveHandlers;
  readonly #ownsContext: boolean;
  #referenced = true;
  #familyIsFixed = false;

  /** @internal */
  constructor(context: Context, options: WorkerOptions, ownsContext: boolean) {
    const engine = new Engine({
      context: context.native,
      regions: context.regions,
      progress: checkChoice('progress', options.progress ?? 'adaptive', PROGRESS_MODES),
      maxMessageBytes: checkInteger('maxMessageBytes', options.maxMessageBytes ?? GIB),
      maxQueuedBytes: checkInteger('maxQueuedBytes', options.maxQueuedBytes ?? GIB),
      checkOpen: (operation) => this.checkOpen(operation),
      keepsAlive: () => this.#keepsAlive(),
      onFault: (fault) => this.fail(fault),
    });
    super('worker', context);
    this.engine = engine;
    context.noteUser();
    this.context = context;
    this.maxHeaderBytes = engine.maxHeaderBytes;
    this.sessions = new Sessions(engine);
    this.#handlers = new ActiveHandlers(engine);
    this.#ownsContext = ownsContext;
    openWorkers.add(this);
  }

  /** The raw handle. It is invalid after `close()`. */
  get handle(): raw.ucp_worker_h {
    this.#familyIsFixed = true;
    return this.engine.handle;
  }

  /** What another worker passes to `connect({workerAddress})`: bytes with a version and a checksum. */
  get address(): Buffer {
    const { nativeAddress } = this;
    this.sessions.startReceiving();
    return sealAddress(this.context.regions.contextId, nativeAddress);
  }

  /** The bare UCX address, for a peer written in another language. */
  get nativeAddress(): Buffer {
    this.checkOpen('address');
    if (!this.engine.addressIsKnown) this.engine.loopback.watchQueue();
    this.engine.addressIsKnown = this.context.regions.unguarded = true;
    this.engine.wake();
    return Buffer.from(this.engine.nativeAddress);
  }

  /** Listens on a port. Rejects with `UCS_ERR_BUSY` if it is in use. */
  async listen(options?: ListenOptions): Promise<Listener> {
    checkOptionNames(options, ['host', 'port', 'backlog', 'allow', 'signal']);
    const { host = '127.0.0.1', port = 0, backlog = DEFAULT_BACKLOG, allow } = options ?? {};
    if (allow !== undefined && typeof allow !== 'function') throw wrongType('allow', 'a function', allow);
    checkInteger('backlog', backlog, 1);
    signalOf(options);
    const sockets = await resolve(checkSocketAddress(host, port, 0), 'listen');
    signalOf(options);
    this.checkOpen('listen');
    return new Listener(this, this.usable(sockets, 'listen')[0]!, backlog, allow);
  }

  /**
   * Connects to a listener's port, or to a worker's address.
   *
   * Rejects with the cause if nobody is there, with `UCS_ERR_REJECTED` if the listener refuses, with
   * `UCS_ERR_TIMED_OUT` at the deadline, and with a `TypeError` for a damaged address.
   */
  connect(options: ConnectOptions): Promise<Endpoint> {
    return connect(this, options);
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
      const into = options?.into === undefined ? undefined : this.engine.target(options.into);
      this.checkOpen('receiveTag');
      return this.engine.tags.receive(pattern, into, until?.link, signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Says whether a matching message is waiting, and leaves it there. Throws once the worker is closed. */
  probeTag(tag: bigint | number, options?: ProbeTagOptions): TagInfo | undefined {
    checkOptionNames(options, ['mask']);
    const pattern = toPattern(tag, options?.mask);
    this.checkOpen('probeTag');
    this.engine.progress();
    return this.engine.tags.probe(pattern);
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
    for (const link of this.engine.links.values()) link.fence.raise();
  }

  /** `flush()` on every open endpoint. Rejects if any of those does. */
  async flush(options?: WaitOptions): Promise<void> {
    signalOf(options);
    this.checkOpen('flush');
    const open = this.endpoints.filter(({ link }) => link.refusal === undefined);
    await Promise.all([finished(0), ...open.map((endpoint) => endpoint.flush(options))]);
  }

  /** Lets this worker's listeners and pending work keep the process alive, which is the default. */
  ref(): this {
    return this.#setReferenced(true);
  }

  /** Lets the process exit whatever this worker has pending. */
  unref(): this {
    return this.#setReferenced(false);
  }

  /**
   * Those of a host's addresses that are of this worker's IP family, which its first use picks. UCX
   * corrupts the heap if an IPv6 connection meets a TCP transport that is on IPv4.
   * @internal
   */
  usable(sockets: Buffer[], operation: string): Buffer[] {
    const old = this.engine;
    const untouched = !this.#familyIsFixed && !old.addressIsKnown && !old.busy && old.links.size === 0;
    this.#familyIsFixed = true;
    if (untouched && sockets.every(isIpv6) && this.context.reopenForIpv6()) {
      this.engine = new Engine({ ...old.settings, context: this.context.native });
      this.sessions = new Sessions(this.engine);
      this.#handlers.moveTo(this.engine);
      void old.close(closedFault('worker'));
    }
    const { usesIpv6 } = this.engine.settings.context.config;
    const matching = sockets.filter((socket) => isIpv6(socket) === usesIpv6);
    if (matching.length > 0) return matching;
    const [mine, other, setting] = usesIpv6 ? ['IPv6', 'IPv4', 'inet'] : ['IPv4', 'IPv6', 'inet6'];
    const remedy = `For ${other}, make another worker, with config {TCP_AF_PRIO: '${setting}'}.`;
    throw new UcxError(
      'UCS_ERR_UNSUPPORTED',
      operation,
      `this worker is on ${mine}, and UCX cannot use both`,
      remedy,
    );
  }

  /** @internal */
  get referenced(): boolean {
    return this.#referenced;
  }

  /** @internal */
  get endpoints(): Endpoint[] {
    return [...this.engine.links.values()]
      .map(({ owner }) => owner)
      .filter((owner) => owner instanceof Endpoint);
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { engine } = this;
    const { handle } = engine;
    const state =
      this.fault === undefined ? 'open' : this.fault.code === 'ERR_UCX_CLOSED' ? 'closed' : this.fault.code;
    const counts = { listeners: this.listeners.size, endpoints: this.endpoints.length };
    return describe('Worker', { state, progress: engine.settings.progress, ...counts, handle }, options);
  }

  /** @internal */
  protected override stop(): void {
    this.#handlers.clear();
    for (const attempt of this.connecting) attempt.abort(faultError(this.fault!, 'connect'));
    this.engine.tags.close(this.fault!);
  }

  /** @internal */
  protected async release(): Promise<void> {
    await this.engine.close(this.fault!);
    openWorkers.delete(this);
    this.detach();
    if (this.#ownsContext && this.context.fault === undefined) await this.context.close();
  }

  #setReferenced(referenced: boolean): this {
    this.#referenced = referenced;
    this.engine.wake();
    return this;
  }

  #keepsAlive(): boolean {
    if (!this.#referenced) return false;
    if (this.connecting.size > 0 || this.engine.busy) return true;
    for (const listener of this.listeners) if (listener.keepsAlive) return true;
    // A handler is a standing receive, for as long as anyone could send to it.
    const handling = this.#handlers.size > 0;
    for (const { owner } of this.engine.links.values()) {
      if (owner instanceof Endpoint && (owner.keepsAlive || (handling && owner.referenced))) return true;
    }
    return handling && this.engine.addressIsKnown;
  }
}
