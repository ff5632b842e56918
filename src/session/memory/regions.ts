import type { Fault } from '../../common/errors.ts';
import { Queue } from '../../common/queue.ts';
import type { Mapping } from '../../ucp/memory/mapping.ts';

const QUARANTINE_BYTES = 256 * 1024 * 1024;
const QUARANTINE_REGIONS = 4096;

export const REVOKED: Fault = { code: 'ERR_UCX_CLOSED', reason: 'the peer has closed that region' };

/** A peer that can be told of our regions. */
export interface RegionWatcher {
  opened(id: number, mapping: Mapping): void;
  /** Resolves once the peer has stopped using the region, or is gone. */
  revoke(id: number): Promise<void>;
}

/** Serves regions from another thread. */
export interface RegionServer {
  add(id: number, mapping: Mapping): void;
  /** Resolves once it will not touch the region again. */
  remove(id: number): Promise<void> | undefined;
}

/** A context's regions whose keys are out. It tells peers which keys are good. */
export class Regions {
  readonly #watchers = new Set<RegionWatcher>();
  readonly #servers = new Set<RegionServer>();
  /** The open ones, by rising id. */
  readonly #published = new Set<number>();
  /** Those, and the ones that peers are still letting go of. */
  readonly #served = new Map<number, Mapping>();
  readonly #quarantine = new Queue<Mapping>();
  #quarantinedBytes = 0;
  #lastId = 0;
  /** Regions up to this id are quarantined once closed. */
  #unguardedUpTo = 0;

  served(id: number): Mapping | undefined {
    return this.#served.get(id);
  }

  /** Some peer may hold a key and cannot be told that it is void. */
  noteUnguardedPeer(): void {
    this.#unguardedUpTo = Infinity;
  }

  /** The same for the keys that are out now. */
  noteDroppedPeer(): void {
    this.#unguardedUpTo = Math.max(this.#unguardedUpTo, this.#lastId);
  }

  /** Tells a new peer how the regions stand, and then of each change. */
  watch(watcher: RegionWatcher): void {
    this.#watchers.add(watcher);
    for (const id of this.#published) watcher.opened(id, this.#served.get(id)!);
    if (this.#lastId > 0 && !this.#published.has(this.#lastId)) void watcher.revoke(this.#lastId);
  }

  unwatch(watcher: RegionWatcher): void {
    this.#watchers.delete(watcher);
  }

  addServer(server: RegionServer): void {
    this.#servers.add(server);
    for (const [id, mapping] of this.#served) server.add(id, mapping);
  }

  removeServer(server: RegionServer): void {
    this.#servers.delete(server);
  }

  /** Gives a region its id, when its key is first asked for. */
  publish(mapping: Mapping): number {
    this.#published.add(++this.#lastId);
    this.#served.set(this.#lastId, mapping);
    for (const server of this.#servers) server.add(this.#lastId, mapping);
    for (const peer of this.#watchers) peer.opened(this.#lastId, mapping);
    return this.#lastId;
  }

  /** Resolves once no peer can use the key any more, as far as peers can be told. */
  async revoke(id: number, mapping: Mapping): Promise<void> {
    this.#published.delete(id);
    await Promise.all([...this.#watchers].map((peer) => peer.revoke(id)));
    this.#served.delete(id);
    await Promise.all([...this.#servers].map(async (server) => server.remove(id)));
    if (id > this.#unguardedUpTo) return;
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
    this.#unguardedUpTo = 0;
    while (this.#quarantine.size > 0) this.#releaseOldest();
  }

  #releaseOldest(): void {
    const oldest = this.#quarantine.shift()!;
    this.#quarantinedBytes -= oldest.length;
    oldest.lease.release();
  }
}
