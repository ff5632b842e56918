// C11's atomics, and GCC's two families of builtins. All become sequentially consistent, which meets every order.

import { isFloat, type Expression, type Value } from '../../body.ts';
import type { Cursor, Type } from '../../clang/ast.ts';
import { translate } from './expressions.ts';
import type { Frame } from './frame.ts';
import {
  ADDRESS,
  at,
  binary,
  builtin,
  convert,
  int,
  isAddress,
  pointeeOf,
  refuse,
  sequence,
  storedValueOf,
  strideOf,
} from './values.ts';

const OPERATORS: Record<string, string> = { add: '+', sub: '-', and: '&', or: '|', xor: '^' };

function integerOf(type: Type): Value {
  const value = storedValueOf(type);
  return isFloat(value) || type.plain.isRecord
    ? refuse('has an atomic that is no integer or pointer')
    : value;
}

/** Gives the value from before the operation, or for `store` the one stored. */
export function atomicOperation(
  operation: string,
  type: Type,
  address: Expression,
  ...operands: Expression[]
): Expression {
  const [value, { size }] = [integerOf(type), type.plain];
  const args = operands.map((operand) => convert(operand, value));
  return convert(
    builtin(size === 8 ? 'int64' : 'int32', 'atomic', operation, int(size), address, ...args),
    value,
  );
}

/** `amount` counts bytes if the atomic is a pointer. */
function modify(
  frame: Frame,
  operation: string,
  type: Type,
  address: Expression,
  amount: Expression,
  givesOld: boolean,
): Expression {
  const value = integerOf(type);
  if (!Object.hasOwn(OPERATORS, operation) || value === 'bool' || isFloat(amount.type))
    refuse('has an atomic operation that JavaScript lacks');
  if (givesOld) return atomicOperation(operation, type, address, amount);
  const [assignment, held] = frame.hold('amount', convert(amount, value));
  const wide = type.plain.size === 8 ? 'int64' : 'int32';
  const old = atomicOperation(operation, type, address, held);
  return sequence(
    assignment,
    convert(binary(convert(old, wide), OPERATORS[operation]!, convert(held, wide)), value),
  );
}

const inBytes = (type: Type, amount: Expression): Expression =>
  isAddress(type) ? binary(convert(amount, 'int64'), '*', strideOf(type)) : amount;

/** `++`, `+=` and their kin on an `_Atomic`. */
export function atomicUpdate(
  frame: Frame,
  operator: string,
  type: Type,
  address: Expression,
  right: Expression,
  givesOld: boolean,
): Expression {
  const operation = Object.keys(OPERATORS).find((name) => OPERATORS[name] === operator) ?? operator;
  return modify(frame, operation, type, address, inBytes(type, right), givesOld);
}

/** Gives whether it swapped. If not, it leaves what it found where `expectedAt` points. */
function compareExchange(
  frame: Frame,
  type: Type,
  address: Expression,
  expectedAt: Expression,
  desired: Expression,
): Expression {
  const value = integerOf(type);
  const [keepPlace, place] = frame.hold('expected_at', convert(expectedAt, ADDRESS));
  const [keepExpected, expected] = frame.hold('expected', at(place, value));
  const [swap, found] = frame.hold(
    'found',
    atomicOperation('compareExchange', type, address, expected, desired),
  );
  const tell: Expression = { is: 'assign', type: value, to: at(place, value), value: found };
  const test = binary(found, '==', expected, 'int32');
  const outcome: Expression = { is: 'choose', type: 'int32', test, yes: int(1), no: sequence(tell, int(0)) };
  return convert(sequence(keepPlace, keepExpected, swap, outcome), 'bool');
}

/** `__atomic_*` and `__c11_atomic_*`. libclang lists the pointer, the order, a value, the order on failure, and a value. */
export function translateAtomic(frame: Frame, keyword: string, operands: Cursor[]): Expression {
  const type = pointeeOf(operands[0]!.type);
  const [address, order, first, ...rest] = operands.map((operand) => translate(frame, operand)) as [
    Expression,
    Expression,
    Expression,
    ...Expression[],
  ];
  const isC11 = keyword.startsWith('__c11_');
  const name = keyword.replace(/^__(c11_)?atomic_|_(n|strong|weak)$/g, '');
  if (name === 'init') return convert(atomicOperation('store', type, address, order), 'void');
  if (![order, ...(name === 'compare_exchange' ? [rest[0]!, ...rest.slice(2)] : [])].every(isPlain))
    refuse("computes an atomic's memory order");

  // GCC's forms without `_n` take and give their values through pointers.
  const isIndirect = !isC11 && !keyword.endsWith('_n');
  const given = (operand: Expression) => (isIndirect ? at(operand, integerOf(type)) : operand);
  const giving = (to: Expression, value: Expression): Expression =>
    isIndirect
      ? convert({ is: 'assign', type: value.type, to: at(to, integerOf(type)), value }, 'void')
      : value;
  switch (name) {
    case 'load':
      return giving(first, atomicOperation(name, type, address));
    case 'store':
      return convert(atomicOperation(name, type, address, given(first)), 'void');
    case 'exchange':
      return giving(rest[0]!, atomicOperation(name, type, address, given(first)));
    case 'compare_exchange':
      return compareExchange(frame, type, address, first, given(rest[1]!));
    default: {
      const amount = isC11 ? inBytes(type, first) : first;
      return modify(
        frame,
        name.replace(/^fetch_|_fetch$/, ''),
        type,
        address,
        amount,
        name.startsWith('fetch_'),
      );
    }
  }
}

const isPlain = (value: Expression): boolean =>
  value.is === 'convert' ? isPlain(value.value) : value.is === 'number' || value.is === 'local';

/** `__sync_*`. clang adds the size to the name. */
export function translateSync(frame: Frame, callee: string, pointer: Cursor, args: Expression[]): Expression {
  const type = pointeeOf(pointer.bare.type);
  const [address, first, second] = args as [Expression, Expression, Expression];
  const name = callee.replace(/^__sync_|_\d+$/g, '');
  switch (name) {
    case 'lock_test_and_set':
      return atomicOperation('exchange', type, address, first);
    case 'lock_release':
      return convert(atomicOperation('store', type, address, int(0)), 'void');
    case 'val_compare_and_swap':
      return atomicOperation('compareExchange', type, address, first, second);
    case 'bool_compare_and_swap': {
      const [assignment, expected] = frame.hold('expected', convert(first, integerOf(type)));
      const found = atomicOperation('compareExchange', type, address, expected, second);
      return convert(sequence(assignment, binary(found, '==', expected, 'int32')), 'bool');
    }
    default:
      return modify(
        frame,
        name.replace(/^fetch_and_|_and_fetch$/, ''),
        type,
        address,
        first,
        name.startsWith('fetch_'),
      );
  }
}
