import { DEFAULT_TIMEOUT_MS } from '../../common/resource.ts';
import { unlessAborted, watchSignal } from '../../common/wait.ts';
import type { Connection } from '../../ucp/connection.ts';
import { CALLED_OFF, dialAny, NO_ANSWER } from '../meeting/dial.ts';
import { MeetingFailure } from '../meeting/framed-socket.ts';
import { connectSession, type Offer } from '../meeting/handshake.ts';
import type { PortName } from '../meeting/own-port.ts';
import { Patience } from '../meeting/patience.ts';
import type { Session } from '../session.ts';
import type { WorkerParts } from '../worker-parts.ts';

/** A session's second connection, to the twin that serves the peer's regions. The two end together. */
export class ServiceLink {
  readonly #session: Session;
  readonly #parts: WorkerParts;
  /** Regions up to this id need nothing more. */
  #preparedUpTo = 0;
  #hasDialled = false;

  constructor(session: Session, parts: WorkerParts) {
    this.#session = session;
    this.#parts = parts;
  }

  /** Call before an access that the owner must serve. It holds the send queue until the way for that is known. */
  prepare(region: number): void {
    if (region <= this.#preparedUpTo || this.#hasDialled) return;
    const { connection, regions } = this.#session;
    this.#preparedUpTo = region;
    const goOn = connection.queue.beginAccessAtOwner();
    connection.queue.fence();
    // The key may have come by a quicker way than the news of its region, which follows that of the twin.
    void regions
      .afterNewsOf(region)
      .then(() =>
        regions.service === undefined || this.#hasDialled ? undefined : this.#dial(regions.service),
      )
      .finally(goOn);
  }

  async #dial({ hosts, port, secret }: PortName): Promise<void> {
    const { connection, peer, ticket } = this.#session;
    const parts = this.#parts;
    const controller = new AbortController();
    const callOff = (): void => controller.abort(new MeetingFailure(CALLED_OFF));
    const stop = controller.signal;
    const undo = [connection.onEnd(callOff), watchSignal(parts.sessions.stopping, callOff)];
    const patience = new Patience(DEFAULT_TIMEOUT_MS, false, () =>
      controller.abort(new MeetingFailure(NO_ANSWER)),
    );
    this.#hasDialled = true;
    if (connection.endFault !== undefined || parts.sessions.stopping.aborted) callOff();
    try {
      const how = { secret: Buffer.from(secret), partitionTimeout: parts.settings.partitionTimeout, stop };
      const { socket, first } = await dialAny<Offer>(parts.profiles.waysTo(peer, hosts), port, how);
      undo.push(watchSignal(stop, () => socket.end(CALLED_OFF)));
      const twin = parts.profiles.read(first.profile);
      const meeting = connectSession(socket, parts, twin, ticket, patience, (made) =>
        this.#tie(made.connection),
      );
      await unlessAborted(meeting, stop);
    } catch (error) {
      connection.log(
        "the peer's thread cannot be reached, so accesses wait for its event loop",
        String(error),
      );
    } finally {
      patience.end(connection.aside !== undefined);
      for (const each of undo) each();
    }
  }

  #tie(aside: Connection): void {
    const { connection } = this.#session;
    const drop = (): void => aside.transition({ type: 'abort', fault: CALLED_OFF });
    if (connection.closed) return drop();
    connection.aside = aside;
    connection.onEnd(drop);
    aside.onEnd(() => connection.transition({ type: 'disconnect', fault: aside.endFault! }));
    connection.log("the peer's thread serves its regions");
  }
}
