import type { Buffer } from 'node:buffer';
import { closedFault, type Fault, faultError } from '../../common/errors.ts';
import { memcpy } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import type { Connection } from '../connection.ts';
import type { Connections } from '../connections.ts';
import { receiveError } from '../cut-off.ts';
import { type Payload, payloadOf } from '../payload.ts';
import { Operation } from '../requests.ts';
import { misfitOf } from '../sizes.ts';
import { Transfer } from '../transfers.ts';
import type { NativeWorker } from '../worker.ts';

export function copyOut(worker: NativeWorker, from: bigint, length: number): Buffer {
  const bytes = worker.buffers.take(length);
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

/** Whether an active message's data is only UCX's descriptor of a body that is still at the sender. */
export function isRendezvous(param: bigint): boolean {
  return (
    (readParam(param).getUint32(raw.ucp_am_recv_param_t.offsets.recv_attr, true) &
      raw.UCP_AM_RECV_ATTR_FLAG_RNDV) !==
    0
  );
}

/** The endpoint to answer an active message on, if its sender asked for that. */
export function replyHandle(param: bigint): raw.ucp_ep_h | undefined {
  return replyIn(readParam(param));
}

/** What a body needs of the worker that it came to. */
export interface BodyHost {
  readonly worker: NativeWorker;
  readonly connections: Connections;
  /** The bodies that are still at their senders, which someone has to read or drop. */
  readonly held: Set<Body>;
  /** The fetches that belong to no connection, until UCX has finished them. */
  readonly unownedFetches: Set<Operation<void>>;
  /** Counts a fetch as pending work. */
  whileFetching(fetch: Promise<void>): Promise<void>;
  copyToDevice(name: string, bytes: Buffer, into: Payload): Promise<void>;
}

/** A fetch from a sender that we have no connection for. */
class Fetch extends Operation<void> {
  readonly #running: Set<Operation<void>>;

  constructor({ unownedFetches }: BodyHost, name: string, signal: AbortSignal | undefined) {
    super(name, signal);
    this.#running = unownedFetches.add(this);
  }

  complete(status: number): void {
    this.#running.delete(this);
    if (status === raw.UCS_OK) this.resolve();
    else this.reject(receiveError(status, this.name));
  }
}

/** What a receive gives for a message that is in memory of ours. Throws if it does not fit. */
export function readArrived(
  host: BodyHost,
  name: string,
  bytes: Buffer,
  into: Payload | undefined,
  maxBytes: number,
): Buffer | number | Promise<number> {
  const { length } = bytes;
  const misfit = misfitOf(name, length, into, maxBytes);
  if (misfit !== undefined) throw misfit;
  if (into === undefined) return bytes;
  if (into.onDevice && length > 0) return host.copyToDevice(name, bytes, into).then(() => length);
  into.copyFrom(bytes);
  host.worker.buffers.give(bytes);
  return into.result(length);
}

/** The body of an active message: a copy of it, or UCX's descriptor of one that is still at the sender. */
export class Body {
  readonly length: number;
  readonly #host: BodyHost;
  /** The most that a read of it may allocate. */
  #maxBytes: number;
  #connection: Connection | undefined;
  #bytes: Buffer | undefined;
  #descriptor: bigint | undefined;
  #error: Error | undefined;

  /** Made inside UCX's callback, whose arguments are good for that long only. */
  constructor(host: BodyHost, data: bigint, length: number, param: bigint) {
    this.#host = host;
    this.length = length;
    this.#maxBytes = host.worker.settings.maxMessageBytes;
    const fields = readParam(param);
    const reply = replyIn(fields);
    this.#connection = reply === undefined ? undefined : host.connections.open.get(reply);
    const attributes = fields.getUint32(raw.ucp_am_recv_param_t.offsets.recv_attr, true);
    // Eager data is always copied: older releases leak it if it is kept and read later.
    if (attributes & raw.UCP_AM_RECV_ATTR_FLAG_RNDV) {
      this.#descriptor = data;
      host.held.add(this);
    } else this.#bytes = copyOut(host.worker, data, length);
  }

  /** The sender's connection, if that is known. */
  get connection(): Connection | undefined {
    return this.#connection;
  }

  cameBy(connection: Connection, maxBytes: number): void {
    this.#maxBytes = maxBytes;
    this.#connection = connection;
  }

  get atSender(): boolean {
    return this.#descriptor !== undefined;
  }

  /** Its bytes, once they are here. */
  get arrived(): Buffer | undefined {
    return this.#bytes;
  }

  /** Between `prefetch` and its end. */
  get underWay(): boolean {
    return this.#bytes === undefined && this.#descriptor === undefined && this.#error === undefined;
  }

  /** Whether `read` would have to fetch it into memory of ours. */
  get canPrefetch(): boolean {
    return this.atSender && this.length <= this.#maxBytes;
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
    if (this.#error !== undefined) throw this.#error;
    if (this.#bytes !== undefined) return readArrived(this.#host, name, this.#bytes, into, this.#maxBytes);
    const misfit = misfitOf(name, this.length, into, this.#maxBytes);
    if (misfit === undefined) return this.#fetch(name, into, signal);
    this.drop();
    throw misfit;
  }

  /** Lets the sender go on. `fault` is what a later `read` says, if the body had not arrived. */
  drop(fault: Fault = closedFault('worker')): void {
    if (this.#descriptor === undefined) return;
    this.#error = faultError(fault, 'read');
    const { worker } = this.#host;
    raw.ucp_am_data_release(worker.handle, this.#takeDescriptor());
    worker.poller.wake();
  }

  async #fetch(name: string, into: Payload | undefined, signal?: AbortSignal): Promise<Buffer | number> {
    const connection = this.#connection;
    const { worker } = this.#host;
    let target: Payload;
    try {
      if (connection?.endFault !== undefined) throw connection.error(connection.endFault, name);
      target = into ?? payloadOf(worker.buffers.take(this.length), true);
    } catch (error) {
      this.drop();
      throw error;
    }
    const options = { signal: into === undefined ? signal : undefined };
    const room = worker.requests.safeForRendezvous(target.slice(0, this.length));
    const started = worker.start(
      room,
      (param) =>
        raw.ucp_am_recv_data_nbx(
          worker.handle,
          this.#takeDescriptor(),
          room.address,
          room.count,
          param.pointer,
        ),
      () =>
        connection
          ? new Transfer(connection.transfers, name, options)
          : new Fetch(this.#host, name, options.signal),
    );
    if (typeof started !== 'number') await this.#host.whileFetching(started.promise);
    else if (started !== raw.UCS_OK)
      throw connection?.error(connection.faultOf(started), name) ?? receiveError(started, name);
    return target.result(this.length);
  }

  #takeDescriptor(): bigint {
    const descriptor = this.#descriptor!;
    this.#descriptor = undefined;
    this.#host.held.delete(this);
    return descriptor;
  }
}
