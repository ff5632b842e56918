import { library } from '../../../generated/library.ts';
import type { MemoryType } from '../../common/foreign.ts';
import type { Lease } from '../../common/lease.ts';
import * as raw from '../../raw/index.ts';
import type { Payload } from '../payload.ts';

export interface MemoryHandle {
  readonly handle: raw.ucp_mem_h;
  readonly lease: Lease;
}

/** A region's memory. */
export interface Mapping extends MemoryHandle {
  readonly start: bigint;
  readonly length: number;
  readonly memoryType: MemoryType;
  /** Whether UCX has picked it, so that peers on this machine map it. */
  readonly isShared: boolean;
  /** For memory that JavaScript sees. */
  readonly view: ArrayBufferView | undefined;
  /** Where it starts in that view's buffer, or in the address space if there is no view. */
  readonly position: number;
}

/** How far a look-up goes back among regions that lie inside one another. */
const MAX_OVERLAPS = 8;

/** How many of the mappings start at or before the position. */
function countUpTo(mappings: readonly Mapping[], position: number): number {
  let [low, high] = [0, mappings.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (mappings[middle]!.position <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Finds the open region that a buffer lies in. */
export class MappingIndex {
  /** Each list is in order of address. */
  readonly #byBuffer = new Map<ArrayBufferLike | undefined, Mapping[]>();

  add(mapping: Mapping): void {
    if (!library.has('ucp_request_param_t.memh')) return;
    const buffer = mapping.view?.buffer;
    const mappings = this.#byBuffer.get(buffer) ?? [];
    mappings.splice(countUpTo(mappings, mapping.position), 0, mapping);
    this.#byBuffer.set(buffer, mappings);
  }

  remove(mapping: Mapping): void {
    const buffer = mapping.view?.buffer;
    const mappings = this.#byBuffer.get(buffer);
    mappings?.splice(mappings.lastIndexOf(mapping, countUpTo(mappings, mapping.position)), 1);
    if (mappings?.length === 0) this.#byBuffer.delete(buffer);
  }

  /** A region that holds all of the payload. Its handle saves UCX from registering the memory again. */
  find({ pointer, length, parts }: Payload): Mapping | undefined {
    if (this.#byBuffer.size === 0 || length === 0 || parts !== undefined) return undefined;
    const foreign = typeof pointer === 'bigint';
    const mappings = this.#byBuffer.get(foreign ? undefined : pointer.buffer);
    if (mappings === undefined) return undefined;
    const position = foreign ? Number(pointer) : pointer.byteOffset;
    const nearest = countUpTo(mappings, position) - 1;
    for (let index = nearest; index >= Math.max(nearest - MAX_OVERLAPS, 0); index--) {
      const mapping = mappings[index]!;
      if (position + length <= mapping.position + mapping.length) return mapping;
    }
    return undefined;
  }
}
