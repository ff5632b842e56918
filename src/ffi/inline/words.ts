// C's 64-bit arithmetic, for translated inline functions. It stays with numbers for as long as they are exact.

/**
 * The 64 bits of an integer or a pointer, read as signed whatever its C type: a number if that is a safe
 * integer, else a bigint. Each value has one form, so `===` and `<` work on words.
 */
export type Word = number | bigint;

const LIMIT = Number.MAX_SAFE_INTEGER;
const HALF = 2 ** 32;

const isSafe = (value: number): boolean => value <= LIMIT && value >= -LIMIT;
const isSmall = (value: Word): value is number => typeof value === 'number' && (value | 0) === value;

/** The low 64 bits of any integer. */
export function word(value: number | bigint): Word {
  const near = Number(value);
  if (isSafe(near)) return near + 0;
  const wrapped = BigInt.asIntN(64, BigInt(value));
  return isSafe(Number(wrapped)) ? Number(wrapped) : wrapped;
}

export function joinHalves(high: number, low: number): Word {
  const sum = high * HALF + low;
  return isSafe(sum) ? sum : (BigInt(high) << 32n) + BigInt(low);
}

export const signed = (a: Word): bigint => BigInt(a);
export const unsigned = (a: Word): bigint => BigInt.asUintN(64, BigInt(a));
export const pointer = (a: Word): bigint | null => (a === 0 ? null : unsigned(a));

/** The low 32 bits, as an `int`. */
export const low = (a: Word): number => (typeof a === 'number' ? a | 0 : Number(BigInt.asIntN(32, a)));

export function add(a: Word, b: Word): Word {
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a + b)) return a + b;
  return word(BigInt(a) + BigInt(b));
}

export function subtract(a: Word, b: Word): Word {
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a - b)) return a - b;
  return word(BigInt(a) - BigInt(b));
}

export function multiply(a: Word, b: Word): Word {
  // Adding 0 turns -0 into 0.
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a * b)) return a * b + 0;
  return word(BigInt(a) * BigInt(b));
}

/** In C, dividing by zero ends the process. */
export function divisor<T extends Word>(b: T): T {
  if (b === 0) throw new RangeError('Division by zero');
  return b;
}

export const divide = (a: Word, b: Word): Word => word(BigInt(a) / BigInt(b));
export const divideUnsigned = (a: Word, b: Word): Word => word(unsigned(a) / unsigned(b));
export const remainder = (a: Word, b: Word): Word => word(BigInt(a) % BigInt(b));
export const remainderUnsigned = (a: Word, b: Word): Word => word(unsigned(a) % unsigned(b));

export const and = (a: Word, b: Word): Word =>
  isSmall(a) && isSmall(b) ? a & b : word(BigInt(a) & BigInt(b));
export const or = (a: Word, b: Word): Word =>
  isSmall(a) && isSmall(b) ? a | b : word(BigInt(a) | BigInt(b));
export const xor = (a: Word, b: Word): Word =>
  isSmall(a) && isSmall(b) ? a ^ b : word(BigInt(a) ^ BigInt(b));

export function shiftLeft(a: Word, count: number): Word {
  return count < 31 && count >= 0 ? multiply(a, 1 << count) : word(BigInt(a) << BigInt(count & 63));
}

export function shiftRight(a: Word, count: number): Word {
  return typeof a === 'number' ? Math.floor(a / 2 ** (count & 63)) : word(a >> BigInt(count & 63));
}

export function shiftRightUnsigned(a: Word, count: number): Word {
  return a >= 0 ? shiftRight(a, count) : word(unsigned(a) >> BigInt(count & 63));
}

/** `a < b` for unsigned words. */
export function isBelow(a: Word, b: Word): boolean {
  return a < 0 === b < 0 ? a < b : b < 0;
}

/** A floating-point number without its fraction. */
export function truncate(value: number): Word {
  if (!(Math.abs(value) < 2 ** 64)) throw new RangeError(`${value} does not fit in an integer`);
  return word(Math.trunc(value));
}

export const toDouble = (value: number | bigint): number => Number(value);

export function toFloat(value: number | bigint): number {
  if (typeof value === 'number') return Math.fround(value);
  // Rounding to a double first could round twice, unless the bits that it drops leave a trace.
  const isExact = isSafe(Number(value)) || (value & 0xfffn) === 0n;
  return Math.fround(Number(isExact ? value : (value & ~0xfffn) | 0x800n));
}

export const multiplyInt = Math.imul;

const digitsOf = (a: Word, bits: number) => BigInt.asUintN(bits, BigInt(a)).toString(2).padStart(bits, '0');

export const countOnes = (a: Word, bits: number): number => digitsOf(a, bits).replaceAll('0', '').length;
export const leadingZeros = (a: Word, bits: number): number => `${digitsOf(a, bits)}1`.indexOf('1');
export const trailingZeros = (a: Word, bits: number): number => bits - 1 - digitsOf(a, bits).lastIndexOf('1');
export const firstOne = (a: Word, bits: number): number => (a === 0 ? 0 : trailingZeros(a, bits) + 1);

export function swapBytes(a: Word, bits: number): Word {
  return word(BigInt(`0b${digitsOf(a, bits).match(/.{8}/g)!.reverse().join('')}`));
}
