import type { Bindings } from '../analyze/index.ts';
import type { ConstantDeclaration } from '../model.ts';
import { docsOf } from './docs.ts';
import { identifier, key, quote, type Module } from './module.ts';

/** A constant's JavaScript value, given its C value in some release. */
export function valueOf(
  name: string,
  constant: ConstantDeclaration,
  { target }: Bindings,
  value = constant.value,
) {
  const { type, family } = constant;
  if (type === 'string') return value;
  if (type === 'pointer') return BigInt(value) || null;
  if (type === 'float' || type === 'double') return Number(value);
  // Bit operators cut a number to 32 bits, and cannot mix it with a bigint, so an enum is all one or the other.
  const isWide = family ? type.endsWith('64') : BigInt(value) >= 2n ** 32n || BigInt(value) < -(2n ** 31n);
  return isWide || target.isBigInt(name, constant) ? BigInt(value) : Number(value);
}

function literal(value: ReturnType<typeof valueOf>): string {
  if (typeof value === 'string') return quote(value);
  return typeof value === 'bigint' ? `${value}n` : String(value);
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

export function emitConstant(module: Module, name: string, constant: ConstantDeclaration): void {
  const { bindings } = module;
  if (isReleaseConstant(name, bindings)) return;
  const isMutable = bindings.values.has(name);
  const note = isMutable
    ? 'Its value differs between releases, and is right only once the library has loaded.'
    : undefined;
  const docs = docsOf(name, constant, bindings, note);
  module.exportValue(name, literal(valueOf(name, constant, bindings)), { docs, isMutable });
  if (isMutable) {
    const library = module.library();
    module.statements.push(
      `${library}.onLoad(() => (${identifier(name)} = ${library}.pick(${choicesOf(name, constant, bindings)})));`,
    );
  }
}
