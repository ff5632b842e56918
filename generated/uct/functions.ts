// Written by ucx-ts generate. Do not edit.

import * as $ from '../../src/ffi/index.ts';
import * as $$bodies from '../inline/bodies.ts';
import { exact, forwarder, inout, variable } from '../../src/ffi/index.ts';
import type {
  Data,
  Forwarder,
  In,
  Native,
  Out,
  Pointer,
  PointerTo,
  Ref,
  Variable,
} from '../../src/ffi/index.ts';
import { library } from '../library.ts';
import type {
  ucs_async_context_t,
  ucs_callback_t,
  ucs_memory_type_t,
  ucs_sock_addr_t,
  ucs_status_ptr_t,
  ucs_status_t,
  ucs_thread_mode_t,
} from '../ucs/types.ts';
import { uct_ep_t, uct_iface_ops_t, uct_iface_t } from './types.ts';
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
  uct_pending_purge_callback_t,
  uct_pending_req_t,
  uct_recv_desc_t,
  uct_rkey_bundle_t,
  uct_sockaddr_accessibility_t,
  uct_tag_context_t,
  uct_tl_resource_desc_t,
  uct_unpack_callback_t,
  uct_worker_cb_id_t,
  uct_worker_h,
} from './types.ts';

/** `uct_recv_desc_t *uct_recv_desc(uct_recv_desc_t **desc)`, a macro of `uct/api/tl.h`. */
export function uct_recv_desc(desc: Out<PointerTo<uct_recv_desc_t> | null>): PointerTo<uct_recv_desc_t> | null {
  const $$frame = $.enter();
  try {
    return $.pointer($$bodies.uct_recv_desc($.lendArray($.elements(desc, 'pointer', 0, 'uct_recv_desc.desc'), 'pointer', false, 'uct_recv_desc.desc'))) as PointerTo<uct_recv_desc_t> | null;
  } finally {
    $.leave($$frame);
  }
}

let $uct_md_mem_query: Native | undefined;
const $uct_md_mem_query$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_mem_query', 'int8', ['void *', 'void *', 'size_t', 'void *']));

/** `ucs_status_t uct_md_mem_query(uct_md_h md, const void *address, size_t length, uct_md_mem_attr_t *mem_attr)`, from `uct/api/uct.h`. */
export function uct_md_mem_query(md: uct_md_h, address: Data, length: number | bigint, mem_attr: Ref<uct_md_mem_attr_t>): ucs_status_t {
  $uct_md_mem_query ??= $uct_md_mem_query$bind();
  return $uct_md_mem_query(md, address, $.uint64(length, 'uct_md_mem_query.length'), mem_attr);
}

/** From `uct/api/uct.h`. */
export const uct_alloc_method_names: Variable<string | null> = /* @__PURE__ */ variable(library, 'uct_alloc_method_names', () => ('string'));
/** From `uct/api/uct.h`. */
export const uct_device_type_names: Variable<string | null> = /* @__PURE__ */ variable(library, 'uct_device_type_names', () => ('string'));
let $uct_query_components: Native | undefined;
const $uct_query_components$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_query_components', 'int8', [inout('void *'), inout('uint32')]));

/** `ucs_status_t uct_query_components(uct_component_h **components_p, unsigned int *num_components_p)`, from `uct/api/uct.h`. */
export function uct_query_components(components_p: $.Output<PointerTo<uct_component_h> | null>, num_components_p: $.Output<number>): ucs_status_t {
  $uct_query_components ??= $uct_query_components$bind();
  return $uct_query_components($.elements(components_p, 'pointer', 1, 'uct_query_components.components_p'), $.elements(num_components_p, 'uint32', 1, 'uct_query_components.num_components_p'));
}

let $uct_release_component_list: Native | undefined;
const $uct_release_component_list$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_release_component_list', 'void', [inout('void *')]));

/** `void uct_release_component_list(uct_component_h *components)`, from `uct/api/uct.h`. */
export function uct_release_component_list(components: Out<uct_component_h | null>): void {
  $uct_release_component_list ??= $uct_release_component_list$bind();
  return $uct_release_component_list($.elements(components, 'pointer', 0, 'uct_release_component_list.components'));
}

let $uct_component_query: Native | undefined;
const $uct_component_query$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_component_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_component_query(uct_component_h component, uct_component_attr_t *component_attr)`, from `uct/api/uct.h`. */
export function uct_component_query(component: uct_component_h, component_attr: Ref<uct_component_attr_t>): ucs_status_t {
  $uct_component_query ??= $uct_component_query$bind();
  return $uct_component_query(component, component_attr);
}

let $uct_md_open: Native | undefined;
const $uct_md_open$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_open', 'int8', ['void *', 'str', 'void *', inout('void *')]));

/** `ucs_status_t uct_md_open(uct_component_h component, const char *md_name, const uct_md_config_t *config, uct_md_h *md_p)`, from `uct/api/uct.h`. */
export function uct_md_open(component: uct_component_h, md_name: string | Data, config: PointerTo<uct_md_config_t> | null, md_p: $.Output<uct_md_h | null>): ucs_status_t {
  $uct_md_open ??= $uct_md_open$bind();
  return $uct_md_open(component, $.text(md_name, 'uct_md_open.md_name'), config, $.elements(md_p, 'pointer', 1, 'uct_md_open.md_p'));
}

let $uct_md_close: Native | undefined;
const $uct_md_close$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_close', 'void', ['uintptr_t']));

/** `void uct_md_close(uct_md_h md)`, from `uct/api/uct.h`. */
export function uct_md_close(md: uct_md_h): void {
  $uct_md_close ??= $uct_md_close$bind();
  return $uct_md_close(md);
}

let $uct_md_query_tl_resources: Native | undefined;
const $uct_md_query_tl_resources$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_query_tl_resources', 'int8', ['void *', inout('void *'), inout('uint32')]));

/** `ucs_status_t uct_md_query_tl_resources(uct_md_h md, uct_tl_resource_desc_t **resources_p, unsigned int *num_resources_p)`, from `uct/api/uct.h`. */
export function uct_md_query_tl_resources(md: uct_md_h, resources_p: $.Output<PointerTo<uct_tl_resource_desc_t> | null>, num_resources_p: $.Output<number>): ucs_status_t {
  $uct_md_query_tl_resources ??= $uct_md_query_tl_resources$bind();
  return $uct_md_query_tl_resources(md, $.elements(resources_p, 'pointer', 1, 'uct_md_query_tl_resources.resources_p'), $.elements(num_resources_p, 'uint32', 1, 'uct_md_query_tl_resources.num_resources_p'));
}

let $uct_release_tl_resource_list: Native | undefined;
const $uct_release_tl_resource_list$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_release_tl_resource_list', 'void', ['void *']));

/** `void uct_release_tl_resource_list(uct_tl_resource_desc_t *resources)`, from `uct/api/uct.h`. */
export function uct_release_tl_resource_list(resources: Ref<uct_tl_resource_desc_t>): void {
  $uct_release_tl_resource_list ??= $uct_release_tl_resource_list$bind();
  return $uct_release_tl_resource_list(resources);
}

let $uct_worker_create: Native | undefined;
const $uct_worker_create$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_worker_create', 'int8', ['void *', 'uint32', inout('void *')]));

/** `ucs_status_t uct_worker_create(ucs_async_context_t *async, ucs_thread_mode_t thread_mode, uct_worker_h *worker_p)`, from `uct/api/uct.h`. */
export function uct_worker_create(async: PointerTo<ucs_async_context_t>, thread_mode: ucs_thread_mode_t, worker_p: $.Output<uct_worker_h | null>): ucs_status_t {
  $uct_worker_create ??= $uct_worker_create$bind();
  return $uct_worker_create(async, $.uint32(thread_mode, 'uct_worker_create.thread_mode'), $.elements(worker_p, 'pointer', 1, 'uct_worker_create.worker_p'));
}

let $uct_worker_destroy: Native | undefined;
const $uct_worker_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_worker_destroy', 'void', ['uintptr_t']));

/** `void uct_worker_destroy(uct_worker_h worker)`, from `uct/api/uct.h`. */
export function uct_worker_destroy(worker: uct_worker_h): void {
  $uct_worker_destroy ??= $uct_worker_destroy$bind();
  return $uct_worker_destroy(worker);
}

let $uct_worker_progress_register_safe: Native | undefined;
const $uct_worker_progress_register_safe$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_worker_progress_register_safe', 'void', ['void *', 'void *', 'void *', 'uint32', inout('int32')]));

/** `void uct_worker_progress_register_safe(uct_worker_h worker, ucs_callback_t func, void *arg, unsigned int flags, uct_worker_cb_id_t *id_p)`, from `uct/api/uct.h`. */
export function uct_worker_progress_register_safe(worker: uct_worker_h, func: ucs_callback_t | null, arg: Data, flags: number, id_p: Out<uct_worker_cb_id_t>): void {
  $uct_worker_progress_register_safe ??= $uct_worker_progress_register_safe$bind();
  return $uct_worker_progress_register_safe(worker, func, arg, $.uint32(flags, 'uct_worker_progress_register_safe.flags'), $.elements(id_p, 'int32', 0, 'uct_worker_progress_register_safe.id_p'));
}

let $uct_worker_progress_unregister_safe: Native | undefined;
const $uct_worker_progress_unregister_safe$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_worker_progress_unregister_safe', 'void', ['void *', inout('int32')]));

/** `void uct_worker_progress_unregister_safe(uct_worker_h worker, uct_worker_cb_id_t *id_p)`, from `uct/api/uct.h`. */
export function uct_worker_progress_unregister_safe(worker: uct_worker_h, id_p: Out<uct_worker_cb_id_t>): void {
  $uct_worker_progress_unregister_safe ??= $uct_worker_progress_unregister_safe$bind();
  return $uct_worker_progress_unregister_safe(worker, $.elements(id_p, 'int32', 0, 'uct_worker_progress_unregister_safe.id_p'));
}

let $uct_md_iface_config_read: Native | undefined;
const $uct_md_iface_config_read$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_iface_config_read', 'int8', ['void *', 'str', 'str', 'str', inout('void *')]));

/** `ucs_status_t uct_md_iface_config_read(uct_md_h md, const char *tl_name, const char *env_prefix, const char *filename, uct_iface_config_t **config_p)`, from `uct/api/uct.h`. */
export function uct_md_iface_config_read(md: uct_md_h, tl_name: string | Data, env_prefix: string | Data, filename: string | Data, config_p: $.Output<PointerTo<uct_iface_config_t> | null>): ucs_status_t {
  $uct_md_iface_config_read ??= $uct_md_iface_config_read$bind();
  return $uct_md_iface_config_read(md, $.text(tl_name, 'uct_md_iface_config_read.tl_name'), $.text(env_prefix, 'uct_md_iface_config_read.env_prefix'), $.text(filename, 'uct_md_iface_config_read.filename'), $.elements(config_p, 'pointer', 1, 'uct_md_iface_config_read.config_p'));
}

let $uct_config_release: Native | undefined;
const $uct_config_release$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_config_release', 'void', ['void *']));

/** `void uct_config_release(void *config)`, from `uct/api/uct.h`. */
export function uct_config_release(config: Data): void {
  $uct_config_release ??= $uct_config_release$bind();
  return $uct_config_release(config);
}

let $uct_config_get: Native | undefined;
const $uct_config_get$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_config_get', 'int8', ['void *', 'str', 'void *', 'size_t']));

/** `ucs_status_t uct_config_get(void *config, const char *name, char *value, size_t max)`, from `uct/api/uct.h`. */
export function uct_config_get(config: Data, name: string | Data, value: Data, max: number | bigint): ucs_status_t {
  $uct_config_get ??= $uct_config_get$bind();
  return $uct_config_get(config, $.text(name, 'uct_config_get.name'), value, $.uint64(max, 'uct_config_get.max'));
}

let $uct_config_modify: Native | undefined;
const $uct_config_modify$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_config_modify', 'int8', ['void *', 'str', 'str']));

/** `ucs_status_t uct_config_modify(void *config, const char *name, const char *value)`, from `uct/api/uct.h`. */
export function uct_config_modify(config: Data, name: string | Data, value: string | Data): ucs_status_t {
  $uct_config_modify ??= $uct_config_modify$bind();
  return $uct_config_modify(config, $.text(name, 'uct_config_modify.name'), $.text(value, 'uct_config_modify.value'));
}

let $uct_iface_open: Native | undefined;
const $uct_iface_open$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_open', 'int8', ['void *', 'void *', 'void *', 'void *', inout('void *')]));

/** `ucs_status_t uct_iface_open(uct_md_h md, uct_worker_h worker, const uct_iface_params_t *params, const uct_iface_config_t *config, uct_iface_h *iface_p)`, from `uct/api/uct.h`. */
export function uct_iface_open(md: uct_md_h, worker: uct_worker_h | null, params: Ref<uct_iface_params_t>, config: PointerTo<uct_iface_config_t> | null, iface_p: $.Output<uct_iface_h | null>): ucs_status_t {
  $uct_iface_open ??= $uct_iface_open$bind();
  return $uct_iface_open(md, worker, params, config, $.elements(iface_p, 'pointer', 1, 'uct_iface_open.iface_p'));
}

let $uct_iface_close: Native | undefined;
const $uct_iface_close$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_close', 'void', ['uintptr_t']));

/** `void uct_iface_close(uct_iface_h iface)`, from `uct/api/uct.h`. */
export function uct_iface_close(iface: uct_iface_h): void {
  $uct_iface_close ??= $uct_iface_close$bind();
  return $uct_iface_close(iface);
}

let $uct_iface_query: Native | undefined;
const $uct_iface_query$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_iface_query(uct_iface_h iface, uct_iface_attr_t *iface_attr)`, from `uct/api/uct.h`. */
export function uct_iface_query(iface: uct_iface_h, iface_attr: Ref<uct_iface_attr_t>): ucs_status_t {
  $uct_iface_query ??= $uct_iface_query$bind();
  return $uct_iface_query(iface, iface_attr);
}

let $uct_iface_get_device_address: Native | undefined;
const $uct_iface_get_device_address$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_get_device_address', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_iface_get_device_address(uct_iface_h iface, uct_device_addr_t *addr)`, from `uct/api/uct.h`. */
export function uct_iface_get_device_address(iface: uct_iface_h, addr: Ref<uct_device_addr_t>): ucs_status_t {
  $uct_iface_get_device_address ??= $uct_iface_get_device_address$bind();
  return $uct_iface_get_device_address(iface, addr);
}

let $uct_iface_get_address: Native | undefined;
const $uct_iface_get_address$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_get_address', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_iface_get_address(uct_iface_h iface, uct_iface_addr_t *addr)`, from `uct/api/uct.h`. */
export function uct_iface_get_address(iface: uct_iface_h, addr: Ref<uct_iface_addr_t>): ucs_status_t {
  $uct_iface_get_address ??= $uct_iface_get_address$bind();
  return $uct_iface_get_address(iface, addr);
}

let $uct_iface_is_reachable: Native | undefined;
const $uct_iface_is_reachable$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_is_reachable', 'int32', ['void *', 'void *', 'void *']));

/** `int uct_iface_is_reachable(const uct_iface_h iface, const uct_device_addr_t *dev_addr, const uct_iface_addr_t *iface_addr)`, from `uct/api/uct.h`. */
export function uct_iface_is_reachable(iface: uct_iface_h, dev_addr: Ref<uct_device_addr_t>, iface_addr: Ref<uct_iface_addr_t>): number {
  $uct_iface_is_reachable ??= $uct_iface_is_reachable$bind();
  return $uct_iface_is_reachable(iface, dev_addr, iface_addr);
}

let $uct_ep_check: Native | undefined;
const $uct_ep_check$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_ep_check', 'int8', ['void *', 'uint32', 'void *']));

/** `ucs_status_t uct_ep_check(const uct_ep_h ep, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_check(ep: uct_ep_h, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_check ??= $uct_ep_check$bind();
  return $uct_ep_check(ep, $.uint32(flags, 'uct_ep_check.flags'), comp);
}

let $uct_iface_event_fd_get: Native | undefined;
const $uct_iface_event_fd_get$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_event_fd_get', 'int8', ['void *', inout('int32')]));

/** `ucs_status_t uct_iface_event_fd_get(uct_iface_h iface, int *fd_p)`, from `uct/api/uct.h`. */
export function uct_iface_event_fd_get(iface: uct_iface_h, fd_p: $.Output<number>): ucs_status_t {
  $uct_iface_event_fd_get ??= $uct_iface_event_fd_get$bind();
  return $uct_iface_event_fd_get(iface, $.elements(fd_p, 'int32', 1, 'uct_iface_event_fd_get.fd_p'));
}

let $uct_iface_event_arm: Native | undefined;
const $uct_iface_event_arm$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_event_arm', 'int8', ['uintptr_t', 'uint32']));

/** `ucs_status_t uct_iface_event_arm(uct_iface_h iface, unsigned int events)`, from `uct/api/uct.h`. */
export function uct_iface_event_arm(iface: uct_iface_h, events: number): ucs_status_t {
  $uct_iface_event_arm ??= $uct_iface_event_arm$bind();
  return $uct_iface_event_arm(iface, $.uint32(events, 'uct_iface_event_arm.events'));
}

let $uct_iface_mem_alloc: Native | undefined;
const $uct_iface_mem_alloc$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_mem_alloc', 'int8', ['void *', 'size_t', 'uint32', 'str', 'void *']));

/** `ucs_status_t uct_iface_mem_alloc(uct_iface_h iface, size_t length, unsigned int flags, const char *name, uct_allocated_memory_t *mem)`, from `uct/api/uct.h`. */
export function uct_iface_mem_alloc(iface: uct_iface_h, length: number | bigint, flags: number, name: string | Data, mem: Ref<uct_allocated_memory_t>): ucs_status_t {
  $uct_iface_mem_alloc ??= $uct_iface_mem_alloc$bind();
  return $uct_iface_mem_alloc(iface, $.uint64(length, 'uct_iface_mem_alloc.length'), $.uint32(flags, 'uct_iface_mem_alloc.flags'), $.text(name, 'uct_iface_mem_alloc.name'), mem);
}

let $uct_iface_mem_free: Native | undefined;
const $uct_iface_mem_free$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_mem_free', 'void', ['void *']));

/** `void uct_iface_mem_free(const uct_allocated_memory_t *mem)`, from `uct/api/uct.h`. */
export function uct_iface_mem_free(mem: Ref<uct_allocated_memory_t>): void {
  $uct_iface_mem_free ??= $uct_iface_mem_free$bind();
  return $uct_iface_mem_free(mem);
}

let $uct_iface_set_am_handler: Native | undefined;
const $uct_iface_set_am_handler$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_set_am_handler', 'int8', ['void *', 'uint8', 'void *', 'void *', 'uint32']));

/** `ucs_status_t uct_iface_set_am_handler(uct_iface_h iface, uint8_t id, uct_am_callback_t cb, void *arg, uint32_t flags)`, from `uct/api/uct.h`. */
export function uct_iface_set_am_handler(iface: uct_iface_h, id: number, cb: uct_am_callback_t | null, arg: Data, flags: number): ucs_status_t {
  $uct_iface_set_am_handler ??= $uct_iface_set_am_handler$bind();
  return $uct_iface_set_am_handler(iface, $.uint8(id, 'uct_iface_set_am_handler.id'), cb, arg, $.uint32(flags, 'uct_iface_set_am_handler.flags'));
}

let $uct_iface_set_am_tracer: Native | undefined;
const $uct_iface_set_am_tracer$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_set_am_tracer', 'int8', ['void *', 'void *', 'void *']));

/** `ucs_status_t uct_iface_set_am_tracer(uct_iface_h iface, uct_am_tracer_t tracer, void *arg)`, from `uct/api/uct.h`. */
export function uct_iface_set_am_tracer(iface: uct_iface_h, tracer: uct_am_tracer_t | null, arg: Data): ucs_status_t {
  $uct_iface_set_am_tracer ??= $uct_iface_set_am_tracer$bind();
  return $uct_iface_set_am_tracer(iface, tracer, arg);
}

let $uct_iface_accept: Native | undefined;
const $uct_iface_accept$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_accept', 'int8', ['uintptr_t', 'uintptr_t']));

/** `ucs_status_t uct_iface_accept(uct_iface_h iface, uct_conn_request_h conn_request)`, from `uct/api/uct.h`. */
export function uct_iface_accept(iface: uct_iface_h, conn_request: uct_conn_request_h | null): ucs_status_t {
  $uct_iface_accept ??= $uct_iface_accept$bind();
  return $uct_iface_accept(iface, conn_request ?? 0);
}

let $uct_iface_reject: Native | undefined;
const $uct_iface_reject$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_iface_reject', 'int8', ['uintptr_t', 'uintptr_t']));

/** `ucs_status_t uct_iface_reject(uct_iface_h iface, uct_conn_request_h conn_request)`, from `uct/api/uct.h`. */
export function uct_iface_reject(iface: uct_iface_h, conn_request: uct_conn_request_h | null): ucs_status_t {
  $uct_iface_reject ??= $uct_iface_reject$bind();
  return $uct_iface_reject(iface, conn_request ?? 0);
}

let $uct_ep_create: Native | undefined;
const $uct_ep_create$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_ep_create', 'int8', ['void *', inout('void *')]));

/** `ucs_status_t uct_ep_create(const uct_ep_params_t *params, uct_ep_h *ep_p)`, from `uct/api/uct.h`. */
export function uct_ep_create(params: Ref<uct_ep_params_t>, ep_p: $.Output<uct_ep_h | null>): ucs_status_t {
  $uct_ep_create ??= $uct_ep_create$bind();
  return $uct_ep_create(params, $.elements(ep_p, 'pointer', 1, 'uct_ep_create.ep_p'));
}

let $uct_ep_connect: Native | undefined;
const $uct_ep_connect$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_ep_connect', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_ep_connect(uct_ep_h ep, const uct_ep_connect_params_t *params)`, from `uct/api/uct.h`. */
export function uct_ep_connect(ep: uct_ep_h, params: Ref<uct_ep_connect_params_t>): ucs_status_t {
  $uct_ep_connect ??= $uct_ep_connect$bind();
  return $uct_ep_connect(ep, params);
}

let $uct_ep_disconnect: Native | undefined;
const $uct_ep_disconnect$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_ep_disconnect', 'int8', ['uintptr_t', 'uint32']));

/** `ucs_status_t uct_ep_disconnect(uct_ep_h ep, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_disconnect(ep: uct_ep_h, flags: number): ucs_status_t {
  $uct_ep_disconnect ??= $uct_ep_disconnect$bind();
  return $uct_ep_disconnect(ep, $.uint32(flags, 'uct_ep_disconnect.flags'));
}

let $uct_ep_destroy: Native | undefined;
const $uct_ep_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_ep_destroy', 'void', ['uintptr_t']));

/** `void uct_ep_destroy(uct_ep_h ep)`, from `uct/api/uct.h`. */
export function uct_ep_destroy(ep: uct_ep_h): void {
  $uct_ep_destroy ??= $uct_ep_destroy$bind();
  return $uct_ep_destroy(ep);
}

let $uct_ep_get_address: Native | undefined;
const $uct_ep_get_address$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_ep_get_address', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_ep_get_address(uct_ep_h ep, uct_ep_addr_t *addr)`, from `uct/api/uct.h`. */
export function uct_ep_get_address(ep: uct_ep_h, addr: Ref<uct_ep_addr_t>): ucs_status_t {
  $uct_ep_get_address ??= $uct_ep_get_address$bind();
  return $uct_ep_get_address(ep, addr);
}

let $uct_ep_connect_to_ep: Native | undefined;
const $uct_ep_connect_to_ep$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_ep_connect_to_ep', 'int8', ['void *', 'void *', 'void *']));

/** `ucs_status_t uct_ep_connect_to_ep(uct_ep_h ep, const uct_device_addr_t *dev_addr, const uct_ep_addr_t *ep_addr)`, from `uct/api/uct.h`. */
export function uct_ep_connect_to_ep(ep: uct_ep_h, dev_addr: Ref<uct_device_addr_t>, ep_addr: Ref<uct_ep_addr_t>): ucs_status_t {
  $uct_ep_connect_to_ep ??= $uct_ep_connect_to_ep$bind();
  return $uct_ep_connect_to_ep(ep, dev_addr, ep_addr);
}

let $uct_md_query: Native | undefined;
const $uct_md_query$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_md_query(uct_md_h md, uct_md_attr_t *md_attr)`, from `uct/api/uct.h`. */
export function uct_md_query(md: uct_md_h, md_attr: Ref<uct_md_attr_t>): ucs_status_t {
  $uct_md_query ??= $uct_md_query$bind();
  return $uct_md_query(md, md_attr);
}

let $uct_md_mem_advise: Native | undefined;
const $uct_md_mem_advise$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_mem_advise', 'int8', ['void *', 'void *', 'void *', 'size_t', 'uint32']));

/** `ucs_status_t uct_md_mem_advise(uct_md_h md, uct_mem_h memh, void *addr, size_t length, uct_mem_advice_t advice)`, from `uct/api/uct.h`. */
export function uct_md_mem_advise(md: uct_md_h, memh: uct_mem_h | null, addr: Data, length: number | bigint, advice: uct_mem_advice_t): ucs_status_t {
  $uct_md_mem_advise ??= $uct_md_mem_advise$bind();
  return $uct_md_mem_advise(md, memh, addr, $.uint64(length, 'uct_md_mem_advise.length'), $.uint32(advice, 'uct_md_mem_advise.advice'));
}

let $uct_md_mem_reg: Native | undefined;
const $uct_md_mem_reg$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_mem_reg', 'int8', ['void *', 'void *', 'size_t', 'uint32', inout('void *')]));

/** `ucs_status_t uct_md_mem_reg(uct_md_h md, void *address, size_t length, unsigned int flags, uct_mem_h *memh_p)`, from `uct/api/uct.h`. */
export function uct_md_mem_reg(md: uct_md_h, address: Data, length: number | bigint, flags: number, memh_p: $.Output<uct_mem_h | null>): ucs_status_t {
  $uct_md_mem_reg ??= $uct_md_mem_reg$bind();
  return $uct_md_mem_reg(md, address, $.uint64(length, 'uct_md_mem_reg.length'), $.uint32(flags, 'uct_md_mem_reg.flags'), $.elements(memh_p, 'pointer', 1, 'uct_md_mem_reg.memh_p'));
}

let $uct_md_mem_dereg: Native | undefined;
const $uct_md_mem_dereg$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_mem_dereg', 'int8', ['uintptr_t', 'uintptr_t']));

/** `ucs_status_t uct_md_mem_dereg(uct_md_h md, uct_mem_h memh)`, from `uct/api/uct.h`. */
export function uct_md_mem_dereg(md: uct_md_h, memh: uct_mem_h | null): ucs_status_t {
  $uct_md_mem_dereg ??= $uct_md_mem_dereg$bind();
  return $uct_md_mem_dereg(md, memh ?? 0);
}

let $uct_md_detect_memory_type: Native | undefined;
const $uct_md_detect_memory_type$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_detect_memory_type', 'int8', ['void *', 'void *', 'size_t', inout('uint32')]));

/** `ucs_status_t uct_md_detect_memory_type(uct_md_h md, const void *addr, size_t length, ucs_memory_type_t *mem_type_p)`, from `uct/api/uct.h`. */
export function uct_md_detect_memory_type(md: uct_md_h, addr: Data, length: number | bigint, mem_type_p: $.Output<ucs_memory_type_t>): ucs_status_t {
  $uct_md_detect_memory_type ??= $uct_md_detect_memory_type$bind();
  return $uct_md_detect_memory_type(md, addr, $.uint64(length, 'uct_md_detect_memory_type.length'), $.elements(mem_type_p, 'uint32', 1, 'uct_md_detect_memory_type.mem_type_p'));
}

let $uct_mem_alloc: Native | undefined;
const $uct_mem_alloc$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_mem_alloc', 'int8', ['size_t', 'uint32 *', 'uint32', 'void *', 'void *']));

/** `ucs_status_t uct_mem_alloc(size_t length, const uct_alloc_method_t *methods, unsigned int num_methods, const uct_mem_alloc_params_t *params, uct_allocated_memory_t *mem)`, from `uct/api/uct.h`. */
export function uct_mem_alloc(length: number | bigint, methods: In<uct_alloc_method_t>, num_methods: number, params: Ref<uct_mem_alloc_params_t>, mem: Ref<uct_allocated_memory_t>): ucs_status_t {
  $uct_mem_alloc ??= $uct_mem_alloc$bind();
  return $uct_mem_alloc($.uint64(length, 'uct_mem_alloc.length'), $.elements(methods, 'uint32', 0, 'uct_mem_alloc.methods'), $.uint32(num_methods, 'uct_mem_alloc.num_methods'), params, mem);
}

let $uct_mem_free: Native | undefined;
const $uct_mem_free$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_mem_free', 'int8', ['void *']));

/** `ucs_status_t uct_mem_free(const uct_allocated_memory_t *mem)`, from `uct/api/uct.h`. */
export function uct_mem_free(mem: Ref<uct_allocated_memory_t>): ucs_status_t {
  $uct_mem_free ??= $uct_mem_free$bind();
  return $uct_mem_free(mem);
}

let $uct_md_config_read: Native | undefined;
const $uct_md_config_read$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_config_read', 'int8', ['void *', 'str', 'str', inout('void *')]));

/** `ucs_status_t uct_md_config_read(uct_component_h component, const char *env_prefix, const char *filename, uct_md_config_t **config_p)`, from `uct/api/uct.h`. */
export function uct_md_config_read(component: uct_component_h, env_prefix: string | Data, filename: string | Data, config_p: $.Output<PointerTo<uct_md_config_t> | null>): ucs_status_t {
  $uct_md_config_read ??= $uct_md_config_read$bind();
  return $uct_md_config_read(component, $.text(env_prefix, 'uct_md_config_read.env_prefix'), $.text(filename, 'uct_md_config_read.filename'), $.elements(config_p, 'pointer', 1, 'uct_md_config_read.config_p'));
}

let $uct_md_is_sockaddr_accessible: Native | undefined;
const $uct_md_is_sockaddr_accessible$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_is_sockaddr_accessible', 'int32', ['void *', 'void *', 'uint32']));

/** `int uct_md_is_sockaddr_accessible(uct_md_h md, const ucs_sock_addr_t *sockaddr, uct_sockaddr_accessibility_t mode)`, from `uct/api/uct.h`. */
export function uct_md_is_sockaddr_accessible(md: uct_md_h, sockaddr: Ref<ucs_sock_addr_t>, mode: uct_sockaddr_accessibility_t): number {
  $uct_md_is_sockaddr_accessible ??= $uct_md_is_sockaddr_accessible$bind();
  return $uct_md_is_sockaddr_accessible(md, sockaddr, $.uint32(mode, 'uct_md_is_sockaddr_accessible.mode'));
}

let $uct_md_mkey_pack: Native | undefined;
const $uct_md_mkey_pack$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_md_mkey_pack', 'int8', ['void *', 'void *', 'void *']));

/** `ucs_status_t uct_md_mkey_pack(uct_md_h md, uct_mem_h memh, void *rkey_buffer)`, from `uct/api/uct.h`. */
export function uct_md_mkey_pack(md: uct_md_h, memh: uct_mem_h | null, rkey_buffer: Data): ucs_status_t {
  $uct_md_mkey_pack ??= $uct_md_mkey_pack$bind();
  return $uct_md_mkey_pack(md, memh, rkey_buffer);
}

let $uct_rkey_unpack: Native | undefined;
const $uct_rkey_unpack$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_rkey_unpack', 'int8', ['void *', 'void *', 'void *']));

/** `ucs_status_t uct_rkey_unpack(uct_component_h component, const void *rkey_buffer, uct_rkey_bundle_t *rkey_ob)`, from `uct/api/uct.h`. */
export function uct_rkey_unpack(component: uct_component_h, rkey_buffer: Data, rkey_ob: Ref<uct_rkey_bundle_t>): ucs_status_t {
  $uct_rkey_unpack ??= $uct_rkey_unpack$bind();
  return $uct_rkey_unpack(component, rkey_buffer, rkey_ob);
}

let $uct_rkey_ptr: Native | undefined;
const $uct_rkey_ptr$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_rkey_ptr', 'int8', ['void *', 'void *', 'uint64', inout('void *')]));

/** `ucs_status_t uct_rkey_ptr(uct_component_h component, uct_rkey_bundle_t *rkey_ob, uint64_t remote_addr, void **addr_p)`, from `uct/api/uct.h`. */
export function uct_rkey_ptr(component: uct_component_h, rkey_ob: Ref<uct_rkey_bundle_t>, remote_addr: number | bigint, addr_p: $.Output<Pointer | null>): ucs_status_t {
  $uct_rkey_ptr ??= $uct_rkey_ptr$bind();
  return $uct_rkey_ptr(component, rkey_ob, $.uint64(remote_addr, 'uct_rkey_ptr.remote_addr'), $.elements(addr_p, 'pointer', 1, 'uct_rkey_ptr.addr_p'));
}

let $uct_rkey_release: Native | undefined;
const $uct_rkey_release$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_rkey_release', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_rkey_release(uct_component_h component, const uct_rkey_bundle_t *rkey_ob)`, from `uct/api/uct.h`. */
export function uct_rkey_release(component: uct_component_h, rkey_ob: Ref<uct_rkey_bundle_t>): ucs_status_t {
  $uct_rkey_release ??= $uct_rkey_release$bind();
  return $uct_rkey_release(component, rkey_ob);
}

/** `unsigned int uct_worker_progress(uct_worker_h worker)`, from `uct/api/uct.h`. */
export function uct_worker_progress(worker: uct_worker_h): number {
  return $$bodies.uct_worker_progress($.subject(worker, 'uct_worker_progress'));
}

let $uct_iface_flush: Forwarder | undefined;
const $uct_iface_flush$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_iface_flush', [uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.iface_flush], 'int8', ['void *', 'uint32', 'void *']));

/** `ucs_status_t uct_iface_flush(uct_iface_h iface, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_iface_flush(iface: uct_iface_h, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_iface_flush ??= $uct_iface_flush$bind();
  return $uct_iface_flush(iface)(iface, $.uint32(flags, 'uct_iface_flush.flags'), comp);
}

let $uct_iface_fence: Forwarder | undefined;
const $uct_iface_fence$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_iface_fence', [uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.iface_fence], 'int8', ['uintptr_t', 'uint32']));

/** `ucs_status_t uct_iface_fence(uct_iface_h iface, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_iface_fence(iface: uct_iface_h, flags: number): ucs_status_t {
  $uct_iface_fence ??= $uct_iface_fence$bind();
  return $uct_iface_fence(iface)(iface, $.uint32(flags, 'uct_iface_fence.flags'));
}

/** `void uct_iface_release_desc(void *desc)`, from `uct/api/uct.h`. */
export function uct_iface_release_desc(desc: Data): void {
  const $$frame = $.enter();
  try {
    return $$bodies.uct_iface_release_desc($.lend(desc, 'uct_iface_release_desc.desc'));
  } finally {
    $.leave($$frame);
  }
}

let $uct_ep_put_short: Forwarder | undefined;
const $uct_ep_put_short$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_put_short', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_put_short], 'int8', ['void *', 'void *', 'uint32', 'uint64', 'uint64']));

/** `ucs_status_t uct_ep_put_short(uct_ep_h ep, const void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_put_short(ep: uct_ep_h, buffer: Data, length: number, remote_addr: number | bigint, rkey: number | bigint): ucs_status_t {
  $uct_ep_put_short ??= $uct_ep_put_short$bind();
  return $uct_ep_put_short(ep)(ep, buffer, $.uint32(length, 'uct_ep_put_short.length'), $.uint64(remote_addr, 'uct_ep_put_short.remote_addr'), $.uint64(rkey, 'uct_ep_put_short.rkey'));
}

let $uct_ep_put_bcopy: Forwarder | undefined;
const $uct_ep_put_bcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_put_bcopy', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_put_bcopy], 'intptr_t', ['void *', 'void *', 'void *', 'uint64', 'uint64']));

/** `ssize_t uct_ep_put_bcopy(uct_ep_h ep, uct_pack_callback_t pack_cb, void *arg, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_put_bcopy(ep: uct_ep_h, pack_cb: uct_pack_callback_t | null, arg: Data, remote_addr: number | bigint, rkey: number | bigint): number {
  $uct_ep_put_bcopy ??= $uct_ep_put_bcopy$bind();
  return exact($uct_ep_put_bcopy(ep)(ep, pack_cb, arg, $.uint64(remote_addr, 'uct_ep_put_bcopy.remote_addr'), $.uint64(rkey, 'uct_ep_put_bcopy.rkey')));
}

let $uct_ep_put_zcopy: Forwarder | undefined;
const $uct_ep_put_zcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_put_zcopy', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_put_zcopy], 'int8', ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *']));

/** `ucs_status_t uct_ep_put_zcopy(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_put_zcopy(ep: uct_ep_h, iov: Ref<uct_iov_t>, iovcnt: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_put_zcopy ??= $uct_ep_put_zcopy$bind();
  return $uct_ep_put_zcopy(ep)(ep, iov, $.uint64(iovcnt, 'uct_ep_put_zcopy.iovcnt'), $.uint64(remote_addr, 'uct_ep_put_zcopy.remote_addr'), $.uint64(rkey, 'uct_ep_put_zcopy.rkey'), comp);
}

let $uct_ep_get_short: Forwarder | undefined;
const $uct_ep_get_short$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_get_short', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_get_short], 'int8', ['void *', 'void *', 'uint32', 'uint64', 'uint64']));

/** `ucs_status_t uct_ep_get_short(uct_ep_h ep, void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_get_short(ep: uct_ep_h, buffer: Data, length: number, remote_addr: number | bigint, rkey: number | bigint): ucs_status_t {
  $uct_ep_get_short ??= $uct_ep_get_short$bind();
  return $uct_ep_get_short(ep)(ep, buffer, $.uint32(length, 'uct_ep_get_short.length'), $.uint64(remote_addr, 'uct_ep_get_short.remote_addr'), $.uint64(rkey, 'uct_ep_get_short.rkey'));
}

let $uct_ep_get_bcopy: Forwarder | undefined;
const $uct_ep_get_bcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_get_bcopy', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_get_bcopy], 'int8', ['void *', 'void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *']));

/** `ucs_status_t uct_ep_get_bcopy(uct_ep_h ep, uct_unpack_callback_t unpack_cb, void *arg, size_t length, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_get_bcopy(ep: uct_ep_h, unpack_cb: uct_unpack_callback_t | null, arg: Data, length: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_get_bcopy ??= $uct_ep_get_bcopy$bind();
  return $uct_ep_get_bcopy(ep)(ep, unpack_cb, arg, $.uint64(length, 'uct_ep_get_bcopy.length'), $.uint64(remote_addr, 'uct_ep_get_bcopy.remote_addr'), $.uint64(rkey, 'uct_ep_get_bcopy.rkey'), comp);
}

let $uct_ep_get_zcopy: Forwarder | undefined;
const $uct_ep_get_zcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_get_zcopy', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_get_zcopy], 'int8', ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *']));

/** `ucs_status_t uct_ep_get_zcopy(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_get_zcopy(ep: uct_ep_h, iov: Ref<uct_iov_t>, iovcnt: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_get_zcopy ??= $uct_ep_get_zcopy$bind();
  return $uct_ep_get_zcopy(ep)(ep, iov, $.uint64(iovcnt, 'uct_ep_get_zcopy.iovcnt'), $.uint64(remote_addr, 'uct_ep_get_zcopy.remote_addr'), $.uint64(rkey, 'uct_ep_get_zcopy.rkey'), comp);
}

let $uct_ep_am_short: Forwarder | undefined;
const $uct_ep_am_short$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_am_short', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_am_short], 'int8', ['void *', 'uint8', 'uint64', 'void *', 'uint32']));

/** `ucs_status_t uct_ep_am_short(uct_ep_h ep, uint8_t id, uint64_t header, const void *payload, unsigned int length)`, from `uct/api/uct.h`. */
export function uct_ep_am_short(ep: uct_ep_h, id: number, header: number | bigint, payload: Data, length: number): ucs_status_t {
  $uct_ep_am_short ??= $uct_ep_am_short$bind();
  return $uct_ep_am_short(ep)(ep, $.uint8(id, 'uct_ep_am_short.id'), $.uint64(header, 'uct_ep_am_short.header'), payload, $.uint32(length, 'uct_ep_am_short.length'));
}

let $uct_ep_am_short_iov: Forwarder | undefined;
const $uct_ep_am_short_iov$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_am_short_iov', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_am_short_iov], 'int8', ['void *', 'uint8', 'void *', 'size_t']));

/** `ucs_status_t uct_ep_am_short_iov(uct_ep_h ep, uint8_t id, const uct_iov_t *iov, size_t iovcnt)`, from `uct/api/uct.h`. */
export function uct_ep_am_short_iov(ep: uct_ep_h, id: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint): ucs_status_t {
  $uct_ep_am_short_iov ??= $uct_ep_am_short_iov$bind();
  return $uct_ep_am_short_iov(ep)(ep, $.uint8(id, 'uct_ep_am_short_iov.id'), iov, $.uint64(iovcnt, 'uct_ep_am_short_iov.iovcnt'));
}

let $uct_ep_am_bcopy: Forwarder | undefined;
const $uct_ep_am_bcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_am_bcopy', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_am_bcopy], 'intptr_t', ['void *', 'uint8', 'void *', 'void *', 'uint32']));

/** `ssize_t uct_ep_am_bcopy(uct_ep_h ep, uint8_t id, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_am_bcopy(ep: uct_ep_h, id: number, pack_cb: uct_pack_callback_t | null, arg: Data, flags: number): number {
  $uct_ep_am_bcopy ??= $uct_ep_am_bcopy$bind();
  return exact($uct_ep_am_bcopy(ep)(ep, $.uint8(id, 'uct_ep_am_bcopy.id'), pack_cb, arg, $.uint32(flags, 'uct_ep_am_bcopy.flags')));
}

let $uct_ep_am_zcopy: Forwarder | undefined;
const $uct_ep_am_zcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_am_zcopy', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_am_zcopy], 'int8', ['void *', 'uint8', 'void *', 'uint32', 'void *', 'size_t', 'uint32', 'void *']));

/** `ucs_status_t uct_ep_am_zcopy(uct_ep_h ep, uint8_t id, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_am_zcopy(ep: uct_ep_h, id: number, header: Data, header_length: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_am_zcopy ??= $uct_ep_am_zcopy$bind();
  return $uct_ep_am_zcopy(ep)(ep, $.uint8(id, 'uct_ep_am_zcopy.id'), header, $.uint32(header_length, 'uct_ep_am_zcopy.header_length'), iov, $.uint64(iovcnt, 'uct_ep_am_zcopy.iovcnt'), $.uint32(flags, 'uct_ep_am_zcopy.flags'), comp);
}

let $uct_ep_atomic_cswap64: Forwarder | undefined;
const $uct_ep_atomic_cswap64$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_atomic_cswap64', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_atomic_cswap64], 'int8', ['void *', 'uint64', 'uint64', 'uint64', 'uint64', 'void *', 'void *']));

/** `ucs_status_t uct_ep_atomic_cswap64(uct_ep_h ep, uint64_t compare, uint64_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint64_t *result, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_atomic_cswap64(ep: uct_ep_h, compare: number | bigint, swap: number | bigint, remote_addr: number | bigint, rkey: number | bigint, result: Data, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_atomic_cswap64 ??= $uct_ep_atomic_cswap64$bind();
  return $uct_ep_atomic_cswap64(ep)(ep, $.uint64(compare, 'uct_ep_atomic_cswap64.compare'), $.uint64(swap, 'uct_ep_atomic_cswap64.swap'), $.uint64(remote_addr, 'uct_ep_atomic_cswap64.remote_addr'), $.uint64(rkey, 'uct_ep_atomic_cswap64.rkey'), result, comp);
}

let $uct_ep_atomic_cswap32: Forwarder | undefined;
const $uct_ep_atomic_cswap32$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_atomic_cswap32', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_atomic_cswap32], 'int8', ['void *', 'uint32', 'uint32', 'uint64', 'uint64', 'void *', 'void *']));

/** `ucs_status_t uct_ep_atomic_cswap32(uct_ep_h ep, uint32_t compare, uint32_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint32_t *result, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_atomic_cswap32(ep: uct_ep_h, compare: number, swap: number, remote_addr: number | bigint, rkey: number | bigint, result: Data, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_atomic_cswap32 ??= $uct_ep_atomic_cswap32$bind();
  return $uct_ep_atomic_cswap32(ep)(ep, $.uint32(compare, 'uct_ep_atomic_cswap32.compare'), $.uint32(swap, 'uct_ep_atomic_cswap32.swap'), $.uint64(remote_addr, 'uct_ep_atomic_cswap32.remote_addr'), $.uint64(rkey, 'uct_ep_atomic_cswap32.rkey'), result, comp);
}

let $uct_ep_atomic32_post: Forwarder | undefined;
const $uct_ep_atomic32_post$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_atomic32_post', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_atomic32_post], 'int8', ['uintptr_t', 'uint32', 'uint32', 'uint64', 'uint64']));

/** `ucs_status_t uct_ep_atomic32_post(uct_ep_h ep, uct_atomic_op_t opcode, uint32_t value, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_atomic32_post(ep: uct_ep_h, opcode: uct_atomic_op_t, value: number, remote_addr: number | bigint, rkey: number | bigint): ucs_status_t {
  $uct_ep_atomic32_post ??= $uct_ep_atomic32_post$bind();
  return $uct_ep_atomic32_post(ep)(ep, $.uint32(opcode, 'uct_ep_atomic32_post.opcode'), $.uint32(value, 'uct_ep_atomic32_post.value'), $.uint64(remote_addr, 'uct_ep_atomic32_post.remote_addr'), $.uint64(rkey, 'uct_ep_atomic32_post.rkey'));
}

let $uct_ep_atomic64_post: Forwarder | undefined;
const $uct_ep_atomic64_post$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_atomic64_post', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_atomic64_post], 'int8', ['uintptr_t', 'uint32', 'uint64', 'uint64', 'uint64']));

/** `ucs_status_t uct_ep_atomic64_post(uct_ep_h ep, uct_atomic_op_t opcode, uint64_t value, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/uct.h`. */
export function uct_ep_atomic64_post(ep: uct_ep_h, opcode: uct_atomic_op_t, value: number | bigint, remote_addr: number | bigint, rkey: number | bigint): ucs_status_t {
  $uct_ep_atomic64_post ??= $uct_ep_atomic64_post$bind();
  return $uct_ep_atomic64_post(ep)(ep, $.uint32(opcode, 'uct_ep_atomic64_post.opcode'), $.uint64(value, 'uct_ep_atomic64_post.value'), $.uint64(remote_addr, 'uct_ep_atomic64_post.remote_addr'), $.uint64(rkey, 'uct_ep_atomic64_post.rkey'));
}

let $uct_ep_atomic32_fetch: Forwarder | undefined;
const $uct_ep_atomic32_fetch$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_atomic32_fetch', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_atomic32_fetch], 'int8', ['void *', 'uint32', 'uint32', 'void *', 'uint64', 'uint64', 'void *']));

/** `ucs_status_t uct_ep_atomic32_fetch(uct_ep_h ep, uct_atomic_op_t opcode, uint32_t value, uint32_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_atomic32_fetch(ep: uct_ep_h, opcode: uct_atomic_op_t, value: number, result: Data, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_atomic32_fetch ??= $uct_ep_atomic32_fetch$bind();
  return $uct_ep_atomic32_fetch(ep)(ep, $.uint32(opcode, 'uct_ep_atomic32_fetch.opcode'), $.uint32(value, 'uct_ep_atomic32_fetch.value'), result, $.uint64(remote_addr, 'uct_ep_atomic32_fetch.remote_addr'), $.uint64(rkey, 'uct_ep_atomic32_fetch.rkey'), comp);
}

let $uct_ep_atomic64_fetch: Forwarder | undefined;
const $uct_ep_atomic64_fetch$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_atomic64_fetch', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_atomic64_fetch], 'int8', ['void *', 'uint32', 'uint64', 'void *', 'uint64', 'uint64', 'void *']));

/** `ucs_status_t uct_ep_atomic64_fetch(uct_ep_h ep, uct_atomic_op_t opcode, uint64_t value, uint64_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_atomic64_fetch(ep: uct_ep_h, opcode: uct_atomic_op_t, value: number | bigint, result: Data, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_atomic64_fetch ??= $uct_ep_atomic64_fetch$bind();
  return $uct_ep_atomic64_fetch(ep)(ep, $.uint32(opcode, 'uct_ep_atomic64_fetch.opcode'), $.uint64(value, 'uct_ep_atomic64_fetch.value'), result, $.uint64(remote_addr, 'uct_ep_atomic64_fetch.remote_addr'), $.uint64(rkey, 'uct_ep_atomic64_fetch.rkey'), comp);
}

let $uct_ep_pending_add: Forwarder | undefined;
const $uct_ep_pending_add$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_pending_add', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_pending_add], 'int8', ['void *', 'void *', 'uint32']));

/** `ucs_status_t uct_ep_pending_add(uct_ep_h ep, uct_pending_req_t *req, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_pending_add(ep: uct_ep_h, req: Ref<uct_pending_req_t>, flags: number): ucs_status_t {
  $uct_ep_pending_add ??= $uct_ep_pending_add$bind();
  return $uct_ep_pending_add(ep)(ep, req, $.uint32(flags, 'uct_ep_pending_add.flags'));
}

let $uct_ep_pending_purge: Forwarder | undefined;
const $uct_ep_pending_purge$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_pending_purge', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_pending_purge], 'void', ['void *', 'void *', 'void *']));

/** `void uct_ep_pending_purge(uct_ep_h ep, uct_pending_purge_callback_t cb, void *arg)`, from `uct/api/uct.h`. */
export function uct_ep_pending_purge(ep: uct_ep_h, cb: uct_pending_purge_callback_t | null, arg: Data): void {
  $uct_ep_pending_purge ??= $uct_ep_pending_purge$bind();
  return $uct_ep_pending_purge(ep)(ep, cb, arg);
}

let $uct_ep_flush: Forwarder | undefined;
const $uct_ep_flush$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_flush', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_flush], 'int8', ['void *', 'uint32', 'void *']));

/** `ucs_status_t uct_ep_flush(uct_ep_h ep, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_flush(ep: uct_ep_h, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_flush ??= $uct_ep_flush$bind();
  return $uct_ep_flush(ep)(ep, $.uint32(flags, 'uct_ep_flush.flags'), comp);
}

let $uct_ep_fence: Forwarder | undefined;
const $uct_ep_fence$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_fence', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_fence], 'int8', ['uintptr_t', 'uint32']));

/** `ucs_status_t uct_ep_fence(uct_ep_h ep, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_fence(ep: uct_ep_h, flags: number): ucs_status_t {
  $uct_ep_fence ??= $uct_ep_fence$bind();
  return $uct_ep_fence(ep)(ep, $.uint32(flags, 'uct_ep_fence.flags'));
}

let $uct_ep_tag_eager_short: Forwarder | undefined;
const $uct_ep_tag_eager_short$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_tag_eager_short', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_tag_eager_short], 'int8', ['void *', 'uint64', 'void *', 'size_t']));

/** `ucs_status_t uct_ep_tag_eager_short(uct_ep_h ep, uct_tag_t tag, const void *data, size_t length)`, from `uct/api/uct.h`. */
export function uct_ep_tag_eager_short(ep: uct_ep_h, tag: number | bigint, data: Data, length: number | bigint): ucs_status_t {
  $uct_ep_tag_eager_short ??= $uct_ep_tag_eager_short$bind();
  return $uct_ep_tag_eager_short(ep)(ep, $.uint64(tag, 'uct_ep_tag_eager_short.tag'), data, $.uint64(length, 'uct_ep_tag_eager_short.length'));
}

let $uct_ep_tag_eager_bcopy: Forwarder | undefined;
const $uct_ep_tag_eager_bcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_tag_eager_bcopy', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_tag_eager_bcopy], 'intptr_t', ['void *', 'uint64', 'uint64', 'void *', 'void *', 'uint32']));

/** `ssize_t uct_ep_tag_eager_bcopy(uct_ep_h ep, uct_tag_t tag, uint64_t imm, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_tag_eager_bcopy(ep: uct_ep_h, tag: number | bigint, imm: number | bigint, pack_cb: uct_pack_callback_t | null, arg: Data, flags: number): number {
  $uct_ep_tag_eager_bcopy ??= $uct_ep_tag_eager_bcopy$bind();
  return exact($uct_ep_tag_eager_bcopy(ep)(ep, $.uint64(tag, 'uct_ep_tag_eager_bcopy.tag'), $.uint64(imm, 'uct_ep_tag_eager_bcopy.imm'), pack_cb, arg, $.uint32(flags, 'uct_ep_tag_eager_bcopy.flags')));
}

let $uct_ep_tag_eager_zcopy: Forwarder | undefined;
const $uct_ep_tag_eager_zcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_tag_eager_zcopy', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_tag_eager_zcopy], 'int8', ['void *', 'uint64', 'uint64', 'void *', 'size_t', 'uint32', 'void *']));

/** `ucs_status_t uct_ep_tag_eager_zcopy(uct_ep_h ep, uct_tag_t tag, uint64_t imm, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_tag_eager_zcopy(ep: uct_ep_h, tag: number | bigint, imm: number | bigint, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>): ucs_status_t {
  $uct_ep_tag_eager_zcopy ??= $uct_ep_tag_eager_zcopy$bind();
  return $uct_ep_tag_eager_zcopy(ep)(ep, $.uint64(tag, 'uct_ep_tag_eager_zcopy.tag'), $.uint64(imm, 'uct_ep_tag_eager_zcopy.imm'), iov, $.uint64(iovcnt, 'uct_ep_tag_eager_zcopy.iovcnt'), $.uint32(flags, 'uct_ep_tag_eager_zcopy.flags'), comp);
}

let $uct_ep_tag_rndv_zcopy: Forwarder | undefined;
const $uct_ep_tag_rndv_zcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_tag_rndv_zcopy', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_tag_rndv_zcopy], 'intptr_t', ['void *', 'uint64', 'void *', 'uint32', 'void *', 'size_t', 'uint32', 'void *']));

/** `ucs_status_ptr_t uct_ep_tag_rndv_zcopy(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)`, from `uct/api/uct.h`. */
export function uct_ep_tag_rndv_zcopy(ep: uct_ep_h, tag: number | bigint, header: Data, header_length: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>): ucs_status_ptr_t {
  $uct_ep_tag_rndv_zcopy ??= $uct_ep_tag_rndv_zcopy$bind();
  return exact($uct_ep_tag_rndv_zcopy(ep)(ep, $.uint64(tag, 'uct_ep_tag_rndv_zcopy.tag'), header, $.uint32(header_length, 'uct_ep_tag_rndv_zcopy.header_length'), iov, $.uint64(iovcnt, 'uct_ep_tag_rndv_zcopy.iovcnt'), $.uint32(flags, 'uct_ep_tag_rndv_zcopy.flags'), comp));
}

let $uct_ep_tag_rndv_cancel: Forwarder | undefined;
const $uct_ep_tag_rndv_cancel$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_tag_rndv_cancel', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_tag_rndv_cancel], 'int8', ['uintptr_t', 'intptr_t']));

/** `ucs_status_t uct_ep_tag_rndv_cancel(uct_ep_h ep, void *op)`, from `uct/api/uct.h`. */
export function uct_ep_tag_rndv_cancel(ep: uct_ep_h, op: $.Of<'request', number | bigint>): ucs_status_t {
  $uct_ep_tag_rndv_cancel ??= $uct_ep_tag_rndv_cancel$bind();
  return $uct_ep_tag_rndv_cancel(ep)(ep, $.int64(op, 'uct_ep_tag_rndv_cancel.op'));
}

let $uct_ep_tag_rndv_request: Forwarder | undefined;
const $uct_ep_tag_rndv_request$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_ep_tag_rndv_request', [uct_ep_t.offsets.iface, uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.ep_tag_rndv_request], 'int8', ['void *', 'uint64', 'void *', 'uint32', 'uint32']));

/** `ucs_status_t uct_ep_tag_rndv_request(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_ep_tag_rndv_request(ep: uct_ep_h, tag: number | bigint, header: Data, header_length: number, flags: number): ucs_status_t {
  $uct_ep_tag_rndv_request ??= $uct_ep_tag_rndv_request$bind();
  return $uct_ep_tag_rndv_request(ep)(ep, $.uint64(tag, 'uct_ep_tag_rndv_request.tag'), header, $.uint32(header_length, 'uct_ep_tag_rndv_request.header_length'), $.uint32(flags, 'uct_ep_tag_rndv_request.flags'));
}

let $uct_iface_tag_recv_zcopy: Forwarder | undefined;
const $uct_iface_tag_recv_zcopy$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_iface_tag_recv_zcopy', [uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.iface_tag_recv_zcopy], 'int8', ['void *', 'uint64', 'uint64', 'void *', 'size_t', 'void *']));

/** `ucs_status_t uct_iface_tag_recv_zcopy(uct_iface_h iface, uct_tag_t tag, uct_tag_t tag_mask, const uct_iov_t *iov, size_t iovcnt, uct_tag_context_t *ctx)`, from `uct/api/uct.h`. */
export function uct_iface_tag_recv_zcopy(iface: uct_iface_h, tag: number | bigint, tag_mask: number | bigint, iov: Ref<uct_iov_t>, iovcnt: number | bigint, ctx: Ref<uct_tag_context_t>): ucs_status_t {
  $uct_iface_tag_recv_zcopy ??= $uct_iface_tag_recv_zcopy$bind();
  return $uct_iface_tag_recv_zcopy(iface)(iface, $.uint64(tag, 'uct_iface_tag_recv_zcopy.tag'), $.bits64(tag_mask, 'uct_iface_tag_recv_zcopy.tag_mask'), iov, $.uint64(iovcnt, 'uct_iface_tag_recv_zcopy.iovcnt'), ctx);
}

let $uct_iface_tag_recv_cancel: Forwarder | undefined;
const $uct_iface_tag_recv_cancel$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_iface_tag_recv_cancel', [uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.iface_tag_recv_cancel], 'int8', ['void *', 'void *', 'int32']));

/** `ucs_status_t uct_iface_tag_recv_cancel(uct_iface_h iface, uct_tag_context_t *ctx, int force)`, from `uct/api/uct.h`. */
export function uct_iface_tag_recv_cancel(iface: uct_iface_h, ctx: Ref<uct_tag_context_t>, force: number): ucs_status_t {
  $uct_iface_tag_recv_cancel ??= $uct_iface_tag_recv_cancel$bind();
  return $uct_iface_tag_recv_cancel(iface)(iface, ctx, $.int32(force, 'uct_iface_tag_recv_cancel.force'));
}

let $uct_iface_progress_enable: Forwarder | undefined;
const $uct_iface_progress_enable$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_iface_progress_enable', [uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.iface_progress_enable], 'void', ['uintptr_t', 'uint32']));

/** `void uct_iface_progress_enable(uct_iface_h iface, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_iface_progress_enable(iface: uct_iface_h, flags: number): void {
  $uct_iface_progress_enable ??= $uct_iface_progress_enable$bind();
  return $uct_iface_progress_enable(iface)(iface, $.uint32(flags, 'uct_iface_progress_enable.flags'));
}

let $uct_iface_progress_disable: Forwarder | undefined;
const $uct_iface_progress_disable$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_iface_progress_disable', [uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.iface_progress_disable], 'void', ['uintptr_t', 'uint32']));

/** `void uct_iface_progress_disable(uct_iface_h iface, unsigned int flags)`, from `uct/api/uct.h`. */
export function uct_iface_progress_disable(iface: uct_iface_h, flags: number): void {
  $uct_iface_progress_disable ??= $uct_iface_progress_disable$bind();
  return $uct_iface_progress_disable(iface)(iface, $.uint32(flags, 'uct_iface_progress_disable.flags'));
}

let $uct_iface_progress: Forwarder | undefined;
const $uct_iface_progress$bind = /* @__PURE__ */ library.ahead(() => forwarder(library, 'uct_iface_progress', [uct_iface_t.offsets.ops + uct_iface_ops_t.offsets.iface_progress], 'uint32', ['uintptr_t']));

/** `unsigned int uct_iface_progress(uct_iface_h iface)`, from `uct/api/uct.h`. */
export function uct_iface_progress(iface: uct_iface_h): number {
  $uct_iface_progress ??= $uct_iface_progress$bind();
  return $uct_iface_progress(iface)(iface);
}

let $uct_cm_open: Native | undefined;
const $uct_cm_open$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_cm_open', 'int8', ['void *', 'void *', 'void *', inout('void *')]));

/** `ucs_status_t uct_cm_open(uct_component_h component, uct_worker_h worker, const uct_cm_config_t *config, uct_cm_h *cm_p)`, from `uct/api/uct.h`. */
export function uct_cm_open(component: uct_component_h, worker: uct_worker_h | null, config: PointerTo<uct_cm_config_t> | null, cm_p: $.Output<uct_cm_h | null>): ucs_status_t {
  $uct_cm_open ??= $uct_cm_open$bind();
  return $uct_cm_open(component, worker, config, $.elements(cm_p, 'pointer', 1, 'uct_cm_open.cm_p'));
}

let $uct_cm_close: Native | undefined;
const $uct_cm_close$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_cm_close', 'void', ['uintptr_t']));

/** `void uct_cm_close(uct_cm_h cm)`, from `uct/api/uct.h`. */
export function uct_cm_close(cm: uct_cm_h): void {
  $uct_cm_close ??= $uct_cm_close$bind();
  return $uct_cm_close(cm);
}

let $uct_cm_query: Native | undefined;
const $uct_cm_query$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_cm_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_cm_query(uct_cm_h cm, uct_cm_attr_t *cm_attr)`, from `uct/api/uct.h`. */
export function uct_cm_query(cm: uct_cm_h, cm_attr: Ref<uct_cm_attr_t>): ucs_status_t {
  $uct_cm_query ??= $uct_cm_query$bind();
  return $uct_cm_query(cm, cm_attr);
}

let $uct_cm_config_read: Native | undefined;
const $uct_cm_config_read$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_cm_config_read', 'int8', ['void *', 'str', 'str', inout('void *')]));

/** `ucs_status_t uct_cm_config_read(uct_component_h component, const char *env_prefix, const char *filename, uct_cm_config_t **config_p)`, from `uct/api/uct.h`. */
export function uct_cm_config_read(component: uct_component_h, env_prefix: string | Data, filename: string | Data, config_p: $.Output<PointerTo<uct_cm_config_t> | null>): ucs_status_t {
  $uct_cm_config_read ??= $uct_cm_config_read$bind();
  return $uct_cm_config_read(component, $.text(env_prefix, 'uct_cm_config_read.env_prefix'), $.text(filename, 'uct_cm_config_read.filename'), $.elements(config_p, 'pointer', 1, 'uct_cm_config_read.config_p'));
}

let $uct_cm_client_ep_conn_notify: Native | undefined;
const $uct_cm_client_ep_conn_notify$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_cm_client_ep_conn_notify', 'int8', ['uintptr_t']));

/** `ucs_status_t uct_cm_client_ep_conn_notify(uct_ep_h ep)`, from `uct/api/uct.h`. */
export function uct_cm_client_ep_conn_notify(ep: uct_ep_h): ucs_status_t {
  $uct_cm_client_ep_conn_notify ??= $uct_cm_client_ep_conn_notify$bind();
  return $uct_cm_client_ep_conn_notify(ep);
}

let $uct_listener_create: Native | undefined;
const $uct_listener_create$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_listener_create', 'int8', ['void *', 'void *', 'uint32', 'void *', inout('void *')]));

/** `ucs_status_t uct_listener_create(uct_cm_h cm, const struct sockaddr *saddr, socklen_t socklen, const uct_listener_params_t *params, uct_listener_h *listener_p)`, from `uct/api/uct.h`. */
export function uct_listener_create(cm: uct_cm_h, saddr: Data, socklen: number, params: Ref<uct_listener_params_t>, listener_p: $.Output<uct_listener_h | null>): ucs_status_t {
  $uct_listener_create ??= $uct_listener_create$bind();
  return $uct_listener_create(cm, saddr, $.uint32(socklen, 'uct_listener_create.socklen'), params, $.elements(listener_p, 'pointer', 1, 'uct_listener_create.listener_p'));
}

let $uct_listener_destroy: Native | undefined;
const $uct_listener_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_listener_destroy', 'void', ['uintptr_t']));

/** `void uct_listener_destroy(uct_listener_h listener)`, from `uct/api/uct.h`. */
export function uct_listener_destroy(listener: uct_listener_h): void {
  $uct_listener_destroy ??= $uct_listener_destroy$bind();
  return $uct_listener_destroy(listener);
}

let $uct_listener_reject: Native | undefined;
const $uct_listener_reject$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_listener_reject', 'int8', ['uintptr_t', 'uintptr_t']));

/** `ucs_status_t uct_listener_reject(uct_listener_h listener, uct_conn_request_h conn_request)`, from `uct/api/uct.h`. */
export function uct_listener_reject(listener: uct_listener_h, conn_request: uct_conn_request_h | null): ucs_status_t {
  $uct_listener_reject ??= $uct_listener_reject$bind();
  return $uct_listener_reject(listener, conn_request ?? 0);
}

let $uct_listener_query: Native | undefined;
const $uct_listener_query$bind = /* @__PURE__ */ library.ahead(() => library.func('uct_listener_query', 'int8', ['void *', 'void *']));

/** `ucs_status_t uct_listener_query(uct_listener_h listener, uct_listener_attr_t *listener_attr)`, from `uct/api/uct.h`. */
export function uct_listener_query(listener: uct_listener_h, listener_attr: Ref<uct_listener_attr_t>): ucs_status_t {
  $uct_listener_query ??= $uct_listener_query$bind();
  return $uct_listener_query(listener, listener_attr);
}

/** `void uct_completion_update_status(uct_completion_t *comp, ucs_status_t status)`, from `uct/api/uct.h`. */
export function uct_completion_update_status(comp: Ref<uct_completion_t>, status: ucs_status_t): void {
  const $$frame = $.enter();
  try {
    return $$bodies.uct_completion_update_status($.lend(comp, 'uct_completion_update_status.comp'), $.int8(status, 'uct_completion_update_status.status'));
  } finally {
    $.leave($$frame);
  }
}

/** `long UCT_VERSION(long major, long minor)`, a macro of `uct/api/version.h`. */
export function UCT_VERSION(major: number | bigint, minor: number | bigint): number {
  return exact($$bodies.UCT_VERSION($.word($.int64(major, 'UCT_VERSION.major')), $.word($.int64(minor, 'UCT_VERSION.minor'))));
}
