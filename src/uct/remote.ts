import { checkChoice } from '../common/arguments.ts';
import type { Data } from '../common/foreign.ts';
import { Resource } from '../common/resource.ts';
import { signalOf, type WaitOptions } from '../common/wait.ts';
import type { Key } from './address.ts';
import type { Channel } from './channel.ts';
import type { ATOMICS } from './info.ts';
import type { TransferOptions } from './methods.ts';
import type { RemoteAccess } from './remote-access.ts';

export interface AtomicOptions<Bits extends 32 | 64 = 64> extends WaitOptions {
  /** Default 64, which gives a `bigint`. 32 gives a `number`. */
  bits?: Bits | undefined;
}

type Operand = bigint | number;
type Old<Bits> = Promise<Bits extends 32 ? number : bigint>;
type Width = 32 | 64;

/**
 * A peer's region. Made by `endpoint.openRemote()`.
 *
 * Every operation rejects before anything is sent: with `UCS_ERR_UNSUPPORTED` if the transport lacks it, with
 * a `RangeError` if it passes a limit or the region's bounds or is misaligned, and with `ERR_UCX_CLOSED` if
 * this is closed. Atomics are unsigned and wrap around.
 */
export class Remote extends Resource {
  /** The raw `uct_rkey_t`. It is invalid after `close()`. */
  readonly handle: bigint;
  /** Of the region, in bytes. */
  readonly length: number;
  readonly #channel: Channel;
  readonly #access: RemoteAccess;

  /** @internal */
  constructor(owner: Resource, channel: Channel, access: RemoteAccess, { length }: Key) {
    super('remote', owner);
    this.handle = access.rkey;
    this.length = length;
    this.#channel = channel;
    this.#access = access;
  }

  /** Writes `data` at `offset`. Resolves once `data` may be reused; `endpoint.flush()` says that it has landed. */
  put(data: Data, offset = 0, options?: TransferOptions): Promise<void> {
    return this.#transfer('put', data, offset, options);
  }

  /** Fills `into` from `offset`. If it is aborted once it has started, it rejects when UCX has stopped writing. */
  get(into: Data, offset = 0, options?: TransferOptions): Promise<void> {
    return this.#transfer('get', into, offset, options);
  }

  /** Adds, and gives the old value. */
  fetchAdd<Bits extends Width = 64>(
    offset: number,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('fetchAdd', offset, value, 0, options);
  }

  /** Applies a bitwise and, and gives the old value. */
  fetchAnd<Bits extends Width = 64>(
    offset: number,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('fetchAnd', offset, value, 0, options);
  }

  /** Applies a bitwise or, and gives the old value. */
  fetchOr<Bits extends Width = 64>(offset: number, value: Operand, options?: AtomicOptions<Bits>): Old<Bits> {
    return this.#atomic('fetchOr', offset, value, 0, options);
  }

  /** Applies an exclusive or, and gives the old value. */
  fetchXor<Bits extends Width = 64>(
    offset: number,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('fetchXor', offset, value, 0, options);
  }

  /** Stores `value`, and gives the old value. */
  swap<Bits extends Width = 64>(offset: number, value: Operand, options?: AtomicOptions<Bits>): Old<Bits> {
    return this.#atomic('swap', offset, value, 0, options);
  }

  /** Stores `value` if the old value is `expected`, and gives the old value either way. */
  compareSwap<Bits extends Width = 64>(
    offset: number,
    expected: Operand,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('compareSwap', offset, value, expected, options);
  }

  /** `fetchAdd` without the round trip. */
  add(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('add', offset, value, 0, options);
  }

  /** `fetchAnd` without the round trip. */
  and(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('and', offset, value, 0, options);
  }

  /** `fetchOr` without the round trip. */
  or(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('or', offset, value, 0, options);
  }

  /** `fetchXor` without the round trip. */
  xor(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('xor', offset, value, 0, options);
  }

  /** Operations that are pending go on, and hold the key until they finish. @internal */
  protected release(): void {
    this.#access.lease.release();
  }

  async #transfer(name: 'put' | 'get', data: Data, offset: number, options?: TransferOptions): Promise<void> {
    const signal = signalOf(options);
    this.checkOpen(name);
    await this.#channel.submit(this.#access.transfer(name, data, offset, options?.method), signal);
  }

  async #atomic<Result>(
    name: keyof typeof ATOMICS,
    offset: number,
    value: Operand,
    expected: Operand,
    options?: AtomicOptions<Width>,
  ): Promise<Result> {
    const signal = signalOf(options);
    const bits = checkChoice<Width>('bits', options?.bits ?? 64, [32, 64]);
    this.checkOpen(name);
    return (await this.#channel.submit(
      this.#access.atomic(name, bits, offset, value, expected),
      signal,
    )) as Result;
  }
}
