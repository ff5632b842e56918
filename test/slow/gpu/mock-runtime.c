/* Stands in for CUDA's run time, which UCC needs, on mock-driver.c. Of UCC's kernels it runs the sums of floats.
 * mock.js adds a function that does nothing for each other one that is imported. */
#include <cuda.h>
#include <stdlib.h>
#include <string.h>

typedef struct { unsigned x, y, z; } dim3;
/* The arguments of those kernels in UCC 1.8. */
typedef struct { CUdeviceptr to, from[9]; size_t count; double alpha; uint64_t type; int op; uint16_t sources; } listed_t;
typedef struct { CUdeviceptr to, first, rest; size_t stride, count; double alpha; uint64_t type; int op; uint16_t others; } strided_t;

void *mock_bytes_at(CUdeviceptr pointer);

static const void *listed_sum, *strided_sum;

static float sum_at(const CUdeviceptr *sources, int count, size_t index)
{
    return count == 0 ? 0 : ((float *)*sources)[index] + sum_at(sources + 1, count - 1, index);
}

static int add_up(CUdeviceptr to, CUdeviceptr *sources, int source_count, size_t count)
{
    float *sums = mock_bytes_at(to);
    cuCtxSynchronize();
    for (int source = 0; source < source_count; source++) sources[source] = (CUdeviceptr)mock_bytes_at(sources[source]);
    for (size_t index = 0; index < count; index++) sums[index] = sum_at(sources, source_count, index);
    return CUDA_SUCCESS;
}

void __cudaRegisterFunction(void *module, const void *function, const char *name)
{
    if (strstr(name, "DEFAULT_SUMIffLb0") != NULL) listed_sum = function;
    if (strstr(name, "STRIDED_SUMIffLb0") != NULL) strided_sum = function;
}

int cudaLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments)
{
    listed_t listed;
    if (function == listed_sum) {
        listed = *(listed_t *)arguments[0];
        return add_up(listed.to, listed.from, listed.sources, listed.count);
    }
    if (function != strided_sum) __builtin_trap();
    strided_t *strided = arguments[0];
    listed.from[0] = strided->first;
    for (int other = 0; other < strided->others; other++) listed.from[other + 1] = strided->rest + other * strided->stride;
    return add_up(strided->to, listed.from, strided->others + 1, strided->count);
}

/* Every limit in a record of that many words is 1,024. */
static int fill_limits(int *record, int words)
{
    while (words-- > 0) record[words] = 1024;
    return CUDA_SUCCESS;
}

int cudaGetDeviceProperties_v2(int *properties) { return fill_limits(properties, 128); }
int cudaFuncGetAttributes(int *attributes) { return fill_limits(attributes, 8); }
int cudaDeviceGetAttribute(int *value) { return fill_limits(value, 1); }
int cudaGetDeviceCount(int *count) { return cuDeviceGetCount(count); }
int cudaGetDevice(int *device) { return cuDeviceGet(device, 0); }
int cudaMalloc(CUdeviceptr *start, size_t size) { return cuMemAlloc(start, size); }
int cudaHostAlloc(void **start, size_t size) { return posix_memalign(start, 4096, size); }
int cudaHostGetDevicePointer(void **device, void *host) { *device = host; return CUDA_SUCCESS; }
int cudaFree(CUdeviceptr start) { return cuMemFree(start); }
int cudaMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t size) { return cuMemcpyAsync(to, from, size, NULL); }
int cudaStreamSynchronize(void) { return cuCtxSynchronize(); }
int cudaEventQuery(void) { return cuCtxSynchronize(); }
const char *cudaGetErrorString(void) { return "the mock refuses"; }
