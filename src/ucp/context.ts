import { inspect, type InspectOptions } from 'node:util';
import { checkChoice, checkOptionNames } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import type { ForeignMemory } from '../common/foreign.ts';
import { Resource } from '../common/resource.ts';
import { normalizeSettings, type Settings } from '../common/settings.ts';
import * as raw from '../raw/index.ts';
import { Config } from './config.ts';
import { type NativeContext, openNativeContext } from './native-context.ts';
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
  /** @internal */
  readonly regions: Regions;
  /** @internal */
  native: NativeContext;
  /** How many workers, regions and callers have been given the native context. */
  #users = 0;

  /** @internal */
  constructor({ config, remoteMemory = false }: ContextOptions) {
    super('context');
    this.regions = new Regions(checkChoice('remoteMemory', remoteMemory, [true, false]));
    this.native = openNativeContext(new Config(normalizeSettings(config ?? {})), remoteMemory);
  }

  /** The raw handle. It is invalid after `close()`. */
  get handle(): raw.ucp_context_h {
    this.noteUser();
    return this.native.handle;
  }

  /** Every setting in force, by its name without the prefix. */
  get config(): Readonly<Record<string, string>> {
    return this.native.config.inForce;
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
  noteUser(): void {
    this.#users++;
  }

  /** Starts over with IPv6, if that undoes nothing but its one worker. Says whether it did. @internal */
  reopenForIpv6(): boolean {
    const { config, lease } = this.native;
    const changed = this.#users === 1 ? config.preferringIpv6() : undefined;
    if (changed === undefined) return false;
    this.native = openNativeContext(changed, this.regions.enabled);
    lease.release();
    return true;
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const fields = {
      ucx: raw.loaded().version,
      remoteMemory: this.regions.enabled,
      handle: this.native.handle,
    };
    return describe('Context', { state: this.fault ? 'closed' : 'open', ...fields }, options);
  }

  /** @internal */
  protected release(): void {
    this.regions.close();
    this.native.lease.release();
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
