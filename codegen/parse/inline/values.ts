// The small pieces that translated bodies are made of.

import {
  bitsOf,
  isFloat,
  isSigned,
  type Expression,
  type Literal,
  type Load,
  type Value,
} from '../../body.ts';
import { TypeKind, type Type } from '../../clang/ast.ts';
import { scalarOf } from '../types.ts';

/** Its message completes "an inline function that". */
export class Untranslatable extends Error {}

export function refuse(reason: string): never {
  throw new Untranslatable(reason);
}

export const ADDRESS = 'uint64';

/** libclang shows a parameter that is written as an array or a function as that, though it is a pointer. */
export const isAddress = (type: Type): boolean => type.plain.isPointer || type.isArray || type.isFunction;

export function valueOf(written: Type): Value | 'void' {
  const type = written.plain;
  const { kind, spelling } = type.canonical;
  if (kind === TypeKind.Void) return 'void';
  if (isAddress(type) || type.isRecord) return ADDRESS;
  if (kind === TypeKind.SignedPlainChar || kind === TypeKind.UnsignedPlainChar)
    return kind === TypeKind.SignedPlainChar ? 'int8' : 'uint8';
  return (scalarOf(type) as Value | undefined) ?? refuse(`computes with ${spelling}`);
}

export const storedValueOf = (type: Type): Value =>
  valueOf(type) === 'void' ? refuse('uses a void value') : (valueOf(type) as Value);

/** What an address of this type points to. */
export function pointeeOf(type: Type): Type {
  const { canonical } = type.plain;
  if (canonical.isFunction) return canonical;
  return canonical.isArray ? canonical.element : canonical.pointee;
}

export function literal(type: Value, value: bigint | number, note?: string): Literal {
  let text = Object.is(value, -0) ? '-0' : String(value);
  if (type === 'bool') text = value ? '1' : '0';
  else if (!isFloat(type))
    text = String(BigInt[isSigned(type) ? 'asIntN' : 'asUintN'](bitsOf(type), BigInt(value)));
  return { is: 'number', type, value: text, ...(note && { note }) };
}

export const int = (value: number): Literal => literal('int32', value);

export function convert(value: Expression, type: Value | 'void'): Expression {
  if (value.type === type) return value;
  const isInteger = type !== 'void' && !isFloat(type) && !isFloat(value.type);
  return value.is === 'number' && isInteger
    ? literal(type, BigInt(value.value), value.note)
    : { is: 'convert', type, value };
}

export function binary(left: Expression, operator: string, right: Expression, type = left.type): Expression {
  return { is: 'binary', type, operator, left, right };
}

export function builtin(type: Value | 'void', name: string, ...args: (Expression | string)[]): Expression {
  return { is: 'builtin', type, name, args };
}

/** Evaluates each, and gives the last. */
export function sequence(...items: Expression[]): Expression {
  return items.length === 1 ? items[0]! : { is: 'sequence', type: items.at(-1)!.type, items };
}

/** The memory at an address plus a constant, with the constants that the address ends in added to that. */
export function at(address: Expression, type: Value, offset = literal('int64', 0)): Load {
  if (
    address.is !== 'binary' ||
    address.operator !== '+' ||
    address.right.is !== 'number' ||
    Math.abs(Number(address.right.value)) > 2 ** 32
  )
    return { is: 'load', type, base: address, offset };
  const { value, note } = address.right;
  const notes = [note, offset.note].filter(Boolean).join(' + ');
  return at(address.left, type, literal('int64', BigInt(value) + BigInt(offset.value), notes));
}

export function addressOf({ base, offset }: Load): Expression {
  return offset.value === '0' && !offset.note ? base : binary(base, '+', offset, ADDRESS);
}

export function strideOf(pointer: Type): Literal {
  const pointee = pointeeOf(pointer);
  if (pointee.kind === TypeKind.Void || pointee.isFunction) return literal('int64', 1);
  const note =
    pointee.isRecord && pointee.declaration.name ? `sizeof ${pointee.declaration.name}` : undefined;
  return pointee.size < 0 ? refuse('has an array of variable length') : literal('int64', pointee.size, note);
}

/** A pointer of this type, moved by so many elements. */
export function moved(pointer: Expression, type: Type, operator: string, elements: Expression): Expression {
  const [count, stride] = [convert(elements, 'int64'), strideOf(type)];
  if (count.is === 'number') {
    const bytes = BigInt(count.value) * BigInt(stride.value) * (operator === '-' ? -1n : 1n);
    return binary(
      pointer,
      '+',
      literal('int64', bytes, bytes === BigInt(stride.value) ? stride.note : undefined),
      ADDRESS,
    );
  }
  return binary(pointer, operator, stride.value === '1' ? count : binary(count, '*', stride), ADDRESS);
}
