// How the generator describes a record, and that description as a koffi type.

import koffi, { type TypeObject } from 'koffi';

export const scalarSizes = {
  bool: 1,
  char: 1,
  int8: 1,
  uint8: 1,
  int16: 2,
  uint16: 2,
  int32: 4,
  uint32: 4,
  int64: 8,
  uint64: 8,
  float: 4,
  double: 8,
  pointer: 8,
  /** A `const char *`. */
  string: 8,
  /** A `char *`, which need not hold text yet. */
  chars: 8,
};

export const IS_CHAR_SIGNED = process.arch === 'x64';

export type Scalar = keyof typeof scalarSizes;

export interface ArrayLayout {
  element: FieldType;
  /** 0 for a flexible array. */
  length: number;
  /** The system's struct that these bytes are. */
  holds?: NamedLayout;
}

/** A record that has a name of its own. */
export interface NamedLayout {
  readonly name: string;
  /** How generated code describes the record. Use `size`, `align` and `offsets` instead. */
  readonly layout: Layout;
}

export type FieldType = Scalar | ArrayLayout | Layout | NamedLayout;

export interface Field {
  offset: number;
  type: FieldType;
  /** A bitfield: its first bit, counted from `offset`, and its width. */
  bits?: [first: number, width: number];
  /** The bits of the record's mask that say that this field is in use. */
  mask?: number;
}

export interface Layout {
  size: number;
  align: number;
  /** The field that says which of the others are in use. */
  mask?: string;
  /** Members of anonymous structs and unions appear here as they do in C. */
  fields: Readonly<Record<string, Field>>;
  /** Fields that only other releases have. */
  absent?: readonly string[];
}

export function layoutOf(type: Layout | NamedLayout): Layout {
  return 'layout' in type ? type.layout : type;
}

export function sizeOf(type: FieldType): number {
  if (typeof type === 'string') return scalarSizes[type];
  return 'element' in type ? type.length * sizeOf(type.element) : layoutOf(type).size;
}

/** Whether a layout has the field at the end of a path of member names. */
export function hasField(type: FieldType, [name, ...rest]: string[]): boolean {
  if (name === undefined) return true;
  if (typeof type === 'string' || 'element' in type) return false;
  const { fields } = layoutOf(type);
  return Object.hasOwn(fields, name) && hasField(fields[name]!.type, rest);
}

export function isFlexible(type: FieldType): type is ArrayLayout {
  return typeof type === 'object' && 'element' in type && type.length === 0;
}

export function endOf({ offset, type, bits }: Field): number {
  return offset + (bits ? Math.ceil((bits[0] + bits[1]) / 8) : sizeOf(type));
}

/** Whether a field shares its bytes with another, as members of a union do. */
export function isOverlaid(field: Field, layout: Layout): boolean {
  return Object.values(layout.fields).some(
    (other) => other !== field && other.offset < endOf(field) && field.offset < endOf(other),
  );
}

const KOFFI_MAX_ALIGN = 8;

export function koffiType(type: FieldType): TypeObject {
  if (type === 'pointer' || type === 'chars') return koffi.type('void *');
  if (typeof type === 'string') return koffi.type(type);
  if ('element' in type) return koffi.array(koffiType(type.element), type.length);

  const { size, align, fields } = layoutOf(type);
  if (size === 0) return koffi.opaque();
  // koffi has no bitfields or flexible arrays, so those become padding.
  const plain = Object.entries(fields).filter(([, field]) => !field.bits && sizeOf(field.type) > 0);
  const isUnion = plain.length > 1 && plain.every(([, field]) => field.offset === 0);
  const limit = Math.min(align, KOFFI_MAX_ALIGN);
  const members: Record<string, [number, TypeObject]> = Object.create(null);
  let end = 0;
  const add = (name: string, alignment: number, member: TypeObject) => {
    // The first member carries the alignment of the whole.
    members[name] = [end === 0 ? limit : alignment, member];
  };
  const pad = (from: number, to: number) => add(`_padding${from}`, 1, koffi.array('uint8', to - from));

  for (const [name, { offset, type: fieldType }] of plain) {
    if (offset < end && !isUnion) continue;
    const member = koffiType(fieldType);
    const alignment = Math.min(member.alignment, limit, offset & -offset || limit);
    if (Math.ceil(end / alignment) * alignment < offset) {
      pad(end, offset);
      end = offset;
    }
    add(name, alignment, member);
    end = Math.max(end, offset + member.size);
  }
  if (Math.ceil(end / limit) * limit < size) pad(isUnion ? 0 : end, size);
  return isUnion ? koffi.union(members) : koffi.struct(members);
}
