import type { Fault } from '../../common/errors.ts';
import { Wait } from '../../common/wait.ts';
import { copyWithGpu } from '../../os/cuda.ts';
import { memcpy, randomId } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import { isRendezvous } from '../../ucp/active/body.ts';
import type { ActiveReceiver } from '../../ucp/active/receiver.ts';
import { activeCall } from '../../ucp/active/send.ts';
import type { Connection } from '../../ucp/connection.ts';
import type { Atomic } from '../../ucp/memory/rkey.ts';
import { NO_PAYLOAD, type Payload } from '../../ucp/payload.ts';
import type { NativeCall } from '../../ucp/requests.ts';
import { InternalTransfer, OPERATION_BYTES, Transfer } from '../../ucp/transfers.ts';
import { PIECE_BYTES, RESERVED_IDS } from '../wire.ts';
import { DONE, FIELD, GET, Header, NO_REGION, PUT, REFUSED } from './owner-wire.ts';
import type { KeyOwner } from './region-key.ts';
import { REVOKED } from './regions.ts';

const REFUSAL: Fault = {
  code: 'UCS_ERR_UNSUPPORTED',
  reason: 'the owner cannot do that with this memory',
};

/** Where in whose region an access goes, and by which connection. */
export interface Target {
  connection: Connection;
  owner: KeyOwner;
  offset: number;
}

/** It lasts until the owner has answered, even after an abort: until then the owner uses its region. */
class Call extends Transfer {
  readonly connection: Connection;
  /** Where it starts in the region. */
  readonly offset: number;
  /** Where a get's pieces go. Holding the payload keeps that memory alive. */
  readonly into: { start: bigint; payload: Payload } | undefined;
  /** An atomic's old value. */
  value = 0n;
  answersLeft = 1;
  /** A second reaction to its promise would keep the caller out of an error's stack. */
  onSettled: (() => void) | undefined;

  constructor(
    { connection, offset }: Target,
    name: string,
    into?: Payload,
    cost = OPERATION_BYTES + (into?.length ?? 0),
  ) {
    super(connection.transfers, name, { cost });
    this.connection = connection;
    this.offset = offset;
    this.into = into && { start: pinnedStart(into), payload: into };
  }

  /** What the caller waits for. After an abort, only fences and flushes do. */
  wait(signal: AbortSignal | undefined): Promise<void> {
    if (signal === undefined) return this.promise;
    const wait = new Wait<void>(signal);
    this.promise.then(
      () => wait.resolve(),
      (error) => wait.reject(error),
    );
    wait.promise.catch(() => this.transfers.release(this));
    return wait.promise;
  }

  override resolve(): void {
    if (!this.settled) void Promise.resolve().then(this.onSettled);
    super.resolve();
  }

  override reject(error: unknown): void {
    if (!this.settled) void Promise.resolve().then(this.onSettled);
    super.reject(error);
  }

  refuse(fault: Fault): void {
    this.reject(this.connection.error(fault, this.name));
  }

  override fail(fault: Fault): void {
    // If no caller hears of it, it must not count as reported.
    if (this.transfers.isAwaited(this)) super.fail(fault);
    else this.resolve();
  }
}

/** The caller of a put does not wait for the answer, so bad news goes to the next flush or the close. */
class PutCall extends Call {
  override refuse(fault: Fault): void {
    this.connection.failNextFlush(fault);
    this.resolve();
  }

  override fail(): void {
    if (!this.settled) this.transfers.noteLostSend();
    this.resolve();
  }
}

function fill(
  { start, payload }: NonNullable<Call['into']>,
  at: number,
  data: bigint,
  length: number,
): boolean {
  if (payload.isCuda) return copyWithGpu(start + BigInt(at), data, length, start);
  memcpy(start + BigInt(at), data, length);
  return true;
}

function pinnedStart(payload: Payload): bigint {
  payload.pin();
  return typeof payload.address === 'bigint' ? payload.address : raw.addressOf(payload.address);
}

/** Asks regions' owners for what their `OwnerService` does. Fences and flushes wait for the answers. */
export class OwnerCalls {
  readonly #calls = new Map<number, Call>();
  /** It starts at random, so that no other peer's answer is taken for the owner's. */
  #lastCall = randomId();

  constructor(active: ActiveReceiver) {
    active.listen(RESERVED_IDS.ownerAnswer, (from, headerLength, data, length, param) => {
      const header = Header.read(from, headerLength);
      const call = header && this.#calls.get(header.numbers[FIELD.call]!);
      if (header === undefined || call === undefined || call.settled) return false;
      const { into } = call;
      const at = header.numbers[FIELD.offset]! - call.offset;
      // A piece that is not exactly one that we asked for would leave stale bytes, or write past the buffer.
      const due = into === undefined ? 0 : Math.min(PIECE_BYTES, into.payload.length - at);
      const isDue = length === due && at >= 0 && at % PIECE_BYTES === 0;
      let outcome = header.numbers[FIELD.code];
      if (
        outcome === DONE &&
        (!isDue || (length > 0 && (isRendezvous(param) || !fill(into!, at, data, length))))
      )
        outcome = REFUSED;
      call.value = header.words[0]!;
      if (outcome !== DONE)
        active.worker.poller.defer(() => call.refuse(outcome === NO_REGION ? REVOKED : REFUSAL));
      else if (--call.answersLeft === 0) active.worker.poller.defer(() => call.resolve());
      return false;
    });
  }

  /** Gives the old value. */
  async atomic(name: string, target: Target, atomic: Atomic, signal?: AbortSignal): Promise<bigint> {
    const call = new Call(target, name);
    const header = request(this.#open(call, 1), target, atomic.opcode, 0, atomic.wide ? 8 : 4);
    header.words[0] = atomic.operand;
    header.words[1] = atomic.swapIn;
    ask(call, header);
    await call.wait(signal);
    return call.value;
  }

  get(target: Target, into: Payload, signal: AbortSignal | undefined): Promise<void> {
    const call = new Call(target, 'get', into);
    const id = this.#open(call, into.length);
    for (let at = 0; at < into.length; at += PIECE_BYTES)
      ask(call, request(id, target, GET, at, Math.min(PIECE_BYTES, into.length - at)));
    return call.wait(signal);
  }

  /** Gives the sends that still use `data`. */
  put(target: Target, data: Payload, signal: AbortSignal | undefined): Promise<void>[] {
    const { connection } = target;
    // Its sends count as queued. The wait for the answer must not, as the caller cannot await it.
    const call = new PutCall(target, 'put', undefined, 0);
    connection.transfers.release(call);
    const id = this.#open(call, data.length);
    const sends = [];
    for (let at = 0; at < data.length; at += PIECE_BYTES) {
      const piece = data.slice(at, Math.min(PIECE_BYTES, data.length - at));
      const header = request(id, target, PUT, at, piece.length);
      try {
        sends.push(connection.send('put', piece, signal, requestCall(connection, header, piece)));
      } catch (error) {
        call.fail();
        return [...sends, Promise.reject(error)];
      }
    }
    return sends;
  }

  /** Gives the call's id. */
  #open(call: Call, length: number): number {
    call.answersLeft = Math.ceil(length / PIECE_BYTES);
    const id = ++this.#lastCall;
    const { queue, transfers } = call.connection;
    const endAccess = queue.beginAccessAtOwner();
    const lease = call.into?.payload.foreign?.lease;
    lease?.acquire();
    const close = (): void => {
      lease?.release();
      this.#calls.delete(id);
      transfers.remove(call);
      endAccess();
    };
    this.#calls.set(id, call);
    call.onSettled = close;
    return id;
  }
}

function request(id: number, { owner, offset }: Target, opcode: number, at: number, size: number): Header {
  const header = Header.take();
  const { numbers } = header;
  numbers[FIELD.call] = id;
  numbers[FIELD.context] = owner.context;
  numbers[FIELD.region] = owner.region;
  numbers[FIELD.code] = opcode;
  numbers[FIELD.size] = size;
  numbers[FIELD.offset] = offset + at;
  return header;
}

function requestCall(connection: Connection, header: Header, body: Payload): NativeCall {
  const { aside } = connection;
  // The connection is about to follow it.
  if (aside?.endFault !== undefined) return () => raw.UCS_ERR_CONNECTION_RESET;
  return activeCall(
    (aside ?? connection).handle,
    RESERVED_IDS.ownerRequest,
    header,
    body,
    raw.UCP_AM_SEND_FLAG_REPLY | raw.UCP_AM_SEND_FLAG_EAGER,
  );
}

function ask(call: Call, header: Header): void {
  if (call.settled) return;
  const { connection } = call;
  const pending = (): InternalTransfer => new InternalTransfer(connection.transfers);
  const started = connection.worker.start(NO_PAYLOAD, requestCall(connection, header, NO_PAYLOAD), pending);
  if (typeof started === 'number' && started < 0) call.fail(connection.faultOf(started));
  else connection.worker.poller.expect();
}
