// Written by ucx-ts generate. Do not edit.

import type {
  ucs_async_mode_t,
  ucs_config_print_flags_t,
  ucs_log_level_t,
  ucs_memory_type_t,
  ucs_status_t,
  ucs_thread_mode_t,
} from './types.ts';

/** From `ucs/config/parser.h`. */
export const UCS_DEFAULT_ENV_PREFIX = 'UCX_';
export const UCS_LOG_LEVEL_FATAL: ucs_log_level_t = 0;
export const UCS_LOG_LEVEL_ERROR: ucs_log_level_t = 1;
export const UCS_LOG_LEVEL_WARN: ucs_log_level_t = 2;
export const UCS_LOG_LEVEL_DIAG: ucs_log_level_t = 3;
export const UCS_LOG_LEVEL_INFO: ucs_log_level_t = 4;
export const UCS_LOG_LEVEL_DEBUG: ucs_log_level_t = 5;
export const UCS_LOG_LEVEL_TRACE: ucs_log_level_t = 6;
export const UCS_LOG_LEVEL_TRACE_REQ: ucs_log_level_t = 7;
export const UCS_LOG_LEVEL_TRACE_DATA: ucs_log_level_t = 8;
export const UCS_LOG_LEVEL_TRACE_ASYNC: ucs_log_level_t = 9;
export const UCS_LOG_LEVEL_TRACE_FUNC: ucs_log_level_t = 10;
export const UCS_LOG_LEVEL_TRACE_POLL: ucs_log_level_t = 11;
export const UCS_LOG_LEVEL_LAST: ucs_log_level_t = 12;
export const UCS_LOG_LEVEL_PRINT: ucs_log_level_t = 13;
export const UCS_ASYNC_MODE_SIGNAL: ucs_async_mode_t = 0;
export const UCS_ASYNC_MODE_THREAD: ucs_async_mode_t = 1;
export const UCS_ASYNC_MODE_THREAD_SPINLOCK: ucs_async_mode_t = 1;
export const UCS_ASYNC_MODE_THREAD_MUTEX: ucs_async_mode_t = 2;
export const UCS_ASYNC_MODE_POLL: ucs_async_mode_t = 3;
export const UCS_ASYNC_MODE_LAST: ucs_async_mode_t = 4;
export const UCS_CONFIG_PRINT_CONFIG: ucs_config_print_flags_t = 1;
export const UCS_CONFIG_PRINT_HEADER: ucs_config_print_flags_t = 2;
export const UCS_CONFIG_PRINT_DOC: ucs_config_print_flags_t = 4;
export const UCS_CONFIG_PRINT_HIDDEN: ucs_config_print_flags_t = 8;
export const UCS_CONFIG_PRINT_COMMENT_DEFAULT: ucs_config_print_flags_t = 16;
/** From `ucs/datastruct/callbackq.h`. */
export const UCS_CALLBACKQ_ID_NULL = -1;
export const UCS_CALLBACKQ_FLAG_FAST = 1;
export const UCS_CALLBACKQ_FLAG_ONESHOT = 2;
export const UCS_MEMORY_TYPE_HOST: ucs_memory_type_t = 0;
export const UCS_MEMORY_TYPE_CUDA: ucs_memory_type_t = 1;
export const UCS_MEMORY_TYPE_CUDA_MANAGED: ucs_memory_type_t = 2;
export const UCS_MEMORY_TYPE_ROCM: ucs_memory_type_t = 3;
export const UCS_MEMORY_TYPE_ROCM_MANAGED: ucs_memory_type_t = 4;
/** @since UCX 1.16 */
export const UCS_MEMORY_TYPE_RDMA: ucs_memory_type_t = 5;
/** @since UCX 1.17 */
export const UCS_MEMORY_TYPE_ZE_HOST: ucs_memory_type_t = 6;
/** @since UCX 1.17 */
export const UCS_MEMORY_TYPE_ZE_DEVICE: ucs_memory_type_t = 7;
/** @since UCX 1.17 */
export const UCS_MEMORY_TYPE_ZE_MANAGED: ucs_memory_type_t = 8;
/** @since UCX 1.21 */
export const UCS_MEMORY_TYPE_GAUDI: ucs_memory_type_t = 9;
/** From `ucs/sys/topo/base/topo.h`. */
export const UCS_SYS_DEVICE_ID_UNKNOWN = 255;
/** From `ucs/type/cpu_set.h`. */
export const UCS_CPU_SETSIZE = 1024;
export const UCS_OK: ucs_status_t = 0;
export const UCS_INPROGRESS: ucs_status_t = 1;
export const UCS_ERR_NO_MESSAGE: ucs_status_t = -1;
export const UCS_ERR_NO_RESOURCE: ucs_status_t = -2;
export const UCS_ERR_IO_ERROR: ucs_status_t = -3;
export const UCS_ERR_NO_MEMORY: ucs_status_t = -4;
export const UCS_ERR_INVALID_PARAM: ucs_status_t = -5;
export const UCS_ERR_UNREACHABLE: ucs_status_t = -6;
export const UCS_ERR_INVALID_ADDR: ucs_status_t = -7;
export const UCS_ERR_NOT_IMPLEMENTED: ucs_status_t = -8;
export const UCS_ERR_MESSAGE_TRUNCATED: ucs_status_t = -9;
export const UCS_ERR_NO_PROGRESS: ucs_status_t = -10;
export const UCS_ERR_BUFFER_TOO_SMALL: ucs_status_t = -11;
export const UCS_ERR_NO_ELEM: ucs_status_t = -12;
export const UCS_ERR_SOME_CONNECTS_FAILED: ucs_status_t = -13;
export const UCS_ERR_NO_DEVICE: ucs_status_t = -14;
export const UCS_ERR_BUSY: ucs_status_t = -15;
export const UCS_ERR_CANCELED: ucs_status_t = -16;
export const UCS_ERR_SHMEM_SEGMENT: ucs_status_t = -17;
export const UCS_ERR_ALREADY_EXISTS: ucs_status_t = -18;
export const UCS_ERR_OUT_OF_RANGE: ucs_status_t = -19;
export const UCS_ERR_TIMED_OUT: ucs_status_t = -20;
export const UCS_ERR_EXCEEDS_LIMIT: ucs_status_t = -21;
export const UCS_ERR_UNSUPPORTED: ucs_status_t = -22;
export const UCS_ERR_REJECTED: ucs_status_t = -23;
export const UCS_ERR_NOT_CONNECTED: ucs_status_t = -24;
export const UCS_ERR_CONNECTION_RESET: ucs_status_t = -25;
export const UCS_ERR_FIRST_LINK_FAILURE: ucs_status_t = -40;
export const UCS_ERR_LAST_LINK_FAILURE: ucs_status_t = -59;
export const UCS_ERR_FIRST_ENDPOINT_FAILURE: ucs_status_t = -60;
export const UCS_ERR_ENDPOINT_TIMEOUT: ucs_status_t = -80;
export const UCS_ERR_LAST_ENDPOINT_FAILURE: ucs_status_t = -89;
export const UCS_ERR_LAST: ucs_status_t = -100;
export const UCS_THREAD_MODE_SINGLE: ucs_thread_mode_t = 0;
export const UCS_THREAD_MODE_SERIALIZED: ucs_thread_mode_t = 1;
export const UCS_THREAD_MODE_MULTI: ucs_thread_mode_t = 2;
export const UCS_THREAD_MODE_LAST: ucs_thread_mode_t = 3;
