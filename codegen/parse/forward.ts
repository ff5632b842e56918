// Recognises inline functions that only call another, such as `return ep->iface->ops.send(ep, data);`.

import { CursorKind, TypeKind, type Cursor } from '../clang/ast.ts';
import type { Argument, Forward, Member } from '../model.ts';
import { isAddress } from './inline/values.ts';
import type { Scope } from './scope.ts';

/** The parameter whose value each parameter or local variable holds. */
type Variables = Map<string, string>;

const isPointer = (cursor: Cursor) => cursor.type.canonical.kind === TypeKind.Pointer;

/** clang also evaluates an expression that has side effects. */
const isPlain = (cursor: Cursor): boolean =>
  cursor.kind !== CursorKind.Call &&
  !/(\+\+|--|[^=!<>]?=|,)$/.test(cursor.operator) &&
  cursor.operands.every(isPlain);

/** Drops parentheses, and the conversions that leave a value as it is. */
function unwrap(cursor: Cursor): Cursor {
  const inner = cursor.children.at(-1);
  if (!inner) return cursor;
  const isConversion = cursor.isImplicit && (isPointer(cursor) || !isPointer(inner));
  const isPointerCast = cursor.kind === CursorKind.Cast && isPointer(cursor) && isPointer(inner);
  return cursor.kind === CursorKind.Parentheses || isConversion || isPointerCast ? unwrap(inner) : cursor;
}

/** The parameter that an expression equals: `ep`, `&ep->first_member`, or its container at offset 0. */
function parameterOf(expression: Cursor, variables: Variables): string | undefined {
  const cursor = unwrap(expression);
  const [left, right] = cursor.children;
  if (cursor.kind === CursorKind.Reference) return variables.get(cursor.name);
  if (!left || !isPointer(cursor)) return undefined;
  if (cursor.operator === '+' || cursor.operator === '-') {
    return isPointer(left) && right && isPlain(right) && right.evaluate() === 0n
      ? parameterOf(left, variables)
      : undefined;
  }
  if (cursor.operator !== '&') return undefined;
  for (let member = unwrap(left); member.kind === CursorKind.MemberAccess;) {
    const [base] = member.children;
    if (!base || member.referenced.bitOffset !== 0) break;
    if (isPointer(base)) return parameterOf(base, variables);
    member = unwrap(base);
  }
  return undefined;
}

function argumentOf(expression: Cursor, variables: Variables): Argument | undefined {
  const parameter = parameterOf(expression, variables);
  if (parameter) return parameter;
  const inner = unwrap(expression);
  const value = (
    inner.kind === CursorKind.Cast && isPointer(inner) ? inner.children.at(-1) : inner
  )?.evaluate();
  if (
    typeof value !== 'bigint' ||
    !isPlain(inner) ||
    (!isPointer(expression) && expression.evaluate() !== value)
  )
    return undefined;
  if (isPointer(expression)) return value === 0n ? null : undefined;
  return Number.isSafeInteger(Number(value)) ? Number(value) : undefined;
}

/** The pointers that `a->b.c->d` follows, from the parameter that it starts at. */
function pathOf(
  scope: Scope,
  expression: Cursor,
  variables: Variables,
): { from: string; hops: Member[][] } | undefined {
  const members: Member[] = [];
  for (let cursor = unwrap(expression); cursor.kind === CursorKind.MemberAccess;) {
    const [base] = cursor.children;
    const record = scope.nameOf(cursor.referenced.parent);
    if (!base || !record) return undefined;
    members.unshift({ record, field: cursor.name });
    if (isPointer(base)) {
      const from = parameterOf(base, variables);
      const path = from ? { from, hops: [] } : pathOf(scope, base, variables);
      return path && { from: path.from, hops: [...path.hops, members] };
    }
    cursor = unwrap(base);
  }
  return undefined;
}

/** A macro's probe has `names` for its parameters, and no result of its own. */
export function parseForward(scope: Scope, definition: Cursor, names?: string[]): Forward | undefined {
  const { children } = definition;
  const parameters = children.filter((child) => child.kind === CursorKind.Parameter);
  const variables: Variables = new Map(parameters.map(({ name }, index) => [name, names?.[index] ?? name]));
  const statements = [...(children.find((child) => child.kind === CursorKind.Block)?.children ?? [])];

  const last = statements.pop();
  for (const statement of statements) {
    if (statement.kind !== CursorKind.DeclarationStatement) return undefined;
    for (const local of statement.children) {
      const initializer = local.kind === CursorKind.Variable ? local.initializer : undefined;
      const parameter = initializer && isPointer(local) && parameterOf(initializer, variables);
      if (!parameter) return undefined;
      variables.set(local.name, parameter);
    }
  }

  const returned = last?.kind === CursorKind.Return ? last.children[0] : last;
  const call = returned && unwrap(returned);
  if (call?.kind !== CursorKind.Call) return undefined;
  const [callee, ...expressions] = call.children;
  // A conversion of the result, or of an argument to another size, is more than forwarding.
  const result = names ? returned!.type : definition.type.result;
  if (!callee || call.type.canonical.spelling !== result.canonical.spelling) return undefined;
  const args: Argument[] = [];
  for (const expression of expressions) {
    const argument = argumentOf(expression, variables);
    if (argument === undefined) return undefined;
    const parameter = parameters.find(({ name }) => variables.get(name) === argument);
    if (
      parameter &&
      !(isPointer(expression) ? isAddress(parameter.type) : isSameNumber(parameter, expression))
    )
      return undefined;
    args.push(argument);
  }

  const target = unwrap(callee);
  if (target.kind === CursorKind.Reference && target.referenced.kind === CursorKind.Function) {
    const { referenced } = target;
    const isOwn =
      scope.headerOf(referenced) && !referenced.type.isVariadic && !target.name.startsWith('__builtin_');
    return isOwn ? { function: scope.functionName(target.name), args } : undefined;
  }
  const path = pathOf(scope, callee, variables);
  return path && { ...path, args };
}

function isSameNumber(a: Cursor, b: Cursor): boolean {
  const isFloat = ({ type }: Cursor) =>
    type.canonical.kind === TypeKind.Float || type.canonical.kind === TypeKind.Double;
  const isBool = ({ type }: Cursor) => type.canonical.kind === TypeKind.Bool;
  return a.type.size === b.type.size && isFloat(a) === isFloat(b) && isBool(a) === isBool(b);
}
