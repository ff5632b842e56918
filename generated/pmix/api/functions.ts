// Written by ucx-ts generate. Do not edit.

import * as $ from '../../../src/ffi/index.ts';
import { asynchronous, inout } from '../../../src/ffi/index.ts';
import type {
  Data,
  Native,
  Out,
  PointerTo,
  Ref,
} from '../../../src/ffi/index.ts';
import { library } from '../library.ts';
import type {
  pmix_info_t,
  pmix_op_cbfunc_t,
  pmix_proc_t,
  pmix_scope_t,
  pmix_status_t,
  pmix_value_t,
} from './types.ts';

let $PMIx_Init: Native | undefined;
const $PMIx_Init$bind = /* @__PURE__ */ library.ahead(() => library.func('PMIx_Init', 'int32', ['void *', 'void *', 'size_t']));

/** `pmix_status_t PMIx_Init(pmix_proc_t *proc, pmix_info_t info[], size_t ninfo)`, from `pmix.h`. */
export function PMIx_Init(proc: Ref<pmix_proc_t>, info: Ref<pmix_info_t>, ninfo: number | bigint): pmix_status_t {
  $PMIx_Init ??= $PMIx_Init$bind();
  return $PMIx_Init(proc, info, $.uint64(ninfo, 'PMIx_Init.ninfo'));
}

/** `PMIx_Init` on Node's thread pool. */
export function PMIx_Init_async(proc: Ref<pmix_proc_t>, info: Ref<pmix_info_t>, ninfo: number | bigint): Promise<pmix_status_t> {
  $PMIx_Init ??= $PMIx_Init$bind();
  return asynchronous($PMIx_Init, [proc, info, $.uint64(ninfo, 'PMIx_Init.ninfo')]);
}

let $PMIx_Finalize: Native | undefined;
const $PMIx_Finalize$bind = /* @__PURE__ */ library.ahead(() => library.func('PMIx_Finalize', 'int32', ['void *', 'size_t']));

/** `pmix_status_t PMIx_Finalize(const pmix_info_t info[], size_t ninfo)`, from `pmix.h`. */
export function PMIx_Finalize(info: Ref<pmix_info_t>, ninfo: number | bigint): pmix_status_t {
  $PMIx_Finalize ??= $PMIx_Finalize$bind();
  return $PMIx_Finalize(info, $.uint64(ninfo, 'PMIx_Finalize.ninfo'));
}

let $PMIx_Put: Native | undefined;
const $PMIx_Put$bind = /* @__PURE__ */ library.ahead(() => library.func('PMIx_Put', 'int32', ['uint8', 'str', 'void *']));

/** `pmix_status_t PMIx_Put(pmix_scope_t scope, const char key[], pmix_value_t *val)`, from `pmix.h`. */
export function PMIx_Put(scope: pmix_scope_t, key: string | Data, val: Ref<pmix_value_t>): pmix_status_t {
  $PMIx_Put ??= $PMIx_Put$bind();
  return $PMIx_Put($.uint8(scope, 'PMIx_Put.scope'), $.text(key, 'PMIx_Put.key'), val);
}

/** `PMIx_Put` on Node's thread pool. */
export function PMIx_Put_async(scope: pmix_scope_t, key: string | Data, val: Ref<pmix_value_t>): Promise<pmix_status_t> {
  $PMIx_Put ??= $PMIx_Put$bind();
  return asynchronous($PMIx_Put, [$.uint8(scope, 'PMIx_Put.scope'), $.text(key, 'PMIx_Put.key'), val]);
}

let $PMIx_Commit: Native | undefined;
const $PMIx_Commit$bind = /* @__PURE__ */ library.ahead(() => library.func('PMIx_Commit', 'int32', []));

/** `pmix_status_t PMIx_Commit(void)`, from `pmix.h`. */
export function PMIx_Commit(): pmix_status_t {
  $PMIx_Commit ??= $PMIx_Commit$bind();
  return $PMIx_Commit();
}

/** `PMIx_Commit` on Node's thread pool. */
export function PMIx_Commit_async(): Promise<pmix_status_t> {
  $PMIx_Commit ??= $PMIx_Commit$bind();
  return asynchronous($PMIx_Commit, []);
}

let $PMIx_Fence_nb: Native | undefined;
const $PMIx_Fence_nb$bind = /* @__PURE__ */ library.ahead(() => library.func('PMIx_Fence_nb', 'int32', ['void *', 'size_t', 'void *', 'size_t', 'void *', 'void *']));

/** `pmix_status_t PMIx_Fence_nb(const pmix_proc_t procs[], size_t nprocs, const pmix_info_t info[], size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)`, from `pmix.h`. */
export function PMIx_Fence_nb(procs: Ref<pmix_proc_t>, nprocs: number | bigint, info: Ref<pmix_info_t>, ninfo: number | bigint, cbfunc: pmix_op_cbfunc_t | null, cbdata: Data): pmix_status_t {
  $PMIx_Fence_nb ??= $PMIx_Fence_nb$bind();
  return $PMIx_Fence_nb(procs, $.uint64(nprocs, 'PMIx_Fence_nb.nprocs'), info, $.uint64(ninfo, 'PMIx_Fence_nb.ninfo'), cbfunc, cbdata);
}

let $PMIx_Get: Native | undefined;
const $PMIx_Get$bind = /* @__PURE__ */ library.ahead(() => library.func('PMIx_Get', 'int32', ['void *', 'str', 'void *', 'size_t', inout('void *')]));

/** `pmix_status_t PMIx_Get(const pmix_proc_t *proc, const char key[], const pmix_info_t info[], size_t ninfo, pmix_value_t **val)`, from `pmix.h`. */
export function PMIx_Get(proc: Ref<pmix_proc_t>, key: string | Data, info: Ref<pmix_info_t>, ninfo: number | bigint, val: Out<PointerTo<pmix_value_t> | null>): pmix_status_t {
  $PMIx_Get ??= $PMIx_Get$bind();
  return $PMIx_Get(proc, $.text(key, 'PMIx_Get.key'), info, $.uint64(ninfo, 'PMIx_Get.ninfo'), $.elements(val, 'pointer', 1, 'PMIx_Get.val'));
}

/** `PMIx_Get` on Node's thread pool. */
export function PMIx_Get_async(proc: Ref<pmix_proc_t>, key: string | Data, info: Ref<pmix_info_t>, ninfo: number | bigint, val: Out<PointerTo<pmix_value_t> | null>): Promise<pmix_status_t> {
  $PMIx_Get ??= $PMIx_Get$bind();
  return asynchronous($PMIx_Get, [proc, $.text(key, 'PMIx_Get.key'), info, $.uint64(ninfo, 'PMIx_Get.ninfo'), $.elements(val, 'pointer', 1, 'PMIx_Get.val')]);
}

let $PMIx_Error_string: Native | undefined;
const $PMIx_Error_string$bind = /* @__PURE__ */ library.ahead(() => library.func('PMIx_Error_string', 'str', ['int32']));

/** `const char *PMIx_Error_string(pmix_status_t status)`, from `pmix.h`. */
export function PMIx_Error_string(status: pmix_status_t): string {
  $PMIx_Error_string ??= $PMIx_Error_string$bind();
  return $PMIx_Error_string($.int32(status, 'PMIx_Error_string.status'));
}

let $PMIx_Get_version: Native | undefined;
const $PMIx_Get_version$bind = /* @__PURE__ */ library.ahead(() => library.func('PMIx_Get_version', 'str', []));

/** `const char *PMIx_Get_version(void)`, from `pmix.h`. */
export function PMIx_Get_version(): string {
  $PMIx_Get_version ??= $PMIx_Get_version$bind();
  return $PMIx_Get_version();
}

let $PMIx_Value_destruct: Native | undefined;
const $PMIx_Value_destruct$bind = /* @__PURE__ */ library.ahead(() => library.func('PMIx_Value_destruct', 'void', ['void *']));

/** `void PMIx_Value_destruct(pmix_value_t *val)`, from `pmix_deprecated.h`. */
export function PMIx_Value_destruct(val: Ref<pmix_value_t>): void {
  $PMIx_Value_destruct ??= $PMIx_Value_destruct$bind();
  return $PMIx_Value_destruct(val);
}
