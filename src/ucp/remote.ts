import { inspect, type InspectOptions } from 'node:util';
import { checkChoice, checkInteger, checkUint64, wrongType } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { faultError } from '../common/errors.ts';
import type { Data } from '../common/foreign.ts';
import { Resource } from '../common/resource.ts';
import { signalOf, type WaitOptions } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import type { Endpoint } from './endpoint.ts';
import type { Link } from './link.ts';
import { payloadOf } from './payload.ts';
import { REVOKED } from './peer-regions.ts';
import { type NativeKey, parseKey } from './region-key.ts';
import { checkRemoteMemory } from './region.ts';
import { RemoteAccess, type Span } from './remote-access.ts';
import { describe } from './show.ts';

export interface AtomicOptions<Bits extends 32 | 64 = 64> extends WaitOptions {
  /** Default 64, which gives a `bigint`. 32 gives a `number`. */
  bits?: Bits | undefined;
}

type Operand = bigint | number;
type Old<Bits> = Promise<Bits extends 32 ? number : bigint>;
type Width = 32 | 64;

const WIDTHS = [32, 64] as const;

/**
 * A peer's region. Made by `endpoint.openRemote()`.
 *
 * Every operation rejects before anything is sent: with a `RangeError` if it passes the region's bounds or
 * an atomic is misaligned, and with `ERR_UCX_CLOSED` if this or the region is closed. It rejects with the
 * cause if the connection ends while it is pending. Atomics are unsigned and wrap around.
 */
export class Remote extends Resource {
  /** The raw handle. It is invalid after `close()`. */
  readonly handle: raw.ucp_rkey_h;
  /** Of the region, in bytes. */
  readonly length: number;
  readonly #link: Link;
  readonly #access: RemoteAccess;
  readonly #stopHolding: (() => void) | undefined;

  /** @internal */
  constructor(endpoint: Endpoint, given: Bytes | NativeKey) {
    const { link, session, peerContext } = endpoint;
    checkRemoteMemory(link.engine.settings.regions, 'openRemote');
    const key = parseKey(given);
    const { owner } = key;
    link.checkOpen('openRemote');
    if (owner !== undefined && peerContext !== undefined && owner.context !== peerContext) {
      throw new TypeError("Not a usable region key: it belongs to another context than this endpoint's peer");
    }
    if (owner !== undefined && session?.regions.isClosed(owner.region))
      throw faultError(REVOKED, 'openRemote');
    const access = new RemoteAccess(link, key, endpoint.transports);

    super('remote', endpoint);
    this.handle = access.handle;
    this.length = key.length;
    this.#link = link;
    this.#access = access;
    this.#stopHolding = owner && session?.regions.hold(owner.region, this);
  }

  /** Writes `data` at `offset`. Resolves once `data` may be reused; `endpoint.flush()` says that it has landed. */
  put(data: Data, offset = 0, options?: WaitOptions): Promise<void> {
    try {
      const signal = signalOf(options);
      return this.#transfer('put', this.#access.spans(this.#link.engine.source(data), offset), signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Fills `into` from `offset`. With a `signal` it costs a copy, which keeps `into` untouched after an abort. */
  get(into: Data, offset = 0, options?: WaitOptions): Promise<void> {
    try {
      const signal = signalOf(options);
      return this.#get(this.#access.spans(this.#link.engine.target(into), offset), signal);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Many puts under one promise. If any is out of bounds, none is sent. */
  async putBatch(puts: readonly { data: Data; offset: number }[], options?: WaitOptions): Promise<void> {
    const signal = signalOf(options);
    const { engine } = this.#link;
    const spans = checkBatch(puts).flatMap(({ data, offset }) =>
      this.#access.spans(engine.source(data), offset),
    );
    await this.#transfer('put', spans, signal);
  }

  /** Many gets under one promise. If any is out of bounds, none is sent. */
  async getBatch(gets: readonly { into: Data; offset: number }[], options?: WaitOptions): Promise<void> {
    const signal = signalOf(options);
    const { engine } = this.#link;
    const spans = checkBatch(gets).flatMap(({ into, offset }) =>
      this.#access.spans(engine.target(into), offset),
    );
    await this.#get(spans, signal);
  }

  /** Adds, and gives the old value. */
  fetchAdd<Bits extends Width = 64>(
    offset: number,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('fetchAdd', raw.UCP_ATOMIC_OP_ADD, true, offset, value, 0, options);
  }

  /** Keeps the bits that `value` has, and gives the old value. */
  fetchAnd<Bits extends Width = 64>(
    offset: number,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('fetchAnd', raw.UCP_ATOMIC_OP_AND, true, offset, value, 0, options);
  }

  /** Sets the bits that `value` has, and gives the old value. */
  fetchOr<Bits extends Width = 64>(offset: number, value: Operand, options?: AtomicOptions<Bits>): Old<Bits> {
    return this.#atomic('fetchOr', raw.UCP_ATOMIC_OP_OR, true, offset, value, 0, options);
  }

  /** Flips the bits that `value` has, and gives the old value. */
  fetchXor<Bits extends Width = 64>(
    offset: number,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('fetchXor', raw.UCP_ATOMIC_OP_XOR, true, offset, value, 0, options);
  }

  /** Stores `value`, and gives the old value. */
  swap<Bits extends Width = 64>(offset: number, value: Operand, options?: AtomicOptions<Bits>): Old<Bits> {
    return this.#atomic('swap', raw.UCP_ATOMIC_OP_SWAP, true, offset, value, 0, options);
  }

  /** Stores `value` if the old value is `expected`, and gives the old value either way. */
  compareSwap<Bits extends Width = 64>(
    offset: number,
    expected: Operand,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('compareSwap', raw.UCP_ATOMIC_OP_CSWAP, true, offset, expected, value, options);
  }

  /** `fetchAdd` without the old value. `endpoint.flush()` says that it has landed. */
  add(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('add', raw.UCP_ATOMIC_OP_ADD, false, offset, value, 0, options);
  }

  /** `fetchAnd` without the old value. */
  and(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('and', raw.UCP_ATOMIC_OP_AND, false, offset, value, 0, options);
  }

  /** `fetchOr` without the old value. */
  or(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('or', raw.UCP_ATOMIC_OP_OR, false, offset, value, 0, options);
  }

  /** `fetchXor` without the old value. */
  xor(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('xor', raw.UCP_ATOMIC_OP_XOR, false, offset, value, 0, options);
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { length, handle } = this;
    return describe('Remote', { state: this.fault ? 'closed' : 'open', length, handle }, options);
  }

  /** Operations that are pending go on, and hold the key until they finish. @internal */
  protected release(): void {
    this.#stopHolding?.();
    this.#access.lease.release();
  }

  #checkUsable(name: string): void {
    this.#link.checkOpen(name);
    this.checkOpen(name);
  }

  #transfer(name: 'put' | 'get', spans: Span[], signal: AbortSignal | undefined): Promise<void> {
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

  #atomic<Result>(
    name: string,
    opcode: raw.ucp_atomic_op_t,
    fetches: boolean,
    offset: number,
    operand: Operand,
    swapIn: Operand,
    options: AtomicOptions<Width> | undefined,
  ): Promise<Result> {
    try {
      const signal = signalOf(options);
      const bits = options?.bits === undefined ? 64 : checkChoice('bits', options.bits, WIDTHS);
      const wide = bits === 64;
      const atomic = {
        opcode,
        wide,
        offset,
        operand: toOperand(operand, wide),
        swapIn: toOperand(swapIn, wide),
      };
      this.#checkUsable(name);
      return this.#access.atomic(name, atomic, fetches, signal) as Promise<Result>;
    } catch (error) {
      return Promise.reject(error);
    }
  }
}

function toOperand(value: unknown, wide: boolean): bigint {
  if (wide) return BigInt(checkUint64('value', value));
  return BigInt(checkInteger('value', typeof value === 'bigint' ? Number(value) : value, 0, 2 ** 32 - 1));
}

function checkBatch<T>(batch: readonly T[]): readonly T[] {
  if (!Array.isArray(batch)) throw wrongType('A batch', 'an array', batch);
  return batch;
}
