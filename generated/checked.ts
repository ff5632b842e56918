// Written by ucx-ts generate. Do not edit.

import * as $ from '../src/ffi/index.ts';
import type {
  Data,
  In,
  Out,
  Pointer,
  PointerTo,
  Ref,
} from '../src/ffi/index.ts';
import type { ucm_event_callback_t } from './ucm/types.ts';
import type {
  ucp_address_t,
  ucp_am_callback_t,
  ucp_am_handler_param_t,
  ucp_atomic_fetch_op_t,
  ucp_atomic_op_t,
  ucp_atomic_post_op_t,
  ucp_config_t,
  ucp_conn_request_attr_t,
  ucp_conn_request_h,
  ucp_context_attr_t,
  ucp_context_h,
  ucp_datatype_attr_t,
  ucp_device_counter_params_t,
  ucp_device_local_mem_list_h,
  ucp_device_mem_list_handle_h,
  ucp_device_mem_list_params_t,
  ucp_device_remote_mem_list_h,
  ucp_ep_attr_t,
  ucp_ep_evaluate_perf_attr_t,
  ucp_ep_evaluate_perf_param_t,
  ucp_ep_h,
  ucp_ep_params_t,
  ucp_generic_dt_ops_t,
  ucp_lib_attr_t,
  ucp_listener_attr_t,
  ucp_listener_h,
  ucp_listener_params_t,
  ucp_mem_advise_params_t,
  ucp_mem_attr_t,
  ucp_mem_h,
  ucp_mem_map_params_t,
  ucp_memh_pack_params_t,
  ucp_params_t,
  ucp_request_attr_t,
  ucp_request_param_t,
  ucp_rkey_compare_params_t,
  ucp_rkey_h,
  ucp_send_callback_t,
  ucp_stream_poll_ep_t,
  ucp_stream_recv_callback_t,
  ucp_tag_message_h,
  ucp_tag_recv_callback_t,
  ucp_tag_recv_info_t,
  ucp_worker_address_attr_t,
  ucp_worker_attr_t,
  ucp_worker_h,
  ucp_worker_params_t,
} from './ucp/types.ts';
import type {
  ucs_async_context_t,
  ucs_async_event_cb_t,
  ucs_async_mode_t,
  ucs_config_field_t,
  ucs_config_global_list_entry_t,
  ucs_event_set_types_t,
  ucs_memory_type_t,
  ucs_status_ptr_t,
  ucs_status_t,
  ucs_thread_mode_t,
} from './ucs/types.ts';
import type {
  uct_alloc_method_t,
  uct_allocated_memory_t,
  uct_am_callback_t,
  uct_am_tracer_t,
  uct_atomic_op_t,
  uct_cm_attr_t,
  uct_cm_config_t,
  uct_cm_h,
  uct_completion_t,
  uct_component_attr_t,
  uct_component_h,
  uct_conn_request_h,
  uct_device_addr_t,
  uct_ep_addr_t,
  uct_ep_connect_params_t,
  uct_ep_h,
  uct_ep_params_t,
  uct_iface_addr_t,
  uct_iface_attr_t,
  uct_iface_config_t,
  uct_iface_h,
  uct_iface_params_t,
  uct_iov_t,
  uct_listener_attr_t,
  uct_listener_h,
  uct_listener_params_t,
  uct_md_attr_t,
  uct_md_config_t,
  uct_md_h,
  uct_md_mem_attr_t,
  uct_mem_advice_t,
  uct_mem_alloc_params_t,
  uct_mem_h,
  uct_pack_callback_t,
  uct_pending_req_t,
  uct_rkey_bundle_t,
  uct_tag_context_t,
  uct_tl_resource_desc_t,
  uct_unpack_callback_t,
  uct_worker_h,
} from './uct/types.ts';

import * as $$raw from './index.ts';

export * from './index.ts';
export type { StatusError } from '../src/ffi/index.ts';

const $$names = {
  '-100': 'UCS_ERR_LAST',
  '-89': 'UCS_ERR_LAST_ENDPOINT_FAILURE',
  '-80': 'UCS_ERR_ENDPOINT_TIMEOUT',
  '-60': 'UCS_ERR_FIRST_ENDPOINT_FAILURE',
  '-59': 'UCS_ERR_LAST_LINK_FAILURE',
  '-40': 'UCS_ERR_FIRST_LINK_FAILURE',
  '-25': 'UCS_ERR_CONNECTION_RESET',
  '-24': 'UCS_ERR_NOT_CONNECTED',
  '-23': 'UCS_ERR_REJECTED',
  '-22': 'UCS_ERR_UNSUPPORTED',
  '-21': 'UCS_ERR_EXCEEDS_LIMIT',
  '-20': 'UCS_ERR_TIMED_OUT',
  '-19': 'UCS_ERR_OUT_OF_RANGE',
  '-18': 'UCS_ERR_ALREADY_EXISTS',
  '-17': 'UCS_ERR_SHMEM_SEGMENT',
  '-16': 'UCS_ERR_CANCELED',
  '-15': 'UCS_ERR_BUSY',
  '-14': 'UCS_ERR_NO_DEVICE',
  '-13': 'UCS_ERR_SOME_CONNECTS_FAILED',
  '-12': 'UCS_ERR_NO_ELEM',
  '-11': 'UCS_ERR_BUFFER_TOO_SMALL',
  '-10': 'UCS_ERR_NO_PROGRESS',
  '-9': 'UCS_ERR_MESSAGE_TRUNCATED',
  '-8': 'UCS_ERR_NOT_IMPLEMENTED',
  '-7': 'UCS_ERR_INVALID_ADDR',
  '-6': 'UCS_ERR_UNREACHABLE',
  '-5': 'UCS_ERR_INVALID_PARAM',
  '-4': 'UCS_ERR_NO_MEMORY',
  '-3': 'UCS_ERR_IO_ERROR',
  '-2': 'UCS_ERR_NO_RESOURCE',
  '-1': 'UCS_ERR_NO_MESSAGE',
  0: 'UCS_OK',
  1: 'UCS_INPROGRESS',
};

function $$check<Status extends number>(name: string, status: Status): Status {
  if (status >= 0) return status;
  throw $.failure(name, status, $$names);
}

/** Outputs are there only once a call has succeeded. */
function $$checkDone<Status extends number>(name: string, status: Status): Status {
  if (status === 0) return status;
  throw $.failure(name, status, $$names);
}

/** `ucs_status_t ucm_set_event_handler(int events, int priority, ucm_event_callback_t cb, void *arg)`, from `ucm/api/ucm.h`. */
export function ucm_set_event_handler(events: number, priority: number, cb: ucm_event_callback_t | null, arg: Data): ucs_status_t {
  return $$check('ucm_set_event_handler', $$raw.ucm_set_event_handler(events, priority, cb, arg));
}

/** `ucs_status_t ucm_test_events(int events)`, from `ucm/api/ucm.h`. */
export function ucm_test_events(events: number): ucs_status_t {
  return $$check('ucm_test_events', $$raw.ucm_test_events(events));
}

/** `ucs_status_t ucm_test_external_events(int events)`, from `ucm/api/ucm.h`. */
export function ucm_test_external_events(events: number): ucs_status_t {
  return $$check('ucm_test_external_events', $$raw.ucm_test_external_events(events));
}

/**
 * `ucs_status_t ucp_device_local_mem_list_create(const ucp_device_mem_list_params_t *params, ucp_device_local_mem_list_h *mem_list_h)`, from `ucp/api/device/ucp_host.h`.
 *
 * Returns `mem_list_h`.
 *
 * @since UCX 1.21
 */
export function ucp_device_local_mem_list_create(params: Ref<ucp_device_mem_list_params_t>): ucp_device_local_mem_list_h {
  const mem_list_h: [ucp_device_local_mem_list_h | null] = [null];
  $$checkDone('ucp_device_local_mem_list_create', $$raw.ucp_device_local_mem_list_create(params, mem_list_h));
  return mem_list_h[0]!;
}

/**
 * `ucs_status_t ucp_device_remote_mem_list_create(const ucp_device_mem_list_params_t *params, ucp_device_remote_mem_list_h *mem_list_h)`, from `ucp/api/device/ucp_host.h`.
 *
 * Returns `mem_list_h`.
 *
 * @since UCX 1.21
 */
export function ucp_device_remote_mem_list_create(params: Ref<ucp_device_mem_list_params_t>): ucp_device_remote_mem_list_h {
  const mem_list_h: [ucp_device_remote_mem_list_h | null] = [null];
  $$checkDone('ucp_device_remote_mem_list_create', $$raw.ucp_device_remote_mem_list_create(params, mem_list_h));
  return mem_list_h[0]!;
}

/**
 * `ucs_status_t ucp_device_counter_init(ucp_worker_h worker, const ucp_device_counter_params_t *params, void *counter_ptr)`, from `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.20
 */
export function ucp_device_counter_init(worker: ucp_worker_h, params: Ref<ucp_device_counter_params_t>, counter_ptr: Data): ucs_status_t {
  return $$check('ucp_device_counter_init', $$raw.ucp_device_counter_init(worker, params, counter_ptr));
}

/**
 * `ucs_status_t ucp_device_mem_list_create(ucp_ep_h ep, const ucp_device_mem_list_params_t *params, ucp_device_mem_list_handle_h *handle)`, from `ucp/api/device/ucp_host.h`.
 *
 * Returns `handle`.
 *
 * @since UCX 1.20
 * @deprecated UCX 1.21 removed it.
 */
export function ucp_device_mem_list_create(ep: ucp_ep_h, params: Ref<ucp_device_mem_list_params_t>): ucp_device_mem_list_handle_h {
  const handle: [ucp_device_mem_list_handle_h | null] = [null];
  $$checkDone('ucp_device_mem_list_create', $$raw.ucp_device_mem_list_create(ep, params, handle));
  return handle[0]!;
}

/** `ucs_status_t ucp_lib_query(ucp_lib_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_lib_query(attr: Ref<ucp_lib_attr_t>): ucs_status_t {
  return $$check('ucp_lib_query', $$raw.ucp_lib_query(attr));
}

/**
 * `ucs_status_t ucp_config_read(const char *env_prefix, const char *filename, ucp_config_t **config_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `config_p`.
 */
export function ucp_config_read(env_prefix: string | Data, filename: string | Data): PointerTo<ucp_config_t> {
  const config_p: [PointerTo<ucp_config_t> | null] = [null];
  $$checkDone('ucp_config_read', $$raw.ucp_config_read(env_prefix, filename, config_p));
  return config_p[0]!;
}

/** `ucs_status_t ucp_config_modify(ucp_config_t *config, const char *name, const char *value)`, from `ucp/api/ucp.h`. */
export function ucp_config_modify(config: PointerTo<ucp_config_t>, name: string | Data, value: string | Data): ucs_status_t {
  return $$check('ucp_config_modify', $$raw.ucp_config_modify(config, name, value));
}

/**
 * `void ucp_get_version(unsigned int *major_version, unsigned int *minor_version, unsigned int *release_number)`, from `ucp/api/ucp.h`.
 *
 * Returns `major_version`, `minor_version`, `release_number`.
 */
export function ucp_get_version(): [major_version: number, minor_version: number, release_number: number] {
  const major_version: [number] = [0];
  const minor_version: [number] = [0];
  const release_number: [number] = [0];
  $$raw.ucp_get_version(major_version, minor_version, release_number);
  return [major_version[0], minor_version[0], release_number[0]];
}

/**
 * `ucs_status_t ucp_init_version(unsigned int api_major_version, unsigned int api_minor_version, const ucp_params_t *params, const ucp_config_t *config, ucp_context_h *context_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `context_p`.
 */
export function ucp_init_version(api_major_version: number, api_minor_version: number, params: Ref<ucp_params_t>, config: PointerTo<ucp_config_t> | null): ucp_context_h {
  const context_p: [ucp_context_h | null] = [null];
  $$checkDone('ucp_init_version', $$raw.ucp_init_version(api_major_version, api_minor_version, params, config, context_p));
  return context_p[0]!;
}

/**
 * `ucs_status_t ucp_init(const ucp_params_t *params, const ucp_config_t *config, ucp_context_h *context_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `context_p`.
 */
export function ucp_init(params: Ref<ucp_params_t>, config: PointerTo<ucp_config_t> | null): ucp_context_h {
  const context_p: [ucp_context_h | null] = [null];
  $$checkDone('ucp_init', $$raw.ucp_init(params, config, context_p));
  return context_p[0]!;
}

/** `ucs_status_t ucp_context_query(ucp_context_h context_p, ucp_context_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_context_query(context_p: ucp_context_h, attr: Ref<ucp_context_attr_t>): ucs_status_t {
  return $$check('ucp_context_query', $$raw.ucp_context_query(context_p, attr));
}

/**
 * `ucs_status_t ucp_rkey_compare(ucp_worker_h worker, ucp_rkey_h rkey1, ucp_rkey_h rkey2, const ucp_rkey_compare_params_t *params, int *result)`, from `ucp/api/ucp.h`.
 *
 * Returns `result`.
 *
 * @since UCX 1.16
 */
export function ucp_rkey_compare(worker: ucp_worker_h, rkey1: ucp_rkey_h | null, rkey2: ucp_rkey_h | null, params: Ref<ucp_rkey_compare_params_t>): number {
  const result: [number] = [0];
  $$checkDone('ucp_rkey_compare', $$raw.ucp_rkey_compare(worker, rkey1, rkey2, params, result));
  return result[0];
}

/**
 * `ucs_status_t ucp_worker_create(ucp_context_h context, const ucp_worker_params_t *params, ucp_worker_h *worker_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `worker_p`.
 */
export function ucp_worker_create(context: ucp_context_h, params: Ref<ucp_worker_params_t>): ucp_worker_h {
  const worker_p: [ucp_worker_h | null] = [null];
  $$checkDone('ucp_worker_create', $$raw.ucp_worker_create(context, params, worker_p));
  return worker_p[0]!;
}

/** `ucs_status_t ucp_worker_query(ucp_worker_h worker, ucp_worker_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_worker_query(worker: ucp_worker_h, attr: Ref<ucp_worker_attr_t>): ucs_status_t {
  return $$check('ucp_worker_query', $$raw.ucp_worker_query(worker, attr));
}

/** `ucs_status_t ucp_worker_address_query(ucp_address_t *address, ucp_worker_address_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_worker_address_query(address: Ref<ucp_address_t>, attr: Ref<ucp_worker_address_attr_t>): ucs_status_t {
  return $$check('ucp_worker_address_query', $$raw.ucp_worker_address_query(address, attr));
}

/** `ssize_t ucp_stream_worker_poll(ucp_worker_h worker, ucp_stream_poll_ep_t *poll_eps, size_t max_eps, unsigned int flags)`, from `ucp/api/ucp.h`. */
export function ucp_stream_worker_poll(worker: ucp_worker_h, poll_eps: Ref<ucp_stream_poll_ep_t>, max_eps: number | bigint, flags: number): number {
  return $$check('ucp_stream_worker_poll', $$raw.ucp_stream_worker_poll(worker, poll_eps, max_eps, flags));
}

/**
 * `ucs_status_t ucp_worker_get_efd(ucp_worker_h worker, int *fd)`, from `ucp/api/ucp.h`.
 *
 * Returns `fd`.
 */
export function ucp_worker_get_efd(worker: ucp_worker_h): number {
  const fd: [number] = [0];
  $$checkDone('ucp_worker_get_efd', $$raw.ucp_worker_get_efd(worker, fd));
  return fd[0];
}

/** `ucs_status_t ucp_worker_wait(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_wait(worker: ucp_worker_h): ucs_status_t {
  return $$check('ucp_worker_wait', $$raw.ucp_worker_wait(worker));
}

/** `ucs_status_t ucp_worker_arm(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_arm(worker: ucp_worker_h): ucs_status_t {
  return $$check('ucp_worker_arm', $$raw.ucp_worker_arm(worker));
}

/** `ucs_status_t ucp_worker_signal(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_signal(worker: ucp_worker_h): ucs_status_t {
  return $$check('ucp_worker_signal', $$raw.ucp_worker_signal(worker));
}

/**
 * `ucs_status_t ucp_listener_create(ucp_worker_h worker, const ucp_listener_params_t *params, ucp_listener_h *listener_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `listener_p`.
 */
export function ucp_listener_create(worker: ucp_worker_h, params: Ref<ucp_listener_params_t>): ucp_listener_h {
  const listener_p: [ucp_listener_h | null] = [null];
  $$checkDone('ucp_listener_create', $$raw.ucp_listener_create(worker, params, listener_p));
  return listener_p[0]!;
}

/** `ucs_status_t ucp_listener_query(ucp_listener_h listener, ucp_listener_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_listener_query(listener: ucp_listener_h, attr: Ref<ucp_listener_attr_t>): ucs_status_t {
  return $$check('ucp_listener_query', $$raw.ucp_listener_query(listener, attr));
}

/** `ucs_status_t ucp_conn_request_query(ucp_conn_request_h conn_request, ucp_conn_request_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_conn_request_query(conn_request: ucp_conn_request_h, attr: Ref<ucp_conn_request_attr_t>): ucs_status_t {
  return $$check('ucp_conn_request_query', $$raw.ucp_conn_request_query(conn_request, attr));
}

/** `ucs_status_t ucp_request_query(void *request, ucp_request_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_request_query(request: $.Of<'request', number | bigint>, attr: Ref<ucp_request_attr_t>): ucs_status_t {
  return $$check('ucp_request_query', $$raw.ucp_request_query(request, attr));
}

/**
 * `ucs_status_t ucp_ep_create(ucp_worker_h worker, const ucp_ep_params_t *params, ucp_ep_h *ep_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `ep_p`.
 */
export function ucp_ep_create(worker: ucp_worker_h, params: Ref<ucp_ep_params_t>): ucp_ep_h {
  const ep_p: [ucp_ep_h | null] = [null];
  $$checkDone('ucp_ep_create', $$raw.ucp_ep_create(worker, params, ep_p));
  return ep_p[0]!;
}

/** `ucs_status_ptr_t ucp_ep_close_nbx(ucp_ep_h ep, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_ep_close_nbx(ep: ucp_ep_h, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_ep_close_nbx', $$raw.ucp_ep_close_nbx(ep, param));
}

/** `ucs_status_t ucp_listener_reject(ucp_listener_h listener, ucp_conn_request_h conn_request)`, from `ucp/api/ucp.h`. */
export function ucp_listener_reject(listener: ucp_listener_h, conn_request: ucp_conn_request_h | null): ucs_status_t {
  return $$check('ucp_listener_reject', $$raw.ucp_listener_reject(listener, conn_request));
}

/** `ucs_status_ptr_t ucp_ep_flush_nbx(ucp_ep_h ep, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_ep_flush_nbx(ep: ucp_ep_h, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_ep_flush_nbx', $$raw.ucp_ep_flush_nbx(ep, param));
}

/** `ucs_status_t ucp_ep_evaluate_perf(ucp_ep_h ep, const ucp_ep_evaluate_perf_param_t *param, ucp_ep_evaluate_perf_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_ep_evaluate_perf(ep: ucp_ep_h, param: Ref<ucp_ep_evaluate_perf_param_t>, attr: Ref<ucp_ep_evaluate_perf_attr_t>): ucs_status_t {
  return $$check('ucp_ep_evaluate_perf', $$raw.ucp_ep_evaluate_perf(ep, param, attr));
}

/**
 * `ucs_status_t ucp_mem_map(ucp_context_h context, const ucp_mem_map_params_t *params, ucp_mem_h *memh_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `memh_p`.
 */
export function ucp_mem_map(context: ucp_context_h, params: Ref<ucp_mem_map_params_t>): ucp_mem_h {
  const memh_p: [ucp_mem_h | null] = [null];
  $$checkDone('ucp_mem_map', $$raw.ucp_mem_map(context, params, memh_p));
  return memh_p[0]!;
}

/** `ucs_status_t ucp_mem_unmap(ucp_context_h context, ucp_mem_h memh)`, from `ucp/api/ucp.h`. */
export function ucp_mem_unmap(context: ucp_context_h, memh: ucp_mem_h | null): ucs_status_t {
  return $$check('ucp_mem_unmap', $$raw.ucp_mem_unmap(context, memh));
}

/** `ucs_status_t ucp_mem_query(const ucp_mem_h memh, ucp_mem_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_mem_query(memh: ucp_mem_h, attr: Ref<ucp_mem_attr_t>): ucs_status_t {
  return $$check('ucp_mem_query', $$raw.ucp_mem_query(memh, attr));
}

/** `ucs_status_t ucp_mem_advise(ucp_context_h context, ucp_mem_h memh, ucp_mem_advise_params_t *params)`, from `ucp/api/ucp.h`. */
export function ucp_mem_advise(context: ucp_context_h, memh: ucp_mem_h | null, params: Ref<ucp_mem_advise_params_t>): ucs_status_t {
  return $$check('ucp_mem_advise', $$raw.ucp_mem_advise(context, memh, params));
}

/**
 * `ucs_status_t ucp_memh_pack(ucp_mem_h memh, const ucp_memh_pack_params_t *params, void **buffer_p, size_t *buffer_size_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `buffer_p`, `buffer_size_p`.
 *
 * @since UCX 1.14
 */
export function ucp_memh_pack(memh: ucp_mem_h, params: Ref<ucp_memh_pack_params_t>): [buffer_p: Pointer | null, buffer_size_p: number] {
  const buffer_p: [Pointer | null] = [null];
  const buffer_size_p: [number] = [0];
  $$checkDone('ucp_memh_pack', $$raw.ucp_memh_pack(memh, params, buffer_p, buffer_size_p));
  return [buffer_p[0], buffer_size_p[0]];
}

/**
 * `ucs_status_t ucp_ep_rkey_unpack(ucp_ep_h ep, const void *rkey_buffer, ucp_rkey_h *rkey_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `rkey_p`.
 */
export function ucp_ep_rkey_unpack(ep: ucp_ep_h, rkey_buffer: Data): ucp_rkey_h {
  const rkey_p: [ucp_rkey_h | null] = [null];
  $$checkDone('ucp_ep_rkey_unpack', $$raw.ucp_ep_rkey_unpack(ep, rkey_buffer, rkey_p));
  return rkey_p[0]!;
}

/**
 * `ucs_status_t ucp_rkey_ptr(ucp_rkey_h rkey, uint64_t raddr, void **addr_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `addr_p`.
 */
export function ucp_rkey_ptr(rkey: ucp_rkey_h, raddr: number | bigint): Pointer | null {
  const addr_p: [Pointer | null] = [null];
  $$checkDone('ucp_rkey_ptr', $$raw.ucp_rkey_ptr(rkey, raddr, addr_p));
  return addr_p[0];
}

/** `ucs_status_t ucp_worker_set_am_recv_handler(ucp_worker_h worker, const ucp_am_handler_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_worker_set_am_recv_handler(worker: ucp_worker_h, param: Ref<ucp_am_handler_param_t>): ucs_status_t {
  return $$check('ucp_worker_set_am_recv_handler', $$raw.ucp_worker_set_am_recv_handler(worker, param));
}

/** `ucs_status_ptr_t ucp_am_send_nbx(ucp_ep_h ep, unsigned int id, const void *header, size_t header_length, const void *buffer, size_t count, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_am_send_nbx(ep: ucp_ep_h, id: number, header: Data, header_length: number | bigint, buffer: Data, count: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_am_send_nbx', $$raw.ucp_am_send_nbx(ep, id, header, header_length, buffer, count, param));
}

/** `ucs_status_ptr_t ucp_am_recv_data_nbx(ucp_worker_h worker, void *data_desc, void *buffer, size_t count, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_am_recv_data_nbx(worker: ucp_worker_h, data_desc: Data, buffer: Data, count: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_am_recv_data_nbx', $$raw.ucp_am_recv_data_nbx(worker, data_desc, buffer, count, param));
}

/** `ucs_status_ptr_t ucp_stream_send_nbx(ucp_ep_h ep, const void *buffer, size_t count, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_stream_send_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_stream_send_nbx', $$raw.ucp_stream_send_nbx(ep, buffer, count, param));
}

/** `ucs_status_ptr_t ucp_tag_send_nbx(ucp_ep_h ep, const void *buffer, size_t count, ucp_tag_t tag, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_tag_send_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, tag: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_tag_send_nbx', $$raw.ucp_tag_send_nbx(ep, buffer, count, tag, param));
}

/** `ucs_status_ptr_t ucp_tag_send_sync_nbx(ucp_ep_h ep, const void *buffer, size_t count, ucp_tag_t tag, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_tag_send_sync_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, tag: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_tag_send_sync_nbx', $$raw.ucp_tag_send_sync_nbx(ep, buffer, count, tag, param));
}

/**
 * `ucs_status_ptr_t ucp_stream_recv_nbx(ucp_ep_h ep, void *buffer, size_t count, size_t *length, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`.
 *
 * Returns `result`, `length`.
 */
export function ucp_stream_recv_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, param: Ref<ucp_request_param_t>): [result: ucs_status_ptr_t, length: number] {
  const length: [number] = [0];
  const $$result = $$check('ucp_stream_recv_nbx', $$raw.ucp_stream_recv_nbx(ep, buffer, count, length, param));
  return [$$result, length[0]];
}

/**
 * `ucs_status_ptr_t ucp_stream_recv_data_nb(ucp_ep_h ep, size_t *length)`, from `ucp/api/ucp.h`.
 *
 * Returns `result`, `length`.
 */
export function ucp_stream_recv_data_nb(ep: ucp_ep_h): [result: ucs_status_ptr_t, length: number] {
  const length: [number] = [0];
  const $$result = $$check('ucp_stream_recv_data_nb', $$raw.ucp_stream_recv_data_nb(ep, length));
  return [$$result, length[0]];
}

/** `ucs_status_ptr_t ucp_tag_recv_nbx(ucp_worker_h worker, void *buffer, size_t count, ucp_tag_t tag, ucp_tag_t tag_mask, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_tag_recv_nbx(worker: ucp_worker_h, buffer: Data, count: number | bigint, tag: number | bigint, tag_mask: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_tag_recv_nbx', $$raw.ucp_tag_recv_nbx(worker, buffer, count, tag, tag_mask, param));
}

/** `ucs_status_ptr_t ucp_tag_msg_recv_nbx(ucp_worker_h worker, void *buffer, size_t count, ucp_tag_message_h message, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_tag_msg_recv_nbx(worker: ucp_worker_h, buffer: Data, count: number | bigint, message: ucp_tag_message_h | null, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_tag_msg_recv_nbx', $$raw.ucp_tag_msg_recv_nbx(worker, buffer, count, message, param));
}

/** `ucs_status_ptr_t ucp_put_nbx(ucp_ep_h ep, const void *buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_put_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_put_nbx', $$raw.ucp_put_nbx(ep, buffer, count, remote_addr, rkey, param));
}

/** `ucs_status_ptr_t ucp_get_nbx(ucp_ep_h ep, void *buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_get_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_get_nbx', $$raw.ucp_get_nbx(ep, buffer, count, remote_addr, rkey, param));
}

/** `ucs_status_ptr_t ucp_atomic_op_nbx(ucp_ep_h ep, ucp_atomic_op_t opcode, const void *buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_atomic_op_nbx(ep: ucp_ep_h, opcode: ucp_atomic_op_t, buffer: Data, count: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_atomic_op_nbx', $$raw.ucp_atomic_op_nbx(ep, opcode, buffer, count, remote_addr, rkey, param));
}

/** `ucs_status_t ucp_request_check_status(void *request)`, from `ucp/api/ucp.h`. */
export function ucp_request_check_status(request: $.Of<'request', number | bigint>): ucs_status_t {
  return $$check('ucp_request_check_status', $$raw.ucp_request_check_status(request));
}

/** `ucs_status_t ucp_tag_recv_request_test(void *request, ucp_tag_recv_info_t *info)`, from `ucp/api/ucp.h`. */
export function ucp_tag_recv_request_test(request: $.Of<'request', number | bigint>, info: Ref<ucp_tag_recv_info_t>): ucs_status_t {
  return $$check('ucp_tag_recv_request_test', $$raw.ucp_tag_recv_request_test(request, info));
}

/**
 * `ucs_status_t ucp_stream_recv_request_test(void *request, size_t *length_p)`, from `ucp/api/ucp.h`.
 *
 * Returns `length_p`.
 */
export function ucp_stream_recv_request_test(request: $.Of<'request', number | bigint>): number {
  const length_p: [number] = [0];
  $$checkDone('ucp_stream_recv_request_test', $$raw.ucp_stream_recv_request_test(request, length_p));
  return length_p[0];
}

/** `ucs_status_t ucp_dt_create_generic(const ucp_generic_dt_ops_t *ops, void *context, ucp_datatype_t *datatype_p)`, from `ucp/api/ucp.h`. */
export function ucp_dt_create_generic(ops: Ref<ucp_generic_dt_ops_t>, context: Data, datatype_p: Out<number | bigint>): ucs_status_t {
  return $$check('ucp_dt_create_generic', $$raw.ucp_dt_create_generic(ops, context, datatype_p));
}

/**
 * `ucs_status_t ucp_dt_query(ucp_datatype_t datatype, ucp_datatype_attr_t *attr)`, from `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export function ucp_dt_query(datatype: number | bigint, attr: Ref<ucp_datatype_attr_t>): ucs_status_t {
  return $$check('ucp_dt_query', $$raw.ucp_dt_query(datatype, attr));
}

/** `ucs_status_t ucp_worker_fence(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_fence(worker: ucp_worker_h): ucs_status_t {
  return $$check('ucp_worker_fence', $$raw.ucp_worker_fence(worker));
}

/** `ucs_status_ptr_t ucp_worker_flush_nbx(ucp_worker_h worker, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_worker_flush_nbx(worker: ucp_worker_h, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  return $$check('ucp_worker_flush_nbx', $$raw.ucp_worker_flush_nbx(worker, param));
}

/** `ucs_status_t ucp_ep_query(ucp_ep_h ep, ucp_ep_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_ep_query(ep: ucp_ep_h, attr: Ref<ucp_ep_attr_t>): ucs_status_t {
  return $$check('ucp_ep_query', $$raw.ucp_ep_query(ep, attr));
}

/**
 * `ucs_status_ptr_t ucp_disconnect_nb(ucp_ep_h ep)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_ep_close_nb` instead.
 */
export function ucp_disconnect_nb(ep: ucp_ep_h): ucs_status_ptr_t {
  return $$check('ucp_disconnect_nb', $$raw.ucp_disconnect_nb(ep));
}

/**
 * `ucs_status_t ucp_request_test(void *request, ucp_tag_recv_info_t *info)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_recv_request_test` instead. See also `ucp_request_check_status`.
 */
export function ucp_request_test(request: $.Of<'request', number | bigint>, info: Ref<ucp_tag_recv_info_t>): ucs_status_t {
  return $$check('ucp_request_test', $$raw.ucp_request_test(request, info));
}

/**
 * `ucs_status_t ucp_rkey_pack(ucp_context_h context, ucp_mem_h memh, void **rkey_buffer_p, size_t *size_p)`, from `ucp/api/ucp_compat.h`.
 *
 * Returns `rkey_buffer_p`, `size_p`.
 *
 * @deprecated Use `ucp_memh_pack` instead.
 */
export function ucp_rkey_pack(context: ucp_context_h, memh: ucp_mem_h | null): [rkey_buffer_p: Pointer | null, size_p: number] {
  const rkey_buffer_p: [Pointer | null] = [null];
  const size_p: [number] = [0];
  $$checkDone('ucp_rkey_pack', $$raw.ucp_rkey_pack(context, memh, rkey_buffer_p, size_p));
  return [rkey_buffer_p[0], size_p[0]];
}

/**
 * `ucs_status_t ucp_ep_flush(ucp_ep_h ep)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_ep_flush_nb` instead.
 */
export function ucp_ep_flush(ep: ucp_ep_h): ucs_status_t {
  return $$check('ucp_ep_flush', $$raw.ucp_ep_flush(ep));
}

/**
 * `ucs_status_t ucp_worker_flush(ucp_worker_h worker)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_worker_flush_nb` instead.
 */
export function ucp_worker_flush(worker: ucp_worker_h): ucs_status_t {
  return $$check('ucp_worker_flush', $$raw.ucp_worker_flush(worker));
}

/**
 * `ucs_status_t ucp_put(ucp_ep_h ep, const void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_put_nb` instead.
 */
export function ucp_put(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  return $$check('ucp_put', $$raw.ucp_put(ep, buffer, length, remote_addr, rkey));
}

/**
 * `ucs_status_t ucp_get(ucp_ep_h ep, void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_get_nb` instead.
 */
export function ucp_get(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  return $$check('ucp_get', $$raw.ucp_get(ep, buffer, length, remote_addr, rkey));
}

/**
 * `ucs_status_t ucp_atomic_add32(ucp_ep_h ep, uint32_t add, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_post` instead. See also `UCP_ATOMIC_POST_OP_ADD`.
 */
export function ucp_atomic_add32(ep: ucp_ep_h, add: number, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  return $$check('ucp_atomic_add32', $$raw.ucp_atomic_add32(ep, add, remote_addr, rkey));
}

/**
 * `ucs_status_t ucp_atomic_add64(ucp_ep_h ep, uint64_t add, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_post` instead. See also `UCP_ATOMIC_POST_OP_ADD`.
 */
export function ucp_atomic_add64(ep: ucp_ep_h, add: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  return $$check('ucp_atomic_add64', $$raw.ucp_atomic_add64(ep, add, remote_addr, rkey));
}

/**
 * `ucs_status_t ucp_atomic_fadd32(ucp_ep_h ep, uint32_t add, uint64_t remote_addr, ucp_rkey_h rkey, uint32_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * Returns `result`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_FADD`.
 */
export function ucp_atomic_fadd32(ep: ucp_ep_h, add: number, remote_addr: number | bigint, rkey: ucp_rkey_h | null): number {
  const result: [number] = [0];
  $$checkDone('ucp_atomic_fadd32', $$raw.ucp_atomic_fadd32(ep, add, remote_addr, rkey, result));
  return result[0];
}

/**
 * `ucs_status_t ucp_atomic_fadd64(ucp_ep_h ep, uint64_t add, uint64_t remote_addr, ucp_rkey_h rkey, uint64_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * Returns `result`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_FADD`.
 */
export function ucp_atomic_fadd64(ep: ucp_ep_h, add: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): bigint {
  const result: [bigint] = [0n];
  $$checkDone('ucp_atomic_fadd64', $$raw.ucp_atomic_fadd64(ep, add, remote_addr, rkey, result));
  return result[0];
}

/**
 * `ucs_status_t ucp_atomic_swap32(ucp_ep_h ep, uint32_t swap, uint64_t remote_addr, ucp_rkey_h rkey, uint32_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * Returns `result`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_SWAP`.
 */
export function ucp_atomic_swap32(ep: ucp_ep_h, swap: number, remote_addr: number | bigint, rkey: ucp_rkey_h | null): number {
  const result: [number] = [0];
  $$checkDone('ucp_atomic_swap32', $$raw.ucp_atomic_swap32(ep, swap, remote_addr, rkey, result));
  return result[0];
}

/**
 * `ucs_status_t ucp_atomic_swap64(ucp_ep_h ep, uint64_t swap, uint64_t remote_addr, ucp_rkey_h rkey, uint64_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * Returns `result`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_SWAP`.
 */
export function ucp_atomic_swap64(ep: ucp_ep_h, swap: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): bigint {
  const result: [bigint] = [0n];
  $$checkDone('ucp_atomic_swap64', $$raw.ucp_atomic_swap64(ep, swap, remote_addr, rkey, result));
  return result[0];
}

/**
 * `ucs_status_t ucp_atomic_cswap32(ucp_ep_h ep, uint32_t compare, uint32_t swap, uint64_t remote_addr, ucp_rkey_h rkey, uint32_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * Returns `result`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_CSWAP`.
 */
export function ucp_atomic_cswap32(ep: ucp_ep_h, compare: number, swap: number, remote_addr: number | bigint, rkey: ucp_rkey_h | null): number {
  const result: [number] = [0];
  $$checkDone('ucp_atomic_cswap32', $$raw.ucp_atomic_cswap32(ep, compare, swap, remote_addr, rkey, result));
  return result[0];
}

/**
 * `ucs_status_t ucp_atomic_cswap64(ucp_ep_h ep, uint64_t compare, uint64_t swap, uint64_t remote_addr, ucp_rkey_h rkey, uint64_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * Returns `result`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_CSWAP`.
 */
export function ucp_atomic_cswap64(ep: ucp_ep_h, compare: number | bigint, swap: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): bigint {
  const result: [bigint] = [0n];
  $$checkDone('ucp_atomic_cswap64', $$raw.ucp_atomic_cswap64(ep, compare, swap, remote_addr, rkey, result));
  return result[0];
}

/**
 * `ucs_status_ptr_t ucp_ep_modify_nb(ucp_ep_h ep, const ucp_ep_params_t *params)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_listener_conn_handler_t` instead. See also `ucp_listener_accept_handler_t`, `ucp_ep_h`, `ucp_ep_create`, `ucp_listener_accept_callback_t`.
 */
export function ucp_ep_modify_nb(ep: ucp_ep_h, params: Ref<ucp_ep_params_t>): ucs_status_ptr_t {
  return $$check('ucp_ep_modify_nb', $$raw.ucp_ep_modify_nb(ep, params));
}

/**
 * `ucs_status_t ucp_worker_get_address(ucp_worker_h worker, ucp_address_t **address_p, size_t *address_length_p)`, from `ucp/api/ucp_compat.h`.
 *
 * Returns `address_p`, `address_length_p`.
 *
 * @deprecated Use `ucp_worker_query` instead. See also `UCP_WORKER_ATTR_FIELD_ADDRESS`.
 */
export function ucp_worker_get_address(worker: ucp_worker_h): [address_p: PointerTo<ucp_address_t>, address_length_p: number] {
  const address_p: [PointerTo<ucp_address_t> | null] = [null];
  const address_length_p: [number] = [0];
  $$checkDone('ucp_worker_get_address', $$raw.ucp_worker_get_address(worker, address_p, address_length_p));
  return [address_p[0]!, address_length_p[0]];
}

/**
 * `ucs_status_ptr_t ucp_ep_close_nb(ucp_ep_h ep, unsigned int mode)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_ep_close_nbx` instead.
 */
export function ucp_ep_close_nb(ep: ucp_ep_h, mode: number): ucs_status_ptr_t {
  return $$check('ucp_ep_close_nb', $$raw.ucp_ep_close_nb(ep, mode));
}

/**
 * `ucs_status_ptr_t ucp_ep_flush_nb(ucp_ep_h ep, unsigned int flags, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_ep_flush_nbx` instead.
 */
export function ucp_ep_flush_nb(ep: ucp_ep_h, flags: number, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  return $$check('ucp_ep_flush_nb', $$raw.ucp_ep_flush_nb(ep, flags, cb));
}

/**
 * `ucs_status_t ucp_worker_set_am_handler(ucp_worker_h worker, uint16_t id, ucp_am_callback_t cb, void *arg, uint32_t flags)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_worker_set_am_recv_handler` instead.
 */
export function ucp_worker_set_am_handler(worker: ucp_worker_h, id: number, cb: ucp_am_callback_t | null, arg: Data, flags: number): ucs_status_t {
  return $$check('ucp_worker_set_am_handler', $$raw.ucp_worker_set_am_handler(worker, id, cb, arg, flags));
}

/**
 * `ucs_status_ptr_t ucp_am_send_nb(ucp_ep_h ep, uint16_t id, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_send_callback_t cb, unsigned int flags)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_am_send_nbx` instead.
 */
export function ucp_am_send_nb(ep: ucp_ep_h, id: number, buffer: Data, count: number | bigint, datatype: number | bigint, cb: ucp_send_callback_t | null, flags: number): ucs_status_ptr_t {
  return $$check('ucp_am_send_nb', $$raw.ucp_am_send_nb(ep, id, buffer, count, datatype, cb, flags));
}

/**
 * `ucs_status_ptr_t ucp_stream_send_nb(ucp_ep_h ep, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_send_callback_t cb, unsigned int flags)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_stream_send_nbx` instead.
 */
export function ucp_stream_send_nb(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, cb: ucp_send_callback_t | null, flags: number): ucs_status_ptr_t {
  return $$check('ucp_stream_send_nb', $$raw.ucp_stream_send_nb(ep, buffer, count, datatype, cb, flags));
}

/**
 * `ucs_status_ptr_t ucp_stream_recv_nb(ucp_ep_h ep, void *buffer, size_t count, ucp_datatype_t datatype, ucp_stream_recv_callback_t cb, size_t *length, unsigned int flags)`, from `ucp/api/ucp_compat.h`.
 *
 * Returns `result`, `length`.
 *
 * @deprecated Use `ucp_stream_recv_nbx` instead.
 */
export function ucp_stream_recv_nb(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, cb: ucp_stream_recv_callback_t | null, flags: number): [result: ucs_status_ptr_t, length: number] {
  const length: [number] = [0];
  const $$result = $$check('ucp_stream_recv_nb', $$raw.ucp_stream_recv_nb(ep, buffer, count, datatype, cb, length, flags));
  return [$$result, length[0]];
}

/**
 * `ucs_status_ptr_t ucp_tag_send_nb(ucp_ep_h ep, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_send_nbx` instead.
 */
export function ucp_tag_send_nb(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  return $$check('ucp_tag_send_nb', $$raw.ucp_tag_send_nb(ep, buffer, count, datatype, tag, cb));
}

/**
 * `ucs_status_t ucp_tag_send_nbr(ucp_ep_h ep, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, void *req)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_send_nbx` instead. See also `UCP_OP_ATTR_FIELD_REQUEST`.
 */
export function ucp_tag_send_nbr(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, req: Data): ucs_status_t {
  return $$check('ucp_tag_send_nbr', $$raw.ucp_tag_send_nbr(ep, buffer, count, datatype, tag, req));
}

/**
 * `ucs_status_ptr_t ucp_tag_send_sync_nb(ucp_ep_h ep, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_send_sync_nbx` instead.
 */
export function ucp_tag_send_sync_nb(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  return $$check('ucp_tag_send_sync_nb', $$raw.ucp_tag_send_sync_nb(ep, buffer, count, datatype, tag, cb));
}

/**
 * `ucs_status_ptr_t ucp_tag_recv_nb(ucp_worker_h worker, void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, ucp_tag_t tag_mask, ucp_tag_recv_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_recv_nbx` instead.
 */
export function ucp_tag_recv_nb(worker: ucp_worker_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, tag_mask: number | bigint, cb: ucp_tag_recv_callback_t | null): ucs_status_ptr_t {
  return $$check('ucp_tag_recv_nb', $$raw.ucp_tag_recv_nb(worker, buffer, count, datatype, tag, tag_mask, cb));
}

/**
 * `ucs_status_t ucp_tag_recv_nbr(ucp_worker_h worker, void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, ucp_tag_t tag_mask, void *req)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_recv_nbx` instead. See also `UCP_OP_ATTR_FIELD_REQUEST`.
 */
export function ucp_tag_recv_nbr(worker: ucp_worker_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, tag_mask: number | bigint, req: Data): ucs_status_t {
  return $$check('ucp_tag_recv_nbr', $$raw.ucp_tag_recv_nbr(worker, buffer, count, datatype, tag, tag_mask, req));
}

/**
 * `ucs_status_ptr_t ucp_tag_msg_recv_nb(ucp_worker_h worker, void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_message_h message, ucp_tag_recv_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_recv_nbx` instead.
 */
export function ucp_tag_msg_recv_nb(worker: ucp_worker_h, buffer: Data, count: number | bigint, datatype: number | bigint, message: ucp_tag_message_h | null, cb: ucp_tag_recv_callback_t | null): ucs_status_ptr_t {
  return $$check('ucp_tag_msg_recv_nb', $$raw.ucp_tag_msg_recv_nb(worker, buffer, count, datatype, message, cb));
}

/**
 * `ucs_status_t ucp_put_nbi(ucp_ep_h ep, const void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_put_nbx` instead. See also `UCP_OP_ATTR_FIELD_CALLBACK`.
 */
export function ucp_put_nbi(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  return $$check('ucp_put_nbi', $$raw.ucp_put_nbi(ep, buffer, length, remote_addr, rkey));
}

/**
 * `ucs_status_ptr_t ucp_put_nb(ucp_ep_h ep, const void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_put_nbx` instead.
 */
export function ucp_put_nb(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  return $$check('ucp_put_nb', $$raw.ucp_put_nb(ep, buffer, length, remote_addr, rkey, cb));
}

/**
 * `ucs_status_t ucp_get_nbi(ucp_ep_h ep, void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_get_nbx` instead. See also `UCP_OP_ATTR_FIELD_CALLBACK`.
 */
export function ucp_get_nbi(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  return $$check('ucp_get_nbi', $$raw.ucp_get_nbi(ep, buffer, length, remote_addr, rkey));
}

/**
 * `ucs_status_ptr_t ucp_get_nb(ucp_ep_h ep, void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_get_nbx` instead.
 */
export function ucp_get_nb(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  return $$check('ucp_get_nb', $$raw.ucp_get_nb(ep, buffer, length, remote_addr, rkey, cb));
}

/**
 * `ucs_status_t ucp_atomic_post(ucp_ep_h ep, ucp_atomic_post_op_t opcode, uint64_t value, size_t op_size, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_op_nbx` instead. See also `UCP_OP_ATTR_FIELD_REPLY_BUFFER`.
 */
export function ucp_atomic_post(ep: ucp_ep_h, opcode: ucp_atomic_post_op_t, value: number | bigint, op_size: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  return $$check('ucp_atomic_post', $$raw.ucp_atomic_post(ep, opcode, value, op_size, remote_addr, rkey));
}

/**
 * `ucs_status_ptr_t ucp_atomic_fetch_nb(ucp_ep_h ep, ucp_atomic_fetch_op_t opcode, uint64_t value, void *result, size_t op_size, uint64_t remote_addr, ucp_rkey_h rkey, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_op_nbx` instead. See also `UCP_OP_ATTR_FIELD_REPLY_BUFFER`.
 */
export function ucp_atomic_fetch_nb(ep: ucp_ep_h, opcode: ucp_atomic_fetch_op_t, value: number | bigint, result: Data, op_size: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  return $$check('ucp_atomic_fetch_nb', $$raw.ucp_atomic_fetch_nb(ep, opcode, value, result, op_size, remote_addr, rkey, cb));
}

/**
 * `ucs_status_ptr_t ucp_worker_flush_nb(ucp_worker_h worker, unsigned int flags, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_worker_flush_nbx` instead.
 */
export function ucp_worker_flush_nb(worker: ucp_worker_h, flags: number, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  return $$check('ucp_worker_flush_nb', $$raw.ucp_worker_flush_nb(worker, flags, cb));
}

/** `ucs_status_t ucs_async_set_event_handler(ucs_async_mode_t mode, int event_fd, ucs_event_set_types_t events, ucs_async_event_cb_t cb, void *arg, ucs_async_context_t *async)`, from `ucs/async/async_fwd.h`. */
export function ucs_async_set_event_handler(mode: ucs_async_mode_t, event_fd: number, events: ucs_event_set_types_t, cb: ucs_async_event_cb_t | null, arg: Data, async: PointerTo<ucs_async_context_t> | null): ucs_status_t {
  return $$check('ucs_async_set_event_handler', $$raw.ucs_async_set_event_handler(mode, event_fd, events, cb, arg, async));
}

/** `ucs_status_t ucs_async_remove_handler(int id, int sync)`, from `ucs/async/async_fwd.h`. */
export function ucs_async_remove_handler(id: number, sync: number): ucs_status_t {
  return $$check('ucs_async_remove_handler', $$raw.ucs_async_remove_handler(id, sync));
}

/**
 * `ucs_status_t ucs_async_context_create(ucs_async_mode_t mode, ucs_async_context_t **async_p)`, from `ucs/async/async_fwd.h`.
 *
 * Returns `async_p`.
 */
export function ucs_async_context_create(mode: ucs_async_mode_t): PointerTo<ucs_async_context_t> {
  const async_p: [PointerTo<ucs_async_context_t> | null] = [null];
  $$checkDone('ucs_async_context_create', $$raw.ucs_async_context_create(mode, async_p));
  return async_p[0]!;
}

/** `ucs_status_t ucs_global_opts_set_value(const char *name, const char *value)`, from `ucs/config/global_opts.h`. */
export function ucs_global_opts_set_value(name: string | Data, value: string | Data): ucs_status_t {
  return $$check('ucs_global_opts_set_value', $$raw.ucs_global_opts_set_value(name, value));
}

/** `ucs_status_t ucs_global_opts_get_value(const char *name, char *value, size_t max)`, from `ucs/config/global_opts.h`. */
export function ucs_global_opts_get_value(name: string | Data, value: Data, max: number | bigint): ucs_status_t {
  return $$check('ucs_global_opts_get_value', $$raw.ucs_global_opts_get_value(name, value, max));
}

/** `ucs_status_t ucs_config_parser_set_default_values(void *opts, ucs_config_field_t *fields)`, from `ucs/config/parser.h`. */
export function ucs_config_parser_set_default_values(opts: Data, fields: Ref<ucs_config_field_t>): ucs_status_t {
  return $$check('ucs_config_parser_set_default_values', $$raw.ucs_config_parser_set_default_values(opts, fields));
}

/**
 * `ucs_status_t ucs_config_parser_fill_opts(void *opts, ucs_config_global_list_entry_t *entry, const char *env_prefix, int ignore_errors)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.15
 */
export function ucs_config_parser_fill_opts(opts: Data, entry: Ref<ucs_config_global_list_entry_t>, env_prefix: string | Data, ignore_errors: number): ucs_status_t {
  return $$check('ucs_config_parser_fill_opts', $$raw.ucs_config_parser_fill_opts(opts, entry, env_prefix, ignore_errors));
}

/** `ucs_status_t ucs_config_parser_clone_opts(const void *src, void *dst, ucs_config_field_t *fields)`, from `ucs/config/parser.h`. */
export function ucs_config_parser_clone_opts(src: Data, dst: Data, fields: Ref<ucs_config_field_t>): ucs_status_t {
  return $$check('ucs_config_parser_clone_opts', $$raw.ucs_config_parser_clone_opts(src, dst, fields));
}

/** `ucs_status_t ucs_config_parser_get_value(void *opts, ucs_config_field_t *fields, const char *name, char *value, size_t max)`, from `ucs/config/parser.h`. */
export function ucs_config_parser_get_value(opts: Data, fields: Ref<ucs_config_field_t>, name: string | Data, value: Data, max: number | bigint): ucs_status_t {
  return $$check('ucs_config_parser_get_value', $$raw.ucs_config_parser_get_value(opts, fields, name, value, max));
}

/**
 * `ucs_status_t ucs_config_parser_set_value(void *opts, ucs_config_field_t *fields, const char *prefix, const char *name, const char *value)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.17
 */
export function ucs_config_parser_set_value(opts: Data, fields: Ref<ucs_config_field_t>, prefix: string | Data, name: string | Data, value: string | Data): ucs_status_t {
  return $$check('ucs_config_parser_set_value', $$raw.ucs_config_parser_set_value(opts, fields, prefix, name, value));
}

/** `ucs_status_t uct_md_mem_query(uct_md_h md, const void *address, size_t length, uct_md_mem_attr_t *mem_attr)`, from `uct/api/uct.h`. */
export function uct_md_mem_query(md: uct_md_h, address: Data, length: number | bigint, mem_attr: Ref<uct_md_mem_attr_t>): ucs_status_t {
  return $$check('uct_md_mem_query', $$raw.uct_md_mem_query(md, address, length, mem_attr));
}

/**
 * `ucs_status_t uct_query_components(uct_component_h **components_p, unsigned int *num_components_p)`, from `uct/api/uct.h`.
 *
 * Returns `components_p`, `num_components_p`.
 */
export function uct_query_components(): [components_p: PointerTo<uct_component_h> | null, num_components_p: number] {
  const components_p: [PointerTo<uct_component_h> | null] = [null];
  const num_components_p: [number] = [0];
  $$checkDone('uct_query_components', $$raw.uct_query_components(components_p, num_components_p));
  return [components_p[0], num_components_p[0]];
}

/** `ucs_status_t uct_component_query(uct_component_h component, uct_component_attr_t *component_attr)`, from `uct/api/uct.h`. */
export function uct_component_query(component: uct_component_h, component_attr: Ref<uct_component_attr_t>): ucs_status_t {
  return $$check('uct_component_query', $$raw.uct_component_query(component, component_attr));
}

/**
 * `ucs_status_t uct_md_open(uct_component_h component, const char *md_name, const uct_md_config_t *config, uct_md_h *md_p)`, from `uct/api/uct.h`.
 *
 * Returns `md_p`.
 */
export function uct_md_open(component: uct_component_h, md_name: string | Data, config: PointerTo<uct_md_config_t> | null): uct_md_h {
  const md_p: [uct_md_h | null] = [null];
  $$checkDone('uct_md_open', $$raw.uct_md_open(component, md_name, config, md_p));
  return md_p[0]!;
}

/**
 * `ucs_status_t uct_md_query_tl_resources(uct_md_h md, uct_tl_resource_desc_t **resources_p, unsigned int *num_resources_p)`, from `uct/api/uct.h`.
 *
 * Returns `resources_p`, `num_resources_p`.
 */
export function uct_md_query_tl_resources(md: uct_md_h): [resources_p: PointerTo<uct_tl_resource_desc_t>, num_resources_p: number] {
  const resources_p: [PointerTo<uct_tl_resource_desc_t> | null] = [null];
  const num_resources_p: [number] = [0];
  $$checkDone('uct_md_query_tl_resources', $$raw.uct_md_query_tl_resources(md, resources_p, num_resources_p));
  return [resources_p[0]!, num_resources_p[0]];
}

/**
 * `ucs_status_t uct_worker_create(ucs_async_context_t *async, ucs_thread_mode_t thread_mode, uct_worker_h *worker_p)`, from `uct/api/uct.h`.
 *
 * Returns `worker_p`.
 */
export function uct_worker_create(async: PointerTo<ucs_async_context_t>, thread_mode: ucs_thread_mode_t): uct_worker_h {
  const worker_p: [uct_worker_h | null] = [null];
  $$checkDone('uct_worker_create', $$raw.uct_worker_create(async, thread_mode, worker_p));
  return worker_p[0]!;
}

/**
 * `ucs_status_t uct_md_iface_config_read(uct_md_h md, const char *tl_name, const char *env_prefix, const char *filename, uct_iface_config_t **config_p)`, from `uct/api/uct.h`.
 *
 * Returns `config_p`.
 */
export function uct_md_iface_config_read(md: uct_md_h, tl_name: string | Data, env_prefix: string | Data, filename: string | Data): PointerTo<uct_iface_config_t> {
  const config_p: [PointerTo<uct_iface_config_t> | null] = [null];
  $$checkDone('uct_md_iface_config_read', $$raw.uct_md_iface_config_read(md, tl_name, env_prefix, filename, config_p));
  return config_p[0]!;
}

/** `ucs_status_t uct_config_get(void *config, const char *name, char *value, size_t max)`, from `uct/api/uct.h`. */
export function uct_config_get(config: Data, name: string | Data, value: Data, max: number | bigint): ucs_status_t {
  return $$check('uct_config_get', $$raw.uct_config_get(config, name, value, max));
}

/** `ucs_status_t uct_config_modify(void *config, const char *name, const char *value)`, from `uct/api/uct.h`. */
export function uct_config_modify(config: Data, name: string | Data, value: string | Data): ucs_status_t {
  return $$check('uct_config_modify', $$raw.uct_config_modify(config, name, value));
}

/**
 * `ucs_status_t uct_iface_open(uct_md_h md, uct_worker_h worker, const uct_iface_params_t *params, const uct_iface_config_t *config, uct_iface_h *iface_p)`, from `uct/api/uct.h`.
 *
 * Returns `iface_p`.
 */
export function uct_iface_open(md: uct_md_h, worker: uct_worker_h | null, params: Ref<uct_iface_params_t>, config: PointerTo<uct_iface_config_t> | null): uct_iface_h {
  const iface_p: [uct_iface_h | null] = [null];
  $$checkDone('uct_iface_open', $$raw.uct_iface_open(md, worker, params, config, iface_p));
  return iface_p[0]!;
}

/** `ucs_status_t uct_iface_query(uct_iface_h iface, uct_iface_attr_t *iface_attr)`, from `uct/api/uct.h`. */
export function uct_iface_query(iface: uct_iface_h, iface_attr: Ref<uct_iface_attr_t>): ucs_status_t {
  return $$check('uct_iface_query', $$raw.uct_iface_query(iface, iface_attr));
}

/** `ucs_status_t uct_iface_get_device_address(uct_iface_h iface, uct_device_addr_t *addr)`, from `uct/api/uct.h`. */
export function uct_iface_get_device_address(iface: uct_iface_h, addr: Ref<uct_device_addr_t>): ucs_status_t {
  return $$check('uct_iface_get_device_address', $$raw.uct_iface_get_device_address(iface, addr));
}

/** `ucs_status_t uct_iface_get_address(uct_iface_h iface, uct_iface_addr_t *addr)`, from `uct/api/uct.h`. */
export function uct_iface_get_address(iface: uct_iface_h, addr: Ref<uct_iface_addr_t>): ucs_status_t {
  return $$check('uct_iface_get_address', $$raw.uct_iface_get_address(iface, addr));
}

/** `ucs_status_t uct_ep_check(const uct_ep_h ep, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_check(ep: uct_ep_h, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_check', $$raw.uct_ep_check(ep, flags, comp));
}

/**
 * `ucs_status_t uct_iface_event_fd_get(uct_iface_h iface, int *fd_p)`, from `uct/api/uct.h`.
 *
 * Returns `fd_p`.
 */
export function uct_iface_event_fd_get(iface: uct_iface_h): number {
  const fd_p: [number] = [0];
  $$checkDone('uct_iface_event_fd_get', $$raw.uct_iface_event_fd_get(iface, fd_p));
  return fd_p[0];
}

/** `ucs_status_t uct_iface_event_arm(uct_iface_h iface, unsigned int events)`, from `uct/api/uct.h`. */
export function uct_iface_event_arm(iface: uct_iface_h, events: number): ucs_status_t {
  return $$check('uct_iface_event_arm', $$raw.uct_iface_event_arm(iface, events));
}

/** `ucs_status_t uct_iface_mem_alloc(uct_iface_h iface, size_t length, unsigned int flags, const char *name, uct_allocated_memory_t *mem)`, from `uct/api/uct.h`. */
export function uct_iface_mem_alloc(iface: uct_iface_h, length: number | bigint, flags: number, name: string | Data, mem: Ref<uct_allocated_memory_t>): ucs_status_t {
  return $$check('uct_iface_mem_alloc', $$raw.uct_iface_mem_alloc(iface, length, flags, name, mem));
}

/** `ucs_status_t uct_iface_set_am_handler(uct_iface_h iface, uint8_t id, uct_am_callback_t cb, void *arg, uint32_t flags)`, from `uct/api/uct.h`. */
export function uct_iface_set_am_handler(iface: uct_iface_h, id: number, cb: uct_am_callback_t | null, arg: Data, flags: number): ucs_status_t {
  return $$check('uct_iface_set_am_handler', $$raw.uct_iface_set_am_handler(iface, id, cb, arg, flags));
}

/** `ucs_status_t uct_iface_set_am_tracer(uct_iface_h iface, uct_am_tracer_t tracer, void *arg)`, from `uct/api/uct.h`. */
export function uct_iface_set_am_tracer(iface: uct_iface_h, tracer: uct_am_tracer_t | null, arg: Data): ucs_status_t {
  return $$check('uct_iface_set_am_tracer', $$raw.uct_iface_set_am_tracer(iface, tracer, arg));
}

/** `ucs_status_t uct_iface_accept(uct_iface_h iface, uct_conn_request_h conn_request)`, from `uct/api/uct.h`. */
export function uct_iface_accept(iface: uct_iface_h, conn_request: uct_conn_request_h | null): ucs_status_t {
  return $$check('uct_iface_accept', $$raw.uct_iface_accept(iface, conn_request));
}

/** `ucs_status_t uct_iface_reject(uct_iface_h iface, uct_conn_request_h conn_request)`, from `uct/api/uct.h`. */
export function uct_iface_reject(iface: uct_iface_h, conn_request: uct_conn_request_h | null): ucs_status_t {
  return $$check('uct_iface_reject', $$raw.uct_iface_reject(iface, conn_request));
}

/**
 * `ucs_status_t uct_ep_create(const uct_ep_params_t *params, uct_ep_h *ep_p)`, from `uct/api/uct.h`.
 *
 * Returns `ep_p`.
 */
export function uct_ep_create(params: Ref<uct_ep_params_t>): uct_ep_h {
  const ep_p: [uct_ep_h | null] = [null];
  $$checkDone('uct_ep_create', $$raw.uct_ep_create(params, ep_p));
  return ep_p[0]!;
}

/** `ucs_status_t uct_ep_connect(uct_ep_h ep, const uct_ep_connect_params_t *params)`, from `uct/api/uct.h`. */
export function uct_ep_connect(ep: uct_ep_h, params: Ref<uct_ep_connect_params_t>): ucs_status_t {
  return $$check('uct_ep_connect', $$raw.uct_ep_connect(ep, params));
}

/** `ucs_status_t uct_ep_disconnect(uct_ep_h ep, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_disconnect(ep: uct_ep_h, flags: number): ucs_status_t {
  return $$check('uct_ep_disconnect', $$raw.uct_ep_disconnect(ep, flags));
}

/** `ucs_status_t uct_ep_get_address(uct_ep_h ep, uct_ep_addr_t *addr)`, from `uct/api/uct.h`. */
export function uct_ep_get_address(ep: uct_ep_h, addr: Ref<uct_ep_addr_t>): ucs_status_t {
  return $$check('uct_ep_get_address', $$raw.uct_ep_get_address(ep, addr));
}

/** `ucs_status_t uct_ep_connect_to_ep(uct_ep_h ep, const uct_device_addr_t *dev_addr, const uct_ep_addr_t *ep_addr)`, from `uct/api/uct.h`. */
export function uct_ep_connect_to_ep(ep: uct_ep_h, dev_addr: Ref<uct_device_addr_t>, ep_addr: Ref<uct_ep_addr_t>): ucs_status_t {
  return $$check('uct_ep_connect_to_ep', $$raw.uct_ep_connect_to_ep(ep, dev_addr, ep_addr));
}

/** `ucs_status_t uct_md_query(uct_md_h md, uct_md_attr_t *md_attr)`, from `uct/api/uct.h`. */
export function uct_md_query(md: uct_md_h, md_attr: Ref<uct_md_attr_t>): ucs_status_t {
  return $$check('uct_md_query', $$raw.uct_md_query(md, md_attr));
}

/** `ucs_status_t uct_md_mem_advise(uct_md_h md, uct_mem_h memh, void *addr, size_t length, uct_mem_advice_t advice)`, from `uct/api/uct.h`. */
export function uct_md_mem_advise(md: uct_md_h, memh: uct_mem_h | null, addr: Data, length: number | bigint, advice: uct_mem_advice_t): ucs_status_t {
  return $$check('uct_md_mem_advise', $$raw.uct_md_mem_advise(md, memh, addr, length, advice));
}

/**
 * `ucs_status_t uct_md_mem_reg(uct_md_h md, void *address, size_t length, unsigned int flags, uct_mem_h *memh_p)`, from `uct/api/uct.h`.
 *
 * Returns `memh_p`.
 */
export function uct_md_mem_reg(md: uct_md_h, address: Data, length: number | bigint, flags: number): uct_mem_h {
  const memh_p: [uct_mem_h | null] = [null];
  $$checkDone('uct_md_mem_reg', $$raw.uct_md_mem_reg(md, address, length, flags, memh_p));
  return memh_p[0]!;
}

/** `ucs_status_t uct_md_mem_dereg(uct_md_h md, uct_mem_h memh)`, from `uct/api/uct.h`. */
export function uct_md_mem_dereg(md: uct_md_h, memh: uct_mem_h | null): ucs_status_t {
  return $$check('uct_md_mem_dereg', $$raw.uct_md_mem_dereg(md, memh));
}

/**
 * `ucs_status_t uct_md_detect_memory_type(uct_md_h md, const void *addr, size_t length, ucs_memory_type_t *mem_type_p)`, from `uct/api/uct.h`.
 *
 * Returns `mem_type_p`.
 */
export function uct_md_detect_memory_type(md: uct_md_h, addr: Data, length: number | bigint): ucs_memory_type_t {
  const mem_type_p: [ucs_memory_type_t] = [0 as ucs_memory_type_t];
  $$checkDone('uct_md_detect_memory_type', $$raw.uct_md_detect_memory_type(md, addr, length, mem_type_p));
  return mem_type_p[0];
}

/** `ucs_status_t uct_mem_alloc(size_t length, const uct_alloc_method_t *methods, unsigned int num_methods, const uct_mem_alloc_params_t *params, uct_allocated_memory_t *mem)`, from `uct/api/uct.h`. */
export function uct_mem_alloc(length: number | bigint, methods: In<uct_alloc_method_t>, num_methods: number, params: Ref<uct_mem_alloc_params_t>, mem: Ref<uct_allocated_memory_t>): ucs_status_t {
  return $$check('uct_mem_alloc', $$raw.uct_mem_alloc(length, methods, num_methods, params, mem));
}

/** `ucs_status_t uct_mem_free(const uct_allocated_memory_t *mem)`, from `uct/api/uct.h`. */
export function uct_mem_free(mem: Ref<uct_allocated_memory_t>): ucs_status_t {
  return $$check('uct_mem_free', $$raw.uct_mem_free(mem));
}

/**
 * `ucs_status_t uct_md_config_read(uct_component_h component, const char *env_prefix, const char *filename, uct_md_config_t **config_p)`, from `uct/api/uct.h`.
 *
 * Returns `config_p`.
 */
export function uct_md_config_read(component: uct_component_h, env_prefix: string | Data, filename: string | Data): PointerTo<uct_md_config_t> {
  const config_p: [PointerTo<uct_md_config_t> | null] = [null];
  $$checkDone('uct_md_config_read', $$raw.uct_md_config_read(component, env_prefix, filename, config_p));
  return config_p[0]!;
}

/** `ucs_status_t uct_md_mkey_pack(uct_md_h md, uct_mem_h memh, void *rkey_buffer)`, from `uct/api/uct.h`. */
export function uct_md_mkey_pack(md: uct_md_h, memh: uct_mem_h | null, rkey_buffer: Data): ucs_status_t {
  return $$check('uct_md_mkey_pack', $$raw.uct_md_mkey_pack(md, memh, rkey_buffer));
}

/** `ucs_status_t uct_rkey_unpack(uct_component_h component, const void *rkey_buffer, uct_rkey_bundle_t *rkey_ob)`, from `uct/api/uct.h`. */
export function uct_rkey_unpack(component: uct_component_h, rkey_buffer: Data, rkey_ob: Ref<uct_rkey_bundle_t>): ucs_status_t {
  return $$check('uct_rkey_unpack', $$raw.uct_rkey_unpack(component, rkey_buffer, rkey_ob));
}

/**
 * `ucs_status_t uct_rkey_ptr(uct_component_h component, uct_rkey_bundle_t *rkey_ob, uint64_t remote_addr, void **addr_p)`, from `uct/api/uct.h`.
 *
 * Returns `addr_p`.
 */
export function uct_rkey_ptr(component: uct_component_h, rkey_ob: Ref<uct_rkey_bundle_t>, remote_addr: number | bigint): Pointer | null {
  const addr_p: [Pointer | null] = [null];
  $$checkDone('uct_rkey_ptr', $$raw.uct_rkey_ptr(component, rkey_ob, remote_addr, addr_p));
  return addr_p[0];
}

/** `ucs_status_t uct_rkey_release(uct_component_h component, const uct_rkey_bundle_t *rkey_ob)`, from `uct/api/uct.h`. */
export function uct_rkey_release(component: uct_component_h, rkey_ob: Ref<uct_rkey_bundle_t>): ucs_status_t {
  return $$check('uct_rkey_release', $$raw.uct_rkey_release(component, rkey_ob));
}

/** `ucs_status_t uct_iface_flush(uct_iface_h iface, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_iface_flush(iface: uct_iface_h, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_iface_flush', $$raw.uct_iface_flush(iface, flags, comp));
}

/** `ucs_status_t uct_iface_fence(uct_iface_h iface, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_iface_fence(iface: uct_iface_h, flags: number): ucs_status_t {
  return $$check('uct_iface_fence', $$raw.uct_iface_fence(iface, flags));
}

/** `ucs_status_t uct_ep_put_short(uct_ep_h ep, const void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_put_short(ep: uct_ep_h, buffer: Data, length: number, remote_addr: number | bigint, rkey: number | bigint): ucs_status_t {
  return $$check('uct_ep_put_short', $$raw.uct_ep_put_short(ep, buffer, length, remote_addr, rkey));
}

/** `ssize_t uct_ep_put_bcopy(uct_ep_h ep, uct_pack_callback_t pack_cb, void *arg, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_put_bcopy(ep: uct_ep_h, pack_cb: uct_pack_callback_t | null, arg: Data, remote_addr: number | bigint, rkey: number | bigint): number {
  return $$check('uct_ep_put_bcopy', $$raw.uct_ep_put_bcopy(ep, pack_cb, arg, remote_addr, rkey));
}

/** `ucs_status_t uct_ep_put_zcopy(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_put_zcopy(ep: uct_ep_h, iov: Ref<uct_iov_t>, iovcnt: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_put_zcopy', $$raw.uct_ep_put_zcopy(ep, iov, iovcnt, remote_addr, rkey, comp));
}

/** `ucs_status_t uct_ep_get_short(uct_ep_h ep, void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_get_short(ep: uct_ep_h, buffer: Data, length: number, remote_addr: number | bigint, rkey: number | bigint): ucs_status_t {
  return $$check('uct_ep_get_short', $$raw.uct_ep_get_short(ep, buffer, length, remote_addr, rkey));
}

/** `ucs_status_t uct_ep_get_bcopy(uct_ep_h ep, uct_unpack_callback_t unpack_cb, void *arg, size_t length, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_get_bcopy(ep: uct_ep_h, unpack_cb: uct_unpack_callback_t | null, arg: Data, length: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_get_bcopy', $$raw.uct_ep_get_bcopy(ep, unpack_cb, arg, length, remote_addr, rkey, comp));
}

/** `ucs_status_t uct_ep_get_zcopy(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_get_zcopy(ep: uct_ep_h, iov: Ref<uct_iov_t>, iovcnt: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_get_zcopy', $$raw.uct_ep_get_zcopy(ep, iov, iovcnt, remote_addr, rkey, comp));
}

/** `ucs_status_t uct_ep_am_short(uct_ep_h ep, uint8_t id, uint64_t header, const void *payload, unsigned int length)`, from `uct/api/uct.h`. */
export function uct_ep_am_short(ep: uct_ep_h, id: number, header: number | bigint, payload: Data, length: number): ucs_status_t {
  return $$check('uct_ep_am_short', $$raw.uct_ep_am_short(ep, id, header, payload, length));
}

/** `ucs_status_t uct_ep_am_short_iov(uct_ep_h ep, uint8_t id, const uct_iov_t *iov, size_t iovcnt)`, from `uct/api/uct.h`. */
export function uct_ep_am_short_iov(ep: uct_ep_h, id: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint): ucs_status_t {
  return $$check('uct_ep_am_short_iov', $$raw.uct_ep_am_short_iov(ep, id, iov, iovcnt));
}

/** `ssize_t uct_ep_am_bcopy(uct_ep_h ep, uint8_t id, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_am_bcopy(ep: uct_ep_h, id: number, pack_cb: uct_pack_callback_t | null, arg: Data, flags: number): number {
  return $$check('uct_ep_am_bcopy', $$raw.uct_ep_am_bcopy(ep, id, pack_cb, arg, flags));
}

/** `ucs_status_t uct_ep_am_zcopy(uct_ep_h ep, uint8_t id, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_am_zcopy(ep: uct_ep_h, id: number, header: Data, header_length: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_am_zcopy', $$raw.uct_ep_am_zcopy(ep, id, header, header_length, iov, iovcnt, flags, comp));
}

/** `ucs_status_t uct_ep_atomic_cswap64(uct_ep_h ep, uint64_t compare, uint64_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint64_t *result, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_atomic_cswap64(ep: uct_ep_h, compare: number | bigint, swap: number | bigint, remote_addr: number | bigint, rkey: number | bigint, result: Data, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_atomic_cswap64', $$raw.uct_ep_atomic_cswap64(ep, compare, swap, remote_addr, rkey, result, comp));
}

/** `ucs_status_t uct_ep_atomic_cswap32(uct_ep_h ep, uint32_t compare, uint32_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint32_t *result, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_atomic_cswap32(ep: uct_ep_h, compare: number, swap: number, remote_addr: number | bigint, rkey: number | bigint, result: Data, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_atomic_cswap32', $$raw.uct_ep_atomic_cswap32(ep, compare, swap, remote_addr, rkey, result, comp));
}

/** `ucs_status_t uct_ep_atomic32_post(uct_ep_h ep, uct_atomic_op_t opcode, uint32_t value, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_atomic32_post(ep: uct_ep_h, opcode: uct_atomic_op_t, value: number, remote_addr: number | bigint, rkey: number | bigint): ucs_status_t {
  return $$check('uct_ep_atomic32_post', $$raw.uct_ep_atomic32_post(ep, opcode, value, remote_addr, rkey));
}

/** `ucs_status_t uct_ep_atomic64_post(uct_ep_h ep, uct_atomic_op_t opcode, uint64_t value, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_atomic64_post(ep: uct_ep_h, opcode: uct_atomic_op_t, value: number | bigint, remote_addr: number | bigint, rkey: number | bigint): ucs_status_t {
  return $$check('uct_ep_atomic64_post', $$raw.uct_ep_atomic64_post(ep, opcode, value, remote_addr, rkey));
}

/** `ucs_status_t uct_ep_atomic32_fetch(uct_ep_h ep, uct_atomic_op_t opcode, uint32_t value, uint32_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_atomic32_fetch(ep: uct_ep_h, opcode: uct_atomic_op_t, value: number, result: Data, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_atomic32_fetch', $$raw.uct_ep_atomic32_fetch(ep, opcode, value, result, remote_addr, rkey, comp));
}

/** `ucs_status_t uct_ep_atomic64_fetch(uct_ep_h ep, uct_atomic_op_t opcode, uint64_t value, uint64_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_atomic64_fetch(ep: uct_ep_h, opcode: uct_atomic_op_t, value: number | bigint, result: Data, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_atomic64_fetch', $$raw.uct_ep_atomic64_fetch(ep, opcode, value, result, remote_addr, rkey, comp));
}

/** `ucs_status_t uct_ep_pending_add(uct_ep_h ep, uct_pending_req_t *req, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_pending_add(ep: uct_ep_h, req: Ref<uct_pending_req_t>, flags: number): ucs_status_t {
  return $$check('uct_ep_pending_add', $$raw.uct_ep_pending_add(ep, req, flags));
}

/** `ucs_status_t uct_ep_flush(uct_ep_h ep, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_flush(ep: uct_ep_h, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_flush', $$raw.uct_ep_flush(ep, flags, comp));
}

/** `ucs_status_t uct_ep_fence(uct_ep_h ep, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_fence(ep: uct_ep_h, flags: number): ucs_status_t {
  return $$check('uct_ep_fence', $$raw.uct_ep_fence(ep, flags));
}

/** `ucs_status_t uct_ep_tag_eager_short(uct_ep_h ep, uct_tag_t tag, const void *data, size_t length)`, from `uct/api/uct.h`. */
export function uct_ep_tag_eager_short(ep: uct_ep_h, tag: number | bigint, data: Data, length: number | bigint): ucs_status_t {
  return $$check('uct_ep_tag_eager_short', $$raw.uct_ep_tag_eager_short(ep, tag, data, length));
}

/** `ssize_t uct_ep_tag_eager_bcopy(uct_ep_h ep, uct_tag_t tag, uint64_t imm, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_tag_eager_bcopy(ep: uct_ep_h, tag: number | bigint, imm: number | bigint, pack_cb: uct_pack_callback_t | null, arg: Data, flags: number): number {
  return $$check('uct_ep_tag_eager_bcopy', $$raw.uct_ep_tag_eager_bcopy(ep, tag, imm, pack_cb, arg, flags));
}

/** `ucs_status_t uct_ep_tag_eager_zcopy(uct_ep_h ep, uct_tag_t tag, uint64_t imm, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_tag_eager_zcopy(ep: uct_ep_h, tag: number | bigint, imm: number | bigint, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  return $$check('uct_ep_tag_eager_zcopy', $$raw.uct_ep_tag_eager_zcopy(ep, tag, imm, iov, iovcnt, flags, comp));
}

/** `ucs_status_ptr_t uct_ep_tag_rndv_zcopy(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_tag_rndv_zcopy(ep: uct_ep_h, tag: number | bigint, header: Data, header_length: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>): ucs_status_ptr_t {
  return $$check('uct_ep_tag_rndv_zcopy', $$raw.uct_ep_tag_rndv_zcopy(ep, tag, header, header_length, iov, iovcnt, flags, comp));
}

/** `ucs_status_t uct_ep_tag_rndv_cancel(uct_ep_h ep, void *op)`, from `uct/api/uct.h`. */
export function uct_ep_tag_rndv_cancel(ep: uct_ep_h, op: $.Of<'request', number | bigint>): ucs_status_t {
  return $$check('uct_ep_tag_rndv_cancel', $$raw.uct_ep_tag_rndv_cancel(ep, op));
}

/** `ucs_status_t uct_ep_tag_rndv_request(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_tag_rndv_request(ep: uct_ep_h, tag: number | bigint, header: Data, header_length: number, flags: number): ucs_status_t {
  return $$check('uct_ep_tag_rndv_request', $$raw.uct_ep_tag_rndv_request(ep, tag, header, header_length, flags));
}

/** `ucs_status_t uct_iface_tag_recv_zcopy(uct_iface_h iface, uct_tag_t tag, uct_tag_t tag_mask, const uct_iov_t *iov, size_t iovcnt, uct_tag_context_t *ctx)`, from `uct/api/uct.h`. */
export function uct_iface_tag_recv_zcopy(iface: uct_iface_h, tag: number | bigint, tag_mask: number | bigint, iov: Ref<uct_iov_t>, iovcnt: number | bigint, ctx: Ref<uct_tag_context_t>): ucs_status_t {
  return $$check('uct_iface_tag_recv_zcopy', $$raw.uct_iface_tag_recv_zcopy(iface, tag, tag_mask, iov, iovcnt, ctx));
}

/** `ucs_status_t uct_iface_tag_recv_cancel(uct_iface_h iface, uct_tag_context_t *ctx, int force)`, from `uct/api/uct.h`. */
export function uct_iface_tag_recv_cancel(iface: uct_iface_h, ctx: Ref<uct_tag_context_t>, force: number): ucs_status_t {
  return $$check('uct_iface_tag_recv_cancel', $$raw.uct_iface_tag_recv_cancel(iface, ctx, force));
}

/**
 * `ucs_status_t uct_cm_open(uct_component_h component, uct_worker_h worker, const uct_cm_config_t *config, uct_cm_h *cm_p)`, from `uct/api/uct.h`.
 *
 * Returns `cm_p`.
 */
export function uct_cm_open(component: uct_component_h, worker: uct_worker_h | null, config: PointerTo<uct_cm_config_t> | null): uct_cm_h {
  const cm_p: [uct_cm_h | null] = [null];
  $$checkDone('uct_cm_open', $$raw.uct_cm_open(component, worker, config, cm_p));
  return cm_p[0]!;
}

/** `ucs_status_t uct_cm_query(uct_cm_h cm, uct_cm_attr_t *cm_attr)`, from `uct/api/uct.h`. */
export function uct_cm_query(cm: uct_cm_h, cm_attr: Ref<uct_cm_attr_t>): ucs_status_t {
  return $$check('uct_cm_query', $$raw.uct_cm_query(cm, cm_attr));
}

/**
 * `ucs_status_t uct_cm_config_read(uct_component_h component, const char *env_prefix, const char *filename, uct_cm_config_t **config_p)`, from `uct/api/uct.h`.
 *
 * Returns `config_p`.
 */
export function uct_cm_config_read(component: uct_component_h, env_prefix: string | Data, filename: string | Data): PointerTo<uct_cm_config_t> {
  const config_p: [PointerTo<uct_cm_config_t> | null] = [null];
  $$checkDone('uct_cm_config_read', $$raw.uct_cm_config_read(component, env_prefix, filename, config_p));
  return config_p[0]!;
}

/** `ucs_status_t uct_cm_client_ep_conn_notify(uct_ep_h ep)`, from `uct/api/uct.h`. */
export function uct_cm_client_ep_conn_notify(ep: uct_ep_h): ucs_status_t {
  return $$check('uct_cm_client_ep_conn_notify', $$raw.uct_cm_client_ep_conn_notify(ep));
}

/**
 * `ucs_status_t uct_listener_create(uct_cm_h cm, const struct sockaddr *saddr, socklen_t socklen, const uct_listener_params_t *params, uct_listener_h *listener_p)`, from `uct/api/uct.h`.
 *
 * Returns `listener_p`.
 */
export function uct_listener_create(cm: uct_cm_h, saddr: Data, socklen: number, params: Ref<uct_listener_params_t>): uct_listener_h {
  const listener_p: [uct_listener_h | null] = [null];
  $$checkDone('uct_listener_create', $$raw.uct_listener_create(cm, saddr, socklen, params, listener_p));
  return listener_p[0]!;
}

/** `ucs_status_t uct_listener_reject(uct_listener_h listener, uct_conn_request_h conn_request)`, from `uct/api/uct.h`. */
export function uct_listener_reject(listener: uct_listener_h, conn_request: uct_conn_request_h | null): ucs_status_t {
  return $$check('uct_listener_reject', $$raw.uct_listener_reject(listener, conn_request));
}

/** `ucs_status_t uct_listener_query(uct_listener_h listener, uct_listener_attr_t *listener_attr)`, from `uct/api/uct.h`. */
export function uct_listener_query(listener: uct_listener_h, listener_attr: Ref<uct_listener_attr_t>): ucs_status_t {
  return $$check('uct_listener_query', $$raw.uct_listener_query(listener, listener_attr));
}
