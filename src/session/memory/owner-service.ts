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
import { RESERVED_IDS } from '../wire.ts';
import { AtomicMemory } from './atomic-memory.ts';
import * as wire from './owner-wire.ts';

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
    this.#contextId = contextId;
    this.#worker = worker;
    this.#regions = regions;
  }

  readonly onRequest: ActiveCallback = (header, headerLength, data, length, param) => {
    const request = wire.readRequest(header, headerLength);
    const replyTo = replyHandle(param);
    // Answered inside the callback: the endpoint may be UCX's own, which it can free at any later time.
    if (request === undefined || replyTo === undefined) return false;
    if (isRendezvous(param)) this.#answer(replyTo, [request[0], wire.REFUSED, 0n]);
    else this.#serve(replyTo, request, data, length);
    return false;
  };

  #serve(replyTo: raw.ucp_ep_h, request: wire.Request, data: bigint, length: number): void {
    const [call, context, id, opcode, size, at, operand] = request;
    const region = Number(context) === this.#contextId ? this.#regions.served(Number(id)) : undefined;
    if (region === undefined) return this.#answer(replyTo, [call, wire.NO_REGION, 0n]);
    const start = region.start + at;
    const done: wire.Answer = [call, wire.DONE, operand];
    const fits = size > 0n && size <= wire.PIECE_BYTES && at + size <= region.length;
    const [isGet, isPut] = [opcode === wire.GET, opcode === wire.PUT && Number(size) === length];
    if (fits && region.memoryType === 'host') {
      if (isGet) return this.#answer(replyTo, done, new Payload(start, Number(size)), region.lease);
      if (isPut) return (memcpy(start, data, length), this.#answer(replyTo, done));
      if (opcode < raw.UCP_ATOMIC_OP_LAST && (size === 4n || size === 8n) && start % size === 0n)
        return this.#answer(replyTo, [call, wire.DONE, this.#apply(region, request)]);
    } else if (fits && region.memoryType === 'cuda' && (isGet || isPut)) {
      const body = Buffer.allocUnsafeSlow(isGet ? Number(size) : 0);
      const [to, from] = isGet ? [raw.addressOf(body), start] : [start, data];
      if (copyWithGpu(to, from, Number(size), start))
        return this.#answer(replyTo, done, payloadOf(body, true));
    }
    this.#answer(replyTo, [call, wire.REFUSED, 0n]);
  }

  #apply(mapping: Served, [, , , opcode, size, at, operand, swapIn]: wire.Request): bigint {
    let memory = this.#memories.get(mapping);
    if (memory === undefined)
      this.#memories.set(mapping, (memory = new AtomicMemory(mapping.start, mapping.length)));
    const atomic = { opcode: Number(opcode), wide: size === 8n, offset: Number(at), operand, swapIn };
    return BigInt(memory.apply(atomic));
  }

  /** The body goes with the message, so it needs no memory handle. */
  #answer(replyTo: raw.ucp_ep_h, answer: wire.Answer, body = NO_PAYLOAD, region?: Lease): void {
    const call = activeCall(
      replyTo,
      RESERVED_IDS.ownerAnswer,
      wire.toHeader(answer),
      body,
      raw.UCP_AM_SEND_FLAG_EAGER,
    );
    this.#worker.start(NO_PAYLOAD, call, () => new Unwatched(region));
  }
}
