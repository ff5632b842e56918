import type { Config } from '../core/config.ts';
import { NativeContext } from '../core/native-context.ts';
import { Regions } from '../ops/memory/regions.ts';

/** What a context's workers and regions share. */
export class SharedContext {
  readonly regions = new Regions();
  #native: NativeContext;
  /** How many workers, regions and callers have been given the native context. */
  #users = 0;

  constructor(config: Config, remoteMemory: boolean) {
    this.#native = new NativeContext(config, remoteMemory);
  }

  get native(): NativeContext {
    return this.#native;
  }

  /** For one that keeps the native context. */
  use(): NativeContext {
    this.#users++;
    return this.#native;
  }

  /** Starts over with IPv6, if that undoes nothing but its one worker. Says whether it did. */
  reopenForIpv6(): boolean {
    const { config, lease, remoteMemory } = this.#native;
    const changed = this.#users === 1 ? config.preferringIpv6() : undefined;
    if (changed === undefined) return false;
    this.#native = new NativeContext(changed, remoteMemory);
    lease.release();
    return true;
  }

  close(): void {
    this.regions.close();
    this.#native.lease.release();
  }
}
