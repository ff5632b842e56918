// Functions that end in one native call: exported ones, and inline ones that only forward.

import { StructureKind, VariableDeclarationKind } from 'ts-morph';
import { calleeOf } from '../analyze/functions.ts';
import type { Argument, FunctionDeclaration } from '../model.ts';
import { docsOf } from './docs.ts';
import { block, identifier, PURE, quote, type Module } from './module.ts';
import { parametersOf, type JsParameter } from './parameters.ts';
import {
  byValueOf,
  holdsBigInt,
  koffiName,
  koffiParameter,
  outputType,
  passingIn,
  type Passing,
} from './types.ts';

// koffi has a faster way to call a function with this many parameters at most, if none is a pointer.
const FAST_CALL_PARAMETERS = 6;

type NativeArgument = Pick<JsParameter, 'passing' | 'checked' | 'isNullable'>;

export const VARIADIC = '$$rest';

export function returnTypeOf(module: Module, name: string, { result }: FunctionDeclaration): string {
  return module.bindings.target.neverNull?.test(name) ? 'string' : outputType(module, result);
}

/** The parameters of a function's statement. */
export function declare(module: Module, parameters: JsParameter[], variadic = false) {
  return [
    ...parameters.map(({ text, tsType }) => ({ name: text, type: tsType })),
    ...(variadic ? [{ name: VARIADIC, type: module.helperType('Variadic'), isRestParameter: true }] : []),
  ];
}

/** What a forwarder passes on, or else the parameters themselves. */
function argumentsOf(
  module: Module,
  { forward }: FunctionDeclaration,
  parameters: JsParameter[],
): NativeArgument[] {
  const callee = forward && calleeOf(forward, module.bindings.declarations);
  if (!forward || !callee) return parameters;
  return forward.args.map((argument: Argument, index) => {
    const passing = passingIn(module, callee.parameters[index]?.type ?? 'void');
    const isBoolean = passing.as === 'scalar' && passing.scalar === 'bool';
    const checked = String(isBoolean ? argument !== 0 : argument);
    return parameters.find(({ name }) => name === argument) ?? { passing, checked, isNullable: true };
  });
}

/** The koffi types of a call's arguments, and the arguments to go with them. */
function nativeCall(module: Module, args: NativeArgument[], { variadic, fixed }: FunctionDeclaration) {
  const isVariadic = variadic || fixed !== undefined;
  const isFast =
    !isVariadic &&
    args.length <= FAST_CALL_PARAMETERS &&
    args.every(({ passing }) => ['scalar', 'handle', 'string'].includes(passing.as));
  const asInteger = ({ passing }: NativeArgument) => isFast && passing.as === 'handle';
  const types = args.map((argument) =>
    asInteger(argument) ? quote('uintptr_t') : koffiParameter(module, argument.passing),
  );
  const values = args.map((argument, index) => {
    if (index >= (fixed ?? Infinity)) return `${types[index]}, ${argument.checked}`;
    if (!asInteger(argument) || !argument.isNullable) return argument.checked;
    return argument.checked === 'null' ? '0' : `${argument.checked} ?? 0`;
  });
  return {
    types: `[${[...types.slice(0, fixed), ...(isVariadic ? [quote('...')] : [])].join(', ')}]`,
    values: values.join(', '),
  };
}

const isSize = (passing: Passing) => passing.as === 'scalar' && passing.scalar.endsWith('size');

function resultType(module: Module, result: Passing): string {
  if (result.as === 'value') return `${byValueOf(module, result.name)}.type`;
  // With a sign, a size that is an error code fits in a number.
  return quote(isSize(result) ? 'intptr_t' : koffiName(result));
}

/** Gives a call's result its one JavaScript type. */
function converted(module: Module, result: Passing, call: (typeArgument: string) => string): string {
  if (holdsBigInt(result)) return `BigInt(${call('<number | bigint>')})`;
  if (result.as === 'value') return `${byValueOf(module, result.name)}.unpack(${call('')})`;
  return isSize(result) ? `${module.runtime('exact')}(${call('')})` : call('');
}

/** The statement that notes `errno`, if the target asks for that. */
export function errnoNote(module: Module, name: string): string[] {
  const isNoted = module.bindings.target.errno?.test(name);
  return isNoted ? [`${module.library()}.errno = ${module.helper('readErrno')}();`] : [];
}

/** Statements that give `value`, after others that must follow the call. */
export function returning(value: string, type: string, after: string[]): string[] {
  return after.length > 0
    ? [`const $$result: ${type} = ${value};`, ...after, 'return $$result;']
    : [`return ${value};`];
}

export function emitFunction(module: Module, name: string, declaration: FunctionDeclaration): void {
  const { forward, variadic } = declaration;
  const parameters = parametersOf(module, name, declaration);
  const { types, values } = nativeCall(module, argumentsOf(module, declaration, parameters), declaration);
  const result = passingIn(module, declaration.result);
  const signature = `${resultType(module, result)}, ${types}`;

  const slot = `$${name}`;
  const called = forward && 'function' in forward ? forward.function : name;
  let bind = `${module.library()}.func(${quote(called)}, ${signature})`;
  let callee = slot;
  if (forward && 'hops' in forward) {
    const offsets = forward.hops.map((hop) =>
      hop.map(({ record, field }) => `${module.use(record, true)}.offsets.${field}`).join(' + '),
    );
    bind = `${module.runtime('forwarder')}(library, ${quote(name)}, [${offsets.join(', ')}], ${signature})`;
    callee = `${slot}(${parameters.find((each) => each.name === forward.from)?.text})`;
  }

  const returnType = returnTypeOf(module, name, declaration);
  const after = [
    ...errnoNote(module, name),
    ...parameters
      .filter(
        ({ passing }) =>
          passing.as === 'elements' && !passing.isConst && holdsBigInt(passingIn(module, passing.element)),
      )
      .map(({ text }) => `${module.runtime('widen')}(${text});`),
  ];
  const call = converted(module, result, (typeArgument) =>
    variadic
      ? `${module.helper('callVariadic')}${typeArgument}(${callee}, ${quote(name)}, [${values}], ${VARIADIC})`
      : `${callee}${typeArgument}(${values})`,
  );
  const note = variadic && "Give each further argument as koffi's name for its type, then its value.";
  module.statements.push(
    {
      kind: StructureKind.VariableStatement,
      declarationKind: VariableDeclarationKind.Let,
      declarations: [
        { name: slot, type: `${module.runtimeType(callee === slot ? 'Native' : 'Forwarder')} | undefined` },
      ],
    },
    {
      kind: StructureKind.VariableStatement,
      declarationKind: VariableDeclarationKind.Const,
      declarations: [
        { name: `${slot}$bind`, initializer: `${PURE} ${module.library()}.ahead(() => ${bind})` },
      ],
    },
    {
      kind: StructureKind.Function,
      isExported: true,
      name: identifier(name),
      docs: docsOf(name, declaration, module.bindings, note),
      parameters: declare(module, parameters, variadic),
      returnType,
      statements: [`${slot} ??= ${slot}$bind();`, ...returning(call, returnType, after)],
    },
  );
  if (!module.bindings.target.blocking?.test(name)) return;

  const given = converted(module, result, () => '$$given');
  const finish =
    given === '$$given' && after.length === 0
      ? ''
      : `, ($$given: never) => ${block(returning(given, returnType, after), '')}`;
  module.statements.push({
    kind: StructureKind.Function,
    isExported: true,
    name: `${name}_async`,
    docs: [`\`${name}\` on Node's thread pool.`],
    parameters: declare(module, parameters),
    returnType: `${module.global('Promise')}<${returnType}>`,
    statements: [
      `${slot} ??= ${slot}$bind();`,
      `return ${module.runtime('asynchronous')}(${callee}, [${values}]${finish});`,
    ],
  });
}
