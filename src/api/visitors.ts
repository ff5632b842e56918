import type { Fault } from '../common/errors.ts';
import { Acceptor } from '../session/meeting/acceptor.ts';
import { openOwnPort, sealWorkerAddress } from '../session/meeting/own-port.ts';
import { PortServer } from '../session/meeting/port-server.ts';
import { GRACE_MS } from '../ucp/worker.ts';
import { Endpoint } from './endpoint.ts';
import type { Host } from './host.ts';

/** The peers that come by a worker's address. Their endpoints are hidden, unless they are ranks of its group. */
export class Visitors {
  readonly address: Buffer;
  onRank: ((rank: number, endpoint: Endpoint) => void) | undefined;
  readonly #hidden = new Set<Endpoint>();
  readonly #port = new PortServer({
    onGreeting: (socket, client) => this.#acceptor.shakeHands(socket, client),
  });
  readonly #acceptor: Acceptor;

  constructor(host: Host, isLocal: boolean) {
    const parts = host.parts();
    const name = openOwnPort(this.#port, parts.worker.context.config, isLocal);
    this.address = sealWorkerAddress({ ...name, profile: parts.profiles.own });
    this.#acceptor = new Acceptor({
      secret: Buffer.from(name.secret),
      partitionTimeout: host.partitionTimeout,
      parts: () => parts,
      admits: () => true,
      onSession: (session, _addresses, rank) => {
        const { connection } = session;
        if (rank !== undefined && this.onRank !== undefined)
          return this.onRank(rank, new Endpoint(host.parent, parts, { connection, session }).established());
        const endpoint = new Endpoint(undefined, parts, { connection, session, farEnd: 'this' });
        this.#hidden.add(endpoint);
        connection.onEnd(() => this.#hidden.delete(endpoint));
      },
      // A client tries all of this machine's addresses, and drops all but one.
      onError() {},
    });
  }

  stopListening(): void {
    this.#port.close();
  }

  /** Call after the worker's own endpoints have closed: a peer may wait for their tags `until` it sees these end. */
  async close(fault: Fault, force?: AbortSignal): Promise<void> {
    // They have sent nothing, so a frozen peer is not worth waiting for.
    const closing = Array.from(this.#hidden, (endpoint) =>
      fault.orderly
        ? endpoint.close({ timeout: GRACE_MS, signal: force })
        : Promise.resolve(endpoint.fail(fault)),
    );
    await Promise.allSettled([this.#acceptor.dropAll(fault), ...closing]);
  }
}
