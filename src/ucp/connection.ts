import { debug } from '../common/debug.ts';
import {
  checkStatus,
  type Fault,
  faultError,
  type PeerName,
  showPeer,
  statusFault,
  type UcxError,
  withPeer,
} from '../common/errors.ts';
import { clock, finished } from '../common/progress/turn.ts';
import { Wait } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import type { KeySizes } from '../workarounds/bare-address.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import { watchQueuesOf } from '../workarounds/unread-queues.ts';
import { errorReceivers } from './callbacks.ts';
import { CONNECTING, type ConnectionEvent, nextState, type State } from './connection-state.ts';
import { NO_PAYLOAD, type Payload } from './payload.ts';
import type { NativeCall } from './requests.ts';
import { memoryBarrier, SendQueue } from './send-queue.ts';
import { type Ending, Teardown } from './teardown.ts';
import {
  InternalTransfer,
  OPERATION_BYTES,
  Transfer,
  type TransferOptions,
  type TransferOwner,
  Transfers,
} from './transfers.ts';
import { sharesMemory, transportsOf, usesCpuAlone } from './transports.ts';
import type { NativeWorker } from './worker.ts';

export type EndpointParams = raw.InitOf<typeof raw.ucp_ep_params_t>;

/** A listener said no. */
export const REJECTED: Fault = { code: 'UCS_ERR_REJECTED', reason: 'the listener refused the connection' };

const MAX_FRAGMENT_BYTES = 8192;
/** A peer that never sleeps does not show that it has read its queue. */
const READ_PATIENCE_MS = 1000;

/** What a connection needs of its worker's others. */
export interface Registry {
  /** Those whose handles are valid. */
  readonly open: Map<bigint, Connection>;
  /** Those that may have a reason to keep the process alive. */
  readonly active: Set<Connection>;
}

/** A `ucp_ep_h`, with its state, its transfers and its send queue. */
export class Connection implements TransferOwner, Ending {
  readonly worker: NativeWorker;
  readonly handle: raw.ucp_ep_h;
  readonly transfers: Transfers = new Transfers(this);
  readonly queue: SendQueue = new SendQueue(this.transfers, () => this.sendInternal(this.flushCall));
  /** Whether UCX's connection manager made it. */
  readonly byManager: boolean;
  /** Whether it is among the registry's `active`. */
  isActive = false;
  /** For a peer in UCX's default error mode, which allows no close by force: makes UCX see a disconnect. */
  cutOff: (() => void) | undefined;
  /** A second connection, to whatever serves the accesses to the peer's memory. */
  aside: Connection | undefined;
  /** For errors and logs. */
  peer: PeerName | undefined;
  readonly counts = { bytesSent: 0, puts: 0, gets: 0, bytesFetched: 0, atomics: 0 };
  /** What a bare address has told of the peer's keys. */
  keySizes: KeySizes | undefined;
  readonly #teardown: Teardown = new Teardown(this);
  readonly #registry: Registry;
  readonly #receiver: bigint;
  readonly #endWatchers = new Set<() => void>();
  readonly #done = new Wait<void>();
  readonly #eagerBelow: number;
  #state = CONNECTING;
  #transports: readonly string[] | undefined;
  #sendsAsLists = false;
  #isWatched = false;
  #hasSent = false;
  #hasSentFragile = false;
  #hasSentLong = false;
  /** What callers have given UCX on this endpoint, and how much of that a flush has seen arrive. */
  #sends = 0;
  #flushedSends = 0;
  #failureReported = false;
  #nextFlushFault: Fault | undefined;

  /** It makes an endpoint, or takes over another's. */
  constructor(
    worker: NativeWorker,
    registry: Registry,
    operation: string,
    from: EndpointParams | Connection,
  ) {
    this.worker = worker;
    this.#registry = registry;
    this.byManager = 'sockaddr' in from || 'conn_request' in from;
    // UCX counts headers toward its threshold.
    this.#eagerBelow = (worker.context.config.rendezvousFrom ?? 0) - 2 * worker.maxHeaderBytes;
    const onError = (status: number): void => {
      this.#teardown.failedInUcx.resolve();
      this.transition({ type: 'disconnect', fault: disconnectFault(this.#trueStatus(status)) });
    };
    if (from instanceof Connection) {
      errorReceivers.byArgument.set((this.#receiver = from.#receiver), onError);
      this.handle = from.handle;
      return;
    }
    const handler = errorReceivers.add(onError);
    this.#receiver = handler.arg;
    const handle: [raw.ucp_ep_h | null] = [null];
    const record = raw.ucp_ep_params_t.create({
      err_mode: raw.UCP_ERR_HANDLING_MODE_PEER,
      ...from,
      err_handler: handler,
    });
    const status = raw.ucp_ep_create(worker.handle, record, handle);
    worker.poller.wake();
    if (status !== raw.UCS_OK) errorReceivers.remove(this.#receiver);
    checkStatus(status, operation);
    registry.open.set((this.handle = handle[0]!), this);
    worker.poller.silenceLog(false);
  }

  get state(): State {
    return this.#state;
  }

  get endFault(): Fault | undefined {
    return this.#state.end?.fault;
  }

  /** Why it went down, unless that was a clean end. */
  get failure(): Fault | undefined {
    return this.#state.end?.outcome === 'clean' ? undefined : this.endFault;
  }

  get closed(): boolean {
    return this.#state.name === 'closed';
  }

  /** Resolves once it is closed. */
  get done(): Promise<void> {
    return this.#done.promise;
  }

  /** Known once it is established. */
  get transports(): readonly string[] | undefined {
    return this.#transports;
  }

  get hasSent(): boolean {
    return this.#hasSent;
  }

  /** Whether what UCX has flushed reaches the peer even if this process ends now. */
  get outlivesSender(): boolean {
    return !this.#hasSentFragile && sharesMemory(this.#transports ?? []);
  }

  /** Whether some call has rejected with `failure`. */
  get failureReported(): boolean {
    return this.#failureReported;
  }

  /** Asks UCX, which knows before the connection is established. None once it has ended, as the handle may be gone. */
  queryTransports(): string[] {
    return this.endFault === undefined ? transportsOf(this.handle) : [];
  }

  /** The one place that changes the state. It may be called from inside UCX. */
  transition(event: ConnectionEvent): void {
    const before = this.#state;
    const state = (this.#state = nextState(before, event));
    if (event.type === 'established') this.#learnTransports();
    if (event.type === 'abort') this.#teardown.isAborted = true;
    if (state.name === before.name) return;
    this.log(state.name, (state.end?.fault ?? state.rejection)?.reason ?? this.#transports?.join(', '));
    if (state.name === 'closed') this.#announceEnd();
    if (state.name === 'leaving') this.noteBusy();
    if (state.name === 'draining') this.#teardown.begin(event);
  }

  /** For callbacks: runs an event that brings its data, which its end must not overtake. */
  defer(event: () => void): void {
    this.#teardown.lastEvent = this.worker.poller.defer(event);
  }

  /** For one that is told of its peer's death from outside UCX. */
  noteWatched(): void {
    const { poller } = this.worker;
    this.#isWatched = true;
    poller.watchedEndpoints++;
    this.onEnd(() => poller.watchedEndpoints--);
  }

  /** Call when it gets a reason to keep the process alive. */
  noteBusy(): void {
    if (this.isActive || this.closed) return;
    this.isActive = true;
    this.#registry.active.add(this);
  }

  /** Calls `watcher` once it is closed. Returns the function that stops watching. */
  onEnd(watcher: () => void): () => void {
    this.#endWatchers.add(watcher);
    return () => void this.#endWatchers.delete(watcher);
  }

  /** Why a call that UCX has failed did. A death may have ended `aside` alone so far, which this is about to follow. */
  faultOf(status: number): Fault {
    return this.endFault ?? this.aside?.endFault ?? statusFault(this.#trueStatus(status));
  }

  error(fault: Fault, operation: string): UcxError {
    if (fault === this.failure || fault === this.aside?.failure) this.#failureReported = true;
    return withPeer(faultError(fault, operation), this.peer);
  }

  log(step: string, detail?: string): void {
    if (debug.enabled)
      debug(
        '0x%s to %s: %s',
        this.handle.toString(16),
        showPeer(this.peer),
        detail ? `${step} (${detail})` : step,
      );
  }

  checkOpen(operation: string): void {
    const { rejection } = this.#state;
    if (rejection !== undefined) throw this.error(rejection, operation);
  }

  /** Checks what a message is to carry. */
  source(data: unknown): Payload {
    return this.forUcx(this.worker.source(data));
  }

  /** The form in which this release moves it best, and safely. */
  forUcx(payload: Payload): Payload {
    if (this.#sendsAsLists && payload.length > MAX_FRAGMENT_BYTES && payload.memoryType === undefined)
      return payload.asList();
    return payload.length < this.#eagerBelow ? payload : this.worker.requests.safeForRendezvous(payload);
  }

  /** The gate for all that a caller sends. */
  admit(operation: string, bytes: number): void {
    this.checkOpen(operation);
    this.#hasSent = true;
    const { queuedBytes } = this.transfers;
    const limit = this.worker.settings.maxQueuedBytes;
    if (queuedBytes === 0 || queuedBytes + bytes <= limit) return;
    const reason = `${queuedBytes} bytes are queued, and ${bytes} more would pass maxQueuedBytes (${limit})`;
    throw this.error(
      { code: 'UCS_ERR_EXCEEDS_LIMIT', reason, remedy: 'Await earlier sends first.' },
      operation,
    );
  }

  /** Whether a send could start now, with nothing ahead of it. */
  get isClear(): boolean {
    return this.#state.rejection === undefined && this.transfers.queuedBytes === 0 && !this.queue.fenced;
  }

  countSent(bytes: number): void {
    this.#hasSent = true;
    this.#sends++;
    this.counts.bytesSent += bytes;
  }

  countAccess(kind: 'put' | 'get' | 'atomic', bytes: number): void {
    const { counts } = this;
    if (kind === 'atomic') counts.atomics++;
    else if (kind === 'put') [counts.puts, counts.bytesSent] = [counts.puts + 1, counts.bytesSent + bytes];
    else [counts.gets, counts.bytesFetched] = [counts.gets + 1, counts.bytesFetched + bytes];
  }

  noteAccessByUcx(): void {
    this.#sends++;
    this.queue.noteAccess();
  }

  /** For stream bytes and messages that ask for a reply, which the peer's UCX drops once it has seen us go. */
  noteFragileSend(): void {
    this.#hasSent = this.#hasSentFragile = true;
  }

  /** Admits a send, and starts it as soon as no fence is in its way. `header` is other memory that it reads. */
  submit(
    name: string,
    payload: Payload,
    signal: AbortSignal | undefined,
    call: NativeCall,
    header?: Payload,
  ): Promise<void> {
    this.admit(name, payload.length);
    this.countSent(payload.length);
    if (payload.length >= MAX_FRAGMENT_BYTES / 2) this.#hasSentLong = true;
    if (!this.queue.fenced) return this.#sendInOrder(name, payload, signal, call);
    // Bound, as a closure would make every call of this method allocate.
    const start = this.#sendInOrder.bind(this, name, payload, signal, call);
    return this.queue.hold({
      name,
      payloads: header === undefined ? [payload] : [payload, header],
      signal,
      start,
    });
  }

  #sendInOrder(
    name: string,
    payload: Payload,
    signal: AbortSignal | undefined,
    call: NativeCall,
  ): Promise<void> {
    this.queue.noteOtherWork();
    return this.send(name, payload, signal, call);
  }

  /** Starts a send now, and throws if UCX refuses it. `extra` is asked only if it does not finish at once. */
  send(
    name: string,
    payload: Payload,
    signal: AbortSignal | undefined,
    call: NativeCall,
    extra?: () => TransferOptions,
  ): Promise<void> {
    const pending = (): Transfer =>
      new Transfer(this.transfers, name, { signal, cost: payload.length + OPERATION_BYTES, ...extra?.() });
    const started = this.worker.start(payload, call, pending);
    if (typeof started !== 'number') return started.promise;
    if (started !== raw.UCS_OK) throw this.error(this.faultOf(started), name);
    return finished(payload.length);
  }

  /** For a call whose failure is no news to any caller. Gives nothing if it has finished, or the connection has. */
  sendInternal(call: NativeCall): Promise<void> | undefined {
    return this.endFault === undefined ? this.transfers.startInternal(call) : undefined;
  }

  /** Resolves once what was sent so far has arrived. */
  async flush(name: string, signal?: AbortSignal): Promise<void> {
    memoryBarrier();
    const drained = this.queue.drained(signal);
    if (drained !== undefined) {
      await drained;
      // Messages that were held may have gone into a batch.
      this.queue.noteOtherWork();
    }
    this.#checkLanded(name);
    // Over TCP, UCX's flush waits for the peer's event loop.
    if (this.aside !== undefined && this.#flushedSends === this.#sends) return;
    const sends = this.queue.busy ? 0 : this.#sends;
    await this.send(name, NO_PAYLOAD, signal, this.flushCall, () => ({ cost: 0 }));
    this.#flushedSends = Math.max(this.#flushedSends, sends);
  }

  /** The same for puts and atomics alone. */
  async flushAccesses(signal: AbortSignal | undefined): Promise<void> {
    this.queue.fence();
    await this.queue.afterFences(signal);
    this.#checkLanded('flush');
  }

  /** After a flush: gives the function that says whether a disconnect can no longer overtake the peer's shared-memory queue. */
  watchPeerReading(): () => boolean {
    const isAtRisk =
      this.byManager && (this.#hasSentLong || this.#hasSentFragile) && this.endFault === undefined;
    if (!isAtRisk || !sharesMemory(this.#transports!)) return () => true;
    const [isRead, deadline] = [watchQueuesOf(this.handle), clock.now() + READ_PATIENCE_MS];
    return () => this.endFault !== undefined || isRead() || clock.now() > deadline;
  }

  /** For a process that is exiting, and has no time for promises. Gives the function that says whether it is done. */
  startFlush(): () => boolean {
    const started = this.worker.start(NO_PAYLOAD, this.flushCall, () => new InternalTransfer(this.transfers));
    return () =>
      typeof started === 'number' || this.endFault !== undefined || started.test() !== raw.UCS_INPROGRESS;
  }

  /** Where a release needs it, resolves once it is safe to send what makes UCX wire the endpoint up. */
  afterTransportConnects(): Promise<void> | undefined {
    return hasQuirk('abortsOnHalfMadeConnection') ? this.sendInternal(this.flushCall) : undefined;
  }

  /** For a send that failed after it had resolved. */
  failNextFlush(fault: Fault): void {
    this.#nextFlushFault = fault;
  }

  unregister(): boolean {
    errorReceivers.remove(this.#receiver);
    this.#registry.open.delete(this.handle);
    return this.#registry.open.size === 0;
  }

  passHandleOn(): void {
    this.#registry.open.set(this.handle, new Connection(this.worker, this.#registry, 'close', this));
    this.settle();
  }

  settle(): void {
    this.queue.resume();
    this.queue.unpause();
    void this.transfers.settle(this.endFault!).then(() => this.transition({ type: 'settled' }));
  }

  readonly flushCall: NativeCall = (param) => raw.ucp_ep_flush_nbx(this.handle, param.pointer);

  /** Without a card, UCX calls some deaths timeouts. A silent machine is for the connection's watcher to tell. */
  #trueStatus(status: number): number {
    const isDeath =
      status === raw.UCS_ERR_ENDPOINT_TIMEOUT && this.#isWatched && usesCpuAlone(this.#transports ?? []);
    return isDeath ? raw.UCS_ERR_CONNECTION_RESET : status;
  }

  #checkLanded(name: string): void {
    const fault = this.endFault ?? this.#nextFlushFault;
    this.#nextFlushFault = undefined;
    if (fault !== undefined) throw this.error(fault, name);
  }

  #learnTransports(): void {
    const transports = (this.#transports = Object.freeze(this.queryTransports()));
    // The older protocols put a large message over TCP, at a tenth of the speed, although there is shared memory
    // too. They do not with a list. Taking TCP out of the connection would lock plain UCX peers out.
    const mixed = transports.includes('tcp') && sharesMemory(transports) && usesCpuAlone(transports);
    this.#sendsAsLists = mixed && this.worker.context.config.usesOldProtocols;
  }

  #announceEnd(): void {
    for (const watcher of this.#endWatchers) watcher();
    this.#endWatchers.clear();
    this.#registry.active.delete(this);
    this.#done.resolve();
    this.worker.poller.wake();
  }
}

function disconnectFault(status: number): Fault {
  if (status === raw.UCS_ERR_REJECTED) return REJECTED;
  const fault = statusFault(status);
  return { ...fault, reason: `the connection failed (${fault.reason})` };
}
