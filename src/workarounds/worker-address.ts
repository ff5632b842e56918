// UCX has no call that reads a worker's address, or that leaves a device out of one.
import { ipOf, toSockaddr } from '../os/sockaddr.ts';

const ID_BYTES = 8;
const NO_DEVICES = 0xff;
const HAS_NAME = 1;
/** A header and a worker's id. */
export const MIN_ADDRESS_BYTES = 2 + ID_BYTES;

/** It starts with a version and flags, in one byte or in two, and then has the worker's id. */
const idOffset = (address: Buffer): number => ((address[0]! & 0xf) === 0 ? 1 : 2);

export function workerIdOf(address: Buffer): bigint {
  return address.readBigUInt64LE(idOffset(address));
}

/** An address that names that worker and no device, in the format of `model`. */
export function addressWithoutDevices(worker: bigint, model: Buffer): Buffer {
  const at = idOffset(model);
  const address = Buffer.alloc(at + ID_BYTES + 1, NO_DEVICES);
  model.copy(address, 0, 0, at);
  address[at - 1]! &= ~(at === 1 ? HAS_NAME << 4 : HAS_NAME);
  address.writeBigUInt64LE(worker, at);
  return address;
}

/** Where the TCP device with that IP address has its family, or -1. A loopback device has no IP address in there. */
function familyOffset(address: Buffer, host: string): number {
  const sockaddr = toSockaddr({ host, port: 0 });
  const at = sockaddr ? address.indexOf(Buffer.concat([Buffer.of(0, sockaddr[0]!), ipOf(sockaddr)!])) : -1;
  return at < 0 ? at : at + 1;
}

export function hasTcpDevice(address: Buffer, host: string): boolean {
  return familyOffset(address, host) >= 0;
}

/** UCX's TCP transport passes over a device of no known family. */
export function withoutTcpDevices(address: Buffer, hosts: readonly string[]): Buffer {
  const copy = Buffer.from(address);
  for (const at of hosts.map((host) => familyOffset(address, host))) if (at >= 0) copy[at] = 0;
  return copy;
}
