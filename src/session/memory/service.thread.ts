// The service thread. It has a twin of each worker whose regions need one, which only serves those.
import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { closedFault } from '../../common/errors.ts';
import { Lease } from '../../common/lease.ts';
import { ignore } from '../../common/wait.ts';
import { threadHasLoaded } from '../../os/threads.ts';
import * as raw from '../../raw/index.ts';
import { Config } from '../../ucp/config.ts';
import type { Connection } from '../../ucp/connection.ts';
import { NativeContext } from '../../ucp/context.ts';
import { Acceptor } from '../meeting/acceptor.ts';
import type { PortName } from '../meeting/own-port.ts';
import { PortServer } from '../meeting/port-server.ts';
import { WorkerParts } from '../worker-parts.ts';
import { type Served, type ServedRegions, serveRegions } from './owner-service.ts';
import { Regions } from './regions.ts';
import type { Order, Report, ThreadData, TwinRequest } from './service-orders.ts';

const CLOSED = closedFault('worker');

class Twin implements ServedRegions {
  readonly #request: TwinRequest;
  readonly #parts: WorkerParts;
  readonly #regions = new Map<number, Served>();
  readonly #ports: { server: PortServer; acceptor: Acceptor }[] = [];
  /** By the ticket of the worker's session with the same peer. */
  readonly #connections = new Map<number | undefined, Connection>();
  readonly #orders: Order[] = [];
  #isClosing = false;

  constructor(request: TwinRequest) {
    const { config, wakeup, settings, contextId, port } = (this.#request = request);
    const context = new NativeContext(new Config(...config), { remoteMemory: false, wakeup });
    const limits = {
      maxMessageBytes: 0,
      maxQueuedBytes: 0,
      ring: 'never',
      ownsThread: true,
      keepsAlive: () => true,
    } as const;
    try {
      this.#parts = new WorkerParts(
        context,
        new Regions(),
        { ...settings, ...limits },
        () => void this.#close(),
      );
    } finally {
      context.lease.release();
    }
    serveRegions(this.#parts.active, contextId, this);
    port.on('message', (order: Order) => this.#take(order));
  }

  /** Inside UCX's callback. A request can be quicker than the order that adds its region. */
  served(id: number): Served | undefined {
    for (let next; !this.#regions.has(id) && (next = receiveMessageOnPort(this.#request.port));)
      this.#take(next.message as Order);
    return this.#regions.get(id);
  }

  #take(order: Order): void {
    if (order.type === 'add') {
      const { id, extent } = order;
      this.#regions.set(id, { ...extent, lease: new Lease(() => this.#report({ type: 'removed', id })) });
    } else if (this.#orders.push(order) === 1)
      queueMicrotask(() => this.#orders.splice(0).forEach((each) => this.#obey(each)));
  }

  #obey(order: Order): void {
    if (this.#isClosing) return;
    switch (order.type) {
      case 'listen':
        return this.#listen(order.descriptor, order.name);
      case 'remove':
        this.#regions.get(order.id)!.lease.release();
        return void this.#regions.delete(order.id);
      case 'drop':
        return this.#connections.get(order.ticket)?.transition({ type: 'abort', fault: CLOSED });
      case 'close':
        return void this.#close();
    }
  }

  #listen(descriptor: number, { hosts, secret }: PortName): void {
    const acceptor = new Acceptor({
      secret: Buffer.from(secret),
      partitionTimeout: this.#request.settings.partitionTimeout,
      parts: () => this.#parts,
      admits: () => true,
      onSession: ({ connection }, _addresses, ticket) => {
        this.#connections.set(ticket, connection);
        connection.onEnd(() => this.#connections.delete(ticket));
      },
      onError: ignore,
    });
    const server = new PortServer({ onGreeting: (socket, client) => acceptor.shakeHands(socket, client) });
    this.#report({ type: 'listening', descriptor });
    server.serve(descriptor, hosts);
    this.#ports.push({ server, acceptor });
  }

  #report(report: Report): void {
    this.#request.port.postMessage(report);
  }

  async #close(): Promise<void> {
    if (this.#isClosing) return;
    this.#isClosing = true;
    const { worker } = this.#parts;
    for (const { server } of this.#ports) server.close();
    worker.stop(CLOSED);
    await Promise.all(this.#ports.map(({ acceptor }) => acceptor.dropAll(CLOSED)));
    await worker.close(CLOSED);
    this.#request.port.close();
  }
}

const { port, stopped } = (workerData as { data: ThreadData }).data;

function sayStopped(): void {
  Atomics.store(stopped, 0, 1);
  Atomics.notify(stopped, 0);
}

process.on('exit', sayStopped);
raw.loaded();
threadHasLoaded();
port.on('message', (request: TwinRequest | undefined) => {
  if (request === undefined) {
    sayStopped();
    return void Atomics.wait(stopped, 0, 1);
  }
  try {
    new Twin(request);
  } catch {
    // Such as for lack of ports or descriptors. Its peers then ask the worker itself.
    request.port.close();
  }
});
