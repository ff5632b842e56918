import type { Fault } from '../../common/errors.ts';
import { randomId, readProcess } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import type { SessionChannel } from '../channel.ts';
import * as wire from '../wire.ts';
import { type Regions, type RegionWatcher, REVOKED } from './regions.ts';
import type { DirectReader } from './remote-access.ts';

interface KeyHolder {
  fail(fault: Fault): void;
}

/**
 * Keeps two ucx-ts ends informed of each other's regions. UCX checks no remote access, so a put by a
 * stale key would land in memory that its owner has freed.
 */
export class PeerRegions implements RegionWatcher, DirectReader {
  readonly #channel: SessionChannel;
  /** Ids rise, so the peer's closed regions are those up to the newest that are not open. */
  readonly #open = new Set<number>();
  #newest = 0;
  readonly #holders = new Map<number, Set<KeyHolder>>();
  readonly #revoking = new Map<number, () => void>();
  #mayPutByUcx = true;
  /** The peer trusts what it reads from our memory while this word keeps its value. A forced end cannot tell it more. */
  #ownPermit: Uint32Array | undefined;
  #peerPermit: { address: number; value: number } | undefined;
  #peerPid: number | undefined;

  constructor(channel: SessionChannel, own: Regions) {
    const { connection } = (this.#channel = channel);
    connection.onEnd(() => {
      // After a forced end the peer may go on for a moment.
      if (connection.state.end!.outcome === 'forced' && this.#mayPutByUcx) own.noteDroppedPeer();
      this.#ownPermit?.fill(0);
      own.unwatch(this);
      for (const released of this.#revoking.values()) released();
    });
  }

  /**
   * With no card and no device at either end, the peer maps a region or asks us, and a late put harms nothing.
   * `pid` is given for a peer that is one of this machine's processes.
   */
  describePeer(mayPutByUcx: boolean, pid: number | undefined): void {
    this.#mayPutByUcx = mayPutByUcx;
    this.#peerPid = pid;
  }

  permitReads(address: number, value: number): void {
    this.#peerPermit = { address, value };
  }

  read(from: number, to: number, length: number): boolean {
    const permit = this.#peerPermit;
    if (this.#peerPid === undefined || permit === undefined) return false;
    if (readProcess(this.#peerPid, from, to, length, permit.address) === permit.value) return true;
    this.#peerPermit = undefined;
    return false;
  }

  opened(id: number): void {
    if (this.#ownPermit === undefined) {
      const word = (this.#ownPermit = new Uint32Array(Buffer.allocUnsafeSlow(4).buffer).fill(randomId() | 1));
      void this.#channel.control(wire.READ_PERMIT, Number(raw.addressOf(word)), word[0]);
    }
    void this.#channel.control(wire.REGION_OPENED, id);
  }

  revoke(id: number): Promise<void> {
    void this.#channel.control(wire.REGION_CLOSED, id);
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
    if (type === wire.REGION_RELEASED) {
      this.#revoking.get(id)?.();
      this.#revoking.delete(id);
      return;
    }
    this.#newest = Math.max(this.#newest, id);
    if (type === wire.REGION_OPENED) this.#open.add(id);
    else void this.#release(id);
  }

  async #release(id: number): Promise<void> {
    const holders = this.#holders.get(id);
    this.#open.delete(id);
    this.#holders.delete(id);
    if (holders !== undefined) {
      for (const holder of holders) holder.fail(REVOKED);
      const { queue } = this.#channel.connection;
      queue.fence();
      await queue.afterFences();
    }
    await this.#channel.control(wire.REGION_RELEASED, id);
  }
}
