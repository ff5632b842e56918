// What the emitter must know of translated bodies: how they differ between releases, and which pointers they keep.

import { nodesIn, type Body, type Expression, type Literal } from '../body.ts';
import type { Declarations } from '../model.ts';

/** Bodies by the first release that has each. */
export type Bodies = Record<string, Body>;

const literalsIn = (body: Body) => nodesIn(body).filter((node): node is Literal => node.is === 'number');

const withoutNumbers = (body: Body) =>
  JSON.stringify(body, (_, part) => (part?.is === 'number' ? part.type : part));

/** Bodies that differ only in numbers, such as a field's offset, become one whose numbers follow the release. */
export function mergeBodies(versions: { release: string; body: Body }[]): Bodies {
  const runs: (typeof versions)[] = [];
  for (const version of versions) {
    const run = runs.at(-1);
    if (run && withoutNumbers(run[0]!.body) === withoutNumbers(version.body)) run.push(version);
    else runs.push([version]);
  }
  return Object.fromEntries(
    runs.map((run) => {
      // Through text, so that no two places share a node.
      const merged: Body = JSON.parse(JSON.stringify(run.at(-1)!.body));
      const literals = run.map(({ body }) => literalsIn(body));
      literalsIn(merged).forEach((literal, index) => {
        const values = run.map(({ release }, at) => [release, literals[at]![index]!.value] as const);
        const changes = values.filter(([, value], at) => value !== values[at - 1]?.[1]);
        if (changes.length > 1) literal.choices = Object.fromEntries(changes);
      });
      return [run[0]!.release, merged];
    }),
  );
}

/** Whether a body may store a parameter's pointer where it outlasts the call. */
export function keepsParameter(
  body: Body,
  index: number,
  declarations: Declarations,
  callers: Body[] = [],
): boolean {
  if (callers.includes(body)) return false;
  const holders = new Set([body.parameters[index]!.name]);
  const carries = (value: Expression | string | undefined): boolean => {
    if (typeof value !== 'object') return false;
    if (value.is === 'local') return holders.has(value.name);
    if (value.is === 'load' || value.is === 'native' || !value.type.endsWith('64')) return false;
    return nodesIn(value).some((node) => node.is === 'local' && holders.has(node.name));
  };
  const nodes = nodesIn(body.statements);
  for (let known = 0; known < holders.size;) {
    known = holders.size;
    for (const node of nodes) {
      if (node.is === 'declare' && carries(node.value)) holders.add(node.local.name);
      if (node.is === 'assign' && node.to.is === 'local' && carries(node.value)) holders.add(node.to.name);
    }
  }
  const isOwnMemory = (base: Expression) =>
    base.is === 'local' && body.memory?.some(({ name }) => name === base.name);
  return nodes.some((node) => {
    if (node.is === 'assign')
      return node.to.is === 'load' && !isOwnMemory(node.to.base) && carries(node.value);
    if (node.is === 'builtin') return node.name === 'atomic' && node.args.slice(3).some(carries);
    if (node.is !== 'call') return false;
    const callee = declarations.get(node.name);
    const inner = callee?.kind === 'function' ? callee.body : undefined;
    return (
      inner &&
      node.args.some((arg, at) => carries(arg) && keepsParameter(inner, at, declarations, [...callers, body]))
    );
  });
}
