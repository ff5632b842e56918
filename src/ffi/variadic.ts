// The arguments after a `...`, whose types the caller names.

import koffi, { type TypeObject } from 'koffi';
import { elementChecks, elements, type Element } from './arguments.ts';
import { widen } from './call.ts';
import type { Native } from './library.ts';

/** Each further argument is koffi's name for its type, then its value. */
export type Variadic = [] | [type: string | TypeObject, value: unknown, ...more: unknown[]];

/** Nothing for a string, a record or `void`. */
function elementOf({ primitive }: TypeObject): Element | undefined {
  const name = primitive.toLowerCase().replace('float32', 'float').replace('float64', 'double');
  return Object.hasOwn(elementChecks, name) ? (name as Element) : undefined;
}

/** Passes them as C would pass values of those types, and fills an array that stands for a pointer. */
export function callVariadic<Result>(
  native: Native,
  name: string,
  fixed: unknown[],
  rest: unknown[],
): Result {
  if (rest.length % 2 !== 0)
    throw new TypeError(`${name} takes each further argument as a type, then a value`);
  const passed = [...fixed];
  const wide: unknown[] = [];
  for (let index = 0; index < rest.length; index += 2) {
    const [spec, value] = [rest[index] as string | TypeObject, rest[index + 1]];
    const label = `${name}.arg${fixed.length + index / 2}`;
    const type = koffi.type(spec);
    const element = elementOf(type);
    const pointee = type.ref && elementOf(type.ref);
    if (pointee && Array.isArray(value)) {
      const isConst = typeof spec === 'string' && /^const [\w ]+\*$/.test(spec.trim());
      passed.push(isConst ? type : koffi.inout(type), elements(value, pointee, 1, label));
      if (!isConst && pointee.endsWith('64') && !type.name.includes('size_t')) wide.push(value);
    } else if (element && element !== 'pointer') {
      // C promotes what is narrower than an int or a double.
      const checked = elementChecks[element](value, label);
      if (element === 'float') passed.push('double', Math.fround(checked as number));
      else passed.push(...(type.size < 4 ? ['int', Number(checked)] : [type, checked]));
    } else {
      passed.push(spec, value);
    }
  }
  const result = native<Result>(...passed);
  wide.forEach(widen);
  return result;
}
