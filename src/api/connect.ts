import { AsyncResource } from 'node:async_hooks';
import { existsSync } from 'node:fs';
import { checkOptionNames, checkTimeout } from '../common/arguments.ts';
import { type Bytes, toBuffer } from '../common/bytes.ts';
import { isSealed } from '../common/envelope.ts';
import { type Fault, faultError, systemError, UcxError, type UcxErrorCode } from '../common/errors.ts';
import { DEFAULT_TIMEOUT_MS } from '../common/resource.ts';
import { checkSocketAddress, resolve, show } from '../common/socket-address.ts';
import { setDeadline, signalOf, unlessAborted, type WaitOptions, watchSignal } from '../common/wait.ts';
import { keepDescriptorsFromChildren } from '../os/descriptors.ts';
import { type SocketAddress, toSockaddr } from '../os/sockaddr.ts';
import * as raw from '../raw/index.ts';
import { greetListener, NO_ANSWER, openSocket } from '../session/dial.ts';
import { HandshakeFailure, pairUp, sendOffer } from '../session/handshake.ts';
import { Lifeline } from '../session/lifeline.ts';
import { type Peer, sessionPeer } from '../session/peer.ts';
import { GREETING_BYTES } from '../session/port-server.ts';
import { parseWorkerAddress } from '../session/worker-address.ts';
import { type Connection, REJECTED } from '../ucp/connection.ts';
import { abortAll } from '../ucp/connections.ts';
import * as diagnostics from './diagnostics.ts';
import { Endpoint } from './endpoint.ts';
import { featuresForManager, type Host } from './features.ts';

interface ConnectBase extends WaitOptions {
  /** Milliseconds until it rejects with `UCS_ERR_TIMED_OUT`. Default 10,000. */
  timeout?: number | undefined;
}

export interface ConnectByPort extends ConnectBase {
  /** Default `'127.0.0.1'`. */
  host?: string | undefined;
  port: number | string;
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
const CALLED_OFF: Fault = { code: 'UCS_ERR_CANCELED', reason: 'the attempt to connect was called off' };

/** A header and a worker's id. */
const MIN_ADDRESS_BYTES = 10;
const RDMA_MANAGER = '/dev/infiniband/rdma_cm';

type Request = Partial<ConnectByPort & ConnectByAddress & ConnectByNativeAddress> & { timeout: number };

/** One call of `connect`. */
interface Attempt {
  readonly stop: AbortSignal;
  /** What it rejects with at its deadline, from what is known by then. */
  overdue: () => Fault;
}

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

export async function connect(worker: Host, request: Request, stop: AbortController): Promise<Endpoint> {
  const { host = '127.0.0.1', port, native, workerAddress, nativeAddress, timeout, signal } = request;
  const attempt: Attempt = {
    stop: stop.signal,
    overdue: () => (port === undefined || native ? NO_ANSWER : NO_GREETING),
  };
  const callOff = setDeadline(stop, signal, timeout, () => faultError(attempt.overdue(), 'connect'));
  try {
    if (port === undefined) return await byAddress(worker, workerAddress, nativeAddress, attempt);
    return await byPort(worker, checkSocketAddress(host, port, 1), Boolean(native), attempt);
  } catch (error) {
    if (error instanceof UcxError) diagnostics.failed.publish({ error });
    throw error;
  } finally {
    callOff();
    keepDescriptorsFromChildren();
  }
}

async function byAddress(worker: Host, sealed: unknown, bare: unknown, attempt: Attempt): Promise<Endpoint> {
  const { stop } = attempt;
  const address =
    sealed === undefined ? { native: toBuffer('nativeAddress', bare) } : parseWorkerAddress(sealed);
  if (address.native.length < MIN_ADDRESS_BYTES || isSealed(address.native)) {
    throw new TypeError('nativeAddress must be a bare UCX address; pass worker.address as workerAddress');
  }
  const features = worker.features(address.facts?.ipv6);
  features.sessions.startReceiving();
  attempt.overdue = () => ({ ...NO_ANSWER, remedy: features.addresses.explain(address) });
  for (const routes = features.byAddress.routesTo(address); ;) {
    const route = routes.shift()!;
    try {
      const peer = await features.byAddress.open(address, route, routes.length > 0, stop);
      return await establish(peer.connection, flushed(worker, peer), stop);
    } catch (error) {
      if (stop.aborted || !(error instanceof UcxError)) throw error;
      if (routes.length > 0) continue;
      throw unreachable('the worker at that address', {
        code: error.code,
        reason: error.code,
        remedy: features.addresses.explain(address),
      });
    }
  }
}

async function byPort(
  worker: Host,
  target: SocketAddress,
  native: boolean,
  attempt: Attempt,
): Promise<Endpoint> {
  const { stop } = attempt;
  let firstError: unknown;
  for (const address of await unlessAborted(resolve(target, 'connect'), stop)) {
    try {
      stop.throwIfAborted();
      return (
        (native ? undefined : await byHandshake(worker, address, attempt)) ??
        (await byManager(worker, address, native, stop))
      );
    } catch (error) {
      if (stop.aborted) throw stop.reason;
      if (error instanceof HandshakeFailure && error.fault === REJECTED) {
        const remedy = "The listener's allow option said no, or its backlog is full.";
        throw new UcxError(REJECTED.code, 'connect', `${show(address)} refused the connection`, remedy);
      }
      firstError ??= error instanceof HandshakeFailure ? unreachable(show(address), error.fault) : error;
    }
  }
  throw firstError;
}

/** Protocol 2. Gives nothing if the listener needs UCX's connection manager. */
async function byHandshake(
  worker: Host,
  address: SocketAddress,
  attempt: Attempt,
): Promise<Endpoint | undefined> {
  const { stop } = attempt;
  let socket;
  try {
    socket = await openSocket(address, stop);
  } catch (cause) {
    // An older listener may be on RDMA's connection manager alone, which has no TCP port.
    if (!stop.aborted && existsSync(RDMA_MANAGER)) return undefined;
    throw socketError(cause as Error, address);
  }
  const line = new Lifeline(socket, worker.partitionTimeout);
  const unwatch = watchSignal(stop, () => line.end(CALLED_OFF));
  try {
    stop.throwIfAborted();
    socket.write(GREETING_BYTES);
    const offer = await greetListener(line, address);
    stop.throwIfAborted();
    if (offer === undefined) return undefined;
    const features = worker.features(offer.facts.ipv6);
    attempt.overdue = () => ({ ...NO_ANSWER, remedy: features.addresses.explain(offer) });
    sendOffer(line, features);
    const scope = new AsyncResource('UcxConnect');
    const onReady = (peer: Peer): Endpoint =>
      scope.runInAsyncScope(() => adopt(worker, { ...peer, address }).established());
    const endpoint = await pairUp(line, features, offer, true, onReady);
    // The answer to the greeting must be out, in case the caller now blocks the event loop.
    await endpoint.connection.transfers.quiet();
    stop.throwIfAborted();
    return endpoint;
  } catch (error) {
    line.end(CALLED_OFF);
    if (error instanceof HandshakeFailure && error.tryManager && !stop.aborted) return undefined;
    throw error;
  } finally {
    unwatch();
  }
}

async function byManager(
  worker: Host,
  address: SocketAddress,
  native: boolean,
  stop: AbortSignal,
): Promise<Endpoint> {
  const { connections } = featuresForManager(worker, address.host, 'connect');
  const sockaddr = toSockaddr(address)!;
  let connection: Connection | undefined;
  try {
    connection = connections.open('connect', {
      flags: raw.UCP_EP_PARAMS_FLAGS_CLIENT_SERVER | (native ? 0 : raw.UCP_EP_PARAMS_FLAGS_SEND_CLIENT_ID),
      sockaddr: { addr: sockaddr, addrlen: sockaddr.length },
    });
    return await establish(
      connection,
      native ? flushed(worker, { connection, address }) : greeted(worker, connection, address),
      stop,
    );
  } catch (error) {
    if (stop.aborted || !(error instanceof UcxError)) throw error;
    const remedy = `Check that it is running, and that both ends share a transport (TLS) and a release: this end has UCX ${raw.loaded().version}.`;
    throw new HandshakeFailure(
      connection?.endFault === REJECTED ? REJECTED : { code: error.code, reason: error.code, remedy },
    );
  }
}

function adopt(worker: Host, peer: Peer): Endpoint {
  return new Endpoint(worker.parent, worker.features(), peer);
}

async function flushed(worker: Host, peer: Peer): Promise<Endpoint> {
  const endpoint = adopt(worker, peer);
  await peer.connection.flush('connect');
  peer.connection.checkOpen('connect');
  return endpoint.established();
}

async function greeted(worker: Host, connection: Connection, address: SocketAddress): Promise<Endpoint> {
  const endpoint = await new Promise<Endpoint>((resolve, reject) => {
    connection.onEnd(() => reject(faultError(connection.endFault!, 'connect')));
    worker.features().sessions.awaitGreeting(connection, (session, context) => {
      if (worker.parent.fault === undefined)
        resolve(adopt(worker, { ...sessionPeer(session), address, context }).established());
    });
  });
  await connection.transfers.quiet();
  return endpoint;
}

async function establish(
  connection: Connection,
  ready: Promise<Endpoint>,
  stop: AbortSignal,
): Promise<Endpoint> {
  try {
    return await unlessAborted(ready, stop);
  } catch (error) {
    await abortAll([connection], CALLED_OFF);
    throw error;
  }
}

function unreachable(peer: string, { code, reason, remedy }: Fault): UcxError {
  return new UcxError(code, 'connect', `${peer} cannot be reached (${reason})`, remedy);
}

function socketError(cause: Error, address: SocketAddress): UcxError {
  const fault = (code: UcxErrorCode, why: string): Fault => ({
    code,
    reason: `${show(address)} cannot be reached (${why})`,
  });
  const noRoute = fault('UCS_ERR_UNREACHABLE', 'no route leads there');
  return systemError(cause, 'connect', {
    ECONNREFUSED: fault('UCS_ERR_NOT_CONNECTED', 'nothing listens there'),
    ECONNRESET: fault('UCS_ERR_CONNECTION_RESET', 'it closed the connection'),
    ETIMEDOUT: fault('UCS_ERR_TIMED_OUT', 'its machine does not answer'),
    EHOSTUNREACH: noRoute,
    ENETUNREACH: noRoute,
  });
}
