import { type Fault, faultError } from '../common/errors.ts';
import type { Lease } from '../common/lease.ts';
import type { Resource } from '../common/resource.ts';
import * as raw from '../raw/index.ts';
import { identify, type Identity, type NativeAddress, type Peer, readPart } from './address.ts';
import type { Registration } from './domain.ts';
import type { Engine } from './engine.ts';
import { type Piece, startOf } from './pieces.ts';

/** An open region, as its interface knows it. */
export interface Mapping extends Registration {
  readonly view: Buffer | undefined;
}

const PEER_CLOSED: Fault = { code: 'UCS_ERR_CONNECTION_RESET', reason: "the peer's interface is closed" };

// An address or key names memory and descriptors, which the process reuses once they are closed. For peers in
// this thread we know when that is, and refuse.
const homes = new Map<string, Home>();
let threadId: string | undefined;
let lastId = 0;

/** What an interface's endpoints and regions share: who it is, whom it can reach, and the memory that it has. */
export class Home {
  readonly engine: Engine;
  readonly identity: Identity;
  readonly regions = new Map<number, Mapping>();
  /** This thread's endpoints that lead here. */
  readonly guests = new Set<Resource>();
  /** Memory that the rest of an interrupted put may still land in. */
  readonly kept = new Set<unknown>();

  constructor(engine: Engine) {
    this.engine = engine;
    threadId ??= crypto.randomUUID();
    this.identity = identify(`${threadId}/${++lastId}`, engine.native);
    homes.set(this.identity.id, this);
  }

  static inThisThread(id: string | undefined): Home | undefined {
    return id === undefined ? undefined : homes.get(id);
  }

  nativeAddress(): NativeAddress<Buffer> {
    const { handle, attributes } = this.engine.native;
    return {
      device: readPart(attributes.device_addr_len, (part) => raw.uct_iface_get_device_address(handle, part)),
      interface: readPart(attributes.iface_addr_len, (part) => raw.uct_iface_get_address(handle, part)),
    };
  }

  /** Why a peer cannot be connected to, if it cannot. */
  obstacle(peer: Peer): Fault | undefined {
    const unreachable = (reason: string, remedy?: string): Fault => ({
      code: 'UCS_ERR_UNREACHABLE',
      reason,
      remedy,
    });
    const ours = this.identity;
    const theirs = peer.identity ?? ours;
    if (theirs.transport !== ours.transport) {
      return unreachable(
        `the address is for the ${theirs.transport} transport, and this is ${ours.transport}`,
      );
    }
    if (theirs.queueLayout !== ours.queueLayout) {
      const remedy = 'Open both interfaces with the same values.';
      return unreachable(
        `the peer has ${theirs.queueLayout}, and this interface ${ours.queueLayout}`,
        remedy,
      );
    }
    if (theirs.id.startsWith(threadId!) && !homes.has(theirs.id)) return unreachable(PEER_CLOSED.reason);
    if (raw.uct_iface_is_reachable(this.engine.native.handle, peer.device, peer.interface) !== 0)
      return undefined;
    return unreachable(`the ${ours.transport} transport cannot reach that address`);
  }

  checkReachable(peer: Peer): void {
    const fault = this.obstacle(peer);
    if (fault !== undefined) throw faultError(fault, 'connect');
  }

  /** The handles that a zero-copy operation needs, adding to `leases` what keeps them valid. */
  handlesFor(pieces: readonly Piece[], operation: string, leases: Lease[]): (raw.uct_mem_h | null)[] {
    const { domain } = this.engine.native;
    if (!domain.has(raw.UCT_MD_FLAG_NEED_MEMH)) return [];
    try {
      return pieces.map((piece) => {
        const { handle, lease } =
          this.#leaseRegion(piece) ?? domain.register(startOf(piece), piece.length, operation);
        leases.push(lease);
        return handle;
      });
    } catch (error) {
      for (const lease of leases) lease.release();
      throw error;
    }
  }

  close(): void {
    for (const guest of this.guests) guest.fail(PEER_CLOSED);
    if (homes.delete(this.identity.id)) this.engine.lease.release();
  }

  #leaseRegion(piece: Piece): Mapping | undefined {
    const first = startOf(piece);
    for (const region of this.regions.values()) {
      if (first < region.start || Number(first - region.start) + piece.length > region.length) continue;
      region.lease.acquire();
      return region;
    }
    return undefined;
  }
}
