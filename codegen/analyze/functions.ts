// Decides which functions and callback types can be bound, and how.

import { callsIn } from '../body.ts';
import { resolve } from '../model.ts';
import type { CallbackDeclaration, Declarations, Forward, FunctionDeclaration, Signature } from '../model.ts';
import { runsOf } from './by-value.ts';

/** Why koffi cannot make or take a call with this signature. */
function obstacleIn({ result, parameters }: Signature, declarations: Declarations): string | undefined {
  const obstacles = [result, ...parameters.map(({ type }) => type)].flatMap((written) => {
    const type = resolve(written, declarations);
    if (typeof type === 'string' || 'pointer' in type) return [];
    const named = 'named' in type ? declarations.get(type.named) : undefined;
    if (named?.kind === 'callback') return [];
    const runs =
      named?.kind === 'record'
        ? runsOf(named, declarations)
        : 'a type that has no JavaScript form, such as long double';
    return typeof runs === 'string' ? [runs] : [];
  });
  return obstacles[0] && `passes by value ${obstacles[0]}`;
}

/** The function, or the type of the table's slot, that a forwarder calls. */
export function calleeOf(
  forward: Forward,
  declarations: Declarations,
): FunctionDeclaration | CallbackDeclaration | undefined {
  let name = 'function' in forward ? forward.function : '';
  if ('hops' in forward) {
    const slot = forward.hops.at(-1)?.at(-1);
    const record = slot && declarations.get(slot.record);
    const field =
      record?.kind === 'record' ? record.fields.find((each) => each.name === slot?.field) : undefined;
    const type = field && resolve(field.type, declarations);
    name = typeof type === 'object' && 'named' in type ? type.named : '';
  }
  const callee = declarations.get(name);
  return callee?.kind === 'function' || callee?.kind === 'callback' ? callee : undefined;
}

const isInline = ({ forward, body, untranslated }: FunctionDeclaration) =>
  Boolean(forward ?? body ?? untranslated);

/** Follows calls of other inline functions, down to an exported function or a table's slot. */
function flatten(forward: Forward, declarations: Declarations, seen: Forward[] = []): Forward | undefined {
  const callee = calleeOf(forward, declarations);
  if (!callee || seen.includes(forward)) return undefined;
  if (callee.kind === 'callback' || !isInline(callee)) return forward;
  const inner = callee.forward && flatten(callee.forward, declarations, [...seen, forward]);
  if (!inner) return undefined;
  const passed = new Map(callee.parameters.map(({ name }, index) => [name, forward.args[index] ?? null]));
  const args = inner.args.map((argument) =>
    typeof argument === 'string' ? (passed.get(argument) ?? null) : argument,
  );
  if ('function' in inner) return { ...inner, args };
  const from = passed.get(inner.from);
  return typeof from === 'string' ? { ...inner, from, args } : undefined;
}

/** Takes away the bodies that call an inline function which has none. */
function dropDependentBodies(functions: Map<string, FunctionDeclaration>): void {
  const calls = [...functions.values()].map((each) => [each, callsIn(each.body)] as const);
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const [caller, names] of calls) {
      const lacking = caller.body && names.find((name) => !functions.get(name)?.body);
      if (!lacking) continue;
      delete caller.body;
      caller.untranslated = `calls ${lacking}, which is not translated`;
      isSettled = false;
    }
  }
}

/** Replaces what cannot be bound with the reason. */
export function classifyFunctions(declarations: Declarations, handWritten: Set<string>): void {
  const functions = new Map<string, FunctionDeclaration>();
  for (const [name, declaration] of declarations) {
    const limitation = declaration.kind === 'callback' && obstacleIn(declaration, declarations);
    if (limitation)
      declarations.set(name, {
        kind: 'alias',
        header: declaration.header,
        type: { pointer: 'void' },
        limitation,
      });
    if (declaration.kind === 'function') functions.set(name, declaration);
  }
  dropDependentBodies(functions);
  const forwards = [...functions].map(
    ([name, each]) => [name, each, each.forward && flatten(each.forward, declarations)] as const,
  );
  for (const [name, declaration, forward] of forwards) {
    const { header, untranslated, isExternal, isMacro } = declaration;
    const callee = forward && calleeOf(forward, declarations);
    if (callee && !obstacleIn(callee, declarations)) declaration.forward = forward;
    else delete declaration.forward;
    const isLost = untranslated && !declaration.forward && !isExternal;
    const obstacle = obstacleIn(declaration, declarations);
    const reason =
      obstacle ?? (isLost && `${isMacro ? 'a macro' : 'an inline function'} that ${untranslated}`);
    if (!reason || handWritten.has(name)) continue;
    // Other bodies can still call it.
    if (obstacle && declaration.body)
      Object.assign(declaration, { isHelper: true, untranslated: obstacle, parameters: [], result: 'void' });
    else declarations.set(name, { kind: 'skipped', header, reason });
  }
}
