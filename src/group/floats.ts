// What is done to floats before and after UCC reduces them.

import { arrayOf, named, type Elements } from './elements.ts';

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

export function toBfloat16(value: number): number {
  float[0] = value;
  return floatBits[0]! >>> 16;
}

function fromBfloat16(bits: number): number {
  floatBits[0] = bits << 16;
  return float[0]!;
}

/** By size in bytes: the integer of that size, and the highest word of infinity. */
const FLOATS = {
  2: { integer: named('int16'), infinity: 0x7f80 },
  4: { integer: named('int32'), infinity: 0x7f80_0000 },
  8: { integer: named('int64'), infinity: 0x7ff0_0000 },
};

export const layoutOf = ({ element }: Elements) =>
  FLOATS[element.Array.BYTES_PER_ELEMENT as keyof typeof FLOATS];

/** Turns floats into integers of the same order, or back. A NaN becomes the highest if `nanSign` is 1, and the lowest if it is -1. */
export function reorder(elements: Elements, nanSign: number): void {
  const { infinity } = layoutOf(elements);
  const size = elements.element.Array.BYTES_PER_ELEMENT;
  const words = arrayOf(elements, size === 2 ? Int16Array : Int32Array) as Int32Array;
  const magnitude = size === 2 ? 0x7fff : 0x7fff_ffff;
  const isWide = size === 8;
  for (let at = isWide ? 1 : 0; at < words.length; at += isWide ? 2 : 1) {
    let high = words[at]!;
    let low = isWide ? words[at - 1]! : 0;
    if (nanSign !== 0 && (high & magnitude) + (low === 0 ? 0 : 1) > infinity) {
      high = nanSign > 0 ? magnitude : -1;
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
