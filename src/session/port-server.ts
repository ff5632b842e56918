import type { Server, Socket } from 'node:net';
import { type Fault, systemError, type UcxError } from '../common/errors.ts';
import { clock } from '../common/progress/turn.ts';
import { DEFAULT_TIMEOUT_MS } from '../common/resource.ts';
import { show } from '../common/socket-address.ts';
import { onceReadable } from '../os/poll.ts';
import type { SocketAddress } from '../os/sockaddr.ts';
import { descriptorOf, peek } from '../os/sockets.ts';
import { timers } from '../os/timers.ts';

/** Shorter than the header of UCX's connection manager, so that an older listener only waits for more. */
export const GREETING_BYTES = Buffer.from('UCXT\x02\0\0\0', 'latin1');
/** Asks only whether the listener knows the greeting. */
export const QUESTION_BYTES = Buffer.from('UCXT\x02\x01\0\0', 'latin1');

/** Clients that have not said what they are. Past this, the oldest is dropped. */
const MAX_SILENT = 1024;
const LOOK_AGAIN_MS = 20;
/** A free IPv6 port may be in use on IPv4. */
const MAX_BIND_TRIES = 8;

// A request to UCX's connection manager: a 64-bit length and a status in 16 bytes, then an endpoint's id and
// either an error mode and an address mode, or a version.
const REQUEST = { header: 16, status: 8, mode: 24, addressMode: 25, minLength: 10, maxLength: 2048 - 16 };
const MAX_ERROR_MODE = 2;
const ADDRESS_BY_MANAGER = 2;

const seen = Buffer.alloc(REQUEST.header + REQUEST.maxLength + 1);

type Kind = 'greeting' | 'question' | 'request' | 'stray' | 'incomplete';

function classify(bytes: Buffer): Kind {
  if (bytes.length < GREETING_BYTES.length) return 'incomplete';
  const start = bytes.subarray(0, GREETING_BYTES.length);
  if (start.equals(GREETING_BYTES)) return 'greeting';
  if (start.equals(QUESTION_BYTES)) return 'question';
  const length = Number(bytes.readBigUInt64LE());
  if (length < REQUEST.minLength || length > REQUEST.maxLength || bytes.length > REQUEST.header + length)
    return 'stray';
  if (bytes.length < REQUEST.header + length) return 'incomplete';
  const mode = bytes[REQUEST.mode]!;
  const known =
    mode >> 5 === 1 || (mode <= MAX_ERROR_MODE && bytes[REQUEST.addressMode] === ADDRESS_BY_MANAGER);
  return known && bytes[REQUEST.status] === 0 ? 'request' : 'stray';
}

/** Each gets a paused socket with all its bytes unread. */
export interface Clients {
  onGreeting(socket: Socket, address: SocketAddress): void;
  /** A whole request to UCX's connection manager has arrived. */
  onRequest(socket: Socket, address: SocketAddress): void;
}

/** A listener's public port. It sorts clients by their first bytes, and drops all that are no handshake. */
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

  close(): void {
    for (const server of this.#servers.splice(0)) server.close();
    for (const socket of this.#silent.keys()) this.#drop(socket);
  }

  /** Under `node:cluster` a fixed port is shared, and port 0 is each worker's own. */
  async #bind(wanted: SocketAddress, backlog: number, exclusive = wanted.port === 0): Promise<SocketAddress> {
    const server = process
      .getBuiltinModule('node:net')
      .createServer({ pauseOnConnect: true, noDelay: true }, (socket) => this.#accept(socket));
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
      if (kind === 'request') return this.#clients.onRequest(socket, address);
      if (kind === 'question') return void socket.resume().write(QUESTION_BYTES, () => socket.destroy());
      const left = deadline - clock.now();
      if (kind === 'stray' || left <= 0) return void socket.destroy();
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

function listenError(cause: NodeJS.ErrnoException, address: SocketAddress): UcxError {
  const where = show(address);
  const faults: Record<string, Fault> = {
    EADDRINUSE: { code: 'UCS_ERR_BUSY', reason: `the address ${where} is in use` },
    EADDRNOTAVAIL: { code: 'UCS_ERR_INVALID_ADDR', reason: `${where} is no address of this machine` },
    EACCES: { code: 'UCS_ERR_IO_ERROR', reason: `this user may not bind ${where}` },
  };
  return systemError(cause, 'listen', faults);
}
