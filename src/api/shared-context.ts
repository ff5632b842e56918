import { Regions } from '../session/memory/regions.ts';
import type { Config } from '../ucp/config.ts';
import { type ContextFeatures, NativeContext } from '../ucp/context.ts';

/** What a context's workers and regions share. */
export class SharedContext {
  readonly regions = new Regions();
  #native: NativeContext;
  /** How many workers, regions and callers have been given the native context. */
  #users = 0;

  constructor(config: Config, features: ContextFeatures) {
    this.#native = new NativeContext(config, features);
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
    const { config, lease, features } = this.#native;
    const changed = this.#users === 1 ? config.preferringIpv6() : undefined;
    if (changed === undefined) return false;
    this.#native = new NativeContext(changed, features);
    lease.release();
    return true;
  }

  close(): void {
    this.regions.close();
    this.#native.lease.release();
  }
}
