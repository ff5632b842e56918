// What a reduction needs on top of UCC's own arithmetic.

import { checkChoice } from '../common/arguments.ts';
import * as ucc from '../raw/ucc.ts';
import { copyOf, perform } from './background/recording.ts';
import { isFloat, isOnHost, type Element, type Elements } from './elements.ts';
import { layoutOf, toBfloat16 } from './floats.ts';
import type { Steps } from './polling.ts';

/**
 * `'and'`, `'or'` and `'xor'` are bitwise, for integers, which wrap. `'mean'` is for floats. A NaN wins a `'min'` or
 * `'max'`, as in `Math.min`, except in a device's memory, where UCC decides. UCC cannot reduce float16.
 */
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
    if (target) perform('divide', target, count);
  } else if (isOurs && (op === 'min' || op === 'max')) {
    // UCC compares floats with < and >, so a NaN wins or loses by its place, and may take a number with it.
    const element = layoutOf(source).integer;
    const ordered = source === target ? source : copyOf(source);
    const keys = { ...ordered, element };
    perform('reorder', ordered, op === 'max' ? 1 : -1);
    yield* reducer(keys, source === target ? keys : target && { ...target, element }, OPERATIONS[op]);
    if (target) perform('reorder', target, 0);
  } else {
    yield* reducer(source, target, OPERATIONS[op]);
  }
}
