// The value of a constant variable: a `static const` of a header, or the one that a macro is probed with.

import { isUtf8 } from 'node:buffer';
import { CursorKind, TypeKind, type Cursor, type Type } from '../clang/ast.ts';
import type { AddressDeclaration, Constant, Declaration, Initial } from '../model.ts';
import { bytesOf, entriesOf, type Entry } from './initializers.ts';
import type { Scope } from './scope.ts';
import { parseType, scalarOf } from './types.ts';

const uncast = (value: Cursor): Cursor =>
  value.bare.kind === CursorKind.Cast ? uncast(value.bare.children.at(-1)!) : value.bare;

/** The number in a pointer such as `(void *)-1`. */
function addressIn(value: Cursor): bigint | undefined {
  if (!value.type.isPointer)
    return typeof value.evaluate() === 'bigint' ? (value.evaluate() as bigint) : undefined;
  if (value.kind === CursorKind.Parentheses || value.kind === CursorKind.Cast || value.isImplicit)
    return addressIn(value.children.at(-1)!);
  const [left, right] = value.operator === '+' || value.operator === '-' ? value.operands : [];
  const [base, count] = [left?.type.isPointer ? addressIn(left) : undefined, right?.evaluate()];
  if (base === undefined || typeof count !== 'bigint') return undefined;
  return (
    base + (value.operator === '+' ? count : -count) * BigInt(Math.max(1, value.type.canonical.pointee.size))
  );
}

/** The library's typedef that a type is written as. */
function typedefOf(scope: Scope, { kind, declaration }: Type): string | undefined {
  return kind === TypeKind.Typedef && scope.headerOf(declaration) ? declaration.name : undefined;
}

function wrapped(value: bigint | number, type: Constant['type'], width: number): string {
  if (type === 'bool') return value ? '1' : '0';
  if (type === 'float' || type === 'double')
    return Object.is(value, -0)
      ? '-0'
      : String(type === 'float' ? Math.fround(Number(value)) : Number(value));
  const integer = typeof value === 'bigint' ? value : BigInt(Math.trunc(value));
  const isSigned = type.startsWith('int') || (type === 'char' && process.arch === 'x64');
  return String(isSigned ? BigInt.asIntN(width, integer) : BigInt.asUintN(width, integer));
}

function constantOf(value: Cursor, type: Type, width = -1): Constant | undefined {
  if (type.isPointer || type.isArray) {
    const literal = uncast(value);
    const bytes = literal.kind === CursorKind.String ? bytesOf(literal) : undefined;
    if (bytes)
      return isUtf8(bytes)
        ? { type: 'string', value: String(bytes) }
        : { type: 'bytes', value: bytes.toString('hex') };
    const address = type.isPointer ? addressIn(value) : undefined;
    return address === undefined
      ? undefined
      : { type: 'pointer', value: String(BigInt.asUintN(64, address)) };
  }
  const [scalar, number] = [scalarOf(type), value.evaluate()];
  return scalar && number !== undefined
    ? { type: scalar, value: wrapped(number, scalar, width < 0 ? type.size * 8 : width) }
    : undefined;
}

/** Nests the entries from `depth` in, as `create` takes them. */
function initialOf(entries: Entry[], depth: number): Initial | undefined {
  const [first] = entries;
  if (first?.path.length === depth) {
    const constant = constantOf(first.value, first.type, first.width);
    // `create` refuses text with a NUL in it, or with no room for one.
    const isText = constant?.type === 'string';
    const bytes = Buffer.from(constant?.value ?? '');
    const isBytes = isText && (bytes.includes(0) || (first.type.isArray && bytes.length >= first.type.size));
    return isBytes
      ? { type: 'bytes', value: bytes.toString('hex') + (first.type.isArray ? '' : '00') }
      : constant;
  }
  const keys = [...new Set(entries.map(({ path }) => path[depth]!))];
  const values = keys.map((key) =>
    initialOf(
      entries.filter(({ path }) => path[depth] === key),
      depth + 1,
    ),
  );
  if (!values.every((value) => value !== undefined)) return undefined;
  if (typeof keys[0] === 'number') return keys.every((key, index) => key === index) ? values : undefined;
  return { fields: keys.map((key, index) => [String(key), values[index]!]) };
}

/** Recognises `(type)&variable`, and an array's name. */
function addressOf(scope: Scope, value: Cursor): Pick<AddressDeclaration, 'symbol' | 'type'> | undefined {
  const outer = uncast(value);
  const named = outer.operator === '&' ? outer.children[0]!.bare : outer;
  const isAddress =
    value.type.isPointer && named.kind === CursorKind.Reference && (named !== outer || named.type.isArray);
  if (!isAddress || scope.declarations.get(named.name)?.kind !== 'variable') return undefined;
  const typedef = typedefOf(scope, value.type);
  return { symbol: named.name, type: typedef ? { named: typedef } : { pointer: 'void' } };
}

/** Nothing if it has no value that JavaScript can be given. */
export function parseConstant(scope: Scope, variable: Cursor, header: string): Declaration | undefined {
  const { initializer } = variable;
  if (!initializer) return undefined;
  if (variable.type.isRecord) {
    const { bare } = initializer;
    const list = bare.kind === CursorKind.CompoundLiteral ? bare.operands.at(-1)! : initializer;
    const entries = list.kind === CursorKind.InitializerList ? entriesOf(variable.type, list) : undefined;
    const value = entries && initialOf(entries, 0);
    const record =
      value && parseType(scope, variable.type.canonical, { cursor: variable, name: variable.name });
    return typeof record === 'object' && 'named' in record
      ? { kind: 'initializer', header, record: record.named, value: value! }
      : undefined;
  }
  const constant = constantOf(initializer, variable.type);
  const pointerType =
    constant?.type === 'pointer' && (typedefOf(scope, variable.type) ?? typedefOf(scope, initializer.type));
  if (constant) return { kind: 'constant', header, ...constant, ...(pointerType && { pointerType }) };
  const address = addressOf(scope, initializer);
  return address && { kind: 'address', header, ...address };
}
