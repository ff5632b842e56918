import { Queue } from '../common/queue.ts';
import { randomId } from '../ffi/libc.ts';
import * as raw from '../raw/index.ts';
import type { MemoryHandle } from './mapping.ts';
import type { Payload } from './payload.ts';
import type { PeerRegions } from './peer-regions.ts';

/** A region's memory. */
export interface Mapping extends MemoryHandle {
  readonly start: bigint;
  readonly length: number;
  readonly onHost: boolean;
  /** For memory that JavaScript sees. */
  readonly view: ArrayBufferView | undefined;
  /** Where it starts in that view's buffer, or in the address space if there is no view. */
  readonly position: number;
}

const QUARANTINE_BYTES = 256 * 1024 * 1024;
const QUARANTINE_REGIONS = 4096;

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

/** A context's open regions: finds the one that a buffer lies in, and tells peers which keys are good. */
export class Regions {
  /** Random, and part of every address and key, so that a key used with the wrong peer is caught. */
  readonly contextId = randomId();
  readonly enabled: boolean;
  readonly peers = new Set<PeerRegions>();
  /** The open regions whose key is out, by rising id. */
  readonly published = new Set<number>();
  /** Those, and the ones that peers are still letting go of. */
  readonly served = new Map<number, Mapping>();
  lastId = 0;
  /** Whether some peer may hold a key and cannot be told that it is void. */
  unguarded = false;
  /** Each list is in order of address. */
  readonly #byBuffer = new Map<ArrayBufferLike | undefined, Mapping[]>();
  readonly #quarantine = new Queue<Mapping>();
  #quarantinedBytes = 0;

  constructor(enabled: boolean) {
    this.enabled = enabled;
  }

  add(mapping: Mapping): void {
    if (!raw.supports('ucp_request_param_t.memh')) return;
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

  /** Gives a region its id, when its key is first asked for. */
  publish(mapping: Mapping): number {
    this.published.add(++this.lastId);
    this.served.set(this.lastId, mapping);
    for (const peer of this.peers) peer.opened(this.lastId);
    return this.lastId;
  }

  /** Resolves once no peer can use the key any more, as far as peers can be told. */
  async revoke(id: number, mapping: Mapping): Promise<void> {
    this.published.delete(id);
    await Promise.all([...this.peers].map((peer) => peer.revoke(id)));
    this.served.delete(id);
    if (!this.unguarded) return;
    // A put after the unmap still lands, so the memory of recently closed regions is not reused yet.
    mapping.lease.acquire();
    this.#quarantine.push(mapping);
    this.#quarantinedBytes += mapping.length;
    const { size } = this.#quarantine;
    for (
      let left = size;
      left > 1 && (left > QUARANTINE_REGIONS || this.#quarantinedBytes > QUARANTINE_BYTES);
      left--
    ) {
      this.#releaseOldest();
    }
  }

  /** With no worker left, nothing can reach the memory. */
  close(): void {
    this.unguarded = false;
    while (this.#quarantine.size > 0) this.#releaseOldest();
  }

  #releaseOldest(): void {
    const oldest = this.#quarantine.shift()!;
    this.#quarantinedBytes -= oldest.length;
    oldest.lease.release();
  }
}
