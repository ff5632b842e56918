import type { Socket } from 'node:net';
import { checkStatus, type Fault, faultError, NO_DESCRIPTORS } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import { Queue } from '../common/queue.ts';
import { Wait } from '../common/wait.ts';
import { keepDescriptorsFromChildren } from '../os/descriptors.ts';
import { show, fromSockaddr, type SocketAddress, toSockaddr } from '../os/sockaddr.ts';
import {
  closeDescriptor,
  connectAtOnce,
  descriptorOf,
  failWhenSilent,
  replaceAccepted,
  shutDownSocketTo,
} from '../os/sockets.ts';
import { sleep, timers } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { asksForPeerErrors } from '../workarounds/manager-request.ts';
import { connectionReceivers } from './callbacks.ts';
import type { Connection } from './connection.ts';
import type { Connections } from './connections.ts';
import { freeAtThreadEnd } from './context.ts';
import type { NativeWorker } from './worker.ts';

/** UCX's own thread accepts a connection and reads its request at once, so this is never reached on a healthy machine. */
const MAX_WAIT_MS = 5000;

const NO_TCP_MANAGER: Fault = {
  code: 'UCS_ERR_UNSUPPORTED',
  reason: "a client came through TCP's connection manager, which this worker does not use",
  remedy: "A plain UCX client needs a connection manager in common: check UCX's SOCKADDR_TLS_PRIORITY.",
};

export interface ManagerClients {
  admits(client: SocketAddress, clientId: bigint): boolean;
  /** `ready` resolves once it is safe to send, or the connection has ended. */
  onConnection(connection: Connection, client: SocketAddress, ready: Promise<void>): void;
  onError(error: unknown): void;
}

/**
 * A `ucp_listener_h`, for the clients that speak to UCX's connection manager.
 *
 * UCX takes sockets only from a listener of its own, and learns from the socket which device and peer to use, so
 * a relay would work on loopback alone. Instead we connect to a listener that exists for just that moment, and
 * put the client's socket in the place of the one that UCX accepted. RDMA's manager has ports of its own, but UCX
 * would take the TCP port of the same number too unless that manager is its only one.
 */
export class ManagerListener {
  readonly #worker: NativeWorker;
  readonly #connections: Connections;
  readonly #clients: ManagerClients;
  /** The clients whose request UCX has not reported yet. */
  readonly #pending = new Map<string, { reported: Wait<void>; handlesErrors: boolean }>();
  readonly #requests = new Queue<raw.ucp_conn_request_h>();
  #open: { handle: raw.ucp_listener_h; sockaddr: Buffer; lease: Lease } | undefined;
  #staysOpen = false;

  constructor(worker: NativeWorker, connections: Connections, clients: ManagerClients) {
    this.#worker = worker;
    this.#connections = connections;
    this.#clients = clients;
  }

  /** Asking for it keeps it open until `close`. */
  get handle(): raw.ucp_listener_h {
    this.keepOpen();
    return this.#open!.handle;
  }

  /** Throws if UCX cannot listen there. */
  keepOpen(address?: SocketAddress): void {
    if (!this.#staysOpen) this.#acquire(address);
    this.#staysOpen = true;
  }

  async take(socket: Socket, client: SocketAddress, request: Buffer): Promise<void> {
    if (this.#worker.context.config.meetsByRdmaAlone) {
      socket.destroy();
      return this.#clients.onError(faultError(NO_TCP_MANAGER, 'accept'));
    }
    const descriptor = descriptorOf(socket)!;
    const reported = new Wait<void>();
    const overdue = timers.setTimeout(() => reported.resolve(), MAX_WAIT_MS);
    let lease: Lease | undefined;
    let standIn: number | undefined;
    this.#pending.set(show(client), { reported, handlesErrors: asksForPeerErrors(request) });
    try {
      lease = this.#acquire();
      standIn = connectAtOnce(this.#open!.sockaddr);
      if (standIn === undefined) throw faultError(NO_DESCRIPTORS, 'accept');
      failWhenSilent(socket, this.#worker.settings.partitionTimeout);
      while (!reported.settled && !replaceAccepted(standIn, descriptor)) {
        this.#worker.poller.wake();
        await sleep(0);
      }
      socket.destroy();
      await reported.promise;
    } catch (error) {
      this.#clients.onError(error);
    }
    socket.destroy();
    timers.clearTimeout(overdue);
    if (standIn !== undefined) closeDescriptor(standIn);
    this.#pending.delete(show(client));
    lease?.release();
  }

  /** UCX crashes if a listener goes while it has accepted a socket that it has not heard from. */
  async close(): Promise<void> {
    while (this.#pending.size > 0) await sleep(1);
    if (this.#staysOpen) this.#open!.lease.release();
  }

  #acquire(address: SocketAddress = { host: '127.0.0.1', port: 0 }): Lease {
    if (this.#open !== undefined) {
      this.#open.lease.acquire();
      return this.#open.lease;
    }
    const worker = this.#worker;
    const handler = connectionReceivers.add((request) => {
      this.#requests.push(request);
      worker.poller.defer(() => this.#answerRequests());
    });
    const out: [raw.ucp_listener_h | null] = [null];
    const sockaddr = toSockaddr(address)!;
    const params = raw.ucp_listener_params_t.create({
      sockaddr: { addr: sockaddr, addrlen: sockaddr.length },
      conn_handler: handler,
    });
    const status = raw.ucp_listener_create(worker.handle, params, out);
    if (status !== raw.UCS_OK) connectionReceivers.remove(handler.arg);
    checkStatus(status, 'accept', NO_TCP_MANAGER.remedy);
    const handle = out[0]!;
    const callOffThreadEnd = freeAtThreadEnd('ucp_listener_destroy', handle);
    const lease = new Lease(() => {
      this.#answerRequests();
      this.#open = undefined;
      connectionReceivers.remove(handler.arg);
      callOffThreadEnd();
      raw.ucp_listener_destroy(handle);
      worker.poller.progress();
    });
    const query = raw.ucp_listener_attr_t.create(['sockaddr']);
    raw.ucp_listener_query(handle, query);
    this.#open = {
      handle,
      lease,
      sockaddr: toSockaddr(fromSockaddr(query.subarray(raw.ucp_listener_attr_t.offsets.sockaddr)))!,
    };
    keepDescriptorsFromChildren();
    return lease;
  }

  #answerRequests(): void {
    for (const request of this.#requests.drain()) this.#answer(request);
  }

  #answer(request: raw.ucp_conn_request_h): void {
    const record = raw.ucp_conn_request_attr_t;
    const query = record.create(['client_address', 'client_id']);
    const known = raw.ucp_conn_request_query(request, query) === raw.UCS_OK;
    const client = known ? fromSockaddr(query.subarray(record.offsets.client_address)) : undefined;
    const pending = client && this.#pending.get(show(client));
    pending?.reported.resolve();
    if (client === undefined || !this.#clients.admits(client, record.read(query).client_id))
      return void raw.ucp_listener_reject(this.#open!.handle, request);
    let connection: Connection;
    try {
      // Both ends must have the same error mode.
      const err_mode =
        pending?.handlesErrors === false ? raw.UCP_ERR_HANDLING_MODE_NONE : raw.UCP_ERR_HANDLING_MODE_PEER;
      connection = this.#connections.create('accept', { conn_request: request, err_mode });
      if (pending?.handlesErrors === false) {
        connection.cutOff = () => shutDownSocketTo(toSockaddr(client)!);
        this.#worker.failsDeadRendezvous = false;
      }
    } catch (error) {
      // UCX has refused the client already.
      return this.#clients.onError(error);
    }
    keepDescriptorsFromChildren();
    // UCX starts on TCP and may move to shared memory. It botches a send that spans the move, and crashes on one
    // if the move fails, as it does between two users.
    connection.queue.noteAccess();
    connection.queue.fence();
    this.#clients.onConnection(connection, client, connection.queue.afterFences());
  }
}
