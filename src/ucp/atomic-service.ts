import type { Fault } from '../common/errors.ts';
import { memcpy } from '../ffi/libc.ts';
import * as raw from '../raw/index.ts';
import { type Atomic, AtomicMemory } from './atomic-memory.ts';
import { replyHandle } from './body.ts';
import type { Engine } from './engine.ts';
import { type Link, OPERATION_BYTES, Transfer } from './link.ts';
import { NO_PAYLOAD } from './payload.ts';
import { REVOKED } from './peer-regions.ts';
import type { KeyOwner } from './region-key.ts';
import type { Mapping } from './regions.ts';
import { Unwatched } from './requests.ts';
import { ATOMIC_ANSWER_ID, ATOMIC_REQUEST_ID } from './wire.ts';

// Both formats are described in docs/protocol.md.
type Request = [
  call: bigint,
  context: bigint,
  region: bigint,
  opcode: bigint,
  size: bigint,
  offset: bigint,
  operand: bigint,
  swapIn: bigint,
];
type Answer = [call: bigint, outcome: bigint, old: bigint];
const REQUEST_WORDS = 8;
const ANSWER_WORDS = 3;

const DONE = 0n;
const NO_REGION = 1n;
const REFUSED = 2n;
const REFUSAL: Fault = {
  code: 'UCS_ERR_UNSUPPORTED',
  reason: 'the owner cannot apply atomics to that memory',
};

class Call extends Transfer {
  old = 0n;
}

function words(values: readonly bigint[]): Buffer {
  const bytes = Buffer.allocUnsafe(values.length * 8);
  values.forEach((value, index) => bytes.writeBigUInt64LE(value, index * 8));
  return bytes;
}

/**
 * Atomics that the region's owner applies, as in UCX's own emulation. UCX's newer protocols have no
 * atomics on an endpoint that notices a dead peer, and 1.22 has put and get in those protocols alone.
 */
export class AtomicService {
  readonly #engine: Engine;
  readonly #calls = new Map<bigint, Call>();
  readonly #memories = new WeakMap<Mapping, AtomicMemory>();
  readonly #incoming = new BigUint64Array(REQUEST_WORDS);
  #lastCall = 0n;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.receiveActive(ATOMIC_REQUEST_ID, (header, headerLength, _data, _length, param) => {
      const request = this.#read(header, headerLength, REQUEST_WORDS);
      const replyTo = replyHandle(param);
      // Answered inside the callback: the endpoint may be UCX's own, which it can free at any later time.
      if (request !== undefined && replyTo !== undefined)
        this.#answer(replyTo, this.#apply(request as Request));
      return false;
    });
    engine.receiveActive(ATOMIC_ANSWER_ID, (header, headerLength) => {
      const answer = this.#read(header, headerLength, ANSWER_WORDS);
      if (answer !== undefined) engine.defer(() => this.#settle(answer as Answer));
      return false;
    });
  }

  /** Gives the old value. */
  async call(
    link: Link,
    name: string,
    owner: KeyOwner,
    atomic: Atomic,
    signal: AbortSignal | undefined,
  ): Promise<bigint> {
    const id = ++this.#lastCall;
    const { opcode, wide, offset, operand, swapIn } = atomic;
    const header = words([
      id,
      ...[owner.context, owner.region, opcode, wide ? 8 : 4, offset].map(BigInt),
      operand,
      swapIn,
    ]);
    const result = this.#send(link.handle, ATOMIC_REQUEST_ID, header, raw.UCP_AM_SEND_FLAG_REPLY);
    if (result < 0) link.check(name, result);
    void link.followQuietly(result, header);
    const call = new Call(link, name, signal);
    link.expect(call, OPERATION_BYTES);
    this.#calls.set(id, call);
    try {
      await call.promise;
      return call.old;
    } finally {
      this.#calls.delete(id);
      link.finish(call, raw.UCS_OK);
    }
  }

  #read(header: bigint, headerLength: number, count: number): bigint[] | undefined {
    if (headerLength < count * 8) return undefined;
    memcpy(this.#incoming, header, count * 8);
    return [...this.#incoming];
  }

  #apply([call, context, region, opcode, size, at, operand, swapIn]: Request): Answer {
    const { regions } = this.#engine.settings;
    const mapping = Number(context) === regions.contextId ? regions.published.get(Number(region)) : undefined;
    if (mapping === undefined) return [call, NO_REGION, 0n];
    const fits =
      (size === 4n || size === 8n) && at + size <= mapping.length && (mapping.start + at) % size === 0n;
    if (!fits || !mapping.onHost || opcode >= raw.UCP_ATOMIC_OP_LAST) return [call, REFUSED, 0n];
    let memory = this.#memories.get(mapping);
    if (memory === undefined)
      this.#memories.set(mapping, (memory = new AtomicMemory(mapping.start, mapping.length)));
    const old = memory.apply({
      opcode: Number(opcode),
      wide: size === 8n,
      offset: Number(at),
      operand,
      swapIn,
    });
    return [call, DONE, BigInt(old)];
  }

  #answer(replyTo: raw.ucp_ep_h, answer: Answer): void {
    const header = words(answer);
    const result = this.#send(replyTo, ATOMIC_ANSWER_ID, header, 0);
    if (result > 0) this.#engine.requests.track(new Unwatched(header), result, NO_PAYLOAD);
  }

  #send(endpoint: raw.ucp_ep_h, id: number, header: Buffer, flags: number): number {
    const param = this.#engine.requests.prepare(NO_PAYLOAD).flags(flags | raw.UCP_AM_SEND_FLAG_EAGER).pointer;
    return raw.ucp_am_send_nbx(endpoint, id, header, header.length, null, 0, param);
  }

  #settle([id, outcome, old]: Answer): void {
    const call = this.#calls.get(id);
    if (call === undefined) return;
    call.old = old;
    if (outcome === DONE) call.resolve();
    else call.reject(call.link.error(outcome === NO_REGION ? REVOKED : REFUSAL, call.name));
  }
}
