/* Stands in for NVIDIA's driver: it reports one GPU, and that every pointer is host memory.
 * The test adds the other functions that UCX's CUDA modules import, each of which fails. */
#include <string.h>

enum { OK = 0, INVALID_VALUE = 1, INVALID_CONTEXT = 201, NOT_FOUND = 500 };
enum { POINTER_MEMORY_TYPE = 2, UNIFIED_ADDRESSING = 41 };

static int pointer_queries;

int stub_pointer_queries(void) { return pointer_queries; }

int cuInit(unsigned flags) { return OK; }
int cuDeviceGetCount(int *count) { *count = 1; return OK; }
int cuDeviceGet(int *device, int ordinal) { *device = ordinal; return OK; }
int cuDeviceGetAttribute(int *value, int attribute, int device) { *value = attribute == UNIFIED_ADDRESSING; return OK; }
int cuDeviceGetName(char *name, int length, int device) { strncpy(name, "Stub", length); return OK; }
int cuDeviceGetUuid(char *uuid, int device) { memset(uuid, 1, 16); return OK; }
int cuDeviceGetUuid_v2(char *uuid, int device) { return cuDeviceGetUuid(uuid, device); }
int cuDevicePrimaryCtxGetState(int device, unsigned *flags, int *active) { *flags = *active = 0; return OK; }
int cuCtxGetCurrent(void **context) { *context = NULL; return OK; }
int cuCtxGetDevice(int *device) { return INVALID_CONTEXT; }
int cuGetErrorString(int error, const char **text) { *text = "the stub cannot do that"; return OK; }
int cuGetProcAddress_v2(const char *name, void **function, int version, long flags, int *result)
{
    *function = NULL;
    if (result != NULL) *result = 1;
    return NOT_FOUND;
}
const char *nvmlErrorString(int error) { return "the stub cannot do that"; }

int cuPointerGetAttribute(void *value, int attribute, unsigned long pointer)
{
    pointer_queries++;
    return INVALID_VALUE;
}

int cuPointerGetAttributes(unsigned count, int *attributes, void **values, unsigned long pointer)
{
    pointer_queries++;
    for (unsigned index = 0; index < count; index++) {
        if (attributes[index] == POINTER_MEMORY_TYPE) *(unsigned *)values[index] = 0;
    }
    return OK;
}
