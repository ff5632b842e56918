import { type Fault, UcxError } from '../common/errors.ts';
import type { Resource } from '../common/resource.ts';
import { isIpv6 } from '../os/sockaddr.ts';
import * as raw from '../raw/index.ts';
import { AddressConnections } from '../session/address-connections.ts';
import type { RingMode } from '../session/carriers/carrier.ts';
import { RingPoller } from '../session/carriers/ring-poller.ts';
import { Loopback } from '../session/loopback.ts';
import { OwnerCalls } from '../session/memory/owner-calls.ts';
import { serveRegions } from '../session/memory/owner-service.ts';
import type { Regions } from '../session/memory/regions.ts';
import type { Pairing } from '../session/pairing.ts';
import { Sessions } from '../session/sessions.ts';
import { Addresses } from '../session/worker-address.ts';
import { ActiveReceiver } from '../ucp/active/receiver.ts';
import { Connections } from '../ucp/connections.ts';
import type { NativeContext } from '../ucp/context.ts';
import { TagReceiver } from '../ucp/tags/receiver.ts';
import { WaitingAnswers } from '../ucp/waiting-answers.ts';
import { NativeWorker, type WorkerSettings } from '../ucp/worker.ts';
import { hasQuirk } from '../workarounds/quirks.ts';

export interface FeatureSettings extends WorkerSettings {
  readonly ring: RingMode;
}

/** A native worker, and all that is built on it. */
export class Features {
  readonly worker: NativeWorker;
  readonly regions: Regions;
  readonly answers: WaitingAnswers;
  readonly connections: Connections;
  readonly tags: TagReceiver;
  readonly active: ActiveReceiver;
  readonly loopback: Loopback;
  readonly rings: RingPoller;
  readonly addresses: Addresses;
  readonly byAddress: AddressConnections;
  readonly pairing: Pairing;
  readonly sessions: Sessions;
  /** With remote memory only. */
  readonly ownerCalls: OwnerCalls | undefined;

  /** `fail` is called if the worker cannot go on. */
  constructor(
    context: NativeContext,
    regions: Regions,
    settings: FeatureSettings,
    fail: (fault: Fault) => void,
  ) {
    const worker = (this.worker = new NativeWorker(context, settings));
    this.regions = regions;
    this.answers = new WaitingAnswers(worker);
    this.connections = new Connections(worker);
    this.tags = new TagReceiver(worker, () => this.sessions.afterPeersHaveSent());
    this.active = new ActiveReceiver(worker, this.connections, (...copy) => this.loopback.copy(...copy));
    this.rings = new RingPoller(worker, settings.ring);
    this.addresses = new Addresses(worker);
    this.byAddress = new AddressConnections(worker, this.connections, this.addresses);
    this.pairing = this.byAddress.pairing;
    this.loopback = new Loopback(this.active, this.pairing, fail);
    this.sessions = new Sessions({ active: this.active, regions, rings: this.rings }, (...leave) =>
      this.byAddress.peerLeft(...leave),
    );
    if (!context.features.remoteMemory) return;
    this.ownerCalls = new OwnerCalls(this.active);
    serveRegions(this.active, regions);
  }
}

/** What listening and connecting need of a worker. */
export interface Host {
  readonly parent: Resource;
  readonly partitionTimeout: number;
  /**
   * The features, for good. Until they are first asked for this way, a worker can still move its TCP transport
   * to IPv6, and does if `ipv6` is set.
   */
  features(ipv6?: boolean): Features;
  wake(): void;
}

/** UCX corrupts the heap if its connection manager meets a TCP transport of the other IP family. */
export function featuresForManager(host: Host, ip: string, operation: string): Features {
  if (ip === '::1' && hasQuirk('skipsIpv6Loopback')) {
    const reason = `the TCP transport of UCX ${raw.loaded().version} skips the IPv6 loopback address`;
    throw new UcxError('UCS_ERR_UNSUPPORTED', operation, reason, 'Use 127.0.0.1, or a later UCX.');
  }
  const features = host.features(isIpv6(ip));
  if (features.worker.context.config.usesIpv6 === isIpv6(ip)) return features;
  const [mine, other, setting] = isIpv6(ip) ? ['IPv4', 'IPv6', 'inet6'] : ['IPv6', 'IPv4', 'inet'];
  const remedy = `For ${other}, make another worker, with config {TCP_AF_PRIO: '${setting}'}.`;
  throw new UcxError(
    'UCS_ERR_UNSUPPORTED',
    operation,
    `this worker is on ${mine}, and UCX cannot use both with a plain peer`,
    remedy,
  );
}
