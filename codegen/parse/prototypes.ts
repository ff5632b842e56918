// Declarations as C spells them, for the editor to show.

import { CursorKind, type Cursor, type Type } from '../clang/ast.ts';

/** `int x`, `void *x` or `void (*x)(int)`. */
export function declarator(type: string, name: string): string {
  const inner = /^([^()[]*(?:\(\*+)?)(.*)$/.exec(type) ?? [];
  const [, before = type, after = ''] = inner;
  return `${before}${/[* ]$/.test(before) || !name ? '' : ' '}${name}${after}`;
}

/** `cursor` has the names of the parameters of `type`, unless that is written elsewhere. */
export function functionPrototype(name: string, type: Type, cursor: Cursor): string {
  const declared = cursor.children.filter((child) => child.kind === CursorKind.Parameter);
  const parameters =
    declared.length === type.parameters.length
      ? declared.map((parameter) => declarator(parameter.type.spelling, parameter.name))
      : type.parameters.map(({ spelling }) => spelling);
  if (type.isVariadic) parameters.push('...');
  return declarator(type.result.spelling, `${name}(${parameters.join(', ') || 'void'})`);
}

/** Nothing for a type without a name, which libclang spells as a place in a file. */
export function fieldPrototype({ name, type: { spelling }, bitWidth }: Cursor): { prototype?: string } {
  if (/\((unnamed|anonymous)\b|\btypeof\b/.test(spelling)) return {};
  return { prototype: declarator(spelling, name) + (bitWidth >= 0 ? ` : ${bitWidth}` : '') };
}
