// Finds types for what a macro leaves untyped: its parameters, and the record that its braces fill.

import { CursorKind, TypeKind, type Cursor, type Type } from '../clang/ast.ts';
import { ARGUMENT, probe, withProbes, type Macro } from './probes.ts';
import { declarator } from './prototypes.ts';

/** For a parameter that the macro only computes with. */
export const UNTYPED = 'long';

export interface MacroTypes {
  /** Those that no `#undef` has taken away. */
  defined: Set<string>;
  /** By macro: the type of each parameter, as C spells it. */
  parameters: Map<string, string[]>;
}

/** The library's records, by how C spells them. */
export type Records = Map<string, Type>;

/** The one record that has every field which a parameter is asked for with `->`. */
function recordByFields(macro: Macro, parameter: string, records: Records): string | undefined {
  const text = macro.tokens
    .join(' ')
    .replaceAll(/(?<![\w$] )\( ([\w$]+) \)/g, '$1')
    .split(' ');
  const isMember = (at: number) => text[at - 1] === '->' || text[at - 1] === '.';
  const fields = text.flatMap((token, at) =>
    token === parameter && !isMember(at) && text[at + 1] === '->' ? text[at + 2]! : [],
  );
  if (fields.length === 0) return undefined;
  const fitting = [...records].filter(([, type]) => fields.every((field) => type.member(field)));
  return fitting.length === 1 ? `${fitting[0]![0]} *` : undefined;
}

/** The record that a macro in braces is for: the one that it is named after, else the one that it measures. */
export function recordOfInitializer({ name, tokens }: Macro, records: Records): string | undefined {
  const loose = (text: string) =>
    text
      .replace(/^(struct|union) |_t$/g, '')
      .toLowerCase()
      .replaceAll('_', '');
  const stem = loose(name.replace(/(_(STATIC|DEFAULTS?|INIT|INITIALI[SZ]ER))+$/i, ''));
  const named = [...records.keys()].filter((spelling) => loose(spelling) === stem);
  const measured = [...records.keys()].filter((spelling) =>
    tokens.join(' ').includes(`sizeof ( ${spelling} )`),
  );
  const designators = tokens.flatMap((token, at) =>
    token === '.' && /^[{,]$/.test(tokens[at - 1]!) ? tokens[at + 1]! : [],
  );
  const having = () =>
    [...records]
      .filter(([, type]) => designators.length > 0 && designators.every((field) => type.member(field)))
      .map(([spelling]) => spelling);
  const fitting = named.length > 0 ? named : measured.length > 0 ? measured : having();
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** By parameter: the types that the macro passes it as, stores it as or converts it to. */
function usesIn(cursor: Cursor, uses = new Map<string, Type[]>()): Map<string, Type[]> {
  const note = (operand: Cursor | undefined, type: Type | undefined) => {
    const bare = operand?.bare;
    if (type && bare?.kind === CursorKind.Reference && bare.name.startsWith(ARGUMENT))
      uses.set(bare.name, [...(uses.get(bare.name) ?? []), type]);
  };
  const isFloat = ({ canonical: { kind } }: Type) => kind === TypeKind.Float || kind === TypeKind.Double;
  const { operands } = cursor;
  if (cursor.kind === CursorKind.Call && !operands[0]!.bare.name.startsWith('__builtin_')) {
    const callee = operands[0]!.bare.type;
    const { parameters } = callee.isPointer
      ? (callee.kind === TypeKind.Pointer ? callee : callee.canonical).pointee
      : callee;
    operands.slice(1).forEach((operand, index) => note(operand, parameters[index]));
  } else if (cursor.operator === '=') {
    note(operands[1], operands[0]!.type);
  } else if (cursor.kind === CursorKind.Variable) {
    note(cursor.initializer, cursor.type);
  } else if (cursor.kind === CursorKind.Cast || cursor.isImplicit) {
    const { type } = cursor;
    // A cast to an integer type is there to take any other.
    if (type.isPointer || isFloat(type)) note(operands.at(-1), type);
  }
  for (const child of cursor.children) usesIn(child, uses);
  return uses;
}

function typeFor(uses: Type[]): string | undefined {
  const pointers = uses.filter((type) => type.isPointer || type.isArray);
  if (pointers.length > 0)
    return (pointers.find((type) => type.canonical.pointee.kind !== TypeKind.Void) ?? pointers[0]!).spelling;
  const floats = uses.filter(
    ({ canonical: { kind } }) => kind === TypeKind.Float || kind === TypeKind.Double,
  );
  // JavaScript's numbers are doubles, as C's literals are.
  if (floats.length > 0) return 'double';
  const distinct = new Set(uses.map((type) => type.canonical.spelling.replace(/^(const |volatile )+/, '')));
  return distinct.size === 1 ? uses[0]!.spelling : undefined;
}

export function callProbe({ name, parameters = [] }: Macro, types: string[]): string {
  const names = parameters.map((parameter) => ARGUMENT + parameter);
  return probe(
    name,
    names.map((each, index) => declarator(types[index]!, each)),
    `${name}(${names.join(', ')})`,
  );
}

/** Tries each of `callable` on integers, and sees what clang converts those to. */
export function findMacroTypes(
  entry: string,
  flags: string[],
  all: Macro[],
  callable: Macro[],
  records: Records,
): MacroTypes {
  const guesses = new Map(
    callable.map((macro) => [
      macro.name,
      macro.parameters!.map((name) => recordByFields(macro, name, records) ?? UNTYPED),
    ]),
  );
  const lines = [
    '#pragma clang diagnostic ignored "-Wint-conversion"',
    ...all.map(({ name }) => `#ifndef ${name}\n${probe(`0${name}`, [], '')}\n#endif`),
    ...callable.map((macro) => callProbe(macro, guesses.get(macro.name)!)),
  ];
  return withProbes(entry, lines, flags, (probes) => {
    const parameters = callable.map((macro): [string, string[]] => {
      const found = probes.get(macro.name);
      const uses = found ? usesIn(found) : undefined;
      const typeOf = (guess: string, index: number) =>
        guess === UNTYPED ? (typeFor(uses?.get(ARGUMENT + macro.parameters![index]) ?? []) ?? guess) : guess;
      return [macro.name, guesses.get(macro.name)!.map(typeOf)];
    });
    return {
      defined: new Set(all.map(({ name }) => name).filter((name) => !probes.has(`0${name}`))),
      parameters: new Map(parameters),
    };
  });
}
