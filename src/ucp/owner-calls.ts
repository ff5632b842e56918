import type { Fault } from '../common/errors.ts';
import { Wait } from '../common/wait.ts';
import { memcpy } from '../ffi/libc.ts';
import * as raw from '../raw/index.ts';
import type { Atomic } from './atomic-memory.ts';
import type { Engine } from './engine.ts';
import { type Link, OPERATION_BYTES, Transfer } from './link.ts';
import * as wire from './owner-wire.ts';
import { Payload } from './payload.ts';
import { REVOKED } from './peer-regions.ts';
import type { KeyOwner } from './region-key.ts';
import { OWNER_ANSWER_ID, OWNER_REQUEST_ID } from './wire.ts';

/** UCX assembles each piece in memory of its own. */
const PIECE_BYTES = 64 * 1024;

const REFUSAL: Fault = {
  code: 'UCS_ERR_UNSUPPORTED',
  reason: 'the owner cannot do that with this memory',
};

/** Where in whose region an access goes, and by which link. */
export interface Target {
  link: Link;
  owner: KeyOwner;
  offset: number;
}

/** It lasts until the owner has answered, even after an abort: until then the owner uses its region. */
class Call extends Transfer {
  answersLeft = 1;
  /** An atomic's old value. */
  value = 0n;
  /** Where a get's pieces go. */
  into: { start: bigint; length: number } | undefined = undefined;
  #awaited = true;

  /** What the caller waits for. */
  wait(signal: AbortSignal | undefined): Promise<void> {
    if (signal === undefined) return this.promise;
    const wait = new Wait<void>(signal);
    this.promise.then(
      () => wait.resolve(),
      (error) => wait.reject(error),
    );
    wait.promise.catch(() => this.leave());
    return wait.promise;
  }

  /** From now on only fences and flushes wait for it. */
  leave(): void {
    this.#awaited = false;
    this.link.release(this);
  }

  answered(outcome: bigint): void {
    if (outcome === wire.DONE) return this.resolve();
    const fault = outcome === wire.NO_REGION ? REVOKED : REFUSAL;
    if (this.name === 'put') this.link.fence.refusal = fault;
    this.reject(this.link.error(fault, this.name));
  }

  override fail(fault: Fault): void {
    if (this.#awaited) return super.fail(fault);
    // No caller hears of it, so it must not count as reported.
    this.link.lostSends ||= !this.settled && this.name === 'put';
    this.resolve();
  }
}

function pinnedStart(payload: Payload): bigint {
  payload.pin();
  return typeof payload.address === 'bigint' ? payload.address : raw.addressOf(payload.address);
}

/** Asks regions' owners for what their `OwnerService` does. Fences and flushes wait for the answers. */
export class OwnerCalls {
  readonly #engine: Engine;
  readonly #calls = new Map<bigint, Call>();
  #lastCall = 0n;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.receiveActive(OWNER_ANSWER_ID, (header, headerLength, data, length) => {
      const answer = wire.readAnswer(header, headerLength);
      const call = answer && this.#calls.get(answer[0]);
      if (answer === undefined || call === undefined || call.settled) return false;
      const [, outcome, value] = answer;
      const { into } = call;
      if (into !== undefined && length > 0 && Number(value) + length <= into.length)
        memcpy(into.start + value, data, length);
      call.value = value;
      if (outcome !== wire.DONE || --call.answersLeft === 0) engine.defer(() => call.answered(outcome));
      return false;
    });
  }

  /** Gives the old value. */
  async atomic(name: string, target: Target, atomic: Atomic, signal?: AbortSignal): Promise<bigint> {
    const call = new Call(target.link, name);
    const { opcode, wide, operand, swapIn } = atomic;
    this.#ask(call, request(this.#open(call), target, BigInt(opcode), wide ? 8 : 4, operand, swapIn));
    await call.wait(signal);
    return call.value;
  }

  get(target: Target, into: Payload, signal: AbortSignal | undefined): Promise<void> {
    const call = new Call(target.link, 'get');
    call.into = { start: pinnedStart(into), length: into.length };
    call.keep = into;
    for (const { header } of this.#pieces(call, target, wire.GET, into.length)) this.#ask(call, header);
    return call.wait(signal);
  }

  /** Gives the sends that still use `data`. */
  put(target: Target, data: Payload, signal: AbortSignal | undefined): Promise<void>[] {
    const { link } = target;
    const call = new Call(link, 'put');
    const start = pinnedStart(data);
    const sends = [];
    const pieces = this.#pieces(call, target, wire.PUT, data.length);
    call.leave();
    for (const { header, at, size } of pieces) {
      const piece = new Payload(start + BigInt(at), size);
      const result = this.#send(link, header, start + BigInt(at), size);
      if (result === raw.UCS_OK) continue;
      sends.push(follow(link, result, piece, signal, [header, data]));
      if (result > 0) continue;
      call.fail(link.faultOf(result));
      break;
    }
    return sends;
  }

  #pieces(call: Call, target: Target, opcode: bigint, length: number) {
    const id = this.#open(call);
    call.answersLeft = Math.ceil(length / PIECE_BYTES);
    return Array.from({ length: call.answersLeft }, (_, index) => {
      const at = index * PIECE_BYTES;
      const size = Math.min(PIECE_BYTES, length - at);
      const header = request(id, { ...target, offset: target.offset + at }, opcode, size, BigInt(at), 0n);
      return { header, at, size };
    });
  }

  /** Gives the call's id. */
  #open(call: Call): bigint {
    const id = ++this.#lastCall;
    const { link } = call;
    const close = (): void => {
      this.#calls.delete(id);
      link.finish(call, raw.UCS_OK);
    };
    this.#calls.set(id, call);
    link.expect(call, OPERATION_BYTES + (call.into?.length ?? 0));
    link.fence.watch(call.promise).then(close, close);
    this.#engine.expect();
    return id;
  }

  #ask(call: Call, header: Buffer): void {
    if (call.settled) return;
    const result = this.#send(call.link, header);
    if (result < 0) call.fail(call.link.faultOf(result));
    else void call.link.followQuietly(result, header);
  }

  #send({ handle }: Link, header: Buffer, body?: bigint, length?: number): number {
    const flags = raw.UCP_AM_SEND_FLAG_REPLY;
    return wire.sendEagerly(this.#engine, handle, OWNER_REQUEST_ID, header, flags, body, length);
  }
}

function request(
  id: bigint,
  { owner, offset }: Target,
  opcode: bigint,
  size: number,
  operand: bigint,
  swapIn: bigint,
): Buffer {
  const [context, region] = [BigInt(owner.context), BigInt(owner.region)];
  return wire.toHeader([id, context, region, opcode, BigInt(size), BigInt(offset), operand, swapIn]);
}

async function follow(
  link: Link,
  result: number,
  piece: Payload,
  signal: AbortSignal | undefined,
  keep: unknown,
): Promise<void> {
  await link.follow('put', result, piece, signal, keep);
}
