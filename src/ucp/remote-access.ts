import { checkInteger, checkUint64 } from '../common/arguments.ts';
import { checkStatus } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import { finished, finishedWith } from '../common/turn.ts';
import * as raw from '../raw/index.ts';
import type { Link } from './link.ts';
import { NO_PAYLOAD, type Payload, payloadOf } from './payload.ts';
import type { RegionKey } from './region-key.ts';

/** A checked put or get of one piece of memory. */
export interface Span {
  payload: Payload;
  offset: number;
}

/** An atomic's operand and its reply. One that does not finish at once keeps it. */
class Cell {
  readonly wide = new BigUint64Array(2);
  readonly narrow = new Uint32Array(this.wide.buffer);
  readonly operand = raw.addressOf(this.wide);
  readonly reply = raw.addressOf(this.wide.subarray(1));
}

const REPLY_WIDE = 1;
const REPLY_NARROW = 2;
let cell: Cell | undefined;

/** An unpacked key, and the checked calls into UCX that use it. */
export class RemoteAccess {
  readonly handle: raw.ucp_rkey_h;
  readonly lease: Lease;
  readonly #link: Link;
  readonly #start: number;
  readonly #length: number;
  readonly #wide = raw.ucp_dt_make_contig(8);
  readonly #narrow = raw.ucp_dt_make_contig(4);

  constructor(link: Link, key: RegionKey) {
    const out: [raw.ucp_rkey_h | null] = [null];
    checkStatus(
      raw.ucp_ep_rkey_unpack(link.handle, key.packed, out),
      'openRemote',
      'The region may be closed.',
    );
    const handle = (this.handle = out[0]!);
    this.lease = new Lease(() => raw.ucp_rkey_destroy(handle));
    this.#link = link;
    this.#start = key.start;
    this.#length = key.length;
  }

  /** UCX checks no bounds, and a put past the end overwrites the peer's memory. */
  checkBounds(offset: number, length: number): void {
    checkInteger('offset', offset);
    if (offset + length <= this.#length) return;
    throw new RangeError(
      `${length} bytes at offset ${offset} pass the end of a region of ${this.#length} bytes`,
    );
  }

  /** Older releases take no list for a put or get, so a list goes piece by piece. */
  spans(payload: Payload, offset: number): Span[] {
    this.checkBounds(offset, payload.length);
    if (payload.parts === undefined) return [{ payload, offset }];
    return payload.parts.map((part) => ({
      payload: payloadOf(part),
      offset: (offset += part.byteLength) - part.byteLength,
    }));
  }

  transfer(name: 'put' | 'get', spans: readonly Span[], signal: AbortSignal | undefined): Promise<void> {
    const link = this.#link;
    let bytes = 0;
    for (const { payload } of spans) bytes += payload.length;
    link.admit(name, bytes);
    let pending: Promise<void>[] | undefined;
    for (const { payload, offset } of spans) {
      if (payload.length === 0) continue;
      const call = name === 'put' ? raw.ucp_put_nbx : raw.ucp_get_nbx;
      const param = link.engine.requests.prepare(payload).pointer;
      const result = call(
        link.handle,
        payload.pointer,
        payload.count,
        this.#start + offset,
        this.handle,
        param,
      );
      if (result === raw.UCS_OK) continue;
      (pending ??= []).push(this.#follow(name, result, payload, signal, undefined));
      if (result < 0) break;
    }
    link.engine.wake();
    if (pending === undefined) return finished(bytes);
    return pending.length === 1 ? pending[0]! : allOrFirstError(pending);
  }

  /** `swapIn` is compare-and-swap's new value, which UCX takes in the reply buffer. */
  atomic(
    name: string,
    opcode: raw.ucp_atomic_op_t,
    fetches: boolean,
    offset: number,
    operand: unknown,
    swapIn: unknown,
    bits: 32 | 64,
    signal: AbortSignal | undefined,
  ): Promise<bigint | number | undefined> {
    const link = this.#link;
    const wide = bits === 64;
    const size = bits / 8;
    this.checkBounds(offset, size);
    const address = this.#start + offset;
    if (address % size !== 0) {
      throw new RangeError(
        `offset ${offset} is misaligned: a ${bits}-bit atomic needs an address that ${size} divides`,
      );
    }
    const used = (cell ??= new Cell());
    if (wide) {
      used.wide[0] = BigInt(checkUint64('value', operand));
      used.wide[REPLY_WIDE] = BigInt(checkUint64('value', swapIn));
    } else {
      used.narrow[0] = checkUint32(operand);
      used.narrow[REPLY_NARROW] = checkUint32(swapIn);
    }
    link.admit(name, size);
    const param = link.engine.requests.prepare(NO_PAYLOAD).datatype(wide ? this.#wide : this.#narrow);
    if (fetches) param.replyBuffer(used.reply);
    const result = raw.ucp_atomic_op_nbx(
      link.handle,
      opcode,
      used.operand,
      1,
      address,
      this.handle,
      param.pointer,
    );
    if (result <= 0) {
      link.check(name, result);
      return finishedWith(fetches ? replyOf(used, wide) : undefined, size);
    }
    cell = undefined;
    return this.#follow(name, result, NO_PAYLOAD, signal, used).then(() =>
      fetches ? replyOf(used, wide) : undefined,
    );
  }

  async #follow(
    name: string,
    result: number,
    payload: Payload,
    signal: AbortSignal | undefined,
    keep: unknown,
  ): Promise<void> {
    if (result < 0) return this.#link.check(name, result);
    const transfer = this.#link.send(name, result, payload, signal, keep);
    (transfer.keyLease = this.lease).acquire();
    await transfer.promise;
  }
}

function replyOf({ wide, narrow }: Cell, isWide: boolean): bigint | number {
  return isWide ? wide[REPLY_WIDE]! : narrow[REPLY_NARROW]!;
}

function checkUint32(value: unknown): number {
  return checkInteger('value', typeof value === 'bigint' ? Number(value) : value, 0, 2 ** 32 - 1);
}

/** Waits for all, so that no buffer is still in use when the caller hears of a failure. */
async function allOrFirstError(pending: Promise<void>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(pending))
    if (outcome.status === 'rejected') throw outcome.reason;
}
