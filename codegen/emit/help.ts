// Editor help that needs the whole model: which constants go with an enum or a field.

import type { Bindings } from '../analyze/index.ts';
import { fieldPaths, type CType, type Declarations, type Field } from '../model.ts';

const families = new WeakMap<Declarations, Map<string, string[]>>();

function membersOf(family: string, { declarations }: Bindings): string[] {
  let byFamily = families.get(declarations);
  if (!byFamily) {
    families.set(declarations, (byFamily = new Map()));
    for (const [name, each] of declarations) {
      if (each.kind === 'constant' && each.family)
        byFamily.set(each.family, [...(byFamily.get(each.family) ?? []), name]);
    }
  }
  return byFamily.get(family) ?? [];
}

/** The members of the enum that a type is, or is an alias of. */
function membersOfType(type: CType, bindings: Bindings): string[] {
  if (typeof type === 'string' || !('named' in type)) return [];
  const declaration = bindings.declarations.get(type.named);
  if (declaration?.kind === 'alias') return membersOfType(declaration.type, bindings);
  return declaration?.kind === 'enum' ? membersOf(type.named, bindings) : [];
}

function listing(title: string, names: string[]): string | undefined {
  return names.length > 0 ? `${title}: ${names.map((name) => `\`${name}\``).join(', ')}.` : undefined;
}

export function enumHelp(name: string, bindings: Bindings): string | undefined {
  return listing('Values', membersOf(name, bindings));
}

/** `path` is the record's name and the field's, with dots. */
function constantsHelp(path: string, field: Field, bindings: Bindings): string | undefined {
  const { declarations, target } = bindings;
  const pattern = target.flagFields?.[path] ?? target.bitSetFields?.[path];
  if (pattern) {
    const matches = [...declarations].filter(([name, { kind }]) => kind === 'constant' && pattern.test(name));
    return listing(
      target.flagFields?.[path] ? 'Flags' : 'One bit at the position of each of',
      matches.map(([name]) => name),
    );
  }
  const [owner = ''] = path.split('.');
  const record = declarations.get(owner);
  if (record?.kind === 'record' && path === `${owner}.${record.mask}`) {
    const [bit = ''] = fieldPaths(record).flatMap(([, each]) => each.maskBits ?? []);
    const constant = declarations.get(bit);
    const family = constant?.kind === 'constant' && constant.family;
    return listing(
      'Flags, which `create` sets for the fields that it is given',
      family ? membersOf(family, bindings) : [],
    );
  }
  const mentioned = (field.mentions ?? []).flatMap((named) => membersOfType({ named }, bindings));
  return (
    listing('Values', membersOfType(field.type, bindings)) ?? listing('Constants', [...new Set(mentioned)])
  );
}

/** The field as C declares it, the function that it points to, and its constants. */
export function fieldHelp(path: string, field: Field, bindings: Bindings): (string | false | undefined)[] {
  const { type, prototype } = field;
  const named =
    typeof type === 'object' && 'named' in type ? bindings.declarations.get(type.named) : undefined;
  const callback = named?.kind === 'callback' ? named.prototype : undefined;
  const declared = prototype?.includes('(') && callback ? undefined : prototype;
  return [
    [declared, callback].flatMap((text) => (text ? `\`${text}\`` : [])).join(', which is '),
    constantsHelp(path, field, bindings),
  ];
}
