// Written by ucx-ts generate. Do not edit.

import type * as $ from '../../src/ffi/index.ts';
import type {
  ucp_am_cb_flags,
  ucp_am_handler_param_field,
  ucp_am_recv_attr_t,
  ucp_atomic_fetch_op_t,
  ucp_atomic_op_t,
  ucp_atomic_post_op_t,
  ucp_cb_param_flags,
  ucp_conn_request_attr_field,
  ucp_context_attr_field,
  ucp_datatype_attr_field,
  ucp_device_counter_params_field,
  ucp_device_mem_list_elem_field,
  ucp_device_mem_list_params_field,
  ucp_dt_local_sgl_field,
  ucp_dt_remote_sgl_field,
  ucp_dt_type,
  ucp_ep_attr_field,
  ucp_ep_close_flags_t,
  ucp_ep_close_mode,
  ucp_ep_params_field,
  ucp_ep_params_flags_field,
  ucp_ep_perf_attr_field_t,
  ucp_ep_perf_param_field_t,
  ucp_err_handling_mode_t,
  ucp_feature,
  ucp_lib_attr_field,
  ucp_listener_attr_field,
  ucp_listener_params_field,
  ucp_mem_advice_t,
  ucp_mem_advise_params_field,
  ucp_mem_attr_field,
  ucp_mem_map_params_field,
  ucp_memh_pack_flags,
  ucp_memh_pack_params_field,
  ucp_op_attr_t,
  ucp_params_field,
  ucp_req_attr_field,
  ucp_send_am_flags,
  ucp_stream_recv_flags_t,
  ucp_wakeup_event_t,
  ucp_worker_address_attr_field,
  ucp_worker_address_flags_t,
  ucp_worker_attr_field,
  ucp_worker_flags_t,
  ucp_worker_params_field,
} from './types.ts';

/** @since UCX 1.20 */
export const UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH: ucp_device_mem_list_elem_field = 1;
/** @since UCX 1.20 */
export const UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY: ucp_device_mem_list_elem_field = 2;
/** @since UCX 1.20 */
export const UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR: ucp_device_mem_list_elem_field = 4;
/** @since UCX 1.20 */
export const UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR: ucp_device_mem_list_elem_field = 8;
/** @since UCX 1.20 */
export const UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH: ucp_device_mem_list_elem_field = 16;
/** @since UCX 1.21 */
export const UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP: ucp_device_mem_list_elem_field = 32;
/** @since UCX 1.20 */
export const UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS: ucp_device_mem_list_params_field = 1;
/** @since UCX 1.20 */
export const UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE: ucp_device_mem_list_params_field = 2;
/** @since UCX 1.20 */
export const UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS: ucp_device_mem_list_params_field = 4;
/** @since UCX 1.21 */
export const UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER: ucp_device_mem_list_params_field = 8;
/** @since UCX 1.20 */
export const UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE: ucp_device_counter_params_field = 1;
/** @since UCX 1.20 */
export const UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH: ucp_device_counter_params_field = 2;
export const UCP_PARAM_FIELD_FEATURES: ucp_params_field = 1;
export const UCP_PARAM_FIELD_REQUEST_SIZE: ucp_params_field = 2;
export const UCP_PARAM_FIELD_REQUEST_INIT: ucp_params_field = 4;
export const UCP_PARAM_FIELD_REQUEST_CLEANUP: ucp_params_field = 8;
export const UCP_PARAM_FIELD_TAG_SENDER_MASK: ucp_params_field = 16;
export const UCP_PARAM_FIELD_MT_WORKERS_SHARED: ucp_params_field = 32;
export const UCP_PARAM_FIELD_ESTIMATED_NUM_EPS: ucp_params_field = 64;
export const UCP_PARAM_FIELD_ESTIMATED_NUM_PPN: ucp_params_field = 128;
export const UCP_PARAM_FIELD_NAME: ucp_params_field = 256;
/** @since UCX 1.20 */
export const UCP_PARAM_FIELD_NODE_LOCAL_ID: ucp_params_field = 512;
export const UCP_FEATURE_TAG: ucp_feature = 1;
export const UCP_FEATURE_RMA: ucp_feature = 2;
export const UCP_FEATURE_AMO32: ucp_feature = 4;
export const UCP_FEATURE_AMO64: ucp_feature = 8;
export const UCP_FEATURE_WAKEUP: ucp_feature = 16;
export const UCP_FEATURE_STREAM: ucp_feature = 32;
export const UCP_FEATURE_AM: ucp_feature = 64;
/** @since UCX 1.14 */
export const UCP_FEATURE_EXPORTED_MEMH: ucp_feature = 128;
/** @since UCX 1.20 */
export const UCP_FEATURE_DEVICE: ucp_feature = 256;
export const UCP_WORKER_PARAM_FIELD_THREAD_MODE: ucp_worker_params_field = 1;
export const UCP_WORKER_PARAM_FIELD_CPU_MASK: ucp_worker_params_field = 2;
export const UCP_WORKER_PARAM_FIELD_EVENTS: ucp_worker_params_field = 4;
export const UCP_WORKER_PARAM_FIELD_USER_DATA: ucp_worker_params_field = 8;
export const UCP_WORKER_PARAM_FIELD_EVENT_FD: ucp_worker_params_field = 16;
export const UCP_WORKER_PARAM_FIELD_FLAGS: ucp_worker_params_field = 32;
export const UCP_WORKER_PARAM_FIELD_NAME: ucp_worker_params_field = 64;
export const UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT: ucp_worker_params_field = 128;
export const UCP_WORKER_PARAM_FIELD_CLIENT_ID: ucp_worker_params_field = 256;
export const UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK: ucp_worker_flags_t = 1;
export const UCP_LISTENER_PARAM_FIELD_SOCK_ADDR: ucp_listener_params_field = 1;
export const UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER: ucp_listener_params_field = 2;
export const UCP_LISTENER_PARAM_FIELD_CONN_HANDLER: ucp_listener_params_field = 4;
export const UCP_WORKER_ADDRESS_FLAG_NET_ONLY: ucp_worker_address_flags_t = 1;
export const UCP_EP_PARAM_FIELD_REMOTE_ADDRESS: ucp_ep_params_field = 1;
export const UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE: ucp_ep_params_field = 2;
export const UCP_EP_PARAM_FIELD_ERR_HANDLER: ucp_ep_params_field = 4;
export const UCP_EP_PARAM_FIELD_USER_DATA: ucp_ep_params_field = 8;
export const UCP_EP_PARAM_FIELD_SOCK_ADDR: ucp_ep_params_field = 16;
export const UCP_EP_PARAM_FIELD_FLAGS: ucp_ep_params_field = 32;
export const UCP_EP_PARAM_FIELD_CONN_REQUEST: ucp_ep_params_field = 64;
export const UCP_EP_PARAM_FIELD_NAME: ucp_ep_params_field = 128;
export const UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR: ucp_ep_params_field = 256;
export const UCP_EP_PARAMS_FLAGS_CLIENT_SERVER: ucp_ep_params_flags_field = 1;
export const UCP_EP_PARAMS_FLAGS_NO_LOOPBACK: ucp_ep_params_flags_field = 2;
export const UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID: ucp_ep_params_flags_field = 4;
export const UCP_EP_CLOSE_FLAG_FORCE: ucp_ep_close_flags_t = 1;
export const UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE: ucp_ep_perf_param_field_t = 1;
export const UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME: ucp_ep_perf_attr_field_t = 1;
export const UCP_MEM_MAP_PARAM_FIELD_ADDRESS: ucp_mem_map_params_field = 1;
export const UCP_MEM_MAP_PARAM_FIELD_LENGTH: ucp_mem_map_params_field = 2;
export const UCP_MEM_MAP_PARAM_FIELD_FLAGS: ucp_mem_map_params_field = 4;
export const UCP_MEM_MAP_PARAM_FIELD_PROT: ucp_mem_map_params_field = 8;
export const UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE: ucp_mem_map_params_field = 16;
/** @since UCX 1.14 */
export const UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER: ucp_mem_map_params_field = 32;
export const UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS: ucp_mem_advise_params_field = 1;
export const UCP_MEM_ADVISE_PARAM_FIELD_LENGTH: ucp_mem_advise_params_field = 2;
export const UCP_MEM_ADVISE_PARAM_FIELD_ADVICE: ucp_mem_advise_params_field = 4;
export const UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL: ucp_lib_attr_field = 1;
export const UCP_ATTR_FIELD_REQUEST_SIZE: ucp_context_attr_field = 1;
export const UCP_ATTR_FIELD_THREAD_MODE: ucp_context_attr_field = 2;
export const UCP_ATTR_FIELD_MEMORY_TYPES: ucp_context_attr_field = 4;
export const UCP_ATTR_FIELD_NAME: ucp_context_attr_field = 8;
/** @since UCX 1.20 */
export const UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE: ucp_context_attr_field = 16;
export const UCP_WORKER_ATTR_FIELD_THREAD_MODE: ucp_worker_attr_field = 1;
export const UCP_WORKER_ATTR_FIELD_ADDRESS: ucp_worker_attr_field = 2;
export const UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS: ucp_worker_attr_field = 4;
export const UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER: ucp_worker_attr_field = 8;
export const UCP_WORKER_ATTR_FIELD_NAME: ucp_worker_attr_field = 16;
export const UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING: ucp_worker_attr_field = 32;
export const UCP_WORKER_ADDRESS_ATTR_FIELD_UID: ucp_worker_address_attr_field = 1;
export const UCP_LISTENER_ATTR_FIELD_SOCKADDR: ucp_listener_attr_field = 1;
export const UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR: ucp_conn_request_attr_field = 1;
export const UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID: ucp_conn_request_attr_field = 2;
export const UCP_DATATYPE_CONTIG: ucp_dt_type = 0;
export const UCP_DATATYPE_STRIDED: ucp_dt_type = 1;
export const UCP_DATATYPE_IOV: ucp_dt_type = 2;
/** @since UCX 1.22 */
export const UCP_DATATYPE_SGL: ucp_dt_type = 4;
export const UCP_DATATYPE_GENERIC: ucp_dt_type = 7;
export const UCP_DATATYPE_SHIFT: ucp_dt_type = 3;
export const UCP_DATATYPE_CLASS_MASK: ucp_dt_type = 7;
/** @since UCX 1.14 */
export const UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE: ucp_datatype_attr_field = 1;
/** @since UCX 1.14 */
export const UCP_DATATYPE_ATTR_FIELD_BUFFER: ucp_datatype_attr_field = 2;
/** @since UCX 1.14 */
export const UCP_DATATYPE_ATTR_FIELD_COUNT: ucp_datatype_attr_field = 4;
export const UCP_MEM_MAP_NONBLOCK: $.Of<'UCP_MEM_MAP_NONBLOCK'> = 1;
export const UCP_MEM_MAP_ALLOCATE: $.Of<'UCP_MEM_MAP_NONBLOCK'> = 2;
export const UCP_MEM_MAP_FIXED: $.Of<'UCP_MEM_MAP_NONBLOCK'> = 4;
/** @since UCX 1.16 */
export const UCP_MEM_MAP_SYMMETRIC_RKEY: $.Of<'UCP_MEM_MAP_NONBLOCK'> = 8;
/** @since UCX 1.18 */
export const UCP_MEM_MAP_LOCK: $.Of<'UCP_MEM_MAP_NONBLOCK'> = 16;
export const UCP_MEM_MAP_PROT_LOCAL_READ: $.Of<'UCP_MEM_MAP_PROT_LOCAL_READ'> = 1;
export const UCP_MEM_MAP_PROT_LOCAL_WRITE: $.Of<'UCP_MEM_MAP_PROT_LOCAL_READ'> = 2;
export const UCP_MEM_MAP_PROT_REMOTE_READ: $.Of<'UCP_MEM_MAP_PROT_LOCAL_READ'> = 256;
export const UCP_MEM_MAP_PROT_REMOTE_WRITE: $.Of<'UCP_MEM_MAP_PROT_LOCAL_READ'> = 512;
export const UCP_AM_FLAG_WHOLE_MSG: ucp_am_cb_flags = 1;
export const UCP_AM_FLAG_PERSISTENT_DATA: ucp_am_cb_flags = 2;
export const UCP_AM_SEND_FLAG_REPLY: ucp_send_am_flags = 1;
export const UCP_AM_SEND_FLAG_EAGER: ucp_send_am_flags = 2;
export const UCP_AM_SEND_FLAG_RNDV: ucp_send_am_flags = 4;
/** @since UCX 1.14 */
export const UCP_AM_SEND_FLAG_COPY_HEADER: ucp_send_am_flags = 8;
export const UCP_AM_SEND_REPLY: ucp_send_am_flags = 1;
export const UCP_CB_PARAM_FLAG_DATA: ucp_cb_param_flags = 1;
export const UCP_ATOMIC_OP_ADD: ucp_atomic_op_t = 0;
export const UCP_ATOMIC_OP_SWAP: ucp_atomic_op_t = 1;
export const UCP_ATOMIC_OP_CSWAP: ucp_atomic_op_t = 2;
export const UCP_ATOMIC_OP_AND: ucp_atomic_op_t = 3;
export const UCP_ATOMIC_OP_OR: ucp_atomic_op_t = 4;
export const UCP_ATOMIC_OP_XOR: ucp_atomic_op_t = 5;
export const UCP_ATOMIC_OP_LAST: ucp_atomic_op_t = 6;
export const UCP_STREAM_RECV_FLAG_WAITALL: ucp_stream_recv_flags_t = 1;
export const UCP_OP_ATTR_FIELD_REQUEST: ucp_op_attr_t = 1;
export const UCP_OP_ATTR_FIELD_CALLBACK: ucp_op_attr_t = 2;
export const UCP_OP_ATTR_FIELD_USER_DATA: ucp_op_attr_t = 4;
export const UCP_OP_ATTR_FIELD_DATATYPE: ucp_op_attr_t = 8;
export const UCP_OP_ATTR_FIELD_FLAGS: ucp_op_attr_t = 16;
export const UCP_OP_ATTR_FIELD_REPLY_BUFFER: ucp_op_attr_t = 32;
export const UCP_OP_ATTR_FIELD_MEMORY_TYPE: ucp_op_attr_t = 64;
export const UCP_OP_ATTR_FIELD_RECV_INFO: ucp_op_attr_t = 128;
export const UCP_OP_ATTR_FIELD_MEMH: ucp_op_attr_t = 256;
/** @since UCX 1.22 */
export const UCP_OP_ATTR_FIELD_REMOTE_DATATYPE: ucp_op_attr_t = 512;
/** @since UCX 1.22 */
export const UCP_OP_ATTR_FIELD_REMOTE: ucp_op_attr_t = 1024;
/** @since UCX 1.22 */
export const UCP_OP_ATTR_FIELD_REMOTE_COUNT: ucp_op_attr_t = 2048;
export const UCP_OP_ATTR_FLAG_NO_IMM_CMPL: ucp_op_attr_t = 65536;
export const UCP_OP_ATTR_FLAG_FAST_CMPL: ucp_op_attr_t = 131072;
export const UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL: ucp_op_attr_t = 262144;
export const UCP_OP_ATTR_FLAG_MULTI_SEND: ucp_op_attr_t = 524288;
export const UCP_REQUEST_ATTR_FIELD_INFO_STRING: ucp_req_attr_field = 1;
export const UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE: ucp_req_attr_field = 2;
export const UCP_REQUEST_ATTR_FIELD_STATUS: ucp_req_attr_field = 4;
export const UCP_REQUEST_ATTR_FIELD_MEM_TYPE: ucp_req_attr_field = 8;
export const UCP_AM_RECV_ATTR_FIELD_REPLY_EP: ucp_am_recv_attr_t = 1;
export const UCP_AM_RECV_ATTR_FLAG_DATA: ucp_am_recv_attr_t = 65536;
export const UCP_AM_RECV_ATTR_FLAG_RNDV: ucp_am_recv_attr_t = 131072;
export const UCP_AM_HANDLER_PARAM_FIELD_ID: ucp_am_handler_param_field = 1;
export const UCP_AM_HANDLER_PARAM_FIELD_FLAGS: ucp_am_handler_param_field = 2;
export const UCP_AM_HANDLER_PARAM_FIELD_CB: ucp_am_handler_param_field = 4;
export const UCP_AM_HANDLER_PARAM_FIELD_ARG: ucp_am_handler_param_field = 8;
/** @since UCX 1.22 */
export const UCP_DT_LOCAL_SGL_FIELD_BUFFERS: ucp_dt_local_sgl_field = 1;
/** @since UCX 1.22 */
export const UCP_DT_LOCAL_SGL_FIELD_LENGTHS: ucp_dt_local_sgl_field = 2;
/** @since UCX 1.22 */
export const UCP_DT_LOCAL_SGL_FIELD_MEMHS: ucp_dt_local_sgl_field = 4;
/** @since UCX 1.22 */
export const UCP_DT_LOCAL_SGL_FIELD_COUNTS: ucp_dt_local_sgl_field = 8;
/** @since UCX 1.22 */
export const UCP_DT_LOCAL_SGL_FIELD_STRIDES: ucp_dt_local_sgl_field = 16;
/** @since UCX 1.22 */
export const UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS: ucp_dt_remote_sgl_field = 1;
/** @since UCX 1.22 */
export const UCP_DT_REMOTE_SGL_FIELD_LENGTHS: ucp_dt_remote_sgl_field = 2;
/** @since UCX 1.22 */
export const UCP_DT_REMOTE_SGL_FIELD_RKEYS: ucp_dt_remote_sgl_field = 4;
export const UCP_MADV_NORMAL: ucp_mem_advice_t = 0;
export const UCP_MADV_WILLNEED: ucp_mem_advice_t = 1;
/** @since UCX 1.14 */
export const UCP_MEMH_PACK_PARAM_FIELD_FLAGS: ucp_memh_pack_params_field = 1;
/** @since UCX 1.14 */
export const UCP_MEMH_PACK_FLAG_EXPORT: ucp_memh_pack_flags = 1;
export const UCP_EP_ATTR_FIELD_NAME: ucp_ep_attr_field = 1;
export const UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR: ucp_ep_attr_field = 2;
export const UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR: ucp_ep_attr_field = 4;
/** @since UCX 1.14 */
export const UCP_EP_ATTR_FIELD_TRANSPORTS: ucp_ep_attr_field = 8;
/** @since UCX 1.18 */
export const UCP_EP_ATTR_FIELD_USER_DATA: ucp_ep_attr_field = 16;
export const UCP_ATOMIC_POST_OP_ADD: ucp_atomic_post_op_t = 0;
export const UCP_ATOMIC_POST_OP_AND: ucp_atomic_post_op_t = 1;
export const UCP_ATOMIC_POST_OP_OR: ucp_atomic_post_op_t = 2;
export const UCP_ATOMIC_POST_OP_XOR: ucp_atomic_post_op_t = 3;
export const UCP_ATOMIC_POST_OP_LAST: ucp_atomic_post_op_t = 4;
export const UCP_ATOMIC_FETCH_OP_FADD: ucp_atomic_fetch_op_t = 0;
export const UCP_ATOMIC_FETCH_OP_SWAP: ucp_atomic_fetch_op_t = 1;
export const UCP_ATOMIC_FETCH_OP_CSWAP: ucp_atomic_fetch_op_t = 2;
export const UCP_ATOMIC_FETCH_OP_FAND: ucp_atomic_fetch_op_t = 3;
export const UCP_ATOMIC_FETCH_OP_FOR: ucp_atomic_fetch_op_t = 4;
export const UCP_ATOMIC_FETCH_OP_FXOR: ucp_atomic_fetch_op_t = 5;
export const UCP_ATOMIC_FETCH_OP_LAST: ucp_atomic_fetch_op_t = 6;
export const UCP_EP_CLOSE_MODE_FORCE: ucp_ep_close_mode = 0;
export const UCP_EP_CLOSE_MODE_FLUSH: ucp_ep_close_mode = 1;
export const UCP_ERR_HANDLING_MODE_NONE: ucp_err_handling_mode_t = 0;
export const UCP_ERR_HANDLING_MODE_PEER: ucp_err_handling_mode_t = 1;
/** @since UCX 1.21 */
export const UCP_ERR_HANDLING_MODE_FAILOVER: ucp_err_handling_mode_t = 2;
export const UCP_MEM_ATTR_FIELD_ADDRESS: ucp_mem_attr_field = 1;
export const UCP_MEM_ATTR_FIELD_LENGTH: ucp_mem_attr_field = 2;
export const UCP_MEM_ATTR_FIELD_MEM_TYPE: ucp_mem_attr_field = 4;
export const UCP_WAKEUP_RMA: ucp_wakeup_event_t = 1;
export const UCP_WAKEUP_AMO: ucp_wakeup_event_t = 2;
export const UCP_WAKEUP_TAG_SEND: ucp_wakeup_event_t = 4;
export const UCP_WAKEUP_TAG_RECV: ucp_wakeup_event_t = 8;
export const UCP_WAKEUP_TX: ucp_wakeup_event_t = 1024;
export const UCP_WAKEUP_RX: ucp_wakeup_event_t = 2048;
export const UCP_WAKEUP_EDGE: ucp_wakeup_event_t = 65536;
/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.22
 */
export const UCP_REMOTE_ADDR_INVALID = 18446744073709551615n;
/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.22
 */
export const UCP_RKEY_INVALID = null;
/** From `ucp/api/ucp_def.h`. */
export const UCP_ENTITY_NAME_MAX = 32;
/** From `ucp/api/ucp_version.h`. */
export const UCP_VERSION_MAJOR_SHIFT = 24;
/** From `ucp/api/ucp_version.h`. */
export const UCP_VERSION_MINOR_SHIFT = 16;
/** From `ucp/api/ucp_version.h`. */
export const UCP_API_MAJOR = 1;
/** From `ucp/api/ucp_version.h`. */
export const UCP_API_MINOR = 22;
/** From `ucp/api/ucp_version.h`. */
export const UCP_API_VERSION = 18219008;
