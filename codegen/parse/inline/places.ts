// Expressions that name a place, and those that change one.

import { bitsOf, isFloat, nodesIn, type Expression, type Load, type Local, type Value } from '../../body.ts';
import { CursorKind, type Cursor, type Type } from '../../clang/ast.ts';
import { bytesOf, entriesOf } from '../initializers.ts';
import { ARGUMENT } from '../probes.ts';
import { atomicOperation, atomicUpdate } from './atomics.ts';
import { translate } from './expressions.ts';
import type { Frame } from './frame.ts';
import {
  ADDRESS,
  addressOf,
  at,
  binary,
  builtin,
  convert,
  int,
  isAddress,
  literal,
  moved,
  pointeeOf,
  refuse,
  sequence,
  storedValueOf,
  valueOf,
} from './values.ts';

const isAtomic = (type: Type) => type.plain !== type;

export const isErrno = ({ bare }: Cursor): boolean =>
  bare.kind === CursorKind.UnaryOperator &&
  bare.operator === '*' &&
  bare.children[0]!.bare.text === '__errno_location';

function fieldAt(address: Expression, type: Type, position: number, width: number, note?: string): Load {
  const place = at(address, storedValueOf(type), literal('int64', Math.floor(position / 8), note));
  return width < 0 ? place : { ...place, bits: [position % 8, width] };
}

function memberOf(frame: Frame, access: Cursor): Load {
  let base = access.operands[0]!;
  while (base.kind === CursorKind.MemberAccess && !base.referenced.name) base = base.operands[0]!;
  const record = isAddress(base.type) ? pointeeOf(base.type) : base.type;
  const { field, position } =
    record.member(access.name) ?? refuse(`has a member, ${access.name}, that cannot be found`);
  return fieldAt(translate(frame, base), field.type, position, field.bitWidth, access.name);
}

function variableOf(frame: Frame, variable: Cursor): Local | Load {
  const own = frame.placeOf(variable);
  if (own) return own;
  const { name, type } = variable;
  if (!variable.isExternal || variable.isThreadLocal)
    refuse(`uses ${name}, which the library does not export`);
  return at(
    { is: 'symbol', type: ADDRESS, name: frame.scope.headerOf(variable) ? name : (variable.label ?? name) },
    storedValueOf(type),
  );
}

export function placeOf(frame: Frame, cursor: Cursor): Local | Load {
  const [first, second] = cursor.operands as [Cursor, Cursor];
  const type = valueOf(cursor.type) === 'void' ? 'uint8' : storedValueOf(cursor.type);
  if (cursor.kind === CursorKind.Parentheses || cursor.operator === '__extension__')
    return placeOf(frame, first);
  if (cursor.kind === CursorKind.Reference) return variableOf(frame, cursor.referenced);
  if (cursor.kind === CursorKind.MemberAccess) return memberOf(frame, cursor);
  if (cursor.kind === CursorKind.UnaryOperator && cursor.operator === '*')
    return at(translate(frame, first), type);
  if (cursor.kind === CursorKind.Subscript) {
    const [array, index] = isAddress(first.type) ? [first, second] : [second, first];
    if (!isAddress(array.type)) refuse('indexes a vector');
    return at(moved(translate(frame, array), array.type, '+', translate(frame, index)), type);
  }
  if (cursor.kind === CursorKind.CompoundLiteral) {
    const memory = frame.allocate('literal', cursor.type);
    return at(sequence(...initialize(frame, memory, cursor.type, cursor.operands.at(-1)!), memory), type);
  }
  return cursor.kind === CursorKind.String
    ? at(translate(frame, cursor), type)
    : refuse('changes what is not a variable');
}

/** The value in a place. That of a record or an array is its address. */
export function read(frame: Frame, cursor: Cursor): Expression {
  if (isErrno(cursor)) return builtin('int32', 'readErrno');
  const [place, { type }] = [placeOf(frame, cursor), cursor];
  if (place.is === 'local') return place;
  if (isAtomic(type)) return atomicOperation('load', type, addressOf(place));
  return type.isRecord || type.isArray || type.isFunction ? addressOf(place) : place;
}

export function store(place: Local | Load, type: Type, value: Expression): Expression {
  if (place.is === 'load' && type.isRecord)
    return builtin(ADDRESS, 'copy', addressOf(place), value, int(type.size));
  return { is: 'assign', type: place.type, to: place, value: convert(value, place.type) };
}

/** The stores that give new memory its first value. */
export function initialize(frame: Frame, address: Local, type: Type, initializer: Cursor): Expression[] {
  const entries =
    entriesOf(type, initializer) ??
    refuse('has an initializer that leaves out braces, or sets a member twice');
  const stores = entries.map(({ type: member, position, width, path, value }) => {
    const place = fieldAt(address, member, position, width, path.join('.'));
    if (!member.isArray) return store(place, member, translate(frame, value));
    const { length } = bytesOf(value.bare) ?? refuse('has a wide string');
    return builtin(
      ADDRESS,
      'copy',
      addressOf(place),
      translate(frame, value),
      int(Math.min(length, member.size)),
    );
  });
  // A loop may come here again.
  const isWhole = entries[0]?.path.length === 0 && !type.isArray;
  return isWhole ? stores : [builtin(ADDRESS, 'fill', address, int(0), int(type.size)), ...stores];
}

/** A macro changes its caller's variable, which a function cannot. */
export function checkNotArgument({ bare }: Cursor): void {
  if (bare.kind === CursorKind.Reference && bare.name.startsWith(ARGUMENT))
    refuse('changes its argument, or takes its address');
  if (bare.kind === CursorKind.MemberAccess && !isAddress(bare.operands[0]!.type))
    checkNotArgument(bare.operands[0]!);
}

export function assign(frame: Frame, target: Cursor, source: Cursor): Expression {
  checkNotArgument(target);
  if (isErrno(target)) return builtin('int32', 'writeErrno', translate(frame, source));
  const [place, value] = [placeOf(frame, target), translate(frame, source)];
  if (place.is === 'local' || !isAtomic(target.type)) return store(place, target.type, value);
  return atomicOperation('store', target.type, addressOf(place), value);
}

const promoted = (type: Value): Value => (!isFloat(type) && bitsOf(type) < 32 ? 'int32' : type);

/** `target operator= source`, or `++` and `--` if there is no `source`. */
export function update(
  frame: Frame,
  target: Cursor,
  operator: string,
  source: Cursor | undefined,
  givesOld: boolean,
): Expression {
  checkNotArgument(target);
  let place = placeOf(frame, target);
  let right = source
    ? translate(frame, source)
    : convert(int(1), isAddress(target.type) ? 'int64' : promoted(place.type));
  if (place.is === 'load' && isAtomic(target.type))
    return atomicUpdate(frame, operator, target.type, addressOf(place), right, givesOld);
  const steps: Expression[] = [];
  const hold = (name: string, value: Expression) => {
    const [assignment, local] = frame.hold(name, value);
    steps.push(assignment);
    return local;
  };
  // A call on the right may change the place, and C reads it after that.
  if (place.is === 'load' && nodesIn(right).some(({ is }) => is === 'call' || is === 'native'))
    right = hold('operand', right);
  if (place.is === 'load' && place.base.is !== 'local') place = { ...place, base: hold('at', place.base) };
  const old = givesOld ? hold('old', place) : place;
  const isShift = operator === '<<' || operator === '>>';
  // clang has already given the right operand the type that both are computed in.
  const value = isAddress(target.type)
    ? moved(old, target.type, operator, right)
    : binary(
        convert(old, isShift ? promoted(place.type) : right.type),
        operator,
        isShift ? convert(right, 'int32') : right,
      );
  return sequence(...steps, store(place, target.type, value), ...(givesOld ? [old] : []));
}
