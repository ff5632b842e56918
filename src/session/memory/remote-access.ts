import { constants } from 'node:buffer';
import { pin } from '../../common/bytes.ts';
import { UcxError } from '../../common/errors.ts';
import type { Lease } from '../../common/lease.ts';
import { finished, finishedWith } from '../../common/progress/turn.ts';
import {
  type AtomicCall,
  type AtomicName,
  checkAtomicOffset,
  checkBounds,
} from '../../common/remote-memory.ts';
import { copyWithGpu } from '../../os/cuda.ts';
import { memcpy } from '../../os/libc.ts';
import { lastingView } from '../../os/shared-memory.ts';
import * as raw from '../../raw/index.ts';
import type { Connection } from '../../ucp/connection.ts';
import { type Atomic, type Direction, RemoteKey } from '../../ucp/memory/rkey.ts';
import { NO_PAYLOAD, type Payload, payloadOf } from '../../ucp/payload.ts';
import { sharesMemory, usesCpuAlone } from '../../ucp/transports.ts';
import { AtomicMemory } from './atomic-memory.ts';
import type { OwnerCalls } from './owner-calls.ts';
import type { PeerRegions } from './peer-regions.ts';
import type { RegionKey } from './region-key.ts';
import { REVOKED } from './regions.ts';
import type { ServiceLink } from './service-link.ts';

/** A checked put or get of one piece of memory. */
export interface Span {
  payload: Payload;
  offset: number;
}

/** What a session adds to the ways to a region. */
export interface SessionWays {
  readonly regions: PeerRegions;
  readonly link: ServiceLink;
}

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

/** Takes each access to a peer's region by the quickest path that is open. docs/protocol.md lists them. */
export class RemoteAccess {
  readonly handle: raw.ucp_rkey_h;
  readonly lease: Lease;
  readonly #connection: Connection;
  readonly #calls: OwnerCalls;
  readonly #key: RegionKey;
  readonly #rkey: RemoteKey;
  readonly #atomicsByUcx: boolean;
  /** Whether UCX could only emulate a put or get, and a ucx-ts owner can serve it. */
  readonly #isServed: boolean;
  /** Whether UCX copies from a GPU straight into the region's. */
  readonly #joinsGpus: boolean;
  readonly #link: ServiceLink | undefined;
  readonly #regions: PeerRegions | undefined;
  /** Set where the kernel may copy from the owner's process. */
  readonly #direct: PeerRegions | undefined;
  /** Where the region is mapped into this process, if it is shared memory. */
  readonly #mapped: { start: number; atomics: AtomicMemory } | undefined;

  constructor(connection: Connection, key: RegionKey, calls: OwnerCalls, session: SessionWays | undefined) {
    const transports = connection.transports ?? [];
    const rkey = (this.#rkey = new RemoteKey(
      connection,
      key.packed,
      'openRemote',
      'The region may be closed.',
    ));
    this.handle = rkey.handle;
    this.lease = rkey.lease;
    this.#connection = connection;
    this.#calls = calls;
    this.#key = key;

    // A card's atomics and a CPU's lose each other's updates, so all holders of a `region.key` use a CPU: their own
    // on shared memory, else the owner's. UCX's are left for a bare key and for device memory.
    const { config, hasDevices } = connection.worker.context;
    const onHost = key.place === undefined ? !hasDevices : key.place === 'host';
    this.#atomicsByUcx = config.usesOldProtocols && (key.owner === undefined || !onHost);
    const byCard = this.#atomicsByUcx && !usesCpuAlone(transports);
    this.#isServed = (key.place === 'host' || key.place === 'cuda') && usesCpuAlone(transports);
    this.#joinsGpus = key.place === 'cuda' && transports.includes('cuda_ipc');
    this.#link = key.owner && session?.link;
    this.#regions = session?.regions;
    this.#direct = this.#isServed && onHost && sharesMemory(transports) ? session?.regions : undefined;
    const local = onHost && !byCard ? rkey.localAddress(key.start) : undefined;
    if (local !== undefined)
      this.#mapped = { start: Number(local), atomics: new AtomicMemory(local, key.length) };
  }

  /** The region itself, if it is shared memory and fits in a Buffer. */
  map(): Buffer | undefined {
    const { length } = this.#key;
    const view =
      this.#mapped && length <= constants.MAX_LENGTH ? lastingView(this.#mapped.start, length) : undefined;
    const bytes = view && Buffer.from(view);
    if (bytes !== undefined) pin(bytes);
    return bytes;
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
    this.#connection.admit(direction, bytes);
    this.#connection.countAccess(direction, bytes);
    if (this.#mapped === undefined)
      for (const { payload } of spans)
        if (this.#asksOwner(payload) && (direction === 'put' || payload.onDevice || !this.#direct?.canRead))
          this.#link?.prepare(this.#key.owner!.region);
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
    this.#connection.admit(name, bits / 8);
    this.#connection.countAccess('atomic', 0);
    if (this.#mapped === undefined && !this.#atomicsByUcx) this.#link?.prepare(this.#key.owner!.region);
    if (!this.#connection.queue.fenced) return this.#atomic(name, atomic, fetches, signal);
    return this.#later(name, [NO_PAYLOAD], signal, () => this.#atomic(name, atomic, fetches, signal));
  }

  #later<T>(
    name: string,
    payloads: Payload[],
    signal: AbortSignal | undefined,
    access: () => Promise<T>,
  ): Promise<T> {
    const { owner } = this.#key;
    // The owner's close does not wait for what its own backlog holds up.
    const start = (): Promise<T> => {
      if (owner && this.#regions?.isReleased(owner.region)) throw this.#connection.error(REVOKED, name);
      return access();
    };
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
      pending ??= [];
      if (this.#asksOwner(payload)) {
        const target = { connection, owner: this.#key.owner!, offset };
        if (!puts) pending.push(this.#calls.get(target, payload, signal));
        else for (const send of this.#calls.put(target, payload, signal)) pending.push(send);
        continue;
      }
      pending.push(this.#rkey.transfer(direction, payload, this.#key.start + offset, signal));
    }
    if (pending === undefined) return finished(bytes);
    return pending.length === 1 ? pending[0]! : allOrFirstError(pending);
  }

  /** Shared memory needs no protocol, and newer releases would ask the owner to serve a get. Says whether it could. */
  #copy(puts: boolean, payload: Payload, offset: number): boolean {
    if (this.#mapped === undefined) return false;
    const { address, length } = payload;
    const start = this.#mapped.start + offset;
    if (payload.onDevice) {
      const [own, theirs] = [address as bigint, BigInt(start)];
      return payload.isCuda && copyWithGpu(puts ? theirs : own, puts ? own : theirs, length, own);
    }
    if (puts) memcpy(start, address, length);
    else memcpy(address, start, length);
    return true;
  }

  #asksOwner(payload: Payload): boolean {
    return this.#isServed && (!payload.onDevice || (payload.isCuda && !this.#joinsGpus));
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
    const old = this.#atomicsByUcx
      ? this.#rkey.atomic(name, atomic, this.#key.start + atomic.offset, fetches, signal)
      : this.#byOwner(name, atomic, signal);
    return old.then((value) => (!fetches ? undefined : atomic.wide ? value : Number(value)));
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
}

/** Waits for all, so that no buffer is still in use when the caller hears of a failure. */
async function allOrFirstError(pending: Promise<void>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(pending))
    if (outcome.status === 'rejected') throw outcome.reason;
}
