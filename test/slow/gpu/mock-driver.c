/* Stands in for NVIDIA's driver, with one GPU. The CPU cannot touch its memory: a device address is a mapping with no
 * access, and the bytes are in a file that only the copies here reach. mock.js adds a failing function for each other
 * one that UCX or UCC imports. */
#define _GNU_SOURCE
#include <cuda.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#define TOTAL_BYTES (16ul << 30)
#define PRIMARY ((CUcontext)&retained)
#define NEED_CONTEXT if (contexts[depth] == NULL) return CUDA_ERROR_INVALID_CONTEXT
#define LOCKED __attribute__((cleanup(unlock))) int held = pthread_mutex_lock(&lock)

/* One that is freed keeps its file, which a peer that has it open holds a lock on. */
typedef struct { CUdeviceptr start; char *bytes; size_t size; int file, is_own; } block_t;
typedef struct { int pid, file; size_t size; } handle_t;

static block_t blocks[4096];
static struct { CUdeviceptr to, from; size_t size; } copies[256];
static int block_count, copy_count, retained, pointer_queries;
static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static __thread CUcontext contexts[64];
static __thread int depth;

static void unlock(int *held) { pthread_mutex_unlock(&lock); }

static block_t *block_at(CUdeviceptr pointer)
{
    LOCKED;
    for (block_t *block = blocks; block < blocks + block_count; block++)
        if (block->start != 0 && pointer - block->start < block->size) return block;
    return NULL;
}

/* As the real one does, it takes an address that it does not know for the host's. */
void *mock_bytes_at(CUdeviceptr pointer)
{
    block_t *block = block_at(pointer);
    return block == NULL ? (void *)pointer : block->bytes + (pointer - block->start);
}

int mock_pointer_queries(void) { return pointer_queries; }

static CUresult add_block(CUdeviceptr *start, int file, size_t size, int is_own)
{
    LOCKED;
    if (file < 0) return CUDA_ERROR_INVALID_VALUE;
    *start = (CUdeviceptr)mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    blocks[block_count++] = (block_t){*start, bytes, size, file, is_own};
    return CUDA_SUCCESS;
}

/* A copy happens only once somebody looks for its end, so that memory which goes too early shows. */
CUresult cuCtxSynchronize(void)
{
    LOCKED;
    for (int index = 0; index < copy_count; index++)
        memcpy(mock_bytes_at(copies[index].to), mock_bytes_at(copies[index].from), copies[index].size);
    copy_count = 0;
    return CUDA_SUCCESS;
}

CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream)
{
    LOCKED;
    if (copy_count == sizeof copies / sizeof *copies) cuCtxSynchronize();
    copies[copy_count++] = (typeof(*copies)){to, from, size};
    return CUDA_SUCCESS;
}

CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream) { return cuMemcpyAsync(to, from, size, stream); }
CUresult cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t size) { return cuMemcpyAsync(to, from, size, NULL) | cuCtxSynchronize(); }
CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size) { return cuMemcpy(to, (CUdeviceptr)from, size); }
CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char byte, size_t size, CUstream stream) { memset(mock_bytes_at(to), byte, size); return CUDA_SUCCESS; }
CUresult cuStreamCreate(CUstream *stream, unsigned flags) { NEED_CONTEXT; *stream = (CUstream)copies; return CUDA_SUCCESS; }
CUresult cuStreamDestroy(CUstream stream) { return CUDA_SUCCESS; }
CUresult cuStreamSynchronize(CUstream stream) { return cuCtxSynchronize(); }
CUresult cuStreamAddCallback(CUstream stream, CUstreamCallback call, void *data, unsigned flags) { call(stream, cuCtxSynchronize(), data); return CUDA_SUCCESS; }
CUresult cuEventCreate(CUevent *event, unsigned flags) { NEED_CONTEXT; *event = (CUevent)copies; return CUDA_SUCCESS; }
CUresult cuEventDestroy(CUevent event) { return CUDA_SUCCESS; }
CUresult cuEventRecord(CUevent event, CUstream stream) { return CUDA_SUCCESS; }
CUresult cuEventQuery(CUevent event) { return cuCtxSynchronize(); }

CUresult cuMemGetInfo(size_t *free, size_t *total)
{
    LOCKED;
    *free = *total = TOTAL_BYTES;
    for (block_t *block = blocks; block < blocks + block_count; block++)
        if (block->is_own && (block->start != 0 || flock(block->file, LOCK_EX | LOCK_NB) != 0)) *free -= block->size;
    return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr *start, size_t size)
{
    NEED_CONTEXT;
    if (size > TOTAL_BYTES) return CUDA_ERROR_OUT_OF_MEMORY;
    int file = memfd_create("mock-gpu", MFD_CLOEXEC);
    if (ftruncate(file, size) != 0) return CUDA_ERROR_OUT_OF_MEMORY;
    add_block(start, file, size, 1);
    *(char *)mock_bytes_at(*start) = 0x55;
    return CUDA_SUCCESS;
}

CUresult cuMemFree(CUdeviceptr start)
{
    LOCKED;
    block_t *block = block_at(start);
    if (block == NULL) return CUDA_ERROR_INVALID_VALUE;
    munmap((void *)start, block->size);
    munmap(block->bytes, block->size);
    if (!block->is_own) close(block->file);
    block->start = 0;
    return CUDA_SUCCESS;
}

CUresult cuIpcGetMemHandle(CUipcMemHandle *handle, CUdeviceptr pointer)
{
    block_t *block = block_at(pointer);
    if (block == NULL) return CUDA_ERROR_INVALID_VALUE;
    *(handle_t *)memset(handle, 0, sizeof *handle) = (handle_t){getpid(), block->file, block->size};
    return CUDA_SUCCESS;
}

CUresult cuIpcOpenMemHandle(CUdeviceptr *start, CUipcMemHandle given, unsigned flags)
{
    handle_t *handle = (handle_t *)&given;
    char path[64];
    NEED_CONTEXT;
    if (handle->pid == getpid()) return CUDA_ERROR_INVALID_CONTEXT;
    snprintf(path, sizeof path, "/proc/%d/fd/%d", handle->pid, handle->file);
    int file = open(path, O_RDWR | O_CLOEXEC);
    flock(file, LOCK_SH);
    return add_block(start, file, handle->size, 0);
}

CUresult cuIpcCloseMemHandle(CUdeviceptr start) { return cuCtxSynchronize() | cuMemFree(start); }
CUresult cuMemHostRegister(void *pointer, size_t size, unsigned flags) { NEED_CONTEXT; return CUDA_SUCCESS; }
CUresult cuMemHostUnregister(void *pointer) { return CUDA_SUCCESS; }
CUresult cuPointerSetAttribute(const void *value, CUpointer_attribute which, CUdeviceptr pointer) { return CUDA_SUCCESS; }

CUresult cuPointerGetAttribute(void *value, CUpointer_attribute which, CUdeviceptr pointer)
{
    block_t none = {0}, *found = block_at(pointer), *block = found == NULL ? &none : found;
    pointer_queries++;
    switch (which) {
    case CU_POINTER_ATTRIBUTE_CONTEXT: *(CUcontext *)value = found ? PRIMARY : NULL; break;
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE: *(int *)value = found ? CU_MEMORYTYPE_DEVICE : 0; break;
    case CU_POINTER_ATTRIBUTE_BUFFER_ID: *(size_t *)value = found ? found - blocks + 1 : 0; break;
    case CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE: *(char *)value = found != NULL; break;
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: *(CUdeviceptr *)value = block->start; break;
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE: *(size_t *)value = block->size; break;
    case CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
    case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: *(size_t *)value = 0; break;
    default: *(int *)value = 0;
    }
    return found ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute *which, void **values, CUdeviceptr pointer)
{
    for (unsigned index = 0; index < count; index++) cuPointerGetAttribute(values[index], which[index], pointer);
    return CUDA_SUCCESS;
}

CUresult cuMemGetAddressRange(CUdeviceptr *start, size_t *size, CUdeviceptr pointer)
{
    block_t *block = block_at(pointer);
    NEED_CONTEXT;
    if (block == NULL) return CUDA_ERROR_NOT_FOUND;
    if (start != NULL) *start = block->start;
    if (size != NULL) *size = block->size;
    return CUDA_SUCCESS;
}

CUresult cuInit(unsigned flags) { return CUDA_SUCCESS; }
CUresult cuDriverGetVersion(int *version) { *version = CUDA_VERSION; return CUDA_SUCCESS; }
CUresult cuDeviceGetCount(int *count) { *count = 1; return CUDA_SUCCESS; }
CUresult cuDeviceGet(CUdevice *device, int ordinal) { *device = ordinal; return CUDA_SUCCESS; }
CUresult cuDeviceGetName(char *name, int size, CUdevice device) { strncpy(name, "Mock", size); return CUDA_SUCCESS; }
CUresult cuDeviceGetUuid(CUuuid *uuid, CUdevice device) { memset(uuid, 1, sizeof *uuid); return CUDA_SUCCESS; }
CUresult cuDeviceGetUuid_v2(CUuuid *uuid, CUdevice device) { return cuDeviceGetUuid(uuid, device); }
CUresult cuDeviceTotalMem(size_t *size, CUdevice device) { *size = TOTAL_BYTES; return CUDA_SUCCESS; }
CUresult cuDevicePrimaryCtxGetState(CUdevice device, unsigned *flags, int *active) { *flags = 0; *active = retained > 0; return CUDA_SUCCESS; }
CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) { LOCKED; retained++; *context = PRIMARY; return CUDA_SUCCESS; }
CUresult cuDevicePrimaryCtxRelease(CUdevice device) { LOCKED; retained--; return CUDA_SUCCESS; }
CUresult cuCtxGetCurrent(CUcontext *context) { *context = contexts[depth]; return CUDA_SUCCESS; }
CUresult cuCtxSetCurrent(CUcontext context) { contexts[depth] = context; return CUDA_SUCCESS; }
CUresult cuCtxPushCurrent(CUcontext context) { contexts[++depth] = context; return CUDA_SUCCESS; }
CUresult cuCtxGetDevice(CUdevice *device) { NEED_CONTEXT; *device = 0; return CUDA_SUCCESS; }
CUresult cuCtxGetId(CUcontext context, unsigned long long *id) { if (context == NULL) NEED_CONTEXT; *id = 1; return CUDA_SUCCESS; }
CUresult cuGetErrorString(CUresult error, const char **text) { *text = "the mock refuses"; return CUDA_SUCCESS; }
const char *nvmlErrorString(int error) { return "the mock refuses"; }

CUresult cuCtxPopCurrent(CUcontext *context)
{
    NEED_CONTEXT;
    if (context != NULL) *context = contexts[depth];
    contexts[depth] = NULL;
    depth -= depth > 0;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute which, CUdevice device)
{
    int is_limit = which == CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK || which == CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X;
    *value = is_limit ? 1024 : which == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? 9 : which == CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING;
    return CUDA_SUCCESS;
}

CUresult cuGetProcAddress(const char *name, void **function, int version, cuuint64_t flags, CUdriverProcAddressQueryResult *result)
{
    *function = NULL;
    if (result != NULL) *result = CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
    return CUDA_ERROR_NOT_FOUND;
}
