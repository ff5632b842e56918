import koffi from 'koffi';

export { readAddress, readInt32, readPointer } from './memory.ts';

declare const cName: unique symbol;
declare const pointee: unique symbol;

/** An address in this process. NULL is `null`. */
export type Pointer = bigint;

/** A C type whose contents are hidden. `Name` also lists the types that it can stand in for. */
export interface Opaque<Name extends string> {
  readonly [cName]: Record<Name, true>;
}

/** The bytes of a C struct or union, as its `create` returns them. */
export type Struct<Name extends string> = Buffer & Opaque<Name>;

// Comparing by C name lets one set of bindings pass its pointers to another that knows more of the type.
type Identity<T> = T extends { readonly [cName]: infer Names } ? Names : T;

/** An address whose type says what is stored there. */
export type PointerTo<T> = Pointer & { readonly [pointee]: Identity<T> };

/** A pointer that only the library looks behind. */
export type Handle<Name extends string> = PointerTo<Opaque<Name>>;

/** What a `void *` takes. */
export type Data = Pointer | ArrayBufferView | null;

/** What a `T *` takes: any pointer or bytes that are not known to hold another type. */
export type Ref<T> =
  | (Pointer & { readonly [pointee]?: Identity<T> })
  | (ArrayBufferView & { readonly [cName]?: Identity<T> })
  | null;

/** What a pointer to scalars or handles takes. An array is copied in before the call, and back after it. */
export type Out<T> = T[] | Data;

// Any array's length is a `number`, which passes for an enum. That of `[]` is 0, which does not pass for this one.
declare enum Filled {
  One = 1,
}

/** What an output takes that must be there: the same, but neither `null` nor `[]`. */
export type Output<T> = [T, ...T[]] | (T[] & { length: Filled }) | NonNullable<Data>;

/** What a `const` pointer to scalars or handles takes. */
export type In<T> = readonly T[] | Data;

/** The address of a view's first byte. It is valid for as long as the view is reachable. */
export function addressOf(view: ArrayBufferView): Pointer {
  if (!ArrayBuffer.isView(view))
    throw new TypeError(`addressOf takes an ArrayBufferView, not ${kindOf(view)}`);
  // Under Deno, koffi takes no DataView.
  return koffi.address(
    view instanceof DataView ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength) : view,
  );
}

/** The memory at an address, without a copy. Touching it after that memory is freed crashes the process. */
export function viewOf(pointer: Pointer, length: number): ArrayBuffer {
  checkPointer(pointer, 'viewOf');
  if (!Number.isSafeInteger(length) || length < 0) {
    throw new RangeError(`viewOf takes a length in bytes, not ${String(length)}`);
  }
  return length === 0 ? new ArrayBuffer(0) : koffi.view(pointer, length);
}

/** The NUL-terminated UTF-8 text at an address. */
export function readString(pointer: Pointer): string {
  checkPointer(pointer, 'readString');
  return koffi.decode.string(pointer);
}

export function checkPointer(pointer: unknown, caller: string): asserts pointer is Pointer {
  if (typeof pointer !== 'bigint' || pointer <= 0n) {
    throw new TypeError(`${caller} takes a pointer, not ${pointer === 0n ? 'NULL' : kindOf(pointer)}`);
  }
}

export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
