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
import { ucs_cpu_set_t, ucs_sock_addr_t } from '../ucs/types.ts';
import type { ucs_memory_type_t, ucs_status_t, ucs_thread_mode_t } from '../ucs/types.ts';

/**
 * From `ucp/api/device/ucp_host.h`.
 *
 * Values: `UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP`.
 *
 * @since UCX 1.20
 */
export type ucp_device_mem_list_elem_field = $.Of<'ucp_device_mem_list_elem_field'>;

export type ucp_device_mem_list_elem_t = Struct<'ucp_device_mem_list_elem'>;
/**
 * From `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.20
 */
export const ucp_device_mem_list_elem_t: RecordType<ucp_device_mem_list_elem_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP`.
     */
    field_mask: $.Of<'ucp_device_mem_list_elem_field', bigint>;
    /** `ucp_mem_h memh` */
    memh: ucp_mem_h | null;
    /** `void *local_addr` */
    local_addr: Pointer | null;
    /** `size_t length` */
    length: bigint;
    /** `uint64_t remote_addr` */
    remote_addr: bigint;
    /** `ucp_rkey_h rkey` */
    rkey: ucp_rkey_h | null;
    /**
     * `ucp_ep_h ep`
     *
     * @since UCX 1.21
     */
    ep: ucp_ep_h | null;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH`, `UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP`.
     */
    field_mask?: $.Of<'ucp_device_mem_list_elem_field', number | bigint>;
    /** `ucp_mem_h memh` */
    memh?: ucp_mem_h | null;
    /** `void *local_addr` */
    local_addr?: Data;
    /** `size_t length` */
    length?: number | bigint;
    /** `uint64_t remote_addr` */
    remote_addr?: number | bigint;
    /** `ucp_rkey_h rkey` */
    rkey?: ucp_rkey_h | null;
    /**
     * `ucp_ep_h ep`
     *
     * @since UCX 1.21
     */
    ep?: ucp_ep_h | null;
  }, never, {
    memh: 'UCP_DEVICE_MEM_LIST_ELEM_FIELD_MEMH';
    local_addr: 'UCP_DEVICE_MEM_LIST_ELEM_FIELD_LOCAL_ADDR';
    length: 'UCP_DEVICE_MEM_LIST_ELEM_FIELD_LENGTH';
    remote_addr: 'UCP_DEVICE_MEM_LIST_ELEM_FIELD_REMOTE_ADDR';
    rkey: 'UCP_DEVICE_MEM_LIST_ELEM_FIELD_RKEY';
    ep: 'UCP_DEVICE_MEM_LIST_ELEM_FIELD_EP';
  }> = /* @__PURE__ */ record(library, 'ucp_device_mem_list_elem_t', () => ({
    size: 56,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      memh: { offset: 8, type: 'pointer', mask: 0x1 },
      local_addr: { offset: 16, type: 'pointer', mask: 0x4 },
      length: { offset: 24, type: 'uint64', mask: 0x10 },
      remote_addr: { offset: 32, type: 'uint64', mask: 0x8 },
      rkey: { offset: 40, type: 'pointer', mask: 0x2 },
      ep: { offset: 48, type: 'pointer', mask: 0x20 },
    },
  }));

/**
 * From `ucp/api/device/ucp_host.h`.
 *
 * Values: `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS`, `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE`, `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS`, `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER`.
 *
 * @since UCX 1.20
 */
export type ucp_device_mem_list_params_field = $.Of<'ucp_device_mem_list_params_field'>;

export type ucp_device_mem_list_params_t = Struct<'ucp_device_mem_list_params'>;
/**
 * From `ucp/api/device/ucp_host.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 *
 * @since UCX 1.20
 */
export const ucp_device_mem_list_params_t: RecordType<ucp_device_mem_list_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS`, `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE`, `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS`, `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER`.
     */
    field_mask: $.Of<'ucp_device_mem_list_params_field', bigint>;
    /** `size_t element_size` */
    element_size: bigint;
    /** `size_t num_elements` */
    num_elements: bigint;
    /**
     * `ucp_worker_h worker`
     *
     * @since UCX 1.21
     */
    worker: ucp_worker_h | null;
    /** `const ucp_device_mem_list_elem_t *elements` */
    elements: PointerTo<ucp_device_mem_list_elem_t> | null;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS`, `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE`, `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS`, `UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER`.
     */
    field_mask?: $.Of<'ucp_device_mem_list_params_field', number | bigint>;
    /** `size_t element_size` */
    element_size?: number | bigint;
    /** `size_t num_elements` */
    num_elements?: number | bigint;
    /**
     * `ucp_worker_h worker`
     *
     * @since UCX 1.21
     */
    worker?: ucp_worker_h | null;
    /** `const ucp_device_mem_list_elem_t *elements` */
    elements?: Ref<ucp_device_mem_list_elem_t>;
  }, never, {
    element_size: 'UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENT_SIZE';
    num_elements: 'UCP_DEVICE_MEM_LIST_PARAMS_FIELD_NUM_ELEMENTS';
    worker: 'UCP_DEVICE_MEM_LIST_PARAMS_FIELD_WORKER';
    elements: 'UCP_DEVICE_MEM_LIST_PARAMS_FIELD_ELEMENTS';
  }> = /* @__PURE__ */ record(library, 'ucp_device_mem_list_params_t', () => library.pick<Layout>({
    '1.20': {
      size: 32,
      align: 8,
      mask: 'field_mask',
      fields: {
        field_mask: { offset: 0, type: 'uint64' },
        element_size: { offset: 8, type: 'uint64', mask: 0x2 },
        num_elements: { offset: 16, type: 'uint64', mask: 0x4 },
        elements: { offset: 24, type: 'pointer', mask: 0x1 },
      },
      absent: ['worker'],
    },
    '1.21': {
      size: 40,
      align: 8,
      mask: 'field_mask',
      fields: {
        field_mask: { offset: 0, type: 'uint64' },
        element_size: { offset: 8, type: 'uint64', mask: 0x2 },
        num_elements: { offset: 16, type: 'uint64', mask: 0x4 },
        worker: { offset: 24, type: 'pointer', mask: 0x8 },
        elements: { offset: 32, type: 'pointer', mask: 0x1 },
      },
    },
  }));

/**
 * From `ucp/api/device/ucp_host.h`.
 *
 * Values: `UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE`, `UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH`.
 *
 * @since UCX 1.20
 */
export type ucp_device_counter_params_field = $.Of<'ucp_device_counter_params_field'>;

export type ucp_device_counter_params_t = Struct<'ucp_device_counter_params'>;
/**
 * From `ucp/api/device/ucp_host.h`.
 *
 * @since UCX 1.20
 */
export const ucp_device_counter_params_t: RecordType<ucp_device_counter_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE`, `UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH`.
     */
    field_mask: $.Of<'ucp_device_counter_params_field', bigint>;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type: ucs_memory_type_t;
    /** `ucp_mem_h memh` */
    memh: ucp_mem_h | null;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE`, `UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH`.
     */
    field_mask?: $.Of<'ucp_device_counter_params_field', number | bigint>;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type?: ucs_memory_type_t;
    /** `ucp_mem_h memh` */
    memh?: ucp_mem_h | null;
  }, never, {
    mem_type: 'UCP_DEVICE_COUNTER_PARAMS_FIELD_MEM_TYPE';
    memh: 'UCP_DEVICE_COUNTER_PARAMS_FIELD_MEMH';
  }> = /* @__PURE__ */ record(library, 'ucp_device_counter_params_t', () => ({
    size: 24,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      mem_type: { offset: 8, type: 'uint32', mask: 0x1 },
      memh: { offset: 16, type: 'pointer', mask: 0x2 },
    },
  }));

export type ucp_tag_recv_info_t = Struct<'ucp_tag_recv_info'>;
/** From `ucp/api/ucp.h`. */
export const ucp_tag_recv_info_t: RecordType<ucp_tag_recv_info_t, {
    /** `ucp_tag_t sender_tag` */
    sender_tag: bigint;
    /** `size_t length` */
    length: bigint;
  }, {
    /** `ucp_tag_t sender_tag` */
    sender_tag?: number | bigint;
    /** `size_t length` */
    length?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucp_tag_recv_info_t', () => ({
    size: 16,
    align: 8,
    fields: {
      sender_tag: { offset: 0, type: 'uint64' },
      length: { offset: 8, type: 'uint64' },
    },
  }));

export type ucp_am_recv_param_t = Struct<'ucp_am_recv_param'>;
/** From `ucp/api/ucp.h`. */
export const ucp_am_recv_param_t: RecordType<ucp_am_recv_param_t, {
    /**
     * `uint64_t recv_attr`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_AM_RECV_ATTR_FIELD_REPLY_EP`, `UCP_AM_RECV_ATTR_FLAG_DATA`, `UCP_AM_RECV_ATTR_FLAG_RNDV`.
     */
    recv_attr: $.Of<'ucp_am_recv_attr_t', bigint>;
    /** `ucp_ep_h reply_ep` */
    reply_ep: ucp_ep_h | null;
  }, {
    /**
     * `uint64_t recv_attr`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_AM_RECV_ATTR_FIELD_REPLY_EP`, `UCP_AM_RECV_ATTR_FLAG_DATA`, `UCP_AM_RECV_ATTR_FLAG_RNDV`.
     */
    recv_attr?: $.Of<'ucp_am_recv_attr_t', number | bigint>;
    /** `ucp_ep_h reply_ep` */
    reply_ep?: ucp_ep_h | null;
  }, never, {
    reply_ep: 'UCP_AM_RECV_ATTR_FIELD_REPLY_EP';
  }> = /* @__PURE__ */ record(library, 'ucp_am_recv_param_t', () => ({
    size: 16,
    align: 8,
    mask: 'recv_attr',
    fields: {
      recv_attr: { offset: 0, type: 'uint64' },
      reply_ep: { offset: 8, type: 'pointer', mask: 0x1 },
    },
  }));

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_PARAM_FIELD_FEATURES`, `UCP_PARAM_FIELD_REQUEST_SIZE`, `UCP_PARAM_FIELD_REQUEST_INIT`, `UCP_PARAM_FIELD_REQUEST_CLEANUP`, `UCP_PARAM_FIELD_TAG_SENDER_MASK`, `UCP_PARAM_FIELD_MT_WORKERS_SHARED`, `UCP_PARAM_FIELD_ESTIMATED_NUM_EPS`, `UCP_PARAM_FIELD_ESTIMATED_NUM_PPN`, `UCP_PARAM_FIELD_NAME`, `UCP_PARAM_FIELD_NODE_LOCAL_ID`.
 */
export type ucp_params_field = $.Of<'ucp_params_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_FEATURE_TAG`, `UCP_FEATURE_RMA`, `UCP_FEATURE_AMO32`, `UCP_FEATURE_AMO64`, `UCP_FEATURE_WAKEUP`, `UCP_FEATURE_STREAM`, `UCP_FEATURE_AM`, `UCP_FEATURE_EXPORTED_MEMH`, `UCP_FEATURE_DEVICE`.
 */
export type ucp_feature = $.Of<'ucp_feature'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_WORKER_PARAM_FIELD_THREAD_MODE`, `UCP_WORKER_PARAM_FIELD_CPU_MASK`, `UCP_WORKER_PARAM_FIELD_EVENTS`, `UCP_WORKER_PARAM_FIELD_USER_DATA`, `UCP_WORKER_PARAM_FIELD_EVENT_FD`, `UCP_WORKER_PARAM_FIELD_FLAGS`, `UCP_WORKER_PARAM_FIELD_NAME`, `UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT`, `UCP_WORKER_PARAM_FIELD_CLIENT_ID`.
 */
export type ucp_worker_params_field = $.Of<'ucp_worker_params_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK`.
 */
export type ucp_worker_flags_t = $.Of<'ucp_worker_flags_t'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_LISTENER_PARAM_FIELD_SOCK_ADDR`, `UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER`, `UCP_LISTENER_PARAM_FIELD_CONN_HANDLER`.
 */
export type ucp_listener_params_field = $.Of<'ucp_listener_params_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_WORKER_ADDRESS_FLAG_NET_ONLY`.
 */
export type ucp_worker_address_flags_t = $.Of<'ucp_worker_address_flags_t'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_EP_PARAM_FIELD_REMOTE_ADDRESS`, `UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE`, `UCP_EP_PARAM_FIELD_ERR_HANDLER`, `UCP_EP_PARAM_FIELD_USER_DATA`, `UCP_EP_PARAM_FIELD_SOCK_ADDR`, `UCP_EP_PARAM_FIELD_FLAGS`, `UCP_EP_PARAM_FIELD_CONN_REQUEST`, `UCP_EP_PARAM_FIELD_NAME`, `UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR`.
 */
export type ucp_ep_params_field = $.Of<'ucp_ep_params_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_EP_PARAMS_FLAGS_CLIENT_SERVER`, `UCP_EP_PARAMS_FLAGS_NO_LOOPBACK`, `UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID`.
 */
export type ucp_ep_params_flags_field = $.Of<'ucp_ep_params_flags_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_EP_CLOSE_FLAG_FORCE`.
 */
export type ucp_ep_close_flags_t = $.Of<'ucp_ep_close_flags_t'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE`.
 */
export type ucp_ep_perf_param_field_t = $.Of<'ucp_ep_perf_param_field_t'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME`.
 */
export type ucp_ep_perf_attr_field_t = $.Of<'ucp_ep_perf_attr_field_t'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_MEM_MAP_PARAM_FIELD_ADDRESS`, `UCP_MEM_MAP_PARAM_FIELD_LENGTH`, `UCP_MEM_MAP_PARAM_FIELD_FLAGS`, `UCP_MEM_MAP_PARAM_FIELD_PROT`, `UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE`, `UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER`.
 */
export type ucp_mem_map_params_field = $.Of<'ucp_mem_map_params_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS`, `UCP_MEM_ADVISE_PARAM_FIELD_LENGTH`, `UCP_MEM_ADVISE_PARAM_FIELD_ADVICE`.
 */
export type ucp_mem_advise_params_field = $.Of<'ucp_mem_advise_params_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL`.
 */
export type ucp_lib_attr_field = $.Of<'ucp_lib_attr_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_ATTR_FIELD_REQUEST_SIZE`, `UCP_ATTR_FIELD_THREAD_MODE`, `UCP_ATTR_FIELD_MEMORY_TYPES`, `UCP_ATTR_FIELD_NAME`, `UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE`.
 */
export type ucp_context_attr_field = $.Of<'ucp_context_attr_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_WORKER_ATTR_FIELD_THREAD_MODE`, `UCP_WORKER_ATTR_FIELD_ADDRESS`, `UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS`, `UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER`, `UCP_WORKER_ATTR_FIELD_NAME`, `UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING`.
 */
export type ucp_worker_attr_field = $.Of<'ucp_worker_attr_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_WORKER_ADDRESS_ATTR_FIELD_UID`.
 */
export type ucp_worker_address_attr_field = $.Of<'ucp_worker_address_attr_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_LISTENER_ATTR_FIELD_SOCKADDR`.
 */
export type ucp_listener_attr_field = $.Of<'ucp_listener_attr_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR`, `UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID`.
 */
export type ucp_conn_request_attr_field = $.Of<'ucp_conn_request_attr_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_DATATYPE_CONTIG`, `UCP_DATATYPE_STRIDED`, `UCP_DATATYPE_IOV`, `UCP_DATATYPE_SGL`, `UCP_DATATYPE_GENERIC`, `UCP_DATATYPE_SHIFT`, `UCP_DATATYPE_CLASS_MASK`.
 */
export type ucp_dt_type = $.Of<'ucp_dt_type'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE`, `UCP_DATATYPE_ATTR_FIELD_BUFFER`, `UCP_DATATYPE_ATTR_FIELD_COUNT`.
 *
 * @since UCX 1.14
 */
export type ucp_datatype_attr_field = $.Of<'ucp_datatype_attr_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_AM_FLAG_WHOLE_MSG`, `UCP_AM_FLAG_PERSISTENT_DATA`.
 */
export type ucp_am_cb_flags = $.Of<'ucp_am_cb_flags'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_AM_SEND_FLAG_REPLY`, `UCP_AM_SEND_FLAG_EAGER`, `UCP_AM_SEND_FLAG_RNDV`, `UCP_AM_SEND_FLAG_COPY_HEADER`, `UCP_AM_SEND_REPLY`.
 */
export type ucp_send_am_flags = $.Of<'ucp_send_am_flags'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_CB_PARAM_FLAG_DATA`.
 */
export type ucp_cb_param_flags = $.Of<'ucp_cb_param_flags'>;

declare enum ucp_atomic_op_t$values {
  UCP_ATOMIC_OP_ADD = 0,
  UCP_ATOMIC_OP_SWAP = 1,
  UCP_ATOMIC_OP_CSWAP = 2,
  UCP_ATOMIC_OP_AND = 3,
  UCP_ATOMIC_OP_OR = 4,
  UCP_ATOMIC_OP_XOR = 5,
  UCP_ATOMIC_OP_LAST = 6,
}

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_ATOMIC_OP_ADD`, `UCP_ATOMIC_OP_SWAP`, `UCP_ATOMIC_OP_CSWAP`, `UCP_ATOMIC_OP_AND`, `UCP_ATOMIC_OP_OR`, `UCP_ATOMIC_OP_XOR`, `UCP_ATOMIC_OP_LAST`.
 */
export type ucp_atomic_op_t = $.Of<'ucp_atomic_op_t', ucp_atomic_op_t$values>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_STREAM_RECV_FLAG_WAITALL`.
 */
export type ucp_stream_recv_flags_t = $.Of<'ucp_stream_recv_flags_t'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_OP_ATTR_FIELD_REQUEST`, `UCP_OP_ATTR_FIELD_CALLBACK`, `UCP_OP_ATTR_FIELD_USER_DATA`, `UCP_OP_ATTR_FIELD_DATATYPE`, `UCP_OP_ATTR_FIELD_FLAGS`, `UCP_OP_ATTR_FIELD_REPLY_BUFFER`, `UCP_OP_ATTR_FIELD_MEMORY_TYPE`, `UCP_OP_ATTR_FIELD_RECV_INFO`, `UCP_OP_ATTR_FIELD_MEMH`, `UCP_OP_ATTR_FIELD_REMOTE_DATATYPE`, `UCP_OP_ATTR_FIELD_REMOTE`, `UCP_OP_ATTR_FIELD_REMOTE_COUNT`, `UCP_OP_ATTR_FLAG_NO_IMM_CMPL`, `UCP_OP_ATTR_FLAG_FAST_CMPL`, `UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL`, `UCP_OP_ATTR_FLAG_MULTI_SEND`.
 */
export type ucp_op_attr_t = $.Of<'ucp_op_attr_t'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_REQUEST_ATTR_FIELD_INFO_STRING`, `UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE`, `UCP_REQUEST_ATTR_FIELD_STATUS`, `UCP_REQUEST_ATTR_FIELD_MEM_TYPE`.
 */
export type ucp_req_attr_field = $.Of<'ucp_req_attr_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_AM_RECV_ATTR_FIELD_REPLY_EP`, `UCP_AM_RECV_ATTR_FLAG_DATA`, `UCP_AM_RECV_ATTR_FLAG_RNDV`.
 */
export type ucp_am_recv_attr_t = $.Of<'ucp_am_recv_attr_t'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_AM_HANDLER_PARAM_FIELD_ID`, `UCP_AM_HANDLER_PARAM_FIELD_FLAGS`, `UCP_AM_HANDLER_PARAM_FIELD_CB`, `UCP_AM_HANDLER_PARAM_FIELD_ARG`.
 */
export type ucp_am_handler_param_field = $.Of<'ucp_am_handler_param_field'>;

export type ucp_dt_iov_t = Struct<'ucp_dt_iov'>;
/** From `ucp/api/ucp.h`. */
export const ucp_dt_iov_t: RecordType<ucp_dt_iov_t, {
    /** `void *buffer` */
    buffer: Pointer | null;
    /** `size_t length` */
    length: bigint;
  }, {
    /** `void *buffer` */
    buffer?: Data;
    /** `size_t length` */
    length?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucp_dt_iov_t', () => ({
    size: 16,
    align: 8,
    fields: {
      buffer: { offset: 0, type: 'pointer' },
      length: { offset: 8, type: 'uint64' },
    },
  }));

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_DT_LOCAL_SGL_FIELD_BUFFERS`, `UCP_DT_LOCAL_SGL_FIELD_LENGTHS`, `UCP_DT_LOCAL_SGL_FIELD_MEMHS`, `UCP_DT_LOCAL_SGL_FIELD_COUNTS`, `UCP_DT_LOCAL_SGL_FIELD_STRIDES`.
 *
 * @since UCX 1.22
 */
export type ucp_dt_local_sgl_field = $.Of<'ucp_dt_local_sgl_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS`, `UCP_DT_REMOTE_SGL_FIELD_LENGTHS`, `UCP_DT_REMOTE_SGL_FIELD_RKEYS`.
 *
 * @since UCX 1.22
 */
export type ucp_dt_remote_sgl_field = $.Of<'ucp_dt_remote_sgl_field'>;

export type ucp_dt_local_sgl_t = Struct<'ucp_dt_local_sgl_t'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.22
 */
export const ucp_dt_local_sgl_t: RecordType<ucp_dt_local_sgl_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DT_LOCAL_SGL_FIELD_BUFFERS`, `UCP_DT_LOCAL_SGL_FIELD_LENGTHS`, `UCP_DT_LOCAL_SGL_FIELD_MEMHS`, `UCP_DT_LOCAL_SGL_FIELD_COUNTS`, `UCP_DT_LOCAL_SGL_FIELD_STRIDES`.
     */
    field_mask: $.Of<'ucp_dt_local_sgl_field', bigint>;
    /** `void *const *buffers` */
    buffers: Pointer | null;
    /** `const size_t *lengths` */
    lengths: Pointer | null;
    /** `const ucp_mem_h *memhs` */
    memhs: PointerTo<ucp_mem_h> | null;
    /** `const size_t *counts` */
    counts: Pointer | null;
    /** `const size_t *strides` */
    strides: Pointer | null;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DT_LOCAL_SGL_FIELD_BUFFERS`, `UCP_DT_LOCAL_SGL_FIELD_LENGTHS`, `UCP_DT_LOCAL_SGL_FIELD_MEMHS`, `UCP_DT_LOCAL_SGL_FIELD_COUNTS`, `UCP_DT_LOCAL_SGL_FIELD_STRIDES`.
     */
    field_mask?: $.Of<'ucp_dt_local_sgl_field', number | bigint>;
    /** `void *const *buffers` */
    buffers?: Data;
    /** `const size_t *lengths` */
    lengths?: Data;
    /** `const ucp_mem_h *memhs` */
    memhs?: Data;
    /** `const size_t *counts` */
    counts?: Data;
    /** `const size_t *strides` */
    strides?: Data;
  }, never, {
    buffers: 'UCP_DT_LOCAL_SGL_FIELD_BUFFERS';
    lengths: 'UCP_DT_LOCAL_SGL_FIELD_LENGTHS';
    memhs: 'UCP_DT_LOCAL_SGL_FIELD_MEMHS';
    counts: 'UCP_DT_LOCAL_SGL_FIELD_COUNTS';
    strides: 'UCP_DT_LOCAL_SGL_FIELD_STRIDES';
  }> = /* @__PURE__ */ record(library, 'ucp_dt_local_sgl_t', () => ({
    size: 48,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      buffers: { offset: 8, type: 'pointer', mask: 0x1 },
      lengths: { offset: 16, type: 'pointer', mask: 0x2 },
      memhs: { offset: 24, type: 'pointer', mask: 0x4 },
      counts: { offset: 32, type: 'pointer', mask: 0x8 },
      strides: { offset: 40, type: 'pointer', mask: 0x10 },
    },
  }));

export type ucp_dt_remote_sgl_t = Struct<'ucp_dt_remote_sgl_t'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.22
 */
export const ucp_dt_remote_sgl_t: RecordType<ucp_dt_remote_sgl_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS`, `UCP_DT_REMOTE_SGL_FIELD_LENGTHS`, `UCP_DT_REMOTE_SGL_FIELD_RKEYS`.
     */
    field_mask: $.Of<'ucp_dt_remote_sgl_field', bigint>;
    /** `const uint64_t *remote_addrs` */
    remote_addrs: Pointer | null;
    /** `const size_t *lengths` */
    lengths: Pointer | null;
    /** `const ucp_rkey_h *rkeys` */
    rkeys: PointerTo<ucp_rkey_h> | null;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS`, `UCP_DT_REMOTE_SGL_FIELD_LENGTHS`, `UCP_DT_REMOTE_SGL_FIELD_RKEYS`.
     */
    field_mask?: $.Of<'ucp_dt_remote_sgl_field', number | bigint>;
    /** `const uint64_t *remote_addrs` */
    remote_addrs?: Data;
    /** `const size_t *lengths` */
    lengths?: Data;
    /** `const ucp_rkey_h *rkeys` */
    rkeys?: Data;
  }, never, {
    remote_addrs: 'UCP_DT_REMOTE_SGL_FIELD_REMOTE_ADDRS';
    lengths: 'UCP_DT_REMOTE_SGL_FIELD_LENGTHS';
    rkeys: 'UCP_DT_REMOTE_SGL_FIELD_RKEYS';
  }> = /* @__PURE__ */ record(library, 'ucp_dt_remote_sgl_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      remote_addrs: { offset: 8, type: 'pointer', mask: 0x1 },
      lengths: { offset: 16, type: 'pointer', mask: 0x2 },
      rkeys: { offset: 24, type: 'pointer', mask: 0x4 },
    },
  }));

export type ucp_generic_dt_ops_t = Struct<'ucp_generic_dt_ops'>;
/** From `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_t: RecordType<ucp_generic_dt_ops_t, {
    /** `void *(*start_pack)(void *context, const void *buffer, size_t count)` */
    start_pack: ucp_generic_dt_ops_start_pack_fn | null;
    /** `void *(*start_unpack)(void *context, void *buffer, size_t count)` */
    start_unpack: ucp_generic_dt_ops_start_unpack_fn | null;
    /** `size_t (*packed_size)(void *state)` */
    packed_size: ucp_generic_dt_ops_packed_size_fn | null;
    /** `size_t (*pack)(void *state, size_t offset, void *dest, size_t max_length)` */
    pack: ucp_generic_dt_ops_pack_fn | null;
    /** `ucs_status_t (*unpack)(void *state, size_t offset, const void *src, size_t length)` */
    unpack: ucp_generic_dt_ops_unpack_fn | null;
    /** `void (*finish)(void *state)` */
    finish: ucp_generic_dt_ops_finish_fn | null;
  }, {
    /** `void *(*start_pack)(void *context, const void *buffer, size_t count)` */
    start_pack?: ucp_generic_dt_ops_start_pack_fn | null;
    /** `void *(*start_unpack)(void *context, void *buffer, size_t count)` */
    start_unpack?: ucp_generic_dt_ops_start_unpack_fn | null;
    /** `size_t (*packed_size)(void *state)` */
    packed_size?: ucp_generic_dt_ops_packed_size_fn | null;
    /** `size_t (*pack)(void *state, size_t offset, void *dest, size_t max_length)` */
    pack?: ucp_generic_dt_ops_pack_fn | null;
    /** `ucs_status_t (*unpack)(void *state, size_t offset, const void *src, size_t length)` */
    unpack?: ucp_generic_dt_ops_unpack_fn | null;
    /** `void (*finish)(void *state)` */
    finish?: ucp_generic_dt_ops_finish_fn | null;
  }> = /* @__PURE__ */ record(library, 'ucp_generic_dt_ops_t', () => ({
    size: 48,
    align: 8,
    fields: {
      start_pack: { offset: 0, type: 'pointer' },
      start_unpack: { offset: 8, type: 'pointer' },
      packed_size: { offset: 16, type: 'pointer' },
      pack: { offset: 24, type: 'pointer' },
      unpack: { offset: 32, type: 'pointer' },
      finish: { offset: 40, type: 'pointer' },
    },
  }));

export type ucp_generic_dt_ops_start_pack_fn = Handle<'ucp_generic_dt_ops_start_pack_fn'>;
/** `void *(*start_pack)(void *context, const void *buffer, size_t count)`, from `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_start_pack_fn: CallbackType<
    ucp_generic_dt_ops_start_pack_fn,
    (context: Pointer | null, buffer: Pointer | null, count: number) => Data,
    ($pointer: ucp_generic_dt_ops_start_pack_fn, context: Data, buffer: Data, count: number | bigint) => Pointer | null
  > = /* @__PURE__ */ callback(library, 'ucp_generic_dt_ops_start_pack_fn', {
    result: 'void *',
    parameters: ['void *', 'void *', 'size_t'],
  });

export type ucp_generic_dt_ops_start_unpack_fn = Handle<'ucp_generic_dt_ops_start_unpack_fn'>;
/** `void *(*start_unpack)(void *context, void *buffer, size_t count)`, from `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_start_unpack_fn: CallbackType<
    ucp_generic_dt_ops_start_unpack_fn,
    (context: Pointer | null, buffer: Pointer | null, count: number) => Data,
    ($pointer: ucp_generic_dt_ops_start_unpack_fn, context: Data, buffer: Data, count: number | bigint) => Pointer | null
  > = /* @__PURE__ */ callback(library, 'ucp_generic_dt_ops_start_unpack_fn', {
    result: 'void *',
    parameters: ['void *', 'void *', 'size_t'],
  });

export type ucp_generic_dt_ops_packed_size_fn = Handle<'ucp_generic_dt_ops_packed_size_fn'>;
/** `size_t (*packed_size)(void *state)`, from `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_packed_size_fn: CallbackType<
    ucp_generic_dt_ops_packed_size_fn,
    (state: Pointer | null) => number | bigint,
    ($pointer: ucp_generic_dt_ops_packed_size_fn, state: Data) => number
  > = /* @__PURE__ */ callback(library, 'ucp_generic_dt_ops_packed_size_fn', {
    result: 'size_t',
    parameters: ['void *'],
  });

export type ucp_generic_dt_ops_pack_fn = Handle<'ucp_generic_dt_ops_pack_fn'>;
/** `size_t (*pack)(void *state, size_t offset, void *dest, size_t max_length)`, from `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_pack_fn: CallbackType<
    ucp_generic_dt_ops_pack_fn,
    (state: Pointer | null, offset: number, dest: Pointer | null, max_length: number) => number | bigint,
    ($pointer: ucp_generic_dt_ops_pack_fn, state: Data, offset: number | bigint, dest: Data, max_length: number | bigint) => number
  > = /* @__PURE__ */ callback(library, 'ucp_generic_dt_ops_pack_fn', {
    result: 'size_t',
    parameters: ['void *', 'size_t', 'void *', 'size_t'],
  });

export type ucp_generic_dt_ops_unpack_fn = Handle<'ucp_generic_dt_ops_unpack_fn'>;
/** `ucs_status_t (*unpack)(void *state, size_t offset, const void *src, size_t length)`, from `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_unpack_fn: CallbackType<
    ucp_generic_dt_ops_unpack_fn,
    (state: Pointer | null, offset: number, src: Pointer | null, length: number) => ucs_status_t,
    ($pointer: ucp_generic_dt_ops_unpack_fn, state: Data, offset: number | bigint, src: Data, length: number | bigint) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'ucp_generic_dt_ops_unpack_fn', {
    result: 'int8',
    parameters: ['void *', 'size_t', 'void *', 'size_t'],
  });

export type ucp_generic_dt_ops_finish_fn = Handle<'ucp_generic_dt_ops_finish_fn'>;
/** `void (*finish)(void *state)`, from `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_finish_fn: CallbackType<
    ucp_generic_dt_ops_finish_fn,
    (state: Pointer | null) => void,
    ($pointer: ucp_generic_dt_ops_finish_fn, state: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucp_generic_dt_ops_finish_fn', {
    result: 'void',
    parameters: ['void *'],
  });

export type ucp_datatype_attr_t = Struct<'ucp_datatype_attr'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export const ucp_datatype_attr_t: RecordType<ucp_datatype_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE`, `UCP_DATATYPE_ATTR_FIELD_BUFFER`, `UCP_DATATYPE_ATTR_FIELD_COUNT`.
     */
    field_mask: $.Of<'ucp_datatype_attr_field', bigint>;
    /** `size_t packed_size` */
    packed_size: bigint;
    /** `const void *buffer` */
    buffer: Pointer | null;
    /** `size_t count` */
    count: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE`, `UCP_DATATYPE_ATTR_FIELD_BUFFER`, `UCP_DATATYPE_ATTR_FIELD_COUNT`.
     */
    field_mask?: $.Of<'ucp_datatype_attr_field', number | bigint>;
    /** `size_t packed_size` */
    packed_size?: number | bigint;
    /** `const void *buffer` */
    buffer?: Data;
    /** `size_t count` */
    count?: number | bigint;
  }, never, {
    packed_size: 'UCP_DATATYPE_ATTR_FIELD_PACKED_SIZE';
    buffer: 'UCP_DATATYPE_ATTR_FIELD_BUFFER';
    count: 'UCP_DATATYPE_ATTR_FIELD_COUNT';
  }> = /* @__PURE__ */ record(library, 'ucp_datatype_attr_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      packed_size: { offset: 8, type: 'uint64', mask: 0x1 },
      buffer: { offset: 16, type: 'pointer', mask: 0x2 },
      count: { offset: 24, type: 'uint64', mask: 0x4 },
    },
  }));

export type ucp_params_t = Struct<'ucp_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_params_t: RecordType<ucp_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_PARAM_FIELD_FEATURES`, `UCP_PARAM_FIELD_REQUEST_SIZE`, `UCP_PARAM_FIELD_REQUEST_INIT`, `UCP_PARAM_FIELD_REQUEST_CLEANUP`, `UCP_PARAM_FIELD_TAG_SENDER_MASK`, `UCP_PARAM_FIELD_MT_WORKERS_SHARED`, `UCP_PARAM_FIELD_ESTIMATED_NUM_EPS`, `UCP_PARAM_FIELD_ESTIMATED_NUM_PPN`, `UCP_PARAM_FIELD_NAME`, `UCP_PARAM_FIELD_NODE_LOCAL_ID`.
     */
    field_mask: $.Of<'ucp_params_field', bigint>;
    /**
     * `uint64_t features`
     *
     * Constants: `UCP_FEATURE_TAG`, `UCP_FEATURE_RMA`, `UCP_FEATURE_AMO32`, `UCP_FEATURE_AMO64`, `UCP_FEATURE_WAKEUP`, `UCP_FEATURE_STREAM`, `UCP_FEATURE_AM`, `UCP_FEATURE_EXPORTED_MEMH`, `UCP_FEATURE_DEVICE`.
     */
    features: $.Of<'ucp_feature', bigint>;
    /** `size_t request_size` */
    request_size: bigint;
    /** `ucp_request_init_callback_t request_init`, which is `void (*ucp_request_init_callback_t)(void *request)` */
    request_init: ucp_request_init_callback_t | null;
    /** `ucp_request_cleanup_callback_t request_cleanup`, which is `void (*ucp_request_cleanup_callback_t)(void *request)` */
    request_cleanup: ucp_request_cleanup_callback_t | null;
    /** `uint64_t tag_sender_mask` */
    tag_sender_mask: bigint;
    /** `int mt_workers_shared` */
    mt_workers_shared: number;
    /** `size_t estimated_num_eps` */
    estimated_num_eps: bigint;
    /** `size_t estimated_num_ppn` */
    estimated_num_ppn: bigint;
    /** `const char *name` */
    name: string | null;
    /**
     * `size_t node_local_id`
     *
     * @since UCX 1.20
     */
    node_local_id: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_PARAM_FIELD_FEATURES`, `UCP_PARAM_FIELD_REQUEST_SIZE`, `UCP_PARAM_FIELD_REQUEST_INIT`, `UCP_PARAM_FIELD_REQUEST_CLEANUP`, `UCP_PARAM_FIELD_TAG_SENDER_MASK`, `UCP_PARAM_FIELD_MT_WORKERS_SHARED`, `UCP_PARAM_FIELD_ESTIMATED_NUM_EPS`, `UCP_PARAM_FIELD_ESTIMATED_NUM_PPN`, `UCP_PARAM_FIELD_NAME`, `UCP_PARAM_FIELD_NODE_LOCAL_ID`.
     */
    field_mask?: $.Of<'ucp_params_field', number | bigint>;
    /**
     * `uint64_t features`
     *
     * Constants: `UCP_FEATURE_TAG`, `UCP_FEATURE_RMA`, `UCP_FEATURE_AMO32`, `UCP_FEATURE_AMO64`, `UCP_FEATURE_WAKEUP`, `UCP_FEATURE_STREAM`, `UCP_FEATURE_AM`, `UCP_FEATURE_EXPORTED_MEMH`, `UCP_FEATURE_DEVICE`.
     */
    features?: $.Of<'ucp_feature', number | bigint>;
    /** `size_t request_size` */
    request_size?: number | bigint;
    /** `ucp_request_init_callback_t request_init`, which is `void (*ucp_request_init_callback_t)(void *request)` */
    request_init?: ucp_request_init_callback_t | null;
    /** `ucp_request_cleanup_callback_t request_cleanup`, which is `void (*ucp_request_cleanup_callback_t)(void *request)` */
    request_cleanup?: ucp_request_cleanup_callback_t | null;
    /** `uint64_t tag_sender_mask` */
    tag_sender_mask?: number | bigint;
    /** `int mt_workers_shared` */
    mt_workers_shared?: number;
    /** `size_t estimated_num_eps` */
    estimated_num_eps?: number | bigint;
    /** `size_t estimated_num_ppn` */
    estimated_num_ppn?: number | bigint;
    /** `const char *name` */
    name?: string | Data;
    /**
     * `size_t node_local_id`
     *
     * @since UCX 1.20
     */
    node_local_id?: number | bigint;
  }, never, {
    features: 'UCP_PARAM_FIELD_FEATURES';
    request_size: 'UCP_PARAM_FIELD_REQUEST_SIZE';
    request_init: 'UCP_PARAM_FIELD_REQUEST_INIT';
    request_cleanup: 'UCP_PARAM_FIELD_REQUEST_CLEANUP';
    tag_sender_mask: 'UCP_PARAM_FIELD_TAG_SENDER_MASK';
    mt_workers_shared: 'UCP_PARAM_FIELD_MT_WORKERS_SHARED';
    estimated_num_eps: 'UCP_PARAM_FIELD_ESTIMATED_NUM_EPS';
    estimated_num_ppn: 'UCP_PARAM_FIELD_ESTIMATED_NUM_PPN';
    name: 'UCP_PARAM_FIELD_NAME';
    node_local_id: 'UCP_PARAM_FIELD_NODE_LOCAL_ID';
  }> = /* @__PURE__ */ record(library, 'ucp_params_t', () => ({
    size: 88,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      features: { offset: 8, type: 'uint64', mask: 0x1 },
      request_size: { offset: 16, type: 'uint64', mask: 0x2 },
      request_init: { offset: 24, type: 'pointer', mask: 0x4 },
      request_cleanup: { offset: 32, type: 'pointer', mask: 0x8 },
      tag_sender_mask: { offset: 40, type: 'uint64', mask: 0x10 },
      mt_workers_shared: { offset: 48, type: 'int32', mask: 0x20 },
      estimated_num_eps: { offset: 56, type: 'uint64', mask: 0x40 },
      estimated_num_ppn: { offset: 64, type: 'uint64', mask: 0x80 },
      name: { offset: 72, type: 'string', mask: 0x100 },
      node_local_id: { offset: 80, type: 'uint64', mask: 0x200 },
    },
  }));

export type ucp_lib_attr_t = Struct<'ucp_lib_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_lib_attr_t: RecordType<ucp_lib_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL`.
     */
    field_mask: $.Of<'ucp_lib_attr_field', bigint>;
    /**
     * `ucs_thread_mode_t max_thread_level`
     *
     * Values: `UCS_THREAD_MODE_SINGLE`, `UCS_THREAD_MODE_SERIALIZED`, `UCS_THREAD_MODE_MULTI`, `UCS_THREAD_MODE_LAST`.
     */
    max_thread_level: ucs_thread_mode_t;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL`.
     */
    field_mask?: $.Of<'ucp_lib_attr_field', number | bigint>;
    /**
     * `ucs_thread_mode_t max_thread_level`
     *
     * Values: `UCS_THREAD_MODE_SINGLE`, `UCS_THREAD_MODE_SERIALIZED`, `UCS_THREAD_MODE_MULTI`, `UCS_THREAD_MODE_LAST`.
     */
    max_thread_level?: ucs_thread_mode_t;
  }, never, {
    max_thread_level: 'UCP_LIB_ATTR_FIELD_MAX_THREAD_LEVEL';
  }> = /* @__PURE__ */ record(library, 'ucp_lib_attr_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      max_thread_level: { offset: 8, type: 'uint32', mask: 0x1 },
    },
  }));

export type ucp_context_attr_t = Struct<'ucp_context_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_context_attr_t: RecordType<ucp_context_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_ATTR_FIELD_REQUEST_SIZE`, `UCP_ATTR_FIELD_THREAD_MODE`, `UCP_ATTR_FIELD_MEMORY_TYPES`, `UCP_ATTR_FIELD_NAME`, `UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE`.
     */
    field_mask: $.Of<'ucp_context_attr_field', bigint>;
    /** `size_t request_size` */
    request_size: bigint;
    /**
     * `ucs_thread_mode_t thread_mode`
     *
     * Values: `UCS_THREAD_MODE_SINGLE`, `UCS_THREAD_MODE_SERIALIZED`, `UCS_THREAD_MODE_MULTI`, `UCS_THREAD_MODE_LAST`.
     */
    thread_mode: ucs_thread_mode_t;
    /**
     * `uint64_t memory_types`
     *
     * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
     */
    memory_types: $.Of<'bits of ucp_context_attr_t.memory_types', bigint>;
    /** `char name[32]` */
    name: string;
    /**
     * `size_t device_counter_size`
     *
     * @since UCX 1.20
     */
    device_counter_size: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_ATTR_FIELD_REQUEST_SIZE`, `UCP_ATTR_FIELD_THREAD_MODE`, `UCP_ATTR_FIELD_MEMORY_TYPES`, `UCP_ATTR_FIELD_NAME`, `UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE`.
     */
    field_mask?: $.Of<'ucp_context_attr_field', number | bigint>;
    /** `size_t request_size` */
    request_size?: number | bigint;
    /**
     * `ucs_thread_mode_t thread_mode`
     *
     * Values: `UCS_THREAD_MODE_SINGLE`, `UCS_THREAD_MODE_SERIALIZED`, `UCS_THREAD_MODE_MULTI`, `UCS_THREAD_MODE_LAST`.
     */
    thread_mode?: ucs_thread_mode_t;
    /**
     * `uint64_t memory_types`
     *
     * One bit at the position of each of: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`.
     */
    memory_types?: $.Of<'bits of ucp_context_attr_t.memory_types', number | bigint>;
    /** `char name[32]` */
    name?: string | ArrayBufferView;
    /**
     * `size_t device_counter_size`
     *
     * @since UCX 1.20
     */
    device_counter_size?: number | bigint;
  }, never, {
    request_size: 'UCP_ATTR_FIELD_REQUEST_SIZE';
    thread_mode: 'UCP_ATTR_FIELD_THREAD_MODE';
    memory_types: 'UCP_ATTR_FIELD_MEMORY_TYPES';
    name: 'UCP_ATTR_FIELD_NAME';
    device_counter_size: 'UCP_ATTR_FIELD_DEVICE_COUNTER_SIZE';
  }> = /* @__PURE__ */ record(library, 'ucp_context_attr_t', () => ({
    size: 72,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      request_size: { offset: 8, type: 'uint64', mask: 0x1 },
      thread_mode: { offset: 16, type: 'uint32', mask: 0x2 },
      memory_types: { offset: 24, type: 'uint64', mask: 0x4 },
      name: { offset: 32, type: { element: 'char', length: 32 }, mask: 0x8 },
      device_counter_size: { offset: 64, type: 'uint64', mask: 0x10 },
    },
  }));

export type ucp_worker_attr_t = Struct<'ucp_worker_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_worker_attr_t: RecordType<ucp_worker_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_WORKER_ATTR_FIELD_THREAD_MODE`, `UCP_WORKER_ATTR_FIELD_ADDRESS`, `UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS`, `UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER`, `UCP_WORKER_ATTR_FIELD_NAME`, `UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING`.
     */
    field_mask: $.Of<'ucp_worker_attr_field', bigint>;
    /**
     * `ucs_thread_mode_t thread_mode`
     *
     * Values: `UCS_THREAD_MODE_SINGLE`, `UCS_THREAD_MODE_SERIALIZED`, `UCS_THREAD_MODE_MULTI`, `UCS_THREAD_MODE_LAST`.
     */
    thread_mode: ucs_thread_mode_t;
    /**
     * `uint32_t address_flags`
     *
     * Constants: `UCP_WORKER_ADDRESS_FLAG_NET_ONLY`.
     */
    address_flags: $.Of<'ucp_worker_address_flags_t'>;
    /** `ucp_address_t *address` */
    address: PointerTo<ucp_address_t> | null;
    /** `size_t address_length` */
    address_length: bigint;
    /** `size_t max_am_header` */
    max_am_header: bigint;
    /** `char name[32]` */
    name: string;
    /** `size_t max_debug_string` */
    max_debug_string: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_WORKER_ATTR_FIELD_THREAD_MODE`, `UCP_WORKER_ATTR_FIELD_ADDRESS`, `UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS`, `UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER`, `UCP_WORKER_ATTR_FIELD_NAME`, `UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING`.
     */
    field_mask?: $.Of<'ucp_worker_attr_field', number | bigint>;
    /**
     * `ucs_thread_mode_t thread_mode`
     *
     * Values: `UCS_THREAD_MODE_SINGLE`, `UCS_THREAD_MODE_SERIALIZED`, `UCS_THREAD_MODE_MULTI`, `UCS_THREAD_MODE_LAST`.
     */
    thread_mode?: ucs_thread_mode_t;
    /**
     * `uint32_t address_flags`
     *
     * Constants: `UCP_WORKER_ADDRESS_FLAG_NET_ONLY`.
     */
    address_flags?: $.Of<'ucp_worker_address_flags_t'>;
    /** `ucp_address_t *address` */
    address?: Ref<ucp_address_t>;
    /** `size_t address_length` */
    address_length?: number | bigint;
    /** `size_t max_am_header` */
    max_am_header?: number | bigint;
    /** `char name[32]` */
    name?: string | ArrayBufferView;
    /** `size_t max_debug_string` */
    max_debug_string?: number | bigint;
  }, never, {
    thread_mode: 'UCP_WORKER_ATTR_FIELD_THREAD_MODE';
    address_flags: 'UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS';
    address: 'UCP_WORKER_ATTR_FIELD_ADDRESS';
    address_length: 'UCP_WORKER_ATTR_FIELD_ADDRESS';
    max_am_header: 'UCP_WORKER_ATTR_FIELD_MAX_AM_HEADER';
    name: 'UCP_WORKER_ATTR_FIELD_NAME';
    max_debug_string: 'UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING';
  }> = /* @__PURE__ */ record(library, 'ucp_worker_attr_t', () => ({
    size: 80,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      thread_mode: { offset: 8, type: 'uint32', mask: 0x1 },
      address_flags: { offset: 12, type: 'uint32', mask: 0x4 },
      address: { offset: 16, type: 'pointer', mask: 0x2 },
      address_length: { offset: 24, type: 'uint64', mask: 0x2 },
      max_am_header: { offset: 32, type: 'uint64', mask: 0x8 },
      name: { offset: 40, type: { element: 'char', length: 32 }, mask: 0x10 },
      max_debug_string: { offset: 72, type: 'uint64', mask: 0x20 },
    },
  }));

export type ucp_rkey_compare_params_t = Struct<'ucp_rkey_compare_params'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.16
 */
export const ucp_rkey_compare_params_t: RecordType<ucp_rkey_compare_params_t, {
    /** `uint64_t field_mask` */
    field_mask: bigint;
  }, {
    /** `uint64_t field_mask` */
    field_mask?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucp_rkey_compare_params_t', () => ({
    size: 8,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
    },
  }));

export type ucp_worker_params_t = Struct<'ucp_worker_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_worker_params_t: RecordType<ucp_worker_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_WORKER_PARAM_FIELD_THREAD_MODE`, `UCP_WORKER_PARAM_FIELD_CPU_MASK`, `UCP_WORKER_PARAM_FIELD_EVENTS`, `UCP_WORKER_PARAM_FIELD_USER_DATA`, `UCP_WORKER_PARAM_FIELD_EVENT_FD`, `UCP_WORKER_PARAM_FIELD_FLAGS`, `UCP_WORKER_PARAM_FIELD_NAME`, `UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT`, `UCP_WORKER_PARAM_FIELD_CLIENT_ID`.
     */
    field_mask: $.Of<'ucp_worker_params_field', bigint>;
    /**
     * `ucs_thread_mode_t thread_mode`
     *
     * Values: `UCS_THREAD_MODE_SINGLE`, `UCS_THREAD_MODE_SERIALIZED`, `UCS_THREAD_MODE_MULTI`, `UCS_THREAD_MODE_LAST`.
     */
    thread_mode: ucs_thread_mode_t;
    /** `ucs_cpu_set_t cpu_mask` */
    cpu_mask: FieldsOf<typeof ucs_cpu_set_t>;
    /**
     * `unsigned int events`
     *
     * Constants: `UCP_WAKEUP_RMA`, `UCP_WAKEUP_AMO`, `UCP_WAKEUP_TAG_SEND`, `UCP_WAKEUP_TAG_RECV`, `UCP_WAKEUP_TX`, `UCP_WAKEUP_RX`, `UCP_WAKEUP_EDGE`.
     */
    events: $.Of<'ucp_wakeup_event_t'>;
    /** `void *user_data` */
    user_data: Pointer | null;
    /** `int event_fd` */
    event_fd: number;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK`.
     */
    flags: $.Of<'ucp_worker_flags_t', bigint>;
    /** `const char *name` */
    name: string | null;
    /** `size_t am_alignment` */
    am_alignment: bigint;
    /** `uint64_t client_id` */
    client_id: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_WORKER_PARAM_FIELD_THREAD_MODE`, `UCP_WORKER_PARAM_FIELD_CPU_MASK`, `UCP_WORKER_PARAM_FIELD_EVENTS`, `UCP_WORKER_PARAM_FIELD_USER_DATA`, `UCP_WORKER_PARAM_FIELD_EVENT_FD`, `UCP_WORKER_PARAM_FIELD_FLAGS`, `UCP_WORKER_PARAM_FIELD_NAME`, `UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT`, `UCP_WORKER_PARAM_FIELD_CLIENT_ID`.
     */
    field_mask?: $.Of<'ucp_worker_params_field', number | bigint>;
    /**
     * `ucs_thread_mode_t thread_mode`
     *
     * Values: `UCS_THREAD_MODE_SINGLE`, `UCS_THREAD_MODE_SERIALIZED`, `UCS_THREAD_MODE_MULTI`, `UCS_THREAD_MODE_LAST`.
     */
    thread_mode?: ucs_thread_mode_t;
    /** `ucs_cpu_set_t cpu_mask` */
    cpu_mask?: InitOf<typeof ucs_cpu_set_t> | ucs_cpu_set_t;
    /**
     * `unsigned int events`
     *
     * Constants: `UCP_WAKEUP_RMA`, `UCP_WAKEUP_AMO`, `UCP_WAKEUP_TAG_SEND`, `UCP_WAKEUP_TAG_RECV`, `UCP_WAKEUP_TX`, `UCP_WAKEUP_RX`, `UCP_WAKEUP_EDGE`.
     */
    events?: $.Of<'ucp_wakeup_event_t'>;
    /** `void *user_data` */
    user_data?: Data;
    /** `int event_fd` */
    event_fd?: number;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK`.
     */
    flags?: $.Of<'ucp_worker_flags_t', number | bigint>;
    /** `const char *name` */
    name?: string | Data;
    /** `size_t am_alignment` */
    am_alignment?: number | bigint;
    /** `uint64_t client_id` */
    client_id?: number | bigint;
  }, never, {
    thread_mode: 'UCP_WORKER_PARAM_FIELD_THREAD_MODE';
    cpu_mask: 'UCP_WORKER_PARAM_FIELD_CPU_MASK';
    events: 'UCP_WORKER_PARAM_FIELD_EVENTS';
    user_data: 'UCP_WORKER_PARAM_FIELD_USER_DATA';
    event_fd: 'UCP_WORKER_PARAM_FIELD_EVENT_FD';
    flags: 'UCP_WORKER_PARAM_FIELD_FLAGS';
    name: 'UCP_WORKER_PARAM_FIELD_NAME';
    am_alignment: 'UCP_WORKER_PARAM_FIELD_AM_ALIGNMENT';
    client_id: 'UCP_WORKER_PARAM_FIELD_CLIENT_ID';
  }> = /* @__PURE__ */ record(library, 'ucp_worker_params_t', () => ({
    size: 200,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      thread_mode: { offset: 8, type: 'uint32', mask: 0x1 },
      cpu_mask: { offset: 16, type: ucs_cpu_set_t, mask: 0x2 },
      events: { offset: 144, type: 'uint32', mask: 0x4 },
      user_data: { offset: 152, type: 'pointer', mask: 0x8 },
      event_fd: { offset: 160, type: 'int32', mask: 0x10 },
      flags: { offset: 168, type: 'uint64', mask: 0x20 },
      name: { offset: 176, type: 'string', mask: 0x40 },
      am_alignment: { offset: 184, type: 'uint64', mask: 0x80 },
      client_id: { offset: 192, type: 'uint64', mask: 0x100 },
    },
  }));

export type ucp_worker_address_attr_t = Struct<'ucp_worker_address_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_worker_address_attr_t: RecordType<ucp_worker_address_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_WORKER_ADDRESS_ATTR_FIELD_UID`.
     */
    field_mask: $.Of<'ucp_worker_address_attr_field', bigint>;
    /** `uint64_t worker_uid` */
    worker_uid: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_WORKER_ADDRESS_ATTR_FIELD_UID`.
     */
    field_mask?: $.Of<'ucp_worker_address_attr_field', number | bigint>;
    /** `uint64_t worker_uid` */
    worker_uid?: number | bigint;
  }, never, {
    worker_uid: 'UCP_WORKER_ADDRESS_ATTR_FIELD_UID';
  }> = /* @__PURE__ */ record(library, 'ucp_worker_address_attr_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      worker_uid: { offset: 8, type: 'uint64', mask: 0x1 },
    },
  }));

export type ucp_ep_evaluate_perf_param_t = Struct<'ucp_ep_evaluate_perf_param_t'>;
/** From `ucp/api/ucp.h`. */
export const ucp_ep_evaluate_perf_param_t: RecordType<ucp_ep_evaluate_perf_param_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE`.
     */
    field_mask: $.Of<'ucp_ep_perf_param_field_t', bigint>;
    /** `size_t message_size` */
    message_size: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE`.
     */
    field_mask?: $.Of<'ucp_ep_perf_param_field_t', number | bigint>;
    /** `size_t message_size` */
    message_size?: number | bigint;
  }, never, {
    message_size: 'UCP_EP_PERF_PARAM_FIELD_MESSAGE_SIZE';
  }> = /* @__PURE__ */ record(library, 'ucp_ep_evaluate_perf_param_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      message_size: { offset: 8, type: 'uint64', mask: 0x1 },
    },
  }));

export type ucp_ep_evaluate_perf_attr_t = Struct<'ucp_ep_evaluate_perf_attr_t'>;
/** From `ucp/api/ucp.h`. */
export const ucp_ep_evaluate_perf_attr_t: RecordType<ucp_ep_evaluate_perf_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME`.
     */
    field_mask: $.Of<'ucp_ep_perf_attr_field_t', bigint>;
    /** `double estimated_time` */
    estimated_time: number;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME`.
     */
    field_mask?: $.Of<'ucp_ep_perf_attr_field_t', number | bigint>;
    /** `double estimated_time` */
    estimated_time?: number;
  }, never, {
    estimated_time: 'UCP_EP_PERF_ATTR_FIELD_ESTIMATED_TIME';
  }> = /* @__PURE__ */ record(library, 'ucp_ep_evaluate_perf_attr_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      estimated_time: { offset: 8, type: 'double', mask: 0x1 },
    },
  }));

export type ucp_listener_attr_t = Struct<'ucp_listener_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_listener_attr_t: RecordType<ucp_listener_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_LISTENER_ATTR_FIELD_SOCKADDR`.
     */
    field_mask: $.Of<'ucp_listener_attr_field', bigint>;
    /** `struct sockaddr_storage sockaddr` */
    sockaddr: Buffer;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_LISTENER_ATTR_FIELD_SOCKADDR`.
     */
    field_mask?: $.Of<'ucp_listener_attr_field', number | bigint>;
    /** `struct sockaddr_storage sockaddr` */
    sockaddr?: ReadonlyArray<number> | ArrayBufferView;
  }, never, {
    sockaddr: 'UCP_LISTENER_ATTR_FIELD_SOCKADDR';
  }> = /* @__PURE__ */ record(library, 'ucp_listener_attr_t', () => ({
    size: 136,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      sockaddr: { offset: 8, type: { element: 'uint8', length: 128 }, mask: 0x1 },
    },
  }));

export type ucp_conn_request_attr_t = Struct<'ucp_conn_request_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_conn_request_attr_t: RecordType<ucp_conn_request_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR`, `UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID`.
     */
    field_mask: $.Of<'ucp_conn_request_attr_field', bigint>;
    /** `struct sockaddr_storage client_address` */
    client_address: Buffer;
    /** `uint64_t client_id` */
    client_id: bigint;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR`, `UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID`.
     */
    field_mask?: $.Of<'ucp_conn_request_attr_field', number | bigint>;
    /** `struct sockaddr_storage client_address` */
    client_address?: ReadonlyArray<number> | ArrayBufferView;
    /** `uint64_t client_id` */
    client_id?: number | bigint;
  }, never, {
    client_address: 'UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR';
    client_id: 'UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ID';
  }> = /* @__PURE__ */ record(library, 'ucp_conn_request_attr_t', () => ({
    size: 144,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      client_address: { offset: 8, type: { element: 'uint8', length: 128 }, mask: 0x1 },
      client_id: { offset: 136, type: 'uint64', mask: 0x2 },
    },
  }));

export type ucp_listener_params_t = Struct<'ucp_listener_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_listener_params_t: RecordType<ucp_listener_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_LISTENER_PARAM_FIELD_SOCK_ADDR`, `UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER`, `UCP_LISTENER_PARAM_FIELD_CONN_HANDLER`.
     */
    field_mask: $.Of<'ucp_listener_params_field', bigint>;
    /** `ucs_sock_addr_t sockaddr` */
    sockaddr: FieldsOf<typeof ucs_sock_addr_t>;
    /** `ucp_listener_accept_handler_t accept_handler` */
    accept_handler: FieldsOf<typeof ucp_listener_accept_handler_t>;
    /** `ucp_listener_conn_handler_t conn_handler` */
    conn_handler: FieldsOf<typeof ucp_listener_conn_handler_t>;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_LISTENER_PARAM_FIELD_SOCK_ADDR`, `UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER`, `UCP_LISTENER_PARAM_FIELD_CONN_HANDLER`.
     */
    field_mask?: $.Of<'ucp_listener_params_field', number | bigint>;
    /** `ucs_sock_addr_t sockaddr` */
    sockaddr?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
    /** `ucp_listener_accept_handler_t accept_handler` */
    accept_handler?: InitOf<typeof ucp_listener_accept_handler_t> | ucp_listener_accept_handler_t;
    /** `ucp_listener_conn_handler_t conn_handler` */
    conn_handler?: InitOf<typeof ucp_listener_conn_handler_t> | ucp_listener_conn_handler_t;
  }, never, {
    sockaddr: 'UCP_LISTENER_PARAM_FIELD_SOCK_ADDR';
    accept_handler: 'UCP_LISTENER_PARAM_FIELD_ACCEPT_HANDLER';
    conn_handler: 'UCP_LISTENER_PARAM_FIELD_CONN_HANDLER';
  }> = /* @__PURE__ */ record(library, 'ucp_listener_params_t', () => ({
    size: 56,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      sockaddr: { offset: 8, type: ucs_sock_addr_t, mask: 0x1 },
      accept_handler: { offset: 24, type: ucp_listener_accept_handler_t, mask: 0x2 },
      conn_handler: { offset: 40, type: ucp_listener_conn_handler_t, mask: 0x4 },
    },
  }));

export type ucp_stream_poll_ep_t = Struct<'ucp_stream_poll_ep'>;
/** From `ucp/api/ucp.h`. */
export const ucp_stream_poll_ep_t: RecordType<ucp_stream_poll_ep_t, {
    /** `ucp_ep_h ep` */
    ep: ucp_ep_h | null;
    /** `void *user_data` */
    user_data: Pointer | null;
    /** `unsigned int flags` */
    flags: number;
    /** `uint8_t reserved[16]` */
    reserved: Buffer;
  }, {
    /** `ucp_ep_h ep` */
    ep?: ucp_ep_h | null;
    /** `void *user_data` */
    user_data?: Data;
    /** `unsigned int flags` */
    flags?: number;
    /** `uint8_t reserved[16]` */
    reserved?: ReadonlyArray<number> | ArrayBufferView;
  }> = /* @__PURE__ */ record(library, 'ucp_stream_poll_ep_t', () => ({
    size: 40,
    align: 8,
    fields: {
      ep: { offset: 0, type: 'pointer' },
      user_data: { offset: 8, type: 'pointer' },
      flags: { offset: 16, type: 'uint32' },
      reserved: { offset: 20, type: { element: 'uint8', length: 16 } },
    },
  }));

export type ucp_mem_map_params_t = Struct<'ucp_mem_map_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_mem_map_params_t: RecordType<ucp_mem_map_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_MEM_MAP_PARAM_FIELD_ADDRESS`, `UCP_MEM_MAP_PARAM_FIELD_LENGTH`, `UCP_MEM_MAP_PARAM_FIELD_FLAGS`, `UCP_MEM_MAP_PARAM_FIELD_PROT`, `UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE`, `UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER`.
     */
    field_mask: $.Of<'ucp_mem_map_params_field', bigint>;
    /** `void *address` */
    address: Pointer | null;
    /** `size_t length` */
    length: bigint;
    /**
     * `unsigned int flags`
     *
     * Flags: `UCP_MEM_MAP_NONBLOCK`, `UCP_MEM_MAP_ALLOCATE`, `UCP_MEM_MAP_FIXED`, `UCP_MEM_MAP_SYMMETRIC_RKEY`, `UCP_MEM_MAP_LOCK`.
     */
    flags: $.Of<'UCP_MEM_MAP_NONBLOCK'>;
    /**
     * `unsigned int prot`
     *
     * Flags: `UCP_MEM_MAP_PROT_LOCAL_READ`, `UCP_MEM_MAP_PROT_LOCAL_WRITE`, `UCP_MEM_MAP_PROT_REMOTE_READ`, `UCP_MEM_MAP_PROT_REMOTE_WRITE`.
     */
    prot: $.Of<'UCP_MEM_MAP_PROT_LOCAL_READ'>;
    /**
     * `ucs_memory_type_t memory_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    memory_type: ucs_memory_type_t;
    /**
     * `const void *exported_memh_buffer`
     *
     * @since UCX 1.14
     */
    exported_memh_buffer: Pointer | null;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_MEM_MAP_PARAM_FIELD_ADDRESS`, `UCP_MEM_MAP_PARAM_FIELD_LENGTH`, `UCP_MEM_MAP_PARAM_FIELD_FLAGS`, `UCP_MEM_MAP_PARAM_FIELD_PROT`, `UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE`, `UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER`.
     */
    field_mask?: $.Of<'ucp_mem_map_params_field', number | bigint>;
    /** `void *address` */
    address?: Data;
    /** `size_t length` */
    length?: number | bigint;
    /**
     * `unsigned int flags`
     *
     * Flags: `UCP_MEM_MAP_NONBLOCK`, `UCP_MEM_MAP_ALLOCATE`, `UCP_MEM_MAP_FIXED`, `UCP_MEM_MAP_SYMMETRIC_RKEY`, `UCP_MEM_MAP_LOCK`.
     */
    flags?: $.Of<'UCP_MEM_MAP_NONBLOCK'>;
    /**
     * `unsigned int prot`
     *
     * Flags: `UCP_MEM_MAP_PROT_LOCAL_READ`, `UCP_MEM_MAP_PROT_LOCAL_WRITE`, `UCP_MEM_MAP_PROT_REMOTE_READ`, `UCP_MEM_MAP_PROT_REMOTE_WRITE`.
     */
    prot?: $.Of<'UCP_MEM_MAP_PROT_LOCAL_READ'>;
    /**
     * `ucs_memory_type_t memory_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    memory_type?: ucs_memory_type_t;
    /**
     * `const void *exported_memh_buffer`
     *
     * @since UCX 1.14
     */
    exported_memh_buffer?: Data;
  }, never, {
    address: 'UCP_MEM_MAP_PARAM_FIELD_ADDRESS';
    length: 'UCP_MEM_MAP_PARAM_FIELD_LENGTH';
    flags: 'UCP_MEM_MAP_PARAM_FIELD_FLAGS';
    prot: 'UCP_MEM_MAP_PARAM_FIELD_PROT';
    memory_type: 'UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE';
    exported_memh_buffer: 'UCP_MEM_MAP_PARAM_FIELD_EXPORTED_MEMH_BUFFER';
  }> = /* @__PURE__ */ record(library, 'ucp_mem_map_params_t', () => ({
    size: 48,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      address: { offset: 8, type: 'pointer', mask: 0x1 },
      length: { offset: 16, type: 'uint64', mask: 0x2 },
      flags: { offset: 24, type: 'uint32', mask: 0x4 },
      prot: { offset: 28, type: 'uint32', mask: 0x8 },
      memory_type: { offset: 32, type: 'uint32', mask: 0x10 },
      exported_memh_buffer: { offset: 40, type: 'pointer', mask: 0x20 },
    },
  }));

export type ucp_request_param_t = Struct<'ucp_request_param_t'>;
/** From `ucp/api/ucp.h`. */
export const ucp_request_param_t: RecordType<ucp_request_param_t, {
    /**
     * `uint32_t op_attr_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_OP_ATTR_FIELD_REQUEST`, `UCP_OP_ATTR_FIELD_CALLBACK`, `UCP_OP_ATTR_FIELD_USER_DATA`, `UCP_OP_ATTR_FIELD_DATATYPE`, `UCP_OP_ATTR_FIELD_FLAGS`, `UCP_OP_ATTR_FIELD_REPLY_BUFFER`, `UCP_OP_ATTR_FIELD_MEMORY_TYPE`, `UCP_OP_ATTR_FIELD_RECV_INFO`, `UCP_OP_ATTR_FIELD_MEMH`, `UCP_OP_ATTR_FIELD_REMOTE_DATATYPE`, `UCP_OP_ATTR_FIELD_REMOTE`, `UCP_OP_ATTR_FIELD_REMOTE_COUNT`, `UCP_OP_ATTR_FLAG_NO_IMM_CMPL`, `UCP_OP_ATTR_FLAG_FAST_CMPL`, `UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL`, `UCP_OP_ATTR_FLAG_MULTI_SEND`.
     */
    op_attr_mask: $.Of<'ucp_op_attr_t'>;
    /**
     * `uint32_t flags`
     *
     * Flags: `UCP_EP_CLOSE_FLAG_FORCE`, `UCP_AM_SEND_FLAG_REPLY`, `UCP_AM_SEND_FLAG_EAGER`, `UCP_AM_SEND_FLAG_RNDV`, `UCP_AM_SEND_FLAG_COPY_HEADER`, `UCP_STREAM_RECV_FLAG_WAITALL`.
     */
    flags: $.Of<'ucp_ep_close_flags_t' | 'ucp_send_am_flags' | 'ucp_stream_recv_flags_t'>;
    /** `void *request` */
    request: Pointer | null;
    cb: {
      /** `ucp_send_nbx_callback_t send`, which is `void (*ucp_send_nbx_callback_t)(void *request, ucs_status_t status, void *user_data)` */
      send: ucp_send_nbx_callback_t | null;
      /** `ucp_tag_recv_nbx_callback_t recv`, which is `void (*ucp_tag_recv_nbx_callback_t)(void *request, ucs_status_t status, const ucp_tag_recv_info_t *tag_info, void *user_data)` */
      recv: ucp_tag_recv_nbx_callback_t | null;
      /** `ucp_stream_recv_nbx_callback_t recv_stream`, which is `void (*ucp_stream_recv_nbx_callback_t)(void *request, ucs_status_t status, size_t length, void *user_data)` */
      recv_stream: ucp_stream_recv_nbx_callback_t | null;
      /** `ucp_am_recv_data_nbx_callback_t recv_am`, which is `void (*ucp_am_recv_data_nbx_callback_t)(void *request, ucs_status_t status, size_t length, void *user_data)` */
      recv_am: ucp_am_recv_data_nbx_callback_t | null;
    };
    /** `ucp_datatype_t datatype` */
    datatype: bigint;
    /** `void *user_data` */
    user_data: Pointer | null;
    /** `void *reply_buffer` */
    reply_buffer: Pointer | null;
    /**
     * `ucs_memory_type_t memory_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    memory_type: ucs_memory_type_t;
    recv_info: {
      /** `size_t *length` */
      length: Pointer | null;
      /** `ucp_tag_recv_info_t *tag_info` */
      tag_info: PointerTo<ucp_tag_recv_info_t> | null;
    };
    /** `ucp_mem_h memh` */
    memh: ucp_mem_h | null;
    /**
     * `ucp_datatype_t remote_datatype`
     *
     * @since UCX 1.22
     */
    remote_datatype: bigint;
    /**
     * `const void *remote`
     *
     * @since UCX 1.22
     */
    remote: Pointer | null;
    /**
     * `size_t remote_count`
     *
     * @since UCX 1.22
     */
    remote_count: bigint;
  }, {
    /**
     * `uint32_t op_attr_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_OP_ATTR_FIELD_REQUEST`, `UCP_OP_ATTR_FIELD_CALLBACK`, `UCP_OP_ATTR_FIELD_USER_DATA`, `UCP_OP_ATTR_FIELD_DATATYPE`, `UCP_OP_ATTR_FIELD_FLAGS`, `UCP_OP_ATTR_FIELD_REPLY_BUFFER`, `UCP_OP_ATTR_FIELD_MEMORY_TYPE`, `UCP_OP_ATTR_FIELD_RECV_INFO`, `UCP_OP_ATTR_FIELD_MEMH`, `UCP_OP_ATTR_FIELD_REMOTE_DATATYPE`, `UCP_OP_ATTR_FIELD_REMOTE`, `UCP_OP_ATTR_FIELD_REMOTE_COUNT`, `UCP_OP_ATTR_FLAG_NO_IMM_CMPL`, `UCP_OP_ATTR_FLAG_FAST_CMPL`, `UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL`, `UCP_OP_ATTR_FLAG_MULTI_SEND`.
     */
    op_attr_mask?: $.Of<'ucp_op_attr_t'>;
    /**
     * `uint32_t flags`
     *
     * Flags: `UCP_EP_CLOSE_FLAG_FORCE`, `UCP_AM_SEND_FLAG_REPLY`, `UCP_AM_SEND_FLAG_EAGER`, `UCP_AM_SEND_FLAG_RNDV`, `UCP_AM_SEND_FLAG_COPY_HEADER`, `UCP_STREAM_RECV_FLAG_WAITALL`.
     */
    flags?: $.Of<'ucp_ep_close_flags_t' | 'ucp_send_am_flags' | 'ucp_stream_recv_flags_t'>;
    /** `void *request` */
    request?: Data;
    cb?: $.OneOf<{
      /** `ucp_send_nbx_callback_t send`, which is `void (*ucp_send_nbx_callback_t)(void *request, ucs_status_t status, void *user_data)` */
      send?: ucp_send_nbx_callback_t | null;
      /** `ucp_tag_recv_nbx_callback_t recv`, which is `void (*ucp_tag_recv_nbx_callback_t)(void *request, ucs_status_t status, const ucp_tag_recv_info_t *tag_info, void *user_data)` */
      recv?: ucp_tag_recv_nbx_callback_t | null;
      /** `ucp_stream_recv_nbx_callback_t recv_stream`, which is `void (*ucp_stream_recv_nbx_callback_t)(void *request, ucs_status_t status, size_t length, void *user_data)` */
      recv_stream?: ucp_stream_recv_nbx_callback_t | null;
      /** `ucp_am_recv_data_nbx_callback_t recv_am`, which is `void (*ucp_am_recv_data_nbx_callback_t)(void *request, ucs_status_t status, size_t length, void *user_data)` */
      recv_am?: ucp_am_recv_data_nbx_callback_t | null;
    }>;
    /** `ucp_datatype_t datatype` */
    datatype?: number | bigint;
    /** `void *user_data` */
    user_data?: Data;
    /** `void *reply_buffer` */
    reply_buffer?: Data;
    /**
     * `ucs_memory_type_t memory_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    memory_type?: ucs_memory_type_t;
    recv_info?: $.OneOf<{
      /** `size_t *length` */
      length?: Data;
      /** `ucp_tag_recv_info_t *tag_info` */
      tag_info?: Ref<ucp_tag_recv_info_t>;
    }>;
    /** `ucp_mem_h memh` */
    memh?: ucp_mem_h | null;
    /**
     * `ucp_datatype_t remote_datatype`
     *
     * @since UCX 1.22
     */
    remote_datatype?: number | bigint;
    /**
     * `const void *remote`
     *
     * @since UCX 1.22
     */
    remote?: Data;
    /**
     * `size_t remote_count`
     *
     * @since UCX 1.22
     */
    remote_count?: number | bigint;
  }, never, {
    flags: 'UCP_OP_ATTR_FIELD_FLAGS';
    request: 'UCP_OP_ATTR_FIELD_REQUEST';
    cb: 'UCP_OP_ATTR_FIELD_CALLBACK';
    datatype: 'UCP_OP_ATTR_FIELD_DATATYPE';
    user_data: 'UCP_OP_ATTR_FIELD_USER_DATA';
    reply_buffer: 'UCP_OP_ATTR_FIELD_REPLY_BUFFER';
    memory_type: 'UCP_OP_ATTR_FIELD_MEMORY_TYPE';
    recv_info: 'UCP_OP_ATTR_FIELD_RECV_INFO';
    memh: 'UCP_OP_ATTR_FIELD_MEMH';
    remote_datatype: 'UCP_OP_ATTR_FIELD_REMOTE_DATATYPE';
    remote: 'UCP_OP_ATTR_FIELD_REMOTE';
    remote_count: 'UCP_OP_ATTR_FIELD_REMOTE_COUNT';
  }> = /* @__PURE__ */ record(library, 'ucp_request_param_t', () => ({
    size: 96,
    align: 8,
    mask: 'op_attr_mask',
    fields: {
      op_attr_mask: { offset: 0, type: 'uint32' },
      flags: { offset: 4, type: 'uint32', mask: 0x10 },
      request: { offset: 8, type: 'pointer', mask: 0x1 },
      cb: { offset: 16, type: {
        size: 8,
        align: 8,
        fields: {
          send: { offset: 0, type: 'pointer' },
          recv: { offset: 0, type: 'pointer' },
          recv_stream: { offset: 0, type: 'pointer' },
          recv_am: { offset: 0, type: 'pointer' },
        },
      }, mask: 0x2 },
      datatype: { offset: 24, type: 'uint64', mask: 0x8 },
      user_data: { offset: 32, type: 'pointer', mask: 0x4 },
      reply_buffer: { offset: 40, type: 'pointer', mask: 0x20 },
      memory_type: { offset: 48, type: 'uint32', mask: 0x40 },
      recv_info: { offset: 56, type: {
        size: 8,
        align: 8,
        fields: {
          length: { offset: 0, type: 'pointer' },
          tag_info: { offset: 0, type: 'pointer' },
        },
      }, mask: 0x80 },
      memh: { offset: 64, type: 'pointer', mask: 0x100 },
      remote_datatype: { offset: 72, type: 'uint64', mask: 0x200 },
      remote: { offset: 80, type: 'pointer', mask: 0x400 },
      remote_count: { offset: 88, type: 'uint64', mask: 0x800 },
    },
  }));

export type ucp_request_attr_t = Struct<'ucp_request_attr_t'>;
/** From `ucp/api/ucp.h`. */
export const ucp_request_attr_t: RecordType<ucp_request_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_REQUEST_ATTR_FIELD_INFO_STRING`, `UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE`, `UCP_REQUEST_ATTR_FIELD_STATUS`, `UCP_REQUEST_ATTR_FIELD_MEM_TYPE`.
     */
    field_mask: $.Of<'ucp_req_attr_field', bigint>;
    /** `char *debug_string` */
    debug_string: Pointer | null;
    /** `size_t debug_string_size` */
    debug_string_size: bigint;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status: ucs_status_t;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type: ucs_memory_type_t;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_REQUEST_ATTR_FIELD_INFO_STRING`, `UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE`, `UCP_REQUEST_ATTR_FIELD_STATUS`, `UCP_REQUEST_ATTR_FIELD_MEM_TYPE`.
     */
    field_mask?: $.Of<'ucp_req_attr_field', number | bigint>;
    /** `char *debug_string` */
    debug_string?: string | Data;
    /** `size_t debug_string_size` */
    debug_string_size?: number | bigint;
    /**
     * `ucs_status_t status`
     *
     * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
     */
    status?: ucs_status_t;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type?: ucs_memory_type_t;
  }, never, {
    debug_string: 'UCP_REQUEST_ATTR_FIELD_INFO_STRING';
    debug_string_size: 'UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE';
    status: 'UCP_REQUEST_ATTR_FIELD_STATUS';
    mem_type: 'UCP_REQUEST_ATTR_FIELD_MEM_TYPE';
  }> = /* @__PURE__ */ record(library, 'ucp_request_attr_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      debug_string: { offset: 8, type: 'chars', mask: 0x1 },
      debug_string_size: { offset: 16, type: 'uint64', mask: 0x2 },
      status: { offset: 24, type: 'int8', mask: 0x4 },
      mem_type: { offset: 28, type: 'uint32', mask: 0x8 },
    },
  }));

export type ucp_am_handler_param_t = Struct<'ucp_am_handler_param'>;
/** From `ucp/api/ucp.h`. */
export const ucp_am_handler_param_t: RecordType<ucp_am_handler_param_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_AM_HANDLER_PARAM_FIELD_ID`, `UCP_AM_HANDLER_PARAM_FIELD_FLAGS`, `UCP_AM_HANDLER_PARAM_FIELD_CB`, `UCP_AM_HANDLER_PARAM_FIELD_ARG`.
     */
    field_mask: $.Of<'ucp_am_handler_param_field', bigint>;
    /** `unsigned int id` */
    id: number;
    /**
     * `uint32_t flags`
     *
     * Constants: `UCP_AM_FLAG_WHOLE_MSG`, `UCP_AM_FLAG_PERSISTENT_DATA`.
     */
    flags: $.Of<'ucp_am_cb_flags'>;
    /** `ucp_am_recv_callback_t cb`, which is `ucs_status_t (*ucp_am_recv_callback_t)(void *arg, const void *header, size_t header_length, void *data, size_t length, const ucp_am_recv_param_t *param)` */
    cb: ucp_am_recv_callback_t | null;
    /** `void *arg` */
    arg: Pointer | null;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_AM_HANDLER_PARAM_FIELD_ID`, `UCP_AM_HANDLER_PARAM_FIELD_FLAGS`, `UCP_AM_HANDLER_PARAM_FIELD_CB`, `UCP_AM_HANDLER_PARAM_FIELD_ARG`.
     */
    field_mask?: $.Of<'ucp_am_handler_param_field', number | bigint>;
    /** `unsigned int id` */
    id?: number;
    /**
     * `uint32_t flags`
     *
     * Constants: `UCP_AM_FLAG_WHOLE_MSG`, `UCP_AM_FLAG_PERSISTENT_DATA`.
     */
    flags?: $.Of<'ucp_am_cb_flags'>;
    /** `ucp_am_recv_callback_t cb`, which is `ucs_status_t (*ucp_am_recv_callback_t)(void *arg, const void *header, size_t header_length, void *data, size_t length, const ucp_am_recv_param_t *param)` */
    cb?: ucp_am_recv_callback_t | null;
    /** `void *arg` */
    arg?: Data;
  }, never, {
    id: 'UCP_AM_HANDLER_PARAM_FIELD_ID';
    flags: 'UCP_AM_HANDLER_PARAM_FIELD_FLAGS';
    cb: 'UCP_AM_HANDLER_PARAM_FIELD_CB';
    arg: 'UCP_AM_HANDLER_PARAM_FIELD_ARG';
  }> = /* @__PURE__ */ record(library, 'ucp_am_handler_param_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      id: { offset: 8, type: 'uint32', mask: 0x1 },
      flags: { offset: 12, type: 'uint32', mask: 0x2 },
      cb: { offset: 16, type: 'pointer', mask: 0x4 },
      arg: { offset: 24, type: 'pointer', mask: 0x8 },
    },
  }));

declare enum ucp_mem_advice_t$values {
  UCP_MADV_NORMAL = 0,
  UCP_MADV_WILLNEED = 1,
}

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_MADV_NORMAL`, `UCP_MADV_WILLNEED`.
 */
export type ucp_mem_advice_t = $.Of<'ucp_mem_advice_t', ucp_mem_advice_t$values>;

export type ucp_mem_advise_params_t = Struct<'ucp_mem_advise_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_mem_advise_params_t: RecordType<ucp_mem_advise_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS`, `UCP_MEM_ADVISE_PARAM_FIELD_LENGTH`, `UCP_MEM_ADVISE_PARAM_FIELD_ADVICE`.
     */
    field_mask: $.Of<'ucp_mem_advise_params_field', bigint>;
    /** `void *address` */
    address: Pointer | null;
    /** `size_t length` */
    length: bigint;
    /**
     * `ucp_mem_advice_t advice`
     *
     * Values: `UCP_MADV_NORMAL`, `UCP_MADV_WILLNEED`.
     */
    advice: ucp_mem_advice_t;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS`, `UCP_MEM_ADVISE_PARAM_FIELD_LENGTH`, `UCP_MEM_ADVISE_PARAM_FIELD_ADVICE`.
     */
    field_mask?: $.Of<'ucp_mem_advise_params_field', number | bigint>;
    /** `void *address` */
    address?: Data;
    /** `size_t length` */
    length?: number | bigint;
    /**
     * `ucp_mem_advice_t advice`
     *
     * Values: `UCP_MADV_NORMAL`, `UCP_MADV_WILLNEED`.
     */
    advice?: ucp_mem_advice_t;
  }, never, {
    address: 'UCP_MEM_ADVISE_PARAM_FIELD_ADDRESS';
    length: 'UCP_MEM_ADVISE_PARAM_FIELD_LENGTH';
    advice: 'UCP_MEM_ADVISE_PARAM_FIELD_ADVICE';
  }> = /* @__PURE__ */ record(library, 'ucp_mem_advise_params_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      address: { offset: 8, type: 'pointer', mask: 0x1 },
      length: { offset: 16, type: 'uint64', mask: 0x2 },
      advice: { offset: 24, type: 'uint32', mask: 0x4 },
    },
  }));

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_MEMH_PACK_PARAM_FIELD_FLAGS`.
 *
 * @since UCX 1.14
 */
export type ucp_memh_pack_params_field = $.Of<'ucp_memh_pack_params_field'>;

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_MEMH_PACK_FLAG_EXPORT`.
 *
 * @since UCX 1.14
 */
export type ucp_memh_pack_flags = $.Of<'ucp_memh_pack_flags'>;

export type ucp_memh_pack_params_t = Struct<'ucp_memh_pack_params'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export const ucp_memh_pack_params_t: RecordType<ucp_memh_pack_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_MEMH_PACK_PARAM_FIELD_FLAGS`.
     */
    field_mask: $.Of<'ucp_memh_pack_params_field', bigint>;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCP_MEMH_PACK_FLAG_EXPORT`.
     */
    flags: $.Of<'ucp_memh_pack_flags', bigint>;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_MEMH_PACK_PARAM_FIELD_FLAGS`.
     */
    field_mask?: $.Of<'ucp_memh_pack_params_field', number | bigint>;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCP_MEMH_PACK_FLAG_EXPORT`.
     */
    flags?: $.Of<'ucp_memh_pack_flags', number | bigint>;
  }, never, {
    flags: 'UCP_MEMH_PACK_PARAM_FIELD_FLAGS';
  }> = /* @__PURE__ */ record(library, 'ucp_memh_pack_params_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      flags: { offset: 8, type: 'uint64', mask: 0x1 },
    },
  }));

export type ucp_memh_buffer_release_params_t = Struct<'ucp_memh_buffer_release_params'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export const ucp_memh_buffer_release_params_t: RecordType<ucp_memh_buffer_release_params_t, {
    /** `uint64_t field_mask` */
    field_mask: bigint;
  }, {
    /** `uint64_t field_mask` */
    field_mask?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucp_memh_buffer_release_params_t', () => ({
    size: 8,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
    },
  }));

/**
 * From `ucp/api/ucp.h`.
 *
 * Values: `UCP_EP_ATTR_FIELD_NAME`, `UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR`, `UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR`, `UCP_EP_ATTR_FIELD_TRANSPORTS`, `UCP_EP_ATTR_FIELD_USER_DATA`.
 */
export type ucp_ep_attr_field = $.Of<'ucp_ep_attr_field'>;

export type ucp_ep_attr_t = Struct<'ucp_ep_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_ep_attr_t: RecordType<ucp_ep_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_EP_ATTR_FIELD_NAME`, `UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR`, `UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR`, `UCP_EP_ATTR_FIELD_TRANSPORTS`, `UCP_EP_ATTR_FIELD_USER_DATA`.
     */
    field_mask: $.Of<'ucp_ep_attr_field', bigint>;
    /** `char name[32]` */
    name: string;
    /** `struct sockaddr_storage local_sockaddr` */
    local_sockaddr: Buffer;
    /** `struct sockaddr_storage remote_sockaddr` */
    remote_sockaddr: Buffer;
    /**
     * `ucp_transports_t transports`
     *
     * @since UCX 1.14
     */
    transports: FieldsOf<typeof ucp_transports_t>;
    /**
     * `void *user_data`
     *
     * @since UCX 1.18
     */
    user_data: Pointer | null;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_EP_ATTR_FIELD_NAME`, `UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR`, `UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR`, `UCP_EP_ATTR_FIELD_TRANSPORTS`, `UCP_EP_ATTR_FIELD_USER_DATA`.
     */
    field_mask?: $.Of<'ucp_ep_attr_field', number | bigint>;
    /** `char name[32]` */
    name?: string | ArrayBufferView;
    /** `struct sockaddr_storage local_sockaddr` */
    local_sockaddr?: ReadonlyArray<number> | ArrayBufferView;
    /** `struct sockaddr_storage remote_sockaddr` */
    remote_sockaddr?: ReadonlyArray<number> | ArrayBufferView;
    /**
     * `ucp_transports_t transports`
     *
     * @since UCX 1.14
     */
    transports?: InitOf<typeof ucp_transports_t> | ucp_transports_t;
    /**
     * `void *user_data`
     *
     * @since UCX 1.18
     */
    user_data?: Data;
  }, never, {
    name: 'UCP_EP_ATTR_FIELD_NAME';
    local_sockaddr: 'UCP_EP_ATTR_FIELD_LOCAL_SOCKADDR';
    remote_sockaddr: 'UCP_EP_ATTR_FIELD_REMOTE_SOCKADDR';
    transports: 'UCP_EP_ATTR_FIELD_TRANSPORTS';
    user_data: 'UCP_EP_ATTR_FIELD_USER_DATA';
  }> = /* @__PURE__ */ record(library, 'ucp_ep_attr_t', () => ({
    size: 328,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      name: { offset: 8, type: { element: 'char', length: 32 }, mask: 0x1 },
      local_sockaddr: { offset: 40, type: { element: 'uint8', length: 128 }, mask: 0x2 },
      remote_sockaddr: { offset: 168, type: { element: 'uint8', length: 128 }, mask: 0x4 },
      transports: { offset: 296, type: ucp_transports_t, mask: 0x8 },
      user_data: { offset: 320, type: 'pointer', mask: 0x10 },
    },
  }));

export type ucp_listener_accept_handler_t = Struct<'ucp_listener_accept_handler'>;
/**
 * From `ucp/api/ucp_compat.h`.
 *
 * @deprecated Use `ucp_listener_conn_handler_t` instead.
 */
export const ucp_listener_accept_handler_t: RecordType<ucp_listener_accept_handler_t, {
    /** `ucp_listener_accept_callback_t cb`, which is `void (*ucp_listener_accept_callback_t)(ucp_ep_h ep, void *arg)` */
    cb: ucp_listener_accept_callback_t | null;
    /** `void *arg` */
    arg: Pointer | null;
  }, {
    /** `ucp_listener_accept_callback_t cb`, which is `void (*ucp_listener_accept_callback_t)(ucp_ep_h ep, void *arg)` */
    cb?: ucp_listener_accept_callback_t | null;
    /** `void *arg` */
    arg?: Data;
  }> = /* @__PURE__ */ record(library, 'ucp_listener_accept_handler_t', () => ({
    size: 16,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
      arg: { offset: 8, type: 'pointer' },
    },
  }));

declare enum ucp_atomic_post_op_t$values {
  UCP_ATOMIC_POST_OP_ADD = 0,
  UCP_ATOMIC_POST_OP_AND = 1,
  UCP_ATOMIC_POST_OP_OR = 2,
  UCP_ATOMIC_POST_OP_XOR = 3,
  UCP_ATOMIC_POST_OP_LAST = 4,
}

/**
 * From `ucp/api/ucp_compat.h`.
 *
 * Values: `UCP_ATOMIC_POST_OP_ADD`, `UCP_ATOMIC_POST_OP_AND`, `UCP_ATOMIC_POST_OP_OR`, `UCP_ATOMIC_POST_OP_XOR`, `UCP_ATOMIC_POST_OP_LAST`.
 *
 * @deprecated Use `ucp_atomic_op_nbx` instead. See also `ucp_atomic_op_t`.
 */
export type ucp_atomic_post_op_t = $.Of<'ucp_atomic_post_op_t', ucp_atomic_post_op_t$values>;

declare enum ucp_atomic_fetch_op_t$values {
  UCP_ATOMIC_FETCH_OP_FADD = 0,
  UCP_ATOMIC_FETCH_OP_SWAP = 1,
  UCP_ATOMIC_FETCH_OP_CSWAP = 2,
  UCP_ATOMIC_FETCH_OP_FAND = 3,
  UCP_ATOMIC_FETCH_OP_FOR = 4,
  UCP_ATOMIC_FETCH_OP_FXOR = 5,
  UCP_ATOMIC_FETCH_OP_LAST = 6,
}

/**
 * From `ucp/api/ucp_compat.h`.
 *
 * Values: `UCP_ATOMIC_FETCH_OP_FADD`, `UCP_ATOMIC_FETCH_OP_SWAP`, `UCP_ATOMIC_FETCH_OP_CSWAP`, `UCP_ATOMIC_FETCH_OP_FAND`, `UCP_ATOMIC_FETCH_OP_FOR`, `UCP_ATOMIC_FETCH_OP_FXOR`, `UCP_ATOMIC_FETCH_OP_LAST`.
 *
 * @deprecated Use `ucp_atomic_op_nbx` instead. See also `ucp_atomic_op_t`.
 */
export type ucp_atomic_fetch_op_t = $.Of<'ucp_atomic_fetch_op_t', ucp_atomic_fetch_op_t$values>;

declare enum ucp_ep_close_mode$values {
  UCP_EP_CLOSE_MODE_FORCE = 0,
  UCP_EP_CLOSE_MODE_FLUSH = 1,
}

/**
 * From `ucp/api/ucp_compat.h`.
 *
 * Values: `UCP_EP_CLOSE_MODE_FORCE`, `UCP_EP_CLOSE_MODE_FLUSH`.
 *
 * @deprecated Use `ucp_ep_close_nbx` instead. See also `ucp_ep_close_flags_t`.
 */
export type ucp_ep_close_mode = $.Of<'ucp_ep_close_mode', ucp_ep_close_mode$values>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_tag_t = bigint;

/** From `ucp/api/ucp_def.h`. */
export type ucp_ep_h = PointerTo<ucp_ep>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_ep = Opaque<'ucp_ep'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_context = Opaque<'ucp_context'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_context_h = PointerTo<ucp_context>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_config_t = Opaque<'ucp_config'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_conn_request = Opaque<'ucp_conn_request'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_conn_request_h = PointerTo<ucp_conn_request>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_address_t = Opaque<'ucp_address'>;

declare enum ucp_err_handling_mode_t$values {
  UCP_ERR_HANDLING_MODE_NONE = 0,
  UCP_ERR_HANDLING_MODE_PEER = 1,
  UCP_ERR_HANDLING_MODE_FAILOVER = 2,
}

/**
 * From `ucp/api/ucp_def.h`.
 *
 * Values: `UCP_ERR_HANDLING_MODE_NONE`, `UCP_ERR_HANDLING_MODE_PEER`, `UCP_ERR_HANDLING_MODE_FAILOVER`.
 */
export type ucp_err_handling_mode_t = $.Of<'ucp_err_handling_mode_t', ucp_err_handling_mode_t$values>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_rkey = Opaque<'ucp_rkey'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_rkey_h = PointerTo<ucp_rkey>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_mem = Opaque<'ucp_mem'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_mem_h = PointerTo<ucp_mem>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_listener = Opaque<'ucp_listener'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_listener_h = PointerTo<ucp_listener>;

export type ucp_mem_attr_t = Struct<'ucp_mem_attr'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_mem_attr_t: RecordType<ucp_mem_attr_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_MEM_ATTR_FIELD_ADDRESS`, `UCP_MEM_ATTR_FIELD_LENGTH`, `UCP_MEM_ATTR_FIELD_MEM_TYPE`.
     */
    field_mask: $.Of<'ucp_mem_attr_field', bigint>;
    /** `void *address` */
    address: Pointer | null;
    /** `size_t length` */
    length: bigint;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type: ucs_memory_type_t;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_MEM_ATTR_FIELD_ADDRESS`, `UCP_MEM_ATTR_FIELD_LENGTH`, `UCP_MEM_ATTR_FIELD_MEM_TYPE`.
     */
    field_mask?: $.Of<'ucp_mem_attr_field', number | bigint>;
    /** `void *address` */
    address?: Data;
    /** `size_t length` */
    length?: number | bigint;
    /**
     * `ucs_memory_type_t mem_type`
     *
     * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type?: ucs_memory_type_t;
  }, never, {
    address: 'UCP_MEM_ATTR_FIELD_ADDRESS';
    length: 'UCP_MEM_ATTR_FIELD_LENGTH';
    mem_type: 'UCP_MEM_ATTR_FIELD_MEM_TYPE';
  }> = /* @__PURE__ */ record(library, 'ucp_mem_attr_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      address: { offset: 8, type: 'pointer', mask: 0x1 },
      length: { offset: 16, type: 'uint64', mask: 0x2 },
      mem_type: { offset: 24, type: 'uint32', mask: 0x4 },
    },
  }));

/**
 * From `ucp/api/ucp_def.h`.
 *
 * Values: `UCP_MEM_ATTR_FIELD_ADDRESS`, `UCP_MEM_ATTR_FIELD_LENGTH`, `UCP_MEM_ATTR_FIELD_MEM_TYPE`.
 */
export type ucp_mem_attr_field = $.Of<'ucp_mem_attr_field'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_worker = Opaque<'ucp_worker'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_worker_h = PointerTo<ucp_worker>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_recv_desc = Opaque<'ucp_recv_desc'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_tag_message_h = PointerTo<ucp_recv_desc>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_datatype_t = bigint;

export type ucp_request_init_callback_t = Handle<'ucp_request_init_callback_t'>;
/** `void (*ucp_request_init_callback_t)(void *request)`, from `ucp/api/ucp_def.h`. */
export const ucp_request_init_callback_t: CallbackType<
    ucp_request_init_callback_t,
    (request: Pointer | null) => void,
    ($pointer: ucp_request_init_callback_t, request: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucp_request_init_callback_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type ucp_request_cleanup_callback_t = Handle<'ucp_request_cleanup_callback_t'>;
/** `void (*ucp_request_cleanup_callback_t)(void *request)`, from `ucp/api/ucp_def.h`. */
export const ucp_request_cleanup_callback_t: CallbackType<
    ucp_request_cleanup_callback_t,
    (request: Pointer | null) => void,
    ($pointer: ucp_request_cleanup_callback_t, request: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucp_request_cleanup_callback_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type ucp_send_callback_t = Handle<'ucp_send_callback_t'>;
/** `void (*ucp_send_callback_t)(void *request, ucs_status_t status)`, from `ucp/api/ucp_def.h`. */
export const ucp_send_callback_t: CallbackType<
    ucp_send_callback_t,
    (request: Pointer | null, status: ucs_status_t) => void,
    ($pointer: ucp_send_callback_t, request: Data, status: ucs_status_t) => void
  > = /* @__PURE__ */ callback(library, 'ucp_send_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8'],
  });

export type ucp_send_nbx_callback_t = Handle<'ucp_send_nbx_callback_t'>;
/** `void (*ucp_send_nbx_callback_t)(void *request, ucs_status_t status, void *user_data)`, from `ucp/api/ucp_def.h`. */
export const ucp_send_nbx_callback_t: CallbackType<
    ucp_send_nbx_callback_t,
    (request: Pointer | null, status: ucs_status_t, user_data: Pointer | null) => void,
    ($pointer: ucp_send_nbx_callback_t, request: Data, status: ucs_status_t, user_data: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucp_send_nbx_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'void *'],
  });

export type ucp_err_handler_cb_t = Handle<'ucp_err_handler_cb_t'>;
/** `void (*ucp_err_handler_cb_t)(void *arg, ucp_ep_h ep, ucs_status_t status)`, from `ucp/api/ucp_def.h`. */
export const ucp_err_handler_cb_t: CallbackType<
    ucp_err_handler_cb_t,
    (arg: Pointer | null, ep: ucp_ep_h | null, status: ucs_status_t) => void,
    ($pointer: ucp_err_handler_cb_t, arg: Data, ep: ucp_ep_h | null, status: ucs_status_t) => void
  > = /* @__PURE__ */ callback(library, 'ucp_err_handler_cb_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'int8'],
  });

export type ucp_err_handler_t = Struct<'ucp_err_handler'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_err_handler_t: RecordType<ucp_err_handler_t, {
    /** `ucp_err_handler_cb_t cb`, which is `void (*ucp_err_handler_cb_t)(void *arg, ucp_ep_h ep, ucs_status_t status)` */
    cb: ucp_err_handler_cb_t | null;
    /** `void *arg` */
    arg: Pointer | null;
  }, {
    /** `ucp_err_handler_cb_t cb`, which is `void (*ucp_err_handler_cb_t)(void *arg, ucp_ep_h ep, ucs_status_t status)` */
    cb?: ucp_err_handler_cb_t | null;
    /** `void *arg` */
    arg?: Data;
  }> = /* @__PURE__ */ record(library, 'ucp_err_handler_t', () => ({
    size: 16,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
      arg: { offset: 8, type: 'pointer' },
    },
  }));

export type ucp_listener_accept_callback_t = Handle<'ucp_listener_accept_callback_t'>;
/** `void (*ucp_listener_accept_callback_t)(ucp_ep_h ep, void *arg)`, from `ucp/api/ucp_def.h`. */
export const ucp_listener_accept_callback_t: CallbackType<
    ucp_listener_accept_callback_t,
    (ep: ucp_ep_h | null, arg: Pointer | null) => void,
    ($pointer: ucp_listener_accept_callback_t, ep: ucp_ep_h | null, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucp_listener_accept_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type ucp_listener_conn_callback_t = Handle<'ucp_listener_conn_callback_t'>;
/** `void (*ucp_listener_conn_callback_t)(ucp_conn_request_h conn_request, void *arg)`, from `ucp/api/ucp_def.h`. */
export const ucp_listener_conn_callback_t: CallbackType<
    ucp_listener_conn_callback_t,
    (conn_request: ucp_conn_request_h | null, arg: Pointer | null) => void,
    ($pointer: ucp_listener_conn_callback_t, conn_request: ucp_conn_request_h | null, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucp_listener_conn_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type ucp_listener_conn_handler_t = Struct<'ucp_listener_conn_handler'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_listener_conn_handler_t: RecordType<ucp_listener_conn_handler_t, {
    /** `ucp_listener_conn_callback_t cb`, which is `void (*ucp_listener_conn_callback_t)(ucp_conn_request_h conn_request, void *arg)` */
    cb: ucp_listener_conn_callback_t | null;
    /** `void *arg` */
    arg: Pointer | null;
  }, {
    /** `ucp_listener_conn_callback_t cb`, which is `void (*ucp_listener_conn_callback_t)(ucp_conn_request_h conn_request, void *arg)` */
    cb?: ucp_listener_conn_callback_t | null;
    /** `void *arg` */
    arg?: Data;
  }> = /* @__PURE__ */ record(library, 'ucp_listener_conn_handler_t', () => ({
    size: 16,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
      arg: { offset: 8, type: 'pointer' },
    },
  }));

export type ucp_stream_recv_callback_t = Handle<'ucp_stream_recv_callback_t'>;
/** `void (*ucp_stream_recv_callback_t)(void *request, ucs_status_t status, size_t length)`, from `ucp/api/ucp_def.h`. */
export const ucp_stream_recv_callback_t: CallbackType<
    ucp_stream_recv_callback_t,
    (request: Pointer | null, status: ucs_status_t, length: number) => void,
    ($pointer: ucp_stream_recv_callback_t, request: Data, status: ucs_status_t, length: number | bigint) => void
  > = /* @__PURE__ */ callback(library, 'ucp_stream_recv_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'size_t'],
  });

export type ucp_stream_recv_nbx_callback_t = Handle<'ucp_stream_recv_nbx_callback_t'>;
/** `void (*ucp_stream_recv_nbx_callback_t)(void *request, ucs_status_t status, size_t length, void *user_data)`, from `ucp/api/ucp_def.h`. */
export const ucp_stream_recv_nbx_callback_t: CallbackType<
    ucp_stream_recv_nbx_callback_t,
    (request: Pointer | null, status: ucs_status_t, length: number, user_data: Pointer | null) => void,
    ($pointer: ucp_stream_recv_nbx_callback_t, request: Data, status: ucs_status_t, length: number | bigint, user_data: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucp_stream_recv_nbx_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'size_t', 'void *'],
  });

export type ucp_tag_recv_callback_t = Handle<'ucp_tag_recv_callback_t'>;
/** `void (*ucp_tag_recv_callback_t)(void *request, ucs_status_t status, ucp_tag_recv_info_t *info)`, from `ucp/api/ucp_def.h`. */
export const ucp_tag_recv_callback_t: CallbackType<
    ucp_tag_recv_callback_t,
    (request: Pointer | null, status: ucs_status_t, info: PointerTo<ucp_tag_recv_info_t> | null) => void,
    ($pointer: ucp_tag_recv_callback_t, request: Data, status: ucs_status_t, info: Ref<ucp_tag_recv_info_t>) => void
  > = /* @__PURE__ */ callback(library, 'ucp_tag_recv_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'void *'],
  });

export type ucp_tag_recv_nbx_callback_t = Handle<'ucp_tag_recv_nbx_callback_t'>;
/** `void (*ucp_tag_recv_nbx_callback_t)(void *request, ucs_status_t status, const ucp_tag_recv_info_t *tag_info, void *user_data)`, from `ucp/api/ucp_def.h`. */
export const ucp_tag_recv_nbx_callback_t: CallbackType<
    ucp_tag_recv_nbx_callback_t,
    (request: Pointer | null, status: ucs_status_t, tag_info: PointerTo<ucp_tag_recv_info_t> | null, user_data: Pointer | null) => void,
    ($pointer: ucp_tag_recv_nbx_callback_t, request: Data, status: ucs_status_t, tag_info: Ref<ucp_tag_recv_info_t>, user_data: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucp_tag_recv_nbx_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'void *', 'void *'],
  });

export type ucp_am_recv_data_nbx_callback_t = Handle<'ucp_am_recv_data_nbx_callback_t'>;
/** `void (*ucp_am_recv_data_nbx_callback_t)(void *request, ucs_status_t status, size_t length, void *user_data)`, from `ucp/api/ucp_def.h`. */
export const ucp_am_recv_data_nbx_callback_t: CallbackType<
    ucp_am_recv_data_nbx_callback_t,
    (request: Pointer | null, status: ucs_status_t, length: number, user_data: Pointer | null) => void,
    ($pointer: ucp_am_recv_data_nbx_callback_t, request: Data, status: ucs_status_t, length: number | bigint, user_data: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucp_am_recv_data_nbx_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'size_t', 'void *'],
  });

/**
 * From `ucp/api/ucp_def.h`.
 *
 * Values: `UCP_WAKEUP_RMA`, `UCP_WAKEUP_AMO`, `UCP_WAKEUP_TAG_SEND`, `UCP_WAKEUP_TAG_RECV`, `UCP_WAKEUP_TX`, `UCP_WAKEUP_RX`, `UCP_WAKEUP_EDGE`.
 */
export type ucp_wakeup_event_t = $.Of<'ucp_wakeup_event_t'>;

export type ucp_am_callback_t = Handle<'ucp_am_callback_t'>;
/** `ucs_status_t (*ucp_am_callback_t)(void *arg, void *data, size_t length, ucp_ep_h reply_ep, unsigned int flags)`, from `ucp/api/ucp_def.h`. */
export const ucp_am_callback_t: CallbackType<
    ucp_am_callback_t,
    (arg: Pointer | null, data: Pointer | null, length: number, reply_ep: ucp_ep_h | null, flags: number) => ucs_status_t,
    ($pointer: ucp_am_callback_t, arg: Data, data: Data, length: number | bigint, reply_ep: ucp_ep_h | null, flags: number) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'ucp_am_callback_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'void *', 'uint32'],
  });

export type ucp_am_recv_callback_t = Handle<'ucp_am_recv_callback_t'>;
/** `ucs_status_t (*ucp_am_recv_callback_t)(void *arg, const void *header, size_t header_length, void *data, size_t length, const ucp_am_recv_param_t *param)`, from `ucp/api/ucp_def.h`. */
export const ucp_am_recv_callback_t: CallbackType<
    ucp_am_recv_callback_t,
    (arg: Pointer | null, header: Pointer | null, header_length: number, data: Pointer | null, length: number, param: PointerTo<ucp_am_recv_param_t> | null) => ucs_status_t,
    ($pointer: ucp_am_recv_callback_t, arg: Data, header: Data, header_length: number | bigint, data: Data, length: number | bigint, param: Ref<ucp_am_recv_param_t>) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'ucp_am_recv_callback_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'void *', 'size_t', 'void *'],
  });

export type ucp_ep_params_t = Struct<'ucp_ep_params'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_ep_params_t: RecordType<ucp_ep_params_t, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_EP_PARAM_FIELD_REMOTE_ADDRESS`, `UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE`, `UCP_EP_PARAM_FIELD_ERR_HANDLER`, `UCP_EP_PARAM_FIELD_USER_DATA`, `UCP_EP_PARAM_FIELD_SOCK_ADDR`, `UCP_EP_PARAM_FIELD_FLAGS`, `UCP_EP_PARAM_FIELD_CONN_REQUEST`, `UCP_EP_PARAM_FIELD_NAME`, `UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR`.
     */
    field_mask: $.Of<'ucp_ep_params_field', bigint>;
    /** `const ucp_address_t *address` */
    address: PointerTo<ucp_address_t> | null;
    /**
     * `ucp_err_handling_mode_t err_mode`
     *
     * Values: `UCP_ERR_HANDLING_MODE_NONE`, `UCP_ERR_HANDLING_MODE_PEER`, `UCP_ERR_HANDLING_MODE_FAILOVER`.
     */
    err_mode: ucp_err_handling_mode_t;
    /** `ucp_err_handler_t err_handler` */
    err_handler: FieldsOf<typeof ucp_err_handler_t>;
    /** `void *user_data` */
    user_data: Pointer | null;
    /**
     * `unsigned int flags`
     *
     * Constants: `UCP_EP_PARAMS_FLAGS_CLIENT_SERVER`, `UCP_EP_PARAMS_FLAGS_NO_LOOPBACK`, `UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID`.
     */
    flags: $.Of<'ucp_ep_params_flags_field'>;
    /** `ucs_sock_addr_t sockaddr` */
    sockaddr: FieldsOf<typeof ucs_sock_addr_t>;
    /** `ucp_conn_request_h conn_request` */
    conn_request: ucp_conn_request_h | null;
    /** `const char *name` */
    name: string | null;
    /** `ucs_sock_addr_t local_sockaddr` */
    local_sockaddr: FieldsOf<typeof ucs_sock_addr_t>;
  }, {
    /**
     * `uint64_t field_mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCP_EP_PARAM_FIELD_REMOTE_ADDRESS`, `UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE`, `UCP_EP_PARAM_FIELD_ERR_HANDLER`, `UCP_EP_PARAM_FIELD_USER_DATA`, `UCP_EP_PARAM_FIELD_SOCK_ADDR`, `UCP_EP_PARAM_FIELD_FLAGS`, `UCP_EP_PARAM_FIELD_CONN_REQUEST`, `UCP_EP_PARAM_FIELD_NAME`, `UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR`.
     */
    field_mask?: $.Of<'ucp_ep_params_field', number | bigint>;
    /** `const ucp_address_t *address` */
    address?: Ref<ucp_address_t>;
    /**
     * `ucp_err_handling_mode_t err_mode`
     *
     * Values: `UCP_ERR_HANDLING_MODE_NONE`, `UCP_ERR_HANDLING_MODE_PEER`, `UCP_ERR_HANDLING_MODE_FAILOVER`.
     */
    err_mode?: ucp_err_handling_mode_t;
    /** `ucp_err_handler_t err_handler` */
    err_handler?: InitOf<typeof ucp_err_handler_t> | ucp_err_handler_t;
    /** `void *user_data` */
    user_data?: Data;
    /**
     * `unsigned int flags`
     *
     * Constants: `UCP_EP_PARAMS_FLAGS_CLIENT_SERVER`, `UCP_EP_PARAMS_FLAGS_NO_LOOPBACK`, `UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID`.
     */
    flags?: $.Of<'ucp_ep_params_flags_field'>;
    /** `ucs_sock_addr_t sockaddr` */
    sockaddr?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
    /** `ucp_conn_request_h conn_request` */
    conn_request?: ucp_conn_request_h | null;
    /** `const char *name` */
    name?: string | Data;
    /** `ucs_sock_addr_t local_sockaddr` */
    local_sockaddr?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
  }, never, {
    address: 'UCP_EP_PARAM_FIELD_REMOTE_ADDRESS';
    err_mode: 'UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE';
    err_handler: 'UCP_EP_PARAM_FIELD_ERR_HANDLER';
    user_data: 'UCP_EP_PARAM_FIELD_USER_DATA';
    flags: 'UCP_EP_PARAM_FIELD_FLAGS';
    sockaddr: 'UCP_EP_PARAM_FIELD_SOCK_ADDR';
    conn_request: 'UCP_EP_PARAM_FIELD_CONN_REQUEST';
    name: 'UCP_EP_PARAM_FIELD_NAME';
    local_sockaddr: 'UCP_EP_PARAM_FIELD_LOCAL_SOCK_ADDR';
  }> = /* @__PURE__ */ record(library, 'ucp_ep_params_t', () => ({
    size: 104,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      address: { offset: 8, type: 'pointer', mask: 0x1 },
      err_mode: { offset: 16, type: 'uint32', mask: 0x2 },
      err_handler: { offset: 24, type: ucp_err_handler_t, mask: 0x4 },
      user_data: { offset: 40, type: 'pointer', mask: 0x8 },
      flags: { offset: 48, type: 'uint32', mask: 0x20 },
      sockaddr: { offset: 56, type: ucs_sock_addr_t, mask: 0x10 },
      conn_request: { offset: 72, type: 'pointer', mask: 0x40 },
      name: { offset: 80, type: 'string', mask: 0x80 },
      local_sockaddr: { offset: 88, type: ucs_sock_addr_t, mask: 0x100 },
    },
  }));

export type ucp_transport_entry_t = Struct<'ucp_transport_entry_t'>;
/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.14
 */
export const ucp_transport_entry_t: RecordType<ucp_transport_entry_t, {
    /** `const char *transport_name` */
    transport_name: string | null;
    /** `const char *device_name` */
    device_name: string | null;
  }, {
    /** `const char *transport_name` */
    transport_name?: string | Data;
    /** `const char *device_name` */
    device_name?: string | Data;
  }> = /* @__PURE__ */ record(library, 'ucp_transport_entry_t', () => ({
    size: 16,
    align: 8,
    fields: {
      transport_name: { offset: 0, type: 'string' },
      device_name: { offset: 8, type: 'string' },
    },
  }));

export type ucp_transports_t = Struct<'ucp_transports_t'>;
/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.14
 */
export const ucp_transports_t: RecordType<ucp_transports_t, {
    /** `ucp_transport_entry_t *entries` */
    entries: PointerTo<ucp_transport_entry_t> | null;
    /** `unsigned int num_entries` */
    num_entries: number;
    /** `size_t entry_size` */
    entry_size: bigint;
  }, {
    /** `ucp_transport_entry_t *entries` */
    entries?: Ref<ucp_transport_entry_t>;
    /** `unsigned int num_entries` */
    num_entries?: number;
    /** `size_t entry_size` */
    entry_size?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucp_transports_t', () => ({
    size: 24,
    align: 8,
    fields: {
      entries: { offset: 0, type: 'pointer' },
      num_entries: { offset: 8, type: 'uint32' },
      entry_size: { offset: 16, type: 'uint64' },
    },
  }));

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.21
 */
export type ucp_device_local_mem_list = Opaque<'ucp_device_local_mem_list'>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.21
 */
export type ucp_device_local_mem_list_h = PointerTo<ucp_device_local_mem_list>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.21
 */
export type ucp_device_remote_mem_list = Opaque<'ucp_device_remote_mem_list'>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.21
 */
export type ucp_device_remote_mem_list_h = PointerTo<ucp_device_remote_mem_list>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.20
 * @deprecated UCX 1.21 removed it.
 */
export type ucp_device_mem_list_handle = Opaque<'ucp_device_mem_list_handle'>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.20
 * @deprecated UCX 1.21 removed it.
 */
export type ucp_device_mem_list_handle_h = PointerTo<ucp_device_mem_list_handle>;
