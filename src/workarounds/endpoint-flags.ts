// UCX 1.13's own flags of an endpoint, for the work-arounds that only a build with assertions needs.
import { viewOf } from '../ffi/pointer.ts';
import type * as raw from '../raw/index.ts';

/** Where such a build has them. Another has a pointer there, whose lowest three bits are never set. */
const FLAGS_AT = 16;
const FLAG = {
  connected: 1 << 0,
  wireUpSent: 1 << 2,
  failed: 1 << 3,
  used: 1 << 4,
  awaitsClaim: 1 << 6,
  knowsTwin: 1 << 7,
  closed: 1 << 10,
};

function has(endpoint: raw.ucp_ep_h, set: number, clear: number): boolean {
  const flags = new Uint32Array(viewOf(endpoint + BigInt(FLAGS_AT), 4))[0]!;
  return (flags & (set | clear)) === set;
}

/** Whether UCX made it for a peer's sake, and nobody has claimed it. */
export function isUnasked(endpoint: raw.ucp_ep_h): boolean {
  return has(endpoint, FLAG.connected | FLAG.awaitsClaim, FLAG.failed | FLAG.used | FLAG.closed);
}

export function awaitsWireUpAnswer(endpoint: raw.ucp_ep_h): boolean {
  return has(endpoint, FLAG.wireUpSent, FLAG.failed | FLAG.knowsTwin);
}
