import { checkExplained } from '../common/causes.ts';
import { checkStatus, UcxError } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import { randomId } from '../os/libc.ts';
import { releaseAtThreadEnd } from '../os/thread-end.ts';
import * as raw from '../raw/index.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import type { Config } from './config.ts';
import { MappingIndex, type MemoryHandle } from './memory/mapping.ts';

export type MapParams = raw.InitOf<typeof raw.ucp_mem_map_params_t>;

/** The buffers that stay alive until UCX has let go of them. */
const mapped = new Set<{ held: unknown }>();

/** Has the UCX function `release` free the handle if this worker thread ends. Returns the function that calls it off. */
export function freeAtThreadEnd(release: string, handle: bigint): () => void {
  return releaseAtThreadEnd(raw.symbolAddress(release), handle, hasQuirk('abortsWithSendsPending'));
}

export interface ContextFeatures {
  readonly remoteMemory: boolean;
  /** Whether its workers can sleep until an event. */
  readonly wakeup: boolean;
}

export class NativeContext {
  /** Random, and part of every address and key, so that a key used with the wrong peer is caught. */
  readonly id = randomId();
  readonly handle: raw.ucp_context_h;
  readonly config: Config;
  readonly features: ContextFeatures;
  /** One bit for each memory type that UCX can reach. */
  readonly memoryTypes: number;
  readonly requestSize: number;
  /** What it has had UCX map. */
  mappedBytes = 0;
  readonly mappings = new MappingIndex();
  /** Workers and mapped memory hold it. Allocated memory that is still in view outlives a close. */
  readonly lease: Lease;

  constructor(config: Config, features: ContextFeatures) {
    const { remoteMemory, wakeup } = features;
    const messages =
      raw.UCP_FEATURE_TAG |
      raw.UCP_FEATURE_AM |
      raw.UCP_FEATURE_STREAM |
      (wakeup ? raw.UCP_FEATURE_WAKEUP : 0);
    const memory = raw.UCP_FEATURE_RMA | raw.UCP_FEATURE_AMO32 | raw.UCP_FEATURE_AMO64;
    const params = raw.ucp_params_t.create({ features: remoteMemory ? messages | memory : messages });
    const out: [raw.ucp_context_h | null] = [null];
    const status = config.use((native) => raw.ucp_init(params, native, out));
    checkExplained(status, 'createContext', () => config.noTransport());
    const handle = (this.handle = out[0]!);
    this.config = config;
    this.features = features;
    const callOff = freeAtThreadEnd('ucp_cleanup', handle);
    this.lease = new Lease(() => {
      callOff();
      raw.ucp_cleanup(handle);
    });
    const query = raw.ucp_context_attr_t.create(['memory_types', 'request_size']);
    raw.ucp_context_query(handle, query);
    const { memory_types, request_size } = raw.ucp_context_attr_t.read(query);
    this.memoryTypes = Number(memory_types);
    this.requestSize = Number(request_size);
  }

  get hasDevices(): boolean {
    return this.memoryTypes !== 1 << raw.UCS_MEMORY_TYPE_HOST;
  }

  checkRemoteMemory(operation: string): void {
    if (this.features.remoteMemory) return;
    const remedy = 'Create the context or worker with {remoteMemory: true}.';
    throw new UcxError('UCS_ERR_UNSUPPORTED', operation, 'remote memory is off', remedy);
  }

  /** Memory that UCX picks, which is shared where it can be. It is not zeroed. */
  allocate(operation: string, length: number): MemoryHandle & { start: bigint } {
    const memory = this.map(operation, { length, flags: raw.UCP_MEM_MAP_ALLOCATE });
    const query = raw.ucp_mem_attr_t.create(['address']);
    raw.ucp_mem_query(memory.handle, query);
    const start = raw.ucp_mem_attr_t.read(query).address!;
    // A thread's hook takes one argument, and ucp_mem_unmap two. This does nothing to memory that is not System V's.
    const callOff = releaseAtThreadEnd(raw.symbolAddress('shmdt'), start, false);
    const lease = new Lease(() => {
      callOff();
      memory.lease.release();
    });
    return { handle: memory.handle, lease, start };
  }

  packKey(handle: raw.ucp_mem_h): Buffer {
    const buffer: [raw.Pointer | null] = [null];
    const size: [number] = [0];
    checkStatus(raw.ucp_rkey_pack(this.handle, handle, buffer, size), 'key');
    const packed = Buffer.from(new Uint8Array(raw.viewOf(buffer[0]!, size[0])));
    raw.ucp_rkey_buffer_release(buffer[0]);
    return packed;
  }

  /** Has UCX map memory until the lease is released. `held` is kept alive for that long, and `owner` is held. */
  map(operation: string, params: MapParams, held?: unknown, owner?: Lease): MemoryHandle {
    const out: [raw.ucp_mem_h | null] = [null];
    const status = raw.ucp_mem_map(this.handle, raw.ucp_mem_map_params_t.create(params), out);
    checkStatus(
      status,
      operation,
      'Shared or lockable memory may have run out; `ucx-ts doctor` checks both.',
    );
    const handle = out[0]!;
    const entry = { held };
    const length = Number(params.length);
    this.mappedBytes += length;
    mapped.add(entry);
    this.lease.acquire();
    owner?.acquire();
    const lease = new Lease(() => {
      raw.ucp_mem_unmap(this.handle, handle);
      owner?.release();
      this.mappedBytes -= length;
      mapped.delete(entry);
      this.lease.release();
    });
    return { handle, lease };
  }
}
