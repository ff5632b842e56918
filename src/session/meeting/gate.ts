// UCX's TCP transport listens on every device and trusts what arrives. A filter on those sockets lets in only this
// machine, and the peers that have passed a handshake.
import { fromSockaddr } from '../../os/sockaddr.ts';
import { allowEveryone, allowOnly } from '../../os/socket-filter.ts';
import { listeningSockets } from '../../os/sockets.ts';
import { hasTcpDevice } from '../../workarounds/worker-address.ts';

const shutNobodyOut = (): void => {};

export class Gate {
  #sockets: readonly { descriptor: number; sockaddr: Buffer }[];
  /** How many peers have each address. */
  readonly #admitted = new Map<string, number>();

  /** Guards the sockets that `create` opens for the UCX worker whose address `addressOf` gives. */
  static around<T>(
    netDevices: string | undefined,
    create: () => T,
    addressOf: (made: T) => Buffer,
  ): [T, Gate] {
    const list = netDevices === 'lo' ? () => [] : listeningSockets;
    const before = new Set(list().map(({ sockaddr }) => sockaddr.toString('hex')));
    const made = create();
    let address: Buffer | undefined;
    // Another thread may have opened one meanwhile.
    const opened = list().filter(({ sockaddr }) => {
      if (before.has(sockaddr.toString('hex'))) return false;
      const { host, port } = fromSockaddr(sockaddr);
      address ??= addressOf(made);
      return hasTcpDevice(address, host) && address.includes(Buffer.of(port >> 8, port));
    });
    return [made, new Gate(opened)];
  }

  private constructor(sockets: readonly { descriptor: number; sockaddr: Buffer }[]) {
    this.#sockets = sockets;
    this.#apply();
  }

  /** Returns the function that shuts those addresses out again. Connections that stand are not touched. */
  admit(ips: readonly string[]): () => void {
    if (ips.length === 0 || this.#sockets.length === 0) return shutNobodyOut;
    const count = (step: number): void => {
      const { size } = this.#admitted;
      for (const ip of new Set(ips)) {
        const peers = (this.#admitted.get(ip) ?? 0) + step;
        if (peers > 0) this.#admitted.set(ip, peers);
        else this.#admitted.delete(ip);
      }
      if (this.#admitted.size !== size) this.#apply();
    };
    count(1);
    return () => count(-1);
  }

  /** For a plain peer, which can come from anywhere and shows nothing. */
  open(): void {
    for (const { descriptor } of this.#sockets) allowEveryone(descriptor);
    this.release();
  }

  /** Before UCX closes the sockets. */
  release(): void {
    this.#sockets = [];
  }

  #apply(): void {
    for (const { descriptor, sockaddr } of this.#sockets)
      allowOnly(descriptor, sockaddr, [...this.#admitted.keys()]);
  }
}
