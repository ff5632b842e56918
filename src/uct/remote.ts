import type { Data } from '../common/foreign.ts';
import { type AtomicCall, AtomicTarget } from '../common/remote-memory.ts';
import type { Resource } from '../common/resource.ts';
import { signalOf } from '../common/wait.ts';
import type { Key } from './address.ts';
import type { Channel } from './channel.ts';
import type { TransferOptions } from './methods.ts';
import type { RemoteAccess } from './remote-access.ts';

/**
 * A peer's region. Made by `endpoint.openRemote()`.
 *
 * Every operation rejects before anything is sent: with `UCS_ERR_UNSUPPORTED` if the transport lacks it, with
 * a `RangeError` if it passes a limit or the region's bounds or is misaligned, and with `ERR_UCX_CLOSED` if
 * this is closed. Atomics are unsigned and wrap around.
 */
export class Remote extends AtomicTarget {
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

  /** @internal */
  protected applyAtomic(atomic: AtomicCall, signal: AbortSignal | undefined): Promise<unknown> {
    this.checkOpen(atomic.name);
    return this.#channel.submit(this.#access.atomic(atomic), signal);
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
}
