// UCX 1.13's own flags of an endpoint, for the work-arounds that only a build with assertions needs.
import { early_constants, early_ucp_ep_t } from '../../generated/private.ts';
import { readInt32 } from '../ffi/pointer.ts';
import type * as raw from '../raw/index.ts';
import { forLoadedBuild } from './private-layouts.ts';
import { forLoadedRelease } from './quirks.ts';

type Flag =
  | 'LOCAL_CONNECTED'
  | 'CONNECT_REQ_QUEUED'
  | 'CONNECT_REP_SENT'
  | 'FAILED'
  | 'USED'
  | 'ON_MATCH_CTX'
  | 'REMOTE_ID'
  | 'CLOSED';

function has(endpoint: raw.ucp_ep_h, set: Flag[], clear: Flag[]): boolean {
  const [layouts, bits] = [forLoadedRelease(early_ucp_ep_t), forLoadedBuild(early_constants)];
  if (!layouts || !bits) return false;
  // Such a build has them furthest in. Another has a pointer there, whose lowest three bits are never set.
  const flags = readInt32(Number(endpoint), Math.max(...layouts.map(({ offsets }) => offsets.flags)));
  const isSet = (flag: Flag) => (flags & bits[`UCP_EP_FLAG_${flag}`]) !== 0;
  return set.every(isSet) && !clear.some(isSet);
}

/** Whether UCX made it for a peer's sake, and nobody has claimed it. */
export function isUnasked(endpoint: raw.ucp_ep_h): boolean {
  return has(endpoint, ['LOCAL_CONNECTED', 'ON_MATCH_CTX'], ['FAILED', 'USED', 'CLOSED']);
}

export function awaitsWireUpAnswer(endpoint: raw.ucp_ep_h): boolean {
  return has(endpoint, ['CONNECT_REQ_QUEUED'], ['FAILED', 'REMOTE_ID']);
}

/** For one that `isUnasked`. */
export function owesWireUpAnswer(endpoint: raw.ucp_ep_h): boolean {
  return has(endpoint, ['REMOTE_ID'], ['CONNECT_REP_SENT']);
}
