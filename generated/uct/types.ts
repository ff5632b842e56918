// Written by ucx-ts generate. Do not edit.

import { callback, record } from '../../src/ffi/index.ts';
import type {
  CallbackType,
  Data,
  FieldsOf,
  Handle,
  InitOf,
  Layout,
  Opaque,
  Pointer,
  PointerTo,
  RecordType,
  Ref,
  Struct,
} from '../../src/ffi/index.ts';
import { library } from '../library.ts';
import { ucs_callbackq_t, ucs_cpu_set_t, ucs_linear_func_t, ucs_sock_addr_t } from '../ucs/types.ts';
import type {
  ucs_memory_type_t,
  ucs_stats_node_t,
  ucs_status_ptr_t,
  ucs_status_t,
  ucs_sys_device_t,
} from '../ucs/types.ts';

export type uct_iface_t = Struct<'uct_iface'>;
/** From `uct/api/tl.h`. */
export const uct_iface_t: RecordType<uct_iface_t, {
    ops: FieldsOf<typeof uct_iface_ops_t>;
  }, {
    ops?: InitOf<typeof uct_iface_ops_t> | uct_iface_ops_t;
  }> = record(library, 'uct_iface_t', () => ({
    size: 400,
    align: 8,
    fields: {
      ops: { offset: 0, type: uct_iface_ops_t },
    },
  }));

export type uct_iface_ops_t = Struct<'uct_iface_ops'>;
/** From `uct/api/tl.h`. */
export const uct_iface_ops_t: RecordType<uct_iface_ops_t, {
    ep_put_short: uct_ep_put_short_func_t | null;
    ep_put_bcopy: uct_ep_put_bcopy_func_t | null;
    ep_put_zcopy: uct_ep_put_zcopy_func_t | null;
    ep_get_short: uct_ep_get_short_func_t | null;
    ep_get_bcopy: uct_ep_get_bcopy_func_t | null;
    ep_get_zcopy: uct_ep_get_zcopy_func_t | null;
    ep_am_short: uct_ep_am_short_func_t | null;
    ep_am_short_iov: uct_ep_am_short_iov_func_t | null;
    ep_am_bcopy: uct_ep_am_bcopy_func_t | null;
    ep_am_zcopy: uct_ep_am_zcopy_func_t | null;
    ep_atomic_cswap64: uct_ep_atomic_cswap64_func_t | null;
    ep_atomic_cswap32: uct_ep_atomic_cswap32_func_t | null;
    ep_atomic32_post: uct_ep_atomic32_post_func_t | null;
    ep_atomic64_post: uct_ep_atomic64_post_func_t | null;
    ep_atomic32_fetch: uct_ep_atomic32_fetch_func_t | null;
    ep_atomic64_fetch: uct_ep_atomic64_fetch_func_t | null;
    ep_tag_eager_short: uct_ep_tag_eager_short_func_t | null;
    ep_tag_eager_bcopy: uct_ep_tag_eager_bcopy_func_t | null;
    ep_tag_eager_zcopy: uct_ep_tag_eager_zcopy_func_t | null;
    ep_tag_rndv_zcopy: uct_ep_tag_rndv_zcopy_func_t | null;
    ep_tag_rndv_cancel: uct_ep_tag_rndv_cancel_func_t | null;
    ep_tag_rndv_request: uct_ep_tag_rndv_request_func_t | null;
    iface_tag_recv_zcopy: uct_iface_tag_recv_zcopy_func_t | null;
    iface_tag_recv_cancel: uct_iface_tag_recv_cancel_func_t | null;
    ep_pending_add: uct_ep_pending_add_func_t | null;
    ep_pending_purge: uct_ep_pending_purge_func_t | null;
    ep_flush: uct_ep_flush_func_t | null;
    ep_fence: uct_ep_fence_func_t | null;
    ep_check: uct_ep_check_func_t | null;
    ep_create: uct_ep_create_func_t | null;
    ep_connect: uct_ep_connect_func_t | null;
    ep_disconnect: uct_ep_disconnect_func_t | null;
    cm_ep_conn_notify: uct_cm_ep_conn_notify_func_t | null;
    ep_destroy: uct_ep_destroy_func_t | null;
    ep_get_address: uct_ep_get_address_func_t | null;
    ep_connect_to_ep: uct_ep_connect_to_ep_func_t | null;
    iface_accept: uct_iface_accept_func_t | null;
    iface_reject: uct_iface_reject_func_t | null;
    iface_flush: uct_iface_flush_func_t | null;
    iface_fence: uct_iface_fence_func_t | null;
    iface_progress_enable: uct_iface_progress_enable_func_t | null;
    iface_progress_disable: uct_iface_progress_disable_func_t | null;
    iface_progress: uct_iface_progress_func_t | null;
    iface_event_fd_get: uct_iface_event_fd_get_func_t | null;
    iface_event_arm: uct_iface_event_arm_func_t | null;
    iface_close: uct_iface_close_func_t | null;
    iface_query: uct_iface_query_func_t | null;
    iface_get_device_address: uct_iface_get_device_address_func_t | null;
    iface_get_address: uct_iface_get_address_func_t | null;
    iface_is_reachable: uct_iface_is_reachable_func_t | null;
  }, {
    ep_put_short?: uct_ep_put_short_func_t | null;
    ep_put_bcopy?: uct_ep_put_bcopy_func_t | null;
    ep_put_zcopy?: uct_ep_put_zcopy_func_t | null;
    ep_get_short?: uct_ep_get_short_func_t | null;
    ep_get_bcopy?: uct_ep_get_bcopy_func_t | null;
    ep_get_zcopy?: uct_ep_get_zcopy_func_t | null;
    ep_am_short?: uct_ep_am_short_func_t | null;
    ep_am_short_iov?: uct_ep_am_short_iov_func_t | null;
    ep_am_bcopy?: uct_ep_am_bcopy_func_t | null;
    ep_am_zcopy?: uct_ep_am_zcopy_func_t | null;
    ep_atomic_cswap64?: uct_ep_atomic_cswap64_func_t | null;
    ep_atomic_cswap32?: uct_ep_atomic_cswap32_func_t | null;
    ep_atomic32_post?: uct_ep_atomic32_post_func_t | null;
    ep_atomic64_post?: uct_ep_atomic64_post_func_t | null;
    ep_atomic32_fetch?: uct_ep_atomic32_fetch_func_t | null;
    ep_atomic64_fetch?: uct_ep_atomic64_fetch_func_t | null;
    ep_tag_eager_short?: uct_ep_tag_eager_short_func_t | null;
    ep_tag_eager_bcopy?: uct_ep_tag_eager_bcopy_func_t | null;
    ep_tag_eager_zcopy?: uct_ep_tag_eager_zcopy_func_t | null;
    ep_tag_rndv_zcopy?: uct_ep_tag_rndv_zcopy_func_t | null;
    ep_tag_rndv_cancel?: uct_ep_tag_rndv_cancel_func_t | null;
    ep_tag_rndv_request?: uct_ep_tag_rndv_request_func_t | null;
    iface_tag_recv_zcopy?: uct_iface_tag_recv_zcopy_func_t | null;
    iface_tag_recv_cancel?: uct_iface_tag_recv_cancel_func_t | null;
    ep_pending_add?: uct_ep_pending_add_func_t | null;
    ep_pending_purge?: uct_ep_pending_purge_func_t | null;
    ep_flush?: uct_ep_flush_func_t | null;
    ep_fence?: uct_ep_fence_func_t | null;
    ep_check?: uct_ep_check_func_t | null;
    ep_create?: uct_ep_create_func_t | null;
    ep_connect?: uct_ep_connect_func_t | null;
    ep_disconnect?: uct_ep_disconnect_func_t | null;
    cm_ep_conn_notify?: uct_cm_ep_conn_notify_func_t | null;
    ep_destroy?: uct_ep_destroy_func_t | null;
    ep_get_address?: uct_ep_get_address_func_t | null;
    ep_connect_to_ep?: uct_ep_connect_to_ep_func_t | null;
    iface_accept?: uct_iface_accept_func_t | null;
    iface_reject?: uct_iface_reject_func_t | null;
    iface_flush?: uct_iface_flush_func_t | null;
    iface_fence?: uct_iface_fence_func_t | null;
    iface_progress_enable?: uct_iface_progress_enable_func_t | null;
    iface_progress_disable?: uct_iface_progress_disable_func_t | null;
    iface_progress?: uct_iface_progress_func_t | null;
    iface_event_fd_get?: uct_iface_event_fd_get_func_t | null;
    iface_event_arm?: uct_iface_event_arm_func_t | null;
    iface_close?: uct_iface_close_func_t | null;
    iface_query?: uct_iface_query_func_t | null;
    iface_get_device_address?: uct_iface_get_device_address_func_t | null;
    iface_get_address?: uct_iface_get_address_func_t | null;
    iface_is_reachable?: uct_iface_is_reachable_func_t | null;
  }> = record(library, 'uct_iface_ops_t', () => ({
    size: 400,
    align: 8,
    fields: {
      ep_put_short: { offset: 0, type: 'pointer' },
      ep_put_bcopy: { offset: 8, type: 'pointer' },
      ep_put_zcopy: { offset: 16, type: 'pointer' },
      ep_get_short: { offset: 24, type: 'pointer' },
      ep_get_bcopy: { offset: 32, type: 'pointer' },
      ep_get_zcopy: { offset: 40, type: 'pointer' },
      ep_am_short: { offset: 48, type: 'pointer' },
      ep_am_short_iov: { offset: 56, type: 'pointer' },
      ep_am_bcopy: { offset: 64, type: 'pointer' },
      ep_am_zcopy: { offset: 72, type: 'pointer' },
      ep_atomic_cswap64: { offset: 80, type: 'pointer' },
      ep_atomic_cswap32: { offset: 88, type: 'pointer' },
      ep_atomic32_post: { offset: 96, type: 'pointer' },
      ep_atomic64_post: { offset: 104, type: 'pointer' },
      ep_atomic32_fetch: { offset: 112, type: 'pointer' },
      ep_atomic64_fetch: { offset: 120, type: 'pointer' },
      ep_tag_eager_short: { offset: 128, type: 'pointer' },
      ep_tag_eager_bcopy: { offset: 136, type: 'pointer' },
      ep_tag_eager_zcopy: { offset: 144, type: 'pointer' },
      ep_tag_rndv_zcopy: { offset: 152, type: 'pointer' },
      ep_tag_rndv_cancel: { offset: 160, type: 'pointer' },
      ep_tag_rndv_request: { offset: 168, type: 'pointer' },
      iface_tag_recv_zcopy: { offset: 176, type: 'pointer' },
      iface_tag_recv_cancel: { offset: 184, type: 'pointer' },
      ep_pending_add: { offset: 192, type: 'pointer' },
      ep_pending_purge: { offset: 200, type: 'pointer' },
      ep_flush: { offset: 208, type: 'pointer' },
      ep_fence: { offset: 216, type: 'pointer' },
      ep_check: { offset: 224, type: 'pointer' },
      ep_create: { offset: 232, type: 'pointer' },
      ep_connect: { offset: 240, type: 'pointer' },
      ep_disconnect: { offset: 248, type: 'pointer' },
      cm_ep_conn_notify: { offset: 256, type: 'pointer' },
      ep_destroy: { offset: 264, type: 'pointer' },
      ep_get_address: { offset: 272, type: 'pointer' },
      ep_connect_to_ep: { offset: 280, type: 'pointer' },
      iface_accept: { offset: 288, type: 'pointer' },
      iface_reject: { offset: 296, type: 'pointer' },
      iface_flush: { offset: 304, type: 'pointer' },
      iface_fence: { offset: 312, type: 'pointer' },
      iface_progress_enable: { offset: 320, type: 'pointer' },
      iface_progress_disable: { offset: 328, type: 'pointer' },
      iface_progress: { offset: 336, type: 'pointer' },
      iface_event_fd_get: { offset: 344, type: 'pointer' },
      iface_event_arm: { offset: 352, type: 'pointer' },
      iface_close: { offset: 360, type: 'pointer' },
      iface_query: { offset: 368, type: 'pointer' },
      iface_get_device_address: { offset: 376, type: 'pointer' },
      iface_get_address: { offset: 384, type: 'pointer' },
      iface_is_reachable: { offset: 392, type: 'pointer' },
    },
  }));

export type uct_ep_put_short_func_t = Handle<'uct_ep_put_short_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_put_short_func_t: CallbackType<
    uct_ep_put_short_func_t,
    (ep: uct_ep_h | null, buffer: Pointer | null, length: number, remote_addr: bigint, rkey: uct_rkey_t) => ucs_status_t,
    ($pointer: uct_ep_put_short_func_t, ep: uct_ep_h | null, buffer: Data, length: number, remote_addr: number | bigint, rkey: number | bigint) => ucs_status_t
  > = callback(library, 'uct_ep_put_short_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'uint32', 'uint64', 'uint64'],
    wideParameters: [3, 4],
  });

export type uct_ep_t = Struct<'uct_ep'>;
/** From `uct/api/tl.h`. */
export const uct_ep_t: RecordType<uct_ep_t, {
    iface: uct_iface_h | null;
  }, {
    iface?: uct_iface_h | null;
  }> = record(library, 'uct_ep_t', () => ({
    size: 8,
    align: 8,
    fields: {
      iface: { offset: 0, type: 'pointer' },
    },
  }));

export type uct_ep_put_bcopy_func_t = Handle<'uct_ep_put_bcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_put_bcopy_func_t: CallbackType<
    uct_ep_put_bcopy_func_t,
    (ep: uct_ep_h | null, pack_cb: uct_pack_callback_t | null, arg: Pointer | null, remote_addr: bigint, rkey: uct_rkey_t) => number | bigint,
    ($pointer: uct_ep_put_bcopy_func_t, ep: uct_ep_h | null, pack_cb: uct_pack_callback_t | null, arg: Data, remote_addr: number | bigint, rkey: number | bigint) => number
  > = callback(library, 'uct_ep_put_bcopy_func_t', {
    result: 'intptr_t',
    parameters: ['void *', 'void *', 'void *', 'uint64', 'uint64'],
    wideParameters: [3, 4],
  });

export type uct_ep_put_zcopy_func_t = Handle<'uct_ep_put_zcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_put_zcopy_func_t: CallbackType<
    uct_ep_put_zcopy_func_t,
    (ep: uct_ep_h | null, iov: PointerTo<uct_iov_t> | null, iovcnt: number, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_put_zcopy_func_t, ep: uct_ep_h | null, iov: Ref<uct_iov_t>, iovcnt: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_put_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *'],
    wideParameters: [3, 4],
  });

export type uct_ep_get_short_func_t = Handle<'uct_ep_get_short_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_get_short_func_t: CallbackType<
    uct_ep_get_short_func_t,
    (ep: uct_ep_h | null, buffer: Pointer | null, length: number, remote_addr: bigint, rkey: uct_rkey_t) => ucs_status_t,
    ($pointer: uct_ep_get_short_func_t, ep: uct_ep_h | null, buffer: Data, length: number, remote_addr: number | bigint, rkey: number | bigint) => ucs_status_t
  > = callback(library, 'uct_ep_get_short_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'uint32', 'uint64', 'uint64'],
    wideParameters: [3, 4],
  });

export type uct_ep_get_bcopy_func_t = Handle<'uct_ep_get_bcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_get_bcopy_func_t: CallbackType<
    uct_ep_get_bcopy_func_t,
    (ep: uct_ep_h | null, unpack_cb: uct_unpack_callback_t | null, arg: Pointer | null, length: number, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_get_bcopy_func_t, ep: uct_ep_h | null, unpack_cb: uct_unpack_callback_t | null, arg: Data, length: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_get_bcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *'],
    wideParameters: [4, 5],
  });

export type uct_ep_get_zcopy_func_t = Handle<'uct_ep_get_zcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_get_zcopy_func_t: CallbackType<
    uct_ep_get_zcopy_func_t,
    (ep: uct_ep_h | null, iov: PointerTo<uct_iov_t> | null, iovcnt: number, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_get_zcopy_func_t, ep: uct_ep_h | null, iov: Ref<uct_iov_t>, iovcnt: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_get_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *'],
    wideParameters: [3, 4],
  });

export type uct_ep_am_short_func_t = Handle<'uct_ep_am_short_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_am_short_func_t: CallbackType<
    uct_ep_am_short_func_t,
    (ep: uct_ep_h | null, id: number, header: bigint, payload: Pointer | null, length: number) => ucs_status_t,
    ($pointer: uct_ep_am_short_func_t, ep: uct_ep_h | null, id: number, header: number | bigint, payload: Data, length: number) => ucs_status_t
  > = callback(library, 'uct_ep_am_short_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint8', 'uint64', 'void *', 'uint32'],
    wideParameters: [2],
  });

export type uct_ep_am_short_iov_func_t = Handle<'uct_ep_am_short_iov_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_am_short_iov_func_t: CallbackType<
    uct_ep_am_short_iov_func_t,
    (ep: uct_ep_h | null, id: number, iov: PointerTo<uct_iov_t> | null, iovcnt: number) => ucs_status_t,
    ($pointer: uct_ep_am_short_iov_func_t, ep: uct_ep_h | null, id: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint) => ucs_status_t
  > = callback(library, 'uct_ep_am_short_iov_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint8', 'void *', 'size_t'],
  });

export type uct_ep_am_bcopy_func_t = Handle<'uct_ep_am_bcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_am_bcopy_func_t: CallbackType<
    uct_ep_am_bcopy_func_t,
    (ep: uct_ep_h | null, id: number, pack_cb: uct_pack_callback_t | null, arg: Pointer | null, flags: number) => number | bigint,
    ($pointer: uct_ep_am_bcopy_func_t, ep: uct_ep_h | null, id: number, pack_cb: uct_pack_callback_t | null, arg: Data, flags: number) => number
  > = callback(library, 'uct_ep_am_bcopy_func_t', {
    result: 'intptr_t',
    parameters: ['void *', 'uint8', 'void *', 'void *', 'uint32'],
  });

export type uct_ep_am_zcopy_func_t = Handle<'uct_ep_am_zcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_am_zcopy_func_t: CallbackType<
    uct_ep_am_zcopy_func_t,
    (ep: uct_ep_h | null, id: number, header: Pointer | null, header_length: number, iov: PointerTo<uct_iov_t> | null, iovcnt: number, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_am_zcopy_func_t, ep: uct_ep_h | null, id: number, header: Data, header_length: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_am_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint8', 'void *', 'uint32', 'void *', 'size_t', 'uint32', 'void *'],
  });

export type uct_ep_atomic_cswap64_func_t = Handle<'uct_ep_atomic_cswap64_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_atomic_cswap64_func_t: CallbackType<
    uct_ep_atomic_cswap64_func_t,
    (ep: uct_ep_h | null, compare: bigint, swap: bigint, remote_addr: bigint, rkey: uct_rkey_t, result: Pointer | null, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_atomic_cswap64_func_t, ep: uct_ep_h | null, compare: number | bigint, swap: number | bigint, remote_addr: number | bigint, rkey: number | bigint, result: Data, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_atomic_cswap64_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'uint64', 'uint64', 'uint64', 'void *', 'void *'],
    wideParameters: [1, 2, 3, 4],
  });

export type uct_ep_atomic_cswap32_func_t = Handle<'uct_ep_atomic_cswap32_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_atomic_cswap32_func_t: CallbackType<
    uct_ep_atomic_cswap32_func_t,
    (ep: uct_ep_h | null, compare: number, swap: number, remote_addr: bigint, rkey: uct_rkey_t, result: Pointer | null, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_atomic_cswap32_func_t, ep: uct_ep_h | null, compare: number, swap: number, remote_addr: number | bigint, rkey: number | bigint, result: Data, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_atomic_cswap32_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint32', 'uint64', 'uint64', 'void *', 'void *'],
    wideParameters: [3, 4],
  });

export type uct_ep_atomic32_post_func_t = Handle<'uct_ep_atomic32_post_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_atomic32_post_func_t: CallbackType<
    uct_ep_atomic32_post_func_t,
    (ep: uct_ep_h | null, opcode: number, value: number, remote_addr: bigint, rkey: uct_rkey_t) => ucs_status_t,
    ($pointer: uct_ep_atomic32_post_func_t, ep: uct_ep_h | null, opcode: number, value: number, remote_addr: number | bigint, rkey: number | bigint) => ucs_status_t
  > = callback(library, 'uct_ep_atomic32_post_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint32', 'uint64', 'uint64'],
    wideParameters: [3, 4],
  });

export type uct_ep_atomic64_post_func_t = Handle<'uct_ep_atomic64_post_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_atomic64_post_func_t: CallbackType<
    uct_ep_atomic64_post_func_t,
    (ep: uct_ep_h | null, opcode: number, value: bigint, remote_addr: bigint, rkey: uct_rkey_t) => ucs_status_t,
    ($pointer: uct_ep_atomic64_post_func_t, ep: uct_ep_h | null, opcode: number, value: number | bigint, remote_addr: number | bigint, rkey: number | bigint) => ucs_status_t
  > = callback(library, 'uct_ep_atomic64_post_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint64', 'uint64', 'uint64'],
    wideParameters: [2, 3, 4],
  });

export type uct_ep_atomic32_fetch_func_t = Handle<'uct_ep_atomic32_fetch_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_atomic32_fetch_func_t: CallbackType<
    uct_ep_atomic32_fetch_func_t,
    (ep: uct_ep_h | null, opcode: number, value: number, result: Pointer | null, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_atomic32_fetch_func_t, ep: uct_ep_h | null, opcode: number, value: number, result: Data, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_atomic32_fetch_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint32', 'void *', 'uint64', 'uint64', 'void *'],
    wideParameters: [4, 5],
  });

export type uct_ep_atomic64_fetch_func_t = Handle<'uct_ep_atomic64_fetch_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_atomic64_fetch_func_t: CallbackType<
    uct_ep_atomic64_fetch_func_t,
    (ep: uct_ep_h | null, opcode: number, value: bigint, result: Pointer | null, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_atomic64_fetch_func_t, ep: uct_ep_h | null, opcode: number, value: number | bigint, result: Data, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_atomic64_fetch_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint64', 'void *', 'uint64', 'uint64', 'void *'],
    wideParameters: [2, 4, 5],
  });

export type uct_ep_tag_eager_short_func_t = Handle<'uct_ep_tag_eager_short_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_tag_eager_short_func_t: CallbackType<
    uct_ep_tag_eager_short_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, data: Pointer | null, length: number) => ucs_status_t,
    ($pointer: uct_ep_tag_eager_short_func_t, ep: uct_ep_h | null, tag: number | bigint, data: Data, length: number | bigint) => ucs_status_t
  > = callback(library, 'uct_ep_tag_eager_short_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'void *', 'size_t'],
    wideParameters: [1],
  });

export type uct_ep_tag_eager_bcopy_func_t = Handle<'uct_ep_tag_eager_bcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_tag_eager_bcopy_func_t: CallbackType<
    uct_ep_tag_eager_bcopy_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, imm: bigint, pack_cb: uct_pack_callback_t | null, arg: Pointer | null, flags: number) => number | bigint,
    ($pointer: uct_ep_tag_eager_bcopy_func_t, ep: uct_ep_h | null, tag: number | bigint, imm: number | bigint, pack_cb: uct_pack_callback_t | null, arg: Data, flags: number) => number
  > = callback(library, 'uct_ep_tag_eager_bcopy_func_t', {
    result: 'intptr_t',
    parameters: ['void *', 'uint64', 'uint64', 'void *', 'void *', 'uint32'],
    wideParameters: [1, 2],
  });

export type uct_ep_tag_eager_zcopy_func_t = Handle<'uct_ep_tag_eager_zcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_tag_eager_zcopy_func_t: CallbackType<
    uct_ep_tag_eager_zcopy_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, imm: bigint, iov: PointerTo<uct_iov_t> | null, iovcnt: number, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_tag_eager_zcopy_func_t, ep: uct_ep_h | null, tag: number | bigint, imm: number | bigint, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_tag_eager_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'uint64', 'void *', 'size_t', 'uint32', 'void *'],
    wideParameters: [1, 2],
  });

export type uct_ep_tag_rndv_zcopy_func_t = Handle<'uct_ep_tag_rndv_zcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_tag_rndv_zcopy_func_t: CallbackType<
    uct_ep_tag_rndv_zcopy_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, header: Pointer | null, header_length: number, iov: PointerTo<uct_iov_t> | null, iovcnt: number, flags: number, comp: PointerTo<uct_completion_t> | null) => number | bigint,
    ($pointer: uct_ep_tag_rndv_zcopy_func_t, ep: uct_ep_h | null, tag: number | bigint, header: Data, header_length: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>) => ucs_status_ptr_t
  > = callback(library, 'uct_ep_tag_rndv_zcopy_func_t', {
    result: 'intptr_t',
    parameters: ['void *', 'uint64', 'void *', 'uint32', 'void *', 'size_t', 'uint32', 'void *'],
    wideParameters: [1],
  });

export type uct_ep_tag_rndv_cancel_func_t = Handle<'uct_ep_tag_rndv_cancel_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_tag_rndv_cancel_func_t: CallbackType<
    uct_ep_tag_rndv_cancel_func_t,
    (ep: uct_ep_h | null, op: Pointer | null) => ucs_status_t,
    ($pointer: uct_ep_tag_rndv_cancel_func_t, ep: uct_ep_h | null, op: Data) => ucs_status_t
  > = callback(library, 'uct_ep_tag_rndv_cancel_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_ep_tag_rndv_request_func_t = Handle<'uct_ep_tag_rndv_request_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_tag_rndv_request_func_t: CallbackType<
    uct_ep_tag_rndv_request_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, header: Pointer | null, header_length: number, flags: number) => ucs_status_t,
    ($pointer: uct_ep_tag_rndv_request_func_t, ep: uct_ep_h | null, tag: number | bigint, header: Data, header_length: number, flags: number) => ucs_status_t
  > = callback(library, 'uct_ep_tag_rndv_request_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'void *', 'uint32', 'uint32'],
    wideParameters: [1],
  });

export type uct_iface_tag_recv_zcopy_func_t = Handle<'uct_iface_tag_recv_zcopy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_tag_recv_zcopy_func_t: CallbackType<
    uct_iface_tag_recv_zcopy_func_t,
    (iface: uct_iface_h | null, tag: uct_tag_t, tag_mask: uct_tag_t, iov: PointerTo<uct_iov_t> | null, iovcnt: number, ctx: PointerTo<uct_tag_context_t> | null) => ucs_status_t,
    ($pointer: uct_iface_tag_recv_zcopy_func_t, iface: uct_iface_h | null, tag: number | bigint, tag_mask: number | bigint, iov: Ref<uct_iov_t>, iovcnt: number | bigint, ctx: Ref<uct_tag_context_t>) => ucs_status_t
  > = callback(library, 'uct_iface_tag_recv_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'uint64', 'void *', 'size_t', 'void *'],
    wideParameters: [1, 2],
  });

export type uct_iface_tag_recv_cancel_func_t = Handle<'uct_iface_tag_recv_cancel_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_tag_recv_cancel_func_t: CallbackType<
    uct_iface_tag_recv_cancel_func_t,
    (iface: uct_iface_h | null, ctx: PointerTo<uct_tag_context_t> | null, force: number) => ucs_status_t,
    ($pointer: uct_iface_tag_recv_cancel_func_t, iface: uct_iface_h | null, ctx: Ref<uct_tag_context_t>, force: number) => ucs_status_t
  > = callback(library, 'uct_iface_tag_recv_cancel_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'int32'],
  });

export type uct_ep_pending_add_func_t = Handle<'uct_ep_pending_add_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_pending_add_func_t: CallbackType<
    uct_ep_pending_add_func_t,
    (ep: uct_ep_h | null, n: PointerTo<uct_pending_req_t> | null, flags: number) => ucs_status_t,
    ($pointer: uct_ep_pending_add_func_t, ep: uct_ep_h | null, n: Ref<uct_pending_req_t>, flags: number) => ucs_status_t
  > = callback(library, 'uct_ep_pending_add_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'uint32'],
  });

export type uct_ep_pending_purge_func_t = Handle<'uct_ep_pending_purge_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_pending_purge_func_t: CallbackType<
    uct_ep_pending_purge_func_t,
    (ep: uct_ep_h | null, cb: uct_pending_purge_callback_t | null, arg: Pointer | null) => void,
    ($pointer: uct_ep_pending_purge_func_t, ep: uct_ep_h | null, cb: uct_pending_purge_callback_t | null, arg: Data) => void
  > = callback(library, 'uct_ep_pending_purge_func_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_ep_flush_func_t = Handle<'uct_ep_flush_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_flush_func_t: CallbackType<
    uct_ep_flush_func_t,
    (ep: uct_ep_h | null, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_flush_func_t, ep: uct_ep_h | null, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_flush_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'void *'],
  });

export type uct_ep_fence_func_t = Handle<'uct_ep_fence_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_fence_func_t: CallbackType<
    uct_ep_fence_func_t,
    (ep: uct_ep_h | null, flags: number) => ucs_status_t,
    ($pointer: uct_ep_fence_func_t, ep: uct_ep_h | null, flags: number) => ucs_status_t
  > = callback(library, 'uct_ep_fence_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32'],
  });

export type uct_ep_check_func_t = Handle<'uct_ep_check_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_check_func_t: CallbackType<
    uct_ep_check_func_t,
    (ep: uct_ep_h | null, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_check_func_t, ep: uct_ep_h | null, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_ep_check_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'void *'],
  });

export type uct_ep_create_func_t = Handle<'uct_ep_create_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_create_func_t: CallbackType<
    uct_ep_create_func_t,
    (params: PointerTo<uct_ep_params_t> | null, ep_p: PointerTo<uct_ep_h> | null) => ucs_status_t,
    ($pointer: uct_ep_create_func_t, params: Ref<uct_ep_params_t>, ep_p: Data) => ucs_status_t
  > = callback(library, 'uct_ep_create_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_ep_connect_func_t = Handle<'uct_ep_connect_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_connect_func_t: CallbackType<
    uct_ep_connect_func_t,
    (ep: uct_ep_h | null, params: PointerTo<uct_ep_connect_params_t> | null) => ucs_status_t,
    ($pointer: uct_ep_connect_func_t, ep: uct_ep_h | null, params: Ref<uct_ep_connect_params_t>) => ucs_status_t
  > = callback(library, 'uct_ep_connect_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_ep_disconnect_func_t = Handle<'uct_ep_disconnect_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_disconnect_func_t: CallbackType<
    uct_ep_disconnect_func_t,
    (ep: uct_ep_h | null, flags: number) => ucs_status_t,
    ($pointer: uct_ep_disconnect_func_t, ep: uct_ep_h | null, flags: number) => ucs_status_t
  > = callback(library, 'uct_ep_disconnect_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32'],
  });

export type uct_cm_ep_conn_notify_func_t = Handle<'uct_cm_ep_conn_notify_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_cm_ep_conn_notify_func_t: CallbackType<
    uct_cm_ep_conn_notify_func_t,
    (ep: uct_ep_h | null) => ucs_status_t,
    ($pointer: uct_cm_ep_conn_notify_func_t, ep: uct_ep_h | null) => ucs_status_t
  > = callback(library, 'uct_cm_ep_conn_notify_func_t', {
    result: 'int8',
    parameters: ['void *'],
  });

export type uct_ep_destroy_func_t = Handle<'uct_ep_destroy_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_destroy_func_t: CallbackType<
    uct_ep_destroy_func_t,
    (ep: uct_ep_h | null) => void,
    ($pointer: uct_ep_destroy_func_t, ep: uct_ep_h | null) => void
  > = callback(library, 'uct_ep_destroy_func_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type uct_ep_get_address_func_t = Handle<'uct_ep_get_address_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_get_address_func_t: CallbackType<
    uct_ep_get_address_func_t,
    (ep: uct_ep_h | null, addr: PointerTo<uct_ep_addr_t> | null) => ucs_status_t,
    ($pointer: uct_ep_get_address_func_t, ep: uct_ep_h | null, addr: Ref<uct_ep_addr_t>) => ucs_status_t
  > = callback(library, 'uct_ep_get_address_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_ep_connect_to_ep_func_t = Handle<'uct_ep_connect_to_ep_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_ep_connect_to_ep_func_t: CallbackType<
    uct_ep_connect_to_ep_func_t,
    (ep: uct_ep_h | null, dev_addr: PointerTo<uct_device_addr_t> | null, ep_addr: PointerTo<uct_ep_addr_t> | null) => ucs_status_t,
    ($pointer: uct_ep_connect_to_ep_func_t, ep: uct_ep_h | null, dev_addr: Ref<uct_device_addr_t>, ep_addr: Ref<uct_ep_addr_t>) => ucs_status_t
  > = callback(library, 'uct_ep_connect_to_ep_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_iface_accept_func_t = Handle<'uct_iface_accept_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_accept_func_t: CallbackType<
    uct_iface_accept_func_t,
    (iface: uct_iface_h | null, conn_request: uct_conn_request_h | null) => ucs_status_t,
    ($pointer: uct_iface_accept_func_t, iface: uct_iface_h | null, conn_request: uct_conn_request_h | null) => ucs_status_t
  > = callback(library, 'uct_iface_accept_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_reject_func_t = Handle<'uct_iface_reject_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_reject_func_t: CallbackType<
    uct_iface_reject_func_t,
    (iface: uct_iface_h | null, conn_request: uct_conn_request_h | null) => ucs_status_t,
    ($pointer: uct_iface_reject_func_t, iface: uct_iface_h | null, conn_request: uct_conn_request_h | null) => ucs_status_t
  > = callback(library, 'uct_iface_reject_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_flush_func_t = Handle<'uct_iface_flush_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_flush_func_t: CallbackType<
    uct_iface_flush_func_t,
    (iface: uct_iface_h | null, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_iface_flush_func_t, iface: uct_iface_h | null, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = callback(library, 'uct_iface_flush_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'void *'],
  });

export type uct_iface_fence_func_t = Handle<'uct_iface_fence_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_fence_func_t: CallbackType<
    uct_iface_fence_func_t,
    (iface: uct_iface_h | null, flags: number) => ucs_status_t,
    ($pointer: uct_iface_fence_func_t, iface: uct_iface_h | null, flags: number) => ucs_status_t
  > = callback(library, 'uct_iface_fence_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32'],
  });

export type uct_iface_progress_enable_func_t = Handle<'uct_iface_progress_enable_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_progress_enable_func_t: CallbackType<
    uct_iface_progress_enable_func_t,
    (iface: uct_iface_h | null, flags: number) => void,
    ($pointer: uct_iface_progress_enable_func_t, iface: uct_iface_h | null, flags: number) => void
  > = callback(library, 'uct_iface_progress_enable_func_t', {
    result: 'void',
    parameters: ['void *', 'uint32'],
  });

export type uct_iface_progress_disable_func_t = Handle<'uct_iface_progress_disable_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_progress_disable_func_t: CallbackType<
    uct_iface_progress_disable_func_t,
    (iface: uct_iface_h | null, flags: number) => void,
    ($pointer: uct_iface_progress_disable_func_t, iface: uct_iface_h | null, flags: number) => void
  > = callback(library, 'uct_iface_progress_disable_func_t', {
    result: 'void',
    parameters: ['void *', 'uint32'],
  });

export type uct_iface_progress_func_t = Handle<'uct_iface_progress_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_progress_func_t: CallbackType<
    uct_iface_progress_func_t,
    (iface: uct_iface_h | null) => number,
    ($pointer: uct_iface_progress_func_t, iface: uct_iface_h | null) => number
  > = callback(library, 'uct_iface_progress_func_t', {
    result: 'uint32',
    parameters: ['void *'],
  });

export type uct_iface_event_fd_get_func_t = Handle<'uct_iface_event_fd_get_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_event_fd_get_func_t: CallbackType<
    uct_iface_event_fd_get_func_t,
    (iface: uct_iface_h | null, fd_p: Pointer | null) => ucs_status_t,
    ($pointer: uct_iface_event_fd_get_func_t, iface: uct_iface_h | null, fd_p: Data) => ucs_status_t
  > = callback(library, 'uct_iface_event_fd_get_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_event_arm_func_t = Handle<'uct_iface_event_arm_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_event_arm_func_t: CallbackType<
    uct_iface_event_arm_func_t,
    (iface: uct_iface_h | null, events: number) => ucs_status_t,
    ($pointer: uct_iface_event_arm_func_t, iface: uct_iface_h | null, events: number) => ucs_status_t
  > = callback(library, 'uct_iface_event_arm_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32'],
  });

export type uct_iface_close_func_t = Handle<'uct_iface_close_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_close_func_t: CallbackType<
    uct_iface_close_func_t,
    (iface: uct_iface_h | null) => void,
    ($pointer: uct_iface_close_func_t, iface: uct_iface_h | null) => void
  > = callback(library, 'uct_iface_close_func_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type uct_iface_query_func_t = Handle<'uct_iface_query_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_query_func_t: CallbackType<
    uct_iface_query_func_t,
    (iface: uct_iface_h | null, iface_attr: PointerTo<uct_iface_attr_t> | null) => ucs_status_t,
    ($pointer: uct_iface_query_func_t, iface: uct_iface_h | null, iface_attr: Ref<uct_iface_attr_t>) => ucs_status_t
  > = callback(library, 'uct_iface_query_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_get_device_address_func_t = Handle<'uct_iface_get_device_address_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_get_device_address_func_t: CallbackType<
    uct_iface_get_device_address_func_t,
    (iface: uct_iface_h | null, addr: PointerTo<uct_device_addr_t> | null) => ucs_status_t,
    ($pointer: uct_iface_get_device_address_func_t, iface: uct_iface_h | null, addr: Ref<uct_device_addr_t>) => ucs_status_t
  > = callback(library, 'uct_iface_get_device_address_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_get_address_func_t = Handle<'uct_iface_get_address_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_get_address_func_t: CallbackType<
    uct_iface_get_address_func_t,
    (iface: uct_iface_h | null, addr: PointerTo<uct_iface_addr_t> | null) => ucs_status_t,
    ($pointer: uct_iface_get_address_func_t, iface: uct_iface_h | null, addr: Ref<uct_iface_addr_t>) => ucs_status_t
  > = callback(library, 'uct_iface_get_address_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_is_reachable_func_t = Handle<'uct_iface_is_reachable_func_t'>;
/** From `uct/api/tl.h`. */
export const uct_iface_is_reachable_func_t: CallbackType<
    uct_iface_is_reachable_func_t,
    (iface: uct_iface_h | null, dev_addr: PointerTo<uct_device_addr_t> | null, iface_addr: PointerTo<uct_iface_addr_t> | null) => number,
    ($pointer: uct_iface_is_reachable_func_t, iface: uct_iface_h | null, dev_addr: Ref<uct_device_addr_t>, iface_addr: Ref<uct_iface_addr_t>) => number
  > = callback(library, 'uct_iface_is_reachable_func_t', {
    result: 'int32',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_worker_t = Struct<'uct_worker'>;
/**
 * From `uct/api/tl.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 */
export const uct_worker_t: RecordType<uct_worker_t, {
    progress_q: FieldsOf<typeof ucs_callbackq_t>;
  }, {
    progress_q?: InitOf<typeof ucs_callbackq_t> | ucs_callbackq_t;
  }> = record(library, 'uct_worker_t', () => library.pick<Layout>({
    '1.13': {
      size: 264,
      align: 8,
      fields: {
        progress_q: { offset: 0, type: ucs_callbackq_t },
      },
    },
    '1.16': {
      size: 136,
      align: 8,
      fields: {
        progress_q: { offset: 0, type: ucs_callbackq_t },
      },
    },
  }));

export type uct_listener_t = Struct<'uct_listener'>;
/** From `uct/api/tl.h`. */
export const uct_listener_t: RecordType<uct_listener_t, {
    cm: uct_cm_h | null;
  }, {
    cm?: uct_cm_h | null;
  }> = record(library, 'uct_listener_t', () => ({
    size: 8,
    align: 8,
    fields: {
      cm: { offset: 0, type: 'pointer' },
    },
  }));

export type uct_recv_desc_t = Struct<'uct_recv_desc'>;
/** From `uct/api/tl.h`. */
export const uct_recv_desc_t: RecordType<uct_recv_desc_t, {
    cb: uct_desc_release_callback_t | null;
  }, {
    cb?: uct_desc_release_callback_t | null;
  }> = record(library, 'uct_recv_desc_t', () => ({
    size: 8,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
    },
  }));

export type uct_desc_release_callback_t = Handle<'uct_desc_release_callback_t'>;
/** From `uct/api/tl.h`. */
export const uct_desc_release_callback_t: CallbackType<
    uct_desc_release_callback_t,
    (self: PointerTo<uct_recv_desc_t> | null, desc: Pointer | null) => void,
    ($pointer: uct_desc_release_callback_t, self: Ref<uct_recv_desc_t>, desc: Data) => void
  > = callback(library, 'uct_desc_release_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type uct_completion_t = Struct<'uct_completion'>;
/** From `uct/api/uct.h`. */
export const uct_completion_t: RecordType<uct_completion_t, {
    func: uct_completion_callback_t | null;
    count: number;
    status: ucs_status_t;
  }, {
    func?: uct_completion_callback_t | null;
    count?: number;
    status?: ucs_status_t;
  }> = record(library, 'uct_completion_t', () => ({
    size: 16,
    align: 8,
    fields: {
      func: { offset: 0, type: 'pointer' },
      count: { offset: 8, type: 'int32' },
      status: { offset: 12, type: 'int8' },
    },
  }));

export type uct_tag_context_t = Struct<'uct_tag_context'>;
/** From `uct/api/uct.h`. */
export const uct_tag_context_t: RecordType<uct_tag_context_t, {
    tag_consumed_cb: uct_tag_context_tag_consumed_cb_fn | null;
    completed_cb: uct_tag_context_completed_cb_fn | null;
    rndv_cb: uct_tag_context_rndv_cb_fn | null;
    priv: string;
  }, {
    tag_consumed_cb?: uct_tag_context_tag_consumed_cb_fn | null;
    completed_cb?: uct_tag_context_completed_cb_fn | null;
    rndv_cb?: uct_tag_context_rndv_cb_fn | null;
    priv?: string | ArrayBufferView;
  }> = record(library, 'uct_tag_context_t', () => ({
    size: 56,
    align: 8,
    fields: {
      tag_consumed_cb: { offset: 0, type: 'pointer' },
      completed_cb: { offset: 8, type: 'pointer' },
      rndv_cb: { offset: 16, type: 'pointer' },
      priv: { offset: 24, type: { element: 'char', length: 32 } },
    },
  }));

export type uct_tag_context_tag_consumed_cb_fn = Handle<'uct_tag_context_tag_consumed_cb_fn'>;
/** From `uct/api/uct.h`. */
export const uct_tag_context_tag_consumed_cb_fn: CallbackType<
    uct_tag_context_tag_consumed_cb_fn,
    (self: PointerTo<uct_tag_context_t> | null) => void,
    ($pointer: uct_tag_context_tag_consumed_cb_fn, self: Ref<uct_tag_context_t>) => void
  > = callback(library, 'uct_tag_context_tag_consumed_cb_fn', {
    result: 'void',
    parameters: ['void *'],
  });

export type uct_tag_context_completed_cb_fn = Handle<'uct_tag_context_completed_cb_fn'>;
/** From `uct/api/uct.h`. */
export const uct_tag_context_completed_cb_fn: CallbackType<
    uct_tag_context_completed_cb_fn,
    (self: PointerTo<uct_tag_context_t> | null, stag: uct_tag_t, imm: bigint, length: number, inline_data: Pointer | null, status: ucs_status_t) => void,
    ($pointer: uct_tag_context_completed_cb_fn, self: Ref<uct_tag_context_t>, stag: number | bigint, imm: number | bigint, length: number | bigint, inline_data: Data, status: ucs_status_t) => void
  > = callback(library, 'uct_tag_context_completed_cb_fn', {
    result: 'void',
    parameters: ['void *', 'uint64', 'uint64', 'size_t', 'void *', 'int8'],
    wideParameters: [1, 2],
  });

export type uct_tag_context_rndv_cb_fn = Handle<'uct_tag_context_rndv_cb_fn'>;
/** From `uct/api/uct.h`. */
export const uct_tag_context_rndv_cb_fn: CallbackType<
    uct_tag_context_rndv_cb_fn,
    (self: PointerTo<uct_tag_context_t> | null, stag: uct_tag_t, header: Pointer | null, header_length: number, status: ucs_status_t, flags: number) => void,
    ($pointer: uct_tag_context_rndv_cb_fn, self: Ref<uct_tag_context_t>, stag: number | bigint, header: Data, header_length: number, status: ucs_status_t, flags: number) => void
  > = callback(library, 'uct_tag_context_rndv_cb_fn', {
    result: 'void',
    parameters: ['void *', 'uint64', 'void *', 'uint32', 'int8', 'uint32'],
    wideParameters: [1],
  });

export type uct_pending_req_t = Struct<'uct_pending_req'>;
/** From `uct/api/uct.h`. */
export const uct_pending_req_t: RecordType<uct_pending_req_t, {
    func: uct_pending_callback_t | null;
    priv: string;
  }, {
    func?: uct_pending_callback_t | null;
    priv?: string | ArrayBufferView;
  }> = record(library, 'uct_pending_req_t', () => ({
    size: 48,
    align: 8,
    fields: {
      func: { offset: 0, type: 'pointer' },
      priv: { offset: 8, type: { element: 'char', length: 40 } },
    },
  }));

export type uct_ep_params_t = Struct<'uct_ep_params'>;
/** From `uct/api/uct.h`. */
export const uct_ep_params_t: RecordType<uct_ep_params_t, {
    field_mask: bigint;
    iface: uct_iface_h | null;
    user_data: Pointer | null;
    dev_addr: PointerTo<uct_device_addr_t> | null;
    iface_addr: PointerTo<uct_iface_addr_t> | null;
    sockaddr: PointerTo<ucs_sock_addr_t> | null;
    sockaddr_cb_flags: number;
    sockaddr_pack_cb: uct_cm_ep_priv_data_pack_callback_t | null;
    cm: uct_cm_h | null;
    conn_request: uct_conn_request_h | null;
    sockaddr_cb_client: uct_cm_ep_client_connect_callback_t | null;
    sockaddr_cb_server: uct_cm_ep_server_conn_notify_callback_t | null;
    disconnect_cb: uct_ep_disconnect_cb_t | null;
    path_index: number;
    cm_resolve_cb: uct_cm_ep_resolve_callback_t | null;
    private_data: Pointer | null;
    private_data_length: bigint;
    local_sockaddr: PointerTo<ucs_sock_addr_t> | null;
    /** @since UCX 1.18 */
    dev_addr_length: bigint;
    /** @since UCX 1.18 */
    iface_addr_length: bigint;
  }, {
    field_mask?: number | bigint;
    iface?: uct_iface_h | null;
    user_data?: Data;
    dev_addr?: Ref<uct_device_addr_t>;
    iface_addr?: Ref<uct_iface_addr_t>;
    sockaddr?: Ref<ucs_sock_addr_t>;
    sockaddr_cb_flags?: number;
    sockaddr_pack_cb?: uct_cm_ep_priv_data_pack_callback_t | null;
    cm?: uct_cm_h | null;
    conn_request?: uct_conn_request_h | null;
    sockaddr_cb_client?: uct_cm_ep_client_connect_callback_t | null;
    sockaddr_cb_server?: uct_cm_ep_server_conn_notify_callback_t | null;
    disconnect_cb?: uct_ep_disconnect_cb_t | null;
    path_index?: number;
    cm_resolve_cb?: uct_cm_ep_resolve_callback_t | null;
    private_data?: Data;
    private_data_length?: number | bigint;
    local_sockaddr?: Ref<ucs_sock_addr_t>;
    /** @since UCX 1.18 */
    dev_addr_length?: number | bigint;
    /** @since UCX 1.18 */
    iface_addr_length?: number | bigint;
  }> = record(library, 'uct_ep_params_t', () => ({
    size: 160,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      iface: { offset: 8, type: 'pointer', mask: 0x1 },
      user_data: { offset: 16, type: 'pointer', mask: 0x2 },
      dev_addr: { offset: 24, type: 'pointer', mask: 0x4 },
      iface_addr: { offset: 32, type: 'pointer', mask: 0x8 },
      sockaddr: { offset: 40, type: 'pointer', mask: 0x10 },
      sockaddr_cb_flags: { offset: 48, type: 'uint32', mask: 0x20 },
      sockaddr_pack_cb: { offset: 56, type: 'pointer', mask: 0x40 },
      cm: { offset: 64, type: 'pointer', mask: 0x80 },
      conn_request: { offset: 72, type: 'pointer', mask: 0x100 },
      sockaddr_cb_client: { offset: 80, type: 'pointer', mask: 0x200 },
      sockaddr_cb_server: { offset: 88, type: 'pointer', mask: 0x400 },
      disconnect_cb: { offset: 96, type: 'pointer', mask: 0x800 },
      path_index: { offset: 104, type: 'uint32', mask: 0x1000 },
      cm_resolve_cb: { offset: 112, type: 'pointer', mask: 0x2000 },
      private_data: { offset: 120, type: 'pointer', mask: 0x4000 },
      private_data_length: { offset: 128, type: 'uint64', mask: 0x8000 },
      local_sockaddr: { offset: 136, type: 'pointer', mask: 0x10000 },
      dev_addr_length: { offset: 144, type: 'uint64', mask: 0x20000 },
      iface_addr_length: { offset: 152, type: 'uint64', mask: 0x40000 },
    },
  }));

export type uct_ep_connect_params_t = Struct<'uct_ep_connect_params'>;
/** From `uct/api/uct.h`. */
export const uct_ep_connect_params_t: RecordType<uct_ep_connect_params_t, {
    field_mask: bigint;
    private_data: Pointer | null;
    private_data_length: bigint;
  }, {
    field_mask?: number | bigint;
    private_data?: Data;
    private_data_length?: number | bigint;
  }> = record(library, 'uct_ep_connect_params_t', () => ({
    size: 24,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      private_data: { offset: 8, type: 'pointer', mask: 0x1 },
      private_data_length: { offset: 16, type: 'uint64', mask: 0x2 },
    },
  }));

export type uct_iface_attr_t = Struct<'uct_iface_attr'>;
/** From `uct/api/uct.h`. */
export const uct_iface_attr_t: RecordType<uct_iface_attr_t, {
    cap: {
      put: {
        max_short: bigint;
        max_bcopy: bigint;
        min_zcopy: bigint;
        max_zcopy: bigint;
        opt_zcopy_align: bigint;
        align_mtu: bigint;
        max_iov: bigint;
      };
      get: {
        max_short: bigint;
        max_bcopy: bigint;
        min_zcopy: bigint;
        max_zcopy: bigint;
        opt_zcopy_align: bigint;
        align_mtu: bigint;
        max_iov: bigint;
      };
      am: {
        max_short: bigint;
        max_bcopy: bigint;
        min_zcopy: bigint;
        max_zcopy: bigint;
        opt_zcopy_align: bigint;
        align_mtu: bigint;
        max_hdr: bigint;
        max_iov: bigint;
      };
      tag: {
        recv: {
          min_recv: bigint;
          max_zcopy: bigint;
          max_iov: bigint;
          max_outstanding: bigint;
        };
        eager: {
          max_short: bigint;
          max_bcopy: bigint;
          max_zcopy: bigint;
          max_iov: bigint;
        };
        rndv: {
          max_zcopy: bigint;
          max_hdr: bigint;
          max_iov: bigint;
        };
      };
      atomic32: {
        op_flags: bigint;
        fop_flags: bigint;
      };
      atomic64: {
        op_flags: bigint;
        fop_flags: bigint;
      };
      flags: bigint;
      event_flags: bigint;
    };
    device_addr_len: bigint;
    iface_addr_len: bigint;
    ep_addr_len: bigint;
    max_conn_priv: bigint;
    listen_sockaddr: Buffer;
    overhead: number;
    bandwidth: FieldsOf<typeof uct_ppn_bandwidth_t>;
    latency: FieldsOf<typeof ucs_linear_func_t>;
    priority: number;
    max_num_eps: bigint;
    dev_num_paths: number;
    /** @since UCX 1.22 */
    ctl_device: ucs_sys_device_t;
  }, {
    cap?: {
      put?: {
        max_short?: number | bigint;
        max_bcopy?: number | bigint;
        min_zcopy?: number | bigint;
        max_zcopy?: number | bigint;
        opt_zcopy_align?: number | bigint;
        align_mtu?: number | bigint;
        max_iov?: number | bigint;
      };
      get?: {
        max_short?: number | bigint;
        max_bcopy?: number | bigint;
        min_zcopy?: number | bigint;
        max_zcopy?: number | bigint;
        opt_zcopy_align?: number | bigint;
        align_mtu?: number | bigint;
        max_iov?: number | bigint;
      };
      am?: {
        max_short?: number | bigint;
        max_bcopy?: number | bigint;
        min_zcopy?: number | bigint;
        max_zcopy?: number | bigint;
        opt_zcopy_align?: number | bigint;
        align_mtu?: number | bigint;
        max_hdr?: number | bigint;
        max_iov?: number | bigint;
      };
      tag?: {
        recv?: {
          min_recv?: number | bigint;
          max_zcopy?: number | bigint;
          max_iov?: number | bigint;
          max_outstanding?: number | bigint;
        };
        eager?: {
          max_short?: number | bigint;
          max_bcopy?: number | bigint;
          max_zcopy?: number | bigint;
          max_iov?: number | bigint;
        };
        rndv?: {
          max_zcopy?: number | bigint;
          max_hdr?: number | bigint;
          max_iov?: number | bigint;
        };
      };
      atomic32?: {
        op_flags?: number | bigint;
        fop_flags?: number | bigint;
      };
      atomic64?: {
        op_flags?: number | bigint;
        fop_flags?: number | bigint;
      };
      flags?: number | bigint;
      event_flags?: number | bigint;
    };
    device_addr_len?: number | bigint;
    iface_addr_len?: number | bigint;
    ep_addr_len?: number | bigint;
    max_conn_priv?: number | bigint;
    listen_sockaddr?: ReadonlyArray<number> | ArrayBufferView;
    overhead?: number;
    bandwidth?: InitOf<typeof uct_ppn_bandwidth_t> | uct_ppn_bandwidth_t;
    latency?: InitOf<typeof ucs_linear_func_t> | ucs_linear_func_t;
    priority?: number;
    max_num_eps?: number | bigint;
    dev_num_paths?: number;
    /** @since UCX 1.22 */
    ctl_device?: ucs_sys_device_t;
  }> = record(library, 'uct_iface_attr_t', () => ({
    size: 536,
    align: 8,
    fields: {
      cap: { offset: 0, type: {
        size: 312,
        align: 8,
        fields: {
          put: { offset: 0, type: {
            size: 56,
            align: 8,
            fields: {
              max_short: { offset: 0, type: 'uint64' },
              max_bcopy: { offset: 8, type: 'uint64' },
              min_zcopy: { offset: 16, type: 'uint64' },
              max_zcopy: { offset: 24, type: 'uint64' },
              opt_zcopy_align: { offset: 32, type: 'uint64' },
              align_mtu: { offset: 40, type: 'uint64' },
              max_iov: { offset: 48, type: 'uint64' },
            },
          } },
          get: { offset: 56, type: {
            size: 56,
            align: 8,
            fields: {
              max_short: { offset: 0, type: 'uint64' },
              max_bcopy: { offset: 8, type: 'uint64' },
              min_zcopy: { offset: 16, type: 'uint64' },
              max_zcopy: { offset: 24, type: 'uint64' },
              opt_zcopy_align: { offset: 32, type: 'uint64' },
              align_mtu: { offset: 40, type: 'uint64' },
              max_iov: { offset: 48, type: 'uint64' },
            },
          } },
          am: { offset: 112, type: {
            size: 64,
            align: 8,
            fields: {
              max_short: { offset: 0, type: 'uint64' },
              max_bcopy: { offset: 8, type: 'uint64' },
              min_zcopy: { offset: 16, type: 'uint64' },
              max_zcopy: { offset: 24, type: 'uint64' },
              opt_zcopy_align: { offset: 32, type: 'uint64' },
              align_mtu: { offset: 40, type: 'uint64' },
              max_hdr: { offset: 48, type: 'uint64' },
              max_iov: { offset: 56, type: 'uint64' },
            },
          } },
          tag: { offset: 176, type: {
            size: 88,
            align: 8,
            fields: {
              recv: { offset: 0, type: {
                size: 32,
                align: 8,
                fields: {
                  min_recv: { offset: 0, type: 'uint64' },
                  max_zcopy: { offset: 8, type: 'uint64' },
                  max_iov: { offset: 16, type: 'uint64' },
                  max_outstanding: { offset: 24, type: 'uint64' },
                },
              } },
              eager: { offset: 32, type: {
                size: 32,
                align: 8,
                fields: {
                  max_short: { offset: 0, type: 'uint64' },
                  max_bcopy: { offset: 8, type: 'uint64' },
                  max_zcopy: { offset: 16, type: 'uint64' },
                  max_iov: { offset: 24, type: 'uint64' },
                },
              } },
              rndv: { offset: 64, type: {
                size: 24,
                align: 8,
                fields: {
                  max_zcopy: { offset: 0, type: 'uint64' },
                  max_hdr: { offset: 8, type: 'uint64' },
                  max_iov: { offset: 16, type: 'uint64' },
                },
              } },
            },
          } },
          atomic32: { offset: 264, type: {
            size: 16,
            align: 8,
            fields: {
              op_flags: { offset: 0, type: 'uint64' },
              fop_flags: { offset: 8, type: 'uint64' },
            },
          } },
          atomic64: { offset: 280, type: {
            size: 16,
            align: 8,
            fields: {
              op_flags: { offset: 0, type: 'uint64' },
              fop_flags: { offset: 8, type: 'uint64' },
            },
          } },
          flags: { offset: 296, type: 'uint64' },
          event_flags: { offset: 304, type: 'uint64' },
        },
      } },
      device_addr_len: { offset: 312, type: 'uint64' },
      iface_addr_len: { offset: 320, type: 'uint64' },
      ep_addr_len: { offset: 328, type: 'uint64' },
      max_conn_priv: { offset: 336, type: 'uint64' },
      listen_sockaddr: { offset: 344, type: { element: 'uint8', length: 128 } },
      overhead: { offset: 472, type: 'double' },
      bandwidth: { offset: 480, type: uct_ppn_bandwidth_t },
      latency: { offset: 496, type: ucs_linear_func_t },
      priority: { offset: 512, type: 'uint8' },
      max_num_eps: { offset: 520, type: 'uint64' },
      dev_num_paths: { offset: 528, type: 'uint32' },
      ctl_device: { offset: 532, type: 'uint8' },
    },
  }));

export type uct_ppn_bandwidth_t = Struct<'uct_ppn_bandwidth'>;
/** From `uct/api/uct.h`. */
export const uct_ppn_bandwidth_t: RecordType<uct_ppn_bandwidth_t, {
    dedicated: number;
    shared: number;
  }, {
    dedicated?: number;
    shared?: number;
  }> = record(library, 'uct_ppn_bandwidth_t', () => ({
    size: 16,
    align: 8,
    fields: {
      dedicated: { offset: 0, type: 'double' },
      shared: { offset: 8, type: 'double' },
    },
  }));

export type uct_iface_params_t = Struct<'uct_iface_params'>;
/** From `uct/api/uct.h`. */
export const uct_iface_params_t: RecordType<uct_iface_params_t, {
    field_mask: bigint;
    cpu_mask: FieldsOf<typeof ucs_cpu_set_t>;
    open_mode: bigint;
    mode: {
      device: {
        tl_name: string | null;
        dev_name: string | null;
      };
      sockaddr: {
        listen_sockaddr: FieldsOf<typeof ucs_sock_addr_t>;
        conn_request_arg: Pointer | null;
        conn_request_cb: uct_sockaddr_conn_request_callback_t | null;
        cb_flags: number;
      };
      /** @since UCX 1.22 */
      stub: {
        /** @since UCX 1.22 */
        status: ucs_status_t;
      };
    };
    stats_root: PointerTo<ucs_stats_node_t> | null;
    rx_headroom: bigint;
    err_handler_arg: Pointer | null;
    err_handler: uct_error_handler_t | null;
    err_handler_flags: number;
    eager_arg: Pointer | null;
    eager_cb: uct_tag_unexp_eager_cb_t | null;
    rndv_arg: Pointer | null;
    rndv_cb: uct_tag_unexp_rndv_cb_t | null;
    async_event_arg: Pointer | null;
    async_event_cb: uct_async_event_cb_t | null;
    keepalive_interval: bigint;
    am_alignment: bigint;
    am_align_offset: bigint;
    features: bigint;
  }, {
    field_mask?: number | bigint;
    cpu_mask?: InitOf<typeof ucs_cpu_set_t> | ucs_cpu_set_t;
    open_mode?: number | bigint;
    mode?: {
      device?: {
        tl_name?: string | Data;
        dev_name?: string | Data;
      };
      sockaddr?: {
        listen_sockaddr?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
        conn_request_arg?: Data;
        conn_request_cb?: uct_sockaddr_conn_request_callback_t | null;
        cb_flags?: number;
      };
      /** @since UCX 1.22 */
      stub?: {
        /** @since UCX 1.22 */
        status?: ucs_status_t;
      };
    };
    stats_root?: PointerTo<ucs_stats_node_t> | null;
    rx_headroom?: number | bigint;
    err_handler_arg?: Data;
    err_handler?: uct_error_handler_t | null;
    err_handler_flags?: number;
    eager_arg?: Data;
    eager_cb?: uct_tag_unexp_eager_cb_t | null;
    rndv_arg?: Data;
    rndv_cb?: uct_tag_unexp_rndv_cb_t | null;
    async_event_arg?: Data;
    async_event_cb?: uct_async_event_cb_t | null;
    keepalive_interval?: number | bigint;
    am_alignment?: number | bigint;
    am_align_offset?: number | bigint;
    features?: number | bigint;
  }> = record(library, 'uct_iface_params_t', () => ({
    size: 304,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      cpu_mask: { offset: 8, type: ucs_cpu_set_t, mask: 0x1 },
      open_mode: { offset: 136, type: 'uint64', mask: 0x2 },
      mode: { offset: 144, type: {
        size: 40,
        align: 8,
        fields: {
          device: { offset: 0, type: {
            size: 16,
            align: 8,
            fields: {
              tl_name: { offset: 0, type: 'string' },
              dev_name: { offset: 8, type: 'string' },
            },
          }, mask: 0x4 },
          sockaddr: { offset: 0, type: {
            size: 40,
            align: 8,
            fields: {
              listen_sockaddr: { offset: 0, type: ucs_sock_addr_t },
              conn_request_arg: { offset: 16, type: 'pointer' },
              conn_request_cb: { offset: 24, type: 'pointer' },
              cb_flags: { offset: 32, type: 'uint32' },
            },
          }, mask: 0x8 },
          stub: { offset: 0, type: {
            size: 1,
            align: 1,
            fields: {
              status: { offset: 0, type: 'int8' },
            },
          } },
        },
      } },
      stats_root: { offset: 184, type: 'pointer', mask: 0x10 },
      rx_headroom: { offset: 192, type: 'uint64', mask: 0x20 },
      err_handler_arg: { offset: 200, type: 'pointer', mask: 0x40 },
      err_handler: { offset: 208, type: 'pointer', mask: 0x80 },
      err_handler_flags: { offset: 216, type: 'uint32', mask: 0x100 },
      eager_arg: { offset: 224, type: 'pointer', mask: 0x200 },
      eager_cb: { offset: 232, type: 'pointer', mask: 0x400 },
      rndv_arg: { offset: 240, type: 'pointer', mask: 0x800 },
      rndv_cb: { offset: 248, type: 'pointer', mask: 0x1000 },
      async_event_arg: { offset: 256, type: 'pointer', mask: 0x2000 },
      async_event_cb: { offset: 264, type: 'pointer', mask: 0x4000 },
      keepalive_interval: { offset: 272, type: 'uint64', mask: 0x8000 },
      am_alignment: { offset: 280, type: 'uint64', mask: 0x10000 },
      am_align_offset: { offset: 288, type: 'uint64', mask: 0x20000 },
      features: { offset: 296, type: 'uint64', mask: 0x40000 },
    },
  }));

export type uct_md_attr_t = Struct<'uct_md_attr'>;
/** From `uct/api/uct.h`. */
export const uct_md_attr_t: RecordType<uct_md_attr_t, {
    cap: {
      max_alloc: bigint;
      max_reg: bigint;
      flags: bigint;
      reg_mem_types: bigint;
      detect_mem_types: bigint;
      alloc_mem_types: bigint;
      access_mem_types: bigint;
    };
    reg_cost: FieldsOf<typeof ucs_linear_func_t>;
    component_name: string;
    rkey_packed_size: bigint;
    local_cpus: FieldsOf<typeof ucs_cpu_set_t>;
  }, {
    cap?: {
      max_alloc?: number | bigint;
      max_reg?: number | bigint;
      flags?: number | bigint;
      reg_mem_types?: number | bigint;
      detect_mem_types?: number | bigint;
      alloc_mem_types?: number | bigint;
      access_mem_types?: number | bigint;
    };
    reg_cost?: InitOf<typeof ucs_linear_func_t> | ucs_linear_func_t;
    component_name?: string | ArrayBufferView;
    rkey_packed_size?: number | bigint;
    local_cpus?: InitOf<typeof ucs_cpu_set_t> | ucs_cpu_set_t;
  }> = record(library, 'uct_md_attr_t', () => ({
    size: 224,
    align: 8,
    fields: {
      cap: { offset: 0, type: {
        size: 56,
        align: 8,
        fields: {
          max_alloc: { offset: 0, type: 'uint64' },
          max_reg: { offset: 8, type: 'uint64' },
          flags: { offset: 16, type: 'uint64' },
          reg_mem_types: { offset: 24, type: 'uint64' },
          detect_mem_types: { offset: 32, type: 'uint64' },
          alloc_mem_types: { offset: 40, type: 'uint64' },
          access_mem_types: { offset: 48, type: 'uint64' },
        },
      } },
      reg_cost: { offset: 56, type: ucs_linear_func_t },
      component_name: { offset: 72, type: { element: 'char', length: 16 } },
      rkey_packed_size: { offset: 88, type: 'uint64' },
      local_cpus: { offset: 96, type: ucs_cpu_set_t },
    },
  }));

export type uct_cm_attr_t = Struct<'uct_cm_attr'>;
/** From `uct/api/uct.h`. */
export const uct_cm_attr_t: RecordType<uct_cm_attr_t, {
    field_mask: bigint;
    max_conn_priv: bigint;
  }, {
    field_mask?: number | bigint;
    max_conn_priv?: number | bigint;
  }> = record(library, 'uct_cm_attr_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      max_conn_priv: { offset: 8, type: 'uint64', mask: 0x1 },
    },
  }));

export type uct_listener_attr_t = Struct<'uct_listener_attr'>;
/** From `uct/api/uct.h`. */
export const uct_listener_attr_t: RecordType<uct_listener_attr_t, {
    field_mask: bigint;
    sockaddr: Buffer;
  }, {
    field_mask?: number | bigint;
    sockaddr?: ReadonlyArray<number> | ArrayBufferView;
  }> = record(library, 'uct_listener_attr_t', () => ({
    size: 136,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      sockaddr: { offset: 8, type: { element: 'uint8', length: 128 }, mask: 0x1 },
    },
  }));

export type uct_listener_params_t = Struct<'uct_listener_params'>;
/** From `uct/api/uct.h`. */
export const uct_listener_params_t: RecordType<uct_listener_params_t, {
    field_mask: bigint;
    backlog: number;
    conn_request_cb: uct_cm_listener_conn_request_callback_t | null;
    user_data: Pointer | null;
  }, {
    field_mask?: number | bigint;
    backlog?: number;
    conn_request_cb?: uct_cm_listener_conn_request_callback_t | null;
    user_data?: Data;
  }> = record(library, 'uct_listener_params_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      backlog: { offset: 8, type: 'int32', mask: 0x1 },
      conn_request_cb: { offset: 16, type: 'pointer', mask: 0x2 },
      user_data: { offset: 24, type: 'pointer', mask: 0x4 },
    },
  }));

export type uct_md_resource_desc_t = Struct<'uct_md_resource_desc'>;
/** From `uct/api/uct.h`. */
export const uct_md_resource_desc_t: RecordType<uct_md_resource_desc_t, {
    md_name: string;
  }, {
    md_name?: string | ArrayBufferView;
  }> = record(library, 'uct_md_resource_desc_t', () => ({
    size: 16,
    align: 1,
    fields: {
      md_name: { offset: 0, type: { element: 'char', length: 16 } },
    },
  }));

/** From `uct/api/uct.h`. */
export type uct_component_attr_field = number;

export type uct_component_attr_t = Struct<'uct_component_attr'>;
/** From `uct/api/uct.h`. */
export const uct_component_attr_t: RecordType<uct_component_attr_t, {
    field_mask: bigint;
    name: string;
    md_resource_count: number;
    md_resources: PointerTo<uct_md_resource_desc_t> | null;
    flags: bigint;
  }, {
    field_mask?: number | bigint;
    name?: string | ArrayBufferView;
    md_resource_count?: number;
    md_resources?: Ref<uct_md_resource_desc_t>;
    flags?: number | bigint;
  }> = record(library, 'uct_component_attr_t', () => ({
    size: 48,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      name: { offset: 8, type: { element: 'char', length: 16 }, mask: 0x1 },
      md_resource_count: { offset: 24, type: 'uint32', mask: 0x2 },
      md_resources: { offset: 32, type: 'pointer', mask: 0x4 },
      flags: { offset: 40, type: 'uint64', mask: 0x8 },
    },
  }));

/** From `uct/api/uct.h`. */
export type uct_device_type_t = number;

export type uct_tl_resource_desc_t = Struct<'uct_tl_resource_desc'>;
/** From `uct/api/uct.h`. */
export const uct_tl_resource_desc_t: RecordType<uct_tl_resource_desc_t, {
    tl_name: string;
    dev_name: string;
    dev_type: uct_device_type_t;
    sys_device: ucs_sys_device_t;
  }, {
    tl_name?: string | ArrayBufferView;
    dev_name?: string | ArrayBufferView;
    dev_type?: uct_device_type_t;
    sys_device?: ucs_sys_device_t;
  }> = record(library, 'uct_tl_resource_desc_t', () => ({
    size: 52,
    align: 4,
    fields: {
      tl_name: { offset: 0, type: { element: 'char', length: 10 } },
      dev_name: { offset: 10, type: { element: 'char', length: 32 } },
      dev_type: { offset: 44, type: 'uint32' },
      sys_device: { offset: 48, type: 'uint8' },
    },
  }));

/** From `uct/api/uct.h`. */
export type uct_atomic_op_t = number;

/** From `uct/api/uct.h`. */
export type uct_alloc_method_t = number;

/** From `uct/api/uct.h`. */
export type uct_iface_event_types = number;

/** From `uct/api/uct.h`. */
export type uct_flush_flags = number;

/** From `uct/api/uct.h`. */
export type uct_progress_types = number;

/** From `uct/api/uct.h`. */
export type uct_msg_flags = number;

/** From `uct/api/uct.h`. */
export type uct_cb_flags = number;

/** From `uct/api/uct.h`. */
export type uct_iface_open_mode = number;

/** From `uct/api/uct.h`. */
export type uct_iface_params_field = number;

/** From `uct/api/uct.h`. */
export type uct_sockaddr_accessibility_t = number;

/** From `uct/api/uct.h`. */
export type uct_md_mem_flags = number;

/** From `uct/api/uct.h`. */
export type uct_mem_advice_t = number;

/** From `uct/api/uct.h`. */
export type uct_cm_attr_field = number;

/** From `uct/api/uct.h`. */
export type uct_listener_attr_field = number;

/** From `uct/api/uct.h`. */
export type uct_listener_params_field = number;

/** From `uct/api/uct.h`. */
export type uct_ep_params_field = number;

/** From `uct/api/uct.h`. */
export type uct_ep_connect_params_field = number;

/** From `uct/api/uct.h`. */
export type uct_iface_feature = number;

/** From `uct/api/uct.h`. */
export type uct_md_mem_attr_field_t = number;

export type uct_md_mem_attr_t = Struct<'uct_md_mem_attr'>;
/** From `uct/api/uct.h`. */
export const uct_md_mem_attr_t: RecordType<uct_md_mem_attr_t, {
    field_mask: bigint;
    mem_type: ucs_memory_type_t;
    sys_dev: ucs_sys_device_t;
    base_address: Pointer | null;
    alloc_length: bigint;
    /** @since UCX 1.14 */
    dmabuf_fd: number;
    /** @since UCX 1.14 */
    dmabuf_offset: bigint;
  }, {
    field_mask?: number | bigint;
    mem_type?: ucs_memory_type_t;
    sys_dev?: ucs_sys_device_t;
    base_address?: Data;
    alloc_length?: number | bigint;
    /** @since UCX 1.14 */
    dmabuf_fd?: number;
    /** @since UCX 1.14 */
    dmabuf_offset?: number | bigint;
  }> = record(library, 'uct_md_mem_attr_t', () => ({
    size: 48,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      mem_type: { offset: 8, type: 'uint32', mask: 0x1 },
      sys_dev: { offset: 12, type: 'uint8', mask: 0x2 },
      base_address: { offset: 16, type: 'pointer', mask: 0x4 },
      alloc_length: { offset: 24, type: 'uint64', mask: 0x8 },
      dmabuf_fd: { offset: 32, type: 'int32', mask: 0x10 },
      dmabuf_offset: { offset: 40, type: 'uint64', mask: 0x20 },
    },
  }));

export type uct_allocated_memory_t = Struct<'uct_allocated_memory'>;
/**
 * From `uct/api/uct.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 */
export const uct_allocated_memory_t: RecordType<uct_allocated_memory_t, {
    address: Pointer | null;
    length: bigint;
    method: uct_alloc_method_t;
    mem_type: ucs_memory_type_t;
    md: uct_md_h | null;
    memh: uct_mem_h | null;
    /** @since UCX 1.19 */
    sys_device: ucs_sys_device_t;
  }, {
    address?: Data;
    length?: number | bigint;
    method?: uct_alloc_method_t;
    mem_type?: ucs_memory_type_t;
    md?: uct_md_h | null;
    memh?: uct_mem_h | null;
    /** @since UCX 1.19 */
    sys_device?: ucs_sys_device_t;
  }> = record(library, 'uct_allocated_memory_t', () => library.pick<Layout>({
    '1.13': {
      size: 40,
      align: 8,
      fields: {
        address: { offset: 0, type: 'pointer' },
        length: { offset: 8, type: 'uint64' },
        method: { offset: 16, type: 'uint32' },
        mem_type: { offset: 20, type: 'uint32' },
        md: { offset: 24, type: 'pointer' },
        memh: { offset: 32, type: 'pointer' },
      },
      absent: ['sys_device'],
    },
    '1.19': {
      size: 48,
      align: 8,
      fields: {
        address: { offset: 0, type: 'pointer' },
        length: { offset: 8, type: 'uint64' },
        method: { offset: 16, type: 'uint32' },
        mem_type: { offset: 20, type: 'uint32' },
        md: { offset: 24, type: 'pointer' },
        memh: { offset: 32, type: 'pointer' },
        sys_device: { offset: 40, type: 'uint8' },
      },
    },
  }));

export type uct_rkey_bundle_t = Struct<'uct_rkey_bundle'>;
/** From `uct/api/uct.h`. */
export const uct_rkey_bundle_t: RecordType<uct_rkey_bundle_t, {
    rkey: bigint;
    handle: Pointer | null;
    type: Pointer | null;
  }, {
    rkey?: number | bigint;
    handle?: Data;
    type?: Data;
  }> = record(library, 'uct_rkey_bundle_t', () => ({
    size: 24,
    align: 8,
    fields: {
      rkey: { offset: 0, type: 'uint64' },
      handle: { offset: 8, type: 'pointer' },
      type: { offset: 16, type: 'pointer' },
    },
  }));

/** From `uct/api/uct.h`. */
export type uct_mem_alloc_params_field_t = number;

export type uct_mem_alloc_params_t = Struct<'uct_mem_alloc_params_t'>;
/** From `uct/api/uct.h`. */
export const uct_mem_alloc_params_t: RecordType<uct_mem_alloc_params_t, {
    field_mask: bigint;
    flags: number;
    address: Pointer | null;
    mem_type: ucs_memory_type_t;
    mds: {
      mds: PointerTo<uct_md_h> | null;
      count: number;
    };
    name: string | null;
    /** @since UCX 1.19 */
    sys_device: ucs_sys_device_t;
  }, {
    field_mask?: number | bigint;
    flags?: number;
    address?: Data;
    mem_type?: ucs_memory_type_t;
    mds?: {
      mds?: Data;
      count?: number;
    };
    name?: string | Data;
    /** @since UCX 1.19 */
    sys_device?: ucs_sys_device_t;
  }> = record(library, 'uct_mem_alloc_params_t', () => ({
    size: 64,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      flags: { offset: 8, type: 'uint32', mask: 0x1 },
      address: { offset: 16, type: 'pointer', mask: 0x2 },
      mem_type: { offset: 24, type: 'uint32', mask: 0x4 },
      mds: { offset: 32, type: {
        size: 16,
        align: 8,
        fields: {
          mds: { offset: 0, type: 'pointer' },
          count: { offset: 8, type: 'uint32' },
        },
      }, mask: 0x8 },
      name: { offset: 48, type: 'string', mask: 0x10 },
      sys_device: { offset: 56, type: 'uint8', mask: 0x20 },
    },
  }));

/** From `uct/api/uct_def.h`. */
export type uct_am_trace_type_t = number;

/** From `uct/api/uct_def.h`. */
export type uct_cb_param_flags = number;

/** From `uct/api/uct_def.h`. */
export type uct_component = Opaque<'uct_component'>;

/** From `uct/api/uct_def.h`. */
export type uct_component_h = PointerTo<uct_component>;

/** From `uct/api/uct_def.h`. */
export type uct_ep_h = PointerTo<uct_ep_t>;

/** From `uct/api/uct_def.h`. */
export type uct_iface_h = PointerTo<uct_iface_t>;

/** From `uct/api/uct_def.h`. */
export type uct_rkey_t = bigint;

export type uct_pack_callback_t = Handle<'uct_pack_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_pack_callback_t: CallbackType<
    uct_pack_callback_t,
    (dest: Pointer | null, arg: Pointer | null) => number | bigint,
    ($pointer: uct_pack_callback_t, dest: Data, arg: Data) => number
  > = callback(library, 'uct_pack_callback_t', {
    result: 'size_t',
    parameters: ['void *', 'void *'],
  });

export type uct_iov_t = Struct<'uct_iov'>;
/** From `uct/api/uct_def.h`. */
export const uct_iov_t: RecordType<uct_iov_t, {
    buffer: Pointer | null;
    length: bigint;
    memh: uct_mem_h | null;
    stride: bigint;
    count: number;
  }, {
    buffer?: Data;
    length?: number | bigint;
    memh?: uct_mem_h | null;
    stride?: number | bigint;
    count?: number;
  }> = record(library, 'uct_iov_t', () => ({
    size: 40,
    align: 8,
    fields: {
      buffer: { offset: 0, type: 'pointer' },
      length: { offset: 8, type: 'uint64' },
      memh: { offset: 16, type: 'pointer' },
      stride: { offset: 24, type: 'uint64' },
      count: { offset: 32, type: 'uint32' },
    },
  }));

/** From `uct/api/uct_def.h`. */
export type uct_mem_h = Handle<'uct_mem_h'>;

export type uct_completion_callback_t = Handle<'uct_completion_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_completion_callback_t: CallbackType<
    uct_completion_callback_t,
    (self: PointerTo<uct_completion_t> | null) => void,
    ($pointer: uct_completion_callback_t, self: Ref<uct_completion_t>) => void
  > = callback(library, 'uct_completion_callback_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type uct_unpack_callback_t = Handle<'uct_unpack_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_unpack_callback_t: CallbackType<
    uct_unpack_callback_t,
    (arg: Pointer | null, data: Pointer | null, length: number) => void,
    ($pointer: uct_unpack_callback_t, arg: Data, data: Data, length: number | bigint) => void
  > = callback(library, 'uct_unpack_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'size_t'],
  });

/** From `uct/api/uct_def.h`. */
export type uct_tag_t = bigint;

export type uct_pending_callback_t = Handle<'uct_pending_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_pending_callback_t: CallbackType<
    uct_pending_callback_t,
    (self: PointerTo<uct_pending_req_t> | null) => ucs_status_t,
    ($pointer: uct_pending_callback_t, self: Ref<uct_pending_req_t>) => ucs_status_t
  > = callback(library, 'uct_pending_callback_t', {
    result: 'int8',
    parameters: ['void *'],
  });

export type uct_pending_purge_callback_t = Handle<'uct_pending_purge_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_pending_purge_callback_t: CallbackType<
    uct_pending_purge_callback_t,
    (self: PointerTo<uct_pending_req_t> | null, arg: Pointer | null) => void,
    ($pointer: uct_pending_purge_callback_t, self: Ref<uct_pending_req_t>, arg: Data) => void
  > = callback(library, 'uct_pending_purge_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

/** From `uct/api/uct_def.h`. */
export type uct_device_addr_t = Opaque<'uct_device_addr'>;

/** From `uct/api/uct_def.h`. */
export type uct_iface_addr_t = Opaque<'uct_iface_addr'>;

export type uct_cm_ep_priv_data_pack_callback_t = Handle<'uct_cm_ep_priv_data_pack_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_priv_data_pack_callback_t: CallbackType<
    uct_cm_ep_priv_data_pack_callback_t,
    (arg: Pointer | null, pack_args: PointerTo<uct_cm_ep_priv_data_pack_args_t> | null, priv_data: Pointer | null) => number | bigint,
    ($pointer: uct_cm_ep_priv_data_pack_callback_t, arg: Data, pack_args: Ref<uct_cm_ep_priv_data_pack_args_t>, priv_data: Data) => number
  > = callback(library, 'uct_cm_ep_priv_data_pack_callback_t', {
    result: 'intptr_t',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_cm_ep_priv_data_pack_args_t = Struct<'uct_cm_ep_priv_data_pack_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_priv_data_pack_args_t: RecordType<uct_cm_ep_priv_data_pack_args_t, {
    field_mask: bigint;
    dev_name: string;
  }, {
    field_mask?: number | bigint;
    dev_name?: string | ArrayBufferView;
  }> = record(library, 'uct_cm_ep_priv_data_pack_args_t', () => ({
    size: 40,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      dev_name: { offset: 8, type: { element: 'char', length: 32 }, mask: 0x1 },
    },
  }));

/** From `uct/api/uct_def.h`. */
export type uct_cm_h = PointerTo<uct_cm_t>;

/** From `uct/api/uct_def.h`. */
export type uct_cm_t = Opaque<'uct_cm'>;

/** From `uct/api/uct_def.h`. */
export type uct_conn_request_h = Handle<'uct_conn_request_h'>;

export type uct_cm_ep_client_connect_callback_t = Handle<'uct_cm_ep_client_connect_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_client_connect_callback_t: CallbackType<
    uct_cm_ep_client_connect_callback_t,
    (ep: uct_ep_h | null, arg: Pointer | null, connect_args: PointerTo<uct_cm_ep_client_connect_args_t> | null) => void,
    ($pointer: uct_cm_ep_client_connect_callback_t, ep: uct_ep_h | null, arg: Data, connect_args: Ref<uct_cm_ep_client_connect_args_t>) => void
  > = callback(library, 'uct_cm_ep_client_connect_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_cm_ep_client_connect_args_t = Struct<'uct_cm_ep_client_connect_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_client_connect_args_t: RecordType<uct_cm_ep_client_connect_args_t, {
    field_mask: bigint;
    remote_data: PointerTo<uct_cm_remote_data_t> | null;
    status: ucs_status_t;
  }, {
    field_mask?: number | bigint;
    remote_data?: Ref<uct_cm_remote_data_t>;
    status?: ucs_status_t;
  }> = record(library, 'uct_cm_ep_client_connect_args_t', () => ({
    size: 24,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      remote_data: { offset: 8, type: 'pointer', mask: 0x1 },
      status: { offset: 16, type: 'int8', mask: 0x2 },
    },
  }));

export type uct_cm_remote_data_t = Struct<'uct_cm_remote_data'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_remote_data_t: RecordType<uct_cm_remote_data_t, {
    field_mask: bigint;
    dev_addr: PointerTo<uct_device_addr_t> | null;
    dev_addr_length: bigint;
    conn_priv_data: Pointer | null;
    conn_priv_data_length: bigint;
  }, {
    field_mask?: number | bigint;
    dev_addr?: Ref<uct_device_addr_t>;
    dev_addr_length?: number | bigint;
    conn_priv_data?: Data;
    conn_priv_data_length?: number | bigint;
  }> = record(library, 'uct_cm_remote_data_t', () => ({
    size: 40,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      dev_addr: { offset: 8, type: 'pointer', mask: 0x1 },
      dev_addr_length: { offset: 16, type: 'uint64', mask: 0x2 },
      conn_priv_data: { offset: 24, type: 'pointer', mask: 0x4 },
      conn_priv_data_length: { offset: 32, type: 'uint64', mask: 0x8 },
    },
  }));

export type uct_cm_ep_server_conn_notify_callback_t = Handle<'uct_cm_ep_server_conn_notify_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_server_conn_notify_callback_t: CallbackType<
    uct_cm_ep_server_conn_notify_callback_t,
    (ep: uct_ep_h | null, arg: Pointer | null, connect_args: PointerTo<uct_cm_ep_server_conn_notify_args_t> | null) => void,
    ($pointer: uct_cm_ep_server_conn_notify_callback_t, ep: uct_ep_h | null, arg: Data, connect_args: Ref<uct_cm_ep_server_conn_notify_args_t>) => void
  > = callback(library, 'uct_cm_ep_server_conn_notify_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_cm_ep_server_conn_notify_args_t = Struct<'uct_cm_ep_server_conn_notify_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_server_conn_notify_args_t: RecordType<uct_cm_ep_server_conn_notify_args_t, {
    field_mask: bigint;
    status: ucs_status_t;
  }, {
    field_mask?: number | bigint;
    status?: ucs_status_t;
  }> = record(library, 'uct_cm_ep_server_conn_notify_args_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      status: { offset: 8, type: 'int8', mask: 0x1 },
    },
  }));

export type uct_ep_disconnect_cb_t = Handle<'uct_ep_disconnect_cb_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_ep_disconnect_cb_t: CallbackType<
    uct_ep_disconnect_cb_t,
    (ep: uct_ep_h | null, arg: Pointer | null) => void,
    ($pointer: uct_ep_disconnect_cb_t, ep: uct_ep_h | null, arg: Data) => void
  > = callback(library, 'uct_ep_disconnect_cb_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type uct_cm_ep_resolve_callback_t = Handle<'uct_cm_ep_resolve_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_resolve_callback_t: CallbackType<
    uct_cm_ep_resolve_callback_t,
    (user_data: Pointer | null, resolve_args: PointerTo<uct_cm_ep_resolve_args_t> | null) => ucs_status_t,
    ($pointer: uct_cm_ep_resolve_callback_t, user_data: Data, resolve_args: Ref<uct_cm_ep_resolve_args_t>) => ucs_status_t
  > = callback(library, 'uct_cm_ep_resolve_callback_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_cm_ep_resolve_args_t = Struct<'uct_cm_ep_resolve_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_resolve_args_t: RecordType<uct_cm_ep_resolve_args_t, {
    field_mask: bigint;
    dev_name: string;
    status: ucs_status_t;
  }, {
    field_mask?: number | bigint;
    dev_name?: string | ArrayBufferView;
    status?: ucs_status_t;
  }> = record(library, 'uct_cm_ep_resolve_args_t', () => ({
    size: 48,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      dev_name: { offset: 8, type: { element: 'char', length: 32 }, mask: 0x1 },
      status: { offset: 40, type: 'int8', mask: 0x2 },
    },
  }));

/** From `uct/api/uct_def.h`. */
export type uct_ep_addr_t = Opaque<'uct_ep_addr'>;

/** From `uct/api/uct_def.h`. */
export type uct_iface_config_t = Opaque<'uct_iface_config'>;

/** From `uct/api/uct_def.h`. */
export type uct_md_config_t = Opaque<'uct_md_config'>;

/** From `uct/api/uct_def.h`. */
export type uct_cm_config_t = Opaque<'uct_cm_config'>;

/** From `uct/api/uct_def.h`. */
export type uct_md_t = Opaque<'uct_md'>;

/** From `uct/api/uct_def.h`. */
export type uct_md_h = PointerTo<uct_md_t>;

/** From `uct/api/uct_def.h`. */
export type uct_md_ops_t = Opaque<'uct_md_ops'>;

/** From `uct/api/uct_def.h`. */
export type uct_rkey_ctx_h = Handle<'uct_rkey_ctx_h'>;

export type uct_sockaddr_conn_request_callback_t = Handle<'uct_sockaddr_conn_request_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_sockaddr_conn_request_callback_t: CallbackType<
    uct_sockaddr_conn_request_callback_t,
    (iface: uct_iface_h | null, arg: Pointer | null, conn_request: uct_conn_request_h | null, conn_priv_data: Pointer | null, length: number) => void,
    ($pointer: uct_sockaddr_conn_request_callback_t, iface: uct_iface_h | null, arg: Data, conn_request: uct_conn_request_h | null, conn_priv_data: Data, length: number | bigint) => void
  > = callback(library, 'uct_sockaddr_conn_request_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *', 'void *', 'size_t'],
  });

export type uct_error_handler_t = Handle<'uct_error_handler_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_error_handler_t: CallbackType<
    uct_error_handler_t,
    (arg: Pointer | null, ep: uct_ep_h | null, status: ucs_status_t) => ucs_status_t,
    ($pointer: uct_error_handler_t, arg: Data, ep: uct_ep_h | null, status: ucs_status_t) => ucs_status_t
  > = callback(library, 'uct_error_handler_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'int8'],
  });

export type uct_tag_unexp_eager_cb_t = Handle<'uct_tag_unexp_eager_cb_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_tag_unexp_eager_cb_t: CallbackType<
    uct_tag_unexp_eager_cb_t,
    (arg: Pointer | null, data: Pointer | null, length: number, flags: number, stag: uct_tag_t, imm: bigint, context: Pointer | null) => ucs_status_t,
    ($pointer: uct_tag_unexp_eager_cb_t, arg: Data, data: Data, length: number | bigint, flags: number, stag: number | bigint, imm: number | bigint, context: Data) => ucs_status_t
  > = callback(library, 'uct_tag_unexp_eager_cb_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'uint32', 'uint64', 'uint64', 'void *'],
    wideParameters: [4, 5],
  });

export type uct_tag_unexp_rndv_cb_t = Handle<'uct_tag_unexp_rndv_cb_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_tag_unexp_rndv_cb_t: CallbackType<
    uct_tag_unexp_rndv_cb_t,
    (arg: Pointer | null, flags: number, stag: bigint, header: Pointer | null, header_length: number, remote_addr: bigint, length: number, rkey_buf: Pointer | null) => ucs_status_t,
    ($pointer: uct_tag_unexp_rndv_cb_t, arg: Data, flags: number, stag: number | bigint, header: Data, header_length: number, remote_addr: number | bigint, length: number | bigint, rkey_buf: Data) => ucs_status_t
  > = callback(library, 'uct_tag_unexp_rndv_cb_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint64', 'void *', 'uint32', 'uint64', 'size_t', 'void *'],
    wideParameters: [2, 5],
  });

export type uct_async_event_cb_t = Handle<'uct_async_event_cb_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_async_event_cb_t: CallbackType<
    uct_async_event_cb_t,
    (arg: Pointer | null, flags: number) => void,
    ($pointer: uct_async_event_cb_t, arg: Data, flags: number) => void
  > = callback(library, 'uct_async_event_cb_t', {
    result: 'void',
    parameters: ['void *', 'uint32'],
  });

/** From `uct/api/uct_def.h`. */
export type uct_ep_attr_t = Opaque<'uct_ep_attr'>;

/** From `uct/api/uct_def.h`. */
export type uct_worker_h = PointerTo<uct_worker_t>;

/** From `uct/api/uct_def.h`. */
export type uct_listener_h = PointerTo<uct_listener_t>;

export type uct_cm_listener_conn_request_callback_t = Handle<'uct_cm_listener_conn_request_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_listener_conn_request_callback_t: CallbackType<
    uct_cm_listener_conn_request_callback_t,
    (listener: uct_listener_h | null, arg: Pointer | null, conn_req_args: PointerTo<uct_cm_listener_conn_request_args_t> | null) => void,
    ($pointer: uct_cm_listener_conn_request_callback_t, listener: uct_listener_h | null, arg: Data, conn_req_args: Ref<uct_cm_listener_conn_request_args_t>) => void
  > = callback(library, 'uct_cm_listener_conn_request_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_cm_listener_conn_request_args_t = Struct<'uct_cm_listener_conn_request_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_listener_conn_request_args_t: RecordType<uct_cm_listener_conn_request_args_t, {
    field_mask: bigint;
    dev_name: string;
    conn_request: uct_conn_request_h | null;
    remote_data: PointerTo<uct_cm_remote_data_t> | null;
    client_address: FieldsOf<typeof ucs_sock_addr_t>;
  }, {
    field_mask?: number | bigint;
    dev_name?: string | ArrayBufferView;
    conn_request?: uct_conn_request_h | null;
    remote_data?: Ref<uct_cm_remote_data_t>;
    client_address?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
  }> = record(library, 'uct_cm_listener_conn_request_args_t', () => ({
    size: 72,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      dev_name: { offset: 8, type: { element: 'char', length: 32 }, mask: 0x1 },
      conn_request: { offset: 40, type: 'pointer', mask: 0x2 },
      remote_data: { offset: 48, type: 'pointer', mask: 0x4 },
      client_address: { offset: 56, type: ucs_sock_addr_t, mask: 0x8 },
    },
  }));

/** From `uct/api/uct_def.h`. */
export type uct_worker_cb_id_t = number;

/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.20
 */
export type uct_device_ep = Opaque<'uct_device_ep'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.20
 */
export type uct_device_ep_h = PointerTo<uct_device_ep>;

/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.22
 */
export type uct_device_mem_elem_t = Opaque<'uct_device_mem_elem'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.22
 */
export type uct_device_local_mem_elem_t = Opaque<'uct_device_local_mem_elem'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.22
 */
export type uct_device_remote_tl_elem_t = Opaque<'uct_device_remote_tl_elem'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.22
 */
export type uct_device_remote_mem_elem_t = Opaque<'uct_device_remote_mem_elem'>;

/** From `uct/api/uct_def.h`. */
export type uct_cm_ep_priv_data_pack_args_field = number;

/** From `uct/api/uct_def.h`. */
export type uct_cm_ep_resolve_args_field = number;

/** From `uct/api/uct_def.h`. */
export type uct_cm_remote_data_field = number;

/** From `uct/api/uct_def.h`. */
export type uct_cm_listener_conn_request_args_field = number;

/** From `uct/api/uct_def.h`. */
export type uct_cm_ep_client_connect_args_field = number;

/** From `uct/api/uct_def.h`. */
export type uct_cm_ep_server_conn_notify_args_field = number;

export type uct_am_callback_t = Handle<'uct_am_callback_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_am_callback_t: CallbackType<
    uct_am_callback_t,
    (arg: Pointer | null, data: Pointer | null, length: number, flags: number) => ucs_status_t,
    ($pointer: uct_am_callback_t, arg: Data, data: Data, length: number | bigint, flags: number) => ucs_status_t
  > = callback(library, 'uct_am_callback_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'uint32'],
  });

export type uct_am_tracer_t = Handle<'uct_am_tracer_t'>;
/** From `uct/api/uct_def.h`. */
export const uct_am_tracer_t: CallbackType<
    uct_am_tracer_t,
    (arg: Pointer | null, type: uct_am_trace_type_t, id: number, data: Pointer | null, length: number, buffer: Pointer | null, max: number) => void,
    ($pointer: uct_am_tracer_t, arg: Data, type: uct_am_trace_type_t, id: number, data: Data, length: number | bigint, buffer: Data, max: number | bigint) => void
  > = callback(library, 'uct_am_tracer_t', {
    result: 'void',
    parameters: ['void *', 'uint32', 'uint8', 'void *', 'size_t', 'void *', 'size_t'],
  });

/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.20
 * @deprecated UCX 1.22 removed it.
 */
export type uct_device_mem_element_t = Opaque<'uct_device_mem_element'>;
