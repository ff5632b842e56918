// Checks what goes to C. koffi would cut a value that does not fit, and let C run past the end of an array.

import { scalarSizes } from './layout.ts';
import { kindOf } from './pointer.ts';

type Integer = number | bigint;

export function mistyped(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} takes ${expected}, not ${kindOf(value)}`);
}

/** An integer from `lowest` to just below `limit`. */
export function integer(value: unknown, lowest: number, limit: number, name: string): Integer {
  if (typeof value !== 'number' && typeof value !== 'bigint') throw mistyped(name, 'an integer', value);
  if (typeof value === 'number' && !Number.isSafeInteger(value))
    throw new RangeError(`${name} takes a safe integer or a bigint, not ${value}`);
  if (value < lowest || value >= limit) throw new RangeError(`${value} does not fit in ${name}`);
  return value;
}

function small(value: unknown, lowest: number, limit: number, name: string): number {
  const fits = typeof value === 'number' && (value | 0) === value && value >= lowest && value < limit;
  return fits ? value : Number(integer(value, lowest, limit, name));
}

export const int8 = (value: unknown, name: string): number => small(value, -0x80, 0x80, name) | 0;
export const uint8 = (value: unknown, name: string): number => small(value, 0, 0x100, name) | 0;
/** Whether `char` has a sign depends on the processor. */
export const char = (value: unknown, name: string): number => small(value, -0x80, 0x100, name) | 0;
export const int16 = (value: unknown, name: string): number => small(value, -0x8000, 0x8000, name) | 0;
export const uint16 = (value: unknown, name: string): number => small(value, 0, 0x10000, name) | 0;
export const int32 = (value: unknown, name: string): number =>
  small(value, -0x80000000, 0x80000000, name) | 0;
/** JavaScript's bit operators make a negative number of flags that include bit 31. */
export const uint32 = (value: unknown, name: string): number =>
  small(value, -0x80000000, 0x100000000, name) >>> 0;

export function int64(value: unknown, name: string): Integer {
  const fits = typeof value === 'bigint' ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value);
  return fits ? (value as Integer) : integer(value, -(2 ** 63), 2 ** 63, name);
}

export function uint64(value: unknown, name: string): Integer {
  const fits =
    typeof value === 'bigint'
      ? BigInt.asUintN(64, value) === value
      : Number.isSafeInteger(value) && (value as number) >= 0;
  return fits ? (value as Integer) : integer(value, 0, 2 ** 64, name);
}

/** 64 bits, with or without a sign. */
export function bits64(value: unknown, name: string): Integer {
  const fits = typeof value === 'bigint' ? BigInt.asUintN(64, value) === value : Number.isSafeInteger(value);
  return fits ? (value as Integer) : integer(value, -(2 ** 63), 2 ** 64, name);
}

export function double(value: unknown, name: string): number {
  if (typeof value !== 'number') throw mistyped(name, 'a number', value);
  return value;
}

export function bool(value: unknown, name: string): boolean {
  if (typeof value !== 'boolean') throw mistyped(name, 'a boolean', value);
  return value;
}

/** C would stop reading at a NUL. */
export function text<T>(value: T, name: string): T {
  if (typeof value === 'string' && value.includes('\0'))
    throw new TypeError(`${name} takes a string without NUL characters`);
  return value;
}

/** A view has at least so many bytes. Nothing is known of a pointer. */
export function bytes<T>(value: T, least: number, name: string): T {
  if (ArrayBuffer.isView(value) && value.byteLength < least)
    throw new RangeError(`${name} needs ${least} bytes, and was given ${value.byteLength}`);
  return value;
}

export type Element = Exclude<keyof typeof scalarSizes, 'string' | 'chars'>;

export const elementChecks: Record<Element, (value: unknown, name: string) => unknown> = {
  bool,
  char,
  int8,
  uint8,
  int16,
  uint16,
  int32,
  uint32,
  int64,
  uint64,
  float: double,
  double,
  pointer: text,
};

/** An array or a view has room for at least so many elements, and each of an array's fits. */
export function elements<T>(value: T, element: Element, least: number, name: string): T {
  if (!Array.isArray(value)) return bytes(value, least * scalarSizes[element], name);
  if (value.length < least)
    throw new RangeError(`${name} needs an array of ${least}, and was given one of ${value.length}`);
  for (const item of value) elementChecks[element](item, name);
  return value;
}
