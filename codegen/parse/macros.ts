// Binds each macro as what it stands for: a constant, an initializer, another name for a function, or code.

import { CursorKind, descendants, TypeKind, type Cursor } from '../clang/ast.ts';
import type { CType, Declaration, FunctionDeclaration } from '../model.ts';
import { parseConstant } from './constants.ts';
import { parseForward } from './forward.ts';
import { describeFunction } from './functions.ts';
import { translateMacro } from './inline/index.ts';
import { callProbe, findMacroTypes, recordOfInitializer, UNTYPED, type Records } from './macro-types.ts';
import { ARGUMENT, isSelfContained, probe, type Macro } from './probes.ts';
import { declarator } from './prototypes.ts';
import type { Scope } from './scope.ts';
import { parseSignature, parseType } from './types.ts';

export interface MacroPlan {
  macros: Macro[];
  /** By macro: why it has no probe. */
  refusals: Map<string, string>;
  probes: string[];
  /** The names that C code gets a macro for. */
  shadowing: Set<string>;
}

/** `#define stdin stdin`. */
const isOwnName = ({ name, parameters, tokens }: Macro) => !parameters && tokens.join(' ') === name;

/** `#define open(a, b) open(a, b)`, which only checks the count of arguments. */
function callsItself({ name, parameters, tokens }: Macro): boolean {
  const words = tokens.filter((token) => token !== '(' && token !== ')' && token !== ',');
  return (
    parameters !== undefined &&
    words.join(' ') === [name, ...parameters].join(' ').replace('...', '__VA_ARGS__')
  );
}

function hasOuterComma(tokens: string[]): boolean {
  let depth = 0;
  return tokens.some(
    (token) =>
      (depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token))) === 0 && token === ',',
  );
}

function refusalOf(macro: Macro, all: Map<string, Macro>): string | undefined {
  const { parameters, tokens } = macro;
  if (tokens.length === 0) return 'a macro without a value';
  if (!parameters)
    return isSelfContained(macro, all) && !tokens.includes(';')
      ? undefined
      : 'a macro that is not a constant';
  if (callsItself(macro)) return undefined;
  if (parameters.includes('...')) return 'a variadic macro';
  if (tokens.includes('#') || tokens.includes('##'))
    return 'a macro that makes text or names of its arguments';
  return isSelfContained(macro, all) && !hasOuterComma(tokens)
    ? undefined
    : 'a macro that is only a part of an expression or statement';
}

export function planMacros(
  entry: string,
  flags: string[],
  all: Map<string, Macro>,
  records: Records,
): MacroPlan {
  const macros = [...all.values()];
  const refusals = new Map(
    macros.flatMap((macro) =>
      [refusalOf(macro, all) ?? []].flat().map((reason) => [macro.name, reason] as const),
    ),
  );
  const callable = macros.filter(
    (macro) => macro.parameters && !refusals.has(macro.name) && !callsItself(macro),
  );
  const { defined, parameters } = findMacroTypes(entry, flags, macros, callable, records);
  const probes = macros.flatMap((macro) => {
    const { name, tokens } = macro;
    if (!defined.has(name)) refusals.set(name, 'a macro that the headers undefine again');
    if (refusals.has(name)) return [];
    if (parameters.has(name)) return callProbe(macro, parameters.get(name)!);
    const type = tokens[0] === '{' ? recordOfInitializer(macro, records) : '__auto_type';
    if (!type) refusals.set(name, 'an initializer that names no one record');
    return type ? probe(name, [], `static const ${type} ${ARGUMENT} = ${name}`) : [];
  });
  const shadowing = macros
    .filter((macro) => defined.has(macro.name) && !isOwnName(macro))
    .map(({ name }) => name);
  return { macros, refusals, probes, shadowing: new Set(shadowing) };
}

/** Another name for a function. */
function renamed(scope: Scope, { name, header }: Macro, function_: Cursor): Declaration {
  const original = scope.declarations.get(scope.functionName(function_.name));
  const found =
    original && (original.kind !== 'function' || !original.isHelper)
      ? original
      : describeFunction(scope, function_, name);
  if (found.kind !== 'function') return { ...found, header };
  const prototype = found.prototype.replace(`${function_.name}(`, () => `${name}(`);
  return {
    ...structuredClone(found),
    header,
    prototype,
    ...(!found.body && { symbol: found.symbol ?? function_.name }),
  };
}

function parseValue(scope: Scope, macro: Macro, probed: Cursor | undefined): Declaration | string {
  const variable = probed && descendants(probed).find(({ kind }) => kind === CursorKind.Variable);
  const named = variable?.initializer?.bare;
  if (named?.kind === CursorKind.Reference && named.referenced.kind === CursorKind.Function)
    return renamed(scope, macro, named.referenced);
  const constant = variable && parseConstant(scope, variable, macro.header);
  return constant ?? (named?.kind === CursorKind.String ? 'a wide string' : 'a macro that is not a constant');
}

function resultOf(
  scope: Scope,
  name: string,
  value: Cursor | undefined,
  isUntyped: boolean,
): [CType, string] {
  if (!value) return ['void', 'void'];
  if (/^([<>]=?|[!=]=|&&|\|\||!)$/.test(value.bare.operator)) return ['bool', 'bool'];
  const { type } = value;
  // What is computed from plain integers comes back as a plain number.
  if (isUntyped && type.kind === TypeKind.Long) return ['ssize', UNTYPED];
  const spelling = /\((unnamed|anonymous)\b|typeof/.test(type.spelling) ? 'auto' : type.spelling;
  return [parseType(scope, type, { cursor: value, name: `${name}_result` }), spelling];
}

function parseCode(scope: Scope, macro: Macro, probed: Cursor | undefined): Declaration | string {
  if (!probed) return 'a macro that does not compile as a call, whatever types its uses suggest';
  const translated = translateMacro(scope, probed);
  if (typeof translated === 'string') return `a macro that ${translated}`;
  const { name, header } = macro;
  const declared = probed.children.filter(({ kind }) => kind === CursorKind.Parameter);
  const short = macro.parameters!.map((each) => each.replace(/^_+(?=[a-z])/i, ''));
  const names = new Set(short).size === short.length ? short : macro.parameters!;
  const isUntyped = declared.map(({ type }) => type.spelling === UNTYPED);
  const parameters = parseSignature(scope, probed.type, { cursor: probed, name }, names).parameters.map(
    (parameter, index) => ({
      ...parameter,
      ...(isUntyped[index] && translated.onlyCast[index] && { isSignless: true as const }),
    }),
  );
  const [result, spelling] = resultOf(scope, name, translated.value, isUntyped.includes(true));
  const list = declared.map(({ type }, index) => declarator(type.spelling, names[index]!));
  const forward = parseForward(scope, probed, names);
  return {
    kind: 'function',
    header,
    prototype: declarator(spelling, `${name}(${list.join(', ') || 'void'})`),
    result,
    parameters,
    ...(forward && { forward }),
    ...translated.code,
    isMacro: true,
  } satisfies FunctionDeclaration;
}

export function parseMacros(
  scope: Scope,
  { macros, refusals }: MacroPlan,
  probes: Map<string, Cursor>,
): void {
  for (const macro of macros) {
    const { name, header } = macro;
    const namesake = scope.declarations.get(name);
    if (namesake && (isOwnName(macro) || !scope.isShadowed(name))) continue;
    const isCode = macro.parameters && !callsItself(macro);
    const parsed = refusals.get(name) ?? (isCode ? parseCode : parseValue)(scope, macro, probes.get(name));
    const declaration: Declaration =
      typeof parsed === 'string' ? { kind: 'skipped', header, reason: parsed } : parsed;
    if (namesake?.kind === 'constant' && declaration.kind === 'constant') {
      // C code gets the macro.
      if (namesake.value !== declaration.value) scope.declarations.set(name, declaration);
    } else {
      // C keeps macros apart from other names, and a module's exports do not.
      scope.declarations.set(namesake ? scope.unused(`macro_${name}`) : name, declaration);
    }
  }
}
