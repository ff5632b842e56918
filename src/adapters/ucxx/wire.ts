// What UCXX puts on the wire, from 0.46 on: see its exchange_peer_info.py, header.cpp and request_am.cpp.
// Every call has been run against Python's ucxx 0.52.00 (commit 4589509, without CUDA) in both roles, on UCX 1.22.
import { createHash } from 'node:crypto';
import { UcxError } from '../../api/index.ts';

export const HELLO_BYTES = 16;
export const ACTIVE_ID = 0;

const FRAMES_PER_HEADER = 100;
const MULTI = {
  more: 0,
  count: 1,
  onDevice: 9,
  sizes: 9 + 4 * FRAMES_PER_HEADER,
  size: 9 + 12 * FRAMES_PER_HEADER,
};
/** A memory type, "has a callback", a policy, and the length of a user's header. */
const ACTIVE_HEADER_BYTES = 4 + 1 + 1 + 8;
const UCS_MEMORY_TYPE_CUDA = 1;
/** Python's integers hash modulo this. */
const HASH_MODULUS = 2n ** 61n - 1n;

export function notUcxx(operation: string, reason: string): UcxError {
  return new UcxError('ERR_UCX_PROTOCOL', operation, reason);
}

/** UCXX's `hash64bits`: the start of the SHA-1 of Python's text for a tuple. */
function hash64(...values: bigint[]): bigint {
  const tuple = values.length === 1 ? `(${values[0]},)` : `(${values.join(', ')})`;
  return createHash('sha1').update(tuple).digest().readBigUInt64BE();
}

/** Python's `hash()` of an integer. */
function hashOfInteger(value: bigint): bigint {
  const remainder = value % HASH_MODULUS;
  return remainder === -1n ? -2n : remainder;
}

/** The tag that stands for a user's, on the side whose own tag is `base`. */
export function derivedTag(base: bigint, tag: bigint): bigint {
  return hash64(base, hashOfInteger(tag));
}

export function uint64(value: bigint): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(value);
  return bytes;
}

export function writeHello(tag: bigint): Buffer {
  return Buffer.concat([uint64(tag), uint64(hash64(tag))]);
}

/** Gives the tag that the peer receives on, unless the checksum is wrong. */
export function readHello(hello: Buffer): bigint | undefined {
  const tag = hello.readBigUInt64LE();
  return hello.readBigUInt64LE(8) === hash64(tag) ? tag : undefined;
}

export function writeMultiHeaders(frames: readonly { size: number; onDevice: boolean }[]): Buffer[] {
  const headers: Buffer[] = [];
  for (let first = 0; first < frames.length; first += FRAMES_PER_HEADER) {
    const own = frames.slice(first, first + FRAMES_PER_HEADER);
    const header = Buffer.alloc(MULTI.size);
    header[MULTI.more] = Number(first + own.length < frames.length);
    header.writeBigUInt64LE(BigInt(own.length), MULTI.count);
    own.forEach(({ size, onDevice }, index) => {
      header.writeInt32LE(Number(onDevice), MULTI.onDevice + 4 * index);
      header.writeBigUInt64LE(BigInt(size), MULTI.sizes + 8 * index);
    });
    headers.push(header);
  }
  return headers;
}

export function readMultiHeader(header: Buffer): { more: boolean; sizes: number[] } {
  const count = header.length === MULTI.size ? Number(header.readBigUInt64LE(MULTI.count)) : Infinity;
  if (count > FRAMES_PER_HEADER) throw notUcxx('receiveMulti', 'the next message is not from send_multi');
  const sizes = Array.from({ length: count }, (_, index) =>
    Number(header.readBigUInt64LE(MULTI.sizes + 8 * index)),
  );
  return { more: header[MULTI.more] !== 0, sizes };
}

export function writeActiveHeader(onDevice: boolean): Buffer {
  const header = Buffer.alloc(ACTIVE_HEADER_BYTES);
  if (onDevice) header.writeUInt32LE(UCS_MEMORY_TYPE_CUDA);
  return header;
}
