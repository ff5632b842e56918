import { Blob, File } from 'node:buffer';
import { inspect, types } from 'node:util';
import { crc32 } from 'node:zlib';
import { Writer } from './bytes.ts';
import { ATTACHMENT_BYTES, ERRORS, HEADER, MAGIC, Tag, VERSION, VIEWS } from './format.ts';
import { Tally } from './limits.ts';
import { isOrdinary } from './ordinary.ts';

/** A frame, and then its attachments, none of which is empty. */
export type Messages = [frame: Buffer, ...attachments: (Uint8Array | Blob)[]];

export const sizeOf = (message: Uint8Array | Blob): number =>
  message instanceof Blob ? message.size : message.length;

/** What `postMessage` adds to a plain send. */
export interface Transfers {
  /** Large memory outside these is copied, since the caller may change it at once. */
  readonly buffers: ReadonlySet<unknown>;
  /** The number of each port that goes with the value. */
  readonly ports: ReadonlyMap<unknown, number>;
}

export function cannotClone(value: unknown, why = 'could not be cloned'): DOMException {
  const shown = inspect(value, { depth: -1, customInspect: false, maxStringLength: 40 });
  return new DOMException(`${shown} ${why}`, 'DataCloneError');
}

/** Throws a `DataCloneError` for what `structuredClone` refuses, what lives in one process only, and past a limit. */
export function encode(value: unknown, route: number, transfers?: Transfers): Messages {
  const encoder = new Encoder(transfers);
  encoder.value(value);
  const frame = encoder.writer.written;
  frame.writeUInt16LE(MAGIC, HEADER.magic);
  frame.writeUInt16LE(VERSION, HEADER.version);
  frame.writeUInt32LE(route, HEADER.route);
  frame.writeUInt32LE(encoder.attachments.length, HEADER.attachments);
  frame.writeUInt32LE(crc32(frame.subarray(HEADER.route)), HEADER.checksum);
  return [frame, ...encoder.attachments];
}

/** Throws a `DataCloneError` if it is detached. */
export function wholeOf(buffer: ArrayBuffer): Uint8Array<ArrayBuffer> {
  try {
    return new Uint8Array(buffer);
  } catch {
    throw new DOMException('An ArrayBuffer is detached and could not be cloned', 'DataCloneError');
  }
}

/** A typed array that is detached, or past the end of a buffer that has shrunk, would pass for an empty one. */
function inBounds(view: ArrayBufferView): ArrayBufferView {
  try {
    if (view.byteLength === 0 && !types.isDataView(view)) (view as Uint8Array).at(0);
    return view;
  } catch {
    throw new DOMException('A view is detached or out of bounds, and could not be cloned', 'DataCloneError');
  }
}

/** With no hole and no property but its elements. Naming each index, as `Object.keys` does, is slow. */
function denseElements(array: unknown[]): unknown[] | undefined {
  const values = Object.values(array);
  if (values.length !== array.length) return undefined;
  return values.every((_, index) => index in array) ? values : undefined;
}

class Encoder {
  readonly writer = new Writer(HEADER.size);
  readonly attachments: (Uint8Array | Blob)[] = [];
  readonly #tally = new Tally();
  readonly #transfers: Transfers | undefined;
  /** Objects are numbered in the order in which they start. */
  readonly #seen = new Map<object, number>();

  constructor(transfers: Transfers | undefined) {
    this.#transfers = transfers;
  }

  value(value: unknown): void {
    const { writer } = this;
    switch (typeof value) {
      case 'undefined':
        return writer.byte(Tag.undefined);
      case 'boolean':
        return writer.byte(value ? Tag.true : Tag.false);
      case 'number':
        if (Object.is(value | 0, value)) return this.#start(Tag.int32).int32(value);
        return this.#start(Tag.double).double(value);
      case 'bigint':
        return this.#start(Tag.bigint).string(value.toString());
      case 'string':
        return this.#start(Tag.string).string(value);
      case 'object':
        return value === null ? writer.byte(Tag.null) : this.#object(value);
      default:
        throw cannotClone(value);
    }
  }

  #start(tag: number): Writer {
    this.writer.byte(tag);
    return this.writer;
  }

  #object(value: object): void {
    const number = this.#seen.get(value);
    if (number !== undefined) return this.#start(Tag.seenBefore).count(number);
    this.#tally.enterObject();
    this.#seen.set(value, this.#seen.size);
    this.#content(value);
    this.#tally.leaveObject();
  }

  #content(value: object): void {
    if (types.isProxy(value)) throw new DOMException('A Proxy could not be cloned', 'DataCloneError');
    if (Array.isArray(value)) return this.#array(value);
    if (ArrayBuffer.isView(value)) return this.#view(value);
    if (Object.getPrototypeOf(value) !== Object.prototype && this.#builtIn(value)) return;
    this.writer.byte(Tag.object);
    this.#properties(value);
  }

  /** Says whether it has written the value. */
  #builtIn(value: object): boolean {
    const port = this.#transfers?.ports.get(value);
    if (port !== undefined) this.#port(port);
    else if (types.isArrayBuffer(value)) this.#arrayBuffer(value);
    else if (types.isDate(value)) this.#start(Tag.date).double(value.getTime());
    else if (types.isMap(value)) this.#list(Tag.map, [...Map.prototype.entries.call(value)].flat());
    else if (types.isSet(value)) this.#list(Tag.set, [...Set.prototype.values.call(value)]);
    else if (types.isRegExp(value)) this.#strings(Tag.regExp, value.source, value.flags);
    else if (types.isBoxedPrimitive(value)) this.#boxed(value);
    else if (value instanceof DOMException) this.#strings(Tag.domException, value.message, value.name);
    else if (types.isNativeError(value)) this.#error(value);
    else if (value instanceof Blob) this.#blob(value);
    else if (isOrdinary(value)) return false;
    else throw cannotClone(value, 'could not be cloned into another process');
    return true;
  }

  #properties(value: object): void {
    const keys = Object.keys(value);
    this.writer.count(this.#tally.properties(keys.length));
    for (const key of keys) {
      this.writer.string(key);
      this.value((value as Record<string, unknown>)[key]);
    }
  }

  #array(array: unknown[]): void {
    const elements = denseElements(array);
    if (elements !== undefined) return this.#list(Tag.array, elements);
    this.#start(Tag.sparseArray).count(array.length);
    this.#properties(array);
  }

  #list(tag: number, values: unknown[]): void {
    this.#start(tag).count(this.#tally.entries(values.length));
    for (const value of values) this.value(value);
  }

  #strings(tag: number, first: string, second: string): void {
    this.#start(tag).string(first);
    this.writer.string(second);
  }

  #boxed(box: object): void {
    this.writer.byte(Tag.boxed);
    this.value(box.valueOf());
  }

  #error(error: Error): void {
    this.#start(Tag.error).string(Object.hasOwn(ERRORS, error.name) ? error.name : 'Error');
    const kept: Record<string, unknown> = {
      stack: typeof error.stack === 'string' ? error.stack : undefined,
    };
    if (Object.hasOwn(error, 'message')) kept['message'] = String(error.message as unknown);
    if (Object.hasOwn(error, 'cause')) kept['cause'] = error.cause;
    this.#properties(kept);
  }

  #arrayBuffer(buffer: ArrayBuffer): void {
    if (buffer.resizable) this.#tally.handle();
    this.#memory(wholeOf(buffer), buffer.resizable ? buffer.maxByteLength + 1 : 0);
  }

  #port(number: number): void {
    this.#tally.handle();
    this.#start(Tag.port).count(number);
  }

  #blob(blob: Blob): void {
    let contents: Blob;
    try {
      contents = structuredClone(blob);
    } catch {
      throw cannotClone(blob, 'is backed by a file, and could not be cloned');
    }
    if (blob instanceof File) {
      this.#start(Tag.file).string(blob.name);
      this.writer.double(blob.lastModified);
    } else this.writer.byte(Tag.blob);
    this.writer.string(contents.type);
    this.writer.count(contents.size);
    if (contents.size > 0) this.attachments.push(contents);
  }

  #view(view: ArrayBufferView): void {
    const { buffer, byteOffset, byteLength } = inBounds(view);
    const isBuffer = Buffer.isBuffer(view);
    const name = isBuffer ? 'Buffer' : (view as Uint8Array)[Symbol.toStringTag];
    this.#start(Tag.view).byte(VIEWS.indexOf(name));
    // The rest of a Buffer's pool is other people's data, and the rest of a large buffer is dead weight.
    const takesWholeBuffer =
      !types.isSharedArrayBuffer(buffer) &&
      (byteLength === buffer.byteLength ||
        this.#seen.has(buffer) ||
        (!isBuffer && buffer.byteLength < ATTACHMENT_BYTES));
    if (takesWholeBuffer) this.#object(buffer);
    else {
      const own = new Uint8Array(buffer, byteOffset, byteLength);
      this.#tally.enterObject();
      this.#seen.set(own, this.#seen.size);
      this.#memory(own, 0);
      this.#tally.leaveObject();
    }
    this.writer.count(takesWholeBuffer ? byteOffset : 0);
    this.writer.count(byteLength);
  }

  /** `growth` is 0, or one more than a resizable buffer's limit. */
  #memory(bytes: Uint8Array, growth: number): void {
    const attached = bytes.length >= ATTACHMENT_BYTES;
    this.#start(Tag.arrayBuffer).count(growth);
    this.writer.count(bytes.length * 2 + Number(attached));
    if (!attached) return this.writer.bytes(bytes);
    const { buffer } = bytes;
    const staysPut = !(buffer as ArrayBuffer).resizable && (this.#transfers?.buffers.has(buffer) ?? true);
    this.attachments.push(staysPut ? bytes : bytes.slice());
  }
}
