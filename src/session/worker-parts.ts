import { type Fault, UcxError } from '../common/errors.ts';
import { isIpv6 } from '../os/sockaddr.ts';
import { sleep } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { ActiveReceiver } from '../ucp/active/receiver.ts';
import { Connections } from '../ucp/connections.ts';
import type { NativeContext } from '../ucp/context.ts';
import { TagReceiver } from '../ucp/tags/receiver.ts';
import { NativeWorker, type WorkerSettings } from '../ucp/worker.ts';
import { isLoopback } from '../workarounds/devices.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import type { RingMode } from './carriers/carrier.ts';
import { RingPoller } from './carriers/ring-poller.ts';
import { Loopback } from './loopback.ts';
import { Gate } from './meeting/gate.ts';
import { Pairing } from './meeting/pairing.ts';
import { Profiles } from './meeting/profile.ts';
import { QueuedWireUps } from './meeting/queued-wire-ups.ts';
import { OwnerCalls } from './memory/owner-calls.ts';
import { serveRegions } from './memory/owner-service.ts';
import type { Regions } from './memory/regions.ts';
import { RegionService } from './memory/service.ts';
import { Backlog } from './pace.ts';
import { Sessions } from './sessions.ts';

export interface PartSettings extends WorkerSettings {
  readonly ring: RingMode;
}

/** A plain peer cannot say when it has finished a message. */
const PLAIN_SENDER_MS = 10_000;

/** A native worker, and all that is built on it. */
export class WorkerParts {
  readonly settings: PartSettings;
  readonly worker: NativeWorker;
  readonly gate: Gate;
  readonly regions: Regions;
  readonly queuedWireUps: QueuedWireUps;
  readonly connections: Connections;
  readonly tags: TagReceiver;
  readonly active: ActiveReceiver;
  readonly loopback: Loopback;
  readonly rings: RingPoller;
  readonly backlog: Backlog;
  readonly profiles: Profiles;
  readonly pairing: Pairing;
  readonly service: RegionService;
  readonly sessions: Sessions;
  /** With remote memory only. */
  readonly ownerCalls: OwnerCalls | undefined;
  #hasPlainPeers = false;

  /** `fail` is called if the worker cannot go on. */
  constructor(
    context: NativeContext,
    regions: Regions,
    settings: PartSettings,
    fail: (fault: Fault) => void,
  ) {
    const create = (): NativeWorker => new NativeWorker(context, settings);
    const [worker, gate] = Gate.around(
      context.config.chosen('NET_DEVICES'),
      create,
      ({ address }) => address,
    );
    worker.add({ release: () => gate.release() });
    this.settings = settings;
    this.worker = worker;
    this.gate = gate;
    this.regions = regions;
    this.queuedWireUps = new QueuedWireUps(worker);
    this.connections = new Connections(worker);
    this.tags = new TagReceiver(worker, () => this.#afterPeersHaveSent());
    this.active = new ActiveReceiver(worker, this.connections, (...copy) => this.loopback.copy(...copy));
    this.rings = new RingPoller(worker, settings.ring);
    this.backlog = new Backlog(this.tags);
    this.profiles = new Profiles(worker, settings.ring !== 'never');
    this.pairing = new Pairing(this.connections, worker.address);
    this.loopback = new Loopback(this.active, this.pairing, fail);
    this.service = new RegionService(worker, regions);
    this.sessions = new Sessions(this);
    if (!context.features.remoteMemory) return;
    this.ownerCalls = new OwnerCalls(this.active);
    serveRegions(this.active, context.id, regions);
  }

  /** For a peer that speaks only UCX, and so passes no handshake. Without `host` it may be anywhere. */
  expectPlainPeer(host?: string): void {
    this.#hasPlainPeers = true;
    // Handshakes count before they have an endpoint, and must not put off the news of such a peer's death.
    this.worker.poller.watchedEndpoints = -Infinity;
    this.regions.noteUnguardedPeer();
    if (host === undefined || !isLoopback(host)) this.gate.open();
  }

  async #afterPeersHaveSent(): Promise<void> {
    await Promise.all([
      this.sessions.afterPeersHaveSent(),
      this.#hasPlainPeers && sleep(PLAIN_SENDER_MS, false),
    ]);
  }
}

/** Gives a worker's parts for good. Until they are first asked for, it can still move its TCP transport to IPv6. */
export type PartsFor = (ipv6?: boolean) => WorkerParts;

/** UCX corrupts the heap if its connection manager meets a TCP transport of the other IP family. */
export function partsForManager(partsFor: PartsFor, ip: string, operation: string): WorkerParts {
  if (ip === '::1' && hasQuirk('skipsIpv6Loopback')) {
    const reason = `the TCP transport of UCX ${raw.loaded().version} skips the IPv6 loopback address`;
    throw new UcxError('UCS_ERR_UNSUPPORTED', operation, reason, 'Use 127.0.0.1, or a later UCX.');
  }
  const parts = partsFor(isIpv6(ip));
  if (parts.worker.context.config.usesIpv6 === isIpv6(ip)) return parts;
  const [mine, other, setting] = isIpv6(ip) ? ['IPv4', 'IPv6', 'inet6'] : ['IPv6', 'IPv4', 'inet'];
  const remedy = `For ${other}, make another worker, with config {TCP_AF_PRIO: '${setting}'}.`;
  const reason = `this worker is on ${mine}, and UCX cannot use both with a plain peer`;
  throw new UcxError('UCS_ERR_UNSUPPORTED', operation, reason, remedy);
}
