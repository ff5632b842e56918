// Written by ucx-ts generate. Do not edit.

import type * as $ from '../../src/ffi/index.ts';
import type {
  uct_alloc_method_t,
  uct_am_trace_type_t,
  uct_atomic_op_t,
  uct_cb_flags,
  uct_cb_param_flags,
  uct_cm_attr_field,
  uct_cm_ep_client_connect_args_field,
  uct_cm_ep_priv_data_pack_args_field,
  uct_cm_ep_resolve_args_field,
  uct_cm_ep_server_conn_notify_args_field,
  uct_cm_listener_conn_request_args_field,
  uct_cm_remote_data_field,
  uct_component_attr_field,
  uct_device_type_t,
  uct_ep_connect_params_field,
  uct_ep_params_field,
  uct_flush_flags,
  uct_iface_event_types,
  uct_iface_feature,
  uct_iface_open_mode,
  uct_iface_params_field,
  uct_listener_attr_field,
  uct_listener_params_field,
  uct_md_mem_attr_field_t,
  uct_md_mem_flags,
  uct_mem_advice_t,
  uct_mem_alloc_params_field_t,
  uct_msg_flags,
  uct_progress_types,
  uct_sockaddr_accessibility_t,
} from './types.ts';

export const UCT_COMPONENT_ATTR_FIELD_NAME: uct_component_attr_field = 1;
export const UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT: uct_component_attr_field = 2;
export const UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES: uct_component_attr_field = 4;
export const UCT_COMPONENT_ATTR_FIELD_FLAGS: uct_component_attr_field = 8;
export const UCT_COMPONENT_FLAG_CM: $.Of<'UCT_COMPONENT_FLAG_CM'> = 1;
/** @since UCX 1.14 */
export const UCT_COMPONENT_FLAG_RKEY_PTR: $.Of<'UCT_COMPONENT_FLAG_CM'> = 2;
export const UCT_DEVICE_TYPE_NET: uct_device_type_t = 0;
export const UCT_DEVICE_TYPE_SHM: uct_device_type_t = 1;
export const UCT_DEVICE_TYPE_ACC: uct_device_type_t = 2;
export const UCT_DEVICE_TYPE_SELF: uct_device_type_t = 3;
export const UCT_DEVICE_TYPE_LAST: uct_device_type_t = 4;
export const UCT_ATOMIC_OP_ADD: uct_atomic_op_t = 0;
export const UCT_ATOMIC_OP_AND: uct_atomic_op_t = 1;
export const UCT_ATOMIC_OP_OR: uct_atomic_op_t = 2;
export const UCT_ATOMIC_OP_XOR: uct_atomic_op_t = 3;
export const UCT_ATOMIC_OP_SWAP: uct_atomic_op_t = 4;
export const UCT_ATOMIC_OP_CSWAP: uct_atomic_op_t = 5;
export const UCT_ATOMIC_OP_LAST: uct_atomic_op_t = 6;
export const UCT_ALLOC_METHOD_THP: uct_alloc_method_t = 0;
export const UCT_ALLOC_METHOD_MD: uct_alloc_method_t = 1;
export const UCT_ALLOC_METHOD_HEAP: uct_alloc_method_t = 2;
export const UCT_ALLOC_METHOD_MMAP: uct_alloc_method_t = 3;
export const UCT_ALLOC_METHOD_HUGE: uct_alloc_method_t = 4;
export const UCT_ALLOC_METHOD_LAST: uct_alloc_method_t = 5;
export const UCT_ALLOC_METHOD_DEFAULT: uct_alloc_method_t = 5;
export const UCT_EVENT_SEND_COMP: uct_iface_event_types = 1;
export const UCT_EVENT_RECV: uct_iface_event_types = 2;
export const UCT_EVENT_RECV_SIG: uct_iface_event_types = 4;
/** @since UCX 1.21 */
export const UCT_EVENT_SPEED_CHANGE: uct_iface_event_types = 8;
export const UCT_FLUSH_FLAG_LOCAL: uct_flush_flags = 0;
export const UCT_FLUSH_FLAG_CANCEL: uct_flush_flags = 1;
/** @since UCX 1.14 */
export const UCT_FLUSH_FLAG_REMOTE: uct_flush_flags = 2;
export const UCT_PROGRESS_SEND: uct_progress_types = 1;
export const UCT_PROGRESS_RECV: uct_progress_types = 2;
export const UCT_PROGRESS_THREAD_SAFE: uct_progress_types = 128;
export const UCT_SEND_FLAG_SIGNALED: uct_msg_flags = 1;
export const UCT_SEND_FLAG_PEER_CHECK: uct_msg_flags = 2;
export const UCT_CB_FLAG_RESERVED: uct_cb_flags = 2;
export const UCT_CB_FLAG_ASYNC: uct_cb_flags = 4;
export const UCT_IFACE_OPEN_MODE_DEVICE: uct_iface_open_mode = 1;
export const UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER: uct_iface_open_mode = 2;
export const UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT: uct_iface_open_mode = 4;
/** @since UCX 1.22 */
export const UCT_IFACE_OPEN_MODE_STUB: uct_iface_open_mode = 8;
export const UCT_IFACE_PARAM_FIELD_CPU_MASK: uct_iface_params_field = 1;
export const UCT_IFACE_PARAM_FIELD_OPEN_MODE: uct_iface_params_field = 2;
export const UCT_IFACE_PARAM_FIELD_DEVICE: uct_iface_params_field = 4;
export const UCT_IFACE_PARAM_FIELD_SOCKADDR: uct_iface_params_field = 8;
export const UCT_IFACE_PARAM_FIELD_STATS_ROOT: uct_iface_params_field = 16;
export const UCT_IFACE_PARAM_FIELD_RX_HEADROOM: uct_iface_params_field = 32;
export const UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG: uct_iface_params_field = 64;
export const UCT_IFACE_PARAM_FIELD_ERR_HANDLER: uct_iface_params_field = 128;
export const UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS: uct_iface_params_field = 256;
export const UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG: uct_iface_params_field = 512;
export const UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB: uct_iface_params_field = 1024;
export const UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG: uct_iface_params_field = 2048;
export const UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB: uct_iface_params_field = 4096;
export const UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG: uct_iface_params_field = 8192;
export const UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB: uct_iface_params_field = 16384;
export const UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL: uct_iface_params_field = 32768;
export const UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT: uct_iface_params_field = 65536;
export const UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET: uct_iface_params_field = 131072;
export const UCT_IFACE_PARAM_FIELD_FEATURES: uct_iface_params_field = 262144;
export const UCT_SOCKADDR_ACC_LOCAL: uct_sockaddr_accessibility_t = 0;
export const UCT_SOCKADDR_ACC_REMOTE: uct_sockaddr_accessibility_t = 1;
export const UCT_MD_FLAG_ALLOC: $.Of<'UCT_MD_FLAG_ALLOC'> = 1;
export const UCT_MD_FLAG_REG: $.Of<'UCT_MD_FLAG_ALLOC'> = 2;
export const UCT_MD_FLAG_NEED_MEMH: $.Of<'UCT_MD_FLAG_ALLOC'> = 4;
export const UCT_MD_FLAG_NEED_RKEY: $.Of<'UCT_MD_FLAG_ALLOC'> = 8;
export const UCT_MD_FLAG_ADVISE: $.Of<'UCT_MD_FLAG_ALLOC'> = 16;
export const UCT_MD_FLAG_FIXED: $.Of<'UCT_MD_FLAG_ALLOC'> = 32;
export const UCT_MD_FLAG_RKEY_PTR: $.Of<'UCT_MD_FLAG_ALLOC'> = 64;
export const UCT_MD_FLAG_SOCKADDR: $.Of<'UCT_MD_FLAG_ALLOC'> = 128;
export const UCT_MD_FLAG_INVALIDATE: $.Of<'UCT_MD_FLAG_ALLOC'> = 256;
/** @since UCX 1.14 */
export const UCT_MD_FLAG_EXPORTED_MKEY: $.Of<'UCT_MD_FLAG_ALLOC'> = 512;
/** @since UCX 1.14 */
export const UCT_MD_FLAG_REG_DMABUF: $.Of<'UCT_MD_FLAG_ALLOC'> = 1024;
/** @since UCX 1.15 */
export const UCT_MD_FLAG_LAST: $.Of<'UCT_MD_FLAG_ALLOC'> = 2048;
export const UCT_MD_MEM_FLAG_NONBLOCK: uct_md_mem_flags = 1;
export const UCT_MD_MEM_FLAG_FIXED: uct_md_mem_flags = 2;
export const UCT_MD_MEM_FLAG_LOCK: uct_md_mem_flags = 4;
export const UCT_MD_MEM_FLAG_HIDE_ERRORS: uct_md_mem_flags = 8;
export const UCT_MD_MEM_ACCESS_REMOTE_PUT: uct_md_mem_flags = 32;
export const UCT_MD_MEM_ACCESS_REMOTE_GET: uct_md_mem_flags = 64;
export const UCT_MD_MEM_ACCESS_REMOTE_ATOMIC: uct_md_mem_flags = 128;
export const UCT_MD_MEM_ACCESS_LOCAL_READ: uct_md_mem_flags = 256;
export const UCT_MD_MEM_ACCESS_LOCAL_WRITE: uct_md_mem_flags = 512;
/** @since UCX 1.16 */
export const UCT_MD_MEM_SYMMETRIC_RKEY: uct_md_mem_flags = 1024;
/** @since UCX 1.18 */
export const UCT_MD_MEM_GVA: uct_md_mem_flags = 2048;
export const UCT_MD_MEM_ACCESS_ALL: uct_md_mem_flags = 992;
export const UCT_MD_MEM_ACCESS_RMA: uct_md_mem_flags = 864;
export const UCT_MADV_NORMAL: uct_mem_advice_t = 0;
export const UCT_MADV_WILLNEED: uct_mem_advice_t = 1;
export const UCT_CM_ATTR_FIELD_MAX_CONN_PRIV: uct_cm_attr_field = 1;
export const UCT_LISTENER_ATTR_FIELD_SOCKADDR: uct_listener_attr_field = 1;
export const UCT_LISTENER_PARAM_FIELD_BACKLOG: uct_listener_params_field = 1;
export const UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB: uct_listener_params_field = 2;
export const UCT_LISTENER_PARAM_FIELD_USER_DATA: uct_listener_params_field = 4;
export const UCT_EP_PARAM_FIELD_IFACE: uct_ep_params_field = 1;
export const UCT_EP_PARAM_FIELD_USER_DATA: uct_ep_params_field = 2;
export const UCT_EP_PARAM_FIELD_DEV_ADDR: uct_ep_params_field = 4;
export const UCT_EP_PARAM_FIELD_IFACE_ADDR: uct_ep_params_field = 8;
export const UCT_EP_PARAM_FIELD_SOCKADDR: uct_ep_params_field = 16;
export const UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS: uct_ep_params_field = 32;
export const UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB: uct_ep_params_field = 64;
export const UCT_EP_PARAM_FIELD_CM: uct_ep_params_field = 128;
export const UCT_EP_PARAM_FIELD_CONN_REQUEST: uct_ep_params_field = 256;
export const UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT: uct_ep_params_field = 512;
export const UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER: uct_ep_params_field = 1024;
export const UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB: uct_ep_params_field = 2048;
export const UCT_EP_PARAM_FIELD_PATH_INDEX: uct_ep_params_field = 4096;
export const UCT_EP_PARAM_FIELD_CM_RESOLVE_CB: uct_ep_params_field = 8192;
export const UCT_EP_PARAM_FIELD_PRIV_DATA: uct_ep_params_field = 16384;
export const UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH: uct_ep_params_field = 32768;
export const UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR: uct_ep_params_field = 65536;
/** @since UCX 1.18 */
export const UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH: uct_ep_params_field = 131072;
/** @since UCX 1.18 */
export const UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH: uct_ep_params_field = 262144;
export const UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA: uct_ep_connect_params_field = 1;
export const UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH: uct_ep_connect_params_field = 2;
export const UCT_IFACE_FEATURE_AM: uct_iface_feature = 1;
export const UCT_IFACE_FEATURE_PUT: uct_iface_feature = 2;
export const UCT_IFACE_FEATURE_GET: uct_iface_feature = 4;
export const UCT_IFACE_FEATURE_AMO32: uct_iface_feature = 8;
export const UCT_IFACE_FEATURE_AMO64: uct_iface_feature = 16;
export const UCT_IFACE_FEATURE_TAG: uct_iface_feature = 32;
/** @since UCX 1.14 */
export const UCT_IFACE_FEATURE_FLUSH_REMOTE: uct_iface_feature = 64;
export const UCT_MD_MEM_ATTR_FIELD_MEM_TYPE: uct_md_mem_attr_field_t = 1;
export const UCT_MD_MEM_ATTR_FIELD_SYS_DEV: uct_md_mem_attr_field_t = 2;
export const UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS: uct_md_mem_attr_field_t = 4;
export const UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH: uct_md_mem_attr_field_t = 8;
/** @since UCX 1.14 */
export const UCT_MD_MEM_ATTR_FIELD_DMABUF_FD: uct_md_mem_attr_field_t = 16;
/** @since UCX 1.14 */
export const UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET: uct_md_mem_attr_field_t = 32;
export const UCT_TAG_RECV_CB_INLINE_DATA = 1;
export const UCT_MEM_ALLOC_PARAM_FIELD_FLAGS: uct_mem_alloc_params_field_t = 1;
export const UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS: uct_mem_alloc_params_field_t = 2;
export const UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE: uct_mem_alloc_params_field_t = 4;
export const UCT_MEM_ALLOC_PARAM_FIELD_MDS: uct_mem_alloc_params_field_t = 8;
export const UCT_MEM_ALLOC_PARAM_FIELD_NAME: uct_mem_alloc_params_field_t = 16;
/** @since UCX 1.19 */
export const UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE: uct_mem_alloc_params_field_t = 32;
/** From `uct/api/uct.h`. */
export const UCT_TL_RESOURCE_DESC_FMT = '%s/%s';
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_AM_SHORT: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 1n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_AM_BCOPY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 2n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_AM_ZCOPY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 4n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_PENDING: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 8n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_PUT_SHORT: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 16n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_PUT_BCOPY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 32n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_PUT_ZCOPY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 64n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_GET_SHORT: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 256n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_GET_BCOPY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 512n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_GET_ZCOPY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 1024n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ATOMIC_CPU: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 1073741824n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ATOMIC_DEVICE: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 2147483648n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 4294967296n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 8589934592n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 17179869184n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_AM_ID: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 34359738368n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 68719476736n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 137438953472n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 274877906944n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EP_CHECK: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 549755813888n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CONNECT_TO_IFACE: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 1099511627776n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CONNECT_TO_EP: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 2199023255552n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 4398046511104n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_AM_DUP: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 8796093022208n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CB_SYNC: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 17592186044416n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CB_ASYNC: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 35184372088832n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EP_KEEPALIVE: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 70368744177664n;
/**
 * From `uct/api/uct.h`.
 *
 * @since UCX 1.22
 */
export const UCT_IFACE_FLAG_PUT_AM_ORDER: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 140737488355328n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_TAG_EAGER_SHORT: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 1125899906842624n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_TAG_EAGER_BCOPY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 2251799813685248n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_TAG_EAGER_ZCOPY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 4503599627370496n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_TAG_RNDV_ZCOPY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 9007199254740992n;
/**
 * From `uct/api/uct.h`.
 *
 * @since UCX 1.18
 */
export const UCT_IFACE_FLAG_INTER_NODE: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 18014398509481984n;
/**
 * From `uct/api/uct.h`.
 *
 * @since UCX 1.20
 */
export const UCT_IFACE_FLAG_DEVICE_EP: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 36028797018963968n;
/**
 * From `uct/api/uct.h`.
 *
 * @since UCX 1.22
 */
export const UCT_IFACE_FLAG_DEVICE_LKEY: $.Of<'uct_iface_attr_t.cap.flags', bigint> = 72057594037927936n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_SEND_COMP: $.Of<'uct_iface_attr_t.cap.event_flags', bigint> = 1n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_RECV: $.Of<'uct_iface_attr_t.cap.event_flags', bigint> = 2n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_RECV_SIG: $.Of<'uct_iface_attr_t.cap.event_flags', bigint> = 4n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_FD: $.Of<'uct_iface_attr_t.cap.event_flags', bigint> = 8n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_ASYNC_CB: $.Of<'uct_iface_attr_t.cap.event_flags', bigint> = 16n;
export const UCT_AM_TRACE_TYPE_SEND: uct_am_trace_type_t = 0;
export const UCT_AM_TRACE_TYPE_RECV: uct_am_trace_type_t = 1;
export const UCT_AM_TRACE_TYPE_SEND_DROP: uct_am_trace_type_t = 2;
export const UCT_AM_TRACE_TYPE_RECV_DROP: uct_am_trace_type_t = 3;
export const UCT_AM_TRACE_TYPE_LAST: uct_am_trace_type_t = 4;
export const UCT_CB_PARAM_FLAG_DESC: uct_cb_param_flags = 1;
export const UCT_CB_PARAM_FLAG_FIRST: uct_cb_param_flags = 2;
export const UCT_CB_PARAM_FLAG_MORE: uct_cb_param_flags = 4;
export const UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME: uct_cm_ep_priv_data_pack_args_field = 1;
export const UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME: uct_cm_ep_resolve_args_field = 1;
export const UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS: uct_cm_ep_resolve_args_field = 2;
export const UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR: uct_cm_remote_data_field = 1;
export const UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH: uct_cm_remote_data_field = 2;
export const UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA: uct_cm_remote_data_field = 4;
export const UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH: uct_cm_remote_data_field = 8;
export const UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME: uct_cm_listener_conn_request_args_field = 1;
export const UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST: uct_cm_listener_conn_request_args_field = 2;
export const UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA: uct_cm_listener_conn_request_args_field = 4;
export const UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR: uct_cm_listener_conn_request_args_field = 8;
export const UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA: uct_cm_ep_client_connect_args_field = 1;
export const UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS: uct_cm_ep_client_connect_args_field = 2;
export const UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS: uct_cm_ep_server_conn_notify_args_field = 1;
/** From `uct/api/uct_def.h`. */
export const UCT_COMPONENT_NAME_MAX = 16;
/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.14
 */
export const UCT_MD_GLOBAL_ID_MAX = 256;
/** From `uct/api/uct_def.h`. */
export const UCT_TL_NAME_MAX = 10;
/** From `uct/api/uct_def.h`. */
export const UCT_MD_NAME_MAX = 16;
/** From `uct/api/uct_def.h`. */
export const UCT_DEVICE_NAME_MAX = 32;
/** From `uct/api/uct_def.h`. */
export const UCT_PENDING_REQ_PRIV_LEN = 40;
/** From `uct/api/uct_def.h`. */
export const UCT_TAG_PRIV_LEN = 32;
/** From `uct/api/uct_def.h`. */
export const UCT_AM_ID_BITS = 5;
/** From `uct/api/uct_def.h`. */
export const UCT_AM_ID_MAX = 32;
/** From `uct/api/uct_def.h`. */
export const UCT_MEM_HANDLE_NULL = null;
/** From `uct/api/uct_def.h`. */
export const UCT_INVALID_RKEY = 18446744073709551615n;
/**
 * From `uct/api/uct_def.h`.
 *
 * @since UCX 1.14
 */
export const UCT_DMABUF_FD_INVALID = -1;
/** From `uct/api/version.h`. */
export const UCT_VERNO_MAJOR = 1;
/** From `uct/api/version.h`. */
export const UCT_VERNO_MINOR = 22;
/** From `uct/api/version.h`. */
export const UCT_VERNO_PATCH = 0;
/** From `uct/api/version.h`. */
export const UCT_VERNO_EXTRA = '';
/** From `uct/api/version.h`. */
export const UCT_VERNO_STRING = '1.22.0';
/** From `uct/api/version.h`. */
export const UCT_MINOR_BIT = 16;
/** From `uct/api/version.h`. */
export const UCT_MAJOR_BIT = 24;
/** From `uct/api/version.h`. */
export const UCT_API = 18219008;
