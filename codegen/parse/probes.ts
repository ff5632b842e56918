// Macros have no type or value of their own, so clang reads each inside a small function that uses it.

import { CursorKind, type Cursor } from '../clang/ast.ts';
import { MAIN_FILE, withUnit, type Unit } from '../clang/unit.ts';

export interface Macro {
  name: string;
  header: string;
  /** Of a function-like one. */
  parameters?: string[];
  tokens: string[];
}

export const PROBE = '__probe_';
/** Starts the name of a macro's parameter, so that it hides nothing that the macro uses. */
export const ARGUMENT = '__argument_';

/** What these give depends on when and where they are used. Undefined, they keep a macro from compiling. */
const VARYING = [
  'DATE',
  'TIME',
  'TIMESTAMP',
  'FILE',
  'FILE_NAME',
  'BASE_FILE',
  'LINE',
  'COUNTER',
  'INCLUDE_LEVEL',
];

export function readMacro(cursor: Cursor, header: string): Macro {
  const [, ...tokens] = cursor.tokens;
  if (!cursor.isFunctionLike) return { name: cursor.name, header, tokens };
  const end = tokens.indexOf(')');
  const parameters = tokens.slice(1, end).filter((token) => token !== ',');
  return { name: cursor.name, header, parameters, tokens: tokens.slice(end + 1) };
}

/** Whether a macro can be used on one line without derailing the lines after it. */
export function isSelfContained(macro: Macro, macros: Map<string, Macro>): boolean {
  const reached = new Set([macro]);
  // A Set's iterator also visits what is added along the way.
  for (const { tokens } of reached) {
    const open: string[] = [];
    for (const token of tokens) {
      if (macros.has(token)) reached.add(macros.get(token)!);
      if (/^[([{]$/.test(token)) open.push(token);
      else if (/^[)\]}]$/.test(token) && open.pop() !== '([{'[')]}'.indexOf(token)]) return false;
    }
    if (open.length > 0) return false;
  }
  return true;
}

/** `parameters` are C declarations. */
export function probe(name: string, parameters: string[], statement: string): string {
  return `void ${PROBE}${name}(${parameters.join(', ') || 'void'}) { ${statement}; }`;
}

/** Parses the headers and then `lines`. `use` gets the probes that compiled, by name. */
export function withProbes<T>(
  entry: string,
  lines: string[],
  flags: string[],
  use: (probes: Map<string, Cursor>, unit: Unit) => T,
): T {
  const source = [entry, ...VARYING.map((name) => `#undef __${name}__`), ...lines].join('\n');
  return withUnit(source, flags, 'code', (unit) => {
    const failed = new Set(unit.errors.filter(({ file }) => file === MAIN_FILE).map(({ line }) => line));
    const probes = unit.cursors.filter(
      (cursor) =>
        cursor.kind === CursorKind.Function &&
        cursor.text.startsWith(PROBE) &&
        !failed.has(cursor.place.line),
    );
    return use(new Map(probes.map((cursor) => [cursor.text.slice(PROBE.length), cursor])), unit);
  });
}
