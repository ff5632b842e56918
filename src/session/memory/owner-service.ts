import type { Lease } from '../../common/lease.ts';
import { memcpy } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import { isRendezvous, replyHandle } from '../../ucp/active/body.ts';
import type { ActiveReceiver } from '../../ucp/active/receiver.ts';
import { activeCall } from '../../ucp/active/send.ts';
import type { ActiveCallback } from '../../ucp/callbacks.ts';
import type { Mapping } from '../../ucp/memory/mapping.ts';
import { NO_PAYLOAD, Payload } from '../../ucp/payload.ts';
import { Unwatched } from '../../ucp/requests.ts';
import type { NativeWorker } from '../../ucp/worker.ts';
import { RESERVED_IDS } from '../wire.ts';
import { AtomicMemory } from './atomic-memory.ts';
import * as wire from './owner-wire.ts';
import type { Regions } from './regions.ts';

/**
 * Serves the puts, gets and atomics that no hardware does, in place of UCX's own emulation. That aborts the
 * owner if the peer it answers has just died, and has no atomics on an endpoint that notices a death.
 */
export function serveRegions(active: ActiveReceiver, regions: Regions): void {
  const service = new OwnerService(active.worker, regions);
  active.listen(RESERVED_IDS.ownerRequest, service.onRequest);
}

class OwnerService {
  readonly #worker: NativeWorker;
  readonly #regions: Regions;
  readonly #memories = new WeakMap<Mapping, AtomicMemory>();

  constructor(worker: NativeWorker, regions: Regions) {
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
    const [call, context, region, opcode, size, at, operand] = request;
    const mapping =
      Number(context) === this.#worker.context.id ? this.#regions.served(Number(region)) : undefined;
    let answer: wire.Answer = [call, mapping === undefined ? wire.NO_REGION : wire.REFUSED, 0n];
    if (
      mapping?.memoryType === 'host' &&
      size > 0n &&
      size <= wire.PIECE_BYTES &&
      at + size <= mapping.length
    ) {
      const start = mapping.start + at;
      if (opcode === wire.GET)
        return this.#answer(
          replyTo,
          [call, wire.DONE, operand],
          new Payload(start, Number(size)),
          mapping.lease,
        );
      if (opcode === wire.PUT && Number(size) === length) {
        memcpy(start, data, length);
        answer = [call, wire.DONE, operand];
      } else if (opcode < raw.UCP_ATOMIC_OP_LAST && (size === 4n || size === 8n) && start % size === 0n)
        answer = [call, wire.DONE, this.#apply(mapping, request)];
    }
    this.#answer(replyTo, answer);
  }

  #apply(mapping: Mapping, [, , , opcode, size, at, operand, swapIn]: wire.Request): bigint {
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
