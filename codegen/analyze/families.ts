// Which constants belong together, and which fields take them.

import { fieldPaths, type ConstantDeclaration, type CType, type Declarations, type Field } from '../model.ts';
import type { Target } from '../target.ts';

type Constant = [name: string, constant: ConstantDeclaration];

/** The constants that a field takes, and in what way. */
export interface Usage {
  as: 'flags' | 'positions' | 'mask' | 'values' | 'mentioned';
  names: string[];
}

const isBit = (value: bigint) => value > 0n && (value & (value - 1n)) === 0n;

/** 64-bit macros that follow each other and share a prefix, where one is a flag that bit operators would spoil. */
function wideFlags(constants: Constant[]): Set<string> {
  const runs: Constant[][] = [];
  const keyOf = ([name, { header, type, family }]: Constant) =>
    !family && type.endsWith('64') ? `${header} ${/^_*[^_]*/.exec(name)![0]}` : undefined;
  constants.forEach((constant, index) => {
    const key = keyOf(constant);
    if (key && (index === 0 || keyOf(constants[index - 1]!) !== key)) runs.push([]);
    if (key) runs.at(-1)!.push(constant);
  });
  return new Set(
    runs.flatMap((run) => {
      const bits = run.map(([, { value }]) => BigInt(value)).filter(isBit);
      const all = bits.reduce((a, b) => a | b, 0n);
      if (bits.length < 2 || all < 2n ** 31n) return [];
      return run.filter(([, { value }]) => (BigInt(value) & ~all) === 0n).map(([name]) => name);
    }),
  );
}

export class Families {
  /** The typedefs that constant pointers have. */
  readonly pointerTypes: string[];
  readonly #declarations: Declarations;
  readonly #target: Target;
  readonly #constants: Constant[];
  readonly #members = new Map<string, string[]>();
  /** By constant: the family in its type. */
  readonly #typed = new Map<string, string>();
  readonly #wide: Set<string>;

  constructor(declarations: Declarations, target: Target) {
    this.#declarations = declarations;
    this.#target = target;
    this.#constants = [...declarations].filter((entry): entry is Constant => entry[1].kind === 'constant');
    this.pointerTypes = [...new Set(this.#constants.flatMap(([, { pointerType }]) => pointerType ?? []))];
    this.#wide = wideFlags(this.#constants);
    for (const [name, { family }] of this.#constants) {
      if (!family) continue;
      this.#members.set(family, [...this.membersOf(family), name]);
      if (declarations.get(family)?.kind === 'enum') this.#typed.set(name, family);
    }
    // An enum without a name is often only a way to name numbers. It is a family once a field takes it.
    for (const [owner, record] of declarations) {
      for (const [path, field] of record.kind === 'record' ? fieldPaths(record) : []) {
        const { as, names } = this.usageOf(`${owner}.${path}`, field);
        for (const name of as === 'flags' || as === 'mask' ? names : []) {
          const { family } = declarations.get(name) as ConstantDeclaration;
          for (const member of family ? this.membersOf(family) : [name])
            if (!this.#typed.has(member)) this.#typed.set(member, family ?? `${owner}.${path}`);
        }
      }
    }
  }

  membersOf(family: string): string[] {
    return this.#members.get(family) ?? [];
  }

  familyOf(constant: string): string | undefined {
    return this.#typed.get(constant);
  }

  isWideFlag(constant: string): boolean {
    return this.#wide.has(constant);
  }

  /** The enum that a type is, or is an alias of. */
  enumOf(type: CType): string | undefined {
    if (typeof type === 'string' || !('named' in type)) return undefined;
    const declaration = this.#declarations.get(type.named);
    if (declaration?.kind === 'alias') return this.enumOf(declaration.type);
    return declaration?.kind === 'enum' ? type.named : undefined;
  }

  /** Whether an enum is a list of choices or statuses, whose values nobody combines. */
  isChoice(name: string): boolean {
    const values = new Set(
      this.membersOf(name).map((member) =>
        Number((this.#declarations.get(member) as ConstantDeclaration).value),
      ),
    );
    const isCounted = [...values].every((value) => value >= 0 && value < values.size);
    return (
      values.size > 1 && values.has(0) && (isCounted || [...values].filter((value) => value < 0).length > 1)
    );
  }

  /** `path` is the record's name and the field's, with dots. */
  usageOf(path: string, field: Field): Usage {
    const { flagFields, bitSetFields } = this.#target;
    const pattern = flagFields?.[path] ?? bitSetFields?.[path];
    if (pattern) {
      const names = this.#constants.map(([name]) => name).filter((name) => pattern.test(name));
      return { as: flagFields?.[path] ? 'flags' : 'positions', names };
    }
    const [owner = ''] = path.split('.');
    const record = this.#declarations.get(owner);
    if (record?.kind === 'record' && path === `${owner}.${record.mask}`) {
      const bits = fieldPaths(record).flatMap(([, each]) => each.maskBits ?? []);
      const names = bits.flatMap((bit) => {
        const { family } = this.#declarations.get(bit) as ConstantDeclaration;
        return family ? this.membersOf(family) : [];
      });
      return { as: 'mask', names: [...new Set(names)] };
    }
    const members = (type: CType) => this.membersOf(this.enumOf(type) ?? '');
    if (this.enumOf(field.type)) return { as: 'values', names: members(field.type) };
    return {
      as: 'mentioned',
      names: [...new Set((field.mentions ?? []).flatMap((named) => members({ named })))],
    };
  }

  /** The families in an integer field's type. None if its C type says it all, or nothing is known. */
  familiesOf(path: string, field: Field): string[] {
    const { as, names } = this.usageOf(path, field);
    if (as === 'values') return [];
    // It takes no constant as it is.
    if (as === 'positions') return [`bits of ${path}`];
    const families = [...new Set(names.flatMap((name) => this.familyOf(name) ?? []))];
    // A comment may name a list of choices for any reason.
    return as === 'mentioned' && families.some((family) => this.isChoice(family)) ? [] : families;
  }
}
