// The second stage: applies a target's rules to the model of each release.

import { releaseOf, type Api, type Declarations } from '../model.ts';
import type { Target } from '../target.ts';
import type { Release } from './compare.ts';
import { classifyFunctions } from './functions.ts';
import { assignMasks } from './masks.ts';
import { selectNames } from './select.ts';

export { compare, type Change, type Release } from './compare.ts';
export { merge, type Bindings } from './history.ts';

function applyRules(api: Api, target: Target, handWritten: Set<string>): Declarations {
  const declarations = structuredClone(api.declarations);
  for (const [name, declaration] of declarations) {
    declarations.set(name, target.adjust?.(name, declaration) ?? declaration);
  }
  assignMasks(declarations, target);
  classifyFunctions(declarations, target, handWritten);
  return declarations;
}

export function analyze(apis: Api[], target: Target, handWritten: Set<string>): Release[] {
  const ruled = apis.map((api) => applyRules(api, target, handWritten));
  const selected = selectNames(ruled, target, handWritten);
  return apis.map(({ version }, index) => ({
    release: releaseOf(version),
    declarations: new Map([...ruled[index]!].filter(([name]) => selected.has(name))),
  }));
}
