// Some releases crash if a key names shared memory that has just gone, as it does with its owner's death. For them we
// take hold of that memory first, and leave out of the key what cannot be held.
import { closeSync, openSync } from 'node:fs';
import { holdSegment } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import { TYPE_AT } from './bare-key.ts';
import { hasQuirk } from './quirks.ts';

const SYSV_BYTES = 12;
const POSIX_BYTES = 24;
/** A POSIX segment's id has flags, and with this one it names a process and a descriptor. */
const BY_DESCRIPTOR = 1n << 63n;
const PART_BITS = 30;

/** Lends `unpack` a key to shared memory that is safe to unpack. */
export function withLiveKey<T>(packed: Buffer, unpack: (key: Buffer) => T): T {
  if (!hasQuirk('crashesOnDeadKey') || packed[TYPE_AT] !== raw.UCS_MEMORY_TYPE_HOST) return unpack(packed);
  const releases: (() => void)[] = [];
  try {
    return unpack(held(packed, releases));
  } finally {
    for (const release of releases) release();
  }
}

function held(packed: Buffer, releases: (() => void)[]): Buffer {
  const key = Buffer.from(packed);
  let domains = key.readBigUInt64LE();
  for (let bit = 1n, at = TYPE_AT + 1; bit <= domains && at < key.length; bit <<= 1n) {
    if ((domains & bit) === 0n) continue;
    const end = Math.min(at + 1 + key[at]!, key.length);
    const release = hold(key.subarray(at + 1, end));
    if (release === undefined) {
      domains &= ~bit;
      key.copyWithin(at, end);
    } else {
      releases.push(release);
      at = end;
    }
  }
  key.writeBigUInt64LE(domains);
  return key;
}

/** Gives the function that lets go, or nothing if the memory is gone. It points a POSIX part at our own descriptor. */
function hold(part: Buffer): (() => void) | undefined {
  if (part.length === SYSV_BYTES) return holdSegment(part.readInt32LE());
  const id = part.length === POSIX_BYTES ? part.readBigUInt64LE() : 0n;
  if ((id & BY_DESCRIPTOR) === 0n) return () => {};
  const shift = BigInt(PART_BITS);
  try {
    const own = openSync(
      `/proc/${BigInt.asUintN(PART_BITS, id)}/fd/${BigInt.asUintN(PART_BITS, id >> shift)}`,
      'r+',
    );
    const flags = id - BigInt.asUintN(2 * PART_BITS, id);
    part.writeBigUInt64LE(flags | (BigInt(own) << shift) | BigInt(process.pid));
    return () => closeSync(own);
  } catch {
    return undefined;
  }
}
