import { inspect } from 'node:util';

const MAX_UINT64 = 2n ** 64n - 1n;
export const MAX_TIMER_MS = 2 ** 31 - 1;

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  const shown = inspect(value, { depth: 0, maxArrayLength: 4, maxStringLength: 40, breakLength: Infinity });
  return new TypeError(`${name} must be ${expected}; got ${shown}`);
}

export function checkInteger(name: string, value: unknown, min = 0, max = Number.MAX_SAFE_INTEGER): number {
  if (typeof value !== 'number') throw wrongType(name, 'a number', value);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be an integer from ${min} to ${max}; got ${value}`);
}

export function checkUint64(name: string, value: unknown): number | bigint {
  if (typeof value === 'number') return checkInteger(name, value);
  if (typeof value !== 'bigint') throw wrongType(name, 'a bigint or a safe integer', value);
  if (BigInt.asUintN(64, value) === value) return value;
  throw new RangeError(`${name} must be from 0 to ${MAX_UINT64}; got ${value}`);
}

export function checkChoice<T>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw wrongType(name, `one of ${choices.map((choice) => inspect(choice)).join(', ')}`, value);
}

/** Milliseconds, where `Infinity` means no deadline. */
export function checkTimeout(value: unknown): number {
  return value === Infinity ? value : checkInteger('timeout', value, 0, MAX_TIMER_MS);
}

/** Catches `receive(buffer)` and the like, which would otherwise be ignored. */
export function checkOptions(options: unknown): void {
  if (options === undefined) return;
  if (
    typeof options !== 'object' ||
    options === null ||
    'byteLength' in options ||
    'length' in options ||
    'aborted' in options
  ) {
    throw wrongType('options', 'an object such as {signal}', options);
  }
}

/** For set-up calls, where a misspelt option would quietly leave a default in force. */
export function checkOptionNames(options: object | undefined, known: readonly string[]): void {
  checkOptions(options);
  for (const name of Object.keys(options ?? {})) {
    if (!known.includes(name))
      throw new TypeError(`Unknown option '${name}'; the options are ${known.join(', ')}`);
  }
}
