import type { Lease } from '../../common/lease.ts';
import { copyWithGpu } from '../../os/cuda.ts';
import { memcpy } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import { isRendezvous, replyHandle } from '../../ucp/active/body.ts';
import type { ActiveReceiver } from '../../ucp/active/receiver.ts';
import { activeCall } from '../../ucp/active/send.ts';
import type { ActiveCallback } from '../../ucp/callbacks.ts';
import type { Mapping } from '../../ucp/memory/mapping.ts';
import { NO_PAYLOAD, Payload, payloadOf } from '../../ucp/payload.ts';
import { Unwatched } from '../../ucp/requests.ts';
import type { NativeWorker } from '../../ucp/worker.ts';
import { PIECE_BYTES, RESERVED_IDS } from '../wire.ts';
import { AtomicMemory } from './atomic-memory.ts';
import { DONE, FIELD, GET, Header, NO_REGION, PUT, REFUSED } from './owner-wire.ts';

export type Extent = Pick<Mapping, 'start' | 'length' | 'memoryType'>;
export type Served = Extent & { readonly lease: Lease };

export interface ServedRegions {
  served(id: number): Served | undefined;
}

/**
 * Serves the puts, gets and atomics that no hardware does, in place of UCX's own emulation. That aborts the
 * owner if the peer it answers has just died, and has no atomics on an endpoint that notices a death.
 */
export function serveRegions(active: ActiveReceiver, contextId: number, regions: ServedRegions): void {
  const service = new OwnerService(active.worker, contextId, regions);
  active.listen(RESERVED_IDS.ownerRequest, service.onRequest);
}

class OwnerService {
  readonly #worker: NativeWorker;
  readonly #contextId: number;
  readonly #regions: ServedRegions;
  readonly #memories = new WeakMap<Served, AtomicMemory>();

  constructor(worker: NativeWorker, contextId: number, regions: ServedRegions) {
    this.#worker = worker;
    this.#contextId = contextId;
    this.#regions = regions;
  }

  /** It answers inside the callback: the endpoint may be UCX's own, which it can free at any later time. */
  readonly onRequest: ActiveCallback = (from, headerLength, data, length, param) => {
    const header = Header.read(from, headerLength);
    const replyTo = replyHandle(param);
    if (header === undefined || replyTo === undefined) return false;
    const { numbers } = header;
    const region =
      numbers[FIELD.context] === this.#contextId ? this.#regions.served(numbers[FIELD.region]!) : undefined;
    const isHere = length === 0 || !isRendezvous(param);
    const body = region && isHere ? this.#serve(header, region, data, length) : undefined;
    numbers[FIELD.code] = body ? DONE : region ? REFUSED : NO_REGION;
    // The body goes with the message, so it needs no memory handle.
    const call = activeCall(
      replyTo,
      RESERVED_IDS.ownerAnswer,
      header,
      body ?? NO_PAYLOAD,
      raw.UCP_AM_SEND_FLAG_EAGER,
    );
    this.#worker.start(NO_PAYLOAD, call, () => new Unwatched(region?.lease));
    return false;
  };

  /** Gives the answer's body, or nothing to refuse. */
  #serve({ numbers, words }: Header, region: Served, data: bigint, length: number): Payload | undefined {
    const [opcode, size, offset] = [numbers[FIELD.code]!, numbers[FIELD.size]!, numbers[FIELD.offset]!];
    const fits = size > 0 && size <= PIECE_BYTES && offset >= 0 && offset + size <= region.length;
    if (!fits || !Number.isInteger(size) || !Number.isInteger(offset) || (opcode === PUT && size !== length))
      return undefined;
    const start = region.start + BigInt(offset);
    if (region.memoryType === 'cuda' && opcode === PUT)
      return copyWithGpu(start, data, size, start) ? NO_PAYLOAD : undefined;
    if (region.memoryType === 'cuda' && opcode === GET) {
      const body = Buffer.allocUnsafeSlow(size);
      return copyWithGpu(raw.addressOf(body), start, size, start) ? payloadOf(body, true) : undefined;
    }
    if (region.memoryType !== 'host') return undefined;
    if (opcode === GET) return new Payload(start, size);
    if (opcode === PUT) return (memcpy(start, data, size), NO_PAYLOAD);
    if (!(opcode < raw.UCP_ATOMIC_OP_LAST) || (size !== 4 && size !== 8) || Number(start) % size !== 0)
      return undefined;
    const atomic = { opcode, wide: size === 8, offset, operand: words[0]!, swapIn: words[1]! };
    words[0] = BigInt(this.#memoryOf(region).apply(atomic));
    return NO_PAYLOAD;
  }

  #memoryOf(region: Served): AtomicMemory {
    let memory = this.#memories.get(region);
    if (memory === undefined)
      this.#memories.set(region, (memory = new AtomicMemory(region.start, region.length)));
    return memory;
  }
}
