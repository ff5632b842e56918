import type { AddressInfo } from 'node:net';
import type { SocketAddress } from '../../api/index.ts';
import { withCode } from './errors.ts';

export const DEFAULT_HOST = '127.0.0.1';

export function addressInfo({ host, port }: SocketAddress): AddressInfo {
  return { address: host, family: host.includes(':') ? 'IPv6' : 'IPv4', port };
}

interface Place {
  host?: string | undefined;
  port?: number | string | undefined;
}

/** Takes apart `(options, callback?)` and `(port, host?, backlog?, callback?)`. */
export function readArguments<Options extends Place>(
  args: readonly unknown[],
): [Partial<Options>, (() => void) | undefined] {
  const last = args.at(-1);
  const callback = typeof last === 'function' ? (last as () => void) : undefined;
  const [first, ...rest] = callback === undefined ? args : args.slice(0, -1);
  if (typeof first === 'object' && first !== null) return [first, callback];
  const [host, backlog] = ['string', 'number'].map((type) => rest.find((value) => typeof value === type));
  return [{ port: first, host, backlog } as Place as Partial<Options>, callback];
}

/** As in `node:net`, a port may be a string of digits. */
export function toSocketAddress(place: Place & { path?: unknown }, lowestPort: number): SocketAddress {
  const { host, port, path } = place;
  if (path || (typeof port === 'string' && Number.isNaN(Number(port)))) {
    throw withCode('ERR_INVALID_ARG_VALUE', new TypeError('UCX has no socket paths: pass a port'));
  }
  const number = Number(port ?? 0);
  if (!Number.isInteger(number) || number < lowestPort || number > 65_535) {
    const message = `port must be an integer from ${lowestPort} to 65535; got ${port}`;
    throw withCode('ERR_SOCKET_BAD_PORT', new RangeError(message));
  }
  return { host: host || DEFAULT_HOST, port: number };
}
