import type { Fault } from '../common/errors.ts';
import type { Regions } from './regions.ts';
import type { Session } from './session.ts';
import { REGION_CLOSED, REGION_OPENED, REGION_RELEASED } from './wire.ts';

export const REVOKED: Fault = { code: 'ERR_UCX_CLOSED', reason: 'the peer has closed that region' };

interface KeyHolder {
  fail(fault: Fault): void;
}

/**
 * Keeps two ucx-ts ends informed of each other's regions. UCX checks no remote access, so a put by a
 * stale key would land in memory that its owner has freed.
 */
export class PeerRegions {
  peerContext: number | undefined;
  readonly #session: Session;
  readonly #own: Regions;
  /** Ids rise, so the peer's closed regions are those up to the newest that are not open. */
  readonly #open = new Set<number>();
  #newest = 0;
  readonly #holders = new Map<number, Set<KeyHolder>>();
  readonly #revoking = new Map<number, () => void>();

  constructor(session: Session) {
    const { link } = session;
    this.#session = session;
    this.#own = link.engine.settings.regions;
    link.onEnd(() => {
      // After a forced end the peer may go on for a moment.
      if (link.forced) this.#own.unguarded = true;
      this.#own.peers.delete(this);
      for (const released of this.#revoking.values()) released();
    });
  }

  /** Tells a new peer how our regions stand. */
  announce(): void {
    const { peers, published, lastId } = this.#own;
    peers.add(this);
    for (const id of published) this.opened(id);
    if (lastId > 0 && !published.has(lastId)) void this.#session.control(REGION_CLOSED, lastId);
  }

  opened(id: number): void {
    void this.#session.control(REGION_OPENED, id);
  }

  /** Resolves once the peer has stopped using our region, or is gone. */
  revoke(id: number): Promise<void> {
    void this.#session.control(REGION_CLOSED, id);
    return new Promise((resolve) => this.#revoking.set(id, resolve));
  }

  isClosed(id: number): boolean {
    return id <= this.#newest && !this.#open.has(id);
  }

  /** Fails `holder` when the peer closes the region. Returns the function that stops that. */
  hold(id: number, holder: KeyHolder): () => void {
    const holders = this.#holders.get(id) ?? new Set();
    this.#holders.set(id, holders.add(holder));
    return () => void holders.delete(holder);
  }

  control(type: number, id: number): void {
    if (type === REGION_RELEASED) {
      this.#revoking.get(id)?.();
      this.#revoking.delete(id);
      return;
    }
    this.#newest = Math.max(this.#newest, id);
    if (type === REGION_OPENED) this.#open.add(id);
    else void this.#release(id);
  }

  async #release(id: number): Promise<void> {
    const holders = this.#holders.get(id);
    this.#open.delete(id);
    this.#holders.delete(id);
    if (holders !== undefined) {
      for (const holder of holders) holder.fail(REVOKED);
      await this.#session.link.flush('close').catch(() => {});
    }
    await this.#session.control(REGION_RELEASED, id);
  }
}
