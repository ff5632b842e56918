// Matches the values in braces with the members that they are for.

import { CursorKind, TypeKind, type Cursor, type Type } from '../clang/ast.ts';

export interface Entry {
  /** Field names and indexes, from the outside in. */
  path: (string | number)[];
  type: Type;
  /** In bits. */
  position: number;
  /** Negative unless it is a bitfield. */
  width: number;
  value: Cursor;
}

type Slot = Omit<Entry, 'value'>;

const slotOf = (outer: Slot, field: Cursor, position: number): Slot => ({
  path: field.name ? [...outer.path, field.name] : outer.path,
  type: field.type,
  position: outer.position + position,
  width: field.bitWidth,
});

function elementOf(outer: Slot, index: number): Slot | undefined {
  const { element, length } = outer.type.canonical;
  if (index >= length) return undefined;
  return {
    path: [...outer.path, index],
    type: element,
    position: outer.position + index * element.size * 8,
    width: -1,
  };
}

/** The members that take a value in turn. */
const membersOf = (record: Type) => record.fields.filter((field) => field.name || field.bitWidth < 0);

function nth(outer: Slot, index: number): Slot | undefined {
  if (outer.type.isArray) return elementOf(outer, index);
  if (!outer.type.isRecord) return index === 0 ? outer : undefined;
  const isUnion = outer.type.canonical.declaration.kind === CursorKind.Union;
  const field = isUnion && index > 0 ? undefined : membersOf(outer.type)[index];
  return field && slotOf(outer, field, field.bitOffset);
}

/** Where `.a.b[1]` leads, and the index of the member after it, if that is plain. */
function designated(outer: Slot, designators: Cursor[]): { slot: Slot; next: number } | undefined {
  let slot: Slot | undefined = outer;
  let next = Infinity;
  for (const designator of designators.filter((each) => each.isExpression || each.name)) {
    const isFirst: boolean = slot === outer;
    if (designator.kind === CursorKind.Designator) {
      const found: ReturnType<Type['member']> = slot.type.member(designator.name);
      next =
        (isFirst && membersOf(slot.type).findIndex(({ name }) => name === designator.name) + 1) || Infinity;
      slot = found && slotOf(slot, found.field, found.position);
    } else {
      const index = Number(designator.evaluate());
      next = isFirst ? index + 1 : Infinity;
      slot = slot.type.isArray ? elementOf(slot, index) : undefined;
    }
    if (!slot) return undefined;
  }
  return { slot, next };
}

function entriesAt(slot: Slot, value: Cursor): Entry[] | undefined {
  if (value.kind !== CursorKind.InitializerList) {
    const isWhole = slot.type.isArray
      ? value.bare.kind === CursorKind.String
      : slot.type.isRecord === value.type.isRecord;
    return isWhole ? [{ ...slot, value }] : undefined;
  }
  const { operands } = value;
  const [only, second] = operands;
  if (
    only &&
    !second &&
    only.bare.evaluate() === 0n &&
    only.bare.operands.length === 0 &&
    (slot.type.isArray || slot.type.isRecord)
  )
    return [];
  if (
    only &&
    !second &&
    slot.type.isArray &&
    only.bare.kind === CursorKind.String &&
    slot.type.canonical.element.size === 1
  )
    return [{ ...slot, value: only }];
  const entries: Entry[] = [];
  let next = 0;
  for (const operand of operands) {
    const isDesignated = operand.kind === CursorKind.OtherExpression && operand.type.kind === TypeKind.Void;
    // A range, `[1 ... 3]`, looks like two indexes.
    if (isDesignated && operand.operands.length > 2) return undefined;
    const found = isDesignated
      ? designated(slot, operand.children.slice(0, -1))
      : { slot: nth(slot, next), next: next + 1 };
    const inner = found?.slot && entriesAt(found.slot, isDesignated ? operand.children.at(-1)! : operand);
    if (!found || !inner) return undefined;
    entries.push(...inner);
    next = found.next;
  }
  return entries;
}

/** What an initializer sets, in a value that is otherwise zero. Nothing if it leaves braces out, or sets a member twice. */
export function entriesOf(type: Type, initializer: Cursor): Entry[] | undefined {
  const entries = entriesAt({ path: [], type, position: 0, width: -1 }, initializer);
  const spans = entries
    ?.map(
      ({ position, width, type: own }) => [position, position + (width < 0 ? own.size * 8 : width)] as const,
    )
    .sort(([a], [b]) => a - b);
  return spans?.some(([start], index) => index > 0 && start < spans[index - 1]![1]) ? undefined : entries;
}

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The bytes of a string literal, without its last NUL. Nothing for a wide one. */
export function bytesOf(literal: Cursor): Buffer | undefined {
  // libclang writes every byte that is not plain ASCII as an escape.
  const text = /^(?:u8)?"(.*)"$/s.exec(literal.text)?.[1];
  const unescaped = text?.replaceAll(/\\([0-7]{1,3}|.)/gs, (_, escape: string) =>
    /\d/.test(escape) ? String.fromCharCode(parseInt(escape, 8)) : (ESCAPES[escape] ?? escape),
  );
  return unescaped === undefined ? undefined : Buffer.from(unescaped, 'latin1');
}
