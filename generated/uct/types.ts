// Written by ucx-ts generate. Do not edit.

import type * as $ from '../../src/ffi/index.ts';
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
    /** `uct_iface_ops_t ops` */
    ops: FieldsOf<typeof uct_iface_ops_t>;
  }, {
    /** `uct_iface_ops_t ops` */
    ops?: InitOf<typeof uct_iface_ops_t> | uct_iface_ops_t;
  }> = /* @__PURE__ */ record(library, 'uct_iface_t', () => ({
    size: 400,
    align: 8,
    fields: {
      ops: { offset: 0, type: uct_iface_ops_t },
    },
  }));

export type uct_iface_ops_t = Struct<'uct_iface_ops'>;
/** From `uct/api/tl.h`. */
export const uct_iface_ops_t: RecordType<uct_iface_ops_t, {
    /** `uct_ep_put_short_func_t ep_put_short`, which is `ucs_status_t (*uct_ep_put_short_func_t)(uct_ep_h ep, const void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_put_short: uct_ep_put_short_func_t | null;
    /** `uct_ep_put_bcopy_func_t ep_put_bcopy`, which is `ssize_t (*uct_ep_put_bcopy_func_t)(uct_ep_h ep, uct_pack_callback_t pack_cb, void *arg, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_put_bcopy: uct_ep_put_bcopy_func_t | null;
    /** `uct_ep_put_zcopy_func_t ep_put_zcopy`, which is `ucs_status_t (*uct_ep_put_zcopy_func_t)(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_put_zcopy: uct_ep_put_zcopy_func_t | null;
    /** `uct_ep_get_short_func_t ep_get_short`, which is `ucs_status_t (*uct_ep_get_short_func_t)(uct_ep_h ep, void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_get_short: uct_ep_get_short_func_t | null;
    /** `uct_ep_get_bcopy_func_t ep_get_bcopy`, which is `ucs_status_t (*uct_ep_get_bcopy_func_t)(uct_ep_h ep, uct_unpack_callback_t unpack_cb, void *arg, size_t length, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_get_bcopy: uct_ep_get_bcopy_func_t | null;
    /** `uct_ep_get_zcopy_func_t ep_get_zcopy`, which is `ucs_status_t (*uct_ep_get_zcopy_func_t)(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_get_zcopy: uct_ep_get_zcopy_func_t | null;
    /** `uct_ep_am_short_func_t ep_am_short`, which is `ucs_status_t (*uct_ep_am_short_func_t)(uct_ep_h ep, uint8_t id, uint64_t header, const void *payload, unsigned int length)` */
    ep_am_short: uct_ep_am_short_func_t | null;
    /** `uct_ep_am_short_iov_func_t ep_am_short_iov`, which is `ucs_status_t (*uct_ep_am_short_iov_func_t)(uct_ep_h ep, uint8_t id, const uct_iov_t *iov, size_t iovcnt)` */
    ep_am_short_iov: uct_ep_am_short_iov_func_t | null;
    /** `uct_ep_am_bcopy_func_t ep_am_bcopy`, which is `ssize_t (*uct_ep_am_bcopy_func_t)(uct_ep_h ep, uint8_t id, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)` */
    ep_am_bcopy: uct_ep_am_bcopy_func_t | null;
    /** `uct_ep_am_zcopy_func_t ep_am_zcopy`, which is `ucs_status_t (*uct_ep_am_zcopy_func_t)(uct_ep_h ep, uint8_t id, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)` */
    ep_am_zcopy: uct_ep_am_zcopy_func_t | null;
    /** `uct_ep_atomic_cswap64_func_t ep_atomic_cswap64`, which is `ucs_status_t (*uct_ep_atomic_cswap64_func_t)(uct_ep_h ep, uint64_t compare, uint64_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint64_t *result, uct_completion_t *comp)` */
    ep_atomic_cswap64: uct_ep_atomic_cswap64_func_t | null;
    /** `uct_ep_atomic_cswap32_func_t ep_atomic_cswap32`, which is `ucs_status_t (*uct_ep_atomic_cswap32_func_t)(uct_ep_h ep, uint32_t compare, uint32_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint32_t *result, uct_completion_t *comp)` */
    ep_atomic_cswap32: uct_ep_atomic_cswap32_func_t | null;
    /** `uct_ep_atomic32_post_func_t ep_atomic32_post`, which is `ucs_status_t (*uct_ep_atomic32_post_func_t)(uct_ep_h ep, unsigned int opcode, uint32_t value, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_atomic32_post: uct_ep_atomic32_post_func_t | null;
    /** `uct_ep_atomic64_post_func_t ep_atomic64_post`, which is `ucs_status_t (*uct_ep_atomic64_post_func_t)(uct_ep_h ep, unsigned int opcode, uint64_t value, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_atomic64_post: uct_ep_atomic64_post_func_t | null;
    /** `uct_ep_atomic32_fetch_func_t ep_atomic32_fetch`, which is `ucs_status_t (*uct_ep_atomic32_fetch_func_t)(uct_ep_h ep, unsigned int opcode, uint32_t value, uint32_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_atomic32_fetch: uct_ep_atomic32_fetch_func_t | null;
    /** `uct_ep_atomic64_fetch_func_t ep_atomic64_fetch`, which is `ucs_status_t (*uct_ep_atomic64_fetch_func_t)(uct_ep_h ep, unsigned int opcode, uint64_t value, uint64_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_atomic64_fetch: uct_ep_atomic64_fetch_func_t | null;
    /** `uct_ep_tag_eager_short_func_t ep_tag_eager_short`, which is `ucs_status_t (*uct_ep_tag_eager_short_func_t)(uct_ep_h ep, uct_tag_t tag, const void *data, size_t length)` */
    ep_tag_eager_short: uct_ep_tag_eager_short_func_t | null;
    /** `uct_ep_tag_eager_bcopy_func_t ep_tag_eager_bcopy`, which is `ssize_t (*uct_ep_tag_eager_bcopy_func_t)(uct_ep_h ep, uct_tag_t tag, uint64_t imm, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)` */
    ep_tag_eager_bcopy: uct_ep_tag_eager_bcopy_func_t | null;
    /** `uct_ep_tag_eager_zcopy_func_t ep_tag_eager_zcopy`, which is `ucs_status_t (*uct_ep_tag_eager_zcopy_func_t)(uct_ep_h ep, uct_tag_t tag, uint64_t imm, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)` */
    ep_tag_eager_zcopy: uct_ep_tag_eager_zcopy_func_t | null;
    /** `uct_ep_tag_rndv_zcopy_func_t ep_tag_rndv_zcopy`, which is `ucs_status_ptr_t (*uct_ep_tag_rndv_zcopy_func_t)(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)` */
    ep_tag_rndv_zcopy: uct_ep_tag_rndv_zcopy_func_t | null;
    /** `uct_ep_tag_rndv_cancel_func_t ep_tag_rndv_cancel`, which is `ucs_status_t (*uct_ep_tag_rndv_cancel_func_t)(uct_ep_h ep, void *op)` */
    ep_tag_rndv_cancel: uct_ep_tag_rndv_cancel_func_t | null;
    /** `uct_ep_tag_rndv_request_func_t ep_tag_rndv_request`, which is `ucs_status_t (*uct_ep_tag_rndv_request_func_t)(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, unsigned int flags)` */
    ep_tag_rndv_request: uct_ep_tag_rndv_request_func_t | null;
    /** `uct_iface_tag_recv_zcopy_func_t iface_tag_recv_zcopy`, which is `ucs_status_t (*uct_iface_tag_recv_zcopy_func_t)(uct_iface_h iface, uct_tag_t tag, uct_tag_t tag_mask, const uct_iov_t *iov, size_t iovcnt, uct_tag_context_t *ctx)` */
    iface_tag_recv_zcopy: uct_iface_tag_recv_zcopy_func_t | null;
    /** `uct_iface_tag_recv_cancel_func_t iface_tag_recv_cancel`, which is `ucs_status_t (*uct_iface_tag_recv_cancel_func_t)(uct_iface_h iface, uct_tag_context_t *ctx, int force)` */
    iface_tag_recv_cancel: uct_iface_tag_recv_cancel_func_t | null;
    /** `uct_ep_pending_add_func_t ep_pending_add`, which is `ucs_status_t (*uct_ep_pending_add_func_t)(uct_ep_h ep, uct_pending_req_t *n, unsigned int flags)` */
    ep_pending_add: uct_ep_pending_add_func_t | null;
    /** `uct_ep_pending_purge_func_t ep_pending_purge`, which is `void (*uct_ep_pending_purge_func_t)(uct_ep_h ep, uct_pending_purge_callback_t cb, void *arg)` */
    ep_pending_purge: uct_ep_pending_purge_func_t | null;
    /** `uct_ep_flush_func_t ep_flush`, which is `ucs_status_t (*uct_ep_flush_func_t)(uct_ep_h ep, unsigned int flags, uct_completion_t *comp)` */
    ep_flush: uct_ep_flush_func_t | null;
    /** `uct_ep_fence_func_t ep_fence`, which is `ucs_status_t (*uct_ep_fence_func_t)(uct_ep_h ep, unsigned int flags)` */
    ep_fence: uct_ep_fence_func_t | null;
    /** `uct_ep_check_func_t ep_check`, which is `ucs_status_t (*uct_ep_check_func_t)(uct_ep_h ep, unsigned int flags, uct_completion_t *comp)` */
    ep_check: uct_ep_check_func_t | null;
    /** `uct_ep_create_func_t ep_create`, which is `ucs_status_t (*uct_ep_create_func_t)(const uct_ep_params_t *params, uct_ep_h *ep_p)` */
    ep_create: uct_ep_create_func_t | null;
    /** `uct_ep_connect_func_t ep_connect`, which is `ucs_status_t (*uct_ep_connect_func_t)(uct_ep_h ep, const uct_ep_connect_params_t *params)` */
    ep_connect: uct_ep_connect_func_t | null;
    /** `uct_ep_disconnect_func_t ep_disconnect`, which is `ucs_status_t (*uct_ep_disconnect_func_t)(uct_ep_h ep, unsigned int flags)` */
    ep_disconnect: uct_ep_disconnect_func_t | null;
    /** `uct_cm_ep_conn_notify_func_t cm_ep_conn_notify`, which is `ucs_status_t (*uct_cm_ep_conn_notify_func_t)(uct_ep_h ep)` */
    cm_ep_conn_notify: uct_cm_ep_conn_notify_func_t | null;
    /** `uct_ep_destroy_func_t ep_destroy`, which is `void (*uct_ep_destroy_func_t)(uct_ep_h ep)` */
    ep_destroy: uct_ep_destroy_func_t | null;
    /** `uct_ep_get_address_func_t ep_get_address`, which is `ucs_status_t (*uct_ep_get_address_func_t)(uct_ep_h ep, uct_ep_addr_t *addr)` */
    ep_get_address: uct_ep_get_address_func_t | null;
    /** `uct_ep_connect_to_ep_func_t ep_connect_to_ep`, which is `ucs_status_t (*uct_ep_connect_to_ep_func_t)(uct_ep_h ep, const uct_device_addr_t *dev_addr, const uct_ep_addr_t *ep_addr)` */
    ep_connect_to_ep: uct_ep_connect_to_ep_func_t | null;
    /** `uct_iface_accept_func_t iface_accept`, which is `ucs_status_t (*uct_iface_accept_func_t)(uct_iface_h iface, uct_conn_request_h conn_request)` */
    iface_accept: uct_iface_accept_func_t | null;
    /** `uct_iface_reject_func_t iface_reject`, which is `ucs_status_t (*uct_iface_reject_func_t)(uct_iface_h iface, uct_conn_request_h conn_request)` */
    iface_reject: uct_iface_reject_func_t | null;
    /** `uct_iface_flush_func_t iface_flush`, which is `ucs_status_t (*uct_iface_flush_func_t)(uct_iface_h iface, unsigned int flags, uct_completion_t *comp)` */
    iface_flush: uct_iface_flush_func_t | null;
    /** `uct_iface_fence_func_t iface_fence`, which is `ucs_status_t (*uct_iface_fence_func_t)(uct_iface_h iface, unsigned int flags)` */
    iface_fence: uct_iface_fence_func_t | null;
    /** `uct_iface_progress_enable_func_t iface_progress_enable`, which is `void (*uct_iface_progress_enable_func_t)(uct_iface_h iface, unsigned int flags)` */
    iface_progress_enable: uct_iface_progress_enable_func_t | null;
    /** `uct_iface_progress_disable_func_t iface_progress_disable`, which is `void (*uct_iface_progress_disable_func_t)(uct_iface_h iface, unsigned int flags)` */
    iface_progress_disable: uct_iface_progress_disable_func_t | null;
    /** `uct_iface_progress_func_t iface_progress`, which is `unsigned int (*uct_iface_progress_func_t)(uct_iface_h iface)` */
    iface_progress: uct_iface_progress_func_t | null;
    /** `uct_iface_event_fd_get_func_t iface_event_fd_get`, which is `ucs_status_t (*uct_iface_event_fd_get_func_t)(uct_iface_h iface, int *fd_p)` */
    iface_event_fd_get: uct_iface_event_fd_get_func_t | null;
    /** `uct_iface_event_arm_func_t iface_event_arm`, which is `ucs_status_t (*uct_iface_event_arm_func_t)(uct_iface_h iface, unsigned int events)` */
    iface_event_arm: uct_iface_event_arm_func_t | null;
    /** `uct_iface_close_func_t iface_close`, which is `void (*uct_iface_close_func_t)(uct_iface_h iface)` */
    iface_close: uct_iface_close_func_t | null;
    /** `uct_iface_query_func_t iface_query`, which is `ucs_status_t (*uct_iface_query_func_t)(uct_iface_h iface, uct_iface_attr_t *iface_attr)` */
    iface_query: uct_iface_query_func_t | null;
    /** `uct_iface_get_device_address_func_t iface_get_device_address`, which is `ucs_status_t (*uct_iface_get_device_address_func_t)(uct_iface_h iface, uct_device_addr_t *addr)` */
    iface_get_device_address: uct_iface_get_device_address_func_t | null;
    /** `uct_iface_get_address_func_t iface_get_address`, which is `ucs_status_t (*uct_iface_get_address_func_t)(uct_iface_h iface, uct_iface_addr_t *addr)` */
    iface_get_address: uct_iface_get_address_func_t | null;
    /** `uct_iface_is_reachable_func_t iface_is_reachable`, which is `int (*uct_iface_is_reachable_func_t)(const uct_iface_h iface, const uct_device_addr_t *dev_addr, const uct_iface_addr_t *iface_addr)` */
    iface_is_reachable: uct_iface_is_reachable_func_t | null;
  }, {
    /** `uct_ep_put_short_func_t ep_put_short`, which is `ucs_status_t (*uct_ep_put_short_func_t)(uct_ep_h ep, const void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_put_short?: uct_ep_put_short_func_t | null;
    /** `uct_ep_put_bcopy_func_t ep_put_bcopy`, which is `ssize_t (*uct_ep_put_bcopy_func_t)(uct_ep_h ep, uct_pack_callback_t pack_cb, void *arg, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_put_bcopy?: uct_ep_put_bcopy_func_t | null;
    /** `uct_ep_put_zcopy_func_t ep_put_zcopy`, which is `ucs_status_t (*uct_ep_put_zcopy_func_t)(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_put_zcopy?: uct_ep_put_zcopy_func_t | null;
    /** `uct_ep_get_short_func_t ep_get_short`, which is `ucs_status_t (*uct_ep_get_short_func_t)(uct_ep_h ep, void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_get_short?: uct_ep_get_short_func_t | null;
    /** `uct_ep_get_bcopy_func_t ep_get_bcopy`, which is `ucs_status_t (*uct_ep_get_bcopy_func_t)(uct_ep_h ep, uct_unpack_callback_t unpack_cb, void *arg, size_t length, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_get_bcopy?: uct_ep_get_bcopy_func_t | null;
    /** `uct_ep_get_zcopy_func_t ep_get_zcopy`, which is `ucs_status_t (*uct_ep_get_zcopy_func_t)(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_get_zcopy?: uct_ep_get_zcopy_func_t | null;
    /** `uct_ep_am_short_func_t ep_am_short`, which is `ucs_status_t (*uct_ep_am_short_func_t)(uct_ep_h ep, uint8_t id, uint64_t header, const void *payload, unsigned int length)` */
    ep_am_short?: uct_ep_am_short_func_t | null;
    /** `uct_ep_am_short_iov_func_t ep_am_short_iov`, which is `ucs_status_t (*uct_ep_am_short_iov_func_t)(uct_ep_h ep, uint8_t id, const uct_iov_t *iov, size_t iovcnt)` */
    ep_am_short_iov?: uct_ep_am_short_iov_func_t | null;
    /** `uct_ep_am_bcopy_func_t ep_am_bcopy`, which is `ssize_t (*uct_ep_am_bcopy_func_t)(uct_ep_h ep, uint8_t id, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)` */
    ep_am_bcopy?: uct_ep_am_bcopy_func_t | null;
    /** `uct_ep_am_zcopy_func_t ep_am_zcopy`, which is `ucs_status_t (*uct_ep_am_zcopy_func_t)(uct_ep_h ep, uint8_t id, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)` */
    ep_am_zcopy?: uct_ep_am_zcopy_func_t | null;
    /** `uct_ep_atomic_cswap64_func_t ep_atomic_cswap64`, which is `ucs_status_t (*uct_ep_atomic_cswap64_func_t)(uct_ep_h ep, uint64_t compare, uint64_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint64_t *result, uct_completion_t *comp)` */
    ep_atomic_cswap64?: uct_ep_atomic_cswap64_func_t | null;
    /** `uct_ep_atomic_cswap32_func_t ep_atomic_cswap32`, which is `ucs_status_t (*uct_ep_atomic_cswap32_func_t)(uct_ep_h ep, uint32_t compare, uint32_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint32_t *result, uct_completion_t *comp)` */
    ep_atomic_cswap32?: uct_ep_atomic_cswap32_func_t | null;
    /** `uct_ep_atomic32_post_func_t ep_atomic32_post`, which is `ucs_status_t (*uct_ep_atomic32_post_func_t)(uct_ep_h ep, unsigned int opcode, uint32_t value, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_atomic32_post?: uct_ep_atomic32_post_func_t | null;
    /** `uct_ep_atomic64_post_func_t ep_atomic64_post`, which is `ucs_status_t (*uct_ep_atomic64_post_func_t)(uct_ep_h ep, unsigned int opcode, uint64_t value, uint64_t remote_addr, uct_rkey_t rkey)` */
    ep_atomic64_post?: uct_ep_atomic64_post_func_t | null;
    /** `uct_ep_atomic32_fetch_func_t ep_atomic32_fetch`, which is `ucs_status_t (*uct_ep_atomic32_fetch_func_t)(uct_ep_h ep, unsigned int opcode, uint32_t value, uint32_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_atomic32_fetch?: uct_ep_atomic32_fetch_func_t | null;
    /** `uct_ep_atomic64_fetch_func_t ep_atomic64_fetch`, which is `ucs_status_t (*uct_ep_atomic64_fetch_func_t)(uct_ep_h ep, unsigned int opcode, uint64_t value, uint64_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)` */
    ep_atomic64_fetch?: uct_ep_atomic64_fetch_func_t | null;
    /** `uct_ep_tag_eager_short_func_t ep_tag_eager_short`, which is `ucs_status_t (*uct_ep_tag_eager_short_func_t)(uct_ep_h ep, uct_tag_t tag, const void *data, size_t length)` */
    ep_tag_eager_short?: uct_ep_tag_eager_short_func_t | null;
    /** `uct_ep_tag_eager_bcopy_func_t ep_tag_eager_bcopy`, which is `ssize_t (*uct_ep_tag_eager_bcopy_func_t)(uct_ep_h ep, uct_tag_t tag, uint64_t imm, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)` */
    ep_tag_eager_bcopy?: uct_ep_tag_eager_bcopy_func_t | null;
    /** `uct_ep_tag_eager_zcopy_func_t ep_tag_eager_zcopy`, which is `ucs_status_t (*uct_ep_tag_eager_zcopy_func_t)(uct_ep_h ep, uct_tag_t tag, uint64_t imm, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)` */
    ep_tag_eager_zcopy?: uct_ep_tag_eager_zcopy_func_t | null;
    /** `uct_ep_tag_rndv_zcopy_func_t ep_tag_rndv_zcopy`, which is `ucs_status_ptr_t (*uct_ep_tag_rndv_zcopy_func_t)(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)` */
    ep_tag_rndv_zcopy?: uct_ep_tag_rndv_zcopy_func_t | null;
    /** `uct_ep_tag_rndv_cancel_func_t ep_tag_rndv_cancel`, which is `ucs_status_t (*uct_ep_tag_rndv_cancel_func_t)(uct_ep_h ep, void *op)` */
    ep_tag_rndv_cancel?: uct_ep_tag_rndv_cancel_func_t | null;
    /** `uct_ep_tag_rndv_request_func_t ep_tag_rndv_request`, which is `ucs_status_t (*uct_ep_tag_rndv_request_func_t)(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, unsigned int flags)` */
    ep_tag_rndv_request?: uct_ep_tag_rndv_request_func_t | null;
    /** `uct_iface_tag_recv_zcopy_func_t iface_tag_recv_zcopy`, which is `ucs_status_t (*uct_iface_tag_recv_zcopy_func_t)(uct_iface_h iface, uct_tag_t tag, uct_tag_t tag_mask, const uct_iov_t *iov, size_t iovcnt, uct_tag_context_t *ctx)` */
    iface_tag_recv_zcopy?: uct_iface_tag_recv_zcopy_func_t | null;
    /** `uct_iface_tag_recv_cancel_func_t iface_tag_recv_cancel`, which is `ucs_status_t (*uct_iface_tag_recv_cancel_func_t)(uct_iface_h iface, uct_tag_context_t *ctx, int force)` */
    iface_tag_recv_cancel?: uct_iface_tag_recv_cancel_func_t | null;
    /** `uct_ep_pending_add_func_t ep_pending_add`, which is `ucs_status_t (*uct_ep_pending_add_func_t)(uct_ep_h ep, uct_pending_req_t *n, unsigned int flags)` */
    ep_pending_add?: uct_ep_pending_add_func_t | null;
    /** `uct_ep_pending_purge_func_t ep_pending_purge`, which is `void (*uct_ep_pending_purge_func_t)(uct_ep_h ep, uct_pending_purge_callback_t cb, void *arg)` */
    ep_pending_purge?: uct_ep_pending_purge_func_t | null;
    /** `uct_ep_flush_func_t ep_flush`, which is `ucs_status_t (*uct_ep_flush_func_t)(uct_ep_h ep, unsigned int flags, uct_completion_t *comp)` */
    ep_flush?: uct_ep_flush_func_t | null;
    /** `uct_ep_fence_func_t ep_fence`, which is `ucs_status_t (*uct_ep_fence_func_t)(uct_ep_h ep, unsigned int flags)` */
    ep_fence?: uct_ep_fence_func_t | null;
    /** `uct_ep_check_func_t ep_check`, which is `ucs_status_t (*uct_ep_check_func_t)(uct_ep_h ep, unsigned int flags, uct_completion_t *comp)` */
    ep_check?: uct_ep_check_func_t | null;
    /** `uct_ep_create_func_t ep_create`, which is `ucs_status_t (*uct_ep_create_func_t)(const uct_ep_params_t *params, uct_ep_h *ep_p)` */
    ep_create?: uct_ep_create_func_t | null;
    /** `uct_ep_connect_func_t ep_connect`, which is `ucs_status_t (*uct_ep_connect_func_t)(uct_ep_h ep, const uct_ep_connect_params_t *params)` */
    ep_connect?: uct_ep_connect_func_t | null;
    /** `uct_ep_disconnect_func_t ep_disconnect`, which is `ucs_status_t (*uct_ep_disconnect_func_t)(uct_ep_h ep, unsigned int flags)` */
    ep_disconnect?: uct_ep_disconnect_func_t | null;
    /** `uct_cm_ep_conn_notify_func_t cm_ep_conn_notify`, which is `ucs_status_t (*uct_cm_ep_conn_notify_func_t)(uct_ep_h ep)` */
    cm_ep_conn_notify?: uct_cm_ep_conn_notify_func_t | null;
    /** `uct_ep_destroy_func_t ep_destroy`, which is `void (*uct_ep_destroy_func_t)(uct_ep_h ep)` */
    ep_destroy?: uct_ep_destroy_func_t | null;
    /** `uct_ep_get_address_func_t ep_get_address`, which is `ucs_status_t (*uct_ep_get_address_func_t)(uct_ep_h ep, uct_ep_addr_t *addr)` */
    ep_get_address?: uct_ep_get_address_func_t | null;
    /** `uct_ep_connect_to_ep_func_t ep_connect_to_ep`, which is `ucs_status_t (*uct_ep_connect_to_ep_func_t)(uct_ep_h ep, const uct_device_addr_t *dev_addr, const uct_ep_addr_t *ep_addr)` */
    ep_connect_to_ep?: uct_ep_connect_to_ep_func_t | null;
    /** `uct_iface_accept_func_t iface_accept`, which is `ucs_status_t (*uct_iface_accept_func_t)(uct_iface_h iface, uct_conn_request_h conn_request)` */
    iface_accept?: uct_iface_accept_func_t | null;
    /** `uct_iface_reject_func_t iface_reject`, which is `ucs_status_t (*uct_iface_reject_func_t)(uct_iface_h iface, uct_conn_request_h conn_request)` */
    iface_reject?: uct_iface_reject_func_t | null;
    /** `uct_iface_flush_func_t iface_flush`, which is `ucs_status_t (*uct_iface_flush_func_t)(uct_iface_h iface, unsigned int flags, uct_completion_t *comp)` */
    iface_flush?: uct_iface_flush_func_t | null;
    /** `uct_iface_fence_func_t iface_fence`, which is `ucs_status_t (*uct_iface_fence_func_t)(uct_iface_h iface, unsigned int flags)` */
    iface_fence?: uct_iface_fence_func_t | null;
    /** `uct_iface_progress_enable_func_t iface_progress_enable`, which is `void (*uct_iface_progress_enable_func_t)(uct_iface_h iface, unsigned int flags)` */
    iface_progress_enable?: uct_iface_progress_enable_func_t | null;
    /** `uct_iface_progress_disable_func_t iface_progress_disable`, which is `void (*uct_iface_progress_disable_func_t)(uct_iface_h iface, unsigned int flags)` */
    iface_progress_disable?: uct_iface_progress_disable_func_t | null;
    /** `uct_iface_progress_func_t iface_progress`, which is `unsigned int (*uct_iface_progress_func_t)(uct_iface_h iface)` */
    iface_progress?: uct_iface_progress_func_t | null;
    /** `uct_iface_event_fd_get_func_t iface_event_fd_get`, which is `ucs_status_t (*uct_iface_event_fd_get_func_t)(uct_iface_h iface, int *fd_p)` */
    iface_event_fd_get?: uct_iface_event_fd_get_func_t | null;
    /** `uct_iface_event_arm_func_t iface_event_arm`, which is `ucs_status_t (*uct_iface_event_arm_func_t)(uct_iface_h iface, unsigned int events)` */
    iface_event_arm?: uct_iface_event_arm_func_t | null;
    /** `uct_iface_close_func_t iface_close`, which is `void (*uct_iface_close_func_t)(uct_iface_h iface)` */
    iface_close?: uct_iface_close_func_t | null;
    /** `uct_iface_query_func_t iface_query`, which is `ucs_status_t (*uct_iface_query_func_t)(uct_iface_h iface, uct_iface_attr_t *iface_attr)` */
    iface_query?: uct_iface_query_func_t | null;
    /** `uct_iface_get_device_address_func_t iface_get_device_address`, which is `ucs_status_t (*uct_iface_get_device_address_func_t)(uct_iface_h iface, uct_device_addr_t *addr)` */
    iface_get_device_address?: uct_iface_get_device_address_func_t | null;
    /** `uct_iface_get_address_func_t iface_get_address`, which is `ucs_status_t (*uct_iface_get_address_func_t)(uct_iface_h iface, uct_iface_addr_t *addr)` */
    iface_get_address?: uct_iface_get_address_func_t | null;
    /** `uct_iface_is_reachable_func_t iface_is_reachable`, which is `int (*uct_iface_is_reachable_func_t)(const uct_iface_h iface, const uct_device_addr_t *dev_addr, const uct_iface_addr_t *iface_addr)` */
    iface_is_reachable?: uct_iface_is_reachable_func_t | null;
  }> = /* @__PURE__ */ record(library, 'uct_iface_ops_t', () => ({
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
/** `ucs_status_t (*uct_ep_put_short_func_t)(uct_ep_h ep, const void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/tl.h`. */
export const uct_ep_put_short_func_t: CallbackType<
    uct_ep_put_short_func_t,
    (ep: uct_ep_h | null, buffer: Pointer | null, length: number, remote_addr: bigint, rkey: uct_rkey_t) => ucs_status_t,
    ($pointer: uct_ep_put_short_func_t, ep: uct_ep_h | null, buffer: Data, length: number, remote_addr: number | bigint, rkey: number | bigint) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_put_short_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'uint32', 'uint64', 'uint64'],
    wideParameters: [3, 4],
  });

export type uct_ep_t = Struct<'uct_ep'>;
/** From `uct/api/tl.h`. */
export const uct_ep_t: RecordType<uct_ep_t, {
    /** `uct_iface_h iface` */
    iface: uct_iface_h | null;
  }, {
    /** `uct_iface_h iface` */
    iface?: uct_iface_h | null;
  }> = /* @__PURE__ */ record(library, 'uct_ep_t', () => ({
    size: 8,
    align: 8,
    fields: {
      iface: { offset: 0, type: 'pointer' },
    },
  }));

export type uct_ep_put_bcopy_func_t = Handle<'uct_ep_put_bcopy_func_t'>;
/** `ssize_t (*uct_ep_put_bcopy_func_t)(uct_ep_h ep, uct_pack_callback_t pack_cb, void *arg, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/tl.h`. */
export const uct_ep_put_bcopy_func_t: CallbackType<
    uct_ep_put_bcopy_func_t,
    (ep: uct_ep_h | null, pack_cb: uct_pack_callback_t | null, arg: Pointer | null, remote_addr: bigint, rkey: uct_rkey_t) => number | bigint,
    ($pointer: uct_ep_put_bcopy_func_t, ep: uct_ep_h | null, pack_cb: uct_pack_callback_t | null, arg: Data, remote_addr: number | bigint, rkey: number | bigint) => number
  > = /* @__PURE__ */ callback(library, 'uct_ep_put_bcopy_func_t', {
    result: 'intptr_t',
    parameters: ['void *', 'void *', 'void *', 'uint64', 'uint64'],
    wideParameters: [3, 4],
  });

export type uct_ep_put_zcopy_func_t = Handle<'uct_ep_put_zcopy_func_t'>;
/** `ucs_status_t (*uct_ep_put_zcopy_func_t)(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_put_zcopy_func_t: CallbackType<
    uct_ep_put_zcopy_func_t,
    (ep: uct_ep_h | null, iov: PointerTo<uct_iov_t> | null, iovcnt: number, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_put_zcopy_func_t, ep: uct_ep_h | null, iov: Ref<uct_iov_t>, iovcnt: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_put_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *'],
    wideParameters: [3, 4],
  });

export type uct_ep_get_short_func_t = Handle<'uct_ep_get_short_func_t'>;
/** `ucs_status_t (*uct_ep_get_short_func_t)(uct_ep_h ep, void *buffer, unsigned int length, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/tl.h`. */
export const uct_ep_get_short_func_t: CallbackType<
    uct_ep_get_short_func_t,
    (ep: uct_ep_h | null, buffer: Pointer | null, length: number, remote_addr: bigint, rkey: uct_rkey_t) => ucs_status_t,
    ($pointer: uct_ep_get_short_func_t, ep: uct_ep_h | null, buffer: Data, length: number, remote_addr: number | bigint, rkey: number | bigint) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_get_short_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'uint32', 'uint64', 'uint64'],
    wideParameters: [3, 4],
  });

export type uct_ep_get_bcopy_func_t = Handle<'uct_ep_get_bcopy_func_t'>;
/** `ucs_status_t (*uct_ep_get_bcopy_func_t)(uct_ep_h ep, uct_unpack_callback_t unpack_cb, void *arg, size_t length, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_get_bcopy_func_t: CallbackType<
    uct_ep_get_bcopy_func_t,
    (ep: uct_ep_h | null, unpack_cb: uct_unpack_callback_t | null, arg: Pointer | null, length: number, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_get_bcopy_func_t, ep: uct_ep_h | null, unpack_cb: uct_unpack_callback_t | null, arg: Data, length: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_get_bcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *'],
    wideParameters: [4, 5],
  });

export type uct_ep_get_zcopy_func_t = Handle<'uct_ep_get_zcopy_func_t'>;
/** `ucs_status_t (*uct_ep_get_zcopy_func_t)(uct_ep_h ep, const uct_iov_t *iov, size_t iovcnt, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_get_zcopy_func_t: CallbackType<
    uct_ep_get_zcopy_func_t,
    (ep: uct_ep_h | null, iov: PointerTo<uct_iov_t> | null, iovcnt: number, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_get_zcopy_func_t, ep: uct_ep_h | null, iov: Ref<uct_iov_t>, iovcnt: number | bigint, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_get_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'uint64', 'uint64', 'void *'],
    wideParameters: [3, 4],
  });

export type uct_ep_am_short_func_t = Handle<'uct_ep_am_short_func_t'>;
/** `ucs_status_t (*uct_ep_am_short_func_t)(uct_ep_h ep, uint8_t id, uint64_t header, const void *payload, unsigned int length)`, from `uct/api/tl.h`. */
export const uct_ep_am_short_func_t: CallbackType<
    uct_ep_am_short_func_t,
    (ep: uct_ep_h | null, id: number, header: bigint, payload: Pointer | null, length: number) => ucs_status_t,
    ($pointer: uct_ep_am_short_func_t, ep: uct_ep_h | null, id: number, header: number | bigint, payload: Data, length: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_am_short_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint8', 'uint64', 'void *', 'uint32'],
    wideParameters: [2],
  });

export type uct_ep_am_short_iov_func_t = Handle<'uct_ep_am_short_iov_func_t'>;
/** `ucs_status_t (*uct_ep_am_short_iov_func_t)(uct_ep_h ep, uint8_t id, const uct_iov_t *iov, size_t iovcnt)`, from `uct/api/tl.h`. */
export const uct_ep_am_short_iov_func_t: CallbackType<
    uct_ep_am_short_iov_func_t,
    (ep: uct_ep_h | null, id: number, iov: PointerTo<uct_iov_t> | null, iovcnt: number) => ucs_status_t,
    ($pointer: uct_ep_am_short_iov_func_t, ep: uct_ep_h | null, id: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_am_short_iov_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint8', 'void *', 'size_t'],
  });

export type uct_ep_am_bcopy_func_t = Handle<'uct_ep_am_bcopy_func_t'>;
/** `ssize_t (*uct_ep_am_bcopy_func_t)(uct_ep_h ep, uint8_t id, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)`, from `uct/api/tl.h`. */
export const uct_ep_am_bcopy_func_t: CallbackType<
    uct_ep_am_bcopy_func_t,
    (ep: uct_ep_h | null, id: number, pack_cb: uct_pack_callback_t | null, arg: Pointer | null, flags: number) => number | bigint,
    ($pointer: uct_ep_am_bcopy_func_t, ep: uct_ep_h | null, id: number, pack_cb: uct_pack_callback_t | null, arg: Data, flags: number) => number
  > = /* @__PURE__ */ callback(library, 'uct_ep_am_bcopy_func_t', {
    result: 'intptr_t',
    parameters: ['void *', 'uint8', 'void *', 'void *', 'uint32'],
  });

export type uct_ep_am_zcopy_func_t = Handle<'uct_ep_am_zcopy_func_t'>;
/** `ucs_status_t (*uct_ep_am_zcopy_func_t)(uct_ep_h ep, uint8_t id, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_am_zcopy_func_t: CallbackType<
    uct_ep_am_zcopy_func_t,
    (ep: uct_ep_h | null, id: number, header: Pointer | null, header_length: number, iov: PointerTo<uct_iov_t> | null, iovcnt: number, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_am_zcopy_func_t, ep: uct_ep_h | null, id: number, header: Data, header_length: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_am_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint8', 'void *', 'uint32', 'void *', 'size_t', 'uint32', 'void *'],
  });

export type uct_ep_atomic_cswap64_func_t = Handle<'uct_ep_atomic_cswap64_func_t'>;
/** `ucs_status_t (*uct_ep_atomic_cswap64_func_t)(uct_ep_h ep, uint64_t compare, uint64_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint64_t *result, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_atomic_cswap64_func_t: CallbackType<
    uct_ep_atomic_cswap64_func_t,
    (ep: uct_ep_h | null, compare: bigint, swap: bigint, remote_addr: bigint, rkey: uct_rkey_t, result: Pointer | null, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_atomic_cswap64_func_t, ep: uct_ep_h | null, compare: number | bigint, swap: number | bigint, remote_addr: number | bigint, rkey: number | bigint, result: Data, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_atomic_cswap64_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'uint64', 'uint64', 'uint64', 'void *', 'void *'],
    wideParameters: [1, 2, 3, 4],
  });

export type uct_ep_atomic_cswap32_func_t = Handle<'uct_ep_atomic_cswap32_func_t'>;
/** `ucs_status_t (*uct_ep_atomic_cswap32_func_t)(uct_ep_h ep, uint32_t compare, uint32_t swap, uint64_t remote_addr, uct_rkey_t rkey, uint32_t *result, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_atomic_cswap32_func_t: CallbackType<
    uct_ep_atomic_cswap32_func_t,
    (ep: uct_ep_h | null, compare: number, swap: number, remote_addr: bigint, rkey: uct_rkey_t, result: Pointer | null, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_atomic_cswap32_func_t, ep: uct_ep_h | null, compare: number, swap: number, remote_addr: number | bigint, rkey: number | bigint, result: Data, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_atomic_cswap32_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint32', 'uint64', 'uint64', 'void *', 'void *'],
    wideParameters: [3, 4],
  });

export type uct_ep_atomic32_post_func_t = Handle<'uct_ep_atomic32_post_func_t'>;
/** `ucs_status_t (*uct_ep_atomic32_post_func_t)(uct_ep_h ep, unsigned int opcode, uint32_t value, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/tl.h`. */
export const uct_ep_atomic32_post_func_t: CallbackType<
    uct_ep_atomic32_post_func_t,
    (ep: uct_ep_h | null, opcode: number, value: number, remote_addr: bigint, rkey: uct_rkey_t) => ucs_status_t,
    ($pointer: uct_ep_atomic32_post_func_t, ep: uct_ep_h | null, opcode: number, value: number, remote_addr: number | bigint, rkey: number | bigint) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_atomic32_post_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint32', 'uint64', 'uint64'],
    wideParameters: [3, 4],
  });

export type uct_ep_atomic64_post_func_t = Handle<'uct_ep_atomic64_post_func_t'>;
/** `ucs_status_t (*uct_ep_atomic64_post_func_t)(uct_ep_h ep, unsigned int opcode, uint64_t value, uint64_t remote_addr, uct_rkey_t rkey)`, from `uct/api/tl.h`. */
export const uct_ep_atomic64_post_func_t: CallbackType<
    uct_ep_atomic64_post_func_t,
    (ep: uct_ep_h | null, opcode: number, value: bigint, remote_addr: bigint, rkey: uct_rkey_t) => ucs_status_t,
    ($pointer: uct_ep_atomic64_post_func_t, ep: uct_ep_h | null, opcode: number, value: number | bigint, remote_addr: number | bigint, rkey: number | bigint) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_atomic64_post_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint64', 'uint64', 'uint64'],
    wideParameters: [2, 3, 4],
  });

export type uct_ep_atomic32_fetch_func_t = Handle<'uct_ep_atomic32_fetch_func_t'>;
/** `ucs_status_t (*uct_ep_atomic32_fetch_func_t)(uct_ep_h ep, unsigned int opcode, uint32_t value, uint32_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_atomic32_fetch_func_t: CallbackType<
    uct_ep_atomic32_fetch_func_t,
    (ep: uct_ep_h | null, opcode: number, value: number, result: Pointer | null, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_atomic32_fetch_func_t, ep: uct_ep_h | null, opcode: number, value: number, result: Data, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_atomic32_fetch_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint32', 'void *', 'uint64', 'uint64', 'void *'],
    wideParameters: [4, 5],
  });

export type uct_ep_atomic64_fetch_func_t = Handle<'uct_ep_atomic64_fetch_func_t'>;
/** `ucs_status_t (*uct_ep_atomic64_fetch_func_t)(uct_ep_h ep, unsigned int opcode, uint64_t value, uint64_t *result, uint64_t remote_addr, uct_rkey_t rkey, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_atomic64_fetch_func_t: CallbackType<
    uct_ep_atomic64_fetch_func_t,
    (ep: uct_ep_h | null, opcode: number, value: bigint, result: Pointer | null, remote_addr: bigint, rkey: uct_rkey_t, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_atomic64_fetch_func_t, ep: uct_ep_h | null, opcode: number, value: number | bigint, result: Data, remote_addr: number | bigint, rkey: number | bigint, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_atomic64_fetch_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint64', 'void *', 'uint64', 'uint64', 'void *'],
    wideParameters: [2, 4, 5],
  });

export type uct_ep_tag_eager_short_func_t = Handle<'uct_ep_tag_eager_short_func_t'>;
/** `ucs_status_t (*uct_ep_tag_eager_short_func_t)(uct_ep_h ep, uct_tag_t tag, const void *data, size_t length)`, from `uct/api/tl.h`. */
export const uct_ep_tag_eager_short_func_t: CallbackType<
    uct_ep_tag_eager_short_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, data: Pointer | null, length: number) => ucs_status_t,
    ($pointer: uct_ep_tag_eager_short_func_t, ep: uct_ep_h | null, tag: number | bigint, data: Data, length: number | bigint) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_tag_eager_short_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'void *', 'size_t'],
    wideParameters: [1],
  });

export type uct_ep_tag_eager_bcopy_func_t = Handle<'uct_ep_tag_eager_bcopy_func_t'>;
/** `ssize_t (*uct_ep_tag_eager_bcopy_func_t)(uct_ep_h ep, uct_tag_t tag, uint64_t imm, uct_pack_callback_t pack_cb, void *arg, unsigned int flags)`, from `uct/api/tl.h`. */
export const uct_ep_tag_eager_bcopy_func_t: CallbackType<
    uct_ep_tag_eager_bcopy_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, imm: bigint, pack_cb: uct_pack_callback_t | null, arg: Pointer | null, flags: number) => number | bigint,
    ($pointer: uct_ep_tag_eager_bcopy_func_t, ep: uct_ep_h | null, tag: number | bigint, imm: number | bigint, pack_cb: uct_pack_callback_t | null, arg: Data, flags: number) => number
  > = /* @__PURE__ */ callback(library, 'uct_ep_tag_eager_bcopy_func_t', {
    result: 'intptr_t',
    parameters: ['void *', 'uint64', 'uint64', 'void *', 'void *', 'uint32'],
    wideParameters: [1, 2],
  });

export type uct_ep_tag_eager_zcopy_func_t = Handle<'uct_ep_tag_eager_zcopy_func_t'>;
/** `ucs_status_t (*uct_ep_tag_eager_zcopy_func_t)(uct_ep_h ep, uct_tag_t tag, uint64_t imm, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_tag_eager_zcopy_func_t: CallbackType<
    uct_ep_tag_eager_zcopy_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, imm: bigint, iov: PointerTo<uct_iov_t> | null, iovcnt: number, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_tag_eager_zcopy_func_t, ep: uct_ep_h | null, tag: number | bigint, imm: number | bigint, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_tag_eager_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'uint64', 'void *', 'size_t', 'uint32', 'void *'],
    wideParameters: [1, 2],
  });

export type uct_ep_tag_rndv_zcopy_func_t = Handle<'uct_ep_tag_rndv_zcopy_func_t'>;
/** `ucs_status_ptr_t (*uct_ep_tag_rndv_zcopy_func_t)(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, const uct_iov_t *iov, size_t iovcnt, unsigned int flags, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_tag_rndv_zcopy_func_t: CallbackType<
    uct_ep_tag_rndv_zcopy_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, header: Pointer | null, header_length: number, iov: PointerTo<uct_iov_t> | null, iovcnt: number, flags: number, comp: PointerTo<uct_completion_t> | null) => number | bigint,
    ($pointer: uct_ep_tag_rndv_zcopy_func_t, ep: uct_ep_h | null, tag: number | bigint, header: Data, header_length: number, iov: Ref<uct_iov_t>, iovcnt: number | bigint, flags: number, comp: Ref<uct_completion_t>) => ucs_status_ptr_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_tag_rndv_zcopy_func_t', {
    result: 'intptr_t',
    parameters: ['void *', 'uint64', 'void *', 'uint32', 'void *', 'size_t', 'uint32', 'void *'],
    wideParameters: [1],
  });

export type uct_ep_tag_rndv_cancel_func_t = Handle<'uct_ep_tag_rndv_cancel_func_t'>;
/** `ucs_status_t (*uct_ep_tag_rndv_cancel_func_t)(uct_ep_h ep, void *op)`, from `uct/api/tl.h`. */
export const uct_ep_tag_rndv_cancel_func_t: CallbackType<
    uct_ep_tag_rndv_cancel_func_t,
    (ep: uct_ep_h | null, op: Pointer | null) => ucs_status_t,
    ($pointer: uct_ep_tag_rndv_cancel_func_t, ep: uct_ep_h | null, op: Data) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_tag_rndv_cancel_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_ep_tag_rndv_request_func_t = Handle<'uct_ep_tag_rndv_request_func_t'>;
/** `ucs_status_t (*uct_ep_tag_rndv_request_func_t)(uct_ep_h ep, uct_tag_t tag, const void *header, unsigned int header_length, unsigned int flags)`, from `uct/api/tl.h`. */
export const uct_ep_tag_rndv_request_func_t: CallbackType<
    uct_ep_tag_rndv_request_func_t,
    (ep: uct_ep_h | null, tag: uct_tag_t, header: Pointer | null, header_length: number, flags: number) => ucs_status_t,
    ($pointer: uct_ep_tag_rndv_request_func_t, ep: uct_ep_h | null, tag: number | bigint, header: Data, header_length: number, flags: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_tag_rndv_request_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'void *', 'uint32', 'uint32'],
    wideParameters: [1],
  });

export type uct_iface_tag_recv_zcopy_func_t = Handle<'uct_iface_tag_recv_zcopy_func_t'>;
/** `ucs_status_t (*uct_iface_tag_recv_zcopy_func_t)(uct_iface_h iface, uct_tag_t tag, uct_tag_t tag_mask, const uct_iov_t *iov, size_t iovcnt, uct_tag_context_t *ctx)`, from `uct/api/tl.h`. */
export const uct_iface_tag_recv_zcopy_func_t: CallbackType<
    uct_iface_tag_recv_zcopy_func_t,
    (iface: uct_iface_h | null, tag: uct_tag_t, tag_mask: uct_tag_t, iov: PointerTo<uct_iov_t> | null, iovcnt: number, ctx: PointerTo<uct_tag_context_t> | null) => ucs_status_t,
    ($pointer: uct_iface_tag_recv_zcopy_func_t, iface: uct_iface_h | null, tag: number | bigint, tag_mask: number | bigint, iov: Ref<uct_iov_t>, iovcnt: number | bigint, ctx: Ref<uct_tag_context_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_tag_recv_zcopy_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint64', 'uint64', 'void *', 'size_t', 'void *'],
    wideParameters: [1, 2],
  });

export type uct_iface_tag_recv_cancel_func_t = Handle<'uct_iface_tag_recv_cancel_func_t'>;
/** `ucs_status_t (*uct_iface_tag_recv_cancel_func_t)(uct_iface_h iface, uct_tag_context_t *ctx, int force)`, from `uct/api/tl.h`. */
export const uct_iface_tag_recv_cancel_func_t: CallbackType<
    uct_iface_tag_recv_cancel_func_t,
    (iface: uct_iface_h | null, ctx: PointerTo<uct_tag_context_t> | null, force: number) => ucs_status_t,
    ($pointer: uct_iface_tag_recv_cancel_func_t, iface: uct_iface_h | null, ctx: Ref<uct_tag_context_t>, force: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_tag_recv_cancel_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'int32'],
  });

export type uct_ep_pending_add_func_t = Handle<'uct_ep_pending_add_func_t'>;
/** `ucs_status_t (*uct_ep_pending_add_func_t)(uct_ep_h ep, uct_pending_req_t *n, unsigned int flags)`, from `uct/api/tl.h`. */
export const uct_ep_pending_add_func_t: CallbackType<
    uct_ep_pending_add_func_t,
    (ep: uct_ep_h | null, n: PointerTo<uct_pending_req_t> | null, flags: number) => ucs_status_t,
    ($pointer: uct_ep_pending_add_func_t, ep: uct_ep_h | null, n: Ref<uct_pending_req_t>, flags: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_pending_add_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'uint32'],
  });

export type uct_ep_pending_purge_func_t = Handle<'uct_ep_pending_purge_func_t'>;
/** `void (*uct_ep_pending_purge_func_t)(uct_ep_h ep, uct_pending_purge_callback_t cb, void *arg)`, from `uct/api/tl.h`. */
export const uct_ep_pending_purge_func_t: CallbackType<
    uct_ep_pending_purge_func_t,
    (ep: uct_ep_h | null, cb: uct_pending_purge_callback_t | null, arg: Pointer | null) => void,
    ($pointer: uct_ep_pending_purge_func_t, ep: uct_ep_h | null, cb: uct_pending_purge_callback_t | null, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'uct_ep_pending_purge_func_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_ep_flush_func_t = Handle<'uct_ep_flush_func_t'>;
/** `ucs_status_t (*uct_ep_flush_func_t)(uct_ep_h ep, unsigned int flags, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_flush_func_t: CallbackType<
    uct_ep_flush_func_t,
    (ep: uct_ep_h | null, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_flush_func_t, ep: uct_ep_h | null, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_flush_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'void *'],
  });

export type uct_ep_fence_func_t = Handle<'uct_ep_fence_func_t'>;
/** `ucs_status_t (*uct_ep_fence_func_t)(uct_ep_h ep, unsigned int flags)`, from `uct/api/tl.h`. */
export const uct_ep_fence_func_t: CallbackType<
    uct_ep_fence_func_t,
    (ep: uct_ep_h | null, flags: number) => ucs_status_t,
    ($pointer: uct_ep_fence_func_t, ep: uct_ep_h | null, flags: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_fence_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32'],
  });

export type uct_ep_check_func_t = Handle<'uct_ep_check_func_t'>;
/** `ucs_status_t (*uct_ep_check_func_t)(uct_ep_h ep, unsigned int flags, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_ep_check_func_t: CallbackType<
    uct_ep_check_func_t,
    (ep: uct_ep_h | null, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_ep_check_func_t, ep: uct_ep_h | null, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_check_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'void *'],
  });

export type uct_ep_create_func_t = Handle<'uct_ep_create_func_t'>;
/** `ucs_status_t (*uct_ep_create_func_t)(const uct_ep_params_t *params, uct_ep_h *ep_p)`, from `uct/api/tl.h`. */
export const uct_ep_create_func_t: CallbackType<
    uct_ep_create_func_t,
    (params: PointerTo<uct_ep_params_t> | null, ep_p: PointerTo<uct_ep_h> | null) => ucs_status_t,
    ($pointer: uct_ep_create_func_t, params: Ref<uct_ep_params_t>, ep_p: Data) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_create_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_ep_connect_func_t = Handle<'uct_ep_connect_func_t'>;
/** `ucs_status_t (*uct_ep_connect_func_t)(uct_ep_h ep, const uct_ep_connect_params_t *params)`, from `uct/api/tl.h`. */
export const uct_ep_connect_func_t: CallbackType<
    uct_ep_connect_func_t,
    (ep: uct_ep_h | null, params: PointerTo<uct_ep_connect_params_t> | null) => ucs_status_t,
    ($pointer: uct_ep_connect_func_t, ep: uct_ep_h | null, params: Ref<uct_ep_connect_params_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_connect_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_ep_disconnect_func_t = Handle<'uct_ep_disconnect_func_t'>;
/** `ucs_status_t (*uct_ep_disconnect_func_t)(uct_ep_h ep, unsigned int flags)`, from `uct/api/tl.h`. */
export const uct_ep_disconnect_func_t: CallbackType<
    uct_ep_disconnect_func_t,
    (ep: uct_ep_h | null, flags: number) => ucs_status_t,
    ($pointer: uct_ep_disconnect_func_t, ep: uct_ep_h | null, flags: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_disconnect_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32'],
  });

export type uct_cm_ep_conn_notify_func_t = Handle<'uct_cm_ep_conn_notify_func_t'>;
/** `ucs_status_t (*uct_cm_ep_conn_notify_func_t)(uct_ep_h ep)`, from `uct/api/tl.h`. */
export const uct_cm_ep_conn_notify_func_t: CallbackType<
    uct_cm_ep_conn_notify_func_t,
    (ep: uct_ep_h | null) => ucs_status_t,
    ($pointer: uct_cm_ep_conn_notify_func_t, ep: uct_ep_h | null) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_cm_ep_conn_notify_func_t', {
    result: 'int8',
    parameters: ['void *'],
  });

export type uct_ep_destroy_func_t = Handle<'uct_ep_destroy_func_t'>;
/** `void (*uct_ep_destroy_func_t)(uct_ep_h ep)`, from `uct/api/tl.h`. */
export const uct_ep_destroy_func_t: CallbackType<
    uct_ep_destroy_func_t,
    (ep: uct_ep_h | null) => void,
    ($pointer: uct_ep_destroy_func_t, ep: uct_ep_h | null) => void
  > = /* @__PURE__ */ callback(library, 'uct_ep_destroy_func_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type uct_ep_get_address_func_t = Handle<'uct_ep_get_address_func_t'>;
/** `ucs_status_t (*uct_ep_get_address_func_t)(uct_ep_h ep, uct_ep_addr_t *addr)`, from `uct/api/tl.h`. */
export const uct_ep_get_address_func_t: CallbackType<
    uct_ep_get_address_func_t,
    (ep: uct_ep_h | null, addr: PointerTo<uct_ep_addr_t> | null) => ucs_status_t,
    ($pointer: uct_ep_get_address_func_t, ep: uct_ep_h | null, addr: Ref<uct_ep_addr_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_get_address_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_ep_connect_to_ep_func_t = Handle<'uct_ep_connect_to_ep_func_t'>;
/** `ucs_status_t (*uct_ep_connect_to_ep_func_t)(uct_ep_h ep, const uct_device_addr_t *dev_addr, const uct_ep_addr_t *ep_addr)`, from `uct/api/tl.h`. */
export const uct_ep_connect_to_ep_func_t: CallbackType<
    uct_ep_connect_to_ep_func_t,
    (ep: uct_ep_h | null, dev_addr: PointerTo<uct_device_addr_t> | null, ep_addr: PointerTo<uct_ep_addr_t> | null) => ucs_status_t,
    ($pointer: uct_ep_connect_to_ep_func_t, ep: uct_ep_h | null, dev_addr: Ref<uct_device_addr_t>, ep_addr: Ref<uct_ep_addr_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_ep_connect_to_ep_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_iface_accept_func_t = Handle<'uct_iface_accept_func_t'>;
/** `ucs_status_t (*uct_iface_accept_func_t)(uct_iface_h iface, uct_conn_request_h conn_request)`, from `uct/api/tl.h`. */
export const uct_iface_accept_func_t: CallbackType<
    uct_iface_accept_func_t,
    (iface: uct_iface_h | null, conn_request: uct_conn_request_h | null) => ucs_status_t,
    ($pointer: uct_iface_accept_func_t, iface: uct_iface_h | null, conn_request: uct_conn_request_h | null) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_accept_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_reject_func_t = Handle<'uct_iface_reject_func_t'>;
/** `ucs_status_t (*uct_iface_reject_func_t)(uct_iface_h iface, uct_conn_request_h conn_request)`, from `uct/api/tl.h`. */
export const uct_iface_reject_func_t: CallbackType<
    uct_iface_reject_func_t,
    (iface: uct_iface_h | null, conn_request: uct_conn_request_h | null) => ucs_status_t,
    ($pointer: uct_iface_reject_func_t, iface: uct_iface_h | null, conn_request: uct_conn_request_h | null) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_reject_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_flush_func_t = Handle<'uct_iface_flush_func_t'>;
/** `ucs_status_t (*uct_iface_flush_func_t)(uct_iface_h iface, unsigned int flags, uct_completion_t *comp)`, from `uct/api/tl.h`. */
export const uct_iface_flush_func_t: CallbackType<
    uct_iface_flush_func_t,
    (iface: uct_iface_h | null, flags: number, comp: PointerTo<uct_completion_t> | null) => ucs_status_t,
    ($pointer: uct_iface_flush_func_t, iface: uct_iface_h | null, flags: number, comp: Ref<uct_completion_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_flush_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'void *'],
  });

export type uct_iface_fence_func_t = Handle<'uct_iface_fence_func_t'>;
/** `ucs_status_t (*uct_iface_fence_func_t)(uct_iface_h iface, unsigned int flags)`, from `uct/api/tl.h`. */
export const uct_iface_fence_func_t: CallbackType<
    uct_iface_fence_func_t,
    (iface: uct_iface_h | null, flags: number) => ucs_status_t,
    ($pointer: uct_iface_fence_func_t, iface: uct_iface_h | null, flags: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_fence_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32'],
  });

export type uct_iface_progress_enable_func_t = Handle<'uct_iface_progress_enable_func_t'>;
/** `void (*uct_iface_progress_enable_func_t)(uct_iface_h iface, unsigned int flags)`, from `uct/api/tl.h`. */
export const uct_iface_progress_enable_func_t: CallbackType<
    uct_iface_progress_enable_func_t,
    (iface: uct_iface_h | null, flags: number) => void,
    ($pointer: uct_iface_progress_enable_func_t, iface: uct_iface_h | null, flags: number) => void
  > = /* @__PURE__ */ callback(library, 'uct_iface_progress_enable_func_t', {
    result: 'void',
    parameters: ['void *', 'uint32'],
  });

export type uct_iface_progress_disable_func_t = Handle<'uct_iface_progress_disable_func_t'>;
/** `void (*uct_iface_progress_disable_func_t)(uct_iface_h iface, unsigned int flags)`, from `uct/api/tl.h`. */
export const uct_iface_progress_disable_func_t: CallbackType<
    uct_iface_progress_disable_func_t,
    (iface: uct_iface_h | null, flags: number) => void,
    ($pointer: uct_iface_progress_disable_func_t, iface: uct_iface_h | null, flags: number) => void
  > = /* @__PURE__ */ callback(library, 'uct_iface_progress_disable_func_t', {
    result: 'void',
    parameters: ['void *', 'uint32'],
  });

export type uct_iface_progress_func_t = Handle<'uct_iface_progress_func_t'>;
/** `unsigned int (*uct_iface_progress_func_t)(uct_iface_h iface)`, from `uct/api/tl.h`. */
export const uct_iface_progress_func_t: CallbackType<
    uct_iface_progress_func_t,
    (iface: uct_iface_h | null) => number,
    ($pointer: uct_iface_progress_func_t, iface: uct_iface_h | null) => number
  > = /* @__PURE__ */ callback(library, 'uct_iface_progress_func_t', {
    result: 'uint32',
    parameters: ['void *'],
  });

export type uct_iface_event_fd_get_func_t = Handle<'uct_iface_event_fd_get_func_t'>;
/** `ucs_status_t (*uct_iface_event_fd_get_func_t)(uct_iface_h iface, int *fd_p)`, from `uct/api/tl.h`. */
export const uct_iface_event_fd_get_func_t: CallbackType<
    uct_iface_event_fd_get_func_t,
    (iface: uct_iface_h | null, fd_p: Pointer | null) => ucs_status_t,
    ($pointer: uct_iface_event_fd_get_func_t, iface: uct_iface_h | null, fd_p: Data) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_event_fd_get_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_event_arm_func_t = Handle<'uct_iface_event_arm_func_t'>;
/** `ucs_status_t (*uct_iface_event_arm_func_t)(uct_iface_h iface, unsigned int events)`, from `uct/api/tl.h`. */
export const uct_iface_event_arm_func_t: CallbackType<
    uct_iface_event_arm_func_t,
    (iface: uct_iface_h | null, events: number) => ucs_status_t,
    ($pointer: uct_iface_event_arm_func_t, iface: uct_iface_h | null, events: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_event_arm_func_t', {
    result: 'int8',
    parameters: ['void *', 'uint32'],
  });

export type uct_iface_close_func_t = Handle<'uct_iface_close_func_t'>;
/** `void (*uct_iface_close_func_t)(uct_iface_h iface)`, from `uct/api/tl.h`. */
export const uct_iface_close_func_t: CallbackType<
    uct_iface_close_func_t,
    (iface: uct_iface_h | null) => void,
    ($pointer: uct_iface_close_func_t, iface: uct_iface_h | null) => void
  > = /* @__PURE__ */ callback(library, 'uct_iface_close_func_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type uct_iface_query_func_t = Handle<'uct_iface_query_func_t'>;
/** `ucs_status_t (*uct_iface_query_func_t)(uct_iface_h iface, uct_iface_attr_t *iface_attr)`, from `uct/api/tl.h`. */
export const uct_iface_query_func_t: CallbackType<
    uct_iface_query_func_t,
    (iface: uct_iface_h | null, iface_attr: PointerTo<uct_iface_attr_t> | null) => ucs_status_t,
    ($pointer: uct_iface_query_func_t, iface: uct_iface_h | null, iface_attr: Ref<uct_iface_attr_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_query_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_get_device_address_func_t = Handle<'uct_iface_get_device_address_func_t'>;
/** `ucs_status_t (*uct_iface_get_device_address_func_t)(uct_iface_h iface, uct_device_addr_t *addr)`, from `uct/api/tl.h`. */
export const uct_iface_get_device_address_func_t: CallbackType<
    uct_iface_get_device_address_func_t,
    (iface: uct_iface_h | null, addr: PointerTo<uct_device_addr_t> | null) => ucs_status_t,
    ($pointer: uct_iface_get_device_address_func_t, iface: uct_iface_h | null, addr: Ref<uct_device_addr_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_get_device_address_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_get_address_func_t = Handle<'uct_iface_get_address_func_t'>;
/** `ucs_status_t (*uct_iface_get_address_func_t)(uct_iface_h iface, uct_iface_addr_t *addr)`, from `uct/api/tl.h`. */
export const uct_iface_get_address_func_t: CallbackType<
    uct_iface_get_address_func_t,
    (iface: uct_iface_h | null, addr: PointerTo<uct_iface_addr_t> | null) => ucs_status_t,
    ($pointer: uct_iface_get_address_func_t, iface: uct_iface_h | null, addr: Ref<uct_iface_addr_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_iface_get_address_func_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_iface_is_reachable_func_t = Handle<'uct_iface_is_reachable_func_t'>;
/** `int (*uct_iface_is_reachable_func_t)(const uct_iface_h iface, const uct_device_addr_t *dev_addr, const uct_iface_addr_t *iface_addr)`, from `uct/api/tl.h`. */
export const uct_iface_is_reachable_func_t: CallbackType<
    uct_iface_is_reachable_func_t,
    (iface: uct_iface_h | null, dev_addr: PointerTo<uct_device_addr_t> | null, iface_addr: PointerTo<uct_iface_addr_t> | null) => number,
    ($pointer: uct_iface_is_reachable_func_t, iface: uct_iface_h | null, dev_addr: Ref<uct_device_addr_t>, iface_addr: Ref<uct_iface_addr_t>) => number
  > = /* @__PURE__ */ callback(library, 'uct_iface_is_reachable_func_t', {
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
    /** `ucs_callbackq_t progress_q` */
    progress_q: FieldsOf<typeof ucs_callbackq_t>;
  }, {
    /** `ucs_callbackq_t progress_q` */
    progress_q?: InitOf<typeof ucs_callbackq_t> | ucs_callbackq_t;
  }> = /* @__PURE__ */ record(library, 'uct_worker_t', () => library.pick<Layout>({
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
    /** `uct_cm_h cm` */
    cm: uct_cm_h | null;
  }, {
    /** `uct_cm_h cm` */
    cm?: uct_cm_h | null;
  }> = /* @__PURE__ */ record(library, 'uct_listener_t', () => ({
    size: 8,
    align: 8,
    fields: {
      cm: { offset: 0, type: 'pointer' },
    },
  }));

export type uct_recv_desc_t = Struct<'uct_recv_desc'>;
/** From `uct/api/tl.h`. */
export const uct_recv_desc_t: RecordType<uct_recv_desc_t, {
    /** `uct_desc_release_callback_t cb`, which is `void (*uct_desc_release_callback_t)(uct_recv_desc_t *self, void *desc)` */
    cb: uct_desc_release_callback_t | null;
  }, {
    /** `uct_desc_release_callback_t cb`, which is `void (*uct_desc_release_callback_t)(uct_recv_desc_t *self, void *desc)` */
    cb?: uct_desc_release_callback_t | null;
  }> = /* @__PURE__ */ record(library, 'uct_recv_desc_t', () => ({
    size: 8,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
    },
  }));

export type uct_desc_release_callback_t = Handle<'uct_desc_release_callback_t'>;
/** `void (*uct_desc_release_callback_t)(uct_recv_desc_t *self, void *desc)`, from `uct/api/tl.h`. */
export const uct_desc_release_callback_t: CallbackType<
    uct_desc_release_callback_t,
    (self: PointerTo<uct_recv_desc_t> | null, desc: Pointer | null) => void,
    ($pointer: uct_desc_release_callback_t, self: Ref<uct_recv_desc_t>, desc: Data) => void
  > = /* @__PURE__ */ callback(library, 'uct_desc_release_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type uct_completion_t = Struct<'uct_completion'>;
/** From `uct/api/uct.h`. */
export const uct_completion_t: RecordType<uct_completion_t, {
    /** `uct_completion_callback_t func`, which is `void (*uct_completion_callback_t)(uct_completion_t *self)` */
    func: uct_completion_callback_t | null;
    /** `int count` */
    count: number;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status: ucs_status_t;
  }, {
    /** `uct_completion_callback_t func`, which is `void (*uct_completion_callback_t)(uct_completion_t *self)` */
    func?: uct_completion_callback_t | null;
    /** `int count` */
    count?: number;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status?: ucs_status_t;
  }> = /* @__PURE__ */ record(library, 'uct_completion_t', () => ({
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
    /** `void (*tag_consumed_cb)(uct_tag_context_t *self)` */
    tag_consumed_cb: uct_tag_context_tag_consumed_cb_fn | null;
    /** `void (*completed_cb)(uct_tag_context_t *self, uct_tag_t stag, uint64_t imm, size_t length, void *inline_data, ucs_status_t status)` */
    completed_cb: uct_tag_context_completed_cb_fn | null;
    /** `void (*rndv_cb)(uct_tag_context_t *self, uct_tag_t stag, const void *header, unsigned int header_length, ucs_status_t status, unsigned int flags)` */
    rndv_cb: uct_tag_context_rndv_cb_fn | null;
    /** `char priv[32]` */
    priv: string;
  }, {
    /** `void (*tag_consumed_cb)(uct_tag_context_t *self)` */
    tag_consumed_cb?: uct_tag_context_tag_consumed_cb_fn | null;
    /** `void (*completed_cb)(uct_tag_context_t *self, uct_tag_t stag, uint64_t imm, size_t length, void *inline_data, ucs_status_t status)` */
    completed_cb?: uct_tag_context_completed_cb_fn | null;
    /** `void (*rndv_cb)(uct_tag_context_t *self, uct_tag_t stag, const void *header, unsigned int header_length, ucs_status_t status, unsigned int flags)` */
    rndv_cb?: uct_tag_context_rndv_cb_fn | null;
    /** `char priv[32]` */
    priv?: string | ArrayBufferView;
  }> = /* @__PURE__ */ record(library, 'uct_tag_context_t', () => ({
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
/** `void (*tag_consumed_cb)(uct_tag_context_t *self)`, from `uct/api/uct.h`. */
export const uct_tag_context_tag_consumed_cb_fn: CallbackType<
    uct_tag_context_tag_consumed_cb_fn,
    (self: PointerTo<uct_tag_context_t> | null) => void,
    ($pointer: uct_tag_context_tag_consumed_cb_fn, self: Ref<uct_tag_context_t>) => void
  > = /* @__PURE__ */ callback(library, 'uct_tag_context_tag_consumed_cb_fn', {
    result: 'void',
    parameters: ['void *'],
  });

export type uct_tag_context_completed_cb_fn = Handle<'uct_tag_context_completed_cb_fn'>;
/** `void (*completed_cb)(uct_tag_context_t *self, uct_tag_t stag, uint64_t imm, size_t length, void *inline_data, ucs_status_t status)`, from `uct/api/uct.h`. */
export const uct_tag_context_completed_cb_fn: CallbackType<
    uct_tag_context_completed_cb_fn,
    (self: PointerTo<uct_tag_context_t> | null, stag: uct_tag_t, imm: bigint, length: number, inline_data: Pointer | null, status: ucs_status_t) => void,
    ($pointer: uct_tag_context_completed_cb_fn, self: Ref<uct_tag_context_t>, stag: number | bigint, imm: number | bigint, length: number | bigint, inline_data: Data, status: ucs_status_t) => void
  > = /* @__PURE__ */ callback(library, 'uct_tag_context_completed_cb_fn', {
    result: 'void',
    parameters: ['void *', 'uint64', 'uint64', 'size_t', 'void *', 'int8'],
    wideParameters: [1, 2],
  });

export type uct_tag_context_rndv_cb_fn = Handle<'uct_tag_context_rndv_cb_fn'>;
/** `void (*rndv_cb)(uct_tag_context_t *self, uct_tag_t stag, const void *header, unsigned int header_length, ucs_status_t status, unsigned int flags)`, from `uct/api/uct.h`. */
export const uct_tag_context_rndv_cb_fn: CallbackType<
    uct_tag_context_rndv_cb_fn,
    (self: PointerTo<uct_tag_context_t> | null, stag: uct_tag_t, header: Pointer | null, header_length: number, status: ucs_status_t, flags: number) => void,
    ($pointer: uct_tag_context_rndv_cb_fn, self: Ref<uct_tag_context_t>, stag: number | bigint, header: Data, header_length: number, status: ucs_status_t, flags: number) => void
  > = /* @__PURE__ */ callback(library, 'uct_tag_context_rndv_cb_fn', {
    result: 'void',
    parameters: ['void *', 'uint64', 'void *', 'uint32', 'int8', 'uint32'],
    wideParameters: [1],
  });

export type uct_pending_req_t = Struct<'uct_pending_req'>;
/** From `uct/api/uct.h`. */
export const uct_pending_req_t: RecordType<uct_pending_req_t, {
    /** `uct_pending_callback_t func`, which is `ucs_status_t (*uct_pending_callback_t)(uct_pending_req_t *self)` */
    func: uct_pending_callback_t | null;
    /** `char priv[40]` */
    priv: string;
  }, {
    /** `uct_pending_callback_t func`, which is `ucs_status_t (*uct_pending_callback_t)(uct_pending_req_t *self)` */
    func?: uct_pending_callback_t | null;
    /** `char priv[40]` */
    priv?: string | ArrayBufferView;
  }> = /* @__PURE__ */ record(library, 'uct_pending_req_t', () => ({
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
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_EP_PARAM_FIELD_IFACE`, `UCT_EP_PARAM_FIELD_USER_DATA`, `UCT_EP_PARAM_FIELD_DEV_ADDR`, `UCT_EP_PARAM_FIELD_IFACE_ADDR`, `UCT_EP_PARAM_FIELD_SOCKADDR`, `UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS`, `UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB`, `UCT_EP_PARAM_FIELD_CM`, `UCT_EP_PARAM_FIELD_CONN_REQUEST`, `UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT`, `UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER`, `UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB`, `UCT_EP_PARAM_FIELD_PATH_INDEX`, `UCT_EP_PARAM_FIELD_CM_RESOLVE_CB`, `UCT_EP_PARAM_FIELD_PRIV_DATA`, `UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH`, `UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR`, `UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH`, `UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH`.
     */
    field_mask: $.Of<'uct_ep_params_field', bigint>;
    /** `uct_iface_h iface` */
    iface: uct_iface_h | null;
    /** `void *user_data` */
    user_data: Pointer | null;
    /** `const uct_device_addr_t *dev_addr` */
    dev_addr: PointerTo<uct_device_addr_t> | null;
    /** `const uct_iface_addr_t *iface_addr` */
    iface_addr: PointerTo<uct_iface_addr_t> | null;
    /** `const ucs_sock_addr_t *sockaddr` */
    sockaddr: PointerTo<ucs_sock_addr_t> | null;
    /**
     * `uint32_t sockaddr_cb_flags`
     *
     * Constants: `UCT_CB_FLAG_RESERVED`, `UCT_CB_FLAG_ASYNC`.
     */
    sockaddr_cb_flags: $.Of<'uct_cb_flags'>;
    /** `uct_cm_ep_priv_data_pack_callback_t sockaddr_pack_cb`, which is `ssize_t (*uct_cm_ep_priv_data_pack_callback_t)(void *arg, const uct_cm_ep_priv_data_pack_args_t *pack_args, void *priv_data)` */
    sockaddr_pack_cb: uct_cm_ep_priv_data_pack_callback_t | null;
    /** `uct_cm_h cm` */
    cm: uct_cm_h | null;
    /** `uct_conn_request_h conn_request` */
    conn_request: uct_conn_request_h | null;
    /** `uct_cm_ep_client_connect_callback_t sockaddr_cb_client`, which is `void (*uct_cm_ep_client_connect_callback_t)(uct_ep_h ep, void *arg, const uct_cm_ep_client_connect_args_t *connect_args)` */
    sockaddr_cb_client: uct_cm_ep_client_connect_callback_t | null;
    /** `uct_cm_ep_server_conn_notify_callback_t sockaddr_cb_server`, which is `void (*uct_cm_ep_server_conn_notify_callback_t)(uct_ep_h ep, void *arg, const uct_cm_ep_server_conn_notify_args_t *connect_args)` */
    sockaddr_cb_server: uct_cm_ep_server_conn_notify_callback_t | null;
    /** `uct_ep_disconnect_cb_t disconnect_cb`, which is `void (*uct_ep_disconnect_cb_t)(uct_ep_h ep, void *arg)` */
    disconnect_cb: uct_ep_disconnect_cb_t | null;
    /** `unsigned int path_index` */
    path_index: number;
    /** `uct_cm_ep_resolve_callback_t cm_resolve_cb`, which is `ucs_status_t (*uct_cm_ep_resolve_callback_t)(void *user_data, const uct_cm_ep_resolve_args_t *resolve_args)` */
    cm_resolve_cb: uct_cm_ep_resolve_callback_t | null;
    /** `const void *private_data` */
    private_data: Pointer | null;
    /** `size_t private_data_length` */
    private_data_length: bigint;
    /** `const ucs_sock_addr_t *local_sockaddr` */
    local_sockaddr: PointerTo<ucs_sock_addr_t> | null;
    /**
     * `size_t dev_addr_length`
     *
     * @since UCX 1.18
     */
    dev_addr_length: bigint;
    /**
     * `size_t iface_addr_length`
     *
     * @since UCX 1.18
     */
    iface_addr_length: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_EP_PARAM_FIELD_IFACE`, `UCT_EP_PARAM_FIELD_USER_DATA`, `UCT_EP_PARAM_FIELD_DEV_ADDR`, `UCT_EP_PARAM_FIELD_IFACE_ADDR`, `UCT_EP_PARAM_FIELD_SOCKADDR`, `UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS`, `UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB`, `UCT_EP_PARAM_FIELD_CM`, `UCT_EP_PARAM_FIELD_CONN_REQUEST`, `UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT`, `UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER`, `UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB`, `UCT_EP_PARAM_FIELD_PATH_INDEX`, `UCT_EP_PARAM_FIELD_CM_RESOLVE_CB`, `UCT_EP_PARAM_FIELD_PRIV_DATA`, `UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH`, `UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR`, `UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH`, `UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH`.
     */
    field_mask?: $.Of<'uct_ep_params_field', number | bigint>;
    /** `uct_iface_h iface` */
    iface?: uct_iface_h | null;
    /** `void *user_data` */
    user_data?: Data;
    /** `const uct_device_addr_t *dev_addr` */
    dev_addr?: Ref<uct_device_addr_t>;
    /** `const uct_iface_addr_t *iface_addr` */
    iface_addr?: Ref<uct_iface_addr_t>;
    /** `const ucs_sock_addr_t *sockaddr` */
    sockaddr?: Ref<ucs_sock_addr_t>;
    /**
     * `uint32_t sockaddr_cb_flags`
     *
     * Constants: `UCT_CB_FLAG_RESERVED`, `UCT_CB_FLAG_ASYNC`.
     */
    sockaddr_cb_flags?: $.Of<'uct_cb_flags'>;
    /** `uct_cm_ep_priv_data_pack_callback_t sockaddr_pack_cb`, which is `ssize_t (*uct_cm_ep_priv_data_pack_callback_t)(void *arg, const uct_cm_ep_priv_data_pack_args_t *pack_args, void *priv_data)` */
    sockaddr_pack_cb?: uct_cm_ep_priv_data_pack_callback_t | null;
    /** `uct_cm_h cm` */
    cm?: uct_cm_h | null;
    /** `uct_conn_request_h conn_request` */
    conn_request?: uct_conn_request_h | null;
    /** `uct_cm_ep_client_connect_callback_t sockaddr_cb_client`, which is `void (*uct_cm_ep_client_connect_callback_t)(uct_ep_h ep, void *arg, const uct_cm_ep_client_connect_args_t *connect_args)` */
    sockaddr_cb_client?: uct_cm_ep_client_connect_callback_t | null;
    /** `uct_cm_ep_server_conn_notify_callback_t sockaddr_cb_server`, which is `void (*uct_cm_ep_server_conn_notify_callback_t)(uct_ep_h ep, void *arg, const uct_cm_ep_server_conn_notify_args_t *connect_args)` */
    sockaddr_cb_server?: uct_cm_ep_server_conn_notify_callback_t | null;
    /** `uct_ep_disconnect_cb_t disconnect_cb`, which is `void (*uct_ep_disconnect_cb_t)(uct_ep_h ep, void *arg)` */
    disconnect_cb?: uct_ep_disconnect_cb_t | null;
    /** `unsigned int path_index` */
    path_index?: number;
    /** `uct_cm_ep_resolve_callback_t cm_resolve_cb`, which is `ucs_status_t (*uct_cm_ep_resolve_callback_t)(void *user_data, const uct_cm_ep_resolve_args_t *resolve_args)` */
    cm_resolve_cb?: uct_cm_ep_resolve_callback_t | null;
    /** `const void *private_data` */
    private_data?: Data;
    /** `size_t private_data_length` */
    private_data_length?: number | bigint;
    /** `const ucs_sock_addr_t *local_sockaddr` */
    local_sockaddr?: Ref<ucs_sock_addr_t>;
    /**
     * `size_t dev_addr_length`
     *
     * @since UCX 1.18
     */
    dev_addr_length?: number | bigint;
    /**
     * `size_t iface_addr_length`
     *
     * @since UCX 1.18
     */
    iface_addr_length?: number | bigint;
  }, never, {
    iface: 'UCT_EP_PARAM_FIELD_IFACE';
    user_data: 'UCT_EP_PARAM_FIELD_USER_DATA';
    dev_addr: 'UCT_EP_PARAM_FIELD_DEV_ADDR';
    iface_addr: 'UCT_EP_PARAM_FIELD_IFACE_ADDR';
    sockaddr: 'UCT_EP_PARAM_FIELD_SOCKADDR';
    sockaddr_cb_flags: 'UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS';
    sockaddr_pack_cb: 'UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB';
    cm: 'UCT_EP_PARAM_FIELD_CM';
    conn_request: 'UCT_EP_PARAM_FIELD_CONN_REQUEST';
    sockaddr_cb_client: 'UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT';
    sockaddr_cb_server: 'UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER';
    disconnect_cb: 'UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB';
    path_index: 'UCT_EP_PARAM_FIELD_PATH_INDEX';
    cm_resolve_cb: 'UCT_EP_PARAM_FIELD_CM_RESOLVE_CB';
    private_data: 'UCT_EP_PARAM_FIELD_PRIV_DATA';
    private_data_length: 'UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH';
    local_sockaddr: 'UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR';
    dev_addr_length: 'UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH';
    iface_addr_length: 'UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH';
  }> = /* @__PURE__ */ record(library, 'uct_ep_params_t', () => ({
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
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA`, `UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH`.
     */
    field_mask: $.Of<'uct_ep_connect_params_field', bigint>;
    /** `const void *private_data` */
    private_data: Pointer | null;
    /** `size_t private_data_length` */
    private_data_length: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA`, `UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH`.
     */
    field_mask?: $.Of<'uct_ep_connect_params_field', number | bigint>;
    /** `const void *private_data` */
    private_data?: Data;
    /** `size_t private_data_length` */
    private_data_length?: number | bigint;
  }, never, {
    private_data: 'UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA';
    private_data_length: 'UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH';
  }> = /* @__PURE__ */ record(library, 'uct_ep_connect_params_t', () => ({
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
        /** `size_t max_short` */
        max_short: bigint;
        /** `size_t max_bcopy` */
        max_bcopy: bigint;
        /** `size_t min_zcopy` */
        min_zcopy: bigint;
        /** `size_t max_zcopy` */
        max_zcopy: bigint;
        /** `size_t opt_zcopy_align` */
        opt_zcopy_align: bigint;
        /** `size_t align_mtu` */
        align_mtu: bigint;
        /** `size_t max_iov` */
        max_iov: bigint;
      };
      get: {
        /** `size_t max_short` */
        max_short: bigint;
        /** `size_t max_bcopy` */
        max_bcopy: bigint;
        /** `size_t min_zcopy` */
        min_zcopy: bigint;
        /** `size_t max_zcopy` */
        max_zcopy: bigint;
        /** `size_t opt_zcopy_align` */
        opt_zcopy_align: bigint;
        /** `size_t align_mtu` */
        align_mtu: bigint;
        /** `size_t max_iov` */
        max_iov: bigint;
      };
      am: {
        /** `size_t max_short` */
        max_short: bigint;
        /** `size_t max_bcopy` */
        max_bcopy: bigint;
        /** `size_t min_zcopy` */
        min_zcopy: bigint;
        /** `size_t max_zcopy` */
        max_zcopy: bigint;
        /** `size_t opt_zcopy_align` */
        opt_zcopy_align: bigint;
        /** `size_t align_mtu` */
        align_mtu: bigint;
        /** `size_t max_hdr` */
        max_hdr: bigint;
        /** `size_t max_iov` */
        max_iov: bigint;
      };
      tag: {
        recv: {
          /** `size_t min_recv` */
          min_recv: bigint;
          /** `size_t max_zcopy` */
          max_zcopy: bigint;
          /** `size_t max_iov` */
          max_iov: bigint;
          /** `size_t max_outstanding` */
          max_outstanding: bigint;
        };
        eager: {
          /** `size_t max_short` */
          max_short: bigint;
          /** `size_t max_bcopy` */
          max_bcopy: bigint;
          /** `size_t max_zcopy` */
          max_zcopy: bigint;
          /** `size_t max_iov` */
          max_iov: bigint;
        };
        rndv: {
          /** `size_t max_zcopy` */
          max_zcopy: bigint;
          /** `size_t max_hdr` */
          max_hdr: bigint;
          /** `size_t max_iov` */
          max_iov: bigint;
        };
      };
      atomic32: {
        /**
         * `uint64_t op_flags`
         *
         * One bit at the position of each of: `UCT_ATOMIC_OP_ADD`, `UCT_ATOMIC_OP_AND`, `UCT_ATOMIC_OP_OR`, `UCT_ATOMIC_OP_XOR`, `UCT_ATOMIC_OP_SWAP`, `UCT_ATOMIC_OP_CSWAP`.
         */
        op_flags: $.Of<'bits of uct_iface_attr_t.cap.atomic32.op_flags', bigint>;
        /**
         * `uint64_t fop_flags`
         *
         * One bit at the position of each of: `UCT_ATOMIC_OP_ADD`, `UCT_ATOMIC_OP_AND`, `UCT_ATOMIC_OP_OR`, `UCT_ATOMIC_OP_XOR`, `UCT_ATOMIC_OP_SWAP`, `UCT_ATOMIC_OP_CSWAP`.
         */
        fop_flags: $.Of<'bits of uct_iface_attr_t.cap.atomic32.fop_flags', bigint>;
      };
      atomic64: {
        /**
         * `uint64_t op_flags`
         *
         * One bit at the position of each of: `UCT_ATOMIC_OP_ADD`, `UCT_ATOMIC_OP_AND`, `UCT_ATOMIC_OP_OR`, `UCT_ATOMIC_OP_XOR`, `UCT_ATOMIC_OP_SWAP`, `UCT_ATOMIC_OP_CSWAP`.
         */
        op_flags: $.Of<'bits of uct_iface_attr_t.cap.atomic64.op_flags', bigint>;
        /**
         * `uint64_t fop_flags`
         *
         * One bit at the position of each of: `UCT_ATOMIC_OP_ADD`, `UCT_ATOMIC_OP_AND`, `UCT_ATOMIC_OP_OR`, `UCT_ATOMIC_OP_XOR`, `UCT_ATOMIC_OP_SWAP`, `UCT_ATOMIC_OP_CSWAP`.
         */
        fop_flags: $.Of<'bits of uct_iface_attr_t.cap.atomic64.fop_flags', bigint>;
      };
      /**
       * `uint64_t flags`
       *
       * Flags: `UCT_IFACE_FLAG_AM_SHORT`, `UCT_IFACE_FLAG_AM_BCOPY`, `UCT_IFACE_FLAG_AM_ZCOPY`, `UCT_IFACE_FLAG_PENDING`, `UCT_IFACE_FLAG_PUT_SHORT`, `UCT_IFACE_FLAG_PUT_BCOPY`, `UCT_IFACE_FLAG_PUT_ZCOPY`, `UCT_IFACE_FLAG_GET_SHORT`, `UCT_IFACE_FLAG_GET_BCOPY`, `UCT_IFACE_FLAG_GET_ZCOPY`, `UCT_IFACE_FLAG_ATOMIC_CPU`, `UCT_IFACE_FLAG_ATOMIC_DEVICE`, `UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF`, `UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF`, `UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF`, `UCT_IFACE_FLAG_ERRHANDLE_AM_ID`, `UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM`, `UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN`, `UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE`, `UCT_IFACE_FLAG_EP_CHECK`, `UCT_IFACE_FLAG_CONNECT_TO_IFACE`, `UCT_IFACE_FLAG_CONNECT_TO_EP`, `UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR`, `UCT_IFACE_FLAG_AM_DUP`, `UCT_IFACE_FLAG_CB_SYNC`, `UCT_IFACE_FLAG_CB_ASYNC`, `UCT_IFACE_FLAG_EP_KEEPALIVE`, `UCT_IFACE_FLAG_PUT_AM_ORDER`, `UCT_IFACE_FLAG_TAG_EAGER_SHORT`, `UCT_IFACE_FLAG_TAG_EAGER_BCOPY`, `UCT_IFACE_FLAG_TAG_EAGER_ZCOPY`, `UCT_IFACE_FLAG_TAG_RNDV_ZCOPY`, `UCT_IFACE_FLAG_INTER_NODE`, `UCT_IFACE_FLAG_DEVICE_EP`, `UCT_IFACE_FLAG_DEVICE_LKEY`.
       */
      flags: $.Of<'uct_iface_attr_t.cap.flags', bigint>;
      /**
       * `uint64_t event_flags`
       *
       * Flags: `UCT_IFACE_FLAG_EVENT_SEND_COMP`, `UCT_IFACE_FLAG_EVENT_RECV`, `UCT_IFACE_FLAG_EVENT_RECV_SIG`, `UCT_IFACE_FLAG_EVENT_FD`, `UCT_IFACE_FLAG_EVENT_ASYNC_CB`.
       */
      event_flags: $.Of<'uct_iface_attr_t.cap.event_flags', bigint>;
    };
    /** `size_t device_addr_len` */
    device_addr_len: bigint;
    /** `size_t iface_addr_len` */
    iface_addr_len: bigint;
    /** `size_t ep_addr_len` */
    ep_addr_len: bigint;
    /** `size_t max_conn_priv` */
    max_conn_priv: bigint;
    /** `struct sockaddr_storage listen_sockaddr` */
    listen_sockaddr: Buffer;
    /** `double overhead` */
    overhead: number;
    /** `uct_ppn_bandwidth_t bandwidth` */
    bandwidth: FieldsOf<typeof uct_ppn_bandwidth_t>;
    /** `ucs_linear_func_t latency` */
    latency: FieldsOf<typeof ucs_linear_func_t>;
    /** `uint8_t priority` */
    priority: number;
    /** `size_t max_num_eps` */
    max_num_eps: bigint;
    /** `unsigned int dev_num_paths` */
    dev_num_paths: number;
    /**
     * `ucs_sys_device_t ctl_device`
     *
     * @since UCX 1.22
     */
    ctl_device: ucs_sys_device_t;
  }, {
    cap?: {
      put?: {
        /** `size_t max_short` */
        max_short?: number | bigint;
        /** `size_t max_bcopy` */
        max_bcopy?: number | bigint;
        /** `size_t min_zcopy` */
        min_zcopy?: number | bigint;
        /** `size_t max_zcopy` */
        max_zcopy?: number | bigint;
        /** `size_t opt_zcopy_align` */
        opt_zcopy_align?: number | bigint;
        /** `size_t align_mtu` */
        align_mtu?: number | bigint;
        /** `size_t max_iov` */
        max_iov?: number | bigint;
      };
      get?: {
        /** `size_t max_short` */
        max_short?: number | bigint;
        /** `size_t max_bcopy` */
        max_bcopy?: number | bigint;
        /** `size_t min_zcopy` */
        min_zcopy?: number | bigint;
        /** `size_t max_zcopy` */
        max_zcopy?: number | bigint;
        /** `size_t opt_zcopy_align` */
        opt_zcopy_align?: number | bigint;
        /** `size_t align_mtu` */
        align_mtu?: number | bigint;
        /** `size_t max_iov` */
        max_iov?: number | bigint;
      };
      am?: {
        /** `size_t max_short` */
        max_short?: number | bigint;
        /** `size_t max_bcopy` */
        max_bcopy?: number | bigint;
        /** `size_t min_zcopy` */
        min_zcopy?: number | bigint;
        /** `size_t max_zcopy` */
        max_zcopy?: number | bigint;
        /** `size_t opt_zcopy_align` */
        opt_zcopy_align?: number | bigint;
        /** `size_t align_mtu` */
        align_mtu?: number | bigint;
        /** `size_t max_hdr` */
        max_hdr?: number | bigint;
        /** `size_t max_iov` */
        max_iov?: number | bigint;
      };
      tag?: {
        recv?: {
          /** `size_t min_recv` */
          min_recv?: number | bigint;
          /** `size_t max_zcopy` */
          max_zcopy?: number | bigint;
          /** `size_t max_iov` */
          max_iov?: number | bigint;
          /** `size_t max_outstanding` */
          max_outstanding?: number | bigint;
        };
        eager?: {
          /** `size_t max_short` */
          max_short?: number | bigint;
          /** `size_t max_bcopy` */
          max_bcopy?: number | bigint;
          /** `size_t max_zcopy` */
          max_zcopy?: number | bigint;
          /** `size_t max_iov` */
          max_iov?: number | bigint;
        };
        rndv?: {
          /** `size_t max_zcopy` */
          max_zcopy?: number | bigint;
          /** `size_t max_hdr` */
          max_hdr?: number | bigint;
          /** `size_t max_iov` */
          max_iov?: number | bigint;
        };
      };
      atomic32?: {
        /**
         * `uint64_t op_flags`
         *
         * One bit at the position of each of: `UCT_ATOMIC_OP_ADD`, `UCT_ATOMIC_OP_AND`, `UCT_ATOMIC_OP_OR`, `UCT_ATOMIC_OP_XOR`, `UCT_ATOMIC_OP_SWAP`, `UCT_ATOMIC_OP_CSWAP`.
         */
        op_flags?: $.Of<'bits of uct_iface_attr_t.cap.atomic32.op_flags', number | bigint>;
        /**
         * `uint64_t fop_flags`
         *
         * One bit at the position of each of: `UCT_ATOMIC_OP_ADD`, `UCT_ATOMIC_OP_AND`, `UCT_ATOMIC_OP_OR`, `UCT_ATOMIC_OP_XOR`, `UCT_ATOMIC_OP_SWAP`, `UCT_ATOMIC_OP_CSWAP`.
         */
        fop_flags?: $.Of<'bits of uct_iface_attr_t.cap.atomic32.fop_flags', number | bigint>;
      };
      atomic64?: {
        /**
         * `uint64_t op_flags`
         *
         * One bit at the position of each of: `UCT_ATOMIC_OP_ADD`, `UCT_ATOMIC_OP_AND`, `UCT_ATOMIC_OP_OR`, `UCT_ATOMIC_OP_XOR`, `UCT_ATOMIC_OP_SWAP`, `UCT_ATOMIC_OP_CSWAP`.
         */
        op_flags?: $.Of<'bits of uct_iface_attr_t.cap.atomic64.op_flags', number | bigint>;
        /**
         * `uint64_t fop_flags`
         *
         * One bit at the position of each of: `UCT_ATOMIC_OP_ADD`, `UCT_ATOMIC_OP_AND`, `UCT_ATOMIC_OP_OR`, `UCT_ATOMIC_OP_XOR`, `UCT_ATOMIC_OP_SWAP`, `UCT_ATOMIC_OP_CSWAP`.
         */
        fop_flags?: $.Of<'bits of uct_iface_attr_t.cap.atomic64.fop_flags', number | bigint>;
      };
      /**
       * `uint64_t flags`
       *
       * Flags: `UCT_IFACE_FLAG_AM_SHORT`, `UCT_IFACE_FLAG_AM_BCOPY`, `UCT_IFACE_FLAG_AM_ZCOPY`, `UCT_IFACE_FLAG_PENDING`, `UCT_IFACE_FLAG_PUT_SHORT`, `UCT_IFACE_FLAG_PUT_BCOPY`, `UCT_IFACE_FLAG_PUT_ZCOPY`, `UCT_IFACE_FLAG_GET_SHORT`, `UCT_IFACE_FLAG_GET_BCOPY`, `UCT_IFACE_FLAG_GET_ZCOPY`, `UCT_IFACE_FLAG_ATOMIC_CPU`, `UCT_IFACE_FLAG_ATOMIC_DEVICE`, `UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF`, `UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF`, `UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF`, `UCT_IFACE_FLAG_ERRHANDLE_AM_ID`, `UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM`, `UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN`, `UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE`, `UCT_IFACE_FLAG_EP_CHECK`, `UCT_IFACE_FLAG_CONNECT_TO_IFACE`, `UCT_IFACE_FLAG_CONNECT_TO_EP`, `UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR`, `UCT_IFACE_FLAG_AM_DUP`, `UCT_IFACE_FLAG_CB_SYNC`, `UCT_IFACE_FLAG_CB_ASYNC`, `UCT_IFACE_FLAG_EP_KEEPALIVE`, `UCT_IFACE_FLAG_PUT_AM_ORDER`, `UCT_IFACE_FLAG_TAG_EAGER_SHORT`, `UCT_IFACE_FLAG_TAG_EAGER_BCOPY`, `UCT_IFACE_FLAG_TAG_EAGER_ZCOPY`, `UCT_IFACE_FLAG_TAG_RNDV_ZCOPY`, `UCT_IFACE_FLAG_INTER_NODE`, `UCT_IFACE_FLAG_DEVICE_EP`, `UCT_IFACE_FLAG_DEVICE_LKEY`.
       */
      flags?: $.Of<'uct_iface_attr_t.cap.flags', number | bigint>;
      /**
       * `uint64_t event_flags`
       *
       * Flags: `UCT_IFACE_FLAG_EVENT_SEND_COMP`, `UCT_IFACE_FLAG_EVENT_RECV`, `UCT_IFACE_FLAG_EVENT_RECV_SIG`, `UCT_IFACE_FLAG_EVENT_FD`, `UCT_IFACE_FLAG_EVENT_ASYNC_CB`.
       */
      event_flags?: $.Of<'uct_iface_attr_t.cap.event_flags', number | bigint>;
    };
    /** `size_t device_addr_len` */
    device_addr_len?: number | bigint;
    /** `size_t iface_addr_len` */
    iface_addr_len?: number | bigint;
    /** `size_t ep_addr_len` */
    ep_addr_len?: number | bigint;
    /** `size_t max_conn_priv` */
    max_conn_priv?: number | bigint;
    /** `struct sockaddr_storage listen_sockaddr` */
    listen_sockaddr?: ReadonlyArray<number> | ArrayBufferView;
    /** `double overhead` */
    overhead?: number;
    /** `uct_ppn_bandwidth_t bandwidth` */
    bandwidth?: InitOf<typeof uct_ppn_bandwidth_t> | uct_ppn_bandwidth_t;
    /** `ucs_linear_func_t latency` */
    latency?: InitOf<typeof ucs_linear_func_t> | ucs_linear_func_t;
    /** `uint8_t priority` */
    priority?: number;
    /** `size_t max_num_eps` */
    max_num_eps?: number | bigint;
    /** `unsigned int dev_num_paths` */
    dev_num_paths?: number;
    /**
     * `ucs_sys_device_t ctl_device`
     *
     * @since UCX 1.22
     */
    ctl_device?: ucs_sys_device_t;
  }> = /* @__PURE__ */ record(library, 'uct_iface_attr_t', () => ({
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
    /** `double dedicated` */
    dedicated: number;
    /** `double shared` */
    shared: number;
  }, {
    /** `double dedicated` */
    dedicated?: number;
    /** `double shared` */
    shared?: number;
  }> = /* @__PURE__ */ record(library, 'uct_ppn_bandwidth_t', () => ({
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
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_IFACE_PARAM_FIELD_CPU_MASK`, `UCT_IFACE_PARAM_FIELD_OPEN_MODE`, `UCT_IFACE_PARAM_FIELD_DEVICE`, `UCT_IFACE_PARAM_FIELD_SOCKADDR`, `UCT_IFACE_PARAM_FIELD_STATS_ROOT`, `UCT_IFACE_PARAM_FIELD_RX_HEADROOM`, `UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG`, `UCT_IFACE_PARAM_FIELD_ERR_HANDLER`, `UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS`, `UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG`, `UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB`, `UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG`, `UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB`, `UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG`, `UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB`, `UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL`, `UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT`, `UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET`, `UCT_IFACE_PARAM_FIELD_FEATURES`.
     */
    field_mask: $.Of<'uct_iface_params_field', bigint>;
    /** `ucs_cpu_set_t cpu_mask` */
    cpu_mask: FieldsOf<typeof ucs_cpu_set_t>;
    /**
     * `uint64_t open_mode`
     *
     * Constants: `UCT_IFACE_OPEN_MODE_DEVICE`, `UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER`, `UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT`, `UCT_IFACE_OPEN_MODE_STUB`.
     */
    open_mode: $.Of<'uct_iface_open_mode', bigint>;
    mode: {
      device: {
        /** `const char *tl_name` */
        tl_name: string | null;
        /** `const char *dev_name` */
        dev_name: string | null;
      };
      sockaddr: {
        /** `ucs_sock_addr_t listen_sockaddr` */
        listen_sockaddr: FieldsOf<typeof ucs_sock_addr_t>;
        /** `void *conn_request_arg` */
        conn_request_arg: Pointer | null;
        /** `uct_sockaddr_conn_request_callback_t conn_request_cb`, which is `void (*uct_sockaddr_conn_request_callback_t)(uct_iface_h iface, void *arg, uct_conn_request_h conn_request, const void *conn_priv_data, size_t length)` */
        conn_request_cb: uct_sockaddr_conn_request_callback_t | null;
        /**
         * `uint32_t cb_flags`
         *
         * Constants: `UCT_CB_FLAG_RESERVED`, `UCT_CB_FLAG_ASYNC`.
         */
        cb_flags: $.Of<'uct_cb_flags'>;
      };
      /** @since UCX 1.22 */
      stub: {
        /**
         * `ucs_status_t status`
         *
         * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
         *
         * @since UCX 1.22
         */
        status: ucs_status_t;
      };
    };
    /** `ucs_stats_node_t *stats_root` */
    stats_root: PointerTo<ucs_stats_node_t> | null;
    /** `size_t rx_headroom` */
    rx_headroom: bigint;
    /** `void *err_handler_arg` */
    err_handler_arg: Pointer | null;
    /** `uct_error_handler_t err_handler`, which is `ucs_status_t (*uct_error_handler_t)(void *arg, uct_ep_h ep, ucs_status_t status)` */
    err_handler: uct_error_handler_t | null;
    /**
     * `uint32_t err_handler_flags`
     *
     * Constants: `UCT_CB_FLAG_RESERVED`, `UCT_CB_FLAG_ASYNC`.
     */
    err_handler_flags: $.Of<'uct_cb_flags'>;
    /** `void *eager_arg` */
    eager_arg: Pointer | null;
    /** `uct_tag_unexp_eager_cb_t eager_cb`, which is `ucs_status_t (*uct_tag_unexp_eager_cb_t)(void *arg, void *data, size_t length, unsigned int flags, uct_tag_t stag, uint64_t imm, void **context)` */
    eager_cb: uct_tag_unexp_eager_cb_t | null;
    /** `void *rndv_arg` */
    rndv_arg: Pointer | null;
    /** `uct_tag_unexp_rndv_cb_t rndv_cb`, which is `ucs_status_t (*uct_tag_unexp_rndv_cb_t)(void *arg, unsigned int flags, uint64_t stag, const void *header, unsigned int header_length, uint64_t remote_addr, size_t length, const void *rkey_buf)` */
    rndv_cb: uct_tag_unexp_rndv_cb_t | null;
    /** `void *async_event_arg` */
    async_event_arg: Pointer | null;
    /** `uct_async_event_cb_t async_event_cb`, which is `void (*uct_async_event_cb_t)(void *arg, unsigned int flags)` */
    async_event_cb: uct_async_event_cb_t | null;
    /** `ucs_time_t keepalive_interval` */
    keepalive_interval: bigint;
    /** `size_t am_alignment` */
    am_alignment: bigint;
    /** `size_t am_align_offset` */
    am_align_offset: bigint;
    /**
     * `uint64_t features`
     *
     * Constants: `UCT_IFACE_FEATURE_AM`, `UCT_IFACE_FEATURE_PUT`, `UCT_IFACE_FEATURE_GET`, `UCT_IFACE_FEATURE_AMO32`, `UCT_IFACE_FEATURE_AMO64`, `UCT_IFACE_FEATURE_TAG`, `UCT_IFACE_FEATURE_FLUSH_REMOTE`, `UCT_IFACE_FEATURE_LAST`.
     */
    features: $.Of<'uct_iface_feature', bigint>;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_IFACE_PARAM_FIELD_CPU_MASK`, `UCT_IFACE_PARAM_FIELD_OPEN_MODE`, `UCT_IFACE_PARAM_FIELD_DEVICE`, `UCT_IFACE_PARAM_FIELD_SOCKADDR`, `UCT_IFACE_PARAM_FIELD_STATS_ROOT`, `UCT_IFACE_PARAM_FIELD_RX_HEADROOM`, `UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG`, `UCT_IFACE_PARAM_FIELD_ERR_HANDLER`, `UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS`, `UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG`, `UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB`, `UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG`, `UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB`, `UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG`, `UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB`, `UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL`, `UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT`, `UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET`, `UCT_IFACE_PARAM_FIELD_FEATURES`.
     */
    field_mask?: $.Of<'uct_iface_params_field', number | bigint>;
    /** `ucs_cpu_set_t cpu_mask` */
    cpu_mask?: InitOf<typeof ucs_cpu_set_t> | ucs_cpu_set_t;
    /**
     * `uint64_t open_mode`
     *
     * Constants: `UCT_IFACE_OPEN_MODE_DEVICE`, `UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER`, `UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT`, `UCT_IFACE_OPEN_MODE_STUB`.
     */
    open_mode?: $.Of<'uct_iface_open_mode', number | bigint>;
    mode?: $.OneOf<{
      device?: {
        /** `const char *tl_name` */
        tl_name?: string | Data;
        /** `const char *dev_name` */
        dev_name?: string | Data;
      };
      sockaddr?: {
        /** `ucs_sock_addr_t listen_sockaddr` */
        listen_sockaddr?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
        /** `void *conn_request_arg` */
        conn_request_arg?: Data;
        /** `uct_sockaddr_conn_request_callback_t conn_request_cb`, which is `void (*uct_sockaddr_conn_request_callback_t)(uct_iface_h iface, void *arg, uct_conn_request_h conn_request, const void *conn_priv_data, size_t length)` */
        conn_request_cb?: uct_sockaddr_conn_request_callback_t | null;
        /**
         * `uint32_t cb_flags`
         *
         * Constants: `UCT_CB_FLAG_RESERVED`, `UCT_CB_FLAG_ASYNC`.
         */
        cb_flags?: $.Of<'uct_cb_flags'>;
      };
      /** @since UCX 1.22 */
      stub?: {
        /**
         * `ucs_status_t status`
         *
         * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
         *
         * @since UCX 1.22
         */
        status?: ucs_status_t;
      };
    }>;
    /** `ucs_stats_node_t *stats_root` */
    stats_root?: PointerTo<ucs_stats_node_t> | null;
    /** `size_t rx_headroom` */
    rx_headroom?: number | bigint;
    /** `void *err_handler_arg` */
    err_handler_arg?: Data;
    /** `uct_error_handler_t err_handler`, which is `ucs_status_t (*uct_error_handler_t)(void *arg, uct_ep_h ep, ucs_status_t status)` */
    err_handler?: uct_error_handler_t | null;
    /**
     * `uint32_t err_handler_flags`
     *
     * Constants: `UCT_CB_FLAG_RESERVED`, `UCT_CB_FLAG_ASYNC`.
     */
    err_handler_flags?: $.Of<'uct_cb_flags'>;
    /** `void *eager_arg` */
    eager_arg?: Data;
    /** `uct_tag_unexp_eager_cb_t eager_cb`, which is `ucs_status_t (*uct_tag_unexp_eager_cb_t)(void *arg, void *data, size_t length, unsigned int flags, uct_tag_t stag, uint64_t imm, void **context)` */
    eager_cb?: uct_tag_unexp_eager_cb_t | null;
    /** `void *rndv_arg` */
    rndv_arg?: Data;
    /** `uct_tag_unexp_rndv_cb_t rndv_cb`, which is `ucs_status_t (*uct_tag_unexp_rndv_cb_t)(void *arg, unsigned int flags, uint64_t stag, const void *header, unsigned int header_length, uint64_t remote_addr, size_t length, const void *rkey_buf)` */
    rndv_cb?: uct_tag_unexp_rndv_cb_t | null;
    /** `void *async_event_arg` */
    async_event_arg?: Data;
    /** `uct_async_event_cb_t async_event_cb`, which is `void (*uct_async_event_cb_t)(void *arg, unsigned int flags)` */
    async_event_cb?: uct_async_event_cb_t | null;
    /** `ucs_time_t keepalive_interval` */
    keepalive_interval?: number | bigint;
    /** `size_t am_alignment` */
    am_alignment?: number | bigint;
    /** `size_t am_align_offset` */
    am_align_offset?: number | bigint;
    /**
     * `uint64_t features`
     *
     * Constants: `UCT_IFACE_FEATURE_AM`, `UCT_IFACE_FEATURE_PUT`, `UCT_IFACE_FEATURE_GET`, `UCT_IFACE_FEATURE_AMO32`, `UCT_IFACE_FEATURE_AMO64`, `UCT_IFACE_FEATURE_TAG`, `UCT_IFACE_FEATURE_FLUSH_REMOTE`, `UCT_IFACE_FEATURE_LAST`.
     */
    features?: $.Of<'uct_iface_feature', number | bigint>;
  }, never, {
    cpu_mask: 'UCT_IFACE_PARAM_FIELD_CPU_MASK';
    open_mode: 'UCT_IFACE_PARAM_FIELD_OPEN_MODE';
    stats_root: 'UCT_IFACE_PARAM_FIELD_STATS_ROOT';
    rx_headroom: 'UCT_IFACE_PARAM_FIELD_RX_HEADROOM';
    err_handler_arg: 'UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG';
    err_handler: 'UCT_IFACE_PARAM_FIELD_ERR_HANDLER';
    err_handler_flags: 'UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS';
    eager_arg: 'UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG';
    eager_cb: 'UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB';
    rndv_arg: 'UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG';
    rndv_cb: 'UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB';
    async_event_arg: 'UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG';
    async_event_cb: 'UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB';
    keepalive_interval: 'UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL';
    am_alignment: 'UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT';
    am_align_offset: 'UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET';
    features: 'UCT_IFACE_PARAM_FIELD_FEATURES';
  }> = /* @__PURE__ */ record(library, 'uct_iface_params_t', () => ({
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
      /** `uint64_t max_alloc` */
      max_alloc: bigint;
      /** `size_t max_reg` */
      max_reg: bigint;
      /**
       * `uint64_t flags`
       *
       * Flags: `UCT_MD_FLAG_ALLOC`, `UCT_MD_FLAG_REG`, `UCT_MD_FLAG_NEED_MEMH`, `UCT_MD_FLAG_NEED_RKEY`, `UCT_MD_FLAG_ADVISE`, `UCT_MD_FLAG_FIXED`, `UCT_MD_FLAG_RKEY_PTR`, `UCT_MD_FLAG_SOCKADDR`, `UCT_MD_FLAG_INVALIDATE`, `UCT_MD_FLAG_EXPORTED_MKEY`, `UCT_MD_FLAG_REG_DMABUF`, `UCT_MD_FLAG_LAST`.
       */
      flags: $.Of<'UCT_MD_FLAG_ALLOC', bigint>;
      /**
       * `uint64_t reg_mem_types`
       *
       * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
       */
      reg_mem_types: $.Of<'bits of uct_md_attr_t.cap.reg_mem_types', bigint>;
      /**
       * `uint64_t detect_mem_types`
       *
       * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
       */
      detect_mem_types: $.Of<'bits of uct_md_attr_t.cap.detect_mem_types', bigint>;
      /**
       * `uint64_t alloc_mem_types`
       *
       * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
       */
      alloc_mem_types: $.Of<'bits of uct_md_attr_t.cap.alloc_mem_types', bigint>;
      /**
       * `uint64_t access_mem_types`
       *
       * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
       */
      access_mem_types: $.Of<'bits of uct_md_attr_t.cap.access_mem_types', bigint>;
    };
    /** `ucs_linear_func_t reg_cost` */
    reg_cost: FieldsOf<typeof ucs_linear_func_t>;
    /** `char component_name[16]` */
    component_name: string;
    /** `size_t rkey_packed_size` */
    rkey_packed_size: bigint;
    /** `ucs_cpu_set_t local_cpus` */
    local_cpus: FieldsOf<typeof ucs_cpu_set_t>;
  }, {
    cap?: {
      /** `uint64_t max_alloc` */
      max_alloc?: number | bigint;
      /** `size_t max_reg` */
      max_reg?: number | bigint;
      /**
       * `uint64_t flags`
       *
       * Flags: `UCT_MD_FLAG_ALLOC`, `UCT_MD_FLAG_REG`, `UCT_MD_FLAG_NEED_MEMH`, `UCT_MD_FLAG_NEED_RKEY`, `UCT_MD_FLAG_ADVISE`, `UCT_MD_FLAG_FIXED`, `UCT_MD_FLAG_RKEY_PTR`, `UCT_MD_FLAG_SOCKADDR`, `UCT_MD_FLAG_INVALIDATE`, `UCT_MD_FLAG_EXPORTED_MKEY`, `UCT_MD_FLAG_REG_DMABUF`, `UCT_MD_FLAG_LAST`.
       */
      flags?: $.Of<'UCT_MD_FLAG_ALLOC', number | bigint>;
      /**
       * `uint64_t reg_mem_types`
       *
       * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
       */
      reg_mem_types?: $.Of<'bits of uct_md_attr_t.cap.reg_mem_types', number | bigint>;
      /**
       * `uint64_t detect_mem_types`
       *
       * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
       */
      detect_mem_types?: $.Of<'bits of uct_md_attr_t.cap.detect_mem_types', number | bigint>;
      /**
       * `uint64_t alloc_mem_types`
       *
       * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
       */
      alloc_mem_types?: $.Of<'bits of uct_md_attr_t.cap.alloc_mem_types', number | bigint>;
      /**
       * `uint64_t access_mem_types`
       *
       * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
       */
      access_mem_types?: $.Of<'bits of uct_md_attr_t.cap.access_mem_types', number | bigint>;
    };
    /** `ucs_linear_func_t reg_cost` */
    reg_cost?: InitOf<typeof ucs_linear_func_t> | ucs_linear_func_t;
    /** `char component_name[16]` */
    component_name?: string | ArrayBufferView;
    /** `size_t rkey_packed_size` */
    rkey_packed_size?: number | bigint;
    /** `ucs_cpu_set_t local_cpus` */
    local_cpus?: InitOf<typeof ucs_cpu_set_t> | ucs_cpu_set_t;
  }> = /* @__PURE__ */ record(library, 'uct_md_attr_t', () => ({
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
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_ATTR_FIELD_MAX_CONN_PRIV`.
     */
    field_mask: $.Of<'uct_cm_attr_field', bigint>;
    /** `size_t max_conn_priv` */
    max_conn_priv: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_ATTR_FIELD_MAX_CONN_PRIV`.
     */
    field_mask?: $.Of<'uct_cm_attr_field', number | bigint>;
    /** `size_t max_conn_priv` */
    max_conn_priv?: number | bigint;
  }, never, {
    max_conn_priv: 'UCT_CM_ATTR_FIELD_MAX_CONN_PRIV';
  }> = /* @__PURE__ */ record(library, 'uct_cm_attr_t', () => ({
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
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_LISTENER_ATTR_FIELD_SOCKADDR`.
     */
    field_mask: $.Of<'uct_listener_attr_field', bigint>;
    /** `struct sockaddr_storage sockaddr` */
    sockaddr: Buffer;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_LISTENER_ATTR_FIELD_SOCKADDR`.
     */
    field_mask?: $.Of<'uct_listener_attr_field', number | bigint>;
    /** `struct sockaddr_storage sockaddr` */
    sockaddr?: ReadonlyArray<number> | ArrayBufferView;
  }, never, {
    sockaddr: 'UCT_LISTENER_ATTR_FIELD_SOCKADDR';
  }> = /* @__PURE__ */ record(library, 'uct_listener_attr_t', () => ({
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
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_LISTENER_PARAM_FIELD_BACKLOG`, `UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB`, `UCT_LISTENER_PARAM_FIELD_USER_DATA`.
     */
    field_mask: $.Of<'uct_listener_params_field', bigint>;
    /** `int backlog` */
    backlog: number;
    /** `uct_cm_listener_conn_request_callback_t conn_request_cb`, which is `void (*uct_cm_listener_conn_request_callback_t)(uct_listener_h listener, void *arg, const uct_cm_listener_conn_request_args_t *conn_req_args)` */
    conn_request_cb: uct_cm_listener_conn_request_callback_t | null;
    /** `void *user_data` */
    user_data: Pointer | null;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_LISTENER_PARAM_FIELD_BACKLOG`, `UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB`, `UCT_LISTENER_PARAM_FIELD_USER_DATA`.
     */
    field_mask?: $.Of<'uct_listener_params_field', number | bigint>;
    /** `int backlog` */
    backlog?: number;
    /** `uct_cm_listener_conn_request_callback_t conn_request_cb`, which is `void (*uct_cm_listener_conn_request_callback_t)(uct_listener_h listener, void *arg, const uct_cm_listener_conn_request_args_t *conn_req_args)` */
    conn_request_cb?: uct_cm_listener_conn_request_callback_t | null;
    /** `void *user_data` */
    user_data?: Data;
  }, never, {
    backlog: 'UCT_LISTENER_PARAM_FIELD_BACKLOG';
    conn_request_cb: 'UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB';
    user_data: 'UCT_LISTENER_PARAM_FIELD_USER_DATA';
  }> = /* @__PURE__ */ record(library, 'uct_listener_params_t', () => ({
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
    /** `char md_name[16]` */
    md_name: string;
  }, {
    /** `char md_name[16]` */
    md_name?: string | ArrayBufferView;
  }> = /* @__PURE__ */ record(library, 'uct_md_resource_desc_t', () => ({
    size: 16,
    align: 1,
    fields: {
      md_name: { offset: 0, type: { element: 'char', length: 16 } },
    },
  }));

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_COMPONENT_ATTR_FIELD_NAME`, `UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT`, `UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES`, `UCT_COMPONENT_ATTR_FIELD_FLAGS`.
 */
export type uct_component_attr_field = $.Of<'uct_component_attr_field'>;

export type uct_component_attr_t = Struct<'uct_component_attr'>;
/** From `uct/api/uct.h`. */
export const uct_component_attr_t: RecordType<uct_component_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_COMPONENT_ATTR_FIELD_NAME`, `UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT`, `UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES`, `UCT_COMPONENT_ATTR_FIELD_FLAGS`.
     */
    field_mask: $.Of<'uct_component_attr_field', bigint>;
    /** `char name[16]` */
    name: string;
    /** `unsigned int md_resource_count` */
    md_resource_count: number;
    /** `uct_md_resource_desc_t *md_resources` */
    md_resources: PointerTo<uct_md_resource_desc_t> | null;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCT_COMPONENT_FLAG_CM`, `UCT_COMPONENT_FLAG_RKEY_PTR`.
     */
    flags: $.Of<'UCT_COMPONENT_FLAG_CM', bigint>;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_COMPONENT_ATTR_FIELD_NAME`, `UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT`, `UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES`, `UCT_COMPONENT_ATTR_FIELD_FLAGS`.
     */
    field_mask?: $.Of<'uct_component_attr_field', number | bigint>;
    /** `char name[16]` */
    name?: string | ArrayBufferView;
    /** `unsigned int md_resource_count` */
    md_resource_count?: number;
    /** `uct_md_resource_desc_t *md_resources` */
    md_resources?: Ref<uct_md_resource_desc_t>;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCT_COMPONENT_FLAG_CM`, `UCT_COMPONENT_FLAG_RKEY_PTR`.
     */
    flags?: $.Of<'UCT_COMPONENT_FLAG_CM', number | bigint>;
  }, never, {
    name: 'UCT_COMPONENT_ATTR_FIELD_NAME';
    md_resource_count: 'UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT';
    md_resources: 'UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES';
    flags: 'UCT_COMPONENT_ATTR_FIELD_FLAGS';
  }> = /* @__PURE__ */ record(library, 'uct_component_attr_t', () => ({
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

declare enum uct_device_type_t$values {
  UCT_DEVICE_TYPE_NET = 0,
  UCT_DEVICE_TYPE_SHM = 1,
  UCT_DEVICE_TYPE_ACC = 2,
  UCT_DEVICE_TYPE_SELF = 3,
  UCT_DEVICE_TYPE_LAST = 4,
}

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_DEVICE_TYPE_NET`, `UCT_DEVICE_TYPE_SHM`, `UCT_DEVICE_TYPE_ACC`, `UCT_DEVICE_TYPE_SELF`, `UCT_DEVICE_TYPE_LAST`.
 */
export type uct_device_type_t = $.Of<'uct_device_type_t', uct_device_type_t$values>;

export type uct_tl_resource_desc_t = Struct<'uct_tl_resource_desc'>;
/** From `uct/api/uct.h`. */
export const uct_tl_resource_desc_t: RecordType<uct_tl_resource_desc_t, {
    /** `char tl_name[10]` */
    tl_name: string;
    /** `char dev_name[32]` */
    dev_name: string;
    /**
     * `uct_device_type_t dev_type`
     *
     * Values: `UCT_DEVICE_TYPE_NET`, `UCT_DEVICE_TYPE_SHM`, `UCT_DEVICE_TYPE_ACC`, `UCT_DEVICE_TYPE_SELF`, `UCT_DEVICE_TYPE_LAST`.
     */
    dev_type: uct_device_type_t;
    /** `ucs_sys_device_t sys_device` */
    sys_device: ucs_sys_device_t;
  }, {
    /** `char tl_name[10]` */
    tl_name?: string | ArrayBufferView;
    /** `char dev_name[32]` */
    dev_name?: string | ArrayBufferView;
    /**
     * `uct_device_type_t dev_type`
     *
     * Values: `UCT_DEVICE_TYPE_NET`, `UCT_DEVICE_TYPE_SHM`, `UCT_DEVICE_TYPE_ACC`, `UCT_DEVICE_TYPE_SELF`, `UCT_DEVICE_TYPE_LAST`.
     */
    dev_type?: uct_device_type_t;
    /** `ucs_sys_device_t sys_device` */
    sys_device?: ucs_sys_device_t;
  }> = /* @__PURE__ */ record(library, 'uct_tl_resource_desc_t', () => ({
    size: 52,
    align: 4,
    fields: {
      tl_name: { offset: 0, type: { element: 'char', length: 10 } },
      dev_name: { offset: 10, type: { element: 'char', length: 32 } },
      dev_type: { offset: 44, type: 'uint32' },
      sys_device: { offset: 48, type: 'uint8' },
    },
  }));

declare enum uct_atomic_op_t$values {
  UCT_ATOMIC_OP_ADD = 0,
  UCT_ATOMIC_OP_AND = 1,
  UCT_ATOMIC_OP_OR = 2,
  UCT_ATOMIC_OP_XOR = 3,
  UCT_ATOMIC_OP_SWAP = 4,
  UCT_ATOMIC_OP_CSWAP = 5,
  UCT_ATOMIC_OP_LAST = 6,
}

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_ATOMIC_OP_ADD`, `UCT_ATOMIC_OP_AND`, `UCT_ATOMIC_OP_OR`, `UCT_ATOMIC_OP_XOR`, `UCT_ATOMIC_OP_SWAP`, `UCT_ATOMIC_OP_CSWAP`, `UCT_ATOMIC_OP_LAST`.
 */
export type uct_atomic_op_t = $.Of<'uct_atomic_op_t', uct_atomic_op_t$values>;

declare enum uct_alloc_method_t$values {
  UCT_ALLOC_METHOD_THP = 0,
  UCT_ALLOC_METHOD_MD = 1,
  UCT_ALLOC_METHOD_HEAP = 2,
  UCT_ALLOC_METHOD_MMAP = 3,
  UCT_ALLOC_METHOD_HUGE = 4,
  UCT_ALLOC_METHOD_LAST = 5,
}

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_ALLOC_METHOD_THP`, `UCT_ALLOC_METHOD_MD`, `UCT_ALLOC_METHOD_HEAP`, `UCT_ALLOC_METHOD_MMAP`, `UCT_ALLOC_METHOD_HUGE`, `UCT_ALLOC_METHOD_LAST`, `UCT_ALLOC_METHOD_DEFAULT`.
 */
export type uct_alloc_method_t = $.Of<'uct_alloc_method_t', uct_alloc_method_t$values>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_EVENT_SEND_COMP`, `UCT_EVENT_RECV`, `UCT_EVENT_RECV_SIG`, `UCT_EVENT_SPEED_CHANGE`.
 */
export type uct_iface_event_types = $.Of<'uct_iface_event_types'>;

declare enum uct_flush_flags$values {
  UCT_FLUSH_FLAG_LOCAL = 0,
  UCT_FLUSH_FLAG_CANCEL = 1,
  UCT_FLUSH_FLAG_REMOTE = 2,
}

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_FLUSH_FLAG_LOCAL`, `UCT_FLUSH_FLAG_CANCEL`, `UCT_FLUSH_FLAG_REMOTE`.
 */
export type uct_flush_flags = $.Of<'uct_flush_flags', uct_flush_flags$values>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_PROGRESS_SEND`, `UCT_PROGRESS_RECV`, `UCT_PROGRESS_THREAD_SAFE`.
 */
export type uct_progress_types = $.Of<'uct_progress_types'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_SEND_FLAG_SIGNALED`, `UCT_SEND_FLAG_PEER_CHECK`.
 */
export type uct_msg_flags = $.Of<'uct_msg_flags'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_CB_FLAG_RESERVED`, `UCT_CB_FLAG_ASYNC`.
 */
export type uct_cb_flags = $.Of<'uct_cb_flags'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_IFACE_OPEN_MODE_DEVICE`, `UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER`, `UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT`, `UCT_IFACE_OPEN_MODE_STUB`.
 */
export type uct_iface_open_mode = $.Of<'uct_iface_open_mode'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_IFACE_PARAM_FIELD_CPU_MASK`, `UCT_IFACE_PARAM_FIELD_OPEN_MODE`, `UCT_IFACE_PARAM_FIELD_DEVICE`, `UCT_IFACE_PARAM_FIELD_SOCKADDR`, `UCT_IFACE_PARAM_FIELD_STATS_ROOT`, `UCT_IFACE_PARAM_FIELD_RX_HEADROOM`, `UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG`, `UCT_IFACE_PARAM_FIELD_ERR_HANDLER`, `UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS`, `UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG`, `UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB`, `UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG`, `UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB`, `UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG`, `UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB`, `UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL`, `UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT`, `UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET`, `UCT_IFACE_PARAM_FIELD_FEATURES`.
 */
export type uct_iface_params_field = $.Of<'uct_iface_params_field'>;

declare enum uct_sockaddr_accessibility_t$values {
  UCT_SOCKADDR_ACC_LOCAL = 0,
  UCT_SOCKADDR_ACC_REMOTE = 1,
}

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_SOCKADDR_ACC_LOCAL`, `UCT_SOCKADDR_ACC_REMOTE`.
 */
export type uct_sockaddr_accessibility_t = $.Of<'uct_sockaddr_accessibility_t', uct_sockaddr_accessibility_t$values>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_MD_MEM_FLAG_NONBLOCK`, `UCT_MD_MEM_FLAG_FIXED`, `UCT_MD_MEM_FLAG_LOCK`, `UCT_MD_MEM_FLAG_HIDE_ERRORS`, `UCT_MD_MEM_ACCESS_REMOTE_PUT`, `UCT_MD_MEM_ACCESS_REMOTE_GET`, `UCT_MD_MEM_ACCESS_REMOTE_ATOMIC`, `UCT_MD_MEM_ACCESS_LOCAL_READ`, `UCT_MD_MEM_ACCESS_LOCAL_WRITE`, `UCT_MD_MEM_SYMMETRIC_RKEY`, `UCT_MD_MEM_GVA`, `UCT_MD_MEM_ACCESS_ALL`, `UCT_MD_MEM_ACCESS_RMA`.
 */
export type uct_md_mem_flags = $.Of<'uct_md_mem_flags'>;

declare enum uct_mem_advice_t$values {
  UCT_MADV_NORMAL = 0,
  UCT_MADV_WILLNEED = 1,
}

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_MADV_NORMAL`, `UCT_MADV_WILLNEED`.
 */
export type uct_mem_advice_t = $.Of<'uct_mem_advice_t', uct_mem_advice_t$values>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_CM_ATTR_FIELD_MAX_CONN_PRIV`.
 */
export type uct_cm_attr_field = $.Of<'uct_cm_attr_field'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_LISTENER_ATTR_FIELD_SOCKADDR`.
 */
export type uct_listener_attr_field = $.Of<'uct_listener_attr_field'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_LISTENER_PARAM_FIELD_BACKLOG`, `UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB`, `UCT_LISTENER_PARAM_FIELD_USER_DATA`.
 */
export type uct_listener_params_field = $.Of<'uct_listener_params_field'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_EP_PARAM_FIELD_IFACE`, `UCT_EP_PARAM_FIELD_USER_DATA`, `UCT_EP_PARAM_FIELD_DEV_ADDR`, `UCT_EP_PARAM_FIELD_IFACE_ADDR`, `UCT_EP_PARAM_FIELD_SOCKADDR`, `UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS`, `UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB`, `UCT_EP_PARAM_FIELD_CM`, `UCT_EP_PARAM_FIELD_CONN_REQUEST`, `UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT`, `UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER`, `UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB`, `UCT_EP_PARAM_FIELD_PATH_INDEX`, `UCT_EP_PARAM_FIELD_CM_RESOLVE_CB`, `UCT_EP_PARAM_FIELD_PRIV_DATA`, `UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH`, `UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR`, `UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH`, `UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH`.
 */
export type uct_ep_params_field = $.Of<'uct_ep_params_field'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA`, `UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH`.
 */
export type uct_ep_connect_params_field = $.Of<'uct_ep_connect_params_field'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_IFACE_FEATURE_AM`, `UCT_IFACE_FEATURE_PUT`, `UCT_IFACE_FEATURE_GET`, `UCT_IFACE_FEATURE_AMO32`, `UCT_IFACE_FEATURE_AMO64`, `UCT_IFACE_FEATURE_TAG`, `UCT_IFACE_FEATURE_FLUSH_REMOTE`, `UCT_IFACE_FEATURE_LAST`.
 */
export type uct_iface_feature = $.Of<'uct_iface_feature'>;

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_MD_MEM_ATTR_FIELD_MEM_TYPE`, `UCT_MD_MEM_ATTR_FIELD_SYS_DEV`, `UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS`, `UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH`, `UCT_MD_MEM_ATTR_FIELD_DMABUF_FD`, `UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET`.
 */
export type uct_md_mem_attr_field_t = $.Of<'uct_md_mem_attr_field_t'>;

export type uct_md_mem_attr_t = Struct<'uct_md_mem_attr'>;
/** From `uct/api/uct.h`. */
export const uct_md_mem_attr_t: RecordType<uct_md_mem_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_MD_MEM_ATTR_FIELD_MEM_TYPE`, `UCT_MD_MEM_ATTR_FIELD_SYS_DEV`, `UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS`, `UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH`, `UCT_MD_MEM_ATTR_FIELD_DMABUF_FD`, `UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET`.
     */
    field_mask: $.Of<'uct_md_mem_attr_field_t', bigint>;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type: ucs_memory_type_t;
    /** `ucs_sys_device_t sys_dev` */
    sys_dev: ucs_sys_device_t;
    /** `void *base_address` */
    base_address: Pointer | null;
    /** `size_t alloc_length` */
    alloc_length: bigint;
    /**
     * `int dmabuf_fd`
     *
     * @since UCX 1.14
     */
    dmabuf_fd: number;
    /**
     * `size_t dmabuf_offset`
     *
     * @since UCX 1.14
     */
    dmabuf_offset: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_MD_MEM_ATTR_FIELD_MEM_TYPE`, `UCT_MD_MEM_ATTR_FIELD_SYS_DEV`, `UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS`, `UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH`, `UCT_MD_MEM_ATTR_FIELD_DMABUF_FD`, `UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET`.
     */
    field_mask?: $.Of<'uct_md_mem_attr_field_t', number | bigint>;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type?: ucs_memory_type_t;
    /** `ucs_sys_device_t sys_dev` */
    sys_dev?: ucs_sys_device_t;
    /** `void *base_address` */
    base_address?: Data;
    /** `size_t alloc_length` */
    alloc_length?: number | bigint;
    /**
     * `int dmabuf_fd`
     *
     * @since UCX 1.14
     */
    dmabuf_fd?: number;
    /**
     * `size_t dmabuf_offset`
     *
     * @since UCX 1.14
     */
    dmabuf_offset?: number | bigint;
  }, never, {
    mem_type: 'UCT_MD_MEM_ATTR_FIELD_MEM_TYPE';
    sys_dev: 'UCT_MD_MEM_ATTR_FIELD_SYS_DEV';
    base_address: 'UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS';
    alloc_length: 'UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH';
    dmabuf_fd: 'UCT_MD_MEM_ATTR_FIELD_DMABUF_FD';
    dmabuf_offset: 'UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET';
  }> = /* @__PURE__ */ record(library, 'uct_md_mem_attr_t', () => ({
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
    /** `void *address` */
    address: Pointer | null;
    /** `size_t length` */
    length: bigint;
    /**
     * `uct_alloc_method_t method`
     *
     * Values: `UCT_ALLOC_METHOD_THP`, `UCT_ALLOC_METHOD_MD`, `UCT_ALLOC_METHOD_HEAP`, `UCT_ALLOC_METHOD_MMAP`, `UCT_ALLOC_METHOD_HUGE`, `UCT_ALLOC_METHOD_LAST`, `UCT_ALLOC_METHOD_DEFAULT`.
     */
    method: uct_alloc_method_t;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type: ucs_memory_type_t;
    /** `uct_md_h md` */
    md: uct_md_h | null;
    /** `uct_mem_h memh` */
    memh: uct_mem_h | null;
    /**
     * `ucs_sys_device_t sys_device`
     *
     * @since UCX 1.19
     */
    sys_device: ucs_sys_device_t;
  }, {
    /** `void *address` */
    address?: Data;
    /** `size_t length` */
    length?: number | bigint;
    /**
     * `uct_alloc_method_t method`
     *
     * Values: `UCT_ALLOC_METHOD_THP`, `UCT_ALLOC_METHOD_MD`, `UCT_ALLOC_METHOD_HEAP`, `UCT_ALLOC_METHOD_MMAP`, `UCT_ALLOC_METHOD_HUGE`, `UCT_ALLOC_METHOD_LAST`, `UCT_ALLOC_METHOD_DEFAULT`.
     */
    method?: uct_alloc_method_t;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type?: ucs_memory_type_t;
    /** `uct_md_h md` */
    md?: uct_md_h | null;
    /** `uct_mem_h memh` */
    memh?: uct_mem_h | null;
    /**
     * `ucs_sys_device_t sys_device`
     *
     * @since UCX 1.19
     */
    sys_device?: ucs_sys_device_t;
  }> = /* @__PURE__ */ record(library, 'uct_allocated_memory_t', () => library.pick<Layout>({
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
    /** `uct_rkey_t rkey` */
    rkey: bigint;
    /** `void *handle` */
    handle: Pointer | null;
    /** `void *type` */
    type: Pointer | null;
  }, {
    /** `uct_rkey_t rkey` */
    rkey?: number | bigint;
    /** `void *handle` */
    handle?: Data;
    /** `void *type` */
    type?: Data;
  }> = /* @__PURE__ */ record(library, 'uct_rkey_bundle_t', () => ({
    size: 24,
    align: 8,
    fields: {
      rkey: { offset: 0, type: 'uint64' },
      handle: { offset: 8, type: 'pointer' },
      type: { offset: 16, type: 'pointer' },
    },
  }));

/**
 * From `uct/api/uct.h`.
 *
 * Values: `UCT_MEM_ALLOC_PARAM_FIELD_FLAGS`, `UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS`, `UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE`, `UCT_MEM_ALLOC_PARAM_FIELD_MDS`, `UCT_MEM_ALLOC_PARAM_FIELD_NAME`, `UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE`.
 */
export type uct_mem_alloc_params_field_t = $.Of<'uct_mem_alloc_params_field_t'>;

export type uct_mem_alloc_params_t = Struct<'uct_mem_alloc_params_t'>;
/** From `uct/api/uct.h`. */
export const uct_mem_alloc_params_t: RecordType<uct_mem_alloc_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_MEM_ALLOC_PARAM_FIELD_FLAGS`, `UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS`, `UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE`, `UCT_MEM_ALLOC_PARAM_FIELD_MDS`, `UCT_MEM_ALLOC_PARAM_FIELD_NAME`, `UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE`.
     */
    field_mask: $.Of<'uct_mem_alloc_params_field_t', bigint>;
    /**
     * `unsigned int flags`
     *
     * Constants: `UCT_MD_MEM_FLAG_NONBLOCK`, `UCT_MD_MEM_FLAG_FIXED`, `UCT_MD_MEM_FLAG_LOCK`, `UCT_MD_MEM_FLAG_HIDE_ERRORS`, `UCT_MD_MEM_ACCESS_REMOTE_PUT`, `UCT_MD_MEM_ACCESS_REMOTE_GET`, `UCT_MD_MEM_ACCESS_REMOTE_ATOMIC`, `UCT_MD_MEM_ACCESS_LOCAL_READ`, `UCT_MD_MEM_ACCESS_LOCAL_WRITE`, `UCT_MD_MEM_SYMMETRIC_RKEY`, `UCT_MD_MEM_GVA`, `UCT_MD_MEM_ACCESS_ALL`, `UCT_MD_MEM_ACCESS_RMA`.
     */
    flags: $.Of<'uct_md_mem_flags'>;
    /** `void *address` */
    address: Pointer | null;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type: ucs_memory_type_t;
    mds: {
      /** `const uct_md_h *mds` */
      mds: PointerTo<uct_md_h> | null;
      /** `unsigned int count` */
      count: number;
    };
    /** `const char *name` */
    name: string | null;
    /**
     * `ucs_sys_device_t sys_device`
     *
     * @since UCX 1.19
     */
    sys_device: ucs_sys_device_t;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_MEM_ALLOC_PARAM_FIELD_FLAGS`, `UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS`, `UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE`, `UCT_MEM_ALLOC_PARAM_FIELD_MDS`, `UCT_MEM_ALLOC_PARAM_FIELD_NAME`, `UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE`.
     */
    field_mask?: $.Of<'uct_mem_alloc_params_field_t', number | bigint>;
    /**
     * `unsigned int flags`
     *
     * Constants: `UCT_MD_MEM_FLAG_NONBLOCK`, `UCT_MD_MEM_FLAG_FIXED`, `UCT_MD_MEM_FLAG_LOCK`, `UCT_MD_MEM_FLAG_HIDE_ERRORS`, `UCT_MD_MEM_ACCESS_REMOTE_PUT`, `UCT_MD_MEM_ACCESS_REMOTE_GET`, `UCT_MD_MEM_ACCESS_REMOTE_ATOMIC`, `UCT_MD_MEM_ACCESS_LOCAL_READ`, `UCT_MD_MEM_ACCESS_LOCAL_WRITE`, `UCT_MD_MEM_SYMMETRIC_RKEY`, `UCT_MD_MEM_GVA`, `UCT_MD_MEM_ACCESS_ALL`, `UCT_MD_MEM_ACCESS_RMA`.
     */
    flags?: $.Of<'uct_md_mem_flags'>;
    /** `void *address` */
    address?: Data;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type?: ucs_memory_type_t;
    mds?: {
      /** `const uct_md_h *mds` */
      mds?: Data;
      /** `unsigned int count` */
      count?: number;
    };
    /** `const char *name` */
    name?: string | Data;
    /**
     * `ucs_sys_device_t sys_device`
     *
     * @since UCX 1.19
     */
    sys_device?: ucs_sys_device_t;
  }, never, {
    flags: 'UCT_MEM_ALLOC_PARAM_FIELD_FLAGS';
    address: 'UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS';
    mem_type: 'UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE';
    mds: 'UCT_MEM_ALLOC_PARAM_FIELD_MDS';
    name: 'UCT_MEM_ALLOC_PARAM_FIELD_NAME';
    sys_device: 'UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE';
  }> = /* @__PURE__ */ record(library, 'uct_mem_alloc_params_t', () => ({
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

declare enum uct_am_trace_type_t$values {
  UCT_AM_TRACE_TYPE_SEND = 0,
  UCT_AM_TRACE_TYPE_RECV = 1,
  UCT_AM_TRACE_TYPE_SEND_DROP = 2,
  UCT_AM_TRACE_TYPE_RECV_DROP = 3,
  UCT_AM_TRACE_TYPE_LAST = 4,
}

/**
 * From `uct/api/uct_def.h`.
 *
 * Values: `UCT_AM_TRACE_TYPE_SEND`, `UCT_AM_TRACE_TYPE_RECV`, `UCT_AM_TRACE_TYPE_SEND_DROP`, `UCT_AM_TRACE_TYPE_RECV_DROP`, `UCT_AM_TRACE_TYPE_LAST`.
 */
export type uct_am_trace_type_t = $.Of<'uct_am_trace_type_t', uct_am_trace_type_t$values>;

/**
 * From `uct/api/uct_def.h`.
 *
 * Values: `UCT_CB_PARAM_FLAG_DESC`, `UCT_CB_PARAM_FLAG_FIRST`, `UCT_CB_PARAM_FLAG_MORE`.
 */
export type uct_cb_param_flags = $.Of<'uct_cb_param_flags'>;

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
/** `size_t (*uct_pack_callback_t)(void *dest, void *arg)`, from `uct/api/uct_def.h`. */
export const uct_pack_callback_t: CallbackType<
    uct_pack_callback_t,
    (dest: Pointer | null, arg: Pointer | null) => number | bigint,
    ($pointer: uct_pack_callback_t, dest: Data, arg: Data) => number
  > = /* @__PURE__ */ callback(library, 'uct_pack_callback_t', {
    result: 'size_t',
    parameters: ['void *', 'void *'],
  });

export type uct_iov_t = Struct<'uct_iov'>;
/** From `uct/api/uct_def.h`. */
export const uct_iov_t: RecordType<uct_iov_t, {
    /** `void *buffer` */
    buffer: Pointer | null;
    /** `size_t length` */
    length: bigint;
    /** `uct_mem_h memh` */
    memh: uct_mem_h | null;
    /** `size_t stride` */
    stride: bigint;
    /** `unsigned int count` */
    count: number;
  }, {
    /** `void *buffer` */
    buffer?: Data;
    /** `size_t length` */
    length?: number | bigint;
    /** `uct_mem_h memh` */
    memh?: uct_mem_h | null;
    /** `size_t stride` */
    stride?: number | bigint;
    /** `unsigned int count` */
    count?: number;
  }> = /* @__PURE__ */ record(library, 'uct_iov_t', () => ({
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
/** `void (*uct_completion_callback_t)(uct_completion_t *self)`, from `uct/api/uct_def.h`. */
export const uct_completion_callback_t: CallbackType<
    uct_completion_callback_t,
    (self: PointerTo<uct_completion_t> | null) => void,
    ($pointer: uct_completion_callback_t, self: Ref<uct_completion_t>) => void
  > = /* @__PURE__ */ callback(library, 'uct_completion_callback_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type uct_unpack_callback_t = Handle<'uct_unpack_callback_t'>;
/** `void (*uct_unpack_callback_t)(void *arg, const void *data, size_t length)`, from `uct/api/uct_def.h`. */
export const uct_unpack_callback_t: CallbackType<
    uct_unpack_callback_t,
    (arg: Pointer | null, data: Pointer | null, length: number) => void,
    ($pointer: uct_unpack_callback_t, arg: Data, data: Data, length: number | bigint) => void
  > = /* @__PURE__ */ callback(library, 'uct_unpack_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'size_t'],
  });

/** From `uct/api/uct_def.h`. */
export type uct_tag_t = bigint;

export type uct_pending_callback_t = Handle<'uct_pending_callback_t'>;
/** `ucs_status_t (*uct_pending_callback_t)(uct_pending_req_t *self)`, from `uct/api/uct_def.h`. */
export const uct_pending_callback_t: CallbackType<
    uct_pending_callback_t,
    (self: PointerTo<uct_pending_req_t> | null) => ucs_status_t,
    ($pointer: uct_pending_callback_t, self: Ref<uct_pending_req_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_pending_callback_t', {
    result: 'int8',
    parameters: ['void *'],
  });

export type uct_pending_purge_callback_t = Handle<'uct_pending_purge_callback_t'>;
/** `void (*uct_pending_purge_callback_t)(uct_pending_req_t *self, void *arg)`, from `uct/api/uct_def.h`. */
export const uct_pending_purge_callback_t: CallbackType<
    uct_pending_purge_callback_t,
    (self: PointerTo<uct_pending_req_t> | null, arg: Pointer | null) => void,
    ($pointer: uct_pending_purge_callback_t, self: Ref<uct_pending_req_t>, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'uct_pending_purge_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

/** From `uct/api/uct_def.h`. */
export type uct_device_addr_t = Opaque<'uct_device_addr'>;

/** From `uct/api/uct_def.h`. */
export type uct_iface_addr_t = Opaque<'uct_iface_addr'>;

export type uct_cm_ep_priv_data_pack_callback_t = Handle<'uct_cm_ep_priv_data_pack_callback_t'>;
/** `ssize_t (*uct_cm_ep_priv_data_pack_callback_t)(void *arg, const uct_cm_ep_priv_data_pack_args_t *pack_args, void *priv_data)`, from `uct/api/uct_def.h`. */
export const uct_cm_ep_priv_data_pack_callback_t: CallbackType<
    uct_cm_ep_priv_data_pack_callback_t,
    (arg: Pointer | null, pack_args: PointerTo<uct_cm_ep_priv_data_pack_args_t> | null, priv_data: Pointer | null) => number | bigint,
    ($pointer: uct_cm_ep_priv_data_pack_callback_t, arg: Data, pack_args: Ref<uct_cm_ep_priv_data_pack_args_t>, priv_data: Data) => number
  > = /* @__PURE__ */ callback(library, 'uct_cm_ep_priv_data_pack_callback_t', {
    result: 'intptr_t',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_cm_ep_priv_data_pack_args_t = Struct<'uct_cm_ep_priv_data_pack_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_priv_data_pack_args_t: RecordType<uct_cm_ep_priv_data_pack_args_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME`.
     */
    field_mask: $.Of<'uct_cm_ep_priv_data_pack_args_field', bigint>;
    /** `char dev_name[32]` */
    dev_name: string;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME`.
     */
    field_mask?: $.Of<'uct_cm_ep_priv_data_pack_args_field', number | bigint>;
    /** `char dev_name[32]` */
    dev_name?: string | ArrayBufferView;
  }, never, {
    dev_name: 'UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME';
  }> = /* @__PURE__ */ record(library, 'uct_cm_ep_priv_data_pack_args_t', () => ({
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
/** `void (*uct_cm_ep_client_connect_callback_t)(uct_ep_h ep, void *arg, const uct_cm_ep_client_connect_args_t *connect_args)`, from `uct/api/uct_def.h`. */
export const uct_cm_ep_client_connect_callback_t: CallbackType<
    uct_cm_ep_client_connect_callback_t,
    (ep: uct_ep_h | null, arg: Pointer | null, connect_args: PointerTo<uct_cm_ep_client_connect_args_t> | null) => void,
    ($pointer: uct_cm_ep_client_connect_callback_t, ep: uct_ep_h | null, arg: Data, connect_args: Ref<uct_cm_ep_client_connect_args_t>) => void
  > = /* @__PURE__ */ callback(library, 'uct_cm_ep_client_connect_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_cm_ep_client_connect_args_t = Struct<'uct_cm_ep_client_connect_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_client_connect_args_t: RecordType<uct_cm_ep_client_connect_args_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA`, `UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS`.
     */
    field_mask: $.Of<'uct_cm_ep_client_connect_args_field', bigint>;
    /** `const uct_cm_remote_data_t *remote_data` */
    remote_data: PointerTo<uct_cm_remote_data_t> | null;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status: ucs_status_t;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA`, `UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS`.
     */
    field_mask?: $.Of<'uct_cm_ep_client_connect_args_field', number | bigint>;
    /** `const uct_cm_remote_data_t *remote_data` */
    remote_data?: Ref<uct_cm_remote_data_t>;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status?: ucs_status_t;
  }, never, {
    remote_data: 'UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA';
    status: 'UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS';
  }> = /* @__PURE__ */ record(library, 'uct_cm_ep_client_connect_args_t', () => ({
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
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR`, `UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH`, `UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA`, `UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH`.
     */
    field_mask: $.Of<'uct_cm_remote_data_field', bigint>;
    /** `const uct_device_addr_t *dev_addr` */
    dev_addr: PointerTo<uct_device_addr_t> | null;
    /** `size_t dev_addr_length` */
    dev_addr_length: bigint;
    /** `const void *conn_priv_data` */
    conn_priv_data: Pointer | null;
    /** `size_t conn_priv_data_length` */
    conn_priv_data_length: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR`, `UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH`, `UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA`, `UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH`.
     */
    field_mask?: $.Of<'uct_cm_remote_data_field', number | bigint>;
    /** `const uct_device_addr_t *dev_addr` */
    dev_addr?: Ref<uct_device_addr_t>;
    /** `size_t dev_addr_length` */
    dev_addr_length?: number | bigint;
    /** `const void *conn_priv_data` */
    conn_priv_data?: Data;
    /** `size_t conn_priv_data_length` */
    conn_priv_data_length?: number | bigint;
  }, never, {
    dev_addr: 'UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR';
    dev_addr_length: 'UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH';
    conn_priv_data: 'UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA';
    conn_priv_data_length: 'UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH';
  }> = /* @__PURE__ */ record(library, 'uct_cm_remote_data_t', () => ({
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
/** `void (*uct_cm_ep_server_conn_notify_callback_t)(uct_ep_h ep, void *arg, const uct_cm_ep_server_conn_notify_args_t *connect_args)`, from `uct/api/uct_def.h`. */
export const uct_cm_ep_server_conn_notify_callback_t: CallbackType<
    uct_cm_ep_server_conn_notify_callback_t,
    (ep: uct_ep_h | null, arg: Pointer | null, connect_args: PointerTo<uct_cm_ep_server_conn_notify_args_t> | null) => void,
    ($pointer: uct_cm_ep_server_conn_notify_callback_t, ep: uct_ep_h | null, arg: Data, connect_args: Ref<uct_cm_ep_server_conn_notify_args_t>) => void
  > = /* @__PURE__ */ callback(library, 'uct_cm_ep_server_conn_notify_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_cm_ep_server_conn_notify_args_t = Struct<'uct_cm_ep_server_conn_notify_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_server_conn_notify_args_t: RecordType<uct_cm_ep_server_conn_notify_args_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS`.
     */
    field_mask: $.Of<'uct_cm_ep_server_conn_notify_args_field', bigint>;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status: ucs_status_t;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS`.
     */
    field_mask?: $.Of<'uct_cm_ep_server_conn_notify_args_field', number | bigint>;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status?: ucs_status_t;
  }, never, {
    status: 'UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS';
  }> = /* @__PURE__ */ record(library, 'uct_cm_ep_server_conn_notify_args_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      status: { offset: 8, type: 'int8', mask: 0x1 },
    },
  }));

export type uct_ep_disconnect_cb_t = Handle<'uct_ep_disconnect_cb_t'>;
/** `void (*uct_ep_disconnect_cb_t)(uct_ep_h ep, void *arg)`, from `uct/api/uct_def.h`. */
export const uct_ep_disconnect_cb_t: CallbackType<
    uct_ep_disconnect_cb_t,
    (ep: uct_ep_h | null, arg: Pointer | null) => void,
    ($pointer: uct_ep_disconnect_cb_t, ep: uct_ep_h | null, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'uct_ep_disconnect_cb_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type uct_cm_ep_resolve_callback_t = Handle<'uct_cm_ep_resolve_callback_t'>;
/** `ucs_status_t (*uct_cm_ep_resolve_callback_t)(void *user_data, const uct_cm_ep_resolve_args_t *resolve_args)`, from `uct/api/uct_def.h`. */
export const uct_cm_ep_resolve_callback_t: CallbackType<
    uct_cm_ep_resolve_callback_t,
    (user_data: Pointer | null, resolve_args: PointerTo<uct_cm_ep_resolve_args_t> | null) => ucs_status_t,
    ($pointer: uct_cm_ep_resolve_callback_t, user_data: Data, resolve_args: Ref<uct_cm_ep_resolve_args_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_cm_ep_resolve_callback_t', {
    result: 'int8',
    parameters: ['void *', 'void *'],
  });

export type uct_cm_ep_resolve_args_t = Struct<'uct_cm_ep_resolve_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_ep_resolve_args_t: RecordType<uct_cm_ep_resolve_args_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME`, `UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS`.
     */
    field_mask: $.Of<'uct_cm_ep_resolve_args_field', bigint>;
    /** `char dev_name[32]` */
    dev_name: string;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status: ucs_status_t;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME`, `UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS`.
     */
    field_mask?: $.Of<'uct_cm_ep_resolve_args_field', number | bigint>;
    /** `char dev_name[32]` */
    dev_name?: string | ArrayBufferView;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status?: ucs_status_t;
  }, never, {
    dev_name: 'UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME';
    status: 'UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS';
  }> = /* @__PURE__ */ record(library, 'uct_cm_ep_resolve_args_t', () => ({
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
/** `void (*uct_sockaddr_conn_request_callback_t)(uct_iface_h iface, void *arg, uct_conn_request_h conn_request, const void *conn_priv_data, size_t length)`, from `uct/api/uct_def.h`. */
export const uct_sockaddr_conn_request_callback_t: CallbackType<
    uct_sockaddr_conn_request_callback_t,
    (iface: uct_iface_h | null, arg: Pointer | null, conn_request: uct_conn_request_h | null, conn_priv_data: Pointer | null, length: number) => void,
    ($pointer: uct_sockaddr_conn_request_callback_t, iface: uct_iface_h | null, arg: Data, conn_request: uct_conn_request_h | null, conn_priv_data: Data, length: number | bigint) => void
  > = /* @__PURE__ */ callback(library, 'uct_sockaddr_conn_request_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *', 'void *', 'size_t'],
  });

export type uct_error_handler_t = Handle<'uct_error_handler_t'>;
/** `ucs_status_t (*uct_error_handler_t)(void *arg, uct_ep_h ep, ucs_status_t status)`, from `uct/api/uct_def.h`. */
export const uct_error_handler_t: CallbackType<
    uct_error_handler_t,
    (arg: Pointer | null, ep: uct_ep_h | null, status: ucs_status_t) => ucs_status_t,
    ($pointer: uct_error_handler_t, arg: Data, ep: uct_ep_h | null, status: ucs_status_t) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_error_handler_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'int8'],
  });

export type uct_tag_unexp_eager_cb_t = Handle<'uct_tag_unexp_eager_cb_t'>;
/** `ucs_status_t (*uct_tag_unexp_eager_cb_t)(void *arg, void *data, size_t length, unsigned int flags, uct_tag_t stag, uint64_t imm, void **context)`, from `uct/api/uct_def.h`. */
export const uct_tag_unexp_eager_cb_t: CallbackType<
    uct_tag_unexp_eager_cb_t,
    (arg: Pointer | null, data: Pointer | null, length: number, flags: number, stag: uct_tag_t, imm: bigint, context: Pointer | null) => ucs_status_t,
    ($pointer: uct_tag_unexp_eager_cb_t, arg: Data, data: Data, length: number | bigint, flags: number, stag: number | bigint, imm: number | bigint, context: Data) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_tag_unexp_eager_cb_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'uint32', 'uint64', 'uint64', 'void *'],
    wideParameters: [4, 5],
  });

export type uct_tag_unexp_rndv_cb_t = Handle<'uct_tag_unexp_rndv_cb_t'>;
/** `ucs_status_t (*uct_tag_unexp_rndv_cb_t)(void *arg, unsigned int flags, uint64_t stag, const void *header, unsigned int header_length, uint64_t remote_addr, size_t length, const void *rkey_buf)`, from `uct/api/uct_def.h`. */
export const uct_tag_unexp_rndv_cb_t: CallbackType<
    uct_tag_unexp_rndv_cb_t,
    (arg: Pointer | null, flags: number, stag: bigint, header: Pointer | null, header_length: number, remote_addr: bigint, length: number, rkey_buf: Pointer | null) => ucs_status_t,
    ($pointer: uct_tag_unexp_rndv_cb_t, arg: Data, flags: number, stag: number | bigint, header: Data, header_length: number, remote_addr: number | bigint, length: number | bigint, rkey_buf: Data) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_tag_unexp_rndv_cb_t', {
    result: 'int8',
    parameters: ['void *', 'uint32', 'uint64', 'void *', 'uint32', 'uint64', 'size_t', 'void *'],
    wideParameters: [2, 5],
  });

export type uct_async_event_cb_t = Handle<'uct_async_event_cb_t'>;
/** `void (*uct_async_event_cb_t)(void *arg, unsigned int flags)`, from `uct/api/uct_def.h`. */
export const uct_async_event_cb_t: CallbackType<
    uct_async_event_cb_t,
    (arg: Pointer | null, flags: number) => void,
    ($pointer: uct_async_event_cb_t, arg: Data, flags: number) => void
  > = /* @__PURE__ */ callback(library, 'uct_async_event_cb_t', {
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
/** `void (*uct_cm_listener_conn_request_callback_t)(uct_listener_h listener, void *arg, const uct_cm_listener_conn_request_args_t *conn_req_args)`, from `uct/api/uct_def.h`. */
export const uct_cm_listener_conn_request_callback_t: CallbackType<
    uct_cm_listener_conn_request_callback_t,
    (listener: uct_listener_h | null, arg: Pointer | null, conn_req_args: PointerTo<uct_cm_listener_conn_request_args_t> | null) => void,
    ($pointer: uct_cm_listener_conn_request_callback_t, listener: uct_listener_h | null, arg: Data, conn_req_args: Ref<uct_cm_listener_conn_request_args_t>) => void
  > = /* @__PURE__ */ callback(library, 'uct_cm_listener_conn_request_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'void *'],
  });

export type uct_cm_listener_conn_request_args_t = Struct<'uct_cm_listener_conn_request_args'>;
/** From `uct/api/uct_def.h`. */
export const uct_cm_listener_conn_request_args_t: RecordType<uct_cm_listener_conn_request_args_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME`, `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST`, `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA`, `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR`.
     */
    field_mask: $.Of<'uct_cm_listener_conn_request_args_field', bigint>;
    /** `char dev_name[32]` */
    dev_name: string;
    /** `uct_conn_request_h conn_request` */
    conn_request: uct_conn_request_h | null;
    /** `const uct_cm_remote_data_t *remote_data` */
    remote_data: PointerTo<uct_cm_remote_data_t> | null;
    /** `ucs_sock_addr_t client_address` */
    client_address: FieldsOf<typeof ucs_sock_addr_t>;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME`, `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST`, `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA`, `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR`.
     */
    field_mask?: $.Of<'uct_cm_listener_conn_request_args_field', number | bigint>;
    /** `char dev_name[32]` */
    dev_name?: string | ArrayBufferView;
    /** `uct_conn_request_h conn_request` */
    conn_request?: uct_conn_request_h | null;
    /** `const uct_cm_remote_data_t *remote_data` */
    remote_data?: Ref<uct_cm_remote_data_t>;
    /** `ucs_sock_addr_t client_address` */
    client_address?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
  }, never, {
    dev_name: 'UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME';
    conn_request: 'UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST';
    remote_data: 'UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA';
    client_address: 'UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR';
  }> = /* @__PURE__ */ record(library, 'uct_cm_listener_conn_request_args_t', () => ({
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

/**
 * From `uct/api/uct_def.h`.
 *
 * Values: `UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME`.
 */
export type uct_cm_ep_priv_data_pack_args_field = $.Of<'uct_cm_ep_priv_data_pack_args_field'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * Values: `UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME`, `UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS`.
 */
export type uct_cm_ep_resolve_args_field = $.Of<'uct_cm_ep_resolve_args_field'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * Values: `UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR`, `UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH`, `UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA`, `UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH`.
 */
export type uct_cm_remote_data_field = $.Of<'uct_cm_remote_data_field'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * Values: `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME`, `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST`, `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA`, `UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR`.
 */
export type uct_cm_listener_conn_request_args_field = $.Of<'uct_cm_listener_conn_request_args_field'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * Values: `UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA`, `UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS`.
 */
export type uct_cm_ep_client_connect_args_field = $.Of<'uct_cm_ep_client_connect_args_field'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * Values: `UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS`.
 */
export type uct_cm_ep_server_conn_notify_args_field = $.Of<'uct_cm_ep_server_conn_notify_args_field'>;

export type uct_am_callback_t = Handle<'uct_am_callback_t'>;
/** `ucs_status_t (*uct_am_callback_t)(void *arg, void *data, size_t length, unsigned int flags)`, from `uct/api/uct_def.h`. */
export const uct_am_callback_t: CallbackType<
    uct_am_callback_t,
    (arg: Pointer | null, data: Pointer | null, length: number, flags: number) => ucs_status_t,
    ($pointer: uct_am_callback_t, arg: Data, data: Data, length: number | bigint, flags: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'uct_am_callback_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'uint32'],
  });

export type uct_am_tracer_t = Handle<'uct_am_tracer_t'>;
/** `void (*uct_am_tracer_t)(void *arg, uct_am_trace_type_t type, uint8_t id, const void *data, size_t length, char *buffer, size_t max)`, from `uct/api/uct_def.h`. */
export const uct_am_tracer_t: CallbackType<
    uct_am_tracer_t,
    (arg: Pointer | null, type: uct_am_trace_type_t, id: number, data: Pointer | null, length: number, buffer: Pointer | null, max: number) => void,
    ($pointer: uct_am_tracer_t, arg: Data, type: uct_am_trace_type_t, id: number, data: Data, length: number | bigint, buffer: Data, max: number | bigint) => void
  > = /* @__PURE__ */ callback(library, 'uct_am_tracer_t', {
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

/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.21
 * @deprecated UCX 1.22 removed it.
 */
export type uct_device_local_mem_list_elem_t = Opaque<'uct_device_local_mem_list_elem'>;

/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.21
 * @deprecated UCX 1.22 removed it.
 */
export type uct_device_remote_mem_list_elem_t = Opaque<'uct_device_remote_mem_list_elem'>;
