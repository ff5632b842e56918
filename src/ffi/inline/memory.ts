// Loads and stores of C's types, for translated inline functions. A store gives the value that it stored.

import koffi from 'koffi';
import { ahead } from '../ahead.ts';
import { addressAt, windowOf, within } from '../memory.ts';
import { joinHalves, word, type Word } from './words.ts';

// Each is written out, as V8 makes slow code for closures that share one body.
export function readInt8(base: Word, offset = 0): number {
  const address = addressAt(base, offset);
  return windowOf(address).getInt8(within(address));
}

export function readUint8(base: Word, offset = 0): number {
  const address = addressAt(base, offset);
  return windowOf(address).getUint8(within(address));
}

export function readInt16(base: Word, offset = 0): number {
  const address = addressAt(base, offset);
  return windowOf(address).getInt16(within(address), true);
}

export function readUint16(base: Word, offset = 0): number {
  const address = addressAt(base, offset);
  return windowOf(address).getUint16(within(address), true);
}

export function readUint32(base: Word, offset = 0): number {
  const address = addressAt(base, offset);
  return windowOf(address).getUint32(within(address), true);
}

export function readFloat32(base: Word, offset = 0): number {
  const address = addressAt(base, offset);
  return windowOf(address).getFloat32(within(address), true);
}

export function readFloat64(base: Word, offset = 0): number {
  const address = addressAt(base, offset);
  return windowOf(address).getFloat64(within(address), true);
}

export function readWord(base: Word, offset = 0): Word {
  const address = addressAt(base, offset);
  const view = windowOf(address);
  return joinHalves(view.getInt32(within(address) + 4, true), view.getUint32(within(address), true));
}

export function writeInt8(base: Word, offset: number, value: number): number {
  const address = addressAt(base, offset);
  windowOf(address).setInt8(within(address), value);
  return value;
}

export function writeInt16(base: Word, offset: number, value: number): number {
  const address = addressAt(base, offset);
  windowOf(address).setInt16(within(address), value, true);
  return value;
}

export function writeInt32(base: Word, offset: number, value: number): number {
  const address = addressAt(base, offset);
  windowOf(address).setInt32(within(address), value, true);
  return value;
}

export function writeFloat32(base: Word, offset: number, value: number): number {
  const address = addressAt(base, offset);
  windowOf(address).setFloat32(within(address), value, true);
  return value;
}

export function writeFloat64(base: Word, offset: number, value: number): number {
  const address = addressAt(base, offset);
  windowOf(address).setFloat64(within(address), value, true);
  return value;
}

export function writeWord(base: Word, offset: number, value: Word): Word {
  const address = addressAt(base, offset);
  // In one store, as another thread or a device may be watching it.
  windowOf(address).setBigInt64(within(address), BigInt(value), true);
  return value;
}

type Bulk = (to: Word, from: Word, length: Word) => void;

const bulk = ahead(() => {
  const bind = (name: string): Bulk => koffi.load(null).func(name, 'void', ['int64', 'int64', 'int64']);
  return { memmove: bind('memmove'), memset: bind('memset') };
});

/** Throws for NULL, as a load does. */
function reached(pointer: Word): Word {
  windowOf(addressAt(pointer, 0));
  return pointer;
}

export function copy(to: Word, from: Word, length: Word): Word {
  if (length !== 0) bulk().memmove(reached(to), reached(from), length);
  return to;
}

export function fill(to: Word, byte: number, length: Word): Word {
  if (length !== 0) bulk().memset(reached(to), byte, length);
  return to;
}

const cut = (value: bigint, width: number, isSigned: boolean) =>
  word(isSigned ? BigInt.asIntN(width, value) : BigInt.asUintN(width, value));

export function readBits(base: Word, offset: number, first: number, width: number, isSigned: boolean): Word {
  let bits = 0n;
  for (let byte = (first + width - 1) >> 3; byte >= 0; byte--)
    bits = (bits << 8n) | BigInt(readUint8(base, offset + byte));
  return cut(bits >> BigInt(first), width, isSigned);
}

export function writeBits(
  base: Word,
  offset: number,
  first: number,
  width: number,
  isSigned: boolean,
  value: Word,
): Word {
  let bits = BigInt.asUintN(width, BigInt(value)) << BigInt(first);
  let covered = BigInt.asUintN(width, -1n) << BigInt(first);
  for (let at = offset; covered; at++, bits >>= 8n, covered >>= 8n)
    writeInt8(base, at, (readUint8(base, at) & ~Number(covered & 255n)) | Number(bits & 255n));
  return cut(BigInt(value), width, isSigned);
}
