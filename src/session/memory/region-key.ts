import { checkInteger, checkUint64 } from '../../common/arguments.ts';
import { type Bytes, toBuffer } from '../../common/bytes.ts';
import { isSealed, seal, unseal } from '../../common/envelope.ts';
import type { MemoryType } from '../../common/foreign.ts';
import type { Connection } from '../../ucp/connection.ts';
import { usesCpuAlone } from '../../ucp/transports.ts';
import { checkBareKey, checkKeyIsInReach } from '../../workarounds/bare-key.ts';

/** A key from a peer in another language. Its structure is checked, but nothing can check `address` and `length`. */
export interface NativeKey {
  /** What `ucp_rkey_pack` made. */
  nativeKey: Bytes;
  /** Where the region starts in the peer's memory. */
  address: bigint | number;
  /** Offsets are checked against this. */
  length: number;
}

export interface KeyOwner {
  context: number;
  region: number;
}

const PLACES = ['other device', 'host', 'cuda'] as const;
type Place = (typeof PLACES)[number];

export const placeOf = (type: MemoryType): Place => (type === 'host' || type === 'cuda' ? type : PLACES[0]);

export interface RegionKey {
  packed: Buffer;
  start: number;
  length: number;
  // A bare key has neither.
  owner?: KeyOwner;
  place?: Place;
}

const FIELDS = 5;
const FIELD_BYTES = 8;

export function sealKey({ packed, start, length, owner, place }: Required<RegionKey>): Buffer {
  const fields = BigUint64Array.from(
    [start, length, owner.context, owner.region, PLACES.indexOf(place)],
    BigInt,
  );
  return seal('region key', new Uint8Array(fields.buffer), packed);
}

export function parseKey(key: unknown, connection: Connection): RegionKey {
  if (typeof key === 'object' && key !== null && 'nativeKey' in key)
    return parseNativeKey(key as NativeKey, connection);
  const content = unseal('region key', key);
  const field = (index: number): number => Number(content.readBigUInt64LE(index * FIELD_BYTES));
  const owner = { context: field(2), region: field(3) };
  return {
    packed: content.subarray(FIELDS * FIELD_BYTES),
    start: field(0),
    length: field(1),
    owner,
    place: PLACES[field(4)] ?? PLACES[0],
  };
}

function parseNativeKey(key: NativeKey, connection: Connection): RegionKey {
  const given = toBuffer('nativeKey', key.nativeKey);
  if (isSealed(given)) {
    throw new TypeError('nativeKey must be a bare UCX key; pass region.key itself to openRemote');
  }
  const packed = checkBareKey(given, connection.keySizes);
  if (usesCpuAlone(connection.transports ?? []))
    checkKeyIsInReach(packed, connection.worker.context.memoryTypes);
  const length = checkInteger('length', key.length);
  const start = Number(checkUint64('address', key.address));
  return { packed, length, start: checkInteger('address', start, 0, Number.MAX_SAFE_INTEGER - length) };
}
