import type { Fault } from '../../common/errors.ts';
import { Wait } from '../../common/wait.ts';
import { randomId, readProcess } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import type { Mapping } from '../../ucp/memory/mapping.ts';
import { payloadOf } from '../../ucp/payload.ts';
import { sharesMemory, usesCpuAlone } from '../../ucp/transports.ts';
import type { SessionChannel } from '../channel.ts';
import type { PortName } from '../meeting/own-port.ts';
import type { PeerProfile } from '../meeting/profile.ts';
import * as wire from '../wire.ts';
import { type Regions, type RegionWatcher, REVOKED } from './regions.ts';
import type { RegionService } from './service.ts';

interface Link {
  readonly channel: SessionChannel;
  readonly peer: PeerProfile;
  readonly ticket: number;
}

interface Owner {
  readonly regions: Regions;
  readonly service: RegionService;
}

interface KeyHolder {
  fail(fault: Fault): void;
}

/**
 * Keeps two ucx-ts ends informed of each other's regions. UCX checks no remote access, so a put by a
 * stale key would land in memory that its owner has freed.
 */
export class PeerRegions implements RegionWatcher {
  /** Where the peer's twin listens, if it has one. */
  service: PortName | undefined;
  readonly #channel: SessionChannel;
  readonly #peer: PeerProfile;
  readonly #own: Regions;
  readonly #ownService: RegionService;
  /** Ids rise, so the peer's closed regions are those up to the newest that are not open. */
  readonly #open = new Set<number>();
  #newest = 0;
  /** Closed ones whose owner still waits for our earlier accesses. */
  readonly #closing = new Set<number>();
  readonly #holders = new Map<number, Set<KeyHolder>>();
  readonly #revoking = new Map<number, () => void>();
  /** The peer trusts what it reads from our memory while this word keeps its value. A forced end cannot tell it more. */
  #ownPermit: Uint32Array | undefined;
  #peerPermit: { address: number; value: number } | undefined;
  #news: Wait<void> | undefined;
  #hasOfferedService = false;

  constructor({ channel, peer, ticket }: Link, { regions: own, service }: Owner) {
    const { connection } = (this.#channel = channel);
    this.#peer = peer;
    this.#own = own;
    this.#ownService = service;
    connection.onEnd(() => {
      if (connection.state.end!.outcome === 'forced' && this.#mayPutByUcx) own.noteDroppedPeer();
      if (this.#hasOfferedService) service.drop(ticket);
      this.#ownPermit?.fill(0);
      own.unwatch(this);
      for (const released of this.#revoking.values()) released();
      this.#news?.resolve();
    });
  }

  get peerContext(): number {
    return this.#peer.context;
  }

  /** Tells the peer of our regions from now on, if it can use any. */
  watchOwn(): void {
    if (this.#peer.remoteMemory) this.#own.watch(this);
  }

  /** For a handshake's first try. The second has its token and ticket, and must not get its news or end with it. */
  giveWay(): void {
    this.#own.unwatch(this);
    this.#hasOfferedService = false;
  }

  permitReads(address: number, value: number): void {
    this.#peerPermit = this.#peer.isNeighbour ? { address, value } : undefined;
    // The kernel may not let us.
    this.read(0, 0, 0);
  }

  get canRead(): boolean {
    return this.#peerPermit !== undefined;
  }

  /** Has the kernel copy from the peer. Says whether it could, and the peer still vouched for the data afterwards. */
  read(from: number, to: number, length: number): boolean {
    const permit = this.#peerPermit;
    if (permit === undefined) return false;
    if (readProcess(this.#peer.pid, from, to, length, permit.address) === permit.value) return true;
    this.#peerPermit = undefined;
    return false;
  }

  opened(id: number, { isShared }: Mapping): void {
    const channel = this.#channel;
    if (this.#ownPermit === undefined) {
      const word = (this.#ownPermit = new Uint32Array(Buffer.allocUnsafeSlow(4).buffer).fill(randomId() | 1));
      void channel.control(wire.READ_PERMIT, Number(raw.addressOf(word)), word[0]);
    }
    if (!this.#hasOfferedService && !(isShared && sharesMemory(this.#transports))) {
      const name = this.#ownService.open(this.#peer.isOnOurNetwork);
      this.#hasOfferedService = true;
      if (name) void channel.control(wire.SERVICE, 0, 0, payloadOf(Buffer.from(JSON.stringify(name)), true));
    }
    void channel.control(wire.REGION_OPENED, id);
  }

  onService(name: Buffer): void {
    this.service = JSON.parse(String(name)) as PortName;
  }

  /** Resolves once the peer has told us of that region, or is gone. */
  async afterNewsOf(id: number): Promise<void> {
    while (id > this.#newest && !this.#channel.connection.closed) await (this.#news ??= new Wait()).promise;
  }

  revoke(id: number): Promise<void> {
    void this.#channel.control(wire.REGION_CLOSED, id);
    return new Promise((resolve) => this.#revoking.set(id, resolve));
  }

  isClosed(id: number): boolean {
    return id <= this.#newest && !this.#open.has(id);
  }

  /** Whether the peer has been told that we use it no more. */
  isReleased(id: number): boolean {
    return this.isClosed(id) && !this.#closing.has(id);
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
    this.#news?.resolve();
    this.#news = undefined;
    if (type === wire.REGION_OPENED) this.#open.add(id);
    else this.#release(id);
  }

  get #transports(): readonly string[] {
    const { connection } = this.#channel;
    return connection.transports ?? connection.queryTransports();
  }

  /** After a forced end it may go on for a moment. With no card and no device, it maps a region or asks us, which harms nothing. */
  get #mayPutByUcx(): boolean {
    const { hasDevices, remoteMemory } = this.#peer;
    const { transports, worker } = this.#channel.connection;
    return remoteMemory && (hasDevices || worker.context.hasDevices || !usesCpuAlone(transports ?? []));
  }

  #release(id: number): void {
    const holders = this.#holders.get(id);
    const { queue } = this.#channel.connection;
    const letGo = (): void => {
      this.#closing.delete(id);
      void this.#channel.control(wire.REGION_RELEASED, id);
    };
    this.#open.delete(id);
    this.#holders.delete(id);
    if (holders === undefined) return letGo();
    this.#closing.add(id);
    for (const holder of holders) holder.fail(REVOKED);
    queue.fence();
    queue.whenLiftedOrPaused(letGo);
  }
}
