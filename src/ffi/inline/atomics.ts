// C's atomic operations. JavaScript has only sequentially consistent ones, which meet every weaker order.

import { addressAt, windowOf, within } from '../memory.ts';
import { word, type Word } from './words.ts';

const ARRAYS = { 1: Int8Array, 2: Int16Array, 4: Int32Array, 8: BigInt64Array };

type Size = keyof typeof ARRAYS;
type Operation = 'load' | 'store' | 'exchange' | 'add' | 'sub' | 'and' | 'or' | 'xor' | 'compareExchange';

const arrays = new WeakMap<DataView, Partial<Record<Size, ArrayBufferView>>>();

/** Gives the value from before the operation, as a signed one. */
export function atomic(operation: Operation, size: Size, pointer: Word, ...operands: Word[]): Word {
  const address = addressAt(pointer, 0);
  const view = windowOf(address);
  if (address % size !== 0) throw new RangeError(`An atomic of ${size} bytes must be aligned to that`);
  const known = arrays.get(view) ?? arrays.set(view, {}).get(view)!;
  const array = (known[size] ??= new ARRAYS[size](view.buffer as ArrayBuffer));
  const values = size === 8 ? operands.map(BigInt) : operands;
  return word(Reflect.apply(Atomics[operation], undefined, [array, within(address) / size, ...values]));
}

let gate: Int32Array | undefined;

/** No access passes such a store followed by such a load, in either direction. */
export function fence(): void {
  Atomics.store((gate ??= new Int32Array(1)), 0, 0);
  Atomics.load(gate, 0);
}
