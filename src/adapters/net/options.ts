import * as net from 'node:net';
import type { SocketAddress } from '../../api/index.ts';
import { withCode } from './errors.ts';

export const DEFAULT_HOST = '127.0.0.1';

/** A client's `blockList` and `reusePort` came with Node 22.13, as this did. An older Node would ignore them. */
const HAS_NEWER_OPTIONS = 'isBlockList' in net.BlockList;

export function addressInfo({ host, port }: SocketAddress): net.AddressInfo {
  return { address: host, family: host.includes(':') ? 'IPv6' : 'IPv4', port };
}

/** Takes apart `(options, callback?)` and `(port, host?, backlog?, callback?)`. Node checks the values. */
export function readArguments<Options>(args: readonly unknown[]): [Options, (() => void) | undefined] {
  const last = args.at(-1);
  const callback = typeof last === 'function' ? (last as () => void) : undefined;
  const [first, ...rest] = callback === undefined ? args : args.slice(0, -1);
  if (typeof first === 'object' && first !== null) return [first as Options, callback];
  if (typeof first === 'string' && !(Number(first) >= 0)) return [{ path: first } as Options, callback];
  const [host, backlog] = ['string', 'number'].map((type) => rest.find((value) => typeof value === type));
  return [{ port: first, host, backlog } as Options, callback];
}

/** Throws for the options of `node:net` that cannot be obeyed. `newer` is one that needs a recent Node. */
export function refuseUnsupported(options: object, newer: 'blockList' | 'reusePort'): void {
  const given = options as Record<string, unknown>;
  if (given['path']) refuse('UCX has no socket paths: pass a port');
  if (given['fd'] !== undefined || given['handle'] || given['_handle'])
    refuse('ucx-ts/net cannot take over a descriptor or a handle: pass a port');
  if (given[newer] && !HAS_NEWER_OPTIONS) refuse(`The option ${newer} needs Node 22.13 or later`);
}

export function refuse(message: string): never {
  throw withCode('ERR_INVALID_ARG_VALUE', new TypeError(message));
}
