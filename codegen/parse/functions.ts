import { CursorKind, type Cursor } from '../clang/ast.ts';
import { parseForward } from './forward.ts';
import { fingerprint, type Scope } from './scope.ts';
import { parseSignature, parseType } from './types.ts';

/** `int x`, `void *x` or `void (*x)(int)`. */
function declarator(type: string, name: string): string {
  const inner = /^([^()[]*(?:\(\*+)?)(.*)$/.exec(type) ?? [];
  const [, before = type, after = ''] = inner;
  return `${before}${before.endsWith('*') || !name ? '' : ' '}${name}${after}`;
}

function prototypeOf(cursor: Cursor): string {
  const parameters = cursor.children
    .filter((child) => child.kind === CursorKind.Parameter)
    .map((parameter) => declarator(parameter.type.spelling, parameter.name));
  if (cursor.type.isVariadic) parameters.push('...');
  return declarator(cursor.type.result.spelling, `${cursor.name}(${parameters.join(', ') || 'void'})`);
}

export function parseFunction(scope: Scope, declared: Cursor): void {
  const { name } = declared;
  if (scope.declarations.has(name)) return;
  const { definition } = declared;
  if (!declared.isExternal && !definition) return scope.skip(declared, 'a static function without a body');

  const cursor = definition ?? declared;
  const forward = definition && parseForward(scope, definition);
  scope.declarations.set(name, {
    kind: 'function',
    ...scope.common(declared),
    prototype: prototypeOf(cursor),
    ...parseSignature(scope, cursor.type, { cursor, name }),
    ...(forward ? { forward } : definition && { body: fingerprint(definition) }),
  });
}

export function parseVariable(scope: Scope, cursor: Cursor): void {
  const { name } = cursor;
  if (!cursor.isExternal) return scope.skip(cursor, 'a static variable, which the library does not export');
  if (cursor.isThreadLocal) return scope.skip(cursor, 'a thread-local variable');
  const type = parseType(scope, cursor.type, { cursor, name });
  scope.declarations.set(name, { kind: 'variable', ...scope.common(cursor), type });
}
