// Written by ucx-ts generate. Do not edit.

import * as $ from '../../src/ffi/index.ts';
import * as $$bodies from '../inline/bodies.ts';
import { exact, inout, widen } from '../../src/ffi/index.ts';
import type {
  Data,
  Native,
  Out,
  Pointer,
  PointerTo,
  Ref,
} from '../../src/ffi/index.ts';
import { library } from '../library.ts';
import type { FILE, ucs_config_print_flags_t, ucs_status_ptr_t, ucs_status_t } from '../ucs/types.ts';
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
  ucp_datatype_t,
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
  ucp_memh_buffer_release_params_t,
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
} from './types.ts';

let $ucp_device_local_mem_list_create: Native | undefined;
const $ucp_device_local_mem_list_create$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_device_local_mem_list_create', 'int8', ['void *', inout('void *')]));

/**
 * `ucs_status_t ucp_device_local_mem_list_create(const ucp_device_mem_list_params_t *params, ucp_device_local_mem_list_h *mem_list_h)`, from `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.21
 */
export function ucp_device_local_mem_list_create(params: Ref<ucp_device_mem_list_params_t>, mem_list_h: $.Output<ucp_device_local_mem_list_h | null>): ucs_status_t {
  $ucp_device_local_mem_list_create ??= $ucp_device_local_mem_list_create$bind();
  return $ucp_device_local_mem_list_create(params, $.elements(mem_list_h, 'pointer', 1, 'ucp_device_local_mem_list_create.mem_list_h'));
}

let $ucp_device_remote_mem_list_create: Native | undefined;
const $ucp_device_remote_mem_list_create$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_device_remote_mem_list_create', 'int8', ['void *', inout('void *')]));

/**
 * `ucs_status_t ucp_device_remote_mem_list_create(const ucp_device_mem_list_params_t *params, ucp_device_remote_mem_list_h *mem_list_h)`, from `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.21
 */
export function ucp_device_remote_mem_list_create(params: Ref<ucp_device_mem_list_params_t>, mem_list_h: $.Output<ucp_device_remote_mem_list_h | null>): ucs_status_t {
  $ucp_device_remote_mem_list_create ??= $ucp_device_remote_mem_list_create$bind();
  return $ucp_device_remote_mem_list_create(params, $.elements(mem_list_h, 'pointer', 1, 'ucp_device_remote_mem_list_create.mem_list_h'));
}

let $ucp_device_get_mem_list_length: Native | undefined;
const $ucp_device_get_mem_list_length$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_device_get_mem_list_length', 'uint32', ['void *']));

/**
 * `uint32_t ucp_device_get_mem_list_length(const void *mem_list_h)`, from `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.21
 */
export function ucp_device_get_mem_list_length(mem_list_h: Data): number {
  $ucp_device_get_mem_list_length ??= $ucp_device_get_mem_list_length$bind();
  return $ucp_device_get_mem_list_length(mem_list_h);
}

let $ucp_device_mem_list_release: Native | undefined;
const $ucp_device_mem_list_release$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_device_mem_list_release', 'void', ['void *']));

/**
 * `void ucp_device_mem_list_release(void *mem_list_h)`, from `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.20
 */
export function ucp_device_mem_list_release(mem_list_h: Data): void {
  $ucp_device_mem_list_release ??= $ucp_device_mem_list_release$bind();
  return $ucp_device_mem_list_release(mem_list_h);
}

let $ucp_device_counter_init: Native | undefined;
const $ucp_device_counter_init$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_device_counter_init', 'int8', ['void *', 'void *', 'void *']));

/**
 * `ucs_status_t ucp_device_counter_init(ucp_worker_h worker, const ucp_device_counter_params_t *params, void *counter_ptr)`, from `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.20
 */
export function ucp_device_counter_init(worker: ucp_worker_h, params: Ref<ucp_device_counter_params_t>, counter_ptr: Data): ucs_status_t {
  $ucp_device_counter_init ??= $ucp_device_counter_init$bind();
  return $ucp_device_counter_init(worker, params, counter_ptr);
}

let $ucp_device_counter_read: Native | undefined;
const $ucp_device_counter_read$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_device_counter_read', 'uint64', ['void *', 'void *', 'void *']));

/**
 * `uint64_t ucp_device_counter_read(ucp_worker_h worker, const ucp_device_counter_params_t *params, void *counter_ptr)`, from `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.20
 */
export function ucp_device_counter_read(worker: ucp_worker_h, params: Ref<ucp_device_counter_params_t>, counter_ptr: Data): bigint {
  $ucp_device_counter_read ??= $ucp_device_counter_read$bind();
  return BigInt($ucp_device_counter_read<number | bigint>(worker, params, counter_ptr));
}

let $ucp_device_mem_list_create: Native | undefined;
const $ucp_device_mem_list_create$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_device_mem_list_create', 'int8', ['void *', 'void *', inout('void *')]));

/**
 * `ucs_status_t ucp_device_mem_list_create(ucp_ep_h ep, const ucp_device_mem_list_params_t *params, ucp_device_mem_list_handle_h *handle)`, from `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.20
 * @deprecated UCX 1.21 removed it.
 */
export function ucp_device_mem_list_create(ep: ucp_ep_h, params: Ref<ucp_device_mem_list_params_t>, handle: $.Output<ucp_device_mem_list_handle_h | null>): ucs_status_t {
  $ucp_device_mem_list_create ??= $ucp_device_mem_list_create$bind();
  return $ucp_device_mem_list_create(ep, params, $.elements(handle, 'pointer', 1, 'ucp_device_mem_list_create.handle'));
}

let $ucp_lib_query: Native | undefined;
const $ucp_lib_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_lib_query', 'int8', ['void *']));

/** `ucs_status_t ucp_lib_query(ucp_lib_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_lib_query(attr: Ref<ucp_lib_attr_t>): ucs_status_t {
  $ucp_lib_query ??= $ucp_lib_query$bind();
  return $ucp_lib_query(attr);
}

let $ucp_config_read: Native | undefined;
const $ucp_config_read$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_config_read', 'int8', ['str', 'str', inout('void *')]));

/** `ucs_status_t ucp_config_read(const char *env_prefix, const char *filename, ucp_config_t **config_p)`, from `ucp/api/ucp.h`. */
export function ucp_config_read(env_prefix: string | Data, filename: string | Data, config_p: $.Output<PointerTo<ucp_config_t> | null>): ucs_status_t {
  $ucp_config_read ??= $ucp_config_read$bind();
  return $ucp_config_read($.text(env_prefix, 'ucp_config_read.env_prefix'), $.text(filename, 'ucp_config_read.filename'), $.elements(config_p, 'pointer', 1, 'ucp_config_read.config_p'));
}

let $ucp_config_release: Native | undefined;
const $ucp_config_release$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_config_release', 'void', ['uintptr_t']));

/** `void ucp_config_release(ucp_config_t *config)`, from `ucp/api/ucp.h`. */
export function ucp_config_release(config: PointerTo<ucp_config_t>): void {
  $ucp_config_release ??= $ucp_config_release$bind();
  return $ucp_config_release(config);
}

let $ucp_config_modify: Native | undefined;
const $ucp_config_modify$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_config_modify', 'int8', ['uintptr_t', 'str', 'str']));

/** `ucs_status_t ucp_config_modify(ucp_config_t *config, const char *name, const char *value)`, from `ucp/api/ucp.h`. */
export function ucp_config_modify(config: PointerTo<ucp_config_t>, name: string | Data, value: string | Data): ucs_status_t {
  $ucp_config_modify ??= $ucp_config_modify$bind();
  return $ucp_config_modify(config, $.text(name, 'ucp_config_modify.name'), $.text(value, 'ucp_config_modify.value'));
}

let $ucp_config_print: Native | undefined;
const $ucp_config_print$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_config_print', 'void', ['uintptr_t', 'uintptr_t', 'str', 'uint32']));

/** `void ucp_config_print(const ucp_config_t *config, FILE *stream, const char *title, ucs_config_print_flags_t print_flags)`, from `ucp/api/ucp.h`. */
export function ucp_config_print(config: PointerTo<ucp_config_t>, stream: PointerTo<FILE> | null, title: string | Data, print_flags: ucs_config_print_flags_t): void {
  $ucp_config_print ??= $ucp_config_print$bind();
  return $ucp_config_print(config, stream ?? 0, $.text(title, 'ucp_config_print.title'), $.uint32(print_flags, 'ucp_config_print.print_flags'));
}

let $ucp_get_version: Native | undefined;
const $ucp_get_version$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_get_version', 'void', [inout('uint32'), inout('uint32'), inout('uint32')]));

/** `void ucp_get_version(unsigned int *major_version, unsigned int *minor_version, unsigned int *release_number)`, from `ucp/api/ucp.h`. */
export function ucp_get_version(major_version: $.Output<number>, minor_version: $.Output<number>, release_number: $.Output<number>): void {
  $ucp_get_version ??= $ucp_get_version$bind();
  return $ucp_get_version($.elements(major_version, 'uint32', 1, 'ucp_get_version.major_version'), $.elements(minor_version, 'uint32', 1, 'ucp_get_version.minor_version'), $.elements(release_number, 'uint32', 1, 'ucp_get_version.release_number'));
}

let $ucp_get_version_string: Native | undefined;
const $ucp_get_version_string$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_get_version_string', 'str', []));

/** `const char *ucp_get_version_string(void)`, from `ucp/api/ucp.h`. */
export function ucp_get_version_string(): string {
  $ucp_get_version_string ??= $ucp_get_version_string$bind();
  return $ucp_get_version_string();
}

let $ucp_init_version: Native | undefined;
const $ucp_init_version$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_init_version', 'int8', ['uint32', 'uint32', 'void *', 'void *', inout('void *')]));

/** `ucs_status_t ucp_init_version(unsigned int api_major_version, unsigned int api_minor_version, const ucp_params_t *params, const ucp_config_t *config, ucp_context_h *context_p)`, from `ucp/api/ucp.h`. */
export function ucp_init_version(api_major_version: number, api_minor_version: number, params: Ref<ucp_params_t>, config: PointerTo<ucp_config_t> | null, context_p: $.Output<ucp_context_h | null>): ucs_status_t {
  $ucp_init_version ??= $ucp_init_version$bind();
  return $ucp_init_version($.uint32(api_major_version, 'ucp_init_version.api_major_version'), $.uint32(api_minor_version, 'ucp_init_version.api_minor_version'), params, config, $.elements(context_p, 'pointer', 1, 'ucp_init_version.context_p'));
}

/** `ucs_status_t ucp_init(const ucp_params_t *params, const ucp_config_t *config, ucp_context_h *context_p)`, from `ucp/api/ucp.h`. */
export function ucp_init(params: Ref<ucp_params_t>, config: PointerTo<ucp_config_t> | null, context_p: $.Output<ucp_context_h | null>): ucs_status_t {
  const $$frame = $.enter();
  try {
    return $$bodies.ucp_init($.lend(params, 'ucp_init.params'), $.address(config, 'ucp_init.config'), $.lendArray($.elements(context_p, 'pointer', 1, 'ucp_init.context_p'), 'pointer', false, 'ucp_init.context_p'));
  } finally {
    $.leave($$frame);
  }
}

let $ucp_cleanup: Native | undefined;
const $ucp_cleanup$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_cleanup', 'void', ['uintptr_t']));

/** `void ucp_cleanup(ucp_context_h context_p)`, from `ucp/api/ucp.h`. */
export function ucp_cleanup(context_p: ucp_context_h): void {
  $ucp_cleanup ??= $ucp_cleanup$bind();
  return $ucp_cleanup(context_p);
}

let $ucp_context_query: Native | undefined;
const $ucp_context_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_context_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t ucp_context_query(ucp_context_h context_p, ucp_context_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_context_query(context_p: ucp_context_h, attr: Ref<ucp_context_attr_t>): ucs_status_t {
  $ucp_context_query ??= $ucp_context_query$bind();
  return $ucp_context_query(context_p, attr);
}

let $ucp_rkey_compare: Native | undefined;
const $ucp_rkey_compare$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_rkey_compare', 'int8', ['void *', 'void *', 'void *', 'void *', inout('int32')]));

/**
 * `ucs_status_t ucp_rkey_compare(ucp_worker_h worker, ucp_rkey_h rkey1, ucp_rkey_h rkey2, const ucp_rkey_compare_params_t *params, int *result)`, from `ucp/api/ucp.h`.
 *
 * @since UCX 1.16
 */
export function ucp_rkey_compare(worker: ucp_worker_h, rkey1: ucp_rkey_h | null, rkey2: ucp_rkey_h | null, params: Ref<ucp_rkey_compare_params_t>, result: $.Output<number>): ucs_status_t {
  $ucp_rkey_compare ??= $ucp_rkey_compare$bind();
  return $ucp_rkey_compare(worker, rkey1, rkey2, params, $.elements(result, 'int32', 1, 'ucp_rkey_compare.result'));
}

let $ucp_context_print_info: Native | undefined;
const $ucp_context_print_info$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_context_print_info', 'void', ['uintptr_t', 'uintptr_t']));

/** `void ucp_context_print_info(const ucp_context_h context, FILE *stream)`, from `ucp/api/ucp.h`. */
export function ucp_context_print_info(context: ucp_context_h, stream: PointerTo<FILE> | null): void {
  $ucp_context_print_info ??= $ucp_context_print_info$bind();
  return $ucp_context_print_info(context, stream ?? 0);
}

let $ucp_worker_create: Native | undefined;
const $ucp_worker_create$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_create', 'int8', ['void *', 'void *', inout('void *')]));

/** `ucs_status_t ucp_worker_create(ucp_context_h context, const ucp_worker_params_t *params, ucp_worker_h *worker_p)`, from `ucp/api/ucp.h`. */
export function ucp_worker_create(context: ucp_context_h, params: Ref<ucp_worker_params_t>, worker_p: $.Output<ucp_worker_h | null>): ucs_status_t {
  $ucp_worker_create ??= $ucp_worker_create$bind();
  return $ucp_worker_create(context, params, $.elements(worker_p, 'pointer', 1, 'ucp_worker_create.worker_p'));
}

let $ucp_worker_destroy: Native | undefined;
const $ucp_worker_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_destroy', 'void', ['uintptr_t']));

/** `void ucp_worker_destroy(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_destroy(worker: ucp_worker_h): void {
  $ucp_worker_destroy ??= $ucp_worker_destroy$bind();
  return $ucp_worker_destroy(worker);
}

let $ucp_worker_query: Native | undefined;
const $ucp_worker_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t ucp_worker_query(ucp_worker_h worker, ucp_worker_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_worker_query(worker: ucp_worker_h, attr: Ref<ucp_worker_attr_t>): ucs_status_t {
  $ucp_worker_query ??= $ucp_worker_query$bind();
  return $ucp_worker_query(worker, attr);
}

let $ucp_worker_print_info: Native | undefined;
const $ucp_worker_print_info$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_print_info', 'void', ['uintptr_t', 'uintptr_t']));

/** `void ucp_worker_print_info(ucp_worker_h worker, FILE *stream)`, from `ucp/api/ucp.h`. */
export function ucp_worker_print_info(worker: ucp_worker_h, stream: PointerTo<FILE> | null): void {
  $ucp_worker_print_info ??= $ucp_worker_print_info$bind();
  return $ucp_worker_print_info(worker, stream ?? 0);
}

let $ucp_worker_release_address: Native | undefined;
const $ucp_worker_release_address$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_release_address', 'void', ['void *', 'void *']));

/** `void ucp_worker_release_address(ucp_worker_h worker, ucp_address_t *address)`, from `ucp/api/ucp.h`. */
export function ucp_worker_release_address(worker: ucp_worker_h, address: Ref<ucp_address_t>): void {
  $ucp_worker_release_address ??= $ucp_worker_release_address$bind();
  return $ucp_worker_release_address(worker, address);
}

let $ucp_worker_address_query: Native | undefined;
const $ucp_worker_address_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_address_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t ucp_worker_address_query(ucp_address_t *address, ucp_worker_address_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_worker_address_query(address: Ref<ucp_address_t>, attr: Ref<ucp_worker_address_attr_t>): ucs_status_t {
  $ucp_worker_address_query ??= $ucp_worker_address_query$bind();
  return $ucp_worker_address_query(address, attr);
}

let $ucp_worker_progress: Native | undefined;
const $ucp_worker_progress$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_progress', 'uint32', ['uintptr_t']));

/** `unsigned int ucp_worker_progress(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_progress(worker: ucp_worker_h): number {
  $ucp_worker_progress ??= $ucp_worker_progress$bind();
  return $ucp_worker_progress(worker);
}

let $ucp_stream_worker_poll: Native | undefined;
const $ucp_stream_worker_poll$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_stream_worker_poll', 'intptr_t', ['void *', 'void *', 'size_t', 'uint32']));

/** `ssize_t ucp_stream_worker_poll(ucp_worker_h worker, ucp_stream_poll_ep_t *poll_eps, size_t max_eps, unsigned int flags)`, from `ucp/api/ucp.h`. */
export function ucp_stream_worker_poll(worker: ucp_worker_h, poll_eps: Ref<ucp_stream_poll_ep_t>, max_eps: number | bigint, flags: number): number {
  $ucp_stream_worker_poll ??= $ucp_stream_worker_poll$bind();
  return exact($ucp_stream_worker_poll(worker, poll_eps, $.uint64(max_eps, 'ucp_stream_worker_poll.max_eps'), $.uint32(flags, 'ucp_stream_worker_poll.flags')));
}

let $ucp_worker_get_efd: Native | undefined;
const $ucp_worker_get_efd$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_get_efd', 'int8', ['void *', inout('int32')]));

/** `ucs_status_t ucp_worker_get_efd(ucp_worker_h worker, int *fd)`, from `ucp/api/ucp.h`. */
export function ucp_worker_get_efd(worker: ucp_worker_h, fd: $.Output<number>): ucs_status_t {
  $ucp_worker_get_efd ??= $ucp_worker_get_efd$bind();
  return $ucp_worker_get_efd(worker, $.elements(fd, 'int32', 1, 'ucp_worker_get_efd.fd'));
}

let $ucp_worker_wait: Native | undefined;
const $ucp_worker_wait$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_wait', 'int8', ['uintptr_t']));

/** `ucs_status_t ucp_worker_wait(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_wait(worker: ucp_worker_h): ucs_status_t {
  $ucp_worker_wait ??= $ucp_worker_wait$bind();
  return $ucp_worker_wait(worker);
}

let $ucp_worker_wait_mem: Native | undefined;
const $ucp_worker_wait_mem$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_wait_mem', 'void', ['void *', 'void *']));

/** `void ucp_worker_wait_mem(ucp_worker_h worker, void *address)`, from `ucp/api/ucp.h`. */
export function ucp_worker_wait_mem(worker: ucp_worker_h, address: Data): void {
  $ucp_worker_wait_mem ??= $ucp_worker_wait_mem$bind();
  return $ucp_worker_wait_mem(worker, address);
}

let $ucp_worker_arm: Native | undefined;
const $ucp_worker_arm$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_arm', 'int8', ['uintptr_t']));

/** `ucs_status_t ucp_worker_arm(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_arm(worker: ucp_worker_h): ucs_status_t {
  $ucp_worker_arm ??= $ucp_worker_arm$bind();
  return $ucp_worker_arm(worker);
}

let $ucp_worker_signal: Native | undefined;
const $ucp_worker_signal$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_signal', 'int8', ['uintptr_t']));

/** `ucs_status_t ucp_worker_signal(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_signal(worker: ucp_worker_h): ucs_status_t {
  $ucp_worker_signal ??= $ucp_worker_signal$bind();
  return $ucp_worker_signal(worker);
}

let $ucp_listener_create: Native | undefined;
const $ucp_listener_create$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_listener_create', 'int8', ['void *', 'void *', inout('void *')]));

/** `ucs_status_t ucp_listener_create(ucp_worker_h worker, const ucp_listener_params_t *params, ucp_listener_h *listener_p)`, from `ucp/api/ucp.h`. */
export function ucp_listener_create(worker: ucp_worker_h, params: Ref<ucp_listener_params_t>, listener_p: $.Output<ucp_listener_h | null>): ucs_status_t {
  $ucp_listener_create ??= $ucp_listener_create$bind();
  return $ucp_listener_create(worker, params, $.elements(listener_p, 'pointer', 1, 'ucp_listener_create.listener_p'));
}

let $ucp_listener_destroy: Native | undefined;
const $ucp_listener_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_listener_destroy', 'void', ['uintptr_t']));

/** `void ucp_listener_destroy(ucp_listener_h listener)`, from `ucp/api/ucp.h`. */
export function ucp_listener_destroy(listener: ucp_listener_h): void {
  $ucp_listener_destroy ??= $ucp_listener_destroy$bind();
  return $ucp_listener_destroy(listener);
}

let $ucp_listener_query: Native | undefined;
const $ucp_listener_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_listener_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t ucp_listener_query(ucp_listener_h listener, ucp_listener_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_listener_query(listener: ucp_listener_h, attr: Ref<ucp_listener_attr_t>): ucs_status_t {
  $ucp_listener_query ??= $ucp_listener_query$bind();
  return $ucp_listener_query(listener, attr);
}

let $ucp_conn_request_query: Native | undefined;
const $ucp_conn_request_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_conn_request_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t ucp_conn_request_query(ucp_conn_request_h conn_request, ucp_conn_request_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_conn_request_query(conn_request: ucp_conn_request_h, attr: Ref<ucp_conn_request_attr_t>): ucs_status_t {
  $ucp_conn_request_query ??= $ucp_conn_request_query$bind();
  return $ucp_conn_request_query(conn_request, attr);
}

let $ucp_request_query: Native | undefined;
const $ucp_request_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_request_query', 'int8', ['intptr_t', 'void *']));

/** `ucs_status_t ucp_request_query(void *request, ucp_request_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_request_query(request: $.Of<'request', number | bigint>, attr: Ref<ucp_request_attr_t>): ucs_status_t {
  $ucp_request_query ??= $ucp_request_query$bind();
  return $ucp_request_query($.int64(request, 'ucp_request_query.request'), attr);
}

let $ucp_ep_create: Native | undefined;
const $ucp_ep_create$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_create', 'int8', ['void *', 'void *', inout('void *')]));

/** `ucs_status_t ucp_ep_create(ucp_worker_h worker, const ucp_ep_params_t *params, ucp_ep_h *ep_p)`, from `ucp/api/ucp.h`. */
export function ucp_ep_create(worker: ucp_worker_h, params: Ref<ucp_ep_params_t>, ep_p: $.Output<ucp_ep_h | null>): ucs_status_t {
  $ucp_ep_create ??= $ucp_ep_create$bind();
  return $ucp_ep_create(worker, params, $.elements(ep_p, 'pointer', 1, 'ucp_ep_create.ep_p'));
}

let $ucp_ep_close_nbx: Native | undefined;
const $ucp_ep_close_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_close_nbx', 'intptr_t', ['void *', 'void *']));

/** `ucs_status_ptr_t ucp_ep_close_nbx(ucp_ep_h ep, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_ep_close_nbx(ep: ucp_ep_h, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_ep_close_nbx ??= $ucp_ep_close_nbx$bind();
  return exact($ucp_ep_close_nbx(ep, param));
}

let $ucp_listener_reject: Native | undefined;
const $ucp_listener_reject$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_listener_reject', 'int8', ['uintptr_t', 'uintptr_t']));

/** `ucs_status_t ucp_listener_reject(ucp_listener_h listener, ucp_conn_request_h conn_request)`, from `ucp/api/ucp.h`. */
export function ucp_listener_reject(listener: ucp_listener_h, conn_request: ucp_conn_request_h | null): ucs_status_t {
  $ucp_listener_reject ??= $ucp_listener_reject$bind();
  return $ucp_listener_reject(listener, conn_request ?? 0);
}

let $ucp_ep_print_info: Native | undefined;
const $ucp_ep_print_info$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_print_info', 'void', ['uintptr_t', 'uintptr_t']));

/** `void ucp_ep_print_info(ucp_ep_h ep, FILE *stream)`, from `ucp/api/ucp.h`. */
export function ucp_ep_print_info(ep: ucp_ep_h, stream: PointerTo<FILE> | null): void {
  $ucp_ep_print_info ??= $ucp_ep_print_info$bind();
  return $ucp_ep_print_info(ep, stream ?? 0);
}

let $ucp_ep_flush_nbx: Native | undefined;
const $ucp_ep_flush_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_flush_nbx', 'intptr_t', ['void *', 'void *']));

/** `ucs_status_ptr_t ucp_ep_flush_nbx(ucp_ep_h ep, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_ep_flush_nbx(ep: ucp_ep_h, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_ep_flush_nbx ??= $ucp_ep_flush_nbx$bind();
  return exact($ucp_ep_flush_nbx(ep, param));
}

let $ucp_ep_evaluate_perf: Native | undefined;
const $ucp_ep_evaluate_perf$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_evaluate_perf', 'int8', ['void *', 'void *', 'void *']));

/** `ucs_status_t ucp_ep_evaluate_perf(ucp_ep_h ep, const ucp_ep_evaluate_perf_param_t *param, ucp_ep_evaluate_perf_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_ep_evaluate_perf(ep: ucp_ep_h, param: Ref<ucp_ep_evaluate_perf_param_t>, attr: Ref<ucp_ep_evaluate_perf_attr_t>): ucs_status_t {
  $ucp_ep_evaluate_perf ??= $ucp_ep_evaluate_perf$bind();
  return $ucp_ep_evaluate_perf(ep, param, attr);
}

let $ucp_mem_map: Native | undefined;
const $ucp_mem_map$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_mem_map', 'int8', ['void *', 'void *', inout('void *')]));

/** `ucs_status_t ucp_mem_map(ucp_context_h context, const ucp_mem_map_params_t *params, ucp_mem_h *memh_p)`, from `ucp/api/ucp.h`. */
export function ucp_mem_map(context: ucp_context_h, params: Ref<ucp_mem_map_params_t>, memh_p: $.Output<ucp_mem_h | null>): ucs_status_t {
  $ucp_mem_map ??= $ucp_mem_map$bind();
  return $ucp_mem_map(context, params, $.elements(memh_p, 'pointer', 1, 'ucp_mem_map.memh_p'));
}

let $ucp_mem_unmap: Native | undefined;
const $ucp_mem_unmap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_mem_unmap', 'int8', ['uintptr_t', 'uintptr_t']));

/** `ucs_status_t ucp_mem_unmap(ucp_context_h context, ucp_mem_h memh)`, from `ucp/api/ucp.h`. */
export function ucp_mem_unmap(context: ucp_context_h, memh: ucp_mem_h | null): ucs_status_t {
  $ucp_mem_unmap ??= $ucp_mem_unmap$bind();
  return $ucp_mem_unmap(context, memh ?? 0);
}

let $ucp_mem_query: Native | undefined;
const $ucp_mem_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_mem_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t ucp_mem_query(const ucp_mem_h memh, ucp_mem_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_mem_query(memh: ucp_mem_h, attr: Ref<ucp_mem_attr_t>): ucs_status_t {
  $ucp_mem_query ??= $ucp_mem_query$bind();
  return $ucp_mem_query(memh, attr);
}

let $ucp_mem_print_info: Native | undefined;
const $ucp_mem_print_info$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_mem_print_info', 'void', ['str', 'uintptr_t', 'uintptr_t']));

/** `void ucp_mem_print_info(const char *mem_spec, ucp_context_h context, FILE *stream)`, from `ucp/api/ucp.h`. */
export function ucp_mem_print_info(mem_spec: string | Data, context: ucp_context_h | null, stream: PointerTo<FILE> | null): void {
  $ucp_mem_print_info ??= $ucp_mem_print_info$bind();
  return $ucp_mem_print_info($.text(mem_spec, 'ucp_mem_print_info.mem_spec'), context ?? 0, stream ?? 0);
}

let $ucp_mem_advise: Native | undefined;
const $ucp_mem_advise$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_mem_advise', 'int8', ['void *', 'void *', 'void *']));

/** `ucs_status_t ucp_mem_advise(ucp_context_h context, ucp_mem_h memh, ucp_mem_advise_params_t *params)`, from `ucp/api/ucp.h`. */
export function ucp_mem_advise(context: ucp_context_h, memh: ucp_mem_h | null, params: Ref<ucp_mem_advise_params_t>): ucs_status_t {
  $ucp_mem_advise ??= $ucp_mem_advise$bind();
  return $ucp_mem_advise(context, memh, params);
}

let $ucp_memh_pack: Native | undefined;
const $ucp_memh_pack$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_memh_pack', 'int8', ['void *', 'void *', inout('void *'), inout('size_t')]));

/**
 * `ucs_status_t ucp_memh_pack(ucp_mem_h memh, const ucp_memh_pack_params_t *params, void **buffer_p, size_t *buffer_size_p)`, from `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export function ucp_memh_pack(memh: ucp_mem_h, params: Ref<ucp_memh_pack_params_t>, buffer_p: $.Output<Pointer | null>, buffer_size_p: $.Output<number>): ucs_status_t {
  $ucp_memh_pack ??= $ucp_memh_pack$bind();
  return $ucp_memh_pack(memh, params, $.elements(buffer_p, 'pointer', 1, 'ucp_memh_pack.buffer_p'), $.elements(buffer_size_p, 'uint64', 1, 'ucp_memh_pack.buffer_size_p'));
}

let $ucp_memh_buffer_release: Native | undefined;
const $ucp_memh_buffer_release$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_memh_buffer_release', 'void', ['void *', 'void *']));

/**
 * `void ucp_memh_buffer_release(void *buffer, const ucp_memh_buffer_release_params_t *params)`, from `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export function ucp_memh_buffer_release(buffer: Data, params: Ref<ucp_memh_buffer_release_params_t>): void {
  $ucp_memh_buffer_release ??= $ucp_memh_buffer_release$bind();
  return $ucp_memh_buffer_release(buffer, params);
}

let $ucp_ep_rkey_unpack: Native | undefined;
const $ucp_ep_rkey_unpack$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_rkey_unpack', 'int8', ['void *', 'void *', inout('void *')]));

/** `ucs_status_t ucp_ep_rkey_unpack(ucp_ep_h ep, const void *rkey_buffer, ucp_rkey_h *rkey_p)`, from `ucp/api/ucp.h`. */
export function ucp_ep_rkey_unpack(ep: ucp_ep_h, rkey_buffer: Data, rkey_p: $.Output<ucp_rkey_h | null>): ucs_status_t {
  $ucp_ep_rkey_unpack ??= $ucp_ep_rkey_unpack$bind();
  return $ucp_ep_rkey_unpack(ep, rkey_buffer, $.elements(rkey_p, 'pointer', 1, 'ucp_ep_rkey_unpack.rkey_p'));
}

let $ucp_rkey_ptr: Native | undefined;
const $ucp_rkey_ptr$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_rkey_ptr', 'int8', ['void *', 'uint64', inout('void *')]));

/** `ucs_status_t ucp_rkey_ptr(ucp_rkey_h rkey, uint64_t raddr, void **addr_p)`, from `ucp/api/ucp.h`. */
export function ucp_rkey_ptr(rkey: ucp_rkey_h, raddr: number | bigint, addr_p: $.Output<Pointer | null>): ucs_status_t {
  $ucp_rkey_ptr ??= $ucp_rkey_ptr$bind();
  return $ucp_rkey_ptr(rkey, $.uint64(raddr, 'ucp_rkey_ptr.raddr'), $.elements(addr_p, 'pointer', 1, 'ucp_rkey_ptr.addr_p'));
}

let $ucp_rkey_destroy: Native | undefined;
const $ucp_rkey_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_rkey_destroy', 'void', ['uintptr_t']));

/** `void ucp_rkey_destroy(ucp_rkey_h rkey)`, from `ucp/api/ucp.h`. */
export function ucp_rkey_destroy(rkey: ucp_rkey_h): void {
  $ucp_rkey_destroy ??= $ucp_rkey_destroy$bind();
  return $ucp_rkey_destroy(rkey);
}

let $ucp_worker_set_am_recv_handler: Native | undefined;
const $ucp_worker_set_am_recv_handler$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_set_am_recv_handler', 'int8', ['void *', 'void *']));

/** `ucs_status_t ucp_worker_set_am_recv_handler(ucp_worker_h worker, const ucp_am_handler_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_worker_set_am_recv_handler(worker: ucp_worker_h, param: Ref<ucp_am_handler_param_t>): ucs_status_t {
  $ucp_worker_set_am_recv_handler ??= $ucp_worker_set_am_recv_handler$bind();
  return $ucp_worker_set_am_recv_handler(worker, param);
}

let $ucp_am_send_nbx: Native | undefined;
const $ucp_am_send_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_am_send_nbx', 'intptr_t', ['void *', 'uint32', 'void *', 'size_t', 'void *', 'size_t', 'void *']));

/** `ucs_status_ptr_t ucp_am_send_nbx(ucp_ep_h ep, unsigned int id, const void *header, size_t header_length, const void *buffer, size_t count, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_am_send_nbx(ep: ucp_ep_h, id: number, header: Data, header_length: number | bigint, buffer: Data, count: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_am_send_nbx ??= $ucp_am_send_nbx$bind();
  return exact($ucp_am_send_nbx(ep, $.uint32(id, 'ucp_am_send_nbx.id'), header, $.uint64(header_length, 'ucp_am_send_nbx.header_length'), buffer, $.uint64(count, 'ucp_am_send_nbx.count'), param));
}

let $ucp_am_recv_data_nbx: Native | undefined;
const $ucp_am_recv_data_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_am_recv_data_nbx', 'intptr_t', ['void *', 'void *', 'void *', 'size_t', 'void *']));

/** `ucs_status_ptr_t ucp_am_recv_data_nbx(ucp_worker_h worker, void *data_desc, void *buffer, size_t count, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_am_recv_data_nbx(worker: ucp_worker_h, data_desc: Data, buffer: Data, count: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_am_recv_data_nbx ??= $ucp_am_recv_data_nbx$bind();
  return exact($ucp_am_recv_data_nbx(worker, data_desc, buffer, $.uint64(count, 'ucp_am_recv_data_nbx.count'), param));
}

let $ucp_am_data_release: Native | undefined;
const $ucp_am_data_release$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_am_data_release', 'void', ['void *', 'void *']));

/** `void ucp_am_data_release(ucp_worker_h worker, void *data)`, from `ucp/api/ucp.h`. */
export function ucp_am_data_release(worker: ucp_worker_h, data: Data): void {
  $ucp_am_data_release ??= $ucp_am_data_release$bind();
  return $ucp_am_data_release(worker, data);
}

let $ucp_stream_send_nbx: Native | undefined;
const $ucp_stream_send_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_stream_send_nbx', 'intptr_t', ['void *', 'void *', 'size_t', 'void *']));

/** `ucs_status_ptr_t ucp_stream_send_nbx(ucp_ep_h ep, const void *buffer, size_t count, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_stream_send_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_stream_send_nbx ??= $ucp_stream_send_nbx$bind();
  return exact($ucp_stream_send_nbx(ep, buffer, $.uint64(count, 'ucp_stream_send_nbx.count'), param));
}

let $ucp_tag_send_nbx: Native | undefined;
const $ucp_tag_send_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_send_nbx', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'void *']));

/** `ucs_status_ptr_t ucp_tag_send_nbx(ucp_ep_h ep, const void *buffer, size_t count, ucp_tag_t tag, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_tag_send_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, tag: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_tag_send_nbx ??= $ucp_tag_send_nbx$bind();
  return exact($ucp_tag_send_nbx(ep, buffer, $.uint64(count, 'ucp_tag_send_nbx.count'), $.uint64(tag, 'ucp_tag_send_nbx.tag'), param));
}

let $ucp_tag_send_sync_nbx: Native | undefined;
const $ucp_tag_send_sync_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_send_sync_nbx', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'void *']));

/** `ucs_status_ptr_t ucp_tag_send_sync_nbx(ucp_ep_h ep, const void *buffer, size_t count, ucp_tag_t tag, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_tag_send_sync_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, tag: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_tag_send_sync_nbx ??= $ucp_tag_send_sync_nbx$bind();
  return exact($ucp_tag_send_sync_nbx(ep, buffer, $.uint64(count, 'ucp_tag_send_sync_nbx.count'), $.uint64(tag, 'ucp_tag_send_sync_nbx.tag'), param));
}

let $ucp_stream_recv_nbx: Native | undefined;
const $ucp_stream_recv_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_stream_recv_nbx', 'intptr_t', ['void *', 'void *', 'size_t', inout('size_t'), 'void *']));

/** `ucs_status_ptr_t ucp_stream_recv_nbx(ucp_ep_h ep, void *buffer, size_t count, size_t *length, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_stream_recv_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, length: Out<number>, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_stream_recv_nbx ??= $ucp_stream_recv_nbx$bind();
  return exact($ucp_stream_recv_nbx(ep, buffer, $.uint64(count, 'ucp_stream_recv_nbx.count'), $.elements(length, 'uint64', 1, 'ucp_stream_recv_nbx.length'), param));
}

let $ucp_stream_recv_data_nb: Native | undefined;
const $ucp_stream_recv_data_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_stream_recv_data_nb', 'intptr_t', ['void *', inout('size_t')]));

/** `ucs_status_ptr_t ucp_stream_recv_data_nb(ucp_ep_h ep, size_t *length)`, from `ucp/api/ucp.h`. */
export function ucp_stream_recv_data_nb(ep: ucp_ep_h, length: $.Output<number>): ucs_status_ptr_t {
  $ucp_stream_recv_data_nb ??= $ucp_stream_recv_data_nb$bind();
  return exact($ucp_stream_recv_data_nb(ep, $.elements(length, 'uint64', 1, 'ucp_stream_recv_data_nb.length')));
}

let $ucp_tag_recv_nbx: Native | undefined;
const $ucp_tag_recv_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_recv_nbx', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *']));

/** `ucs_status_ptr_t ucp_tag_recv_nbx(ucp_worker_h worker, void *buffer, size_t count, ucp_tag_t tag, ucp_tag_t tag_mask, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_tag_recv_nbx(worker: ucp_worker_h, buffer: Data, count: number | bigint, tag: number | bigint, tag_mask: number | bigint, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_tag_recv_nbx ??= $ucp_tag_recv_nbx$bind();
  return exact($ucp_tag_recv_nbx(worker, buffer, $.uint64(count, 'ucp_tag_recv_nbx.count'), $.uint64(tag, 'ucp_tag_recv_nbx.tag'), $.bits64(tag_mask, 'ucp_tag_recv_nbx.tag_mask'), param));
}

let $ucp_tag_probe_nb: Native | undefined;
const $ucp_tag_probe_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_probe_nb', 'void *', ['void *', 'uint64', 'uint64', 'int32', 'void *']));

/** `ucp_tag_message_h ucp_tag_probe_nb(ucp_worker_h worker, ucp_tag_t tag, ucp_tag_t tag_mask, int remove, ucp_tag_recv_info_t *info)`, from `ucp/api/ucp.h`. */
export function ucp_tag_probe_nb(worker: ucp_worker_h, tag: number | bigint, tag_mask: number | bigint, remove: number, info: Ref<ucp_tag_recv_info_t>): ucp_tag_message_h | null {
  $ucp_tag_probe_nb ??= $ucp_tag_probe_nb$bind();
  return $ucp_tag_probe_nb(worker, $.uint64(tag, 'ucp_tag_probe_nb.tag'), $.bits64(tag_mask, 'ucp_tag_probe_nb.tag_mask'), $.int32(remove, 'ucp_tag_probe_nb.remove'), info);
}

let $ucp_tag_msg_recv_nbx: Native | undefined;
const $ucp_tag_msg_recv_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_msg_recv_nbx', 'intptr_t', ['void *', 'void *', 'size_t', 'void *', 'void *']));

/** `ucs_status_ptr_t ucp_tag_msg_recv_nbx(ucp_worker_h worker, void *buffer, size_t count, ucp_tag_message_h message, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_tag_msg_recv_nbx(worker: ucp_worker_h, buffer: Data, count: number | bigint, message: ucp_tag_message_h | null, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_tag_msg_recv_nbx ??= $ucp_tag_msg_recv_nbx$bind();
  return exact($ucp_tag_msg_recv_nbx(worker, buffer, $.uint64(count, 'ucp_tag_msg_recv_nbx.count'), message, param));
}

let $ucp_put_nbx: Native | undefined;
const $ucp_put_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_put_nbx', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'void *', 'void *']));

/** `ucs_status_ptr_t ucp_put_nbx(ucp_ep_h ep, const void *buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_put_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_put_nbx ??= $ucp_put_nbx$bind();
  return exact($ucp_put_nbx(ep, buffer, $.uint64(count, 'ucp_put_nbx.count'), $.uint64(remote_addr, 'ucp_put_nbx.remote_addr'), rkey, param));
}

let $ucp_get_nbx: Native | undefined;
const $ucp_get_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_get_nbx', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'void *', 'void *']));

/** `ucs_status_ptr_t ucp_get_nbx(ucp_ep_h ep, void *buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_get_nbx(ep: ucp_ep_h, buffer: Data, count: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_get_nbx ??= $ucp_get_nbx$bind();
  return exact($ucp_get_nbx(ep, buffer, $.uint64(count, 'ucp_get_nbx.count'), $.uint64(remote_addr, 'ucp_get_nbx.remote_addr'), rkey, param));
}

let $ucp_atomic_op_nbx: Native | undefined;
const $ucp_atomic_op_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_op_nbx', 'intptr_t', ['void *', 'uint32', 'void *', 'size_t', 'uint64', 'void *', 'void *']));

/** `ucs_status_ptr_t ucp_atomic_op_nbx(ucp_ep_h ep, ucp_atomic_op_t opcode, const void *buffer, size_t count, uint64_t remote_addr, ucp_rkey_h rkey, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_atomic_op_nbx(ep: ucp_ep_h, opcode: ucp_atomic_op_t, buffer: Data, count: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_atomic_op_nbx ??= $ucp_atomic_op_nbx$bind();
  return exact($ucp_atomic_op_nbx(ep, $.uint32(opcode, 'ucp_atomic_op_nbx.opcode'), buffer, $.uint64(count, 'ucp_atomic_op_nbx.count'), $.uint64(remote_addr, 'ucp_atomic_op_nbx.remote_addr'), rkey, param));
}

let $ucp_request_check_status: Native | undefined;
const $ucp_request_check_status$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_request_check_status', 'int8', ['intptr_t']));

/** `ucs_status_t ucp_request_check_status(void *request)`, from `ucp/api/ucp.h`. */
export function ucp_request_check_status(request: $.Of<'request', number | bigint>): ucs_status_t {
  $ucp_request_check_status ??= $ucp_request_check_status$bind();
  return $ucp_request_check_status($.int64(request, 'ucp_request_check_status.request'));
}

let $ucp_tag_recv_request_test: Native | undefined;
const $ucp_tag_recv_request_test$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_recv_request_test', 'int8', ['intptr_t', 'void *']));

/** `ucs_status_t ucp_tag_recv_request_test(void *request, ucp_tag_recv_info_t *info)`, from `ucp/api/ucp.h`. */
export function ucp_tag_recv_request_test(request: $.Of<'request', number | bigint>, info: Ref<ucp_tag_recv_info_t>): ucs_status_t {
  $ucp_tag_recv_request_test ??= $ucp_tag_recv_request_test$bind();
  return $ucp_tag_recv_request_test($.int64(request, 'ucp_tag_recv_request_test.request'), info);
}

let $ucp_stream_recv_request_test: Native | undefined;
const $ucp_stream_recv_request_test$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_stream_recv_request_test', 'int8', ['intptr_t', inout('size_t')]));

/** `ucs_status_t ucp_stream_recv_request_test(void *request, size_t *length_p)`, from `ucp/api/ucp.h`. */
export function ucp_stream_recv_request_test(request: $.Of<'request', number | bigint>, length_p: $.Output<number>): ucs_status_t {
  $ucp_stream_recv_request_test ??= $ucp_stream_recv_request_test$bind();
  return $ucp_stream_recv_request_test($.int64(request, 'ucp_stream_recv_request_test.request'), $.elements(length_p, 'uint64', 1, 'ucp_stream_recv_request_test.length_p'));
}

let $ucp_request_cancel: Native | undefined;
const $ucp_request_cancel$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_request_cancel', 'void', ['uintptr_t', 'intptr_t']));

/** `void ucp_request_cancel(ucp_worker_h worker, void *request)`, from `ucp/api/ucp.h`. */
export function ucp_request_cancel(worker: ucp_worker_h, request: $.Of<'request', number | bigint>): void {
  $ucp_request_cancel ??= $ucp_request_cancel$bind();
  return $ucp_request_cancel(worker, $.int64(request, 'ucp_request_cancel.request'));
}

let $ucp_stream_data_release: Native | undefined;
const $ucp_stream_data_release$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_stream_data_release', 'void', ['void *', 'void *']));

/** `void ucp_stream_data_release(ucp_ep_h ep, void *data)`, from `ucp/api/ucp.h`. */
export function ucp_stream_data_release(ep: ucp_ep_h, data: Data): void {
  $ucp_stream_data_release ??= $ucp_stream_data_release$bind();
  return $ucp_stream_data_release(ep, data);
}

let $ucp_request_free: Native | undefined;
const $ucp_request_free$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_request_free', 'void', ['intptr_t']));

/** `void ucp_request_free(void *request)`, from `ucp/api/ucp.h`. */
export function ucp_request_free(request: $.Of<'request', number | bigint>): void {
  $ucp_request_free ??= $ucp_request_free$bind();
  return $ucp_request_free($.int64(request, 'ucp_request_free.request'));
}

let $ucp_dt_create_generic: Native | undefined;
const $ucp_dt_create_generic$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_dt_create_generic', 'int8', ['void *', 'void *', inout('uint64')]));

/** `ucs_status_t ucp_dt_create_generic(const ucp_generic_dt_ops_t *ops, void *context, ucp_datatype_t *datatype_p)`, from `ucp/api/ucp.h`. */
export function ucp_dt_create_generic(ops: Ref<ucp_generic_dt_ops_t>, context: Data, datatype_p: Out<number | bigint>): ucs_status_t {
  $ucp_dt_create_generic ??= $ucp_dt_create_generic$bind();
  const $$result: ucs_status_t = $ucp_dt_create_generic(ops, context, $.elements(datatype_p, 'uint64', 0, 'ucp_dt_create_generic.datatype_p'));
  widen(datatype_p);
  return $$result;
}

let $ucp_dt_destroy: Native | undefined;
const $ucp_dt_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_dt_destroy', 'void', ['uint64']));

/** `void ucp_dt_destroy(ucp_datatype_t datatype)`, from `ucp/api/ucp.h`. */
export function ucp_dt_destroy(datatype: number | bigint): void {
  $ucp_dt_destroy ??= $ucp_dt_destroy$bind();
  return $ucp_dt_destroy($.uint64(datatype, 'ucp_dt_destroy.datatype'));
}

let $ucp_dt_query: Native | undefined;
const $ucp_dt_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_dt_query', 'int8', ['uint64', 'void *']));

/**
 * `ucs_status_t ucp_dt_query(ucp_datatype_t datatype, ucp_datatype_attr_t *attr)`, from `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export function ucp_dt_query(datatype: number | bigint, attr: Ref<ucp_datatype_attr_t>): ucs_status_t {
  $ucp_dt_query ??= $ucp_dt_query$bind();
  return $ucp_dt_query($.uint64(datatype, 'ucp_dt_query.datatype'), attr);
}

let $ucp_worker_fence: Native | undefined;
const $ucp_worker_fence$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_fence', 'int8', ['uintptr_t']));

/** `ucs_status_t ucp_worker_fence(ucp_worker_h worker)`, from `ucp/api/ucp.h`. */
export function ucp_worker_fence(worker: ucp_worker_h): ucs_status_t {
  $ucp_worker_fence ??= $ucp_worker_fence$bind();
  return $ucp_worker_fence(worker);
}

let $ucp_worker_flush_nbx: Native | undefined;
const $ucp_worker_flush_nbx$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_flush_nbx', 'intptr_t', ['void *', 'void *']));

/** `ucs_status_ptr_t ucp_worker_flush_nbx(ucp_worker_h worker, const ucp_request_param_t *param)`, from `ucp/api/ucp.h`. */
export function ucp_worker_flush_nbx(worker: ucp_worker_h, param: Ref<ucp_request_param_t>): ucs_status_ptr_t {
  $ucp_worker_flush_nbx ??= $ucp_worker_flush_nbx$bind();
  return exact($ucp_worker_flush_nbx(worker, param));
}

let $ucp_ep_query: Native | undefined;
const $ucp_ep_query$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t ucp_ep_query(ucp_ep_h ep, ucp_ep_attr_t *attr)`, from `ucp/api/ucp.h`. */
export function ucp_ep_query(ep: ucp_ep_h, attr: Ref<ucp_ep_attr_t>): ucs_status_t {
  $ucp_ep_query ??= $ucp_ep_query$bind();
  return $ucp_ep_query(ep, attr);
}

/** `ucp_datatype_t ucp_dt_make_contig(long elem_size)`, a macro of `ucp/api/ucp.h`. */
export function ucp_dt_make_contig(elem_size: number | bigint): ucp_datatype_t {
  return $.unsigned($$bodies.ucp_dt_make_contig($.word($.bits64(elem_size, 'ucp_dt_make_contig.elem_size'))));
}

/** `ucp_datatype_t ucp_dt_make_iov(void)`, a macro of `ucp/api/ucp.h`. */
export function ucp_dt_make_iov(): ucp_datatype_t {
  return $.unsigned($$bodies.ucp_dt_make_iov());
}

/**
 * `ucp_datatype_t ucp_dt_make_sgl(void)`, a macro of `ucp/api/ucp.h`.
 *
 * @since UCX 1.22
 */
export function ucp_dt_make_sgl(): ucp_datatype_t {
  library.require('ucp_dt_make_sgl');
  return $.unsigned($$bodies.ucp_dt_make_sgl());
}

let $ucp_request_is_completed: Native | undefined;
const $ucp_request_is_completed$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_request_is_completed', 'int32', ['intptr_t']));

/**
 * `int ucp_request_is_completed(void *request)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_request_test` instead.
 */
export function ucp_request_is_completed(request: $.Of<'request', number | bigint>): number {
  $ucp_request_is_completed ??= $ucp_request_is_completed$bind();
  return $ucp_request_is_completed($.int64(request, 'ucp_request_is_completed.request'));
}

let $ucp_request_release: Native | undefined;
const $ucp_request_release$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_request_release', 'void', ['intptr_t']));

/**
 * `void ucp_request_release(void *request)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_request_free` instead.
 */
export function ucp_request_release(request: $.Of<'request', number | bigint>): void {
  $ucp_request_release ??= $ucp_request_release$bind();
  return $ucp_request_release($.int64(request, 'ucp_request_release.request'));
}

let $ucp_ep_destroy: Native | undefined;
const $ucp_ep_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_destroy', 'void', ['uintptr_t']));

/**
 * `void ucp_ep_destroy(ucp_ep_h ep)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_ep_close_nb` instead.
 */
export function ucp_ep_destroy(ep: ucp_ep_h): void {
  $ucp_ep_destroy ??= $ucp_ep_destroy$bind();
  return $ucp_ep_destroy(ep);
}

let $ucp_disconnect_nb: Native | undefined;
const $ucp_disconnect_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_disconnect_nb', 'intptr_t', ['uintptr_t']));

/**
 * `ucs_status_ptr_t ucp_disconnect_nb(ucp_ep_h ep)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_ep_close_nb` instead.
 */
export function ucp_disconnect_nb(ep: ucp_ep_h): ucs_status_ptr_t {
  $ucp_disconnect_nb ??= $ucp_disconnect_nb$bind();
  return exact($ucp_disconnect_nb(ep));
}

let $ucp_request_alloc: Native | undefined;
const $ucp_request_alloc$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_request_alloc', 'void *', ['uintptr_t']));

/**
 * `void *ucp_request_alloc(ucp_worker_h worker)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated
 */
export function ucp_request_alloc(worker: ucp_worker_h): Pointer | null {
  $ucp_request_alloc ??= $ucp_request_alloc$bind();
  return $ucp_request_alloc(worker);
}

let $ucp_request_test: Native | undefined;
const $ucp_request_test$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_request_test', 'int8', ['intptr_t', 'void *']));

/**
 * `ucs_status_t ucp_request_test(void *request, ucp_tag_recv_info_t *info)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_recv_request_test` instead. See also `ucp_request_check_status`.
 */
export function ucp_request_test(request: $.Of<'request', number | bigint>, info: Ref<ucp_tag_recv_info_t>): ucs_status_t {
  $ucp_request_test ??= $ucp_request_test$bind();
  return $ucp_request_test($.int64(request, 'ucp_request_test.request'), info);
}

let $ucp_rkey_pack: Native | undefined;
const $ucp_rkey_pack$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_rkey_pack', 'int8', ['void *', 'void *', inout('void *'), inout('size_t')]));

/**
 * `ucs_status_t ucp_rkey_pack(ucp_context_h context, ucp_mem_h memh, void **rkey_buffer_p, size_t *size_p)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_memh_pack` instead.
 */
export function ucp_rkey_pack(context: ucp_context_h, memh: ucp_mem_h | null, rkey_buffer_p: $.Output<Pointer | null>, size_p: $.Output<number>): ucs_status_t {
  $ucp_rkey_pack ??= $ucp_rkey_pack$bind();
  return $ucp_rkey_pack(context, memh, $.elements(rkey_buffer_p, 'pointer', 1, 'ucp_rkey_pack.rkey_buffer_p'), $.elements(size_p, 'uint64', 1, 'ucp_rkey_pack.size_p'));
}

let $ucp_rkey_buffer_release: Native | undefined;
const $ucp_rkey_buffer_release$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_rkey_buffer_release', 'void', ['void *']));

/**
 * `void ucp_rkey_buffer_release(void *rkey_buffer)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_memh_buffer_release` instead.
 */
export function ucp_rkey_buffer_release(rkey_buffer: Data): void {
  $ucp_rkey_buffer_release ??= $ucp_rkey_buffer_release$bind();
  return $ucp_rkey_buffer_release(rkey_buffer);
}

let $ucp_ep_flush: Native | undefined;
const $ucp_ep_flush$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_flush', 'int8', ['uintptr_t']));

/**
 * `ucs_status_t ucp_ep_flush(ucp_ep_h ep)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_ep_flush_nb` instead.
 */
export function ucp_ep_flush(ep: ucp_ep_h): ucs_status_t {
  $ucp_ep_flush ??= $ucp_ep_flush$bind();
  return $ucp_ep_flush(ep);
}

let $ucp_worker_flush: Native | undefined;
const $ucp_worker_flush$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_flush', 'int8', ['uintptr_t']));

/**
 * `ucs_status_t ucp_worker_flush(ucp_worker_h worker)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_worker_flush_nb` instead.
 */
export function ucp_worker_flush(worker: ucp_worker_h): ucs_status_t {
  $ucp_worker_flush ??= $ucp_worker_flush$bind();
  return $ucp_worker_flush(worker);
}

let $ucp_put: Native | undefined;
const $ucp_put$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_put', 'int8', ['void *', 'void *', 'size_t', 'uint64', 'void *']));

/**
 * `ucs_status_t ucp_put(ucp_ep_h ep, const void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_put_nb` instead.
 */
export function ucp_put(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  $ucp_put ??= $ucp_put$bind();
  return $ucp_put(ep, buffer, $.uint64(length, 'ucp_put.length'), $.uint64(remote_addr, 'ucp_put.remote_addr'), rkey);
}

let $ucp_get: Native | undefined;
const $ucp_get$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_get', 'int8', ['void *', 'void *', 'size_t', 'uint64', 'void *']));

/**
 * `ucs_status_t ucp_get(ucp_ep_h ep, void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_get_nb` instead.
 */
export function ucp_get(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  $ucp_get ??= $ucp_get$bind();
  return $ucp_get(ep, buffer, $.uint64(length, 'ucp_get.length'), $.uint64(remote_addr, 'ucp_get.remote_addr'), rkey);
}

let $ucp_atomic_add32: Native | undefined;
const $ucp_atomic_add32$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_add32', 'int8', ['uintptr_t', 'uint32', 'uint64', 'uintptr_t']));

/**
 * `ucs_status_t ucp_atomic_add32(ucp_ep_h ep, uint32_t add, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_post` instead. See also `UCP_ATOMIC_POST_OP_ADD`.
 */
export function ucp_atomic_add32(ep: ucp_ep_h, add: number, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  $ucp_atomic_add32 ??= $ucp_atomic_add32$bind();
  return $ucp_atomic_add32(ep, $.uint32(add, 'ucp_atomic_add32.add'), $.uint64(remote_addr, 'ucp_atomic_add32.remote_addr'), rkey ?? 0);
}

let $ucp_atomic_add64: Native | undefined;
const $ucp_atomic_add64$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_add64', 'int8', ['uintptr_t', 'uint64', 'uint64', 'uintptr_t']));

/**
 * `ucs_status_t ucp_atomic_add64(ucp_ep_h ep, uint64_t add, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_post` instead. See also `UCP_ATOMIC_POST_OP_ADD`.
 */
export function ucp_atomic_add64(ep: ucp_ep_h, add: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  $ucp_atomic_add64 ??= $ucp_atomic_add64$bind();
  return $ucp_atomic_add64(ep, $.uint64(add, 'ucp_atomic_add64.add'), $.uint64(remote_addr, 'ucp_atomic_add64.remote_addr'), rkey ?? 0);
}

let $ucp_atomic_fadd32: Native | undefined;
const $ucp_atomic_fadd32$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_fadd32', 'int8', ['void *', 'uint32', 'uint64', 'void *', inout('uint32')]));

/**
 * `ucs_status_t ucp_atomic_fadd32(ucp_ep_h ep, uint32_t add, uint64_t remote_addr, ucp_rkey_h rkey, uint32_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_FADD`.
 */
export function ucp_atomic_fadd32(ep: ucp_ep_h, add: number, remote_addr: number | bigint, rkey: ucp_rkey_h | null, result: $.Output<number>): ucs_status_t {
  $ucp_atomic_fadd32 ??= $ucp_atomic_fadd32$bind();
  return $ucp_atomic_fadd32(ep, $.uint32(add, 'ucp_atomic_fadd32.add'), $.uint64(remote_addr, 'ucp_atomic_fadd32.remote_addr'), rkey, $.elements(result, 'uint32', 1, 'ucp_atomic_fadd32.result'));
}

let $ucp_atomic_fadd64: Native | undefined;
const $ucp_atomic_fadd64$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_fadd64', 'int8', ['void *', 'uint64', 'uint64', 'void *', inout('uint64')]));

/**
 * `ucs_status_t ucp_atomic_fadd64(ucp_ep_h ep, uint64_t add, uint64_t remote_addr, ucp_rkey_h rkey, uint64_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_FADD`.
 */
export function ucp_atomic_fadd64(ep: ucp_ep_h, add: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, result: $.Output<number | bigint>): ucs_status_t {
  $ucp_atomic_fadd64 ??= $ucp_atomic_fadd64$bind();
  const $$result: ucs_status_t = $ucp_atomic_fadd64(ep, $.uint64(add, 'ucp_atomic_fadd64.add'), $.uint64(remote_addr, 'ucp_atomic_fadd64.remote_addr'), rkey, $.elements(result, 'uint64', 1, 'ucp_atomic_fadd64.result'));
  widen(result);
  return $$result;
}

let $ucp_atomic_swap32: Native | undefined;
const $ucp_atomic_swap32$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_swap32', 'int8', ['void *', 'uint32', 'uint64', 'void *', inout('uint32')]));

/**
 * `ucs_status_t ucp_atomic_swap32(ucp_ep_h ep, uint32_t swap, uint64_t remote_addr, ucp_rkey_h rkey, uint32_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_SWAP`.
 */
export function ucp_atomic_swap32(ep: ucp_ep_h, swap: number, remote_addr: number | bigint, rkey: ucp_rkey_h | null, result: $.Output<number>): ucs_status_t {
  $ucp_atomic_swap32 ??= $ucp_atomic_swap32$bind();
  return $ucp_atomic_swap32(ep, $.uint32(swap, 'ucp_atomic_swap32.swap'), $.uint64(remote_addr, 'ucp_atomic_swap32.remote_addr'), rkey, $.elements(result, 'uint32', 1, 'ucp_atomic_swap32.result'));
}

let $ucp_atomic_swap64: Native | undefined;
const $ucp_atomic_swap64$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_swap64', 'int8', ['void *', 'uint64', 'uint64', 'void *', inout('uint64')]));

/**
 * `ucs_status_t ucp_atomic_swap64(ucp_ep_h ep, uint64_t swap, uint64_t remote_addr, ucp_rkey_h rkey, uint64_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_SWAP`.
 */
export function ucp_atomic_swap64(ep: ucp_ep_h, swap: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, result: $.Output<number | bigint>): ucs_status_t {
  $ucp_atomic_swap64 ??= $ucp_atomic_swap64$bind();
  const $$result: ucs_status_t = $ucp_atomic_swap64(ep, $.uint64(swap, 'ucp_atomic_swap64.swap'), $.uint64(remote_addr, 'ucp_atomic_swap64.remote_addr'), rkey, $.elements(result, 'uint64', 1, 'ucp_atomic_swap64.result'));
  widen(result);
  return $$result;
}

let $ucp_atomic_cswap32: Native | undefined;
const $ucp_atomic_cswap32$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_cswap32', 'int8', ['void *', 'uint32', 'uint32', 'uint64', 'void *', inout('uint32')]));

/**
 * `ucs_status_t ucp_atomic_cswap32(ucp_ep_h ep, uint32_t compare, uint32_t swap, uint64_t remote_addr, ucp_rkey_h rkey, uint32_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_CSWAP`.
 */
export function ucp_atomic_cswap32(ep: ucp_ep_h, compare: number, swap: number, remote_addr: number | bigint, rkey: ucp_rkey_h | null, result: $.Output<number>): ucs_status_t {
  $ucp_atomic_cswap32 ??= $ucp_atomic_cswap32$bind();
  return $ucp_atomic_cswap32(ep, $.uint32(compare, 'ucp_atomic_cswap32.compare'), $.uint32(swap, 'ucp_atomic_cswap32.swap'), $.uint64(remote_addr, 'ucp_atomic_cswap32.remote_addr'), rkey, $.elements(result, 'uint32', 1, 'ucp_atomic_cswap32.result'));
}

let $ucp_atomic_cswap64: Native | undefined;
const $ucp_atomic_cswap64$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_cswap64', 'int8', ['void *', 'uint64', 'uint64', 'uint64', 'void *', inout('uint64')]));

/**
 * `ucs_status_t ucp_atomic_cswap64(ucp_ep_h ep, uint64_t compare, uint64_t swap, uint64_t remote_addr, ucp_rkey_h rkey, uint64_t *result)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_fetch_nb` instead. See also `UCP_ATOMIC_FETCH_OP_CSWAP`.
 */
export function ucp_atomic_cswap64(ep: ucp_ep_h, compare: number | bigint, swap: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, result: $.Output<number | bigint>): ucs_status_t {
  $ucp_atomic_cswap64 ??= $ucp_atomic_cswap64$bind();
  const $$result: ucs_status_t = $ucp_atomic_cswap64(ep, $.uint64(compare, 'ucp_atomic_cswap64.compare'), $.uint64(swap, 'ucp_atomic_cswap64.swap'), $.uint64(remote_addr, 'ucp_atomic_cswap64.remote_addr'), rkey, $.elements(result, 'uint64', 1, 'ucp_atomic_cswap64.result'));
  widen(result);
  return $$result;
}

let $ucp_ep_modify_nb: Native | undefined;
const $ucp_ep_modify_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_modify_nb', 'intptr_t', ['void *', 'void *']));

/**
 * `ucs_status_ptr_t ucp_ep_modify_nb(ucp_ep_h ep, const ucp_ep_params_t *params)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_listener_conn_handler_t` instead. See also `ucp_listener_accept_handler_t`, `ucp_ep_h`, `ucp_ep_create`, `ucp_listener_accept_callback_t`.
 */
export function ucp_ep_modify_nb(ep: ucp_ep_h, params: Ref<ucp_ep_params_t>): ucs_status_ptr_t {
  $ucp_ep_modify_nb ??= $ucp_ep_modify_nb$bind();
  return exact($ucp_ep_modify_nb(ep, params));
}

let $ucp_worker_get_address: Native | undefined;
const $ucp_worker_get_address$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_get_address', 'int8', ['void *', inout('void *'), inout('size_t')]));

/**
 * `ucs_status_t ucp_worker_get_address(ucp_worker_h worker, ucp_address_t **address_p, size_t *address_length_p)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_worker_query` instead. See also `UCP_WORKER_ATTR_FIELD_ADDRESS`.
 */
export function ucp_worker_get_address(worker: ucp_worker_h, address_p: $.Output<PointerTo<ucp_address_t> | null>, address_length_p: $.Output<number>): ucs_status_t {
  $ucp_worker_get_address ??= $ucp_worker_get_address$bind();
  return $ucp_worker_get_address(worker, $.elements(address_p, 'pointer', 1, 'ucp_worker_get_address.address_p'), $.elements(address_length_p, 'uint64', 1, 'ucp_worker_get_address.address_length_p'));
}

let $ucp_ep_close_nb: Native | undefined;
const $ucp_ep_close_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_close_nb', 'intptr_t', ['uintptr_t', 'uint32']));

/**
 * `ucs_status_ptr_t ucp_ep_close_nb(ucp_ep_h ep, unsigned int mode)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_ep_close_nbx` instead.
 */
export function ucp_ep_close_nb(ep: ucp_ep_h, mode: number): ucs_status_ptr_t {
  $ucp_ep_close_nb ??= $ucp_ep_close_nb$bind();
  return exact($ucp_ep_close_nb(ep, $.uint32(mode, 'ucp_ep_close_nb.mode')));
}

let $ucp_ep_flush_nb: Native | undefined;
const $ucp_ep_flush_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_ep_flush_nb', 'intptr_t', ['uintptr_t', 'uint32', 'uintptr_t']));

/**
 * `ucs_status_ptr_t ucp_ep_flush_nb(ucp_ep_h ep, unsigned int flags, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_ep_flush_nbx` instead.
 */
export function ucp_ep_flush_nb(ep: ucp_ep_h, flags: number, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  $ucp_ep_flush_nb ??= $ucp_ep_flush_nb$bind();
  return exact($ucp_ep_flush_nb(ep, $.uint32(flags, 'ucp_ep_flush_nb.flags'), cb ?? 0));
}

let $ucp_worker_set_am_handler: Native | undefined;
const $ucp_worker_set_am_handler$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_set_am_handler', 'int8', ['void *', 'uint16', 'void *', 'void *', 'uint32']));

/**
 * `ucs_status_t ucp_worker_set_am_handler(ucp_worker_h worker, uint16_t id, ucp_am_callback_t cb, void *arg, uint32_t flags)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_worker_set_am_recv_handler` instead.
 */
export function ucp_worker_set_am_handler(worker: ucp_worker_h, id: number, cb: ucp_am_callback_t | null, arg: Data, flags: number): ucs_status_t {
  $ucp_worker_set_am_handler ??= $ucp_worker_set_am_handler$bind();
  return $ucp_worker_set_am_handler(worker, $.uint16(id, 'ucp_worker_set_am_handler.id'), cb, arg, $.uint32(flags, 'ucp_worker_set_am_handler.flags'));
}

let $ucp_am_send_nb: Native | undefined;
const $ucp_am_send_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_am_send_nb', 'intptr_t', ['void *', 'uint16', 'void *', 'size_t', 'uint64', 'void *', 'uint32']));

/**
 * `ucs_status_ptr_t ucp_am_send_nb(ucp_ep_h ep, uint16_t id, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_send_callback_t cb, unsigned int flags)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_am_send_nbx` instead.
 */
export function ucp_am_send_nb(ep: ucp_ep_h, id: number, buffer: Data, count: number | bigint, datatype: number | bigint, cb: ucp_send_callback_t | null, flags: number): ucs_status_ptr_t {
  $ucp_am_send_nb ??= $ucp_am_send_nb$bind();
  return exact($ucp_am_send_nb(ep, $.uint16(id, 'ucp_am_send_nb.id'), buffer, $.uint64(count, 'ucp_am_send_nb.count'), $.uint64(datatype, 'ucp_am_send_nb.datatype'), cb, $.uint32(flags, 'ucp_am_send_nb.flags')));
}

let $ucp_stream_send_nb: Native | undefined;
const $ucp_stream_send_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_stream_send_nb', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'void *', 'uint32']));

/**
 * `ucs_status_ptr_t ucp_stream_send_nb(ucp_ep_h ep, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_send_callback_t cb, unsigned int flags)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_stream_send_nbx` instead.
 */
export function ucp_stream_send_nb(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, cb: ucp_send_callback_t | null, flags: number): ucs_status_ptr_t {
  $ucp_stream_send_nb ??= $ucp_stream_send_nb$bind();
  return exact($ucp_stream_send_nb(ep, buffer, $.uint64(count, 'ucp_stream_send_nb.count'), $.uint64(datatype, 'ucp_stream_send_nb.datatype'), cb, $.uint32(flags, 'ucp_stream_send_nb.flags')));
}

let $ucp_stream_recv_nb: Native | undefined;
const $ucp_stream_recv_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_stream_recv_nb', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'void *', inout('size_t'), 'uint32']));

/**
 * `ucs_status_ptr_t ucp_stream_recv_nb(ucp_ep_h ep, void *buffer, size_t count, ucp_datatype_t datatype, ucp_stream_recv_callback_t cb, size_t *length, unsigned int flags)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_stream_recv_nbx` instead.
 */
export function ucp_stream_recv_nb(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, cb: ucp_stream_recv_callback_t | null, length: Out<number>, flags: number): ucs_status_ptr_t {
  $ucp_stream_recv_nb ??= $ucp_stream_recv_nb$bind();
  return exact($ucp_stream_recv_nb(ep, buffer, $.uint64(count, 'ucp_stream_recv_nb.count'), $.uint64(datatype, 'ucp_stream_recv_nb.datatype'), cb, $.elements(length, 'uint64', 1, 'ucp_stream_recv_nb.length'), $.uint32(flags, 'ucp_stream_recv_nb.flags')));
}

let $ucp_tag_send_nb: Native | undefined;
const $ucp_tag_send_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_send_nb', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *']));

/**
 * `ucs_status_ptr_t ucp_tag_send_nb(ucp_ep_h ep, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_send_nbx` instead.
 */
export function ucp_tag_send_nb(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  $ucp_tag_send_nb ??= $ucp_tag_send_nb$bind();
  return exact($ucp_tag_send_nb(ep, buffer, $.uint64(count, 'ucp_tag_send_nb.count'), $.uint64(datatype, 'ucp_tag_send_nb.datatype'), $.uint64(tag, 'ucp_tag_send_nb.tag'), cb));
}

let $ucp_tag_send_nbr: Native | undefined;
const $ucp_tag_send_nbr$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_send_nbr', 'int8', ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *']));

/**
 * `ucs_status_t ucp_tag_send_nbr(ucp_ep_h ep, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, void *req)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_send_nbx` instead. See also `UCP_OP_ATTR_FIELD_REQUEST`.
 */
export function ucp_tag_send_nbr(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, req: Data): ucs_status_t {
  $ucp_tag_send_nbr ??= $ucp_tag_send_nbr$bind();
  return $ucp_tag_send_nbr(ep, buffer, $.uint64(count, 'ucp_tag_send_nbr.count'), $.uint64(datatype, 'ucp_tag_send_nbr.datatype'), $.uint64(tag, 'ucp_tag_send_nbr.tag'), req);
}

let $ucp_tag_send_sync_nb: Native | undefined;
const $ucp_tag_send_sync_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_send_sync_nb', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *']));

/**
 * `ucs_status_ptr_t ucp_tag_send_sync_nb(ucp_ep_h ep, const void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_send_sync_nbx` instead.
 */
export function ucp_tag_send_sync_nb(ep: ucp_ep_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  $ucp_tag_send_sync_nb ??= $ucp_tag_send_sync_nb$bind();
  return exact($ucp_tag_send_sync_nb(ep, buffer, $.uint64(count, 'ucp_tag_send_sync_nb.count'), $.uint64(datatype, 'ucp_tag_send_sync_nb.datatype'), $.uint64(tag, 'ucp_tag_send_sync_nb.tag'), cb));
}

let $ucp_tag_recv_nb: Native | undefined;
const $ucp_tag_recv_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_recv_nb', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'uint64', 'void *']));

/**
 * `ucs_status_ptr_t ucp_tag_recv_nb(ucp_worker_h worker, void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, ucp_tag_t tag_mask, ucp_tag_recv_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_recv_nbx` instead.
 */
export function ucp_tag_recv_nb(worker: ucp_worker_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, tag_mask: number | bigint, cb: ucp_tag_recv_callback_t | null): ucs_status_ptr_t {
  $ucp_tag_recv_nb ??= $ucp_tag_recv_nb$bind();
  return exact($ucp_tag_recv_nb(worker, buffer, $.uint64(count, 'ucp_tag_recv_nb.count'), $.uint64(datatype, 'ucp_tag_recv_nb.datatype'), $.uint64(tag, 'ucp_tag_recv_nb.tag'), $.bits64(tag_mask, 'ucp_tag_recv_nb.tag_mask'), cb));
}

let $ucp_tag_recv_nbr: Native | undefined;
const $ucp_tag_recv_nbr$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_recv_nbr', 'int8', ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'uint64', 'void *']));

/**
 * `ucs_status_t ucp_tag_recv_nbr(ucp_worker_h worker, void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_t tag, ucp_tag_t tag_mask, void *req)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_recv_nbx` instead. See also `UCP_OP_ATTR_FIELD_REQUEST`.
 */
export function ucp_tag_recv_nbr(worker: ucp_worker_h, buffer: Data, count: number | bigint, datatype: number | bigint, tag: number | bigint, tag_mask: number | bigint, req: Data): ucs_status_t {
  $ucp_tag_recv_nbr ??= $ucp_tag_recv_nbr$bind();
  return $ucp_tag_recv_nbr(worker, buffer, $.uint64(count, 'ucp_tag_recv_nbr.count'), $.uint64(datatype, 'ucp_tag_recv_nbr.datatype'), $.uint64(tag, 'ucp_tag_recv_nbr.tag'), $.bits64(tag_mask, 'ucp_tag_recv_nbr.tag_mask'), req);
}

let $ucp_tag_msg_recv_nb: Native | undefined;
const $ucp_tag_msg_recv_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_tag_msg_recv_nb', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'void *', 'void *']));

/**
 * `ucs_status_ptr_t ucp_tag_msg_recv_nb(ucp_worker_h worker, void *buffer, size_t count, ucp_datatype_t datatype, ucp_tag_message_h message, ucp_tag_recv_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_tag_recv_nbx` instead.
 */
export function ucp_tag_msg_recv_nb(worker: ucp_worker_h, buffer: Data, count: number | bigint, datatype: number | bigint, message: ucp_tag_message_h | null, cb: ucp_tag_recv_callback_t | null): ucs_status_ptr_t {
  $ucp_tag_msg_recv_nb ??= $ucp_tag_msg_recv_nb$bind();
  return exact($ucp_tag_msg_recv_nb(worker, buffer, $.uint64(count, 'ucp_tag_msg_recv_nb.count'), $.uint64(datatype, 'ucp_tag_msg_recv_nb.datatype'), message, cb));
}

let $ucp_put_nbi: Native | undefined;
const $ucp_put_nbi$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_put_nbi', 'int8', ['void *', 'void *', 'size_t', 'uint64', 'void *']));

/**
 * `ucs_status_t ucp_put_nbi(ucp_ep_h ep, const void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_put_nbx` instead. See also `UCP_OP_ATTR_FIELD_CALLBACK`.
 */
export function ucp_put_nbi(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  $ucp_put_nbi ??= $ucp_put_nbi$bind();
  return $ucp_put_nbi(ep, buffer, $.uint64(length, 'ucp_put_nbi.length'), $.uint64(remote_addr, 'ucp_put_nbi.remote_addr'), rkey);
}

let $ucp_put_nb: Native | undefined;
const $ucp_put_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_put_nb', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'void *', 'void *']));

/**
 * `ucs_status_ptr_t ucp_put_nb(ucp_ep_h ep, const void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_put_nbx` instead.
 */
export function ucp_put_nb(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  $ucp_put_nb ??= $ucp_put_nb$bind();
  return exact($ucp_put_nb(ep, buffer, $.uint64(length, 'ucp_put_nb.length'), $.uint64(remote_addr, 'ucp_put_nb.remote_addr'), rkey, cb));
}

let $ucp_get_nbi: Native | undefined;
const $ucp_get_nbi$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_get_nbi', 'int8', ['void *', 'void *', 'size_t', 'uint64', 'void *']));

/**
 * `ucs_status_t ucp_get_nbi(ucp_ep_h ep, void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_get_nbx` instead. See also `UCP_OP_ATTR_FIELD_CALLBACK`.
 */
export function ucp_get_nbi(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  $ucp_get_nbi ??= $ucp_get_nbi$bind();
  return $ucp_get_nbi(ep, buffer, $.uint64(length, 'ucp_get_nbi.length'), $.uint64(remote_addr, 'ucp_get_nbi.remote_addr'), rkey);
}

let $ucp_get_nb: Native | undefined;
const $ucp_get_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_get_nb', 'intptr_t', ['void *', 'void *', 'size_t', 'uint64', 'void *', 'void *']));

/**
 * `ucs_status_ptr_t ucp_get_nb(ucp_ep_h ep, void *buffer, size_t length, uint64_t remote_addr, ucp_rkey_h rkey, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_get_nbx` instead.
 */
export function ucp_get_nb(ep: ucp_ep_h, buffer: Data, length: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  $ucp_get_nb ??= $ucp_get_nb$bind();
  return exact($ucp_get_nb(ep, buffer, $.uint64(length, 'ucp_get_nb.length'), $.uint64(remote_addr, 'ucp_get_nb.remote_addr'), rkey, cb));
}

let $ucp_atomic_post: Native | undefined;
const $ucp_atomic_post$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_post', 'int8', ['uintptr_t', 'uint32', 'uint64', 'size_t', 'uint64', 'uintptr_t']));

/**
 * `ucs_status_t ucp_atomic_post(ucp_ep_h ep, ucp_atomic_post_op_t opcode, uint64_t value, size_t op_size, uint64_t remote_addr, ucp_rkey_h rkey)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_op_nbx` instead. See also `UCP_OP_ATTR_FIELD_REPLY_BUFFER`.
 */
export function ucp_atomic_post(ep: ucp_ep_h, opcode: ucp_atomic_post_op_t, value: number | bigint, op_size: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null): ucs_status_t {
  $ucp_atomic_post ??= $ucp_atomic_post$bind();
  return $ucp_atomic_post(ep, $.uint32(opcode, 'ucp_atomic_post.opcode'), $.uint64(value, 'ucp_atomic_post.value'), $.uint64(op_size, 'ucp_atomic_post.op_size'), $.uint64(remote_addr, 'ucp_atomic_post.remote_addr'), rkey ?? 0);
}

let $ucp_atomic_fetch_nb: Native | undefined;
const $ucp_atomic_fetch_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_atomic_fetch_nb', 'intptr_t', ['void *', 'uint32', 'uint64', 'void *', 'size_t', 'uint64', 'void *', 'void *']));

/**
 * `ucs_status_ptr_t ucp_atomic_fetch_nb(ucp_ep_h ep, ucp_atomic_fetch_op_t opcode, uint64_t value, void *result, size_t op_size, uint64_t remote_addr, ucp_rkey_h rkey, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_atomic_op_nbx` instead. See also `UCP_OP_ATTR_FIELD_REPLY_BUFFER`.
 */
export function ucp_atomic_fetch_nb(ep: ucp_ep_h, opcode: ucp_atomic_fetch_op_t, value: number | bigint, result: Data, op_size: number | bigint, remote_addr: number | bigint, rkey: ucp_rkey_h | null, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  $ucp_atomic_fetch_nb ??= $ucp_atomic_fetch_nb$bind();
  return exact($ucp_atomic_fetch_nb(ep, $.uint32(opcode, 'ucp_atomic_fetch_nb.opcode'), $.uint64(value, 'ucp_atomic_fetch_nb.value'), result, $.uint64(op_size, 'ucp_atomic_fetch_nb.op_size'), $.uint64(remote_addr, 'ucp_atomic_fetch_nb.remote_addr'), rkey, cb));
}

let $ucp_worker_flush_nb: Native | undefined;
const $ucp_worker_flush_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('ucp_worker_flush_nb', 'intptr_t', ['uintptr_t', 'uint32', 'uintptr_t']));

/**
 * `ucs_status_ptr_t ucp_worker_flush_nb(ucp_worker_h worker, unsigned int flags, ucp_send_callback_t cb)`, from `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_worker_flush_nbx` instead.
 */
export function ucp_worker_flush_nb(worker: ucp_worker_h, flags: number, cb: ucp_send_callback_t | null): ucs_status_ptr_t {
  $ucp_worker_flush_nb ??= $ucp_worker_flush_nb$bind();
  return exact($ucp_worker_flush_nb(worker, $.uint32(flags, 'ucp_worker_flush_nb.flags'), cb ?? 0));
}

/** `long UCP_VERSION(long major, long minor)`, a macro of `ucp/api/ucp_version.h`. */
export function UCP_VERSION(major: number | bigint, minor: number | bigint): number {
  return exact($$bodies.UCP_VERSION($.word($.int64(major, 'UCP_VERSION.major')), $.word($.int64(minor, 'UCP_VERSION.minor'))));
}
