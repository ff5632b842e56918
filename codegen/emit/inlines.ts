// The public face of a translated function. It turns JavaScript's values into C's and back, around the body.

import { StructureKind } from 'ts-morph';
import type { FunctionDeclaration } from '../model.ts';
import { docsOf } from './docs.ts';
import { declare, errnoNote, returning, returnTypeOf } from './functions.ts';
import { block, BODIES, identifier, quote, type Module } from './module.ts';
import { elementName, parametersOf, type JsParameter } from './parameters.ts';
import { byValueOf, is64Bit, passingIn, type Passing } from './types.ts';

const CHAR = process.arch === 'x64' ? 'int8' : 'uint8';

function argumentOf(
  module: Module,
  { passing, checked, text, label, isNullable }: JsParameter,
  name: string,
): string {
  const call = (helper: string, ...args: string[]) => `${module.helper(helper)}(${args.join(', ')})`;
  switch (passing.as) {
    case 'scalar':
      if (passing.scalar === 'bool') return `${checked} ? 1 : 0`;
      if (passing.scalar === 'float') return call('toFloat', checked);
      if (passing.scalar === 'char')
        return CHAR === 'int8' ? `(${checked} << 24) >> 24` : `${checked} & 0xff`;
      return is64Bit(passing.scalar) ? call('word', checked) : checked;
    case 'handle':
      return isNullable ? call('address', text, label) : call('subject', text, quote(name));
    case 'string':
      return call('lendText', checked, label);
    case 'elements':
      return call(
        'lendArray',
        checked,
        quote(elementName(module, passing).replace('char', CHAR)),
        String(passing.isConst),
        label,
      );
    case 'value':
      return call('lend', `${byValueOf(module, passing.name)}.of(${text}, ${label})`, label);
    default:
      return call('lend', checked, label);
  }
}

function resultOf(module: Module, result: Passing, call: string, type: string): string {
  if (result.as === 'void') return call;
  if (result.as === 'value') return `${module.helper('returned')}(${module.use(result.name, true)}, ${call})`;
  if (result.as === 'string') return `${module.helper('readText')}(${call})`;
  if (result.as !== 'scalar') return `${module.helper('pointer')}(${call}) as ${type}`;
  if (result.scalar === 'bool') return `${call} !== 0`;
  if (result.scalar.endsWith('size')) return `${module.runtime('exact')}(${call})`;
  return is64Bit(result.scalar)
    ? `${module.helper(result.scalar === 'int64' ? 'signed' : 'unsigned')}(${call})`
    : call;
}

export function emitInline(module: Module, name: string, declaration: FunctionDeclaration): void {
  const { since, removed } = module.bindings;
  const parameters = parametersOf(module, name, declaration);
  const result = passingIn(module, declaration.result);
  const returnType = returnTypeOf(module, name, declaration);
  const args = parameters.map((parameter) => argumentOf(module, parameter, name));
  const call = `${module.namespace('$$bodies', BODIES)}.${identifier(name)}(${args.join(', ')})`;
  const statements = returning(
    resultOf(module, result, call, returnType),
    returnType,
    errnoNote(module, name),
  );
  const hasFrame =
    result.as === 'value' ||
    parameters.some(({ passing }) => passing.as !== 'scalar' && passing.as !== 'handle');
  const framed = () => [
    `const $$frame = ${module.helper('enter')}();`,
    `try ${block(statements, '')} finally ${block([`${module.helper('leave')}($$frame);`], '')}`,
  ];
  const note = parameters
    .filter(({ isKept }) => isKept)
    .map(({ text }) => `It keeps the pointer \`${text}\`, so keep that memory alive.`)
    .join(' ');
  module.statements.push({
    kind: StructureKind.Function,
    isExported: true,
    name: identifier(name),
    docs: docsOf(name, declaration, module.bindings, note),
    parameters: declare(module, parameters),
    returnType,
    statements: [
      ...(since[name] || removed[name] ? [`${module.library()}.require(${quote(name)});`] : []),
      ...(hasFrame ? framed() : statements),
    ],
  });
}
