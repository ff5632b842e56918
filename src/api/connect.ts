import { AsyncResource } from 'node:async_hooks';
import type { Socket } from 'node:net';
import { type Bytes, toBuffer } from '../common/bytes.ts';
import { lackOfDescriptors } from '../common/causes.ts';
import { debug } from '../common/debug.ts';
import { isSealed } from '../common/envelope.ts';
import {
  AbortError,
  type Fault,
  faultError,
  NO_DESCRIPTORS,
  type PeerName,
  withCallers,
  withPeer,
  systemError,
  UcxError,
  type UcxErrorCode,
} from '../common/errors.ts';
import { quietly } from '../common/settings/tables.ts';
import { checkSocketAddress, resolve } from '../common/socket-address.ts';
import { ignore, unlessAborted, watchSignal } from '../common/wait.ts';
import { keepDescriptorsFromChildren } from '../os/descriptors.ts';
import { show, type SocketAddress, toSockaddr } from '../os/sockaddr.ts';
import { sleep } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { REFUSALS } from '../session/meeting/admission.ts';
import {
  addressesOf,
  CALLED_OFF,
  dial,
  dialAny,
  type Dialled,
  type Dialling,
  NO_ANSWER,
  openSocket,
} from '../session/meeting/dial.ts';
import { MeetingFailure } from '../session/meeting/framed-socket.ts';
import { connectSession, type Offer } from '../session/meeting/handshake.ts';
import { parseWorkerAddress } from '../session/meeting/own-port.ts';
import { Patience } from '../session/meeting/patience.ts';
import type { PeerProfile } from '../session/meeting/profile.ts';
import { partsForManager, type WorkerParts } from '../session/worker-parts.ts';
import { type Connection, REJECTED } from '../ucp/connection.ts';
import { abortAll } from '../ucp/connections.ts';
import { checkBareAddress, withoutSharedMemory } from '../workarounds/bare-address.ts';
import { workerIdOf } from '../workarounds/worker-address.ts';
import type { Request } from './connect-options.ts';
import * as diagnostics from './diagnostics.ts';
import { Endpoint, type Peer } from './endpoint.ts';
import type { Host } from './host.ts';

const NO_GREETING: Fault = {
  code: 'UCS_ERR_TIMED_OUT',
  reason: 'no greeting came in time',
  remedy: 'If the server is not ucx-ts, pass {native: true}. If it speaks protocol 1 of ucx-ts, upgrade it.',
};
/** A firewall may drop a socket's packets, and let RDMA's pass. */
const SOCKET_PATIENCE_MS = 3000;
const CONNECTION_DESCRIPTORS = 4;
const VAGUE: UcxErrorCode[] = [
  'UCS_ERR_TIMED_OUT',
  'UCS_ERR_UNREACHABLE',
  'UCS_ERR_CONNECTION_RESET',
  'UCS_ERR_IO_ERROR',
  'UCS_ERR_SHMEM_SEGMENT',
];
/** What a server that is starting, or a network that is, can cause. */
const PASSING: UcxErrorCode[] = [
  'UCS_ERR_NOT_CONNECTED',
  'UCS_ERR_CONNECTION_RESET',
  'UCS_ERR_UNREACHABLE',
  'UCS_ERR_TIMED_OUT',
  'UCS_ERR_INVALID_ADDR',
];
const RETRY_MS = { first: 20, longest: 1000 };
const AT_ADDRESS = 'the worker at that address';

/** One call of `connect`. */
export class Attempt {
  readonly #host: Host;
  readonly #request: Request;
  readonly #controller = new AbortController();
  readonly #stop = this.#controller.signal;
  readonly #patience: Patience;
  /** What it rejects with at its deadline, from what is known by then. */
  #overdue = (): Fault => NO_ANSWER;
  #peer: PeerName | undefined;

  constructor(host: Host, request: Request) {
    this.#host = host;
    this.#request = request;
    this.#patience = new Patience(request.timeout, true, () =>
      this.abort(faultError(this.#overdue(), 'connect')),
    );
  }

  abort(reason: Error): void {
    this.#controller.abort(reason);
  }

  async run(): Promise<Endpoint> {
    const { host = '127.0.0.1', port, socket, workerAddress, nativeAddress, signal } = this.#request;
    const unwatch = signal && watchSignal(signal, () => this.abort(new AbortError(signal.reason)));
    let endpoint: Endpoint | undefined;
    try {
      if (port !== undefined)
        endpoint = await this.#retrying((this.#peer = checkSocketAddress(host, port, 1)));
      else if (socket !== undefined) endpoint = await this.#bySocket(socket);
      else if (workerAddress !== undefined) endpoint = await this.#byAddress(workerAddress);
      else endpoint = await this.#byNativeAddress(Buffer.from(toBuffer('nativeAddress', nativeAddress)));
      return endpoint;
    } catch (caught) {
      const error = withPeer(withTrueCause(this.#stop.aborted ? this.#stop.reason : caught), this.#peer);
      debug('%s', (error as Error).message);
      if (error instanceof UcxError) diagnostics.failed.publish({ error });
      throw withCallers(error);
    } finally {
      unwatch?.();
      this.#patience.end(endpoint !== undefined);
      keepDescriptorsFromChildren();
    }
  }

  async #retrying(target: SocketAddress): Promise<Endpoint> {
    for (let pause = RETRY_MS.first; ; pause = Math.min(2 * pause, RETRY_MS.longest)) {
      try {
        return await this.#byPort(target);
      } catch (error) {
        const mayPass = error instanceof UcxError && PASSING.includes(error.code);
        if (!this.#request.retry || !mayPass || this.#stop.aborted) throw error;
        debug('%s It will try again.', error.message);
        this.#overdue = () => ({ ...NO_ANSWER, remedy: `The last try gave: ${error.message}` });
        // At random, so that the clients of a server that has restarted do not all come at once.
        await unlessAborted(sleep(pause * (0.5 + Math.random() / 2), false), this.#stop);
      }
    }
  }

  async #byPort(target: SocketAddress): Promise<Endpoint> {
    let firstError: unknown;
    for (const address of await unlessAborted(resolve(target, 'connect'), this.#stop)) {
      try {
        this.#stop.throwIfAborted();
        return await (this.#request.native
          ? this.#byManager(address)
          : this.#bySocket(openSocket(address), address));
      } catch (error) {
        if (this.#stop.aborted || (error as UcxError).code === REJECTED.code) throw error;
        firstError ??= error;
      }
    }
    throw firstError;
  }

  async #bySocket(socket: Socket, target?: SocketAddress): Promise<Endpoint> {
    let name = target === undefined ? 'the listener' : show(target);
    const onConnect = (): void => {
      if (socket.remoteAddress === undefined) return;
      name = show((this.#peer = { host: socket.remoteAddress, port: socket.remotePort! }));
      this.#overdue = () => NO_GREETING;
      if (target === undefined) this.#patience.join(name);
    };
    if (target !== undefined) this.#patience.join(name);
    try {
      const dialled = await dial<Offer>(socket, this.#dialling(this.#request.secret, onConnect));
      return await this.#shakeHands(dialled, addressesOf(socket, target));
    } catch (error) {
      throw connectError(error, name);
    }
  }

  async #byAddress(sealed: Bytes): Promise<Endpoint> {
    const { hosts, port, secret, profile } = parseWorkerAddress(sealed);
    const parts = this.#host.parts(profile.ipv6);
    const peer = parts.profiles.read(profile);
    const ways = parts.profiles.waysTo(peer, hosts);
    this.#peer = { host: ways[0] ?? hosts[0]!, port, pid: peer.pid };
    const callOff = new AbortController();
    let gotThrough = false;
    const how = this.#dialling(Buffer.from(secret), () => (gotThrough = true));
    this.#overdue = () => ({ ...NO_ANSWER, remedy: parts.profiles.explain(peer) });
    this.#patience.join(secret);
    const dialled = dialAny<Offer>(ways, port, { ...how, stop: AbortSignal.any([how.stop, callOff.signal]) });
    try {
      if (!peer.isOnOurNetwork) {
        const patience = Math.min(SOCKET_PATIENCE_MS, this.#request.timeout / 2);
        await Promise.race([dialled.catch(() => {}), sleep(patience, false)]);
        const plain = gotThrough ? undefined : await this.#withoutSockets(parts, peer);
        if (plain !== undefined) {
          plain.connection.peer = this.#peer;
          plain.connection.log('plain UCX, as no socket got through');
          callOff.abort();
          void dialled.then(({ socket }) => socket.end(CALLED_OFF), ignore);
          return plain;
        }
      }
      return await this.#shakeHands(await dialled, {
        farEnd: this.#request.rank === undefined ? 'peer' : undefined,
      });
    } catch (error) {
      if (error instanceof MeetingFailure && error.fault === REFUSALS.secret)
        throw unreachable(AT_ADDRESS, {
          code: 'UCS_ERR_UNREACHABLE',
          reason: 'it has gone, and another has its port',
        });
      throw connectError(error, AT_ADDRESS, parts.profiles.explain(peer));
    }
  }

  /** Gives nothing if UCX finds no way either. */
  async #withoutSockets(parts: WorkerParts, peer: PeerProfile): Promise<Endpoint | undefined> {
    for (const route of parts.profiles.routesWithoutSockets(peer)) {
      try {
        return await this.#plain(parts, route, quietly);
      } catch (error) {
        if (this.#stop.aborted || !(error instanceof UcxError)) throw error;
      }
    }
    return undefined;
  }

  async #byNativeAddress(address: Buffer): Promise<Endpoint> {
    if (isSealed(address))
      throw new TypeError('nativeAddress must be a bare UCX address; pass worker.address as workerAddress');
    const parts = this.#host.parts();
    const keySizes = checkBareAddress(address, parts.worker.context.config.chosen('UNIFIED_MODE'));
    const route = this.#request.sharedMemory === false ? withoutSharedMemory(address) : address;
    const remedy = 'Check that it is running, and that both ends share a transport.';
    parts.expectPlainPeer();
    this.#overdue = () => ({ ...NO_ANSWER, remedy });
    try {
      return await this.#plain(parts, route, (open) => Object.assign(open(), { keySizes }));
    } catch (error) {
      throw error instanceof UcxError
        ? unreachable(AT_ADDRESS, { code: error.code, reason: error.code, remedy })
        : error;
    }
  }

  async #byManager(address: SocketAddress): Promise<Endpoint> {
    const parts = partsForManager(this.#host.parts, address.host, 'connect');
    let connection: Connection | undefined;
    parts.expectPlainPeer(address.host);
    try {
      connection = parts.connections.connect(toSockaddr(address)!, false);
      return await this.#flushed(parts, { connection, remoteAddress: address });
    } catch (error) {
      if (!(error instanceof UcxError)) throw error;
      const remedy = `Check that it is running, and that both ends share a transport (TLS) and a release: this end has UCX ${raw.loaded().version}.`;
      const fault =
        connection?.endFault === REJECTED
          ? REFUSALS.rejected
          : { code: error.code, reason: error.code, remedy };
      throw unreachable(show(address), fault);
    }
  }

  async #shakeHands({ socket, first }: Dialled<Offer>, known: Omit<Peer, 'connection'>): Promise<Endpoint> {
    const unwatch = watchSignal(this.#stop, () => socket.end(CALLED_OFF));
    try {
      this.#stop.throwIfAborted();
      const parts = this.#host.parts(first.profile?.ipv6);
      const peer = parts.profiles.read(first.profile);
      const scope = new AsyncResource('UcxConnect');
      this.#overdue = () => ({ ...NO_ANSWER, remedy: parts.profiles.explain(peer) });
      const meeting = connectSession(socket, parts, peer, this.#request.rank, this.#patience, (session) =>
        scope.runInAsyncScope(() =>
          new Endpoint(this.#host.parent, parts, {
            ...known,
            connection: session.connection,
            session,
          }).established(),
        ),
      );
      // Its turn may be far off.
      const endpoint = await unlessAborted(meeting, this.#stop);
      // The answer to the greeting must be out, in case the caller now blocks the event loop.
      await endpoint.connection.transfers.quiet();
      this.#stop.throwIfAborted();
      return endpoint;
    } catch (error) {
      socket.end(CALLED_OFF);
      throw error;
    } finally {
      unwatch();
    }
  }

  async #plain(
    parts: WorkerParts,
    address: Buffer,
    run: (open: () => Connection) => Connection,
  ): Promise<Endpoint> {
    const open = (): Connection => {
      this.#stop.throwIfAborted();
      return run(() => parts.pairing.open('connect', address));
    };
    const connection = await unlessAborted(parts.pairing.inTurn(workerIdOf(address), open), this.#stop);
    parts.regions.noteUnguardedPeer();
    return this.#flushed(parts, { connection });
  }

  async #flushed(parts: WorkerParts, peer: Peer): Promise<Endpoint> {
    const { connection } = peer;
    try {
      this.#stop.throwIfAborted();
      const endpoint = new Endpoint(this.#host.parent, parts, peer);
      await unlessAborted(connection.flush('connect'), this.#stop);
      connection.checkOpen('connect');
      return endpoint.established();
    } catch (error) {
      await abortAll([connection], CALLED_OFF);
      throw error;
    }
  }

  #dialling(secret: Buffer | undefined, onConnect: () => void): Dialling {
    return { secret, onConnect, partitionTimeout: this.#host.partitionTimeout, stop: this.#stop };
  }
}

/** UCX fails in many ways, or waits for good, when it cannot open a descriptor. */
function withTrueCause(error: unknown): unknown {
  const isVague = error instanceof UcxError && VAGUE.includes(error.code);
  if (!isVague || lackOfDescriptors(CONNECTION_DESCRIPTORS) === undefined) return error;
  const { code, reason, remedy } = NO_DESCRIPTORS;
  return new UcxError(code, 'connect', reason, remedy, { cause: error });
}

function unreachable(peer: string, { code, reason, remedy }: Fault): UcxError {
  const what = code === REJECTED.code ? 'refused the connection' : `cannot be reached (${reason})`;
  return new UcxError(code, 'connect', `${peer} ${what}`, remedy);
}

/** What a dial or a handshake threw, as the caller should hear of it. */
function connectError(error: unknown, peer: string, remedy?: string): unknown {
  if (error instanceof MeetingFailure) return unreachable(peer, error.fault);
  if (error instanceof UcxError || typeof (error as NodeJS.ErrnoException).code !== 'string') return error;
  const fault = (code: UcxErrorCode, why: string): Fault => ({
    code,
    reason: `${peer} cannot be reached (${why})`,
    remedy,
  });
  const noRoute = fault('UCS_ERR_UNREACHABLE', 'no route leads there');
  return systemError(error as Error, 'connect', {
    ECONNREFUSED: fault('UCS_ERR_NOT_CONNECTED', 'nothing listens there'),
    ECONNRESET: fault('UCS_ERR_CONNECTION_RESET', 'it closed the connection'),
    ETIMEDOUT: fault('UCS_ERR_TIMED_OUT', 'its machine does not answer'),
    EHOSTUNREACH: noRoute,
    ENETUNREACH: noRoute,
  });
}
