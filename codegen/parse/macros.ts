// Macros have no type or value of their own, so clang evaluates each as the initialiser of a variable.

import { CursorKind, MAIN_FILE, TypeKind, withUnit, type Cursor } from '../clang/ast.ts';
import { SHADOWED, type AddressDeclaration, type ConstantDeclaration } from '../model.ts';
import { fingerprint, type Scope } from './scope.ts';
import { scalarOf } from './types.ts';

/** Whether the tokens can be put in an expression without derailing the lines after it. */
function isSelfContained(tokens: string[]): boolean {
  let depth = 0;
  for (const token of tokens) {
    if (token === '(' || token === '[') depth++;
    if (token === ')' || token === ']') depth--;
    if (depth < 0 || token === '{' || token === '}' || token === ';') return false;
  }
  return depth === 0;
}

function constantOf(
  probe: Cursor,
  asInteger: Cursor | undefined,
): Pick<ConstantDeclaration, 'type' | 'value'> | undefined {
  const value = probe.evaluate();
  if (typeof value === 'string') return { type: 'string', value };
  if (probe.type.canonical.kind === TypeKind.Pointer) {
    const address = asInteger?.evaluate();
    return typeof address === 'bigint' ? { type: 'pointer', value: String(address) } : undefined;
  }
  const type = scalarOf(probe.type);
  return type && value !== undefined ? { type, value: String(value) } : undefined;
}

/** Recognises `(type)&variable`, and an array's name. */
function addressOf(scope: Scope, probe: Cursor): Pick<AddressDeclaration, 'symbol' | 'type'> | undefined {
  const value = probe.children.at(-1);
  if (value?.type.canonical.kind !== TypeKind.Pointer) return undefined;
  const wrappers: number[] = [CursorKind.Parentheses, CursorKind.Cast, CursorKind.ImplicitExpression];
  const unwrap = (cursor: Cursor): Cursor => {
    const inner = wrappers.includes(cursor.kind) && cursor.children.at(-1);
    return inner ? unwrap(inner) : cursor;
  };
  // The initialiser compiled, so it is constant, and the only such operator that gives a pointer is &.
  const outer = unwrap(value);
  const named = outer.kind === CursorKind.UnaryOperator ? unwrap(outer.children[0]!) : outer;
  if (named.kind !== CursorKind.Reference || scope.declarations.get(named.name)?.kind !== 'variable')
    return undefined;
  const { kind, declaration } = value.type;
  const isOwnType = kind === TypeKind.Typedef && scope.declarations.has(declaration.name);
  return { symbol: named.name, type: isOwnType ? { named: declaration.name } : { pointer: 'void' } };
}

/** C code that calls this name gets the macro, so the exported function may be an older one, kept for old programs. */
function unshadow(scope: Scope, name: string, macro: Cursor): void {
  const hidden = scope.declarations.get(name);
  if (hidden?.kind !== 'function' || macro.tokens.join(' ') === `${name} ${name}`) return;
  const renamed = `${name}_symbol`;
  const isExported = !hidden.forward && !hidden.body;
  if (isExported) scope.declarations.set(renamed, { ...hidden, symbol: name });
  for (const other of scope.declarations.values()) {
    const forward = other.kind === 'function' && other.forward;
    if (forward && 'function' in forward && forward.function === name) forward.function = renamed;
  }
  const reason = `${SHADOWED}${isExported ? `, which is bound as ${renamed}` : ''}`;
  scope.declarations.set(name, { kind: 'skipped', header: hidden.header, reason, body: fingerprint(macro) });
}

export function parseMacros(scope: Scope, flags: string[]): void {
  // A name that is defined twice keeps its last definition.
  const macros = new Map(
    scope.cursors.filter(({ kind }) => kind === CursorKind.Macro).map((macro) => [macro.name, macro]),
  );
  const candidates: string[] = [];
  for (const [name, macro] of macros) {
    unshadow(scope, name, macro);
    if (scope.declarations.has(name)) continue;
    const tokens = macro.tokens.slice(1);
    if (macro.isFunctionLike) {
      const { header } = scope.common(macro);
      scope.declarations.set(name, {
        kind: 'skipped',
        header,
        reason: 'a function-like macro',
        body: fingerprint(macro),
      });
    } else if (tokens.length === 0) {
      scope.skip(macro, 'a macro without a value');
    } else {
      scope.skip(macro, 'a macro that is not a constant');
      if (isSelfContained(tokens)) candidates.push(name);
    }
  }

  const probes = candidates.flatMap((name) => [
    `__auto_type value_of_${name} = ${name};`,
    `unsigned long address_of_${name} = (unsigned long)(${name});`,
  ]);
  withUnit([scope.sources.entry, ...probes].join('\n'), flags, true, ({ cursors, errors }) => {
    const failed = new Set(errors.filter(({ file }) => file === MAIN_FILE).map(({ line }) => line));
    const variables = new Map(
      cursors
        .filter((cursor) => cursor.kind === CursorKind.Variable && !failed.has(cursor.place.line))
        .map((cursor) => [cursor.name, cursor]),
    );
    for (const name of candidates) {
      const probe = variables.get(`value_of_${name}`);
      const constant = probe && constantOf(probe, variables.get(`address_of_${name}`));
      const { header } = scope.declarations.get(name)!;
      const address = probe && !constant && addressOf(scope, probe);
      if (constant) scope.declarations.set(name, { kind: 'constant', header, ...constant });
      else if (address) scope.declarations.set(name, { kind: 'address', header, ...address });
    }
  });
}
