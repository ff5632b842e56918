// Written by ucx-ts generate. Do not edit.

import * as $ from '../../../src/ffi/index.ts';
import * as $$bodies from '../inline/bodies.ts';
import { exact, inout, widen } from '../../../src/ffi/index.ts';
import type {
  Data,
  Native,
  Out,
  PointerTo,
  Ref,
} from '../../../src/ffi/index.ts';
import { library } from '../library.ts';
import type {
  FILE,
  ucc_coll_args_t,
  ucc_coll_req_h,
  ucc_config_print_flags_t,
  ucc_context_attr_t,
  ucc_context_config_h,
  ucc_context_h,
  ucc_context_params_t,
  ucc_datatype_t,
  ucc_ee_h,
  ucc_ee_params_t,
  ucc_ev_t,
  ucc_generic_dt_ops_t,
  ucc_lib_attr_t,
  ucc_lib_config_h,
  ucc_lib_h,
  ucc_lib_params_t,
  ucc_mem_map_mem_h,
  ucc_mem_map_mode_t,
  ucc_mem_map_params_t,
  ucc_status_t,
  ucc_team_attr_t,
  ucc_team_h,
  ucc_team_params_t,
} from './types.ts';

let $ucc_dt_create_generic: Native | undefined;
const $ucc_dt_create_generic$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_dt_create_generic', 'int32', ['void *', 'void *', inout('uint64')]));

/** `ucc_status_t ucc_dt_create_generic(const ucc_generic_dt_ops_t *ops, void *context, ucc_datatype_t *datatype_p)`, from `ucc/api/ucc.h`. */
export function ucc_dt_create_generic(ops: Ref<ucc_generic_dt_ops_t>, context: Data, datatype_p: Out<number | bigint>): ucc_status_t {
  $ucc_dt_create_generic ??= $ucc_dt_create_generic$bind();
  const $$result: ucc_status_t = $ucc_dt_create_generic(ops, context, $.elements(datatype_p, 'uint64', 0, 'ucc_dt_create_generic.datatype_p'));
  widen(datatype_p);
  return $$result;
}

let $ucc_dt_destroy: Native | undefined;
const $ucc_dt_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_dt_destroy', 'void', ['uint64']));

/** `void ucc_dt_destroy(ucc_datatype_t datatype)`, from `ucc/api/ucc.h`. */
export function ucc_dt_destroy(datatype: number | bigint): void {
  $ucc_dt_destroy ??= $ucc_dt_destroy$bind();
  return $ucc_dt_destroy($.uint64(datatype, 'ucc_dt_destroy.datatype'));
}

let $ucc_lib_config_read: Native | undefined;
const $ucc_lib_config_read$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_lib_config_read', 'int32', ['str', 'str', inout('void *')]));

/** `ucc_status_t ucc_lib_config_read(const char *env_prefix, const char *filename, ucc_lib_config_h *config)`, from `ucc/api/ucc.h`. */
export function ucc_lib_config_read(env_prefix: string | Data, filename: string | Data, config: $.Output<ucc_lib_config_h | null>): ucc_status_t {
  $ucc_lib_config_read ??= $ucc_lib_config_read$bind();
  return $ucc_lib_config_read($.text(env_prefix, 'ucc_lib_config_read.env_prefix'), $.text(filename, 'ucc_lib_config_read.filename'), $.elements(config, 'pointer', 1, 'ucc_lib_config_read.config'));
}

let $ucc_lib_config_release: Native | undefined;
const $ucc_lib_config_release$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_lib_config_release', 'void', ['uintptr_t']));

/** `void ucc_lib_config_release(ucc_lib_config_h config)`, from `ucc/api/ucc.h`. */
export function ucc_lib_config_release(config: ucc_lib_config_h): void {
  $ucc_lib_config_release ??= $ucc_lib_config_release$bind();
  return $ucc_lib_config_release(config);
}

let $ucc_lib_config_print: Native | undefined;
const $ucc_lib_config_print$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_lib_config_print', 'void', ['uintptr_t', 'uintptr_t', 'str', 'uint32']));

/** `void ucc_lib_config_print(const ucc_lib_config_h config, FILE *stream, const char *title, ucc_config_print_flags_t print_flags)`, from `ucc/api/ucc.h`. */
export function ucc_lib_config_print(config: ucc_lib_config_h, stream: PointerTo<FILE> | null, title: string | Data, print_flags: ucc_config_print_flags_t): void {
  $ucc_lib_config_print ??= $ucc_lib_config_print$bind();
  return $ucc_lib_config_print(config, stream ?? 0, $.text(title, 'ucc_lib_config_print.title'), $.uint32(print_flags, 'ucc_lib_config_print.print_flags'));
}

let $ucc_lib_config_modify: Native | undefined;
const $ucc_lib_config_modify$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_lib_config_modify', 'int32', ['uintptr_t', 'str', 'str']));

/** `ucc_status_t ucc_lib_config_modify(ucc_lib_config_h config, const char *name, const char *value)`, from `ucc/api/ucc.h`. */
export function ucc_lib_config_modify(config: ucc_lib_config_h, name: string | Data, value: string | Data): ucc_status_t {
  $ucc_lib_config_modify ??= $ucc_lib_config_modify$bind();
  return $ucc_lib_config_modify(config, $.text(name, 'ucc_lib_config_modify.name'), $.text(value, 'ucc_lib_config_modify.value'));
}

let $ucc_get_version: Native | undefined;
const $ucc_get_version$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_get_version', 'void', [inout('uint32'), inout('uint32'), inout('uint32')]));

/** `void ucc_get_version(unsigned int *major_version, unsigned int *minor_version, unsigned int *release_number)`, from `ucc/api/ucc.h`. */
export function ucc_get_version(major_version: $.Output<number>, minor_version: $.Output<number>, release_number: $.Output<number>): void {
  $ucc_get_version ??= $ucc_get_version$bind();
  return $ucc_get_version($.elements(major_version, 'uint32', 1, 'ucc_get_version.major_version'), $.elements(minor_version, 'uint32', 1, 'ucc_get_version.minor_version'), $.elements(release_number, 'uint32', 1, 'ucc_get_version.release_number'));
}

let $ucc_get_version_string: Native | undefined;
const $ucc_get_version_string$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_get_version_string', 'str', []));

/** `const char *ucc_get_version_string(void)`, from `ucc/api/ucc.h`. */
export function ucc_get_version_string(): string {
  $ucc_get_version_string ??= $ucc_get_version_string$bind();
  return $ucc_get_version_string();
}

let $ucc_init_version: Native | undefined;
const $ucc_init_version$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_init_version', 'int32', ['uint32', 'uint32', 'void *', 'void *', inout('void *')]));

/** `ucc_status_t ucc_init_version(unsigned int api_major_version, unsigned int api_minor_version, const ucc_lib_params_t *params, const ucc_lib_config_h config, ucc_lib_h *lib_p)`, from `ucc/api/ucc.h`. */
export function ucc_init_version(api_major_version: number, api_minor_version: number, params: Ref<ucc_lib_params_t>, config: ucc_lib_config_h | null, lib_p: $.Output<ucc_lib_h | null>): ucc_status_t {
  $ucc_init_version ??= $ucc_init_version$bind();
  return $ucc_init_version($.uint32(api_major_version, 'ucc_init_version.api_major_version'), $.uint32(api_minor_version, 'ucc_init_version.api_minor_version'), params, config, $.elements(lib_p, 'pointer', 1, 'ucc_init_version.lib_p'));
}

let $ucc_init: Native | undefined;
const $ucc_init$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_init_version', 'int32', ['uint32', 'uint32', 'void *', 'void *', inout('void *')]));

/** `ucc_status_t ucc_init(const ucc_lib_params_t *params, const ucc_lib_config_h config, ucc_lib_h *lib_p)`, from `ucc/api/ucc.h`. */
export function ucc_init(params: Ref<ucc_lib_params_t>, config: ucc_lib_config_h | null, lib_p: $.Output<ucc_lib_h | null>): ucc_status_t {
  $ucc_init ??= $ucc_init$bind();
  return $ucc_init(1, 8, params, config, $.elements(lib_p, 'pointer', 1, 'ucc_init.lib_p'));
}

let $ucc_finalize: Native | undefined;
const $ucc_finalize$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_finalize', 'int32', ['uintptr_t']));

/** `ucc_status_t ucc_finalize(ucc_lib_h lib_p)`, from `ucc/api/ucc.h`. */
export function ucc_finalize(lib_p: ucc_lib_h): ucc_status_t {
  $ucc_finalize ??= $ucc_finalize$bind();
  return $ucc_finalize(lib_p);
}

let $ucc_lib_get_attr: Native | undefined;
const $ucc_lib_get_attr$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_lib_get_attr', 'int32', ['void *', 'void *']));

/** `ucc_status_t ucc_lib_get_attr(ucc_lib_h lib_p, ucc_lib_attr_t *lib_attr)`, from `ucc/api/ucc.h`. */
export function ucc_lib_get_attr(lib_p: ucc_lib_h, lib_attr: Ref<ucc_lib_attr_t>): ucc_status_t {
  $ucc_lib_get_attr ??= $ucc_lib_get_attr$bind();
  return $ucc_lib_get_attr(lib_p, lib_attr);
}

let $ucc_context_config_read: Native | undefined;
const $ucc_context_config_read$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_context_config_read', 'int32', ['void *', 'str', inout('void *')]));

/** `ucc_status_t ucc_context_config_read(ucc_lib_h lib_handle, const char *filename, ucc_context_config_h *config)`, from `ucc/api/ucc.h`. */
export function ucc_context_config_read(lib_handle: ucc_lib_h, filename: string | Data, config: $.Output<ucc_context_config_h | null>): ucc_status_t {
  $ucc_context_config_read ??= $ucc_context_config_read$bind();
  return $ucc_context_config_read(lib_handle, $.text(filename, 'ucc_context_config_read.filename'), $.elements(config, 'pointer', 1, 'ucc_context_config_read.config'));
}

let $ucc_context_config_release: Native | undefined;
const $ucc_context_config_release$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_context_config_release', 'void', ['uintptr_t']));

/** `void ucc_context_config_release(ucc_context_config_h config)`, from `ucc/api/ucc.h`. */
export function ucc_context_config_release(config: ucc_context_config_h): void {
  $ucc_context_config_release ??= $ucc_context_config_release$bind();
  return $ucc_context_config_release(config);
}

let $ucc_context_config_print: Native | undefined;
const $ucc_context_config_print$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_context_config_print', 'void', ['uintptr_t', 'uintptr_t', 'str', 'uint32']));

/** `void ucc_context_config_print(const ucc_context_config_h config, FILE *stream, const char *title, ucc_config_print_flags_t print_flags)`, from `ucc/api/ucc.h`. */
export function ucc_context_config_print(config: ucc_context_config_h, stream: PointerTo<FILE> | null, title: string | Data, print_flags: ucc_config_print_flags_t): void {
  $ucc_context_config_print ??= $ucc_context_config_print$bind();
  return $ucc_context_config_print(config, stream ?? 0, $.text(title, 'ucc_context_config_print.title'), $.uint32(print_flags, 'ucc_context_config_print.print_flags'));
}

let $ucc_context_config_modify: Native | undefined;
const $ucc_context_config_modify$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_context_config_modify', 'int32', ['uintptr_t', 'str', 'str', 'str']));

/** `ucc_status_t ucc_context_config_modify(ucc_context_config_h config, const char *component, const char *name, const char *value)`, from `ucc/api/ucc.h`. */
export function ucc_context_config_modify(config: ucc_context_config_h, component: string | Data, name: string | Data, value: string | Data): ucc_status_t {
  $ucc_context_config_modify ??= $ucc_context_config_modify$bind();
  return $ucc_context_config_modify(config, $.text(component, 'ucc_context_config_modify.component'), $.text(name, 'ucc_context_config_modify.name'), $.text(value, 'ucc_context_config_modify.value'));
}

let $ucc_context_create: Native | undefined;
const $ucc_context_create$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_context_create', 'int32', ['void *', 'void *', 'void *', inout('void *')]));

/** `ucc_status_t ucc_context_create(ucc_lib_h lib_handle, const ucc_context_params_t *params, const ucc_context_config_h config, ucc_context_h *context)`, from `ucc/api/ucc.h`. */
export function ucc_context_create(lib_handle: ucc_lib_h, params: Ref<ucc_context_params_t>, config: ucc_context_config_h | null, context: $.Output<ucc_context_h | null>): ucc_status_t {
  $ucc_context_create ??= $ucc_context_create$bind();
  return $ucc_context_create(lib_handle, params, config, $.elements(context, 'pointer', 1, 'ucc_context_create.context'));
}

let $ucc_context_progress: Native | undefined;
const $ucc_context_progress$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_context_progress', 'int32', ['uintptr_t']));

/** `ucc_status_t ucc_context_progress(ucc_context_h context)`, from `ucc/api/ucc.h`. */
export function ucc_context_progress(context: ucc_context_h): ucc_status_t {
  $ucc_context_progress ??= $ucc_context_progress$bind();
  return $ucc_context_progress(context);
}

let $ucc_context_destroy: Native | undefined;
const $ucc_context_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_context_destroy', 'int32', ['uintptr_t']));

/** `ucc_status_t ucc_context_destroy(ucc_context_h context)`, from `ucc/api/ucc.h`. */
export function ucc_context_destroy(context: ucc_context_h): ucc_status_t {
  $ucc_context_destroy ??= $ucc_context_destroy$bind();
  return $ucc_context_destroy(context);
}

let $ucc_context_get_attr: Native | undefined;
const $ucc_context_get_attr$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_context_get_attr', 'int32', ['void *', 'void *']));

/** `ucc_status_t ucc_context_get_attr(ucc_context_h context, ucc_context_attr_t *context_attr)`, from `ucc/api/ucc.h`. */
export function ucc_context_get_attr(context: ucc_context_h, context_attr: Ref<ucc_context_attr_t>): ucc_status_t {
  $ucc_context_get_attr ??= $ucc_context_get_attr$bind();
  return $ucc_context_get_attr(context, context_attr);
}

let $ucc_team_create_post: Native | undefined;
const $ucc_team_create_post$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_team_create_post', 'int32', [inout('void *'), 'uint32', 'void *', inout('void *')]));

/** `ucc_status_t ucc_team_create_post(ucc_context_h *contexts, uint32_t num_contexts, const ucc_team_params_t *team_params, ucc_team_h *new_team)`, from `ucc/api/ucc.h`. */
export function ucc_team_create_post(contexts: Out<ucc_context_h | null>, num_contexts: number, team_params: Ref<ucc_team_params_t>, new_team: $.Output<ucc_team_h | null>): ucc_status_t {
  $ucc_team_create_post ??= $ucc_team_create_post$bind();
  return $ucc_team_create_post($.elements(contexts, 'pointer', 0, 'ucc_team_create_post.contexts'), $.uint32(num_contexts, 'ucc_team_create_post.num_contexts'), team_params, $.elements(new_team, 'pointer', 1, 'ucc_team_create_post.new_team'));
}

let $ucc_team_create_test: Native | undefined;
const $ucc_team_create_test$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_team_create_test', 'int32', ['uintptr_t']));

/** `ucc_status_t ucc_team_create_test(ucc_team_h team)`, from `ucc/api/ucc.h`. */
export function ucc_team_create_test(team: ucc_team_h): ucc_status_t {
  $ucc_team_create_test ??= $ucc_team_create_test$bind();
  return $ucc_team_create_test(team);
}

let $ucc_team_destroy: Native | undefined;
const $ucc_team_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_team_destroy', 'int32', ['uintptr_t']));

/** `ucc_status_t ucc_team_destroy(ucc_team_h team)`, from `ucc/api/ucc.h`. */
export function ucc_team_destroy(team: ucc_team_h): ucc_status_t {
  $ucc_team_destroy ??= $ucc_team_destroy$bind();
  return $ucc_team_destroy(team);
}

let $ucc_team_get_attr: Native | undefined;
const $ucc_team_get_attr$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_team_get_attr', 'int32', ['void *', 'void *']));

/** `ucc_status_t ucc_team_get_attr(ucc_team_h team, ucc_team_attr_t *team_attr)`, from `ucc/api/ucc.h`. */
export function ucc_team_get_attr(team: ucc_team_h, team_attr: Ref<ucc_team_attr_t>): ucc_status_t {
  $ucc_team_get_attr ??= $ucc_team_get_attr$bind();
  return $ucc_team_get_attr(team, team_attr);
}

let $ucc_team_create_from_parent: Native | undefined;
const $ucc_team_create_from_parent$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_team_create_from_parent', 'int32', ['uint64', 'uint32', 'void *', inout('void *')]));

/** `ucc_status_t ucc_team_create_from_parent(uint64_t my_ep, uint32_t included, ucc_team_h parent_team, ucc_team_h *new_team)`, from `ucc/api/ucc.h`. */
export function ucc_team_create_from_parent(my_ep: number | bigint, included: number, parent_team: ucc_team_h | null, new_team: $.Output<ucc_team_h | null>): ucc_status_t {
  $ucc_team_create_from_parent ??= $ucc_team_create_from_parent$bind();
  return $ucc_team_create_from_parent($.uint64(my_ep, 'ucc_team_create_from_parent.my_ep'), $.uint32(included, 'ucc_team_create_from_parent.included'), parent_team, $.elements(new_team, 'pointer', 1, 'ucc_team_create_from_parent.new_team'));
}

let $ucc_collective_init: Native | undefined;
const $ucc_collective_init$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_collective_init', 'int32', ['void *', inout('void *'), 'void *']));

/** `ucc_status_t ucc_collective_init(ucc_coll_args_t *coll_args, ucc_coll_req_h *request, ucc_team_h team)`, from `ucc/api/ucc.h`. */
export function ucc_collective_init(coll_args: Ref<ucc_coll_args_t>, request: $.Output<ucc_coll_req_h | null>, team: ucc_team_h | null): ucc_status_t {
  $ucc_collective_init ??= $ucc_collective_init$bind();
  return $ucc_collective_init(coll_args, $.elements(request, 'pointer', 1, 'ucc_collective_init.request'), team);
}

let $ucc_collective_post: Native | undefined;
const $ucc_collective_post$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_collective_post', 'int32', ['uintptr_t']));

/** `ucc_status_t ucc_collective_post(ucc_coll_req_h request)`, from `ucc/api/ucc.h`. */
export function ucc_collective_post(request: ucc_coll_req_h): ucc_status_t {
  $ucc_collective_post ??= $ucc_collective_post$bind();
  return $ucc_collective_post(request);
}

let $ucc_collective_init_and_post: Native | undefined;
const $ucc_collective_init_and_post$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_collective_init_and_post', 'int32', ['void *', inout('void *'), 'void *']));

/** `ucc_status_t ucc_collective_init_and_post(ucc_coll_args_t *coll_args, ucc_coll_req_h *request, ucc_team_h team)`, from `ucc/api/ucc.h`. */
export function ucc_collective_init_and_post(coll_args: Ref<ucc_coll_args_t>, request: $.Output<ucc_coll_req_h | null>, team: ucc_team_h | null): ucc_status_t {
  $ucc_collective_init_and_post ??= $ucc_collective_init_and_post$bind();
  return $ucc_collective_init_and_post(coll_args, $.elements(request, 'pointer', 1, 'ucc_collective_init_and_post.request'), team);
}

/** `ucc_status_t ucc_collective_test(ucc_coll_req_h request)`, from `ucc/api/ucc.h`. */
export function ucc_collective_test(request: ucc_coll_req_h): ucc_status_t {
  return $$bodies.ucc_collective_test($.subject(request, 'ucc_collective_test'));
}

let $ucc_collective_finalize: Native | undefined;
const $ucc_collective_finalize$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_collective_finalize', 'int32', ['uintptr_t']));

/** `ucc_status_t ucc_collective_finalize(ucc_coll_req_h request)`, from `ucc/api/ucc.h`. */
export function ucc_collective_finalize(request: ucc_coll_req_h): ucc_status_t {
  $ucc_collective_finalize ??= $ucc_collective_finalize$bind();
  return $ucc_collective_finalize(request);
}

let $ucc_ee_create: Native | undefined;
const $ucc_ee_create$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_ee_create', 'int32', ['void *', 'void *', inout('void *')]));

/** `ucc_status_t ucc_ee_create(ucc_team_h team, const ucc_ee_params_t *params, ucc_ee_h *ee)`, from `ucc/api/ucc.h`. */
export function ucc_ee_create(team: ucc_team_h, params: Ref<ucc_ee_params_t>, ee: $.Output<ucc_ee_h | null>): ucc_status_t {
  $ucc_ee_create ??= $ucc_ee_create$bind();
  return $ucc_ee_create(team, params, $.elements(ee, 'pointer', 1, 'ucc_ee_create.ee'));
}

let $ucc_ee_destroy: Native | undefined;
const $ucc_ee_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_ee_destroy', 'int32', ['uintptr_t']));

/** `ucc_status_t ucc_ee_destroy(ucc_ee_h ee)`, from `ucc/api/ucc.h`. */
export function ucc_ee_destroy(ee: ucc_ee_h): ucc_status_t {
  $ucc_ee_destroy ??= $ucc_ee_destroy$bind();
  return $ucc_ee_destroy(ee);
}

let $ucc_ee_get_event: Native | undefined;
const $ucc_ee_get_event$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_ee_get_event', 'int32', ['void *', inout('void *')]));

/** `ucc_status_t ucc_ee_get_event(ucc_ee_h ee, ucc_ev_t **ev)`, from `ucc/api/ucc.h`. */
export function ucc_ee_get_event(ee: ucc_ee_h, ev: $.Output<PointerTo<ucc_ev_t> | null>): ucc_status_t {
  $ucc_ee_get_event ??= $ucc_ee_get_event$bind();
  return $ucc_ee_get_event(ee, $.elements(ev, 'pointer', 1, 'ucc_ee_get_event.ev'));
}

let $ucc_ee_ack_event: Native | undefined;
const $ucc_ee_ack_event$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_ee_ack_event', 'int32', ['void *', 'void *']));

/** `ucc_status_t ucc_ee_ack_event(ucc_ee_h ee, ucc_ev_t *ev)`, from `ucc/api/ucc.h`. */
export function ucc_ee_ack_event(ee: ucc_ee_h, ev: Ref<ucc_ev_t>): ucc_status_t {
  $ucc_ee_ack_event ??= $ucc_ee_ack_event$bind();
  return $ucc_ee_ack_event(ee, ev);
}

let $ucc_ee_set_event: Native | undefined;
const $ucc_ee_set_event$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_ee_set_event', 'int32', ['void *', 'void *']));

/** `ucc_status_t ucc_ee_set_event(ucc_ee_h ee, ucc_ev_t *ev)`, from `ucc/api/ucc.h`. */
export function ucc_ee_set_event(ee: ucc_ee_h, ev: Ref<ucc_ev_t>): ucc_status_t {
  $ucc_ee_set_event ??= $ucc_ee_set_event$bind();
  return $ucc_ee_set_event(ee, ev);
}

let $ucc_ee_wait: Native | undefined;
const $ucc_ee_wait$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_ee_wait', 'int32', ['void *', 'void *']));

/** `ucc_status_t ucc_ee_wait(ucc_ee_h ee, ucc_ev_t *ev)`, from `ucc/api/ucc.h`. */
export function ucc_ee_wait(ee: ucc_ee_h, ev: Ref<ucc_ev_t>): ucc_status_t {
  $ucc_ee_wait ??= $ucc_ee_wait$bind();
  return $ucc_ee_wait(ee, ev);
}

let $ucc_collective_triggered_post: Native | undefined;
const $ucc_collective_triggered_post$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_collective_triggered_post', 'int32', ['void *', 'void *']));

/** `ucc_status_t ucc_collective_triggered_post(ucc_ee_h ee, ucc_ev_t *ee_event)`, from `ucc/api/ucc.h`. */
export function ucc_collective_triggered_post(ee: ucc_ee_h, ee_event: Ref<ucc_ev_t>): ucc_status_t {
  $ucc_collective_triggered_post ??= $ucc_collective_triggered_post$bind();
  return $ucc_collective_triggered_post(ee, ee_event);
}

let $ucc_mem_map: Native | undefined;
const $ucc_mem_map$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_mem_map', 'int32', ['void *', 'uint32', 'void *', inout('size_t'), inout('void *')]));

/** `ucc_status_t ucc_mem_map(ucc_context_h context, ucc_mem_map_mode_t mode, const ucc_mem_map_params_t *params, size_t *memh_size, ucc_mem_map_mem_h *memh)`, from `ucc/api/ucc.h`. */
export function ucc_mem_map(context: ucc_context_h, mode: ucc_mem_map_mode_t, params: Ref<ucc_mem_map_params_t>, memh_size: $.Output<number>, memh: $.Output<ucc_mem_map_mem_h | null>): ucc_status_t {
  $ucc_mem_map ??= $ucc_mem_map$bind();
  return $ucc_mem_map(context, $.uint32(mode, 'ucc_mem_map.mode'), params, $.elements(memh_size, 'uint64', 1, 'ucc_mem_map.memh_size'), $.elements(memh, 'pointer', 1, 'ucc_mem_map.memh'));
}

let $ucc_mem_unmap: Native | undefined;
const $ucc_mem_unmap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_mem_unmap', 'int32', [inout('void *')]));

/** `ucc_status_t ucc_mem_unmap(ucc_mem_map_mem_h *memh)`, from `ucc/api/ucc.h`. */
export function ucc_mem_unmap(memh: Out<ucc_mem_map_mem_h | null>): ucc_status_t {
  $ucc_mem_unmap ??= $ucc_mem_unmap$bind();
  return $ucc_mem_unmap($.elements(memh, 'pointer', 0, 'ucc_mem_unmap.memh'));
}

/** `unsigned long UCC_BIT(long i)`, a macro of `ucc/api/ucc_def.h`. */
export function UCC_BIT(i: number | bigint): bigint {
  return $.unsigned($$bodies.UCC_BIT($.word($.int64(i, 'UCC_BIT.i'))));
}

/** `unsigned long UCC_MASK(long i)`, a macro of `ucc/api/ucc_def.h`. */
export function UCC_MASK(i: number | bigint): bigint {
  return $.unsigned($$bodies.UCC_MASK($.word($.int64(i, 'UCC_MASK.i'))));
}

/** `ucc_datatype_t UCC_PREDEFINED_DT(long id)`, a macro of `ucc/api/ucc_def.h`. */
export function UCC_PREDEFINED_DT(id: number | bigint): ucc_datatype_t {
  return $.unsigned($$bodies.UCC_PREDEFINED_DT($.word($.bits64(id, 'UCC_PREDEFINED_DT.id'))));
}

let $ucc_status_string: Native | undefined;
const $ucc_status_string$bind = /* @__PURE__ */ library.ahead(() => library.func('ucc_status_string', 'str', ['int32']));

/** `const char *ucc_status_string(ucc_status_t status)`, from `ucc/api/ucc_status.h`. */
export function ucc_status_string(status: ucc_status_t): string {
  $ucc_status_string ??= $ucc_status_string$bind();
  return $ucc_status_string($.int32(status, 'ucc_status_string.status'));
}

/** `long UCC_VERSION(long major, long minor)`, a macro of `ucc/api/ucc_version.h`. */
export function UCC_VERSION(major: number | bigint, minor: number | bigint): number {
  return exact($$bodies.UCC_VERSION($.word($.int64(major, 'UCC_VERSION.major')), $.word($.int64(minor, 'UCC_VERSION.minor'))));
}
