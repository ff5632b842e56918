import { checkInteger } from '../common/arguments.ts';
import { checkStatus, UcxError } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import { finished, finishedWith } from '../common/turn.ts';
import { memcpy } from '../ffi/libc.ts';
import * as raw from '../raw/index.ts';
import { type Atomic, AtomicMemory } from './atomic-memory.ts';
import type { Link } from './link.ts';
import { NO_PAYLOAD, type Payload, payloadOf } from './payload.ts';
import type { KeyOwner, RegionKey } from './region-key.ts';
import { usesCpuAlone } from './transports.ts';

/** A checked put or get of one piece of memory. */
export interface Span {
  payload: Payload;
  offset: number;
}

type Old = bigint | number;

/** From here on UCX's newer protocols use TCP's own put, which is no emulation and five times as fast as ours. */
const TCP_PUT_BYTES = 256 * 1024;

/** An unpacked key, and the checked operations that use it. */
export class RemoteAccess {
  readonly handle: raw.ucp_rkey_h;
  readonly lease: Lease;
  readonly #link: Link;
  readonly #key: RegionKey;
  readonly #atomicsByUcx: boolean;
  /** Set where UCX could only emulate a put or get, and a ucx-ts owner can serve it. */
  readonly #servedBy: KeyOwner | undefined;
  readonly #tcpAlone: boolean;
  /** Where the region is mapped into this process, if it is shared memory. */
  readonly #mapped: { start: number; atomics: AtomicMemory } | undefined;

  constructor(link: Link, key: RegionKey, transports: readonly string[]) {
    const out: [raw.ucp_rkey_h | null] = [null];
    checkStatus(
      raw.ucp_ep_rkey_unpack(link.handle, key.packed, out),
      'openRemote',
      'The region may be closed.',
    );
    const handle = (this.handle = out[0]!);
    this.lease = new Lease(() => raw.ucp_rkey_destroy(handle));
    this.#link = link;
    this.#key = key;

    // UCX's atomics are worth having for a network card, and needed for a bare key. Elsewhere ours do the
    // same and avoid two faults of 1.13: its emulation crashes if the peer dies, and in Debian's build the
    // fetching and, or and xor on shared memory ignore their operand.
    const { config, memoryTypes } = link.engine.settings.context;
    const byCard = config.usesOldProtocols && !usesCpuAlone(transports);
    this.#atomicsByUcx = byCard || (config.usesOldProtocols && key.owner === undefined);
    const onHost = key.onHost ?? memoryTypes === 1 << raw.UCS_MEMORY_TYPE_HOST;
    this.#servedBy = onHost && usesCpuAlone(transports) ? key.owner : undefined;
    this.#tcpAlone = transports.every((name) => name === 'tcp');
    const local: [bigint | null] = [null];
    if (onHost && !byCard && raw.ucp_rkey_ptr(handle, key.start, local) === raw.UCS_OK) {
      this.#mapped = { start: Number(local[0]), atomics: new AtomicMemory(local[0]!, key.length) };
    }
  }

  /** Older releases take no list for a put or get, so a list goes piece by piece. */
  spans(payload: Payload, offset: number): Span[] {
    this.#checkBounds(offset, payload.length);
    if (payload.parts === undefined) return [{ payload, offset }];
    let end = offset;
    return payload.parts.map((part) => ({
      payload: payloadOf(part),
      offset: (end += part.byteLength) - part.byteLength,
    }));
  }

  transfer(name: 'put' | 'get', spans: readonly Span[], signal: AbortSignal | undefined): Promise<void> {
    let bytes = 0;
    for (const { payload } of spans) bytes += payload.length;
    this.#link.admit(name, bytes);
    if (!this.#link.fence.blocks) return this.#transfer(name, spans, bytes, signal);
    const payloads = spans.map(({ payload }) => payload);
    return this.#later(name, payloads, signal, () => this.#transfer(name, spans, bytes, signal));
  }

  atomic(
    name: string,
    atomic: Atomic,
    fetches: boolean,
    signal: AbortSignal | undefined,
  ): Promise<Old | undefined> {
    const { offset, wide } = atomic;
    const size = wide ? 8 : 4;
    this.#checkBounds(offset, size);
    if ((this.#key.start + offset) % size !== 0) {
      throw new RangeError(
        `offset ${offset} is misaligned: a ${size * 8}-bit atomic needs an address that ${size} divides`,
      );
    }
    this.#link.admit(name, size);
    if (!this.#link.fence.blocks) return this.#atomic(name, atomic, fetches, signal);
    return this.#later(name, [], signal, () => this.#atomic(name, atomic, fetches, signal));
  }

  /** UCX checks no bounds, and a put past the end overwrites the peer's memory. */
  #checkBounds(offset: number, length: number): void {
    checkInteger('offset', offset);
    if (offset + length <= this.#key.length) return;
    throw new RangeError(
      `${length} bytes at offset ${offset} pass the end of a region of ${this.#key.length} bytes`,
    );
  }

  #later<T>(
    name: string,
    payloads: Payload[],
    signal: AbortSignal | undefined,
    start: () => Promise<T>,
  ): Promise<T> {
    this.lease.acquire();
    return this.#link.fence.hold(name, payloads, signal, start).finally(() => this.lease.release());
  }

  #transfer(
    name: 'put' | 'get',
    spans: readonly Span[],
    bytes: number,
    signal: AbortSignal | undefined,
  ): Promise<void> {
    const link = this.#link;
    let pending: Promise<void>[] | undefined;
    for (const { payload, offset } of spans) {
      const { address: pointer, count } = payload;
      if (count === 0 || this.#copy(name, payload, offset)) continue;
      link.fence.accessed = true;
      if (this.#servedBy !== undefined && !payload.onDevice && !(name === 'put' && this.#tcpPuts(count))) {
        const { calls } = link.engine.owners!;
        const target = { link, owner: this.#servedBy, offset };
        const sends =
          name === 'put' ? calls.put(target, payload, signal) : [calls.get(target, payload, signal)];
        for (const send of sends) (pending ??= []).push(send);
        continue;
      }
      const address = this.#key.start + offset;
      const param = link.engine.requests.prepare(payload).pointer;
      const result =
        name === 'put'
          ? raw.ucp_put_nbx(link.handle, pointer, count, address, this.handle, param)
          : raw.ucp_get_nbx(link.handle, pointer, count, address, this.handle, param);
      if (result === raw.UCS_OK) continue;
      (pending ??= []).push(this.#follow(name, result, payload, signal, undefined));
      if (result < 0) break;
    }
    if (link.fence.accessed) link.engine.wake();
    if (pending === undefined) return finished(bytes);
    return pending.length === 1 ? pending[0]! : allOrFirstError(pending);
  }

  #tcpPuts(length: number): boolean {
    if (length < TCP_PUT_BYTES || !this.#tcpAlone) return false;
    const { config } = this.#link.engine.settings.context;
    const { TCP_PUT_ENABLE, ZCOPY_THRESH } = config.inForce;
    return !config.usesOldProtocols && TCP_PUT_ENABLE === 'y' && ZCOPY_THRESH === 'auto';
  }

  /** Shared memory needs no protocol, and UCX 1.22 would ask the owner to serve a get. Says whether it could. */
  #copy(name: 'put' | 'get', { address, length, onDevice }: Payload, offset: number): boolean {
    if (this.#mapped === undefined || onDevice) return false;
    if (name === 'put') memcpy(this.#mapped.start + offset, address, length);
    else memcpy(address, this.#mapped.start + offset, length);
    return true;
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
    this.#link.fence.accessed = true;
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
    const link = this.#link;
    // The operand, then the reply. Being little-endian, each also serves as its low half.
    const cell = Buffer.allocUnsafe(16);
    cell.writeBigUInt64LE(atomic.operand);
    cell.writeBigUInt64LE(atomic.swapIn, 8);
    const param = link.engine.requests
      .prepare(NO_PAYLOAD)
      .datatype(raw.ucp_dt_make_contig(atomic.wide ? 8 : 4));
    if (fetches) param.replyBuffer(raw.addressOf(cell) + 8n);
    const address = this.#key.start + atomic.offset;
    const result = raw.ucp_atomic_op_nbx(
      link.handle,
      atomic.opcode,
      cell,
      1,
      address,
      this.handle,
      param.pointer,
    );
    await this.#follow(name, result, NO_PAYLOAD, signal, cell);
    return cell.readBigUInt64LE(8);
  }

  #byOwner(name: string, atomic: Atomic, signal: AbortSignal | undefined): Promise<bigint> {
    const link = this.#link;
    const { owner } = this.#key;
    if (owner !== undefined)
      return link.engine.owners!.calls.atomic(name, { link, owner, offset: atomic.offset }, atomic, signal);
    const reason = "this UCX's default protocols have no atomics for a bare key, unless its memory is shared";
    const remedy = "Use region.key, or config {PROTO_ENABLE: 'n'}, which on UCX 1.22 turns off put and get.";
    throw new UcxError('UCS_ERR_UNSUPPORTED', name, reason, remedy);
  }

  async #follow(
    name: string,
    result: number,
    payload: Payload,
    signal: AbortSignal | undefined,
    keep: unknown,
  ): Promise<void> {
    if (result <= 0) return this.#link.follow(name, result, payload);
    const transfer = this.#link.send(name, result, payload, signal, keep);
    (transfer.keyLease = this.lease).acquire();
    await transfer.promise;
  }
}

/** Waits for all, so that no buffer is still in use when the caller hears of a failure. */
async function allOrFirstError(pending: Promise<void>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(pending))
    if (outcome.status === 'rejected') throw outcome.reason;
}
