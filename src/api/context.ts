import { inspect, type InspectOptions } from 'node:util';
import { checkChoice, checkOptionNames } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { withUcx } from '../common/causes.ts';
import type { ForeignMemory } from '../common/foreign.ts';
import { Resource } from '../common/resource.ts';
import { normalizeSettings, type Settings } from '../common/settings/settings.ts';
import * as raw from '../raw/index.ts';
import { Config } from '../ucp/config.ts';
import type { NativeContext } from '../ucp/context.ts';
import { allocateMemory, allocateOnDevice, registerMemory } from '../ucp/memory/map.ts';
import type { Mapping } from '../ucp/memory/mapping.ts';
import { Region } from './region.ts';
import { SharedContext } from './shared-context.ts';
import { describe } from './show.ts';
import { WORKER_OPTIONS, WorkerBase, type WorkerOptions } from './worker.ts';

export interface ContextOptions {
  /** UCX's settings without their prefix, such as `{TLS: 'sm,self'}`. They win over the environment. */
  config?: Settings | undefined;
  /** Turns on regions, puts, gets and atomics. A peer can then write to this process. */
  remoteMemory?: boolean | undefined;
  /**
   * Default true. `false` admits transports that have no events, such as AWS EFA. An idle worker then polls on a
   * timer, and may notice a message up to 16 ms late.
   */
  wakeup?: boolean | undefined;
}

export interface AllocateOptions {
  /** Default `'host'`. */
  memoryType?: 'host' | 'cuda' | undefined;
  /** Which GPU, as CUDA counts them. Default 0. Its primary context becomes current if this thread has none. */
  device?: number | undefined;
}

const CONTEXT_OPTIONS = ['config', 'remoteMemory', 'wakeup'];

/** Sends and receives for one thread. It owns its listeners and endpoints. Made by `createWorker()`. */
export class Worker extends WorkerBase {
  readonly context: Context;

  /** @internal */
  constructor(context: Context, options: WorkerOptions, ownsContext: boolean) {
    super(context, context.shared, options, ownsContext);
    this.context = context;
  }
}

/** UCX's settings and devices. It owns its workers and regions. Made by `createContext()`. */
export class Context extends Resource {
  /** @internal */
  readonly shared: SharedContext;

  /** @internal */
  constructor({ config, remoteMemory = false, wakeup = true }: ContextOptions) {
    super('context');
    const features = {
      remoteMemory: checkChoice('remoteMemory', remoteMemory, [true, false]),
      wakeup: checkChoice('wakeup', wakeup, [true, false]),
    };
    this.shared = withUcx(
      'createContext',
      () => new SharedContext(new Config(normalizeSettings(config ?? {})), features),
    );
  }

  /** The raw handle. It is invalid after `close()`. */
  get handle(): raw.ucp_context_h {
    return this.shared.use().handle;
  }

  /** Every setting in force, by its name without the prefix. */
  get config(): Readonly<Record<string, string>> {
    return this.shared.native.config.inForce;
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
    return this.#region('register', (native) => registerMemory(native, data));
  }

  /**
   * Makes a region of zeroed memory that UCX picks. Peers on this machine reach it directly, which is far
   * quicker than registered memory. Throws as `register` does, and `UCS_ERR_NO_MEMORY` if there is none.
   */
  allocate(size: number, options?: { memoryType?: 'host' | undefined }): Region;
  /**
   * With `'cuda'` the memory is a GPU's, and has no `bytes`: use `region.memory`. It needs `remoteMemory` only for its
   * key. Throws `UCS_ERR_NO_DEVICE` without the driver or that GPU, and `UCS_ERR_UNSUPPORTED` if UCX cannot reach it.
   */
  allocate(size: number, options: AllocateOptions & { memoryType: 'cuda' }): Region<undefined>;
  allocate(size: number, options?: AllocateOptions): Region<Buffer | undefined>;
  allocate(size: number, options?: AllocateOptions): Region<Buffer | undefined> {
    checkOptionNames(options, ['memoryType', 'device']);
    const { memoryType = 'host', device } = options ?? {};
    if (checkChoice('memoryType', memoryType, ['host', 'cuda']) === 'cuda')
      return this.#region('allocate', (native) => allocateOnDevice(native, size, device ?? 0), false);
    if (device !== undefined) throw new TypeError("device needs memoryType 'cuda'");
    return this.#region('allocate', (native) => allocateMemory(native, size));
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const fields = {
      ucx: raw.loaded().version,
      remoteMemory: this.shared.native.features.remoteMemory,
      handle: this.shared.native.handle,
    };
    return describe('Context', { state: this.fault ? 'closed' : 'open', ...fields }, options);
  }

  /** @internal */
  protected release(): void {
    this.shared.close();
  }

  #region<Content extends Buffer | undefined>(
    operation: string,
    map: (native: NativeContext) => Mapping,
    isForPeers = true,
  ): Region<Content> {
    this.checkOpen(operation);
    const native = this.shared.use();
    if (isForPeers) native.checkRemoteMemory(operation);
    return new Region(this, native, this.shared.regions, map(native));
  }
}

/**
 * Loads UCX on first use and makes a context. Throws `ERR_UCX_NOT_FOUND` if UCX is not installed, saying where it looked, and a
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
