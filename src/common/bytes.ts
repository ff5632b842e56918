import { Buffer } from 'node:buffer';
import { types } from 'node:util';
import { wrongType } from './arguments.ts';

/** Memory that JavaScript owns. */
export type Bytes = ArrayBufferView | ArrayBufferLike;

/** Gives a view that is safe to hand to UCX, or `undefined` if `value` is not bytes at all. */
export function asView(name: string, value: unknown): ArrayBufferView | undefined {
  if (ArrayBuffer.isView(value)) {
    checkBuffer(name, value.buffer, value.byteLength);
    // Under Deno, koffi takes no DataView.
    return value instanceof DataView
      ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
      : value;
  }
  if (!types.isAnyArrayBuffer(value)) return undefined;
  checkBuffer(name, value, value.byteLength);
  return new Uint8Array(value);
}

/** Whether it is what most callers give, and `asView` would take as it is. */
export function isPlainBytes(value: unknown): value is Uint8Array {
  return value instanceof Uint8Array && value.length > 0 && !(value.buffer as ArrayBuffer).resizable;
}

export function toView(name: string, value: unknown): ArrayBufferView {
  const view = asView(name, value);
  if (view === undefined) throw wrongType(name, 'a Buffer, typed array, DataView or ArrayBuffer', value);
  return view;
}

/** The first `length` bytes of a view, without a copy. */
export function bufferOver(view: ArrayBufferView, length = view.byteLength): Buffer {
  if (view instanceof Buffer && view.length === length) return view;
  return Buffer.from(view.buffer, view.byteOffset, length);
}

/** The class behind `Buffer.from`, which checks its arguments for as long as it takes to make the view. */
const BufferView = Reflect.get(Buffer, Symbol.species) as new (
  buffer: ArrayBufferLike,
  at: number,
  length: number,
) => Buffer;

/** For many views of memory of ours. */
export function viewOver(buffer: ArrayBufferLike, at: number, length: number): Buffer {
  return new BufferView(buffer, at, length);
}

export function toBuffer(name: string, value: unknown): Buffer {
  return bufferOver(toView(name, value));
}

/** Splits and groups buffers into lists of bounded size, so that back-pressure holds for a write of any size. */
export function* inBundles(
  buffers: readonly Buffer[],
  maxBytes: number,
  maxParts: number,
): Generator<Buffer[]> {
  let bundle: Buffer[] = [];
  let room = maxBytes;
  for (const buffer of buffers) {
    for (let at = 0; at < buffer.length;) {
      const part = at === 0 && buffer.length <= room ? buffer : buffer.subarray(at, at + room);
      at += part.length;
      if (bundle.push(part) < maxParts && (room -= part.length) > 0) continue;
      yield bundle;
      bundle = [];
      room = maxBytes;
    }
  }
  if (bundle.length > 0) yield bundle;
}

function checkBuffer(name: string, buffer: ArrayBufferLike, length: number): void {
  if ((buffer as ArrayBuffer).resizable) {
    throw new TypeError(`${name} is in a resizable ArrayBuffer, which could shrink while UCX uses it`);
  }
  if (length === 0 && isDetached(buffer))
    throw new TypeError(`${name} is detached: its memory was transferred`);
}

function isDetached(buffer: ArrayBufferLike): boolean {
  try {
    // Node 20 has no `detached` property.
    return new Uint8Array(buffer, 0, 0).length !== 0;
  } catch {
    return true;
  }
}

const pinned = new WeakSet<ArrayBufferLike>();

/** Stops a transfer from taking memory away while UCX uses it. Node cannot undo this. */
export function pin({ buffer }: ArrayBufferView): void {
  if (pinned.has(buffer)) return;
  pinned.add(buffer);
  const threads = process.getBuiltinModule('node:worker_threads');
  // Node 24 aborts at exit if foreign memory, which it marks itself, is marked again. Node 20 cannot be asked.
  const { isMarkedAsUntransferable } = threads as { isMarkedAsUntransferable?: (value: object) => boolean };
  if (!isMarkedAsUntransferable?.(buffer) && !isOfWebAssembly(buffer)) threads.markAsUntransferable(buffer);
}

const WEB_ASSEMBLY_PAGE_BYTES = 65_536;

/**
 * Such memory cannot be transferred anyway, and Node 24 aborts if it grows once it is marked. It shows only in that a
 * clone complains of the transfer before it complains of the value.
 */
function isOfWebAssembly(buffer: ArrayBufferLike): boolean {
  // Deno would detach the buffer before it complains.
  if (buffer.byteLength % WEB_ASSEMBLY_PAGE_BYTES !== 0 || process.versions['deno']) return false;
  try {
    return structuredClone(isOfWebAssembly, { transfer: [buffer as ArrayBuffer] }) === undefined;
  } catch (error) {
    return (error as Error).message.includes('transfer');
  }
}
