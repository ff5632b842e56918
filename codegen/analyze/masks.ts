// Pairs each record's mask bits with the fields that they stand for.

import { fieldPaths, GenerateError, type Declarations, type Field } from '../model.ts';
import type { Target } from '../target.ts';

const looseName = (name: string) => name.toLowerCase().replaceAll('_', '');

/** Sets `mask` and `maskBits` in the records of `declarations`. */
export function assignMasks(declarations: Declarations, { masks, completeHeaders }: Target): void {
  if (!masks) return;
  const families = new Map<string, Map<string, Field>>();
  for (const [name, record] of declarations) {
    if (record.kind !== 'record') continue;
    const mask = record.fields.find((field) => masks.maskFields.includes(field.name));
    if (!mask) continue;
    record.mask = mask.name;
    families.set(masks.familyOf(name), new Map(fieldPaths(record)));
  }

  const problems: string[] = [];
  for (const [name, constant] of declarations) {
    const [, family = '', suffix] = masks.pattern.exec(name) ?? [];
    if (constant.kind !== 'constant' || !suffix) continue;
    const fields = families.get(family);
    const paths =
      masks.fieldsOf[name] ??
      [...(fields?.keys() ?? [])].filter((path) => looseName(path) === looseName(suffix));
    const found = paths.map((path) => fields?.get(path)).filter((field) => field !== undefined);
    // The run time keeps a mask in a 32-bit integer.
    const fits = /^\d+$/.test(constant.value) && BigInt(constant.value) < 2n ** 32n;
    if (fits && found.length > 0 && found.length === paths.length) {
      for (const field of found) (field.maskBits ??= []).push(name);
    } else if (completeHeaders?.test(constant.header)) {
      const problem = fields ? 'names no field of its record' : 'belongs to no record';
      problems.push(fits ? `${name} ${problem}` : `${name} is not within the low 32 bits`);
    }
  }
  if (problems.length > 0) {
    throw new GenerateError(
      `These mask bits fit no rule:\n  ${problems.join('\n  ')}\nExtend ${masks.file}.`,
    );
  }
}

/** The value of a field's mask bits. */
export function maskOf(field: Field, declarations: Declarations): number {
  const values = (field.maskBits ?? []).map((name) => declarations.get(name));
  return values.reduce((mask, bit) => (mask | Number(bit?.kind === 'constant' && bit.value)) >>> 0, 0);
}
