// Picks the declarations to bind: those that the target asks for, and all that they mention.

import { callsIn } from '../body.ts';
import type { CType, Declaration, Declarations, Layout } from '../model.ts';
import type { Target } from '../target.ts';

function namesInLayout({ fields }: Layout): string[] {
  return fields.flatMap((field) => [...namesInType(field.type), ...(field.maskBits ?? [])]);
}

function namesInType(type: CType): string[] {
  if (typeof type === 'string' || 'bytes' in type) return [];
  if ('named' in type) return [type.named];
  if ('record' in type) return namesInLayout(type.record);
  return namesInType('pointer' in type ? type.pointer : type.array);
}

function mentionedBy(name: string, declaration: Declaration, declarations: Declarations): string[] {
  switch (declaration.kind) {
    case 'function':
    case 'callback': {
      const types = [declaration.result, ...declaration.parameters.map(({ type }) => type)];
      const forward = declaration.kind === 'function' ? declaration.forward : undefined;
      const callees = forward && 'hops' in forward ? forward.hops.flat().map(({ record }) => record) : [];
      return [
        ...types.flatMap(namesInType),
        ...callees,
        ...callsIn(declaration.kind === 'function' ? declaration.body : undefined),
        ...(forward && 'function' in forward ? [forward.function] : []),
      ];
    }
    case 'record':
      return namesInLayout(declaration);
    case 'alias':
    case 'address':
    case 'variable':
      return namesInType(declaration.type);
    case 'initializer':
      return [declaration.record];
    case 'constant':
      return declaration.pointerType ? [declaration.pointerType] : [];
    case 'enum':
      return [...declarations]
        .filter(([, member]) => member.kind === 'constant' && member.family === name)
        .map(([member]) => member);
    default:
      return [];
  }
}

/** One set of names for all releases, so that a type does not seem new because a function newly mentions it. */
export function selectNames(releases: Declarations[], target: Target, handWritten: Set<string>): Set<string> {
  const isWanted = (name: string, { header }: Declaration) =>
    target.apiHeaders.test(header) ||
    handWritten.has(name) ||
    target.allowlist.some((entry) => (typeof entry === 'string' ? entry === name : entry.test(name)));
  const selected = new Set(
    releases.flatMap((declarations) =>
      [...declarations].filter((entry) => isWanted(...entry)).map(([name]) => name),
    ),
  );
  // A Set's iterator also visits what is added along the way.
  for (const name of selected) {
    for (const declarations of releases) {
      const declaration = declarations.get(name);
      if (!declaration) continue;
      for (const mentioned of mentionedBy(name, declaration, declarations)) selected.add(mentioned);
    }
  }
  return selected;
}
