// What a reduction needs on top of UCC's own arithmetic.

import { checkChoice } from '../common/arguments.ts';
import * as ucc from '../raw/ucc.ts';
import type { Steps } from './calls.ts';
import { arrayOf, copyOf, isFloat, isOnHost, named, type Element, type Elements } from './elements.ts';

/** `'and'`, `'or'` and `'xor'` are bitwise, for integers. `'mean'` is for floats. */
export type ReduceOp = 'sum' | 'product' | 'min' | 'max' | 'mean' | 'and' | 'or' | 'xor';

const OPERATIONS: Record<ReduceOp, number> = {
  sum: ucc.UCC_OP_SUM,
  product: ucc.UCC_OP_PROD,
  min: ucc.UCC_OP_MIN,
  max: ucc.UCC_OP_MAX,
  mean: ucc.UCC_OP_AVG,
  and: ucc.UCC_OP_BAND,
  or: ucc.UCC_OP_BOR,
  xor: ucc.UCC_OP_BXOR,
};
const NAMES = Object.keys(OPERATIONS) as ReduceOp[];

/** Given a pair that it lacks, UCC reports success and leaves wrong data. */
export function operationOn({ element }: Elements, given: unknown = 'sum'): ReduceOp {
  const op = checkChoice('op', given, NAMES);
  if (element.name === 'float16') throw new TypeError('UCC cannot reduce float16; use bfloat16 or float32');
  if (isFloat(element) ? ['and', 'or', 'xor'].includes(op) : op === 'mean')
    throw new TypeError(
      `UCC cannot apply '${op}' to ${element.name}; it is for ${op === 'mean' ? 'floats' : 'integers'}`,
    );
  return op;
}

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

function toBfloat16(value: number): number {
  float[0] = value;
  return floatBits[0]! >>> 16;
}

function fromBfloat16(bits: number): number {
  floatBits[0] = bits << 16;
  return float[0]!;
}

/** The element that changes no result. */
export function identityOf(element: Element, op: ReduceOp): number | bigint {
  if (isFloat(element)) {
    const value = op === 'product' ? 1 : op === 'min' ? Infinity : op === 'max' ? -Infinity : -0;
    return element.name === 'bfloat16' ? toBfloat16(value) : value;
  }
  const bits = BigInt(8 * element.Array.BYTES_PER_ELEMENT);
  const least = element.name.startsWith('u') ? 0n : -(1n << (bits - 1n));
  const value = { product: 1n, and: -1n, max: least, min: least - 1n }[op as string] ?? 0n;
  return bits === 64n ? value : Number(value);
}

/** By size in bytes: the integer of that size, and the highest word of infinity. */
const FLOATS = {
  2: { integer: named('int16'), infinity: 0x7f80 },
  4: { integer: named('int32'), infinity: 0x7f80_0000 },
  8: { integer: named('int64'), infinity: 0x7ff0_0000 },
};

const layoutOf = ({ element }: Elements) => FLOATS[element.Array.BYTES_PER_ELEMENT as keyof typeof FLOATS];

/** Turns floats into integers of the same order, or back. With `nanWins`, a NaN becomes the integer that wins that. */
function reorder(elements: Elements, nanWins?: 'min' | 'max'): void {
  const { infinity } = layoutOf(elements);
  const size = elements.element.Array.BYTES_PER_ELEMENT;
  const words = arrayOf(elements, size === 2 ? Int16Array : Int32Array) as Int32Array;
  const magnitude = size === 2 ? 0x7fff : 0x7fff_ffff;
  const isWide = size === 8;
  for (let at = isWide ? 1 : 0; at < words.length; at += isWide ? 2 : 1) {
    let high = words[at]!;
    let low = isWide ? words[at - 1]! : 0;
    if (nanWins && (high & magnitude) + (low === 0 ? 0 : 1) > infinity) {
      high = nanWins === 'max' ? magnitude : -1;
      low = -1;
    }
    const sign = high >> 31;
    words[at] = high ^ (sign & magnitude);
    if (isWide) words[at - 1] = low ^ sign;
  }
}

export function divide(sums: Elements, count: number): void {
  const values = arrayOf(sums) as Float64Array;
  const isBfloat16 = sums.element.name === 'bfloat16';
  for (let at = 0; at < values.length; at++)
    values[at] = isBfloat16 ? toBfloat16(fromBfloat16(values[at]!) / count) : values[at]! / count;
}

/** Runs one of UCC's reductions. `target` is undefined on a rank that gets no result. */
type Reducer = (source: Elements, target: Elements | undefined, operation: number) => Steps<void>;

/** Has `reducer` give what `op` means here. A mean is of `count` values. */
export function* compute(
  op: ReduceOp,
  source: Elements,
  target: Elements | undefined,
  count: number,
  reducer: Reducer,
): Steps<void> {
  const isOurs = isOnHost(source) && isFloat(source.element);
  if (isOurs && op === 'mean') {
    // UCC's own scales each addend, which rounds more often.
    yield* reducer(source, target, OPERATIONS.sum);
    if (target) divide(target, count);
  } else if (isOurs && (op === 'min' || op === 'max')) {
    // UCC compares floats with < and >, so a NaN wins or loses by its place, and may take a number with it.
    const element = layoutOf(source).integer;
    const ordered = source === target ? source : copyOf(source);
    const keys = { ...ordered, element };
    reorder(ordered, op);
    yield* reducer(keys, source === target ? keys : target && { ...target, element }, OPERATIONS[op]);
    if (target) reorder(target);
  } else {
    yield* reducer(source, target, OPERATIONS[op]);
  }
}
