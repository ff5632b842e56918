import koffi, { type TypeObject } from 'koffi';
import { decoder, type Decoder } from './decode.ts';
import { flexibleSize, recordEncoder, type Encoder, type Output } from './encode.ts';
import { endOf, isFlexible, koffiType, sizeOf } from './layout.ts';
import type { ArrayLayout, FieldType, Layout, NamedLayout } from './layout.ts';
import type { Library } from './library.ts';
import { checkPointer, type Pointer, type Ref } from './pointer.ts';
import { reserve } from './slab.ts';

declare const asked: unique symbol;

/** A record whose mask asks for these fields alone. */
interface Asking<Name> {
  readonly [asked]: Name;
}

/** The fields that no query fills unless it is asked. `Bits` has the name of each one's mask bit. */
type Unasked<Bits, Name> = {
  [Field in keyof Bits]: Bits[Field] extends Bits[Name & keyof Bits] ? never : Field;
}[keyof Bits];

const memcpy = koffi.load(null).func('void memcpy(void *, const void *, size_t)');

/** A C struct or union. `Fields` is what `read` gives, and `Init` what `create` takes. */
export interface RecordType<
  Self,
  Fields,
  Init,
  Flexible extends string = never,
  Bits = object,
> extends NamedLayout {
  readonly size: number;
  readonly align: number;
  /** The byte offset of each field. */
  readonly offsets: Readonly<Record<keyof Fields | Flexible, number>>;
  /** The record as koffi sees it. */
  readonly type: TypeObject;
  /**
   * Makes a zeroed record that never moves, fills in the fields given, and sets their mask bits.
   * It keeps alive the views and strings that it points to.
   */
  create(init?: Init): Self;
  /** Makes a record whose mask asks a query for these fields. */
  create<Name extends keyof Fields>(wanted: readonly Name[]): Self & Asking<Name>;
  /** The same, with fields that the query reads. */
  create(wanted: readonly (keyof Fields)[], init?: Init): Self;
  /** Copies out the fields that a query was asked for. */
  read<Name>(source: Self & Asking<Name>): Omit<Fields, Unasked<Bits, Name>>;
  /** Copies the fields out of a record. One that the loaded library is too old for throws when used. */
  read(source: NonNullable<Ref<Self>>): Fields;
  /** Makes adjacent records, as `create` makes one. Given a count, they are all zeroed, for C to fill. */
  createArray(items: number | readonly Init[]): Self;
  /** Copies the fields out of `count` adjacent records. */
  readArray(source: Ref<Self>, count: number): Fields[];
}

/** What a record's `read` gives. */
export type FieldsOf<R extends { read(source: never): unknown }> = ReturnType<R['read']>;

/** What a record's `create` takes. */
export type InitOf<R> = R extends { create(wanted: never, init?: infer Init): unknown } ? Init : never;

/** The fields of a union, of which `create` takes one. */
export type OneOf<Members> = {
  [Name in keyof Members]-?: Pick<Members, Name> & { [Other in Exclude<keyof Members, Name>]?: undefined };
}[keyof Members];

// A record without a mask can grow in a later release, which then writes past its end.
const SPARE_BYTES = 128;

const KEPT = Symbol('kept alive');

function finish({ view, kept }: Output, start: number, size: number): Buffer {
  const bytes: Buffer & { [KEPT]?: unknown[] } = Buffer.from(view.buffer, start, size);
  if (kept.length > 0) bytes[KEPT] = kept;
  return bytes;
}

let scratch = new DataView(new ArrayBuffer(1024));

/** A short-lived copy of C memory, which is much cheaper to make than a view of it. */
function copyOf(pointer: Pointer, size: number): DataView {
  if (size > scratch.byteLength) scratch = new DataView(new ArrayBuffer(size));
  memcpy(scratch.buffer, pointer, size);
  return scratch;
}

class CRecord {
  readonly name: string;
  readonly #library: Library;
  readonly #describe: () => Layout;
  #layout: Layout | undefined;
  #offsets: Record<string, number> | undefined;
  #type: TypeObject | undefined;
  #writer: { encode: Encoder; flexible: { name: string; type: ArrayLayout } | undefined } | undefined;
  #reader: { decode: Decoder; extent: number } | undefined;

  constructor(library: Library, name: string, describe: () => Layout) {
    this.name = name;
    this.#library = library;
    this.#describe = describe;
  }

  get layout(): Layout {
    return (this.#layout ??= this.#describe());
  }

  get size(): number {
    return this.layout.size;
  }

  get align(): number {
    return this.layout.align;
  }

  get offsets(): Record<string, number> {
    return (this.#offsets ??= Object.freeze(
      Object.fromEntries(Object.entries(this.layout.fields).map(([name, field]) => [name, field.offset])),
    ));
  }

  get type(): TypeObject {
    return (this.#type ??= koffiType(this.layout));
  }

  create(first: object = {}, second: object = {}): Buffer {
    const layout = this.layout;
    const { encode, flexible } = (this.#writer ??= this.#makeWriter());
    const init = (Array.isArray(first) ? this.#asking(first, second) : first) as Record<string, unknown>;
    const size = layout.size + (flexible ? flexibleSize(flexible.type, init?.[flexible.name]) : 0);
    const { view, start } = reserve(size + (layout.mask ? 0 : SPARE_BYTES), Math.max(layout.align, 8));
    const output = { view, kept: [], mask: 0 };
    encode(output, start, init);
    return finish(output, start, size);
  }

  read(source: Pointer | ArrayBufferView): unknown {
    const { decode, extent } = (this.#reader ??= this.#makeReader());
    if (!ArrayBuffer.isView(source)) {
      checkPointer(source, `${this.name}.read`);
      return decode(copyOf(source, extent), 0);
    }
    if (source.byteLength < extent) {
      throw new RangeError(`${this.name}.read needs ${extent} bytes, and was given ${source.byteLength}`);
    }
    return decode(new DataView(source.buffer, source.byteOffset, source.byteLength), 0);
  }

  createArray(items: number | object[]): Buffer {
    const { size, align } = this.layout;
    const { encode, flexible } = (this.#writer ??= this.#makeWriter());
    if (flexible) throw new TypeError(`${this.name} ends in a flexible array, so it cannot be in an array`);
    const length = size * this.#checkCount('createArray', Array.isArray(items) ? items.length : items);
    const { view, start } = reserve(length + SPARE_BYTES, Math.max(align, 8));
    const output = { view, kept: [], mask: 0 };
    if (Array.isArray(items)) items.forEach((item, index) => encode(output, start + index * size, item));
    return finish(output, start, length);
  }

  readArray(source: Pointer | ArrayBufferView | null, count: number): unknown[] {
    const { size } = this.layout;
    if (this.#checkCount('readArray', count) === 0) return [];
    if (!ArrayBuffer.isView(source)) {
      checkPointer(source, `${this.name}.readArray`);
    } else if (source.byteLength < count * size) {
      throw new RangeError(
        `${this.name}.readArray needs ${count * size} bytes, and was given ${source.byteLength}`,
      );
    }
    const start = ArrayBuffer.isView(source) ? koffi.address(source) : source;
    return Array.from({ length: count }, (_, index) => this.read(start + BigInt(index * size)));
  }

  #checkCount(method: string, count: number): number {
    if (Number.isSafeInteger(count) && count >= 0) return count;
    throw new RangeError(`${this.name}.${method} takes a count of records, not ${String(count)}`);
  }

  /** `init`, with the mask bits of the fields wanted. */
  #asking(wanted: string[], init: object): object {
    const { mask, fields } = this.layout;
    if (!mask) throw new TypeError(`${this.name} has no mask, so its create takes no list of fields`);
    let bits = BigInt(Reflect.get(init, mask) ?? 0);
    for (const name of wanted) {
      const bit = fields[name]?.mask;
      if (!bit) throw new TypeError(`${this.name} has no field '${name}' that a mask bit asks for`);
      bits |= BigInt(bit);
    }
    return { ...init, [mask]: bits };
  }

  #makeWriter() {
    this.#library.require(this.name);
    const [name = '', last] = Object.entries(this.layout.fields).at(-1) ?? [];
    const flexible = last && isFlexible(last.type) ? { name, type: last.type } : undefined;
    return { encode: recordEncoder(this.layout, this.name, this.#library, flexible?.name), flexible };
  }

  #makeReader() {
    this.#library.require(this.name);
    // An older library's record ends before the fields that it lacks.
    const ends = Object.entries(this.layout.fields)
      .filter(([name]) => this.#library.has(`${this.name}.${name}`))
      .map(([, field]) => endOf(field));
    return { decode: decoder(this, this.name, this.#library), extent: Math.max(0, ...ends) };
  }
}

export function record<Self, Fields, Init, Flexible extends string, Bits>(
  library: Library,
  name: string,
  describe: () => Layout,
): RecordType<Self, Fields, Init, Flexible, Bits> {
  return new CRecord(library, name, describe) as unknown as RecordType<Self, Fields, Init, Flexible, Bits>;
}

/** A variable that the library exports. */
export interface Variable<Value> {
  readonly address: Pointer;
  /** Copies its value, or an element's if it is an array. As in C, nothing checks where an array ends. */
  read(index?: number): Value;
}

export function variable<Value>(library: Library, name: string, describe: () => FieldType): Variable<Value> {
  return {
    get address() {
      return library.symbol(name);
    },
    read(index = 0) {
      if (!Number.isSafeInteger(index) || index < 0) throw new RangeError(`${name} has no element ${index}`);
      const type = describe();
      const address = library.symbol(name) + BigInt(index * sizeOf(type));
      return decoder(type, name, library)(copyOf(address, sizeOf(type)), 0) as Value;
    },
  };
}
