import type { CallbackDeclaration, CType } from '../model.ts';
import { docsOf } from './docs.ts';
import { block, identifier, PURE, quote, type Module } from './module.ts';
import {
  byValueOf,
  holdsBigInt,
  inputType,
  koffiName,
  outputType,
  passingIn,
  type Passing,
} from './types.ts';

export function emitCallback(module: Module, name: string, declaration: CallbackDeclaration): void {
  const { parameters, result } = declaration;
  const self = identifier(name);
  const list = (typeOf: (type: CType) => string) =>
    parameters.map(({ name: cName, type }) => `${identifier(cName)}: ${typeOf(type)}`);
  const input = (type: CType) => inputType(module, type, false);
  const argument = (type: CType) =>
    passingIn(module, type).as === 'string' ? `string | ${module.runtimeType('Data')}` : input(type);
  const output = (type: CType) => outputType(module, type);
  const functionTypes = [
    self,
    `(${list(output).join(', ')}) => ${input(result)}`,
    `(${[`$pointer: ${self}`, ...list(argument)].join(', ')}) => ${output(result)}`,
  ];

  const passings = parameters.map(({ type }) => passingIn(module, type));
  const passed = (passing: Passing) =>
    passing.as === 'value' ? `() => ${byValueOf(module, passing.name)}` : quote(koffiName(passing));
  const wide = passings.flatMap((passing, index) => (holdsBigInt(passing) ? [index] : []));
  const signature = block([
    `result: ${passed(passingIn(module, result))}`,
    `parameters: [${passings.map(passed).join(', ')}]`,
    ...(wide.length > 0 ? [`wideParameters: [${wide.join(', ')}]`] : []),
    ...(holdsBigInt(passingIn(module, result)) ? ['wideResult: true'] : []),
  ]);
  module.exportType(name, module.runtimeType('Handle', quote(name)));
  module.exportValue(
    name,
    `${PURE} ${module.runtime('callback')}(${module.library()}, ${quote(name)}, ${signature})`,
    {
      type: module.runtimeType('CallbackType') + block([functionTypes.join(',\n')], '', ['<', '>']),
      docs: docsOf(name, declaration, module.bindings),
    },
  );
}
