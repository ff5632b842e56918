// A send that has resolved may still be in a batch, a socket or a card. A process that exits would cut it off there:
// its peer hears of the end first, or writes to the dead socket, which makes the kernel drop the rest.
import { writeSync } from 'node:fs';
import { clock } from '../common/progress/turn.ts';
import { DEFAULT_TIMEOUT_MS } from '../common/resource.ts';
import { foreignSocketsWithData, unacknowledgedBytes } from '../os/sockets.ts';
import { usesCpuAlone } from '../ucp/transports.ts';
import type { WorkerParts } from './worker-parts.ts';

const STDERR = 2;

/** Holds the thread until all of that has left, or nothing has for as long as a close would wait. */
export function sendRestBeforeExit(workers: readonly WorkerParts[]): void {
  const senders = workers
    .flatMap(({ connections }) => [...connections.open.values()])
    .filter(
      ({ hasSent, endFault, transports }) => hasSent && endFault === undefined && transports !== undefined,
    );
  for (const { queue } of senders) queue.noteOtherWork();
  const flushes = senders
    .filter(({ transports }) => !usesCpuAlone(transports!))
    .map((each) => each.startFlush());
  const sockets = senders.some(({ transports }) => transports![0] === 'tcp') ? foreignSocketsWithData() : [];
  const nap = new Int32Array(new SharedArrayBuffer(4));
  for (let before = 0, movedAt = 0; flushes.length + sockets.length > 0; Atomics.wait(nap, 0, 0, 1)) {
    for (const { worker } of workers) worker.poller.catchUp();
    const unflushed = flushes.filter((isDone) => !isDone()).length;
    const left = sockets.reduce((sum, socket) => sum + unacknowledgedBytes(socket), unflushed);
    if (left === 0) return;
    if (left !== before) [before, movedAt] = [left, clock.now()];
    if (clock.now() - movedAt > DEFAULT_TIMEOUT_MS)
      return void writeSync(
        STDERR,
        `ucx-ts: a peer took nothing for ${DEFAULT_TIMEOUT_MS} ms, so the last data may be lost\n`,
      );
  }
}
