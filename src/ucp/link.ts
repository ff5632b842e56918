import { checkStatus, type Fault, faultError, statusFault, UcxError } from '../common/errors.ts';
import { finished } from '../common/turn.ts';
import { Wait, waitFor } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { errorReceivers } from './callbacks.ts';
import type { Engine } from './engine.ts';
import { Fence } from './fence.ts';
import { listOf, NO_PAYLOAD, type Payload } from './payload.ts';
import { Operation } from './requests.ts';

/** What a queued operation costs beyond its data, so that tiny ones count toward the limit too. */
export const OPERATION_BYTES = 512;
/** How long UCX gets to complete the operations of an endpoint that it has closed. */
export const GRACE_MS = 250;

const MAX_FRAGMENT_BYTES = 8192;

export const ENDED: Fault = { code: 'ERR_UCX_ENDED', reason: 'the peer has closed the connection' };

/** An operation that fails with its link. Aborting it stops the wait alone: UCX cannot cancel it. */
export class Transfer extends Operation<void> {
  readonly link: Link;
  /** Its share of the link's queued bytes. Zero for what only receives. */
  cost = 0;
  /** Whether it waits for data that may never come, so that it holds up nothing. */
  standing = false;
  /** Other memory that UCX uses until it completes. */
  keep: unknown = undefined;

  constructor(link: Link, name: string, signal?: AbortSignal) {
    super(name, signal);
    this.link = link;
  }

  complete(status: number): void {
    this.link.finish(this, status);
  }

  fail(fault: Fault): void {
    if (this.settled) return;
    this.link.lostSends ||= this.cost > 0;
    this.reject(this.link.error(fault, this.name));
  }

  protected override abort(error: Error): void {
    this.reject(error);
    this.link.release(this);
  }
}

/** A transfer of our own. It resolves however it ends. */
export class Errand extends Transfer {
  override reject(): void {
    this.resolve();
  }

  override fail(): void {
    this.resolve();
  }
}

type EndpointParams = raw.InitOf<typeof raw.ucp_ep_params_t>;

/** A native endpoint and its transfers. It ends once, by `end` or by the peer's doing. */
export class Link {
  readonly engine: Engine;
  readonly handle: raw.ucp_ep_h;
  readonly fence: Fence = new Fence(this);
  /** What the facade made of this link, for the reply endpoint of an active message. */
  owner: object | undefined;
  /** Why a caller may start nothing new. */
  refusal: Fault | undefined;
  /** Why the link is down, or going down: nothing may use the handle any more. */
  cause: Fault | undefined;
  /** Set when it went down with no clean end. */
  failure: Fault | undefined;
  failureReported = false;
  /** After the closing handshake, a disconnect is the clean end. */
  expectsDisconnect = false;
  /** Whether we dropped a peer that may be alive. */
  forced = false;
  /**
   * The older protocols put a large message over TCP, at a tenth of the speed, although the link has shared
   * memory too. They do not with a list. Taking TCP out of the link would lock plain UCX peers out.
   */
  prefersTcp = false;
  hasSent = false;
  lostSends = false;
  ended = false;
  queuedBytes = 0;
  readonly #receiver: bigint;
  readonly #transfers = new Set<Transfer>();
  /** Those of the transfers that somebody waits for. */
  readonly #awaited = new Set<Transfer>();
  readonly #endWatchers = new Set<() => void>();
  readonly #done = new Wait<void>();
  #quiet: Wait<void> | undefined;

  constructor(engine: Engine, operation: string, params: EndpointParams) {
    this.engine = engine;
    const handler = errorReceivers.add((status) => this.#disconnected(status));
    this.#receiver = handler.arg;
    const handle: [raw.ucp_ep_h | null] = [null];
    const record = raw.ucp_ep_params_t.create({
      ...params,
      err_mode: raw.UCP_ERR_HANDLING_MODE_PEER,
      err_handler: handler,
    });
    const status = raw.ucp_ep_create(engine.handle, record, handle);
    engine.wake();
    if (status !== raw.UCS_OK) errorReceivers.remove(this.#receiver);
    checkStatus(status, operation, 'The peer may be gone, or share no transport with this worker.');
    this.handle = handle[0]!;
    engine.links.set(this.handle, this);
  }

  /** Resolves once the link has ended and its transfers have settled. */
  get done(): Promise<void> {
    return this.#done.promise;
  }

  get busy(): boolean {
    return this.#awaited.size > 0;
  }

  error(fault: Fault, operation: string): UcxError {
    if (fault === this.failure) this.failureReported = true;
    return faultError(fault, operation);
  }

  /** What a status of UCX's means on this link. */
  faultOf(status: number): Fault {
    return this.cause ?? statusFault(status);
  }

  checkOpen(operation: string): void {
    if (this.refusal !== undefined) throw this.error(this.refusal, operation);
  }

  /** Checks what a tagged or active message is to carry. */
  source(data: unknown): Payload {
    const payload = this.engine.source(data);
    const disguise =
      this.prefersTcp && payload.length > MAX_FRAGMENT_BYTES && payload.memoryType === undefined;
    return disguise && payload.parts === undefined ? listOf(payload.views, payload.length) : payload;
  }

  /** The gate for all that a caller sends. */
  admit(operation: string, bytes: number): void {
    this.checkOpen(operation);
    this.hasSent = true;
    const limit = this.engine.settings.maxQueuedBytes;
    if (this.queuedBytes === 0 || this.queuedBytes + bytes <= limit) return;
    const reason = `${this.queuedBytes} bytes are queued, and ${bytes} more would pass maxQueuedBytes (${limit})`;
    throw new UcxError('UCS_ERR_EXCEEDS_LIMIT', operation, reason, 'Await earlier sends first.');
  }

  addQueued(bytes: number): void {
    this.queuedBytes += bytes;
    this.engine.queuedBytes += bytes;
  }

  /** Turns what a sending call returned into a promise. */
  follow(
    name: string,
    result: number,
    payload: Payload,
    signal?: AbortSignal,
    keep?: unknown,
  ): Promise<void> {
    if (result > 0) return this.send(name, result, payload, signal, keep).promise;
    this.check(name, result);
    return finished(payload.length);
  }

  /** For a call of our own, whose failure is no news to any caller. */
  followQuietly(result: number, keep?: unknown): Promise<void> | undefined {
    this.engine.wake();
    if (result <= 0) return undefined;
    const errand = new Errand(this, 'control');
    errand.keep = keep;
    this.track(errand, result, NO_PAYLOAD);
    return errand.promise;
  }

  /** For a call that gave no request. */
  check(name: string, status: number): void {
    this.engine.wake();
    if (status !== raw.UCS_OK) throw this.error(this.faultOf(status), name);
  }

  /** For a sending call that gave a request. */
  send(name: string, request: number, payload: Payload, signal?: AbortSignal, keep?: unknown): Transfer {
    const transfer = new Transfer(this, name, signal);
    transfer.keep = keep;
    this.addQueued((transfer.cost = payload.length + OPERATION_BYTES));
    this.track(transfer, request, payload);
    return transfer;
  }

  track(transfer: Transfer, request: number, payload: Payload): void {
    this.engine.requests.track(transfer, request, payload);
    this.#transfers.add(transfer);
    if (!transfer.standing) this.#awaited.add(transfer);
    this.engine.expect();
  }

  /** For a transfer that waits for the peer's answer and has no request. Its maker calls `finish`. */
  expect(transfer: Transfer, cost: number): void {
    this.addQueued((transfer.cost = cost));
    this.#transfers.add(transfer);
    this.#awaited.add(transfer);
  }

  finish(transfer: Transfer, status: number): void {
    this.#transfers.delete(transfer);
    this.addQueued(-transfer.cost);
    if (status === raw.UCS_OK) transfer.resolve();
    else transfer.fail(this.faultOf(status));
    this.release(transfer);
  }

  /** Nobody waits for the transfer any more. */
  release(transfer: Transfer): void {
    this.#awaited.delete(transfer);
    if (this.#awaited.size === 0) this.#quiet?.resolve();
    this.engine.wake();
  }

  awaited(name: string): Promise<void>[] {
    return [...this.#awaited].filter((transfer) => transfer.name === name).map(({ promise }) => promise);
  }

  /** Resolves once no transfer is awaited. */
  async quiet(): Promise<void> {
    while (this.#awaited.size > 0) {
      if (this.#quiet?.settled ?? true) this.#quiet = new Wait();
      await this.#quiet!.promise;
    }
  }

  async flush(name: string, signal?: AbortSignal): Promise<void> {
    const outstanding = this.fence.outstanding();
    if (outstanding !== undefined) await waitFor(outstanding, signal);
    if (this.cause !== undefined) throw this.error(this.cause, name);
    const { refusal } = this.fence;
    this.fence.refusal = undefined;
    if (refusal !== undefined) throw this.error(refusal, name);
    const result = this.#postFlush();
    if (result <= 0) return this.follow(name, result, NO_PAYLOAD);
    const transfer = new Transfer(this, name, signal);
    this.track(transfer, result, NO_PAYLOAD);
    return transfer.promise;
  }

  flushQuietly(): Promise<void> | undefined {
    return this.cause === undefined ? this.followQuietly(this.#postFlush()) : undefined;
  }

  /** Returns the function that stops watching. */
  onEnd(watcher: () => void): () => void {
    this.#endWatchers.add(watcher);
    return () => void this.#endWatchers.delete(watcher);
  }

  /** Drops the connection, and with it all that is still on its way. */
  abort(failure: Fault): void {
    if (this.cause !== undefined) return;
    this.forced = true;
    this.#goDown(failure, failure);
    this.#closeAfterDrain();
  }

  /** Ends cleanly. `politely` lets a peer that knows nothing of our handshake take part. */
  end(cause: Fault, politely = false): void {
    if (this.cause !== undefined) return;
    this.#goDown(cause, undefined);
    if (politely && [...this.#transfers].every((transfer) => transfer.standing)) this.#close(false);
    else this.#closeAfterDrain();
  }

  #postFlush(): number {
    return raw.ucp_ep_flush_nbx(this.handle, this.engine.requests.prepare(NO_PAYLOAD).pointer);
  }

  #goDown(cause: Fault, failure: Fault | undefined): void {
    this.cause = cause;
    this.refusal ??= cause;
    this.failure = failure;
  }

  #disconnected(status: number): void {
    if (this.cause !== undefined) return;
    const fault = statusFault(status);
    const failure = { ...fault, reason: `the connection failed (${fault.reason})` };
    if (this.expectsDisconnect) return this.end(ENDED);
    this.#goDown(failure, failure);
    this.#closeAfterDrain(true);
  }

  /**
   * A disconnect can overtake data, the closing handshake included. And UCX crashes if an endpoint goes
   * while it has the next step of a flush scheduled.
   */
  #closeAfterDrain(disconnected = false): void {
    this.engine.afterDrain(() => {
      if (disconnected && this.expectsDisconnect) this.#goDown(ENDED, undefined);
      else if (disconnected) this.engine.noteDeath();
      this.#close(true);
    });
  }

  #close(force: boolean): void {
    const { engine } = this;
    engine.links.delete(this.handle);
    errorReceivers.remove(this.#receiver);
    for (const transfer of this.#transfers) if (transfer.request === 0) transfer.fail(this.cause!);
    const param = engine.requests.prepare(NO_PAYLOAD).flags(force ? raw.UCP_EP_CLOSE_FLAG_FORCE : 0);
    void this.followQuietly(raw.ucp_ep_close_nbx(this.handle, param.pointer));
    engine.progress();
    void this.#settle();
  }

  async #settle(): Promise<void> {
    const giveUp = setTimeout(() => {
      for (const transfer of this.#awaited) {
        transfer.fail(this.cause!);
        this.release(transfer);
      }
    }, GRACE_MS);
    await this.quiet();
    clearTimeout(giveUp);
    this.ended = true;
    for (const watcher of this.#endWatchers) watcher();
    this.#endWatchers.clear();
    this.#done.resolve();
    this.engine.wake();
  }
}
