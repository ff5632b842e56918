import { isComparison, type Expression, type Load } from '../../body.ts';
import { CursorKind, descendants, type Cursor } from '../../clang/ast.ts';
import { bytesOf } from '../initializers.ts';
import { ARGUMENT } from '../probes.ts';
import { translateAtomic } from './atomics.ts';
import { translateCall } from './calls.ts';
import type { Frame } from './frame.ts';
import { assign, checkNotArgument, placeOf, read, update } from './places.ts';
import { translateStatementExpression } from './statements.ts';
import {
  ADDRESS,
  addressOf,
  binary,
  convert,
  isAddress,
  literal,
  moved,
  pointeeOf,
  refuse,
  sequence,
  storedValueOf,
  strideOf,
  valueOf,
} from './values.ts';

const NEVER_CONSTANT = [
  CursorKind.Call,
  CursorKind.StatementExpression,
  CursorKind.CompoundLiteral,
  CursorKind.String,
];

/** A macro's parameter has only the type that we guessed, and its caller's may have another size. */
function checkMeasured(sizeOf: Cursor): void {
  for (const cursor of descendants(sizeOf)) {
    if (cursor.kind !== CursorKind.Reference || !cursor.name.startsWith(ARGUMENT)) continue;
    const isKnown =
      cursor.type.isPointer && pointeeOf(cursor.type).isRecord && sizeOf.operands[0]?.bare !== cursor;
    if (!isKnown) refuse("depends on its argument's size");
  }
}

/** Whether nothing in it reads or changes a variable. clang would also evaluate what has side effects. */
function isConstant(frame: Frame, cursor: Cursor): boolean {
  if (cursor.kind === CursorKind.SizeOf) return (checkMeasured(cursor), true);
  if (cursor.kind === CursorKind.Generic && descendants(cursor).some(({ text }) => text.startsWith(ARGUMENT)))
    return false;
  if (cursor.kind !== CursorKind.Reference)
    return (
      !NEVER_CONSTANT.includes(cursor.kind) && cursor.operands.every((operand) => isConstant(frame, operand))
    );
  const { referenced } = cursor;
  if (referenced.kind !== CursorKind.Variable) return referenced.kind === CursorKind.EnumConstant;
  return referenced.type.isConst && !referenced.isExternal && !frame.placeOf(referenced);
}

function fold(frame: Frame, cursor: Cursor): Expression | undefined {
  if (!isConstant(frame, cursor) || isAddress(cursor.type) || cursor.type.isRecord) return undefined;
  const value = cursor.evaluate();
  if (value === undefined) return undefined;
  const names = descendants(cursor).filter(({ kind }) => kind === CursorKind.Reference);
  const isNamed =
    names.length === 1 &&
    descendants(cursor).every(({ operator, kind }) => !operator && kind !== CursorKind.SizeOf);
  return literal(storedValueOf(cursor.type), value, isNamed ? names[0]!.name : undefined);
}

function functionAddress(frame: Frame, function_: Cursor): Expression {
  const { name } = function_;
  if (function_.definition || !function_.isExternal)
    refuse(`takes the address of ${name}, which the library does not export`);
  return {
    is: 'symbol',
    type: ADDRESS,
    name: frame.scope.headerOf(function_) ? frame.scope.functionName(name) : (function_.label ?? name),
  };
}

function translateUnary(frame: Frame, cursor: Cursor, isUsed: boolean): Expression {
  const {
    operator,
    operands: [operand],
  } = cursor as Cursor & { operands: [Cursor] };
  if (operator === '*')
    return valueOf(cursor.type) === 'void' ? translate(frame, operand) : read(frame, cursor);
  if (operator === '+' || operator === '__extension__') return translate(frame, operand, isUsed);
  if (operator === '&') {
    checkNotArgument(operand);
    return operand.type.isFunction ? translate(frame, operand) : addressOf(placeOf(frame, operand) as Load);
  }
  if (/(\+\+|--)$/.test(operator))
    return update(frame, operand, operator.at(-1)!, undefined, isUsed && operator.startsWith('post'));
  if (!/^[-~!]$/.test(operator)) refuse(`uses ${operator}`);
  return { is: 'unary', type: valueOf(cursor.type), operator, value: translate(frame, operand) };
}

function translateBinary(frame: Frame, cursor: Cursor, isUsed: boolean): Expression {
  const { operator } = cursor;
  const [a, b] = cursor.operands as [Cursor, Cursor];
  if (operator === '=') return assign(frame, a, b);
  if (operator === ',') return sequence(translate(frame, a, false), translate(frame, b, isUsed));
  const [left, right, type] = [translate(frame, a), translate(frame, b), valueOf(cursor.type)];
  if (operator === '&&' || operator === '||') return binary(left, operator, right, type);
  if (isComparison(operator)) {
    const common = isAddress(a.type) || isAddress(b.type) ? ADDRESS : left.type;
    return binary(convert(left, common), operator, convert(right, common), type);
  }
  if (isAddress(a.type) && isAddress(b.type))
    return binary(binary(left, '-', right, 'int64'), '/', strideOf(a.type));
  if (isAddress(a.type)) return moved(left, a.type, operator, right);
  if (isAddress(b.type)) return moved(right, b.type, operator, left);
  return binary(
    convert(left, type),
    operator,
    convert(right, operator === '<<' || operator === '>>' ? 'int32' : type),
  );
}

function translateOther(frame: Frame, cursor: Cursor, isUsed: boolean): Expression {
  const { keyword, operands } = cursor;
  if (keyword === '__builtin_choose_expr')
    return translate(frame, operands[operands[0]!.evaluate() ? 1 : 2]!, isUsed);
  if (/^__(c11_)?atomic_/.test(keyword)) return translateAtomic(frame, keyword, operands);
  return refuse(
    keyword.startsWith('__')
      ? `uses ${keyword}`
      : 'has an expression that libclang does not describe, such as ?: without a middle',
  );
}

/** The value of an expression. Unless it `isUsed`, only its effects count. */
export function translate(frame: Frame, cursor: Cursor, isUsed = true): Expression {
  const folded = fold(frame, cursor);
  if (folded) return folded;
  const { operands } = cursor;
  if (cursor.isImplicit || cursor.kind === CursorKind.Cast) {
    const [inner, type] = [operands.at(-1)!, valueOf(cursor.type)];
    if (cursor.type.isRecord && !inner.type.plain.isRecord) refuse('casts to a union');
    return convert(translate(frame, inner, isUsed && type !== 'void'), type);
  }
  switch (cursor.kind) {
    case CursorKind.Parentheses:
      return translate(frame, operands[0]!, isUsed);
    case CursorKind.String: {
      const bytes = (bytesOf(cursor) ?? refuse('has a wide string')).toString('latin1');
      return bytes.includes(ARGUMENT)
        ? refuse('makes text of its arguments')
        : { is: 'string', type: ADDRESS, bytes };
    }
    case CursorKind.Reference:
      return cursor.referenced.kind === CursorKind.Function
        ? functionAddress(frame, cursor.referenced)
        : read(frame, cursor);
    case CursorKind.MemberAccess:
    case CursorKind.Subscript:
    case CursorKind.CompoundLiteral:
      return read(frame, cursor);
    case CursorKind.UnaryOperator:
      return translateUnary(frame, cursor, isUsed);
    case CursorKind.BinaryOperator:
      return translateBinary(frame, cursor, isUsed);
    case CursorKind.CompoundAssignment:
      return update(frame, operands[0]!, cursor.operator.slice(0, -1), operands[1], false);
    case CursorKind.Conditional: {
      const type = valueOf(cursor.type);
      const [yes, no] = operands.slice(1).map((operand) => convert(translate(frame, operand, isUsed), type));
      return { is: 'choose', type, test: translate(frame, operands[0]!), yes: yes!, no: no! };
    }
    case CursorKind.Call:
      return translateCall(frame, cursor);
    case CursorKind.StatementExpression:
      return translateStatementExpression(frame, cursor);
    case CursorKind.OtherExpression:
      return translateOther(frame, cursor, isUsed);
    case CursorKind.Generic:
      return refuse('uses _Generic');
    default:
      // For a literal, its type is the obstacle.
      valueOf(cursor.type);
      return refuse(
        cursor.kind === CursorKind.SizeOf
          ? 'has an array of variable length'
          : 'has an expression that C itself lacks',
      );
  }
}
