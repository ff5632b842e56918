// Written by ucx-ts generate. Do not edit.

// @ts-nocheck: C's compiler has checked these, and allows what TypeScript's would not, such as unused variables.

import * as $ from '../../src/ffi/index.ts';
import { library } from '../library.ts';

const $ucp_init$0 = /* @__PURE__ */ library.ahead(() => library.func('ucp_init_version', 'int8', ['uint32', 'uint32', 'int64', 'int64', 'int64']));
const $ucp_init$1 = /* @__PURE__ */ library.ahead(() => library.pick({ '1.13': 13, '1.14': 14, '1.15': 15, '1.16': 16, '1.17': 17, '1.18': 18, '1.19': 19, '1.20': 20, '1.21': 21, '1.22': 22 }));
export function ucp_init(params: $.Word, config: $.Word, context_p: $.Word): number {
  return $ucp_init$0()(1, $ucp_init$1(), params, config, context_p);
}

export function ucp_dt_make_contig(elem_size: $.Word): $.Word {
  return $.or($.shiftLeft(elem_size, 3 /* UCP_DATATYPE_SHIFT */), 0 /* UCP_DATATYPE_CONTIG */);
}

export function ucp_dt_make_iov(): $.Word {
  return 2 /* UCP_DATATYPE_IOV */;
}

export function ucp_dt_make_sgl(): $.Word {
  return 4 /* UCP_DATATYPE_SGL */;
}

export function UCP_VERSION(major: $.Word, minor: $.Word): $.Word {
  return $.or($.shiftLeft(major, 24), $.shiftLeft(minor, 16));
}

const $ucs_callbackq_dispatch$0 = /* @__PURE__ */ library.ahead(() => $.indirect(library, 'ucs_callbackq_dispatch', 'uint32', ['int64']));
const $ucs_callbackq_dispatch$1 = /* @__PURE__ */ library.ahead(() => library.pick({ '1.13': 24, '1.16': 16 }));
export function ucs_callbackq_dispatch(cbq: $.Word): number {
  let elem: $.Word = 0;
  let cb: $.Word = 0;
  let count: number = 0;
  count = 0;
  elem = $.add(cbq, 0 /* fast_elems */);
  for (; (cb = $.readWord(elem, 0 /* cb */)) !== 0; elem = $.add(elem, $ucs_callbackq_dispatch$1() /* sizeof ucs_callbackq_elem */)) {
    count = (count + $ucs_callbackq_dispatch$0()(cb)($.readWord(elem, 8 /* arg */))) >>> 0;
  }
  return count;
}

export function UCS_BIT(i: $.Word): $.Word {
  return $.shiftLeft(1, $.low(i));
}

export function UCS_IS_LINK_ERROR(code: $.Word): number {
  return code <= -40 /* UCS_ERR_FIRST_LINK_FAILURE */ && code >= -59 /* UCS_ERR_LAST_LINK_FAILURE */ ? 1 : 0;
}

export function UCS_IS_ENDPOINT_ERROR(code: $.Word): number {
  return code <= -60 /* UCS_ERR_FIRST_ENDPOINT_FAILURE */ && code >= -89 /* UCS_ERR_LAST_ENDPOINT_FAILURE */ ? 1 : 0;
}

export function UCS_PTR_IS_ERR(ptr: $.Word): number {
  return !$.isBelow(ptr, -100 /* UCS_ERR_LAST */) ? 1 : 0;
}

export function UCS_PTR_IS_PTR(ptr: $.Word): number {
  return $.isBelow($.subtract(ptr, 1), -101) ? 1 : 0;
}

export function UCS_PTR_RAW_STATUS(ptr: $.Word): number {
  return ($.low(ptr) << 24) >> 24;
}

export function UCS_PTR_STATUS(ptr: $.Word): number {
  return $.isBelow($.subtract(ptr, 1), -101) ? 1 /* UCS_INPROGRESS */ : ($.low(ptr) << 24) >> 24;
}

export function UCS_STATUS_PTR(status: $.Word): $.Word {
  return status;
}

export function UCS_STATUS_IS_ERR(status: $.Word): number {
  return status < 0 ? 1 : 0;
}

export function uct_recv_desc(desc: $.Word): $.Word {
  return $.readWord(desc, -8);
}

export function uct_worker_progress(worker: $.Word): number {
  return ucs_callbackq_dispatch($.add(worker, 0 /* progress_q */));
}

const $uct_iface_release_desc$0 = /* @__PURE__ */ library.ahead(() => $.indirect(library, 'uct_iface_release_desc', 'void', ['int64', 'int64']));
export function uct_iface_release_desc(desc: $.Word): void {
  const release_desc: $.Word = $.readWord(desc, -8);
  $uct_iface_release_desc$0()($.readWord(release_desc, 0 /* cb */))(release_desc, desc);
}

export function uct_completion_update_status(comp: $.Word, status: number): void {
  if (status !== 0 /* UCS_OK */ && $.readInt8(comp, 12 /* status */) === 0 /* UCS_OK */) {
    $.writeInt8(comp, 12 /* status */, status);
  }
}

export function UCT_VERSION(major: $.Word, minor: $.Word): $.Word {
  return $.or($.shiftLeft(major, 24), $.shiftLeft(minor, 16));
}
