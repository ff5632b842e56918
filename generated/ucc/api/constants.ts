// Written by ucx-ts generate. Do not edit.

export const UCC_COLL_TYPE_ALLGATHER = 1;
export const UCC_COLL_TYPE_ALLGATHERV = 2;
export const UCC_COLL_TYPE_ALLREDUCE = 4;
export const UCC_COLL_TYPE_ALLTOALL = 8;
export const UCC_COLL_TYPE_ALLTOALLV = 16;
export const UCC_COLL_TYPE_BARRIER = 32;
export const UCC_COLL_TYPE_BCAST = 64;
export const UCC_COLL_TYPE_FANIN = 128;
export const UCC_COLL_TYPE_FANOUT = 256;
export const UCC_COLL_TYPE_GATHER = 512;
export const UCC_COLL_TYPE_GATHERV = 1024;
export const UCC_COLL_TYPE_REDUCE = 2048;
export const UCC_COLL_TYPE_REDUCE_SCATTER = 4096;
export const UCC_COLL_TYPE_REDUCE_SCATTERV = 8192;
export const UCC_COLL_TYPE_SCATTER = 16384;
export const UCC_COLL_TYPE_SCATTERV = 32768;
export const UCC_COLL_TYPE_LAST = 32769;
export const UCC_MEMORY_TYPE_HOST = 0;
export const UCC_MEMORY_TYPE_CUDA = 1;
export const UCC_MEMORY_TYPE_CUDA_MANAGED = 2;
export const UCC_MEMORY_TYPE_ROCM = 3;
export const UCC_MEMORY_TYPE_ROCM_MANAGED = 4;
export const UCC_MEMORY_TYPE_LAST = 5;
export const UCC_MEMORY_TYPE_UNKNOWN = 5;
export const UCC_GENERIC_DT_OPS_FIELD_FLAGS = 1;
export const UCC_GENERIC_DT_OPS_FLAG_CONTIG = 1;
export const UCC_GENERIC_DT_OPS_FLAG_REDUCE = 2;
export const UCC_OP_SUM = 0;
export const UCC_OP_PROD = 1;
export const UCC_OP_MAX = 2;
export const UCC_OP_MIN = 3;
export const UCC_OP_LAND = 4;
export const UCC_OP_LOR = 5;
export const UCC_OP_LXOR = 6;
export const UCC_OP_BAND = 7;
export const UCC_OP_BOR = 8;
export const UCC_OP_BXOR = 9;
export const UCC_OP_MAXLOC = 10;
export const UCC_OP_MINLOC = 11;
export const UCC_OP_AVG = 12;
export const UCC_OP_LAST = 13;
export const UCC_THREAD_SINGLE = 0;
export const UCC_THREAD_FUNNELED = 1;
export const UCC_THREAD_MULTIPLE = 2;
export const UCC_NO_SYNC_COLLECTIVES = 0;
export const UCC_SYNC_COLLECTIVES = 1;
export const UCC_LIB_PARAM_FIELD_THREAD_MODE = 1;
export const UCC_LIB_PARAM_FIELD_COLL_TYPES = 2;
export const UCC_LIB_PARAM_FIELD_REDUCTION_TYPES = 4;
export const UCC_LIB_PARAM_FIELD_SYNC_TYPE = 8;
export const UCC_LIB_ATTR_FIELD_THREAD_MODE = 1;
export const UCC_LIB_ATTR_FIELD_COLL_TYPES = 2;
export const UCC_LIB_ATTR_FIELD_REDUCTION_TYPES = 4;
export const UCC_LIB_ATTR_FIELD_SYNC_TYPE = 8;
export const UCC_CONTEXT_EXCLUSIVE = 0;
export const UCC_CONTEXT_SHARED = 1;
export const UCC_CONTEXT_PARAM_FIELD_TYPE = 1;
export const UCC_CONTEXT_PARAM_FIELD_SYNC_TYPE = 2;
export const UCC_CONTEXT_PARAM_FIELD_OOB = 4;
export const UCC_CONTEXT_PARAM_FIELD_ID = 8;
export const UCC_CONTEXT_PARAM_FIELD_MEM_PARAMS = 16;
export const UCC_CONTEXT_ATTR_FIELD_TYPE = 1;
export const UCC_CONTEXT_ATTR_FIELD_SYNC_TYPE = 2;
export const UCC_CONTEXT_ATTR_FIELD_CTX_ADDR = 4;
export const UCC_CONTEXT_ATTR_FIELD_CTX_ADDR_LEN = 8;
export const UCC_CONTEXT_ATTR_FIELD_WORK_BUFFER_SIZE = 16;
export const UCC_TEAM_PARAM_FIELD_ORDERING = 1;
export const UCC_TEAM_PARAM_FIELD_OUTSTANDING_COLLS = 2;
export const UCC_TEAM_PARAM_FIELD_EP = 4;
export const UCC_TEAM_PARAM_FIELD_EP_LIST = 8;
export const UCC_TEAM_PARAM_FIELD_EP_RANGE = 16;
export const UCC_TEAM_PARAM_FIELD_TEAM_SIZE = 32;
export const UCC_TEAM_PARAM_FIELD_SYNC_TYPE = 64;
export const UCC_TEAM_PARAM_FIELD_OOB = 128;
export const UCC_TEAM_PARAM_FIELD_P2P_CONN = 256;
export const UCC_TEAM_PARAM_FIELD_MEM_PARAMS = 512;
export const UCC_TEAM_PARAM_FIELD_EP_MAP = 1024;
export const UCC_TEAM_PARAM_FIELD_ID = 2048;
export const UCC_TEAM_PARAM_FIELD_FLAGS = 4096;
export const UCC_TEAM_ATTR_FIELD_POST_ORDERING = 1;
export const UCC_TEAM_ATTR_FIELD_OUTSTANDING_CALLS = 2;
export const UCC_TEAM_ATTR_FIELD_EP = 4;
export const UCC_TEAM_ATTR_FIELD_EP_RANGE = 8;
export const UCC_TEAM_ATTR_FIELD_SYNC_TYPE = 16;
export const UCC_TEAM_ATTR_FIELD_MEM_PARAMS = 32;
export const UCC_TEAM_ATTR_FIELD_SIZE = 64;
export const UCC_TEAM_ATTR_FIELD_EPS = 128;
export const UCC_TEAM_FLAG_COLL_WORK_BUFFER = 1;
export const UCC_COLLECTIVE_POST_ORDERED = 0;
export const UCC_COLLECTIVE_POST_UNORDERED = 1;
export const UCC_COLLECTIVE_INIT_ORDERED = 2;
export const UCC_COLLECTIVE_INIT_UNORDERED = 3;
export const UCC_COLLECTIVE_INIT_AND_POST_ORDERED = 4;
export const UCC_COLLECTIVE_INIT_AND_POST_UNORDERED = 5;
export const UCC_COLLECTIVE_EP_RANGE_CONTIG = 0;
export const UCC_COLLECTIVE_EP_RANGE_NONCONTIG = 1;
export const UCC_EP_MAP_FULL = 1;
export const UCC_EP_MAP_STRIDED = 2;
export const UCC_EP_MAP_ARRAY = 3;
export const UCC_EP_MAP_CB = 4;
export const UCC_COLL_ARGS_FLAG_IN_PLACE = 1;
export const UCC_COLL_ARGS_FLAG_PERSISTENT = 2;
export const UCC_COLL_ARGS_FLAG_COUNT_64BIT = 4;
export const UCC_COLL_ARGS_FLAG_DISPLACEMENTS_64BIT = 8;
export const UCC_COLL_ARGS_FLAG_CONTIG_SRC_BUFFER = 16;
export const UCC_COLL_ARGS_FLAG_CONTIG_DST_BUFFER = 32;
export const UCC_COLL_ARGS_FLAG_TIMEOUT = 64;
export const UCC_COLL_ARGS_FLAG_MEM_MAPPED_BUFFERS = 128;
export const UCC_COLL_ARGS_FLAG_SRC_MEMH_GLOBAL = 256;
export const UCC_COLL_ARGS_FLAG_DST_MEMH_GLOBAL = 512;
export const UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_CPU = 16777216;
export const UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_GPU = 33554432;
export const UCC_COLL_ARGS_HINT_OPTIMIZE_LATENCY = 67108864;
export const UCC_COLL_ARGS_HINT_CONTIG_SRC_BUFFER = 16;
export const UCC_COLL_ARGS_HINT_CONTIG_DST_BUFFER = 32;
export const UCC_ERR_TYPE_LOCAL = 0;
export const UCC_ERR_TYPE_GLOBAL = 1;
export const UCC_COLL_ARGS_FIELD_FLAGS = 1;
export const UCC_COLL_ARGS_FIELD_TAG = 2;
export const UCC_COLL_ARGS_FIELD_CB = 4;
export const UCC_COLL_ARGS_FIELD_GLOBAL_WORK_BUFFER = 8;
export const UCC_COLL_ARGS_FIELD_ACTIVE_SET = 16;
export const UCC_COLL_ARGS_FIELD_MEM_MAP_SRC_MEMH = 32;
export const UCC_COLL_ARGS_FIELD_MEM_MAP_DST_MEMH = 64;
export const UCC_EVENT_COLLECTIVE_POST = 1;
export const UCC_EVENT_COLLECTIVE_COMPLETE = 2;
export const UCC_EVENT_COMPUTE_COMPLETE = 4;
export const UCC_EVENT_OVERFLOW = 8;
export const UCC_EE_FIRST = 0;
export const UCC_EE_CUDA_STREAM = 0;
export const UCC_EE_CPU_THREAD = 1;
export const UCC_EE_ROCM_STREAM = 2;
export const UCC_EE_LAST = 3;
export const UCC_EE_UNKNOWN = 3;
export const UCC_MEM_MAP_MODE_EXPORT = 0;
export const UCC_MEM_MAP_MODE_IMPORT = 1;
export const UCC_MEM_MAP_MODE_EXPORT_OFFLOAD = 2;
export const UCC_MEM_MAP_MODE_IMPORT_OFFLOAD = 3;
export const UCC_MEM_MAP_MODE_LAST = 4;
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
export const UCC_CONFIG_PRINT_CONFIG = 1;
export const UCC_CONFIG_PRINT_HEADER = 2;
export const UCC_CONFIG_PRINT_DOC = 4;
export const UCC_CONFIG_PRINT_HIDDEN = 8;
export const UCC_DATATYPE_PREDEFINED = 0;
export const UCC_DATATYPE_GENERIC = 1;
export const UCC_DATATYPE_SHIFT = 3;
export const UCC_DATATYPE_CLASS_MASK = 7;
export const UCC_OK = 0;
export const UCC_INPROGRESS = 1;
export const UCC_OPERATION_INITIALIZED = 2;
export const UCC_ERR_NOT_SUPPORTED = -1;
export const UCC_ERR_NOT_IMPLEMENTED = -2;
export const UCC_ERR_INVALID_PARAM = -3;
export const UCC_ERR_NO_MEMORY = -4;
export const UCC_ERR_NO_RESOURCE = -5;
export const UCC_ERR_NO_MESSAGE = -6;
export const UCC_ERR_NOT_FOUND = -7;
export const UCC_ERR_TIMED_OUT = -8;
export const UCC_ERR_IO_ERROR = -9;
export const UCC_ERR_LAST = -100;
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
