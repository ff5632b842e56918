// Written by ucx-ts generate. Do not edit.

import type {
  ucc_coll_args_field,
  ucc_coll_args_flags_t,
  ucc_coll_args_hints_t,
  ucc_coll_sync_type_t,
  ucc_coll_type_t,
  ucc_config_print_flags_t,
  ucc_context_attr_field,
  ucc_context_params_field,
  ucc_context_type_t,
  ucc_dt_type_t,
  ucc_ee_type_t,
  ucc_ep_map_type_t,
  ucc_ep_range_type_t,
  ucc_error_type_t,
  ucc_event_type_t,
  ucc_generic_dt_ops_field,
  ucc_generic_dt_ops_flags_t,
  ucc_lib_attr_field,
  ucc_lib_params_field,
  ucc_mem_map_mode_t,
  ucc_memory_type_t,
  ucc_post_ordering_t,
  ucc_reduction_op_t,
  ucc_status_t,
  ucc_team_attr_field,
  ucc_team_flags,
  ucc_team_params_field,
  ucc_thread_mode_t,
} from './types.ts';

export const UCC_COLL_TYPE_ALLGATHER: ucc_coll_type_t = 1;
export const UCC_COLL_TYPE_ALLGATHERV: ucc_coll_type_t = 2;
export const UCC_COLL_TYPE_ALLREDUCE: ucc_coll_type_t = 4;
export const UCC_COLL_TYPE_ALLTOALL: ucc_coll_type_t = 8;
export const UCC_COLL_TYPE_ALLTOALLV: ucc_coll_type_t = 16;
export const UCC_COLL_TYPE_BARRIER: ucc_coll_type_t = 32;
export const UCC_COLL_TYPE_BCAST: ucc_coll_type_t = 64;
export const UCC_COLL_TYPE_FANIN: ucc_coll_type_t = 128;
export const UCC_COLL_TYPE_FANOUT: ucc_coll_type_t = 256;
export const UCC_COLL_TYPE_GATHER: ucc_coll_type_t = 512;
export const UCC_COLL_TYPE_GATHERV: ucc_coll_type_t = 1024;
export const UCC_COLL_TYPE_REDUCE: ucc_coll_type_t = 2048;
export const UCC_COLL_TYPE_REDUCE_SCATTER: ucc_coll_type_t = 4096;
export const UCC_COLL_TYPE_REDUCE_SCATTERV: ucc_coll_type_t = 8192;
export const UCC_COLL_TYPE_SCATTER: ucc_coll_type_t = 16384;
export const UCC_COLL_TYPE_SCATTERV: ucc_coll_type_t = 32768;
export const UCC_COLL_TYPE_LAST: ucc_coll_type_t = 32769;
export const UCC_MEMORY_TYPE_HOST: ucc_memory_type_t = 0;
export const UCC_MEMORY_TYPE_CUDA: ucc_memory_type_t = 1;
export const UCC_MEMORY_TYPE_CUDA_MANAGED: ucc_memory_type_t = 2;
export const UCC_MEMORY_TYPE_ROCM: ucc_memory_type_t = 3;
export const UCC_MEMORY_TYPE_ROCM_MANAGED: ucc_memory_type_t = 4;
export const UCC_MEMORY_TYPE_LAST: ucc_memory_type_t = 5;
export const UCC_MEMORY_TYPE_UNKNOWN: ucc_memory_type_t = 5;
export const UCC_GENERIC_DT_OPS_FIELD_FLAGS: ucc_generic_dt_ops_field = 1;
export const UCC_GENERIC_DT_OPS_FLAG_CONTIG: ucc_generic_dt_ops_flags_t = 1;
export const UCC_GENERIC_DT_OPS_FLAG_REDUCE: ucc_generic_dt_ops_flags_t = 2;
export const UCC_OP_SUM: ucc_reduction_op_t = 0;
export const UCC_OP_PROD: ucc_reduction_op_t = 1;
export const UCC_OP_MAX: ucc_reduction_op_t = 2;
export const UCC_OP_MIN: ucc_reduction_op_t = 3;
export const UCC_OP_LAND: ucc_reduction_op_t = 4;
export const UCC_OP_LOR: ucc_reduction_op_t = 5;
export const UCC_OP_LXOR: ucc_reduction_op_t = 6;
export const UCC_OP_BAND: ucc_reduction_op_t = 7;
export const UCC_OP_BOR: ucc_reduction_op_t = 8;
export const UCC_OP_BXOR: ucc_reduction_op_t = 9;
export const UCC_OP_MAXLOC: ucc_reduction_op_t = 10;
export const UCC_OP_MINLOC: ucc_reduction_op_t = 11;
export const UCC_OP_AVG: ucc_reduction_op_t = 12;
export const UCC_OP_LAST: ucc_reduction_op_t = 13;
export const UCC_THREAD_SINGLE: ucc_thread_mode_t = 0;
export const UCC_THREAD_FUNNELED: ucc_thread_mode_t = 1;
export const UCC_THREAD_MULTIPLE: ucc_thread_mode_t = 2;
export const UCC_NO_SYNC_COLLECTIVES: ucc_coll_sync_type_t = 0;
export const UCC_SYNC_COLLECTIVES: ucc_coll_sync_type_t = 1;
export const UCC_LIB_PARAM_FIELD_THREAD_MODE: ucc_lib_params_field = 1;
export const UCC_LIB_PARAM_FIELD_COLL_TYPES: ucc_lib_params_field = 2;
export const UCC_LIB_PARAM_FIELD_REDUCTION_TYPES: ucc_lib_params_field = 4;
export const UCC_LIB_PARAM_FIELD_SYNC_TYPE: ucc_lib_params_field = 8;
export const UCC_LIB_ATTR_FIELD_THREAD_MODE: ucc_lib_attr_field = 1;
export const UCC_LIB_ATTR_FIELD_COLL_TYPES: ucc_lib_attr_field = 2;
export const UCC_LIB_ATTR_FIELD_REDUCTION_TYPES: ucc_lib_attr_field = 4;
export const UCC_LIB_ATTR_FIELD_SYNC_TYPE: ucc_lib_attr_field = 8;
export const UCC_CONTEXT_EXCLUSIVE: ucc_context_type_t = 0;
export const UCC_CONTEXT_SHARED: ucc_context_type_t = 1;
export const UCC_CONTEXT_PARAM_FIELD_TYPE: ucc_context_params_field = 1;
export const UCC_CONTEXT_PARAM_FIELD_SYNC_TYPE: ucc_context_params_field = 2;
export const UCC_CONTEXT_PARAM_FIELD_OOB: ucc_context_params_field = 4;
export const UCC_CONTEXT_PARAM_FIELD_ID: ucc_context_params_field = 8;
export const UCC_CONTEXT_PARAM_FIELD_MEM_PARAMS: ucc_context_params_field = 16;
export const UCC_CONTEXT_ATTR_FIELD_TYPE: ucc_context_attr_field = 1;
export const UCC_CONTEXT_ATTR_FIELD_SYNC_TYPE: ucc_context_attr_field = 2;
export const UCC_CONTEXT_ATTR_FIELD_CTX_ADDR: ucc_context_attr_field = 4;
export const UCC_CONTEXT_ATTR_FIELD_CTX_ADDR_LEN: ucc_context_attr_field = 8;
export const UCC_CONTEXT_ATTR_FIELD_WORK_BUFFER_SIZE: ucc_context_attr_field = 16;
export const UCC_TEAM_PARAM_FIELD_ORDERING: ucc_team_params_field = 1;
export const UCC_TEAM_PARAM_FIELD_OUTSTANDING_COLLS: ucc_team_params_field = 2;
export const UCC_TEAM_PARAM_FIELD_EP: ucc_team_params_field = 4;
export const UCC_TEAM_PARAM_FIELD_EP_LIST: ucc_team_params_field = 8;
export const UCC_TEAM_PARAM_FIELD_EP_RANGE: ucc_team_params_field = 16;
export const UCC_TEAM_PARAM_FIELD_TEAM_SIZE: ucc_team_params_field = 32;
export const UCC_TEAM_PARAM_FIELD_SYNC_TYPE: ucc_team_params_field = 64;
export const UCC_TEAM_PARAM_FIELD_OOB: ucc_team_params_field = 128;
export const UCC_TEAM_PARAM_FIELD_P2P_CONN: ucc_team_params_field = 256;
export const UCC_TEAM_PARAM_FIELD_MEM_PARAMS: ucc_team_params_field = 512;
export const UCC_TEAM_PARAM_FIELD_EP_MAP: ucc_team_params_field = 1024;
export const UCC_TEAM_PARAM_FIELD_ID: ucc_team_params_field = 2048;
export const UCC_TEAM_PARAM_FIELD_FLAGS: ucc_team_params_field = 4096;
export const UCC_TEAM_ATTR_FIELD_POST_ORDERING: ucc_team_attr_field = 1;
export const UCC_TEAM_ATTR_FIELD_OUTSTANDING_CALLS: ucc_team_attr_field = 2;
export const UCC_TEAM_ATTR_FIELD_EP: ucc_team_attr_field = 4;
export const UCC_TEAM_ATTR_FIELD_EP_RANGE: ucc_team_attr_field = 8;
export const UCC_TEAM_ATTR_FIELD_SYNC_TYPE: ucc_team_attr_field = 16;
export const UCC_TEAM_ATTR_FIELD_MEM_PARAMS: ucc_team_attr_field = 32;
export const UCC_TEAM_ATTR_FIELD_SIZE: ucc_team_attr_field = 64;
export const UCC_TEAM_ATTR_FIELD_EPS: ucc_team_attr_field = 128;
export const UCC_TEAM_FLAG_COLL_WORK_BUFFER: ucc_team_flags = 1;
export const UCC_COLLECTIVE_POST_ORDERED: ucc_post_ordering_t = 0;
export const UCC_COLLECTIVE_POST_UNORDERED: ucc_post_ordering_t = 1;
export const UCC_COLLECTIVE_INIT_ORDERED: ucc_post_ordering_t = 2;
export const UCC_COLLECTIVE_INIT_UNORDERED: ucc_post_ordering_t = 3;
export const UCC_COLLECTIVE_INIT_AND_POST_ORDERED: ucc_post_ordering_t = 4;
export const UCC_COLLECTIVE_INIT_AND_POST_UNORDERED: ucc_post_ordering_t = 5;
export const UCC_COLLECTIVE_EP_RANGE_CONTIG: ucc_ep_range_type_t = 0;
export const UCC_COLLECTIVE_EP_RANGE_NONCONTIG: ucc_ep_range_type_t = 1;
export const UCC_EP_MAP_FULL: ucc_ep_map_type_t = 1;
export const UCC_EP_MAP_STRIDED: ucc_ep_map_type_t = 2;
export const UCC_EP_MAP_ARRAY: ucc_ep_map_type_t = 3;
export const UCC_EP_MAP_CB: ucc_ep_map_type_t = 4;
export const UCC_COLL_ARGS_FLAG_IN_PLACE: ucc_coll_args_flags_t = 1;
export const UCC_COLL_ARGS_FLAG_PERSISTENT: ucc_coll_args_flags_t = 2;
export const UCC_COLL_ARGS_FLAG_COUNT_64BIT: ucc_coll_args_flags_t = 4;
export const UCC_COLL_ARGS_FLAG_DISPLACEMENTS_64BIT: ucc_coll_args_flags_t = 8;
export const UCC_COLL_ARGS_FLAG_CONTIG_SRC_BUFFER: ucc_coll_args_flags_t = 16;
export const UCC_COLL_ARGS_FLAG_CONTIG_DST_BUFFER: ucc_coll_args_flags_t = 32;
export const UCC_COLL_ARGS_FLAG_TIMEOUT: ucc_coll_args_flags_t = 64;
export const UCC_COLL_ARGS_FLAG_MEM_MAPPED_BUFFERS: ucc_coll_args_flags_t = 128;
export const UCC_COLL_ARGS_FLAG_SRC_MEMH_GLOBAL: ucc_coll_args_flags_t = 256;
export const UCC_COLL_ARGS_FLAG_DST_MEMH_GLOBAL: ucc_coll_args_flags_t = 512;
export const UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_CPU: ucc_coll_args_hints_t = 16777216;
export const UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_GPU: ucc_coll_args_hints_t = 33554432;
export const UCC_COLL_ARGS_HINT_OPTIMIZE_LATENCY: ucc_coll_args_hints_t = 67108864;
export const UCC_COLL_ARGS_HINT_CONTIG_SRC_BUFFER: ucc_coll_args_hints_t = 16;
export const UCC_COLL_ARGS_HINT_CONTIG_DST_BUFFER: ucc_coll_args_hints_t = 32;
export const UCC_ERR_TYPE_LOCAL: ucc_error_type_t = 0;
export const UCC_ERR_TYPE_GLOBAL: ucc_error_type_t = 1;
export const UCC_COLL_ARGS_FIELD_FLAGS: ucc_coll_args_field = 1;
export const UCC_COLL_ARGS_FIELD_TAG: ucc_coll_args_field = 2;
export const UCC_COLL_ARGS_FIELD_CB: ucc_coll_args_field = 4;
export const UCC_COLL_ARGS_FIELD_GLOBAL_WORK_BUFFER: ucc_coll_args_field = 8;
export const UCC_COLL_ARGS_FIELD_ACTIVE_SET: ucc_coll_args_field = 16;
export const UCC_COLL_ARGS_FIELD_MEM_MAP_SRC_MEMH: ucc_coll_args_field = 32;
export const UCC_COLL_ARGS_FIELD_MEM_MAP_DST_MEMH: ucc_coll_args_field = 64;
export const UCC_EVENT_COLLECTIVE_POST: ucc_event_type_t = 1;
export const UCC_EVENT_COLLECTIVE_COMPLETE: ucc_event_type_t = 2;
export const UCC_EVENT_COMPUTE_COMPLETE: ucc_event_type_t = 4;
export const UCC_EVENT_OVERFLOW: ucc_event_type_t = 8;
export const UCC_EE_FIRST: ucc_ee_type_t = 0;
export const UCC_EE_CUDA_STREAM: ucc_ee_type_t = 0;
export const UCC_EE_CPU_THREAD: ucc_ee_type_t = 1;
export const UCC_EE_ROCM_STREAM: ucc_ee_type_t = 2;
export const UCC_EE_LAST: ucc_ee_type_t = 3;
export const UCC_EE_UNKNOWN: ucc_ee_type_t = 3;
export const UCC_MEM_MAP_MODE_EXPORT: ucc_mem_map_mode_t = 0;
export const UCC_MEM_MAP_MODE_IMPORT: ucc_mem_map_mode_t = 1;
export const UCC_MEM_MAP_MODE_EXPORT_OFFLOAD: ucc_mem_map_mode_t = 2;
export const UCC_MEM_MAP_MODE_IMPORT_OFFLOAD: ucc_mem_map_mode_t = 3;
export const UCC_MEM_MAP_MODE_LAST: ucc_mem_map_mode_t = 4;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_INT8 = 0;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_INT16 = 8;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_INT32 = 16;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_INT64 = 24;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_INT128 = 32;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_UINT8 = 40;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_UINT16 = 48;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_UINT32 = 56;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_UINT64 = 64;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_UINT128 = 72;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_FLOAT16 = 80;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_FLOAT32 = 88;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_FLOAT64 = 96;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_BFLOAT16 = 104;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_FLOAT128 = 112;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_FLOAT32_COMPLEX = 120;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_FLOAT64_COMPLEX = 128;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_FLOAT128_COMPLEX = 136;
/** From `ucc/api/ucc.h`. */
export const UCC_DT_PREDEFINED_LAST = 18;
export const UCC_CONFIG_PRINT_CONFIG: ucc_config_print_flags_t = 1;
export const UCC_CONFIG_PRINT_HEADER: ucc_config_print_flags_t = 2;
export const UCC_CONFIG_PRINT_DOC: ucc_config_print_flags_t = 4;
export const UCC_CONFIG_PRINT_HIDDEN: ucc_config_print_flags_t = 8;
export const UCC_DATATYPE_PREDEFINED: ucc_dt_type_t = 0;
export const UCC_DATATYPE_GENERIC: ucc_dt_type_t = 1;
export const UCC_DATATYPE_SHIFT: ucc_dt_type_t = 3;
export const UCC_DATATYPE_CLASS_MASK: ucc_dt_type_t = 7;
export const UCC_OK: ucc_status_t = 0;
export const UCC_INPROGRESS: ucc_status_t = 1;
export const UCC_OPERATION_INITIALIZED: ucc_status_t = 2;
export const UCC_ERR_NOT_SUPPORTED: ucc_status_t = -1;
export const UCC_ERR_NOT_IMPLEMENTED: ucc_status_t = -2;
export const UCC_ERR_INVALID_PARAM: ucc_status_t = -3;
export const UCC_ERR_NO_MEMORY: ucc_status_t = -4;
export const UCC_ERR_NO_RESOURCE: ucc_status_t = -5;
export const UCC_ERR_NO_MESSAGE: ucc_status_t = -6;
export const UCC_ERR_NOT_FOUND: ucc_status_t = -7;
export const UCC_ERR_TIMED_OUT: ucc_status_t = -8;
export const UCC_ERR_IO_ERROR: ucc_status_t = -9;
export const UCC_ERR_LAST: ucc_status_t = -100;
/** From `ucc/api/ucc_version.h`. */
export const UCC_VERSION_MAJOR_SHIFT = 24;
/** From `ucc/api/ucc_version.h`. */
export const UCC_VERSION_MINOR_SHIFT = 16;
/** From `ucc/api/ucc_version.h`. */
export const UCC_API_MAJOR = 1;
/** From `ucc/api/ucc_version.h`. */
export const UCC_API_MINOR = 8;
/** From `ucc/api/ucc_version.h`. */
export const UCC_API_VERSION = 17301504;
/** From `ucc/api/ucc_version.h`. */
export const UCC_VERSION_STRING = '1.8.0';
