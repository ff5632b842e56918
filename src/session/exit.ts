// A send that has resolved may still be in a batch, UCX's queue, a socket or a card. A process that exits would cut it
// off there: its peer hears of the end first, or writes to the dead socket, which makes the kernel drop the rest.
import { writeSync } from 'node:fs';
import { clock } from '../common/progress/turn.ts';
import { DEFAULT_TIMEOUT_MS } from '../common/resource.ts';
import { foreignSocketsWithData, unacknowledgedBytes } from '../os/sockets.ts';
import type { Connection } from '../ucp/connection.ts';
import { usesCpuAlone } from '../ucp/transports.ts';
import type { Session } from './session.ts';
import * as wire from './wire.ts';
import type { WorkerParts } from './worker-parts.ts';

const STDERR = 2;

const isSending = ({ hasSent, endFault, transports }: Connection): boolean =>
  hasSent && endFault === undefined && transports !== undefined;

/** Gives the function that says whether the connection can do without this process, as far as the kernel has no part in it. */
function watchDelivery(connection: Connection, session: Session | undefined): () => boolean {
  connection.queue.noteOtherWork();
  if (!connection.byManager || session === undefined)
    return usesCpuAlone(connection.transports!) ? connection.watchPeerReading() : connection.startFlush();
  // The peer's UCX drops all that is unread once its connection manager sees us go.
  void session.channel.control(wire.ECHO);
  return () => session.hasEchoed || connection.endFault !== undefined;
}

/** Holds the thread until all of that has left, or nothing has for as long as a close would wait. */
export function sendRestBeforeExit(workers: readonly WorkerParts[]): void {
  const senders = workers.flatMap(({ connections }) => [...connections.open.values()].filter(isSending));
  const sessions = new Map(
    workers.flatMap((parts) => Array.from(parts.sessions, (each) => [each.connection, each] as const)),
  );
  const watches = senders.map((connection) => watchDelivery(connection, sessions.get(connection)));
  // After the watches, which send the last batches.
  const owed = senders.map(({ transfers }) => transfers.watchOwed());
  const usesTcp = senders.some(({ transports }) => transports![0] === 'tcp');
  const nap = new Int32Array(new SharedArrayBuffer(4));
  let sockets: number[] = [];
  for (let before = 0, movedAt = 0, wasQueued = true; ; Atomics.wait(nap, 0, 0, 1)) {
    const queued = owed.reduce((sum, count) => sum + count(), 0);
    // Only then has all reached the kernel.
    if (usesTcp && wasQueued && queued === 0) sockets = foreignSocketsWithData();
    wasQueued = queued > 0;
    const undelivered = queued + watches.filter((isDone) => !isDone()).length;
    const left = sockets.reduce((sum, socket) => sum + unacknowledgedBytes(socket), undelivered);
    if (left === 0) return;
    for (const { worker } of workers) worker.poller.catchUp();
    if (left !== before) [before, movedAt] = [left, clock.now()];
    if (clock.now() - movedAt > DEFAULT_TIMEOUT_MS)
      return void writeSync(
        STDERR,
        `ucx-ts: a peer took nothing for ${DEFAULT_TIMEOUT_MS} ms, so the last data may be lost\n`,
      );
  }
}
