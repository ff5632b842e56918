// UCX's inline functions that do more than forward. The generator notices when one's C body changes.

import {
  addressOf,
  loaded,
  UCP_API_MAJOR,
  UCP_API_MINOR,
  ucp_init_version,
  ucs_callback_t,
  ucs_callbackq_elem_t,
  ucs_callbackq_t,
  UCS_OK,
  uct_completion_t,
  uct_desc_release_callback_t,
  uct_recv_desc_t,
  uct_worker_t,
  viewOf,
} from '../../generated/index.ts';
import type {
  Out,
  Pointer,
  PointerTo,
  Ref,
  ucp_config_t,
  ucp_context_h,
  ucp_params_t,
  ucs_status_t,
  uct_worker_h,
} from '../../generated/index.ts';
import { checkPointer, readPointer } from '../ffi/index.ts';

const POINTER_SIZE = 8;

/** Creates a context. It asks for the API version of the bindings or of the library, whichever is lower. */
export function ucp_init(
  params: Ref<ucp_params_t>,
  config: PointerTo<ucp_config_t> | null,
  context_p: Out<ucp_context_h | null>,
): ucs_status_t {
  const { major, minor } = loaded();
  const lowerMinor = major > UCP_API_MAJOR ? UCP_API_MINOR : Math.min(minor, UCP_API_MINOR);
  return ucp_init_version(UCP_API_MAJOR, lowerMinor, params, config, context_p);
}

let queueLayout: { first: number; stride: number; cb: number; arg: number } | undefined;

function dispatch(queue: number): number {
  const { first, stride, cb, arg } = (queueLayout ??= {
    first: ucs_callbackq_t.offsets.fast_elems,
    stride: ucs_callbackq_elem_t.size,
    ...ucs_callbackq_elem_t.offsets,
  });
  let count = 0;
  for (let element = queue + first; ; element += stride) {
    const callback = readPointer(element + cb) as ucs_callback_t | null;
    if (callback === null) return count;
    count += ucs_callback_t.call(callback, readPointer(element + arg));
  }
}

/** Calls every callback on a queue, and returns the sum of their results. */
export function ucs_callbackq_dispatch(cbq: NonNullable<Ref<ucs_callbackq_t>>): number {
  const queue = ArrayBuffer.isView(cbq) ? addressOf(cbq) : cbq;
  checkPointer(queue, 'ucs_callbackq_dispatch');
  return dispatch(Number(queue));
}

/** Advances the work of all a worker's interfaces. The result is not zero if anything happened. */
export function uct_worker_progress(worker: uct_worker_h): number {
  checkPointer(worker, 'uct_worker_progress');
  return dispatch(Number(worker) + uct_worker_t.offsets.progress_q);
}

/** Gives back the data that an active-message handler kept by returning `UCS_INPROGRESS`. */
export function uct_iface_release_desc(desc: Pointer): void {
  checkPointer(desc, 'uct_iface_release_desc');
  const owner = readPointer(Number(desc) - POINTER_SIZE);
  checkPointer(owner, 'uct_iface_release_desc');
  uct_desc_release_callback_t.call(uct_recv_desc_t.read(owner).cb!, owner, desc);
}

/** Records `status` in a completion, unless it is `UCS_OK` or the completion holds an error already. */
export function uct_completion_update_status(
  comp: NonNullable<Ref<uct_completion_t>>,
  status: ucs_status_t,
): void {
  if (status === UCS_OK || uct_completion_t.read(comp).status !== UCS_OK) return;
  const { size, offsets } = uct_completion_t;
  const view = ArrayBuffer.isView(comp)
    ? new DataView(comp.buffer, comp.byteOffset)
    : new DataView(viewOf(comp, size));
  view.setInt8(offsets.status, status);
}
