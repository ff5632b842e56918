// Written by ucx-ts generate. Do not edit.

import * as $ from '../../src/ffi/index.ts';
import * as $$bodies from '../inline/bodies.ts';
import { exact, inout, variable } from '../../src/ffi/index.ts';
import type {
  Data,
  FieldsOf,
  Native,
  PointerTo,
  Ref,
  Variable,
} from '../../src/ffi/index.ts';
import { library } from '../library.ts';
import { ucs_list_link_t } from './types.ts';
import type {
  FILE,
  ucs_async_context_t,
  ucs_async_event_cb_t,
  ucs_async_mode_t,
  ucs_callbackq_t,
  ucs_config_field_t,
  ucs_config_global_list_entry_t,
  ucs_config_print_flags_t,
  ucs_event_set_types_t,
  ucs_status_ptr_t,
  ucs_status_t,
  ucs_string_buffer_t,
} from './types.ts';

let $ucs_async_set_event_handler: Native | undefined;
const $ucs_async_set_event_handler$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_async_set_event_handler', 'int8', ['uint32', 'int32', 'uint8', 'void *', 'void *', 'void *']));

/** `ucs_status_t ucs_async_set_event_handler(ucs_async_mode_t mode, int event_fd, ucs_event_set_types_t events, ucs_async_event_cb_t cb, void *arg, ucs_async_context_t *async)`, from `ucs/async/async_fwd.h`. */
export function ucs_async_set_event_handler(mode: ucs_async_mode_t, event_fd: number, events: ucs_event_set_types_t, cb: ucs_async_event_cb_t | null, arg: Data, async: PointerTo<ucs_async_context_t> | null): ucs_status_t {
  $ucs_async_set_event_handler ??= $ucs_async_set_event_handler$bind();
  return $ucs_async_set_event_handler($.uint32(mode, 'ucs_async_set_event_handler.mode'), $.int32(event_fd, 'ucs_async_set_event_handler.event_fd'), $.uint8(events, 'ucs_async_set_event_handler.events'), cb, arg, async);
}

let $ucs_async_remove_handler: Native | undefined;
const $ucs_async_remove_handler$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_async_remove_handler', 'int8', ['int32', 'int32']));

/** `ucs_status_t ucs_async_remove_handler(int id, int sync)`, from `ucs/async/async_fwd.h`. */
export function ucs_async_remove_handler(id: number, sync: number): ucs_status_t {
  $ucs_async_remove_handler ??= $ucs_async_remove_handler$bind();
  return $ucs_async_remove_handler($.int32(id, 'ucs_async_remove_handler.id'), $.int32(sync, 'ucs_async_remove_handler.sync'));
}

let $ucs_async_context_create: Native | undefined;
const $ucs_async_context_create$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_async_context_create', 'int8', ['uint32', inout('void *')]));

/** `ucs_status_t ucs_async_context_create(ucs_async_mode_t mode, ucs_async_context_t **async_p)`, from `ucs/async/async_fwd.h`. */
export function ucs_async_context_create(mode: ucs_async_mode_t, async_p: $.Output<PointerTo<ucs_async_context_t> | null>): ucs_status_t {
  $ucs_async_context_create ??= $ucs_async_context_create$bind();
  return $ucs_async_context_create($.uint32(mode, 'ucs_async_context_create.mode'), $.elements(async_p, 'pointer', 1, 'ucs_async_context_create.async_p'));
}

let $ucs_async_context_destroy: Native | undefined;
const $ucs_async_context_destroy$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_async_context_destroy', 'void', ['uintptr_t']));

/** `void ucs_async_context_destroy(ucs_async_context_t *async)`, from `ucs/async/async_fwd.h`. */
export function ucs_async_context_destroy(async: PointerTo<ucs_async_context_t>): void {
  $ucs_async_context_destroy ??= $ucs_async_context_destroy$bind();
  return $ucs_async_context_destroy(async);
}

let $ucs_global_opts_set_value: Native | undefined;
const $ucs_global_opts_set_value$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_global_opts_set_value', 'int8', ['str', 'str']));

/** `ucs_status_t ucs_global_opts_set_value(const char *name, const char *value)`, from `ucs/config/global_opts.h`. */
export function ucs_global_opts_set_value(name: string | Data, value: string | Data): ucs_status_t {
  $ucs_global_opts_set_value ??= $ucs_global_opts_set_value$bind();
  return $ucs_global_opts_set_value($.text(name, 'ucs_global_opts_set_value.name'), $.text(value, 'ucs_global_opts_set_value.value'));
}

let $ucs_global_opts_get_value: Native | undefined;
const $ucs_global_opts_get_value$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_global_opts_get_value', 'int8', ['str', 'void *', 'size_t']));

/** `ucs_status_t ucs_global_opts_get_value(const char *name, char *value, size_t max)`, from `ucs/config/global_opts.h`. */
export function ucs_global_opts_get_value(name: string | Data, value: Data, max: number | bigint): ucs_status_t {
  $ucs_global_opts_get_value ??= $ucs_global_opts_get_value$bind();
  return $ucs_global_opts_get_value($.text(name, 'ucs_global_opts_get_value.name'), value, $.uint64(max, 'ucs_global_opts_get_value.max'));
}

/** From `ucs/config/parser.h`. */
export const ucs_config_global_list: Variable<FieldsOf<typeof ucs_list_link_t>> = /* @__PURE__ */ variable(library, 'ucs_config_global_list', () => (ucs_list_link_t));
let $ucs_config_sscanf_table: Native | undefined;
const $ucs_config_sscanf_table$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_sscanf_table', 'int32', ['str', 'void *', 'void *']));

/** `int ucs_config_sscanf_table(const char *buf, void *dest, const void *arg)`, from `ucs/config/parser.h`. */
export function ucs_config_sscanf_table(buf: string | Data, dest: Data, arg: Data): number {
  $ucs_config_sscanf_table ??= $ucs_config_sscanf_table$bind();
  return $ucs_config_sscanf_table($.text(buf, 'ucs_config_sscanf_table.buf'), dest, arg);
}

let $ucs_config_parser_set_default_values: Native | undefined;
const $ucs_config_parser_set_default_values$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_set_default_values', 'int8', ['void *', 'void *']));

/** `ucs_status_t ucs_config_parser_set_default_values(void *opts, ucs_config_field_t *fields)`, from `ucs/config/parser.h`. */
export function ucs_config_parser_set_default_values(opts: Data, fields: Ref<ucs_config_field_t>): ucs_status_t {
  $ucs_config_parser_set_default_values ??= $ucs_config_parser_set_default_values$bind();
  return $ucs_config_parser_set_default_values(opts, fields);
}

let $ucs_config_parser_fill_opts: Native | undefined;
const $ucs_config_parser_fill_opts$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_fill_opts', 'int8', ['void *', 'void *', 'str', 'int32']));

/**
 * `ucs_status_t ucs_config_parser_fill_opts(void *opts, ucs_config_global_list_entry_t *entry, const char *env_prefix, int ignore_errors)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.15
 */
export function ucs_config_parser_fill_opts(opts: Data, entry: Ref<ucs_config_global_list_entry_t>, env_prefix: string | Data, ignore_errors: number): ucs_status_t {
  $ucs_config_parser_fill_opts ??= $ucs_config_parser_fill_opts$bind();
  return $ucs_config_parser_fill_opts(opts, entry, $.text(env_prefix, 'ucs_config_parser_fill_opts.env_prefix'), $.int32(ignore_errors, 'ucs_config_parser_fill_opts.ignore_errors'));
}

let $ucs_config_parser_clone_opts: Native | undefined;
const $ucs_config_parser_clone_opts$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_clone_opts', 'int8', ['void *', 'void *', 'void *']));

/** `ucs_status_t ucs_config_parser_clone_opts(const void *src, void *dst, ucs_config_field_t *fields)`, from `ucs/config/parser.h`. */
export function ucs_config_parser_clone_opts(src: Data, dst: Data, fields: Ref<ucs_config_field_t>): ucs_status_t {
  $ucs_config_parser_clone_opts ??= $ucs_config_parser_clone_opts$bind();
  return $ucs_config_parser_clone_opts(src, dst, fields);
}

let $ucs_config_parser_release_opts: Native | undefined;
const $ucs_config_parser_release_opts$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_release_opts', 'void', ['void *', 'void *']));

/** `void ucs_config_parser_release_opts(void *opts, ucs_config_field_t *fields)`, from `ucs/config/parser.h`. */
export function ucs_config_parser_release_opts(opts: Data, fields: Ref<ucs_config_field_t>): void {
  $ucs_config_parser_release_opts ??= $ucs_config_parser_release_opts$bind();
  return $ucs_config_parser_release_opts(opts, fields);
}

let $ucs_config_parser_print_opts: Native | undefined;
const $ucs_config_parser_print_opts$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_print_opts', 'void', ['void *', 'str', 'void *', 'void *', 'str', 'str', 'uint32', 'str']));

/**
 * `void ucs_config_parser_print_opts(FILE *stream, const char *title, const void *opts, ucs_config_field_t *fields, const char *table_prefix, const char *prefix, ucs_config_print_flags_t flags, const char *filter)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.19
 */
export function ucs_config_parser_print_opts(stream: PointerTo<FILE>, title: string | Data, opts: Data, fields: Ref<ucs_config_field_t>, table_prefix: string | Data, prefix: string | Data, flags: ucs_config_print_flags_t, filter: string | Data): void {
  $ucs_config_parser_print_opts ??= $ucs_config_parser_print_opts$bind();
  return $ucs_config_parser_print_opts(stream, $.text(title, 'ucs_config_parser_print_opts.title'), opts, fields, $.text(table_prefix, 'ucs_config_parser_print_opts.table_prefix'), $.text(prefix, 'ucs_config_parser_print_opts.prefix'), $.uint32(flags, 'ucs_config_parser_print_opts.flags'), $.text(filter, 'ucs_config_parser_print_opts.filter'));
}

let $ucs_config_parser_print_all_opts: Native | undefined;
const $ucs_config_parser_print_all_opts$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_print_all_opts', 'void', ['void *', 'str', 'uint32', 'void *', 'str']));

/**
 * `void ucs_config_parser_print_all_opts(FILE *stream, const char *prefix, ucs_config_print_flags_t flags, ucs_list_link_t *config_list, const char *filter)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.19
 */
export function ucs_config_parser_print_all_opts(stream: PointerTo<FILE>, prefix: string | Data, flags: ucs_config_print_flags_t, config_list: Ref<ucs_list_link_t>, filter: string | Data): void {
  $ucs_config_parser_print_all_opts ??= $ucs_config_parser_print_all_opts$bind();
  return $ucs_config_parser_print_all_opts(stream, $.text(prefix, 'ucs_config_parser_print_all_opts.prefix'), $.uint32(flags, 'ucs_config_parser_print_all_opts.flags'), config_list, $.text(filter, 'ucs_config_parser_print_all_opts.filter'));
}

let $ucs_config_parser_get_value: Native | undefined;
const $ucs_config_parser_get_value$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_get_value', 'int8', ['void *', 'void *', 'str', 'void *', 'size_t']));

/** `ucs_status_t ucs_config_parser_get_value(void *opts, ucs_config_field_t *fields, const char *name, char *value, size_t max)`, from `ucs/config/parser.h`. */
export function ucs_config_parser_get_value(opts: Data, fields: Ref<ucs_config_field_t>, name: string | Data, value: Data, max: number | bigint): ucs_status_t {
  $ucs_config_parser_get_value ??= $ucs_config_parser_get_value$bind();
  return $ucs_config_parser_get_value(opts, fields, $.text(name, 'ucs_config_parser_get_value.name'), value, $.uint64(max, 'ucs_config_parser_get_value.max'));
}

let $ucs_config_parser_set_value: Native | undefined;
const $ucs_config_parser_set_value$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_set_value', 'int8', ['void *', 'void *', 'str', 'str', 'str']));

/**
 * `ucs_status_t ucs_config_parser_set_value(void *opts, ucs_config_field_t *fields, const char *prefix, const char *name, const char *value)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.17
 */
export function ucs_config_parser_set_value(opts: Data, fields: Ref<ucs_config_field_t>, prefix: string | Data, name: string | Data, value: string | Data): ucs_status_t {
  $ucs_config_parser_set_value ??= $ucs_config_parser_set_value$bind();
  return $ucs_config_parser_set_value(opts, fields, $.text(prefix, 'ucs_config_parser_set_value.prefix'), $.text(name, 'ucs_config_parser_set_value.name'), $.text(value, 'ucs_config_parser_set_value.value'));
}

let $ucs_config_parser_print_env_vars_once: Native | undefined;
const $ucs_config_parser_print_env_vars_once$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_print_env_vars_once', 'void', ['str']));

/** `void ucs_config_parser_print_env_vars_once(const char *env_prefix)`, from `ucs/config/parser.h`. */
export function ucs_config_parser_print_env_vars_once(env_prefix: string | Data): void {
  $ucs_config_parser_print_env_vars_once ??= $ucs_config_parser_print_env_vars_once$bind();
  return $ucs_config_parser_print_env_vars_once($.text(env_prefix, 'ucs_config_parser_print_env_vars_once.env_prefix'));
}

let $ucs_config_parser_get_env_vars: Native | undefined;
const $ucs_config_parser_get_env_vars$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_get_env_vars', 'void', ['void *', 'str']));

/**
 * `void ucs_config_parser_get_env_vars(ucs_string_buffer_t *env_strb, const char *delimiter)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.16
 */
export function ucs_config_parser_get_env_vars(env_strb: Ref<ucs_string_buffer_t>, delimiter: string | Data): void {
  $ucs_config_parser_get_env_vars ??= $ucs_config_parser_get_env_vars$bind();
  return $ucs_config_parser_get_env_vars(env_strb, $.text(delimiter, 'ucs_config_parser_get_env_vars.delimiter'));
}

let $ucs_config_parser_cleanup: Native | undefined;
const $ucs_config_parser_cleanup$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_cleanup', 'void', []));

/**
 * `void ucs_config_parser_cleanup(void)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.16
 */
export function ucs_config_parser_cleanup(): void {
  $ucs_config_parser_cleanup ??= $ucs_config_parser_cleanup$bind();
  return $ucs_config_parser_cleanup();
}

let $ucs_config_parser_has_field: Native | undefined;
const $ucs_config_parser_has_field$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_config_parser_has_field', 'int32', ['void *', 'str', 'str']));

/**
 * `int ucs_config_parser_has_field(const ucs_config_field_t *fields, const char *prefix, const char *name)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.20
 */
export function ucs_config_parser_has_field(fields: Ref<ucs_config_field_t>, prefix: string | Data, name: string | Data): number {
  $ucs_config_parser_has_field ??= $ucs_config_parser_has_field$bind();
  return $ucs_config_parser_has_field(fields, $.text(prefix, 'ucs_config_parser_has_field.prefix'), $.text(name, 'ucs_config_parser_has_field.name'));
}

/** `unsigned int ucs_callbackq_dispatch(ucs_callbackq_t *cbq)`, from `ucs/datastruct/callbackq.h`. */
export function ucs_callbackq_dispatch(cbq: Ref<ucs_callbackq_t>): number {
  const $$frame = $.enter();
  try {
    return $$bodies.ucs_callbackq_dispatch($.lend(cbq, 'ucs_callbackq_dispatch.cbq'));
  } finally {
    $.leave($$frame);
  }
}

/** From `ucs/memory/memory_type.h`. */
export const ucs_memory_type_names: Variable<string | null> = /* @__PURE__ */ variable(library, 'ucs_memory_type_names', () => ('string'));

/** `unsigned long UCS_BIT(long i)`, a macro of `ucs/sys/compiler_def.h`. */
export function UCS_BIT(i: number | bigint): bigint {
  return $.unsigned($$bodies.UCS_BIT($.word($.int64(i, 'UCS_BIT.i'))));
}

let $ucs_status_string: Native | undefined;
const $ucs_status_string$bind = /* @__PURE__ */ library.ahead(() => library.func('ucs_status_string', 'str', ['int8']));

/** `const char *ucs_status_string(ucs_status_t status)`, from `ucs/type/status.h`. */
export function ucs_status_string(status: ucs_status_t): string {
  $ucs_status_string ??= $ucs_status_string$bind();
  return $ucs_status_string($.int8(status, 'ucs_status_string.status'));
}

/** `bool UCS_IS_LINK_ERROR(long code)`, a macro of `ucs/type/status.h`. */
export function UCS_IS_LINK_ERROR(code: number | bigint): boolean {
  return $$bodies.UCS_IS_LINK_ERROR($.word($.int64(code, 'UCS_IS_LINK_ERROR.code'))) !== 0;
}

/** `bool UCS_IS_ENDPOINT_ERROR(long code)`, a macro of `ucs/type/status.h`. */
export function UCS_IS_ENDPOINT_ERROR(code: number | bigint): boolean {
  return $$bodies.UCS_IS_ENDPOINT_ERROR($.word($.int64(code, 'UCS_IS_ENDPOINT_ERROR.code'))) !== 0;
}

/** `bool UCS_PTR_IS_ERR(long ptr)`, a macro of `ucs/type/status.h`. */
export function UCS_PTR_IS_ERR(ptr: number | bigint): boolean {
  return $$bodies.UCS_PTR_IS_ERR($.word($.bits64(ptr, 'UCS_PTR_IS_ERR.ptr'))) !== 0;
}

/** `bool UCS_PTR_IS_PTR(long ptr)`, a macro of `ucs/type/status.h`. */
export function UCS_PTR_IS_PTR(ptr: number | bigint): boolean {
  return $$bodies.UCS_PTR_IS_PTR($.word($.bits64(ptr, 'UCS_PTR_IS_PTR.ptr'))) !== 0;
}

/** `ucs_status_t UCS_PTR_RAW_STATUS(long ptr)`, a macro of `ucs/type/status.h`. */
export function UCS_PTR_RAW_STATUS(ptr: number | bigint): ucs_status_t {
  return $$bodies.UCS_PTR_RAW_STATUS($.word($.bits64(ptr, 'UCS_PTR_RAW_STATUS.ptr')));
}

/** `int UCS_PTR_STATUS(long ptr)`, a macro of `ucs/type/status.h`. */
export function UCS_PTR_STATUS(ptr: number | bigint): number {
  return $$bodies.UCS_PTR_STATUS($.word($.bits64(ptr, 'UCS_PTR_STATUS.ptr')));
}

/** `void *UCS_STATUS_PTR(long status)`, a macro of `ucs/type/status.h`. */
export function UCS_STATUS_PTR(status: number | bigint): ucs_status_ptr_t {
  return exact($$bodies.UCS_STATUS_PTR($.word($.bits64(status, 'UCS_STATUS_PTR.status'))));
}

/** `bool UCS_STATUS_IS_ERR(long status)`, a macro of `ucs/type/status.h`. */
export function UCS_STATUS_IS_ERR(status: number | bigint): boolean {
  return $$bodies.UCS_STATUS_IS_ERR($.word($.int64(status, 'UCS_STATUS_IS_ERR.status'))) !== 0;
}
