// checked.ts: the same names, where a call returns its outputs and throws a failed status.

import { StructureKind } from 'ts-morph';
import type { Bindings } from '../analyze/index.ts';
import { nodesIn } from '../body.ts';
import { GenerateError, resolve, type CType, type FunctionDeclaration } from '../model.ts';
import type { StatusRules } from '../target.ts';
import { docsOf } from './docs.ts';
import { declare, returnTypeOf, VARIADIC } from './functions.ts';
import { block, identifier, quote, type Module } from './module.ts';
import { parametersOf, parameterType } from './parameters.ts';
import { holdsBigInt, outputType, passingIn, valueType } from './types.ts';

function isNamed(type: CType, names: string[], bindings: Bindings): boolean {
  if (typeof type === 'string' || !('named' in type)) return false;
  const declaration = bindings.declarations.get(type.named);
  return (
    names.includes(type.named) ||
    (declaration?.kind === 'alias' && isNamed(declaration.type, names, bindings))
  );
}

/** Prints `$$check` and `$$checkDone`, each of which gives a status back or throws it. */
function emitChecks(module: Module, { type, success }: StatusRules): void {
  const { declarations, families, target } = module.bindings;
  const mistake = (message: string) => new GenerateError(`${target.file}: ${message}`);
  const scalar = resolve({ named: type }, declarations);
  if (typeof scalar !== 'string' || !/^u?int(8|16|32)$/.test(scalar))
    throw mistake(`status names ${type}, which is not an enum or an integer type of up to 32 bits.`);
  const valueOf = (name: string) => {
    const constant = declarations.get(name);
    if (constant?.kind === 'constant' && /int/.test(constant.type)) return Number(constant.value);
    throw mistake(`status.success names ${name}, which is not an integer constant.`);
  };
  const members = families.membersOf(families.enumOf({ named: type }) ?? '');
  // Of two names for one value, the second marks a range.
  const names = new Map(members.toReversed().map((name) => [valueOf(name), name]));
  const successes = members.filter((name) => /(^|_)(OK|SUCCESS)$/i.test(name)).map(valueOf);
  const isZeroSuccess = members.length === 0 || (successes.length > 0 ? successes.includes(0) : names.has(0));
  if (!success && !isZeroSuccess)
    throw mistake(`0 is not the success of ${type}. List the constants that are, in status.success.`);
  const done = (success?.map(valueOf) ?? [0]).map((value) => `status === ${value}`).join(' || ');
  const passed = !success && [...names.keys()].some((value) => value < 0) ? 'status >= 0' : done;
  const table = [...names]
    .sort(([a], [b]) => a - b)
    .map(([value, name]) => `${value < 0 ? `'${value}'` : value}: ${quote(name)}`);
  const check = (name: string, test: string) =>
    `function ${name}<Status extends number>(name: string, status: Status): Status ` +
    block([`if (${test}) return status;`, `throw ${module.helper('failure')}(name, status, $$names);`], '');
  const uses = (name: string) => JSON.stringify(module.statements).includes(`${name}(`);
  module.statements.unshift(
    ...(uses('$$check') || uses('$$checkDone') ? [`const $$names = ${block(table)};\n\n`] : []),
    ...(uses('$$check') ? [`${check('$$check', passed)}\n\n`] : []),
    ...(uses('$$checkDone')
      ? [`/** Outputs are there only once a call has succeeded. */\n${check('$$checkDone', done)}\n\n`]
      : []),
  );
}

function emitCheckedFunction(
  module: Module,
  name: string,
  declaration: FunctionDeclaration,
  rules: StatusRules,
): void {
  const { bindings } = module;
  const isStatus = isNamed(declaration.result, [rules.type], bindings);
  const carriesStatus = rules.isCarriedBy?.(name, declaration) ?? false;
  // On a scratch module, so that a function that stays as it is adds no imports.
  const parameters = parametersOf(module.scratch(), name, declaration);
  const canFail = (isStatus || carriesStatus) && !(declaration.isMacro && !callsOut(declaration));
  if (!canFail && !parameters.some(({ isOutput }) => isOutput)) return;

  const inputs = parameters
    .filter(({ isOutput }) => !isOutput)
    .map((each) => ({ ...each, tsType: parameterType(module, name, each) }));
  const outputs = parameters.flatMap(({ isOutput, passing, text }) => {
    if (!isOutput || passing.as !== 'elements') return [];
    const element = passingIn(module, passing.element);
    const isString = element.as === 'string';
    // With no status, NULL is how a call fails.
    const isMade = isStatus && (element.as === 'handle' || element.as === 'record');
    const zero =
      element.as !== 'scalar'
        ? 'null'
        : element.scalar === 'bool'
          ? 'false'
          : holdsBigInt(element)
            ? '0n'
            : '0';
    const stored = isString ? `${module.runtimeType('Pointer')} | null` : outputType(module, passing.element);
    const start = bindings.families.enumOf(passing.element) ? `${zero} as ${stored}` : zero;
    const type = isMade ? valueType(module, passing.element) : stored;
    return [
      {
        text,
        type,
        declared: `const ${text}: [${stored}] = [${start}];`,
        value: `${text}[0]${isMade ? '!' : ''}`,
      },
    ];
  });
  const keepsResult = outputs.length === 0 || !(isStatus || declaration.result === 'void');
  const given = [
    ...(keepsResult
      ? [{ text: 'result', type: returnTypeOf(module, name, declaration), value: '$$result' }]
      : []),
    ...outputs,
  ];
  const returnType =
    given.length === 1
      ? given[0]!.type
      : `[${given.map(({ text, type }, index) => `${text === 'result' && index > 0 ? 'output' : text}: ${type}`).join(', ')}]`;
  const args = [
    ...parameters.map(({ text }) => text),
    ...(declaration.variadic ? [`...${VARIADIC}`] : []),
  ].join(', ');

  for (const isAsync of bindings.target.blocking?.test(name) ? [false, true] : [false]) {
    const own = isAsync ? `${name}_async` : identifier(name);
    let call = `${isAsync ? 'await ' : ''}$$raw.${own}(${args})`;
    if (canFail) call = `${keepsResult ? '$$check' : '$$checkDone'}(${quote(name)}, ${call})`;
    const values = given.map(({ value }) => value).join(', ');
    module.statements.push({
      kind: StructureKind.Function,
      isExported: true,
      isAsync,
      name: own,
      docs: docsOf(
        name,
        declaration,
        bindings,
        outputs.length > 0 && `Returns ${given.map(({ text }) => `\`${text}\``).join(', ')}.`,
      ),
      parameters: declare(module, inputs, declaration.variadic),
      returnType: isAsync ? `${module.global('Promise')}<${returnType}>` : returnType,
      statements:
        outputs.length === 0
          ? `return ${call};`
          : [
              ...outputs.map(({ declared }) => declared),
              `${keepsResult ? 'const $$result = ' : ''}${call};`,
              `return ${given.length > 1 ? `[${values}]` : values};`,
            ],
    });
  }
}

/** A macro that only works a status out has not failed. */
function callsOut({ body }: FunctionDeclaration): boolean {
  return nodesIn(body).some(({ is }) => is === 'call' || is === 'native');
}

export function emitChecked(module: Module, rules: StatusRules): void {
  const { declarations, handWritten } = module.bindings;
  for (const [name, declaration] of declarations) {
    if (declaration.kind === 'function' && !declaration.isHelper && !handWritten.has(name))
      emitCheckedFunction(module, name, declaration, rules);
  }
  emitChecks(module, rules);
  const index = quote(module.specifierOf('index'));
  module.statements.unshift(
    `import * as $$raw from ${index};\n\nexport * from ${index};\nexport type { StatusError } from ${quote(module.runtimeSpecifier)};\n\n`,
  );
}
