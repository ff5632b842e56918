import { StructureKind, VariableDeclarationKind } from 'ts-morph';
import { calleeOf } from '../analyze/functions.ts';
import type { Argument, CallbackDeclaration, CType, FunctionDeclaration } from '../model.ts';
import { docsOf } from './docs.ts';
import { block, identifier, quote, type Module } from './module.ts';
import {
  inputType,
  isBigInt,
  koffiName,
  koffiParameter,
  outputType,
  passingIn,
  valueType,
  type Passing,
} from './types.ts';

// koffi has a faster way to call a function with this many parameters at most, if none is a pointer.
const FAST_CALL_PARAMETERS = 6;

const holdsBigInt = (passing: Passing) => passing.as === 'scalar' && isBigInt(passing.scalar);

/** One argument of the native call. */
interface NativeArgument {
  passing: Passing;
  text: string;
  isNullable: boolean;
}

function parametersOf(module: Module, name: string, { parameters }: FunctionDeclaration) {
  return parameters.map(({ name: cName, type }, index) => {
    // An array is copied back when the call returns, which is too soon for these.
    const isLate = module.bindings.target.lateOutputs?.test(`${name}.${cName}`) ?? false;
    const passing: Passing = isLate ? { as: 'data' } : passingIn(module, type);
    // A handle in first place is the object that the function acts on.
    const isSubject = index === 0 && passing.as === 'handle';
    const text = module.bindings.declarations.has(cName) ? `${cName}_` : identifier(cName);
    const tsType = isSubject ? valueType(module, type) : inputType(module, type, !isLate);
    return { cName, passing, text, tsType, isNullable: !isSubject };
  });
}

/** The koffi types of a call's arguments, and the arguments to go with them. */
function nativeCall(
  module: Module,
  args: NativeArgument[],
  variadic: boolean,
): { types: string; values: string } {
  const isFast =
    !variadic &&
    args.length <= FAST_CALL_PARAMETERS &&
    args.every(({ passing }) => ['scalar', 'handle', 'string'].includes(passing.as));
  const asInteger = ({ passing }: NativeArgument) => isFast && passing.as === 'handle';
  const types = args.map((argument) =>
    asInteger(argument) ? quote('uintptr_t') : koffiParameter(module, argument.passing),
  );
  const values = args.map((argument) => {
    if (!asInteger(argument) || !argument.isNullable) return argument.text;
    return argument.text === 'null' ? '0' : `${argument.text} ?? 0`;
  });
  return {
    types: `[${[...types, ...(variadic ? [quote('...')] : [])].join(', ')}]`,
    values: [...values, ...(variadic ? ['...$variadic'] : [])].join(', '),
  };
}

/** Gives a call's result its one JavaScript type. */
function converted(module: Module, result: Passing, call: (typeArgument: string) => string): string {
  if (holdsBigInt(result)) return `BigInt(${call('<number | bigint>')})`;
  return result.as === 'scalar' && result.scalar === 'size'
    ? `${module.runtime('exact')}(${call('')})`
    : call('');
}

export function emitFunction(module: Module, name: string, declaration: FunctionDeclaration): void {
  const { declarations, target } = module.bindings;
  const { forward, variadic = false } = declaration;
  const parameters = parametersOf(module, name, declaration);
  const parameter = (cName: Argument) => parameters.find((each) => each.cName === cName);
  const calleeTypes = (forward && calleeOf(forward, declarations)?.parameters.map(({ type }) => type)) ?? [];
  const args = forward?.args.map((argument, index): NativeArgument => {
    const passing = passingIn(module, calleeTypes[index] ?? 'void');
    const isBoolean = passing.as === 'scalar' && passing.scalar === 'bool';
    return (
      parameter(argument) ?? {
        passing,
        text: String(isBoolean ? argument !== 0 : argument),
        isNullable: true,
      }
    );
  });
  const { types, values } = nativeCall(module, args ?? parameters, variadic);
  const result = passingIn(module, declaration.result);
  const signature = `${quote(koffiName(result))}, ${types}`;

  const slot = `$${name}`;
  const called = forward ? calleeOf(forward, declarations) : declaration;
  const symbol =
    (called?.kind === 'function' && called.symbol) ||
    (forward && 'function' in forward ? forward.function : name);
  let bind = `${module.library()}.func(${quote(symbol)}, ${signature})`;
  let callee = slot;
  if (forward && 'hops' in forward) {
    const offsets = forward.hops.map((hop) =>
      hop.map(({ record, field }) => `${module.use(record, true)}.offsets.${field}`).join(' + '),
    );
    bind = `${module.runtime('forwarder')}(library, ${quote(name)}, [${offsets.join(', ')}], ${signature})`;
    callee = `${slot}(${parameter(forward.from)?.text})`;
  }

  const call = converted(module, result, (typeArgument) => `${callee}${typeArgument}(${values})`);
  const returnType = target.neverNull?.test(name) ? 'string' : outputType(module, declaration.result);
  const widenings = parameters
    .filter(
      ({ passing }) =>
        passing.as === 'elements' && !passing.isConst && holdsBigInt(passingIn(module, passing.element)),
    )
    .map(({ text }) => `${module.runtime('widen')}(${text});`);
  const body =
    widenings.length > 0
      ? [`const $result: ${returnType} = ${call};`, ...widenings, 'return $result;']
      : [`return ${call};`];

  const slotType = module.runtimeType(callee === slot ? 'Native' : 'Forwarder');
  const note = variadic
    ? "Give each further argument as koffi's name for its type, then its value."
    : undefined;
  module.statements.push(
    {
      kind: StructureKind.VariableStatement,
      declarationKind: VariableDeclarationKind.Let,
      declarations: [{ name: slot, type: `${slotType} | undefined` }],
    },
    {
      kind: StructureKind.Function,
      isExported: true,
      name: identifier(name),
      docs: docsOf(name, declaration, module.bindings, note),
      parameters: [
        ...parameters.map(({ text, tsType }) => ({ name: text, type: tsType })),
        ...(variadic ? [{ name: '$variadic', type: 'unknown[]', isRestParameter: true }] : []),
      ],
      returnType,
      statements: [`${slot} ??= ${bind};`, ...body],
    },
  );
  if (!target.blocking?.test(name)) return;
  module.statements.push({
    kind: StructureKind.Function,
    isExported: true,
    name: `${name}_async`,
    docs: [`\`${name}\` on Node's thread pool.`],
    parameters: parameters.map(({ text, tsType }) => ({ name: text, type: tsType })),
    returnType: `Promise<${returnType}>`,
    statements: `return ${module.runtime('asynchronous')}((${slot} ??= ${bind}), [${values}]);`,
  });
}

export function emitCallback(module: Module, name: string, declaration: CallbackDeclaration): void {
  const { parameters, result } = declaration;
  const self = identifier(name);
  const list = (typeOf: (type: CType) => string) =>
    parameters.map(({ name: cName, type }) => `${identifier(cName)}: ${typeOf(type)}`);
  const input = (type: CType) => inputType(module, type, false);
  const output = (type: CType) => outputType(module, type);
  const functionTypes = [
    self,
    `(${list(output).join(', ')}) => ${input(result)}`,
    `(${[`$pointer: ${self}`, ...list(input)].join(', ')}) => ${output(result)}`,
  ];

  const passings = parameters.map(({ type }) => passingIn(module, type));
  const wide = passings.flatMap((passing, index) => (holdsBigInt(passing) ? [index] : []));
  const signature = block([
    `result: ${quote(koffiName(passingIn(module, result)))}`,
    `parameters: [${passings.map((passing) => quote(koffiName(passing))).join(', ')}]`,
    ...(wide.length > 0 ? [`wideParameters: [${wide.join(', ')}]`] : []),
    ...(holdsBigInt(passingIn(module, result)) ? ['wideResult: true'] : []),
  ]);
  module.exportType(name, module.runtimeType('Handle', quote(name)));
  module.exportValue(
    name,
    `${module.runtime('callback')}(${module.library()}, ${quote(name)}, ${signature})`,
    {
      type: module.runtimeType('CallbackType') + block([functionTypes.join(',\n')], '', ['<', '>']),
      docs: docsOf(name, declaration, module.bindings),
    },
  );
}
