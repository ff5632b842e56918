// Gives addresses to the arguments and variables of a translated inline function, for the length of its call.

import { addressOf, checkPointer, kindOf, readString } from '../pointer.ts';
import { reserve } from '../slab.ts';
import { copy } from './memory.ts';
import { unsigned, word, type Word } from './words.ts';

/** What must stay alive, and the functions that copy arrays back. */
const held: unknown[] = [];

/** Starts a frame, which `leave` ends. */
export const enter = (): number => held.length;

export function leave(frame: number): void {
  while (held.length > frame) {
    const last = held.pop();
    if (typeof last === 'function') last();
  }
}

/** Zeroed bytes that last until the frame ends. */
export function allocate(size: number, align: number): number {
  const { view, address, start } = reserve(size, align);
  held.push(view);
  return address + start;
}

/** A pointer argument that needs no frame. */
export function address(value: unknown, name: string): Word {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return word(value as Word);
  if (value === null) return 0;
  throw new TypeError(`${name} takes a pointer, not ${kindOf(value)}`);
}

/** The object that a function acts on, which is never NULL. */
export function subject(value: unknown, name: string): Word {
  checkPointer(value, name);
  return word(value);
}

/** A pointer or a view. */
export function lend(value: unknown, name: string): Word {
  if (!ArrayBuffer.isView(value)) return address(value, name);
  held.push(value);
  return Number(addressOf(value));
}

/** The same, or a string. */
export function lendText(value: unknown, name: string): Word {
  return lend(typeof value === 'string' ? Buffer.from(`${value}\0`) : value, name);
}

const ELEMENTS = {
  bool: Uint8Array,
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  float: Float32Array,
  double: Float64Array,
  int64: BigInt64Array,
  uint64: BigUint64Array,
  size: BigInt64Array,
  ssize: BigInt64Array,
  pointer: BigUint64Array,
};

function outputOf(element: keyof typeof ELEMENTS, value: number | bigint): unknown {
  if (element === 'pointer') return value || null;
  if (element === 'bool') return value !== 0;
  return element.endsWith('size') ? word(value) : value;
}

/** The same, or an array, which is copied in now and, unless it `isConst`, back when the frame ends. */
export function lendArray(
  value: unknown,
  element: keyof typeof ELEMENTS,
  isConst: boolean,
  name: string,
): Word {
  if (!Array.isArray(value)) return lend(value, name);
  const items = new ELEMENTS[element](value.length);
  value.forEach((item, index) => {
    const plain = element === 'pointer' ? lendText(item, name) : item;
    items[index] =
      items instanceof BigInt64Array || items instanceof BigUint64Array ? BigInt(plain) : Number(plain);
  });
  if (!isConst) held.push(() => items.forEach((item, index) => (value[index] = outputOf(element, item))));
  return lend(items, name);
}

/** A record that a function returned by value. */
export function returned<Self extends Buffer>(type: { size: number; create(): Self }, at: Word): Self {
  const record = type.create();
  copy(Number(addressOf(record)), at, type.size);
  return record;
}

export const readText = (at: Word): string | null => (at === 0 ? null : readString(unsigned(at)));

const literals = new Map<string, { bytes: Buffer; at: number }>();

/** The lasting address of a string literal, each of whose characters is one byte. */
export function literal(text: string): number {
  if (!literals.has(text)) {
    const bytes = Buffer.alloc(text.length + 1);
    bytes.write(text, 'latin1');
    literals.set(text, { bytes, at: Number(addressOf(bytes)) });
  }
  return literals.get(text)!.at;
}
