// CUDA memory: what we allocate, and the check that keeps a wrong pointer from the driver, which would crash on it.
import { allocateOnGpu, allocationOf, countGpus, CudaError } from '../os/cuda.ts';
import { UcxError } from './errors.ts';
import { Lease } from './lease.ts';

/** This thread's allocations, by their start. A call of any context or group can hold one. */
const allocations = new Map<bigint, Lease>();

/** Throws an error that says what is missing, unless the device is there. */
export function checkGpu(operation: string, device: number): void {
  let count: number;
  try {
    count = countGpus();
  } catch (cause) {
    const [reason, remedy] =
      cause instanceof CudaError
        ? [`NVIDIA's driver does not start (${cause.message})`, 'See what nvidia-smi says.']
        : ["NVIDIA's driver (libcuda.so.1) is not installed", 'In a container, pass the GPU in.'];
    throw new UcxError('UCS_ERR_NO_DEVICE', operation, reason, remedy, { cause });
  }
  if (device < count) return;
  const reason = `there is no GPU ${device}: the driver shows ${count}`;
  throw new UcxError('UCS_ERR_NO_DEVICE', operation, reason, 'See nvidia-smi and CUDA_VISIBLE_DEVICES.');
}

export function allocateGpuMemory(operation: string, device: number, length: number): [bigint, Lease] {
  try {
    const { start, free } = allocateOnGpu(device, length);
    const lease = new Lease(() => {
      allocations.delete(start);
      free();
    });
    allocations.set(start, lease);
    return [start, lease];
  } catch (cause) {
    if (!(cause instanceof CudaError)) throw cause;
    const code = cause.isOutOfMemory ? 'UCS_ERR_NO_MEMORY' : 'UCS_ERR_IO_ERROR';
    const reason = `GPU ${device} cannot give ${length} bytes (${cause.message})`;
    throw new UcxError(code, operation, reason, undefined, { cause });
  }
}

/** Gives the lease of the memory, if we have allocated it. */
export function checkGpuMemory(name: string, pointer: bigint, length: number): Lease | undefined {
  const start = allocationOf(pointer, length);
  if (start !== undefined) return allocations.get(start);
  throw new RangeError(
    `${name} is not within one CUDA allocation: ${length} bytes at 0x${pointer.toString(16)}`,
  );
}
