// Types, and the declarations that a type can bring with it: records, enums, aliases and callbacks.

import { CursorKind, TypeKind, type Cursor, type Type } from '../clang/ast.ts';
import type { CType, Field, Layout, Scalar, Signature } from '../model.ts';
import { fieldPrototype, functionPrototype } from './prototypes.ts';
import { isTagged, type Scope } from './scope.ts';

/** Where a type is used, which gives a name and parameter names to a function pointer written in place. */
export interface Site {
  cursor: Cursor;
  name: string;
}

const systemAliases: Record<string, Scalar> = { size_t: 'size', ssize_t: 'ssize', ptrdiff_t: 'ssize' };

export function scalarOf(type: Type): Scalar | undefined {
  const { kind, size, declaration } = type.canonical;
  if (kind === TypeKind.Enum) return scalarOf(declaration.enumType);
  if (kind === TypeKind.Bool) return 'bool';
  if (kind === TypeKind.Float) return 'float';
  if (kind === TypeKind.Double) return 'double';
  if (kind === TypeKind.UnsignedPlainChar || kind === TypeKind.SignedPlainChar) return 'char';
  if (kind >= TypeKind.FirstUnsigned && kind <= TypeKind.LastUnsigned) return `uint${size * 8}` as Scalar;
  if (kind >= TypeKind.FirstSigned && kind <= TypeKind.LastSigned) return `int${size * 8}` as Scalar;
  return undefined;
}

export function parseType(scope: Scope, type: Type, site: Site): CType {
  switch (type.kind) {
    case TypeKind.Void:
      return 'void';
    case TypeKind.Typedef: {
      const typedef = type.declaration;
      if (scope.headerOf(typedef)) return { named: parseTypedef(scope, typedef) };
      return systemAliases[typedef.name] ?? parseType(scope, typedef.aliasedType, site);
    }
    case TypeKind.Pointer:
      return parsePointer(scope, type.pointee, site);
    case TypeKind.Array:
    case TypeKind.FlexibleArray:
      return { array: parseType(scope, type.element, site), length: type.length };
    case TypeKind.Record:
    case TypeKind.Enum: {
      const tagged = type.declaration;
      const isBound = isOwn(scope, tagged) || isForeign(scope, tagged);
      const name = isBound ? parseTagged(scope, tagged) : '';
      if (name) return { named: name };
      if (isBound && type.kind === TypeKind.Record) return { record: parseLayout(scope, type, site.name) };
      break;
    }
    default:
      // Sugar that libclang does not expose, such as typeof.
      if (type.canonical.kind !== type.kind) return parseType(scope, type.canonical, site);
  }
  return scalarOf(type) ?? { bytes: Math.max(0, type.size) };
}

function isOwn(scope: Scope, tagged: Cursor): boolean {
  const home = tagged.definition ?? tagged;
  return scope.headerOf(home) !== undefined || scope.sources.systemRecords.includes(tagged.name);
}

/** A `sockaddr` stands for any of its kin, and the others have nothing for a caller to see. */
const NEVER_BOUND = /^(sockaddr|_IO_FILE$|__va_list)/;

/** Whether a struct of the system's is bound because the API mentions it. */
function isForeign(scope: Scope, tagged: Cursor): boolean {
  if (!scope.sources.bindsForeignRecords || tagged.kind === CursorKind.Enum || isOwn(scope, tagged))
    return false;
  return tagged.definition !== undefined && !NEVER_BOUND.test(tagged.name);
}

export const ODD_CONVENTION = 'has a calling convention that koffi cannot follow';

export function parsePointer(scope: Scope, pointee: Type, site: Site): CType {
  if (pointee.isFunction) {
    const typedef = pointee.kind === TypeKind.Typedef ? pointee.declaration : undefined;
    if (typedef && scope.headerOf(typedef)) return { named: parseTypedef(scope, typedef) };
    return { named: parseCallback(scope, scope.unused(`${site.name}_fn`), pointee, site.cursor) };
  }
  const constness = pointee.isConst && { const: true as const };
  if (pointee.kind === TypeKind.Typedef && pointee.declaration.name === 'FILE') {
    scope.declarations.set('FILE', { kind: 'opaque', header: 'system', tag: 'FILE' });
    return { pointer: { named: 'FILE' }, ...constness };
  }
  const target = parseType(scope, pointee, site);
  return { pointer: typeof target === 'object' && 'bytes' in target ? 'void' : target, ...constness };
}

/** Declares a typedef, and returns its name. */
export function parseTypedef(scope: Scope, typedef: Cursor): string {
  const { name, aliasedType: aliased } = typedef;
  if (scope.declarations.has(name)) return name;
  const isTagType = aliased.kind === TypeKind.Record || aliased.kind === TypeKind.Enum;
  if (isTagType && isOwn(scope, aliased.declaration) && scope.nameOf(aliased.declaration) === name) {
    return parseTagged(scope, aliased.declaration);
  }
  const callee = aliased.kind === TypeKind.Pointer ? aliased.pointee : aliased;
  if (callee.isFunction) return parseCallback(scope, name, callee, typedef);

  // Declared before its type is parsed, since that can lead back here.
  const alias = { kind: 'alias' as const, ...scope.common(typedef), type: 'void' as CType };
  scope.declarations.set(name, alias);
  alias.type = parseType(scope, aliased, { cursor: typedef, name });
  return name;
}

function parseCallback(scope: Scope, name: string, type: Type, cursor: Cursor): string {
  const common = scope.common(cursor);
  // koffi can neither make nor call such a function pointer.
  const limitation = (type.isVariadic && 'is variadic') || (!type.hasUsualConvention && ODD_CONVENTION);
  scope.declarations.set(name, {
    kind: 'alias',
    ...common,
    type: { pointer: 'void' },
    ...(limitation && { limitation }),
  });
  if (limitation) return name;
  const signature = parseSignature(scope, type, { cursor, name });
  const prototype = functionPrototype(`(*${cursor.name})`, type, cursor);
  scope.declarations.set(name, { kind: 'callback', ...common, prototype, ...signature });
  return name;
}

export function parseSignature(
  scope: Scope,
  type: Type,
  { cursor, name }: Site,
  names?: string[],
): Signature {
  const types = type.parameters;
  const declared = cursor.children.filter((child) => child.kind === CursorKind.Parameter);
  const parameters = types.map((parameterType, index) => {
    const parameter = declared.length === types.length ? declared[index] : undefined;
    const parameterName = names?.[index] ?? (parameter?.name || `arg${index}`);
    const site = { cursor: parameter ?? cursor, name: `${name}_${parameterName}` };
    return { name: parameterName, type: parseParameter(scope, parameterType, site) };
  });
  const result = parseType(scope, type.result, { cursor, name: `${name}_result` });
  return { result, parameters, ...(type.isVariadic && { variadic: true }) };
}

/** C passes arrays and functions as pointers. */
function parseParameter(scope: Scope, type: Type, site: Site): CType {
  if (type.isFunction) return parsePointer(scope, type, site);
  if (!type.isArray) return parseType(scope, type, site);
  const { element, length } = type.kind === type.canonical.kind ? type : type.canonical;
  const pointer = parsePointer(scope, element, site);
  if (typeof pointer === 'string' || !('pointer' in pointer)) return pointer;
  // Where the elements have no JavaScript form, it is bytes that count.
  const isBytes = pointer.pointer === 'void' || element.isArray;
  const isConst = pointer.const ?? type.isConst;
  return {
    ...pointer,
    ...(isConst && { const: true }),
    ...(length > 0 && { length: isBytes ? type.size : length }),
  };
}

/** Declares a struct, union or enum, and returns its name. A record without one is not declared. */
export function parseTagged(scope: Scope, tagged: Cursor): string {
  const name = scope.nameOf(tagged);
  if (scope.declarations.has(name)) return name;
  const { definition } = tagged;
  const typedef = scope.typedefOf(tagged);
  const common = scope.common(definition ?? tagged, typedef);
  const tag = tagged.name || name;
  if (!definition) {
    scope.declarations.set(name, { kind: 'opaque', ...common, tag });
  } else if (tagged.kind === CursorKind.Enum) {
    parseEnum(scope, definition, name);
  } else if (name) {
    const isPointee = !typedef && !tagged.name;
    const spelling = isPointee ? `__typeof__(*(${name.replace(/^[a-z]+_/, '')})0)` : scope.spellingOf(tagged);
    // A typedef can raise the alignment of what it names.
    const { size, align } = (typedef ?? definition).type;
    const record = { kind: 'record' as const, ...common, spelling, tag, size, align, fields: [] as Field[] };
    const marks = {
      ...(isPointee && { isPointee }),
      ...(isForeign(scope, tagged) && { isForeign: true as const }),
      ...namelessBits(definition.type),
    };
    scope.declarations.set(name, Object.assign(record, marks));
    record.fields = parseFields(scope, definition.type, name.replace(/_t$/, ''), 0);
  }
  // What is declared inside a record is seen outside it too.
  if (definition && isOwn(scope, tagged))
    for (const nested of definition.children.filter(isTagged)) parseTagged(scope, nested);
  return name;
}

function parseEnum(scope: Scope, definition: Cursor, name: string): void {
  const { enumType } = definition;
  const type = scalarOf(enumType) ?? 'int32';
  const members = definition.children.filter((child) => child.kind === CursorKind.EnumConstant);
  const family = name || members[0]?.name;
  if (name) scope.declarations.set(name, { kind: 'enum', ...scope.common(definition), type });
  for (const member of members) {
    const value = type.startsWith('uint')
      ? BigInt.asUintN(enumType.size * 8, member.enumValue)
      : member.enumValue;
    const constant = { ...scope.common(member), type, value: String(value), family };
    scope.declarations.set(member.name, { kind: 'constant', ...constant });
  }
}

function parseLayout(scope: Scope, type: Type, owner: string): Layout {
  return {
    size: type.size,
    align: type.align,
    fields: parseFields(scope, type, owner, 0),
    ...namelessBits(type),
  };
}

function namelessBits(record: Type): Pick<Layout, 'hasNamelessBits'> {
  const has = (type: Type): boolean =>
    type.fields.some((field) => !field.name && (field.bitWidth > 0 || has(field.type)));
  return has(record) ? { hasNamelessBits: true } : {};
}

function parseFields(scope: Scope, record: Type, owner: string, baseBits: number): Field[] {
  return record.fields.flatMap((cursor): Field[] => {
    const { name, bitWidth } = cursor;
    const position = baseBits + cursor.bitOffset;
    // A nameless bitfield is padding. Any other nameless field is an anonymous struct or union.
    if (!name) return bitWidth >= 0 ? [] : parseFields(scope, cursor.type, owner, position);
    const type = parseType(scope, cursor.type, { cursor, name: `${owner}_${name}` });
    const bits = bitWidth >= 0 && { bits: [position % 8, bitWidth] as [number, number] };
    const help = { ...fieldPrototype(cursor), ...scope.enumsMentionedBy(cursor), ...scope.docOf(cursor) };
    return [{ name, offset: Math.floor(position / 8), type, ...bits, ...help }];
  });
}
