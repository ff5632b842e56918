import { UcxError } from '../../common/errors.ts';
import { Lease } from '../../common/lease.ts';
import { finished, finishedWith } from '../../common/progress/turn.ts';
import {
  type AtomicCall,
  type AtomicName,
  checkAtomicOffset,
  checkBounds,
} from '../../common/remote-memory.ts';
import { memcpy } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import type { Connection } from '../../ucp/connection.ts';
import { unpackKey } from '../../ucp/memory/rkey.ts';
import { NO_PAYLOAD, type Payload, payloadOf } from '../../ucp/payload.ts';
import type { NativeCall } from '../../ucp/requests.ts';
import { forHostMemory, sharesMemory, usesCpuAlone } from '../../ucp/transports.ts';
import { type Atomic, AtomicMemory } from './atomic-memory.ts';
import type { OwnerCalls } from './owner-calls.ts';
import type { KeyOwner, RegionKey } from './region-key.ts';

/** A checked put or get of one piece of memory. */
export interface Span {
  payload: Payload;
  offset: number;
}

/** Has the kernel copy from the owner's process. */
export interface DirectReader {
  /** Says whether it could, and the owner still stood by its regions. */
  read(from: number, to: number, length: number): boolean;
}

export type Direction = 'put' | 'get';

/** UCX's operation for each atomic, and whether the caller gets the old value. */
const ATOMICS: Record<AtomicName, readonly [opcode: raw.ucp_atomic_op_t, fetches: boolean]> = {
  add: [raw.UCP_ATOMIC_OP_ADD, false],
  and: [raw.UCP_ATOMIC_OP_AND, false],
  or: [raw.UCP_ATOMIC_OP_OR, false],
  xor: [raw.UCP_ATOMIC_OP_XOR, false],
  fetchAdd: [raw.UCP_ATOMIC_OP_ADD, true],
  fetchAnd: [raw.UCP_ATOMIC_OP_AND, true],
  fetchOr: [raw.UCP_ATOMIC_OP_OR, true],
  fetchXor: [raw.UCP_ATOMIC_OP_XOR, true],
  swap: [raw.UCP_ATOMIC_OP_SWAP, true],
  compareSwap: [raw.UCP_ATOMIC_OP_CSWAP, true],
};

type Old = bigint | number;

/** From here on UCX's newer protocols use TCP's own put, which is no emulation and five times as fast as ours. */
const TCP_PUT_BYTES = 256 * 1024;

/** An unpacked key, and the checked operations that use it. */
export class RemoteAccess {
  readonly handle: raw.ucp_rkey_h;
  readonly lease: Lease;
  readonly #connection: Connection;
  readonly #calls: OwnerCalls;
  readonly #key: RegionKey;
  readonly #atomicsByUcx: boolean;
  /** Set where UCX could only emulate a put or get, and a ucx-ts owner can serve it. */
  readonly #servedBy: KeyOwner | undefined;
  readonly #direct: DirectReader | undefined;
  readonly #tcpAlone: boolean;
  /** Where the region is mapped into this process, if it is shared memory. */
  readonly #mapped: { start: number; atomics: AtomicMemory } | undefined;

  constructor(connection: Connection, key: RegionKey, calls: OwnerCalls, direct: DirectReader | undefined) {
    const transports = connection.transports ?? [];
    const handle = (this.handle = unpackKey(
      connection,
      key.packed,
      'openRemote',
      'The region may be closed.',
    ));
    this.lease = new Lease(() => raw.ucp_rkey_destroy(handle));
    this.#connection = connection;
    this.#calls = calls;
    this.#key = key;

    // A card's atomics and a CPU's lose each other's updates, so all holders of a `region.key` use a CPU: their own
    // on shared memory, else the owner's. UCX's are left for a bare key and for device memory.
    const { config, hasDevices } = connection.worker.context;
    const onHost = key.onHost ?? !hasDevices;
    this.#atomicsByUcx = config.usesOldProtocols && (key.owner === undefined || !onHost);
    const byCard = this.#atomicsByUcx && !usesCpuAlone(transports);
    this.#servedBy = onHost && usesCpuAlone(transports) ? key.owner : undefined;
    this.#direct = this.#servedBy && sharesMemory(transports) ? direct : undefined;
    // By worker address, UCX does not use TCP's own put.
    this.#tcpAlone = connection.byManager && forHostMemory(transports).every((name) => name === 'tcp');
    const local: [bigint | null] = [null];
    if (onHost && !byCard && raw.ucp_rkey_ptr(handle, key.start, local) === raw.UCS_OK) {
      this.#mapped = { start: Number(local[0]), atomics: new AtomicMemory(local[0]!, key.length) };
    }
  }

  /** Older releases take no list for a put or get, so a list goes piece by piece. */
  spans(payload: Payload, offset: number): Span[] {
    checkBounds(offset, payload.length, this.#key.length);
    if (payload.parts === undefined) return [{ payload, offset }];
    let end = offset;
    return payload.parts.map((part) => ({
      payload: payloadOf(part),
      offset: (end += part.byteLength) - part.byteLength,
    }));
  }

  transfer(direction: Direction, spans: readonly Span[], signal: AbortSignal | undefined): Promise<void> {
    let bytes = 0;
    for (const { payload } of spans) bytes += payload.length;
    this.#connection.admit(direction, bytes, direction === 'put');
    if (!this.#connection.queue.fenced) return this.#transfer(direction, spans, bytes, signal);
    const payloads = spans.map(({ payload }) => payload);
    return this.#later(direction, payloads, signal, () => this.#transfer(direction, spans, bytes, signal));
  }

  atomic(call: AtomicCall, signal: AbortSignal | undefined): Promise<Old | undefined> {
    const { name, bits, offset, value, expected } = call;
    checkAtomicOffset(call, this.#key.start, this.#key.length);
    const [opcode, fetches] = ATOMICS[name];
    const operand = opcode === raw.UCP_ATOMIC_OP_CSWAP ? expected : value;
    const atomic = { opcode, wide: bits === 64, offset, operand, swapIn: value };
    this.#connection.admit(name, bits / 8, false);
    if (!this.#connection.queue.fenced) return this.#atomic(name, atomic, fetches, signal);
    return this.#later(name, [NO_PAYLOAD], signal, () => this.#atomic(name, atomic, fetches, signal));
  }

  #later<T>(
    name: string,
    payloads: Payload[],
    signal: AbortSignal | undefined,
    start: () => Promise<T>,
  ): Promise<T> {
    this.lease.acquire();
    return this.#connection.queue.hold({ name, payloads, signal, start }).finally(() => this.lease.release());
  }

  #transfer(
    direction: Direction,
    spans: readonly Span[],
    bytes: number,
    signal: AbortSignal | undefined,
  ): Promise<void> {
    const connection = this.#connection;
    const puts = direction === 'put';
    let pending: Promise<void>[] | undefined;
    for (const { payload, offset } of spans) {
      if (payload.count === 0 || this.#copy(puts, payload, offset) || (!puts && this.#read(payload, offset)))
        continue;
      connection.queue.noteAccess();
      pending ??= [];
      if (this.#servedBy !== undefined && !payload.onDevice && !(puts && this.#tcpPuts(payload.count))) {
        const target = { connection, owner: this.#servedBy, offset };
        if (!puts) pending.push(this.#calls.get(target, payload, signal));
        else for (const send of this.#calls.put(target, payload, signal)) pending.push(send);
        continue;
      }
      const post = puts ? raw.ucp_put_nbx : raw.ucp_get_nbx;
      const address = this.#key.start + offset;
      pending.push(
        this.#send(direction, payload, signal, ({ pointer }) =>
          post(connection.handle, payload.address, payload.count, address, this.handle, pointer),
        ),
      );
    }
    if (pending === undefined) return finished(bytes);
    return pending.length === 1 ? pending[0]! : allOrFirstError(pending);
  }

  #tcpPuts(length: number): boolean {
    if (length < TCP_PUT_BYTES || !this.#tcpAlone) return false;
    const { config } = this.#connection.worker.context;
    const { TCP_PUT_ENABLE, ZCOPY_THRESH } = config.inForce;
    return !config.usesOldProtocols && TCP_PUT_ENABLE === 'y' && ZCOPY_THRESH === 'auto';
  }

  /** Shared memory needs no protocol, and newer releases would ask the owner to serve a get. Says whether it could. */
  #copy(puts: boolean, { address, length, onDevice }: Payload, offset: number): boolean {
    if (this.#mapped === undefined || onDevice) return false;
    if (puts) memcpy(this.#mapped.start + offset, address, length);
    else memcpy(address, this.#mapped.start + offset, length);
    return true;
  }

  /** The owner takes no part, so a get stays behind the puts that it has yet to serve. */
  #read(payload: Payload, offset: number): boolean {
    if (this.#direct === undefined || payload.onDevice || this.#connection.queue.hasAccessAtOwner)
      return false;
    return this.#direct.read(this.#key.start + offset, payload.spans()[0]!.address, payload.length);
  }

  #atomic(
    name: string,
    atomic: Atomic,
    fetches: boolean,
    signal: AbortSignal | undefined,
  ): Promise<Old | undefined> {
    if (this.#mapped !== undefined) {
      const old = this.#mapped.atomics.apply(atomic);
      return finishedWith(fetches ? old : undefined, 0);
    }
    this.#connection.queue.noteAccess();
    const old = this.#atomicsByUcx
      ? this.#byUcx(name, atomic, fetches, signal)
      : this.#byOwner(name, atomic, signal);
    return old.then((value) => (!fetches ? undefined : atomic.wide ? value : Number(value)));
  }

  async #byUcx(
    name: string,
    atomic: Atomic,
    fetches: boolean,
    signal: AbortSignal | undefined,
  ): Promise<bigint> {
    const connection = this.#connection;
    // The operand, then the reply. Being little-endian, each also serves as its low half.
    const cell = Buffer.allocUnsafe(16);
    cell.writeBigUInt64LE(atomic.operand);
    cell.writeBigUInt64LE(atomic.swapIn, 8);
    const address = this.#key.start + atomic.offset;
    await this.#send(name, NO_PAYLOAD, signal, (param) => {
      param.datatype(raw.ucp_dt_make_contig(atomic.wide ? 8 : 4));
      if (fetches) param.replyBuffer(raw.addressOf(cell) + 8n);
      return raw.ucp_atomic_op_nbx(
        connection.handle,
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

  #byOwner(name: string, atomic: Atomic, signal: AbortSignal | undefined): Promise<bigint> {
    const connection = this.#connection;
    const { owner } = this.#key;
    if (owner !== undefined)
      return this.#calls.atomic(name, { connection, owner, offset: atomic.offset }, atomic, signal);
    const reason = "this UCX's default protocols have no atomics for a bare key, unless its memory is shared";
    const remedy =
      "Use region.key, or config {PROTO_ENABLE: 'n'}, which on newer releases turns off put and get.";
    throw new UcxError('UCS_ERR_UNSUPPORTED', name, reason, remedy);
  }

  async #send(
    name: string,
    payload: Payload,
    signal: AbortSignal | undefined,
    call: NativeCall,
  ): Promise<void> {
    await this.#connection.send(name, payload, signal, call, () => ({ key: this.lease }));
  }
}

/** Waits for all, so that no buffer is still in use when the caller hears of a failure. */
async function allOrFirstError(pending: Promise<void>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(pending))
    if (outcome.status === 'rejected') throw outcome.reason;
}
