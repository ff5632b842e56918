// Turns a layout into a function that writes JavaScript values as C bytes.

import { bool, double, integer, mistyped, text } from './arguments.ts';
import { bytesBehind } from './decode.ts';
import { IS_CHAR_SIGNED, layoutOf, scalarSizes, sizeOf } from './layout.ts';
import type { ArrayLayout, Field, FieldType, Layout, Scalar } from './layout.ts';
import type { Library } from './library.ts';
import { addressOf } from './pointer.ts';

/** One record being written. */
export interface Output {
  view: DataView;
  /** What the record points to, and so must keep alive. */
  kept: unknown[];
  /** The mask bits of the fields written so far. */
  mask: number;
}

export type Encoder = (output: Output, at: number, value: unknown) => void;

type Store = (view: DataView, at: number, value: number) => void;

const stores: Partial<Record<Scalar, Store>> = {
  float: (view, at, value) => view.setFloat32(at, value, true),
  double: (view, at, value) => view.setFloat64(at, value, true),
};

const integerStores: Record<number, Store> = {
  1: (view, at, value) => view.setUint8(at, value),
  2: (view, at, value) => view.setUint16(at, value, true),
  4: (view, at, value) => view.setUint32(at, value, true),
  8: (view, at, value) => {
    view.setUint32(at, value, true);
    view.setUint32(at + 4, Math.floor(value / 2 ** 32), true);
  },
};

function integerCheck(type: Scalar, width: number, path: string): (value: unknown) => number | bigint {
  const signed = type.startsWith('int') || (type === 'char' && width < 8 && IS_CHAR_SIGNED);
  const limit = 2 ** (signed ? width - 1 : width);
  // JavaScript's bit operators make a negative number of flags that include bit 31.
  const lowest = signed || (type === 'char' && width === 8) || width === 32 ? -(2 ** (width - 1)) : 0;
  return (value) => integer(value, lowest, limit, path);
}

const checkBoolean = (value: unknown, path: string): number => Number(bool(value, path));

const cString = (value: string, path: string): Buffer => Buffer.from(`${text(value, path)}\0`);

function pointerEncoder(takesText: boolean, path: string): Encoder {
  return (output, at, value) => {
    const target = takesText && typeof value === 'string' ? cString(value, path) : value;
    if (ArrayBuffer.isView(target)) {
      output.kept.push(target);
      output.view.setBigUint64(at, addressOf(target), true);
    } else if (typeof target === 'bigint' || target === null) {
      output.view.setBigUint64(at, target ?? 0n, true);
    } else {
      throw mistyped(path, `${takesText ? 'a string, ' : ''}a pointer, an ArrayBufferView or null`, value);
    }
  };
}

function scalarEncoder(type: Scalar, path: string): Encoder {
  if (type === 'pointer' || type === 'string' || type === 'chars') {
    return pointerEncoder(type !== 'pointer', path);
  }
  if (type === 'bool') return ({ view }, at, value) => view.setUint8(at, checkBoolean(value, path));
  const storeFloat = stores[type];
  if (storeFloat) {
    return ({ view }, at, value) => storeFloat(view, at, double(value, path));
  }
  const size = scalarSizes[type];
  const check = integerCheck(type, size * 8, path);
  const store = integerStores[size]!;
  return ({ view }, at, value) => {
    const checked = check(value);
    if (size === 8 && typeof checked === 'bigint') view.setBigUint64(at, checked, true);
    else store(view, at, Number(checked));
  };
}

function bitfieldEncoder(type: Scalar, [first, width]: [number, number], path: string): Encoder {
  const check =
    type === 'bool' ? (value: unknown) => checkBoolean(value, path) : integerCheck(type, width, path);
  return ({ view }, at, value) => {
    let bits = BigInt.asUintN(width, BigInt(check(value))) << BigInt(first);
    let covered = BigInt.asUintN(width, -1n) << BigInt(first);
    for (let byte = at; covered; byte++, bits >>= 8n, covered >>= 8n) {
      view.setUint8(byte, (view.getUint8(byte) & ~Number(covered & 255n)) | Number(bits & 255n));
    }
  };
}

function copyBytes(output: Output, at: number, bytes: ArrayBufferView, room: number, path: string): void {
  if (bytes.byteLength > room) throw new RangeError(`${bytes.byteLength} bytes do not fit in ${path}`);
  const { buffer, byteOffset } = output.view;
  new Uint8Array(buffer, byteOffset + at).set(
    new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength),
  );
  // The bytes may be a record's, and so hold pointers to what that record keeps alive.
  output.kept.push(bytes);
}

function arrayEncoder(
  { element, length, holds }: ArrayLayout,
  path: string,
  library: Library,
  flexible: boolean,
): Encoder {
  const stride = sizeOf(element);
  const capacity = flexible ? Infinity : length;
  const encode = encoder(element, `${path}[]`, library);
  return (output, at, value) => {
    const items = element === 'char' && typeof value === 'string' ? cString(value, path) : value;
    if (ArrayBuffer.isView(items)) return copyBytes(output, at, items, capacity * stride, path);
    if (holds && !Array.isArray(items)) return encoder(holds, path, library)(output, at, items);
    if (!Array.isArray(items)) throw mistyped(path, element === 'char' ? 'a string' : 'an array', value);
    if (items.length > capacity) throw new RangeError(`${items.length} elements do not fit in ${path}`);
    items.forEach((item, index) => encode(output, at + index * stride, item));
  };
}

/** The bytes that a flexible array needs for a value. */
export function flexibleSize({ element }: ArrayLayout, value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value) + 1;
  if (Array.isArray(value)) return value.length * sizeOf(element);
  return ArrayBuffer.isView(value) ? value.byteLength : 0;
}

function fieldEncoder({ type, bits }: Field, path: string, library: Library, flexible: boolean): Encoder {
  if (!library.has(path)) {
    return () => library.require(path);
  }
  if (bits && typeof type === 'string') return bitfieldEncoder(type, bits, path);
  if (flexible && typeof type === 'object' && 'element' in type)
    return arrayEncoder(type, path, library, true);
  return encoder(type, path, library);
}

/** `flexible` names the array that may run past the end of the record. */
export function recordEncoder(layout: Layout, path: string, library: Library, flexible?: string): Encoder {
  // Made on first use, so that only a field that depends on the release loads the library.
  const members = new Map<string, { offset: number; mask: number; encode: Encoder }>();
  const addMember = (name: string) => {
    const field = Object.hasOwn(layout.fields, name) ? layout.fields[name] : undefined;
    if (!field) {
      library.require(`${path}.${name}`);
      throw new TypeError(`${path} has no field '${name}'. It has ${Object.keys(layout.fields).join(', ')}`);
    }
    const encode = fieldEncoder(field, `${path}.${name}`, library, name === flexible);
    const member = { offset: field.offset, mask: field.mask ?? 0, encode };
    members.set(name, member);
    return member;
  };
  const encodeFields: Encoder = (output, at, value) => {
    if (ArrayBuffer.isView(value)) return copyBytes(output, at, value, layout.size, path);
    if (typeof value !== 'object' || value === null) throw mistyped(path, 'an object', value);
    for (const name in value) {
      const given = (value as Record<string, unknown>)[name];
      if (given === undefined) continue;
      const member = members.get(name) ?? addMember(name);
      member.encode(
        output,
        at + member.offset,
        typeof given === 'string' ? (bytesBehind(value, name, given) ?? given) : given,
      );
      output.mask |= member.mask;
    }
  };
  const maskField = layout.mask === undefined ? undefined : layout.fields[layout.mask];
  if (!maskField) return encodeFields;

  let allowed = 0;
  return (output, at, value) => {
    output.mask = 0;
    encodeFields(output, at, value);
    // Every mask bit lies in the low half, which comes first.
    const mask = output.mask | output.view.getInt32(at + maskField.offset, true);
    if (mask & ~allowed) {
      requireMasked(layout, mask, path, library);
      allowed |= mask;
    }
    output.view.setInt32(at + maskField.offset, mask, true);
  };
}

/** An older library ignores mask bits that it does not know, and reports success. */
function requireMasked(layout: Layout, mask: number, path: string, library: Library): void {
  for (const [name, field] of Object.entries(layout.fields)) {
    if ((field.mask ?? 0) & mask) library.require(`${path}.${name}`);
    if (typeof field.type === 'object' && 'fields' in field.type) {
      requireMasked(field.type, mask, `${path}.${name}`, library);
    }
  }
}

function encoder(type: FieldType, path: string, library: Library): Encoder {
  if (typeof type === 'string') return scalarEncoder(type, path);
  if ('element' in type) return arrayEncoder(type, path, library, false);
  if (!('layout' in type)) return recordEncoder(type, path, library);
  const encode = recordEncoder(layoutOf(type), type.name, library);
  return (output, at, value) => {
    const outerMask = output.mask;
    encode(output, at, value);
    output.mask = outerMask;
  };
}
