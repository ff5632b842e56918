// Under `ucx-ts run`. Its socket gives a line for the first rank that exits, and takes one for the rank to blame.

import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Wait } from '../../common/wait.ts';
import { joinError } from '../failure.ts';
import { socketsOf } from './job-sockets.ts';
import type { Launcher } from './launcher.ts';
import { meetAt } from './rendezvous.ts';

/** A process has one, for all the groups that it joins. */
let supervisor: { socket: Socket; exited: Promise<string> } | undefined;

function reach(job: string): NonNullable<typeof supervisor> {
  const socket = connect({ path: socketsOf(job).supervisor })
    .on('error', () => {})
    .unref();
  const exited = new Wait<string>();
  createInterface(socket)
    .on('error', () => {})
    .once('line', (rank) => exited.resolve(rank));
  return { socket, exited: exited.promise };
}

export function underSupervisor(job: string, rank: number, size: number): Launcher {
  const { socket, exited } = (supervisor ??= reach(job));
  const meeting = meetAt({ path: socketsOf(job).meeting }, rank, size);
  const blame = (culprit: number): void => void socket.write(`${culprit}\n`);
  return {
    rank,
    size,
    isLocal: true,
    blame,
    async allgather(text, joining) {
      const texts = await Promise.race([meeting.allgather(text, joining), exited]);
      if (Array.isArray(texts)) return texts;
      blame(Number(texts));
      throw joinError(`rank ${texts} has exited without joining`);
    },
  };
}
