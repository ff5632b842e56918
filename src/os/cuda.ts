// NVIDIA's driver, which is loaded on first use.
import * as cuda from '../../generated/cuda/index.ts';
import { releaseAtThreadEnd } from './thread-end.ts';

export class CudaError extends Error {
  readonly isOutOfMemory: boolean;

  constructor(call: string, result: cuda.CUresult) {
    const text: [string | null] = [null];
    cuda.cuGetErrorString(result, text);
    super(`${call} gave '${text[0] === null ? result : cuda.readString(text[0] as never)}'`);
    this.isOutOfMemory = result === cuda.CUDA_ERROR_OUT_OF_MEMORY;
  }
}

function check(call: string, result: cuda.CUresult): void {
  if (result !== cuda.CUDA_SUCCESS) throw new CudaError(call, result);
}

/** Calls a function that gives its result through a parameter. */
function make<T>(call: string, create: (out: (T | null)[]) => cuda.CUresult, empty: T | null = null): T {
  const out = [empty];
  check(call, create(out));
  return out[0]!;
}

/** Throws if there is no driver. */
export function countGpus(): number {
  const result = cuda.cuInit(0);
  if (result === cuda.CUDA_ERROR_NO_DEVICE) return 0;
  check('cuInit', result);
  return make<number>('cuDeviceGetCount', (out) => cuda.cuDeviceGetCount(out as number[]), 0);
}

/** By ordinal. A primary context is kept for good: making it again takes hundreds of milliseconds. */
const gpus: { context: cuda.CUcontext; stream?: cuda.CUstream }[] = [];

/**
 * Runs `work` in the device's primary context, and waits for what it has put on the stream. That waits for none of
 * the program's kernels. The context stays current if the thread had none, as UCX and UCC need one.
 */
function onGpu<T>(ordinal: number, work: (stream: cuda.CUstream) => T): T {
  const gpu = (gpus[ordinal] ??= {
    context: make<cuda.CUcontext>('cuDevicePrimaryCtxRetain', (out) => {
      const device = make<number>('cuDeviceGet', (each) => cuda.cuDeviceGet(each as number[], ordinal), 0);
      return cuda.cuDevicePrimaryCtxRetain(out, device);
    }),
  });
  const before = make<cuda.CUcontext | null>('cuCtxGetCurrent', cuda.cuCtxGetCurrent);
  if (before !== gpu.context) check('cuCtxSetCurrent', cuda.cuCtxSetCurrent(gpu.context));
  try {
    gpu.stream ??= make<cuda.CUstream>('cuStreamCreate', (out) =>
      cuda.cuStreamCreate(out, cuda.CU_STREAM_NON_BLOCKING),
    );
    const result = work(gpu.stream);
    check('cuStreamSynchronize', cuda.cuStreamSynchronize(gpu.stream));
    return result;
  } finally {
    if (before !== null && before !== gpu.context) cuda.cuCtxSetCurrent(before);
  }
}

/** Zeroed memory, with the function that frees it. */
export function allocateOnGpu(ordinal: number, length: number): { start: bigint; free: () => void } {
  return onGpu(ordinal, (stream) => {
    const start = make<bigint>('cuMemAlloc', (out) => cuda.cuMemAlloc(out as bigint[], length), 0n);
    check('cuMemsetD8Async', cuda.cuMemsetD8Async(start, 0, length, stream));
    const callOff = releaseAtThreadEnd(cuda.symbolAddress('cuMemFree'), start, false);
    const free = (): void => {
      callOff();
      cuda.cuMemFree(start);
    };
    return { start, free };
  });
}

const attribute = new BigUint64Array(new ArrayBuffer(8));

function attributeOf(pointer: bigint, which: cuda.CUpointer_attribute): bigint | undefined {
  attribute[0] = 0n;
  return cuda.cuPointerGetAttribute(attribute, which, pointer) === cuda.CUDA_SUCCESS
    ? attribute[0]
    : undefined;
}

/** The start of the one allocation that has all of the range. Nothing if the driver knows of none. */
export function allocationOf(pointer: bigint, length: number): bigint | undefined {
  const start = attributeOf(pointer, cuda.CU_POINTER_ATTRIBUTE_RANGE_START_ADDR);
  const size = attributeOf(pointer, cuda.CU_POINTER_ATTRIBUTE_RANGE_SIZE);
  return start && size && pointer + BigInt(length) <= start + size ? start : undefined;
}

/** Either address may be the host's, and `onDevice` is one that is not. Says whether it could: callbacks must not throw. */
export function copyWithGpu(to: bigint, from: bigint, length: number, onDevice: bigint): boolean {
  try {
    const ordinal = attributeOf(onDevice, cuda.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL);
    const copy = (stream: cuda.CUstream): cuda.CUresult => cuda.cuMemcpyAsync(to, from, length, stream);
    return ordinal !== undefined && onGpu(Number(ordinal), copy) === cuda.CUDA_SUCCESS;
  } catch {
    return false;
  }
}
