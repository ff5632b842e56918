import { constants } from 'node:buffer';
import { viewOfAllocated } from '../../common/allocated.ts';
import { checkInteger } from '../../common/arguments.ts';
import { checkMemoryType } from '../../common/foreign.ts';
import { allocateGpuMemory, checkGpu } from '../../common/gpu-memory.ts';
import * as raw from '../../raw/index.ts';
import type { NativeContext } from '../context.ts';
import { toPayload } from '../payload.ts';
import type { Mapping } from './mapping.ts';

export function registerMemory(context: NativeContext, data: unknown): Mapping {
  const payload = toPayload('data', data, context.memoryTypes, true);
  const { pointer, length, memoryType } = payload;
  if (Array.isArray(data))
    throw new TypeError('A region is one piece of memory; register each buffer of the list');
  if (length === 0) throw new RangeError('A region must have at least one byte');
  payload.pin();
  const view =
    typeof pointer === 'bigint' ? undefined : Buffer.from(pointer.buffer, pointer.byteOffset, length);
  const start = view === undefined ? (pointer as bigint) : raw.addressOf(view);
  const params = { address: start, length, memory_type: memoryType ?? raw.UCS_MEMORY_TYPE_HOST };
  return {
    ...context.map('register', params, payload, payload.foreign?.lease),
    start,
    length,
    view,
    position: view?.byteOffset ?? Number(start),
    memoryType: payload.foreign?.given.memoryType ?? 'host',
    isShared: false,
  };
}

export function allocateMemory(context: NativeContext, size: number): Mapping {
  const length = checkInteger('size', size, 1, constants.MAX_LENGTH);
  const { handle, lease, start } = context.allocate('allocate', length);
  const view = viewOfAllocated(start, length, lease);
  return { handle, lease, start, length, view, position: 0, memoryType: 'host', isShared: true };
}

/** Unlike the host's, this memory is freed as soon as no call uses it: the collector cannot tell how scarce it is. */
export function allocateOnDevice(context: NativeContext, size: number, device: number): Mapping {
  const length = checkInteger('size', size, 1);
  checkGpu('allocate', checkInteger('device', device));
  checkMemoryType('allocate', 'cuda', context.memoryTypes);
  const [pointer, lease] = allocateGpuMemory('allocate', device, length);
  try {
    return registerMemory(context, { pointer, length, memoryType: 'cuda' });
  } finally {
    lease.release();
  }
}
