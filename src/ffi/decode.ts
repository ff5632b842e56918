// Turns a layout into a function that reads C bytes as JavaScript values.

import { IS_CHAR_SIGNED, isFlexible, isOverlaid, layoutOf, sizeOf } from './layout.ts';
import type { ArrayLayout, FieldType, Layout, NamedLayout, Scalar } from './layout.ts';
import type { Library } from './library.ts';
import { readString } from './pointer.ts';

export type Decoder<T = unknown> = (view: DataView, at: number) => T;

const decodePointer: Decoder<bigint | null> = (view, at) => view.getBigUint64(at, true) || null;

const scalarDecoders: Record<Scalar, Decoder> = {
  bool: (view, at) => view.getUint8(at) !== 0,
  char: (view, at) => (IS_CHAR_SIGNED ? view.getInt8(at) : view.getUint8(at)),
  int8: (view, at) => view.getInt8(at),
  uint8: (view, at) => view.getUint8(at),
  int16: (view, at) => view.getInt16(at, true),
  uint16: (view, at) => view.getUint16(at, true),
  int32: (view, at) => view.getInt32(at, true),
  uint32: (view, at) => view.getUint32(at, true),
  int64: (view, at) => view.getBigInt64(at, true),
  uint64: (view, at) => view.getBigUint64(at, true),
  float: (view, at) => view.getFloat32(at, true),
  double: (view, at) => view.getFloat64(at, true),
  pointer: decodePointer,
  chars: decodePointer,
  string: (view, at) => {
    const pointer = decodePointer(view, at);
    return pointer && readString(pointer);
  },
};

function bitfieldDecoder(type: Scalar, [first, width]: [number, number]): Decoder {
  return (view, at) => {
    let bytes = 0n;
    for (let byte = (first + width - 1) >> 3; byte >= 0; byte--) {
      bytes = (bytes << 8n) | BigInt(view.getUint8(at + byte));
    }
    const bits = bytes >> BigInt(first);
    const isSigned = type.startsWith('int') || (type === 'char' && IS_CHAR_SIGNED);
    const value = isSigned ? BigInt.asIntN(width, bits) : BigInt.asUintN(width, bits);
    if (type === 'bool') return value !== 0n;
    return sizeOf(type) === 8 ? value : Number(value);
  };
}

const bytesIn = (view: DataView, at: number, length: number) =>
  Buffer.from(view.buffer, view.byteOffset + at, length);

function textOf(bytes: Buffer): string {
  const end = bytes.indexOf(0);
  return bytes.toString('utf8', 0, end < 0 ? bytes.length : end);
}

/** By what `read` gave: its `char` arrays that hold more than their text. */
const binaryFields = new WeakMap<object, Map<string, Buffer>>();

/** The bytes that `read` made this text from, so that `create` can put them back. */
export function bytesBehind(fields: object, name: string, text: string): Buffer | undefined {
  const bytes = binaryFields.get(fields)?.get(name);
  return bytes && textOf(bytes) === text ? bytes : undefined;
}

function keepIfBinary(fields: object, name: string, bytes: Buffer, text: string): void {
  const end = bytes.indexOf(0);
  if (end >= 0 && !text.includes('\ufffd') && bytes.subarray(end).every((byte) => byte === 0)) return;
  binaryFields.set(fields, (binaryFields.get(fields) ?? new Map()).set(name, Buffer.from(bytes)));
}

/** A system's struct is its bytes, with its fields on them. */
function systemDecoder(record: NamedLayout, length: number, library: Library): Decoder {
  const decode = decoder(record, record.name, library);
  const names = Object.keys(record.layout.fields).filter((name) => !(name in Buffer.prototype));
  return (view, at) => {
    const bytes = Buffer.from(bytesIn(view, at, length));
    const fields = () => decode(new DataView(bytes.buffer, bytes.byteOffset), 0) as Record<string, unknown>;
    for (const name of names) Object.defineProperty(bytes, name, { get: () => fields()[name] });
    return bytes;
  };
}

function arrayDecoder({ element, length, holds }: ArrayLayout, path: string, library: Library): Decoder {
  if (holds) return systemDecoder(holds, length, library);
  if (element === 'uint8') return (view, at) => Buffer.from(bytesIn(view, at, length));
  if (element === 'char') return (view, at) => textOf(bytesIn(view, at, length));
  const stride = sizeOf(element);
  const decode = decoder(element, `${path}[]`, library);
  return (view, at) => Array.from({ length }, (_, index) => decode(view, at + index * stride));
}

function holdsString(type: FieldType): boolean {
  if (typeof type === 'string') return type === 'string';
  if ('element' in type) return holdsString(type.element);
  return Object.values(layoutOf(type).fields).some((field) => holdsString(field.type));
}

type Step = (result: Record<string, unknown>, view: DataView, at: number) => void;

function recordDecoder(layout: Layout, path: string, library: Library): Decoder {
  const maskOffset = layout.mask === undefined ? undefined : layout.fields[layout.mask]?.offset;
  const fields = Object.entries(layout.fields).filter(([, field]) => !isFlexible(field.type));
  const refuse = (name: string): Step => {
    const refusal = { get: () => library.require(`${path}.${name}`) };
    return (result) => Object.defineProperty(result, name, refusal);
  };
  const steps = fields.map(([name, field]): Step => {
    const { offset, type, bits, mask } = field;
    const fieldPath = `${path}.${name}`;
    if (!library.has(fieldPath)) return refuse(name);
    const decode =
      bits && typeof type === 'string' ? bitfieldDecoder(type, bits) : decoder(type, fieldPath, library);
    const now: Step =
      name === '__proto__'
        ? (result, view, at) =>
            Object.defineProperty(result, name, {
              enumerable: true,
              writable: true,
              value: decode(view, at + offset),
            })
        : (result, view, at) => (result[name] = decode(view, at + offset));
    if (typeof type === 'object' && 'element' in type && type.element === 'char') {
      return (result, view, at) => {
        now(result, view, at);
        keepIfBinary(result, name, bytesIn(view, at + offset, type.length), result[name] as string);
      };
    }
    if (!holdsString(type)) return now;

    // A member that is not in use holds garbage, so its strings are followed only when asked for.
    const later: Step = (result, view, at) => {
      const start = view.byteOffset + at + offset;
      const copy = new DataView(view.buffer.slice(start, start + sizeOf(type)));
      Object.defineProperty(result, name, { enumerable: true, get: () => decode(copy, 0) });
    };
    if (isOverlaid(field, layout)) return later;
    if (!mask || maskOffset === undefined) return now;
    return (result, view, at) =>
      (view.getInt32(at + maskOffset, true) & mask ? now : later)(result, view, at);
  });
  steps.push(...(layout.absent ?? []).map(refuse));
  return (view, at) => {
    const result = {};
    for (const step of steps) step(result, view, at);
    return result;
  };
}

export function decoder(type: FieldType, path: string, library: Library): Decoder {
  if (typeof type === 'string') return scalarDecoders[type];
  if ('element' in type) return arrayDecoder(type, path, library);
  return recordDecoder(layoutOf(type), 'layout' in type ? type.name : path, library);
}
