// UCX's connection manager aborts or spins on bytes that are no request, so we look at them first.
// A request is a 64-bit length and a status in 16 bytes, then an endpoint's id and either an error mode and an
// address mode, or a version and flags.
const AT = { status: 8, mode: 24, addressMode: 25 };
const HEADER_BYTES = 16;
const MIN_LENGTH = 10;
export const MAX_REQUEST_BYTES = 2048;
const MAX_ERROR_MODE = 2;
const ADDRESS_BY_MANAGER = 2;
const VERSION_SHIFT = 5;

/** For a whole request. In either version the lowest bit of that byte is the peer error mode. */
export function asksForPeerErrors(request: Buffer): boolean {
  return (request[AT.mode]! & 1) === 1;
}

/** Takes at least 8 bytes. */
export function classifyRequest(bytes: Buffer): 'request' | 'incomplete' | 'stray' {
  const length = HEADER_BYTES + Number(bytes.readBigUInt64LE());
  if (length < HEADER_BYTES + MIN_LENGTH || length > MAX_REQUEST_BYTES || bytes.length > length)
    return 'stray';
  if (bytes.length < length) return 'incomplete';
  const mode = bytes[AT.mode]!;
  const isKnown =
    mode >> VERSION_SHIFT === 1 || (mode <= MAX_ERROR_MODE && bytes[AT.addressMode] === ADDRESS_BY_MANAGER);
  return isKnown && bytes[AT.status] === 0 ? 'request' : 'stray';
}
