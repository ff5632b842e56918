import { inspect, type InspectOptions } from 'node:util';
import { checkChoice, checkOptionNames } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { checkStatus } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import { Resource } from '../common/resource.ts';
import type { Settings } from '../common/settings.ts';
import * as raw from '../raw/index.ts';
import { Config } from './config.ts';
import type { ForeignMemory } from '../common/foreign.ts';
import { allocate, Region, register } from './region.ts';
import { Regions } from './regions.ts';
import { describe } from './show.ts';
import { Worker, WORKER_OPTIONS, type WorkerOptions } from './worker.ts';

export interface ContextOptions {
  /** UCX's settings without their prefix, such as `{TLS: 'sm,self'}`. They win over the environment. */
  config?: Settings | undefined;
  /** Turns on regions, puts, gets and atomics. A peer can then write to this process. */
  remoteMemory?: boolean | undefined;
}

const CONTEXT_OPTIONS = ['config', 'remoteMemory'];

/** UCX's settings and devices. It owns its workers and regions. Made by `createContext()`. */
export class Context extends Resource {
  /** The raw handle. It is invalid after `close()`. */
  readonly handle: raw.ucp_context_h;
  /** @internal */
  readonly regions: Regions;
  /** One bit for each memory type that UCX can reach. @internal */
  readonly memoryTypes: number;
  /** Allocated memory that is still in view outlives the close, and needs the native context. @internal */
  readonly lease: Lease;
  readonly #config: Config;

  /** @internal */
  constructor({ config, remoteMemory = false }: ContextOptions) {
    super('context');
    this.regions = new Regions(checkChoice('remoteMemory', remoteMemory, [true, false]));
    this.#config = new Config(config);
    const messages =
      raw.UCP_FEATURE_TAG | raw.UCP_FEATURE_AM | raw.UCP_FEATURE_STREAM | raw.UCP_FEATURE_WAKEUP;
    const memory = raw.UCP_FEATURE_RMA | raw.UCP_FEATURE_AMO32 | raw.UCP_FEATURE_AMO64;
    const params = raw.ucp_params_t.create({ features: remoteMemory ? messages | memory : messages });
    const out: [raw.ucp_context_h | null] = [null];
    const status = this.#config.use((native) => raw.ucp_init(params, native, out));
    checkStatus(status, 'createContext', 'Check TLS and NET_DEVICES against what `ucx-ts info` lists.');
    const handle = (this.handle = out[0]!);
    this.lease = new Lease(() => raw.ucp_cleanup(handle));
    const query = raw.ucp_context_attr_t.create(['memory_types']);
    raw.ucp_context_query(handle, query);
    this.memoryTypes = Number(raw.ucp_context_attr_t.read(query).memory_types);
  }

  /** Every setting in force, by its name without the prefix. */
  get config(): Readonly<Record<string, string>> {
    return this.#config.inForce;
  }

  /** @internal */
  get ucxHasAtomics(): boolean {
    return this.#config.ucxHasAtomics;
  }

  /** Throws a `TypeError` or `RangeError` for a wrong option, and a `UcxError` if UCX cannot make one. */
  createWorker(options?: WorkerOptions): Worker {
    checkOptionNames(options, WORKER_OPTIONS);
    this.checkOpen('createWorker');
    return new Worker(this, options ?? {}, false);
  }

  /**
   * Makes your memory a region, without a copy. Throws `UCS_ERR_UNSUPPORTED` without `remoteMemory: true`,
   * and a `RangeError` if it is empty.
   */
  register(data: Bytes): Region;
  register(data: ForeignMemory): Region<undefined>;
  register(data: Bytes | ForeignMemory): Region<Buffer | undefined> {
    return new Region(this, register(this, data));
  }

  /**
   * Makes a region of zeroed memory that UCX picks. Peers on this machine reach it directly, which is far
   * quicker than registered memory. Throws as `register` does, and `UCS_ERR_NO_MEMORY` if there is none.
   */
  allocate(size: number): Region {
    return new Region(this, allocate(this, size));
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const fields = { ucx: raw.loaded().version, remoteMemory: this.regions.enabled, handle: this.handle };
    return describe('Context', { state: this.fault ? 'closed' : 'open', ...fields }, options);
  }

  /** @internal */
  protected release(): void {
    this.regions.close();
    this.lease.release();
  }
}

/**
 * Loads UCX on first use and makes a context. Throws if UCX is not installed, saying where it looked, and a
 * `RangeError` for an unknown setting or a bad value.
 */
export function createContext(options?: ContextOptions): Context {
  checkOptionNames(options, CONTEXT_OPTIONS);
  return new Context(options ?? {});
}

/** Makes a worker with a context of its own, which closes with it. Throws as `createContext` does. */
export function createWorker(options?: ContextOptions & WorkerOptions): Worker {
  checkOptionNames(options, [...CONTEXT_OPTIONS, ...WORKER_OPTIONS]);
  const context = new Context(options ?? {});
  try {
    return new Worker(context, options ?? {}, true);
  } catch (error) {
    void context.close();
    throw error;
  }
}
