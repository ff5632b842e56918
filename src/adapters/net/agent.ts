import * as http from 'node:http';
import type { Secret, Worker } from '../../api/index.ts';
import type { ConnectOptions } from './socket-options.ts';
import { connect, type Socket } from './socket.ts';

export interface AgentOptions extends http.AgentOptions {
  /** The server's. */
  secret?: Secret | undefined;
  /** Default: one that the adapters of this thread share. */
  worker?: Worker | undefined;
}

/** An `http.Agent` whose connections go over UCX. */
export class Agent extends http.Agent {
  readonly #worker: Worker | undefined;

  constructor({ worker, ...options }: AgentOptions = {}) {
    super(options);
    this.#worker = worker;
  }

  /** @internal */
  override createConnection(options: http.ClientRequestArgs): Socket {
    return connect({ ...options, worker: this.#worker } as ConnectOptions);
  }
}
