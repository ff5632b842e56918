import { CursorKind, type Cursor } from '../clang/ast.ts';
import { GenerateError, type Declaration } from '../model.ts';
import type { TypedVariadic } from '../target.ts';
import { parseConstant } from './constants.ts';
import { parseForward } from './forward.ts';
import { translateFunction } from './inline/index.ts';
import { probe } from './probes.ts';
import { declarator, functionPrototype } from './prototypes.ts';
import type { Scope } from './scope.ts';
import { ODD_CONVENTION, parseSignature, parseType } from './types.ts';

/** `name` names the function pointers in its signature. */
export function describeFunction(scope: Scope, declared: Cursor, name: string): Declaration {
  const { definition, isExternal, label } = declared;
  const common = scope.common(declared);
  const skipped = (reason: string) => ({ kind: 'skipped' as const, header: common.header, reason });
  if (!isExternal && !definition) return skipped('a static function without a body');
  if (!declared.type.hasUsualConvention) return skipped(`a function that ${ODD_CONVENTION}`);

  const cursor = definition ?? declared;
  const forward = definition && !cursor.type.isVariadic && parseForward(scope, definition);
  const symbol = isExternal && (label ?? (scope.isShadowed(declared.name) && declared.name));
  return {
    kind: 'function',
    ...common,
    prototype: functionPrototype(declared.name, cursor.type, cursor),
    ...parseSignature(scope, cursor.type, { cursor, name }),
    ...(symbol && { symbol }),
    ...(forward && { forward }),
    ...(definition && translateFunction(scope, definition)),
    ...(definition && isExternal && { isExternal }),
  };
}

export function parseFunction(scope: Scope, declared: Cursor): void {
  const name = scope.functionName(declared.name);
  const earlier = scope.declarations.get(name);
  if (!earlier) scope.declarations.set(name, describeFunction(scope, declared, declared.name));
  // A later declaration can add a label.
  else if (earlier.kind === 'function' && declared.label) earlier.symbol = declared.label;
}

/** Translates the inline functions of other headers that the library's call. */
export function parseHelpers(scope: Scope): void {
  // A Map's iterator also visits what is added along the way.
  for (const [name, definition] of scope.helpers) {
    const code = translateFunction(scope, definition);
    scope.declarations.set(name, {
      kind: 'function',
      header: 'system',
      prototype: '',
      result: 'void',
      parameters: [],
      ...code,
      isHelper: true,
    });
  }
}

export function parseVariable(scope: Scope, cursor: Cursor): void {
  const { name, label } = cursor;
  const common = scope.common(cursor);
  if (!cursor.isExternal) {
    const isConst = cursor.type.isConst || (cursor.type.isArray && cursor.type.canonical.element.isConst);
    const constant = isConst && parseConstant(scope, cursor, common.header);
    if (constant) scope.declarations.set(name, { ...constant, ...common });
    else scope.skip(cursor, 'a static variable, which the library does not export');
    return;
  }
  if (cursor.isThreadLocal) return scope.skip(cursor, 'a thread-local variable');
  const type = parseType(scope, cursor.type, { cursor, name });
  scope.declarations.set(name, { kind: 'variable', ...common, type, ...(label && { symbol: label }) });
}

export function variadicProbe([name, { types }]: [string, TypedVariadic]): string {
  return probe(
    `1${name}`,
    types.map((type, index) => declarator(type, `value${index > 0 ? index + 1 : ''}`)),
    '',
  );
}

/** Binds a variadic function under another name, with types for its further arguments. */
export function parseVariadic(
  scope: Scope,
  [name, rule]: [string, TypedVariadic],
  probes: Map<string, Cursor>,
): void {
  const mistake = (message: string) => new GenerateError(`variadics.${name} ${message}.`);
  const [original, probed] = [scope.declarations.get(rule.function), probes.get(`1${name}`)];
  if (original?.kind !== 'function' || !original.variadic)
    throw mistake(`names ${rule.function}, which is not a variadic function`);
  if (scope.declarations.has(name)) throw mistake('has a name that the headers use');
  if (!probed) throw mistake(`has a type that the headers do not know, among ${rule.types.join(', ')}`);
  const further = probed.children.filter(({ kind }) => kind === CursorKind.Parameter);
  const promoted = further.find(
    ({ type }) => type.isRecord || type.canonical.spelling === 'float' || (!type.isArray && type.size < 4),
  );
  if (promoted)
    throw mistake(
      `has ${promoted.type.spelling}, which C does not pass as it is: use int, double or a pointer`,
    );
  const { variadic: _, parameters, prototype, ...rest } = structuredClone(original);
  const list = further.map((each) => declarator(each.type.spelling, each.name)).join(', ');
  scope.declarations.set(name, {
    ...rest,
    prototype: prototype.replace(/\.\.\.(?=\)$)/, () => `... ${list}`),
    parameters: [...parameters, ...parseSignature(scope, probed.type, { cursor: probed, name }).parameters],
    symbol: original.symbol ?? rule.function,
    fixed: parameters.length,
  });
}
