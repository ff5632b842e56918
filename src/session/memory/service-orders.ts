// What a worker and the service thread tell each other.
import type { MessagePort } from 'node:worker_threads';
import type { ConfigSource } from '../../ucp/config.ts';
import type { WorkerSettings } from '../../ucp/worker.ts';
import type { PortName } from '../meeting/own-port.ts';
import type { Extent } from './owner-service.ts';

/** What the thread starts with. It sets `stopped` once it has been sent `undefined`, and will call nothing more. */
export interface ThreadData {
  readonly port: MessagePort;
  readonly stopped: Int32Array;
}

/** Asks for a twin of a worker. The twin closes its port once it has gone. */
export interface TwinRequest {
  readonly port: MessagePort;
  readonly config: ConfigSource;
  readonly wakeup: boolean;
  readonly settings: Pick<WorkerSettings, 'progress' | 'partitionTimeout'>;
  readonly contextId: number;
}

export type Order =
  | { type: 'listen'; descriptor: number; name: PortName }
  | { type: 'add'; id: number; extent: Extent }
  | { type: 'remove'; id: number }
  | { type: 'drop'; ticket: number }
  | { type: 'close' };

/** The twin now owns that socket, or has done with that region. */
export type Report = { type: 'listening'; descriptor: number } | { type: 'removed'; id: number };
