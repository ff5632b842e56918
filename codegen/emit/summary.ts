// api.json: what was bound, and what was not and why.

import type { Bindings } from '../analyze/index.ts';
import type { Declaration, FunctionDeclaration, Layout } from '../model.ts';
import { isReleaseConstant, valueOf } from './constants.ts';

function layoutSummary({ size, align, fields }: Layout) {
  const bitfields = fields.flatMap(({ name, bits }) =>
    bits ? [[name, { first: bits[0], width: bits[1] }]] : [],
  );
  return {
    size,
    align,
    offsets: Object.fromEntries(fields.map(({ name, offset }) => [name, offset])),
    ...(bitfields.length > 0 && { bitfields: Object.fromEntries(bitfields) }),
  };
}

function reasonOf(declaration: Declaration): string | false | undefined {
  if (declaration.kind === 'skipped') return declaration.reason;
  if (declaration.kind === 'alias')
    return (
      declaration.limitation && `bound only as a plain pointer, as its function ${declaration.limitation}`
    );
  return declaration.kind === 'function' && declaration.isHelper && declaration.untranslated;
}

export function summarize(bindings: Bindings) {
  const { declarations, handWritten, since, removed } = bindings;
  const section = (describe: (name: string, declaration: Declaration) => unknown) =>
    Object.fromEntries(
      [...declarations]
        .map(([name, declaration]) => [name, describe(name, declaration)])
        .filter(([, entry]) => entry !== undefined),
    );
  const facts = (name: string, { header, deprecated }: Declaration) => ({
    header,
    since: since[name],
    deprecated,
  });
  const bindingOf = (name: string, { forward, body }: FunctionDeclaration) => {
    if (handWritten.has(name)) return 'hand-written';
    return forward ? 'forwarder' : body ? 'translated' : 'exported';
  };
  const callable = (name: string, each: FunctionDeclaration) =>
    each.isHelper
      ? undefined
      : {
          ...facts(name, each),
          prototype: each.prototype,
          binding: bindingOf(name, each),
          symbol: each.symbol,
        };
  const ofKind = (...kinds: Declaration['kind'][]) =>
    section((name, each) => (kinds.includes(each.kind) ? facts(name, each) : undefined));

  return {
    library: bindings.target.name,
    releases: bindings.releases,
    functions: section((name, each) =>
      each.kind === 'function' && !each.isMacro ? callable(name, each) : undefined,
    ),
    macros: section((name, each) => {
      if (each.kind === 'function' && each.isMacro) return callable(name, each);
      return each.kind === 'skipped' && handWritten.has(name)
        ? { ...facts(name, each), binding: 'hand-written' }
        : undefined;
    }),
    initializers: ofKind('initializer'),
    records: section((name, each) =>
      each.kind === 'record'
        ? { ...facts(name, each), spelling: each.spelling, ...layoutSummary(each) }
        : undefined,
    ),
    constants: section((name, each) => {
      if (each.kind !== 'constant' || isReleaseConstant(name, bindings)) return undefined;
      const value = valueOf(name, each, bindings);
      if (Buffer.isBuffer(value)) return [...value];
      return typeof value === 'bigint' ? String(value) : value;
    }),
    callbacks: ofKind('callback'),
    variables: ofKind('variable', 'address'),
    types: ofKind('alias', 'enum', 'opaque'),
    since,
    removed,
    differences: {
      constants: Object.fromEntries(bindings.values),
      records: Object.fromEntries(
        [...bindings.layouts].map(([name, versions]) => [
          name,
          Object.fromEntries(
            versions.map(({ release, declaration }) => [release, layoutSummary(declaration)]),
          ),
        ]),
      ),
    },
    skipped: {
      ...section((name, each) => {
        const reason = !handWritten.has(name) && reasonOf(each);
        return reason ? { header: each.header, reason } : undefined;
      }),
      ...Object.fromEntries(
        Object.entries(bindings.leftOut).map(([header, reason]) => [header, { header, reason }]),
      ),
    },
  };
}
