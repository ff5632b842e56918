import { inspect, type InspectOptions } from 'node:util';
import { wrongType } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import type { Data } from '../common/foreign.ts';
import { type AtomicCall, AtomicTarget } from '../common/remote-memory.ts';
import type { Resource } from '../common/resource.ts';
import { signalOf, type WaitOptions } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import type { OwnerCalls } from '../session/memory/owner-calls.ts';
import { type NativeKey, parseKey } from '../session/memory/region-key.ts';
import { REVOKED } from '../session/memory/regions.ts';
import { RemoteAccess, type SessionWays, type Span } from '../session/memory/remote-access.ts';
import type { Connection } from '../ucp/connection.ts';
import type { Direction } from '../ucp/memory/rkey.ts';
import { payloadOf } from '../ucp/payload.ts';
import { describe } from './show.ts';

/**
 * A peer's region. Made by `endpoint.openRemote()`.
 *
 * Every operation rejects before anything is sent: with a `RangeError` if it passes the region's bounds or
 * an atomic is misaligned, and with `ERR_UCX_CLOSED` if this or the region is closed. It rejects with the
 * cause if the connection ends while it is pending. Atomics are unsigned and wrap around.
 */
export class Remote extends AtomicTarget {
  /** The raw handle. It is invalid after `close()`. */
  readonly handle: raw.ucp_rkey_h;
  /** Of the region, in bytes. */
  readonly length: number;
  readonly #connection: Connection;
  readonly #access: RemoteAccess;
  readonly #stopHolding: (() => void) | undefined;
  #bytes: Buffer | undefined;

  /** @internal */
  constructor(
    endpoint: Resource,
    connection: Connection,
    session: SessionWays | undefined,
    calls: OwnerCalls | undefined,
    given: Bytes | NativeKey,
  ) {
    connection.worker.context.checkRemoteMemory('openRemote');
    const key = parseKey(given, connection);
    const { owner } = key;
    connection.checkOpen('openRemote');
    if (owner !== undefined && session !== undefined && owner.context !== session.regions.peerContext) {
      throw new TypeError("Not a usable region key: it belongs to another context than this endpoint's peer");
    }
    if (owner !== undefined && session?.regions.isClosed(owner.region))
      throw connection.error(REVOKED, 'openRemote');
    const access = new RemoteAccess(connection, key, calls!, session);

    super('remote', endpoint);
    this.handle = access.handle;
    this.length = key.length;
    this.#connection = connection;
    this.#access = access;
    this.#stopHolding = owner && session?.regions.hold(owner.region, this);
  }

  /**
   * The region itself, with no copy, if the peer has allocated it on this machine. Otherwise `undefined`. Throws
   * once this is closed; a Buffer that you took before stays safe to use, whatever becomes of the peer.
   */
  get bytes(): Buffer | undefined {
    this.#checkUsable('bytes');
    return (this.#bytes ??= this.#access.map());
  }

  /** Writes `data` at `offset`. Resolves once `data` may be reused; `flush()` says that it has landed. */
  put(data: Data, offset = 0, options?: WaitOptions): Promise<void> {
    try {
      const signal = signalOf(options);
      return this.#transfer('put', this.#access.spans(this.#connection.worker.source(data), offset), signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Fills `into` from `offset`. With a `signal` it costs a copy, which keeps `into` untouched after an abort. */
  get(into: Data, offset = 0, options?: WaitOptions): Promise<void> {
    try {
      const signal = signalOf(options);
      return this.#get(this.#access.spans(this.#connection.worker.target(into), offset), signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Many puts under one promise. If any is out of bounds, none is sent. */
  async putBatch(puts: readonly { data: Data; offset: number }[], options?: WaitOptions): Promise<void> {
    const signal = signalOf(options);
    const { worker } = this.#connection;
    const spans = checkBatch(puts).flatMap(({ data, offset }) =>
      this.#access.spans(worker.source(data), offset),
    );
    await this.#transfer('put', spans, signal);
  }

  /** Many gets under one promise. If any is out of bounds, none is sent. */
  async getBatch(gets: readonly { into: Data; offset: number }[], options?: WaitOptions): Promise<void> {
    const signal = signalOf(options);
    const { worker } = this.#connection;
    const spans = checkBatch(gets).flatMap(({ into, offset }) =>
      this.#access.spans(worker.target(into), offset),
    );
    await this.#get(spans, signal);
  }

  /**
   * Resolves once this endpoint's puts and atomics so far have landed. Unlike `endpoint.flush()` it does not wait
   * for messages, which need the peer's event loop. Rejects if one of those has failed.
   */
  async flush(options?: WaitOptions): Promise<void> {
    const signal = signalOf(options);
    this.#checkUsable('flush');
    await this.#connection.flushAccesses(signal);
  }

  /** @internal */
  protected applyAtomic(atomic: AtomicCall, signal: AbortSignal | undefined): Promise<unknown> {
    this.#checkUsable(atomic.name);
    return this.#access.atomic(atomic, signal);
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { length, handle } = this;
    return describe('Remote', { state: this.fault ? 'closed' : 'open', length, handle }, options);
  }

  /** Operations that are pending go on, and hold the key until they finish. @internal */
  protected release(): void {
    this.#stopHolding?.();
    this.#bytes = undefined;
    this.#access.lease.release();
  }

  #checkUsable(name: string): void {
    this.#connection.checkOpen(name);
    this.checkOpen(name);
  }

  #transfer(name: Direction, spans: Span[], signal: AbortSignal | undefined): Promise<void> {
    this.#checkUsable(name);
    return this.#access.transfer(name, spans, signal);
  }

  /** UCX cannot cancel a get, so one that may be aborted goes through memory of ours. */
  #get(spans: Span[], signal: AbortSignal | undefined): Promise<void> {
    if (signal === undefined || spans.some(({ payload }) => payload.onDevice))
      return this.#transfer('get', spans, undefined);
    const staged = spans.map(({ payload, offset }) => ({
      payload: payloadOf(Buffer.allocUnsafe(payload.length)),
      offset,
    }));
    return this.#transfer('get', staged, signal).then(() => {
      spans.forEach(({ payload }, index) => {
        payload.checkStillAttached();
        payload.copyFrom(staged[index]!.payload.pointer as Buffer);
      });
    });
  }
}

function checkBatch<T>(batch: readonly T[]): readonly T[] {
  if (!Array.isArray(batch)) throw wrongType('A batch', 'an array', batch);
  return batch;
}
