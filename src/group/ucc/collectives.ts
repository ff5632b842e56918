// A job's use of UCC: a context that suits where the ranks are, and what it is told of them.

import type { Worker } from '../../api/index.ts';
import { parseWorkerAddress } from '../../session/meeting/own-port.ts';
import type { PeerProfile } from '../../session/meeting/profile.ts';
import { withoutTcpDevices } from '../../workarounds/worker-address.ts';
import { withUccHeld } from '../background/lender.ts';
import { messageOf } from '../failure.ts';
import { acquireContext, releaseContext, type UccContext } from './context.ts';
import { environmentFor } from './settings.ts';

/** The id of a rank's context, or why it has none. */
type Offer = number | string;

export class Collectives {
  /** Once open, undefined unless all ranks have UCC. */
  context: UccContext | undefined;
  /** Why there are no collectives. */
  lack: string | undefined;
  /** A bit for each of UCX's memory types that a collective can use. */
  reachable = 0;
  #peers: readonly PeerProfile[] = [];
  #offers: readonly Offer[] = [];
  #ownIps: readonly string[] = [];
  #shutOut: (() => void) | undefined;

  async open(
    { parts }: Worker,
    rank: number,
    ranks: readonly { address: string }[],
    exchange: (own: Offer) => Promise<Offer[]>,
  ): Promise<void> {
    const { config, memoryTypes } = parts.worker.context;
    const { location, ips } = parts.profiles.own;
    const peers = ranks.map(({ address }) =>
      parts.profiles.read(parseWorkerAddress(Buffer.from(address, 'base64')).profile),
    );
    let own: Offer;
    try {
      const environment = environmentFor(
        config,
        location,
        peers.map((peer) => peer.location),
      );
      this.context = withUccHeld(() => acquireContext(environment, config.chosen('NET_DEVICES')));
      this.#shutOut = this.context.gate.admit(peers.flatMap((peer) => (peer.isOnOurNetwork ? [] : peer.ips)));
      this.reachable = memoryTypes & this.context.memoryTypes;
      own = this.context.id;
    } catch (error) {
      own = messageOf(error);
    }
    [this.#peers, this.#ownIps, this.#offers] = [peers, ips, await exchange(own)];
    const lacking =
      typeof own === 'string' ? rank : this.#offers.findIndex((offer) => typeof offer === 'string');
    if (lacking < 0) return;
    this.lack = `rank ${lacking} has no UCC, which collectives need. ${this.#offers[lacking]}`;
    this.release(false);
  }

  /** The address of that rank's context, as this one must see it. */
  addressToUse(address: Buffer, rank: number): Buffer {
    const { isOnOurNetwork, isNeighbour } = this.#peers[rank]!;
    // A device of another machine that has one of our own addresses would lead back here.
    const usable = withoutTcpDevices(address, isOnOurNetwork ? [] : this.#ownIps);
    // UCC names a process by its machine and pid, which two containers can share. The address starts with the
    // machine, as the `host_hash` of a `ucc_proc_info_t`, and a rank that shares no memory is as good as on another.
    if (!isNeighbour) usable.writeBigUInt64LE(BigInt(this.#offers[rank]!));
    return usable;
  }

  /** A context that may have work of a failed job in it is never used again. */
  release(isSpoilt: boolean): void {
    this.#shutOut?.();
    if (this.context && !isSpoilt) releaseContext(this.context);
    this.#shutOut = this.context = undefined;
  }
}
