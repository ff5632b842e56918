import { checkInteger, wrongType } from '../../common/arguments.ts';
import { UcxError } from '../../common/errors.ts';
import { hasQuirk } from '../../common/quirks.ts';
import { if_nametoindex, inet_ntop, inet_pton } from '../../os/sockets.ts';
import * as raw from '../../raw/index.ts';

export interface SocketAddress {
  host: string;
  port: number;
}

// Linux's sockaddr_in and sockaddr_in6. Both start with the family and the port.
const IPV4 = { family: 2, size: 16, start: 4, end: 8 };
const IPV6 = { family: 10, size: 28, start: 8, end: 24 };
const PORT_AT = 2;

export function checkSocketAddress(host: unknown, port: unknown, lowestPort: number): SocketAddress {
  if (typeof host !== 'string' || host === '' || host.includes('\0'))
    throw wrongType('host', 'a name or an IP address', host);
  return { host, port: checkInteger('port', port, lowestPort, 65_535) };
}

export function show({ host, port }: SocketAddress): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}

function encode(host: string, port: number): Buffer | undefined {
  const [ip = '', zone] = host.split('%');
  for (const layout of [IPV4, IPV6]) {
    const bytes = Buffer.alloc(layout.size);
    if (!inet_pton(layout.family, ip, bytes.subarray(layout.start))) continue;
    bytes.writeUInt16LE(layout.family);
    bytes.writeUInt16BE(port, PORT_AT);
    if (layout === IPV6 && zone !== undefined)
      bytes.writeUInt32LE(Number(zone) || if_nametoindex(zone), layout.end);
    return bytes;
  }
  return undefined;
}

export function isInternet(socket: Buffer): boolean {
  return socket.readUInt16LE() === IPV4.family || isIpv6(socket);
}

export function isIpv6(socket: Buffer): boolean {
  return socket.readUInt16LE() === IPV6.family;
}

export function decode(bytes: Buffer): SocketAddress {
  const { family, start, end } = isIpv6(bytes) ? IPV6 : IPV4;
  return { host: inet_ntop(family, bytes.subarray(start, end)), port: bytes.readUInt16BE(PORT_AT) };
}

/** Every address of the host, as a `sockaddr`. IPv4 comes first, as it does in UCX's TCP transport. */
export async function resolve({ host, port }: SocketAddress, operation: string): Promise<Buffer[]> {
  const literal = encode(host, port);
  if (literal !== undefined && decode(literal).host === '::1' && hasQuirk('skipsIpv6Loopback')) {
    const reason = `the TCP transport of UCX ${raw.loaded().version} skips the IPv6 loopback address`;
    throw new UcxError('UCS_ERR_UNSUPPORTED', operation, reason, 'Use 127.0.0.1, or a later UCX.');
  }
  if (literal !== undefined) return [literal];
  try {
    const found = await process.getBuiltinModule('node:dns/promises').lookup(host, { all: true });
    return found.sort((a, b) => a.family - b.family).map(({ address }) => encode(address, port)!);
  } catch (cause) {
    throw new UcxError('UCS_ERR_INVALID_ADDR', operation, `the name '${host}' does not resolve`, undefined, {
      cause,
    });
  }
}
