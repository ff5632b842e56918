import { inspect, type InspectOptions } from 'node:util';
import { bufferOver } from '../common/bytes.ts';
import { Resource } from '../common/resource.ts';
import { unlessAborted } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { sealKey } from '../session/memory/region-key.ts';
import type { Regions } from '../session/memory/regions.ts';
import type { NativeContext } from '../ucp/context.ts';
import type { Mapping } from '../ucp/memory/mapping.ts';
import { describe } from './show.ts';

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

  /** What a peer passes to `endpoint.openRemote()`: bytes with a version and a checksum. Throws after `close()`. */
  get key(): Buffer {
    const { id, packed } = this.#publish();
    const owner = { context: this.#context.id, region: id };
    return sealKey({
      packed,
      start: Number(this.address),
      length: this.length,
      owner,
      onHost: this.#mapping!.onHost,
    });
  }

  /** The bare UCX key, for a peer written in another language. Throws after `close()`. */
  get nativeKey(): Buffer {
    this.#regions.noteUnguardedPeer();
    return Buffer.from(this.#publish().packed);
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { length, handle } = this;
    return describe('Region', { state: this.fault ? 'closed' : 'open', length, handle }, options);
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
    const packed = this.#context.packKey(this.handle);
    return (this.#published = { id: this.#regions.publish(this.#mapping!), packed });
  }
}
