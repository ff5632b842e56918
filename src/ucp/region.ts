import { constants } from 'node:buffer';
import { inspect, type InspectOptions } from 'node:util';
import { checkInteger } from '../common/arguments.ts';
import { bufferOver, pin } from '../common/bytes.ts';
import { checkStatus, UcxError } from '../common/errors.ts';
import type { Lease } from '../common/lease.ts';
import { Resource } from '../common/resource.ts';
import { unlessAborted } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import type { Context } from './context.ts';
import { mapMemory, type MemoryHandle } from './mapping.ts';
import { toPayload } from './payload.ts';
import { sealKey } from './region-key.ts';
import type { Mapping, Regions } from './regions.ts';
import { describe } from './show.ts';

// A view of UCX's memory cannot be revoked, so that memory is freed only once the view is collected.
const allocations = new FinalizationRegistry<Lease>((lease) => lease.release());

export function checkRemoteMemory({ enabled }: Regions, operation: string): void {
  if (enabled) return;
  const remedy = 'Create the context or worker with {remoteMemory: true}.';
  throw new UcxError('UCS_ERR_UNSUPPORTED', operation, 'remote memory is off', remedy);
}

type MapParams = raw.InitOf<typeof raw.ucp_mem_map_params_t>;

function map(context: Context, operation: string, params: MapParams, held?: ArrayBufferView): MemoryHandle {
  context.checkOpen(operation);
  checkRemoteMemory(context.regions, operation);
  context.noteUser();
  return mapMemory(context.native, operation, params, held);
}

export function register(context: Context, data: unknown): Mapping {
  const payload = toPayload('data', data, context.native.memoryTypes, false);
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
    ...map(context, 'register', params, view),
    start,
    length,
    view,
    position: view?.byteOffset ?? Number(start),
    onHost: !payload.onDevice,
  };
}

export function allocate(context: Context, size: number): Mapping {
  const length = checkInteger('size', size, 1, constants.MAX_LENGTH);
  const { handle, lease } = map(context, 'allocate', { length, flags: raw.UCP_MEM_MAP_ALLOCATE });
  const query = raw.ucp_mem_attr_t.create(['address']);
  raw.ucp_mem_query(handle, query);
  const start = raw.ucp_mem_attr_t.read(query).address!;
  const view = Buffer.from(raw.viewOf(start, length)).fill(0);
  pin(view);
  lease.acquire();
  allocations.register(view.buffer, lease);
  return { handle, lease, start, length, view, position: 0, onHost: true };
}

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
  readonly #context: Context;
  #mapping: Mapping | undefined;
  #published: { id: number; packed: Buffer } | undefined;

  /** @internal */
  constructor(context: Context, mapping: Mapping) {
    super('region', context);
    this.handle = mapping.handle;
    this.address = mapping.start;
    this.length = mapping.length;
    this.#context = context;
    this.#mapping = mapping;
    context.regions.add(mapping);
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
    const owner = { context: this.#context.regions.contextId, region: id };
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
    this.#context.regions.unguarded = true;
    return Buffer.from(this.#publish().packed);
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { length, handle } = this;
    return describe('Region', { state: this.fault ? 'closed' : 'open', length, handle }, options);
  }

  /** @internal */
  protected async release(force: AbortSignal): Promise<void> {
    const { regions } = this.#context;
    const mapping = this.#mapping!;
    this.#mapping = undefined;
    regions.remove(mapping);
    if (this.#published === undefined) return mapping.lease.release();
    // If a peer is slow to let go, the memory stays mapped until it has.
    await unlessAborted(
      regions.revoke(this.#published.id, mapping).then(() => mapping.lease.release()),
      force,
    );
  }

  #publish(): { id: number; packed: Buffer } {
    this.checkOpen('key');
    if (this.#published !== undefined) return this.#published;
    const buffer: [raw.Pointer | null] = [null];
    const size: [number] = [0];
    checkStatus(raw.ucp_rkey_pack(this.#context.handle, this.handle, buffer, size), 'key');
    const packed = Buffer.from(new Uint8Array(raw.viewOf(buffer[0]!, size[0])));
    raw.ucp_rkey_buffer_release(buffer[0]);
    return (this.#published = { id: this.#context.regions.publish(this.#mapping!), packed });
  }
}
