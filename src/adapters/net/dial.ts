import type { EventEmitter } from 'node:events';
import * as net from 'node:net';
import { workerFor } from '../default-worker.ts';
import { Connection } from './connection.ts';
import { systemError } from './errors.ts';
import { awaitGreeting, CONNECT_TIMEOUT_MS, sendGreeting } from './greeting.ts';
import { DEFAULT_HOST } from './options.ts';
import type { SocketOptions } from './socket-options.ts';

const PROGRESS_EVENTS = [
  'lookup',
  'connectionAttempt',
  'connectionAttemptFailed',
  'connectionAttemptTimeout',
];

/** One attempt to connect. A socket of `node:net` finds and reaches the port, and the handshake runs on that. */
export class Dial {
  readonly tcp: net.Socket;
  /** Rejects with the error that `node:net` gives, or would give. */
  readonly connection: Promise<Connection>;
  readonly #stop = new AbortController();

  /** Throws Node's errors for wrong options. `owner` gets the events that tell of progress. */
  constructor(owner: EventEmitter, options: net.TcpSocketConnectOpts, own: SocketOptions) {
    const tcp = (this.tcp = new net.Socket({ blockList: own.blockList } as net.SocketConstructorOpts));
    for (const name of PROGRESS_EVENTS) tcp.on(name, (...args) => owner.emit(name, ...args));
    // Node's default is a name, which these options are about.
    const host =
      options.host || (options.lookup || options.family || options.hints ? undefined : DEFAULT_HOST);
    try {
      tcp.connect({ ...options, host });
    } catch (error) {
      tcp.destroy();
      throw error;
    }
    const reached = new Promise((resolve, reject) => tcp.on('connect', resolve).on('error', reject));
    this.connection = reached.then(() => this.#shakeHands(own));
  }

  cancel(): void {
    this.#stop.abort();
    this.tcp.destroy();
  }

  async #shakeHands({ secret, worker }: SocketOptions): Promise<Connection> {
    const { tcp } = this;
    const { signal } = this.#stop;
    const local = { host: tcp.localAddress!, port: tcp.localPort! };
    const remote = { host: tcp.remoteAddress!, port: tcp.remotePort! };
    try {
      const endpoint = await workerFor(worker).connect({
        socket: tcp,
        secret,
        signal,
        timeout: CONNECT_TIMEOUT_MS,
      });
      sendGreeting(endpoint);
      await awaitGreeting(endpoint, signal);
      return new Connection(endpoint, local, remote);
    } catch (error) {
      tcp.destroy();
      throw systemError(error, 'connect', remote);
    }
  }
}
