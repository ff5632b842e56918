// Decides which functions and callback types can be bound, and how.

import { GenerateError, resolve } from '../model.ts';
import type { CallbackDeclaration, Declarations, Forward, FunctionDeclaration, Signature } from '../model.ts';
import type { Target } from '../target.ts';

function passesRecord({ result, parameters }: Signature, declarations: Declarations): boolean {
  return [result, ...parameters.map(({ type }) => type)].some((written) => {
    const type = resolve(written, declarations);
    if (typeof type === 'string' || 'pointer' in type) return false;
    return !('named' in type) || declarations.get(type.named)?.kind !== 'callback';
  });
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

/** Follows calls of other inline functions, down to an exported function or a table's slot. */
function flatten(forward: Forward, declarations: Declarations, seen: Forward[] = []): Forward | undefined {
  const callee = calleeOf(forward, declarations);
  if (!callee || seen.includes(forward)) return undefined;
  if (callee.kind === 'callback' || !(callee.forward ?? callee.body)) return forward;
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

/** Replaces what cannot be bound with the reason. */
export function classifyFunctions(
  declarations: Declarations,
  target: Target,
  handWritten: Set<string>,
): void {
  const unruly: string[] = [];
  for (const [name, declaration] of declarations) {
    const { header } = declaration;
    if (declaration.kind === 'callback' && passesRecord(declaration, declarations)) {
      declarations.set(name, { kind: 'alias', header, type: { pointer: 'void' } });
    }
  }
  for (const [name, declaration] of declarations) {
    if (declaration.kind !== 'function' || handWritten.has(name)) continue;
    const { header } = declaration;
    const isInline = declaration.forward ?? declaration.body;
    const isPassable = !passesRecord(declaration, declarations);
    const forward = isPassable && declaration.forward && flatten(declaration.forward, declarations);
    if (forward) {
      declaration.forward = forward;
    } else if (isInline) {
      declarations.set(name, {
        kind: 'skipped',
        header,
        reason: 'an inline function that does more than forward',
      });
      if (target.completeHeaders?.test(header)) unruly.push(`${name} (${header})`);
    } else if (!isPassable) {
      declarations.set(name, {
        kind: 'skipped',
        header,
        reason: 'passes a record or a long double by value',
      });
    }
  }
  if (unruly.length > 0) {
    throw new GenerateError(
      `These inline functions do more than forward a call:\n  ${unruly.join('\n  ')}\n` +
        `Write them by hand in ${target.handWritten[0]}.`,
    );
  }
}
