import type { Of } from './families.ts';
import { kindOf } from './pointer.ts';

function bitsOf(value: number | bigint): bigint {
  if (typeof value === 'bigint') return value;
  if (!Number.isSafeInteger(value)) {
    throw new TypeError(`hasFlag takes integers, not ${typeof value === 'number' ? value : kindOf(value)}`);
  }
  // JavaScript's bit operators make a negative number of flags that include bit 31.
  return BigInt(value < 0 ? value >>> 0 : value);
}

/** Whether `value` has every bit of `flag`, for any mix of number and bigint. As in C, a flag of 0 is never set. */
export function hasFlag<Name extends string>(
  value: Of<Name, number | bigint>,
  flag: Of<NoInfer<Name>, number | bigint>,
): boolean {
  const wanted = bitsOf(flag);
  return (bitsOf(value) & wanted) === wanted && wanted !== 0n;
}
