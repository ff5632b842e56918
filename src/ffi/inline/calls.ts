// What a translated inline function needs from outside its own memory.

import koffi from 'koffi';
import { nativeFunctions, prototypeOf } from '../call.ts';
import type { Library, Native } from '../library.ts';
import type { Word } from './words.ts';

/** Finds the function at an address, for one call in the function `name`. */
export function indirect(
  library: Library,
  name: string,
  result: string,
  parameters: string[],
): (address: Word) => Native {
  const nativeAt = nativeFunctions(prototypeOf(result, parameters));
  return (address) => {
    if (address === 0)
      throw library.error('UNSUPPORTED', `${name} is not supported by this object: its slot is NULL`);
    return nativeAt(address);
  };
}

/** A function of another library's: one that this library loaded, or else one that the process did. */
export function foreign(library: Library, name: string, result: string, parameters: string[]): Native {
  return (library.findSymbol(name) ? library : koffi.load(null)).func(name, result, parameters);
}

export const readErrno = (): number => koffi.errno();

export function writeErrno(value: number): number {
  koffi.errno(value);
  return value;
}

/** Where C would end the process. */
export function abort(library: Library, reason: string): never {
  throw library.error('ABORTED', reason);
}
