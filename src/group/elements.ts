// What a collective's buffers hold.

import { types } from 'node:util';
import type { ForeignMemory } from '../api/index.ts';
import { checkChoice, wrongType } from '../common/arguments.ts';
import { asView } from '../common/bytes.ts';
import { checkForeign, isForeign } from '../common/foreign.ts';
import type { Lease } from '../common/lease.ts';
import * as raw from '../raw/index.ts';
import * as ucc from '../raw/ucc.ts';

export type ElementType =
  | `${'int' | 'uint'}${8 | 16 | 32 | 64}`
  | 'float16'
  | 'bfloat16'
  | 'float32'
  | 'float64';

/** Foreign memory with an element type. Its `length` is in bytes. */
export interface ForeignArray extends ForeignMemory {
  type: ElementType;
}

export type GroupData = NodeJS.TypedArray | ForeignArray;

interface ArrayClass {
  new (room: number | ArrayBuffer): NodeJS.TypedArray;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): NodeJS.TypedArray;
  readonly BYTES_PER_ELEMENT: number;
}

export interface Element {
  readonly name: ElementType;
  readonly datatype: number;
  /** The typed array that holds its bits. */
  readonly Array: ArrayClass;
  /** Whether that array has each value as a number. */
  readonly fitsDouble: boolean;
}

export const ELEMENTS = (
  [
    { name: 'int8', datatype: ucc.UCC_DT_INT8, Array: Int8Array },
    { name: 'uint8', datatype: ucc.UCC_DT_UINT8, Array: Uint8Array },
    { name: 'int16', datatype: ucc.UCC_DT_INT16, Array: Int16Array },
    { name: 'uint16', datatype: ucc.UCC_DT_UINT16, Array: Uint16Array },
    { name: 'int32', datatype: ucc.UCC_DT_INT32, Array: Int32Array },
    { name: 'uint32', datatype: ucc.UCC_DT_UINT32, Array: Uint32Array },
    { name: 'int64', datatype: ucc.UCC_DT_INT64, Array: BigInt64Array },
    { name: 'uint64', datatype: ucc.UCC_DT_UINT64, Array: BigUint64Array },
    { name: 'float16', datatype: ucc.UCC_DT_FLOAT16, Array: Uint16Array },
    { name: 'bfloat16', datatype: ucc.UCC_DT_BFLOAT16, Array: Uint16Array },
    { name: 'float32', datatype: ucc.UCC_DT_FLOAT32, Array: Float32Array },
    { name: 'float64', datatype: ucc.UCC_DT_FLOAT64, Array: Float64Array },
  ] as const
).map((element): Element => ({ ...element, fitsDouble: !/int64|float16/.test(element.name) }));

const NAMES = ELEMENTS.map(({ name }) => name);
export const named = (name: ElementType): Element => ELEMENTS[NAMES.indexOf(name)]!;

const BY_CLASS = new Map<string, Element>([
  ...ELEMENTS.filter(({ name }) => !name.endsWith('float16')).map(
    (element) => [element.Array.name, element] as const,
  ),
  ['Uint8ClampedArray', named('uint8')],
  ['Float16Array', named('float16')],
]);

const MEMORY_TYPES = {
  host: ucc.UCC_MEMORY_TYPE_HOST,
  cuda: ucc.UCC_MEMORY_TYPE_CUDA,
  'cuda-managed': ucc.UCC_MEMORY_TYPE_CUDA_MANAGED,
  rocm: ucc.UCC_MEMORY_TYPE_ROCM,
  'rocm-managed': ucc.UCC_MEMORY_TYPE_ROCM_MANAGED,
  unknown: ucc.UCC_MEMORY_TYPE_UNKNOWN,
};

/** A buffer that has been checked. */
export interface Elements {
  /** What the caller gave, or gets. */
  readonly data: GroupData;
  /** The same, unless it is foreign. */
  readonly view: NodeJS.TypedArray | undefined;
  readonly start: NodeJS.TypedArray | bigint;
  readonly element: Element;
  readonly count: number;
  readonly bytes: number;
  /** UCC's number for it. */
  readonly memoryType: number;
  /** For a GPU's memory that we have allocated. */
  readonly lease?: Lease | undefined;
}

export function ofView(view: NodeJS.TypedArray, element: Element): Elements {
  const { length: count, byteLength: bytes } = view;
  return { data: view, view, start: view, element, count, bytes, memoryType: ucc.UCC_MEMORY_TYPE_HOST };
}

/** `reachable` has a bit for each of UCX's memory types that this machine has. */
export function elementsOf(name: string, data: unknown, type: unknown, reachable: number): Elements {
  const wanted = type === undefined ? undefined : named(checkChoice('type', type, NAMES));
  if (types.isTypedArray(data)) {
    asView(name, data);
    const own = BY_CLASS.get(data[Symbol.toStringTag])!;
    if (wanted && wanted !== own && !(own.name === 'uint16' && wanted.Array === own.Array))
      throw new TypeError(`${name} is a ${data[Symbol.toStringTag]}, which cannot hold ${wanted.name}`);
    return ofView(data, wanted ?? own);
  }
  if (!isForeign(data)) throw wrongType(name, 'a typed array, or foreign memory with a type', data);
  const element = named(checkChoice(`${name}.type`, (data as ForeignArray).type, NAMES));
  if (wanted && wanted !== element)
    throw new TypeError(`${name}.type is ${element.name}, but type is ${wanted.name}`);
  const { pointer, length: bytes, lease } = checkForeign(name, data, reachable, name === 'into');
  const size = element.Array.BYTES_PER_ELEMENT;
  if (bytes % size !== 0 || pointer % BigInt(size) !== 0n)
    throw new RangeError(
      `The pointer and length of ${name} must be multiples of ${size}, the size of ${element.name}`,
    );
  const memoryType =
    MEMORY_TYPES[reachable === 1 << raw.UCS_MEMORY_TYPE_HOST ? 'host' : (data.memoryType ?? 'host')];
  return {
    data: data as ForeignArray,
    view: undefined,
    start: pointer,
    lease,
    element,
    count: bytes / size,
    bytes,
    memoryType,
  };
}

export const isFloat = ({ name }: Element): boolean => name.includes('float');
export const isOnHost = ({ memoryType }: Elements): boolean => memoryType === ucc.UCC_MEMORY_TYPE_HOST;

/** A new array of the same class, of that many elements or over that memory. */
export function allocateLike({ view, element }: Elements, room: number | ArrayBuffer): Elements {
  if (Buffer.isBuffer(view))
    return ofView(typeof room === 'number' ? Buffer.alloc(room) : Buffer.from(room), element);
  const Class = view ? (Reflect.get(globalThis, view[Symbol.toStringTag]) as ArrayClass) : element.Array;
  return ofView(new Class(room), element);
}

/** An array of our own. */
export const ownElements = (view: NodeJS.TypedArray): Elements =>
  ofView(view, BY_CLASS.get(view[Symbol.toStringTag])!);

/** `count` elements, from the one at `first`. */
export function partOf(elements: Elements, first: number, count: number): Elements {
  const { view, element } = elements;
  if (count === elements.count) return elements;
  if (view) return ofView(view.subarray(first, first + count), element);
  const size = element.Array.BYTES_PER_ELEMENT;
  const [start, bytes] = [(elements.start as bigint) + BigInt(first * size), count * size];
  const data = { ...(elements.data as ForeignArray), pointer: start, length: bytes };
  return { ...elements, data, start, count, bytes };
}

/** JavaScript's memory as an array of that class, without a copy. */
export function arrayOf({ view, bytes, element }: Elements, Class = element.Array): NodeJS.TypedArray {
  if (view!.constructor === Class) return view!;
  return new Class(view!.buffer as ArrayBuffer, view!.byteOffset, bytes / Class.BYTES_PER_ELEMENT);
}

export const startOf = ({ start }: Elements): bigint =>
  typeof start === 'bigint' ? start : raw.addressOf(start);

export function overlap(a: Elements, b: Elements): boolean {
  if (a.bytes === 0 || b.bytes === 0) return false;
  const distance = startOf(b) - startOf(a);
  return distance < a.bytes && -distance < b.bytes;
}

/** A buffer as UCC's `info`, of elements to compute with. */
export function typed({ start, count, element, memoryType }: Elements) {
  return { info: { buffer: start, count, datatype: element.datatype, mem_type: memoryType } };
}

/** The same of bytes, which UCC can move whatever they mean. */
export function untyped({ start, bytes, memoryType }: Elements) {
  return { info: { buffer: start, count: bytes, datatype: ucc.UCC_DT_UINT8, mem_type: memoryType } };
}
