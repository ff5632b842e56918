// What a worker says of itself, in a handshake and in `worker.address`.
import * as raw from '../../raw/index.ts';
import { queryAddress } from '../../ucp/create-worker.ts';
import { sharesMemory } from '../../ucp/transports.ts';
import type { NativeWorker } from '../../ucp/worker.ts';
import { ownIps } from '../../workarounds/devices.ts';
import {
  hasTcpDevice,
  MIN_ADDRESS_BYTES,
  withoutTcpDevices,
  workerIdOf,
} from '../../workarounds/worker-address.ts';
import { GARBLED, MeetingFailure } from './framed-socket.ts';
import {
  differsInNetworkAlone,
  type Location,
  ownLocation,
  separation,
  sharesNamespace,
} from './location.ts';

export interface Profile {
  /** UCX's version. */
  readonly ucx: string;
  readonly location: Location;
  readonly pid: number;
  readonly context: number;
  readonly clientId: number;
  /** Whether its TCP transport is on IPv6. */
  readonly ipv6: boolean;
  /** The addresses that its connections may come from. */
  readonly ips: readonly string[];
  /** UCX's address in base 64, and the same without the transports that work inside one machine only. */
  readonly address: string;
  readonly networkAddress: string;
  readonly takesRings: boolean;
  readonly maxMessageBytes: number;
  readonly hasDevices: boolean;
  readonly remoteMemory: boolean;
}

/** Another worker's profile, and what follows from it here. */
export interface PeerProfile extends Profile {
  /** UCX's id of the worker. */
  readonly id: bigint;
  /** Whether the two can share memory. */
  readonly isNeighbour: boolean;
  /** Whether its loopback device is ours. */
  readonly isOnOurNetwork: boolean;
  /** The UCX address that gives the fastest transport which really works. */
  readonly route: Buffer;
}

/** A worker's own profile, and what it makes of others'. */
export class Profiles {
  readonly #worker: NativeWorker;
  readonly #takesRings: boolean;
  #own: Profile | undefined;

  constructor(worker: NativeWorker, takesRings: boolean) {
    this.#worker = worker;
    this.#takesRings = takesRings;
  }

  get own(): Profile {
    const { context, handle, address, clientId, settings } = this.#worker;
    return (this.#own ??= {
      ucx: raw.loaded().version,
      location: ownLocation(context.config.queueLayout),
      pid: process.pid,
      context: context.id,
      clientId,
      ipv6: context.config.usesIpv6,
      ips: ownIps(),
      address: address.toString('base64'),
      networkAddress: queryAddress(handle, raw.UCP_WORKER_ADDRESS_FLAG_NET_ONLY).toString('base64'),
      takesRings: this.#takesRings,
      maxMessageBytes: settings.maxMessageBytes,
      hasDevices: context.hasDevices,
      remoteMemory: context.features.remoteMemory,
    });
  }

  /** Throws a `MeetingFailure` for what is no profile. */
  read(profile: Profile | undefined): PeerProfile {
    const { location } = this.own;
    try {
      const isNeighbour = separation(location, profile!.location) === undefined;
      const isOnOurNetwork = sharesNamespace(location, profile!.location, 'net');
      const address = Buffer.from(isNeighbour ? profile!.address : profile!.networkAddress, 'base64');
      const route = withoutTcpDevices(address, this.#sharedIps(profile!));
      if (route.length >= MIN_ADDRESS_BYTES)
        return {
          ...profile!,
          ips: profile!.ips.map(String),
          id: workerIdOf(route),
          isNeighbour,
          isOnOurNetwork,
          route,
        };
    } catch {
      // Reported below.
    }
    throw new MeetingFailure(GARBLED);
  }

  /** Those of its port's addresses that are worth dialling. On another network, one of our own would lead back here. */
  waysTo(peer: PeerProfile, hosts: readonly string[]): string[] {
    return peer.isOnOurNetwork ? hosts.slice(0, 1) : hosts.filter((ip) => !this.own.ips.includes(ip));
  }

  /** The UCX address for a worker that no socket reaches. Shared memory there cannot wake a sleeper, so it comes last. */
  routesWithoutSockets(peer: PeerProfile): Buffer[] {
    const mayShare = differsInNetworkAlone(this.own.location, peer.location);
    const routes = [peer.route, ...(mayShare ? [Buffer.from(peer.address, 'base64')] : [])];
    return routes.map((route) => withoutTcpDevices(route, peer.ips));
  }

  whyTransport(peer: Profile, transports: readonly string[]): string {
    const { config } = this.#worker.context;
    const apart = separation(this.own.location, peer.location);
    const devices = `NET_DEVICES is ${config.chosen('NET_DEVICES') ?? 'not set'}`;
    const network = `${transports[0]} is the best that both have, where ${devices}`;
    if (sharesMemory(transports)) return `${transports[0]}, as the two can share memory`;
    if (apart !== undefined) return `the peer ${apart}; ${network}`;
    const whose = config.allowsSharedMemory ? "the peer's TLS" : `TLS=${config.chosen('TLS')}`;
    return `${whose} leaves shared memory out; ${network}`;
  }

  /** Why UCX may have found no way to that worker. */
  explain(peer: Profile): string {
    const { ucx, ipv6, location } = this.own;
    const apart = separation(location, peer.location);
    const [sharedIp] = this.#sharedIps(peer);
    const hints = [
      sharedIp !== undefined &&
        `Both machines have the address ${sharedIp}, and UCX may answer through it: name another device in NET_DEVICES.`,
      peer.ucx !== ucx && `This end has UCX ${ucx} and the peer ${peer.ucx}: use one release.`,
      peer.ipv6 !== ipv6 && 'One end is on IPv6 and the other on IPv4: give both the same TCP_AF_PRIO.',
      apart !== undefined && `The peer ${apart}, so the two cannot share memory.`,
      'Check that it is running, and that TLS and NET_DEVICES leave both ends a transport in common.',
    ];
    return hints.filter(Boolean).join(' ');
  }

  /** The devices of another machine that have one of our own IP addresses, as Docker's bridges do. They would lead back here. */
  #sharedIps({ location, networkAddress }: Profile): string[] {
    if (sharesNamespace(this.own.location, location, 'net')) return [];
    const address = Buffer.from(networkAddress, 'base64');
    return this.own.ips.filter((host) => hasTcpDevice(address, host));
  }
}
