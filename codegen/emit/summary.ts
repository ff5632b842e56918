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
  const bindingOf = (name: string, { forward }: FunctionDeclaration) => {
    if (handWritten.has(name)) return 'hand-written';
    return forward ? 'forwarder' : 'exported';
  };
  const ofKind = (...kinds: Declaration['kind'][]) =>
    section((name, each) => (kinds.includes(each.kind) ? facts(name, each) : undefined));

  return {
    library: bindings.target.name,
    releases: bindings.releases,
    functions: section((name, each) =>
      each.kind === 'function'
        ? { ...facts(name, each), prototype: each.prototype, binding: bindingOf(name, each) }
        : undefined,
    ),
    macros: section((name, each) =>
      each.kind === 'skipped' && handWritten.has(name) ? facts(name, each) : undefined,
    ),
    records: section((name, each) =>
      each.kind === 'record'
        ? { ...facts(name, each), spelling: each.spelling, ...layoutSummary(each) }
        : undefined,
    ),
    constants: section((name, each) => {
      if (each.kind !== 'constant' || isReleaseConstant(name, bindings)) return undefined;
      const value = valueOf(name, each, bindings);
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
      ...section((name, each) =>
        each.kind === 'skipped' && !handWritten.has(name)
          ? { header: each.header, reason: each.reason }
          : undefined,
      ),
      ...Object.fromEntries(
        Object.entries(bindings.leftOut).map(([header, reason]) => [header, { header, reason }]),
      ),
    },
  };
}
