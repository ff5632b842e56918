import { type Cursor } from '../clang/ast.ts';
import { parseForward } from './forward.ts';
import { functionPrototype } from './prototypes.ts';
import { fingerprint, type Scope } from './scope.ts';
import { parseSignature, parseType } from './types.ts';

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
    prototype: functionPrototype(name, cursor.type, cursor),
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
