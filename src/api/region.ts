import { inspect, type InspectOptions } from 'node:util';
import { bufferOver } from '../common/bytes.ts';
import type { MemoryType } from '../common/foreign.ts';
import { Resource } from '../common/resource.ts';
import { unlessAborted } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { placeOf, sealKey } from '../session/memory/region-key.ts';
import type { Regions } from '../session/memory/regions.ts';
import type { NativeContext } from '../ucp/context.ts';
import type { Mapping } from '../ucp/memory/mapping.ts';
import { describe } from './show.ts';

/** What `region.memory` gives. */
export interface RegionMemory {
  readonly pointer: bigint;
  readonly length: number;
  readonly memoryType: MemoryType;
}

/** A pending call holds what it was given, and so the host's memory behind it. */
const owners = new WeakMap<RegionMemory, Mapping>();

/**
 * Memory that peers with its key can read and write. Made by `context.register()` and `context.allocate()`.
 * `close()` waits until connected ucx-ts peers have stopped using it.
 */
export class Region<Content extends Buffer | undefined = Buffer> extends Resource {
  /** The raw handle. It is invalid after `close()`. */
  readonly handle: raw.ucp_mem_h;
  /** Where the region starts, for a peer that uses `nativeKey`. */
  readonly address: bigint;
  /** In bytes. */
  readonly length: number;
  readonly #context: NativeContext;
  readonly #regions: Regions;
  #mapping: Mapping | undefined;
  #memory: RegionMemory | undefined;
  #published: { id: number; packed: Buffer } | undefined;

  /** @internal */
  constructor(parent: Resource, context: NativeContext, regions: Regions, mapping: Mapping) {
    super('region', parent);
    this.#regions = regions;
    this.handle = mapping.handle;
    this.address = mapping.start;
    this.length = mapping.length;
    this.#context = context;
    this.#mapping = mapping;
    context.mappings.add(mapping);
  }

  /**
   * The memory itself, or `undefined` for foreign memory. Throws after `close()`; a Buffer that you took
   * before stays safe to use.
   */
  get bytes(): Content {
    this.checkOpen('bytes');
    const { view } = this.#mapping!;
    return (view && bufferOver(view)) as Content;
  }

  /**
   * The region as foreign memory, which any call can send or receive into. Throws after `close()`, which also sets its
   * pointer to 0. A call that is using the memory by then finishes first.
   */
  get memory(): RegionMemory {
    this.checkOpen('memory');
    const { start: pointer, length, memoryType } = this.#mapping!;
    if (this.#memory === undefined)
      owners.set((this.#memory = { pointer, length, memoryType }), this.#mapping!);
    return this.#memory;
  }

  /** What a peer passes to `endpoint.openRemote()`: bytes with a version and a checksum. Throws after `close()`. */
  get key(): Buffer {
    const { id, packed } = this.#publish();
    const owner = { context: this.#context.id, region: id };
    return sealKey({
      packed,
      start: Number(this.address),
      length: this.length,
      owner,
      place: placeOf(this.#mapping!.memoryType),
    });
  }

  /** The bare UCX key, for a peer written in another language. Throws after `close()`. */
  get nativeKey(): Buffer {
    const { packed } = this.#publish();
    this.#regions.noteUnguardedPeer();
    return Buffer.from(packed);
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { length, handle } = this;
    return describe('Region', { state: this.fault ? 'closed' : 'open', length, handle }, options);
  }

  /** A GPU's next allocation tends to get the same address. @internal */
  protected override stop(): void {
    if (this.#memory !== undefined) Reflect.set(this.#memory, 'pointer', 0n);
    this.#memory = undefined;
  }

  /** @internal */
  protected async release(force: AbortSignal): Promise<void> {
    const mapping = this.#mapping!;
    this.#mapping = undefined;
    this.#context.mappings.remove(mapping);
    if (this.#published === undefined) return mapping.lease.release();
    // If a peer is slow to let go, the memory stays mapped until it has.
    await unlessAborted(
      this.#regions.revoke(this.#published.id, mapping).then(() => mapping.lease.release()),
      force,
    );
  }

  #publish(): { id: number; packed: Buffer } {
    this.checkOpen('key');
    if (this.#published !== undefined) return this.#published;
    this.#context.checkRemoteMemory('key');
    const packed = this.#context.packKey(this.handle);
    return (this.#published = { id: this.#regions.publish(this.#mapping!), packed });
  }
}
