import { Buffer } from 'node:buffer';
import { wrongType } from '../common/arguments.ts';
import { asView, bufferOver, isPlainBytes, pin, toView } from '../common/bytes.ts';
import { type CheckedMemory, checkForeign, type ForeignMemory, isForeign } from '../common/foreign.ts';
import * as raw from '../raw/index.ts';

export const MAX_LIST_LENGTH = 65_536;
/** Up to here, copying a list together is quicker than describing it to UCX. */
const MAX_JOINED_BYTES = { inAll: 4096, forEachPart: 256 };
const EMPTY = Buffer.alloc(0);

/** Checked `Data`, in the form that UCX takes. Holding it keeps the memory alive. */
export class Payload {
  /** The bytes, the foreign pointer, or the table that describes a list. */
  readonly pointer: ArrayBufferView | bigint;
  /** What to pass to UCX: `pointer`, or its address where that is known, which koffi takes sooner. */
  address: ArrayBufferView | bigint;
  /** In bytes. */
  readonly length: number;
  /** Bytes, or entries of the table. */
  count: number;
  /** The caller's list, without its empty entries. */
  parts: readonly ArrayBufferView[] | undefined = undefined;
  /** Set for foreign memory alone. */
  memoryType: number | undefined = undefined;
  /** What the caller's foreign memory was found to be. A part of it has the whole's. */
  foreign: CheckedMemory | undefined = undefined;
  /** Lists and foreign memory report a length where plain bytes give a Buffer. */
  givesBuffer = true;
  #pinned: boolean;
  #whole: Buffer | undefined = undefined;
  #list: Payload | undefined = undefined;
  /** For a list that stands for one piece of memory. */
  #original: Payload | undefined = undefined;

  /** Memory that is `ours` is out of the program's reach while UCX uses it, and so needs no pin. */
  constructor(pointer: ArrayBufferView | bigint, length: number, ours = false) {
    this.#pinned = ours;
    this.address = this.pointer = pointer;
    this.count = this.length = length;
  }

  get views(): readonly ArrayBufferView[] {
    return this.parts ?? (typeof this.pointer === 'bigint' ? [] : [this.pointer]);
  }

  /** One piece of JavaScript's memory, as bytes. */
  get bytes(): Buffer | undefined {
    if (this.#whole !== undefined) return this.#whole;
    const { pointer } = this;
    return typeof pointer === 'bigint' || this.parts !== undefined
      ? undefined
      : (this.#whole = bufferOver(pointer));
  }

  /** Where it lies. Addresses in user space fit in a number. */
  spans(): { address: number; length: number }[] {
    const { address, length, parts } = this;
    if (parts !== undefined)
      return parts.map((part) => ({ address: Number(raw.addressOf(part)), length: part.byteLength }));
    return [{ address: Number(typeof address === 'bigint' ? address : raw.addressOf(address)), length }];
  }

  pin(): void {
    if (this.#pinned) return;
    this.#pinned = true;
    if (this.#original !== undefined) this.#original.pin();
    else if (this.parts !== undefined) this.parts.forEach(pin);
    else if (typeof this.pointer !== 'bigint') pin(this.pointer);
  }

  /** For a payload that waited its turn: not every way to detach a buffer respects `pin`. */
  checkStillAttached(): void {
    for (const view of this.views) toView('The buffer', view);
    if (this.foreign?.lease?.isFreed) throw new TypeError('The memory is that of a region which has closed');
  }

  /** What a receive gives once `length` bytes are in here. */
  result(length: number): Buffer | number {
    if (this.#original !== undefined) return this.#original.result(length);
    if (!this.givesBuffer) return length;
    const view = this.pointer as ArrayBufferView;
    return length === this.length ? (this.#whole ??= bufferOver(view)) : bufferOver(view, length);
  }

  /** The same host memory, described to UCX as a list of one. */
  asList(): Payload {
    if (this.parts !== undefined || this.onDevice || this.length === 0) return this;
    if (this.#list !== undefined) return this.#list;
    const { pointer, length } = this;
    const list = listOf(
      [typeof pointer === 'bigint' ? new Uint8Array(raw.viewOf(pointer, length)) : pointer],
      length,
    );
    list.#original = this;
    return (this.#list = list);
  }

  /** Part of one piece of memory. A list stays whole. */
  slice(at: number, length: number): Payload {
    const { pointer } = this;
    if (length === this.length || this.parts !== undefined) return this;
    if (typeof pointer !== 'bigint')
      return payloadOf(new Uint8Array(pointer.buffer, pointer.byteOffset + at, length));
    const { memoryType, foreign } = this;
    return Object.assign(new Payload(pointer + BigInt(at), length), { memoryType, foreign });
  }

  /** Not for device memory. */
  copyFrom(bytes: Buffer): void {
    const { pointer } = this;
    const views =
      typeof pointer === 'bigint' ? [new Uint8Array(raw.viewOf(pointer, bytes.length))] : this.views;
    let copied = 0;
    for (const view of views) copied += bytes.copy(bufferOver(view), 0, copied);
  }

  get isCuda(): boolean {
    return this.memoryType === raw.UCS_MEMORY_TYPE_CUDA;
  }

  get onDevice(): boolean {
    return this.memoryType !== undefined && this.memoryType !== raw.UCS_MEMORY_TYPE_HOST;
  }
}

export const NO_PAYLOAD = new Payload(EMPTY, 0, true);

export function payloadOf(view: ArrayBufferView, ours = false): Payload {
  return new Payload(view, view.byteLength, ours);
}

/** `memoryTypes` is the context's bit set. A small list that `isOnlyRead` is copied together. */
export function toPayload(name: string, data: unknown, memoryTypes: number, isOnlyRead: boolean): Payload {
  const view = asView(name, data);
  if (view !== undefined) return payloadOf(view);
  if (Array.isArray(data)) return fromList(name, data, isOnlyRead);
  if (isForeign(data)) return fromForeign(name, data, memoryTypes, !isOnlyRead);
  throw wrongType(name, 'a Buffer, typed array or ArrayBuffer, a list of them, or {pointer, length}', data);
}

/** Remembers the last view that it checked, since loops tend to use one buffer. */
export class PayloadMaker {
  readonly #name: string;
  readonly #memoryTypes: number;
  readonly #join: boolean;
  #last = NO_PAYLOAD;
  #lastView: Uint8Array = EMPTY;
  #lastElements = 0;

  constructor(name: string, memoryTypes: number, join: boolean) {
    this.#name = name;
    this.#memoryTypes = memoryTypes;
    this.#join = join;
  }

  make(data: unknown): Payload {
    const view = this.#lastView;
    // A view that has been detached since has lost its length. `byteLength` is slower to read.
    if (data !== view || view.length !== this.#lastElements) return this.#makeNew(data);
    const last = this.#last;
    if (typeof last.address !== 'bigint') last.address = raw.addressOf(view);
    return last;
  }

  /** Lets the view be collected. */
  forget(): void {
    this.#last = NO_PAYLOAD;
    this.#lastView = EMPTY;
    this.#lastElements = 0;
  }

  #makeNew(data: unknown): Payload {
    const payload = toPayload(this.#name, data, this.#memoryTypes, this.#join);
    const elements = payload.pointer === data ? (data as Uint8Array).length : 0;
    // A DataView has no `length`.
    if (elements > 0) {
      this.#last = payload;
      this.#lastView = data as Uint8Array;
      this.#lastElements = elements;
    }
    return payload;
  }
}

function fromList(name: string, list: unknown[], join: boolean): Payload {
  if (list.length > MAX_LIST_LENGTH) {
    throw new RangeError(`${name} has ${list.length} entries; a list may have ${MAX_LIST_LENGTH}`);
  }
  const parts: ArrayBufferView[] = [];
  let length = 0;
  for (let index = 0; index < list.length; index++) {
    const entry = list[index];
    const part = isPlainBytes(entry) ? entry : toView(`${name}[${index}]`, entry);
    if (part.byteLength > 0) parts.push(part);
    length += part.byteLength;
  }
  let payload: Payload;
  if (parts.length < 2) payload = payloadOf(parts[0] ?? EMPTY);
  else if (join && length <= Math.max(MAX_JOINED_BYTES.inAll, MAX_JOINED_BYTES.forEachPart * parts.length))
    payload = payloadOf(Buffer.concat(parts.map((part) => bufferOver(part))));
  else payload = listOf(parts, length);
  payload.givesBuffer = false;
  return payload;
}

function listOf(parts: readonly ArrayBufferView[], length: number): Payload {
  const payload = new Payload(describe(parts), length);
  payload.count = parts.length;
  payload.parts = parts;
  return payload;
}

function describe(parts: readonly ArrayBufferView[]): Buffer {
  const { size, offsets } = raw.ucp_dt_iov_t;
  const table = Buffer.allocUnsafe(size * parts.length);
  parts.forEach((part, index) => {
    table.writeBigUInt64LE(raw.addressOf(part), index * size + offsets.buffer);
    table.writeBigUInt64LE(BigInt(part.byteLength), index * size + offsets.length);
  });
  return table;
}

function fromForeign(name: string, memory: ForeignMemory, memoryTypes: number, isWritten: boolean): Payload {
  const foreign = checkForeign(name, memory, memoryTypes, isWritten);
  const payload = new Payload(foreign.pointer, foreign.length);
  payload.memoryType = foreign.memoryType;
  payload.foreign = foreign;
  payload.givesBuffer = false;
  return payload;
}
