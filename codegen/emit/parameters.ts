// A function's parameters: their TypeScript types, and the checks on their way to C.

import { keepsParameter } from '../analyze/bodies.ts';
import { isLength } from '../analyze/rules.ts';
import { resolve, type FunctionDeclaration, type Parameter } from '../model.ts';
import { identifier, quote, type Module } from './module.ts';
import {
  byValueOf,
  elementType,
  inputType,
  isPointer,
  ofFamilies,
  passingIn,
  standIns,
  valueType,
  type Passing,
} from './types.ts';

export interface JsParameter extends Parameter {
  passing: Passing;
  /** Its name in TypeScript. */
  text: string;
  tsType: string;
  /** Its name in errors. */
  label: string;
  /** The expression that checks it, and gives it. */
  checked: string;
  isNullable: boolean;
  /** Whether it points to one value that the function gives. */
  isOutput: boolean;
  /** Whether C uses the pointer after the call, by when a copy of a string or an array has gone. */
  isKept: boolean;
}

/** Such a function reads what it is to end. */
const ENDING =
  /(^|_)(free|release|destroy|delete|close|un(register|map))(_|$)|[a-z](Free|Release|Destroy|Delete|Close)|dispose/;
const COUNT = /^(n|nr|num|max)([_A-Z]|$)|^n[a-z]+s$|(count|cnt|Count)$|^max/;

/** A header does not say whether `T *` is one output or an array, so the parameters beside it decide. */
function isOutput(module: Module, name: string, parameters: Parameter[], index: number): boolean {
  const { declarations, families, target } = module.bindings;
  const passingAt = (at: number) => (parameters[at] ? passingIn(module, parameters[at].type) : undefined);
  const { name: own, type } = parameters[index]!;
  const [passing, pointer] = [passingAt(index), resolve(type, declarations)];
  if (passing?.as !== 'elements' || passing.isConst || (isPointer(pointer) && pointer.length)) return false;
  if (ENDING.test(name) || target.status?.inputs?.test(`${name}.${own}`)) return false;
  const element = passingIn(module, passing.element);
  // An integer such as a `CUdeviceptr` is a handle, and a size beside it is that of the memory.
  const isAddress =
    typeof passing.element === 'object' &&
    'named' in passing.element &&
    /ptr|handle/i.test(passing.element.named);
  const isNumber = element.as === 'scalar' && !isAddress && !families.enumOf(passing.element);
  const isBuffer = (at: number) => ['data', 'elements', 'string'].includes(passingAt(at)?.as ?? '');
  const counts = (at: number) =>
    passingAt(at)?.as === 'scalar' &&
    (COUNT.test(parameters[at]!.name) || (isNumber && isLength(parameters[at], declarations)));
  if (counts(index + 1) || (counts(index - 1) && !isBuffer(index - 2))) return false;
  if (!isNumber) return true;
  // After a buffer, a length usually brings that buffer's size in.
  const before = index > 0 ? resolve(parameters[index - 1]!.type, declarations) : 'void';
  const isBytes = (scalar: unknown) => /^(void|char|u?int8)$/.test(typeof scalar === 'string' ? scalar : '');
  const followsBuffer =
    passingAt(index - 1)?.as !== 'handle' &&
    isPointer(before) &&
    !before.const &&
    isBytes(resolve(before.pointer, declarations));
  return !isBytes(element.scalar) && !followsBuffer;
}

/** The run time's name for the elements of an array. */
export function elementName(module: Module, { element }: Extract<Passing, { as: 'elements' }>): string {
  const passing = passingIn(module, element);
  return passing.as === 'scalar' ? passing.scalar : 'pointer';
}

function checkOf(
  module: Module,
  parameter: Omit<JsParameter, 'checked'>,
  all: Parameter[],
  index: number,
): string {
  const { declarations } = module.bindings;
  const { passing, text, label, type } = parameter;
  const check = (helper: string, ...more: (string | number)[]) =>
    `${module.helper(helper)}(${[text, ...more, label].join(', ')})`;
  const pointer = resolve(type, declarations);
  const length = (isPointer(pointer) && pointer.length) || 0;
  switch (passing.as) {
    case 'scalar': {
      // A size with no memory to measure may be an error code that another call gave.
      const isCode =
        passing.scalar === 'size' && all.every((each) => passingIn(module, each.type).as === 'scalar');
      if (parameter.isSignless || isCode) return check('bits64');
      return check(
        passing.scalar.replace('ssize', 'int64').replace('size', 'uint64').replace('float', 'double'),
      );
    }
    case 'string':
      return isLength(all[index + 1], declarations) ? text : check('text');
    case 'elements': {
      const element = elementName(module, passing).replace('ssize', 'int64').replace('size', 'uint64');
      return check('elements', quote(element), length || Number(parameter.isOutput));
    }
    case 'record': {
      const isSized = length > 0 && declarations.get(passing.name)?.kind === 'record';
      return isSized ? check('bytes', `${length} * ${module.use(passing.name, true)}.size`) : text;
    }
    case 'data':
      return length > 0 ? check('bytes', length) : text;
    case 'value':
      return `${byValueOf(module, passing.name)}.pack(${text}, ${label})`;
    default:
      return text;
  }
}

export function parameterType(
  module: Module,
  name: string,
  parameter: Omit<JsParameter, 'checked' | 'tsType'>,
): string {
  const { type, passing, family } = parameter;
  if (!parameter.isNullable) return [...standIns(module, type), valueType(module, type)].join(' | ');
  if (parameter.isKept) return module.runtimeType('Data');
  if (passing.as === 'string') return `string | ${module.runtimeType('Data')}`;
  const isRequired =
    parameter.isOutput && module.bindings.target.requiredOutputs?.test(`${name}.${parameter.name}`);
  if (isRequired && passing.as === 'elements')
    return `${module.helperType('Output')}<${elementType(module, passing)}>`;
  return ofFamilies(module, family ? [family] : [], inputType(module, type, true));
}

export function parametersOf(module: Module, name: string, declaration: FunctionDeclaration): JsParameter[] {
  const { declarations, target } = module.bindings;
  const { parameters, body, forward } = declaration;
  const taken = new Set<string>();
  return parameters.map((parameter, index) => {
    const { name: cName, type } = parameter;
    const declared = passingIn(module, type);
    const isCopied = declared.as === 'elements' || declared.as === 'string';
    const isKept =
      isCopied &&
      (target.lateOutputs?.test(`${name}.${cName}`) === true ||
        (body !== undefined && !forward && keepsParameter(body, index, declarations)));
    const passing: Passing = isKept ? { as: 'data' } : declared;
    // A handle in first place is the object that the function acts on.
    const isSubject = index === 0 && passing.as === 'handle';
    let text = declarations.has(cName) ? `${cName}_` : identifier(cName);
    while (taken.has(text) || declarations.has(text)) text += '_';
    taken.add(text);
    const output = !isKept && !declaration.isMacro && isOutput(module, name, parameters, index);
    const label = quote(`${name}.${cName}`);
    const plain = { ...parameter, passing, text, label, isNullable: !isSubject, isOutput: output, isKept };
    const described = { ...plain, tsType: parameterType(module, name, plain) };
    return { ...described, checked: checkOf(module, described, parameters, index) };
  });
}
