import type { Bindings } from '../analyze/index.ts';
import type {
  Constant,
  ConstantDeclaration,
  EnumDeclaration,
  Initial,
  InitializerDeclaration,
} from '../model.ts';
import { docsOf } from './docs.ts';
import { enumHelp } from './help.ts';
import { block, identifier, key, quote, type Module } from './module.ts';
import { ofFamilies, valueType } from './types.ts';

/** A constant's JavaScript value, given its C value in some release. */
export function valueOf(
  name: string,
  constant: ConstantDeclaration,
  { target, families }: Bindings,
  value = constant.value,
) {
  const { type, family } = constant;
  if (type === 'string') return value;
  if (type === 'bytes') return Buffer.from(value, 'hex');
  if (type === 'pointer') return BigInt(value) || null;
  if (type === 'float' || type === 'double') return Number(value);
  // Bit operators cut a number to 32 bits, and cannot mix it with a bigint, so a family is all one or the other.
  const isWide = family ? type.endsWith('64') : BigInt(value) >= 2n ** 32n || BigInt(value) < -(2n ** 31n);
  return isWide || families.isWideFlag(name) || target.isBigInt(name, constant)
    ? BigInt(value)
    : Number(value);
}

function literal(value: ReturnType<typeof valueOf>): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'object') return value ? `Buffer.from('${value.toString('hex')}', 'hex')` : 'null';
  // A C name may hide NaN and Infinity.
  if (!Number.isFinite(value)) return `${Math.sign(value) || 0} / 0`;
  return Object.is(value, -0) ? '-0' : String(value);
}

/** A constant's values by release, as an object literal. */
export function choicesOf(name: string, constant: ConstantDeclaration, bindings: Bindings): string {
  const choices = Object.entries(bindings.values.get(name) ?? {}).map(
    ([release, value]) => `${key(release)}: ${literal(valueOf(name, constant, bindings, value))}`,
  );
  return `{ ${choices.join(', ')} }`;
}

export function isReleaseConstant(name: string, { target }: Bindings): boolean {
  return Object.hasOwn(target.releaseConstants ?? {}, name);
}

function typeOf(module: Module, name: string, value: ReturnType<typeof valueOf>): string | undefined {
  const { declarations, families } = module.bindings;
  const family = families.familyOf(name);
  if (!family) return undefined;
  const owner = declarations.get(family);
  const isEnumType =
    owner?.kind === 'enum' &&
    owner.type !== 'bool' &&
    owner.type.endsWith('64') === (typeof value === 'bigint');
  return isEnumType ? module.use(family) : ofFamilies(module, [family], typeof value);
}

function castOf(module: Module, { pointerType, value }: Constant): string {
  return pointerType && value !== '0' ? ` as ${module.use(pointerType)}` : '';
}

export function emitEnum(module: Module, name: string, declaration: EnumDeclaration): void {
  const { bindings } = module;
  const { declarations, families, values } = bindings;
  let type = valueType(module, declaration.type);
  if (type === 'number' && families.isChoice(name)) {
    // TypeScript lets any `number` pass for one of its enums, but no literal that is not listed.
    const members = families.membersOf(name).flatMap((member) => {
      const { value } = declarations.get(member) as ConstantDeclaration;
      return [value, ...Object.values(values.get(member) ?? {})].map(
        (each, index) => [each, index > 0 ? `${member}$${index}` : member] as const,
      );
    });
    const distinct = members.filter(
      ([value], index) => members.findIndex(([each]) => each === value) === index,
    );
    type = `${name}$values`;
    module.statements.push(
      `\ndeclare enum ${type} ${block(distinct.map(([value, member]) => `${member.replace(/^(NaN|Infinity)$/, '$1$$')} = ${value}`))}`,
    );
  }
  const docs = docsOf(name, declaration, bindings, enumHelp(name, bindings));
  module.exportType(name, type === 'boolean' ? type : ofFamilies(module, [name], type), docs);
}

function initialText(module: Module, initial: Initial): string {
  if (Array.isArray(initial)) return `[${initial.map((each) => initialText(module, each)).join(', ')}]`;
  if ('fields' in initial)
    return block(initial.fields.map(([name, value]) => `${key(name)}: ${initialText(module, value)}`));
  if (initial.type === 'bool') return String(initial.value !== '0');
  const value = valueOf('', { ...initial, kind: 'constant', header: '' }, module.bindings);
  // Only the record knows what type a pointer is to have.
  return literal(value) + (initial.type === 'pointer' && value ? ' as never' : '');
}

export function emitInitializer(module: Module, name: string, declaration: InitializerDeclaration): void {
  const { record, value } = declaration;
  module.exportValue(name, `${module.global('Object')}.freeze(${initialText(module, value)})`, {
    type: `${module.global('Readonly')}<${module.runtimeType('InitOf', `typeof ${module.use(record)}`)}>`,
    docs: docsOf(name, declaration, module.bindings, `For \`${record}.create\`.`),
  });
}

export function emitConstant(module: Module, name: string, constant: ConstantDeclaration): void {
  const { bindings } = module;
  if (isReleaseConstant(name, bindings)) return;
  const isMutable = bindings.values.has(name);
  const note = isMutable
    ? 'Its value differs between releases, and is right only once the library has loaded.'
    : undefined;
  const docs = docsOf(name, constant, bindings, note);
  const value = valueOf(name, constant, bindings);
  const type = typeOf(module, name, value);
  module.exportValue(name, literal(value) + castOf(module, constant), { docs, isMutable, type });
  if (isMutable) {
    const library = module.library();
    module.statements.push(
      `${library}.onLoad(() => (${identifier(name)} = ${library}.pick(${choicesOf(name, constant, bindings)})));`,
    );
  }
}
