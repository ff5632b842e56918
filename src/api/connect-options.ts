import type { Socket } from 'node:net';
import { checkChoice, checkOptionNames, checkTimeout, wrongType } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { DEFAULT_TIMEOUT_MS } from '../common/resource.ts';
import { signalOf, type WaitOptions } from '../common/wait.ts';
import { checkSecret, type Secret } from '../session/meeting/admission.ts';

interface ConnectBase extends WaitOptions {
  /**
   * Milliseconds until it rejects with `UCS_ERR_TIMED_OUT`. Default 10,000. Time spent behind this thread's earlier
   * connects to the same peer does not count.
   */
  timeout?: number | undefined;
}

export interface ConnectByPort extends ConnectBase {
  /** Default `'127.0.0.1'`. */
  host?: string | undefined;
  port: number | string;
  /** The listener's. If only one end has one, or they differ, it rejects with `UCS_ERR_REJECTED`. */
  secret?: Secret | undefined;
  /** The peer is plain UCX, written in any language: send it no control messages. */
  native?: boolean | undefined;
  /** Try again until `timeout` while the host is unknown, out of reach or not listening. A refusal is final. */
  retry?: boolean | undefined;
}

export interface ConnectBySocket extends ConnectBase {
  /** A TCP socket of `node:net` to a listener, connected or connecting, and unread. It is the endpoint's from now on. */
  socket: Socket;
  secret?: Secret | undefined;
}

export interface ConnectByAddress extends ConnectBase {
  /** Another worker's `address`. */
  workerAddress: Bytes;
}

export interface ConnectByNativeAddress extends ConnectBase {
  /** A bare UCX worker address. Its structure is checked, but it has no checksum. */
  nativeAddress: Bytes;
  /** Default true. Pass `false` for a peer without `UCX_MM_ERROR_HANDLING=y`, which cannot answer over shared memory. */
  sharedMemory?: boolean | undefined;
}

export type ConnectOptions = ConnectByPort | ConnectBySocket | ConnectByAddress | ConnectByNativeAddress;

type AnyOptions = Partial<ConnectByPort & ConnectBySocket & ConnectByAddress & ConnectByNativeAddress>;

export interface Request extends AnyOptions {
  timeout: number;
  secret: Buffer | undefined;
  /** From a group, whose other rank gets an endpoint too. */
  rank?: number | undefined;
}

/** Each way, with the options that only it takes. */
const WAYS = {
  port: ['host', 'native', 'retry', 'secret'] as const,
  socket: ['secret'],
  workerAddress: [],
  nativeAddress: ['sharedMemory'],
};

export function checkConnectOptions(options: ConnectOptions): Request {
  const given: AnyOptions = options ?? {};
  const names = Object.keys(WAYS) as (keyof typeof WAYS)[];
  checkOptionNames(options, [...names, ...WAYS.port, ...WAYS.nativeAddress, 'timeout', 'signal']);
  const [way, ...others] = names.filter((name) => given[name] !== undefined);
  if (way === undefined || others.length > 0)
    throw new TypeError('connect needs exactly one of port, socket, workerAddress and nativeAddress');
  if (given.secret !== undefined && (given.native || !(WAYS[way] as readonly string[]).includes('secret')))
    throw new TypeError(
      'secret is for a ucx-ts listener. A worker address has its own, and a plain peer knows none',
    );
  const stray = way === 'port' ? undefined : WAYS.port.find((name) => name !== 'secret' && given[name]);
  if (stray !== undefined) throw new TypeError(`${stray} needs a port, and does not go with ${way}`);
  checkChoice('retry', given.retry, [true, false, undefined]);
  checkChoice(
    'sharedMemory',
    given.sharedMemory,
    way === 'nativeAddress' ? [true, false, undefined] : [undefined],
  );
  if (way === 'socket' && !(given.socket instanceof process.getBuiltinModule('node:net').Socket))
    throw wrongType('socket', 'a socket of node:net', given.socket);
  const timeout = checkTimeout(given.timeout ?? DEFAULT_TIMEOUT_MS);
  return { ...given, secret: checkSecret(given.secret), timeout, signal: signalOf(options) };
}
