// The second stage: applies a target's rules to the model of each release.

import { releaseOf, type Api, type Declarations } from '../model.ts';
import type { Target } from '../target.ts';
import type { Release } from './compare.ts';
import { classifyFunctions } from './functions.ts';
import { assignMasks } from './masks.ts';
import { applyBytes, checkPatterns } from './rules.ts';
import { selectNames } from './select.ts';

export { compare, type Change, type Release } from './compare.ts';
export { merge, type Bindings } from './history.ts';

function applyRules(api: Api, target: Target, handWritten: Set<string>): Declarations {
  const declarations = structuredClone(api.declarations);
  for (const [name, declaration] of declarations) {
    declarations.set(name, target.adjust?.(name, declaration) ?? declaration);
  }
  assignMasks(declarations, target);
  applyBytes(declarations, target);
  classifyFunctions(declarations, handWritten);
  checkPatterns(declarations, target);
  return declarations;
}

function headersLeftOut({ checksums, unread = [] }: Api, { apiHeaders }: Target): Record<string, string> {
  const inPart = Object.keys(checksums).filter((header) => !apiHeaders.test(header));
  return Object.fromEntries([
    ...inPart.map((header) => [header, 'a header of which only what the API needs is bound']),
    ...unread.map((header) => [
      header,
      'an installed header that the API does not include; --header binds it',
    ]),
  ]);
}

export function analyze(apis: Api[], target: Target, handWritten = new Set<string>()): Release[] {
  const ruled = apis.map((api) => applyRules(api, target, handWritten));
  const selected = selectNames(ruled, target, handWritten);
  return apis.map((api, index) => ({
    release: releaseOf(api.version),
    leftOut: headersLeftOut(api, target),
    declarations: new Map([...ruled[index]!].filter(([name]) => selected.has(name))),
  }));
}
