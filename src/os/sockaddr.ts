import { call } from './libc.ts';

export interface SocketAddress {
  host: string;
  port: number;
}

// Linux's sockaddr_in and sockaddr_in6. Both start with the family and the port.
const IPV4 = { family: 2, size: 16, start: 4, end: 8 };
const IPV6 = { family: 10, size: 28, start: 8, end: 24 };
const PORT_AT = 2;

export function isIpv6(ip: string): boolean {
  return ip.includes(':');
}

/** Nothing unless the host is an IP address. */
export function toSockaddr({ host, port }: SocketAddress): Buffer | undefined {
  const [ip = '', zone] = host.split('%');
  const layout = isIpv6(ip) ? IPV6 : IPV4;
  const bytes = Buffer.alloc(layout.size);
  if (call('int inet_pton(int, const char *, void *)', layout.family, ip, bytes.subarray(layout.start)) !== 1)
    return undefined;
  bytes.writeUInt16LE(layout.family);
  bytes.writeUInt16BE(port, PORT_AT);
  if (layout === IPV6 && zone !== undefined)
    bytes.writeUInt32LE(Number(zone) || call('unsigned int if_nametoindex(const char *)', zone), layout.end);
  return bytes;
}

/** The bytes of the IP address, or nothing for another kind of socket. */
export function ipOf(sockaddr: Buffer): Buffer | undefined {
  const layout = [IPV4, IPV6].find(({ family }) => family === sockaddr.readUInt16LE());
  return layout && sockaddr.subarray(layout.start, layout.end);
}

export function fromSockaddr(sockaddr: Buffer): SocketAddress {
  const text = Buffer.alloc(64);
  const prototype = 'const char *inet_ntop(int, const void *, void *, unsigned int)';
  const host = call<string>(prototype, sockaddr.readUInt16LE(), ipOf(sockaddr), text, text.length);
  return { host, port: sockaddr.readUInt16BE(PORT_AT) };
}
