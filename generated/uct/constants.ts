// Written by ucx-ts generate. Do not edit.

export const UCT_COMPONENT_ATTR_FIELD_NAME = 1;
export const UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT = 2;
export const UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES = 4;
export const UCT_COMPONENT_ATTR_FIELD_FLAGS = 8;
export const UCT_COMPONENT_FLAG_CM = 1;
/** @since UCX 1.14 */
export const UCT_COMPONENT_FLAG_RKEY_PTR = 2;
export const UCT_DEVICE_TYPE_NET = 0;
export const UCT_DEVICE_TYPE_SHM = 1;
export const UCT_DEVICE_TYPE_ACC = 2;
export const UCT_DEVICE_TYPE_SELF = 3;
export const UCT_DEVICE_TYPE_LAST = 4;
export const UCT_ATOMIC_OP_ADD = 0;
export const UCT_ATOMIC_OP_AND = 1;
export const UCT_ATOMIC_OP_OR = 2;
export const UCT_ATOMIC_OP_XOR = 3;
export const UCT_ATOMIC_OP_SWAP = 4;
export const UCT_ATOMIC_OP_CSWAP = 5;
export const UCT_ATOMIC_OP_LAST = 6;
export const UCT_ALLOC_METHOD_THP = 0;
export const UCT_ALLOC_METHOD_MD = 1;
export const UCT_ALLOC_METHOD_HEAP = 2;
export const UCT_ALLOC_METHOD_MMAP = 3;
export const UCT_ALLOC_METHOD_HUGE = 4;
export const UCT_ALLOC_METHOD_LAST = 5;
export const UCT_ALLOC_METHOD_DEFAULT = 5;
export const UCT_EVENT_SEND_COMP = 1;
export const UCT_EVENT_RECV = 2;
export const UCT_EVENT_RECV_SIG = 4;
/** @since UCX 1.21 */
export const UCT_EVENT_SPEED_CHANGE = 8;
export const UCT_FLUSH_FLAG_LOCAL = 0;
export const UCT_FLUSH_FLAG_CANCEL = 1;
/** @since UCX 1.14 */
export const UCT_FLUSH_FLAG_REMOTE = 2;
export const UCT_PROGRESS_SEND = 1;
export const UCT_PROGRESS_RECV = 2;
export const UCT_PROGRESS_THREAD_SAFE = 128;
export const UCT_SEND_FLAG_SIGNALED = 1;
export const UCT_SEND_FLAG_PEER_CHECK = 2;
export const UCT_CB_FLAG_RESERVED = 2;
export const UCT_CB_FLAG_ASYNC = 4;
export const UCT_IFACE_OPEN_MODE_DEVICE = 1;
export const UCT_IFACE_OPEN_MODE_SOCKADDR_SERVER = 2;
export const UCT_IFACE_OPEN_MODE_SOCKADDR_CLIENT = 4;
/** @since UCX 1.22 */
export const UCT_IFACE_OPEN_MODE_STUB = 8;
export const UCT_IFACE_PARAM_FIELD_CPU_MASK = 1;
export const UCT_IFACE_PARAM_FIELD_OPEN_MODE = 2;
export const UCT_IFACE_PARAM_FIELD_DEVICE = 4;
export const UCT_IFACE_PARAM_FIELD_SOCKADDR = 8;
export const UCT_IFACE_PARAM_FIELD_STATS_ROOT = 16;
export const UCT_IFACE_PARAM_FIELD_RX_HEADROOM = 32;
export const UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG = 64;
export const UCT_IFACE_PARAM_FIELD_ERR_HANDLER = 128;
export const UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS = 256;
export const UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG = 512;
export const UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB = 1024;
export const UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG = 2048;
export const UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB = 4096;
export const UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG = 8192;
export const UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB = 16384;
export const UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL = 32768;
export const UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT = 65536;
export const UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET = 131072;
export const UCT_IFACE_PARAM_FIELD_FEATURES = 262144;
export const UCT_SOCKADDR_ACC_LOCAL = 0;
export const UCT_SOCKADDR_ACC_REMOTE = 1;
export const UCT_MD_FLAG_ALLOC = 1;
export const UCT_MD_FLAG_REG = 2;
export const UCT_MD_FLAG_NEED_MEMH = 4;
export const UCT_MD_FLAG_NEED_RKEY = 8;
export const UCT_MD_FLAG_ADVISE = 16;
export const UCT_MD_FLAG_FIXED = 32;
export const UCT_MD_FLAG_RKEY_PTR = 64;
export const UCT_MD_FLAG_SOCKADDR = 128;
export const UCT_MD_FLAG_INVALIDATE = 256;
/** @since UCX 1.14 */
export const UCT_MD_FLAG_EXPORTED_MKEY = 512;
/** @since UCX 1.14 */
export const UCT_MD_FLAG_REG_DMABUF = 1024;
/** @since UCX 1.15 */
export const UCT_MD_FLAG_LAST = 2048;
export const UCT_MD_MEM_FLAG_NONBLOCK = 1;
export const UCT_MD_MEM_FLAG_FIXED = 2;
export const UCT_MD_MEM_FLAG_LOCK = 4;
export const UCT_MD_MEM_FLAG_HIDE_ERRORS = 8;
export const UCT_MD_MEM_ACCESS_REMOTE_PUT = 32;
export const UCT_MD_MEM_ACCESS_REMOTE_GET = 64;
export const UCT_MD_MEM_ACCESS_REMOTE_ATOMIC = 128;
export const UCT_MD_MEM_ACCESS_LOCAL_READ = 256;
export const UCT_MD_MEM_ACCESS_LOCAL_WRITE = 512;
/** @since UCX 1.16 */
export const UCT_MD_MEM_SYMMETRIC_RKEY = 1024;
/** @since UCX 1.18 */
export const UCT_MD_MEM_GVA = 2048;
export const UCT_MD_MEM_ACCESS_ALL = 992;
export const UCT_MD_MEM_ACCESS_RMA = 864;
export const UCT_MADV_NORMAL = 0;
export const UCT_MADV_WILLNEED = 1;
export const UCT_CM_ATTR_FIELD_MAX_CONN_PRIV = 1;
export const UCT_LISTENER_ATTR_FIELD_SOCKADDR = 1;
export const UCT_LISTENER_PARAM_FIELD_BACKLOG = 1;
export const UCT_LISTENER_PARAM_FIELD_CONN_REQUEST_CB = 2;
export const UCT_LISTENER_PARAM_FIELD_USER_DATA = 4;
export const UCT_EP_PARAM_FIELD_IFACE = 1;
export const UCT_EP_PARAM_FIELD_USER_DATA = 2;
export const UCT_EP_PARAM_FIELD_DEV_ADDR = 4;
export const UCT_EP_PARAM_FIELD_IFACE_ADDR = 8;
export const UCT_EP_PARAM_FIELD_SOCKADDR = 16;
export const UCT_EP_PARAM_FIELD_SOCKADDR_CB_FLAGS = 32;
export const UCT_EP_PARAM_FIELD_SOCKADDR_PACK_CB = 64;
export const UCT_EP_PARAM_FIELD_CM = 128;
export const UCT_EP_PARAM_FIELD_CONN_REQUEST = 256;
export const UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT = 512;
export const UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER = 1024;
export const UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB = 2048;
export const UCT_EP_PARAM_FIELD_PATH_INDEX = 4096;
export const UCT_EP_PARAM_FIELD_CM_RESOLVE_CB = 8192;
export const UCT_EP_PARAM_FIELD_PRIV_DATA = 16384;
export const UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH = 32768;
export const UCT_EP_PARAM_FIELD_LOCAL_SOCKADDR = 65536;
/** @since UCX 1.18 */
export const UCT_EP_PARAM_FIELD_DEV_ADDR_LENGTH = 131072;
/** @since UCX 1.18 */
export const UCT_EP_PARAM_FIELD_IFACE_ADDR_LENGTH = 262144;
export const UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA = 1;
export const UCT_EP_CONNECT_PARAM_FIELD_PRIVATE_DATA_LENGTH = 2;
export const UCT_IFACE_FEATURE_AM = 1;
export const UCT_IFACE_FEATURE_PUT = 2;
export const UCT_IFACE_FEATURE_GET = 4;
export const UCT_IFACE_FEATURE_AMO32 = 8;
export const UCT_IFACE_FEATURE_AMO64 = 16;
export const UCT_IFACE_FEATURE_TAG = 32;
/** @since UCX 1.14 */
export const UCT_IFACE_FEATURE_FLUSH_REMOTE = 64;
export const UCT_MD_MEM_ATTR_FIELD_MEM_TYPE = 1;
export const UCT_MD_MEM_ATTR_FIELD_SYS_DEV = 2;
export const UCT_MD_MEM_ATTR_FIELD_BASE_ADDRESS = 4;
export const UCT_MD_MEM_ATTR_FIELD_ALLOC_LENGTH = 8;
/** @since UCX 1.14 */
export const UCT_MD_MEM_ATTR_FIELD_DMABUF_FD = 16;
/** @since UCX 1.14 */
export const UCT_MD_MEM_ATTR_FIELD_DMABUF_OFFSET = 32;
export const UCT_TAG_RECV_CB_INLINE_DATA = 1;
export const UCT_MEM_ALLOC_PARAM_FIELD_FLAGS = 1;
export const UCT_MEM_ALLOC_PARAM_FIELD_ADDRESS = 2;
export const UCT_MEM_ALLOC_PARAM_FIELD_MEM_TYPE = 4;
export const UCT_MEM_ALLOC_PARAM_FIELD_MDS = 8;
export const UCT_MEM_ALLOC_PARAM_FIELD_NAME = 16;
/** @since UCX 1.19 */
export const UCT_MEM_ALLOC_PARAM_FIELD_SYS_DEVICE = 32;
/** From `uct/api/uct.h`. */
export const UCT_TL_RESOURCE_DESC_FMT = '%s/%s';
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_AM_SHORT = 1n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_AM_BCOPY = 2n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_AM_ZCOPY = 4n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_PENDING = 8n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_PUT_SHORT = 16n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_PUT_BCOPY = 32n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_PUT_ZCOPY = 64n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_GET_SHORT = 256n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_GET_BCOPY = 512n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_GET_ZCOPY = 1024n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ATOMIC_CPU = 1073741824n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ATOMIC_DEVICE = 2147483648n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_SHORT_BUF = 4294967296n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_BCOPY_BUF = 8589934592n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_ZCOPY_BUF = 17179869184n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_AM_ID = 34359738368n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_REMOTE_MEM = 68719476736n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_BCOPY_LEN = 137438953472n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_ERRHANDLE_PEER_FAILURE = 274877906944n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EP_CHECK = 549755813888n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CONNECT_TO_IFACE = 1099511627776n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CONNECT_TO_EP = 2199023255552n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CONNECT_TO_SOCKADDR = 4398046511104n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_AM_DUP = 8796093022208n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CB_SYNC = 17592186044416n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_CB_ASYNC = 35184372088832n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EP_KEEPALIVE = 70368744177664n;
/**
 * From `uct/api/uct.h`.
 *
 * @since UCX 1.22
 */
export const UCT_IFACE_FLAG_PUT_AM_ORDER = 140737488355328n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_TAG_EAGER_SHORT = 1125899906842624n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_TAG_EAGER_BCOPY = 2251799813685248n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_TAG_EAGER_ZCOPY = 4503599627370496n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_TAG_RNDV_ZCOPY = 9007199254740992n;
/**
 * From `uct/api/uct.h`.
 *
 * @since UCX 1.18
 */
export const UCT_IFACE_FLAG_INTER_NODE = 18014398509481984n;
/**
 * From `uct/api/uct.h`.
 *
 * @since UCX 1.20
 */
export const UCT_IFACE_FLAG_DEVICE_EP = 36028797018963968n;
/**
 * From `uct/api/uct.h`.
 *
 * @since UCX 1.22
 */
export const UCT_IFACE_FLAG_DEVICE_LKEY = 72057594037927936n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_SEND_COMP = 1n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_RECV = 2n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_RECV_SIG = 4n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_FD = 8n;
/** From `uct/api/uct.h`. */
export const UCT_IFACE_FLAG_EVENT_ASYNC_CB = 16n;
export const UCT_AM_TRACE_TYPE_SEND = 0;
export const UCT_AM_TRACE_TYPE_RECV = 1;
export const UCT_AM_TRACE_TYPE_SEND_DROP = 2;
export const UCT_AM_TRACE_TYPE_RECV_DROP = 3;
export const UCT_AM_TRACE_TYPE_LAST = 4;
export const UCT_CB_PARAM_FLAG_DESC = 1;
export const UCT_CB_PARAM_FLAG_FIRST = 2;
export const UCT_CB_PARAM_FLAG_MORE = 4;
export const UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME = 1;
export const UCT_CM_EP_RESOLVE_ARGS_FIELD_DEV_NAME = 1;
export const UCT_CM_EP_RESOLVE_ARGS_FIELD_STATUS = 2;
export const UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR = 1;
export const UCT_CM_REMOTE_DATA_FIELD_DEV_ADDR_LENGTH = 2;
export const UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA = 4;
export const UCT_CM_REMOTE_DATA_FIELD_CONN_PRIV_DATA_LENGTH = 8;
export const UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_DEV_NAME = 1;
export const UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CONN_REQUEST = 2;
export const UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_REMOTE_DATA = 4;
export const UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR = 8;
export const UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_REMOTE_DATA = 1;
export const UCT_CM_EP_CLIENT_CONNECT_ARGS_FIELD_STATUS = 2;
export const UCT_CM_EP_SERVER_CONN_NOTIFY_ARGS_FIELD_STATUS = 1;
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
