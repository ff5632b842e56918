import type { Socket } from 'node:net';
import { debug } from '../../common/debug.ts';
import { type Fault, faultError } from '../../common/errors.ts';
import { DEFAULT_TIMEOUT_MS } from '../../common/resource.ts';
import { show, type SocketAddress } from '../../os/sockaddr.ts';
import type { Session } from '../session.ts';
import type { WorkerParts } from '../worker-parts.ts';
import { admit, GREETING_BYTES, refuse } from './admission.ts';
import { type Addresses, addressesOf, NO_ANSWER } from './dial.ts';
import { FramedSocket, MeetingFailure } from './framed-socket.ts';
import { acceptSession, type Offer } from './handshake.ts';
import { Patience } from './patience.ts';

/** Who gets the clients of a port. */
export interface Host {
  readonly secret: Buffer | undefined;
  readonly partitionTimeout: number;
  parts(): WorkerParts;
  admits(client: SocketAddress): boolean;
  /** Called before any of the client's messages is delivered. */
  onSession(session: Session, addresses: Addresses, label: number | undefined): void;
  onError(error: unknown): void;
}

/** The clients that are connecting to one port, each with a deadline. */
export class Acceptor {
  readonly #host: Host;
  /** Each drops its client, and resolves once that has gone. */
  readonly #connecting = new Set<(fault: Fault) => Promise<unknown>>();

  constructor(host: Host) {
    this.#host = host;
  }

  get size(): number {
    return this.#connecting.size;
  }

  /** Takes a socket whose greeting is still unread. */
  shakeHands(plain: Socket, client: SocketAddress): void {
    const host = this.#host;
    const socket = new FramedSocket(plain, host.partitionTimeout, GREETING_BYTES.length);
    debug('%s: greets a port of ours', show(client));
    if (!host.admits(client)) return refuse(socket, 'rejected');
    const addresses = addressesOf(plain, client);
    const handshake = async (arrived: () => void, patience: Patience): Promise<void> => {
      await admit(socket, host.secret, (): Offer => ({ profile: host.parts().profiles.own }));
      await acceptSession(socket, host.parts(), patience, (session, label) => {
        arrived();
        host.onSession(session, addresses, label);
      });
    };
    this.track(handshake, (fault) => socket.end(fault));
  }

  /** Counts a client until it has `arrived` or failed, and calls `drop` if it takes too long. */
  track(
    connect: (arrived: () => void, patience: Patience) => Promise<void>,
    drop: (fault: Fault) => void,
  ): void {
    const patience = new Patience(DEFAULT_TIMEOUT_MS, false, () => drop(NO_ANSWER));
    const entry = (fault: Fault): Promise<unknown> => {
      drop(fault);
      return done;
    };
    const end = (hasArrived: boolean): void => {
      patience.end(hasArrived);
      this.#connecting.delete(entry);
    };
    this.#connecting.add(entry);
    const done = connect(() => end(true), patience)
      .catch((error: unknown) => {
        const fault = error instanceof MeetingFailure ? error.fault : undefined;
        debug('a client is dropped (%s)', fault?.reason ?? error);
        drop(fault ?? NO_ANSWER);
        this.#host.onError(fault === undefined ? error : faultError(fault, 'accept'));
      })
      .finally(() => end(false));
  }

  async dropAll(fault: Fault): Promise<void> {
    await Promise.all([...this.#connecting].map((drop) => drop(fault)));
  }
}
