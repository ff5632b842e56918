// What changed between two releases, as far as compiled code could tell.

import { fieldPaths, resolve } from '../model.ts';
import type {
  CType,
  Declaration,
  Declarations,
  Field,
  FunctionDeclaration,
  Layout,
  Signature,
  SkippedDeclaration,
} from '../model.ts';
import type { Target } from '../target.ts';
import { maskOf } from './masks.ts';

export interface Release {
  /** Such as `1.22`. */
  release: string;
  declarations: Declarations;
  /** By header: why it is not bound as a whole. */
  leftOut: Record<string, string>;
}

export interface Change {
  kind: 'added' | 'deprecated' | 'grown' | 'changed' | 'removed';
  name: string;
  detail?: string;
  /** Whether code that was right for one release is wrong for the other. */
  breaks?: boolean;
}

const integerSizes: Record<string, string> = { size: 'uint64', ssize: 'int64' };

/** A type without the aliases and qualifiers that make no difference at run time. */
function shapeOf(written: CType, declarations: Declarations): string {
  const type = resolve(written, declarations);
  if (typeof type === 'string') return integerSizes[type] ?? type;
  if ('pointer' in type) return `${shapeOf(type.pointer, declarations)} *`;
  if ('array' in type) return `${shapeOf(type.array, declarations)}[${type.length}]`;
  if ('bytes' in type) return `uint8[${type.bytes}]`;
  if ('record' in type) return layoutShape(type.record, declarations);
  return type.named;
}

export function layoutShape(layout: Layout, declarations: Declarations): string {
  const fields = fieldPaths(layout).map(([path, field]) => `${path}: ${fieldShape(field, declarations)}`);
  return `{${fields.join(', ')}} of ${layout.size} bytes, aligned to ${layout.align}`;
}

function fieldShape(field: Field, declarations: Declarations): string {
  const { type, offset, bits } = field;
  // The members of a nameless record are compared one by one.
  const shape = typeof type === 'object' && 'record' in type ? 'record' : shapeOf(type, declarations);
  return `${shape} at ${offset}${bits ? `, bits ${bits[0]}+${bits[1]}` : ''}`;
}

function signatureShape({ result, parameters, variadic }: Signature, declarations: Declarations): string {
  const types = parameters.map(({ type }) => shapeOf(type, declarations));
  return `(${[...types, ...(variadic ? ['...'] : [])].join(', ')}) -> ${shapeOf(result, declarations)}`;
}

/** What a forwarder calls. Empty for any other function. */
export function forwardShape({ forward, parameters }: FunctionDeclaration): string {
  if (!forward) return '';
  const position = (name: string) => `#${parameters.findIndex((parameter) => parameter.name === name)}`;
  const callee =
    'function' in forward
      ? forward.function
      : [position(forward.from), ...forward.hops.map((hop) => hop.map(({ field }) => field).join('.'))].join(
          '->',
        );
  const args = forward.args.map((argument) =>
    typeof argument === 'string' ? position(argument) : String(argument),
  );
  return ` calling ${callee}(${args.join(', ')})`;
}

/** What must stay the same for one generated binding to fit two releases. Records are compared by field. */
export function shapeOfDeclaration(declaration: Declaration, declarations: Declarations): string {
  switch (declaration.kind) {
    case 'function': {
      // A body can follow the release, and so stand in for a forwarder that changed.
      const callee = declaration.body ? ' inline' : forwardShape(declaration);
      return (
        signatureShape(declaration, declarations) +
        callee +
        (declaration.symbol ? ` as ${declaration.symbol}` : '')
      );
    }
    case 'initializer':
      return JSON.stringify(declaration.value);
    case 'callback':
      return signatureShape(declaration, declarations);
    case 'constant':
      return declaration.value;
    case 'address':
      return declaration.symbol;
    case 'alias':
    case 'enum':
    case 'variable':
      return shapeOf(declaration.type, declarations);
    default:
      return declaration.kind;
  }
}

export function compareLayouts(
  name: string,
  old: Layout,
  next: Layout,
  before: Declarations,
  after: Declarations,
): Change[] {
  const oldFields = new Map(fieldPaths(old));
  const nextFields = new Map(fieldPaths(next));
  const problems: string[] = [];
  for (const [path, field] of oldFields) {
    const successor = nextFields.get(path);
    const was = fieldShape(field, before);
    const is = successor ? fieldShape(successor, after) : 'gone';
    const [oldMask, nextMask] = [maskOf(field, before), successor ? maskOf(successor, after) : 0];
    if (was !== is) problems.push(`${path} was ${was} and is ${is}`);
    else if (oldMask && oldMask !== nextMask)
      problems.push(`the mask of ${path} was ${oldMask} and is ${nextMask}`);
  }
  const added = [...nextFields.keys()].filter((path) => !oldFields.has(path));
  if (problems.length === 0 && (next.size < old.size || next.align !== old.align)) {
    problems.push(
      `it had ${old.size} bytes aligned to ${old.align}, and has ${next.size} aligned to ${next.align}`,
    );
  }
  if (problems.length > 0) return [{ kind: 'changed', name, detail: problems.join('; '), breaks: true }];
  if (added.length === 0 && next.size === old.size) return [];
  return [{ kind: 'grown', name, detail: [...added, `${old.size} to ${next.size} bytes`].join(', ') }];
}

/** Whether a declaration becomes an export. */
export function isBound(
  declaration: Declaration | undefined,
): declaration is Exclude<Declaration, SkippedDeclaration> {
  return declaration !== undefined && declaration.kind !== 'skipped';
}

const bodyOf = (declaration: Declaration) =>
  JSON.stringify(declaration.kind === 'function' && declaration.body);

export function compare(before: Declarations, after: Declarations, target: Target): Change[] {
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((name): Change[] => {
    const [old, next] = [before.get(name), after.get(name)];
    if (!isBound(old)) return isBound(next) ? [{ kind: 'added', name }] : [];
    if (!isBound(next)) return [{ kind: 'removed', name, ...(next && { detail: `now ${next.reason}` }) }];

    const changes: Change[] = next.deprecated && !old.deprecated ? [{ kind: 'deprecated', name }] : [];
    if (old.kind === 'record' && next.kind === 'record')
      return [...changes, ...compareLayouts(name, old, next, before, after)];
    if (old.kind === 'opaque' && next.kind === 'record')
      return [...changes, { kind: 'grown', name, detail: 'now defined' }];
    const [was, is] = [shapeOfDeclaration(old, before), shapeOfDeclaration(next, after)];
    if (was !== is) {
      const isExpected =
        target.headerConstants?.test(name) || Object.hasOwn(target.releaseConstants ?? {}, name);
      changes.push({ kind: 'changed', name, detail: `was ${was} and is ${is}`, breaks: !isExpected });
    } else if (bodyOf(old) !== bodyOf(next)) {
      changes.push({ kind: 'changed', name, detail: 'its body, which will follow the loaded release' });
    }
    return changes;
  });
}
