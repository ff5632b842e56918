import { fromSockaddr, type SocketAddress, toSockaddr } from '../os/sockaddr.ts';
import { checkInteger, wrongType } from './arguments.ts';
import { UcxError } from './errors.ts';

/** Like `node:net`, it takes a port as digits. */
export function checkSocketAddress(host: unknown, port: unknown, lowestPort: number): SocketAddress {
  if (typeof host !== 'string' || host === '' || host.includes('\0'))
    throw wrongType('host', 'a name or an IP address', host);
  const number = typeof port === 'string' && /^\s*\d+\s*$/.test(port) ? Number(port) : port;
  return { host, port: checkInteger('port', number, lowestPort, 65_535) };
}

/** For an IPv4 address that is written as an IPv6 one. */
export function unmapped(host: string): string {
  return host.replace(/^::ffff:(?=\d+\.)/i, '');
}

/** Every address of the host. IPv4 comes first, as it does in UCX's TCP transport. */
export async function resolve({ host, port }: SocketAddress, operation: string): Promise<SocketAddress[]> {
  const literal = toSockaddr({ host, port });
  if (literal !== undefined)
    return [{ host: host.includes('%') ? host : unmapped(fromSockaddr(literal).host), port }];
  try {
    const found = await process.getBuiltinModule('node:dns/promises').lookup(host, { all: true });
    return found.sort((a, b) => a.family - b.family).map(({ address }) => ({ host: address, port }));
  } catch (cause) {
    throw new UcxError('UCS_ERR_INVALID_ADDR', operation, `the name '${host}' does not resolve`, undefined, {
      cause,
    });
  }
}
