import { mayTouch } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import { checkChoice, checkInteger, checkUint64 } from './arguments.ts';
import type { Bytes } from './bytes.ts';
import { UcxError } from './errors.ts';
import { checkGpuMemory } from './gpu-memory.ts';
import type { Lease } from './lease.ts';

/** Where foreign memory lives. `'unknown'` lets UCX find out. */
export type MemoryType = 'host' | 'cuda' | 'cuda-managed' | 'rocm' | 'rocm-managed' | 'unknown';

const MEMORY_TYPES: MemoryType[] = ['host', 'cuda', 'cuda-managed', 'rocm', 'rocm-managed', 'unknown'];

/** Memory that JavaScript does not own. It must stay valid until the operation that uses it settles. */
export interface ForeignMemory {
  pointer: bigint | number;
  length: number;
  /** Default `'host'`. */
  memoryType?: MemoryType | undefined;
}

/** Bytes, a list of them that counts as one, or foreign memory. */
export type Data = Bytes | readonly Bytes[] | ForeignMemory;

export function isForeign(data: unknown): data is ForeignMemory {
  return typeof data === 'object' && data !== null && 'pointer' in data;
}

/** `memoryTypes` has a bit for each of UCX's types that is in reach. Gives UCX's number for this one. */
export function checkMemoryType(name: string, type: MemoryType, memoryTypes: number): number {
  const code = {
    host: raw.UCS_MEMORY_TYPE_HOST,
    cuda: raw.UCS_MEMORY_TYPE_CUDA,
    'cuda-managed': raw.UCS_MEMORY_TYPE_CUDA_MANAGED,
    rocm: raw.UCS_MEMORY_TYPE_ROCM,
    'rocm-managed': raw.UCS_MEMORY_TYPE_ROCM_MANAGED,
    unknown: raw.loaded().constants.UCS_MEMORY_TYPE_UNKNOWN,
  }[type];
  if (type === 'unknown' || (memoryTypes & (1 << code)) !== 0) return code;
  const remedy =
    'It needs the device, its driver, a UCX built for it, and a TLS that leaves its transports; `ucx-ts info` lists what is there.';
  throw new UcxError('UCS_ERR_UNSUPPORTED', name, `UCX cannot reach ${type} memory here`, remedy);
}

export interface CheckedMemory {
  readonly pointer: bigint;
  readonly length: number;
  readonly memoryType: number;
  /** For a GPU's memory that we have allocated. A call holds it while it uses the memory. */
  readonly lease: Lease | undefined;
  /** `region.memory` keeps a host's memory alive. */
  readonly given: ForeignMemory;
}

export function checkForeign(
  name: string,
  memory: ForeignMemory,
  memoryTypes: number,
  isWritten: boolean,
): CheckedMemory {
  const pointer = BigInt(checkUint64(`${name}.pointer`, memory.pointer));
  const length = checkInteger(`${name}.length`, memory.length);
  const type = checkChoice(`${name}.memoryType`, memory.memoryType ?? 'host', MEMORY_TYPES);
  const memoryType = checkMemoryType(name, type, memoryTypes);
  if (length > 0 && pointer === 0n)
    throw new RangeError(
      `${name}.pointer is null, as that of a region's memory is once the region has closed`,
    );
  const mustBeHost = type === 'host' || memoryTypes === 1 << raw.UCS_MEMORY_TYPE_HOST;
  if (length > 0 && mustBeHost && !mayTouch(pointer, length, isWritten)) {
    const what = `${name} is not mapped memory that the CPU may ${isWritten ? 'write' : 'read'}`;
    throw new RangeError(
      `${what}: ${length} bytes at 0x${pointer.toString(16)}. A device's needs its memoryType`,
    );
  }
  const lease = length > 0 && type.startsWith('cuda') ? checkGpuMemory(name, pointer, length) : undefined;
  return { pointer, length, memoryType, lease, given: memory };
}
