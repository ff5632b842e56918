import { mayTouch } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import { checkChoice, checkInteger, checkUint64 } from './arguments.ts';
import type { Bytes } from './bytes.ts';
import { UcxError } from './errors.ts';

/** Where foreign memory lives. `'unknown'` lets UCX find out. */
export type MemoryType = 'host' | 'cuda' | 'cuda-managed' | 'rocm' | 'rocm-managed' | 'unknown';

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

/** `memoryTypes` has a bit for each type that is in reach. */
export function checkForeign(
  name: string,
  memory: ForeignMemory,
  memoryTypes: number,
  isWritten: boolean,
): { pointer: bigint; length: number; memoryType: number } {
  const pointer = BigInt(checkUint64(`${name}.pointer`, memory.pointer));
  const length = checkInteger(`${name}.length`, memory.length);
  const codes: Record<MemoryType, number> = {
    host: raw.UCS_MEMORY_TYPE_HOST,
    cuda: raw.UCS_MEMORY_TYPE_CUDA,
    'cuda-managed': raw.UCS_MEMORY_TYPE_CUDA_MANAGED,
    rocm: raw.UCS_MEMORY_TYPE_ROCM,
    'rocm-managed': raw.UCS_MEMORY_TYPE_ROCM_MANAGED,
    unknown: raw.loaded().constants.UCS_MEMORY_TYPE_UNKNOWN,
  };
  const type = checkChoice(
    `${name}.memoryType`,
    memory.memoryType ?? 'host',
    Object.keys(codes) as MemoryType[],
  );
  if (type !== 'unknown' && (memoryTypes & (1 << codes[type])) === 0) {
    const remedy =
      'It needs the device, its driver and a UCX built for it; `ucx-ts info` lists what is there.';
    throw new UcxError('UCS_ERR_UNSUPPORTED', name, `UCX cannot reach ${type} memory here`, remedy);
  }
  const mustBeHost = type === 'host' || memoryTypes === 1 << codes.host;
  if (length > 0 && (pointer === 0n || (mustBeHost && !mayTouch(pointer, length, isWritten)))) {
    const what = `${name} is not mapped memory that the CPU may ${isWritten ? 'write' : 'read'}`;
    throw new RangeError(
      `${what}: ${length} bytes at 0x${pointer.toString(16)}. A device's needs its memoryType`,
    );
  }
  return { pointer, length, memoryType: codes[type] };
}
