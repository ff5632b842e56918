// How a C type appears in TypeScript and to koffi. That depends on which way the value travels.

import { runsOf } from '../analyze/by-value.ts';
import { shapeOfDeclaration } from '../analyze/compare.ts';
import { resolve, type CType, type Declarations, type RecordDeclaration, type Scalar } from '../model.ts';
import { quote, type Module } from './module.ts';

type PointerType = Extract<CType, { pointer: CType }>;

/** A type as a call sees it. */
export type Passing =
  | { as: 'void' | 'string' }
  | { as: 'scalar'; scalar: Scalar }
  /** A pointer that only the library makes or looks behind. */
  | { as: 'handle' }
  | { as: 'data' }
  /** A pointer to a record, or the record itself. */
  | { as: 'record' | 'value'; name: string }
  | { as: 'elements'; element: CType; isConst: boolean };

export const is64Bit = (scalar: Scalar): boolean => /64$|size$/.test(scalar);
export const isBigInt = (scalar: Scalar): boolean => scalar.endsWith('64');
export const holdsBigInt = (passing: Passing): boolean => passing.as === 'scalar' && isBigInt(passing.scalar);
const nameOf = (type: CType) => (typeof type === 'object' && 'named' in type ? type.named : undefined);
export const isPointer = (type: CType): type is PointerType => typeof type === 'object' && 'pointer' in type;

export function passingOf(written: CType, declarations: Declarations, byteTypes: string[] = []): Passing {
  const type = resolve(written, declarations);
  if (type === 'void') return { as: 'void' };
  if (typeof type === 'string') return { as: 'scalar', scalar: type };
  if ('named' in type && declarations.get(type.named)?.kind === 'record')
    return { as: 'value', name: type.named };
  if (!isPointer(type)) return { as: 'handle' };

  const pointee = resolve(type.pointer, declarations);
  if (pointee === 'char') return { as: type.const ? 'string' : 'data' };
  const isAliased = nameOf(written) !== undefined;
  if (pointee === 'void') return { as: isAliased ? 'handle' : 'data' };
  const name = nameOf(pointee);
  const declaration = name ? declarations.get(name) : undefined;
  const kind = declaration?.kind;
  // Its typedef is the only way to pass what its `create` makes.
  if (name && declaration?.kind === 'record' && (declaration.isPointee || declaration.isForeign))
    return { as: 'record', name };
  if (name && kind !== 'callback') {
    return isAliased || (kind === 'opaque' && !byteTypes.includes(name))
      ? { as: 'handle' }
      : { as: 'record', name };
  }
  if (typeof pointee === 'object' && !name && !isPointer(pointee)) return { as: 'data' };
  return { as: 'elements', element: type.pointer, isConst: type.const ?? false };
}

export function passingIn(module: Module, type: CType): Passing {
  return passingOf(type, module.bindings.declarations, module.bindings.target.byteTypes);
}

/** The type of a value that C hands over, leaving NULL aside. */
export function valueType(module: Module, type: CType): string {
  const name = nameOf(type);
  if (name) return module.use(name);
  const passing = passingIn(module, type);
  if (passing.as === 'void' || passing.as === 'string') return passing.as;
  if (passing.as === 'scalar') {
    if (passing.scalar === 'bool') return 'boolean';
    return isBigInt(passing.scalar) ? 'bigint' : 'number';
  }
  const pointee = isPointer(type) && passing.as !== 'data' ? nameOf(type.pointer) : undefined;
  return pointee ? module.runtimeType('PointerTo', module.use(pointee)) : module.runtimeType('Pointer');
}

/** The type of a result, or of a callback's argument. */
export function outputType(module: Module, type: CType): string {
  const { as } = passingIn(module, type);
  return valueType(module, type) + (as === 'void' || as === 'scalar' || as === 'value' ? '' : ' | null');
}

/** The types of the constants, such as `SQLITE_TRANSIENT`, that C lets pass for this function pointer. */
export function standIns(module: Module, type: CType): string[] {
  const { declarations, families } = module.bindings;
  const shapeOf = (name = '') => {
    const declaration = declarations.get(name);
    return declaration?.kind === 'callback' && shapeOfDeclaration(declaration, declarations);
  };
  const own = families.pointerTypes.length > 0 && shapeOf(nameOf(type));
  const alike = own
    ? families.pointerTypes.filter((name) => name !== nameOf(type) && shapeOf(name) === own)
    : [];
  return alike.map((name) => module.use(name));
}

/** The type of an argument, or of a field's initial value. With `arrays`, pointers to scalars take an array. */
export function inputType(module: Module, type: CType, arrays: boolean): string {
  const passing = passingIn(module, type);
  switch (passing.as) {
    case 'scalar':
      if (!is64Bit(passing.scalar)) return valueType(module, type);
      return ofFamilies(module, [module.bindings.families.enumOf(type) ?? []].flat(), 'number | bigint');
    case 'value':
      return `${module.use(passing.name)} | ${module.runtimeType('InitOf', `typeof ${module.use(passing.name, true)}`)}`;
    case 'record':
      return module.runtimeType('Ref', module.use(passing.name));
    case 'data':
      return module.runtimeType('Data');
    case 'elements':
      if (!arrays) return module.runtimeType('Data');
      return module.runtimeType(passing.isConst ? 'In' : 'Out', elementType(module, passing));
    default:
      return [...standIns(module, type), outputType(module, type)].join(' | ');
  }
}

/** A type that takes plain numbers and the constants of these families, and those of no other. */
export function ofFamilies(module: Module, families: string[], type: string): string {
  if (families.length === 0) return type;
  return `${module.helperType('Of')}<${families.map(quote).join(' | ')}${type === 'number' ? '' : `, ${type}`}>`;
}

/** The run time's means to pass a record by value. */
export function byValueOf(module: Module, name: string): string {
  const { declarations } = module.bindings;
  const runs = runsOf(declarations.get(name) as RecordDeclaration, declarations) as Exclude<
    ReturnType<typeof runsOf>,
    string
  >;
  const list = runs.map(([element, length]) => `[${quote(element)}, ${length}]`);
  return `${module.helper('byValue')}(${module.use(name, true)}, ${list.join(', ')})`;
}

export function elementType(module: Module, { element }: Extract<Passing, { as: 'elements' }>): string {
  const passing = passingIn(module, element);
  if (passing.as === 'string') return `string | ${module.runtimeType('Pointer')} | null`;
  return passing.as === 'scalar' && isBigInt(passing.scalar)
    ? 'number | bigint'
    : outputType(module, element);
}

const koffiNames: Partial<Record<Scalar, string>> = { size: 'size_t', ssize: 'intptr_t' };

/** The name of the koffi type that a value is passed as. */
export function koffiName(passing: Passing): string {
  if (passing.as === 'scalar') return koffiNames[passing.scalar] ?? passing.scalar;
  if (passing.as === 'void') return 'void';
  return passing.as === 'string' ? 'str' : 'void *';
}

/** The expression for a parameter's koffi type, when it may be given as an array. */
export function koffiParameter(module: Module, passing: Passing): string {
  if (passing.as === 'value') return `${byValueOf(module, passing.name)}.type`;
  if (passing.as !== 'elements') return quote(koffiName(passing));
  const element = passingIn(module, passing.element);
  const name = element.as === 'scalar' ? koffiName(element) : 'void *';
  return passing.isConst ? quote(`${name} *`) : `${module.runtime('inout')}(${quote(name)})`;
}
