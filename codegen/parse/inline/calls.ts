// Calls: of other inline functions, of the library, through pointers, and of the compiler's builtins.

import { bitsOf, type Expression, type Value } from '../../body.ts';
import { CursorKind, TypeKind, type Cursor } from '../../clang/ast.ts';
import { bytesOf } from '../initializers.ts';
import { ARGUMENT } from '../probes.ts';
import { ODD_CONVENTION } from '../types.ts';
import { translateSync } from './atomics.ts';
import { translate } from './expressions.ts';
import type { Frame } from './frame.ts';
import { ADDRESS, builtin, convert, int, pointeeOf, refuse, sequence, valueOf } from './values.ts';

const BIT_COUNTS: Record<string, string> = {
  popcount: 'countOnes',
  clz: 'leadingZeros',
  ctz: 'trailingZeros',
  ffs: 'firstOne',
};
const BUILTIN = /^__(builtin|atomic|c11|sync)_/;
const MEMORY: Record<string, string> = { memcpy: 'copy', memmove: 'copy', memset: 'fill' };
/** Builtins that are also functions of libc. */
const LIBC = /^__builtin_(memcmp|memchr|str(len|n?cmp|n?cpy|r?chr)|malloc|calloc|free)$/;

/** Nothing if it is an ordinary call. */
function translateBuiltin(
  frame: Frame,
  name: string,
  call: Cursor,
  operands: Cursor[],
): Expression | undefined {
  const type = valueOf(call.type);
  const args = () => operands.map((operand) => translate(frame, operand));
  const plain = name.replace(/^__builtin_/, '');
  if (Object.hasOwn(MEMORY, plain)) return builtin(ADDRESS, MEMORY[plain]!, ...args());
  if (name === '__assert_fail') {
    const text = String(bytesOf(operands[0]!.bare) ?? '').replaceAll(ARGUMENT, '');
    return { is: 'abort', type, reason: `assertion failed: ${text}` };
  }
  if (/^(abort|__builtin_(abort|trap|unreachable))$/.test(name))
    return { is: 'abort', type, reason: `reached ${name}()` };
  if (name === '__errno_location') refuse('does more with errno than read and set it');
  if (/^(_*(sig)?(set|long)jmp|alloca|vfork)$/.test(name)) refuse(`uses ${name}`);
  if (/^__(sync_synchronize|(c11_)?atomic_(thread|signal)_fence)$/.test(name))
    return builtin('void', 'fence');
  if (name.startsWith('__sync_')) return translateSync(frame, name, operands[0]!, args());
  if (!BUILTIN.test(name) || LIBC.test(name)) return undefined;

  if (plain === 'expect' || plain === 'assume_aligned') return convert(args()[0]!, type);
  // No argument is a constant to a function that runs in JavaScript.
  if (plain === 'constant_p') return int(operands[0]!.evaluate() === undefined ? 0 : 1);
  if (plain === 'prefetch') return sequence(...args());
  const counter = BIT_COUNTS[/^(popcount|clz|ctz|ffs)l{0,2}$/.exec(plain)?.[1] ?? ''];
  if (!counter && !/^bswap(16|32|64)$/.test(plain)) refuse(`uses ${name}`);
  const [value] = args() as [Expression];
  return convert(
    builtin(counter ? 'int32' : 'uint64', counter ?? 'swapBytes', value, int(bitsOf(value.type as Value))),
    type,
  );
}

export function translateCall(frame: Frame, call: Cursor): Expression {
  const { scope } = frame;
  const [callee, ...operands] = call.operands as [Cursor, ...Cursor[]];
  const named = callee.bare.kind === CursorKind.Reference ? callee.bare.referenced : undefined;
  const function_ = named?.kind === CursorKind.Function ? named : undefined;
  // A builtin counts as declared where it is first used.
  const isOwn = function_ && scope.headerOf(function_) && !BUILTIN.test(function_.name);
  const special = function_ && !isOwn && translateBuiltin(frame, function_.name, call, operands);
  if (special) return special;

  const type = valueOf(call.type);
  const args = operands.map((operand) => translate(frame, operand));
  const definition = function_?.definition;
  if (definition) {
    if (definition.type.parameters.length !== args.length)
      refuse(`calls ${definition.name} with further arguments`);
    frame.takesRecords ||= call.type.isRecord;
    return { is: 'call', type, name: scope.inlineName(definition), args };
  }
  const signature = function_?.type ?? pointeeOf(callee.type);
  if (!signature.hasUsualConvention) refuse(`calls a function that ${ODD_CONVENTION}`);
  if ([call, ...operands].some((each) => each.type.isRecord))
    refuse('passes a record by value to the library');
  const isOpen =
    signature.isVariadic ||
    (signature.canonical.kind === TypeKind.FunctionWithoutPrototype && args.length > 0);
  if (isOpen && !function_) refuse('calls a variadic function through a pointer');
  const fixed = isOpen && { fixed: signature.parameters.length };
  if (!function_) return { is: 'native', type, callee: translate(frame, callee), args };
  if (!function_.isExternal) refuse(`calls ${function_.name}, which has no body`);
  if (isOwn) return { is: 'native', type, callee: scope.functionName(function_.name), args, ...fixed };
  return {
    is: 'native',
    type,
    callee: function_.label ?? function_.name.replace(/^__builtin_/, ''),
    args,
    ...fixed,
    isForeign: true,
  };
}
