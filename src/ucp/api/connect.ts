import { checkOptionNames, checkTimeout } from '../../common/arguments.ts';
import { type Bytes, toBuffer } from '../../common/bytes.ts';
import { isSealed, seal, unseal } from '../../common/envelope.ts';
import { type Fault, faultError, UcxError } from '../../common/errors.ts';
import { DEFAULT_TIMEOUT_MS, type Resource } from '../../common/resource.ts';
import { setDeadline, signalOf, unlessAborted, type WaitOptions } from '../../common/wait.ts';
import { keepDescriptorsFromChildren } from '../../os/descriptors.ts';
import * as raw from '../../raw/index.ts';
import { type Connection, REJECTED } from '../core/connection.ts';
import { abortAll } from '../core/connections.ts';
import { checkSocketAddress, decode, resolve, show, type SocketAddress } from '../session/socket-address.ts';
import * as diagnostics from './diagnostics.ts';
import { Endpoint } from './endpoint.ts';
import type { Features } from './features.ts';

interface ConnectBase extends WaitOptions {
  /** Milliseconds until it rejects with `UCS_ERR_TIMED_OUT`. Default 10,000. */
  timeout?: number | undefined;
}

export interface ConnectByPort extends ConnectBase {
  /** Default `'127.0.0.1'`. */
  host?: string | undefined;
  port: number;
  /** The peer is plain UCX, written in any language: send it no control messages. */
  native?: boolean | undefined;
}

export interface ConnectByAddress extends ConnectBase {
  /** Another worker's `address`. */
  workerAddress: Bytes;
}

export interface ConnectByNativeAddress extends ConnectBase {
  /** A bare UCX worker address. Nothing can check it, and UCX aborts the process on a damaged one. */
  nativeAddress: Bytes;
}

export type ConnectOptions = ConnectByPort | ConnectByAddress | ConnectByNativeAddress;

const NO_GREETING: Fault = {
  code: 'UCS_ERR_TIMED_OUT',
  reason: 'no greeting came in time',
  remedy: 'If the server is not ucx-ts, pass {native: true}.',
};
export const NO_ANSWER: Fault = { code: 'UCS_ERR_TIMED_OUT', reason: 'the peer did not answer in time' };
const CALLED_OFF: Fault = { code: 'UCS_ERR_CANCELED', reason: 'the attempt to connect was called off' };

const CONTEXT_BYTES = 8;
const ID_BYTES = 6;

/** The content of `worker.address`: the context's id, then UCX's own address. */
export function sealAddress(contextId: number, nativeAddress: Buffer): Buffer {
  const context = Buffer.alloc(CONTEXT_BYTES);
  context.writeUIntLE(contextId, 0, ID_BYTES);
  return seal('worker address', context, nativeAddress);
}

/** What connecting needs of a worker. */
export interface Connector {
  readonly parent: Resource;
  features(): Features;
  usable(sockets: Buffer[]): Buffer[];
}

type Request = Partial<ConnectByPort & ConnectByAddress & ConnectByNativeAddress> & { timeout: number };

export function checkConnectOptions(options: ConnectOptions): Request {
  checkOptionNames(options, [
    'host',
    'port',
    'native',
    'workerAddress',
    'nativeAddress',
    'timeout',
    'signal',
  ]);
  const given: Partial<ConnectByPort & ConnectByAddress & ConnectByNativeAddress> = options ?? {};
  const { port, workerAddress, nativeAddress } = given;
  if ([port, workerAddress, nativeAddress].filter((way) => way !== undefined).length !== 1) {
    throw new TypeError('connect needs exactly one of port, workerAddress and nativeAddress');
  }
  return { ...given, timeout: checkTimeout(given.timeout ?? DEFAULT_TIMEOUT_MS), signal: signalOf(options) };
}

export async function connect(worker: Connector, request: Request, stop: AbortController): Promise<Endpoint> {
  const { host = '127.0.0.1', port, native, workerAddress, nativeAddress, timeout, signal } = request;
  const overdue = port === undefined || native ? NO_ANSWER : NO_GREETING;
  const callOff = setDeadline(stop, signal, timeout, () => faultError(overdue, 'connect'));
  try {
    if (port === undefined) return await byAddress(worker, workerAddress, nativeAddress, stop.signal);
    return await byPort(worker, checkSocketAddress(host, port, 1), Boolean(native), stop.signal);
  } catch (error) {
    if (error instanceof UcxError) diagnostics.failed.publish({ error });
    throw error;
  } finally {
    callOff();
  }
}

function byAddress(worker: Connector, sealed: unknown, bare: unknown, stop: AbortSignal): Promise<Endpoint> {
  const content = sealed === undefined ? undefined : unseal('worker address', sealed);
  const address = content?.subarray(CONTEXT_BYTES) ?? toBuffer('nativeAddress', bare);
  if (address.length === 0 || isSealed(address)) {
    throw new TypeError('nativeAddress must be a bare UCX address; pass worker.address as workerAddress');
  }
  const connection = worker.features().connections.open('connect', { address });
  if (content !== undefined) worker.features().sessions.wireUp(connection);
  const peer = content === undefined ? {} : { context: content.readUIntLE(0, ID_BYTES) };
  return establish(connection, flushed(worker, connection, peer), 'the worker at that address', stop);
}

async function byPort(
  worker: Connector,
  target: SocketAddress,
  native: boolean,
  stop: AbortSignal,
): Promise<Endpoint> {
  let firstError: unknown;
  const sockets = await unlessAborted(resolve(target, 'connect'), stop);
  stop.throwIfAborted();
  for (const socket of worker.usable(sockets)) {
    let connection: Connection | undefined;
    try {
      const address = decode(socket);
      connection = worker.features().connections.open('connect', {
        flags: raw.UCP_EP_PARAMS_FLAGS_CLIENT_SERVER | (native ? 0 : raw.UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID),
        sockaddr: { addr: socket, addrlen: socket.length },
      });
      const ready = native ? flushed(worker, connection, { address }) : greeted(worker, connection, address);
      return await establish(connection, ready, show(address), stop);
    } catch (error) {
      if (stop.aborted || connection?.endFault === REJECTED) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}

async function flushed(
  worker: Connector,
  connection: Connection,
  peer: { address?: SocketAddress; context?: number },
): Promise<Endpoint> {
  const endpoint = new Endpoint(worker.parent, worker.features(), { connection, ...peer });
  await connection.flush('connect');
  connection.checkOpen('connect');
  return endpoint.established();
}

async function greeted(worker: Connector, connection: Connection, address: SocketAddress): Promise<Endpoint> {
  const endpoint = await new Promise<Endpoint>((resolve, reject) => {
    connection.onEnd(() => reject(faultError(connection.endFault!, 'connect')));
    worker.features().sessions.awaitGreeting(connection, (session, context) => {
      if (worker.parent.fault === undefined)
        resolve(
          new Endpoint(worker.parent, worker.features(), {
            connection,
            session,
            address,
            context,
          }).established(),
        );
    });
  });
  // The answer to the greeting must be out, in case the caller now blocks the event loop.
  await connection.transfers.quiet();
  return endpoint;
}

async function establish(
  connection: Connection,
  ready: Promise<Endpoint>,
  peer: string,
  stop: AbortSignal,
): Promise<Endpoint> {
  try {
    return await unlessAborted(ready, stop);
  } catch (error) {
    await abortAll([connection], CALLED_OFF);
    if (stop.aborted || !(error instanceof UcxError)) throw error;
    const refused = connection.endFault === REJECTED;
    const reason = refused ? `${peer} refused the connection` : `${peer} cannot be reached (${error.code})`;
    const remedy = refused
      ? "The listener's allow option said no, or its backlog is full."
      : 'Check that it is running, and that both ends share a transport.';
    throw new UcxError(error.code, 'connect', reason, remedy);
  } finally {
    keepDescriptorsFromChildren();
  }
}
