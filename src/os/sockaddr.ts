import { createSockaddr, readSockaddr } from '../ffi/sockaddr.ts';

export interface SocketAddress {
  host: string;
  port: number;
}

/** Where the IP address lies in Linux's sockaddr_in and sockaddr_in6, by their family. */
const IP_AT: Record<number, [start: number, end: number]> = { 2: [4, 8], 10: [8, 24] };

export function isIpv6(ip: string): boolean {
  return ip.includes(':');
}

/** Nothing unless the host is an IP address. */
export function toSockaddr(address: SocketAddress): Buffer | undefined {
  try {
    return createSockaddr(address);
  } catch {
    return undefined;
  }
}

/** The bytes of the IP address, or nothing for another kind of socket. */
export function ipOf(sockaddr: Buffer): Buffer | undefined {
  const span = IP_AT[sockaddr.readUInt16LE()];
  return span && sockaddr.subarray(...span);
}

export const fromSockaddr: (sockaddr: Buffer) => SocketAddress = readSockaddr;

export function show({ host, port }: SocketAddress): string {
  return isIpv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}
