import type { Server, Socket } from 'node:net';
import { type Fault, systemError, type UcxError } from '../../common/errors.ts';
import { clock } from '../../common/progress/turn.ts';
import { DEFAULT_TIMEOUT_MS } from '../../common/resource.ts';
import { unmapped } from '../../common/socket-address.ts';
import { onceReadable } from '../../os/poll.ts';
import { isIpv6, show, type SocketAddress, toSockaddr } from '../../os/sockaddr.ts';
import { descriptorOf, listenAtOnce, peek } from '../../os/sockets.ts';
import { timers } from '../../os/timers.ts';
import { rangeUsedUp } from '../../workarounds/devices.ts';
import { classifyRequest, MAX_REQUEST_BYTES } from '../../workarounds/manager-request.ts';
import { GREETING_BYTES } from './admission.ts';

/** Clients that have not said what they are. Past this, the oldest is dropped. */
const MAX_SILENT = 1024;
const MAX_BACKLOG = 4096;
const LOOK_AGAIN_MS = 20;
/** A free IPv6 port may be in use on IPv4. */
const MAX_BIND_TRIES = 8;

const seen = Buffer.alloc(MAX_REQUEST_BYTES + 1);

function classify(bytes: Buffer): 'greeting' | ReturnType<typeof classifyRequest> {
  if (bytes.length < GREETING_BYTES.length) return 'incomplete';
  return bytes.subarray(0, GREETING_BYTES.length).equals(GREETING_BYTES)
    ? 'greeting'
    : classifyRequest(bytes);
}

const createServer = (onSocket: (socket: Socket) => void): Server =>
  process.getBuiltinModule('node:net').createServer({ pauseOnConnect: true, noDelay: true }, onSocket);

/** Each gets a paused socket with all its bytes unread. */
export interface Clients {
  onGreeting(socket: Socket, address: SocketAddress): void;
  /** A whole request to UCX's connection manager has arrived. */
  onRequest?(socket: Socket, address: SocketAddress, request: Buffer): void;
}

/** A port of ours. It sorts clients by their first bytes, and drops all that are no handshake. */
export class PortServer {
  readonly #servers: Server[] = [];
  readonly #clients: Clients;
  /** Oldest first, each with the function that stops waiting for it. */
  readonly #silent = new Map<Socket, () => void>();

  constructor(clients: Clients) {
    this.#clients = clients;
  }

  async listen(wanted: SocketAddress, backlog: number): Promise<SocketAddress> {
    for (let tries = 1; ; tries++) {
      const address = await this.#bind(wanted, backlog);
      // UCX cannot use an IPv6 socket whose peer is on IPv4, so each family gets a socket of its own.
      if (wanted.host !== '::') return address;
      try {
        await this.#bind({ host: '0.0.0.0', port: address.port }, backlog, wanted.port === 0);
        return address;
      } catch (error) {
        this.close();
        if (wanted.port !== 0 || tries === MAX_BIND_TRIES) throw error;
      }
    }
  }

  /** Takes over a socket of `listenInRange`. */
  serve(descriptor: number, hosts: readonly string[]): void {
    const server = createServer((socket) =>
      hosts.includes(unmapped(socket.localAddress ?? '')) ? this.#accept(socket) : socket.destroy(),
    );
    server.on('error', () => {}).listen({ fd: descriptor, exclusive: true, backlog: MAX_BACKLOG });
    this.#servers.push(server.unref());
  }

  /** Takes over a server that listens, or is about to. */
  async adopt(server: Server): Promise<SocketAddress> {
    server.on('connection', (socket) => {
      // The program's own listeners may destroy it, and libuv aborts on a watched descriptor that has closed.
      const destroy = socket.destroy.bind(socket);
      socket.destroy = (error) => (this.#forget(socket), destroy(error));
      process.nextTick(() => socket.destroyed || this.#accept(socket));
    });
    if (!server.listening) {
      await new Promise((resolve, reject) => {
        server.once('listening', resolve).once('error', (cause) => reject(systemError(cause, 'listen')));
      });
    }
    return this.#keep(server);
  }

  close(): void {
    for (const server of this.#servers.splice(0)) server.close();
    for (const socket of this.#silent.keys()) this.#drop(socket);
  }

  /** Under `node:cluster` a fixed port is shared, and port 0 is each worker's own. */
  async #bind(wanted: SocketAddress, backlog: number, exclusive = wanted.port === 0): Promise<SocketAddress> {
    const server = createServer((socket) => this.#accept(socket));
    await new Promise<void>((resolve, reject) => {
      // Later errors are of one client that could not be accepted.
      server.on('error', (cause) => reject(listenError(cause, wanted)));
      server.listen(
        {
          ...wanted,
          backlog: Math.min(Math.max(backlog, MAX_SILENT), 2 ** 30),
          exclusive,
          ipv6Only: wanted.host === '::',
        },
        resolve,
      );
    });
    return this.#keep(server);
  }

  #keep(server: Server): SocketAddress {
    this.#servers.push(server.unref());
    const { address: host, port } = server.address() as { address: string; port: number };
    return { host, port };
  }

  #accept(socket: Socket): void {
    socket.unref().on('error', () => {});
    const { remoteAddress: host, remotePort: port } = socket;
    if (host === undefined || port === undefined) return void socket.destroy();
    const address = { host, port };
    const descriptor = descriptorOf(socket);
    // Without the descriptor nothing can be handed to UCX, and the handshake checks all that it reads.
    if (descriptor === undefined) return this.#clients.onGreeting(socket, address);

    const deadline = clock.now() + DEFAULT_TIMEOUT_MS;
    const look = (): void => {
      this.#forget(socket);
      const length = peek(descriptor, seen);
      const kind = length === undefined ? 'stray' : classify(seen.subarray(0, length));
      if (kind === 'greeting') return this.#clients.onGreeting(socket, address);
      // UCX cannot use an IPv6 socket whose peer is on IPv4.
      if (kind === 'request' && this.#clients.onRequest && unmapped(host) === host)
        return this.#clients.onRequest(socket, address, seen);
      const left = deadline - clock.now();
      if (kind !== 'incomplete' || left <= 0) return void socket.destroy();
      // A socket stays readable while part of a request is in it.
      const stopWatching = length === 0 ? onceReadable(descriptor, look) : undefined;
      const timer = timers.setTimeout(look, length === 0 ? left : LOOK_AGAIN_MS).unref();
      this.#silent.set(socket, () => {
        stopWatching?.();
        timers.clearTimeout(timer);
      });
      if (this.#silent.size > MAX_SILENT) this.#drop(this.#silent.keys().next().value!);
    };
    look();
  }

  #forget(socket: Socket): void {
    this.#silent.get(socket)?.();
    this.#silent.delete(socket);
  }

  #drop(socket: Socket): void {
    this.#forget(socket);
    socket.destroy();
  }
}

/** Listens at once on those addresses, on a free port of the range. */
export function listenInRange(
  hosts: readonly string[],
  range: readonly [first: number, last: number],
): { descriptor: number; port: number } {
  // One port for several addresses has to be bound on all of the machine's.
  const host = hosts.length === 1 ? hosts[0]! : hosts.some(isIpv6) ? '::' : '0.0.0.0';
  for (let port = range[0]; port <= range[1]; port++) {
    try {
      const listening = listenAtOnce(toSockaddr({ host, port })!, MAX_BACKLOG);
      if (listening !== undefined) return listening;
    } catch (cause) {
      throw listenError(cause as Error, { host, port });
    }
  }
  throw rangeUsedUp('address', range, host);
}

function listenError(cause: NodeJS.ErrnoException, address: SocketAddress): UcxError {
  const where = show(address);
  const faults: Record<string, Fault> = {
    EADDRINUSE: { code: 'UCS_ERR_BUSY', reason: `the address ${where} is in use` },
    EADDRNOTAVAIL: { code: 'UCS_ERR_INVALID_ADDR', reason: `${where} is no address of this machine` },
    EACCES: { code: 'UCS_ERR_IO_ERROR', reason: `this user may not bind ${where}` },
  };
  return systemError(cause, 'listen', faults);
}
