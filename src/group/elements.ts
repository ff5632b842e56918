// What a collective's buffers hold, and what UCC can compute with that.

import { types } from 'node:util';
import type { ForeignMemory } from '../api/index.ts';
import { checkChoice, wrongType } from '../common/arguments.ts';
import { asView } from '../common/bytes.ts';
import { checkForeign, isForeign } from '../common/foreign.ts';
import * as raw from '../raw/index.ts';
import * as ucc from '../raw/ucc.ts';

export type ElementType =
  | `${'int' | 'uint'}${8 | 16 | 32 | 64}`
  | 'float16'
  | 'bfloat16'
  | 'float32'
  | 'float64';

/** `'and'`, `'or'` and `'xor'` are bitwise. */
export type ReduceOp = 'sum' | 'product' | 'min' | 'max' | 'and' | 'or' | 'xor';

/** Foreign memory with an element type. Its `length` is in bytes. */
export interface ForeignArray extends ForeignMemory {
  type: ElementType;
}

export type GroupData = NodeJS.TypedArray | ForeignArray;

type ArrayClass = (new (length: number) => NodeJS.TypedArray) & { readonly BYTES_PER_ELEMENT: number };

export interface Element {
  readonly name: ElementType;
  readonly datatype: number;
  /** The typed array that holds its bits. */
  readonly Array: ArrayClass;
}

const ELEMENTS: Element[] = [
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
];

const NAMES = ELEMENTS.map(({ name }) => name);
const named = (name: ElementType): Element => ELEMENTS[NAMES.indexOf(name)]!;

const BY_CLASS = new Map<string, Element>([
  ...ELEMENTS.filter(({ name }) => !name.endsWith('float16')).map(
    (element) => [element.Array.name, element] as const,
  ),
  ['Uint8ClampedArray', named('uint8')],
  ['Float16Array', named('float16')],
]);

const OPERATIONS: Record<ReduceOp, number> = {
  sum: ucc.UCC_OP_SUM,
  product: ucc.UCC_OP_PROD,
  min: ucc.UCC_OP_MIN,
  max: ucc.UCC_OP_MAX,
  and: ucc.UCC_OP_BAND,
  or: ucc.UCC_OP_BOR,
  xor: ucc.UCC_OP_BXOR,
};
const OPERATION_NAMES = Object.keys(OPERATIONS) as ReduceOp[];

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
}

function ofView(view: NodeJS.TypedArray, element: Element): Elements {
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
  const { pointer, length: bytes } = checkForeign(name, data, reachable, name === 'into');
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
    element,
    count: bytes / size,
    bytes,
    memoryType,
  };
}

/** What names an allreduce's persistent request, on every rank alike. */
export function shapeOf({ datatype }: Element, count: number, operation: number): number {
  return (count * 256 + datatype) * ucc.UCC_OP_LAST + operation;
}

/** The same, before any check. What is no typed array, or no operation, has none. */
export function uncheckedShapeOf(data: unknown, op: unknown): number {
  const element = ArrayBuffer.isView(data) && BY_CLASS.get((data as NodeJS.TypedArray)[Symbol.toStringTag]);
  const operation = op === undefined ? ucc.UCC_OP_SUM : OPERATIONS[op as ReduceOp];
  return element && typeof operation === 'number'
    ? shapeOf(element, (data as NodeJS.TypedArray).length, operation)
    : -1;
}

/** A new array of the same class. */
export function allocateLike({ view, element }: Elements, count: number): Elements {
  if (Buffer.isBuffer(view)) return ofView(Buffer.alloc(count), element);
  const Class = view ? (Reflect.get(globalThis, view[Symbol.toStringTag]) as ArrayClass) : element.Array;
  return ofView(new Class(count), element);
}

/** The first `count` elements. */
export function truncated(elements: Elements, count: number): Elements {
  const { view, element } = elements;
  if (count === elements.count) return elements;
  if (view) return ofView(view.subarray(0, count), element);
  const bytes = count * element.Array.BYTES_PER_ELEMENT;
  return { ...elements, data: { ...(elements.data as ForeignArray), length: bytes }, count, bytes };
}

/** Host memory as bytes, without a copy. */
export function bytesOf({ start, bytes }: Elements): Uint8Array {
  if (typeof start !== 'bigint') return new Uint8Array(start.buffer, start.byteOffset, bytes);
  return bytes === 0 ? new Uint8Array(0) : new Uint8Array(raw.viewOf(start, bytes));
}

export function overlap(a: Elements, b: Elements): boolean {
  const addressOf = ({ start }: Elements) => (typeof start === 'bigint' ? start : raw.addressOf(start));
  if (a.bytes === 0 || b.bytes === 0) return false;
  const distance = addressOf(b) - addressOf(a);
  return distance < a.bytes && -distance < b.bytes;
}

/** UCC's number for an operation. Given a pair that it lacks, UCC reports success and leaves wrong data. */
export function operationOn({ element: { name } }: Elements, op: unknown): number {
  const operation = op === undefined ? 'sum' : checkChoice('op', op, OPERATION_NAMES);
  if (name === 'float16') throw new TypeError('UCC cannot reduce float16; use bfloat16 or float32');
  if (op !== undefined && ['and', 'or', 'xor'].includes(operation) && name.includes('float'))
    throw new TypeError(`UCC cannot apply '${operation}' to ${name}; it is for integers`);
  return OPERATIONS[operation];
}
