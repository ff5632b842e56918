import * as net from 'node:net';
import type { DuplexOptions } from 'node:stream';
import { types } from 'node:util';
import type { Secret, Worker } from '../../api/index.ts';
import { withCode } from './errors.ts';
import { refuseUnsupported } from './options.ts';
import type { OnRead } from './reader.ts';

/** The tuning hints of `node:net`, such as `noDelay` and `keepAlive`, are taken and have no effect. */
export interface SocketOptions {
  /** Keep the writable side open after the peer has ended. Default `false`. */
  allowHalfOpen?: boolean | undefined;
  /** How many bytes each direction buffers. Default: Node's. */
  highWaterMark?: number | undefined;
  /** Read into a buffer of your own, in place of `'data'` events. */
  onread?: OnRead | undefined;
  /** Addresses not to connect to. Throws before Node 22.13. */
  blockList?: net.BlockList | undefined;
  /** The server's. If only one end has one, or they differ, connecting gives `ECONNREFUSED`. */
  secret?: Secret | undefined;
  /** Aborting destroys the socket. */
  signal?: AbortSignal | undefined;
  /** Default: one that the adapters of this thread share. */
  worker?: Worker | undefined;
}

/** Node itself obeys those that say how to reach the port, such as `lookup`, `family` and `localAddress`. */
export interface ConnectOptions
  extends SocketOptions, Omit<net.TcpSocketConnectOpts, 'port' | keyof SocketOptions> {
  /** Default `'127.0.0.1'`. */
  host?: string | undefined;
  port: number | string;
  /** For `setTimeout()`. */
  timeout?: number | undefined;
}

/** Checks a socket's options, and gives those of its stream. */
export function streamOptions(options: SocketOptions): DuplexOptions {
  refuseUnsupported(options, 'blockList');
  const { onread } = options;
  const hasBuffer = types.isUint8Array(onread?.buffer) || typeof onread?.buffer === 'function';
  if (onread && !(hasBuffer && typeof onread.callback === 'function'))
    throw withCode('ERR_INVALID_ARG_TYPE', new TypeError('onread must have a buffer and a callback'));
  const ofStream = { ...options, allowHalfOpen: Boolean(options.allowHalfOpen), signal: undefined };
  // Node checks the rest.
  new net.Socket(ofStream as net.SocketConstructorOpts);
  return { ...ofStream, autoDestroy: true, decodeStrings: true, emitClose: false };
}
