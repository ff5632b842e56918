// UCX makes an endpoint unasked for each peer that comes by address. Destroying the worker frees it without
// failing the receives that wait for data on it, and a build with assertions then aborts. A close does fail them.
import { namesListedBy } from '../os/listing.ts';
import * as raw from '../raw/index.ts';
import { isUnasked, owesWireUpAnswer } from './endpoint-flags.ts';
import { hasQuirk } from './quirks.ts';

const hex = (handle: bigint): string => `0x${handle.toString(16)}`;

/** Only UCX's tree of its objects lists them. It names each object by its address. */
function endpointsOf(context: raw.ucp_context_h, worker: raw.ucp_worker_h): raw.ucp_ep_h[] {
  const list = raw.symbolAddress('ucs_vfs_path_list_dir');
  const path = `/ucp/context/${hex(context)}/worker/${hex(worker)}`;
  // Listing the worker is what adds its endpoints to the tree.
  if (!namesListedBy(list, path).includes('ep')) return [];
  const addresses = namesListedBy(list, `${path}/ep`).filter((name) => /^0x[0-9a-f]+$/.test(name));
  return addresses.map((name) => BigInt(name) as raw.ucp_ep_h);
}

/** Call after the last progress of a worker that has requests left. */
export function closeUnaskedEndpoints(context: raw.ucp_context_h, worker: raw.ucp_worker_h): void {
  if (!hasQuirk('abortsWithReceivesPending')) return;
  const force = raw.ucp_request_param_t.create({ flags: raw.UCP_EP_CLOSE_FLAG_FORCE });
  for (const endpoint of endpointsOf(context, worker).filter(isUnasked))
    raw.ucp_ep_close_nbx(endpoint, force);
}

/** A build with assertions aborts if the worker is destroyed while the answer to such a peer's wire-up is queued. */
export function hasQueuedAnswer(context: raw.ucp_context_h, worker: raw.ucp_worker_h): boolean {
  if (!hasQuirk('abortsOnHalfMadeConnection')) return false;
  return endpointsOf(context, worker).filter(isUnasked).some(owesWireUpAnswer);
}
