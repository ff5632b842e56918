// `worker.address` names a port of the worker's own, and has the secret that a client must know there.
import { seal, unseal } from '../../common/envelope.ts';
import { isIpv6 } from '../../os/sockaddr.ts';
import type { Config } from '../../ucp/config.ts';
import { deviceIps, isLoopback } from '../../workarounds/devices.ts';
import { randomSecret } from './admission.ts';
import { listenInRange, type PortServer } from './port-server.ts';
import type { Profile } from './profile.ts';

/** So that a group's card fits in one value of PMI-1. */
const MOST_HOSTS = 8;
const LOOPBACK = '127.0.0.1';

/** Where a process can be reached by those that have been told. */
export interface PortName {
  readonly hosts: readonly string[];
  readonly port: number;
  readonly secret: string;
}

export interface WorkerAddress extends PortName {
  readonly profile: Profile;
}

function hostsOf(config: Config): string[] {
  const outer = deviceIps(config.chosen('NET_DEVICES')).filter((ip) => !isLoopback(ip));
  const ipv4 = outer.filter((ip) => !isIpv6(ip));
  return (ipv4.length > 0 ? ipv4 : outer).slice(0, MOST_HOSTS);
}

/** Listens on the network devices that UCX may use, or with `isLocal` on loopback. */
export function bindOwnPort(config: Config, isLocal: boolean): { name: PortName; descriptor: number } {
  const outer = isLocal ? [] : hostsOf(config);
  const hosts = outer.length > 0 ? outer : [LOOPBACK];
  const { descriptor, port } = listenInRange(hosts, config.portRange);
  return { name: { hosts, port, secret: randomSecret() }, descriptor };
}

export function openOwnPort(server: PortServer, config: Config, isLocal: boolean): PortName {
  const { name, descriptor } = bindOwnPort(config, isLocal);
  server.serve(descriptor, name.hosts);
  return name;
}

export function sealWorkerAddress(address: WorkerAddress): Buffer {
  return seal('worker address', Buffer.from(JSON.stringify(address)));
}

/** Throws a `TypeError` for a damaged one. */
export function parseWorkerAddress(sealed: unknown): WorkerAddress {
  return JSON.parse(String(unseal('worker address', sealed))) as WorkerAddress;
}
