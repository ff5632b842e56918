import type { Fault } from '../common/errors.ts';
import type { SocketAddress } from '../os/sockaddr.ts';
import type { Connection } from '../ucp/connection.ts';
import type { Session } from './session.ts';

/** What is known of the other end of a connection. */
export interface Peer {
  readonly connection: Connection;
  /** If it is ucx-ts, and came by port. */
  readonly session?: Session | undefined;
  readonly address?: SocketAddress | undefined;
  /** Its context's id. */
  readonly context?: number | undefined;
  /** Ends the connection cleanly, where the peer takes part in that. */
  readonly close?: (fault: Fault, atExit: boolean) => Promise<void>;
  /** Tells the peer of a forced end, where it would not notice. */
  readonly drop?: () => void;
}

export function sessionPeer(session: Session): Peer {
  return { connection: session.connection, session, close: (fault, atExit) => session.close(fault, atExit) };
}
