import cluster from 'node:cluster';
import * as net from 'node:net';
import { DEFAULT_HOST } from './options.ts';

/** What `listen` ends in, once it knows the address. Node keeps this name for programs that hook it. */
type Bind = (this: net.Server, address: string | null, ...rest: unknown[]) => void;

/**
 * The server of `node:net` that holds a port. Without a host, it listens on loopback. Node binds at once only if it
 * is given no host, and programs count on `address()` then, so the default goes in below that.
 */
export class Port extends net.Server {
  constructor() {
    super({ pauseOnConnect: true });
  }

  open(options: net.ListenOptions): void {
    // A cluster's primary binds for its workers, and has to be told.
    const host = options.host || (options.ipv6Only ? '::1' : cluster.isWorker ? DEFAULT_HOST : undefined);
    this.listen({ ...options, port: options.port ?? 0, host });
    if (host !== undefined || !this.listening || (this.address() as net.AddressInfo).address === DEFAULT_HOST)
      return;
    this.close();
    throw new Error(`This Node would listen on every interface: pass a host, such as ${DEFAULT_HOST}`);
  }

  _listen2(address: string | null, ...rest: unknown[]): void {
    (net.Server.prototype as unknown as { _listen2: Bind })._listen2.call(
      this,
      address ?? DEFAULT_HOST,
      ...rest,
    );
  }
}
