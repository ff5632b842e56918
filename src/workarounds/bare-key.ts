// UCX's `ucp_ep_rkey_unpack` is given no length and trusts what it reads, so a bare key is walked here first.
import { UcxError } from '../common/errors.ts';
import * as raw from '../raw/index.ts';
import type { KeySizes } from './bare-address.ts';

/** A packed key is a 64-bit map of memory domains and a memory type, then a size and bytes for each domain. */
export const TYPE_AT = 8;
/** From 1.20 on, a device follows those, and then its distances to others up to this byte. */
const NO_DEVICE = 0xff;
const DISTANCE_BYTES = 3;

function refuse(why: string): never {
  throw new TypeError(`Not a usable bare key: ${why}`);
}

/** Gives a copy that UCX cannot read past, or throws a `TypeError` that says what is wrong. */
export function checkBareKey(key: Buffer, sizes: KeySizes | undefined): Buffer {
  const cutShort = `it is cut short, at ${key.length} bytes`;
  if (key.length <= TYPE_AT) refuse(cutShort);
  if (key[TYPE_AT]! >= raw.loaded().constants.UCS_MEMORY_TYPE_UNKNOWN)
    refuse(`this UCX knows no memory type ${key[TYPE_AT]}`);
  let at = TYPE_AT + 1;
  for (let domain = 0, left = key.readBigUInt64LE(); left > 0n; domain++, left >>= 1n) {
    if ((left & 1n) === 0n) continue;
    const size = key[at] ?? refuse(cutShort);
    if ((at += 1 + size) > key.length) refuse(cutShort);
    if (size < (sizes?.get(domain) ?? 0)) refuse(`its part for memory domain ${domain} is too short`);
  }
  const distances = key.subarray(at + 1, key.at(-1) === NO_DEVICE ? -1 : undefined);
  if (distances.length % DISTANCE_BYTES !== 0) refuse(`${key.length - at} bytes follow its last part`);
  return Buffer.concat([key, Buffer.alloc(DISTANCE_BYTES, NO_DEVICE)]);
}

/** For an access that UCX emulates: with memory that this end has no module for, it fails the connection or spins. */
export function checkKeyIsInReach(key: Buffer, memoryTypes: number): void {
  if (memoryTypes & (1 << key[TYPE_AT]!)) return;
  const remedy = 'Without RDMA, both ends need the device, its driver and a UCX built for it.';
  throw new UcxError(
    'UCS_ERR_UNSUPPORTED',
    'openRemote',
    "UCX cannot reach that device's memory from here",
    remedy,
  );
}
