import { memcpy } from '../ffi/libc.ts';
import * as raw from '../raw/index.ts';
import { AtomicMemory } from './atomic-memory.ts';
import { replyHandle } from './body.ts';
import type { Engine } from './engine.ts';
import * as wire from './owner-wire.ts';
import { NO_PAYLOAD } from './payload.ts';
import type { Mapping } from './regions.ts';
import { Unwatched } from './requests.ts';
import { OWNER_ANSWER_ID, OWNER_REQUEST_ID } from './wire.ts';

/**
 * Serves the puts, gets and atomics that no hardware does, in place of UCX's own emulation. That aborts the
 * owner if the peer it answers has just died, and has no atomics on an endpoint that notices a death.
 */
export class OwnerService {
  readonly #engine: Engine;
  readonly #memories = new WeakMap<Mapping, AtomicMemory>();

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.receiveActive(OWNER_REQUEST_ID, (header, headerLength, data, length, param) => {
      const request = wire.readRequest(header, headerLength);
      const replyTo = replyHandle(param);
      // Answered inside the callback: the endpoint may be UCX's own, which it can free at any later time.
      if (request !== undefined && replyTo !== undefined) this.#serve(replyTo, request, data, length);
      return false;
    });
  }

  #serve(replyTo: raw.ucp_ep_h, request: wire.Request, data: bigint, length: number): void {
    const [call, context, region, opcode, size, at, operand] = request;
    const { regions } = this.#engine.settings;
    const mapping = Number(context) === regions.contextId ? regions.served.get(Number(region)) : undefined;
    let answer: wire.Answer = [call, mapping === undefined ? wire.NO_REGION : wire.REFUSED, 0n];
    if (mapping?.onHost && at + size <= mapping.length) {
      const start = mapping.start + at;
      if (opcode === wire.GET)
        return this.#answer(replyTo, [call, wire.DONE, operand], mapping, start, Number(size));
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

  #answer(replyTo: raw.ucp_ep_h, answer: wire.Answer, from?: Mapping, body?: bigint, length?: number): void {
    const header = wire.toHeader(answer);
    const result = wire.sendEagerly(this.#engine, replyTo, OWNER_ANSWER_ID, header, 0, body, length);
    if (result <= 0) return;
    const send = new Unwatched(header);
    this.#engine.requests.track(send, result, NO_PAYLOAD);
    (send.regionLease = from?.lease)?.acquire();
  }
}
