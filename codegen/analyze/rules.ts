// Applies the fields of a target that name functions, parameters and fields by a pattern.

import {
  fieldPaths,
  GenerateError,
  resolve,
  type CType,
  type Declarations,
  type Parameter,
} from '../model.ts';
import type { Target } from '../target.ts';

const LENGTH = /^(n|len|length|size|nbytes)$|_(len|length|size)$|[a-z](Len|Length|Size)$/;

/** Whether a parameter looks like the length of the one before it. */
export function isLength(parameter: Parameter | undefined, declarations: Declarations): boolean {
  const type = parameter && resolve(parameter.type, declarations);
  return (
    type === 'size' || (typeof type === 'string' && /int|size/.test(type) && LENGTH.test(parameter!.name))
  );
}

/** The type with its text as bytes, if it is a `const char *` or an array of `char`. */
function asBytes(written: CType, declarations: Declarations): CType | undefined {
  const type = resolve(written, declarations);
  if (typeof type === 'string') return undefined;
  if ('array' in type && resolve(type.array, declarations) === 'char') return { ...type, array: 'uint8' };
  const isText = 'pointer' in type && type.const && resolve(type.pointer, declarations) === 'char';
  return isText ? { ...type, pointer: 'void' } : undefined;
}

/** Turns the text that is no C string into bytes. */
export function applyBytes(declarations: Declarations, { bytes, file }: Target): void {
  let isUsed = false;
  const ruled = (path: string, type: CType): CType => {
    const changed = bytes?.test(path) ? asBytes(type, declarations) : undefined;
    isUsed ||= changed !== undefined;
    return changed ?? type;
  };
  for (const [name, declaration] of declarations) {
    if (declaration.kind === 'record' && bytes)
      for (const [path, field] of fieldPaths(declaration)) field.type = ruled(`${name}.${path}`, field.type);
    if (declaration.kind !== 'function' && declaration.kind !== 'callback') continue;
    declaration.result = ruled(`${name}.return`, declaration.result);
    declaration.parameters.forEach((parameter, index, all) => {
      parameter.type = ruled(`${name}.${parameter.name}`, parameter.type);
      // Text that comes with a length need not end in a NUL, and may hold one.
      if (declaration.kind === 'callback' && isLength(all[index + 1], declarations))
        parameter.type = asBytes(parameter.type, declarations) ?? parameter.type;
    });
  }
  if (bytes && !isUsed)
    throw new GenerateError(`${file}: bytes (${bytes}) matches no const char * and no array of char.`);
}

/** Refuses a pattern that the bindings could not obey. */
export function checkPatterns(declarations: Declarations, { blocking, errno, file }: Target): void {
  const matching = (field: string, pattern: RegExp | undefined) => {
    const found = [...declarations].flatMap(([name, each]) =>
      each.kind === 'function' && !each.isHelper && pattern?.test(name) ? [{ name, ...each }] : [],
    );
    if (pattern && found.length === 0)
      throw new GenerateError(`${file}: ${field} (${pattern}) matches no function.`);
    return found;
  };
  matching('errno', errno);
  for (const { name, variadic, fixed, body, forward } of matching('async', blocking)) {
    const reason =
      ((variadic || fixed !== undefined) && 'is variadic') ||
      (body && !forward && 'is inline, so it runs in JavaScript') ||
      (declarations.has(`${name}_async`) && `has a namesake, ${name}_async`);
    if (reason)
      throw new GenerateError(`${file}: async matches ${name}, which ${reason}. Narrow the pattern.`);
  }
}
