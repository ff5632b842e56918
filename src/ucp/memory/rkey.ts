import { checkStatus } from '../../common/errors.ts';
import type { Lease } from '../../common/lease.ts';
import * as raw from '../../raw/index.ts';
import { withLiveKey } from '../../workarounds/dead-keys.ts';
import type { Connection } from '../connection.ts';
import { NO_PAYLOAD, type Payload } from '../payload.ts';
import type { NativeCall } from '../requests.ts';
import { sharesMemory } from '../transports.ts';

export type Direction = 'put' | 'get';

/** One checked atomic. `swapIn` is the new value of a compare-and-swap, whose `operand` is the expected one. */
export interface Atomic {
  opcode: number;
  wide: boolean;
  offset: number;
  operand: bigint;
  swapIn: bigint;
}

/** A `ucp_rkey_h`, and UCX's own puts, gets and atomics with it. */
export class RemoteKey {
  readonly handle: raw.ucp_rkey_h;
  readonly lease: Lease;
  readonly #connection: Connection;

  constructor(connection: Connection, packed: Buffer, operation: string, remedy?: string) {
    const out: [raw.ucp_rkey_h | null] = [null];
    const unpack = (key: Buffer): number => raw.ucp_ep_rkey_unpack(connection.handle, key, out);
    const status = sharesMemory(connection.transports ?? []) ? withLiveKey(packed, unpack) : unpack(packed);
    checkStatus(status, operation, remedy);
    this.handle = out[0]!;
    this.lease = connection.worker.lease(() => raw.ucp_rkey_destroy(this.handle));
    this.#connection = connection;
  }

  /** Where the peer's address is mapped into this process, if it is shared memory. */
  localAddress(address: number): bigint | undefined {
    const local: [bigint | null] = [null];
    return raw.ucp_rkey_ptr(this.handle, address, local) === raw.UCS_OK ? local[0]! : undefined;
  }

  transfer(
    direction: Direction,
    payload: Payload,
    address: number,
    signal: AbortSignal | undefined,
  ): Promise<void> {
    const post = direction === 'put' ? raw.ucp_put_nbx : raw.ucp_get_nbx;
    return this.#send(direction, payload, signal, ({ pointer }) =>
      post(this.#connection.handle, payload.address, payload.count, address, this.handle, pointer),
    );
  }

  /** Gives the old value, if it `fetches`. */
  async atomic(
    name: string,
    atomic: Atomic,
    address: number,
    fetches: boolean,
    signal: AbortSignal | undefined,
  ): Promise<bigint> {
    // The operand, then the reply. Being little-endian, each also serves as its low half.
    const cell = Buffer.allocUnsafe(16);
    cell.writeBigUInt64LE(atomic.operand);
    cell.writeBigUInt64LE(atomic.swapIn, 8);
    await this.#send(name, NO_PAYLOAD, signal, (param) => {
      param.datatype(raw.ucp_dt_make_contig(atomic.wide ? 8 : 4));
      if (fetches) param.replyBuffer(raw.addressOf(cell) + 8n);
      return raw.ucp_atomic_op_nbx(
        this.#connection.handle,
        atomic.opcode,
        cell,
        1,
        address,
        this.handle,
        param.pointer,
      );
    });
    return cell.readBigUInt64LE(8);
  }

  async #send(
    name: string,
    payload: Payload,
    signal: AbortSignal | undefined,
    call: NativeCall,
  ): Promise<void> {
    this.#connection.noteAccessByUcx();
    await this.#connection.send(name, payload, signal, call, () => ({ key: this.lease }));
  }
}
