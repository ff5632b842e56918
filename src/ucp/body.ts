import { type Buffer, constants } from 'node:buffer';
import { closedFault, type Fault, faultError, statusError, UcxError } from '../common/errors.ts';
import { memcpy } from '../ffi/libc.ts';
import * as raw from '../raw/index.ts';
import { RENDEZVOUS_BYTES } from './config.ts';
import type { Engine } from './engine.ts';
import { type Link, Transfer } from './link.ts';
import { type Payload, payloadOf } from './payload.ts';
import { Operation } from './requests.ts';

export function activeSendFlags({ length }: Payload): number {
  return length >= RENDEZVOUS_BYTES ? raw.UCP_AM_SEND_FLAG_RNDV : 0;
}

export function truncated(operation: string, length: number, room: number): UcxError {
  const reason = `a message of ${length} bytes does not fit into ${room} bytes`;
  return new UcxError('UCS_ERR_MESSAGE_TRUNCATED', operation, reason);
}

export function mayAllocate(engine: Engine, length: number): boolean {
  return length <= Math.min(engine.settings.maxMessageBytes, constants.MAX_LENGTH);
}

export function tooLarge(engine: Engine, operation: string, length: number): UcxError {
  const reason = `a message of ${length} bytes is over maxMessageBytes (${engine.settings.maxMessageBytes})`;
  return new UcxError('UCS_ERR_EXCEEDS_LIMIT', operation, reason, 'Raise the limit, or receive with {into}.');
}

export function copyOut(engine: Engine, from: bigint, length: number): Buffer {
  const bytes = engine.buffers.take(length);
  if (length > 0) memcpy(bytes, from, length);
  return bytes;
}

let paramCopy: { fields: DataView; pointer: bigint } | undefined;

function readParam(param: bigint): DataView {
  const { size } = raw.ucp_am_recv_param_t;
  if (paramCopy === undefined) {
    const fields = new DataView(new ArrayBuffer(size));
    paramCopy = { fields, pointer: raw.addressOf(fields) };
  }
  memcpy(paramCopy.pointer, param, size);
  return paramCopy.fields;
}

function replyIn(fields: DataView): raw.ucp_ep_h | undefined {
  const { recv_attr, reply_ep } = raw.ucp_am_recv_param_t.offsets;
  if ((fields.getUint32(recv_attr, true) & raw.UCP_AM_RECV_ATTR_FIELD_REPLY_EP) === 0) return undefined;
  return fields.getBigUint64(reply_ep, true) as raw.ucp_ep_h;
}

/** The endpoint to answer an active message on, if its sender asked for that. */
export function replyHandle(param: bigint): raw.ucp_ep_h | undefined {
  return replyIn(readParam(param));
}

/** A fetch from a sender that we have no link for. */
class Fetch extends Operation<void> {
  complete(status: number): void {
    if (status === raw.UCS_OK) this.resolve();
    else this.reject(statusError(status, this.name));
  }
}

/** The body of an active message: a copy of it, or UCX's descriptor of one that is still at the sender. */
export class Body {
  readonly length: number;
  /** The sender's link, if it asked for a reply and we have one. */
  link: Link | undefined = undefined;
  readonly #engine: Engine;
  #bytes: Buffer | undefined;
  #descriptor: bigint | undefined;
  #error: Error | undefined;

  /** Made inside UCX's callback, whose arguments are good for that long only. */
  constructor(engine: Engine, data: bigint, length: number, param: bigint) {
    this.#engine = engine;
    this.length = length;
    const fields = readParam(param);
    const reply = replyIn(fields);
    if (reply !== undefined) this.link = engine.links.get(reply);
    const attributes = fields.getUint32(raw.ucp_am_recv_param_t.offsets.recv_attr, true);
    // Eager data is always copied: UCX 1.13 leaks it if it is kept and read later.
    if (attributes & raw.UCP_AM_RECV_ATTR_FLAG_RNDV) {
      this.#descriptor = data;
      engine.heldBodies.add(this);
    } else this.#bytes = copyOut(engine, data, length);
  }

  get atSender(): boolean {
    return this.#descriptor !== undefined;
  }

  /** Between `prefetch` and its end. */
  get underWay(): boolean {
    return this.#bytes === undefined && this.#descriptor === undefined && this.#error === undefined;
  }

  /** Whether `read` would have to fetch it into memory of ours. */
  get canPrefetch(): boolean {
    return this.atSender && mayAllocate(this.#engine, this.length);
  }

  /** Brings the body here. Never rejects: `read` reports a failure. */
  async prefetch(name: string): Promise<void> {
    try {
      this.#bytes = (await this.read(name, undefined)) as Buffer;
    } catch (error) {
      this.#error = error as Error;
    }
  }

  /** Uses the body up, whether or not it fits. `signal` applies only to a fetch into memory of ours. */
  read(
    name: string,
    into: Payload | undefined,
    signal?: AbortSignal,
  ): Buffer | number | Promise<Buffer | number> {
    const { length } = this;
    const engine = this.#engine;
    if (this.#error !== undefined) throw this.#error;
    if (into === undefined ? !mayAllocate(engine, length) : length > into.length) {
      this.drop();
      throw into === undefined ? tooLarge(engine, name, length) : truncated(name, length, into.length);
    }
    const bytes = this.#bytes;
    if (bytes === undefined) return this.#fetch(name, into, signal);
    if (into === undefined) return bytes;
    if (into.onDevice && length > 0) return engine.loopback.copy(name, bytes, into).then(() => length);
    into.copyFrom(bytes);
    engine.buffers.give(bytes);
    return into.result(length);
  }

  /** Lets the sender go on. `fault` is what a later `read` says, if the body had not arrived. */
  drop(fault: Fault = closedFault('worker')): void {
    if (this.#descriptor === undefined) return;
    this.#error = faultError(fault, 'read');
    raw.ucp_am_data_release(this.#engine.handle, this.#takeDescriptor());
  }

  async #fetch(name: string, into: Payload | undefined, signal?: AbortSignal): Promise<Buffer | number> {
    const { link } = this;
    const { handle, requests, buffers } = this.#engine;
    let target: Payload;
    try {
      if (link?.cause !== undefined) throw link.error(link.cause, name);
      target = into ?? payloadOf(buffers.take(this.length));
    } catch (error) {
      this.drop();
      throw error;
    }
    const param = requests.prepare(target).pointer;
    const result = raw.ucp_am_recv_data_nbx(
      handle,
      this.#takeDescriptor(),
      target.pointer,
      target.count,
      param,
    );
    if (result < 0) throw statusError(result, name);
    if (result > 0) {
      const stopper = into === undefined ? signal : undefined;
      await this.#follow(name, result, target, stopper);
    }
    return target.result(this.length);
  }

  async #follow(
    name: string,
    request: number,
    target: Payload,
    signal: AbortSignal | undefined,
  ): Promise<void> {
    const { link } = this;
    const engine = this.#engine;
    const fetch = link === undefined ? new Fetch(name, signal) : new Transfer(link, name, signal);
    if (fetch instanceof Transfer) fetch.link.track(fetch, request, target);
    else engine.requests.track(fetch, request, target);
    engine.fetches++;
    try {
      await fetch.promise;
    } finally {
      engine.fetches--;
      engine.wake();
    }
  }

  #takeDescriptor(): bigint {
    const descriptor = this.#descriptor!;
    this.#descriptor = undefined;
    this.#engine.heldBodies.delete(this);
    this.#engine.wake();
    return descriptor;
  }
}
